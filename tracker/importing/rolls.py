"""Tables to roll on that stand inside a room. Their numbers are neither rooms nor creatures."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tracker.importing.lines import Line

LONG_TABLE = 8  # rows; so many creatures are not listed in the order of their numbers by chance
LONGEST_CAPTION = 40
DICE = (3, 4, 6, 8, 10, 12, 20, 100)

_ROLL = re.compile(r"[|* -]{0,6}(\d{1,3})(?: ?- ?(\d{1,3}))?(?:[ .):=|]+|$)")
_DIE = re.compile(r"(?i)\broll\b.{0,40}d\d|^\W*\d?d\d+(?: \w+| ?\|.*)?$|\b\d?d\d+\W{1,3}$")


class Row(NamedTuple):
    place: int  # among the lines
    least: int
    most: int


class Table(NamedTuple):
    start: int  # the place of its caption, or else of its first row
    rows: list[Row]
    has_die: bool  # it is named over the rows, and they end at its highest number


def tables_in(lines: Sequence[Line]) -> Iterator[Table]:
    """Each run of lines whose numbers go up from the lowest roll with none left out."""
    runs: list[list[Row]] = []
    awaiting: dict[int, list[Row]] = {}
    for place, line in enumerate(lines):
        if not line.level and (roll := _ROLL.match(line.text)):
            row = Row(place, int(roll[1]) or 100, int(roll[2] or roll[1]) or 100)
            run = awaiting.pop(row.least, [])
            if row.least <= row.most and (run or row.least <= 2):
                runs += [] if run else [run]
                run.append(row)
                awaiting[row.most + 1] = run
    for run in (each for each in runs if len(each) > 1):
        above = range(max(0, run[0].place - 4), run[0].place)
        said = [at for at in above if re.search(r"\w", lines[at].text)][-1:]
        has_die = run[-1].most in DICE and any(_DIE.search(lines[at].text[-200:]) for at in said)
        captioned = has_die and len(lines[said[0]].text) < LONGEST_CAPTION
        yield Table(said[0] if captioned else run[0].place, run, has_die)


def rolled_lines(room: Sequence[Line]) -> dict[int, bool]:
    """The lines that its tables take up, and whether each is surely rolled on.

    A long one with no die may only number the room's prisoners.
    """
    rolled: dict[int, bool] = {}
    below = room[1:]
    for first, rows, has_die in tables_in(below):
        sure = has_die or (len(rows) > 2 and sum(each.least < each.most for each in rows) > 1)
        if sure or len(rows) >= LONG_TABLE:
            last = rows[-1].place
            rest = takewhile(lambda line: line.text[:1].islower(), below[last + 1 : last + 20])
            for line in (*below[first : last + 1], *rest):
                rolled[line.number] = sure or rolled.get(line.number, False)
    return rolled


def as_sentences(rows: Sequence[Line]) -> str:
    """Each row of a table to roll on, without the roll."""
    roll = r"^[ |]*\d+(?:-\d+)?(?:[.:)]| ?[-=](?= ))?[ |]+(?=\d|[A-Z]|d\d)"
    return re.sub(rf"(?m){roll}|\n(?![a-z])", ". ", "\n".join(row.text for row in rows))
