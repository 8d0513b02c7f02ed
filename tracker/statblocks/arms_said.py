"""Which of a block's fields give its attacks, their damage and its gear."""

import re
from typing import NamedTuple

from tracker.statblocks.entry import Doubt, Entry
from tracker.statblocks.tokens import tokenize
from tracker.statblocks.unlabelled import names_blow
from tracker.statblocks.values import DICE, LONGEST_FIGURES, SPAN, says_nothing

_HARM = re.compile(rf"(?:^|, )({DICE}|{SPAN}) (?:damage|dmg)\b")
_OWN_THAC0 = re.compile(r"(?<=\()thac0:? \d+[,;] |[,;] thac0:? \d+(?=\))")  # of one attack
_PER_DIE = re.compile(r"\+ ?(\d) ?(?:(?:hp|points?|pts?) ?)?(?:/|per) ?(?:hd|hit dic?e)\b")
_PER_HEAD = re.compile(r"^(?:1|one)( [a-z]+)?(?: per |/)head\b(?![ -]butt)")
_FOR_EACH = re.compile(r"\bper (?:head|hd|hit dic?e)\b(?! breath)")
_BY_HIT_DICE = re.compile(rf"[\d +-]+hd:? ({DICE}|{SPAN})")
_UNKNOWN_ROW = re.compile(r"[a-z#][a-z .]{1,24}: \d*[d-]\d")
_COUNTS = re.compile(r"[2-9,]|^1 ?x ")
_DIE = re.compile(r"(?<![a-z])d\d")


class ArmsSaid(NamedTuple):
    """Each text is in lower case."""

    attacks: str
    damage: str
    gear: str
    doubts: tuple[Doubt, ...]


def arms_said(entry: Entry, hit_dice: str) -> ArmsSaid:
    first = {
        field.key: field.value[:LONGEST_FIGURES].lower()
        for field in reversed(entry.fields)
        if not says_nothing(field.value)
    }
    attacks, damage = _under_their_labels(entry)
    damage = damage or first.get("unlabelled", "")
    if not damage and _DIE.search(first.get("weapons", "")):
        damage = first["weapons"]  # `Weapon: huge club (1d10)`
    elif damage == first.get("unlabelled") and re.fullmatch(DICE, first.get("weapons", "")):
        damage += f", weapon {first['weapons']}"  # a row among its other blows
    doubts: tuple[Doubt, ...] = ()
    row = _UNKNOWN_ROW.match(damage) if damage == first.get("unlabelled") else None
    if row and not names_blow(tokenize(row[0])):
        doubts = (Doubt("attacks", f"the Damage is taken from '{damage}'"),)
    if not damage and not attacks:
        damage, doubts = _among_specials(entry)
    if dice := re.match(r"\d+(?![\dd/])", hit_dice):  # `1d8+1/HD`
        attacks = _PER_HEAD.sub(rf"{dice[0]}\1", attacks)  # a hydra has a Hit Die for each
        attacks, damage = (
            _PER_DIE.sub(lambda each: f"+{int(each[1]) * int(dice[0])}", text)
            for text in (attacks, damage)
        )
    if by_dice := _BY_HIT_DICE.match(damage):
        doubts += (Doubt("attacks", f"only the first Damage of '{damage}' is used"),)
        damage = by_dice[1]
    elif each := _FOR_EACH.search(f"{attacks}; {damage.split(' or ')[0]}"):
        doubts += (Doubt("attacks", f"the Damage is laid out once, and not {each[0]}"),)
    gear = [
        field.value[:LONGEST_FIGURES].lower()
        for field in sorted(entry.fields, key=lambda field: field.key != "weapons")
        if field.key in ("weapons", "equipment")
        or (not field.label and (len(field.value) < 60 or "by weapon" in damage))
    ]
    gear += [first.get(key, "").partition(",")[2] for key in ("ac", "hd")]
    return ArmsSaid(attacks, damage, "; ".join(gear), doubts)


def _under_their_labels(entry: Entry) -> tuple[str, str]:
    """Of two fields of attacks, one may count the blows and the other give their dice."""
    attacks, damage = _said(entry, "attacks"), _said(entry, "damage")
    rolled = [text for text in attacks if _DIE.search(text)]
    counts = [text for text in attacks if text not in rolled and _COUNTS.search(text)]
    if rolled and counts and not damage:
        attacks, damage = counts, rolled
    return max(attacks, key=len, default=""), max(damage, key=len, default="")


def _said(entry: Entry, key: str) -> list[str]:
    """Under each of its labels: a table may say it both in brief and in full."""
    by_label: dict[str, list[str]] = {}
    for field in entry.fields:
        if field.key == key and not says_nothing(field.value):
            text = _OWN_THAC0.sub("", field.value[:LONGEST_FIGURES].lower())
            by_label.setdefault(field.label.lower(), []).append(text)
    return [_as_one(list(dict.fromkeys(texts))) for texts in by_label.values()]


def _as_one(attacks: list[str]) -> str:
    """Those with a label each are choices, unless they are numbered: `Attack 2: bite`."""
    if attacks[1:] and all(re.match(r"\d: ", text) for text in attacks):
        return ", ".join(text[3:] for text in attacks)
    return " or ".join(attacks)


def _among_specials(entry: Entry) -> tuple[str, tuple[Doubt, ...]]:
    for field in entry.fields:
        if field.key == "special" and (harm := _HARM.search(field.value[:LONGEST_FIGURES].lower())):
            return harm[1], (Doubt("attacks", f"the Damage is taken from '{field}'"),)
    return "", ()
