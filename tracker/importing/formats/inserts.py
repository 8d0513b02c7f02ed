"""What stands in the middle of a sentence: a table, a map's legend, or another article."""

import re
from itertools import chain, pairwise

from tracker.importing.formats.page_layout import Piece, is_under, is_wide
from tracker.importing.formats.wrapping import BROKEN_WORD, opens_part

LONGEST = 150  # lines
FARTHEST = 60  # lines, by which it may be put off to the end of its room

_MID_SENTENCE = re.compile(rf"[a-z]{{2}} .*[a-z,;{BROKEN_WORD}-]$")
_RESUMES = re.compile(r"(?:[a-z]{2,}|a)[.,;]?(?: [\w(]\S*){2}")
_TURN = re.compile(r"(?i) ?\((?:please )?(?:turn to|continued on|cont\. on) (?:page|pg?\.) ?\w+\)$")
_CONTINUED = re.compile(r"(?i)\(?(?:continued|cont\.) from (?:page|pg?\.) ?\w+\)?")


def with_jumps_followed(pages: list[list[Piece]]) -> list[list[Piece]]:
    """What stands between `turn to page 9` and `continued from page 4` is put last."""
    kept: list[list[Piece]] = [[] for _ in pages]
    passed: list[Piece] = []
    turn: tuple[int, int] | None = None
    for number, page in enumerate(pages):
        for line in page:
            if turn and _CONTINUED.fullmatch(line.words):
                first, end = turn
                passed += [*kept[first][end:], *chain(*kept[first + 1 :])]
                kept[first:] = [kept[first][:end], *([] for _ in kept[first + 1 :])]
                turn = None
            elif _TURN.search(line.words):
                rest = _TURN.sub("", line.words)
                kept[number] += [line._replace(text=rest)] if rest else []
                turn = (number, len(kept[number]))
            else:
                kept[number].append(line)
    return [*kept[:-1], kept[-1] + passed] if passed else kept


def with_inserts_put_off(pages: list[list[Piece]], larger: list[int]) -> list[list[Piece]]:
    """Each follows the room that it cuts. `larger` are the sizes of headings."""
    placed = [(number, line) for number, page in enumerate(pages) for line in page]
    lines = [line for _, line in placed]
    start = 1
    while start < len(lines):
        end = _end_of_insert(lines, start, larger)
        if not end:
            start += 1
            continue
        stop = _end_of_room(lines, end, larger)
        insert = [lines[start]._replace(opens_box=True), *lines[start + 1 : end]]
        lines[start:stop] = [*lines[end:stop], *insert]
        page = placed[stop - 1][0]
        placed[start:stop] = [*placed[end:stop], *((page, line) for line in insert)]
        start += 1
    moved: list[list[Piece]] = [[] for _ in pages]
    for number, line in placed:
        moved[number].append(line)
    return moved


def _end_of_insert(lines: list[Piece], start: int, larger: list[int]) -> int:
    """Where the sentence that breaks off before `start` goes on, or 0."""
    above, first = lines[start - 1 : start + 1]
    if not _breaks_off(above) or above.half_points in larger or is_under(above, first):
        return 0
    is_prose = is_wide(first) and "  " not in first.text and first.half_points not in larger
    if _RESUMES.match(first.text):
        return 0
    if is_prose and not (first.words.isupper() or above.text.endswith(BROKEN_WORD)):
        return 0
    for end, (last, line) in enumerate(pairwise(lines[start : start + LONGEST]), start + 1):
        if is_wide(line) and _RESUMES.match(line.text) and not is_under(last, line):
            captions = all(each.half_points in larger or each.floats for each in lines[start:end])
            other = _breaks_off(last) or abs(line.size - above.size) > above.size / 4
            return 0 if captions or other or _has_room(lines[start:end]) else end
    return 0


def _has_room(lines: list[Piece]) -> bool:
    """Prose under a room's title is the text itself."""
    return any(opens_part(e.words) and _breaks_off(then) for e, then in pairwise(lines))


def _breaks_off(line: Piece) -> bool:
    return is_wide(line) and "  " not in line.text and bool(_MID_SENTENCE.search(line.words))


def _end_of_room(lines: list[Piece], start: int, larger: list[int]) -> int:
    """Or else of the sentence."""
    ends = [
        place
        for place in range(start + 1, min(len(lines), start + FARTHEST))
        if not _breaks_off(lines[place - 1]) and not lines[place].text[0].islower()
    ]
    rooms = (at for at in ends if opens_part(lines[at].words) or lines[at].half_points in larger)
    stops = (at for at in ends if lines[at - 1].text.endswith("."))
    return next(rooms, 0) or next(stops, min(len(lines), start + FARTHEST))
