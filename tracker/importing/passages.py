"""An adventure's sections, each with its text and the stat blocks that are printed in it."""

import re
from bisect import bisect
from itertools import pairwise
from typing import NamedTuple

from tracker.importing.block_owners import with_owners
from tracker.importing.cast import Cast, kind_of
from tracker.importing.circumstances import with_hiding
from tracker.importing.formats.source import Progress
from tracker.importing.glossary import nouns_in
from tracker.importing.lines import Line
from tracker.importing.member_rows import with_members_grouped
from tracker.importing.owners import with_marked_name, with_owner
from tracker.importing.report import Found
from tracker.importing.rolls import rolled_lines
from tracker.importing.room_notes import room_notes
from tracker.importing.rooms import Section
from tracker.importing.shared_figures import shared_by, with_shared_figures
from tracker.importing.twins import without_twins
from tracker.statblocks.entry import Entry, name_is_guessed
from tracker.statblocks.headings import UNNAMED
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.prose_names import head_noun, is_name, is_place


class Passage(NamedTuple):
    section: Section
    lines: list[Line]
    rolled: dict[int, bool]  # the lines of its tables, and whether each is surely rolled on
    found: list[Found]  # by its blocks
    notes: str  # its text, without the figures that were read
    told: str  # and without their captions or its tables
    shown: str = ""  # the notes that its fight is given


def passages_of(
    lines: list[Line], found: list[Section], entries: list[Entry], cast: Cast, progress: Progress
) -> list[Passage]:
    """Every block with figures of its own joins the cast before any other is read."""
    sections = _with_captions(found, entries)
    starts = [section.line for section in sections]
    printed: list[list[Entry]] = [[] for _ in sections]
    for entry in with_shared_figures(entries):
        if shared_by(entry):
            cast.add(entry)
        else:
            printed[bisect(starts, entry.line) - 1].append(entry)
    begun: list[tuple[Passage, list[Entry], list[Entry | Found]]] = []
    spans = pairwise([*starts, len(lines) + 1])
    for section, (start, end), blocks in zip(sections, spans, printed, strict=True):
        progress("Reading section", len(begun) + 1, len(sections))
        own = lines[max(0, start - 1) : end - 1]
        passage = Passage(section, own, rolled_lines(own) if section.is_met else {}, [], "", "")
        blocks = _as_in_room(blocks, passage, cast) if section.is_place and blocks else blocks
        begun.append((passage, blocks, list(map(cast.add, blocks))))
    return [_completed(passage, blocks, cast.completed(held)) for passage, blocks, held in begun]


def _completed(passage: Passage, blocks: list[Entry], creatures: list[Found]) -> Passage:
    section, lines, rolled, *_ = passage
    found = list(map(with_hiding, creatures, blocks))
    read = [block for block, each in zip(blocks, found, strict=True) if each.sheet]
    notes, told, shown = room_notes(lines, section, read)
    if rolled:
        told = room_notes([e for e in lines if e.number not in rolled], section, read).prose
    return passage._replace(found=found, notes=notes, told=told, shown=shown)


def _as_in_room(blocks: list[Entry], room: Passage, cast: Cast) -> list[Entry]:
    """With the names and numbers that the room around them shows."""
    nouns = nouns_in(" ".join(each.text for each in room.lines))
    taken = {head_noun(each.name) for each in blocks if is_name(each.name)}
    blocks = [with_marked_name(each, room.lines, taken, cast.words) for each in blocks]
    blocks = [
        each
        if each.line in room.rolled
        else with_owner(_named_within(each, room, nouns), cast.words)
        for each in blocks
    ]
    blocks = with_owners(blocks, room.lines, cast.words)
    return with_members_grouped(without_twins(blocks))


def _named_within(entry: Entry, passage: Passage, nouns: set[str]) -> Entry:
    """A name that was guessed from the room above is none, and the room's key is no number."""
    room = passage.section
    if str(entry.number) == room.key and not _is_said_again(room.key, passage.lines):
        doubts = tuple(each for each in entry.doubts if each.field != "count")
        entry = entry._replace(number=None, doubts=doubts)
    guessed = name_is_guessed(entry.doubts)
    elsewhere = is_place(entry.name.rpartition(" ")[2]) and not nouns_in(entry.name) <= nouns
    if entry.name == room.key or elsewhere:
        return entry._replace(name=UNNAMED)
    if not guessed or not nouns.isdisjoint(nouns_in(head_noun(entry.name))):
        return entry
    return entry._replace(name=UNNAMED, number=None)


def _is_said_again(key: str, lines: list[Line]) -> bool:
    """Besides where it opens the room, in figures or in words."""
    text = " ".join(each.text for each in lines).partition(key)[2].lower()
    ways = [key, *(word for word, number in COUNTING.items() if str(number) == key)]
    return bool(re.search(rf"(?<![\w+/-])(?:{'|'.join(ways)})(?: [a-z]|\))|x ?{key}\b", text))


def _with_captions(found: list[Section], entries: list[Entry]) -> list[Section]:
    """A heading that only names a creature is part of the section above it."""
    sections = [Section(0, "", "", 0)]
    lines = [entry.line for entry in entries]
    for section, then in zip(found, [*found[1:], None], strict=False):
        first = entries[bisect(lines, section.line) :][:1]
        name = re.sub(r"^\d+ | ?(?:\(.*|x ?\d+)$", "", section.title)
        names_it = first and kind_of(name) == kind_of(first[0].name)
        inside = section.within and sections[-1].depth > 1 and not sections[-1].lists_monsters
        under = inside and section.depth > sections[-1].depth
        # A stat block's own heading may outrank those of the rooms on both sides of it.
        between = then and then.is_room and sections[-1].is_room
        if section.key or not (names_it and (under or between)):
            sections.append(section)
    return sections
