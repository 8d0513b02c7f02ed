"""Finds the stat blocks in a text, and tells them from scraps and asides."""

import re
from bisect import bisect
from collections.abc import Collection

from tracker.statblocks.as_above import completed
from tracker.statblocks.between_labels import LONGEST_LEAD
from tracker.statblocks.classes import read_class
from tracker.statblocks.columns import continuing
from tracker.statblocks.described import gives_damage
from tracker.statblocks.entry import Entry, name_is_guessed
from tracker.statblocks.fences import take_fences
from tracker.statblocks.find_labels import Mark, find_marks
from tracker.statblocks.headings import UNNAMED
from tracker.statblocks.labels import CORE
from tracker.statblocks.normalize import (
    one_line,
    plain,
    with_line_feeds,
)
from tracker.statblocks.page import LONGEST_SOURCE, Page
from tracker.statblocks.prose_names import is_creature, is_name
from tracker.statblocks.rosters import take_rosters
from tracker.statblocks.runs import FARTHEST, NEAR, Run, find_blocks
from tracker.statblocks.shorthands import written_out
from tracker.statblocks.stacked import with_pairing_told
from tracker.statblocks.worded import life_in

TALL = 5  # lines, in the entry of a book of monsters

_MAY_COME_LATER = {"hp", "attacks", "damage"}
_BELONGINGS = {"spellbook", "equipment"}
_CURES = re.compile(r"\b(?:heal|cure|restore)s? [^.]*\Z")  # `heals all who pray (1d6 hp)`
_LAST_FIGURE = re.compile(r"\d[\d+/-]{0,4}(?:\.?\n|\. )")
_REST_OF_SENTENCE = re.compile(r"\s?[a-z][a-z\s,'-]*\.\s*")


def find_entries(text: str, creatures: Collection[str] = (), scraps: bool = False) -> list[Entry]:
    """`creatures` are nouns that help to find a name in prose.

    A scrap, such as `6 orcs (hp 5 each)`, counts only if asked for or if there is nothing better.
    """
    fenced, marked_up = take_fences(with_line_feeds(text))
    text = written_out(plain(marked_up)) + "\n\n"  # so that its last words head no block
    if not fenced and not re.search(r"[;,:(\[{<\n]|\b(?:AC|HD|Hit Dice|HIT DICE)", text.strip()):
        return []  # `Bob hp 12 ac 5` belongs to the command language
    rows, text = take_rosters(text)
    page = Page(text, marked_up, creatures)
    whole, partial = list[Entry](), list[Entry]()
    start = 0
    titles = page.title_starts()
    blocks = find_blocks(text, find_marks(text), titles)
    for block, following in zip(blocks, [*blocks[1:], None], strict=True) if blocks else ():
        lead = text[max(start, block.marks[0].start - LONGEST_LEAD) : block.marks[0].start]
        last = whole[-1] if whole else None
        is_scrap = not block.is_whole and _is_scrap(block, lead, text)
        near = last and _is_near(text[start : block.marks[0].start], start, titles)
        if last and near and _are_belongings(block, last):
            entries, start = page.cut(
                block, lead, following.marks[0].start if following else len(text)
            )
            own = (field for field in entries[0].fields if field.key in _BELONGINGS and field.label)
            whole[-1] = last._replace(fields=(*last.fields, *own))
            continue
        if not (block.is_whole or is_scrap or (near and block.core & _MAY_COME_LATER)):
            continue
        entries, end = page.cut(block, lead, following.marks[0].start if following else len(text))
        entries = continuing(entries, last, lead)
        entries[0] = with_pairing_told(completed(entries[0], last))
        if last and near and not block.is_whole and (more := _added_by(entries[0], last, block)):
            whole[-1], start = more, end
        elif block.is_whole or is_scrap:
            if partial and _introduces(partial[-1], entries[0], lead):
                entries[0] = _with_figures(partial.pop(), entries[0])
            classed = "ac" in block.core and any(f.key == "class" for f in entries[0].fields)
            counts = (block.is_whole or classed) and not (
                last and _is_aside(entries[0], last, lead)
            )
            (whole if counts else partial).extend(entries)
            start = end
    found = [*fenced, *rows, *whole]
    return sorted(found + partial if scraps or not found else found, key=lambda entry: entry.line)


def _is_scrap(block: Run, lead: str, text: str) -> bool:
    # As in `Black widow HD3` and `Bear: hungry; HD 4.`
    ends = bool(_LAST_FIGURE.match(text, block.marks[0].end + lead.endswith("; ")))
    headed = lead.rstrip().endswith((":", "(", "[")) or bool(block.marks[0].bracket)
    headed = headed or (
        block.marks[0].label == "HD" and bool(re.search(r"[a-z];? \Z", lead)) and ends
    )
    if block.core == {"ac"} and (bracket := block.marks[0].bracket):
        parts = re.split("[,;]", text[bracket[0] + 1 : bracket[1]])
        return any(read_class(part.strip()) for part in parts)
    if "ac" in block.core and not block.marks[0].has_colon and _lives(text, block.marks[0]):
        return True
    if block.core == {"hp"} and _CURES.search(lead[-100:]):
        return False
    figured = block.marks[-1].figure or re.search(
        r"\d", text[block.marks[0].end : block.marks[-1].end + 9]
    )
    return len(block.core) > 1 or bool(headed and figured and block.core & {"hd", "hp"})


def _lives(text: str, ac: Mark) -> bool:
    """Whether a sentence near its AC gives Hit Dice or hit points."""
    before = text[max(0, ac.start - 2 * NEAR) : ac.start].rpartition("\n\n")[2]
    after = text[ac.end : ac.end + 2 * NEAR].partition("\n\n")[0]
    return bool(life_in(one_line(f"{before} {after}")))


def _are_belongings(block: Run, last: Entry) -> bool:
    """A caster's spells often have a paragraph of their own."""
    given = {field.key for field in last.fields if field.label}
    own = block.keys <= _BELONGINGS and block.keys.isdisjoint(given)
    return own and block.marks[0].key == "spellbook" and block.marks[0].has_colon


def _is_near(gap: str, start: int, titles: list[int]) -> bool:
    return len(gap) <= FARTHEST and bisect(titles, start) == bisect(titles, start + len(gap))


def _added_by(scrap: Entry, last: Entry, run: Run) -> Entry | None:
    """The last block, with the hit points or the damage that it lacks and that follow it."""
    keys = {field.key for field in last.fields}
    guessed = name_is_guessed(scrap.doubts)
    same = scrap.name == UNNAMED or scrap.name.lower() == last.name.lower()
    listed = "\n" not in scrap.figures.strip() and scrap.source.endswith(
        f"\n{scrap.figures.strip()}"
    )
    if run.core == {"hp"} and (same or (listed and "," in scrap.figures)) and "hp" not in keys:
        return last._replace(fields=(*last.fields, *scrap.fields))
    blows = [field for field in scrap.fields if gives_damage(field)]
    if blows and run.marks[0].has_colon and (same or guessed) and not run.core & keys:
        own = (field for field in scrap.fields if field.label)
        return (
            None
            if any(map(gives_damage, last.fields))
            else last._replace(fields=(*last.fields, *own))
        )
    return None


def _introduces(scrap: Entry, block: Entry, lead: str) -> bool:
    """`Three imps (4, 3, 2 hp) wait here. AC 7; HD 1`"""
    keys = [{field.key for field in each.fields} & CORE for each in (scrap, block)]
    adjoins = len(lead) < NEAR and "\n\n" not in lead and block.line - scrap.line <= 2
    nameless = block.name == UNNAMED or (
        bool(_REST_OF_SENTENCE.fullmatch(lead)) and not is_creature(block.name, ())
    )
    return nameless and "hp" in keys[0] and adjoins and keys[0].isdisjoint(keys[1])


def _with_figures(named: Entry, block: Entry) -> Entry:
    source = f"{named.source} {block.source}"[:LONGEST_SOURCE]
    return named._replace(fields=(*named.fields, *block.fields), source=source)


def _is_aside(entry: Entry, last: Entry, lead: str) -> bool:
    """A monster's description may speak of a leader's AC and Hit Dice, or sum up its own."""
    under_entry = last.figures.count("\n") >= TALL and "\n" not in entry.figures
    if entry.name == last.name and not entry.number and all(f.key != "hp" for f in entry.fields):
        return under_entry and _dice_of(entry) == _dice_of(last)
    labels = (field.label for field in entry.fields if field.key in ("attacks", "damage"))
    armed = any(label and not label.islower() for label in labels)
    guessed = name_is_guessed(entry.doubts) or not is_name(entry.name) or "\n" not in lead
    told = guessed or ((entry.number or 1) == 1 and entry.source.startswith(("A ", "An ", "The ")))
    return told and not armed and under_entry


def _dice_of(entry: Entry) -> list[str]:
    return [field.value for field in entry.fields if field.key == "hd"]
