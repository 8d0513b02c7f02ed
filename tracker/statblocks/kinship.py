"""What a short block leaves unsaid, such as that a ghoul is undead, taken from the bestiary."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from tracker.engine.dice import parse_dice
from tracker.engine.model.effect import Effect
from tracker.engine.model.sheet import Attack, Sheet
from tracker.engine.model.types import Word
from tracker.engine.rules.roster.stats import hit_dice, is_a
from tracker.statblocks.blows import LIMBS
from tracker.statblocks.consistency import misfits, unlike_its_kind
from tracker.statblocks.entry import Doubt, Entry
from tracker.statblocks.plurals import singular
from tracker.statblocks.prose_names import head_noun, is_name
from tracker.statblocks.to_sheet import NO_AC, NO_ATTACK, NO_DICE, Reading
from tracker.text import fold

LEEWAY = 3  # Hit Dice; one that differs by more is another creature
_RANK = re.compile(
    " (?:archer|warrior|soldier|guard|sergeant|lieutenant|captain|leader|chief|chieftain|boss|"
    "king|queen|lord|knight|champion|shaman)$"
)
_STATS_AS = re.compile(r"(?i)(?:(?:stats|treat|otherwise) )?as (?:per )?(?:an? )?([a-z -]{3,30})")
_COUNTED = re.compile(r"(?:^|[\[,/] ?)\d(?![\dd-])")
_ANIMATED = ("skeleton", "zombie")  # a zombie ogre is a zombie
_DEFENSES = {
    "plus_to_hit": "the weapons needed to hit it",
    "half": "half damage",
    "double": "double damage",
    "regenerates": "regeneration",
}

Find = Callable[[str], Sheet | None]


def kin_of(entry: Entry, find: Find) -> Sheet | None:
    """By its name, or by what a bracket or an apposition calls it."""
    names = _names(entry)
    spellings = (*names, *(kind for name in names for kind in _kinds(name)))
    return next(filter(None, map(find, spellings)), None)


def _names(entry: Entry) -> list[str]:
    """A character's own name says nothing, since it may be Wolf."""
    asides = (re.sub(r"(?i)^(?:an?|the) ", "", f.value) for f in entry.fields if f.key == "aside")
    names = [each for each in asides if len(each.split()) <= 5 and is_name(each)]
    if not any(field.key == "class" for field in entry.fields):
        parts = entry.name.split(", ")
        called = [part for part in parts[1:] if " " in parts[0] and parts[0].istitle()]
        names = [entry.name, " ".join(reversed(parts)), *called, *names]
    return [*_models(entry), *names]


def _models(entry: Entry) -> list[str]:
    """`As goblin` lends a goblin's figures to something else."""
    models = (_STATS_AS.fullmatch(field.value) for field in entry.fields if not field.label)
    return [model[1] for model in models if model]


def _kinds(name: str) -> Iterator[str]:
    """The broader names that the bestiary may have for it, the likeliest first."""
    words = _RANK.sub("", re.split(r",| \(| of | - ", name.lower())[0]).split()
    yield " ".join(words)
    yield from (word for word in words if word in _ANIMATED)
    yield from (" ".join(words[start:]) for start in range(1, len(words)))


def with_kinship(entry: Entry, reading: Reading, kin: Sheet) -> Reading:
    """No figure of the block is changed. Whatever may change the fight is pointed out."""
    own, doubts = reading
    said = {field.key for field in entry.fields if field.value}
    has_int = any(field.key == "int" and re.search(r"\d", field.value) for field in entry.fields)
    # Turning and a dwarf's bonuses go by kind, which a name such as `King Aldmar` hides.
    kind = Word(head_noun(kin.name))
    is_one = "undead" in kin.tags or not _models(entry)
    hidden = (kind,) if is_one and not is_a(own, kind) else ()
    sheet = replace(
        own,
        race=own.race or kin.race,
        alignment=own.alignment or kin.alignment,
        intelligence=own.intelligence if has_int else kin.intelligence,
        tags=tuple(dict.fromkeys((*own.tags, *kin.tags, *hidden))),
        immune=tuple(dict.fromkeys((*own.immune, *kin.immune))),
        attacks=tuple(_named(attack, kin) for attack in own.attacks),
    )
    if fold(own.name) != fold(kin.name) and (gained := ", ".join((*kin.tags, *kin.immune))):
        doubts += (Doubt("", f"it has the tags and immunities of the {kin.name}: {gained}"),)
    # A `Fen imp` need not have an imp's poison, or its figures.
    same = fold(kin.name) in {fold(singular(each)) for each in _names(entry)}
    doubts += tuple(unlike_its_kind(own, kin)) if same and not own.classes else ()
    if own.hd and kin.hd and abs(hit_dice(own.hd)[0] - hit_dice(kin.hd)[0]) > LEEWAY:
        return Reading(sheet, doubts)
    if same and NO_DICE in doubts:
        sheet, doubts = _with_dice(Reading(sheet, doubts), kin)
    if same and sheet.xp is None and sheet.hd == kin.hd and not own.classes:
        sheet = replace(sheet, xp=kin.xp)
    doubts += tuple(_uncounted_limbs(entry, own, kin))
    unarmed = NO_ATTACK in doubts and not said & {"attacks", "damage"}
    sheet, doubts = _with_figures(Reading(sheet, doubts), kin, unarmed)
    if same and not own.classes and (specials := _unsaid_specials(sheet, kin, said)):
        gained = ", ".join(_in_words(specials, sheet))
        doubts += (Doubt("", f"it has these from the bestiary's {kin.name}: {gained}"),)
        sheet = replace(sheet, **specials)
    return Reading(sheet, doubts)


def _uncounted_limbs(entry: Entry, own: Sheet, kin: Sheet) -> Iterator[Doubt]:
    """A list of `claw` and `bite` may only say what kinds of attack there are."""
    if any(field.key == "attacks" and _COUNTED.search(field.value) for field in entry.fields):
        return
    if sum(each.number for each in own.attacks) != len(kin.attacks):
        return
    usual = {each.name: each.number for each in kin.attacks if each.name in LIMBS}
    for each in own.attacks:
        if each.number == 1 < usual.get(each.name, 1):
            said = f"it has Damage for one {each.name}, but the bestiary's {kin.name} has"
            yield Doubt("attacks", f"{said} {usual[each.name]}")


def _with_dice(reading: Reading, kin: Sheet) -> Reading:
    """The usual Hit Dice, for its THAC0 and its saves, if they can give its hit points."""
    sheet = replace(reading.sheet, hd=kin.hd)
    if not kin.hd or any(doubt.field == "hp" for doubt in misfits(sheet)):
        return reading
    said = Doubt(
        "hd", f"no Hit Dice are given; HD {kin.hd} is used, as for the bestiary's {kin.name}"
    )
    return Reading(sheet, tuple(said if each == NO_DICE else each for each in reading.doubts))


def _with_figures(reading: Reading, kin: Sheet, unarmed: bool) -> Reading:
    """A note such as `3 bugbears (HD 3+1, hp 11)` means the usual armor and attacks."""
    sheet, doubts = reading
    sheet = replace(
        sheet,
        size=sheet.size or kin.size,
        move=kin.move if sheet.move is None else sheet.move,
        fly=sheet.fly or (kin.fly if sheet.move is None else None),
        morale=kin.morale if sheet.morale is None else sheet.morale,
    )
    mended: dict[Doubt, Doubt] = {}
    if NO_AC in doubts and kin.ac is not None:
        said = f"no AC is given; {kin.ac} is used, as for the bestiary's {kin.name}"
        sheet = replace(sheet, ac=kin.ac, notes=sheet.notes.replace(NO_AC.text, said))
        mended[NO_AC] = Doubt("ac", said)
    if unarmed and (kin.attacks or kin.weapons):
        sheet = replace(sheet, attacks=kin.attacks, weapons=kin.weapons)
        said = f"no damage for any attack was found; it attacks as the bestiary's {kin.name}"
        mended[NO_ATTACK] = Doubt("attacks", said)
    return Reading(sheet, tuple(mended.get(doubt, doubt) for doubt in doubts))


def _unsaid_specials(own: Sheet, kin: Sheet, said: set[str]) -> dict[str, Any]:
    """A block that lists its special attacks or defenses has listed them all."""
    taken: dict[str, Any] = {}
    had = {power.name for power in own.powers}
    if "dragon" in kin.tags:  # its kick, wings and tail go with its age, and are seldom printed
        taken["powers"] = (*own.powers, *(each for each in kin.powers if each.name not in had))
    if not said & {"special attacks", "special"}:
        # A wielder's powers, such as great strength, are already in the block's figures.
        usual = () if kin.weapons else kin.powers
        taken["powers"] = (*own.powers, *(each for each in usual if each.name not in had))
        if not any(attack.effect for attack in own.attacks):
            taken["attacks"] = tuple(_with_effect(attack, kin) for attack in own.attacks)
    if not said & {"special defenses", "special"}:
        taken |= {name: getattr(own, name) or getattr(kin, name) for name in _DEFENSES}
        taken["hurt_by"] = own.hurt_by if own.plus_to_hit else kin.hurt_by
    if "resistance" not in said:
        taken["resistance"] = own.resistance or kin.resistance
    return {name: value for name, value in taken.items() if value != getattr(own, name)}


def _in_words(specials: dict[str, Any], own: Sheet) -> list[str]:
    effects = (each.effect for each in specials.get("attacks", ()) if each.effect)
    hits = ", ".join(dict.fromkeys(map(_effect_in_words, effects)))
    known = _DEFENSES | {"attacks": f"what its hits do ({hits})", "resistance": "magic resistance"}
    powers = [each.name for each in specials.get("powers", ())[len(own.powers) :]]
    return [*powers, *(words for name, words in known.items() if name in specials)]


def _effect_in_words(effect: Effect) -> str:
    harm = "poison" if effect.poison else "energy drain" if effect.drain else "more damage"
    return effect.status or ", ".join(map(_effect_in_words, effect.effects)) or harm


def _with_effect(attack: Attack, kin: Sheet) -> Attack:
    """That of the attack of its name, or of the only kind of attack that the kin has."""
    effects = {each.name: each.effect for each in kin.attacks}
    alike = len(set(map(repr, effects.values()))) == 1 and attack.name == Attack().name
    effect = next(iter(effects.values())) if alike else effects.get(attack.name)
    return replace(attack, effect=effect)


def _named(attack: Attack, kin: Sheet) -> Attack:
    if attack.name != Attack().name or not attack.damage:
        return attack
    dice = parse_dice(attack.damage)
    if kin.weapons and not kin.attacks and attack.number == 1:
        return replace(attack, name=Word("weapon"))
    for each in kin.attacks:
        if each.damage and (parse_dice(each.damage), each.number) == (dice, attack.number):
            return replace(attack, name=each.name, type=each.type)
    return attack
