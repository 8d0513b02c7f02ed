"""One attack about to be made: who, at whom, with what, and from how far."""

from collections.abc import Iterator

from msgspec import Struct

from tracker.engine.model.effect import parts
from tracker.engine.model.fight import Combatant, Fight, Slot, WeaponState
from tracker.engine.model.names import Option, StatusName, Switch
from tracker.engine.model.options import (
    UNARMED,
    Options,
    for_another_target,
    is_overruled,
    laid_over,
    without,
)
from tracker.engine.model.rulebook import Tables
from tracker.engine.model.status_rules import ALL_MAGIC, Situation
from tracker.engine.model.types import DamageType, at_least, size_step
from tracker.engine.model.weapon import LAUNCHERS, Ammunition, Weapon, ammunition
from tracker.engine.rules.effects.defenses import Weaponry, immunity, natural_weaponry, takes_half
from tracker.engine.rules.effects.status_modifiers import is_kind
from tracker.engine.rules.effects.statuses import sparing, swallower_of
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import engagement, movement
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.interface import ARMS_LENGTH, STAY, Battlefield, Route, Shelter
from tracker.engine.rules.space.places import Places
from tracker.engine.rules.space.restrictions import ruled_out
from tracker.engine.rules.weapons import wielding
from tracker.engine.rules.weapons.lookup import BOW_CLUB

LONG = 2


class AttackContext(Struct, gc=False):
    fight: Fight
    slot: Slot
    who: Combatant
    target: Combatant
    equipped: WeaponState
    weapon: Weapon
    feet: int
    options: Options  # those of the slot's that hold against this target
    covering: bool
    route: Route  # the move that comes first
    field: Battlefield  # as it will be after that

    @property
    def tables(self) -> Tables:
        return self.fight.rules.tables

    @property
    def missile(self) -> bool:
        return self.slot.action == "fire"

    @property
    def flung(self) -> bool:
        """At arm's length from an open hand or vessel, and so with no range bands."""
        return self.weapon.kind in wielding.FLUNG_KINDS or self.slot.extra == "vessel"

    @property
    def ranged(self) -> bool:
        return self.slot.action == "fire" and not self.flung

    @property
    def at_a_point(self) -> bool:
        return self.slot.action == "fire" and (
            self.weapon.burst is not None or self.weapon.kind == "grenade"
        )

    @property
    def limits(self) -> tuple[int, ...]:
        """Of each band. A high master gains extreme range, where the weapon has no such band."""
        weapon = self.weapon
        if self.equipped.carried.skill not in ("high master", "grand master"):
            return weapon.range
        ends_at_long = len(weapon.range) == LONG + 1 or weapon.band_names[-1:] == ("long",)
        if ends_at_long and weapon.kind in ("bow", "crossbow", "sling"):
            return (*weapon.range, weapon.range[-1] * 4 // 3)
        return weapon.range

    @property
    def band(self) -> int | None:
        """0 for the nearest. A distance on a limit is in the nearer band."""
        for band, limit in enumerate(self.limits):
            if self.feet <= limit:
                return band
        return LONG if self.overreach else None

    @property
    def overreach(self) -> int:
        """The tenths past long range that a strong arm adds to a large thrown weapon."""
        weapon = self.weapon
        if not (
            self.fight.on(Switch.EXTREME_THROWS) and wielding.is_hurled(weapon) and weapon.range
        ):
            return 0
        longest = max(1, weapon.range[-1])
        tenths = -((longest - self.feet) * 10 // longest)
        most = stats.strength(self.fight, self.who).damage if size_step(weapon.size) >= 0 else 0
        return tenths if 0 < tenths <= most else 0

    @property
    def point_blank(self) -> bool:
        near = self.feet <= self.weapon.point_blank and self.weapon.point_blank > 0
        return self.missile and near and at_least(self.equipped.carried.skill, "specialist")

    @property
    def cover(self) -> Shelter:
        return self.field.cover(self.who, self.target, self.feet)

    @property
    def from_behind(self) -> bool:
        return Option.REAR in self.options or Option.BACKSTAB in self.options

    @property
    def certain(self) -> bool:
        """A helpless target is hit without a roll in melee."""
        helpless = self.target.helpless or self._keeps_a_hold
        return helpless and not self.missile and not self.fight.on(Switch.PERCENTILE)

    @property
    def _keeps_a_hold(self) -> bool:
        holds = (each for each in self.target.statuses if each.name == StatusName.WRESTLED)
        return Option.WRESTLE in self.options and any(each.source == self.who.id for each in holds)

    @property
    def is_rolled(self) -> bool:
        """The die may matter even to a sure hit: which punch it is, or how deep a cut or a bite."""
        if not self.certain:
            return True
        if self.unarmed:
            return self.unarmed != Option.OVERBEAR and not self._keeps_a_hold
        riders = (*parts(self.weapon.effect), *parts(self.equipped.carried.effect))
        at_the_throat = self.covering and self.fight.on(Switch.CRITICALS)
        return at_the_throat or any(each.on_roll or each.on_margin for each in riders)

    @property
    def harmless(self) -> bool:
        """Made for its effect, and not to wound."""
        return any(
            name in self.options
            for name in (Option.STAPLE, Option.TRICK, Option.DISARM, Option.DISMOUNT)
        )

    @property
    def what(self) -> str:
        if self.missile:
            return wielding.ammo_name(self.weapon, self.equipped)
        return str(self.unarmed or self.weapon.name)

    @property
    def hot(self) -> bool:
        return bool(self.options and Option.HOT in self.options) or "burning" in self.weapon.traits

    @property
    def types(self) -> tuple[DamageType, ...]:
        """A quarrel may have a second type for its bonus against armor, but it is no blunter."""
        return self.weapon.type[:1] if self.weapon.kind == "crossbow" else self.weapon.type

    @property
    def immunity(self) -> str | None:
        """Why the blow itself can do the target no damage, if it cannot."""
        if self.harmless or self.flung or not (self.weapon.damage or self.weapon.falls):
            return None
        return immunity(self.target, self.types, self.weaponry)

    @property
    def resistance(self) -> str | None:
        return "target takes half" if takes_half(self.target, self.types, self.weaponry) else None

    @property
    def situation(self) -> list[Situation]:
        found: list[Situation] = ["missile" if self.missile else "melee"]
        if self.missile and self.weapon.kind not in LAUNCHERS:
            found.append("hurled")
        if not (self.from_behind or Option.FLANK in self.options):
            found.append("front")
        if first_attack(self.target) not in self.who.faced:
            found.append("first")
        if self.fight.light:
            found.append("dark")
        return found

    @property
    def plus(self) -> int:
        """The weapon's own, or its bane's against this target. Its ammunition's is apart."""
        carried = self.equipped.carried
        banes = [n for kind, n in carried.banes.items() if is_kind(self.target, kind)]
        return max([carried.magic, *banes])

    @property
    def shot(self) -> Ammunition:
        return ammunition(self.equipped.carried.ammo or "" if self.missile else "")

    @property
    def weaponry(self) -> Weaponry | None:
        """None for a flask."""
        if self.at_a_point:
            return None
        plus, boulder = max(self.plus, self.shot.plus), "boulder" in self.weapon.traits
        if self.weapon.kind == "natural" and (boulder or not self.missile):
            plus = natural_weaponry(self.who).plus
        material = self.shot.material or self.equipped.carried.material or ""
        return Weaponry(plus, material, self.missile and not boulder)

    @property
    def unarmed(self) -> Option | None:
        return next((n for n in UNARMED if n in self.options), None) if self.options else None


def attack_at(
    fight: Fight, slot: Slot, target: Combatant, feet: int | None = None
) -> AttackContext:
    """`feet` is for an attack whose distance is settled, so that nobody closes."""
    who = fight.combatants[slot.actor]
    equipped = wielding.state_named(who, slot.weapon, slot.natural) or wielding.BARE_HANDS
    weapon = wielding.wielded(fight, who, equipped, slot.action == "fire", slot.options)
    field, route = battlefield(fight) if target.square else Places(fight), STAY
    if feet is None:
        if slot.target != target.id or not movement.stands_fast(fight, who, slot):
            route = movement.closing_route(fight, field, who, slot, target)
        if route.feet and route.arrives:
            feet, field = route.gap, field.after(who, route)
        else:
            feet = field.distance(who, target)
        if slot.action == "fire" and feet < weapon.minimum and _has_just_closed(fight, target, who):
            feet = weapon.minimum
    intended = slot.target == target.id
    options = slot.options if intended or not slot.options else for_another_target(slot.options)
    covering = slot.covering and intended
    if (options or covering) and not is_overruled(options):
        if lapsed := [*_lapsed(fight, options, target)]:
            options = without(options, *lapsed)
        covering = covering and can_cover(weapon, target, feet)
    if target.square and isinstance(field, Board) and not (slot.action == "fire" and weapon.burst):
        options = _from_the_squares(field, who, target, slot, options)
    if weapon.name == BOW_CLUB:
        equipped = wielding.as_swung(equipped, weapon)
    return AttackContext(
        fight, slot, who, target, equipped, weapon, feet, options, covering, route, field
    )


def _has_just_closed(fight: Fight, foe: Combatant, who: Combatant) -> bool:
    """An archer gets its shots in while the foe is still on the way."""
    return foe.closed_in or engagement.just_closed(fight, foe, who)


def _from_the_squares(
    board: Board, who: Combatant, target: Combatant, slot: Slot, options: Options
) -> Options:
    """Flank, rear and rank, where the DM has not said."""
    found: Options = {}
    if Option.FRONT not in options and (side := board.side_struck(who, target)) != "front":
        found[Option(side)] = 0
    if slot.action == "melee" and len(board.line(who, target).squares) > 1:
        friends = [each for each in board.fight.combatants if each.side == who.side]
        if board.crossed(who, target, friends):
            found[Option.RANK] = 2
    return laid_over(found, options)


def _lapsed(fight: Fight, options: Options, target: Combatant) -> Iterator[Option]:
    """What these options were about is no longer so, and the attack is an ordinary one."""
    if Option.DISMOUNT in options and not target.has(StatusName.MOUNTED):
        yield Option.DISMOUNT
    if Option.DISARM in options and (
        target.has(StatusName.DISARMED) or not wielding.drawn(fight, target)
    ):
        yield Option.DISARM


def can_cover(weapon: Weapon, target: Combatant, feet: int) -> bool:
    """A blade covers only the defenseless, and a bow reaches short range."""
    if wielding.can_melee(weapon):
        return any(status.rules.exposed for status in target.statuses)
    return feet <= wielding.short_range(weapon)


def obstacle(attack: AttackContext) -> str | None:
    """Why the attack cannot be made, if it cannot."""
    if attack.options and Option.ANYWAY in attack.options:
        return None
    if (attack.who.statuses or attack.target.statuses) and (why := next(barred(attack), None)):
        return why
    if attack.slot.action != "fire" and attack.route.arrives and not attack.fight.map:
        return None
    fight, weapon, feet, name = attack.fight, attack.weapon, attack.feet, attack.target.name
    if not attack.route.arrives:
        most = movement.to_close(fight, attack.who, attack.options)
        why = f"{attack.who.name} cannot get to {name}, {feet} ft away, with {most} ft of movement"
        if not fight.map or feet > most:
            return why
        hindrance = Board(fight).hindrance(attack.who, attack.target)
        return f"{why}: {hindrance or 'the way round is longer'}"
    board = attack.field if fight.map and isinstance(attack.field, Board) else None
    if board and (why := ruled_out(board, attack.slot, attack.target, weapon)):
        return why
    if attack.slot.action != "fire":
        return None
    if attack.flung:
        if feet > ARMS_LENGTH and not engagement.engaged(attack.who, attack.target):
            return (
                f"{weapon.name} reaches only 5 ft or an engaged foe, and {name} is {feet} ft away"
            )
        return _shields_eyes(attack) if weapon.kind == "irritant" else None
    if (band := attack.band) is None:
        reach = max(attack.limits, default=0)
        return f"{name} is out of range at {feet} ft: the {weapon.name} reaches {reach} ft"
    if feet < weapon.minimum:
        return f"{name} is too close at {feet} ft: the {weapon.name} needs {weapon.minimum} ft"
    if (board or attack.target.sheet.cover) and (cover := attack.cover).percent == 100:
        return f"{name} is wholly behind cover{cover.cause and f': {cover.cause}'}"
    if fight.terrain == "severe" and feet > 3 * fight.sight:
        return f"the lines of fire end at {3 * fight.sight} ft, and {name} is {feet} ft away"
    if fight.plane == "ethereal" and band > wielding.short_band(weapon):
        return "the ethereal mist stops any shot beyond short range"
    if fight.underwater and weapon.kind == "bow" and not is_overruled(attack.options):
        return "a bow is useless under water"
    return None


def barred(attack: AttackContext) -> Iterator[str]:
    """By magic on either of them."""
    who, target = attack.who, attack.target
    for status in who.statuses:
        if status.rules.sealed:
            yield f"{who.name} is {status.name}, and nothing gets out"
    if (belly := swallower_of(who)) is not None and belly != target.id:
        yield f"{who.name} is inside {attack.fight.combatants[belly].name}"
    if (belly := swallower_of(target)) is not None:
        yield f"{target.name} is inside {attack.fight.combatants[belly].name}"
    if charm := sparing(attack.fight, who, target):
        yield f"{who.name} is {charm.name}, and will not attack {target.name}"
    for status in () if attack.missile else target.statuses:
        bodily = attack.weapon.kind == "natural" or attack.unarmed
        # A shell against all magic keeps them too far off even for a weapon.
        stopped = bodily or status.rules.stops_spells >= ALL_MAGIC
        if stopped and any(is_kind(who, kind) for kind in status.rules.keeps_off):
            yield f"{target.name} is {status.name}, and {who.name} cannot touch it"
        aloft = status.rules.aloft and engagement.is_above(target, who)
        if aloft and not _has_swooped(attack.fight, target, who):
            yield f"{target.name} is {status.name}, out of reach"


def _has_swooped(fight: Fight, flyer: Combatant, foe: Combatant) -> bool:
    """Or is about to, as when a guard strikes first."""
    slot = next((each for each in fight.order if each.actor != foe.id), None)
    coming = slot and (slot.actor, slot.action, slot.target) == (flyer.id, "melee", foe.id)
    fighting = flyer.declared.action == "melee" and engagement.engaged(foe, flyer)
    return fighting or bool(coming and slot and slot.phase == fight.phase)


def first_attack(target: Combatant) -> str:
    """The key under which an attacker notes that it has had one at this target."""
    return f"attack on {target.id}"


def _shields_eyes(attack: AttackContext) -> str | None:
    """Wet skin is burned whatever the eyes do."""
    sheet, tables = attack.target.sheet, attack.tables
    if "wet-skinned" in sheet.tags:
        return None
    own, theirs = (size_step(stats.size(tables, each)) for each in (attack.who.sheet, sheet))
    reasons = {
        "has no wet eyes to blind": "no eyelids" in sheet.tags,
        "wears a visor": "visor" in sheet.tags,
        "is facing away": attack.from_behind,
        "is too tall to blind": theirs - own >= 2,
    }
    return next((f"{attack.target.name} {why}" for why, holds in reasons.items() if holds), None)
