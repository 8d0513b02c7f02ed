"""The lines of printed pages as Markdown, with its headings and paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from tracker.importing.formats.inserts import with_inserts_put_off, with_jumps_followed
from tracker.importing.formats.page_layout import Piece, is_under, is_wide
from tracker.importing.formats.running_heads import TABLE_HEADER, without_running_heads
from tracker.importing.formats.wrapping import fills_column, is_wrapped, joined, opens_part

LONGEST_HEADING = 2  # lines
HEADING = 1.15  # times the size of the body's letters
JITTER = 1.4  # times that size, up to which OCR may stray
FULL_PAGE = 500  # characters of one size, which is then that of the page's body
PARAGRAPH = 1.45  # times the usual step from one line to the next
FAR = 6  # lines, between a heading and any text

_MID_SENTENCE = re.compile(r"[a-z,;\ufffe]$")
_SENTENCE = re.compile(r"(?: [a-z]+){4}$")
_SCALE = re.compile(r"(?i)(?:scale:? )?(?:1|one) (?:inch|square|hex) ?=")
_FIGURES = re.compile(r"\((?:AC|HD|HP|hp):? ?-?\d")
_WORD = re.compile(r"[^\W\d]{3}|^[A-Z]{0,2}\d+[a-z]?\.?$|\d+\. \w")
_NOT_IN_TITLES = re.compile(r"[|{}=%\\]")


def as_markdown(pages: list[list[Piece]]) -> list[list[str]]:
    """Each page's lines. A sentence that runs over is on the page where it begins."""
    by_page = list(map(_sizes, pages))
    sizes = sum(by_page, Counter[int]())
    body = max(sizes, key=lambda size: sizes[size], default=0)
    larger = sorted((size for size in sizes if size >= body * HEADING), reverse=True)
    text = _Text()
    pages = [_without_jitter(page, body) for page in without_running_heads(pages, body)]
    pages = with_inserts_put_off(with_jumps_followed(pages), larger)
    for page, own, then in zip(pages, by_page, [*pages[1:], []], strict=False):
        # A license in small print may have more letters than the whole of a short adventure.
        full = max((size for size, letters in own.most_common(1) if letters > FULL_PAGE), default=0)
        headings = [size for size in larger if size >= full * HEADING]
        lines = _with_headings_whole(page, headings)
        text.add_page(list(lines), headings, then[:1])
    if pages:
        text.add_captions()
    return text.pages


def _without_jitter(lines: list[Piece], body: int) -> list[Piece]:
    """OCR gives each line a size of its own, but one in the midst of a sentence is no heading."""
    least = HEADING * body

    def runs_on(place: int) -> bool:
        if not 0 <= place < len(lines) - 1:
            return False
        above, below = lines[place : place + 2]
        goes_on = below.text[0].islower() or _MID_SENTENCE.search(above.words)
        is_next = is_under(above, below) and not opens_part(below.words)
        flush = is_wide(above) and abs(above.left - below.left) < below.size
        wraps = fills_column(lines, place) or (flush and below.half_points < least)
        return bool(goes_on) and is_next and wraps

    def is_text(at: int) -> bool:
        line, below = lines[at], lines[at + 1 : at + 2]
        if _FIGURES.search(line.text) or runs_on(at - 1):
            return True
        is_sentence = _SENTENCE.search(line.words) and not opens_part(line.words)
        return runs_on(at) and bool(below[0].text[0].islower() or is_sentence)

    return [
        line._replace(size=body / 2)
        if least <= line.half_points < JITTER * body and is_text(at)
        else line
        for at, line in enumerate(lines)
    ]


def _sizes(page: list[Piece]) -> Counter[int]:
    sizes: Counter[int] = Counter()
    for line in page:
        sizes[line.half_points] += len(line.text)
    return sizes


def _with_headings_whole(lines: list[Piece], larger: list[int]) -> Iterator[Piece]:
    """A heading may wrap, but a paragraph in large letters, such as one to read aloud, is none."""
    for size, alike in groupby(lines, key=lambda line: line.half_points):
        runs: list[list[Piece]] = []
        for line in alike:
            wraps = runs and size in larger and is_under(runs[-1][-1], line)
            if wraps and not re.match(r"\W*\w{0,5} ?\d", line.text):
                runs[-1].append(line)
            else:
                runs.append([line])
        for run in runs:
            if len(run) > LONGEST_HEADING:
                yield from (line._replace(size=1) for line in run)
            else:
                yield run[0]._replace(text=" ".join(e.text for e in run), top=run[-1].top)


def _captions(
    lines: list[Piece], larger: list[int], usual: float, around: tuple[list[Piece], list[Piece]]
) -> set[Piece]:
    """Large letters that head nothing: a map's title, or a quotation that cuts a sentence.

    `around` are the line before the page and the line after it, where there are such.
    """
    text = [line for line in lines if line.half_points not in larger]
    if sum(len(line.text) for line in text) < FULL_PAGE or len(text) == len(lines):
        return set()
    captions: set[Piece] = set()
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line.half_points in larger)]
    for before, run, after in zip([around[0], *runs], runs, [*runs[1:], around[1]], strict=False):
        if run[0].half_points not in larger or any(opens_part(e.words) for e in run):
            continue
        open_ = before and _MID_SENTENCE.search(before[-1].words) and is_wide(before[-1])
        cuts = bool(open_ and after and re.match(r"[a-z]{2,} [a-z]", after[0].text))
        cuts = cuts or any(_SCALE.match(each.words) for each in run)
        if cuts or (run is not runs[0] and not any(_is_near(e, text, usual) for e in run)):
            captions.update(run)
    return captions


def _is_near(heading: Piece, text: list[Piece], usual: float) -> bool:
    """It is over some text, or else it was left behind at the foot of a column."""
    return any(
        -FAR / 2 * usual - heading.size < heading.top - line.top < FAR * usual + heading.size
        for line in text
        if line.left < heading.right and heading.left < line.right and " " in line.text
    )


class _Text:
    def __init__(self) -> None:
        self.pages: list[list[str]] = []
        self.open: list[str] = []  # the page whose last line may go on
        self.above: Piece | None = None  # the end of that line
        self.full = False
        self.captions: list[str] = []  # which wait for the paragraph to end

    def add_page(self, lines: list[Piece], larger: list[int], then: list[Piece]) -> None:
        usual = median([step for step in _steps(lines) if step > 0] or [0])
        captions = {line for line in lines if line.floats}
        if self.pages:  # the first has the adventure's title
            fixed = [line for line in lines if not line.floats]
            captions |= _captions(fixed, larger, usual, ([self.above] if self.above else [], then))
        text = [line for line in lines if line not in captions]
        self.pages.append([])
        steps = _steps(text)
        for place, (line, step, below) in enumerate(
            zip(text, [0, *steps], [*steps, 0], strict=False)
        ):
            spaced = (step > usual * PARAGRAPH or line.opens_box) and not self._is_first_row(line)
            # Capitals on a line of their own, with a space above and below, are a heading too.
            apart = min(step or usual * 2, below) > usual * PARAGRAPH
            large = line.half_points in larger
            heads = len(line.words) < 80 and (large or (apart and line.words.isupper()))
            if heads and _WORD.search(line.words) and not _NOT_IN_TITLES.search(line.words):
                depth = larger.index(line.half_points) if large else len(larger)
                self._begin(f"{'#' * min(6, depth + 1)} {line.words}", spaced)
                self.above = None
                continue
            if self._goes_on(line, spaced):
                self.open[-1] = joined(self.open[-1], line.text)
            else:
                self._begin(line.text, spaced)
            self.above, self.full = line, fills_column(text, place)
        self.captions += (line.words for line in lines if line in captions)

    def add_captions(self) -> None:
        """In brackets, so that nothing takes them for a title."""
        self.pages[-1] += ["", f"(Caption: {' '.join(self.captions)})"] if self.captions else []
        self.captions = []

    def _begin(self, line: str, spaced: bool) -> None:
        if spaced:
            self.add_captions()
        self.open = self.pages[-1]
        self.open += ["", line] if spaced else [line]

    def _is_first_row(self, line: Piece) -> bool:
        header = self.above.words if self.above else ""
        return "  " in line.text and "  " in header and bool(TABLE_HEADER.fullmatch(header))

    def _goes_on(self, line: Piece, spaced: bool) -> bool:
        """Past a space, such as a picture leaves, only small letters show that it does."""
        if not self.above or line.opens_box:
            return False
        if spaced and not (self.full and line.text[0].islower()):
            return False
        return is_wrapped(self.open[-1], self.above, line, self.full)


def _steps(lines: list[Piece]) -> list[float]:
    return [above.top - line.top for above, line in pairwise(lines)]
