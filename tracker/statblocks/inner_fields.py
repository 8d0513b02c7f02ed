"""A field that stands inside another's value: `HD 2 (9 hp)`, `hp 9 (2d8)` or `AC/THAC0 6/19`."""

import re
from collections.abc import Iterator

from tracker.statblocks.entry import Entry, Field
from tracker.statblocks.labels import CORE, header_key
from tracker.statblocks.values import NOTHING

_HP = r"(?:hps?|hit points?)"
_LIST = r"[1-9]\d{0,3}(?:(?:, ?| ?/ ?|,? and )\d{1,4}){0,40}"
_POINTS = re.compile(
    rf"(?i)(?<=[(\[,;/=:]) ?(?:(?:avg|average|about|max)\W{{0,2}})?"
    rf"(?:({_LIST}) ?{_HP}|{_HP}:? ?({_LIST}))\b( each)?"
)
_BARE_POINTS = re.compile(
    rf"(?i)(\d\d?)(?:d8|/\d)?(?: ?[+-] ?\d\d?)?\** ?"
    rf"(?:[(\[=]|/(?=\d\d)) ?(?:avg\W*|average )?({_LIST})(?: avg\.?)?( each)?[)\]]?"
)
_HIT_DICE = r"\d\d?(?: ?[+/-] ?\d\d?)?"
_DICE = re.compile(
    rf"(?i)[(\[,;] ?(?:({_HIT_DICE}) ?(?:hd|hit dice)|(?:hd|hit dice):? ?({_HIT_DICE}))\b"
)
_ROLLED = re.compile(r"(?i)(?:\d+ \()?(\d\d?d8(?: ?\+ ?\d\d?)?)\)?(?: \(\d+\))?")
_POINTS_THEN_DICE = re.compile(r"(\d{1,3})(?: hp)? \((?!\1\D)(\d\d?(?:d8(?:\+\d+)?| HD))\)")
_TO_HIT = re.compile(r"(?i)to[ _-]?hit")
_TWO_LABELS = re.compile(r"([^/()]+)(?:/([^/()]+)|\(([^/()]+)\))")
_SLASHED = re.compile(r"(.+?) / (.+)|([^/]+)/([^/]+)")
_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)")


def with_inner_fields(entry: Entry) -> Entry:
    fields = [part for field in entry.fields for part in parted(field)]
    if any(each.key == "thac0" and "thac" in each.label.lower() for each in fields):
        # Beside a THAC0, `to hit` is the same thing as a bonus.
        fields = [e._replace(key="bonus") if _TO_HIT.fullmatch(e.label) else e for e in fields]
    given = {
        each.key: each for each in reversed(fields) if not NOTHING.fullmatch(each.value.lower())
    }
    if "hd" in given and (swapped := _POINTS_THEN_DICE.fullmatch(given["hd"].value)):
        dice = given["hd"]._replace(value=f"{swapped[2]} ({swapped[1]} hp)")
        fields, given["hd"] = [dice if each is given["hd"] else each for each in fields], dice
    if "hd bonus" in given and "hd" in given:
        dice, bonus = given["hd"], given["hd bonus"]
        if dice.value.isdigit() and re.fullmatch(r"[+-]?[1-9]\d?", bonus.value):
            whole = dice._replace(value=f"{dice.value}{int(bonus.value):+}")
            fields = [whole if each is dice else each for each in fields if each is not bonus]
    if "bonus" in given and (inner := re.search(r"(?i)thac[0o]:? ?(\d+)", given["bonus"].value)):
        fields.append(Field("thac0", "THAC0", inner[1]))
    if "ac" in given:
        fields += [each for each in _behind_armor(given["ac"].value) if each.key not in given]
        if "hp" not in given and (points := _POINTS.search(given["ac"].value)):
            fields.append(Field("hp", "hp", points[1] or points[2]))
    if "hd" in given and "hp" not in given:
        fields += _points_in(given["hd"].value)
    elif "hp" in given and "hd" not in given:
        fields += _dice_in(given["hp"].value, rolled=given.keys().isdisjoint(("class", "level")))
    return entry if tuple(fields) == entry.fields else entry._replace(fields=tuple(fields))


def parted(field: Field) -> Iterator[Field]:
    """`Damage/Attack` is one field, though each of its words could be a label."""
    labels = _TWO_LABELS.fullmatch(field.label) if field.key in (*CORE, "bonus") else None
    values = labels and (_SLASHED if labels[2] else _BRACKETED).fullmatch(field.value)
    if labels and values:
        names, parts = (
            [part.strip() for part in each.groups() if part] for each in (labels, values)
        )
        first, second = map(header_key, names)
        counted = first == "attacks" and parts[0].isdigit() and len(parts[1]) > 2
        if first and second and first != second and (counted or first not in ("attacks", "damage")):
            yield from map(Field, (first, second), names, parts)
            return
    yield field


def _behind_armor(ac: str) -> Iterator[Field]:
    """`AC 6 (ring of protection +2, Dex 16)`. Both count for more than the AC."""
    if dexterity := re.search(r"(?i)\bdex(?:terity)? (1\d)\b", ac):
        yield Field("dex", "Dex", dexterity[1])
    if worn := re.findall(r"(?i)(?:ring|cloak) of protection \+\d", ac):
        yield Field("equipment", "", ", ".join(worn))


def _points_in(hit_dice: str) -> Iterator[Field]:
    """A bare `2 (9)` gives hit points where they are too many to be other Hit Dice."""
    hit_dice = re.sub(r"(?i)(?<=\d) ?hp(?=(?:,|/| and) ?\d+ ?hp)", "", hit_dice)
    if named := _POINTS.search(hit_dice):
        points = named[1] or named[2]
        # `7 to 9 (31/36/40 hp)` has a figure for each size.
        sized = re.search(
            r"\d ?(?:to|or|,) ?\d|[2-9] ?[/-] ?(?:[4-9]|\d\d)", hit_dice[: named.start()]
        )
        yield Field("hp", "hp", re.split(r"\D", points)[0] if sized else points + (named[3] or ""))
    elif bare := _BARE_POINTS.fullmatch(hit_dice):
        if "," in bare[2] or int(re.split(r"\D", bare[2])[0]) >= 3 * int(bare[1]):
            yield Field("hp", "hp", bare[2] + (bare[3] or ""))


def _dice_in(hit_points: str, rolled: bool) -> Iterator[Field]:
    if named := _DICE.search(hit_points):
        yield Field("hd", "HD", named[1] or named[2])
    elif rolled and (dice := _ROLLED.fullmatch(hit_points)):
        yield Field("hd", "HD", dice[1])
