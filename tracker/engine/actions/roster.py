"""Adding, editing, arming, hiding and removing combatants."""

from typing import Annotated, Any, Literal

from tracker.engine.actions.action import Action, Flag, Kind, Param, Text, Who
from tracker.engine.catalog import StatBlock
from tracker.engine.model.sheet import MOST_COMBATANTS
from tracker.engine.model.types import Record


class Newcomer(Record, frozen=True):
    """`any` is looked for in the bestiary and the party. `pasted` has stat blocks as its text."""

    text: str
    source: Literal["any", "new", "party", "pasted"] = "any"
    blocks: tuple[StatBlock, ...] = ()


class FieldValue(Record, frozen=True):
    name: str  # as files spell it
    text: str  # as it was written
    values: dict[str, Any]  # what it comes to, by attribute


Fields = tuple[FieldValue, ...]
_SheetFields = Annotated[Fields, Param(Kind.SHEET_FIELDS)]


class Add(Action, frozen=True, tag="add", kw_only=True):
    """Add monsters, 'party', 'party NAME', a stat block, or anyone with a name and hp."""

    keywords = "new reinforcements join paste character create bestiary"
    count: Annotated[int | None, Param(Kind.NUMBER, bounds=(1, MOST_COMBATANTS))] = None
    newcomer: Annotated[Newcomer, Param(Kind.MONSTER)]
    fields: _SheetFields = ()
    side: Annotated[str, Param(Kind.SIDE, "to")] = ""


class Edit(Action, frozen=True, tag="set"):
    """Change anything on a sheet; also name, side, ammo, and dice typed or rolled."""

    keywords = "edit change rename temp hp ac thac0 typed rolled dice"
    who: Who
    fields: _SheetFields


class Arm(Action, frozen=True, tag="arm"):
    """Give a weapon, or change one: skill, magic, ammo, count, loaded."""

    keywords = "give equip weapon ammunition arrows quiver repair"
    who: Who
    weapon: Annotated[str, Param(Kind.WEAPON)]
    fields: Annotated[Fields, Param(Kind.WEAPON_FIELDS)] = ()


class Drop(Action, frozen=True, tag="drop"):
    """Take a weapon away."""

    keywords = "disarm lose"
    who: Who
    weapon: Annotated[str, Param(Kind.WEAPON)]


class Give(Action, frozen=True, tag="give"):
    """Hand an item, a weapon or the purse to another, or loot it from the fallen."""

    keywords = "loot take pass potion wand"
    who: Annotated[int, Param(Kind.COMBATANT, label="WHO")]
    what: Annotated[str, Param(Kind.NAME, label="THING")]
    to: Annotated[int, Param(Kind.COMBATANT, "to", "WHO")]


class Share(Action, frozen=True, tag="share"):
    """Divide coins among characters, with a half share for a henchman."""

    keywords = "gold money split purse"
    who: Who
    coins: Text


class Improvise(Action, frozen=True, tag="improvise"):
    """Define an object on the spot, or one that a character makes and is skilled with."""

    keywords = "make craft object makeshift fabricate"
    name: Annotated[str, Param(Kind.NAME)]
    weapon: Annotated[str, Param(Kind.WEAPON, "as")]
    grade: Annotated[str, Param(Kind.CHOICE, "class", choices=("1", "2", "3"))]
    thrown: Flag = False
    by: Annotated[int | None, Param(Kind.COMBATANT, "by", "WHO")] = None


class Remove(Action, frozen=True, tag="remove"):
    """Take someone out of the fight."""

    keywords = "delete leave fled"
    who: Who


class Hide(Action, frozen=True, tag="hide"):
    """Keep someone off the players' screen."""

    keywords = "secret unseen lurk"
    who: Who


class Reveal(Action, frozen=True, tag="reveal"):
    """Show someone on the players' screen."""

    keywords = "unhide appear spot"
    who: Who
