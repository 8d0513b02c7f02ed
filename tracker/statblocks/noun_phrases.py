"""A sentence cut into its noun phrases, each with its number and the word that governs it."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tracker.statblocks.plurals import COUNTING, is_plural, singular
from tracker.statblocks.prose_names import AMOUNT, head_noun, is_creature
from tracker.statblocks.vocabulary import (
    ARTICLES,
    BREAKS,
    GROUPS,
    NUMBERED,
    PARTICLES,
    VERBS,
    words,
)

COPULAS = words("am is are was were be been become becomes became remains")
PRONOUNS = words("he she it they you we who which that him them anyone someone everyone whoever")
_BEFORE_A_VERB = (
    words("will would can cannot could may might must shall should do does did") | PRONOUNS
) - {"him", "them", "that"}
_OPENERS = ARTICLES | words("all any both every few many most numerous several your")
_ASIDES = words("""
    again ahead almost aloft already also always away back currently downstairs even ever far
    finally forth here herself himself however instead itself just later meanwhile nearby never next
    not now often once only otherwise overhead perhaps presently quite rather so sometimes soon
    still suddenly themselves then there today too underneath upstairs usually well
""")
_JOINTS = (
    BREAKS | COPULAS | PRONOUNS | _BEFORE_A_VERB | _ASIDES
    | words("above across below like off opposite outside past since toward towards where whom")
    | words("whose without throughout underneath though whether whenever except including")
)  # fmt: skip
_VERBS = VERBS | words("""
    advance ambush approach await bar begin belong bring catch chase climb conceal confront cover
    creep defend disturb drag drift employ encounter enter fall fill find flank flee float fly
    follow get go greet hear house hover include investigate join kill lead leave look lounge meet
    move notice open own pace pounce protect reach release remain return reveal ride run rush see
    seem serve share shelter spring summon surround swoop take tend try turn walk work
""")
_PAST = words("""
    abed alive asleep awake bound brought built caught dead dug found held hidden kept left made
    present ready seen sent set slain stood taken
""")
# Nouns of the living that say nothing of a kind or a calling.
_PEOPLE = words("""
    baron baroness beggar blacksmith boy brother child cook count cub daughter doctor duke farmer
    father female girl hatchling human husband innkeeper lady male mate mayor mother prince princess
    pup samurai sister smith son whelp wife young
""")
_WORD = re.compile(rf"(?:{AMOUNT})(?![\w'%\"-])|[^\W_][\w'\"+-]*|[^\w\s\"]")
# Remarks and measures, whose figures count nobody.
_UNSAID = re.compile(
    r"\([^()]*\)|\b\w+(?:'|[ -](?:foot|feet|ft\.?|inch))[ -](?:long|tall|high|wide)\b|\b[\d+]+ HD\b"
)
_POSING = re.compile("pos|disguis|masquerad|dress")
_RUN_OF_ADJECTIVES = 3  # words before an `and` or a comma, as in `a very weak and tired`


class Phrase(NamedTuple):
    words: list[str]
    opener: str  # its article, in lower case
    amount: str
    link: str  # the word or sign before it, in lower case; empty at the start of the sentence
    follower: str  # the word or sign after it

    @property
    def last(self) -> bool:
        return not self.follower

    @property
    def noun(self) -> str:
        return singular(self.words[-1]).lower()

    @property
    def proper(self) -> bool:
        """A capital shows little in a sentence's first word, unless that is all of its subject."""
        *others, name = self.words
        styled = bool(others) and others[-1].islower() and is_living(others[-1], ())
        alone = not (self.opener or self.amount or (is_living(name, ()) and is_plural(name)))
        epithet = alone and "the" in others
        return epithet or (name[0].isupper() and not name.isupper() and (alone or styled))

    @property
    def several(self) -> bool:
        if self.amount or self.opener in ("a", "an"):
            return self.amount.lower() not in ("", "1", "one")
        plural = is_plural(self.words[-1]) and not (self.proper and self.link)
        return plural or self.opener in ("these", "those")


def is_living(name: str, creatures: Collection[str]) -> bool:
    return is_creature(name, creatures) or head_noun(name) in _PEOPLE


def noun_phrases(sentence: str, creatures: Collection[str]) -> list[Phrase]:
    said = _WORD.findall(_UNSAID.sub("", re.sub(r"(?i)\ba score of\b", "20", sentence)))
    phrases: list[Phrase] = []
    for phrase in _cut(said, creatures):
        before = phrases[-1] if phrases else None
        if before and phrase.link == "of" and before.noun in GROUPS | {"pair", "couple", "trio"}:
            phrases.pop()
            amount = phrase.amount or {"pair": "2", "couple": "2", "trio": "3"}.get(before.noun, "")
            phrase = phrase._replace(amount=amount, link=before.link)
        elif before and before.link == "with" and phrase.link in ("and", "or"):
            things = not is_living(before.noun, creatures) and not is_living(phrase.noun, creatures)
            phrase = phrase._replace(link="with") if things else phrase
        phrases.append(phrase)
    return phrases


def _cut(said: list[str], creatures: Collection[str]) -> Iterator[Phrase]:
    place, link = 0, ""
    while place < len(said):
        first, opener, amount = _opening(said, place)
        bare = first == place
        opener = "" if amount and opener in ("a", "an") else opener  # `a dozen`
        acts = bare and _acts(said, place, link)
        end = 0 if acts else _end(said, first, "" if amount else opener, creatures)
        if end > first:
            yield Phrase(said[first:end], opener, amount, link, "".join(said[end : end + 1]))
            place, link = end, "noun"
            continue
        word = said[place].lower()
        word = "with" if word == "as" and _POSING.match(link) else word
        link = link if word in _ASIDES or _is_adverb(word) else word
        place = max(first, place + 1)


def _opening(said: list[str], place: int) -> tuple[int, str, str]:
    """Where its own words begin, after `all of the other five`; its article; and its number."""
    opener = amount = ""
    while place < len(said):
        word = said[place].lower()
        after = said[place + 1].lower() if place + 1 < len(said) else ""
        if word in COUNTING or re.fullmatch(AMOUNT, word):
            if (place and said[place - 1].lower() in NUMBERED) or after in ("hd", "hit", "headed"):
                break
            if word == "dozen":
                halved = "half" in map(str.lower, said[max(0, place - 2) : place])
                word = str(6 if halved else 12 * COUNTING.get(amount, 1))
            elif COUNTING.get(amount, 0) >= 20 and COUNTING.get(word, 10) < 10:
                word = str(COUNTING[amount] + COUNTING[word])
            elif amount and said[place - 1] in ("or", "to"):
                word = " ".join(str(COUNTING.get(each, each)) for each in (amount, "or", word))
            elif amount:  # `two of the six guards`
                word = amount
            amount = word
        elif word in _OPENERS:
            opener, amount = word, "2" if word == "both" else amount
        elif not (
            (word == "of" and (opener or amount))
            or (word in ("or", "to") and amount and (after in COUNTING or after.isdigit()))
            or (word in ("other", "remaining", "last", "half") and not amount and _opens(after))
        ):
            break
        place += 1
    return place, opener, amount


def _opens(word: str) -> bool:
    return word in COUNTING or word in _OPENERS or bool(re.fullmatch(AMOUNT, word))


def _acts(said: list[str], place: int, link: str) -> bool:
    """Whether a word with no article before it is a verb or a predicate, and no noun."""
    word = said[place]
    after = said[place + 1].lower() if place + 1 < len(said) else ""
    if link in _BEFORE_A_VERB or link == "noun":
        return word.islower()
    if not (word.islower() or place == 0) or _is_adverb(word.lower()):
        return word.islower()
    if place == 0 and after in (",", "is", "has", "was", "will"):
        return False  # `Jed` and `Alfred`
    word = word.lower()
    if word.endswith(("ed", "ing")) or word in _PAST:
        return not after.isalpha() or after in _JOINTS or _opens(after) or link in COPULAS
    return _is_verb(word) and not (is_creature(word, ()) and not _opens(after))


def _end(said: list[str], first: int, opener: str, creatures: Collection[str]) -> int:
    end = first
    while end < len(said):
        word, lower = said[end], said[end].lower()
        before = said[end - 1] if end > first else ""
        after = said[end + 1] if end + 1 < len(said) else ""
        if before.istitle() and lower in ("the", "of") and _goes_on_with_name(said, first, end):
            end += 2
            continue
        if before.istitle() and word in PARTICLES and after.istitle():
            end += 2
            continue
        if lower in (",", "and") and before and _between_adjectives(said, first, end, creatures):
            end += 1
            continue
        if not word[0].isalnum() or _opens(lower) or (lower in _JOINTS and _is_joint(said, end)):
            break
        if before and _ends_after(before, word, after, opener, creatures):
            break
        end += 1
    return end


def _is_joint(said: list[str], place: int) -> bool:
    """But `Will` is a name in the middle of a sentence."""
    return place == 0 or not said[place].istitle() or not said[place - 1][0].isalnum()


def _goes_on_with_name(said: list[str], first: int, place: int) -> bool:
    """`Zarn the Black`, `Hendrik the smith` and `Odo of Fenby`."""
    after = said[place + 1] if place + 1 < len(said) else ""
    name = said[place - 1].lower()
    styled = after.istitle() or (said[place] == "the" and place + 2 == len(said))
    return styled and not (name.endswith("ing") and first == 0) and not is_plural(name)


def _between_adjectives(
    said: list[str], first: int, place: int, creatures: Collection[str]
) -> bool:
    before, ahead = said[place - 1], said[place + 1 : place + 4]
    if first == 0 or not _opens(said[first - 1].lower()) or place - first > _RUN_OF_ADJECTIVES:
        return False
    if not before.islower() or is_plural(before) or is_creature(before, creatures):
        return False
    joined = [word in _JOINTS or _opens(word) or not word.islower() for word in ahead]
    return joined[:2] == [False, False] and not _is_verb(ahead[0])


def _ends_after(noun: str, word: str, after: str, opener: str, creatures: Collection[str]) -> bool:
    if noun.endswith(("'s", "s'")) or noun in (",", "and") or _is_adverb(noun):
        return False
    if is_plural(noun) and not noun.istitle() and noun != "chaos":
        return True
    if not word.islower():
        return False
    living = is_living(word, creatures)
    if is_plural(word) and (opener in ("a", "an", "each", "this") or _opens(after)):
        return True
    if living:
        return (_is_verb(word) and _opens(after)) or is_plural(noun)
    ended = (is_creature(noun, creatures) and noun != "giant") or noun[0].isupper()
    inflected = word.endswith(("ed", "ing")) and not word.endswith(("eed", "ling", "king", "thing"))
    governs = after in _JOINTS or _opens(after)
    if inflected or word in _PAST or _is_adverb(word):
        return ended or governs or not after
    if _is_verb(word):
        return noun != "giant" or bool(after)
    acts = is_plural(word) and (opener == "the" or noun.istitle())
    return ended and (_opens(after) or is_plural(noun) or acts)


def _is_verb(word: str) -> bool:
    return not _VERBS.isdisjoint((word, re.sub("s$", "", word), singular(word).lower()))


def _is_adverb(word: str) -> bool:
    return bool(re.fullmatch(r"[a-z]{3,}(?<!f)(?<![eo]l)ly", word))
