"""The tables and switches under which one fight is played.

A table keyed by a number gives the row for that number and all above it, up to the next key.
"""

from typing import Literal

from msgspec import field

from tracker.engine.model.effect import Effect
from tracker.engine.model.names import Switch
from tracker.engine.model.power import SpellList
from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.tactics import Tactics
from tracker.engine.model.types import (
    Encumbrance,
    Feet,
    Formula,
    Move,
    PhaseName,
    Rate,
    Record,
    Size,
    Skill,
    Strength,
    Volume,
    Word,
)
from tracker.errors import Refused

SWITCHES = {
    Switch.KNOCKDOWNS: "a hit's knockdown die may force a save against falling prone",
    Switch.CRITICALS: "a natural 18 or more that hits by 5 doubles the dice",
    Switch.CRITICAL_EVENTS: "tied initiative brings a critical event",
    Switch.BREAKAGE: "stone, bone, glass and makeshift weapons may break",
    Switch.CONTAINER_SAVES: "a flask or vial that makes its item save does not burst",
    Switch.ARROW_RECOVERY: "arrows may break or be lost; when off, all are recovered",
    Switch.MORALE: "the tracker offers morale checks",
    Switch.OPPORTUNITY_ATTACKS: "the tracker offers attacks of opportunity",
    Switch.FIRING_INTO_MELEE: "a missile may strike anyone in the target's melee",
    Switch.BLEEDING: "characters are dying below 0 and dead at -10; when off, dead at 0",
    Switch.DEATHS_DOOR: "a cure leaves a fallen character at 1 hit point, too weak to fight",
    Switch.SLOW_WEAPONS_MOVE: "a weapon slower than one a round keeps half its rate on the move",
    Switch.FASTER_SPECIALISTS: "bow and crossbow specialists shoot one category faster, to a limit",
    Switch.EXTREME_THROWS: "Strength carries a large thrown weapon past long range",
    Switch.SPELL_FAILURE: "armor may spoil a wizard's spell, and no caster can use a shield",
    Switch.BUCKLERS: "a buckler is no help against missiles and called shots",
    Switch.NIMBLE_SPEARS: "a spear gains the Dexterity bonus to hit in melee too",
    Switch.DAMAGE_TYPES: "damage types gain bonuses against kinds of armor",
    Switch.WEAPON_LENGTH: "the longer weapon gains an attack on first contact; rear ranks fight",
    Switch.WEAPON_WEIGHT: "a much lighter weapon gains an attack",
    Switch.HEAVY_KNOCKDOWNS: "a hard hit with a heavy weapon forces a save against falling prone",
    Switch.TYPE_FEATURES: "weapons draw fast, chop, receive charges, dismount, or are barred",
    Switch.STILL_SHOOTERS: "anyone who moves shoots once at most",
    Switch.HURLED_RANGES: "all hurled weapons share one range, in yards, or in feet indoors",
    Switch.PERCENTILE: "attacks are rolled on d100, and the margin sets the damage",
}
# The switches that cannot work without a table of their own, which only a pack supplies.
NEEDED_TABLES = {
    Switch.SPELL_FAILURE: "spell_failure",
    Switch.HURLED_RANGES: "hurled_range",
    Switch.PERCENTILE: "percentile",
}

Group = Literal["warrior", "priest", "rogue", "wizard", "none"]
ArmorKind = Literal["none", "padded", "leather", "scale", "mail", "plate"]


class HitAndDamage(Record, frozen=True):
    hit: int = 0
    damage: int = 0


class DexterityRow(Record, frozen=True):
    missile: int = 0  # also offsets the penalties for two weapons
    ac: int = 0  # as printed: negative is better


class GroupRow(Record, frozen=True):
    """THAC0 is 20, less `points` for each whole `levels` after the first level."""

    classes: tuple[Word, ...]
    points: int
    levels: int
    nonproficient: int
    familiar: int
    saves: dict[int, tuple[int, ...]]  # by level: death, wand, petrification, breath, spell


class SkillRow(Record, frozen=True):
    melee: HitAndDamage = HitAndDamage()
    missile: HitAndDamage = HitAndDamage()
    point_blank: HitAndDamage = HitAndDamage()  # in place of `missile`


class Race(Record, frozen=True):
    size: Size = "M"
    move: Move = Move(12)
    aliases: tuple[Word, ...] = ()
    # To hit, by a weapon's name, kind or trait, or `hurled`. Only the best that fits counts.
    weapons: dict[Word, int] = field(default_factory=dict)
    foes: dict[Word, int] = field(default_factory=dict)  # to hit these creatures in melee
    dodges: dict[Word, int] = field(default_factory=dict)  # these creatures' rolls to hit it
    # Its Constitution betters its saves against these.
    hardy: tuple[Literal["wand", "spell", "poison"], ...] = ()
    resists: dict[Word, int] = field(default_factory=dict)  # percent, by the status of a spell
    fires_moving: bool = False  # keeps a bow's full rate on a half-move


class Burden(Record, frozen=True):
    phases: int = 0
    hit: int = 0
    ac: int = 0  # points worse


class Armor(Record, frozen=True):
    ac: int
    kind: ArmorKind
    aliases: tuple[Word, ...] = ()
    hindrance: int = 0  # taken from the score that sets spell failure
    wrestling: int = 0  # to hit
    pieces: bool = False  # takes `Tables.donning` rounds to put on; otherwise one


class ItemSave(Record, frozen=True):
    crushing: int
    normal: int


class Ring(Record, frozen=True):
    name: Word
    ac: int
    score: int


class Percentile(Record, frozen=True):
    margins: dict[int, tuple[int, ...]]  # by margin: damage for classes 1 to 6
    locations: dict[int, Word]  # by d100
    # By the key of a core modifier, which is a status's name or one of: charge, called shot,
    # called strike, rear, flank, opportunity, helpless, attacker moving, target moving,
    # moonlight, starlight, darkness.
    # Any other modifier counts five times.
    modifiers: dict[Word, int]
    against_armor: dict[Literal["cut", "chop", "thrust", "impact"], dict[ArmorKind, int]]
    classes: dict[int, Formula]  # a typical S-M damage for each class, for unlisted weapons


class ClassRow(Record, frozen=True):
    experience: tuple[int, ...]  # for level 2, 3 and so on; after the last, its step goes on
    hit_die: int
    dice: int  # the levels that bring a die
    fixed: int  # the hit points that each later level brings
    spells: SpellList | None = None
    slots: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by level, then spell level
    casts_below: int = 0  # it casts as if so many levels lower, and at level 9 at most if so
    turns_below: int | None = None  # it turns undead, as if so many levels lower
    powers: tuple[Word, ...] = ()
    prime: tuple[Word, ...] = ()  # its prime requisites, as `strength`


class Specialty(Record, frozen=True):
    school: Word
    opposed: tuple[Word, ...] = ()


class UnarmedRow(Record, frozen=True):
    punch: Word
    damage: int
    knockout: int  # percent
    wrestle: Word
    hold: bool = False


class Tables(Record, frozen=True):
    size_phases: dict[Size, PhaseName]
    move_phases: dict[int, int]  # by move: phases later
    speed_phases: dict[int, PhaseName]  # by speed factor
    magic_phases: dict[int, int]  # by a weapon's plus: phases later
    casting_phases: dict[int, PhaseName]  # by casting time
    item_phases: dict[Word, PhaseName]
    encumbrance: dict[Encumbrance, Burden]
    groups: dict[Group, GroupRow]  # `none` is for those with no class
    races: dict[Word, Race]
    strength: dict[Strength, HitAndDamage]  # 18/01 starts the row of 18/01-50
    bend_bars: dict[Strength, int]  # percent
    dexterity: dict[int, DexterityRow]
    skills: dict[Skill, SkillRow]
    rate_steps: tuple[Rate, ...]
    warrior_rates: dict[int, Rate]  # by level
    specialist_rates: dict[Word, dict[int, Rate]]  # by family (also `melee`, `thrown`) and level
    band_names: tuple[Word, ...]  # short, medium, long, extreme
    range_modifiers: tuple[int, ...]  # in the same order
    cover: dict[int, int]  # to hit, by percent hidden
    concealment: dict[int, int]
    figure_weights: dict[Size, Rate]  # in a melee that is fired into
    knockdown: dict[Size, int]  # a size that is not listed is never knocked down
    backstab: dict[int, int]  # by level: times the dice
    quick_draw: tuple[int, ...]
    hasted_quick_draw: tuple[int, ...]
    modifiers: dict[Word, int]  # to hit, by the name of the circumstance
    armor: dict[Word, Armor]
    armor_pierced: tuple[int, ...]  # the points of armor that a firearm ignores, by band
    item_saves: dict[Word, ItemSave]
    scatter: tuple[Formula, ...]  # feet, by band
    scatter_directions: dict[int, Word]  # by d10
    object_range: tuple[Feet, ...]  # for a thrown object that is not like a rock
    vessels: dict[Volume, Word]  # the thing that holds a hot liquid, by volume and up
    critical_events: dict[int, str]  # by d20
    morale: dict[Word, int]  # ratings by tag; `regulars` is the default
    experience: dict[int, int]  # by Hit Dice, for a monster with no `xp`

    spells: dict[Word, int] = field(
        default_factory=dict
    )  # casting times, in place of a spell's own
    classes: dict[Word, ClassRow] = field(default_factory=dict)
    specialist_wizards: dict[Word, Specialty] = field(default_factory=dict)  # by class
    class_like: dict[Word, Word] = field(default_factory=dict)  # for a class with no row
    wisdom_slots: dict[int, tuple[int, ...]] = field(default_factory=dict)
    constitution_hp: dict[int, tuple[int, ...]] = field(default_factory=dict)  # all, warriors
    turning: dict[Word, tuple[str, ...]] = field(default_factory=dict)  # by undead, then column
    turning_columns: dict[int, int] = field(default_factory=dict)  # by the priest's level
    turning_rows: dict[int, Word] = field(default_factory=dict)  # by Hit Dice
    poisons: dict[Word, Effect] = field(default_factory=dict)
    tactics: dict[Word, Tactics] = field(default_factory=dict)
    unarmed: dict[int, UnarmedRow] = field(default_factory=dict)  # by the roll with its modifiers
    constitution_saves: dict[int, int] = field(default_factory=dict)
    resurrection: dict[int, int] = field(default_factory=dict)  # percent, by Constitution
    wisdom_failure: dict[int, int] = field(default_factory=dict)  # percent, of a priest's spells
    wisdom_saves: dict[int, int] = field(default_factory=dict)
    class_saves: dict[Word, int] = field(default_factory=dict)
    # For the coded rules that only packs turn on:
    rate_limits: dict[Word, Rate] = field(default_factory=dict)  # by family
    spell_failure: dict[int, int] = field(default_factory=dict)  # percent, by score
    donning: Formula | None = None  # rounds, with help
    rings: tuple[Ring, ...] = ()  # an archery target, best first
    hurled_range: tuple[int, ...] = ()
    percentile: Percentile | None = None


class Rulebook(Record, frozen=True):
    tables: Tables
    statuses: dict[Word, StatusRules]
    switches: tuple[Switch, ...]  # those that are on unless the fight says otherwise
    packs: tuple[Word, ...] = ()

    def supports(self, switch: Switch) -> bool:
        return switch not in NEEDED_TABLES or bool(getattr(self.tables, NEEDED_TABLES[switch]))

    def require(self, switch: Switch) -> None:
        if not self.supports(switch):
            raise Refused(
                f"'{switch}' needs a table that these rules lack; choose a pack that has it"
            )
