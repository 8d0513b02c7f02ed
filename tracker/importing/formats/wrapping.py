"""A sentence is put on one line, so that where it happened to break decides nothing."""

import re

from tracker.importing.formats.page_layout import Piece, is_wide

BROKEN_WORD = "\ufffe"  # how PDFium gives a hyphen at the end of a line
NEIGHBORS = 5  # lines on each side, which show where the column ends
LONGEST_LINE = 10_000  # characters
LONGEST_BRACKET = 500  # characters

_UNFINISHED = re.compile(r"(?:[,;]|\([^()]*| (?:an?|and|by|his|is|its|of|or|the|their|to|with))$")
_REFERS = re.compile(r" (?:at|from|in|into|of|see|to) (?:rooms?|areas?)$")
_OPENS_FIGURES = re.compile(r"\((?:AC|HD|HP|hp)\b")
_ENDED = re.compile(r"[.!?…][\"'”’)\]]*$")
# But a caption may be in small letters too.
_GOES_ON = re.compile(r"(?![^(]{0,30}(?::|\bAC\b|\bHD\b))(?:[a-z]{2}|a )")
_ITEM = re.compile(r"\W*(?:\w{0,2}\d\w{0,2}|[IVX]{2,4}|([A-Za-z])\1?)[.)] [A-Z]|[^\w+=&—] ")
_KEY = re.compile(
    r"\W*(?:[A-Z][A-Za-z]+ )?[A-Z]{0,2}\d[\d.-]*[A-Za-z]?(?:[.:)/]+| [-–—]) ?[A-Z\[(/-]"
)
_OPENS_PART = re.compile(
    r"\W*(?:\w{0,5} ?\d+\w?[.:) ] ?[A-Z]|(?![a-z])(?i:appendix|chapter|part|level|room|area) )"
)
_CAPTION = re.compile(
    r"(?!AC|HD)(?:[^(.;]{0,40}\b(?:AC|HD)\b|[^a-z][^(.;]{0,40}:)|\d+(?: [A-Z]|[.)] )"
)
_AWAITS_FIGURE = re.compile(r"(?:\b(?:AC|AT|Dmg|D/A|HD|HP|hp|MV|THAC0)|\w:|[\d ][+/=-])$")
_FIGURE = re.compile(r"[+-]?\d")
_HYPHENATED = re.compile(r"(?<=[a-z]{2})-$")
_BREAK = re.compile(rf"(?<![\w-])([\w-]*){BROKEN_WORD}(\w*)")
_TAKES_HYPHEN = re.compile(r"(?i)half|well|self|non|\d\w*")


def fills_column(lines: list[Piece], place: int) -> bool:
    """Whether it ends only because the next word had no room, as in prose and not in a list."""
    line = lines[place]
    near = lines[max(0, place - NEIGHBORS) : place + NEIGHBORS + 1]
    rights = sorted(each.right for each in near if abs(each.left - line.left) < 3 * line.size)
    if len(rights) < 4 or not is_wide(line):
        return False
    following = "".join(each.words.partition(" ")[0] for each in lines[place + 1 : place + 2])
    margin = rights[-2]
    even = margin - rights[-4] < (margin - line.left) / 8
    return even and line.right + 0.5 * line.size * (len(following) + 2) > margin


def is_wrapped(so_far: str, above: Piece, below: Piece, full: bool) -> bool:
    """`so_far` ends in the line `above`, which may be `full` to the edge of its column."""
    first, second = above.words, below.words
    if len(so_far) > LONGEST_LINE:
        return False
    if is_broken(first, second):
        return True
    if not is_wide(above) or "  " in first + second:
        return False
    if first[-1:].isalnum() and _GOES_ON.match(below.text):
        return True
    if (_REFERS.search(first) and second[0].isdigit() and not below.text.startswith("**")) or (
        first[-1].islower() and _OPENS_FIGURES.match(second)
    ):
        return True
    if _UNFINISHED.search(first) and not _ITEM.match(second):
        return not (_KEY.match(second) and below.text.startswith("**"))
    if _ITEM.match(second) or _KEY.match(second) or below.text.startswith("**"):
        return False
    tail = so_far[-LONGEST_BRACKET:]
    if tail.rfind("(") > tail.rfind(")") and not _ENDED.search(first):
        return True
    if not full:
        return False
    if _FIGURE.match(second) and _AWAITS_FIGURE.search(first):
        return True
    indented = below.size / 2 < below.left - above.left < 4 * below.size
    ended = _ENDED.search(first) and not second[:1].islower()
    return not (ended or indented or first.endswith(":") or _CAPTION.match(second))


def opens_part(line: str) -> bool:
    return bool(_OPENS_PART.match(line))


def is_broken(first: str, second: str) -> bool:
    hyphen = first.endswith(BROKEN_WORD) or bool(_HYPHENATED.search(first[-3:]))
    return hyphen and second[:1].islower()


def joined(so_far: str, line: str) -> str:
    if is_broken(so_far, line):
        return f"{so_far[:-1]}{BROKEN_WORD}{line}"
    if re.search(rf"\w[{BROKEN_WORD}/-]$", so_far[-2:]) and line[:1].isalnum():
        return so_far + line
    return f"{so_far} {line}"


def with_words_whole(text: str) -> str:
    """`half-elf` keeps its hyphen, as does any word that has one elsewhere."""
    lowered = text.lower() if BROKEN_WORD in text else ""
    hyphenated = set(re.findall(r"\b\w++-\w+", lowered))

    def whole(word: re.Match[str]) -> str:
        start, end = word.groups()
        last = start.rpartition("-")[2]
        keeps = _TAKES_HYPHEN.fullmatch(last) or f"{last}-{end}".lower() in hyphenated
        return f"{start}-{end}" if keeps or not end[:1].islower() else start + end

    return _BREAK.sub(whole, text).replace(BROKEN_WORD, "-") if lowered else text
