"""The members of a group that are listed one to a line, by number: `Orc #2: 7 hp, spear`."""

import re
from itertools import groupby

from tracker.importing.glossary import is_usual_creature, noun_of, nouns_in
from tracker.statblocks.entry import Entry, Field, value_of
from tracker.statblocks.reader import has_own_figures

_TABLE = re.compile(
    r"(?im)^[| ]*(?P<kind>[a-z]{3,20}) ?(?:#|no\.)?(?P<labels>(?:[| ]+(?:AC|HD|hp)\b){1,3}).*"
    r"(?P<rows>(?:\n[|: -]*(?=\n))?(?:\n[| ]*#?\d\d?[| ]+-?\d.*){2,60})"
)
_LINE = re.compile(r"(?m)^[-* ]*([A-Z][a-z]{2,20}) #(\d\d?)\**[:.,]\** (\d{1,3}) (?:hp|HP)\b[,;.]?")
_NUMBERED = re.compile(r"(\D+?) #?\d\d?")


def with_member_blocks(text: str) -> str:
    """Each row becomes `Orc #2 (hp 7): spear.`"""
    return _LINE.sub(r"\1 #\2 (hp \3):", _TABLE.sub(_as_blocks, text))


def _as_blocks(table: re.Match[str]) -> str:
    labels = re.findall(r"\w+", table["labels"])
    rows = [each.replace("|", " ").strip(" #:-").split() for each in table["rows"].split("\n")]
    whole = all(
        row[0] == str(number) and len(row) > len(labels)
        for number, row in enumerate(filter(None, rows), 1)
    )
    if not (whole and is_usual_creature(noun_of(table["kind"]))):
        return table[0]

    def block(number: str, *cells: str) -> str:
        figures = "; ".join(map(" ".join, zip(labels, cells, strict=False)))
        rest = " ".join(cells[len(labels) :]).strip("()")
        return f"{table['kind'].title()} #{number} ({figures}){': ' * bool(rest)}{rest}."

    return "\n".join(block(*row) if row else "" for row in rows)


def with_members_grouped(room: list[Entry]) -> list[Entry]:
    """They are the group that has a block, or else one group for each set of figures."""
    kept: list[Entry] = []
    for kind, run in groupby(room, key=_kind):
        members = list(run)
        if not kind or len(members) < 2:
            kept += members
        elif whole := next((e for e in reversed(kept) if _is_whole(e, kind, members)), None):
            kept[kept.index(whole)] = _with_points(whole, members)
        else:
            groups = (list(alike) for _, alike in groupby(members, key=_without_points))
            kept += (_with_points(each[0]._replace(name=kind, doubts=()), each) for each in groups)
    return kept


def _kind(entry: Entry) -> str:
    numbered = _NUMBERED.fullmatch(entry.name)
    return numbered[1] if numbered and value_of(entry.fields, "hp").isdigit() else ""


def _without_points(entry: Entry) -> list[Field]:
    return [each for each in entry.fields if each.key != "hp"]


def _with_points(group: Entry, members: list[Entry]) -> Entry:
    points = Field("hp", "hp", ", ".join(value_of(each.fields, "hp") for each in members))
    return group._replace(number=len(members), fields=(*_without_points(group), points))


def _is_whole(entry: Entry, kind: str, members: list[Entry]) -> bool:
    own = has_own_figures(entry) and not has_own_figures(members[0])
    return own and entry.number == len(members) and noun_of(kind) in nouns_in(entry.name)
