"""The number of attacks and their damage, as one melee routine or as weapons."""

import re
from typing import NamedTuple

from tracker.engine.dice import parse_dice
from tracker.engine.errors import Refused
from tracker.engine.model.sheet import Attack, Carried
from tracker.engine.model.terms import Formula, Word
from tracker.statblocks.armory import Armory
from tracker.statblocks.strikes import Strike, routines
from tracker.statblocks.values import NOTHING, VAGUE

MOST_ATTACKS = 100
UNNAMED_WEAPON = "1d6"

_HARMLESS = re.compile(r"paraly|poison|drain|petrif|stone|acid|rust|disease|spell|touch|below")


class Arms(NamedTuple):
    attacks: tuple[Attack, ...] = ()
    weapons: tuple[Carried, ...] = ()
    doubts: tuple[str, ...] = ()


def read_arms(count: str, damage: str, gear: str, armory: Armory) -> Arms:
    """From the attack field, the damage field and any list of equipment, all in lower case."""
    named = routines(count, of_damage=False) if not re.fullmatch(r"[\d/ ]*", count) else []
    options = routines(damage, of_damage=True) if not NOTHING.fullmatch(damage) else []
    number = _number(count, named)
    if options and named:
        if len(options[0]) == 1 and number and number > (named[0][0].number or number):
            number = named[0][0].number  # in `1 touch/1 gaze`, the one damage is the touch's
            named[0] = named[0][:1]
        options[0] = _with_names(options[0], named[0])
    elif not options:
        options = [each for each in named if not NOTHING.fullmatch(each[0].text)]
    if not options or (number == 0 and not any(strike.damage for strike in options[0])):
        plain = (Attack(number=min(number, MOST_ATTACKS)),) if number and number > 1 else ()
        return Arms(plain)
    mentioned = armory.named_in(f"{count}; {damage}")
    missiles = tuple(each for each in mentioned if armory.is_missile(each))
    if not any(strike.damage for strike in options[0]):
        if mentioned or re.search("weapon|wpn", options[0][0].text):
            if weapons := mentioned or armory.named_in(gear):
                return Arms(weapons=tuple(weapons))
            if not _first_with_damage(options):
                guess = Attack(
                    Word("weapon"), Formula(UNNAMED_WEAPON), min(number or 1, MOST_ATTACKS)
                )
                return Arms(
                    (guess,), doubts=(f"no known weapon is named; {UNNAMED_WEAPON} is used",)
                )
        elif damage and not (
            _first_with_damage(options) or VAGUE.match(damage) or _HARMLESS.search(damage)
        ):
            raise Refused("write it like 1-6, 1d4/1d4/2d6 or by weapon")
    melee = [each for each in options if not _is_shot(each, armory)]
    routine = _first_with_damage(melee) or (melee[0] if melee and not missiles else [])
    if not routine or _is_plain_weapon(routine, number, armory):
        return Arms(weapons=tuple(mentioned))
    return _routine(routine, number if routine is options[0] else None)._replace(weapons=missiles)


def _first_with_damage(options: list[list[Strike]]) -> list[Strike] | None:
    return next((each for each in options if any(strike.damage for strike in each)), None)


def _number(count: str, named: list[list[Strike]]) -> int | None:
    """How many attacks the attack field gives. Three in two rounds is one at the least."""
    if rate := re.match(r"(\d)/([12])\b(?! ?[a-z/])", count):
        return max(1, int(rate[1]) // int(rate[2]))
    if named and len(named[0]) > 1 and all(strike.name for strike in named[0]):
        return sum(strike.number or 1 for strike in named[0])
    found = re.match(r"\d{1,4}(?!d?\d)", count)
    return int(found[0]) if found else None


def _with_names(routine: list[Strike], named: list[Strike]) -> list[Strike]:
    """`2 claws/1 bite` goes with `1d4/1d8`, and with `1d4/1d4/1d8`."""
    if len(named) != len(routine):
        named = [
            strike._replace(number=None)
            for strike in named
            for _ in range(min(strike.number or 1, MOST_ATTACKS))
        ]
    if len(named) != len(routine):
        return routine
    return [
        strike._replace(
            text=f"{strike.text}; {other.text}",
            name=other.name or strike.name,
            damage=strike.damage or other.damage,
            number=strike.number or other.number,
        )
        for strike, other in zip(routine, named, strict=True)
    ]


def _is_shot(routine: list[Strike], armory: Armory) -> bool:
    weapons = armory.named_in("; ".join(strike.text for strike in routine))
    return bool(weapons) and len(routine) <= 2 and all(map(armory.is_missile, weapons))


def _is_plain_weapon(routine: list[Strike], number: int | None, armory: Armory) -> bool:
    """One blow with a known weapon for its usual damage, which may be given for both sizes."""
    weapons = armory.named_in("; ".join(strike.text for strike in routine))
    blows = number or sum(strike.number or 1 for strike in routine)
    if not weapons or blows > 1 or not routine[0].damage:
        return False
    usual = parse_dice(armory.weapons[weapons[0].weapon].damage or "0")
    return parse_dice(routine[0].damage) == usual._replace(bonus=usual.bonus + weapons[0].magic)


def _routine(strikes: list[Strike], number: int | None) -> Arms:
    # A part with no figure is a remark, as in `1-4, poison`, unless the count needs it.
    if number != sum(strike.number or 1 for strike in strikes):
        strikes = [each for each in strikes if each.damage or each.number] or strikes[:1]
    if number and len(strikes) == 1 and not strikes[0].number:
        strikes = [strikes[0]._replace(number=number)]
    doubts: tuple[str, ...] = ()
    total = sum(strike.number or 1 for strike in strikes)
    if number == 1 and total > 1:
        strikes = [strikes[0]._replace(number=1)]
        doubts = ("it has one attack, so only the first damage is used",)
    elif number and number != total:
        doubts = (f"it has {number} attacks, but damage for {total}",)
    numbers: dict[tuple[str, str | None], int] = {}
    for strike in strikes:
        kind = (strike.name or "attack", strike.damage)
        numbers[kind] = numbers.get(kind, 0) + (strike.number or 1)
    if sum(numbers.values()) > MOST_ATTACKS:
        raise Refused(f"that is more than {MOST_ATTACKS} attacks")
    attacks = tuple(
        Attack(Word(name), Formula(damage) if damage else None, times)
        for (name, damage), times in numbers.items()
    )
    return Arms(attacks, doubts=doubts)
