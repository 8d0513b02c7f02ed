"""The spells that a stat block says are already cast."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tracker.engine.model.power import Stock
from tracker.engine.model.types import Word
from tracker.importing.report import Found
from tracker.library.ruleset import Ruleset
from tracker.statblocks.entry import Doubt
from tracker.text import quoted

_ALREADY = r"\((?:already (?:cast|active|running|in effect)|pre-?cast|cast (?:already|earlier))"
_CAST = re.compile(rf"(?i)([a-z][a-z' -]{{2,40}}) {_ALREADY}\)")
_BEFORE_THE_NAME = re.compile(r"^(?:and |(?:st|nd|rd|th|level) ?- ?)")  # `4th-stoneskin`
_LEFT = re.compile(rf"(?i)(left for you to run: )(.*?) {_ALREADY}\)?$")


def with_precast(found: Found, ruleset: Ruleset) -> Found:
    """It is memorized too, since casting it beforehand spends it."""
    sheet = found.sheet
    if not (sheet and _CAST.search(sheet.notes)):
        return found
    stock = {each.name: each for each in sheet.memorized}
    cast: dict[str, str] = {}
    for said in _CAST.findall(sheet.notes):
        written = _BEFORE_THE_NAME.sub("", said.strip().lower())
        spell = ruleset.power("spells", written)
        # The command names one caster, and no target.
        if spell and sheet.count == 1 and (spell.helps or spell.on_self):
            cast[written] = name = spell.name
            stock.setdefault(Word(name), Stock(Word(name), 1))
    doubts = []
    for doubt in found.doubts:
        left = _LEFT.match(doubt.text)
        if left and left[2].lower() in cast:
            doubt = Doubt("", f"{cast[left[2].lower()]} is cast before the fight begins")
        elif left:
            doubt = doubt._replace(text=doubt.text.removesuffix(")") + ")")
        doubts.append(doubt)
    sheet = replace(sheet, memorized=tuple(stock.values()))
    return found._replace(sheet=sheet, doubts=tuple(doubts), precast=tuple(cast.values()))


def precast_commands(room: Sequence[Found]) -> Iterator[str]:
    """The preview may have changed a caster's name, number or spells."""
    names = [each.sheet.name.lower() for each in room if each.sheet]
    for found in room:
        sheet = found.sheet
        if sheet and sheet.count == 1 and names.count(sheet.name.lower()) == 1:
            spells = (each.name for each in sheet.memorized if each.name in found.precast)
            yield from (f"precast {quoted(sheet.name)} {quoted(spell)}" for spell in spells)
