"""The creatures that a sentence is about: `The cave holds six orcs`."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tracker.statblocks.entry import Entry, name_is_guessed
from tracker.statblocks.normalize import Emphasis
from tracker.statblocks.plurals import COUNTING, is_plural, singular
from tracker.statblocks.vocabulary import (
    ADVERBS,
    ARTICLES,
    BREAKS,
    KINDS,
    MEASURES,
    NUMBERED,
    OBJECTS,
    PARTICLES,
    PLACES,
    ROLES,
    VERBS,
)

LONGEST_PHRASE = 4  # words

AMOUNT = r"\d{1,9}(?:-\d{1,3}(?:\+\d{1,2})?|d\d{1,3}(?:[+-]\d{1,2})?)?|d\d{1,2}(?:\+\d{1,2})?"
NUMBER = rf"{AMOUNT}|{'|'.join(COUNTING)}"  # in figures or in words
_IN_NAMES = frozenset(("of", "the", "and", "at", "in", "above", "under"))
_BEFORE_A_NAME = frozenset(("by", "is", "to", "and", "stands", "lives", "sits"))
_OF_SETTING = frozenset(
    ("in", "on", "at", "with", "under", "near", "among", "behind", "beside", "besides")
)
_POINTERS = ADVERBS | {"above", "below", "following", "follows"}
_FOLK = re.compile("...(?:man|folk|wolf|hound|beast)$")
_WORD = re.compile(rf"(?:{AMOUNT})(?![\w'%\"])|[^\W_][\w'+-]*|[^\w\s]")


class Mention(NamedTuple):
    text: str  # with its number, if it has one
    weight: int


def is_name(text: str) -> bool:
    """Whether these words, less any count, can be nothing but a name."""
    words = text.split()
    if len(words) > 7 or re.search(r"[&=|{}\\<>]|\d[dD]\d|\d'|\"\d", text):
        return False
    first, lower = words[0].lower() if words else "", [word for word in words[1:] if word.islower()]
    if (
        any(word.isdigit() for word in words[1:-1])
        or first in BREAKS
        or first in ARTICLES - {"the"}
    ):
        return False
    if any(word in BREAKS - _IN_NAMES or word in ARTICLES - _IN_NAMES for word in lower):
        return False
    for noun, after in pairwise(words):  # a plural ends a name: `orcs sleep`
        ends = is_plural(noun) and noun.isalpha() and after.islower() and after not in _IN_NAMES
        if ends and (_is_verb(after) or is_creature(noun, ())):
            return False
    if words[1:] and re.fullmatch(r"[a-z]{3,}(?<![hkl])ing", words[-1]):  # `bears grazing`
        return not (is_plural(words[-2]) or is_creature(words[-2], ()))
    # A verb can also be a name's last word, as in `temple guards`.
    return not any(_is_verb(word) and not is_creature(word, ()) for word in lower)


def is_creature(name: str, creatures: Collection[str]) -> bool:
    return _is_living(head_noun(name), creatures)


def _is_living(noun: str, creatures: Collection[str]) -> bool:
    return noun in KINDS or noun in ROLES or noun in creatures or bool(_FOLK.search(noun))


def is_place(name: str) -> bool:
    noun = head_noun(name)
    return noun in PLACES or (noun.endswith("room") and not noun.endswith(("shroom", "broom")))


@lru_cache(maxsize=4096)
def head_noun(name: str) -> str:
    words = re.findall(r"[^\W\d_]+", re.split(r",|\(| of ", name)[0])
    return singular(words[-1]).lower() if words else ""


def is_object(entry: Entry) -> bool:
    """A door has an AC and hit points too, but it does not move or fight."""
    keys = {field.key for field in entry.fields}
    alive = keys & {"thac0", "move", "attacks", "morale", "class", "xp"} or {"hd", "damage"} <= keys
    guessed = name_is_guessed(entry.doubts)
    words = re.findall(r"[a-z]+", entry.source.lower()) if guessed and "hd" not in keys else []
    nouns = {head_noun(entry.name), *map(head_noun, words)}
    return not alive and bool(nouns & OBJECTS) and head_noun(entry.name) not in ROLES


def object_in(entry: Entry) -> str:
    """Its name, or the thing in its sentence if the name was a poor guess."""
    things = [word for word in re.findall("[a-z]+", entry.source.lower()) if word in OBJECTS]
    return things[0].title() if things and head_noun(entry.name) not in OBJECTS else entry.name


def creatures_in(
    sentence: str, emphases: Sequence[Emphasis], creatures: Collection[str]
) -> Mention | None:
    """The likeliest noun phrase. Of two that are as likely, the later stands nearer the figures."""
    found = list(_mentions(_WORD.findall(sentence), creatures))
    for emphasis in emphases:
        words = emphasis.text.rstrip(".:")
        before = re.search(rf"{re.escape(words)}(?![\w:])", sentence)
        if (
            before
            and words[:1].isalpha()
            and len(words.split()) <= 6
            and head_noun(words) not in OBJECTS
            and not is_place(words)
        ):
            number = _number_at_end(sentence[: before.start()])
            known = is_creature(words, creatures)
            beside = before.end() >= len(sentence) - 2
            weight = (6 if emphasis.bold else 3) + 3 * known + bool(number) + 5 * beside
            found.append(Mention(f"{number} {words}".strip(), weight))
    return max(reversed(found), key=lambda each: each.weight, default=None)


def _number_at_end(text: str) -> str:
    """A few adjectives may follow it, as in `3 very large`."""
    for before, word in reversed(list(pairwise(["", *text.lower().split()]))[-3:]):
        if _is_number(word):
            return "" if before in NUMBERED else word
        if not word.isalpha() or word in BREAKS or word in ARTICLES or word.endswith("s"):
            break
    return ""


def _is_number(word: str) -> bool:
    return word in COUNTING or bool(re.fullmatch(AMOUNT, word))


def _is_verb(word: str) -> bool:
    word = word.lower()
    return word in VERBS or word.removesuffix("s") in VERBS or word.removesuffix("es") in VERBS


def _mentions(words: list[str], creatures: Collection[str]) -> Iterator[Mention]:
    start = 0
    while start < len(words):
        opener = words[start].lower()
        if opener == "they":  # the next word is its verb
            start += 2
            continue
        first = start + (_is_number(opener) or opener in ARTICLES)
        counted = _is_number(opener) and not (start and words[start - 1].lower() in NUMBERED)
        first += opener in ("pair", "trio") and words[first : first + 1] == ["of"]
        counted = counted and words[first : first + 1] not in (["headed"], ["legged"])
        one = opener in ("1", "one", "a", "an")
        end = _phrase_end(words, first, counted and not one, creatures)
        if one and end > first + 1 and is_plural(words[end - 1]) and _is_verb(words[end - 1]):
            end -= 1  # as in `a minotaur guards it`
        if end == first:
            start += 1
            continue
        phrase = words[first:end]
        noun = singular(phrase[-1]).lower()
        proper = all(word[0].isupper() or word in PARTICLES for word in phrase)
        proper = proper and not _is_verb(phrase[0])
        named = first > 0 and words[first - 1] in ("named", "called")
        named |= (
            first > 1 and words[first - 1] == "," and words[first - 2] in {*ROLES, "pet"}
        )  # `chief, Grix`
        # A name that the figures follow at once is their owner's, unless it only tells where.
        before = words[start - 1] if start else "of"
        named |= end == len(words) and first == start and before in _BEFORE_A_NAME
        # So is a full name that is the sentence's subject.
        named |= (
            first == 0
            and 1 < end < len(words)
            and not words[end].istitle()
            and words[end] not in ":(.-"
        )
        # `The shaman Urk`, with the figures straight after him.
        styled = end == len(words) and phrase[-1].istitle() and phrase[0].islower()
        weight = (
            6 * (styled and any(_is_living(word, creatures) for word in phrase))
            + 4 * _is_living(noun, creatures)
            + 2 * counted
            + (opener in ("a", "an") and first > start)
            + 2 * (proper and (start > 0 or len(phrase) > 1 or words[end : end + 1] == [","]))
            + 4 * (named and proper)
            + 2 * (end == len(words))
            + (start == 0)
            - 3 * (noun in OBJECTS or is_place(noun))
            - 2 * (start > 0 and words[start - 1].lower() in _OF_SETTING)
        )
        if proper and opener == "the" and start > 1 and words[start - 1].istitle():
            phrase = [*words[start - 1 : first], *phrase]  # `Yara the Witch`
        if noun not in MEASURES and " ".join(phrase).lower() not in _POINTERS:
            yield Mention(" ".join([words[start]] * counted + phrase), weight)
        start = end


def _phrase_end(words: list[str], first: int, plural: bool, creatures: Collection[str]) -> int:
    end = first
    while end < min(len(words), first + LONGEST_PHRASE):
        word = words[end].lower()
        noun = singular(word).lower()
        if not word[0].isalnum() or word in BREAKS or word in ARTICLES or _is_number(word):
            break
        if end > first:
            before = singular(words[end - 1]).lower()
            known = _is_living(noun, creatures)
            ended = _is_living(before, creatures) or words[end - 1][0].isupper()
            acts = _is_verb(word) or (ended and word.endswith(("ing", "ed", "ly")))
            following = words[end + 1].lower() if end + 1 < len(words) else ""
            if (acts and (not known or following in ARTICLES)) and words[end].islower():
                break
            if _is_living(before, creatures) and is_place(noun):
                break
            if (
                noun != word
                and not plural
                and not known
                and (following or words[first - 1] == "The")
            ):
                break  # one creature, so this is its verb
        elif _is_verb(word) and noun not in ROLES:
            break
        end += 1
        if (
            noun != word
            and (plural or noun in creatures or noun in KINDS)
            and not word.endswith("'s")
        ):
            break
    return end
