"""What OCR makes of a drawing or a map, which is no text."""

import re
from collections.abc import Sequence
from itertools import groupby

LONGEST = 80  # characters
FEWEST = 3  # lines, which show that those among them are a drawing's too
PROSE = 5  # words

_SENSE = re.compile(
    r"\b(?:[A-ZÀ-Þ]?[a-zß-ÿ]{3,}|[A-Z][a-z]{2}|[A-Z]{2,}|N?PCs|[\d]+(?:[d,.+/-]\d+)*|"
    r"(?i:a[nst]?|b[ey]|do|[gs]o|gp|h[ep]|i[fnst]|no|o[fnr]|[cs]p|to|up))\b[.,:;]?"
)
_OTHER_SCRIPT = re.compile(r"[^\x00-\u024f\u2000-\u2bff]")
_TITLE = re.compile(
    r"(?:\w{1,3}[.,:)] )?[A-Z][a-z'’]{2,}(?: [A-Za-z'’]+)+[.:]?|\d+\w?\. [A-Z][a-z]+\.?"
)
_FIGURES = re.compile(r"\b(?:AC|HD|hp|HP|Dmg|THAC0)\b")


def is_noise(text: str) -> bool:
    """It has no figure, and is less than half words."""
    return not re.search(r"\d", text) and _is_senseless(text)


def drawings_in(lines: Sequence[str]) -> set[int]:
    """The places of lines that stand among noise, such as the labels of a map."""
    drawn: set[int] = set()
    for is_text, group in groupby(range(len(lines)), key=lambda at: _is_text(lines[at])):
        run = list(group)
        noise = 0 if is_text else sum(_is_senseless(lines[at]) for at in run)
        if noise >= max(FEWEST, len(run) / 3):
            # The first line may end a sentence.
            drawn.update(run[lines[run[0]].endswith(".") :])
    return drawn


def _is_text(line: str) -> bool:
    wordy = len(re.findall(r"\b[a-z]{2,}\b", line)) >= PROSE - 1 and not _is_senseless(line)
    return bool(wordy or _TITLE.fullmatch(line) or _FIGURES.search(line))


def _is_senseless(text: str) -> bool:
    if len(text) > LONGEST or _OTHER_SCRIPT.search(text):
        return False
    return 2 * sum(map(len, _SENSE.findall(text))) <= len(text.replace(" ", ""))
