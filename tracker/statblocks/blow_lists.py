"""Attacks in a table, or one to a line, written as one value. No line break is added or removed."""

import re

from tracker.engine.model.weapon import ARMS
from tracker.statblocks.blows import BODY_PARTS
from tracker.statblocks.labels import LABEL, header_key

NEAR = 5  # lines

_ATTACK_TABLE = re.compile(
    r"(?m)^(?:\| ?)?((?i:attack|weapon)s?[ \t|][^\n1-9:]{0,120}+)$((?:\n[ :|-]++$)?)"
    r"((?:\n[^\n:]{0,120}?\d?[dD-]\d.{0,120}$){1,12})"
)
_OF_ONE_BLOW = re.compile(
    rf"(?im)^(?:(?P<part>{'|'.join(sorted(BODY_PARTS - {'weapon'}))})s? (?:damage|dmg)"
    r"|(?:primary|secondary|first|second|third) attack): "
)
_CELL_END = re.compile(r" ?\| ?|\t| {2,}")
_WEAPON_ROW = re.compile(r"([A-Za-z][A-Za-z' -]*?(?: \+\d)?) [\d+ /-]*?(\b\d*d\d\S*)")
_ATTACKS = re.compile(r"\s*(?:Attacks?|ATTACKS?|Actions|Weapons?)\b:?([^:;]{0,80})")
_COUNTED = re.compile(r"(?i)\s*(?:(?:no\.?|number|#) of )?attacks: \d\s*")
_BLOW = re.compile(
    r"[\s;*-]*(?:\d[.)] |\d ?x? ?)?[A-Za-z][\w' +-]{2,28}(?:\(x?\dx?\))?[.:(, ] ?"
    r"(?:\+\d[a-z ]{0,9}, |[a-z ]{3,20} )?\(?\d*d\d"
)
_NUMBERED_BLOW = re.compile(r"1[.)] [A-Za-z][^.\n]{2,40}\dd\d")
NAMED_BLOW = re.compile(
    r"(?i)[\s;*-]*(?:\d[.)] )?(?P<name>(?:\d ?x? ?)?(?:[a-z'+\d-]{2,14} ){0,2}"
    rf"(?:{'|'.join(sorted(BODY_PARTS - {'head', 'weapon'} | ARMS))})s?\b"
    r"(?: \+\d)?(?: ?\(?x?\d\)?)?)"
    r"(?:[.:,]| -| for)? ?\(?(?:(?:melee|attack|\+\d\d?|to hit|hit|deals|damage|dmg)\W{1,3}){0,5}"
    r"\d*(?:d|(?<=\d)-)\d"
)
_IN_BLOCK = re.compile(
    r"\b(?:AC|HD|HP|hp|THAC[0O]|MV|Hit (?:Dice|Points)|Move|Speed|Morale|XP)\b\W{0,4}\d"
)
_OPENS_BLOCK = re.compile(r"\b(?:AC|HD)\b")


def with_blows_listed(text: str) -> str:
    return _with_blows_joined(_ATTACK_TABLE.sub(_as_list_of_blows, text))


def with_shared_labels(text: str) -> str:
    """Numbered, so that `Claw Damage` and `Bite Damage` are read as one routine."""
    return _OF_ONE_BLOW.sub(
        lambda row: f"Damage 1: {row['part']} " if row["part"] else "Attack 1: ", text
    )


def _as_list_of_blows(table: re.Match[str]) -> str:
    header, *rows = (
        _CELL_END.split(row.strip(" |")) for row in (table[1], *table[3].split("\n")[1:])
    )
    keys = list(map(header_key, header if header[1:] else table[1].split()))
    blows = [_as_blow(keys, row) for row in rows] if "damage" in keys else [""]
    if {"ac", "hd"} & {*keys} or not all(blows):
        return table[0]
    return "Attacks:\n" + "\n" * bool(table[2]) + ",\n".join(blows)


def _as_blow(keys: list[str | None], row: list[str]) -> str:
    """Where nothing parts the cells, the first dice are the damage."""
    if len(row) != len(keys):
        found = _WEAPON_ROW.match(" ".join(row))
        return f"{found[1]} ({found[2]})" if found else ""
    times = (row[at] for at, key in enumerate(keys) if at and key in ("attacks", "count"))
    number = next(times, "")
    blow = f"{row[0]} ({row[keys.index('damage')]})"
    return f"{number} x {blow}" if number.isdigit() and number != "1" else blow


def _with_blows_joined(text: str) -> str:
    """Where each attack has a line to itself, commas make one value of them."""
    lines = text.split("\n")
    last = None  # the line on which such a list ends so far
    in_block = -NEAR  # the last line with a label of a block
    for place, line in enumerate(lines):
        near = place - in_block < NEAR and not LABEL.match(line.strip(" \t;*-"))
        named = NAMED_BLOW.match(line) if near else None
        if _COUNTED.fullmatch(line) and _NUMBERED_BLOW.match("".join(lines[place + 1 : place + 2])):
            lines[place], last, in_block = f"{line}; Damage:", place, place
        elif field := _ATTACKS.fullmatch(line):
            listed = "".join(lines[place + 1 : place + 3])
            if _BLOW.match(listed) or NAMED_BLOW.match(listed):
                lines[place] = re.sub(r"^\s*(Actions|Attacks|Weapons)\s*$", r"\1:", line)
                lines[place] = lines[place].replace("Actions:", "Attacks:")
            last = place if not field[1].strip() or _BLOW.match(field[1]) else None
            in_block = place
        elif (named and not _OPENS_BLOCK.search(line)) or (
            last is not None and place - last <= 2 and _is_blow(line, lines[place + 1 : place + 2])
        ):
            bare = re.sub(r"^\d[.)] (?:(\w+),)?", r"\1", line)
            lines[place] = _without_stop(named, line) if named else bare
            wraps = (
                last is not None
                and line[0].islower()
                and re.search(r", [^(),]*[a-z]$", lines[last])
            )
            if last is not None and not (
                wraps or lines[last].rstrip().endswith((":", ",", " or", " and"))
            ):
                lines[last:place] = [f"{each.rstrip(' .')}," for each in lines[last:place]]
            last = in_block = place
        elif line.strip():
            last = None
            in_block = place if _IN_BLOCK.search(line) else in_block
    return "\n".join(lines)


def _without_stop(blow: re.Match[str], line: str) -> str:
    """In `1. Bite. 1d6`, neither stop ends a sentence."""
    return blow["name"] + re.sub(r"^\.", ":", line[blow.end("name") :])


def _is_blow(line: str, below: list[str]) -> bool:
    """`Goblins (2d4)` may look like one, but has its figures beside it or below it."""
    if len(line) > 90 or not _BLOW.match(line) or LABEL.match(line.strip(" \t;*-")):
        return False
    return not (_OPENS_BLOCK.search(line) or _OPENS_BLOCK.match("".join(below)))
