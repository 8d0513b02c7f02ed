"""The text after each label, parted into its own value and whatever else stands there."""

import re
from collections.abc import Iterator

from tracker.statblocks.between_labels import split_gap
from tracker.statblocks.blow_lists import NAMED_BLOW
from tracker.statblocks.blows import BODY_PARTS
from tracker.statblocks.entry import Field
from tracker.statblocks.labels import KEPT
from tracker.statblocks.normalize import (
    has_open_bracket,
    one_line,
    split_outside,
)
from tracker.statblocks.tokens import ROLLS, has, tokenize
from tracker.statblocks.unlabelled import as_fields, is_movement, names_blow, part_value

_BARE_ROLL = re.compile(r"\d{1,2}[-d]\d{1,3}(?:[+-]\d\d?)?")
_UNKNOWN_LABEL = re.compile(
    r"(?:(?<=\S)(?:,| [|/-]| )|(?<=\d)) {1,40}([A-Z][a-z]{2,14}(?: [A-Za-z]{2,14})?: )(?!\d*d\d)"
)
_NAME_OF_BLOW = re.compile(rf"(?i)\b(?:{'|'.join(sorted(BODY_PARTS - {'weapon'}))})s?\W?$")
_SEMICOLON, _COMMA = re.compile(";"), re.compile(",")


def fields_in(printed: list[Field]) -> Iterator[Field]:
    """Every labelled value, and whatever stands between them with no label that is known."""
    parts = list(map(_clauses, printed))
    armed = any(
        own.key == "damage" or (own.key == "attacks" and has(tokenize(own.value[:400]), ROLLS))
        for own, _ in parts
    )
    has_dice = any(field.key == "hd" for field in printed)
    for whole, others in parts:
        own, strays = part_value(whole)
        yield own
        for text in (*strays, *others):
            for stray in as_fields(text, not armed, has_dice, run_in=text in strays):
                armed = armed or stray.key == "unlabelled"
                yield stray


def _clauses(field: Field) -> tuple[Field, list[str]]:
    """The first is the field's own. A field that is kept whole has the rest of its sentence too."""
    text = field.value.strip(" \t\n|").removeprefix("- ")
    if field.key not in KEPT and field.key != "class":
        text = _UNKNOWN_LABEL.sub(_as_clause, text)
    listed = text.rstrip().endswith((";", ",")) and not re.search(r"\n[A-Z][\w /]{1,24}:", text)
    sentences = [text] if listed and ". " not in text else list(_sentences(text))
    first, *others = sentences or [""]
    if field.key in KEPT and field.key not in ("save", "alignment", "cha"):
        value, clauses = first, []
    else:
        value, *clauses = ([""] if first.startswith(";") else []) + split_outside(
            _SEMICOLON, first
        ) or [""]
    while field.key == "damage" and clauses and _BARE_ROLL.fullmatch(_trimmed(clauses[0])):
        value += f"/{clauses.pop(0)}"
    while field.key in ("attacks", "damage") and clauses and _are_blows(value, clauses[0]):
        value += f", {clauses.pop(0)}"
    clauses += [clause for other in others for clause in split_outside(_SEMICOLON, other)]
    clauses = _with_blows_joined(clauses)
    while field.key == "move" and clauses and is_movement(clauses[0]):
        value += f", {clauses.pop(0)}"
    while field.key == "hp" and clauses and re.fullmatch(r"[\d, ]+", _trimmed(clauses[0])):
        value += f", {clauses.pop(0)}"
    said = [clause for clause in map(_trimmed, clauses) if re.search(r"[^\W_]", clause)]
    return field._replace(value=_trimmed(value)), said


def _with_blows_joined(clauses: list[str]) -> list[str]:
    """`Claws 1d4; Bite 1d8` are one routine, though they have no label."""
    joined: list[str] = []
    for clause in clauses:
        goes_on = joined and NAMED_BLOW.match(joined[-1]) and _are_blows(joined[-1], clause)
        joined.append(f"{joined.pop()}, {clause}" if goes_on else clause)
    return joined


def _as_clause(label: re.Match[str]) -> str:
    """A field that is not known ends the value before it, whatever parts the two."""
    bracketed = has_open_bracket(label.string[: label.start()])
    return label[0] if bracketed or names_blow(tokenize(label[1])) else f"; {label[1]}"


def _are_blows(*texts: str) -> bool:
    """As in `Damage: bite 1d8; 2 claws 1d3`, and `Attacks: two claws; fangs`."""
    blows = (
        NAMED_BLOW.match(split_outside(_COMMA, text)[-1]) for text in texts if text.strip(" ,")
    )
    bare = [text.partition(" (")[0] for text in texts]
    if (
        all(map(_NAME_OF_BLOW.search, bare))
        and len(bare[-1].split()) <= 2
        and "rear" not in bare[-1]
    ):
        return True
    return all(texts) and all(blow and "rear" not in blow["name"].lower() for blow in blows)


def _sentences(text: str) -> Iterator[str]:
    while text.strip():
        value, rest = split_gap(text + "\n")
        yield value
        text = rest.strip("\n\f") if len(rest) <= len(text) else ""


def _trimmed(value: str) -> str:
    value = one_line(value).strip(" ,;:|").rstrip(" .,;([{")
    if value[-1:] in (")", "]") and value.count(value[-1]) > value.count(
        "(" if value[-1] == ")" else "["
    ):
        value = value[:-1]
    if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
        value = value[1:-1]
    return value.removesuffix(" -").rstrip(" .")
