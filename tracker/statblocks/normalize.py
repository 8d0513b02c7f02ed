"""Text from PDFs, web pages, Markdown and LaTeX, brought down to plain characters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.statblocks.latex import without_latex
from tracker.statblocks.markup import NUMBER_OF, without_markup
from tracker.statblocks.misprints import BOX, without_misprints
from tracker.text import plain_dashes

_COLOR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_OTHER_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_ENTITY = re.compile(r"&#?\w{2,7};")
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("″“”„˝«»", '"'),
        **dict.fromkeys("′‘’´`", "'"),
        **dict.fromkeys("\u00ad\u200b\ufeff†‡™®"),
        **dict.fromkeys("•▶►▪·■●◆◇◦∙‣▸", ";"),
        **dict.fromkeys("│║", "|"),
        **dict.fromkeys("─═━", "-"),
        "½": " 1/2",
        "¼": " 1/4",
        "⅛": " 1/8",
        "⅓": " 1/3",
        "⁄": "/",
        "×": "x",
        "~": " ",
        "\r": "\n",
    }
)
_ROLE = re.compile(r":[a-z]{1,12}:`([^`\n]{1,80})`")  # reStructuredText's
# In `120` (40`)`, the marks are feet.
_CODE = re.compile(
    r"(?m)^[ >]*```[\w-]*$|(?<![\w`])`(?:dice: ?([^`|\n]{1,30})[^`\n]{0,30}|([\w#][^`\n]{0,300}))`"
)
_WIKI_BOLD = re.compile("'''([^'\n]{1,80})'''")
_EMOJI = re.compile(rf"(?!{BOX})[\u2600-\u27bf\u2b50\U0001f000-\U0001faff][\ufe0f\u200d]* ?")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_BREAK_IN_PROSE = re.compile(r"(?im)(^[ >]*\|.*|<tr\b.*)|<br ?/?>(?! *$)")
_END_OF_HTML_LINE = re.compile(r"</(?:p|tr|h\d|table|li|div)>(?= {0,9}<[a-z])", re.IGNORECASE)
_HTML_ROW = re.compile(r"<tr\b(?:(?!<tr\b).){0,5000}?</tr>(?:\s*(?=<t))?", re.I | re.DOTALL)
_MISSCANNED_DASH = re.compile(r"(?<=\d)[·•](?=\d)")
_FOOTNOTE = re.compile(
    r"(?<=[\w)])[¹²³⁴-⁹](?![/⁄][₁-₉])|(?<![~\w])~~\w[^~\n]{0,80}~~ ?"
)  # or struck out
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_BRACKETS_AND_TEXT = re.compile(r"[(\[]|[)\]]|[^()\[\]]+")
_EMPHASIS = re.compile(
    r"(?:\*\*|__|<b>|<strong>|\\textbf\{|\[\[(?:[^\[\]|\n]{0,80}\|)?)(?P<bold>[^\s*_<}\]][^*_<}\]]{1,80})"
    r"(?:\*\*|__|</|\}|\]\])"
    r"|(?:(?<![\w*])[*_]|<i>|<em>|\\emph\{|\\textit\{)(?P<slanted>\w[^*_<}\n]{1,60})(?:[*_}]|</)"
)
_HEADING = re.compile(
    rf"[ >]{{0,6}}(?!{NUMBER_OF})(?P<hashes>#{{1,6}}(?= )|={{2,4}}(?= ?(?!(?i:page))\w.*==))"
    r"|\s{0,6}<h(?P<tag>[1-6])\b"
    r"|\\(?P<latex>chapter|(?:sub){0,2}section)\b"
)


class Emphasis(NamedTuple):
    line: int
    text: str
    bold: bool


def decoded(text: str) -> str:
    """Without the codes of a web page or a terminal."""
    text = _ENTITY.sub(_unescaped, text).replace("Ã—", "×")  # UTF-8 once read as Windows-1252
    return _BREAK.sub(" ", _COLOR_CODE.sub("", text))


def with_line_feeds(text: str) -> str:
    """In HTML, each paragraph and each row of a table gets one line."""
    # These would hide a heading or a list's marker from everything that reads the markup.
    text = _OTHER_SPACE.sub(" ", _COLOR_CODE.sub("", text))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _HTML_ROW.sub(lambda row: one_line(row[0]), text)
    text = _BREAK_IN_PROSE.sub(lambda found: found[1] or "\n", text)
    return _END_OF_HTML_LINE.sub("\\g<0>\n", text)


@lru_cache(maxsize=256)  # the cells of a table repeat, and an adventure is read several ways
def plain(text: str) -> str:
    """Keeps the lines of `with_line_feeds`, and so their numbers."""
    text = _ROLE.sub(r"\1", decoded(with_line_feeds(text)))
    text = _CODE.sub(r"\1\2", _EMOJI.sub("", _FOOTNOTE.sub("", text)))
    text = _MISSCANNED_DASH.sub("-", text).translate(_PLAIN)
    text = plain_dashes(unicodedata.normalize("NFKC", text))
    text = _WIKI_BOLD.sub(r"\1", text).replace("''", '"')
    text = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    return without_misprints(without_markup(without_latex(text)))


def emphases(text: str) -> Iterator[Emphasis]:
    """What the markup makes bold, slanted or a link, which is how authors mark a creature."""
    line, place = 1, 0
    for found in _EMPHASIS.finditer(text):
        line, place = line + text.count("\n", place, found.start()), found.start()
        yield Emphasis(
            line, one_line(plain(found["bold"] or found["slanted"])), bool(found["bold"])
        )


def heading_levels(text: str) -> dict[int, int]:
    """The lines that the markup makes headings, with the depth of each."""
    levels = {}
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if found := _HEADING.match(line):
            latex = found["latex"] and found["latex"].count("sub") + 1 + ("sec" in found["latex"])
            levels[number] = len(found["hashes"] or "") or int(found["tag"] or latex)
        elif number > 1 and re.fullmatch("={3,}|-{4,}", line.rstrip()):
            above = lines[number - 2].strip()
            if 0 < len(above) <= 70 and ":" not in above and abs(len(line) - len(above)) < 30:
                levels.setdefault(number - 1, 1 if line[0] == "=" else 2)
    return levels


def one_line(text: str) -> str:
    return " ".join(text.split())


def has_open_bracket(text: str) -> bool:
    return text.count("(") > text.count(")")


def split_outside(separator: re.Pattern[str], text: str) -> list[str]:
    """Splits only where the separator is in no bracket, and leaves out empty parts."""
    parts: list[str] = []
    start = depth = 0
    for piece in _BRACKETS_AND_TEXT.finditer(text):
        if piece[0] in "([":
            depth += 1
        elif piece[0] in ")]":
            depth = max(0, depth - 1)
        elif not depth:
            for cut in separator.finditer(text, piece.start(), piece.end()):
                parts.append(text[start : cut.start()])
                start = cut.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _unescaped(entity: re.Match[str]) -> str:
    from html import unescape  # its table of names is large, and few texts need it

    return unescape(entity[0]).replace("\n", " ")
