"""A number that is missing from rooms that otherwise count up one by one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tracker.importing.keys import counts_creatures
from tracker.importing.lines import Line
from tracker.importing.report import Caution
from tracker.importing.room_numbers import LONGEST_TITLE, NAMED_KEY, names_a_place
from tracker.importing.scanned_keys import DIGITS
from tracker.importing.titles import IN_TEXT, Title

FEWEST_ROOMS = 2
LONGEST_GAP = 3  # rooms
RARE = 1 / 6  # of the rooms; an adventure with more gaps leaves out its empty ones

_LOOSE_KEY = re.compile(
    rf"\W{{0,3}}(?:{NAMED_KEY})?(?P<key>\d[\dlIO]{{0,2}}|[lIS]\d{{1,2}})(?P<stop> ?[.,:;)?]+)? *"
    r"(?P<title>[A-Z][a-z'A-Z][^.:;(]*)"
)


def with_gaps_filled(titles: list[Title], lines: list[Line]) -> list[Title]:
    """Between rooms 4 and 6, a line that opens with a 5 needs less to be a room."""
    found = (
        next(_loose_titles(before, lines[before.line : after.line - 1]), None)
        for before, after in _gaps([each for each in titles if each.key.isdigit()])
    )
    added = {each.line: each for each in found if each}
    kept = [each for each in titles if each.key or each.line not in added]
    taken = {each.line for each in kept}
    return sorted([*kept, *(each for each in added.values() if each.line not in taken)])


def _gaps(rooms: list[Title]) -> list[tuple[Title, Title]]:
    rooms = list(_without_inner_lists(rooms))
    steps = [(before, after, int(after.key) - int(before.key)) for before, after in pairwise(rooms)]
    in_turn = sum(step == 1 for *_, step in steps)
    gaps = [
        (before, after)
        for at, (before, after, step) in enumerate(steps)
        if 1 < step <= LONGEST_GAP + 1 and before.depth == after.depth
        # The columns of a page may be out of order.
        if all(int(each.key) != int(before.key) + 1 for each in rooms[max(0, at - 4) : at + 6])
    ]
    return gaps if in_turn >= FEWEST_ROOMS and len(gaps) <= max(1, RARE * in_turn) else []


def _without_inner_lists(rooms: list[Title]) -> Iterator[Title]:
    """Those that count from 1 between a room and the next but one."""
    resumes = 0
    for at, room in enumerate(rooms):
        if at >= resumes:
            yield room
            keys = [each.key for each in rooms[at + 1 : at + 12]]
            listed = next((n for n, key in enumerate(keys) if key != str(n + 1)), 0)
            if listed and int(keys[listed]) == int(room.key) + 2:
                resumes = at + 1 + listed


def _loose_titles(before: Title, between: list[Line]) -> Iterator[Title]:
    number = int(before.key) + 1
    for line in between:
        loose = _LOOSE_KEY.match(line.text)
        if not loose or int(loose["key"].translate(DIGITS)) != number:
            continue
        title = loose["title"].strip()
        if names_a_place(title) or (loose["stop"] and not counts_creatures(f"{number} {title}")):
            title = title if len(title.split()) <= LONGEST_TITLE else ""
            yield Title(line.number, str(number), title, before.depth, before.depth != IN_TEXT)


def gaps_in(rooms: list[Title]) -> Iterator[Caution]:
    """A room that was not found has left its creatures in the one above, or has a wrong number."""
    rooms = [each for each in rooms if each.key.isdigit()]
    twice = {room for room, then in pairwise(rooms) if room.key == then.key}
    for before, after in _gaps(rooms):
        missing = int(before.key) + 1
        room, said = (
            (after, f"the next room has this number too, so this may be room {missing}")
            if after in twice
            else (before, f"no room {missing} was found after it; its creatures may be here")
        )
        yield Caution(room.line, f"{room.key}. {room.text}".strip(". "), said)
