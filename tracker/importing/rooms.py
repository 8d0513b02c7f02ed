"""The rooms and encounters that an adventure's titles divide it into."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tracker.importing.glossary import is_usual_creature, nouns_in
from tracker.importing.key_gaps import with_gaps_filled
from tracker.importing.lines import Line
from tracker.importing.numberings import HEARSAY, Numbering, numberings
from tracker.importing.room_numbers import names_a_place, number_of
from tracker.importing.titles import (
    BANNER,
    IN_TEXT,
    LISTS_MONSTERS,
    MATTER,
    WANDERING,
    Title,
    find_titles,
    is_chapter,
)
from tracker.statblocks.entry import Entry
from tracker.statblocks.prose_names import head_noun, is_creature, is_place

NEAR_BLOCK = 6  # lines
TALL_BLOCK = 8  # lines

_PART_OF_A_ROOM = re.compile(
    r"(?i)(?:monsters?|creatures?|enem(?:y|ies)|foes|occupants?|inhabitants|npcs?|combat|tactics|"
    r"treasure|loot|traps?|developments?|description|read[ -]aloud|stats?|stat ?blocks?|notes?|"
    r"exits|encounter|features?|hazards?|secrets?|[dg]m\b).{0,20}"
)
# Once the rooms have begun, one of these outside any room lists their creatures.
_ONLY_FIGURES = re.compile(
    r"(?i)(?:key |major |important )?(?:monsters|creatures|npcs|stat ?blocks|stats|statistics)"
)
_LEVEL = re.compile(r"(?i)(?:level|floor|lair) \w{1,5}")
_MID_SENTENCE = re.compile(r"[\w,;-]$")


class Section(NamedTuple):
    line: int  # of its title
    key: str  # the room's number, if it has one
    title: str
    depth: int
    within: tuple[str, ...] = ()  # the titles above it, the outermost first
    is_place: bool = False  # the creatures that it names are there
    lists_monsters: bool = False  # it gives figures for the rooms to refer to
    wandering: str = ""  # the title of the table that it is, or is a row of
    repeats: bool = False  # it is a line of an index to the rooms

    @property
    def is_room(self) -> bool:
        return bool(self.key) and self.is_place and not self.repeats

    @property
    def is_met(self) -> bool:
        """All its creatures make one fight."""
        return self.is_place and not (self.wandering or self.lists_monsters)


def find_sections(
    lines: list[Line], creatures: Collection[str], entries: Sequence[Entry], paged: bool
) -> list[Section]:
    """In a `paged` text, the titles were only guessed from the size of their letters."""
    titles = find_titles(lines, creatures)
    closing = _closing_entries(titles, entries)
    strays = set(_strays(titles, lines, [each.line for each in entries if paged]))
    titles = [each for each in titles if each not in strays and each not in closing]
    titles = sorted([*_without_parts(titles, creatures, entries, len(lines)), *closing])
    titles = with_gaps_filled(titles, lines)
    kinds = numberings(titles, [line.marked_up for line in lines])
    first_room = next((line for line, kind in kinds.items() if kind is Numbering.ROOMS), None)
    levels = [each for each in titles if each.key or _LEVEL.fullmatch(each.text)]
    # Beside levels that have keys, one that has none is a single room.
    roomless = {e for e, then in pairwise([*levels, None]) if e and not (then and then.key)}
    sections: list[Section] = []
    open_: list[Title] = []
    for title in titles:
        kind = kinds.get(title.line)
        while open_ and (
            (open_[-1].depth >= title.depth and not _is_entry_of(open_[-1], title, first_room))
            or (kind is Numbering.ROOMS and not open_[-1].key and WANDERING.search(open_[-1].text))
        ):
            open_.pop()
        within = tuple(each.text for each in open_)
        above = open_[-1:] if paged and title.key else open_
        listing = any(_lists_monsters(each, first_room) for each in (*above, title))
        listing = listing or title in closing
        near = within[-1:] if title.key else (title.text, *within[-1:])
        table = next(filter(WANDERING.search, near), "")
        table = (table or "Wandering" if kind is Numbering.WANDERERS else "") if kind else table
        # With no numbers or figures to go by, any title under the adventure's own may be a place.
        unguided = first_room is None and len(entries) < 3 and title.depth > 1
        place = (unguided or (names_a_place(title.text) and _has_text(title, first_room))) and not (
            HEARSAY.search(" ".join(near)) or MATTER.fullmatch(title.text)
        )
        place = place or (title in roomless and first_room is not None)
        placed = kind not in (Numbering.WANDERERS, Numbering.OTHER) if kind else bool(place)
        if kind and listing:  # with no heading to show where such a list ends, a room ends it
            listing = not (names_a_place(title.text) or (title.sure and open_[-1].depth >= BANNER))
        key = "" if kind in (Numbering.OTHER, Numbering.EVENTS) else title.key
        sections.append(
            Section(
                title.line,
                key,
                title.text,
                title.depth,
                within,
                placed,
                listing,
                table,
                kind is Numbering.INDEX,
            )
        )
        open_.append(title)
    return sections


def _is_entry_of(above: Title, title: Title, first_room: int | None) -> bool:
    """In a PDF, an appendix and the monsters in it may have titles of one size."""
    late = first_room is not None and above.line > first_room and above.depth == title.depth
    if not (late and LISTS_MONSTERS.fullmatch(above.text)):
        return False
    return not (title.key or names_a_place(title.text) or is_chapter(title.text))


def _has_text(title: Title, first_room: int | None) -> bool:
    """Among numbered rooms, `Kobold Warrens` on a line of its own only heads some of them."""
    return first_room is None or title.depth != BANNER


def _lists_monsters(title: Title, first_room: int | None) -> bool:
    late = first_room is not None and title.line > first_room
    brief = late and _ONLY_FIGURES.fullmatch(title.text)
    return not title.key and bool(brief or LISTS_MONSTERS.fullmatch(title.text))


def _without_parts(
    titles: list[Title], creatures: Collection[str], entries: Sequence[Entry], last_line: int
) -> list[Title]:
    """A title inside a room, such as `Treasure` or a monster's name, begins no section."""
    blocks = [each.line for each in entries]
    last_room = max((each.line for each in titles if each.key), default=last_line)
    kept: list[Title] = []
    open_: list[Title] = []
    for title, end in zip(
        titles, [*(each.line for each in titles[1:]), last_line + 1], strict=False
    ):
        # A block that stands paragraphs below a title is not what the title names.
        near = min(end, title.line + NEAR_BLOCK) if title.depth == BANNER else end
        under = entries[bisect_left(blocks, title.line) : bisect_left(blocks, near)]
        # After the last room, it may as well head an epilogue.
        late = title.line > last_room and title.depth == BANNER
        late = late and not is_usual_creature(head_noun(title.text))
        has_block = any(not late or nouns_in(e.name) & nouns_in(title.text) for e in under)
        if not _is_part(title, open_, has_block or is_creature(title.text, creatures)):
            open_ = [*(each for each in open_ if each.depth < title.depth), title]
            kept.append(title)
    return kept


def _closing_entries(titles: list[Title], entries: Sequence[Entry]) -> list[Title]:
    """After rooms with brief blocks, the title over a monster book's entry is in none of them."""
    last = max((each.line for each in titles if each.key), default=0)
    tall = [each.line for each in entries if each.source.count("\n") >= TALL_BLOCK]
    if not tall or tall[0] < last or sum(each.line < last for each in entries) < 2:
        return []
    return [
        title
        for title in titles
        if title.line > last and any(0 <= line - title.line < NEAR_BLOCK for line in tall)
    ]


def _strays(titles: list[Title], lines: list[Line], printed: Sequence[int]) -> Iterator[Title]:
    """Between rooms 4 and 5, a page's head or a table's caption does not end room 4.

    Nor does a map's label, which is known by the room's stat blocks that are `printed` after it.
    """
    times = Counter(each.text.lower() for each in titles)
    rooms = [at for at, each in enumerate(titles) if each.key]
    for start, end in pairwise(rooms):
        room, then = titles[start], titles[end]
        if not _goes_on(room, then):
            continue
        own = re.compile(rf"(?i)(?:room|area) ?{re.escape(room.key)}\b")
        for title in titles[start + 1 : end]:
            if is_chapter(title.text) or WANDERING.search(title.text):
                break
            repeated = times[title.text.lower()] > 1 and title.text.isupper()
            above = (e.text for e in reversed(lines[room.line : title.line - 1]))
            cuts = not title.sure and _MID_SENTENCE.search(
                next((e for e in above if len(e) > 80), "")
            )
            has_block = bisect_left(printed, then.line) > bisect_left(printed, title.line)
            heads = is_place(title.text) and not title.text[-1].isdigit()
            labels = has_block and not (heads or _LEVEL.match(title.text))
            if not (own.search(title.text) or repeated or cuts or labels):
                break
            yield title


def _goes_on(room: Title, title: Title) -> bool:
    """As `4a`, `5` or `E` does after `4` or `D`."""
    last, then = number_of(room.key), number_of(title.key)
    if last is None or then is None:
        return len(room.key + title.key) == 2 and ord(title.key) == ord(room.key) + 1
    return then in (last, last + 1) and room.key != title.key


def _is_part(title: Title, open_: list[Title], of_creature: bool) -> bool:
    room = next((each for each in reversed(open_) if each.key), None)
    numbered = room and not room.key.isalpha()
    lettered = (
        title.key.isalpha()
        and (numbered or title.depth == IN_TEXT)
        and not names_a_place(title.text)
    )
    # A bare number in large letters may be a map's.
    if room and not room.text and title.key.isdigit() and title.text and _goes_on(room, title):
        return False
    if room and title.depth > room.depth and (lettered or not (title.key and title.sure)):
        return True
    if title.key or LISTS_MONSTERS.fullmatch(title.text) or WANDERING.search(title.text):
        return False
    labels = bool(_PART_OF_A_ROOM.fullmatch(title.text))
    if title.depth >= BANNER and room:
        if title.sure or MATTER.fullmatch(title.text):
            return title.depth == IN_TEXT and names_a_place(title.text)
        # A line of its own outranks a room whose text runs on from its title.
        of_creature = of_creature and not names_a_place(title.text)
        return labels or of_creature or room.alone or title.depth == IN_TEXT
    if title.depth == BANNER and not title.sure and open_ and open_[-1].depth != BANNER:
        return labels or (of_creature and names_a_place(open_[-1].text))
    below = bool(open_) and title.depth > min(2, open_[-1].depth)
    return (
        below
        and labels
        and (bool(room) or not _ONLY_FIGURES.fullmatch(title.text) or names_a_place(open_[-1].text))
    )
