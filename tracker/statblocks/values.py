"""The first figure of a printed value. Each reader is given one line in lower case."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.engine.dice import parse_dice
from tracker.engine.model.types import Size
from tracker.parsing import scalars
from tracker.statblocks.vocabulary import meanings

LONGEST_FIGURES = 400  # no more of a value than this is searched for its figures

NOTHING = re.compile(r"(?:nil|none|n[/.]?a\.?|no|nan|null|-+|no attacks?)?")
# The book says that there is no one figure.
VAGUE = re.compile(
    r"(?:nil|none|n[/.]?a|not|var\w*|see|spec\w*|as|by|per|depend\w*|same|any|unknown|standard"
    r"|auto\w*|always)\b"
)
DICE = r"\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\d-]|d\d))?"
SPAN = r"\d{1,3} ?- ?\d{1,3}(?![\d]|d\d)"

_NUMBER = re.compile(r"(?:(?<![\w)])- ?)?(?<![a-z\d])\d{1,9}")
_THOUSANDS = re.compile(r"(?<=\d)[,. '](?=\d{3}(?!\d))")
_QUALIFIER = re.compile(r"\b(?:\d\d? (?:and|or|to) )?\d[\d+-]{0,6} ?(?:hd|hp|hit dice|heads)\b:?")
_HIT_POINTS = re.compile(rf"({DICE}|{SPAN}|\d{{1,4}}) ?(?:hps?|hit points?|points?)\b")
_HIT_DICE = re.compile(
    r"(?P<part>\b1/[2348](?!/?\d)|(?<!\d)0?[.,](?:5|25)\b)|(?P<less>^0\.\d*[1-9])"
    r"|(?<![a-z\d])(?P<dice>\d{0,3})d(?P<sides>\d{1,3})(?P<plus> ?[+-] ?\d{1,3})?"
    r"|(?<![a-z\d])(?P<whole>\d{1,9})(?: ?(?P<sign>[+-]) ?(?P<bonus>\d{1,3})(?!\d*d\d))?"
)
_SIZE_WORDS: dict[Size, str] = {
    "T": "t tiny diminutive",
    "S": "s sm small",
    "M": "m med medium man human",
    "L": "l lg large",
    "H": "h huge",
    "G": "g gargantuan gigantic colossal",
}
_SIZES = meanings(_SIZE_WORDS)
_ARMORS = {"unarm": 10, "leather": 8, "studded": 7, "scale": 6, "chain": 5, "splint": 4, "plate": 3}
WORN = rf"(?:(?:as|like) )?({'|'.join(_ARMORS)})"  # in place of a figure for the AC
_TALLEST: dict[Size, int] = {"T": 2, "S": 4, "M": 7, "L": 12, "H": 25}
_MORALE = meanings(
    {2: "unreliable", 5: "unsteady", 8: "average avg ave", 11: "steady", 13: "elite"}
    | {15: "champion", 17: "fanatic fanatical", 19: "fearless"}
)
_ANOTHER_FIELD = re.compile(r"\d+,? (?!or |d?ac |des|asc)[a-z]")  # as in `AC 14 M 7`


class Vitality(NamedTuple):
    hd: str | None
    hp: str | None = None


def says_nothing(value: str) -> bool:
    return bool(NOTHING.fullmatch(value.lower()))


def within(number: int, least: int, most: int) -> int:
    return scalars.whole_number(str(number), least, most)


def _numbers(text: str) -> list[int]:
    return [int(number.replace(" ", "")) for number in _NUMBER.findall(text)]


def armor_class(text: str) -> int | None:
    """The descending one, where a pair such as `12 [7]` gives both."""
    text = re.sub(r"(?<=[a-z] )\+\d(?=.*\(-?\d)", "", text.replace("minus ", "-"))  # magic armor
    text = re.sub(r"^[^=]*\d[^=]*[+-][^=]*= ?(?=(?:ac )?-?\d)", "", text)  # a sum
    if bettered := re.fullmatch(rf"{WORN}[a-z &]*\+ ?(\d)", text):
        return _ARMORS[bettered[1]] - ("shield" in text) - int(bettered[2])
    numbers = _numbers(text)
    if not _numbers(re.split(r",|\b\d*d\d|\(\+", text)[0]) and (worn := re.match(WORN, text)):
        return _ARMORS[worn[1]] - ("shield" in text)
    paired = len(numbers) > 1 and not _ANOTHER_FIELD.match(text)
    if paired and numbers[0] > 10 and numbers[0] + numbers[1] in (19, 20, 21):
        return within(numbers[1], -30, 30)
    return within(numbers[0], -30, 30) if numbers else None


def unmatched_pair(text: str) -> bool:
    """Whether the two figures of `7 [12]` cannot be one AC, descending and ascending."""
    pair = re.match(r"(-?\d\d?) ?\[(\d\d)\]", text)
    return bool(pair) and sum(_numbers(text)[:2]) not in (19, 20)


def thac0(text: str) -> int | None:
    """A figure with a plus sign is a bonus to hit."""
    numbers = _numbers(_QUALIFIER.sub(" ", text))
    if numbers and text.lstrip("[(").startswith("+"):  # unless the THAC0 follows it: `+2 [17]`
        paired = numbers[1:] and sum(numbers[:2]) in (19, 20)
        return within(numbers[1] if paired else 20 - numbers[0], -20, 40)
    return within(numbers[0], -20, 40) if numbers else None


def attack_bonus(text: str) -> int | None:
    numbers = _numbers(text)
    return within(numbers[0], -10, 40) if numbers else None


def hit_dice(text: str) -> Vitality | None:
    text = re.sub(r"^(\d),(?=000\b)", r"\1", text)  # too many, and not one die
    if points := _HIT_POINTS.match(re.sub(r"^(?:[a-z]+ )+", "", text)):  # also `body 40 hp`
        dice = parse_dice(points[1])
        one_die = dice.least == 1 and dice.most + dice.bonus <= 8
        return Vitality(str(dice)) if one_die else Vitality(None, str(dice))
    if re.match(r"(?:<|less than|under) ?1\b", text):
        return Vitality("1/2")
    found = _HIT_DICE.search(re.sub(r" plus | ?\(d8\) ?\+|(?<=^\d) ?[&^]\+?", "+", text))
    if not found or text.startswith("-"):
        return None
    if found["part"]:
        return Vitality(scalars.hit_dice(found["part"].replace(",", ".")))
    if found["less"]:
        return Vitality("1/2")
    if found["sides"] == "8" or int(found["dice"] or 0) > 1:  # of any size, each is a Hit Die
        rolled = None if found["sides"] == "8" else str(parse_dice(found[0]))
        return Vitality(scalars.hit_dice(f"{found['dice'] or 1}{found['plus'] or ''}"), rolled)
    if found["sides"]:
        return Vitality(scalars.hit_dice(found[0]))
    whole = within(int(found["whole"]), 0, 999)
    if not whole:
        return Vitality("1d6")  # a normal man
    # 1-1 is a die less a point, but 3-8 is a range.
    modified = found["sign"] == "+" or (found["sign"] and int(found["bonus"]) <= min(whole, 3))
    return Vitality(scalars.hit_dice(found[0]) if modified else str(whole))


def move(text: str, per_round: bool = False) -> int | None:
    """Feet are a turn's exploring, 120' for a rate of 12, unless they are a round's fighting."""
    found = re.search(r"(\d{1,9})(?:\.\d+)? ?('|ft|feet)?(?: ?\((\d{1,4}))?", text)
    if not found:
        return 0 if re.match("nil|none|immobile|stationary|can't", text) else None
    number = int(found[1])
    per_round = per_round or text.startswith("(")  # the Basic game's `(40')`
    if found[2]:
        in_feet = number >= 20 or number == 10 or bool(found[3])
    else:
        in_feet = number % 10 == 0 and number >= (30 if found[3] else 60) and '"' not in text
    if in_feet:
        per_round = per_round and not (number >= 90 and number == 3 * int(found[3] or 0))
        number = round(number * (3 if per_round else 1) / 10)
    return within(number, 0, 999)


def flight(text: str, per_round: bool) -> int | None:
    """`Fl 18`, `180' flying`, or the second figure of `6"/18"`."""
    rate = r"\d{1,3} ?(?:'|\"|ft)?(?: ?\(\d+'?\))?"
    found = re.search(
        rf"\bfl(?:y|ying|ight)?\b\W{{0,3}}({rate})|({rate}) ?\(?(?:flying|fly|in flight)\b"
        r"|^\d+\"/(\d{1,2})\"",
        text,
    )
    return move(next(filter(None, found.groups())), per_round) if found else None


def alignment(text: str) -> str | None:
    found = re.match(r"(?:lawful|chaotic|neutral)(?: (?:good|evil|neutral))?\b|[lnc][gne]?\b", text)
    return found[0] if found and " or " not in text else None


def size(text: str) -> Size | None:
    for word in re.findall(r"(?<![\w'])[a-z]+", text):
        if word in _SIZES:
            return _SIZES[word]
    if feet := re.match(r"(\d{1,4})[\d/ .+-]{0,9}(?:'|ft|feet)", text):
        return next((name for name, most in _TALLEST.items() if int(feet[1]) <= most), "G")
    return None


def morale(text: str) -> int | None:
    if found := re.search(r"(\d{1,9})( ?%)?", _QUALIFIER.sub(" ", text)):
        rating = int(found[1])
        percent = found[2] or 25 <= rating <= 150
        return min(20, round(rating / 5)) if percent else within(rating, 0, 20)
    return next((_MORALE[word] for word in re.findall("[a-z]+", text) if word in _MORALE), None)


def experience(text: str) -> int | None:
    """Also after a level, as in `III/65` and `3/60`."""
    text = re.sub(r"^(?:[a-z]{1,4}|\d\d?) ?/ ?(?=\d)", "", _QUALIFIER.sub(" ", text))
    numbers = _numbers(_THOUSANDS.sub("", text))
    return within(abs(numbers[0]), 0, 9_999_999) if numbers else None


def strength(text: str) -> str | None:
    found = re.match(r"18 ?[/(:] ?\d{2,3}|\d+", text)
    return scalars.strength(found[0]) if found else None


def score(text: str) -> int | None:
    found = re.search(r"\d{1,9}", text)
    return within(int(found[0]), 0, 25) if found else None


# By the key of the label: the reader, and what to write in place of a value that it cannot read.
READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "ac": (armor_class, "5, -1 or 7 [12]"),
    "aac": (armor_class, "14"),
    "hd": (hit_dice, "3, 4+1, 1-1 or 1/2"),
    "thac0": (thac0, "19"),
    "bonus": (attack_bonus, "+2"),
    "size": (size, "T, S, M, L, H or G"),
    "morale": (morale, "12 or steady"),
    "xp": (experience, "1,400"),
    "str": (strength, "16 or 18/50"),
    "dex": (score, "15"),
    "int": (score, "15"),
    "wis": (score, "15"),
    "con": (score, "15"),
}
