"""The creatures that a sentence is about: `The cave holds six orcs`."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tracker.statblocks.normalize import Emphasis
from tracker.statblocks.noun_phrases import noun_phrases
from tracker.statblocks.prose_names import NUMBER, head_noun, is_creature, is_place
from tracker.statblocks.vocabulary import (
    ADVERBS,
    ARTICLES,
    BREAKS,
    MEASURES,
    NUMBERED,
    OBJECTS,
    ROLES,
    words,
)

_BEFORE_A_NAME = words("by is to and stands lives sits")
_OF_SETTING = words("in on at with under near among behind beside besides")
_POINTERS = ADVERBS | words("above asleep awake below following follows")


class Mention(NamedTuple):
    text: str  # with its number, if it has one
    weight: int


def creatures_in(
    sentence: str, emphases: Sequence[Emphasis], creatures: Collection[str]
) -> Mention | None:
    """The likeliest noun phrase. Of two that are as likely, the later stands nearer the figures."""
    found = list(_mentions(sentence, creatures))
    for emphasis in emphases:
        said = emphasis.text.rstrip(".:")
        before = re.search(rf"{re.escape(said)}(?![\w:])", sentence)
        if (
            before
            and said[:1].isalpha()
            and len(said.split()) <= 6
            and head_noun(said) not in OBJECTS
            and not is_place(said)
        ):
            number = _number_at_end(sentence[: before.start()])
            known = is_creature(said, creatures)
            beside = before.end() >= len(sentence) - 2
            weight = (6 if emphasis.bold else 3) + 3 * known + bool(number) + 5 * beside
            found.append(Mention(f"{number} {said}".strip(), weight))
    return max(reversed(found), key=lambda each: each.weight, default=None)


def _number_at_end(text: str) -> str:
    """A few adjectives may follow it, as in `3 very large`."""
    for before, word in reversed(list(pairwise(["", *text.lower().split()]))[-3:]):
        if re.fullmatch(NUMBER, word):
            return "" if before in NUMBERED else word
        if not word.isalpha() or word in BREAKS or word in ARTICLES or word.endswith("s"):
            break
    return ""


def _mentions(sentence: str, creatures: Collection[str]) -> Iterator[Mention]:
    phrases = noun_phrases(sentence, creatures)
    for before, phrase in zip([None, *phrases], phrases, strict=False):
        said = re.split(r".* (?:,|and) ", " ".join(phrase.words))[-1].split()
        noun, name, first = phrase.noun, " ".join(said), not phrase.link
        proper = said[0][0].isupper() and said[-1][0].isupper()
        alone = not (phrase.opener or phrase.amount)
        named = (
            phrase.link in ("named", "called")
            or (phrase.link == "," and before is not None and before.noun in {*ROLES, "pet"})
            # A name that the figures follow at once is their owner's, unless it only tells where.
            or (alone and phrase.last and phrase.link in _BEFORE_A_NAME)
            # So is a full name that is the sentence's subject.
            or (alone and first and len(said) > 1 and phrase.follower not in ":(.-")
        )
        # `The shaman Urk`, with the figures straight after him.
        styled = phrase.last and said[-1].istitle() and said[0].islower()
        weight = (
            6 * (styled and any(is_creature(word, creatures) for word in said))
            + 4 * is_creature(noun, creatures)
            + 2 * bool(phrase.amount)
            + (phrase.opener in ("a", "an"))
            + 2 * (proper and (not first or len(said) > 1 or phrase.follower == ","))
            + 4 * (named and proper)
            + 2 * phrase.last
            + first
            - 3 * (noun in OBJECTS or is_place(noun))
            - 2 * (phrase.link in _OF_SETTING)
            - 2 * ((phrase.link, phrase.opener) == ("by", "the") and not phrase.last)  # who did it
        )
        if noun not in MEASURES and name.lower() not in _POINTERS:
            opens = sentence.lower().startswith(phrase.amount)
            amount = sentence[: len(phrase.amount)] if opens else phrase.amount
            yield Mention(f"{amount} {name}".strip(), weight)
