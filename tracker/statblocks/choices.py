"""The attack field and the damage field, put together as choices of routine."""

import re
from fractions import Fraction

from tracker.statblocks.attack_grammar import routines
from tracker.statblocks.blows import Blow
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.routines import (
    Routine,
    paired,
    paired_by_name,
    total,
)
from tracker.statblocks.specials.words import EFFECT, POWER
from tracker.statblocks.values import DICE, NOTHING
from tracker.statblocks.weapon_names import Armory

_BY_SIZE = re.compile(rf"^([a-z]+(?<!s) {DICE}), ({DICE} or {DICE})$")  # `fist 2d6, 2d8 or 3d8`
_PLUS_A_ROLL = re.compile(r"(?<=\d) ?\+ ?(?=\d+[d-]\d+(?:$| or |/\d))")
_COMMA = re.compile(",")
_BARE_ROLLS = re.compile(r"\d*[d-]\d[\d+]*(?:/\d| or |$)")
BY_WEAPON = re.compile("weapon|wpn")
_RATE = re.compile(
    r"([1-9]) ?/ ?([12])\b(?: ?(?:rounds?|rds?)\b|(?! ?(?!or\b|with\b|per\b)[a-z/]))"
)


def has_damage(routine: Routine) -> bool:
    return any(blow.damage for blow in routine)


def choices_in(count: str, damage: str, armory: Armory) -> tuple[list[Routine], Fraction | None]:
    """The choices of routine, and the attacks a round that the first should come to."""
    rate = None
    count = re.sub(r"^up to (?=\d)|(?<=^0) \(\D*\)$", "", count)
    count = re.sub(r"^(\d) ?\+ ?(\d)$", r"\1 and \2", count)
    count = re.sub(r"^(\+\d\d?): (.*?d\d[\d+]*)", r"\2 (\1)", count)  # one bonus for all its blows
    count = re.sub(r"^([2-9])(?: -|:) (?=[a-z]|\d+ [a-z])(.*)", r"\1 (\2)", count)
    if POWER.search(count.rpartition(" + ")[2]) and " + " in count:
        damage = re.sub(r" \+ (?=\d+d\d+$)", " or ", damage)  # the last dice are the power's
    if re.fullmatch(r"\+\d\d?(?:/\+\d\d?)+", count):  # a bonus for each attack
        count = f"{count.partition('/')[0]} x{count.count('+')}"
    count = re.sub(r"^([a-z ]+) (\+\d\d?)((?:/\+\d\d?)+)", _with_number_of_bonuses, count)
    count = _BY_SIZE.sub(r"\1 or \2", count)
    if written := _RATE.match(count):
        rate = max(Fraction(1), Fraction(int(written[1]), int(written[2])))
        count = count[written.end() :]
    if damage and (rolled := re.fullmatch(r"(\d)(?:-|d)(\d\d?)( [a-z]+s)?", count)):
        count = f"{rolled[1]}-{rolled[2]}{rolled[3] or ' attacks'}"  # their number is rolled
    named = [] if NOTHING.fullmatch(count) else routines(count, of_damage=False)
    first, *others = split_outside(_COMMA, damage) or [""]
    whole = named and _counted(named[0]) == first.count("/") + 1 > 1
    if whole and others and all(map(_BARE_ROLLS.match, others)):
        damage = " or ".join((first, *others))  # with two attacks, `1-4/1-6, 2-8/2-12` is a choice
    choices = [] if NOTHING.fullmatch(damage) else routines(damage, of_damage=True)
    if named and choices and not has_damage(named[0]) and total(named[0]) > total(choices[0]):
        apart = routines(_PLUS_A_ROLL.sub("/", damage), of_damage=True)
        fits = total(apart[0]) in (total(named[0]), len(named[0])) and named[0][1:]
        choices = apart if fits else choices  # `bite, tail` with `2d6 + 1d8`
    if any("d" in (blow.damage or "") for each in choices for blow in each):
        named = [list(map(_without_fixed_damage, each)) for each in named]
    if named and choices and len(choices[0]) == 1 and _one_weapon(named[0], armory):
        named[0] = named[0][:1]
    counts = [_counted(each) for each in named]
    if rate is None and counts and counts[0] is not None:
        rate = Fraction(counts[0])
    worded = [each for each in named if any(b.name or b.damage or b.guess for b in each)]
    # In `#AT 1 or 2 with bow; Dmg 1-8`, the one damage is not the bow's.
    other_way = bool(choices) and worded[:1] != named[:1] and not any(map(has_damage, worded))
    named = [] if other_way else worded
    if not choices:
        return named, rate
    sizes = list(map(total, choices[:2]))
    if counts[:2] == sizes[::-1] != sizes:  # `#AT 3 or 1; Dmg 1-8 or 1-2/1-2/1-6`
        choices[:2] = choices[1::-1]
    for choice, number in zip(choices[1:], counts[1:], strict=False):
        if number and len(choice) == 1 and not (choice[0].number or has_damage(choices[0])):
            choice[0] = choice[0]._replace(number=number)  # `#AT 8 or 1; Dmg paralysis or 1-2`
    if named and has_damage(named[0]) and not _repeats(named[0], choices[0]):
        return [*named, *choices], rate
    if named and has_damage(named[0]):
        return named, rate
    every = [blow for each in choices for blow in with_riders(each, None)]
    if named and (matched := paired_by_name(named[0], every)):
        rate = rate and rate - max(0, len(named[0]) - len(matched[0]))
        return [matched[0], *([blow] for blow in matched[1])], rate
    for place, names in enumerate(named[: len(choices)]):
        choices[place] = paired(
            names, with_riders(choices[place], total(names) if names[1:] else 1)
        )
    return choices, rate


def _with_number_of_bonuses(said: re.Match[str]) -> str:
    """`claw +4/+4` is two."""
    return f"{said[3].count('+') + 1} x {said[1]} {said[2]}"


def _without_fixed_damage(blow: Blow) -> Blow:
    """Where the damage has a field of its own, the figure in `bite 7` is something else."""
    if not (blow.damage or "").isdigit():
        return blow
    return blow._replace(damage=None, unread=(*blow.unread, blow.text))


def _one_weapon(routine: Routine, armory: Armory) -> bool:
    """With one damage, `1 weapon/sword` and `1 spear, dagger` only say what it may strike with."""
    return (
        not any(blow.number or blow.damage for blow in routine[1:])
        and all(BY_WEAPON.search(blow.text) or armory.named_in(blow.text) for blow in routine[1:])
        and bool(BY_WEAPON.search(routine[0].text) or armory.named_in(routine[0].text))
    )


def _counted(routine: Routine) -> int | None:
    if all(blow.number is None for blow in routine):
        return None
    struck = [blow for blow in routine if blow.number or blow.damage or not _is_remark(blow)]
    return 0 if routine[0].number == 0 else total(struck)


def _repeats(named: Routine, damages: Routine) -> bool:
    """Whether the damage field only says again what the attack field has said."""
    return {blow.damage for blow in damages} <= {None, *(blow.damage for blow in named)}


def _is_remark(blow: Blow) -> bool:
    worded = bool(blow.name) and not EFFECT.search(blow.text) and not blow.unread
    return not (blow.damage or blow.number or worded)


def with_riders(routine: Routine, number: int | None) -> Routine:
    """A part with no figure is a rider, as in `1-4, poison`, unless the count needs it."""
    if number == total(routine) and not re.match("all|each|both", routine[-1].text):
        return routine
    blows = routine[:1]
    for blow in routine[1:]:
        if blow.damage or blow.number or (number is None and not _is_remark(blow)):
            blows.append(blow)
        else:
            first = 0 if re.match("all|each|both", blow.text) else -1
            blows[first:] = [
                each._replace(rider=", ".join(filter(None, (each.rider, blow.rider or blow.text))))
                for each in blows[first:]
            ]
    return blows
