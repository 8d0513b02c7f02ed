"""Which of an adventure's numbered lists are its rooms, and which are tables, steps or indexes."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from statistics import median

from tracker.importing.room_numbers import names_a_place, number_of
from tracker.importing.titles import BANNER, WANDERING, Title
from tracker.text import fold

LONGEST_ROW = 300  # characters, on average, in a table to roll on
SHORT_ROW = 60

HEARSAY = re.compile(
    r"(?i)\b(?:rumou?rs?|hooks?|legends?|history|background|introduction|contents|layout)\b"
)
_TOPIC = re.compile(
    r"(?i)\b(?:factions?|npcs?|characters|endings?|outcomes?|resolutions?|timeline|items|spells|"
    r"clues|handouts|objectives|goals|running|tips|advice|scaling|campaign|sequels?|rewards)\b"
)
_AS_A_ROOM = re.compile(r"(?i)\W*(?:room|area) ")
_AS_AN_EVENT = re.compile(r"(?i)\W*(?:encounter|scene|event) ")
_ROLLED_ROW = re.compile(r"\W*\d[\d-]*\W+(?:\d?[dD]\d|\d-\d)[\d+]* [A-Za-z]")
_ROLLED_NUMBER = re.compile(r"\W*\d[\d-]*\W+[A-Za-z *-]{0,30}\(?\d?d\d+[\d+]*[) ]")
_COUNTED_ROW = re.compile(r"\W*\d[\d-]*\W+\d[\dd+-]* [A-Za-z].{0,50}$")
_BLOCK_ROW = re.compile(r"\W*\d[\d-]*\W+[\w *,-]{3,40}(?:\(AC|\. See )")
_TIMES = ("Day", "Night")
_TO_ROLL = re.compile(r"(?i)\b\d?d\d+\b|\broll\b|\b(?:table|chart)\W*$")
_ROLL_FOR_ONE = re.compile(r"(?i)\bencounters?\b.{0,80}\broll\b|\broll\b.{0,80}\bencounter")
_OF_ROOMS = re.compile(r"(?i)\b(?:rooms?|keys?|keyed|areas?|locations?|levels?)\b")
_ROLL = r"\d\d?(?:-\d\d?)?[.:)= ]"
_ROWS = re.compile(rf"\n[\W_]*{_ROLL}|(?:[,;:.] {_ROLL}.{{0,80}}){{3}}")  # under it, or beside it
_DIE_LAST = re.compile(r"(?m)\(1?d\d+\)\W*$")
_NONE = re.compile(r"(?i)[^:\n]{0,40}[:\n]\W*(?:none|there (?:are|is) no)\b")


class Numbering(Enum):
    ROOMS = auto()
    WANDERERS = auto()
    INDEX = auto()  # it names the rooms a second time
    EVENTS = auto()  # they are fights too, but the rooms have their numbers
    OTHER = auto()


_List = tuple[list[Title], Numbering]


def numberings(titles: list[Title], lines: list[str]) -> dict[int, Numbering]:
    """What each numbered title is, by its line."""
    ends = dict(zip(titles, [*(each.line for each in titles[1:]), len(lines) + 1], strict=False))
    sizes = {each: sum(map(len, lines[each.line - 1 : end - 1])) for each, end in ends.items()}
    lists: list[_List] = []
    for caption, run in _lists(titles):
        kind = _kind(caption, run, lines, sizes)
        # One title may stand over a table for each level.
        follows = not caption and lists and lists[-1][1] is Numbering.WANDERERS
        if follows and all(_COUNTED_ROW.match(lines[each.line - 1]) for each in run):
            kind = Numbering.WANDERERS
        lists.append((run, kind))
    lists = _with_events(lists, lines)
    # An adventure's longest list is its key, whatever stands over it.
    longest = max(lists, key=lambda each: sum(map(sizes.__getitem__, each[0])), default=None)
    if longest and longest[1] in (Numbering.OTHER, Numbering.EVENTS) and len(longest[0]) > 3:
        lists[lists.index(longest)] = (longest[0], Numbering.ROOMS)
    rooms = [each for run, kind in lists if kind is Numbering.ROOMS for each in run]
    headed = sum(each.sure for each in rooms)
    namesakes: dict[str, list[Title]] = {}
    for each in rooms:
        namesakes.setdefault(each.key, []).append(each)
    kinds: dict[int, Numbering] = {}
    repeats = [
        kind is Numbering.ROOMS and _is_index(run, namesakes, sizes, lines) for run, kind in lists
    ]
    # Beside a long index, a summary that is out of order falls into short lists.
    indexed = any(each and len(run) > 2 for each, (run, _) in zip(repeats, lists, strict=True))
    for (run, kind), repeated in zip(lists, repeats, strict=True):
        if repeated and indexed:
            kind = Numbering.INDEX
        elif (
            kind in (Numbering.ROOMS, Numbering.EVENTS)
            and headed > len(run) + 2
            and _are_steps(run)
        ):
            kind = Numbering.OTHER
        kinds |= {each.line: kind for each in run}
    return kinds


def _with_events(lists: list[_List], lines: list[str]) -> list[_List]:
    """Of the lists that begin at 1, `Area 1` is a surer room than `1.`, and that than `Scene 1`."""

    def rank(run: list[Title]) -> int:
        line = lines[run[0].line - 1]
        if _AS_AN_EVENT.match(line):
            return 0
        return 2 if _AS_A_ROOM.match(line) or _are_places(run) else 1

    rivals = [run for run, kind in lists if kind is Numbering.ROOMS and run[0].key == "1"]
    named = any(_AS_A_ROOM.match(lines[run[1].line - 1]) for run in rivals if len(run) > 2)
    best = 2 if named else int(any(rank(run) for run in rivals if len(run) > 2))
    lesser = {run[0].line for run in rivals if rank(run) < best}
    return [(run, Numbering.EVENTS if run[0].line in lesser else kind) for run, kind in lists]


def _lists(titles: list[Title]) -> Iterator[tuple[Title | None, list[Title]]]:
    """Each run of rising numbers, with the title that stands just over it."""
    caption: Title | None = None
    run: list[Title] = []
    resumed = 0  # the number that would go on with the list before this one
    for title in titles:
        if run and _ends(run[-1], title, resumed):
            yield caption, run
            caption, run, resumed = None, [], (number_of(run[-1].key) or 0) + 1
        if title.key:
            run.append(title)
        elif not run and not (caption and _goes_on(caption, title)):
            caption = title
    if run:
        yield caption, run


def _ends(last: Title, title: Title, resumed: int) -> bool:
    if not title.key:
        return title.depth <= min(BANNER, last.depth)
    number, before = number_of(title.key), number_of(last.key)
    if number is None or before is None:
        return number != before or title.depth != last.depth
    is_part = title.key != last.key and number == before  # `4a` after `4`
    in_form = title.sure == last.sure or number != resumed
    return (number <= before and not is_part) or title.depth != last.depth or not in_form


def _goes_on(caption: Title, title: Title) -> bool:
    """A table's own title may have a lesser one under it."""
    lesser = title.depth >= BANNER and not _OF_ROOMS.search(title.text)
    under = title.depth > caption.depth or _TO_ROLL.search(title.text) or title.text in _TIMES
    return bool(WANDERING.search(caption.text) and lesser and under)


def _kind(
    caption: Title | None, run: list[Title], lines: list[str], sizes: dict[Title, int]
) -> Numbering:
    rolls = sum(bool(_ROLLED_ROW.match(lines[each.line - 1])) for each in run)
    above = "".join(
        [line for line in lines[max(0, run[0].line - 4) : run[0].line - 1] if line][-1:]
    )
    counts = sum(bool(_COUNTED_ROW.match(lines[each.line - 1])) for each in run)
    lead = " ".join(lines[max(0, run[0].line - 7) : run[0].line - 1])
    rolls = (
        max(rolls, counts)
        if _TO_ROLL.search(lead) and not (len(above) < 30 and _OF_ROOMS.search(above))
        else rolls
    )
    blocks = sum(bool(_BLOCK_ROW.match(lines[each.line - 1])) for each in run)
    if 2 * blocks > len(run) > 2 and _ROLL_FOR_ONE.search(lead):
        return Numbering.WANDERERS
    longest = LONGEST_ROW if _ROLL_FOR_ONE.search(lead) else SHORT_ROW
    if 2 * rolls >= len(run) > 2 and median(sizes[each] for each in run) < longest:
        return Numbering.WANDERERS
    if _has_a_row_for_each_roll(run, lines):
        return Numbering.WANDERERS
    rolled = sum(bool(_ROLLED_NUMBER.match(lines[each.line - 1])) for each in run)
    if caption and caption.text.lower().endswith("encounters") and 2 * rolled > len(run):
        return Numbering.WANDERERS
    places = _are_places(run)
    long = sum(sizes[each] for each in run) > LONGEST_ROW * len(run)
    if caption and WANDERING.search(caption.text):
        between = "\n".join(lines[caption.line - 1 : run[0].line - 1])
        ended = run[0].key in ("1", "A") and (_ROWS.search(between) or _NONE.match(between))
        headed = run[0].sure and (long or run[0].depth <= caption.depth)
        return Numbering.ROOMS if places or ended or headed else Numbering.WANDERERS
    topic = caption.text if caption and run[0].depth > caption.depth else ""
    bare = not any(each.match(lines[run[0].line - 1]) for each in (_AS_A_ROOM, _AS_AN_EVENT))
    if bare and _TOPIC.search(topic) and not (places or _OF_ROOMS.search(topic)):
        return Numbering.OTHER
    said = [caption.text] if caption and run[0].depth > caption.depth else []
    said += (
        [above]
        if len(above) < SHORT_ROW and run[0].depth > BANNER and run[0].key in ("1", "2")
        else []
    )
    told = any(
        (_TO_ROLL.search(each) or HEARSAY.search(each)) and not _OF_ROOMS.search(each)
        for each in said
    )
    return Numbering.OTHER if told and not (places or (long and len(run) > 3)) else Numbering.ROOMS


def _has_a_row_for_each_roll(run: list[Title], lines: list[str]) -> bool:
    """The prose above speaks of wanderers, and names a die with as many sides as it has rows."""
    above = [line for line in lines[max(0, run[0].line - 25) : run[0].line - 1] if line]
    above = above[max((at for at, line in enumerate(above) if line[0] == "#"), default=0) :]
    die = re.search(rf"\b1?d{number_of(run[-1].key)}\b", " ".join(above[-2:])[-200:])
    from_one = re.match(r"1\b", run[0].key) and len(run) > 1 and not _are_places(run)
    captioned = above and _DIE_LAST.search(above[-1]) and _DIE_LAST.search("\n".join(above[:-1]))
    return bool(from_one and die and (captioned or WANDERING.search(" ".join(above))))


def _are_places(run: list[Title]) -> bool:
    return 3 * sum(names_a_place(each.text) for each in run) >= len(run)


def _are_steps(run: list[Title]) -> bool:
    """Where rooms have titles, a plain list of sentences is none."""
    return run[0].key == "1" and not any(e.sure or names_a_place(e.text) for e in run)


def _is_index(
    run: list[Title], namesakes: dict[str, list[Title]], sizes: dict[Title, int], lines: list[str]
) -> bool:
    """Most of its rooms are described at more length elsewhere."""

    def is_repeated(title: Title) -> bool:
        row = lines[title.line - 1].lstrip().startswith("|")
        return any(
            (sizes[other] > 1.5 * sizes[title] or other.depth < BANNER < title.depth)
            and ((row and other.sure) or _are_alike(title.text, other.text))
            for other in namesakes[title.key][:20]
        )

    return 2 * sum(map(is_repeated, run)) > len(run)


def _are_alike(title: str, other: str) -> bool:
    return bool(title and other) and (fold(title) in fold(other) or fold(other) in fold(title))
