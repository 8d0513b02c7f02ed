"""A number that is given for what holds them: `Three urns stand here. Each hides a snake.`"""

import re

from tracker.statblocks.entry import Doubt, Entry
from tracker.statblocks.headings import read_amount
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import NUMBER, head_noun
from tracker.statblocks.vocabulary import MEASURES

_EACH = re.compile(
    r"\b(?:[Ee]ach (?:one |of them |(?:of the )?(?P<holder>[a-z]+) )?"
    r"(?:contains|holds|hides|houses|conceals|is|acts)"
    r"|(?:[Ii]n|[Ii]nside) each(?: (?P<inside>[a-z]+))?"
    r" (?:is|are|lies|lurks|waits|stands))\b"
)
# A room's key begins another, and its number counts nothing.
_PARAGRAPH = re.compile(
    r"(?m)\n\s*\n|^\W{0,4}(?:Areas? |Rooms? )?[A-Z]?\d[\d, &-]{0,20}(?:and \d+)?(?:[a-z]-[a-z])?"
    r"(?:[.):]|(?= ?\W? [A-Z]))"
)
_COUNTED = re.compile(rf"(?i)\b({NUMBER})(?=((?: [a-z-]+){{1,3}}))")


def one_in_each(entry: Entry, sentence: str, before: str) -> Entry:
    """The entry that `sentence` names, times the number of holders in the text `before` it."""
    each = _EACH.search(sentence)
    if not each or head_noun(entry.name) not in map(head_noun, sentence[each.end() :].split()):
        return entry
    holder = head_noun(each["holder"] or each["inside"] or "")
    near = one_line(_PARAGRAPH.split(before.rstrip())[-1])
    for said in reversed(list(_COUNTED.finditer(near))):
        plural = next(filter(is_plural, said[2].split()), "")
        noun = singular(plural).lower()
        number = read_amount(said[1], []) if plural and noun not in MEASURES else None
        if number and number > 1 and holder in ("", noun) and noun != head_noun(entry.name):
            guess = Doubt("count", f"the number is taken from '{said[1]} {plural}' and '{each[0]}'")
            return entry._replace(
                number=number * (entry.number or 1), doubts=(*entry.doubts, guess)
            )
    return entry
