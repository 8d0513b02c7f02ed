"""The weapons that a room's text gives to a block with only damage, or to a bestiary's monster."""

import re

from msgspec.structs import replace

from tracker.engine.dice import parse_dice
from tracker.engine.model.sheet import Attack, Carried
from tracker.engine.model.weapon import ARMS
from tracker.importing.glossary import NUMBER, nouns_in
from tracker.importing.report import Found
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.prose_names import head_noun
from tracker.statblocks.weapon_names import Armory

_BEARS = re.compile(r"\b(?:armed with|(?:fights?|attacks?) with|wield\w*|carr(?:y|ies|ying)|with) ")
_PRONOUN = re.compile(r"(?:They|He|She|Each|All|Both)\b")
_HELD = (*ARMS, "star")  # the last words by which an attack is known for a weapon


def with_weapons_named(found: list[Found], text: str, armory: Armory) -> list[Found]:
    """By what the room's text says that they bear."""
    if not (any(_unnamed(e) or _is_stock(e) for e in found) and _BEARS.search(text)):
        return found
    borne: dict[int, list[Carried]] = {}
    bearers: list[int] = []
    for sentence in SENTENCES.split(text):
        subject, *arms = _BEARS.split(sentence, maxsplit=1)
        nouns = nouns_in(subject)
        named = [at for at, e in enumerate(found) if e.sheet and head_noun(e.sheet.name) in nouns]
        bearers = named or (bearers if _PRONOUN.match(sentence) else [])
        if arms and len(bearers) == 1 and (weapons := armory.named_in(_own_clause(arms[0]))):
            borne.setdefault(bearers[0], weapons)
    return [
        (_rearmed if _is_stock(each) else _named)(each, borne.get(at, []), armory)
        for at, each in enumerate(found)
    ]


def _own_clause(text: str) -> str:
    """What follows may be others' weapons."""
    return re.split(rf";|,? (?:and|while|but) (?:{NUMBER}|the|their|his|her) ", text.lower())[0]


def _is_stock(found: Found) -> bool:
    """It has no block, and fights with whatever weapons the bestiary gives it."""
    return bool(found.sheet and found.sheet.monster and found.sheet.weapons)


def _rearmed(found: Found, borne: list[Carried], armory: Armory) -> Found:
    """One who is given only a bow keeps its sword."""
    if not (borne and found.sheet):
        return found
    melee = any(armory.weapons[each.weapon].kind == "melee" for each in borne)
    kinds = {each.weapon for each in borne}
    kept = () if melee else (each for each in found.sheet.weapons if each.weapon not in kinds)
    return found._replace(sheet=replace(found.sheet, weapons=(*borne, *kept)))


def _unnamed(found: Found) -> Attack | None:
    attacks = found.sheet.attacks if found.sheet else ()
    return attacks[0] if len(attacks) == 1 and attacks[0].name in ("weapon", "attack") else None


def _named(found: Found, borne: list[Carried], armory: Armory) -> Found:
    """Its figures stay as they are printed."""
    attack = _unnamed(found)
    if not (borne and found.sheet and attack and attack.damage):
        return found
    held = [
        each
        for each in borne
        if each.weapon.endswith(_HELD) and armory.weapons[each.weapon].kind in ("melee", "thrown")
    ]
    dice = parse_dice(attack.damage)._replace(bonus=0)
    alike = [each for each in held if armory.damage_of(each)._replace(bonus=0) == dice]
    if held:
        named = replace(attack, name=(alike or held)[0].weapon)
        return found._replace(sheet=replace(found.sheet, attacks=(named,)))
    return found
