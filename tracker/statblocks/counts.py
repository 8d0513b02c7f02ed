"""Where in a heading the number of creatures stands."""

import re

from tracker.statblocks.entry import Doubt
from tracker.statblocks.plurals import COUNTING, is_plural
from tracker.statblocks.prose_names import AMOUNT, NUMBER, head_noun, is_creature
from tracker.statblocks.vocabulary import GROUPS, MEASURES

MANY = 30

RANGE = rf"(?:{AMOUNT})(?: (?:or|to) \d{{1,3}})?"
LEADING = re.compile(
    rf"[({{\[x]?({RANGE})[)}}\]]?(?: ?x? |x(?-i:(?=[A-Z][a-z])))"
    r"(?![ -]*(?:hd|headed|level|ft|foot|feet)\b)",
    re.IGNORECASE,
)
TRAILING = re.compile(
    rf"(?: x ?|, |: | - | (?=\dd)|(?:(?<=[a-z][^su]s)|(?<=men)) (?=\d))"
    rf"({RANGE}|{'|'.join(COUNTING)})"
    r"(?: of them| total| present| here| in all| in number| appearing)?$",
    re.IGNORECASE,
)
IN_BRACKETS = re.compile(
    rf"(?:x|#|(?:# ?|no\.? ?)(?:app|enc)\w*\.?:?|no\.?"
    r"|(?:n|number|qty|count) ?[:=]?|[a-z]+ of|up to|about|max)? ?"
    rf"({RANGE}|{'|'.join(COUNTING)}) ?(?:x|\+|total|of them)?",
    re.IGNORECASE,
)
_COUNTED_KIND = re.compile(
    rf"(\d{{1,4}}|{'|'.join(COUNTING)})"
    r"(?:[,;] | (?=(?:\d\w{0,2}|zero)[ -]level|[A-Z][a-z]?\d|(?:in|at|on|per)\b))(.*)"
)
_COUNTED_PART = re.compile(r"(\d{1,4}) (?!head|leg|arm|eye|tent)([a-z]+)\b.*")
_MARKED_NUMBER = re.compile(
    r"(?i)(?:^|(?<=[ ,;]))(?:x ?(\d{1,3})|(\d{1,3}) ?x)(?=$|[ ,;])(?! ?\d)|(?<=[a-z][,;]) (\d\d?)$"
)
_GROUP_OF = re.compile(rf"(?i)^(?:{'|'.join(sorted(GROUPS))}) of (?=\d|(?:{'|'.join(COUNTING)}) )")
_UNCOUNTED = re.compile(
    r"(?i)^(?:several|many|few|more|(?:lots|group) of|numerous|"
    r"remaining|additional|all(?: of)?(?: the)?|every|just|maybe|only) (?=\S)"
)
_DOZENS = re.compile(r"(?i)^(?:(half|two|three|four)[ -](?:a )?dozen|couple(?: of)?|both)(?= \w)")
_OWNER = re.compile(rf"^(?:The )?\w+'s (?=(?:{NUMBER}) [a-z])")  # `the hag's three sons`


def without_count(text: str) -> tuple[str, str | None]:
    text = re.sub(
        r"(?i)^(?:and|&(?= \d)|plus|with|led by|or|up to) (?:their |his |her )?", "", text
    )
    text = _UNCOUNTED.sub("", re.sub(r"^(?:[Aa]n?|the|The(?= [a-z\d])) (?=\S)", "", text))
    text = _DOZENS.sub(_in_figures, text)
    text = _GROUP_OF.sub("", _OWNER.sub("", text))
    first, _, rest = text.partition(" ")
    if leading := LEADING.match(text):
        return _UNCOUNTED.sub("", text[leading.end() :]), leading[1]
    if rest and first.lower() in COUNTING and not re.match(r"(?i)headed|eyed?\b|eyes|legged", rest):
        return _UNCOUNTED.sub("", rest.removeprefix("of ")), first
    return text, None


def _in_figures(said: re.Match[str]) -> str:
    return str(int(12 * COUNTING.get(said[1].lower(), 0.5))) if said[1] else "2"


def number_in(aside: str, plural: bool, doubts: list[Doubt]) -> tuple[str | None, str]:
    """The number of creatures among a bracket's other words, and those words."""
    if counted := _COUNTED_KIND.fullmatch(aside):  # `20 0-level humans`
        return counted[1], counted[2]
    if marked := _MARKED_NUMBER.search(aside):
        rest = f"{aside[: marked.start()]} {aside[marked.end() :]}"
        return marked[1] or marked[2] or marked[3], rest.strip(" ,;")
    kinds = [_COUNTED_PART.fullmatch(each) for each in re.split(r", | and | ?[&+] ?", aside)]
    if kinds[1:] and all(each and _is_of_a_group(each[2]) for each in kinds):  # `5 men, 3 women`
        doubts.append(Doubt("count", f"the number is taken from '{aside}'"))
        return str(sum(int(each[1]) for each in kinds if each)), aside
    part = _COUNTED_PART.fullmatch(aside)
    if not part or head_noun(part[2]) in MEASURES:
        return None, aside
    if not (plural or part[2] in ("total", "adults", "males", "females")):
        return None, aside
    doubts.append(Doubt("count", f"the number is taken from '{aside}'"))
    return part[1], aside.removeprefix(f"{part[1]} ")


def _is_of_a_group(noun: str) -> bool:
    return is_creature(noun, ()) or head_noun(noun) in ("male", "female", "adult", "young")


def is_unlike_a_count(count: int, name: str, bare: bool) -> bool:
    """`12 Guard` may be a room, and `Ogre (270)` its worth."""
    same_in_plural = name.lower().endswith(("folk", "fish", "dead", "drow", "kin", "ry", "i"))
    return count > (2 if bare else MANY) and not (is_plural(name) or same_in_plural)
