"""A status: its numbers, and when it ends."""

from typing import Literal

from tracker.engine.model.terms import Bonus, Count, DamageType, Formula, Record, Word


class Status(Record, frozen=True):
    """As content defines it, and as a combatant bears it. A positive number helps the bearer."""

    name: Word = Word("")
    aliases: tuple[Word, ...] = ()
    about: str = ""
    rounds: Count | None = None  # how long it lasts when the DM does not say
    hit: Bonus = 0
    damage: Bonus = 0
    ac: Bonus = 0
    save: Bonus = 0
    against_melee: Bonus = 0  # as `ac`, for melee attacks only
    against_missiles: Bonus = 0
    no_act: bool = False
    no_move: bool = False
    no_spells: bool = False
    no_dexterity: bool = False
    helpless: bool = False  # hit automatically in melee
    exposed: bool = False  # can be covered with a blade
    freed: bool = False  # a round spent on `free` ends it
    tempo: Literal["haste", "slow"] | None = None
    secret: bool = False  # never on the players' screen
    lasting: bool = False  # carried on to the party's next fight

    # Only on a bearer:
    ends: int | None = None  # the tick (round * 5 + phase) as which it is gone
    burns: tuple[Formula, ...] = ()  # damage due at each coming round's end
    burn_type: DamageType | None = None
    then: Word | None = None  # what follows: a status to save against, or the armor being donned
    source: int | None = None  # the id of whoever caused it
