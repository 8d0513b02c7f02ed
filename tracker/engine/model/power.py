"""A spell, a monster's power or an item: whom it reaches, and its effects."""

import re
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import asdict, fields, replace

from tracker.engine.memo import by_identity
from tracker.engine.model.effect import Effect, Whom
from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.types import Amount, CastingTime, Count, Record, Span, Word

PowerSection = Literal["spells", "powers", "items"]  # the sections of content
POWER_SECTIONS: tuple[PowerSection, ...] = get_args(PowerSection)
SpellList = Literal["wizard", "priest"]
ItemKind = Literal["potion", "wand", "scroll", "other"]
SpellLevel = Annotated[int, Meta(ge=1, le=9)]
WHOLE_FIGHT = 100  # an area that lingers for more rounds than this has no end
A_ROUND = 10  # as a casting time
S = TypeVar("S", bound=Struct)


class Area(Record, frozen=True):
    """One of the four sizes is given."""

    radius: Span | None = None
    cube: Span | None = None  # its edge
    cone: Span | None = None  # its length, from the caster
    line: Span | None = None  # its length
    width: Span | None = None  # of a line, or of a cone's far end


class Cost(Record, frozen=True):
    hd_from: Amount
    cost: Count


class Power(Record, frozen=True):
    name: Word = Word("")
    aliases: tuple[Word, ...] = ()
    about: str = ""  # what it does, in a line
    left: str = ""  # what is left to the DM, in a line
    like: Word | None = None  # on a sheet: the power that the other fields are laid over
    casts: Word | None = None  # the spell that the other fields are laid over
    wizard: SpellLevel | None = None
    priest: SpellLevel | None = None
    school: tuple[Word, ...] = ()
    for_priests: "Power | None" = None  # what differs when a priest casts it
    casting_time: CastingTime | None = None
    kind: ItemKind | None = None
    level: Count | None = None  # at which it works, where that is not its user's
    magical: bool | None = None  # subject to resistance and dispelling; spells and items are
    uses: Count | None = None  # a day
    every: Count | None = None  # rounds from one use to the next
    spent_as: Word | None = None  # another power, whose `uses` and `every` it shares
    charges: Count = 1  # of the item, for one use
    other_uses: tuple[Word, ...] = ()  # items of content that draw on the charges of this one

    range: Span | None = None  # none: the caster, or an area around it
    touch: bool = False
    unlimited: bool = False  # it reaches whomever the DM names
    area: Area | None = None
    or_one: bool = False  # one who is named alone is taken with no area
    affects: Literal["foes", "allies", "anyone"] = "anyone"  # of those in an area
    helps: bool = False  # it is meant for friends, who neither resist it nor dodge a touch
    only: tuple[Whom, ...] = ()  # it can affect one who passes any of these tests
    unmakes: bool = False  # it works on matter, and so on the petrified too
    through: Literal["gaze", "sound", "sight"] | None = None  # they see or hear it, or it sees them
    most: Amount | None = None  # targets; otherwise one, or all in an area
    pool: Amount | None = None  # shared among the weakest first
    pool_of: Literal["hit dice", "hit points"] = "hit dice"
    costs: tuple[Cost, ...] = ()  # from the pool, in place of Hit Dice; half of the last will do
    at_least_one: bool = False  # the weakest is reached, however small the pool
    missiles: Amount | None = None  # dealt out among the targets, each with the effects
    attack: Literal["melee", "missile"] | None = None  # it takes an attack roll
    hit: Amount | None = None  # a bonus to that roll
    sure_for: tuple[Word, ...] = ()  # these users need no roll
    as_warrior: bool = False  # that roll uses a warrior's THAC0 at the caster's level
    effects: tuple[Effect, ...] = ()

    again: Amount | None = None  # the rounds in which the caster may `use` it again
    times: Amount | None = None  # how often, or with `missiles` how many of those in all
    until_hit: bool = False  # it may be used again until it hits
    concentration: bool = False  # a wound, another attack or a spell ends that
    resisted_once: bool = False  # each target's resistance is rolled once, and ends it if it holds
    thereafter: "Power | None" = None  # what differs when it is used again
    lingers: Amount | None = None  # the rounds for which it affects whoever crosses its area
    crossing: tuple[Effect, ...] = ()  # for them, where that is not its `effects`
    aura: bool = False  # it takes no action, and each foe who comes in its area faces it once
    when_struck: tuple[Effect, ...] = ()  # at all times, for whoever hits it in melee
    in_ac: bool = False  # an item's plus is part of the sheet's AC
    always: StatusRules | None = None  # for as long as it is had; an item's plus multiplies it

    @property
    def on_self(self) -> bool:
        """With no reach given, a monster's harmful power reaches whomever the DM names."""
        reaches = self.range or self.touch or self.unlimited or self.area
        return not reaches and bool(self.helps or self.wizard or self.priest or self.kind)

    @property
    def centred(self) -> bool:
        """Its area is all around the caster."""
        return bool(self.area and self.area.radius and not (self.range or self.unlimited))

    @property
    def fiery(self) -> bool:
        return any(effect.type == "fire" for effect in self.effects)

    @property
    def based_on(self) -> Word | None:
        """Of one on a sheet: content's power or spell that it is laid over."""
        own = self.effects or self.always or self.when_struck or self.left
        return self.like or self.casts or (None if own else self.name)

    @property
    def counted_as(self) -> Word:
        return self.spent_as or self.name

    @property
    def passive(self) -> bool:
        return self.aura or bool((self.always or self.when_struck) and not self.effects)


class Usage(Record, frozen=True):
    """A spell, power or item as one combatant is about to use it."""

    power: Power
    level: int
    spends: Literal["spell", "item", "use", "again"]
    stock: str = ""  # its name among the sheet's memorized spells or items

    @property
    def rounds_to_begin(self) -> int:
        """For a skill such as a bard's song. An item or a spell-like power takes no such time."""
        power = self.power
        skill = self.spends == "use" and not (power.wizard or power.priest)
        return max(0, (power.casting_time or 0) // A_ROUND - 1) if skill else 0


class Stock(Record, frozen=True):
    """A memorized spell or an item on a sheet. In one line: `magic missile x2`."""

    name: Word
    count: Count = 1  # castings, doses or charges that are left
    full: Count | None = None  # the castings that a rest restores, once any is spent


def with_changes(base: S, changes: S) -> S:
    """`base`, with each field of `changes` that is not at its default."""
    given = asdict(changes)
    return replace(
        base,
        **{
            name: given[name]
            for name, usual in _defaults(type(changes)).items()
            if given[name] != usual
        },
    )


@by_identity
def laid_over(base: Power, own: Power) -> Power:
    """As `with_changes`, where a reach of any kind takes the place of the old one."""
    if own.range or own.touch or own.unlimited:
        base = replace(base, range=None, touch=False, unlimited=False)
    return replace(with_changes(base, own), for_priests=None, aliases=())


def without_plus(item: str) -> tuple[str, int]:
    """`ring of protection +2` is the ring of protection, at 2."""
    plus = re.search(r"^[+-]\d | [+-]\d$", item)
    return (item.replace(plus[0], ""), int(plus[0])) if plus else (item, 1)


@cache
def _defaults(kind: type[Struct]) -> dict[str, Any]:
    return {each.name: each.default for each in fields(kind)}


def item_kind(name: str) -> ItemKind:
    """By its first word, for an item that content lacks."""
    kinds: tuple[ItemKind, ...] = get_args(ItemKind)
    return next((each for each in kinds if name.startswith(each)), "other")
