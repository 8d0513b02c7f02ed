"""Getting to a target: as part of an attack, in place of one, or not at all."""

from msgspec.structs import replace

from tracker.engine.actions.declare import Charge
from tracker.engine.actions.hit_points_and_statuses import GiveStatus
from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.labels import ids, label
from tracker.engine.model.map import Square
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.types import PHASES_A_ROUND, VERY_FAST
from tracker.engine.rules.attack.targeting import target_of
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round import slot_order
from tracker.engine.rules.round.plan_slots import plan
from tracker.engine.rules.space import distances, engagement, movement
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.figures import Figures
from tracker.engine.rules.space.interface import ARMS_LENGTH, STAY, Route
from tracker.engine.rules.space.walking import walk
from tracker.engine.rules.weapons import spend_shots


def current_route(fight: Fight, slot: Slot) -> Route:
    who = fight.combatants[slot.actor]
    if movement.stands_fast(fight, who, slot):
        return STAY
    if slot.action != "move" and movement.reach_needed(fight, who, slot) is None:
        return STAY
    return movement.route_of_slot(fight, slot, target_of(fight, slot))


def arrive(ctx: Context, slot: Slot, route: Route) -> bool:
    """The move before an attack that is made whatever the distance. False if it fells the mover."""
    fight, who = ctx.fight, ctx.fight.combatants[slot.actor]
    if route.arrives:
        if route.feet:
            walk(ctx, who, route)
    elif route.target and not fight.map and slot.action == "melee":
        distances.join(fight, who, route.target.place)
    if route.feet and not any([each is slot for each in fight.order]):
        return False  # a wound on the way has spoiled its spell
    stopped = route.arrives and route.feet and route.squares and who.square != route.squares[-1]
    if stopped or not stats.can_act(who) or (who.statuses and statuses.bars(fight, who, slot)):
        slot_order.close(fight, slot, "lost", "stopped on the way")
        return False
    return True


def fall_short(ctx: Context, slot: Slot, route: Route) -> None:
    """The attack is lost, with the others at that target, and it ends as near as it can get."""
    fight, who = ctx.fight, ctx.fight.combatants[slot.actor]
    for each in slot_order.slots_of(fight, who):
        if each is slot or (each.action == slot.action and each.target == slot.target):
            spend_shots.spend(ctx, each, "skipped")
            slot_order.close(fight, each, "skipped", "out of reach")
    if route.feet:
        walk(ctx, who, route)
    whom = _with_hindrance(fight, who, route.target) if route.target else ""
    what = "attack" if slot.attacks else "round" if slot.action == "act" else slot.text
    ctx.say(f"{who.name} cannot get to {whom}, and loses the {what}.", "warning")


def _with_hindrance(fight: Fight, who: Combatant, target: Combatant) -> str:
    why = fight.map and who.square and target.square and Board(fight).hindrance(who, target)
    return f"{target.name} ({why})" if why else target.name


def move(ctx: Context, slot: Slot) -> None:
    """Carries out a move. One that a covering shot stops goes on after the shot."""
    fight, who = ctx.fight, ctx.fight.combatants[slot.actor]
    route = current_route(fight, slot)
    archer, part = _covered(fight, who, route)
    if part.feet == route.feet:
        slot_order.close(fight, slot, "done")
    if route is STAY:
        ctx.say(f"{who.name} has no need to move now.")
    elif route.target and not route.feet and not who.has(StatusName.PRONE):
        ctx.say(f"{who.name} can get no nearer to {_with_hindrance(fight, who, route.target)}.")
    else:
        walk(ctx, who, part)
    if (
        part.target
        and part.arrives
        and slot.reach == ARMS_LENGTH
        and who.declared.action == "melee"
        and not engagement.is_above(part.target, who)
        and (not part.squares or who.square == part.squares[-1])
    ):
        engagement.engage(fight, who, part.target, blows=False)
    if archer and not who.fallen:
        _shoot_at(ctx, archer, who)
    elif route.how == "retreat" and who.square and not who.out:
        _offer_escape(ctx, who, who.square, stuck=not route.feet and not who.moved)


def _offer_escape(ctx: Context, who: Combatant, square: Square, stuck: bool) -> None:
    figures = Figures(ctx.fight)
    if figures.edge(who) & figures.grid.bit(square):
        text = f"{who.name} is at the edge of the map, and can get away: allow it?"
        ctx.offer(text, GiveStatus((who.id,), StatusName.ROUTED), waits=True)
    elif stuck and not (ctx.fight.is_character(who) or who.statuses):
        text = f"{who.name} has nowhere to run: does it surrender?"
        ctx.offer(text, GiveStatus((who.id,), StatusName.SURRENDERED), waits=True)


def _covered(fight: Fight, who: Combatant, route: Route) -> tuple[Combatant | None, Route]:
    """The first archer whose covered square the route enters, and the route as far as that."""
    if not route.squares[1:]:
        return None, route
    figures = Figures(fight)
    archers = [
        foe
        for foe in figures.foes(who)
        if foe.declared.action == "covering" and foe.declared.square and stats.can_act(foe)
    ]
    span = figures.span(who)
    for archer in archers:
        watched = archer.declared.square
        for place, at in enumerate(route.squares[1:], 1):
            enters = watched and 0 <= watched.x - at.x < span and 0 <= watched.y - at.y < span
            if enters and not figures.why_not(who, at):
                return archer, route if at == route.squares[-1] else route.stopped_at(place)
    return None, route


def _shoot_at(ctx: Context, archer: Combatant, who: Combatant) -> None:
    fight, phase = ctx.fight, ctx.tick - ctx.fight.round * PHASES_A_ROUND
    ctx.say(f"{who.name} enters {archer.declared.square}, which {archer.name} covers.", "warning")
    archer.this_round = replace(archer.declared, targets=(who.id,), square=None)
    shots = plan(fight, archer, phase)
    slot_order.insert(fight, shots[1:], after_current=False)
    fight.order = (*(replace(shot, phase=phase) for shot in shots[:1]), *fight.order)


def check_reach(ctx: Context) -> bool:
    """As an attack comes up. True if that has changed whose turn it is.

    One who could still get to another foe keeps the slot, so that it can be aimed again.
    """
    fight = ctx.fight
    if not fight.order:
        return False
    slot = fight.order[0]
    who = fight.combatants[slot.actor]
    if fight.map and slot.extra == "opportunity" and slot.target is not None:
        let_come(ctx, fight.combatants[slot.target], who)
        if stays_beyond(ctx, fight.combatants[slot.target], who):
            slot_order.close(fight, slot, "skipped", "out of reach")
            return True
    if not slot.attacks:
        return slot.action == "move" and bool(slot.reach) and _attack_instead(fight, who)
    if (
        movement.is_sure_to_arrive(fight, who, slot)
        or (route := current_route(fight, slot)) is STAY
    ):
        return False
    archer, part = _covered(fight, who, route)
    if archer:
        walk(ctx, who, part)
        _shoot_at(ctx, archer, who)
    elif route.arrives or Option.ANYWAY in slot.options or _has_a_choice(fight, who, slot):
        return False
    else:
        fall_short(ctx, slot, route)
    return True


def _attack_instead(fight: Fight, who: Combatant) -> bool:
    """For one who was to spend the round closing. True if its target is now near enough."""
    if any(each.action == "move" for each in plan(fight, who, fight.phase)):
        return False
    slot_order.replan(fight, [who])
    return True


def _has_a_choice(fight: Fight, who: Combatant, slot: Slot) -> bool:
    field, aimed = battlefield(fight), target_of(fight, slot)
    most = movement.to_close(fight, who, slot.options) + (
        movement.reach_needed(fight, who, slot) or 0
    )
    return any(
        movement.closing_route(fight, field, who, slot, foe).arrives
        for foe in fight.combatants
        if foe.side != who.side and foe is not aimed and not foe.out
        if field.distance(who, foe) <= most + ARMS_LENGTH
    )


def plan_again(fight: Fight) -> None:
    """The DM has changed the distances, so one who was to close may now attack."""
    for slot in [slot for slot in fight.order if slot.action == "move" and slot.reach]:
        _attack_instead(fight, fight.combatants[slot.actor])


def let_come(ctx: Context, who: Combatant, striker: Combatant) -> None:
    """A blow at one who is on the move falls when the move has brought it in reach."""
    fight = ctx.fight
    if not (slot := _interrupted(fight, who)):
        return
    route = current_route(fight, slot)
    if not route.feet:
        return
    if fight.map:
        board = Board(fight)
        place = board.first_threatened(who, route, striker)
        while place and board.why_not(who, route.squares[place]):
            place -= 1  # it is struck as it passes a friend, and cannot stop on that square
        if place:
            walk(ctx, who, route.stopped_at(place))
    elif battlefield(fight).passes(who, route, striker):
        if slot.action == "move":
            move(ctx, slot)
        else:
            walk(ctx, who, route)


def _interrupted(fight: Fight, who: Combatant) -> Slot | None:
    slot = next((each for each in fight.order if each.extra != "opportunity"), None)
    return slot if slot and slot.actor == who.id else None


def stays_beyond(ctx: Context, who: Combatant, striker: Combatant) -> bool:
    """On a map, as when a web has stopped it on the way. If so, that is told."""
    fight = ctx.fight
    if not (fight.map and who.square and striker.square):
        return False
    slot = _interrupted(fight, who)
    routes = (STAY, current_route(fight, slot)) if slot else (STAY,)
    if any(Board(fight).passes(who, route, striker) for route in routes):
        return False
    ctx.say(f"{who.name} does not come in {striker.name}'s reach, so there is no blow.", "warning")
    return True


def offer_charge(ctx: Context, members: list[Combatant], waits: bool = False) -> None:
    """To those whose round would be a move, and whom a charge would bring in reach."""
    fight = ctx.fight
    able = [who for who in members if not who.planned and charge_would_reach(fight, who)]
    if able:
        text = f"{label(able)}: too far to attack this round, but for a charge. Charge?"
        ctx.offer(text, Charge(ids(able)), waits)


def charge_would_reach(fight: Fight, who: Combatant) -> bool:
    if who.declared.action != "melee" or Option.CHARGE in who.declared.options:
        return False
    for slot in plan(fight, who, VERY_FAST)[:1]:
        if slot.action == "move" and slot.reach and (target := target_of(fight, slot)):
            near = movement.can_close(fight, who, target, slot.reach, charge=True)
            return near and not engagement.is_above(target, who)
    return False
