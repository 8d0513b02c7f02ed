"""What typesetting and scanning do to words and figures. No line break is added or removed."""

import re

from tracker.statblocks.rewrites import Rewrites

# Up to its semicolon, such a label's value has only figures, so `l`, `I` and `O` are digits.
_MISSCANNED_FIGURES = (
    r"((?<=[;,] )(?:hp|HD|THAC[0Oo]|# ?AT) )(?=[\d ,+-]*[lIO])"
    r"((?:[\dlIO]{1,3}(?:, ?| ?[+-] ?)){0,30}[\dlIO]{1,3})(?=;| each)"
)
_DIGITS = str.maketrans("lIO", "110")
BOX = "[☐□❑❏❒◻▢○◯]"


def _on_one_line(points: re.Match[str]) -> str:
    return "".join(f", {each}" for each in re.findall(r"\d+", points[1])) + "\n" * points[1].count(
        "\n"
    )


def _rejoined(half: re.Match[str]) -> str:
    """A word that was broken at the end of a line goes down to the next."""
    compound = half[1].lower() in ("half", "one", "two", "magic", "men", "man", "at", "non", "sub")
    return f"\n{half[1]}" + "-" * compound


def _unspaced(title: re.Match[str]) -> str:
    return " ".join(word.replace(" ", "") for word in title[0].split("  ") if word)


without_misprints = Rewrites(
    (r"^[A-Z](?: {1,3}[A-Z]\b){3,40}+(?=:|$)", _unspaced),
    (r"--(?:(?<=\d--)(?=\d)|(?<=\S --)-?(?= \w))", "-"),
    (
        r"(?i)\b(?:A\.C|H\.[DP]|M\.V|H\.T\.K|T\.H\.A\.C\.[0O])\b\.?",
        lambda label: label[0].replace(".", ""),
    ),
    (r"\b(?:(A)/(C)|(H)/([DP]))(?=:? ?-?\d)", r"\1\2\3\4"),
    (r"\b([A-Za-z]{2,20}+)-\n(?=[a-z]{2})", _rejoined),
    # So does the first half of a double name.
    (r"(?<=[a-z,] )([A-Z][a-z]{1,20}+-)\n(?=[A-Z][a-z]+[,.]? [a-z(])", r"\n\1"),
    # A scanner's slips.
    (
        r"[Iil](?:(?<!\w.)(?=d[\dl]\d?\b)|(?<=[\dl]d[Il])(?=\d)"
        r"|(?:(?<=HD [Il])|(?<=#AT [Il]))(?=[,;+-]))",
        "1",
    ),
    (r"l(?:(?:(?<=\d[+-]l)|(?<=\d [+-] l))\b|(?<=[ /]l)(?=-\d))", "1"),
    (r"[OØ](?:(?:(?<=\bAC .)|(?<=THAC.))(?=[;,])|(?<=THACØ)|(?<=[-d]1O)\b)", "0"),
    (_MISSCANNED_FIGURES, lambda row: row[1] + row[2].translate(_DIGITS)),
    (r" (?=\d;)(?:(?<=\bAC 1 )|(?<=\bHD 1 )|(?<=THAC[0O] [12] ))", ""),
    (r"(?<=\bHD )(?:[VY][2iz]|'/2)(?=;)", "1/2"),
    (r"(?<=[;,] )(?:Drng|Dmq|Omg)(?= \d)", "Dmg"),
    (r"(?<=; )HO(?= \d[\d +-]{0,5}; hp)", "HD"),
    # Boxes to tick off stand between one creature's hit points and the next one's.
    (rf" ?{BOX}(?:{BOX}| (?={BOX}))*+", "☐"),
    (r"☐(?=\s{0,9}(?:\d{1,3}\s{0,9})?☐)", ","),
    ("☐", ""),
    # Such a list may have a paragraph for each creature.
    (r"(?<=\d) ?,((?:\n\s*\n[ \t]*\d{1,3}\s?(?:,$|$(?!\s*\d+[,;])))++)", _on_one_line),
)
