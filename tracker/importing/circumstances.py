"""What a room's text says of its creatures' cover, and of when they arrive."""

import re
from collections.abc import Collection
from itertools import pairwise

from msgspec.structs import replace

from tracker.engine.model.types import Hidden
from tracker.importing.arrivals import arrival_in
from tracker.importing.glossary import nouns_in
from tracker.importing.lines import Line
from tracker.importing.report import Found
from tracker.importing.room_blocks import nouns_of
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Doubt, Entry

_COVER = re.compile(r"\b(25|50|75|90) ?% (cover|conceal)")
_HIDES = re.compile(r"\b(?:hides?|(?:is|are) (?:hiding|hidden)) (?:behind|in|under|among)\b")
_CLAUSES = re.compile(r",? (?:while|whereas|but) |, and |; ")


def with_circumstances(
    found: list[Found], text: str, lines: list[Line], told: Collection[str]
) -> list[Found]:
    """Each is pointed out, even if it cannot be put on any group.

    `lines` are the room's, and `told` the sentences that are shown with those who are left out.
    """
    found = list(found)
    named: list[int] = []
    last = ""
    telling = _COVER.search(text) or _HIDES.search(text) or " round" in text
    unwrapped = " ".join(each.text for each in lines) if telling else ""
    for sentence in SENTENCES.split(text) if telling else ():
        before, named = named, _named_in(sentence, found)
        if not named and re.match("(?:They|He|She|It) ", sentence):
            follows = f"{last[-15:]}. {sentence[:15]}" in unwrapped
            named = (before if follows else []) or _above(sentence, found, lines)
        last = sentence.rstrip(".")
        if cover := _COVER.search(sentence):
            places = _subjects(cover, found) or named or [0] * (len(found) == 1)
            _put(found, places, cover[2], Hidden(int(cover[1])), sentence)
        if (hiding := _HIDES.search(sentence)) and (hiders := _subjects(hiding, found)):
            _put(found, hiders, "hidden", True, sentence)
        if (when := arrival_in(sentence)) and (named or sentence not in told):
            # If all of them came late, there would be no fight to come to.
            _put(found, named if len(named) < len(found) else [], "arrives", when, sentence)
    return found


def arriving(found: Found, sentence: str) -> Found:
    """One who is left out still has his round, in case he is taken in."""
    when = arrival_in(sentence)
    return found._replace(sheet=replace(found.sheet, arrives=when)) if found.sheet else found


def _named_in(text: str, found: list[Found]) -> list[int]:
    """`The hobgoblin archers` are not the hobgoblin guards too."""
    nouns = nouns_in(text)
    shared = [nouns_of([each]) & nouns for each in found]
    return [at for at, own in enumerate(shared) if own and not any(own < other for other in shared)]


def _subjects(said: re.Match[str], found: list[Found]) -> list[int]:
    """Those whom its own clause names before it."""
    return _named_in(_CLAUSES.split(said.string[: said.start()])[-1], found)


def _above(sentence: str, found: list[Found], lines: list[Line]) -> list[int]:
    """The group whose block the sentence follows."""
    opening = sentence[:15]
    wrapped = (a for a, b in pairwise(lines) if opening in f"{a.text} {b.text}")
    line = next((each.number for each in (*(e for e in lines if opening in e.text), *wrapped)), 0)
    return [at for at, each in enumerate(found) if each.sheet and line - 4 < each.line <= line][-1:]


def with_hiding(found: Found, block: Entry) -> Found:
    """`He is hidden behind the arras` may follow the block."""
    said = [field.value for field in block.fields if field.key == "hidden"]
    group = [found]
    for sentence in said:
        _put(group, [0], "hidden", True, sentence)
    return group[0]


def _put(found: list[Found], places: list[int], field: str, value: object, sentence: str) -> None:
    said = f"its '{field}' is taken from" if places else "left for you to run:"
    for place in places or [0]:
        each = found[place]
        doubts = (*each.doubts, Doubt(field, f"{said} '{sentence[:200]}'"))
        sheet = replace(each.sheet, **{field: value}) if each.sheet and places else each.sheet
        found[place] = each._replace(sheet=sheet, doubts=doubts)
