"""A character or monster as it is written down, in a file, a form or a stat block."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from tracker.engine.model.effect import Effect
from tracker.engine.model.map import Rows
from tracker.engine.model.power import Power, Stock
from tracker.engine.model.types import (
    Bonus,
    Count,
    DamageType,
    Encumbrance,
    Feet,
    Formula,
    Hidden,
    HitDice,
    Light,
    Move,
    Name,
    Plane,
    Record,
    Score,
    Shield,
    Size,
    Skill,
    Strength,
    Style,
    Terrain,
    Word,
)
from tracker.engine.model.weapon import Ranges

MOST_YEARS = 9999
MOST_COMBATANTS = 2500
MOST_HP = 999_999
AVERAGE_SCORE = 10

Level = Annotated[int, Meta(ge=0, le=99)]
ArmorClass = Annotated[int, Meta(ge=-30, le=30)]
Percent = Annotated[int, Meta(ge=-500, le=500)]


class Carried(Record, frozen=True):
    """A weapon on a sheet. In one line: `long bow +1 (specialist, sheaf arrow, x24)`."""

    weapon: Word
    skill: Skill = "proficient"
    magic: Bonus = 0
    ammo: Word | None = None
    count: Count | None = None
    full: Count | None = None  # what a rest restores the count to
    loaded: Annotated[int, Meta(ge=0, le=99)] = 1
    strength: Strength | None = None  # a bow built for this Strength
    hands: Annotated[int, Meta(ge=1, le=2)] | None = None
    aid: Literal["stand", "thrower"] | None = None  # for a blowgun, for a spear
    effect: Effect | None = None  # a poison, say
    material: Word | None = None  # silver or cold iron
    banes: dict[Word, Bonus] = field(default_factory=dict)  # its plus against these creatures


class Attack(Record, frozen=True):
    """A natural attack. In one line: `2 claw 1d3`, or `6 spikes 1d6 (range 60/120/180, x24)`."""

    name: Word = Word("attack")
    damage: Formula | None = None
    number: Annotated[int, Meta(ge=1, le=100)] = 1
    type: DamageType | None = None
    range: Ranges = ()
    count: Count | None = None
    effect: Effect | None = None
    boulder: bool = False


class Sheet(Record, frozen=True):
    name: Name = Name("")
    monster: Word | None = None  # the bestiary entry that the other fields were laid over
    count: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)] = 1
    race: Word | None = None
    classes: tuple[Word, ...] = field(name="class", default=())
    level: tuple[Level, ...] = ()
    hd: HitDice | None = None
    hp: tuple[Formula, ...] = ()  # one for each of `count`, repeated if there are fewer
    max_hp: Annotated[int, Meta(ge=1, le=999_999)] | None = None  # for one who starts wounded
    ac: ArmorClass | None = None
    thac0: Annotated[int, Meta(ge=-30, le=40)] | None = None
    size: Size | None = None
    move: Move | None = None
    strength: Strength = field(name="str", default=Strength("10"))
    dexterity: Score = field(name="dex", default=10)
    constitution: Score | None = field(name="con", default=None)
    intelligence: Score = field(name="int", default=10)
    wisdom: Score | None = field(name="wis", default=None)
    charisma: Score | None = field(name="cha", default=None)
    armor: Word | None = None
    shield: Shield = "none"
    protection: Bonus = 0  # the part of the AC that is magic
    save_bonus: Bonus = 0  # to every saving throw
    encumbrance: Encumbrance = "none"
    style: tuple[Style, ...] = ()
    weapons: tuple[Carried, ...] = ()
    trained: dict[Word, Skill] = field(default_factory=dict)  # with weapons that it has given away
    attacks: tuple[Attack, ...] = ()
    spells: dict[Word, Count | None] = field(default_factory=dict)  # casting times, where given
    memorized: tuple[Stock, ...] = ()  # where any are listed, no other spell can be cast
    items: tuple[Stock, ...] = ()
    powers: tuple[Power, ...] = ()  # a name alone, or with the fields that differ from content's
    used: dict[Word, Count] = field(default_factory=dict)  # of its daily powers, since it rested
    skills: dict[Word, Count] = field(default_factory=dict)  # a thief's in percent, others on a d20
    casts_as: Level | None = None  # its level as a caster, where that is not its class's or HD
    alignment: Word | None = None
    experience: Annotated[int, Meta(ge=0, le=99_999_999)] | None = None  # its own, in all
    drained_from: tuple[Level, ...] = ()  # the levels that it had
    drained_hp: Count = 0
    morale: Annotated[int, Meta(ge=0, le=20)] | None = None
    xp: Annotated[int, Meta(ge=0, le=9_999_999)] | None = None
    tags: tuple[Word, ...] = ()
    immune: tuple[Word, ...] = ()  # damage types and statuses
    half: tuple[DamageType, ...] = ()
    double: tuple[DamageType, ...] = ()
    resistance: Annotated[int, Meta(ge=0, le=100)] = 0  # to magic, in percent
    plus_to_hit: Annotated[int, Meta(ge=0, le=9)] = 0  # the least plus of a weapon that hurts it
    hurt_by: tuple[Word, ...] = ()  # materials that hurt it with no plus, such as silver
    fly: Move | None = None
    regenerates: Count = 0
    attack: Percent | None = None
    defense: Percent | None = None
    cover: Hidden = Hidden(0)
    conceal: Hidden = Hidden(0)
    at: tuple[Word, ...] = ()  # on the map: a square for each, or one to gather around
    statuses: tuple[str, ...] = ()  # those it starts with: `hexed 3 rounds hit -1 secret`
    tactics: Word | None = None  # its style when planned
    arrives: Formula | None = None  # the round in which it comes
    hidden: bool = False
    npc: bool = False
    leader: bool = False
    dice: Literal["typed", "rolled"] | None = None  # otherwise typed for player characters only
    aged: Annotated[int, Meta(ge=0, le=MOST_YEARS)] = 0  # the years that magic has added
    purse: str = ""  # coins and valuables, in words
    notes: str = ""
    party_id: str = ""  # who it is in the lasting party, whatever it comes to be called
    party_tag: str = ""  # the key that picks it in every fight

    @property
    def wisdom_score(self) -> int:
        return self.wisdom or AVERAGE_SCORE


class Encounter(Record, frozen=True):
    name: Name = Name("")
    rules: tuple[Word, ...] = ()  # packs
    options: dict[Word, bool] = field(default_factory=dict)  # switches
    range: Feet = Feet(30)
    map: Rows = ()
    players: Name | None = None
    whole_party: bool = False  # all of the lasting party's living members join the players' side
    terrain: Terrain = "clear"
    sight: Feet | None = None  # the terrain's minimum encounter distance
    plane: Plane = "prime"
    light: Light | None = None
    indoors: bool = False
    wet: bool = False
    underwater: bool = False
    tutorial: bool = False  # the screen teaches as the fight is played
    notes: str = ""
    sides: dict[Name, tuple[Sheet, ...]] = field(default_factory=dict)
    commands: tuple[str, ...] = ()  # run before play begins: declarations, ranges, engagements


def with_powers_kept(sheet: Sheet, before: Sheet) -> Sheet:
    """A form lists powers by name, so a name alone stands for the power that it had."""
    had = {Power(each.name): each for each in before.powers}
    return replace(sheet, powers=tuple(had.get(each, each) for each in sheet.powers))
