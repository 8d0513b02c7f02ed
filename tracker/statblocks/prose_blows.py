"""The attacks that a sentence tells of, as a block would print them: `2 x claw (1d4)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tracker.statblocks.blows import BODY_PARTS, LIMBS
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.vocabulary import ANY_ARM

LONGEST_SENTENCE = 400

_ROLL = r"(?:\d{0,2}d\d{1,3}|\d\d?-\d{1,3})(?: ?\+ ?\d\d?(?![\dd-]))?"
_ROLLS = re.compile(rf"(?<![\w+-]){_ROLL}(?:(?: ?/ ?|, |,? and ){_ROLL})*(?![\w'\"%-])")
_DOES = r"(?:do|does|doing|(?:deal|inflict|deliver)(?:s|ing)?|caus(?:es?|ing))"
_BEFORE_DAMAGE = re.compile(rf"\b(?:{_DOES}|for|damage(?: is| of|:)) $|^,? and $")
_WITH_A_VERB = re.compile(
    rf"\b(?:{_DOES}|(?:attack|strike|[a-z]+(?:s|ing)) .{{0,40}}\bfor) (?:an? \w+ )?d?\d"
)
_UNIT = re.compile(r" (?:(?:hit )?(?:points?|pts\.?|hp) (?:of )?(?:\w+ )?)?(?:damage|dmg)\b")
# After a roll of damage there is no noun, such as `rounds` or `gp`.
_AFTER_DAMAGE = re.compile(
    r"$|[.,;)]| \(| (?:(?:hit )?points?|pts|hp)\b(?! of)"
    r"| (?:each|apiece|per|with|and|or|on|plus|due)\b"
)
_CLAUSE_END = re.compile(r"[,;)]| (?=and |or |but )")
_NO_BLOW = re.compile(
    r"\b(?:breath\w*|spells?|traps?|fall\w*|saves?|extra|additional|hurl\w*|throw\w*|heal\w*"
    r"|regenerat\w+|explo\w+|thereafter|drain\w*)\b(?!.* and )|\bif .*,"
)
_NUMBER = rf"[1-9]|both|a pair of|{'|'.join(list(COUNTING)[:12])}"
_PARTS = "|".join(sorted(BODY_PARTS - {"head", "weapon", "trunk"}))
_NAME = re.compile(
    rf"\b(?:(?P<number>{_NUMBER}|each|per) (?:[a-z-]+ )??)?"
    rf"(?P<name>{_PARTS}|{ANY_ARM}|(?(number)(?!time|attack)[a-z]+(?=s for )|(?!)))"
    r"(?P<plural>e?s)?\b"
)
_TIMES = re.compile(rf"\b(?:(twice)|({_NUMBER}) (?:times|attacks))\b(?! (?:a|per) day)")
_STRIKES = re.compile(r"\b(?:attack|strik|struck|hit(?! points| di)|blow|melee|fight)")
_BONUS = re.compile(
    r"(?:(?:additional|extra) |\+)(\d) (?:(?:hit )?(?:points?|pts\.?|hp) )?(?:of |to |on )?damage"
)
_WEAPON = re.compile(rf"(?:\+\d )?(?:[a-z-]+ )?(?:{ANY_ARM})\b(?: \+\d\b)?")


class _Blow(NamedTuple):
    name: str
    rolls: list[str]
    number: int
    instead: bool  # of the one before it


def blows_in(sentence: str, of_itself: bool) -> str:
    """Empty if it tells of none. Unless it is `of_itself`, it must speak of an attack."""
    text = sentence[:LONGEST_SENTENCE].lower().replace("hooves", "hoofs")
    blows = list(_blows(text))
    if not blows:
        bonus, weapon = _BONUS.search(text), _WEAPON.search(text)
        return f"by weapon ({weapon[0]}) +{bonus[1]} damage" if bonus and weapon else ""
    if not (of_itself or _STRIKES.search(text) or any(blow.name for blow in blows)):
        return ""
    printed = (
        (" or " if blow.instead else ", ") + _printed(blow, roll)
        for blow in blows
        for roll in blow.rolls
    )
    return "".join(printed).removeprefix(" or ").removeprefix(", ")


def tells_of_damage(text: str) -> bool:
    """With a verb, which a block's own `bite 1d6` has not."""
    return bool(_WITH_A_VERB.search(text))


def _printed(blow: _Blow, roll: str) -> str:
    times = f"{blow.number} x " if blow.number > 1 and not blow.rolls[1:] else ""
    return f"{times}{blow.name} ({roll})" if blow.name and not blow.rolls[1:] else times + roll


def _blows(text: str) -> Iterator[_Blow]:
    """The words since the last roll, and those up to the end of its own clause, are a roll's."""
    start = 0
    for rolls in _ROLLS.finditer(text):
        before, rest = text[start : rolls.start()], text[rolls.end() :]
        after = _CLAUSE_END.split(rest, maxsplit=1)[0]
        after = "" if _ROLLS.search(after) else after
        start = rolls.end() + len(after)
        names = list(_NAME.finditer(before))
        beside = names and before[names[-1].end() :] in (" ", " (")
        led = (beside or _BEFORE_DAMAGE.search(before)) and _AFTER_DAMAGE.match(rest)
        if not (led or _UNIT.match(rest)) or _NO_BLOW.search(before):
            continue
        name = _NAME.search(after) or (names[-1] if names else None)
        yield _Blow(
            name["name"] if name else "",
            re.findall(_ROLL, rolls[0]),
            _number(name, before, after),
            bool(re.match(r"\W*or ", before)),
        )


def _number(name: re.Match[str] | None, before: str, after: str) -> int:
    """`Each claw`, and `its claws` that do so much each, are two."""
    times = _TIMES.search(f"{before} {after}")
    said = (name and name["number"]) or (times and (times[1] or times[2])) or ""
    if said in ("each", "per") or (name and name["plural"] and not said):
        limb = name and name["name"] in LIMBS
        return 2 if limb and (said or "each" in f"{before} {after}") else 1
    return int(said) if said.isdigit() else COUNTING.get(said, 2 if said else 1)
