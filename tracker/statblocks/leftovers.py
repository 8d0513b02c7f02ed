"""The figures that no field took, each as a doubt on the field that it most likely belongs to."""

import re
from collections.abc import Iterator, Sequence

from tracker.statblocks.entry import Doubt, Field
from tracker.statblocks.labels import USUAL, field_named_in
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.tokens import FIGURES, ROLLS, Kind, has, tokenize
from tracker.statblocks.unlabelled import is_attack, is_movement, names_blow
from tracker.statblocks.values import LONGEST_FIGURES
from tracker.statblocks.vocabulary import words

_BEARS_ON = {"damage": "attacks", "aac": "ac", "bonus": "thac0"}
_ONE_FIGURE = words("ac aac thac0 bonus move size morale xp str dex con int wis alignment save")
_MAY_BE = {
    "attacks": "Damage",
    "hp": "the hit points for it",
    "hd": "a part of its HD",
    "ac": "its AC",
    "thac0": "its THAC0",
}
# The second figure of `4+3`, `4 to 6` or `5, 7 behind` is explained, but not that of `4, 3`.
_BARE_LIST = re.compile(r"-?\d+(?:\**(?:, ?| | ?\| ?)-?\d+)+\**|[1-9]\d*\.[1-9]")
_POINTS = re.compile(
    r"(?i)\d+(?:[,/] ?\d+)+|.*(?:\d ?(?:hp|hit points)\b|\b(?:hp|hit point|life)\W{0,2}\d).*"
    r"|\w+ (?:with|at|has|have) \d+"
)
_READ_ONCE = words("ac aac hd hp thac0 move morale xp")
_COMMA = re.compile(", ")
_FIGURE_AND_WORD = re.compile(r"\d+%? [a-z]{3}|(?:[a-z]+ ){1,2}\d")
_APPLIES = re.compile(
    r"\b(?:and|or|each|apiece|respectively|in|on|if|when|while|with|without|from|for|vs|against|after"
    r"|behind|rear|front|head|body|belly|underside|shield\w*|surprised|armou?r\w*)\b"
)


def doubt_on(field: Field, armed: bool) -> Doubt:
    """Where the block has its damage, other dice are suspect only beside a blow's name."""
    suspect = not armed or names_blow(tokenize(field.value[:LONGEST_FIGURES]))
    if field.key in ("", "other", "hd bonus"):
        likely = field_named_in(field.label) if re.search("[1-9]", field.value) else ""
        likely = likely or (
            "attacks" if suspect and is_attack(field.value[:LONGEST_FIGURES]) else ""
        )
        likely = likely or ("hp" if _POINTS.fullmatch(field.value[:LONGEST_FIGURES]) else "")
        if likely := _BEARS_ON.get(likely, likely):
            return Doubt(likely, f"'{field}' is not used, but may be {_MAY_BE[likely]}")
        return Doubt("", str(field))
    if field.key in _MAY_BE and _BARE_LIST.fullmatch(field.value):
        return Doubt(
            field.key, f"only the first figure of {USUAL[field.key]} {field.value} is used"
        )
    if suspect and _has_stray_dice(field):
        return Doubt("attacks", f"the dice in '{field}' are not used, but may be Damage")
    if strays := _stray_figures(field):
        return Doubt("", f"'{', '.join(strays)}' is not used")
    return Doubt(_BEARS_ON.get(field.key, field.key), str(field))


def has_leftovers(field: Field) -> bool:
    """Whether a field that has been read, or only kept, holds a figure that may change a fight."""
    if field.key in ("other", "hd bonus"):
        named = field.key != "other" or field_named_in(field.label)
        return bool(named and re.search("[1-9]", field.value))
    if field.key in ("ac", "hd", "thac0") and _BARE_LIST.fullmatch(field.value):
        return True
    return not field.key or _has_stray_dice(field) or bool(_stray_figures(field))


def contradictions(fields: Sequence[Field]) -> Iterator[Doubt]:
    """Of two columns for one figure, only the first is read."""
    for key in ("ac", "hd", "thac0"):
        given = [field for field in fields if field.key == key]
        said = {found[0]: each for each in given if (found := re.search(r"[1-9]\d*", each.value))}
        if len(said) > 1 and not (key == "ac" and _are_one_armor(given)):
            both = " and ".join(f"'{each}'" for each in said.values())
            yield Doubt(key, f"its {USUAL[key]} is given as both {both}; the first is used")


def _are_one_armor(given: Sequence[Field]) -> bool:
    """A descending AC, and then the same one ascending."""
    figures = [int(found[0]) for each in given if (found := re.search(r"-?\d{1,3}", each.value))]
    return len(figures) == 2 and figures[0] < figures[1] and sum(figures) in (19, 20)


def _stray_figures(field: Field) -> list[str]:
    """After the field's own figure, as in `AC 6, 3 lives`, unless they say when another applies."""
    if field.key not in _READ_ONCE or "," not in field.value:
        return []
    _, *pieces = split_outside(_COMMA, field.value[:LONGEST_FIGURES]) or [""]
    figured = (each for each in pieces if _FIGURE_AND_WORD.match(each))
    return [each for each in figured if not (_APPLIES.search(each) or is_movement(each))]


def _has_stray_dice(field: Field) -> bool:
    """Whether a field that takes one figure has dice after it, which may be a missing attack's."""
    tokens = tokenize(field.value[:LONGEST_FIGURES])
    first = next((at for at, token in enumerate(tokens) if has([token], FIGURES)), len(tokens))
    if field.key in ("hd", "hp"):
        rolled = first < len(tokens) and tokens[first].kind in ROLLS
        return not rolled and any(token.kind in ROLLS for token in tokens[first + 1 :])
    if field.key not in _ONE_FIGURE:
        return False
    later = tokens[0 if field.key in ("size", "alignment") else first + 1 :]
    return has(tokens, [Kind.DICE]) or any(token.kind is Kind.SPAN for token in later)
