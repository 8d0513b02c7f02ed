"""The creatures that a room's text names, each with the cues to whether it is there."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.engine.model.sheet import Sheet
from tracker.importing.glossary import Glossary, noun_of, nouns_in
from tracker.importing.habits import Habits
from tracker.importing.phrases import Phrase, phrases_in
from tracker.importing.presence import cues_of, is_placed, weight_of
from tracker.importing.rewording import REALLY
from tracker.importing.room_words import BEASTS, HARMLESS, PEOPLE
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.headings import read_amount
from tracker.statblocks.holders import one_in_each
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import NUMBER

LONGEST_ROOM = 20_000  # characters that are searched
LONGEST_SENTENCE = 600
LONGEST_NAME = 50
EXCERPT = 100

_PAGE = re.compile(r"(?i) ?[(\[](?:see )?(?:[A-Z]{2,4},? )?(?:pp?|pg|page)\.? ?\d+[)\]]")
_LEGAL = re.compile(r"(?i)copyright|open game|©")
_PRESENT = re.compile(rf"(?i)\bonly ({NUMBER}) (?:of them )?(?:are|is) (?:present|here|home)")
_OF_THEM = re.compile(
    rf"(?i)\b({NUMBER}) of them\b|"
    rf"\b(?:there are(?: only)?|quantity:|number:|count:) ({NUMBER})(?:[.;]| in )"
)
# What the text that is read aloud calls them.
_SEEN = re.compile(
    rf"(?i)\b({NUMBER}) (?:[a-z-]+,? ){{0,3}}(?:figures|shapes|forms|creatures|humanoids)\b"
)
_STIRS = re.compile(r"(?i)(?<!not )\b(?:animate|attack|comes? (?:to life|alive)|rise|awaken)s?\b")
_SIGNS_OF_LIFE = {
    "acts",
    "springs",
    "is doing",
    "is here",
    "listed",
    "has hit points",
    "bold",
    "alive",
    "a caption",
    "a strange word",
}
_UNREAL = re.compile(
    r"(?:It|They|All|These|Both|Each|This) (?:is|are|ha(?:s|ve) been) (?:(?!not|no )\w+ ){0,2}"
    r"(?:dead|illus|stuffed|fake|statues?\b|dumm|inanimate|lifeless)"
    r"|(?:It|They) (?:do|does|will) not (?:animate|rise|move)\."
)
_DISGUISE = re.compile(rf"\b[Tt]he(?:se)? (\w+) (?:is|are) {REALLY} (?:an? (?!\w+ \1)\w+|\w+s\b)")
_ON_SHOW = re.compile(r"(?i)\b(?:taxiderm\w+|stuffed|mounted) (?:animals|creatures|beasts|heads)")
_LABEL = re.compile(r"(?:[A-Z][\w' ]{2,30}|\d?d\d+|\d\w\w [Ll]evel)(?: \([^()]*\))?:")
_ASIDE = re.compile(
    r"(?i)\b(?:treasure|loot|developments?|tactics|notes?|exits?|xp|traps?|puzzles?|clues?|lore|"
    r"history|books|purpose|knows?|wants?|rumou?rs?|art|teaches|design|tips?|adjust\w*|scaling|rewards?|connections?|"
    r"\d?d\d+|party size|difficulty|spells|\d\w\w level)\b"
)
_NONE = re.compile(
    r"(?i)\b(?:(?:encounter|monster|creature|occupant|content)s?|enemies|type): "
    r"(?:none|nil|empty)\b"
)
_FIGURES = r"[1-9]\d{0,2}(?:(?:, ?| and )[1-9]\d{0,2}){0,50}"
_POINTS = re.compile(
    rf"(?i)(?:,? (?:each )?(?:with|having|of)|,| \((?:[^()]{{1,30}}[,;])?)? ?(?:only )?"
    rf"(?:(?:hp|hit points):? ?({_FIGURES})(?![\w/+-])"
    rf"|({_FIGURES}) ?(?:hp|hit points)\b)"
)
_OPENS_ITEM = re.compile(r"\W*|[^(]*[;+] ")
_BRACKET = re.compile(r"\([^()]*\)")
_ENDS_ITEM = re.compile(r"(?: \([^()]*\))?(?:[.;]| \+ |$)")
_AND = re.compile(r"(?: \([^()]*\))?(?:,? (?:and|or|plus|led by|[+&])|,) ")


class Mention(NamedTuple):
    entry: Entry
    like: Sheet | None  # whose figures it has
    noun: str
    cues: frozenset[str]

    @property
    def weight(self) -> int:
        return weight_of(self.cues)

    @property
    def is_placed(self) -> bool:
        return is_placed(self.cues)

    def cued(self, *cues: str) -> "Mention":
        return self._replace(cues=self.cues.union(cues))

    @property
    def kinds(self) -> set[str]:
        """The words that say what it is: of `giant cave spider`, only the last."""
        nouns = nouns_in(self.entry.name)
        if "has a name" in self.cues:
            return nouns - {"the"}
        return {self.noun, *nouns_in(self.noun)} | (nouns & BEASTS) - {"giant"}

    @property
    def excerpt(self) -> str:
        """The part of a long sentence that has the name."""
        sentence = self.entry.source
        if len(sentence) <= EXCERPT:
            return sentence
        start = max(0, sentence.lower().find(self.noun[:4]) - EXCERPT // 2)
        words = sentence[start : start + EXCERPT].split()
        cut = start + EXCERPT < len(sentence)
        return "…" * bool(start) + " ".join(words[bool(start) : len(words) - cut]) + "…" * cut


def mentions_in(
    title: str, text: str, line: int, glossary: Glossary, habits: Habits
) -> Iterator[Mention]:
    text = habits.with_references(_PAGE.sub("", one_line(text[:LONGEST_ROOM])))
    titled = {noun_of(word) for word in re.findall(r"[\w-]+", title)}
    nouns = Counter(map(noun_of, re.findall(r"[\w-]+", text)))
    disguises = set(map(noun_of, _DISGUISE.findall(text)))
    stirs = bool(_STIRS.search(text))
    sentences = [each[:LONGEST_SENTENCE] for each in SENTENCES.split(text)]
    aside = False  # what follows a label such as `Treasure:`, until the next label
    empty = bool(_NONE.search(text))
    for place, sentence in enumerate((title, *sentences)):
        if _LEGAL.search(sentence):
            return  # the license that ends the adventure names other books' monsters
        if label := _LABEL.match(sentence):
            aside = bool(_ASIDE.search(label[0]))
        denied = not stirs and any(map(_UNREAL.match, sentences[place : place + 1]))
        denied = denied or bool(not stirs and place > 1 and _ON_SHOW.search(sentences[place - 2]))
        for group in _lists(list(phrases_in(sentence, glossary))):
            for phrase in group:
                setting = {
                    "has hit points": phrase.known and _POINTS.match(phrase.after),
                    "in an aside": aside,
                    "said to be empty": empty,
                    "denied later": denied or phrase.noun in disguises,
                    "the title": not place,
                    "in the title too": place and phrase.noun in titled,
                    "in no other room": phrase.known
                    and habits.rooms[phrase.noun] <= 1
                    and phrase.noun not in PEOPLE,
                    "named again": nouns[phrase.noun] > 1,
                    "a strange word": not phrase.known and _is_strange(phrase, glossary),
                    "with others": any(each.number for each in group if each is not phrase),
                    "is here": _PRESENT.search(phrase.after),
                    "a caption": place and _is_caption(phrase),
                    "in a list": len(group) > 1,
                    "an item": place and phrase.number and _is_item(phrase, group),
                    "all of the title": not (place or nouns[phrase.noun] or phrase.noun in PEOPLE)
                    and _is_item(phrase, group),
                    "bold": place and _is_bold(phrase, habits.bold),
                    "stirs in the room": stirs and phrase.noun in ("statue", "skeleton", "armor"),
                }
                cues = {*cues_of(phrase, group[0].before, group[-1].after)}
                cues |= {cue for cue, holds in setting.items() if holds}
                if not phrase.known and cues.isdisjoint(_SIGNS_OF_LIFE):
                    continue
                entry = _entry(phrase, sentence, text)._replace(line=line)
                yield Mention(entry, phrase.like, phrase.noun, frozenset(cues))


def _is_strange(phrase: Phrase, glossary: Glossary) -> bool:
    return glossary.is_proper(phrase.name.split()[-1]) and not phrase.after.startswith(" of ")


def _is_caption(phrase: Phrase) -> bool:
    """`3 Cave Eels.`"""
    alone = not phrase.before.strip() and phrase.after in ("", ".")
    return alone and phrase.name[0].isupper()


def _is_item(phrase: Phrase, group: list[Phrase]) -> bool:
    """A terse key lists what is there with no verb: `Cots; 6 orcs + 2 wolves; a chest.`"""
    if not phrase.known or phrase.noun in HARMLESS or not _ENDS_ITEM.match(group[-1].after):
        return False
    return bool(_OPENS_ITEM.fullmatch(_BRACKET.sub("", group[0].before)))


def _is_bold(phrase: Phrase, bold: Collection[str]) -> bool:
    name = phrase.name.lower()
    return any(
        f"{first} {name}".strip() in bold
        for first in ("", phrase.number.lower(), *phrase.adjectives)
    )


def _lists(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """In `the bones of a man, a mule and two orcs`, what is said of one is said of all."""
    group: list[Phrase] = []
    for phrase in phrases:
        joint = _AND.match(group[-1].after) if group else None
        near = (
            joint
            and phrase.before.endswith(joint[0])
            and (len(group[-1].after) - len(phrase.after) - joint.end() <= _length(phrase))
        )
        if group and not near:
            yield group
            group = []
        group.append(phrase)
    yield from [group] if group else []


def _length(phrase: Phrase) -> int:
    """The most characters that it may have taken in its sentence."""
    return len(" ".join([phrase.article, phrase.number, *phrase.adjectives, phrase.name])) + 12


@lru_cache(maxsize=1)
def _number_of_them(text: str) -> re.Match[str] | None:
    """Each plural in a room asks for it."""
    return _OF_THEM.search(text)


def _entry(phrase: Phrase, sentence: str, text: str) -> Entry:
    several = is_plural(phrase.name) and not (phrase.bearer and not phrase.number)
    amount = phrase.number
    if amount and (present := _PRESENT.search(phrase.after)):
        amount = present[1]
    elif several and not amount and (later := _number_of_them(text)):
        amount = later[1] or later[2]
    elif several and not amount and (seen := _SEEN.search(text.partition(sentence)[0])):
        amount = seen[1]
    doubts: list[Doubt] = []
    number = (
        read_amount(re.sub(r"(?<=d\d) ?- ?\d+$", "", amount.lower()), doubts) if amount else None
    )
    name = phrase.name.title() if phrase.name.isupper() else phrase.name
    name = singular(name) if several else name[0].upper() + name[1:]
    points = _POINTS.match(phrase.after)
    fields = (Field("hp", "hp", points[1] or points[2]),) if points else ()
    entry = Entry(0, name[:LONGEST_NAME], fields, number, tuple(doubts), sentence, several)
    if " each " in f" {sentence.lower()}":
        return one_in_each(entry, sentence, text.partition(sentence)[0][-300:])
    return entry
