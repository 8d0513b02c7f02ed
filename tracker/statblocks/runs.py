"""Which labels belong to one block.

Labels with only their values between them are a run. A block is a run, with any runs after it that
add to it and do not contradict it.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from tracker.statblocks.between_labels import LONGEST_LEAD, SENTENCES, has_words, split_gap
from tracker.statblocks.find_labels import Mark
from tracker.statblocks.headings import GENERIC
from tracker.statblocks.labels import AS_ABOVE, CORE, KEPT, REMARK, VITAL

FARTHEST = 400  # characters of other text that may stand inside a block
NEAR = 100  # and of prose

_ROW = re.compile(r"[ \t|]*(?:[\w#%][\w /.()-]{1,28}:|[A-Z]{3}[A-Z /.]{0,24} |.*\|).*")
_SENTENCE = re.compile(r"[a-z)][.!?]\"?\s")
_ENDS_PARAGRAPH = re.compile(r"(?:[.!?] *|\n)\n\W*\Z")
_OPENS_ENTRY = frozenset(("appearing", "frequency", "climate"))  # in a book of monsters
_SHORT_ROWS = re.compile(
    r".{0,60}(?:(?:\n.{1,60}){1,4}|(?:\n\n[^\n:]{1,30}:.{1,60}){1,4}\n)\n[ \t|]*"
)
_OF_BRACERS = re.compile(r"(?i)bracers(?:\sof\sdefen[cs]e)?,?\s\(?\Z")
_CANNOT_OPEN = ("attacks", "damage", "thac0", "morale", "xp", "save")


@dataclass
class Run:
    marks: list[Mark]
    keys: set[str] = field(default_factory=set)

    def add(self, *marks: Mark) -> None:
        self.marks += marks
        self.keys.update(mark.key for mark in marks if mark.key != REMARK)

    @property
    def core(self) -> set[str]:
        return self.keys & CORE

    @property
    def is_whole(self) -> bool:
        lives = self.core & {"hd", "hp"}
        if AS_ABOVE in self.keys:
            return bool(self.core)
        return len(self.core) >= (2 if lives else 3 if "ac" in self.core else len(CORE))


def find_blocks(text: str, marks: list[Mark], titles: list[int]) -> list[Run]:
    """No block runs across the start of one of the titles."""
    blocks: list[Run] = []
    for _, part in groupby(marks, key=lambda mark: bisect(titles, mark.start)):
        first = len(blocks)
        for run in _runs(text, list(part)):
            last = blocks[-1] if len(blocks) > first else None
            if last and _adds_to(last, text[last.marks[-1].end : run.marks[0].start], run):
                last.add(*(mark for mark in run.marks if mark.key not in last.keys))
            else:
                blocks.append(run)
    return blocks


def _runs(text: str, marks: list[Mark]) -> Iterator[Run]:
    run = Run([])
    for place, mark in enumerate(marks):
        gap = text[marks[place - 1].end : mark.start] if place else ""
        if _is_in_cell(text, run, mark):
            continue
        apart = mark.key == "treasure" and "\n" in gap
        if run.marks and (
            (apart and not run.marks[-1].has_colon and mark.has_colon)
            or (_parted(gap) and not _is_next_field(run, gap, mark))
            or _is_prose(run, gap)
            or _starts_again(run, marks[place : place + 8], gap)
        ):
            yield run
            run = Run([])
        # A label that comes again is left as text in the value before it, unless it adds a blow.
        if mark.key not in run.keys or _adds_blow(text, run, mark):
            run.add(mark)
        elif mark.has_colon and gap.rstrip(" ").endswith("\n") and mark.key in CORE:
            _prefer_row(run, mark)
    if run.marks:
        yield run


def _is_in_cell(text: str, run: Run, mark: Mark) -> bool:
    """Each column has its own hit points in `Hit Dice: | 8 (36 hp) | 12 (54 hp)`."""
    if not (run.marks and run.marks[-1].key == "hd" and mark.key == "hp" and mark.figure):
        return False
    row = text[run.marks[-1].end : run.marks[-1].end + FARTHEST].partition("\n")[0]
    return mark.end <= run.marks[-1].end + len(row) and len(re.findall(r"hp\)\s*\|", row)) > 1


def _is_next_field(run: Run, gap: str, mark: Mark) -> bool:
    """In `AL: Chaotic Evil AC: 5`, the capitals are a value and open no heading."""
    colons = run.marks[-1].has_colon and mark.has_colon and mark.key not in run.keys
    stops = "\n" in gap or SENTENCES.search(gap) or gap.rstrip().endswith((":", "(", "["))
    return colons and not (run.is_whole or stops) and len(gap) < NEAR


def _is_prose(run: Run, gap: str) -> bool:
    """A description over a block may speak of an AC, or end in `deals 1d6 damage`."""
    if run.is_whole or not run.core or any(mark.has_colon for mark in run.marks):
        return False
    return bool(_ENDS_PARAGRAPH.search(gap[-9:]))


def _prefer_row(run: Run, row: Mark) -> None:
    """A row of its own outweighs the same label in the remark of an earlier row."""
    place = next(at for at, mark in enumerate(run.marks) if mark.key == row.key)
    if place and not run.marks[place].has_colon and run.marks[place - 1].key in KEPT:
        run.marks = [*run.marks[:place], *run.marks[place + 1 :], row]


def _adds_blow(text: str, run: Run, mark: Mark) -> bool:
    """Under a row labelled `Attacks`, the `attack:` in the middle of a remark does not."""
    if mark.key not in ("attacks", "damage"):
        return False
    first = next(each for each in run.marks if each.key == mark.key)
    _, new_line, before = text[max(first.end, mark.start - 2000) : mark.start].rpartition("\n")
    in_remark = new_line and has_words(before) and mark.label.islower()
    return first.label.islower() or not in_remark


def _parted(gap: str) -> bool:
    lead = split_gap(gap).lead
    if "\f" in gap or not has_words(lead):
        return "\f" in gap
    listed = gap.rstrip().endswith((";", ",")) and not re.search(r"\n\s*\n|[(\[][^)\]]*$", lead)
    return not listed or bool(_SENTENCE.search(lead))


def _starts_again(run: Run, coming: list[Mark], gap: str) -> bool:
    first = coming[0].key
    if first not in run.keys:
        return first == "name" and run.is_whole and "\n" in gap
    if first == "ac" and _OF_BRACERS.search(gap[-40:]):
        return False
    if coming[0].bracket and run.marks[0].bracket not in (None, coming[0].bracket):
        return True  # `2 elves (HD 1), 3 orcs (HD 1)`
    if _is_in_value(run, coming[0], gap):
        return False
    again = {mark.key for mark in coming} & run.keys
    opens = first == run.marks[0].key or first in ("ac", "hd", "name")
    return (opens or "\n\n" in gap) and len(again) > 1 and bool(gap.strip())


def _is_in_value(run: Run, mark: Mark, gap: str) -> bool:
    """As in `THAC0 by HD`, or in `Save: 9 (7 HD)` under a row that has given the Hit Dice."""
    if mark.has_colon or "\n" in gap:
        return False
    given = next(each for each in run.marks if each.key == mark.key)
    awaited = run.marks[-1].key in VITAL and not (run.marks[-1].figure or re.search(r"[\d;,]", gap))
    return awaited or (given.has_colon and bool(mark.figure))


def _adds_to(block: Run, gap: str, run: Run) -> bool:
    again = block.keys & run.keys
    if AS_ABOVE in run.keys:
        return False
    if not again and not block.core & {"hd", "hp"} and "name" in block.keys and _is_sheet(gap):
        return True
    if len(gap) > FARTHEST or "\f" in gap or again & {*CORE, "name"} or len(again) > 1:
        return False
    if run.keys == {"treasure"} and not block.marks[-1].has_colon and "\n" in gap:
        return False  # under a one-line block, it is the room's
    if not block.core and block.keys & _OPENS_ENTRY and _SHORT_ROWS.fullmatch(gap):
        return True  # the figures are still to come, after rows with unknown labels
    lead = split_gap(gap).lead
    if _goes_on(block, gap, run):
        return True
    *lines, last = lead.split("\n")
    if lines and not last.strip(" \t|") and not re.search(r"\n\s*\n", gap):
        rows = all(_ROW.fullmatch(line) or not has_words(line) for line in lines)
        stacked = gap.lstrip(" ").startswith("\n") and run.marks[0].has_colon
        near = len(lead) < NEAR or (run.marks[0].has_colon and len(lines) < 5)
        if rows or stacked or (block.core and not run.is_whole and near):
            return True  # rows with unknown labels, or a line for each column's cell
        in_entry = len(block.keys) > 1 and block.marks[-1].has_colon and run.marks[0].has_colon
        if in_entry and not _SENTENCE.search(lead):
            return True
    if not block.core or re.search(r"\n\s*\n", lead):
        others = [line for line in lead.split("\n") if not GENERIC.fullmatch(line.strip())]
        return bool(block.core) and not has_words(
            re.sub(r"(?m)^.{1,30}:.*$", "", "\n".join(others))
        )
    captioned = lead.rstrip(" ").endswith((":", "(", "["))
    if len(lead) > NEAR or (run.is_whole and (captioned or not block.is_whole)):
        return False
    return not captioned or run.marks[0].key in _CANNOT_OPEN or not block.is_whole


def _goes_on(block: Run, gap: str, run: Run) -> bool:
    """Words between a lone AC and the other figures are a field that is not known, and no name."""
    alike = block.marks[-1].bracket == run.marks[0].bracket
    broken = SENTENCES.search(gap) or "\n\n" in gap or gap.rstrip().endswith(":")
    return bool(block.core) and not block.is_whole and alike and len(gap) < NEAR and not broken


def _is_sheet(gap: str) -> bool:
    """A character's sheet has many rows that are of no use here between its name and its AC."""
    lines = gap.split("\n")[1:-1]
    return len(gap) < LONGEST_LEAD and "\f" not in gap and all(":" in e or not e for e in lines)
