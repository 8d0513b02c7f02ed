"""The form for a character or monster, wherever one is made or edited."""

from collections.abc import Mapping

from msgspec.structs import fields

from tracker.engine.model.fight import Fight
from tracker.engine.model.rulebook import Tables
from tracker.engine.model.sheet import Sheet
from tracker.engine.rules.magic import spell_slots
from tracker.engine.rules.roster import stats
from tracker.errors import Refused
from tracker.parsing.records import choices_of, revise
from tracker.parsing.shorthand import to_text
from tracker.ui.toolkit.form import Field

# In the form's order, with each field's help and what holds while it is empty.
_FIELDS = {
    "name": ("What it is called.", ""),
    "hp": ("Hit points, or dice for them. For a group, a list: 6, 4, 2.", ""),
    "ac": ("Descending, as on the sheet, with Dexterity and shield counted in.", "10"),
    "class": ("Such as fighter, cleric, thief, mage, or fighter/mage.", ""),
    "level": ("One for each class: 3, or 3/3.", "1"),
    "weapons": ("With commas between: long bow +1 (specialist, sheaf arrow, x24), long sword", ""),
    "hd": (
        "Hit Dice: 3, 4+1, 1-1 or 1/2. They give THAC0, saves, and hit points if hp is empty.",
        "",
    ),
    "attacks": ("Natural attacks: 2 claw 1d3, bite 1d8, 6 spikes 1d6 (range 60/120/180, x24)", ""),
    "count": ("More than one makes a group.", "1"),
    "race": ("Elves, dwarves, gnomes and halflings have rules of their own.", "human"),
    "str": ("Strength: 16, or 18/50.", "10"),
    "dex": ("Dexterity.", "10"),
    "con": ("Constitution, which helps a dwarf's, gnome's or halfling's saves.", ""),
    "wis": ("Wisdom. If it is given and under 13, a priest's spells may fail.", ""),
    "memorized": (
        "Crossed off when cast: sleep, magic missile x2. If it is empty, any spell will do.",
        "",
    ),
    "items": (
        "potion of healing x2, wand of fear x20, ring of protection +1, holy water x2.",
        "",
    ),
    "skills": ("A thief's in percent, and others out of 20: move silently 45, tumbling 14", ""),
    "thac0": ("Only where it is not the usual one.", "by class or Hit Dice"),
    "size": ("It sets the base phase.", "M, or by race"),
    "move": ("The movement rate, such as 12.", "12, or by race"),
    "max_hp": ("Where it is more than hp.", ""),
    "powers": ("By their names in the reference, such as lay on hands. A spell will do too.", ""),
    "armor": ("Such as leather or chain mail. It gives the AC if that is empty.", ""),
    "shield": ("Lost from behind, and to a weapon that needs both hands.", "none"),
    "protection": ("The points of its AC that are magic.", "0"),
    "style": ("Fighting styles, with commas between.", ""),
    "spells": (
        "Those that it knows, with a time where the tracker lacks it: sleep, web, zap 3",
        "",
    ),
    "encumbrance": ("A load makes it later and clumsier.", "none"),
    "int": ("Intelligence.", "10"),
    "cha": ("Charisma.", ""),
    "alignment": ("Such as lawful good. An evil priest commands undead.", ""),
    "experience": ("Its own XP in all. Each finished fight adds to it.", "by level"),
    "casts_as": ("Its level as a caster.", "by class or Hit Dice"),
    "save_bonus": ("To every saving throw, besides what its items give.", "0"),
    "morale": ("From 2 to 20.", "12"),
    "xp": ("For defeating it.", "by Hit Dice"),
    "tags": ("Such as henchman (half a share of XP), undead, wet-skinned, hot, cold, riding.", ""),
    "immune": ("Damage types and statuses: fire, nonmagical, asleep", ""),
    "half": ("Damage types of which it takes half: piercing, slashing", ""),
    "double": ("Damage types of which it takes double: fire", ""),
    "resistance": ("To magic, in percent.", "0"),
    "plus_to_hit": ("The least plus of a weapon that hurts it.", "0"),
    "hurt_by": ("Materials that hurt it with no plus: silver, cold iron", ""),
    "fly": ("Its movement rate in the air.", ""),
    "regenerates": ("Hit points a round.", "0"),
    "cover": ("Percent: 0, 25, 50, 75, 90 or 100.", "0"),
    "conceal": ("Percent: 0, 25, 50, 75, 90 or 100.", "0"),
    "statuses": ("Those that it starts with: cursed, lame hit -1 no-move secret", ""),
    "dice": ("Whether you type its dice or the tracker rolls them.", "typed for characters"),
    "hidden": ("Kept off the players' screen.", "no"),
    "npc": (
        "On the players' side, but run as a monster, and so dead at 0. Tag a henchman instead.",
        "no",
    ),
    "tactics": ("When planned: mindless, brute, archer, caster, healer or coward.", "by the sheet"),
    "leader": ("Its fall tests its side's morale.", "no"),
    "attack": ("A percentage, for percentile attacks.", "by THAC0"),
    "defense": ("A percentage, for percentile attacks.", "by AC"),
    "aged": ("The years that haste, a ghost and the like have added.", "0"),
    "purse": ("Coins and valuables.", ""),
    "notes": ("For your eyes only.", ""),
}
_LISTS = ("half", "double", "weapons", "attacks", "memorized", "items", "powers")
_NEEDS = {"name": ("name",), "hp": ("hp", "hd")}
CHARACTER = ("name", "hp", "ac", "class", "level", "weapons", "race", "str", "dex")
OF_A_CHARACTER = ("con", "wis", "memorized", "items", "skills", "tags")
MONSTER = ("name", "count", "hd", "ac", "attacks")


def sheet_fields(
    sheet: Sheet, first: tuple[str, ...] = (), without: tuple[str, ...] = ()
) -> list[Field]:
    known = {field.encode_name: field for field in fields(Sheet)}
    blank = Sheet()
    form = []
    then = OF_A_CHARACTER if first == CHARACTER else ()
    for name in dict.fromkeys((*first, *then, *_FIELDS)):
        if name not in without:
            field, (about, usual) = known[name], _FIELDS[name]
            value = getattr(sheet, field.name)
            text = "" if value == getattr(blank, field.name) else to_text(value)
            if name in ("class", "level"):
                text = text.replace(", ", "/")
            listed = () if name in _LISTS else choices_of(field.type)
            form.append(Field(name, text, about, listed, usual, _NEEDS.get(name, ())))
    return form


def needed_by_class(tables: Tables, typed: Mapping[str, str]) -> list[str]:
    """The later fields that a new sheet's class cannot do without."""
    try:
        sheet = revise(Sheet(), {name: typed[name] for name in ("class", "level") if typed[name]})
    except Refused:  # the form tells of that when it is saved
        return []
    casts = bool(spell_slots.slots(tables, sheet))
    return ["memorized"] * casts + ["skills"] * bool(stats.level_as(tables, sheet, "rogue"))


ARRIVES = Field("arrives", help="The round in which it comes, or dice for it.", usual="it is here")


def side_field(fight: Fight, side: str) -> Field:
    return Field("side", side, "A new name opens a new side.", fight.sides)


def sheet_gist(sheet: Sheet) -> str:
    career = f"{'/'.join(sheet.classes)} {'/'.join(map(str, sheet.level))}".strip()
    most = f"/{sheet.max_hp}" if sheet.max_hp else ""
    parts = (
        career,
        f"HD {sheet.hd}" if sheet.hd else "",
        f"hp {to_text(sheet.hp)}{most}" if sheet.hp else "",
        "" if sheet.ac is None else f"AC {sheet.ac}",
        "" if sheet.thac0 is None else f"THAC0 {sheet.thac0}",
        f"size {sheet.size}" if sheet.size else "",
        "" if sheet.move is None else f"move {sheet.move}",
        to_text(sheet.statuses),
        to_text(sheet.attacks),
        to_text(sheet.weapons),
    )
    return ", ".join(filter(None, parts))
