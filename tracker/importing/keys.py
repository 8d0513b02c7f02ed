"""Keys that are not laid out as lists are, rewritten so that each room has a line and a stop."""

import re
from bisect import bisect
from itertools import pairwise
from statistics import median
from string import ascii_uppercase
from typing import NamedTuple

from tracker.importing.item_numbers import CUT, with_item_numbers
from tracker.importing.member_rows import with_member_blocks
from tracker.importing.old_notations import with_usual_points
from tracker.importing.prose_keys import with_prose_keys, with_spans
from tracker.importing.roster_rows import with_roster_keys
from tracker.importing.scanned_keys import with_keys_mended
from tracker.importing.scans import without_slips
from tracker.statblocks.plurals import COUNTING, is_plural
from tracker.statblocks.rewrites import its_breaks

SHORTEST_LIST = 5  # lines whose rising numbers show that they count no creatures
SHORTEST_RUN = 3  # rooms on one line
LONGEST_ROOM = 1200  # characters, for most; a page has more

_BARE_NUMBER = re.compile(r"(?m)^(?:- )?([A-Z]?\d{1,3}(?:-\d{1,3})?)[ \t]+(?=[A-Z])(.*)")
_ALONE = re.compile(
    r"(?m)^(?:#{1,6} )?\**([A-Z]{0,2}\d{1,3})\**[ \t]*$"
    r"(?:\n(?:#{1,6} )?\**(?P<title>[A-Z][^\n.*\d]{2,40})\**$(?!\n[a-z]))?"
)
_STOPPED = re.compile(r"(?m)^(?:\W{0,8}|(?i:room|area) )\d{1,3}[.:)]\W{1,4}[A-Z]")
_RUN_IN = re.compile(
    r"(?:^|(?<=[.!?)\"]) | (?=\d+[.)] [A-Z][\w' -]{2,30}:))(?:\*\*)?(\d{1,3})[.):] (?=[A-Z*])"
)
_EMBEDDED = re.compile(
    r"!\[\[(?:[^\[\]\n]{0,200}/)?([^\[\]\n/.#|]{1,60})(?:[#|][^\[\]\n]{0,80})?\]\]"
)
_BULLET = re.compile(r"(?m)^[ \t]{0,8}(?:\*\*[•◦▪●■]\*\*|[•◦▪●■])[ \t]*")
_CALLOUT = re.compile(r"(?m)\[!\w{1,20}\][+-]? ([A-Z][a-z]{3,12}(?: \([^()\n]*\))?) *$")
_INLINE = re.compile(r"`encounter: ?([^`\n]{1,300})`")
_FENCED = re.compile(r"```encounter(?:-table)?\n([^`]{0,2000})```")
# `5.Hall`, `5] Hall`, `5-Hall` and `#5 Hall` are all `5. Hall`.
_OTHER_STOP = re.compile(
    r"(?m)^(?P<before>[ \t*-]{0,12}(?:Room )?)"
    r"(?:\[?(?P<key>\d{1,3})(?:[.)-](?=[A-Z][a-z])|(?:[\]/;]| \.) +(?=[A-Z*])|\)/(?=[A-Z-])| …)"
    r"|#(?P<hashed>\d{1,3})[ \t]+(?=[A-Z]))"
)
_HEADING = r"(?m)^(?P<mark>#{1,6} (?:\*\*)?|\*\*)"
_NUMBERED = re.compile(rf"{_HEADING}[^\w\n]{{0,4}}(?:\w+ )?(?:#?[A-Z]{{0,2}}\d|[A-Z][.:)])")
_PLACE = r"(?i:room|area|chamber|cave|location|hex) "
_NUMBER_LAST = re.compile(
    rf"{_HEADING}(?P<title>[^\d\n*]{{3,60}}?)(?P<end>\*\*)?"
    rf"(?: [(\[](?:{_PLACE}|#)?| [-–—] {_PLACE})"
    r"(?P<key>[A-Z]?\d{1,4}[a-z]?)[)\]]?(?=\**$)"
)
_SPELLED = re.compile(rf"{_HEADING}({_PLACE})([A-Za-z]{{1,9}})(?=[.:]| [-–—]|\**$)")
_ORNATE = re.compile(
    rf"{_HEADING}(?:(?:§|No\.|(?i:level|floor) \w+(?:,| [-–—])(?= {_PLACE})) ?"
    r"|(?P<key>\d+)(?:\ufe0f?\u20e3| [·•]))"
)
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = {"X" * (number // 10) + _UNITS[number % 10]: number for number in range(1, 40)}
_TIGHT_DASH = re.compile(r"(?<=[a-z)*])—(?=[A-Za-z*])")  # it would pass for a hyphen
# Comments, what is struck out, and the anchors that have a name in small letters.
_UNSAID = re.compile(
    r"<!--[^<>]{0,500}-->|%%[^%]{1,500}%%|~~[^~\n]{1,200}~~(?!~)"
    r"|\{(?:: ?[.#]|#(?=[a-z]))[\w .#-]{1,100}\}"
)
_HIGHLIGHTED = re.compile(r"(?<!=)==(\w[^=\n]{0,80})==(?= \w)")
_IN_CELL = re.compile(r"\| (\d{1,3}) (?=\|([^|]*))")
_TIGHT_CELL = re.compile(r"(?m)^\|(\w{1,4})\|")


class Key(NamedTuple):
    text: str
    added: list[int]  # the lines that were cut from the one above

    def first_line(self, line: int) -> int:
        """Where it stood before any line was cut."""
        return line - bisect(self.added, line)


def laid_out(marked_up: str) -> Key:
    lines: list[str] = []
    added: list[int] = []
    marked_up = _UNSAID.sub(its_breaks, marked_up)
    marked_up = with_usual_points(without_slips(with_keys_mended(marked_up)))
    marked_up = with_roster_keys(with_member_blocks(marked_up))
    marked_up = _HIGHLIGHTED.sub(r"**\1**", with_item_numbers(marked_up))
    marked_up = _TIGHT_CELL.sub(r"| \1 | ", _with_rosters(_BULLET.sub("- ", marked_up)))
    marked_up = _TIGHT_DASH.sub(" — ", marked_up)
    marked_up = _OTHER_STOP.sub(r"\g<before>\g<key>\g<hashed>. ", marked_up)
    marked_up = _with_stops(_with_marked_keys(_with_numbers_first(with_spans(marked_up))))
    for line in with_prose_keys(marked_up).split("\n"):
        first, *others = _rooms_of(line)
        added += range(len(lines) + 2, len(lines) + 2 + len(others))
        lines += [first, *others]
    return Key("\n".join(lines), added)


def counts_creatures(heading: str) -> bool:
    """`3 Orcs` is no room."""
    return bool(re.fullmatch(r"(?:[1-9]|1\d)(?: [\w'-]+){1,3}", heading)) and is_plural(heading)


def _with_rosters(marked_up: str) -> str:
    """Obsidian's embedded notes, callouts and encounters, as lists of monsters."""
    marked_up = _EMBEDDED.sub(r"**\1**.", marked_up)
    marked_up = _CALLOUT.sub(r"\1:", marked_up)
    marked_up = _INLINE.sub(lambda found: _roster(found[1].split(",")), marked_up)
    return _FENCED.sub(
        lambda found: _roster(re.findall(r"(?m)^\s*- (.*)", found[1])) + its_breaks(found),
        marked_up,
    )


def _roster(items: list[str]) -> str:
    said = (re.sub(r"^(\S+): ", r"\1 ", each.strip(" []'\"")).partition(",")[0] for each in items)
    return f"Monsters: {', '.join(said)}."


def _with_numbers_first(marked_up: str) -> str:
    """`Hall (Area 2)`, `Room Two: Hall` and `§2 Hall` are all room 2."""
    marked_up = _ORNATE.sub(lambda e: e["mark"] + (f"{e['key']}." if e["key"] else ""), marked_up)
    marked_up = _SPELLED.sub(_in_figures, marked_up)
    last = list(_NUMBER_LAST.finditer(marked_up))
    keys = {each["key"] for each in last if not is_plural(each["title"])}
    if len(keys) < max(SHORTEST_RUN, len(last) / 2, len(_NUMBERED.findall(marked_up))):
        return marked_up  # they count creatures, or refer to rooms that have titles of their own
    return _NUMBER_LAST.sub(r"\g<mark>\g<key>. \g<title>\g<end>", marked_up)


def _in_figures(title: re.Match[str]) -> str:
    mark, place, word = title.groups()
    number = COUNTING.get(word.lower()) or _ROMAN.get(word)
    # `Cave I` and `Cave V` may be lettered ones.
    lettered = len(word) == 1 and f"{place}II" not in title.string
    return f"{mark}{place}{number}" if number and not lettered else title[0]


def _with_marked_keys(text: str) -> str:
    """`W12` on a line of its own is a room if 13 and 14 are so too, and then takes its title."""
    runs = _in_order(list(_ALONE.finditer(text)))
    starts = {each.start() for run in runs if _is_key(run, text) for each in run}

    def marked(key: re.Match[str]) -> str:
        title = f" {key['title']}**\n" if key["title"] else "**"
        return f"**{key[1]}.{title}" if key.start() in starts else key[0]

    return _ALONE.sub(marked, text)


def _is_key(run: list[re.Match[str]], text: str) -> bool:
    """Bare numbers may be those of pages, or of a table's rows, or stand in a map."""
    if len(run) < SHORTEST_RUN or not run[0][1].isdigit():
        return len(run) >= SHORTEST_RUN
    between = median(after.start() - each.end() for each, after in pairwise(run))
    others = len(_STOPPED.findall(text, run[0].start(), run[-1].end()))
    return len(run) >= SHORTEST_LIST and 40 < between < LONGEST_ROOM and others < len(run)


def _rooms_of(line: str) -> list[str]:
    if CUT in line:
        return [room for part in line.split(CUT) for room in _rooms_of(part)]
    if line.startswith("|"):  # a table may have several rooms side by side
        run = max(_in_order(list(_IN_CELL.finditer(line))), key=len, default=[])
        wordy = len(run) > 1 and run[0].start() == 0 and any(len(e[2]) > 20 for e in run)
        cuts = [each.start() for each in run] if wordy else [0]
        return [line[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]
    run = max(_in_order(list(_RUN_IN.finditer(line))), key=len, default=[])
    if len(run) < SHORTEST_RUN:
        return [line]
    cuts = [each.start() + 1 for each in run if each[0][0] == " "]
    return [line[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def _with_stops(marked_up: str) -> str:
    """Puts a stop after each number of a key such as `4 Empty`, `5 Orc`, `6 Pit trap`."""
    starts = {
        line.start()
        for run in _in_order(list(_BARE_NUMBER.finditer(marked_up)))
        if len(run) >= SHORTEST_LIST
        and 2 * len({line[2] for line in run}) > len(run)  # and not the heads of pages
        and 2 * sum(counts_creatures(re.split(r" ?[^\w ]| AC", e[0])[0]) for e in run) < len(run)
        for line in run
    }
    return _BARE_NUMBER.sub(
        lambda line: f"{line[1]}. {line[2]}" if line.start() in starts else line[0], marked_up
    )


def _in_order(numbered: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """The runs of rising numbers. One number may be missing, and others may stand between."""
    runs: list[list[re.Match[str]]] = []
    ending: dict[int, list[re.Match[str]]] = {}
    for each in numbered:
        number, *upward = map(int, each[1].lstrip(ascii_uppercase).split("-"))
        last = max((number - 1, number - 2), key=lambda last: len(ending.get(last, ())))
        run = ending.pop(last, [])
        runs += [] if run else [run]
        run.append(each)
        ending[max([number, *upward])] = run
    return runs
