"""Memorized spells, magic items, and what is special about a weapon."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tracker.engine.model.power import PowerSection, Stock, without_plus
from tracker.engine.model.sheet import Carried
from tracker.engine.model.types import Word
from tracker.engine.rules.roster import purse
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.plurals import singular
from tracker.statblocks.values import VAGUE

# The library's name for a spell or an item, if it has one.
ProperName = Callable[[PowerSection, str], str | None]

_LEVEL = re.compile(
    r"\(?\b(?:(?:[1-9](?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)(?:[ -]level)?"
    r"|(?:level|lvl|l) ?[1-9])\b(?: spells)?(?: ?\(\d\))?\)? ?[:-]?|\b[1-9][:)-] ?(?=[a-z])"
)
_PARTS = re.compile(r"[,;.] | and (?=an? |potion|wand|ring|scroll|cloak|\d)")
_COUNTED = re.compile(
    r"(?:([1-9]\d?) ?x? |an? )?([a-z][a-z' /-]+?(?:,? \d\d'? (?:ft )?radius| \+\d)?)"
    r"(?: ?\(?x ?([1-9]\d?)\)?| \(([1-9]\d?)(?: charges| doses)?\))?"
)
_MAGICAL = re.compile(r"(?:potion|wand|ring|scroll|cloak|rod|amulet)s? of ")


class Stocked(NamedTuple):
    stock: tuple[Stock, ...]
    unknown: list[str]  # those that the library lacks, or that are no names


def spells_in(text: str, proper: ProperName) -> Stocked:
    """A spell that the library lacks is kept, since it can still be cast by its name."""
    counts: Counter[str] = Counter()
    unknown = []
    for part in split_outside(_PARTS, _LEVEL.sub(", ", text) + " "):
        found = _COUNTED.fullmatch(part.strip(" ,.:").removeprefix("and "))
        name = found and proper("spells", found[2])
        if found and (name or (len(found[2].split()) <= 4 and not VAGUE.match(found[2]))):
            counts[name or found[2][:60]] += int(found[1] or found[3] or found[4] or 1)
        unknown += [] if name or not re.search(r"\w", part) else [part]
    known = any(proper("spells", name) for name in counts)
    return Stocked(_stock(counts) if known else (), unknown)


def items_in(text: str, proper: ProperName) -> Stocked:
    counts: Counter[str] = Counter()
    unknown = []
    for part in split_outside(_PARTS, text):
        found = _COUNTED.fullmatch(part)
        bare, _ = without_plus(found[2] if found else "")
        if found and (name := proper("items", bare) or proper("items", singular(bare))):
            number = found[1] or found[3] or found[4]
            counts[found[2].replace(bare, name)] += int(number or 1)
            unknown += [f"the charges of {part}"] if "wand" in name and not number else []
        elif _MAGICAL.search(part):
            unknown.append(part)
    return Stocked(_stock(counts), unknown)


def coins_in(text: str) -> list[str]:
    """Those that are listed by themselves, and not as the worth of a gem or the like."""
    parts = split_outside(_PARTS, purse.THOUSANDS.sub("", text))
    return [each for part in parts if purse.COINS.fullmatch(each := part.strip(" ."))]


def _stock(counts: Counter[str]) -> tuple[Stock, ...]:
    return tuple(Stock(Word(name), number) for name, number in counts.items())


def with_qualities(carried: Carried, text: str) -> Carried:
    """`silver dagger`, and `long sword +1, +3 vs. undead`."""
    noun = re.escape(carried.weapon.split()[-1])
    made = re.search(
        rf"(silver|cold iron)(?:ed)? (?:\w+ ?)?{noun}|{noun}s?(?: \+\d)? \((silver|cold iron)", text
    )
    bane = re.search(rf"{noun} \+\d[ ,/(]{{1,3}}\+(\d) (?:vs\.?|against) ([a-z]+)", text)
    return replace(
        carried,
        material=Word(made[1] or made[2]) if made else carried.material,
        banes={Word(singular(bane[2]).lower()): int(bane[1])} if bane else carried.banes,
    )
