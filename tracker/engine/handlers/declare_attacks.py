"""Declaring missiles, melee, covering, guarding and parrying."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from tracker.engine.actions.action import Ids
from tracker.engine.actions.declare import Charge, Covering, Fire, Guard, Melee, Parry
from tracker.engine.actions.roster import Arm, FieldValue
from tracker.engine.context import Context
from tracker.engine.handlers.declare import declare
from tracker.engine.handlers.dispatch import handles
from tracker.engine.handlers.map import board_of
from tracker.engine.handlers.pick_combatants import standing
from tracker.engine.handlers.pick_weapon import named_weapon, usual_weapon
from tracker.engine.model.fight import Combatant, Declaration, Fight, Slot
from tracker.engine.model.labels import ids
from tracker.engine.model.map import Square
from tracker.engine.model.names import Option
from tracker.engine.model.options import (
    UNARMED,
    Options,
    is_overruled,
    laid_over,
    lasting,
    options_for,
    without,
)
from tracker.engine.model.types import Activity
from tracker.engine.rules.attack.targeting import overbearers, seen_among, target_of
from tracker.engine.rules.round import legal_declarations, slot_order
from tracker.engine.rules.space.figures import no_footing
from tracker.engine.rules.space.grid import Figure
from tracker.engine.rules.weapons import lookup, slinging, wielding
from tracker.errors import Misused, Refused
from tracker.text import fold

MOST_FALLBACKS = 20  # every attacker keeps its own list, so a long one would swell the save


_ACTIVITIES: dict[type, Activity] = {
    Fire: "fire",
    Melee: "melee",
    Covering: "covering",
    Guard: "guard",
    Parry: "parry",
}


@handles(Fire, Melee, Covering, Guard, Parry)
def declare_attack(ctx: Context, action: Fire | Melee | Covering | Guard | Parry) -> None:
    activity, options = _ACTIVITIES[type(action)], action.options
    targets = _targets(ctx, action.at) if action.at else []
    square = action.square if isinstance(action, Fire | Covering) else None
    named = list(filter(None, (action.weapon, action.offhand if isinstance(action, Melee) else "")))
    alone, among = len(standing(ctx, action.who)) == 1, set(action.at)

    @cache
    def seen_by(side: str) -> tuple[Sequence[Combatant], list[int]]:
        """With the first of each group among them."""
        seen = seen_among(ctx.fight, side, targets)
        return seen, list({each.tag: each.id for each in reversed(seen) if each.group}.values())

    def build(place: int, who: Combatant) -> Declaration:
        others, kinds = seen_by(who.side)
        if who.id in among:
            others = seen_among(ctx.fight, who.side, [each for each in targets if each is not who])
        spread = alone and len(others) > 1
        aimed = ids(others) if spread else _dealt(others, place, kinds)
        if square:
            armed = _armed(ctx, who, activity, named, options, afresh=True)
            return attack_at_square(ctx.fight, who, armed, square)
        if not targets:
            aimed, spread = who.standing_order.targets, who.standing_order.spread
        if not (aimed or targets) and who.standing_order.square and activity != "melee":
            armed = _armed(ctx, who, activity, named, options, afresh=False)
            return attack_at_square(ctx.fight, who, armed, who.standing_order.square)
        if not aimed and activity not in ("guard", "parry"):
            raise Misused(f"{who.name} needs a target other than itself")
        armed = _armed(ctx, who, activity, named, options, afresh=bool(targets))
        if stray := next((name for name in options if name not in options_for(armed.action)), None):
            raise Misused(f"'{stray}' does not go with this")
        return replace(armed, targets=aimed, spread=spread, aimed=bool(targets) and targets[0].out)

    declare(ctx, action, build)
    if alone and activity == "fire":
        _ask_how_many(ctx, standing(ctx, action.who)[0])
    if Option.OVERBEAR in options:  # the first of them may have changed
        slot_order.replan(ctx.fight, overbearers(ctx.fight, standing(ctx, action.who)[0]))


def _ask_how_many(ctx: Context, who: Combatant) -> None:
    """Missiles with no count never run out, but a magic or silver dagger is seldom one of many."""
    equipped = wielding.state_named(who, who.declared.weapon)
    if not equipped or equipped.natural is not None or equipped.hits or equipped.misses:
        return
    carried, weapon = equipped.carried, wielding.listed_weapon(ctx.fight, who, equipped)
    if carried.count is None and (carried.magic or carried.material) and wielding.can_melee(weapon):
        one = Arm((who.id,), equipped.name, (FieldValue("count", "1", {"count": 1}),))
        ctx.offer(f"Is that {who.name}'s only {equipped.name}?", one, waits=True)


@handles(Charge)
def charge(ctx: Context, action: Charge) -> None:
    def build(_: int, who: Combatant) -> Declaration:
        if who.standing_order.action not in ("melee", "fire"):
            raise Refused(f"{who.name} has no attack declared; use 'melee WHO at TARGET charge'")
        options = laid_over(who.standing_order.options, {Option.CHARGE: 0})
        order = replace(who.standing_order, options=options)
        blow = Slot(0, who.id, "melee", target=order.targets[0]) if order.targets else None
        foe = blow and target_of(ctx.fight, blow)  # the one that was named may have fallen
        return replace(order, targets=(foe.id,)) if foe and foe.id not in order.targets else order

    declare(ctx, action, build)


def attack_at_square(
    fight: Fight, who: Combatant, armed: Declaration, square: Square
) -> Declaration:
    """A flask is aimed at the spot, and a bow may cover it. All else needs someone there."""
    there, equipped = board_of(fight).at(square), wielding.state_named(who, armed.weapon)
    weapon = wielding.wielded(fight, who, equipped, True, armed.options) if equipped else None
    if armed.action == "fire" and weapon and weapon.burst:
        if why := no_footing(fight.map, Figure(square)):
            raise Refused(f"nothing can land at {square}: {why}")
        return replace(armed, square=square)
    if there and there is not who and not there.fallen:
        return replace(armed, targets=(there.id,), aimed=there.out)
    if armed.action == "covering" and Option.BLADE not in armed.options:
        return replace(armed, square=square)
    raise Refused(f"nobody stands at {square}; only a flask or the like is aimed at the ground")


def _targets(ctx: Context, at: Ids) -> list[Combatant]:
    """One who has given up, or is down and regenerating, is a target only if no other is named."""
    named = ctx.combatants(at)
    in_the_fight = [who for who in named if not who.out]
    return in_the_fight or [who for who in named if who.regenerating] or standing(ctx, at)


def _dealt(targets: Sequence[Combatant], place: int, kinds: Sequence[int]) -> tuple[int, ...]:
    """One actor's target, then those to fall back on. In a crowd, one stands for each group."""
    count = len(targets)
    nearest = [targets[(place + step) % count].id for step in range(min(count, MOST_FALLBACKS))]
    return tuple(
        dict.fromkeys([*nearest, *kinds[:MOST_FALLBACKS]] if count > MOST_FALLBACKS else nearest)
    )


def _armed(
    ctx: Context,
    who: Combatant,
    action: Activity,
    named: Sequence[str],
    options: Options,
    afresh: bool,
) -> Declaration:
    """An attack with its weapons and options, and no target yet."""
    fight = ctx.fight
    if any(name in options for name in UNARMED):
        if named and fold(named[0]) != lookup.FIST:
            raise Refused(f"that is done with bare hands; leave out 'with {named[0]}'")
        return Declaration(action, weapon=lookup.FIST, options=dict(options))
    equipped = (
        named_weapon(ctx, who, named[0], action)
        if named
        else usual_weapon(fight, who, action, afresh)
    )
    offhand = named_weapon(ctx, who, named[1], None) if named[1:] else None
    second = offhand.name if offhand else None
    if equipped is None:
        return Declaration(action, offhand=second, options=dict(options))
    weapon = wielding.listed_weapon(fight, who, equipped)
    if weapon.kind in wielding.FLUNG_KINDS and action == "melee":
        action, second = "fire", None
    if Option.CONTAINER in options and weapon.kind == "liquid":
        wielding.pick_up(fight, who, lookup.fetch(ctx, wielding.vessel_for(fight, options)))
    if action == "covering" and wielding.can_melee(weapon):
        options = options | {Option.BLADE: 0}
    same = not named and (equipped.name, action) == (
        who.standing_order.weapon,
        who.standing_order.action,
    )
    if Option.SLUNG in options:
        equipped = slinging.load(ctx, who, equipped, overruled=is_overruled(options))
        options = without(options, Option.SLUNG)
    kept = lasting(who.standing_order.options, "weapon") if same else {}
    second = who.standing_order.offhand if same else second
    declared = Declaration(
        action, weapon=equipped.name, offhand=second, options=laid_over(kept, options)
    )
    if is_overruled(options):
        return declared
    return legal_declarations.without_needless_overruling(fight, who, declared)
