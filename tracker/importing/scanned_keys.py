"""The rooms' numbers that a scan has misread, which only the numbers on each side can show."""

import re
from itertools import pairwise

from tracker.importing.item_numbers import CUT

DIGITS = str.maketrans("lIOS", "1105")
MOST_MISSING = 3  # rooms in a row

_TITLE = r"[A-Z][a-z'’]+(?: (?:[A-Z][a-z'’]*|of|the|and)){0,4}\**(?:[.,:]|$)"
_KEY = re.compile(
    r"(?m)^(?P<mark>#{1,6} |\*\*)?(?:"
    r"[(_‘']?(?P<number>[\dlIOS]{1,3})(?P<part>[a-k]?)"
    r"(?P<stop> ?[.,](?=\** \**[A-Z]| ?\d\d? [A-Z][a-z]+ ?\w* \(AC)|\)(?=[ /][A-Z-]))"
    rf"|(?P<blot>[§®©$&%£¢€¥@?!]\d?|\d[§®©$&%£¢€¥@?!]|Z\w{{0,2}})[.,](?= {_TITLE}))"
)
_RUN_ON = re.compile(
    rf"(?<=[a-z)][.!?]) (?=(\d{{1,3}})\. (?!The )(?={_TITLE}))|(?<=\n)(?=(\d{{1,3}})\. )"
)
_NUMERAL = re.compile(r"(?m)(?<=^\*\*)[IVX][IVXl]{1,5}(?=:\*\*)")
_TITLED = re.compile(rf" {_TITLE}")


def with_keys_mended(text: str) -> str:
    """`l2,` is room 12 and `§.` is room 5, if they stand where those rooms belong."""
    text = _NUMERAL.sub(lambda numeral: numeral[0].replace("l", "I"), text)
    keys = list(_KEY.finditer(text))
    read = [int((each["number"] or "0").translate(DIGITS)) for each in keys]
    numbers = [-1, *_with_blots_numbered(keys, read), -1]
    mended = {}
    for key, before, own, after in zip(keys, numbers, numbers[1:], numbers[2:], strict=False):
        steps = (0, 1) if key["part"] else (1,)
        follows, leads = own - before in steps, after - own in steps
        carried = re.fullmatch(r"[a-z,]\n", text[max(0, key.start() - 2) : key.start()])
        # `I.` and `S.` may be an initial or a lettered room.
        unsure = key["number"] in ("I", "O", "S") or (key["stop"] == "," and carried)
        if own and ((follows and leads) if unsure else (follows or leads)):
            mended[key.start()] = _as_key(key, own)
    return _with_lines_cut(_KEY.sub(lambda key: mended.get(key.start(), key[0]), text))


def _with_lines_cut(text: str) -> str:
    """A missing room may run on from the last line of the one above."""
    keys = list(_RUN_ON.finditer(f"\n{text}"))
    numbers = [int(each[1] or each[2]) for each in keys]
    cuts = [
        key.start() - 1
        for key, before, own, after in zip(
            keys[1:], numbers, numbers[1:], numbers[2:], strict=False
        )
        if key[1] and before + 1 == own == after - 1
    ]
    return CUT.join(text[start + 1 : end] for start, end in pairwise([-1, *cuts, len(text)]))


def _with_blots_numbered(keys: list[re.Match[str]], read: list[int]) -> list[int]:
    """Titles that are out of turn fill a gap of just their number, as `3` does in 1, 3, 3, 4."""
    numbers = list(read)
    for start, first in enumerate(read):
        for end in range(start + 2, min(len(read), start + MOST_MISSING + 2)):
            between = range(start + 1, end)
            titled = all(_TITLED.match(keys[at].string, keys[at].end()) for at in between)
            parts = any(keys[at]["part"] for at in (start, *between, end))
            # A number that is plainly printed is pointed out, and not changed.
            titled = titled and not any(re.fullmatch(r"\W*\d+[.)]", keys[at][0]) for at in between)
            is_listed = any(a + 1 == b for a, b in pairwise(read[start : end + 1]) if a)
            if first and read[end] - first == end - start and titled and not (parts or is_listed):
                numbers[start + 1 : end] = range(first + 1, read[end])
    return numbers


def _as_key(key: re.Match[str], number: int) -> str:
    figures = (key["number"] or "").translate(DIGITS)
    figures = figures if figures and int(figures) == number else str(number)  # `07` stays so
    glued = key.string[key.end() : key.end() + 1].isdigit()
    stop = ")" if key["stop"] == ")" else "."
    return f"{key['mark'] or ''}{figures}{key['part'] or ''}{stop}{' ' * glued}"
