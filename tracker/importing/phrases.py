"""The phrases of a sentence that name a creature, such as `six hungry goblin guards`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from tracker.engine.model.sheet import Sheet
from tracker.importing.glossary import (
    ACTS,
    AMOUNT,
    LONGEST_NAME,
    NUMBER,
    SPRINGS,
    Glossary,
    is_verb,
    noun_of,
)
from tracker.importing.rewording import reworded
from tracker.importing.room_words import ALIVE, MOODS, PAIRS, PEOPLE, THINGS, UNITS
from tracker.statblocks.plurals import COUNTING, is_plural
from tracker.statblocks.prose_names import is_place
from tracker.statblocks.vocabulary import ARTICLES, BREAKS, GROUPS, NUMBERED, words

_OPENERS = ARTICLES | {"all", "both", "every"}
_IN_NO_NAME = {*_OPENERS, *BREAKS, *COUNTING} | words("""
    above across against along amid amidst among amongst anyone atop below beneath beside between
    beyond empty herself himself how itself like nil none nothing off others outside past
    quantity them themselves toward towards underneath what where whose without yet
""")
_MOVING = words("animated carnivorous man-eating sentient")
_GROUP = "|".join(GROUPS | words("dozen force garrison guard legion lot platoon retinue team"))

_TOKEN = re.compile(r"[^\W\d_][\w'-]*|\d[\w-]*|\S")
_NUMBER_BEFORE = re.compile(rf"(?i)(?:(\w+) )??(\(?(?<![\w#/'.,+-])({NUMBER})\)? ?(?:x |of )?)\Z")
_GROUP_BEFORE = re.compile(
    rf"(?i)\b(?:(?:an?|the|his|her|its|their) (?:\w+ )?)?(?:{_GROUP})s? of \Z"
)
_NUMBER_AFTER = re.compile(
    rf" ?(?:[(\[]x? ?({AMOUNT}) ?x?(?: total| in total)?(?:[)\]]|[,;](?![\d, ]+hp)[^()]*\)?)"
    rf"|(?:x ?|number )({AMOUNT})\b"
    rf"|[:-] ({AMOUNT})(?= ?(?:[-.,;(]|$))|, ({AMOUNT})(?: of them|\.?$)"
    rf"|(?: \w+)? (?:{_GROUP}) of ({AMOUNT}))"
)
_COUNTED = re.compile(rf"(?i)(?:\d[)+x]?|\b(?:an?|{'|'.join(COUNTING)})(?: of)?) \Z")
_OF_MONSTERS = (
    r"(?i)(?:(?:monster|creature|foe|guardian|occupant|inhabitant)s?|enem(?:y|ies)|boss)"
    r"(?: \([^()]{1,60}\))?:"
)
_ROSTER = re.compile(rf"{_OF_MONSTERS} (?:[^.:(]*, )?\Z")
_ROSTER_AND_NUMBER = re.compile(rf"{_OF_MONSTERS} (?:{NUMBER}) \Z")
_DOES = re.compile(rf" (?:(?:will )?(?:{ACTS}|{SPRINGS})|is (?:also )?here)\b")
_BEARER = re.compile(
    r"((?:[A-Z][\w'-]+ )?[A-Z][\w-]+)"
    r"(?P<joint> the | is (?:now )?an? |(?:, | \(| ?- ?)(?:an? |the )|, | \()\Z"
)
_CALLED = re.compile(r",? (?:named|called) ([A-Z][\w'-]+)")
_DOER = re.compile(r"(?:[eo]r|ist|[ae]nt|ess)$")
_PARTICIPLE = re.compile(
    r"...(?:ing|ed|ly|en)$|^(?:made|set|put|took|came|went|bound|held|kept|caught|sent)$"
)

Run = list[re.Match[str]]  # words with no article, number or stop between them


class Phrase(NamedTuple):
    name: str
    noun: str  # the last word of its kind, in the singular
    like: Sheet | None  # whose figures it has
    number: str  # as it is written, if it is
    article: str
    adjectives: list[str]
    before: str  # the rest of its sentence
    after: str
    qualifies: bool  # the word after it may be a noun, of which it is only the adjective
    bearer: bool  # it has a name of its own
    known: bool = True  # its noun is a creature's


def phrases_in(sentence: str, glossary: Glossary) -> Iterator[Phrase]:
    """Those of unknown kinds too, if they are singled out."""
    sentence, rest = reworded(sentence, glossary), 0
    for in_name, tokens in groupby(_TOKEN.finditer(sentence), key=lambda each: _in_name(each[0])):
        if not in_name:
            continue
        run = [each for each in tokens if each.start() >= rest]
        # In `rats (12) swarm over it`, the number is taken and the next word is their verb.
        if rest and run and run[0].start() == rest + 1 and is_verb(run[0][0]):
            del run[0]
        if not run:
            continue
        span = _known_name([each[0] for each in run], glossary)
        if not span and _is_singled_out(sentence, run, glossary):
            listed = _ROSTER_AND_NUMBER.search(
                sentence, max(0, run[0].start() - 90), run[0].start()
            )
            span = _unknown_name([each[0] for each in run], bool(listed))
            if span and (phrase := _phrase(sentence, run, span, glossary)):
                yield phrase._replace(known=False)
            continue
        while span:
            if phrase := _phrase(sentence, run, span, glossary):
                yield _with_bearer(phrase, glossary)
            rest = len(sentence) - len(phrase.after) if phrase else 0
            run = [each for each in run[span.stop :] if each.start() > rest]
            span = _known_name([each[0] for each in run], glossary)


@lru_cache(maxsize=16384)
def _in_name(token: str) -> bool:
    word = token.lower()
    return word[0].isalpha() and not (word in _IN_NO_NAME or re.fullmatch(r"x\d*|d\d.*", word))


def _known_name(run: list[str], glossary: Glossary) -> range:
    """From the first creature's word to the last: `goblin guards` and `orc tomb raiders`."""
    living = [
        at
        for at, word in enumerate(run)
        if glossary.is_living(word) or (at and (run[at - 1].lower(), noun_of(word)) in PAIRS)
    ]
    if not living and _MOVING.isdisjoint(map(str.lower, run)):
        return range(0)
    moving = (at for at in range(1, len(run)) if run[at - 1].lower() in _MOVING)  # `animated armor`
    thing = next((at for at in moving if not living or is_verb(run[living[0]])), -1)
    first = last = living[0] if living and thing < 0 else thing
    for at in range(first + 1, min(len(run), first + LONGEST_NAME)) if first in living else ():
        named = run[at - 1] in glossary.names and run[at] in glossary.names
        ended = is_plural(run[at - 1]) and noun_of(run[at]) != "statue" and not named
        if ended or (at not in living and is_verb(run[at])):
            break
        joined = at == last + 1 or run[last].lower() == "giant"  # `giant biting flies`
        if at in living and (joined or not _PARTICIPLE.search(run[at - 1])):
            last = at
    return range(first, last + 1) if first >= 0 else range(0)


def _is_singled_out(sentence: str, run: Run, glossary: Glossary) -> bool:
    """Whether it is counted or listed, or has a name of its own and does something."""
    start = run[0].start()
    return bool(
        _COUNTED.search(sentence, max(0, start - 12), start)
        or _NUMBER_AFTER.match(sentence, run[-1].end())
        or sentence.startswith(", hp ", run[-1].end())
        or (run[0][0].istitle() and _ROSTER.match(sentence, 0, start))
        or any(glossary.is_proper(e[0]) and _DOES.match(sentence, e.end()) for e in run[:2])
    )


def _unknown_name(run: list[str], listed: bool) -> range:
    """It ends in a plural, or before a verb. In a list of monsters, `8 Singing Swords` are some."""
    if listed and len(run) <= LONGEST_NAME and all(each.istitle() for each in run):
        return range(len(run) - 1, len(run))
    if run[0].lower() in ("hp", "hd"):
        return range(0)
    for at, word in enumerate(run[:LONGEST_NAME]):
        ends = at + 1 == len(run) or is_verb(run[at + 1]) or run[at + 1].endswith("ing")
        if is_plural(word) or ends:
            other = noun_of(word) in THINGS or noun_of(word) in UNITS or is_place(word)
            return range(0) if other or is_verb(word) or len(word) < 4 else range(at, at + 1)
    return range(0)


def _phrase(sentence: str, run: Run, span: range, glossary: Glossary) -> Phrase | None:
    said = [each[0] for each in run]
    adjectives = list(takewhile(_describes, reversed(said[: span.start])))[:LONGEST_NAME][::-1]
    before, article, number = _opener(sentence[: run[span.start - len(adjectives)].start()])
    one = number.lower() in ("1", "one") or (article in ("a", "an") and not number)
    several = bool(number) and not one
    end = _end_of_kind(sentence, run, span, one, several)
    last, following = said[end - 1], [] if end > span.stop else said[end : end + 2]
    if _is_adjective(last, following, several) or (number.lower() == "one" and is_plural(last)):
        return None
    for word in following:  # `Captain Vaar` and `5 kobold fishers` go on
        named = word.istitle() or (is_plural(word) and several)
        if is_plural(said[end - 1]) or not named or is_verb(word) or word.endswith(("ing", "ly")):
            break
        end += 1
    nouns, after = said[span.start : end], sentence[run[end - 1].end() :]
    # In `the ogres (15)`, the number is a room's.
    bearer = any(each in glossary.names for each in nouns) and not (several and is_plural(last))
    refers = (bearer or article not in ("", "some")) and re.match(
        r" \(\d+\)" if is_plural(last) else r" \(\d+(?:-\d+)?\)", after
    )
    if (later := _NUMBER_AFTER.match(after)) and not refers and not _lists_more(number, after):
        number, after = next(filter(None, later.groups())), after[later.end() :]
    like = glossary.figures([*adjectives, *nouns])
    if (of := re.match(r" of \w+", after)) and (whole := glossary.find(" ".join(nouns) + of[0])):
        nouns, after, like = [*nouns, *of[0].split()], after[of.end() :], whole  # `swarm of bats`
    return Phrase(
        " ".join([*_of_name(adjectives, noun_of(nouns[0]), like, bool(article or number)), *nouns]),
        noun_of(next(filter(glossary.is_living, reversed(nouns)), nouns[-1])),
        like,
        number.replace(" + ", "+").rstrip("+"),
        article,
        [each.lower() for each in adjectives],
        before,
        after,
        _may_qualify(last, following, several, glossary),
        bearer,
    )


def _lists_more(number: str, after: str) -> bool:
    """In `four ogres (15, 16, 17, 18)`, the bracket does not count them."""
    return bool(number and re.match(r" ?\(\d+, ?\d+[,)]", after))


def _describes(word: str) -> bool:
    verb = is_verb(word) and word not in ALIVE and word.islower()
    return not (verb or is_plural(word) or word.endswith(("'s", "n't")))


def _opener(before: str) -> tuple[str, str, str]:
    """What stands before its article and number, and then those two."""
    number = ""
    found = _NUMBER_BEFORE.search(before, max(0, len(before) - 30))
    opens_item = found and re.search(r"(?:^\W*|[:,;] |and )\d+\) $", before[-20:])  # `10) Undead`
    if (
        found
        and (found[1] or "").lower() not in NUMBERED
        and not (opens_item and "(" not in before)
    ):
        number, before = found[3], before[: found.start(2)]
    if before.endswith("of ") and (group := _GROUP_BEFORE.search(before, max(0, len(before) - 40))):
        return before[: group.start()], "some", number
    article = re.split(r"[ (]", before[-10:].rstrip())[-1].lower()
    if article in _OPENERS and before.endswith(" "):
        return before[: -len(article) - 1], article, number
    return before, "", number


def _end_of_kind(sentence: str, run: Run, span: range, one: bool, several: bool) -> int:
    """In `a goblin guards it` the last word is a verb; `kobold exiles (5)` has one more."""
    last = run[span.stop - 1]
    if len(span) > 1 and is_plural(last[0]):
        has_object = re.match(" (?:the|an?|this|its?|her|him) ", sentence[last.end() :])
        return span.stop - bool(one or (is_verb(last[0]) and has_object and not several))
    for then in run[span.stop :][:1]:
        counted = is_plural(then[0]) and _NUMBER_AFTER.match(sentence, then.end())
        return span.stop + bool(counted and noun_of(then[0]) not in THINGS)
    return span.stop


def _of_name(adjectives: list[str], noun: str, like: Sheet | None, opened: bool) -> list[str]:
    """A `fire lizard` is another beast than a lizard, as a `sleeping lizard` is not."""
    model = like.name.lower().split() if like else []
    model += [each.lower() for each in adjectives[-1:] if (each.lower(), noun) in PAIRS]
    kept: list[str] = []
    for word in reversed(adjectives):
        passing = word.lower() in MOODS or (
            word.islower() and _PARTICIPLE.search(word) and word not in ALIVE
        )
        # With no article or number to show where the phrase begins, a verb may pass for one.
        if word.lower() not in model and (passing or len(kept) >= 1 + opened):
            break
        kept.insert(0, word)
    return kept


def _is_adjective(word: str, following: list[str], several: bool) -> bool:
    """As in `a goblin skull`, `the ogre's bed` and `Orc Guard Room`."""
    if any(each.endswith(("'s", "s'")) for each in (word, *following[:1])):
        return True
    if not following or is_plural(word):
        return False
    then = following[0]
    if is_verb(then) and then.islower():
        return (noun_of(then) in THINGS or is_place(then)) and (several or not is_plural(then))
    may_be_verb = (is_plural(then) and not several) or _PARTICIPLE.search(then)
    if word.lower() in ("giant", "alien", "humanoid") and not may_be_verb:
        return True
    owned = [then] if then.islower() and (may_be_verb or is_plural(then)) else following
    return any(
        noun_of(each) in THINGS or is_place(each)
        for each in owned
        if not (is_verb(each) and each.islower())
    )


def _may_qualify(word: str, following: list[str], several: bool, glossary: Glossary) -> bool:
    """As in `a goblin cookpot`, though the next word may as well be a verb or a trade."""
    if not following or is_plural(word):
        return False
    then, noun = following[0], noun_of(following[0])
    if then.islower() and (is_verb(then) or _PARTICIPLE.search(then)):
        return False
    if _DOER.search(noun) or noun in (*GROUPS, "war", "pet") or glossary.is_proper(then):
        return False
    if is_plural(then):
        return noun_of(word) not in PEOPLE and (several or then.istitle())
    return not several or then.istitle()


def _with_bearer(phrase: Phrase, glossary: Glossary) -> Phrase:
    """`Grum the troll`, `Grum, a troll`, `a troll named Grum` and `Captain Grum`."""

    def is_name(word: str) -> bool:
        if word in glossary.names:
            return True
        other = glossary.is_living(word) or is_place(word) or not _in_name(word)
        other = other or noun_of(word) in THINGS
        other = other or word.endswith("ing")  # `Pulling the serpent opens the door`
        return glossary.is_proper(word) and not other

    if is_plural(phrase.name) or phrase.number not in ("", "1", "one"):
        return phrase
    if called := _CALLED.match(phrase.after):
        name = f"{called[1]} the {phrase.name}"
        return phrase._replace(name=name, after=phrase.after[called.end() :], bearer=True)
    found = _BEARER.search(phrase.before[-60:] + f"{phrase.article} ".lstrip())
    # Of two who both have figures, `Ann, Bob` is a list.
    if not found or phrase.bearer or not is_name(found[1].split()[-1]):
        return phrase._replace(bearer=phrase.bearer or is_name(phrase.name.split()[-1]))
    return phrase._replace(
        name=f"{' '.join(filter(glossary.is_proper, found[1].split()))} the {phrase.name}",
        like=glossary.figures(found[1].split()[-1:]) or phrase.like,
        article="",
        before=phrase.before.rpartition(found[1])[0],
        after=re.sub(r"^(?:[^()]*\)|,)" if "(" in found["joint"] else "^,", "", phrase.after),
        bearer=True,
    )
