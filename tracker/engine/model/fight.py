"""A fight at one moment.

`Fight` and `Combatant` are altered only while a command is being decided, on a copy. Everything
that they hold is replaced whole and never altered in place, dicts included.
"""

from typing import Any, Literal

from msgspec import Struct, field

from tracker.engine.model.effect import Effect, parts
from tracker.engine.model.map import Direction, Rows, Square
from tracker.engine.model.names import StatusName, Switch
from tracker.engine.model.options import Options
from tracker.engine.model.power import Power, Usage
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.sheet import Carried, Sheet
from tracker.engine.model.status import Casting, Status
from tracker.engine.model.status_rules import ALL_MAGIC
from tracker.engine.model.types import (
    PHASES_A_ROUND,
    VERY_FAST,
    VERY_SLOW,
    Activity,
    Light,
    Plane,
    Record,
    Terrain,
    Word,
)
from tracker.engine.model.weapon import Weapon

SlotAction = Literal[
    "fire", "melee", "reload", "recover", "guard", "move", "free", "cast", "use", "turn", "act",
    "smother",
]  # fmt: skip
_DEAD = StatusName.DEAD
_OUT = frozenset((_DEAD, StatusName.ROUTED, StatusName.SURRENDERED, StatusName.BANISHED))


class Quiver(Record, frozen=True):
    """Another kind of ammunition for a launcher. Its fields are those of the weapon's state."""

    ammo: Word
    count: int | None = None
    full: int | None = None
    effect: Effect | None = None
    hits: int = 0
    misses: int = 0
    ruined: int = 0


class WeaponState(Record, frozen=True):
    """A weapon or natural attack in play. Its `carried` has the count and load that are left."""

    carried: Carried
    natural: int | None = None  # its place among the sheet's attacks
    picked_up: bool = False
    broken: bool = False
    emptied: bool = False  # all that came loaded has been fired
    credit: str = "0"  # the fraction of a shot carried into this round
    opening: int | None = None  # how many were loaded as this round began, once it has been used
    carry: str | None = None  # the credit for next round, once this round has earned it
    hits: int = 0  # missiles spent, for their recovery
    misses: int = 0
    ruined: int = 0
    quivers: tuple[Quiver, ...] = ()  # besides the ammunition in use
    label: str | None = None  # tells it from another of its kind: "silver dagger"
    item: str = ""  # of a flask: its name among the sheet's items, where it is counted too

    @property
    def name(self) -> str:
        return self.label or self.carried.weapon


class Declaration(Record, frozen=True):
    action: Activity = "idle"
    targets: tuple[int, ...] = ()
    spread: bool = False  # the targets are dealt out attack by attack
    weapon: str | None = None  # none: the natural routine, or bare hands
    offhand: str | None = None
    options: Options = field(default_factory=dict)
    text: str = ""  # the spell, the item or the deed
    phase: int | None = None
    square: Square | None = None  # where it moves to, or what it aims at
    aimed: bool = False  # as on a slot
    distance: int | None = None
    reason: str = ""  # why it was planned
    using: Usage | None = None  # none for a spell or item that content lacks
    wait: int = 0  # the rounds of casting that come before the last

    @classmethod
    def tending(cls, friend: "Combatant", reason: str = "") -> "Declaration":
        return cls("act", (friend.id,), text=f"binds {friend.name}'s wounds", reason=reason)

    @property
    def speaks_a_spell(self) -> bool:
        return self.action == "cast" or bool(self.using and self.using.power.kind == "scroll")

    @property
    def makes_a_sound(self) -> bool:
        return self.using is not None and self.using.power.through == "sound"

    @property
    def harms_by_magic(self) -> bool:
        return self.using is not None and not (self.using.power.helps or self.using.power.on_self)


class Slot(Record, frozen=True):
    """One attack or other deed in the round's order."""

    phase: int
    actor: int
    action: SlotAction
    target: int | None = None  # as declared; `targets.target_of` passes over the fallen
    weapon: str | None = None
    natural: int | None = None
    number: int = 1  # which of the actor's attacks this round
    of: int = 1
    options: Options = field(default_factory=dict)
    carry: str | None = None  # the credit that this round leaves
    text: str = ""
    # What it is, where it comes besides the round's ordinary attacks.
    extra: Literal["opportunity", "irritant", "vessel", "pellet"] | None = None
    hand: Literal["main hand", "off hand"] | None = None  # in fighting with two weapons
    covering: bool = False
    hasted: bool = False  # one of haste's second set
    flung: bool = False  # a liquid or an irritant
    aimed: bool = False  # at one who was already out of the fight, and so it is not passed on
    square: Square | None = None  # aimed at, in place of a target
    reach: int | None = None  # in feet, of a move or a touch that closes on the target
    loosed: bool = False  # the second arrow of a double shot, once the first is shot

    @property
    def attacks(self) -> bool:
        return self.action in ("fire", "melee")


class Done(Record, frozen=True):
    """A slot of this round that is over."""

    slot: Slot
    outcome: Literal["hit", "miss", "done", "skipped", "lost"]
    note: str = ""  # "hit 3", "spell lost"


class Engagement(Record, frozen=True):
    foe: int
    round: int
    closing: bool = False  # it began during that round, not before its initiative
    blows: bool = True  # it began with an attack, and not merely by one walking up


class Offer(Record, frozen=True):
    """Something that the rules leave to the DM. `yes` plays the action; otherwise it lapses."""

    text: str
    action: dict[str, Any]  # as plain data, since the model does not know the actions
    waits: bool = False  # until the next initiative; others lapse with the slot
    needs: tuple[tuple[int, str], ...] = ()  # it lapses if one of these loses that status


class Cloud(Record, frozen=True):
    """Fumes or a spell's area that stay on the battlefield."""

    name: str  # of what released it
    ends_at_tick: int
    casting: Casting | None = None
    caster: int | None = None
    squares: tuple[Square, ...] = ()  # on a map
    burning: bool = False
    effects: tuple[Effect, ...] = ()  # for whoever crosses it
    spell_level: int = ALL_MAGIC
    caught: tuple[int, ...] = ()  # with no map, those who were in it and have not moved since
    aimed_at: Square | None = None

    @property
    def is_web(self) -> bool:
        """Strands that burn, and so can be cut too."""
        burns = any(part.when_burned for effect in self.effects for part in parts(effect))
        return burns and self.casting is not None


class Combatant(Struct, omit_defaults=True, forbid_unknown_fields=True):
    id: int
    name: str
    side: str
    tag: str  # shared by a group
    sheet: Sheet  # its `weapons`, `hp` and `statuses` are empty: they live on below
    hp: int
    max_hp: int
    group: str | None = None
    hp_dice: str | None = None  # where its hit points were rolled as it joined
    joined_as: tuple[
        str, ...
    ] = ()  # once renamed: its sheet's name and its own, as they first were
    known_as: str | None = None  # to the players, whose numbers leave no gap for the hidden
    weapons: tuple[WeaponState, ...] = ()
    statuses: tuple[Status, ...] = ()
    standing_order: Declaration = Declaration()
    this_round: Declaration | None = None  # for this round only
    also_this_round: Declaration | None = None  # an irritant, thrown this round besides the rest
    forfeited_attack: bool = False  # gave up an attack this round, to get up or to draw a weapon
    place: int = 0  # those at one place are the same distance from everyone
    square: Square | None = None  # on a map: its top left
    faces: Direction | None = None  # where the DM has turned it
    out_of_sight: bool = False  # of the party, on a map
    moved: int = 0  # feet, this round
    closed_in: bool = False  # it has moved toward a foe this round
    engaged: tuple[Engagement, ...] = ()
    met: tuple[int, ...] = ()  # foes fought in earlier rounds, where first contact matters
    attack_carry: str | None = None  # the fraction of a melee attack carried into this round
    lasting_damage: int = 0  # damage that does not regenerate
    subdued: bool = False
    planned: bool = False  # the tracker declares for it
    told: bool = False  # to be idle, by the DM
    arrives: int | None = None  # the round in which it comes
    score: int = 0  # in an archery contest
    temp_hp: int = 0
    always: tuple[Status, ...] = ()  # from what it wears, and from its nature
    auras: tuple[Usage, ...] = ()
    bruises: int = 0  # damage from fists that is gone after the fight
    last_used: dict[str, int] = field(default_factory=dict)  # the round, by power
    faced: dict[str, bool] = field(default_factory=dict)  # what it meets only once: did it save?
    removed: bool = False  # kept, so that its label is never reused

    @classmethod
    def spot(cls, square: Square) -> "Combatant":
        """A square on the ground, to be aimed at as a combatant is. It is in no fight."""
        return cls(-1, str(square), "", "", Sheet(ac=10, size="M"), 1, 1, square=square)

    @property
    def is_spot(self) -> bool:
        return self.id < 0

    @property
    def declared(self) -> Declaration:
        return self.this_round or self.standing_order

    @property
    def fallen(self) -> bool:
        return self.hp <= 0 or self.removed or (bool(self.statuses) and self.has(_DEAD))

    @property
    def helpless(self) -> bool:
        return any([each.rules.helpless for each in self.statuses])

    def has(self, status: str) -> bool:
        for each in self.statuses:  # noqa: SIM110 (this is the commonest call of all)
            if each.name == status:
                return True
        return False

    @property
    def out(self) -> bool:
        """Fallen, routed or surrendered: attacks pass it over, and it is in no melee."""
        for each in self.statuses:
            if each.name in _OUT:
                return True
        return self.hp <= 0 or self.removed

    @property
    def running_away(self) -> bool:
        """By its own choice or a failed morale check. One whom a spell frightens comes back."""
        return self.standing_order.action == "retreat" and not self.this_round

    @property
    def regenerating(self) -> bool:
        """It will rise if it is down, unless it is burned first."""
        return self.sheet.regenerates > 0 and not self.removed and not self.has(StatusName.DEAD)

    @property
    def status_names(self) -> list[str]:
        return list(dict.fromkeys(status.name for status in self.statuses))


class Fight(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    seed: int
    rules: Rulebook
    sides: tuple[str, ...]
    players: str
    switches: dict[Switch, bool] = field(default_factory=dict)  # where they differ from the rules'
    # Content is copied in at its first use, so that editing it never changes this fight.
    weapons: dict[str, Weapon] = field(default_factory=dict)
    monsters: dict[str, Sheet] = field(default_factory=dict)
    party: dict[str, Sheet] = field(default_factory=dict)
    powers: dict[str, Power] = field(default_factory=dict)  # by "spells/sleep"
    spells: dict[str, int] = field(default_factory=dict)  # casting times that the DM has given
    castings: int = 0  # how many there have been
    awarded: int = 0  # the XP that earlier finishes have given out
    combatants: tuple[Combatant, ...] = ()  # in roster order; an id is a place in it
    round: int = 1
    initiative: dict[str, int] = field(default_factory=dict)  # empty until it is rolled
    ranking: tuple[str, ...] = ()  # the sides, winner first
    order: tuple[Slot, ...] = ()  # still to come, the current one first
    done: tuple[Done, ...] = ()
    offers: tuple[Offer, ...] = ()
    begun: bool = False  # initiative has been rolled at least once
    finished: bool = False

    range: int = 30
    distances: dict[str, int] = field(default_factory=dict)  # between places, where not `range`
    places: dict[str, int] = field(default_factory=dict)  # those that have names
    map: Rows = ()
    seen: Rows = ()  # the map as the party last saw each square
    maps: dict[str, Rows] = field(default_factory=dict)  # those taken from content, as they were
    terrain: Terrain = "clear"
    sight: int = 0
    plane: Plane = "prime"
    light: Light | None = None
    indoors: bool = False
    wet: bool = False
    underwater: bool = False
    clouds: tuple[Cloud, ...] = ()
    tutorial: bool = False
    notes: str = ""

    @property
    def roster(self) -> list[Combatant]:
        return [who for who in self.combatants if not who.removed]

    @property
    def step(self) -> Literal["declare", "act", "end"]:
        return "declare" if not self.initiative else "act" if self.order else "end"

    @property
    def phase(self) -> int:
        return (
            VERY_FAST if not self.initiative else self.order[0].phase if self.order else VERY_SLOW
        )

    @property
    def tick(self) -> int:
        if self.order:
            return self.round * PHASES_A_ROUND + self.order[0].phase
        return self.round * PHASES_A_ROUND + (VERY_SLOW if self.initiative else VERY_FAST)

    @property
    def clouds_on_map(self) -> list[Cloud]:
        return [each for each in self.clouds if each.squares and each.ends_at_tick > self.tick]

    def on(self, switch: Switch) -> bool:
        return self.switches.get(switch, switch in self.rules.switches)

    def is_character(self, who: Combatant) -> bool:
        """A player character, not one who is run as a monster."""
        return who.side == self.players and who.group is None and not who.sheet.npc

    def types_dice(self, who: Combatant) -> bool:
        return who.sheet.dice == "typed" if who.sheet.dice else self.is_character(who)

    def players_see(self, who: Combatant) -> bool:
        """Not one who is hidden, nor a foe who is invisible or out of sight."""
        unseen = who.side != self.players and who.has(StatusName.INVISIBLE)
        return not (who.sheet.hidden or unseen or who.out_of_sight) and who.known_as is not None
