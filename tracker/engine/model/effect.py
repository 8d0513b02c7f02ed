"""What happens to a creature: from a hit, a flask, a status that runs out, or anything else."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.types import (
    Amount,
    Count,
    DamageType,
    Formula,
    Record,
    SaveKind,
    Score,
    Size,
    Word,
)

# What an attack may carry, by its usual name: the status, and the save that averts it.
VENOM = ("dead", "death")
RIDERS = {
    **dict.fromkeys(("poison", "venom", "death"), VENOM),
    **dict.fromkeys(("paralysis", "paralyzation", "paralyze", "paralyse"), ("paralyzed", "death")),
    **dict.fromkeys(("petrification", "petrify"), ("petrified", "petrification")),
    "disease": ("diseased", "death"),
    "sleep": ("asleep", "spell"),
    "charm": ("charmed", "spell"),
    "hold": ("held", "spell"),
    "curse": ("cursed", "spell"),
    "blindness": ("sightless", "spell"),
}


# What a save averts, and then what a status has in store for some other occasion.
AVERTED = ("saved", "effects", "one_of", "later", "each_round", "then")
BRANCHES = (*AVERTED, "on_hit", "when_struck", "when_burned", "when_drained")


class Whom(Record, frozen=True):
    """A test of a creature. All that is given must hold."""

    kinds: tuple[Word, ...] = field(name="is", default=())  # any of these
    unless: tuple[Word, ...] = field(name="not", default=())
    hd_from: Amount | None = None  # "4+3" is Hit Dice with their bonus; anything else is a number
    hd_under: Amount | None = None
    hp_from: Amount | None = None
    hp_under: Amount | None = None
    int_from: Score | None = None
    int_under: Score | None = None
    str_from: Score | None = None
    str_under: Score | None = None
    size_from: Size | None = None
    size_under: Size | None = None
    targets_from: Count | None = None  # how many it is cast on
    targets_under: Count | None = None
    pool_from: Count | None = None  # how much of its pool it has spent
    pool_under: Count | None = None
    has: tuple[Word, ...] = ()  # any of these statuses
    lacks: tuple[Word, ...] = ()
    side: Literal["ally", "foe", "self", "other"] | None = None  # to the caster


class Effect(Record, frozen=True):
    """A tree. With a `save`, its own parts and its `effects` are for one who fails."""

    status: Word | None = None
    rounds: Amount | None = None
    save: SaveKind | None = None
    modifier: Amount | None = None  # to the save
    saved: tuple["Effect", ...] = ()  # for one who saves; a status here lasts the same `rounds`
    damage: Amount | None = None
    type: DamageType | None = None
    spares: tuple[Word, ...] = ()  # races and tags
    thrown: bool = False  # only as a missile, not in melee
    effects: tuple["Effect", ...] = ()
    half: bool = False  # under `saved`: half the damage
    dodged: bool = False  # Dexterity counts in the save, as it does against a blast
    against: Word | None = None  # what the log says that the save is against
    # Whether it happens at all:
    only: tuple[Whom, ...] = ()  # to one who passes any of these tests
    save_for: tuple[Whom, ...] = ()  # only one who passes any of these gets the save
    chance: Annotated[int, Meta(ge=1, le=100)] | None = None  # percent; under `one_of`, its share
    dex_check: bool = False  # one who rolls its Dexterity or less on a d20 escapes
    on_roll: Count | None = None  # an attack's natural roll is at least this
    on_margin: Count | None = None  # it hit by at least this much
    on_hits: Count | None = None  # the same attack has hit the target so many times this round
    onset: Amount | None = None  # the rounds before a poison acts
    doses: Count | None = None  # on a weapon: the hits that it is still good for
    on_caster: bool = False  # it falls on the caster or attacker, and not on the target
    # What else it may do:
    one_of: tuple["Effect", ...] = ()  # chosen by d100
    poison: Word | None = None  # by its class, A to P
    heal: Amount | None = None
    heal_all: bool = False
    temp_hp: Amount | None = None
    ages: Amount | None = None  # years
    leaves: Amount | None = None  # all hit points are lost but these
    plus: Amount | None = None  # its damage is that of a weapon with this plus
    ones_as_twos: bool = False  # on its damage dice
    leech: bool = False  # the caster gains the damage as hit points
    drain: Amount | None = None  # levels; one below 0 gives a drained level back
    revive: bool = False  # the dead return with 1 hit point
    ends: tuple[Word, ...] = ()  # statuses
    dispel: bool = False
    summon: tuple[Word, ...] = ()  # one of these kinds, `number` of them, for `rounds`
    number: Amount | None = None  # of those summoned, or of whatever the status counts
    at_most: Count | None = None  # the limit on `number`
    # With a status:
    grants: StatusRules | None = None  # laid over what content says of that status
    each_round: tuple["Effect", ...] = ()  # at the end of each round that it lasts
    from_next: bool = False  # but not at the end of this one
    once_outside: bool = False  # its rounds begin when the bearer is out of the spell's area
    on_hit: tuple["Effect", ...] = ()  # for whomever the bearer hits in melee
    when_struck: tuple["Effect", ...] = ()  # for whoever hits the bearer in melee
    when_burned: tuple["Effect", ...] = ()  # for the bearer, as fire ends the status
    when_drained: tuple["Effect", ...] = ()  # for a drainer, against whom the bearer gets one save
    despite_immunity: bool = False  # it is made for those who are otherwise proof against it
    same_damage: bool = False  # under `when_struck`: as much damage as the blow did
    shown_as: Word | None = None  # the name that it goes by, where that is another's
    later: tuple["Effect", ...] = ()  # one at the end of each round, from the next; then it ends
    then: tuple["Effect", ...] = ()  # when its time runs out
    in_water: Formula | None = None  # under `later`: the most that it does to one who dives in


def parts(effect: Effect | None, branches: tuple[str, ...] = BRANCHES) -> Iterator[Effect]:
    """The effect and all that is under it."""
    if effect:
        yield effect
        for branch in branches:
            for child in getattr(effect, branch):
                yield from parts(child, branches)
