"""LaTeX, brought down to its words. No line break is added or removed."""

import re
import unicodedata

from tracker.statblocks.labels import CORE, key_of
from tracker.statblocks.rewrites import Rewrites
from tracker.statblocks.vocabulary import words

DEEPEST = 4  # commands, one inside another

_UNPRINTED = words("""
    addcontentsline cline color end hspace includegraphics index label pageref setlength vspace
""")
# Only the last argument of these is printed.
_DECORATED = words("colorbox href hyperlink hypertarget multicolumn multirow parbox textcolor")
_ACCENTS = dict(zip("\"'`^~", "\u0308\u0301\u0300\u0302\u0303", strict=True))
_ACCENTED = re.compile(r"\\([\"'`^~])(?:\{([A-Za-z])\}|([aeiounAEIOU]))")
_TABLE = re.compile(r"(?m)\\begin\{(?:tabu|longtable)(?:(?!\\begin|\\end).*\n){1,400}|^.*\\\\ *$")
_COMMAND = re.compile(
    r"\\(?P<name>[a-zA-Z]{2,20}+)\*?(?:\[(?P<option>[^\[\]]{0,400})\])?"
    r"(?P<arguments>(?:\{(?:[^{}]|\{\}){0,300}+\}){1,4})(?:\[(?P<title>[^\[\]\n]{1,80})\])?"
)
_simplified = Rewrites(
    (r"^%(?! ?(?i:in |lair)).*|(?<=\\\\) *%.*", ""),
    (r"\\(?:unit|SI)[\[{](\d{1,9})[\]}]\{(\w{1,9})\}", r"\1 \2"),
    (r"\$?\\times\$?", "x"),
    (r"\$\^(\d)\$?/\$?_(\d)\$|\$?\\\w{0,4}frac\{(\d)\}\{(\d)\}\$?", r"\1\3/\2\4"),
    (r"\\(?:dice|die|roll)\{(\d+)\}\{(\d+)\}", r"\1d\2"),
    (r"\\item ?\[([^\[\]\n]{1,80}?):?\]", r"\1:"),
    (r"\{(?:\\[a-zA-Z]{2,12}+ ?){1,4}([^{}\\]{1,300})\}", r"\\text{\1}"),  # `{\bf Orc}`
    (r"\\\\(?:\[\w{1,6}\])?(?= *$| *\\)", ""),
    (r"\\[,;!](?=d\d)", ""),
    (r"(?<=\w)\\[,; ](?![a-z/\\])(?<!\d\\ )", " "),
)
_SPACING = re.compile(
    r"\\(?:item|noindent|par|newline|hline|\w{3,6}rule|q?quad|[hv]fill|\w{3,5}skip|centering)\b"
    r"|\\(?=[#%&+\[\]().'\"|-])|\\$",
    re.MULTILINE,
)
_MATH = re.compile(r"\$([\dd +x/-]{1,20})\$")


def without_latex(text: str) -> str:
    if "\\" in text:
        text = _ACCENTED.sub(_with_accent, text)
        text = _TABLE.sub(lambda rows: re.sub(r" ?(?<!\\)& ?", " | ", rows[0]), text)
        text = _simplified(text)
        for _ in range(DEEPEST):
            text = _COMMAND.sub(_with_its_breaks, text)
        text = _SPACING.sub("", text)
    return _MATH.sub(r"\1", text)


def _with_accent(said: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", (said[2] or said[3]) + _ACCENTS[said[1]])


def _with_its_breaks(command: re.Match[str]) -> str:
    printed = _printed(command)
    return printed + "\n" * (command[0].count("\n") - printed.count("\n"))


def _printed(command: re.Match[str]) -> str:
    name, option, title = command["name"], command["option"] or "", command["title"]
    first, *others = command["arguments"][1:-1].split("}{")
    if name in _UNPRINTED or (name == "begin" and re.match("tabu|long|multi|mini|wrap", first)):
        return ""
    if name == "begin":  # what it is given besides its own name is its title
        return "".join(others[:1]) or re.sub(r"^.*title=|^(?:.*=.*|[!htbpH]+)$", "", title or "")
    after = f"[{title}]" if title else ""
    if name in _DECORATED:
        return [first, *others][-1] + after
    if key_of(name) in CORE:  # an author's own `\AC{6}`
        return f"{name}: {first}{after};"
    if others and key_of(first):  # or `\stat{AC}{6}`
        return f"{first}: {others[0]}{after}"
    fields = [option] if re.search(r"(?i)\bac ?=", option) else []
    return first + "".join(f"{{{each}}}" for each in (*others, *fields)) + after
