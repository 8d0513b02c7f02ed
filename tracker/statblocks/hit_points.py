"""A list of hit points: `6, 4, 2`, `21 each`, `2x7`, `5 (x3), 3` or `2d8 (9)`."""

import re
from typing import NamedTuple

from tracker.engine.model.sheet import MOST_COMBATANTS
from tracker.errors import Refused
from tracker.parsing import scalars
from tracker.statblocks.rewrites import Rewrites
from tracker.statblocks.values import DICE, SPAN, within

_ITEM = re.compile(
    rf"({DICE}|{SPAN}|\d+)(?: ?(\(x|[x@]) ?(\d{{1,4}})\)?)?(?![a-df-gi-z\d])"
    r"(?: ?[(\[](?:avg\.? |average )?(\d{1,4})(?: ?hp)?[)\]])?"
)
NO_COMMA = re.compile(r"(?<=\d)\.? (?=\d+(?:,|$))")  # as a scan may lose it
_NOW = r"currently|now|down to|reduced to|left|remaining"
_as_plain_list = Rewrites(
    (r"(?<=\d)\.0\b|(?:(?<=^\d)|(?<=^\d\d)),(?=\d00$)", ""),
    (r"\{ ?min: (\d+), max: (\d+) ?\}?", r"\1-\2"),
    (r"\{ ?(?:current|value): (\d+), max: (\d+) ?\}?", r"\1/\2"),
    (
        rf"^(?:each|avg|average|about|approx)\W+|^[(\[{{](?=[\d, ]+[)\]}}])|^{DICE} ?= ?(?=\d)",
        "",
    ),
    (r" ?\([^()]*\b(?:hd|hit dice)\b[^()]*\)| ?\b(?:apiece|ea\b\.?)", ""),
    (
        rf"^(\d+)(?:,| \()[a-z, ]{{0,12}}?(?:(?:{_NOW}) (?:at )?(\d+)|(\d+) (?:{_NOW}))\)?$",
        r"\2\3/\1",
    ),
    (r"#\d\d?:? |\b[a-h][:)] |\|", " "),  # each creature's own mark
    (r"\[x ?(\d+)\]", r"(x\1)"),
    (
        r"\b(\d\d?) (?:at|with|of|have) (\d+)(?=,| each)|(?<=, )(\d) (?:at|with) (\d+)",
        r"\2\4 (x\1\3)",
    ),
)
# With something other than commas between them. Two that a dash parts are a range.
_LISTED = re.compile(
    r"\d+(?:-\d+){2,}|\d+(?: \+ \d+){2,}|[(\[]?\d+[)\]](?: ?[(\[]\d+[)\]])+"
    r"|\d+(?:(?: ?/ ?| +|x)\d+)+(?: each)?"
)
_BARE_TIMES = re.compile(r"(?<=\d) ?\([ %]{0,2}([2-9])\)")  # `7 (2), 5`, whose x is lost
_WOUNDED = re.compile(r"(\d{1,4}) ?(?:/|of|out of|\(max(?:imum)?[.:]?) ?(\d{1,4})\)?")


class HitPoints(NamedTuple):
    each: list[str]
    most: int | None = None  # for one who is wounded
    whole: bool = True  # no figure is left that may be another creature's


class _Item(NamedTuple):
    first: str
    sign: str | None
    times: int | None


def hit_points(text: str, count: int | None) -> HitPoints | None:
    """The count settles which of the figures in `2x7` is the multiplier."""
    text = _as_plain_list(text).strip()
    bare = (
        "d" not in text and _BARE_TIMES.search(text) and ("," in text or text.endswith(f"{count})"))
    )
    text = _BARE_TIMES.sub(r" (x\1)", text) if bare else text
    if (wounded := _WOUNDED.fullmatch(text)) and (count or 1) == 1:
        now, most = map(int, wounded.groups())
        if 0 < now <= most:
            return HitPoints([str(now)], most if now < most else None)
    if _LISTED.fullmatch(text):
        text = re.sub(r"(?<=\d)[^\dx]+(?=\d)", ",", text.lstrip("(["))
    items, whole = _items(NO_COMMA.sub(",", text))
    if not items:
        return None
    multiplied = [(item.first, item.times) for item in items if item.times and item.sign != "(x"]
    counted_last = sum(item.times or 1 for item in items) == count
    counted_first = all(first.isdigit() for first, _ in multiplied) and not counted_last
    if counted_first:
        singles = sum(item.times or 1 for item in items) - sum(times for _, times in multiplied)
        fits = sum(int(first) for first, _ in multiplied) + singles == count
        counted_first = fits or all(int(first) <= times for first, times in multiplied)
    points: list[str] = []
    for first, sign, times in items:
        if times and counted_first and sign != "(x":
            first, times = str(times), int(first)
        points += [scalars.formula(first)] * within(times or 1, 1, MOST_COMBATANTS)
    if "0" in points:
        raise Refused("it needs at least 1 hit point")
    return HitPoints(points, whole=whole and not (bare and count is None))


def _items(text: str) -> tuple[list[_Item], bool]:
    """Empty if a figure stands beyond something that is none. And whether each figure is used."""
    remarks = re.sub(r"\((?!x ?\d+\)|(?:avg\.? |average )?\d+(?: ?hp)?\))[^()]*\)", " ", text)
    parts = [part.strip() for part in re.split(r",| and |&|;", remarks) if part.strip()]
    items, whole = [], True
    for part in parts:
        found = _ITEM.match(part)
        if not found:
            break
        whole = whole and not re.match(r"[\s.+:)\]]*\d", part[found.end() :])
        rolled = found[4] if "d" in found[1] else None
        items.append(_Item(rolled or found[1], found[2], int(found[3]) if found[3] else None))
    return [] if any(part.isdigit() for part in parts[len(items) :]) else items, whole
