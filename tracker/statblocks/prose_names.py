"""Whether some words are a name, and whether it is that of a creature, a place or a thing."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from tracker.statblocks.entry import Entry, name_is_guessed
from tracker.statblocks.plurals import COUNTING, is_plural, singular
from tracker.statblocks.vocabulary import (
    ARTICLES,
    BREAKS,
    KINDS,
    OBJECTS,
    PLACES,
    ROLES,
    VERBS,
)

AMOUNT = r"\d{1,9}(?:-\d{1,3}(?:\+\d{1,2})?|d\d{1,3}(?:[+-]\d{1,2})?)?|d\d{1,2}(?:\+\d{1,2})?"
NUMBER = rf"{AMOUNT}|{'|'.join(COUNTING)}"  # in figures or in words
_IN_NAMES = frozenset(("of", "the", "and", "at", "in", "above", "under"))
_FOLK = re.compile("...(?:man|folk|wolf|hound|beast)$")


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
    acts = words[1:] and re.fullmatch(r"[a-z]{3,}(?<![hkl])ing", words[-1])  # `bears grazing`
    if acts and (is_plural(words[-2]) or is_creature(words[-2], ()) or words[-1][:-3] in VERBS):
        return False
    # A verb can also be a name's last word, as in `temple guards`.
    return not any(_is_verb(word) and not is_creature(word, ()) for word in lower)


def is_creature(name: str, creatures: Collection[str]) -> bool:
    noun = head_noun(name)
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


def _is_verb(word: str) -> bool:
    word = word.lower()
    return word in VERBS or word.removesuffix("s") in VERBS or word.removesuffix("es") in VERBS
