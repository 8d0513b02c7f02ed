"""Hit points with a line for each creature, as one list. No line break is added or removed."""

import re

from tracker.statblocks.prose_names import is_creature
from tracker.statblocks.rewrites import its_breaks

_MEMBERS = re.compile(r"(?m)^[ \t;-]*([A-Za-z ]{3,24}) #?\w: \d+(?:\n[ \t;-]*\1 #?\w: \d+$){1,50}")
_STACKED_POINTS = re.compile(r"(?im)^(?:hp|hit points):? {1,20}\d{1,3}(?:\n\d{1,3}$){2,}")
_ONES_POINTS = (
    r"[ \t;-]*(?:[A-Za-z ]{0,24}#?\d\d?|[A-Za-z ]{2,24} [A-H])(?:[.:)]| -| ) ?\(?"
    r"(?:(?i:hp):? ?\d{1,3}|\d{1,3} ?(?i:hp))\)?[ .]*"
)
_LABELLED_LINES = re.compile(r"(?im)^[ \t;-]*hp:? \d{1,3} ?,?(?:\n[ \t;-]*hp:? \d{1,3} ?,?){1,50}$")
_POINTS_OF_EACH = re.compile(rf"(?m)^{_ONES_POINTS}(?:[\n,;]\n?{_ONES_POINTS}){{1,50}}$")
_ITEM = (
    r"(?P<points>(?:\d\d? ?x ?)?\d{1,3})"
    r"(?P<remark>(?:/\d{1,3})?(?:(?:/| for )[a-z][a-z ]{1,40}+)?)"
)
_ALL_ALIKE = re.compile(
    r"(?i)\b(hp:? )(?:all|each|both)(?: (\d{1,3}))? ha(?:s|ve) (\d{1,3})(?: hp)?(?: each)?\b"
)
_WITH_REMARKS = re.compile(
    rf"(?<=\()((?i:hp):? ?)((?:{_ITEM}(?:[,;] ?(?=\d)|(?=[;)]))){{2,40}}+)(?=[;)])"
)


def with_points_listed(text: str) -> str:
    text = _ALL_ALIKE.sub(_for_each, text)
    text = _WITH_REMARKS.sub(_remarks_last, text)
    text = _LABELLED_LINES.sub(_as_one_list, text)
    text = _POINTS_OF_EACH.sub(_as_one_list, _STACKED_POINTS.sub(_with_commas, text))
    return _MEMBERS.sub(
        lambda rows: _as_one_list(rows) if is_creature(rows[1], ()) else rows[0], text
    )


def _for_each(said: re.Match[str]) -> str:
    return f"{said[1]}{said[3]} " + (f"(x{said[2]})" if said[2] else "each")


def _remarks_last(listed: re.Match[str]) -> str:
    """`(hp 30 for the chief, 12/24, 9)` has one figure for each. The rest is pointed out."""
    items = list(re.finditer(_ITEM, listed[2]))
    remarked = [each[0] for each in items if each["remark"]]
    if not remarked:
        return listed[0]
    points = ", ".join(each["points"] for each in items)
    return f"{listed[1]}{points}; given as {', '.join(remarked)}"


def _with_commas(points: re.Match[str]) -> str:
    """Hit points with a line each, unless the rows beside them are stacked too, as columns are."""
    around = (
        points.string[max(0, points.start() - 200) : points.start()]
        + points.string[points.end() + 1 : points.end() + 60]
    )
    in_columns = re.search(r"(?im)^(?:ac|armou?r class)\b.*\n-?\d\d?$", around)
    return points[0] if in_columns else points[0].replace("\n", ",\n")


def _as_one_list(members: re.Match[str]) -> str:
    """`Orc 1: 6 hp` and `Orc 2: 5 hp`, with a line each."""
    points = re.findall(r"(?m)\d+(?=[^\d\n,;]*(?:$|[,;]))", members[0])
    return f"hp {', '.join(points)}" + its_breaks(members)
