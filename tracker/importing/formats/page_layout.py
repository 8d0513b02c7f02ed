"""The lines of a printed page, put in the order in which they are read."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from tracker.importing.formats.noise import is_noise

NARROWEST_COLUMN = 120  # points
FEWEST_LINES = 3  # in a column
QUOTATION = 1.25  # times the size of the body's letters
MOST_LARGE = 20  # groups of a page that are weighed as quotations
WORD_SPACE = 0.5  # times the size of its letters, at most
INTACT = 0.7  # of the lines that follow each other in the file and on the page

_MID_SENTENCE = re.compile(r"[a-z]+,? [a-z]")
_LABEL = re.compile(r"\**(?:[A-Z]?\d{1,3}[a-z]?|[A-Z])\**")


class Piece(NamedTuple):
    """Words on one line with no wide gap between them."""

    text: str
    left: float
    right: float
    top: float  # measured upward, from the foot of the page
    size: float
    opens_box: bool = False
    floats: bool = False  # the text flows around it

    @property
    def words(self) -> str:
        return self.text.replace("**", "")

    @property
    def half_points(self) -> int:
        return round(2 * self.size)


def without_map_labels(pieces: list[Piece]) -> list[Piece]:
    """A map's numbers stand by themselves, on no line of text and at no margin."""
    rows = Counter(round(piece.top, 1) for piece in pieces)
    margins = Counter(round(piece.left) for piece in pieces)
    return [
        piece
        for piece in pieces
        if not (_LABEL.fullmatch(piece.text) or is_noise(piece.words))
        or rows[round(piece.top, 1)] > 1
        or margins[round(piece.left)] >= FEWEST_LINES
    ]


def in_reading_order(pieces: list[Piece]) -> list[Piece]:
    pieces = _with_lines_whole(pieces)
    quoted = _quotations(pieces)
    text = _in_order([piece for piece in pieces if piece not in quoted])
    return [*text, *(piece._replace(floats=True) for piece in pieces if piece in quoted)]


def _with_lines_whole(pieces: list[Piece]) -> list[Piece]:
    """A scan's line may be stored in parts, and one part far from the other."""
    whole: dict[Piece, Piece | None] = {}
    for row in _lines(pieces):
        first = line = row[0]
        for piece in row[1:]:
            gap = (piece.left - line.right) / line.size
            level = abs(piece.top - line.top) < 1 and piece.half_points == line.half_points
            if level and -0.2 < gap < WORD_SPACE:
                space = " " * (gap > 0.1)
                line = line._replace(text=line.text + space + piece.text, right=piece.right)
                whole[first], whole[piece] = line, None
            else:
                first = line = piece
    return list(filter(None, (whole.get(piece, piece) for piece in pieces)))


def _quotations(pieces: list[Piece]) -> set[Piece]:
    """Large letters across the columns divide no page if a sentence goes on past them."""
    body = median([piece.size for piece in pieces] or [0])
    large = [each for each in pieces if each.size > QUOTATION * body]
    groups: list[list[Piece]] = []
    for line in sorted(large, key=lambda each: -each.top):
        beside = groups and abs(groups[-1][-1].top - line.top) < 1
        if groups and (beside or is_under(groups[-1][-1], line)):
            groups[-1].append(line)
        else:
            groups.append([line])
    text = [each for each in pieces if each.size <= QUOTATION * body]
    return {line for group in groups[:MOST_LARGE] if _is_passed(group, text) for line in group}


def _is_passed(group: list[Piece], text: list[Piece]) -> bool:
    left, right = min(each.left for each in group), max(each.right for each in group)
    size, foot = group[-1].size, group[-1].top
    under = [e for e in text if e.left < right and left < e.right and 0 < foot - e.top < 4 * size]
    row = _lines(under)[0] if under else []
    return sum(map(is_wide, row)) > 1 and bool(_MID_SENTENCE.match(row[0].text))


def _in_order(pieces: list[Piece]) -> list[Piece]:
    """By their places, unless that tears paragraphs apart, as it does to boxes around a map."""
    rows = _by_columns(pieces)
    places = {piece: at for at, row in enumerate(rows) for piece in row}
    pairs = [pair for pair in pairwise(pieces) if _is_next_line(*pair)]
    torn = {
        above
        for above, below in pairs
        if places[below] != places[above] + 1
        or rows[places[above]][-1] != above
        or rows[places[below]][0] != below
    }
    if len(pairs) > len(pieces) / 3 and len(torn) > (1 - INTACT) * len(pairs):
        return _as_stored(pieces)
    paragraphs = [each for each in _chains(pairs) if _is_prose(each) and not torn.isdisjoint(each)]
    return list(_with_whole(paragraphs, rows))


def _chains(pairs: list[tuple[Piece, Piece]]) -> list[list[Piece]]:
    chains: list[list[Piece]] = []
    for above, below in pairs:
        if not chains or chains[-1][-1] != above:
            chains.append([above])
        chains[-1].append(below)
    return chains


def _is_prose(lines: list[Piece]) -> bool:
    return any(is_wide(above) and below.text[0].islower() for above, below in pairwise(lines))


def _with_whole(paragraphs: list[list[Piece]], rows: list[list[Piece]]) -> Iterator[Piece]:
    """A note in the margin follows the paragraph that it stands beside, and does not cut it."""
    rests = {first: rest for first, *rest in paragraphs}
    moved = {line for rest in rests.values() for line in rest}
    for row in rows:
        line: list[Piece] = []
        for piece in (each for each in row if each not in moved):
            line.append(piece)
            if piece in rests:
                yield from (_joined(line), *rests[piece])
                line = []
        if line:
            yield _joined(line)


def _is_next_line(above: Piece, below: Piece) -> bool:
    """Of one paragraph. A table's cells have too few words."""
    return is_under(above, below) and above.text.count(" ") > 1


def is_under(above: Piece, below: Piece) -> bool:
    overlaps = below.left < above.right and above.left < below.right
    return overlaps and above.size / 2 < above.top - below.top < 1.7 * above.size


def _as_stored(pieces: list[Piece]) -> list[Piece]:
    rows: list[list[Piece]] = []
    for piece in pieces:
        last = rows[-1][-1] if rows else None
        if last and abs(last.top - piece.top) < piece.size / 2 and piece.left > last.left:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    lines = list(map(_joined, rows))
    return lines[:1] + [
        below._replace(opens_box=not (is_under(above, below) or _runs_on(above, below)))
        for above, below in pairwise(lines)
    ]


def _runs_on(above: Piece, below: Piece) -> bool:
    return above.text.endswith((",", ";")) or below.text[0].islower()


def _by_columns(pieces: list[Piece]) -> list[list[Piece]]:
    """Down each column in turn. What spans the columns divides the page into bands."""
    gutter = _gutter(pieces)
    if gutter is None:
        return _lines(pieces)
    ordered: list[list[Piece]] = []
    band: list[Piece] = []
    for piece in (*sorted(pieces, key=lambda each: -each.top), None):
        if piece and not piece.left < gutter < piece.right:
            band.append(piece)
            continue
        left = [each for each in band if each.right <= gutter]
        right = [each for each in band if each.right > gutter]
        if _is_column(left) or _is_column(right):
            ordered += _by_columns(left) + _by_columns(right)
        else:
            ordered += _lines(band)
        ordered += [[piece]] if piece else []
        band = []
    return ordered


def _gutter(pieces: list[Piece]) -> float | None:
    """A line down the page that few pieces cross, with a column of text on each side."""
    starts = Counter(round(piece.left / 4) * 4 - 4 for piece in pieces)
    wide = Counter(round(piece.left / 4) * 4 - 4 for piece in pieces if is_wide(piece))
    best, fewest = None, len(pieces) / 2
    for x in dict([*starts.most_common(8), *wide.most_common(12)]):
        crossing = sum(piece.left < x < piece.right for piece in pieces)
        left = [piece for piece in pieces if piece.right <= x]
        right = [piece for piece in pieces if piece.left >= x]
        # An adventure's last page may have only a line or two in its second column.
        short = not crossing and any(map(is_wide, right))
        if (
            crossing < fewest
            and _is_column(left)
            and (short or (starts[x] > 1 and _is_column(right)))
        ):
            best, fewest = x, crossing
    return best


def _is_column(pieces: list[Piece]) -> bool:
    """The cells of a table are narrow, and are read across."""
    wide = list(filter(is_wide, pieces))
    return len(wide) >= FEWEST_LINES and (len(wide) >= len(pieces) / 8 or _is_prose(wide))


def is_wide(piece: Piece) -> bool:
    return piece.right - piece.left >= NARROWEST_COLUMN


def _lines(pieces: list[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: -each.top):
        if rows and rows[-1][0].top - piece.top < piece.size / 2:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def _joined(row: list[Piece]) -> Piece:
    text = row[0].text
    for before, piece in pairwise(row):
        text += ("  " if piece.left - before.right > 1.7 * piece.size else " ") + piece.text
    return row[0]._replace(text=text, right=row[-1].right, size=min(each.size for each in row))
