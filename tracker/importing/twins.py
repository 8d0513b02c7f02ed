"""A room's creatures that have two stat blocks: a brief and a full one, or one for another game."""

import re

from tracker.importing.cast import kind_of
from tracker.importing.glossary import is_usual_creature, noun_of, nouns_in
from tracker.statblocks.entry import Entry, value_of
from tracker.statblocks.reader import has_own_figures

_OTHER_GAME = re.compile(r"\b(?:[345]e|3\.5e?|CR \d|PF[12]?e?|Pathfinder|DCC|Shadowdark)\b")
_OWN_GAME = re.compile(r"\b(?:AD&D|OSRIC|[12]e)\b")
_KINDRED_GAME = re.compile(r"\b(?:B/X|BECMI|OSE|S&W|BFRPG)\b")
_FORM = re.compile(r"(?i)\b\w+ form\)?:")  # of one who changes shape
_OTHER_FORM = re.compile(r"(?i)\bin (?:\w+ ){1,2}form\W*$")
_KNOWN = re.compile(r"(?i)(?:(\w+) #\d\d?|\bthe(?:se)? (?:\w+est )?(\w+)) ?\(\s*$")
UNLIKELY_TO_RECUR = 5  # commas, in a list of hit points
_SHARED = ("ac", "hd", "hp")


def without_twins(room: list[Entry]) -> list[Entry]:
    """The fuller of each two, with the number and hit points that the other gives."""
    own = [each for each in room if not _is_for(_OTHER_GAME, each)]
    if any(_is_for(_OWN_GAME, each) for each in own):
        own = [each for each in own if _is_for(_OWN_GAME, each) or not _is_for(_KINDRED_GAME, each)]
    kept: list[Entry] = []
    for entry in own if any(map(has_own_figures, own)) else room:
        if kept and entry.name.isdigit() and (kept[-1].number or 1) > (entry.number or 1):
            continue  # `4 orcs: 2 with spears (hp 5, 4) and 2 with bows (hp 6, 3)`
        if any(_restates(entry, each) for each in kept[-50:]):
            continue
        place = next((at for at, each in enumerate(kept[:50]) if _are_twins(each, entry)), None)
        if place is None:
            kept.append(entry)
            continue
        brief, full = sorted((kept[place], entry), key=lambda each: len(_keys(each)))
        more = (field for field in brief.fields if field.key in {*_SHARED} - _keys(full))
        kept[place] = full._replace(
            number=full.number or brief.number, fields=(*full.fields, *more)
        )
    return kept


def _restates(entry: Entry, earlier: Entry) -> bool:
    """`Monk #2 (14 hp)` and `the crab (hp 9)` speak again of those who have a block above."""
    points, listed = (re.findall(r"\d+", value_of(e.fields, "hp")) for e in (entry, earlier))
    if not points:
        alone = _has_own_name(entry) and not has_own_figures(entry)
        return alone and entry.name in earlier.name.split()
    if not set(points) <= set(listed):
        return False
    lead = entry.before_figures[-100:]
    if _OTHER_FORM.search(lead):
        return (entry.number or 1) == (earlier.number or 1) == 1
    said = _KNOWN.search(lead)
    kin = said and noun_of(said[1] or said[2]) in nouns_in(earlier.name)
    return bool(kin) and not earlier.name[-1:].isdigit()


def _is_for(game: re.Pattern[str], entry: Entry) -> bool:
    return bool(game.search(entry.source.partition("\n")[0][:60]))


def _are_twins(first: Entry, second: Entry) -> bool:
    """Two blocks that are as full as each other are two groups, unless one is a copy."""
    if first.name == second.name and all(_FORM.search(e.source[:80]) for e in (first, second)):
        return True
    if (first.name, first.fields) == (second.name, second.fields):
        points = value_of(first.fields, "hp")
        if points.count(",") >= UNLIKELY_TO_RECUR or (points and _has_own_name(first)):
            return True
    if _is_called_short(first, second):
        return True
    if kind_of(first.name) != kind_of(second.name) or len(_keys(first)) == len(_keys(second)):
        return False
    if None not in (first.number, second.number) and first.number != second.number:
        return False
    given = [{e.key: e.value for e in each.fields if e.key in _SHARED} for each in (first, second)]
    return all(given[1].get(key, value) == value for key, value in given[0].items())


def _is_called_short(brief: Entry, full: Entry) -> bool:
    """`Duke of Ash (hp 40)` may have his figures further down, under `The Duke`."""
    short = full.name.lower().removeprefix("the ")
    if short == full.name.lower() or not brief.name.lower().startswith(f"{short} "):
        return False
    points = value_of(brief.fields, "hp")
    same = points.isdigit() and points in re.findall(r"\d+", full.figures)
    return same and has_own_figures(full) and (brief.number or 1) == (full.number or 1) == 1


def _has_own_name(entry: Entry) -> bool:
    said = entry.name.lower().split()
    return entry.number is None and not any(map(is_usual_creature, map(noun_of, said)))


def _keys(entry: Entry) -> set[str]:
    return {field.key for field in entry.fields} - {"", "aside"}
