"""What a scan's text has wrong: `l2,` for room 12, `(*2)` for `(x2)`, and `ores` for orcs."""

import re

DIGITS = str.maketrans("lIOS", "1105")
_KEY = re.compile(
    r"(?m)^(?P<mark>#{1,6} |\*\*)?(?P<number>[\dlIOS]{1,3})(?P<part>[a-k]?)"
    r"(?P<stop> ?[.,](?=\** \**[A-Z])|\)(?=[ /][A-Z-]))"
)
_NUMERAL = re.compile(r"(?m)(?<=^\*\*)[IVX][IVXl]{1,5}(?=:\*\*)")
_TIMES = re.compile(r"(?<=\d) ?\( ?[*<] ?(\d\d?)\)(?=[,;])")
_ORE = re.compile(r"\b([Oo]r)e(?=s?\b)")
_ORE_WITH_FIGURES = re.compile(r"\b[Oo]res \((?:AC|HD|hp)\b")


def without_slips(text: str) -> str:
    text = _NUMERAL.sub(lambda numeral: numeral[0].replace("l", "I"), text)
    text = _ORE.sub(r"\1c", text) if _ORE_WITH_FIGURES.search(text) else text
    return _TIMES.sub(r" (x\1)", _with_keys_mended(text))


def _with_keys_mended(text: str) -> str:
    """Only the numbers on each side show that `S.` is room 5."""
    keys = list(_KEY.finditer(text))
    numbers = [-1, *(int(each["number"].translate(DIGITS)) for each in keys), -1]
    mended = {}
    for key, before, own, after in zip(keys, numbers, numbers[1:], numbers[2:], strict=False):
        steps = (0, 1) if key["part"] else (1,)
        follows, leads = own - before in steps, after - own in steps
        # `I.` and `S.` may be an initial or a lettered room.
        lettered = key["number"].isalpha() and key["number"] != "l"
        carried = re.fullmatch(r"[a-z,]\n", text[max(0, key.start() - 2) : key.start()])
        unsure = lettered or (key["stop"] == "," and carried)
        if own and ((follows and leads) if unsure else (follows or leads)):
            stop = ")" if key["stop"] == ")" else "."
            number = key["number"].translate(DIGITS)
            mended[key.start()] = f"{key['mark'] or ''}{number}{key['part']}{stop}"
    return _KEY.sub(lambda key: mended.get(key.start(), key[0]), text)
