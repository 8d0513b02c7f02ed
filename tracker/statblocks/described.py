"""What the sentences around a block say of the figures that it lacks."""

import re
from collections.abc import Iterator

from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.normalize import one_line
from tracker.statblocks.prose_blows import blows_in, tells_of_damage
from tracker.statblocks.prose_names import head_noun
from tracker.statblocks.tokens import ROLLS, has, tokenize
from tracker.statblocks.vocabulary import ANY_ARM
from tracker.statblocks.worded import life_in

LONGEST_DESCRIPTION = 1500
NEAREST = 3  # sentences

_ON_COMBAT = re.compile(r"(?im)^(?:combat|attacks?|actions|tactics|description):?$")
_NEXT_TITLE = re.compile(
    r"\f|\n\W{0,4}\d+\w?[.:)] |\n\n[^\n.]{1,60}\n|\n[^\n.,]{1,30}\n(?![a-z])"
    r"|\n[A-Z][a-z]+(?: of)? [A-Z][\w' ]{2,30}: "
)
_PRONOUN = re.compile(r"(?:Its?|They|Their|He|His|She|Her|Each|This (?:one|creature)|Damage)\b")
_OF_A_FIGHT = re.compile(
    r"(?:The|These|In (?:combat|melee)|When (?:it|they|attacking)"
    r"|Combat:|Hit:|An? (?:\w+ )?(?:hit|blow))"
)
_AGAINST_IT = re.compile(r"(?:strike|hit|attack)s? (?:it|them|him|her)\b")
_BY_WEAPON = re.compile(
    r"(?i)(?:by|as) (?:spell or )?weapon(?: type)?(?: or spells?)?(?: ?\+ ?\d)?"
)
_AN_ARM = re.compile(rf"(?i:{ANY_ARM})s?\b")
_BEARS = re.compile(
    r"\b(?:(?:arm|equipp|fight|attack|strike)\w* with|"
    r"(?:wield|carr|us|hold|brandish)\w{1,4}|ha(?:s|ve))"
    rf" ((?:[\w'+,-]+ ){{0,8}}?[a-z]*{_AN_ARM.pattern}[^.;]{{0,80}})"
)
_INFERRED = re.compile(r"\), |x [a-z]|^by weapon")  # more than the rolls that were printed
_OF_DAMAGE = re.compile(r"\d*[d-]\d|damage|attacks?\b")
_OF_BLOWS = ("attacks", "damage", "unlabelled")


def with_description(entry: Entry, lead: str, figures: str, tail: str) -> Entry:
    """`lead` and `tail` are all the text to either side of the figures, up to other blocks."""
    before, after = _introduction(lead, entry.name), description(tail)
    return _with_blows(_with_life(entry, before, after), one_line(figures), before, after)


def description(tail: str) -> list[str]:
    """Its sentences, without one that leads to the next block."""
    text = _NEXT_TITLE.split(_ON_COMBAT.sub(".", tail[:LONGEST_DESCRIPTION]))[0]
    *sentences, last = (each.lstrip(".,) ") for each in SENTENCES.split(one_line(text)))
    return list(filter(None, [*sentences, last] if last.endswith(".") else sentences))


def _introduction(lead: str, name: str) -> list[str]:
    """Its own paragraph, the nearest sentence first. What is before its name may be another's."""
    paragraph = one_line(lead[-LONGEST_DESCRIPTION:].rstrip().rpartition("\n\n")[2]).rstrip(" ([")
    sentences = SENTENCES.split(paragraph)[::-1][: NEAREST + 1]
    named = (at for at, each in enumerate(sentences) if _names(each, name))
    return sentences[: max(named, default=1) + 1]


def _names(sentence: str, name: str) -> bool:
    """Whether its subject may be the creature."""
    return bool(re.match(rf"(?i)(?:\S+ ){{0,3}}{re.escape(head_noun(name)[:5] or '#')}", sentence))


def _with_life(entry: Entry, before: list[str], after: list[str]) -> Entry:
    """`It has 4 hit dice and 19 hit points.` Further off, `he` may be someone else."""
    for sentences in (after[:NEAREST], before):
        for place, sentence in enumerate(sentences):
            own = _PRONOUN.match(sentence) or _names(sentence, entry.name)
            given = {field.key for field in entry.fields}
            told = [each for each in life_in(sentence) if each.key not in given] if own else []
            guess = Doubt("hp", f"the HD or hit points for it are taken from '{sentence}'")
            doubts = (guess,) if told and place > 1 else ()
            entry = entry._replace(fields=(*entry.fields, *told), doubts=(*entry.doubts, *doubts))
    return entry


def _with_blows(entry: Entry, figures: str, before: list[str], after: list[str]) -> Entry:
    fields = entry.fields
    labelled = any(each.key in _OF_BLOWS and each.label[:1] not in "ad" for each in fields)
    if not labelled and tells_of_damage(figures) and (blows := blows_in(figures, of_itself=True)):
        return _in_place_of_pieces(entry, blows, figures)
    by_weapon = [
        each for each in fields if each.key == "damage" and _BY_WEAPON.fullmatch(each.value)
    ]
    if by_weapon and not any(_AN_ARM.search(each.value) for each in fields if each.label):
        for blows, sentence in _told(entry.name, after[:NEAREST]):
            if _AN_ARM.search(blows):
                return _with(_without(entry, by_weapon), "unlabelled", blows, sentence)
        borne = next(filter(None, map(_BEARS.search, after)), None)
        if borne and not any(_AN_ARM.search(each.value) for each in fields):
            return _with(entry, "weapons", borne[1], borne.string)
    elif not any(map(gives_damage, fields)):
        for blows, sentence in (*_told(entry.name, after), *_told(entry.name, before[::-1])):
            return _with(entry, "unlabelled", blows, sentence)
    return entry


def _in_place_of_pieces(entry: Entry, blows: str, sentence: str) -> Entry:
    """The sentence was cut up as if it were fields. A roll that is no blow's is pointed out."""
    pieces = [
        each
        for each in entry.fields
        if each.key in _OF_BLOWS or (not each.label and _OF_DAMAGE.search(each.value))
    ]
    left = (
        Field("", "", clause)
        for each in pieces
        for clause in each.value.split(", ")
        if any(roll not in blows for roll in re.findall(r"\d*[d-]\d+", clause))
    )
    entry = entry._replace(fields=(*_without(entry, pieces).fields, *left))
    source = ", ".join(map(str, pieces)) or sentence
    return _with(entry, "unlabelled", blows, source if _INFERRED.search(blows) else "")


def _without(entry: Entry, fields: list[Field]) -> Entry:
    return entry._replace(fields=tuple(each for each in entry.fields if each not in fields))


def _told(name: str, sentences: list[str]) -> Iterator[tuple[str, str]]:
    """Each sentence that tells of its attacks, with any next one that adds to them."""
    pairs = zip(sentences, [*sentences[1:], ""], strict=False)
    for sentence, following in sorted(pairs, key=lambda pair: "attack" not in pair[0]):
        own = bool(_PRONOUN.match(sentence) or _names(sentence, name))
        own = own or sentence[:1].islower()  # it goes on from the block's bracket
        near = (sentence is sentences[0] and not _AGAINST_IT.search(sentence)) or _OF_A_FIGHT.match(
            sentence
        )
        if (own or near) and (blows := blows_in(sentence, own)):
            more = blows_in(following, of_itself=False) if " also " in following else ""
            yield (f"{blows}, {more}", f"{sentence} {following}") if more else (blows, sentence)


def _with(entry: Entry, key: str, value: str, source: str) -> Entry:
    guess = [Doubt("attacks", f"the Damage is taken from '{source}'")] if source else []
    fields = (*entry.fields, Field(key, "", value))
    return entry._replace(fields=fields, doubts=(*entry.doubts, *guess))


def gives_damage(field: Field) -> bool:
    rolled = field.key == "attacks" and has(tokenize(field.value[:400]), ROLLS)
    return rolled or field.key in ("damage", "unlabelled")
