"""Whose figures stand in a bracket in a sentence, and how many of them there are."""

import re
from collections.abc import Collection, Sequence

from tracker.engine.model.weapon import ARMS
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.classes import read_class
from tracker.statblocks.entry import Doubt, Entry, Field, name_is_guessed, name_taken_from, value_of
from tracker.statblocks.headings import UNNAMED, read_amount, read_heading
from tracker.statblocks.normalize import one_line
from tracker.statblocks.noun_phrases import COPULAS, Phrase, is_living, noun_phrases
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import head_noun
from tracker.statblocks.topics import is_modifier, is_topic
from tracker.statblocks.vocabulary import KINDS, OBJECTS, words

KNOWN, UNKNOWN = 5, 2  # the weight of a noun that is a creature's, and of one that may be
CLOSE = 2  # a rival within this weight makes the number a guess too
LOOK_BACK = 4  # sentences

_THE_PARTY = words("adventurer character group hero intruder member party pc player victim")
# These stand for a creature that has been named before.
_VAGUE = words("animal beast being creature figure inhabitant monster occupant pet thing undead")
_HAUNTS = words("ghost skeleton specter spectre spirit")
_OBLIQUE = words("""
    about above across against along among around at atop behind below beneath beside between
    carries carry for from in inside into near of off on onto outside over through to toward towards
    under upon wear wears wield wields with within without
""")
_NAMING = COPULAS | {",", "-", "named", "called", "as", "noun"}
# How one happens to be, which is no part of what it is called.
_PASSING = words("""
    additional aged aggressive alert angry assorted bad-tempered battle-scarred big bored burly
    captive captured chained charmed clever crazed cruel cunning dead dirty drunk drunken elderly
    enormous enraged evil extra famished fat female ferocious fierce filthy friendly frightened
    grizzled half-starved hostile hungry ill-tempered immense inebriated injured insane lazy lone
    loyal mad male mangy massive mated mean monstrous more nasty northernmost other pet rabid
    ravenous remaining resident savage scruffy short sick single sleeping sleepy solitary starved
    starving strong stupid surly surviving tall tame thin trained ugly vicious weak wounded
""")
_DESCRIBES = re.compile(r"\w{3}(?<![eo]l)(?<!f)ly$|\d'|(?:-looking|-grown|harmless|ful)$")
_SIZES = words("adult huge large small")
_SORTED_BY_SIZE = words("bat centipede dragon scorpion spider")
_PARAGRAPH = re.compile(r"\n\s*\n|\n(?=\W{0,4}[A-Z]?\d{1,3}[a-z]?[.)] )")
# On a line of its own, it is no part of the sentence under it.
_TITLE = re.compile(r"\A(\W{0,4}[A-Z]?\d{1,3}[a-z]?[.)] (?:[A-Z][\w'-]* ?){1,4})\n(?=[A-Z])")
_MODELLED = re.compile(r"(?:Stats?|Treat\b.{0,20}) as ")  # it names a kind, and not the owner
_PRONOUN = re.compile(r"\b(?:He|She|It|They|they)\b(?! is| are)")
_NUMBER_IN_ALL = re.compile(r"(?<=[a-z]), (\w+) (?:in all|of them|in number),?$")


def with_owner(
    named: Entry, sentence: str, lead: str, fields: Sequence[Field], creatures: Collection[str]
) -> Entry:
    """`named` is what the layout gave, and `sentence` is all of it that is before the figures."""
    listed = _listed(fields)
    in_all = _NUMBER_IN_ALL.search(sentence)
    phrases = noun_phrases(sentence[: in_all.start()] if in_all else sentence, creatures)
    ranked = _ranked(phrases, listed, creatures)
    weight, owner = ranked[0] if ranked else (0, None)
    earlier, told = _earlier(lead, sentence, listed, creatures), sentence
    refers = bool(_PRONOUN.search(sentence))
    if earlier and (not owner or weight <= UNKNOWN + 2 * refers or _is_vague(owner)):
        owner, told = earlier[0]
    elif weight <= UNKNOWN or _MODELLED.match(sentence):
        return named
    weight += KNOWN * bool(owner and owner.noun in named.name.lower().split())
    beside = owner and owner.last and told is sentence
    if not owner or not (beside or _may_be_replaced(named, told, sentence, weight)):
        return named
    owner = _in_person(owner, phrases, fields, named.name)
    amount, source = owner.amount or (in_all[1] if in_all else ""), ""
    if not amount and (owner.several or owner.opener in ("the", "this", "each")):
        owner, amount, source = _counted_elsewhere(owner, phrases, sentence, earlier)
    elif amount and (_is_rivalled(owner, ranked) or told is not sentence):
        source = told
    said = _as_entry(owner, amount, phrases)
    if source and not (listed > 2 and said.number == listed):  # or the hit points bear it out
        guess = Doubt("count", f"the number is taken from '{source[-200:]}'")
        said = said._replace(doubts=(*said.doubts, guess))
    plain = len(phrases) == 1 and told is sentence
    merged = _merged(named, said, told, plain)
    return merged._replace(unproven=merged.unproven or _is_vague(owner))


def _listed(fields: Sequence[Field]) -> int:
    """How many have hit points; `each` counts as two."""
    points = value_of(fields, "hp")
    listed = len(re.findall(r"\d+", re.sub(r"\([^()]*\)|\d*[d-]\d+", "", points)))
    return max(listed, 2) if "each" in points or "x" in points else listed


def _may_be_replaced(named: Entry, told: str, sentence: str, weight: int) -> bool:
    """A heading or a caption knows better than a noun that is not beside the figures."""
    if named.name == UNNAMED:
        return " " in told.strip()
    stem, prose = head_noun(named.name)[:3], f"{told} {sentence}".lower()
    if stem not in prose or re.search(rf"\b{re.escape(stem)}\w*:", prose):
        return False
    return name_is_guessed(named.doubts) or (weight >= KNOWN and _is_in(named, prose))


def _is_in(named: Entry, prose: str) -> bool:
    """Or else its name is from a title."""
    return all(word[:3] in prose.lower() for word in named.name.lower().split())


def _as_entry(owner: Phrase, amount: str, phrases: list[Phrase]) -> Entry:
    name, passing = _without_passing(owner)
    said = read_heading(singular(name) if owner.several else name, is_title=True)
    doubts: list[Doubt] = []
    number = read_amount(amount, doubts) if amount else None
    fields = (*said.fields, *_told_of(owner, phrases, passing))
    return Entry(0, said.name, fields, number or None, tuple(doubts), several=owner.several)


def _merged(named: Entry, said: Entry, source: str, plain: bool) -> Entry:
    """What the layout found of the same creature is kept. A `plain` phrase has no rival."""
    same = head_noun(said.name) == head_noun(named.name)
    if same and named.number and said.number in (None, named.number):
        doubts = tuple(each for each in named.doubts if each.field == "count")
        said = said._replace(number=named.number, doubts=doubts)
    if (said.name.lower(), said.number) == (named.name.lower(), named.number):
        return named
    if name_is_guessed(named.doubts) or not (same and plain):
        guess = name_taken_from(source[-200:])
        said = said._replace(doubts=(guess, *said.doubts))
    kept = (field for field in named.fields if same or field.key != "aside")
    return said._replace(fields=tuple(dict.fromkeys((*kept, *said.fields))))


def _ranked(
    phrases: list[Phrase], listed: int, creatures: Collection[str]
) -> list[tuple[int, Phrase]]:
    """The likeliest first. `listed` is how many have hit points, or 0 if none are given."""
    weights: list[tuple[int, Phrase]] = []
    for before, phrase in zip([None, *phrases], phrases, strict=False):
        life = _life(phrase, creatures)
        # In `the lair of an ogre`, the first noun is nobody.
        held = phrase.link in ("of", "to") and (
            not before or (_life(before, creatures) < KNOWN and before.link not in _OBLIQUE)
        )
        oblique = not held and (phrase.link in _OBLIQUE or phrase.link.endswith("ing"))
        new = phrase.opener in ("a", "an") or (bool(phrase.amount) and phrase.opener != "the")
        # With no article, what follows `is` may be an adjective.
        stated = phrase.link in COPULAS and (bool(phrase.opener) or phrase.several or life == KNOWN)
        weight = life + new + 2 * stated + (before is None) - oblique
        weight -= UNKNOWN * (phrase.link in COPULAS and not stated)
        if phrase.last and life > 0:
            named = stated or phrase.link in _NAMING - COPULAS or not before
            weight += 5 if not oblique and (new or life == KNOWN or named) else 0
            weight += 3 * (oblique and new and (bool(phrase.amount) or life == KNOWN))
            alone = life == KNOWN and not new and all(each < KNOWN for each, _ in weights)
            weight += 3 * (oblique and (phrase.proper or alone))
        if listed > 1 and not phrase.several and (phrase.opener or phrase.proper):
            weight -= 7 if phrase.opener in ("a", "an") or phrase.proper else 2
        elif listed == 1 and phrase.several and before:
            weight -= 1 if new else 4
        weight -= 2 * (phrase.link == "with" and not phrase.amount)
        weights.append((weight, phrase))
    return sorted(weights, key=lambda each: each[0])[::-1]


def _life(phrase: Phrase, creatures: Collection[str]) -> int:
    noun, name = phrase.noun, " ".join(phrase.words)
    if noun in _THE_PARTY and not (phrase.last and phrase.amount):
        return -KNOWN
    if _is_vague(phrase):
        return UNKNOWN + 1
    if is_living(name, creatures):
        return KNOWN
    if phrase.proper and (phrase.link or phrase.words[1:]):
        return KNOWN
    if phrase.proper and not (phrase.follower in _OBLIQUE or is_topic(name, creatures)):
        return KNOWN - (not phrase.last)  # any first word has a capital
    thing = noun in OBJECTS or noun in ARMS or is_topic(noun, creatures)
    return -UNKNOWN if thing or name.isupper() else UNKNOWN


def _is_vague(phrase: Phrase) -> bool:
    alone = all(word in _PASSING or word in _SIZES for word in phrase.words[:-1])
    return phrase.noun in _VAGUE and alone


def _earlier(
    lead: str, sentence: str, listed: int, creatures: Collection[str]
) -> list[tuple[Phrase, str]]:
    """The creatures of the paragraph's other sentences, each with its own; the nearest first."""
    paragraph = one_line(_TITLE.sub(r"\1. ", _PARAGRAPH.split(lead.rstrip())[-1]))
    before = paragraph[: max(0, paragraph.rfind(sentence[:20]))]
    return [
        (phrase, each)
        for each in reversed(SENTENCES.split(before.strip())[-LOOK_BACK:])
        for weight, phrase in _ranked(noun_phrases(f"{each}.", creatures), listed, creatures)
        if weight >= KNOWN and not _is_vague(phrase) and not _is_a_likeness(phrase, each)
    ]


def _is_a_likeness(phrase: Phrase, sentence: str) -> bool:
    """As the bat in `with the ears of a bat`."""
    likened = rf"\b(?:with the \w+ of|like) an? (?:\w+ )?{re.escape(phrase.noun)}\b"
    return bool(re.search(likened, sentence, re.IGNORECASE))


def _in_person(owner: Phrase, phrases: list[Phrase], fields: Sequence[Field], given: str) -> Phrase:
    """`Odo, a tall man` is Odo, and `the ghost of a king` a ghost."""
    place = phrases.index(owner) if owner in phrases else 0
    before = phrases[place - 1] if place else None
    if owner.several or owner not in phrases:
        return owner
    subject = phrases[0]
    if place == 2 and owner.link == "," and subject.proper and subject.follower == "is":
        return subject._replace(link=",")  # `Odo is the cook, a tall man`
    for after in phrases[place + 1 : place + 2]:
        if after.proper and after.link in ("named", "called"):
            return after
    if not before or (before.several and not before.proper):
        return owner
    one_of = (
        owner.link in COPULAS and owner.amount and is_plural(owner.words[-1])
    )  # `is one of the best`
    if one_of or (owner.link == "of" and before.noun in _HAUNTS):
        return before
    classed = any(field.key == "class" for field in fields)
    person = classed or (is_living(owner.noun, ()) and owner.noun not in KINDS)
    apposed = owner.link in _NAMING and owner.opener and before.link not in _OBLIQUE
    if apposed and before.proper and (person or given.startswith(before.words[0])):
        return before._replace(link=before.link or ",")  # so `Silas` is no plural
    return owner


def _counted_elsewhere(
    owner: Phrase, phrases: list[Phrase], sentence: str, earlier: list[tuple[Phrase, str]]
) -> tuple[Phrase, str, str]:
    """Its fullest name, its number, and the sentence that gives them."""
    before = phrases[: phrases.index(owner)] if owner in phrases else []
    counted = [(each, sentence) for each in before if each.amount and each.several]
    if counted and owner.several and owner.link in COPULAS and counted[0][0].link not in _OBLIQUE:
        return owner, counted[0][0].amount, sentence  # `two statues are gargoyles`
    several = owner.several or owner.opener == "each"
    counted += [(each, told) for each, told in earlier if each.amount and each.several]
    for each, told in counted if several else [(each, "") for each in before] + earlier:
        alike = each.noun == owner.noun and set(owner.words[:-1]) <= set(each.words)
        if alike and each.several == several:
            return each, each.amount if several else "", told if several else ""
    broad = owner.noun not in KINDS and not owner.words[1:]
    if several and len(counted) == 1 and owner.opener and broad:
        return owner, counted[0][0].amount, counted[0][1]  # `Four orcs are here. The guards`
    return owner, "", ""


def _is_rivalled(owner: Phrase, ranked: list[tuple[int, Phrase]]) -> bool:
    close = (each for weight, each in ranked if weight >= ranked[0][0] - CLOSE)
    return any(each.amount != owner.amount for each in close)


def _without_passing(phrase: Phrase) -> tuple[str, list[str]]:
    """`a very hungry giant rat` is a giant rat. The other words are kept as a remark."""
    *adjectives, noun = phrase.words
    if phrase.proper:  # `the old wizard Zarn`
        owned = len(adjectives) > 1 and adjectives[0].endswith("'s")  # `Ned's niece Tilda`
        start = next((at for at, e in enumerate(phrase.words) if at >= owned and e[0].isupper()), 0)
        return " ".join(phrase.words[start:]), ["a", *adjectives[:start]] if start else []
    kept: list[str] = []
    passing: list[str] = []
    for word in adjectives:
        lower = word.lower()
        graded = kept[-1:] == ["very"]
        sized = lower in _SIZES and phrase.noun not in _SORTED_BY_SIZE
        if word in (",", "and") or (lower.endswith(("'s", "s'")) and phrase.noun in KINDS):
            passing += [each for each in kept if not is_modifier(each)]
            kept = [each for each in kept if is_modifier(each)]
        elif not word.istitle() and (sized or lower in _PASSING or _DESCRIBES.search(lower)):
            passing.append(f"{kept.pop()} {word}" if graded else word)  # `very` goes with it
        else:
            kept.append(word)
    kept = kept[:-1] if kept[-1:] == ["very"] else kept
    return " ".join([*kept, noun]), passing


def _told_of(owner: Phrase, phrases: list[Phrase], passing: list[str]) -> list[Field]:
    """What else the sentence says it is, which may be its class or its kind in the bestiary."""
    fields = [Field("aside", "", " ".join(passing))] if passing else []
    alike = (at for at, each in enumerate(phrases) if owner.proper and each.words is owner.words)
    place = next(alike, len(phrases))
    for other in phrases[place + 1 : place + 2]:
        text = " ".join(other.words)
        if other.link in _NAMING and other.opener:
            calling = read_class(text, loose=True)
            fields.append(Field("class", "", text) if calling else Field("aside", "", f"a {text}"))
    return fields
