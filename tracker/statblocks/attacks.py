"""The number of attacks and their damage, as one melee routine or as weapons."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from msgspec.structs import replace

from tracker.engine.dice import parse_dice
from tracker.engine.model.sheet import Attack, Carried
from tracker.engine.model.types import Formula, Word
from tracker.engine.model.weapon import ARMS
from tracker.errors import Refused
from tracker.statblocks.blows import BODY_PARTS, LIMBS, Blow
from tracker.statblocks.choices import BY_WEAPON, choices_in, has_damage, with_riders
from tracker.statblocks.infer_skill import Career
from tracker.statblocks.prose_names import head_noun
from tracker.statblocks.routines import (
    MOST_ATTACKS,
    Routine,
    made_up_to,
    total,
)
from tracker.statblocks.specials.words import EFFECT, POWER
from tracker.statblocks.values import VAGUE
from tracker.statblocks.weapon_names import Armory, rare_weapon

UNNAMED_WEAPON = "1d6"

_EXTRA_DAMAGE = re.compile(
    r"([+-]) ?(\d\d?) (?:to )?(?:damage|dmg|due)|"
    r"(?:\)|weapon(?: type)?) ?([+-]) ?(\d\d?)\)?(?:$|(?<=\d) \()"
)
_HURLED = re.compile(r"javelin|boulder|throw|hurl|^rock$")
_UNUSED = re.compile(r"\dd\d++(?![\d+ ]*(?:round|turn|rd|day|hour|level|year))")
_INSTEAD = re.compile("trample|charge")
_SLASHED_INSTEAD = re.compile(rf"/ ?(?:{_INSTEAD.pattern})")
_TOTAL = re.compile(r"\d+(?: ?\(|$| attacks)")


class Arms(NamedTuple):
    attacks: tuple[Attack, ...] = ()
    weapons: tuple[Carried, ...] = ()
    doubts: tuple[str, ...] = ()
    riders: tuple[str, ...] = ()  # what a hit adds: for each attack, or for the first weapon
    powers: tuple[str, ...] = ()  # a breath or a gaze, as printed
    to_hit: int | None = None


@lru_cache(maxsize=1024)
def read_arms(count: str, damage: str, gear: str, armory: Armory, career: Career) -> Arms:
    """From the attack field, the damage field and any list of equipment, all in lower case."""
    choices, rate = choices_in(count, damage, armory)
    if choices and not rate and len(choices[0]) == 2:
        choices[0] = _for_one_size(choices[0], armory, f"{count}; {damage}; {gear}")
    summed = _TOTAL.match(count) and rate and rate > 1
    if len(choices) == 1 and _SLASHED_INSTEAD.search(f"{count} {damage}") and not summed:
        choices, rate = _apart(choices[0]), None
    every = [blow for routine in choices for blow in routine]
    only_sprays = all(blow.damage and blow.name.endswith("spray") for blow in every)
    powers = [] if only_sprays else list(filter(_is_power, every))
    first = choices[0] if choices else []
    if rate and rate > 1 and rate == total(first):
        rate -= total([blow for blow in first if blow in powers])
    choices = [left for each in choices if (left := [e for e in each if e not in powers])]
    if choices and (rate or 1) < 2 and _lists_weapons(choices[0], armory):
        choices[:1] = [[blow] for blow in choices[0] if blow.name or not blow.damage]
    elif choices and (shots := [blow for blow in choices[0] if _is_shot(blow, armory)]):
        struck = [blow for blow in choices[0] if blow not in shots]
        if struck and (not rate or all(blow.number for blow in choices[0])):
            choices[:1], rate = [struck, shots], None
    named = "; ".join((count, damage, *(blow.name for each in choices[:1] for blow in each)))
    reader = _ArmsReader(armory, career, armory.named_in(named), rate)
    arms = reader.read(choices, damage, gear)
    unused = [each for each in choices if each is not reader.used and not reader.is_carried(each)]
    doubts = [
        *arms.doubts,
        *(blow.guess for blow in reader.used if blow.guess),
        *(
            f"Damage '{text}' is not understood"
            for blow in reader.used
            if blow.damage or not EFFECT.search(blow.text)
            for text in blow.unread
        ),
        *(
            f"another choice of Damage is not laid out: {' / '.join(blow.text for blow in each)}"
            for each in unused
            if has_damage(each) or (each is choices[0] and total(reader.used) > 1 and _wields(each))
        ),
    ]
    bonus = re.fullmatch(r"\+(\d\d?)(?:/\+\d\d?| ?x ?\d)*", count)
    bonuses = (blow.to_hit for blow in reader.used if blow.to_hit is not None)
    return arms._replace(
        doubts=tuple(dict.fromkeys(doubts)),
        powers=tuple(dict.fromkeys(blow.text for blow in powers)),
        to_hit=int(bonus[1]) if bonus else next(bonuses, None),
    )


def _apart(routine: Routine) -> list[Routine]:
    """In `butt/trample`, the slash is a choice."""
    instead = [blow for blow in routine[1:] if _INSTEAD.fullmatch(blow.name)]
    return [[blow for blow in routine if blow not in instead], *([blow] for blow in instead)]


def _lists_weapons(routine: Routine, armory: Armory) -> bool:
    """`sword (1d8), dagger (1d4)` is a choice, unless there are attacks enough for both."""
    if len(routine) < 2 or any(blow.number for blow in routine):
        return False
    # A blow with no name is the damage of the one before it, against a large target.
    named = [blow for blow in routine if blow.name or armory.named_in(blow.text)]
    wielded = [blow for blow in named if armory.named_in(blow.text) or _is_arm(blow)]
    known = sum(bool(armory.named_in(blow.text)) for blow in wielded)
    return len(wielded) == len(named) and known > 1 and routine[0] in wielded


def _wields(routine: Routine) -> bool:
    return bool(BY_WEAPON.search(routine[0].text))


def _is_arm(blow: Blow) -> bool:
    return head_noun(blow.name) in ARMS


def _for_one_size(pair: Routine, armory: Armory, text: str) -> Routine:
    """A weapon's `1d8/1d12` is one blow, against a small target and a large."""
    small, large = pair
    dice = [parse_dice(blow.damage or "0") for blow in pair]
    for each in armory.named_in(text):
        usual = [parse_dice(damage or "0").pools for damage in armory.for_both_sizes(each)]
        if usual == [roll.pools for roll in dice] and len({small.name, large.name} - {""}) < 2:
            return [
                small._replace(name=each.weapon, number=None, text=f"{each.weapon} {small.text}")
            ]
    return [small] if re.match(r"vs\.? l(?:arge)?$", large.rider) else pair


def _is_shot(blow: Blow, armory: Armory) -> bool:
    return bool(_HURLED.search(blow.name)) or any(
        map(armory.is_missile, armory.named_in(blow.name))
    )


def _is_power(blow: Blow) -> bool:
    name = blow.name or (blow.text if not blow.damage else "")
    return bool(POWER.search(name)) and not (blow.damage and re.search("^spit$|magic$", name))


class _ArmsReader:
    def __init__(
        self, armory: Armory, career: Career, weapons: list[Carried], rate: Fraction | None
    ) -> None:
        self.armory = armory
        self.career = career
        self.weapons = weapons  # all that the two fields name
        self.rate = rate
        self.used: Routine = []
        self.carried: tuple[Carried, ...] = ()

    def is_carried(self, routine: Routine) -> bool:
        names = {each.weapon for each in self._weapons_of(routine)}
        return bool(names) and names <= {each.weapon for each in self.carried}

    def read(self, choices: list[Routine], damage: str, gear: str) -> Arms:
        arms = self._choose(choices, damage, gear)
        self.carried = arms.weapons
        if arms.weapons and not arms.attacks:
            arms = arms._replace(riders=tuple(blow.rider for blow in self.used[:1]))
        return arms

    def _choose(self, choices: list[Routine], damage: str, gear: str) -> Arms:
        number = None if self.rate is None else int(self.rate)
        if not choices or (number == 0 and not has_damage(choices[0])):
            many = number and number > 1
            return Arms((Attack(number=min(number or 1, MOST_ATTACKS)),) if many else ())
        melee = [each for each in choices if not self._is_shot(each)]
        melee.sort(key=lambda each: all(_HURLED.search(blow.name) for blow in each))
        routine = next(filter(has_damage, melee), None)
        self.used = first = choices[0]
        if not has_damage(first):
            text = first[0].text
            by_weapon = self._weapons_of(first[:1]) or BY_WEAPON.search(text)
            if by_weapon and len(self._weapons_of(first)) + 1 >= len(first):
                self.weapons = self.weapons or self.armory.named_in(gear)
                if self.weapons:
                    return self._wielding(_extra_damage(damage or text))
            known = routine or by_weapon or rare_weapon(damage) or _has_meaning(damage)
            if damage.strip("0") and not known:
                raise Refused("write it like 1-6, 1d4/1d4/2d6 or by weapon")
        missiles = tuple(filter(self.armory.is_missile, self.weapons))
        routine = routine or (melee[0] if melee and not missiles else None)
        if not routine:
            return Arms(weapons=tuple(self.weapons))
        counted = len(routine) > 1 or routine[0].number
        if routine is not first and (counted or has_damage(first) or self.weapons):
            self.rate = None
        self.used = routine
        bonus = self._weapon_bonus(routine)
        if bonus is not None:
            struck = self._weapons_of(routine)[0]
            self.weapons.sort(key=lambda each: each.weapon != struck.weapon)
        if bonus == 0:
            return self._wielding(0)
        # Only a weapon can strike three times in two rounds.
        halves = bonus and self.rate and self.rate.denominator > 1
        if halves and self.rate and (skill := self.career.skill_for(self.rate, bonus or 0)):
            return Arms(weapons=(replace(self.weapons[0], skill=skill), *self.weapons[1:]))
        return self._routine(routine)._replace(weapons=missiles)

    def _weapons_of(self, routine: Routine) -> list[Carried]:
        return self.armory.named_in("; ".join(blow.text for blow in routine))

    def _is_shot(self, routine: Routine) -> bool:
        weapons = self._weapons_of(routine)
        return bool(weapons) and len(routine) <= 2 and all(map(self.armory.is_missile, weapons))

    def _weapon_bonus(self, routine: Routine) -> int | None:
        """What is added to a known weapon's damage, which may be given for both sizes of target."""
        weapons = self._weapons_of(routine[:1]) or self._weapons_of(routine)
        one_kind = (len(routine) == 1 and routine[0].number in (None, 1)) or self.rate == 1
        if not weapons or not one_kind or not routine[0].damage:
            return None
        printed, usual = parse_dice(routine[0].damage), self.armory.damage_of(weapons[0])
        return printed.bonus - usual.bonus if printed.pools == usual.pools else None

    def _wielding(self, bonus: int) -> Arms:
        """As weapons if the rules then give the printed rate and bonus; otherwise as a routine."""
        first, *others = sorted(self.weapons, key=self.armory.is_missile) if bonus else self.weapons
        if self.armory.is_missile(first) or not (self.rate or bonus):
            return Arms(weapons=tuple(self.weapons))
        if self.rate == len(self.used) == 2 and all(self._weapons_of([b]) for b in self.used):
            return self._routine(self.used)  # one in each hand
        if skill := self.career.skill_for(self.rate or Fraction(1), bonus):
            return Arms(weapons=(replace(first, skill=skill), *others))
        usual = self.armory.damage_of(first)
        blow = Blow("", first.weapon, str(usual._replace(bonus=usual.bonus + bonus)))
        missiles = tuple(filter(self.armory.is_missile, others))
        return self._routine([blow._replace(rider=self.used[0].rider)])._replace(weapons=missiles)

    def _armed(self, blow: Blow) -> tuple[Blow, tuple[str, ...]]:
        """Gives `by weapon` its damage."""
        if blow.damage:
            return blow, ()
        named = self.armory.named_in(blow.text if len(blow.text) < 50 else blow.name)
        for weapon in filterfalse(self.armory.is_missile, named):
            return blow._replace(name=weapon.weapon, damage=str(self.armory.damage_of(weapon))), ()
        if rare := rare_weapon(blow.text):
            name, usual = rare
            plus = _extra_damage(blow.text.split(";")[0])
            return blow._replace(
                name=name, damage=str(usual._replace(bonus=usual.bonus + plus))
            ), ()
        if BY_WEAPON.search(blow.text):
            plus = _extra_damage(blow.text.split(";")[0])
            guess = UNNAMED_WEAPON + (f"{plus:+}" if plus else "")
            doubt = f"no known weapon is named; {guess} is used"
            return blow._replace(name="weapon", damage=guess), (doubt,)
        if EFFECT.search(blow.text) and not (VAGUE.match(blow.text) or _UNUSED.search(blow.text)):
            return blow._replace(rider=blow.rider or blow.text), ()
        name = "" if VAGUE.match(blow.text) else blow.name
        return blow._replace(name=name), (f"no damage for '{blow.text}'",)

    def _routine(self, blows: Routine) -> Arms:
        number = int(self.rate) if self.rate else None
        blows = made_up_to(with_riders(blows, number), number)
        if len(blows) == 1 and not blows[0].number:
            blows = _term_by_term(blows[0], number)
        if number and len(blows) == 1 and not blows[0].number:
            blows = [blows[0]._replace(number=number)]
        names = [blow.name for blow in blows]
        doubts = tuple(
            f"Damage '{blow.text}' does not say how many; 1 is laid out"
            for blow in blows
            if not blow.number and f"{blow.name}s " in blow.text and names.count(blow.name) == 1
            if " each" in blow.text or (blow.name in LIMBS and not number)
        )
        if self.rate and self.rate != number:
            doubts += (f"it has {self.rate} attacks a round, but only {number} will be laid out",)
        if number == 1 and total(blows) > 1:
            unused = ", ".join(str(blow.damage) for blow in blows[1:] if blow.damage)
            blows = [blows[0]._replace(number=1)]
            doubt = "it has one attack, so only the first damage is used"
            doubts += (f"{doubt}, and not {unused}" if unused else doubt,)
        elif number and number != total(blows):
            doubts += (f"it has {number} attacks, but Damage for {total(blows)}",)
            if number - 1 == total(blows) == len(blows) == 2 and all(b.damage for b in blows):
                blows = [blows[0]._replace(number=2), blows[1]]  # as with two claws and a bite
                doubts = (*doubts[:-1], f"{doubts[-1]}; the first is used twice")
        if total(blows) > MOST_ATTACKS:
            raise Refused(f"that is more than {MOST_ATTACKS} attacks")
        numbers: dict[tuple[str, str | None, str], int] = {}
        for blow, guesses in map(self._armed, blows):
            doubts += guesses
            if guesses and not (blow.damage or (blow.number and blow.name)) and has_damage(blows):
                continue  # a web or a bark has no place in the round's order
            kind = (blow.name or "attack", blow.damage, blow.rider)
            numbers[kind] = numbers.get(kind, 0) + (blow.number or 1)
        attacks = tuple(
            Attack(Word(name), Formula(damage) if damage else None, times)
            for (name, damage, _), times in numbers.items()
        )
        return Arms(attacks, doubts=doubts, riders=tuple(rider for _, _, rider in numbers))


def _term_by_term(blow: Blow, number: int | None) -> Routine:
    """Three attacks for `1d3+1d3+1d6` have a term each."""
    terms = (blow.damage or "").split("+")
    if len(terms) != number or not all("d" in term for term in terms):
        return [blow]
    return [blow._replace(damage=term) for term in terms]


def _has_meaning(damage: str) -> bool:
    """Whether words with no figure can still be what a damage field holds."""
    worded = " " in damage or damage.endswith(("ion", "ing", "ness", "ment"))
    worded = worded or head_noun(damage) in BODY_PARTS
    return bool(worded or VAGUE.match(damage) or EFFECT.search(damage) or POWER.search(damage))


def _extra_damage(text: str) -> int:
    plus = _EXTRA_DAMAGE.search(text)
    return int("".join(filter(None, plus.groups()))) if plus else 0
