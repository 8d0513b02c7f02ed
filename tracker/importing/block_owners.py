"""Whose block it is, where its own words are only `the creature`, `it` or a list of hit points."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tracker.errors import Refused
from tracker.importing.glossary import NUMBER, Glossary, is_usual_creature, nouns_in
from tracker.importing.lines import Line
from tracker.importing.mentions import LONGEST_NAME, LONGEST_SENTENCE
from tracker.importing.phrases import Phrase, phrases_in
from tracker.importing.room_words import BEASTS, FIXTURES, LIFELESS, MOODS, PEOPLE, SCENERY, VAGUE
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Doubt, Entry, name_is_guessed, value_of
from tracker.statblocks.headings import UNNAMED, read_amount
from tracker.statblocks.hit_points import hit_points
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import head_noun, is_name
from tracker.statblocks.reader import has_own_figures
from tracker.statblocks.vocabulary import ARTICLES, BREAKS, words

REACH = 1500  # characters before the block
NEAR_SENTENCES = 4
MOST_BLOCKS = 30  # in a room; more are a table's rows, which name their own

_QUALITIES = MOODS | words("""
    armed armored asleep awake big great huge large larger later little old small smaller tall tiny
""")
_ANY_CREATURE = (VAGUE - {"humanoid"}) | words("animal thing")
_NO_NAMES = ARTICLES | BREAKS | words("each he here it one she there this")
_OF_THE_SAME = re.compile(r"(?i)\b(?:more|other|additional|remaining|of them)\b")
_COUNTED_LAST = re.compile(rf"(?i)\b({NUMBER}) ([a-z-]{{3,20}}) ?\($")
_SIMILE = re.compile(r"(?i)\b(?:like|as|resembl\w+|(?:size|those|that) of) (?:\w+ ){0,2}$")
_PRONOUN = re.compile(r"\b(It|He|She|They|These) (?:is|are|has|have)\b[^.()]{0,40}$")
_TITLED = r"[A-Z][a-z-]+(?: [A-Z][a-z-]+){0,2}"
# A creature of the author's own is known only by its capitals and the way it is brought in.
_CALLED = re.compile(
    rf"\b(?:(?:This|It|There) is an?|are (?P<number>{NUMBER})) (?P<name>{_TITLED})(?=[,.;]|$)"
    rf"|\bThe (?P<subject>{_TITLED}) is an? [a-z, -]{{0,30}}(?:creature|monster|beast)\b"
)
_PRESENTS = re.compile(rf"\W*This is an? (?P<name>{_TITLED})")
_PRESENTED_LAST = re.compile(rf"{_PRESENTS.pattern}[,.;:] $")
_SUBJECT = re.compile(r"([A-Z][\w'-]+(?: [A-Z][\w'-]+)?) (?:is|has) (?:AC|HD|\d+ h)")
_INTRODUCES = re.compile(r"\b(?:is|are|by) $")
_APPOSED = re.compile(
    r"\b(?P<kind>[a-z-]{3,20})[,:] (?:an? (?P<sort>[A-Z][a-z]+(?: [A-Z][a-z]+)?)|"
    r"(?P<name>[A-Z][A-Za-z'-]+(?: [A-Z][a-z]+)?))(?:,| \()"
)


class Owner(NamedTuple):
    name: str
    number: str = ""  # as it is written, if it counts those of the block
    counts: bool = False  # its number is surer than the block's own


def with_owners(blocks: list[Entry], lines: Sequence[Line], glossary: Glossary) -> list[Entry]:
    """`lines` are the room's. Those who are named before an earlier block have had their turn."""
    blocks = [_with_own_name(each, glossary) for each in blocks]
    if len(blocks) > MOST_BLOCKS or not any(map(_may_lack_owner, blocks)):
        return blocks
    text = one_line(" ".join(each.written_out for each in lines))
    owned = []
    end = 0
    for entry in blocks:
        start = _start(entry, text, end)
        owner = None
        if start >= 0:
            since = 0 if _is_more(entry) else end
            before = text[max(since, start - REACH) : start]
            taken = {head_noun(each.name) for each in blocks if each is not entry}
            owner = _by_points(entry, before, taken, glossary) or _by_place(entry, before, glossary)
        end = max(end, start + 1)
        owned.append(_named(entry, owner) if owner else entry)
    return owned


def _is_more(entry: Entry) -> bool:
    """`4 more` and `two small` are of the kind that has just had a block."""
    again = _OF_THE_SAME.search(entry.source) or not _is_vague(entry.name)
    return _is_hollow(entry.name) and bool(again)


def _may_lack_owner(entry: Entry) -> bool:
    return _is_hollow(entry.name) or _is_for_it(entry) or not has_own_figures(entry)


def _with_own_name(entry: Entry, glossary: Glossary) -> Entry:
    """As in `Vex is AC 3`, `the cook, Vex, is here (AC 3)` and `its guardian, an Ice Toad`."""
    if (entry.number or 1) > 1 or entry.several:
        return entry
    subject = _SUBJECT.match(entry.source)
    if subject and name_is_guessed(entry.doubts) and subject[1] not in entry.name:
        first = subject[1].split()[0]
        if glossary.is_proper(first) and first.lower() not in _NO_NAMES:
            return _named(entry, Owner(subject[1]))
    lead = entry.before_figures[-LONGEST_SENTENCE:]
    for said in _APPOSED.finditer(lead):
        kind, name = said["kind"], said["name"]
        own = head_noun(entry.name) == kind and not glossary.is_proper(entry.name.split()[0])
        if own and said["sort"] and glossary.is_living(head_noun(said["sort"])):
            return entry._replace(name=said["sort"])
        if not name or not glossary.is_proper(name) or glossary.is_living(name) or name.isupper():
            continue
        if own or (entry.name == name and glossary.is_living(kind) and not is_plural(kind)):
            kind = entry.name.lower() if own else kind
            return entry._replace(name=f"{name} the {kind}"[:LONGEST_NAME])
    return entry


def _by_place(entry: Entry, before: str, glossary: Glossary) -> Owner | None:
    if _is_hollow(entry.name):
        return _last_in(before, entry, glossary)
    return _meant_by_pronoun(before, glossary) if _is_for_it(entry) else None


def _by_points(entry: Entry, before: str, taken: set[str], glossary: Glossary) -> Owner | None:
    """A bare list of six is for those of whom the room says there are six."""
    points = value_of(entry.fields, "hp")
    if not points or has_own_figures(entry) or (entry.number and _length(points, entry.number) > 1):
        return None
    sentences = _phrases(before.rstrip(" (["), glossary)
    said = [e for each in sentences for e in each if e.noun not in VAGUE and e.noun not in taken]
    owner = _owner_of_points(entry, points, said, glossary)
    return Owner(owner.name, owner.number, counts=True) if owner else None


def _owner_of_points(
    entry: Entry, points: str, said: list[Phrase], glossary: Glossary
) -> Phrase | None:
    listed, named = _length(points, entry.number), nouns_in(entry.name)
    own = [each for each in said if each.noun in named]
    if listed > 1:
        as_many = [each for each in said if _number(each) == listed]
        if head_noun(entry.name) in BEASTS:  # `his 2 guards` may be the trolls that it names
            as_many = [each for each in as_many if each.noun not in PEOPLE]
        return as_many[-1] if as_many and not any(each in own for each in as_many) else None
    for last in said[-1:]:
        adjoins = not re.sub(r"having|with|\d+ ?HD|[ ,]", "", last.after)
        brought_in = _INTRODUCES.search(last.before) and _is_new(last) and last.noun not in named
        noun = head_noun(entry.name)
        if adjoins and brought_in and (is_usual_creature(noun) or noun in VAGUE):
            return last
    if "each" in points.lower() and not entry.number:
        return next((each for each in reversed(own) if _number(each) > 1), None)
    words = re.findall(r"[\w-]+", entry.name)
    is_someone = any(glossary.is_living(each) or glossary.is_proper(each) for each in words)
    if entry.name == UNNAMED or (name_is_guessed(entry.doubts) and not is_someone):
        beasts = [each for each in said if each.noun not in PEOPLE | SCENERY]
        # `The` one is often only spoken of, beside the one that the room brings in.
        beasts = list(filter(_is_new, beasts)) or beasts
        if len({each.noun for each in beasts}) == 1:
            return next((each for each in beasts if each.number or each.article), None)
    return None


def _length(points: str, count: int | None) -> int:
    try:
        read = hit_points(points.lower(), count)
    except Refused:
        return 0
    return len(read.each) if read else 0


def _number(phrase: Phrase) -> int:
    return (read_amount(phrase.number, []) or 0) if phrase.number else 0


def _is_new(phrase: Phrase) -> bool:
    return bool(phrase.number) or phrase.article in ("a", "an")


def _phrases(text: str, glossary: Glossary) -> list[list[Phrase]]:
    """The living creatures of each sentence."""
    return [
        [
            each
            for each in phrases_in(sentence[-LONGEST_SENTENCE:], glossary)
            if each.known and LIFELESS.isdisjoint(each.adjectives)
            if not _SIMILE.search(each.before[-40:])
        ]
        for sentence in SENTENCES.split(text)
    ]


def _start(entry: Entry, text: str, after: int) -> int:
    """Of its figures, or of its sentence if they were put in other words."""
    figures = one_line(entry.figures)[:40]
    if figures and (start := text.find(figures, after)) >= 0:
        return start
    said = re.compile(rf"(?i)\b{re.escape(entry.name)}s?\b[^.]{{0,40}}\d").search(text, after)
    first = re.split("[,;]", figures)[0]
    return said.start() if said else text.find(first, after) if first else -1


def _is_for_it(entry: Entry) -> bool:
    """It may have only a pronoun for a name, and at best a guess at what that stands for."""
    if entry.name == UNNAMED or entry.name.count(")") > entry.name.count("("):
        return True
    poor = _is_vague(head_noun(entry.name)) or not is_name(entry.name)
    return name_is_guessed(entry.doubts) and bool(poor or _PRESENTS.match(entry.source))


def _is_hollow(name: str) -> bool:
    return _is_vague(name) or _QUALITIES.issuperset(name.lower().split() or [""])


def _is_vague(name: str) -> bool:
    return name != UNNAMED and singular(name).lower().removeprefix("the ") in _ANY_CREATURE


def _last_in(before: str, entry: Entry, glossary: Glossary) -> Owner | None:
    vague = _is_vague(entry.name)
    if (counted := _COUNTED_LAST.search(before[-40:].rstrip())) and not _is_hollow(counted[2]):
        return Owner(counted[2], counted[1])
    sentences = _phrases(before, glossary)
    said = [each for sentence in sentences for each in _without_traits(sentence)]
    if vague or not (sentences[-1] or _OF_THE_SAME.search(entry.source)):
        # `The beast` is no man, and is one that the text has brought in.
        said = [e for e in said if e.noun not in PEOPLE and _is_new(e)]
    else:
        said = [each for each in said if each.noun not in VAGUE]
    if not said or said[-1].noun in VAGUE:  # it was brought in by no other name
        return None
    owner = said[-1]
    return Owner(owner.name, "" if owner.after.strip(" ([") else owner.number)


def _meant_by_pronoun(before: str, glossary: Glossary) -> Owner | None:
    """`It is AC 6` is said of the last creature that was brought in, if their numbers agree."""
    if presented := _PRESENTED_LAST.search(before[-80:]):
        return Owner(presented["name"], "1")
    pronoun = _PRONOUN.search(before[-80:])
    if not pronoun:
        return None
    several = pronoun[1] in ("They", "These")
    for sentence in reversed(SENTENCES.split(before)[-NEAR_SENTENCES:]):
        if called := _CALLED.search(sentence):
            owner = Owner(called["name"] or called["subject"], called["number"] or "")
            if (owner.number not in ("", "1", "one")) == several:
                return owner
        new = filter(_is_new, _phrases(sentence, glossary)[-1])
        said = [each for each in new if each.noun not in VAGUE and is_plural(each.name) == several]
        if said:
            return Owner(said[-1].name, said[-1].number)
    return None


def _without_traits(sentence: list[Phrase]) -> Iterator[Phrase]:
    """In `4 creatures with the ears of a bat`, the bat only describes them."""
    for phrase in sentence:
        if phrase.noun in VAGUE or phrase.noun not in FIXTURES:
            yield phrase
        if phrase.noun in VAGUE and re.match(r",? (?:with|that|whose|which)\b", phrase.after):
            return


def _named(entry: Entry, owner: Owner) -> Entry:
    name = " ".join(each for each in owner.name.split() if each.lower() not in MOODS) or owner.name
    name = name.title() if name.isupper() else name[0].upper() + name[1:]
    settled = ("name", "count") if owner.counts else ("name",)
    doubts = [each for each in entry.doubts if each.field not in settled]
    doubts.append(Doubt("", f"its figures are taken to be those of '{owner.name}'"))
    # A guess at its name may have brought a number with it.
    number = None if owner.counts or _PRESENTS.match(entry.source) else entry.number
    return entry._replace(
        name=singular(name)[:LONGEST_NAME],
        number=number or (read_amount(owner.number, doubts) if owner.number else None),
        several=is_plural(name) if owner.counts else entry.several,
        # Its own name was taken for a remark.
        fields=tuple(
            e for e in entry.fields if name.split()[-1] not in e.value or e.key != "aside"
        ),
        doubts=tuple(doubts),
    )
