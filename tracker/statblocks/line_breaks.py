"""Lines that a copy has run together or pulled apart. No line break is added or removed."""

import re

from tracker.statblocks.between_labels import RUNS_ON
from tracker.statblocks.labels import LABEL
from tracker.statblocks.normalize import has_open_bracket
from tracker.statblocks.rewrites import its_breaks
from tracker.statblocks.row_labels import usual_label

_GLUED_TO_FIGURE = re.compile(r"[\d)'\"%][A-Z#][A-Za-z0 ./]{1,24}+:")
_GLUED = re.compile(r"(?<=[\w)\]'\"%])(?<!/A)(?=([A-Z#%][A-Za-z0 ./&()]{1,24}+):)")
_DOUBLE_SPACED = re.compile(r"(?m)^(?<![^\n]\n).{12,120}+(?:\n\n.{1,120}+$(?!\n.))++")
_CELL_A_LINE = re.compile(r"(?m)(?:\n\| [^|\n]++$){2,20}+(?=\n\|$)")
_FIGURES = re.compile(r"\b(?:AC|HD|hp|HP)[,:]? ?-?\d")
_UNFINISHED = re.compile(r";$|[,;] (?:AC|HD|hp|MV|#AT|D|Dmg|THAC0)$")
# A page's number and title, between a label or a comma and the figure that it awaits.
_PAGE_BREAK = re.compile(
    r"\b(AC|HD|hp|HP|MV|AT|D|Dmg|THAC0)((?::? (?:\d{1,3} ?,\s?){1,40}?)?) ?"
    r"((?:\n{1,4}+[^\n,;:()]{1,60}+){1,3}?\n{1,4}+)"
    r"(\d[\dd+/\" -]{0,20}(?:each)?[,;).].*(?:\n.+){0,20})"
)
_HEADER = re.compile(r"(?m)^\d+ +[A-Z]|[A-Za-z.] +\d+$|\n\n\d+\n\n|^[A-Z ]{6,}$")
_NO_OPENING = re.compile(r"[a-z(]|\d*d\d++(?! [A-Za-z]+s\b)")


def mended(text: str) -> str:
    if _GLUED_TO_FIGURE.search(text):
        text = "\n".join(map(_unglued, text.split("\n")))
    text = _PAGE_BREAK.sub(_without_header, text)
    return _DOUBLE_SPACED.sub(_single_spaced, _CELL_A_LINE.sub(_as_row, text))


def _without_header(page_break: re.Match[str]) -> str:
    """Its lines go after the block, where they part nothing."""
    label, above, header, rest = page_break.groups()
    numbered = _HEADER.search(above + header)
    if not numbered or _FIGURES.search(header) or (above and label.lower() != "hp"):
        return page_break[0]
    return f"{label}{above} {rest}" + "\n" * header.count("\n")


def _as_row(cells: re.Match[str]) -> str:
    """A web page's table may come with a line for each cell."""
    return cells[0].replace("\n", " ") + its_breaks(cells)


def _unglued(line: str) -> str:
    """`AC: 4HD: 3Attacks: biteDamage: 1d6`. One such label shows that the breaks were lost."""
    labels = (found[0][1:-1] for found in _GLUED_TO_FIGURE.finditer(line))
    # In `THAC0: 5HD: 15`, it is a unit.
    if all(label == "HD" or not usual_label(label) for label in labels):
        return line
    pieces, start, end = [], 0, 0
    for place in _GLUED.finditer(line):
        if place.start() >= end and usual_label(place[1]) and not _is_in_label(line, place):
            pieces.append(line[start : place.start()])
            start, end = place.span(1)
    return "; ".join([*pieces, line[start:]])


def _is_in_label(line: str, place: re.Match[str]) -> bool:
    """The `D` of `HD:` is no label of its own."""
    if line[place.start() - 1].isupper() and not LABEL.fullmatch(place[1]):
        return True
    labels = LABEL.finditer(line, max(0, place.start() - 24), place.end(1))
    return any(each.start() < place.start() < each.end() for each in labels)


def _single_spaced(run: re.Match[str]) -> str:
    """A blank line in the middle of a field parts nothing, so it goes after the paragraph."""
    if not _FIGURES.search(run[0]):
        return run[0]
    paragraphs: list[list[str]] = []
    for line in run[0].split("\n\n"):
        above = " ".join(paragraphs[-1][-3:]) if paragraphs else ""
        goes_on = _NO_OPENING.match(line) and above[-1:].isalnum() and len(above) > 24
        end = above[-9:]
        if goes_on or RUNS_ON.search(end) or _UNFINISHED.search(end) or has_open_bracket(above):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return "\n\n".join("\n".join(lines) + "\n" * (len(lines) - 1) for lines in paragraphs)
