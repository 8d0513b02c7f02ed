"""What is printed at the head or foot of page after page, and is no part of the text."""

import re
from collections import Counter
from difflib import get_close_matches
from math import inf
from statistics import median

from tracker.importing.formats.page_layout import Piece

LEVEL = 3  # points, between the lines that share the head of a page
CHAPTER = 6  # pages, which may have a head of their own
FOOT = 70  # points
LONGEST_FOLIO = 30  # characters
MARGIN = 24  # points, within which a head that is known from other pages is looked for
MOST_FORMS = 8
SHORTEST_HEAD = 5  # letters
ALIKE = 0.8

_KEY = re.compile(r"(?i)(?:room|area|encounter|hex) #?\d+\W*$|\d+[.:)]$")
TABLE_HEADER = re.compile(r"(?i)(?=.*\b(?:AC|armou?r)\b)(?=.*\b(?:HD|hit dice|hp)\b)\D*0?\D*")


def without_running_heads(pages: list[list[Piece]], body: int) -> list[list[Piece]]:
    """`body` is the size of the text, in half points."""
    # A seller's stamp may stand below the footer, and the page's number above it.
    kept = pages
    for largest in (inf, body, body):
        kept = _without_outermost(kept, largest, body / 2)
    dropped = [line for page, left in zip(pages, kept, strict=True) for line in {*page} - {*left}]
    return _without_likenesses(kept, [*dropped, *_folios(pages)])


def _without_likenesses(pages: list[list[Piece]], heads: list[Piece]) -> list[list[Piece]]:
    """A scan may misspell a head, or have marks beyond it, but has it at the same height."""
    forms = Counter(_letters(each) for each in heads if not TABLE_HEADER.fullmatch(each.words))
    tops = {
        form: median(each.top for each in heads if _letters(each) == form)
        for form, _ in forms.most_common(MOST_FORMS)
        if len(form) >= SHORTEST_HEAD
    }

    def is_head(line: Piece) -> bool:
        level = [form for form, top in tops.items() if abs(top - line.top) < MARGIN / 2]
        return bool(level and get_close_matches(_letters(line), level, 1, ALIKE))

    return [[line for line in page if not is_head(line)] for page in pages]


def _letters(line: Piece) -> str:
    return re.sub(r"[\W\d]", "", line.words).lower()


def _without_outermost(pages: list[list[Piece]], largest: float, body: float) -> list[list[Piece]]:
    edges = [[e for e in _edges(page, body) if e.half_points <= largest] for page in pages]
    times = Counter(part for lines in edges for part in {p for e in lines for p in _parts(e)})
    fewest = 2 if len(pages) == 2 else max(3, min(CHAPTER, len(pages) / 4))
    times["0"] += len(pages) + 3 if largest == inf else 0  # a page's number
    running = {part for part, seen in times.items() if seen >= fewest}
    running |= {part for line in _folios(edges) for part in _parts(line) if largest == inf}
    headers: set[str] = set()

    def is_kept(line: Piece, at_edge: bool) -> bool:
        parts = _parts(line)
        known = running.intersection(parts)
        if TABLE_HEADER.fullmatch(line.words):  # it is needed once
            first = line.words not in headers
            headers.add(line.words)
            return first or not (at_edge and running.issuperset(parts))
        if not at_edge:
            return known - {"0"} != set(parts)
        return not running.issuperset(parts) and not (len(parts) == 2 and known - {"0"})

    kept = []
    for page, own in zip(pages, edges, strict=True):
        outer = {*own, *_outermost(page, MARGIN if largest == inf else 0)}
        kept.append([line for line in page if line not in outer or is_kept(line, line in own)])
    return kept


def _folios(pages: list[list[Piece]]) -> list[Piece]:
    """`62 Issue No. 1` may be on only two pages, but its number goes up as theirs do."""
    alike: dict[tuple[str, int], list[Piece]] = {}
    for page, lines in enumerate(pages):
        for line in lines:
            if line.top < FOOT and len(line.words) < LONGEST_FOLIO and not _KEY.match(line.words):
                for number in set(re.findall(r"\d{1,4}", line.words)):
                    alike.setdefault((_letters(line), int(number) - page), []).append(line)
    return [line for lines in alike.values() if len(lines) > 1 for line in lines]


def _outermost(page: list[Piece], reach: float) -> list[Piece]:
    tops = [line.top for line in page] or [0]
    highest, lowest = max(tops), min(tops)
    return [line for line in page if min(highest - line.top, line.top - lowest) < reach]


def _edges(page: list[Piece], body: float) -> list[Piece]:
    """One that is set no farther off than any other line is part of the text."""
    return [
        line
        for line in _outermost(page, max(LEVEL, body / 2))
        if not any(
            max(LEVEL, body / 2) <= abs(line.top - other.top) < 1.7 * min(line.size, other.size)
            for other in page
        )
    ]


def _parts(line: Piece) -> list[str]:
    """A title and a date may share the line, and change sides from page to page."""
    if _KEY.match(line.words):  # there may be a room to a page
        return [line.words]
    return re.sub(r"\d+", "0", line.words.replace("’", "'")).split("  ")
