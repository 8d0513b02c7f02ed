"""Hit points in a room's prose that no stat block has, and the creatures that they are for."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tracker.importing.glossary import noun_of, nouns_in
from tracker.importing.mentions import LONGEST_NAME, LONGEST_ROOM, Mention
from tracker.importing.presence import DOUBTFUL, PRESENT
from tracker.importing.report import Found
from tracker.importing.room_blocks import nouns_of
from tracker.importing.room_words import BEASTS, PEOPLE, VAGUE
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.vocabulary import OBJECTS

NEAR = 4  # words, between a name and its hit points
MOST_TOLD = 3  # in a room
EXCERPT = 40  # characters before the figures

_ONE = r"[1-9]\d{0,2}"
_FIGURES = rf"{_ONE}(?:(?:, ?|,? and |/){_ONE}){{0,50}}"
_POINTS = re.compile(
    r"(?i)(?<![\w+/-])(?<!\d, )(?<!\d and )"
    r"(?:(?P<dice>[1-9]\d?(?:\+\d)?) ?(?:(?:hit )?dice|HD)(?:,? (?:and )?|/))?"
    rf"(?:(?P<first>{_FIGURES}) ?(?:hps?\b|hit points\b|hits(?= to (?:kill|disrupt)\b))"
    r"(?! (?:of|per|worth|damage|dmg|or|left|remain\w*|an?|every|each (?:round|turn))\b|/)"
    rf"|(?:hps?|hit points)(?::| of| are [a-z ]{{0,20}}?)? ?\(?(?P<last>{_FIGURES})\b(?![%'d+-]))"
    r"(?P<each> (?:each|ea|apiece)\b)?"
)
# One figure before `hit points` is more often damage or healing, so it needs a plainer form.
_POSSESSED = re.compile(r"(?i)(?:\b(?:ha(?:s|ve|ving)|with)(?: only)? |\()$")
_HARM_OR_CURE = re.compile(
    r"(?i)\b(?:tak\w+|los\w+|do(?:es|ing)?|deal\w*|inflict\w*|caus\w+|suffer\w*|drain\w*|damage\w*|"
    r"heal\w*|cur\w+|restor\w+|regen\w+|regain\w*|gain\w*|recover\w*|grant\w*|reduc\w+|withstand\w*|"
    r"sustain\w*|absorb\w*|adds?|down|costs?|for|than|below|under|to|if|when)\b[^.;]{0,30}$"
)
_SUPPOSED = re.compile(r"(?i)\b(?:if|when|anyone|anything|creatures?|characters?)\b[^,]{0,30}$")
_TORN_TABLE = re.compile(r"(?i)\bhp (?:AC|HD)\b|# hp\b")  # the head of rows that have come apart
_LEADER = re.compile(
    rf"\)?,? (?:while|and) (?:their|the) (leader|chief|captain) has ({_ONE})(?=[.;]| hit p| hp)"
)
_OF_THEM = re.compile(r"\w+ of them\b|(?:with |and )?\w+ more\b(?! \w+s\b)")
_GONE = {"elsewhere", "in another room", "lifeless", "all dead", "a picture", "one of the party"}
_THERE = frozenset(("named", "counted", "has hit points", "is here"))


class Loose(NamedTuple):
    figures: list[str]
    said: str
    before: str  # its sentence, up to it
    plain: bool = True  # its form shows that someone has them
    each: bool = False
    rank: str = ""
    dice: str = ""

    def fits(self, mention: Mention) -> bool:
        number, listed = mention.entry.number, len(self.figures)
        if self.each and listed == 1:
            return True
        return number == listed if number else mention.entry.several == (listed > 1)


def with_loose_points(mentions: list[Mention], text: str, found: list[Found]) -> list[Mention]:
    """Hit points show that their owner is there."""
    living = list(filter(_is_living, mentions))
    used = [set(re.findall(r"\d+", field.value)) for e in living for field in e.entry.fields]
    used += [set(each.sheet.hp) for each in found if each.sheet]
    blocked = nouns_of(found)
    free = [
        each
        for each in living
        if not (each.entry.fields or _is_vague(each) or each.noun in blocked)
        and _GONE.isdisjoint(each.cues)
        and not (found and ("unknown" in each.cues or each.weight < DOUBTFUL))
    ]
    groups: list[Mention] = []
    for loose in _loose_in(text):
        is_new = loose.plain and not any(each.issuperset(loose.figures) for each in used)
        if is_new and (owner := _owner(loose, free, groups)):
            # Two groups of one kind are kept apart only if one sentence has both.
            first = next((each for each in groups if each.noun == owner.noun), owner)
            groups.append(_given(loose, owner, first.entry.source))
    nouns = {each.noun for each in groups}
    return [*groups, *(each for each in mentions if each.noun not in nouns)]


def unread_points(text: str, found: list[Found]) -> list[str]:
    """The words around those that nobody was given. `text` is without the room's blocks."""
    given = {str(e) for each in found if each.sheet for e in (*each.sheet.hp, each.sheet.max_hp)}
    unread = [
        re.sub(rf"^.*? (?=.{{0,{EXCERPT}}}$)(?<=.{{9}})", "", each.before) + each.said[:100]
        for each in _loose_in(text)
        if not given.issuperset(each.figures) and (each.dice or not _is_of_object(each))
    ]
    return [*unread, *_TORN_TABLE.findall(text)][:MOST_TOLD]


def is_part_of_a_group(entry: Entry) -> bool:
    """`3 of them have 9, 8 and 7 hit points` is read with the rest of its sentence."""
    keys = {each.key for each in entry.fields} - {"", "aside"}
    return keys == {"hp"} and bool(_OF_THEM.match(entry.source))


def _is_living(mention: Mention) -> bool:
    cues = mention.cues
    return "unknown" not in cues or "a strange word" in cues or mention.weight >= PRESENT


def _is_vague(mention: Mention) -> bool:
    """A `rust monster` is a kind, as a `huge monster` is not."""
    return mention.noun in VAGUE and not (mention.like and " " in mention.like.name)


def _loose_in(text: str) -> Iterator[Loose]:
    for said in _POINTS.finditer(text[:LONGEST_ROOM]):
        earlier, _, before = text[max(0, said.start() - 200) : said.start()].rpartition(". ")
        if before.startswith("It has"):  # it may be the last thing that was named
            before = f"{earlier.rpartition(' ')[2]}. {before}"
        figures = re.findall(r"\d+", said["first"] or said["last"])
        possessed = bool(said["dice"] or said["last"] or _POSSESSED.search(before[-15:]))
        several = len(figures) > 1
        if not said["dice"] and (_SUPPOSED if possessed else _HARM_OR_CURE).search(before):
            continue
        each = bool(said["each"] or re.search(r"(?i)\beach\b", before[-30:]))
        yield Loose(figures, said[0], before, possessed or several, each, dice=said["dice"] or "")
        if leader := _LEADER.match(text, said.end()):
            yield Loose([leader[2]], leader[0].strip("), "), before, rank=leader[1])


def _is_of_object(loose: Loose) -> bool:
    """A door has hit points too."""
    return not OBJECTS.isdisjoint(nouns_in(loose.before))


def _owner(loose: Loose, free: list[Mention], groups: list[Mention]) -> Mention | None:
    """The one named just before, those of whom there are as many, or the room's one creature."""
    number = len(loose.figures)
    if loose.rank:
        return groups[-1] if groups else None
    if named := _named_just_before(loose, free):
        return named
    if number == 1 and _is_of_object(loose):
        return None
    if number > 1 and (as_many := [each for each in free if each.entry.number == number]):
        given = {each.noun for each in groups}
        return max(as_many, key=lambda each: (each.noun not in given, each.weight))
    beasts = [each for each in free if each.noun not in PEOPLE and "scenery" not in each.cues]
    known = (
        [each for each in beasts if each.noun in BEASTS and "a statue" not in each.cues]
        or [each for each in beasts if each.cues.isdisjoint(("unknown", "a statue"))]
        or [each for each in beasts if "a strange word" in each.cues]
    )
    if len({each.noun for each in known}) != 1:
        known = [each for each in free if each.weight >= PRESENT]
    if len({each.noun for each in known}) != 1:
        return None
    best = max(known, key=lambda each: each.weight)
    return best if number > 1 or loose.fits(best) else None


def _named_just_before(loose: Loose, free: list[Mention]) -> Mention | None:
    """As in `an ogre of 4 dice and 20 hit points`, whoever else is in the room."""
    for noun in map(noun_of, reversed(re.findall(r"[A-Za-z-]+", loose.before)[-NEAR:])):
        if noun in OBJECTS:
            break
        if named := [each for each in free if each.noun == noun and loose.fits(each)]:
            return max(named, key=lambda each: each.weight)
    return None


def _given(loose: Loose, owner: Mention, source: str) -> Mention:
    entry = owner.entry
    doubt = Doubt("hp", f"its hit points are taken from '{loose.said[:100]}'")
    dice = [Field("hd", "HD", loose.dice)] if loose.dice else []
    entry = entry._replace(
        name=f"{entry.name} {loose.rank}".strip()[:LONGEST_NAME],
        fields=(*dice, Field("hp", "hp", ", ".join(loose.figures))),
        number=entry.number if loose.each and len(loose.figures) == 1 else len(loose.figures),
        doubts=(doubt,),
        source=source,
    )
    return owner._replace(entry=entry, cues=_THERE)
