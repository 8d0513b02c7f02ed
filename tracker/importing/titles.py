"""The lines of an adventure that open a room, a level or a table."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from tracker.importing.keys import SHORTEST_LIST, counts_creatures
from tracker.importing.lines import Line
from tracker.importing.rolls import tables_in
from tracker.importing.room_numbers import (
    FIGURES,
    KEYED,
    LETTERS,
    Key,
    Opening,
    chained_lines,
    names_a_place,
    number_of,
    tidy,
)
from tracker.statblocks.headings import GENERIC
from tracker.statblocks.labels import LABEL
from tracker.statblocks.normalize import one_line, plain
from tracker.statblocks.prose_names import is_creature

LONGEST_ITEM = 70  # characters, in a legend
LONGEST_LISTS = 25  # items, in all the lists of one room
TITLE_PAGE = 20  # lines
IN_TEXT = 9  # the depth of a title that the markup does not make a heading
BANNER = IN_TEXT - 1  # and of one that stands over such titles

LISTS_MONSTERS = re.compile(
    r"(?i)(?:appendi(?:x|ces)\b.*|(?:.{0,20} )?bestiary\b.*|dramatis personae|"
    r"(?:major|principal) npcs|npc capsules|(?:\w+ )?personalities|"
    r"(?:pre-?(?:gen\w*|rolled|made)|sample) (?:player )?(?:characters|pcs|party)|pre-?gens|"
    r"(?:new|the) (?:monsters?|creatures)\b.{0,20}|"
    r"(?:combined )?(?:monster|creature|npc)s?(?: (?:&|and) \w+)? "
    r"(?:stat\w*|descriptions|roster|list|reference|summary)(?: blocks| table| chart)?)"
)
WANDERING = re.compile(
    r"(?i)\b(?:wandering|random) (?:\w+ )?\W?(?:monster|encounter|event|happening)s?\b|"
    r"^wandering \w+s\b|\b(?:encounter|patrol|monster) (?:tables?|charts?)\b|"
    r"^\d?d\d+ .*(?:encounters|wanderers)|\b(?:encounters|wanderers):? \(?(?:roll )?\d?d\d+"
)
# The parts of an adventure that come before its rooms, or after them.
MATTER = re.compile(
    r"(?i)(?:the |adventure |[dg]m'?s? |plot )?(?:introduction|background|overview|synopsis|"
    r"summary|hooks|rumou?rs|conclu\w+|aftermath|epilogue|ending|rewards|credits|licen[cs]e|"
    r"further adventures|setup|premise)(?: the adventure| (?:&|and) \w+)?"
)
_BOLD_START = re.compile(
    r"[\s>*-]{0,12}?(?:\*\*|__|<b>|<strong>|\\textbf\{)(.{1,200}?)(?:\*\*|__|</|\})"
)
_BOLD_AFTER_KEY = re.compile(r"^[\d-]{1,7}[A-Za-z]?\. \*\*([A-Z][^a-z*\d]{3,60})\*\*")
_PART = re.compile(
    r"(?i)(?:dungeon )?(?:level|lair|floor|part|chapter) (?:\d\d?|[A-Z]|one|two|three)\b"
)
_TITLE_CASE = re.compile(r"[A-Z][\w'-]+(?: (?:[A-Z][\w'-]*|of|the|and|to|in)){0,5}")
_BYLINE = re.compile(r"(?i:by(?! the ))(?: [A-Z][A-Za-z.'-]*){2,4}")
_TO_ROLL_ON = re.compile(r"(?i)\|? ?(?:roll )?\(?\d?[dw]\d\d?\)?(?: roll)? *\|")


class Title(NamedTuple):
    line: int
    key: str  # the room's number, if it has one
    text: str
    depth: int
    sure: bool = False  # its form leaves no doubt that it is a title
    alone: bool = False  # no text follows it on its line


def find_titles(lines: list[Line], creatures: Collection[str]) -> list[Title]:
    titles = _without_chapters(list(_titles(lines, creatures)))
    titles = list(_without_lists(_between_rooms(_without_legends(titles, lines, creatures))))
    if any(title.key for title in titles):
        return [each for each in titles if each.key or each.depth != IN_TEXT or each.sure]
    return [
        each for each in titles if each.sure or each.depth != BANNER or names_a_place(each.text)
    ]


def _titles(lines: list[Line], creatures: Collection[str]) -> Iterator[Title]:
    key = Key(creatures)
    tables = {each.rows[0].place + 1: each for each in tables_in(lines) if each.has_die}
    captioned = {
        row.place + 1
        for each in tables.values()
        if re.search(r"\(1?d\d+\)$", lines[each.start].text)
        for row in each.rows
    }
    rolls: set[int] = set()
    in_table = False  # the last number was a row's, so a table of its form is in no room
    keys = [KEYED.fullmatch(each.text.lstrip("|- ").replace(" -- ", " - ", 1)) for each in lines]
    chained = chained_lines(keys)
    for before, (number, raw, text, _, level), keyed, below in zip(
        [None, *lines], lines, keys, [*(each.text for each in lines[1:]), ""], strict=False
    ):
        if key.is_open and number in tables and not (in_table and number in captioned):
            rolls.update(row.place + 1 for row in tables[number].rows)
        if not text or number in rolls or (number < TITLE_PAGE and _BYLINE.fullmatch(text)):
            continue
        bold = _BOLD_START.match(raw)
        above = before.text if before and not before.level else ""
        apart = above[-1:] in ("", ".") and not raw.lstrip().startswith(("- ", "* ", "|"))
        opening = one_line(plain(bold[1])) if bold else ""
        later = "".join(map(plain, _BOLD_AFTER_KEY.findall(raw)))
        line = Opening(text, opening, above, below[:1].islower(), number in chained, apart, later)
        if not level and keyed and (room := key.room(keyed, line)):
            key.is_open, in_table = True, number in captioned
            alone = _is_alone(line) or keyed["rest"] == room[0]
            yield Title(number, keyed["key"], room[0], IN_TEXT, room[1], alone)
        elif title := (
            _heading(number, text, keyed, level, key.headed.get(level))
            if level
            else _unnumbered(number, line, creatures, bool(key.last))
        ):
            key.passed(title.key, title.depth, title.sure, title.depth == IN_TEXT)
            in_table = in_table and not title.key
            yield title


def _heading(
    number: int, text: str, keyed: re.Match[str] | None, depth: int, last: int | None
) -> Title:
    """`3 Ghoul Baths` counts no creatures if the `last` heading of its depth was room 2."""
    in_turn = keyed and last is not None and keyed["key"] == str(last + 1)
    is_room = keyed and (keyed["stop"] or keyed["word"] or in_turn or not counts_creatures(text))
    if keyed and re.fullmatch(LETTERS, keyed["key"]):  # `II. Background` is a chapter
        is_room = names_a_place(keyed["rest"] or "")
    key, title = (
        (keyed["key"], tidy(keyed["rest"] or "")) if keyed and is_room else ("", tidy(text))
    )
    return Title(number, "" if is_chapter(title) else key, title, depth, sure=True, alone=True)


def _unnumbered(
    number: int, line: Opening, creatures: Collection[str], keyed: bool
) -> Title | None:
    text, bold = line.text, tidy(line.bold)
    if _TO_ROLL_ON.match(text) and not keyed:
        return Title(number, "", "Random encounters", BANNER, sure=True)
    if _is_banner(line):
        return Title(
            number, "", bold if bold and len(text) >= 50 else tidy(text), BANNER, sure=True
        )
    if _is_alone(line) and not (LABEL.match(text) or FIGURES.search(text)):
        return Title(number, "", tidy(text), BANNER)
    if _leads_in(line, creatures):
        return Title(number, "", bold, IN_TEXT, sure=names_a_place(bold))
    return None


def _without_chapters(titles: list[Title]) -> list[Title]:
    """A numbered heading with numbered rooms under it is no room itself."""
    kept = []
    for place, title in enumerate(titles):
        end = place + 1
        while title.key.isdigit() and end < len(titles) and titles[end].depth > title.depth:
            end += 1
        rooms = [each for each in titles[place + 1 : end] if each.key[-1:].isdigit() and each.sure]
        kept.append(title._replace(key="") if len(rooms) > 1 else title)
    return kept


def is_chapter(title: str) -> bool:
    """An adventure may number its chapters as well as its rooms."""
    return bool(
        MATTER.fullmatch(title) or LISTS_MONSTERS.fullmatch(title) or WANDERING.match(title)
    )


def _is_alone(line: Opening) -> bool:
    text = line.text.strip(" .:")
    if len(text) >= 70:
        return False
    marked = text == line.bold.strip(" .:") or (text.isupper() and len(text) > 3)
    # With no markup, a title has capitals and no stop, and follows the end of a paragraph.
    words = re.findall(r"\b(?!the\b|and\b|for\b)[A-Za-z]{3,}", re.sub(r"\(.*", "", text))
    capitals = words and all(each[0].isupper() for each in words) and len(words) <= 5
    plain_title = capitals and line.text[0].isalpha() and not re.search(r"[.,;]|: ", line.text)
    marked = marked or bool(plain_title and line.apart)
    return marked and bool(re.search("[A-Za-z]{3}", text))


def _is_banner(line: Opening) -> bool:
    """A line of its own that opens a level, a table to roll on, or a list of figures."""
    text, bold, above, *_ = line
    if WANDERING.match(text) and re.match(r"[A-Z][A-Za-z ]{10,30}\(.*\)(?::|$)", text):
        return True
    if (
        bold
        and (MATTER.fullmatch(tidy(bold)) or WANDERING.search(bold[:40]))
        and text.startswith(bold)
    ):
        return not (MATTER.fullmatch(tidy(bold)) and re.match("(?i)rew|over|sum|set|rum", bold))
    if re.search(r"(?i)\bd\d+\b.* table|(?:table|rumou?rs) \(\d?d\d+\)", bold):
        return True
    if len(text) >= 50:
        return False
    if part := _PART.match(text):
        titled = bool(re.match(r"(?::| -)(?: [A-Z][\w']*| of| the){2,}$", text[part.end() :]))
        if titled + (not above) + (bold == text or text.isupper()) > 1:
            return True
    alone = bold or text.isupper() or text.istitle() or not above
    whole = text.strip(" .:")
    named = WANDERING.search(text) or LISTS_MONSTERS.fullmatch(whole) or MATTER.fullmatch(whole)
    return bool(alone and named)


def _leads_in(line: Opening, creatures: Collection[str]) -> bool:
    """`**Guard cave:** The stream runs on` is a room with no number."""
    title = line.bold.strip(" .:")
    after = line.text.partition(title)[2] if title else ""
    if not title or not re.match(r"[.:]| -|$", after) or FIGURES.search(after[:12]):
        return False
    if names_a_place(title):
        return title.lower() not in ("area", "room", "lair")
    other = is_creature(title, creatures) or GENERIC.fullmatch(title) or LABEL.match(title)
    return not (other or line.above) and len(after) > 5 and len(title.split()) <= 4


def _without_legends(
    titles: list[Title], lines: list[Line], creatures: Collection[str]
) -> list[Title]:
    """Bare names numbered from 1, such as a map's, are no key if the adventure has another."""

    def is_bare(title: Title) -> bool:
        brief = len(lines[title.line - 1].text) < LONGEST_ITEM
        return title.key.isdigit() and title.depth == IN_TEXT and brief

    runs: list[list[Title]] = []
    for title in filter(is_bare, titles):
        last = runs[-1][-1] if runs else None
        between = lines[last.line : title.line - 1] if last else []
        if last and int(title.key) == int(last.key) + 1 and not any(e.text for e in between):
            runs[-1].append(title)
        else:
            runs.append([title])
    following = {title: then.key for title, then in pairwise(e for e in titles if e.key)}
    legends = {
        title
        for run in runs
        if run[0].key == "1"
        and len(run) >= SHORTEST_LIST
        and following.get(run[-1]) != str(len(run) + 1)
        and not any(WANDERING.search(e.text) for e in lines[max(0, run[0].line - 6) : run[0].line])
        and 4 * sum(_has_creature(lines[e.line - 1].text, creatures) for e in run) < len(run)
        for title in run
    }
    kept = [each for each in titles if each not in legends]
    return kept if any(each.key == "1" for each in kept) else titles


def _has_creature(text: str, creatures: Collection[str]) -> bool:
    return any(is_creature(each, creatures) for each in re.findall(r"[A-Za-z-]+", text))


def _between_rooms(titles: list[Title]) -> list[Title]:
    """Between `3. Hall` and `4. Den`, numbers that open mere sentences are no rooms."""
    keyed = [each for each in titles if each.key.isdigit()]
    titled = [at for at, each in enumerate(keyed) if _TITLE_CASE.fullmatch(each.text)]
    strays: set[Title] = set()
    for start, end in pairwise(titled):
        between = keyed[start + 1 : end]
        follows = int(keyed[end].key) == int(keyed[start].key) + 1
        places = any(each.sure or names_a_place(each.text) for each in between)
        if follows and len(between) < LONGEST_LISTS and not places:
            strays.update(between)
    return [each for each in titles if each not in strays]


def _without_lists(titles: list[Title]) -> Iterator[Title]:
    """A list from 1 inside a room is no key, if the rooms then go on from where they were."""
    place = 0
    while place < len(titles):
        room = number_of(titles[place - 1].key) if place else None
        end = place
        while end < len(titles) and (titles[end].key, titles[end].sure) == (
            str(end - place + 1),
            False,
        ):
            end += 1
        following = number_of(titles[end].key) if end < len(titles) else None
        places = 3 * sum(names_a_place(each.text) for each in titles[place:end]) > end - place
        # `4a` may go on with `4b`.
        resumes = room and following == room and titles[end].key[-1].isalpha()
        if room and (following == room + 1 or resumes or (titles[place - 1].sure and not places)):
            place = end
        yield from titles[place : place + 1]
        place += 1
