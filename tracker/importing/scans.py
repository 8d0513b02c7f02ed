"""What OCR does to the stat blocks of a magazine's prose: `(AC 6: HD Ya; hp 3(*2)}`."""

import re

from tracker.statblocks.rewrites import Rewrites

_BLOCK = re.compile(r"\(AC -?\d[^\n]{0,400}")
_as_printed = Rewrites(
    (r"(?<=\d) ?\( ?[*<%] ?(\d\d?)\)", r" (x\1)"),
    (r"(?<=[\d\"”]): (?=(?:MV|HD|hp|#AT|Dmg|S[AD]|AL)\b[^:])", "; "),
    (r"; (?:hp[.-]|[^\w\s#]p |[bs]p )(?=\d)", "; hp "),
    # No other Hit Dice are printed as a sign, or leave so few hit points.
    (r"\bHD (?:[%Y]\w{0,2}|[1M]?[a-z]{1,2}|4[24s])[;,]? (?=hp [1-3]\b)", "HD 1/2; "),
)
_ORE = re.compile(r"\b([Oo]r)e(?=s?\b)")
_ORE_WITH_FIGURES = re.compile(r"\b[Oo]res? \((?:AC|HD|hp)\b")


def without_slips(text: str) -> str:
    text = _ORE.sub(r"\1c", text) if _ORE_WITH_FIGURES.search(text) else text
    return _BLOCK.sub(_mended, text)


def _mended(block: re.Match[str]) -> str:
    return _as_printed(block[0] if "{" in block[0] else block[0].replace("}", ")"))
