"""The text layer of a PDF."""

import re
from collections.abc import Iterator
from contextlib import closing
from ctypes import create_string_buffer
from math import hypot, pi
from pathlib import Path
from statistics import median, mode

import pypdfium2 as pdfium
from pypdfium2 import raw

from tracker.errors import Refused
from tracker.files import open_binary
from tracker.importing.formats.ligatures import UNKNOWN, Ligatures
from tracker.importing.formats.noise import drawings_in
from tracker.importing.formats.page_layout import (
    Piece,
    in_reading_order,
    is_wide,
    without_map_labels,
)
from tracker.importing.formats.paragraphs import as_markdown
from tracker.importing.formats.source import MOST_CHARACTERS, Progress, Text
from tracker.importing.formats.wrapping import BROKEN_WORD, with_words_whole
from tracker.text import printable

MOST_PAGES = 2000
FEWEST_CHARACTERS = 30  # to a page, below which the pages are pictures
WIDEST_COLUMN = 260  # points, on a page that has several
LONG_LINE = 25  # characters
LINE_HEIGHT = 1.15  # times the size of its font

_LINE = re.compile(rf"[^\s{BROKEN_WORD}](?:[^\r\n{BROKEN_WORD}]*[^\s{BROKEN_WORD}])?{BROKEN_WORD}?")
_WORD = re.compile(r"\S+")
_FONT_NAME = create_string_buffer(256)
_BOLD = re.compile(rb"(?i)bold|black|heavy|demi|-medi$")
_BETWEEN_BOLD = re.compile(r"\*\*( +)\*\*")
_UNNAMED_GLYPH = re.compile("[\ufffd\x0b\x0c\x0e-\x1f]|\r(?!\n)")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")  # PDFium counts each as two characters
_INVISIBLE = 3  # a mode of drawing text
_SURROGATES = 0xD800
# Old fonts give their quotes and dashes by Windows' codes, which are controls in Unicode.
_WINDOWS = {code: bytes([code]).decode("cp1252", "ignore") or " " for code in range(0x80, 0xA0)}


def read_pdf(path: Path, progress: Progress) -> Text:
    name = printable(str(path))
    ligatures = Ligatures()
    try:
        with open_binary(path) as file, closing(pdfium.PdfDocument(file)) as document:
            pages = list(_pages(document, name, ligatures, progress))
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Refused(f"{name} is locked with a password; save a copy without one") from None
        raise Refused(f"{name} is damaged, or is no PDF; get a fresh copy") from None
    if sum(len(line.text) for page in pages for line in page) < FEWEST_CHARACTERS * len(pages):
        raise Refused(f"{name} is a scan, with no text in it; run OCR on it, and import the result")
    lines: list[str] = []
    starts = []
    for page in as_markdown(pages):
        starts.append(len(lines) + 1)
        lines += page
    text = _BETWEEN_BOLD.sub(r"\1", with_words_whole("\n".join(lines)))
    return Text(ligatures.spelled_out(text), tuple(starts))


def _pages(
    document: pdfium.PdfDocument, name: str, ligatures: Ligatures, progress: Progress
) -> Iterator[list[Piece]]:
    if len(document) > MOST_PAGES:
        raise Refused(f"{name} has over {MOST_PAGES:,} pages; split it")
    characters = 0
    for number in range(len(document)):
        progress("Reading page", number + 1, len(document))
        with closing(document[number]) as page, closing(page.get_textpage()) as layer:
            characters += layer.count_chars()
            if characters > MOST_CHARACTERS:
                raise Refused(f"{name} has over {MOST_CHARACTERS:,} characters; split it")
            yield _Page(layer, ligatures).lines()


def _characters(layer: pdfium.PdfTextPage) -> str:
    """Each at its own index, by which its place on the page is asked for."""
    text, count = _ASTRAL.sub("  ", layer.get_text_range()), layer.count_chars()
    if len(text) < count:  # PDFium left out those that it takes for controls
        codes = (raw.FPDFText_GetUnicode(layer.raw, place) for place in range(count))
        text = "".join(chr(code) if 0 < code < _SURROGATES else _unusual(code) for code in codes)
        text = text.replace("\x02", BROKEN_WORD)
    return text[:count].translate(_WINDOWS)


def _unusual(code: int) -> str:
    return chr(code) if 0xE000 <= code < ord(BROKEN_WORD) else " "


class _Page:
    """Places are measured as if the page were turned so that most of its text is upright."""

    def __init__(self, layer: pdfium.PdfTextPage, ligatures: Ligatures) -> None:
        self.layer = layer
        text = _characters(layer)
        self.text = _UNNAMED_GLYPH.sub(lambda each: self._named(each, ligatures), text)
        self.turned = [(each, self._turns(each.start())) for each in _LINE.finditer(self.text)]
        self.turns = mode([turns for _, turns in self.turned] or [0])

    def lines(self) -> list[Piece]:
        """What runs up the margin comes last, and is no heading however large it is."""
        upright = [(line, self._whole(line)) for line, turns in self.turned if turns == self.turns]
        column = median([e.right - e.left for _, e in upright if is_wide(e)] or [0])
        widest = min(WIDEST_COLUMN, 1.15 * column) or WIDEST_COLUMN
        pieces = [piece for line, whole in upright for piece in self._pieces(line, whole, widest)]
        ordered = in_reading_order(without_map_labels(pieces))
        if self._is_scanned():
            drawn = drawings_in([piece.words for piece in ordered])
            ordered = [piece for at, piece in enumerate(ordered) if at not in drawn]
        foot = min((piece.top for piece in ordered), default=0)
        aside = [line[0] for line, turns in self.turned if turns != self.turns]
        return [*ordered, *(Piece(text, 0, 0, foot - 99, 1) for text in aside)]

    def _is_scanned(self) -> bool:
        """OCR lays its text unseen over the picture of the page."""
        first = self.turned and raw.FPDFText_GetTextObject(
            self.layer.raw, self.turned[0][0].start()
        )
        return bool(first) and raw.FPDFTextObj_GetTextRenderMode(first) == _INVISIBLE

    def _named(self, glyph: re.Match[str], ligatures: Ligatures) -> str:
        """It has a code of its font's own, or else only its shape tells it from another."""
        place = glyph.start()
        if glyph[0] != UNKNOWN:
            coded = raw.FPDFText_HasUnicodeMapError(self.layer.raw, place) == 1
            return ligatures.mark_for((self._font(place), glyph[0])) if coded else glyph[0]
        left, bottom, right, top = self.layer.get_charbox(place)
        shape = sorted(round(each / self._size(place), 2) for each in (right - left, top - bottom))
        return ligatures.mark_for((self._font(place), *shape))

    def _whole(self, line: re.Match[str]) -> Piece:
        marked = (self._marked(*each.span()) for each in _WORD.finditer(self.text, *line.span()))
        size = min(map(self._size, (line.start(), line.end() - 1)))
        return self._piece(" ".join(marked), *line.span(), size)

    def _pieces(self, line: re.Match[str], whole: Piece, widest: float) -> Iterator[Piece]:
        """PDFium may run a line on into the next column, or into the line below."""
        size = whole.size
        level = len(line[0]) < LONG_LINE or abs(self._box(line.end() - 1)[1] - whole.top) < size / 2
        # Only a line that is too wide for its letters or its column can have a gap in it.
        if level and 0 < whole.right - whole.left < min(widest, 0.55 * size * len(line[0])):
            yield whole
            return
        spans = (word.span() for word in _WORD.finditer(self.text, *line.span()))
        marked = whole.text.split(" ")
        first, *words = (
            self._piece(word, *span, size) for word, span in zip(marked, spans, strict=True)
        )
        for word in words:
            if (
                -1 < word.left - first.right < size / LINE_HEIGHT
                and abs(word.top - first.top) < size
            ):
                first = first._replace(text=f"{first.text} {word.text}", right=word.right)
            else:
                yield first
                first = word
        yield first

    def _marked(self, start: int, end: int) -> str:
        """A bold word is marked as in Markdown, since titles and creatures' names are set so."""
        bold = _BOLD.search(self._font(start)) and self.text[end - 1] != BROKEN_WORD
        return f"**{self.text[start:end]}**" if bold else self.text[start:end]

    def _piece(self, text: str, start: int, end: int, size: float) -> Piece:
        left, bottom, _ = self._box(start)
        return Piece(text, left, self._box(end - 1)[2], bottom, size)

    def _box(self, place: int) -> tuple[float, float, float]:
        left, bottom, right, top = self.layer.get_charbox(place, loose=True)
        for _ in range(self.turns):
            left, bottom, right, top = -top, left, -bottom, right
        return left, bottom, right

    def _turns(self, place: int) -> int:
        """Quarters of a circle, clockwise."""
        return int(round(raw.FPDFText_GetCharAngle(self.layer.raw, place) / (pi / 2)) % 4)

    def _font(self, place: int) -> bytes:
        raw.FPDFText_GetFontInfo(self.layer.raw, place, _FONT_NAME, len(_FONT_NAME), None)
        return _FONT_NAME.value

    def _size(self, place: int) -> float:
        """A glyph's own box is no measure, as it varies from font to font."""
        scale = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.layer.raw, place, scale)
        points: float = raw.FPDFText_GetFontSize(self.layer.raw, place)
        return max(1, LINE_HEIGHT * points * hypot(scale.c, scale.d))
