"""A block's specials, put on its sheet. Whatever is left over is for the DM to run."""

import re
from typing import Any, NamedTuple

from msgspec.structs import replace

from tracker.engine.model.effect import Effect
from tracker.engine.model.power import Power
from tracker.engine.model.sheet import Attack, Carried, Sheet
from tracker.engine.model.types import Word
from tracker.engine.rules.effects.checks import THIEF_SKILLS
from tracker.engine.rules.roster import purse
from tracker.statblocks.attacks import Arms
from tracker.statblocks.blows import BODY_PARTS
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.specials.belongings import (
    ProperName,
    coins_in,
    items_in,
    spells_in,
    with_qualities,
)
from tracker.statblocks.specials.defenses import take_defenses
from tracker.statblocks.specials.hits import KINDS
from tracker.statblocks.specials.powers import breath, gaze, spell_like
from tracker.statblocks.specials.usual import laid_over, only_names, usual_effect, usual_power
from tracker.statblocks.specials.words import EFFECT, POWER, Phrase
from tracker.statblocks.values import NOTHING
from tracker.text import fold

LONGEST_FIELD = 1500
DRAGON = 3  # rounds from one breath to the next, which a block seldom says
_OFFENSE = ("special attacks", "special", "")
_DEFENSE = ("special defenses", "weaknesses")
_ONLY_SPECIALS = (*_OFFENSE, *_DEFENSE, "resistance", "spellbook")
_SAYS_NOTHING = re.compile(rf"{NOTHING.pattern}|standard|normal|true|false|yes|each|[\W\d]*")
_LIKE_A_BLOW = re.compile(r"(?:\d )?(?:[a-z]+ ){1,2}\(?\d*[d-][\d+]+\)?")
_SENTENCES = re.compile(r";|(?<!\bvs)(?<!\bft)\. ")
# A comma begins a new clause, unless a detail of the last one follows it.
_CLAUSES = re.compile(
    r",(?! ?(?:save|\d|[+-]\d|half|once|twice|type(?! [a-p] poison)|cone|line|every|except|elves))"
)
_CASTER = r"(?:casts? )?(?:spells )?(?:casts? )?as (?:an? )?(\d\d?)(?:st|nd|rd|th)[ -]level [a-z-]+"
_BRACKETED_SPELLS = r"spells?(?::| \() ?([^;()]+(?:\([x\d]+\)[^;()]*)*)\)?"
_OF_THE_WIELDER = re.compile(
    r"(?:^|(?:due to|for|from|with) (?:its |his |her )?)(?:str|strength)\b(?! drain).*"
)


class Specials(NamedTuple):
    fields: dict[str, Any]  # of the sheet
    doubts: list[Doubt]
    taken: list[Field]  # those that are played in full
    whole_attacks: bool  # nothing that was printed with an attack is left to the DM


class _Mention(NamedTuple):
    text: str
    attack: int | None  # its place among the attacks, if it was printed with one


def read_specials(entry: Entry, arms: Arms, proper: ProperName, kin: Sheet) -> Specials:
    """`kin` is the bestiary's monster of its kind, or an empty sheet."""
    reader, fields = _Reader(arms, proper, entry, kin), entry.fields
    read = [field for field in fields if reader.read_field(field) and field.key in _ONLY_SPECIALS]
    for place, rider in enumerate(arms.riders):
        for clause in split_outside(_CLAUSES, _OF_THE_WIELDER.sub("", rider)):
            carried = any(fold(clause) in fold(each.weapon) for each in arms.weapons)
            if carried or reader.offense(clause, place):
                continue
            if _LIKE_A_BLOW.fullmatch(clause) and not EFFECT.search(clause):
                reader.doubts.append(Doubt("attacks", f"Damage '{clause}' is not laid out"))
            reader.left.append(clause)
    reader.left += [text for text in arms.powers if not reader.offense(text, None)]
    gear = "; ".join(field.value[:LONGEST_FIELD].lower() for field in fields)
    reader.weapons = [with_qualities(each, gear) for each in reader.weapons]
    sheet, doubts = reader.finish()
    taken = [each for each in read if not _is_left(each.value.lower(), reader.left)]
    printed = "; ".join((*arms.riders, *arms.powers))
    return Specials(sheet, doubts, taken, not _is_left(printed, reader.left))


def _is_left(text: str, left: list[str]) -> bool:
    """Whether any of it is for the DM to run."""
    return len(text) > LONGEST_FIELD or any(clause in text for clause in left)


class _Reader:
    def __init__(self, arms: Arms, proper: ProperName, entry: Entry, kin: Sheet) -> None:
        self.kin = kin
        self.dragon = "dragon" in kin.tags or bool(re.search(r"(?i)\bdragon\b", entry.name))
        self.classed = any(field.key == "class" for field in entry.fields)
        self.proper = proper
        self.attacks: list[Attack] = list(arms.attacks)
        self.weapons: list[Carried] = list(arms.weapons)
        self.fields: dict[str, Any] = {}
        self.powers: dict[str, Power] = {}
        self.mentions: dict[str, list[_Mention]] = {}
        self.doubts: list[Doubt] = []
        self.left: list[str] = []

    def read_field(self, field: Field) -> bool:
        """Whether it was all understood."""
        text = field.value[:LONGEST_FIELD].lower()
        if _SAYS_NOTHING.fullmatch(text) and not (
            field.key == "resistance" and text.strip("0%").isdigit()
        ):
            return False
        left: list[str] = []
        if field.key == "spellbook":
            left = self._spells(text)
        elif field.key in ("equipment", "weapons"):
            items, left = items_in(text, self.proper)
            self.fields["items"] = (*self.fields.get("items", ()), *items)
            if coins := coins_in(text):
                self.fields["purse"] = purse.added_up(self.fields.get("purse", ""), coins)
        elif field.key == "resistance":
            left = self._sentence(f"mr {text}{'%' * text.isdigit()}", offensive=False)
        elif field.key in (*_OFFENSE, *_DEFENSE):
            for sentence in split_outside(_SENTENCES, text):
                left += self._sentence(sentence, field.key in _OFFENSE)
        self.left += left if field.key else []  # one with no label is pointed out whole
        return not left

    def _sentence(self, text: str, offensive: bool) -> list[str]:
        """Gives the clauses that are not understood."""
        phrase = Phrase(text)
        take_defenses(phrase, self.fields)
        if phrase.take(r"(?:^|,) ?regenerat(?:es|ion) ?(?=,|$)"):
            rate = self.fields["regenerates"] = self.kin.regenerates or 1
            guess = f"no rate of regeneration is given; {rate} a round is used"
            self.doubts += [] if self.kin.regenerates else [Doubt("regenerates", guess)]
        if self.kin.half and phrase.take(r"(?:^|,) ?(?:takes )?half damage ?(?=,|$)"):
            self.fields["half"] = self.kin.half
        for name, short in THIEF_SKILLS.items() if "%" in text else ():
            if skill := phrase.take(rf"\b(?:{name}|{short}):? (\d{{1,3}}) ?%"):
                self.fields["skills"] = self.fields.get("skills", {}) | {name: int(skill[1])}
        left = self._casting(phrase)
        clauses = split_outside(_CLAUSES, phrase.rest)
        return left + [
            clause
            for clause in clauses
            if not (Phrase(clause).understood() or (offensive and self.offense(clause, None)))
        ]

    def _casting(self, phrase: Phrase) -> list[str]:
        if caster := phrase.take(_CASTER):
            self.fields["casts_as"] = int(caster[1])
        listed = phrase.take(_BRACKETED_SPELLS)
        return self._spells(listed[1]) if listed else []

    def _spells(self, text: str) -> list[str]:
        phrase = Phrase(text)
        if caster := phrase.take(_CASTER):
            self.fields["casts_as"] = int(caster[1])
        spells, unknown = spells_in(phrase.rest.strip("(): "), self.proper)
        self.fields["memorized"] = (*self.fields.get("memorized", ()), *spells)
        return unknown

    def offense(self, clause: str, attack: int | None) -> bool:
        """Whether it is a power, or names something that a hit does."""
        usual = usual_power(self.kin, clause)
        if usual and only_names(clause):
            self.powers.setdefault(usual.name, usual)
            return True
        if self.classed and re.fullmatch(r"backstab(?: \(?x ?\d\)?)?", clause):
            return True  # the rules work it out from the level
        for read in (breath, gaze):
            if power := read(phrase := Phrase(clause)):
                self._add_power(power, phrase, usual)
                return True
        if power := spell_like(Phrase(clause), self.proper):
            self.powers[power.name] = power
            return True
        if POWER.search(clause) and not re.search("hug|swallow", clause):
            return False
        kind = next((kind for kind, row in KINDS.items() if re.search(row[0], clause)), None)
        if kind is None or (kind == "element" and attack is None):
            return False
        self.mentions.setdefault(kind, []).append(_Mention(clause, attack))
        return self._effect(kind, clause) is not None

    def _add_power(self, power: Power, phrase: Phrase, usual: Power | None) -> None:
        if self.dragon and power.name == "breath" and not (power.every or power.uses):
            power = replace(power, every=DRAGON)
        if usual and usual.name == power.name:
            power = laid_over(power, usual)
        elif power.name == "breath" and not power.area:
            self.doubts.append(
                Doubt("powers", "its breath has no area, so you choose whom it hits")
            )
        if not phrase.understood(("1",)):
            rest = " ".join(phrase.unknown_words())
            self.doubts.append(Doubt("powers", f"its {power.name} is played without '{rest}'"))
        self.powers[power.name] = power

    def _effect(self, kind: str, text: str) -> Effect | None:
        if only_names(text) and (usual := usual_effect(self.kin, kind)):
            return usual
        words, read, _ = KINDS[kind]
        arms = [*(each.name for each in self.attacks), *(each.weapon for each in self.weapons)]
        names = {*BODY_PARTS, *" ".join(arms).split()}
        phrase = Phrase(re.sub(rf"\b\d\d? ?x? (?=(?:{'|'.join(map(re.escape, names))}))", "", text))
        phrase.take(words)
        effect = read(phrase)
        return effect if phrase.understood(names) else None

    def finish(self) -> tuple[dict[str, Any], list[Doubt]]:
        for kind, mentions in self.mentions.items():
            effects = [self._effect(kind, each.text) for each in mentions]
            fullest = self._effect(kind, max((each.text for each in mentions), key=len))
            # A plain `+ poison` must not kill where the text goes on to say what it does.
            if fullest and all(effects):
                self._attach(kind, mentions, fullest)
            else:
                self.left += [each.text for each in mentions]
        known = {*self.powers, *(["spell", "spells"] if self.fields.get("memorized") else [])}
        left = [
            " ".join(text.strip(" ,").split())
            for text in dict.fromkeys(self.left)
            if re.sub(r"^\d+ (?:x )?| weapon$", "", text) not in known
            and not _SAYS_NOTHING.fullmatch(text)
            and not (self.mentions.keys() | known and text in ("special", "see below"))
        ]
        if left:
            self.doubts.append(Doubt("notes", f"left for you to run: {'; '.join(left)}"))
        arms = {"attacks": tuple(self.attacks), "weapons": tuple(self.weapons)}
        return {**self.fields, **arms, "powers": tuple(self.powers.values())}, self.doubts

    def _attach(self, kind: str, mentions: list[_Mention], effect: Effect) -> None:
        if self.weapons and not self.attacks:
            first = self.weapons[0]
            self.weapons[0] = replace(first, effect=_both(first.effect, effect))
            return
        self.attacks = self.attacks or [Attack(Word("bite" if KINDS[kind][2] else "touch"))]
        for place in self._carriers(kind, mentions):
            attack = self.attacks[place]
            self.attacks[place] = replace(attack, effect=_both(attack.effect, effect))

    def _carriers(self, kind: str, mentions: list[_Mention]) -> list[int]:
        """The attacks that it was printed with, or that it names, or that usually carry it."""
        usual = KINDS[kind][2]
        every = list(range(len(self.attacks)))
        nouns = [each.name.rpartition(" ")[2] for each in self.attacks]
        if kind == "hug" and (paired := [at for at in every if self.attacks[at].number > 1]):
            return paired[:1]
        text = " ".join(each.text for each in mentions)
        printed = [each.attack for each in mentions if each.attack is not None]
        named = [at for at in every if nouns[at] != "attack" and nouns[at] in text]
        likely = [nouns.index(noun) for noun in usual if noun in nouns][:1]
        if found := list(dict.fromkeys(printed)) or named or likely:
            return found
        if not usual or len(every) == 1:
            return every
        # A bite is printed first where it swallows, and a sting last.
        place, which = (0, "first") if kind == "swallow" else (every[-1], "last")
        self.doubts.append(Doubt("attacks", f"the {kind} is put on the {which} of its attacks"))
        return [place]


def _both(first: Effect | None, second: Effect) -> Effect:
    return Effect(effects=(first, second)) if first else second
