"""What the words just after a block add to it: its number, its weapons or its attacks."""

import re

from tracker.statblocks.between_labels import split_gap
from tracker.statblocks.blow_lists import NAMED_BLOW
from tracker.statblocks.described import description, gives_damage
from tracker.statblocks.entry import Entry, Field
from tracker.statblocks.headings import read_amount
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import singular
from tracker.statblocks.prose_names import NUMBER
from tracker.statblocks.unlabelled import is_attack
from tracker.statblocks.vocabulary import ANY_ARM

_NUMBER = re.compile(
    rf"(?i)^(?:x ?|(?=\d+ of them))(\d{{1,3}})\b|\bthere are ({NUMBER}) ?(?:of them|here|in th|\Z)"
)
_NUMBER_OF_THEM = re.compile(rf"\bThere are ({NUMBER}) (?:of them|in all)\b")
_HIDES = re.compile(r"(?:He|She|It|They) (?:(?:is|are) (?:hidden|hiding|concealed)|hides?)\b")
_ARMED_WITH = re.compile(r"\b(?:armed with|wield(?:s|ing)?) [^(:]{3,120}")
_LIST_OF_GEAR = re.compile(
    rf"(?i)(?=.*\b(?:{ANY_ARM})\b)(?:(?:[a-z'+\d-]+ ?){{1,3}}+(?:, |$)){{1,6}}"
)
_CARRIES = re.compile(
    r"\b(?:[Cc]arr(?:ies|ying)|[Ww]ear(?:s|ing)|has) "
    rf"(.{{0,80}}(?:(?:potion|wand|ring)s? of .{{3}}|\b(?i:{ANY_ARM})\b).{{0,80}})"
)
_AN_ITEM = re.compile(r"(?:Potion|Wand|Ring|Scroll)s? of [a-z]")
_LIST_OF_BLOWS = re.compile(
    r"(?:\d ?x? )?[A-Za-z +\d-]{3,30}[(:,] ?[+\d, ]{0,5}d\d|(?:\d )?[A-Za-z]+ \d*d\d\S*(?: each)?$"
)


def with_sequel(entry: Entry, tail: str) -> Entry:
    """`tail` is all that stands between the block and the next one's first label."""
    value, rest = split_gap(tail.lstrip(" .)]"))
    below = one_line(value).strip(" ,;:|.-")
    is_caption = not rest.strip(" :([-")  # of the next block
    if is_caption and "\n" not in rest:
        return entry
    fields, doubts = list(entry.fields), list(entry.doubts)
    counted = _NUMBER.search(below) or (
        entry.several and _NUMBER_OF_THEM.search(" ".join(description(tail)[:3]))
    )
    if entry.number is None and counted:
        number = read_amount(counted[counted.lastindex or 0], doubts)
        name = singular(entry.name) if number != 1 else entry.name
        entry = entry._replace(name=name, number=number)
    if _HIDES.match(below):
        fields.append(Field("hidden", "", below))
    if carried := _ARMED_WITH.search(below):
        fields.append(Field("weapons", "", carried[0]))
    if magic := _CARRIES.search(below):
        fields.append(Field("equipment", "", magic[1]))
    elif _AN_ITEM.match(below):
        fields.append(Field("equipment", "", below[:200]))
    elif _LIST_OF_GEAR.fullmatch(below[:200]) and not (is_attack(below) or "\n" in tail[:3]):
        fields.append(Field("equipment", "", below))
    adjoins = tail.count("\n", 0, tail.find(below[:1])) < 3
    armed = any(map(gives_damage, entry.fields))
    listed = NAMED_BLOW.match(below) or (is_attack(below) and _LIST_OF_BLOWS.match(below))
    if adjoins and listed and not (armed and is_caption):
        fields.append(Field("" if armed else "unlabelled", "", below))
    return entry._replace(fields=tuple(fields), doubts=tuple(doubts))
