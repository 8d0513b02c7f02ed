"""Carrying out a slot with no attack roll: a move, a reload, a spell, or an attack not recorded."""

from tracker.engine.actions.battlefield import Distance, SetRange
from tracker.engine.context import Context
from tracker.engine.events import StatusEnded
from tracker.engine.model.fight import Combatant, Slot
from tracker.engine.model.map import Feature, drawn, feature_at
from tracker.engine.model.names import Option, StatusName
from tracker.engine.rules.attack import outcome
from tracker.engine.rules.attack.targeting import target_of
from tracker.engine.rules.effects import burning, statuses
from tracker.engine.rules.effects.hit_points import bind, hurt
from tracker.engine.rules.effects.saving_throws import saves
from tracker.engine.rules.magic import casting, turning
from tracker.engine.rules.round import close_to_melee, slot_order
from tracker.engine.rules.space import webs
from tracker.engine.rules.weapons import spend_shots

HAULED = 10


def carry_out(ctx: Context, slot: Slot) -> None:
    fight, who = ctx.fight, ctx.fight.combatants[slot.actor]
    if slot.attacks:
        _unrecorded(ctx, who, slot)
        return
    if slot.action == "move":
        close_to_melee.move(ctx, slot)
        return
    if slot.action in ("cast", "use"):
        if close_to_melee.arrive(ctx, slot, close_to_melee.current_route(fight, slot)):
            casting.carry_out(ctx, slot)
        return
    if slot.action == "act" and slot.target is not None:
        _bind(ctx, who, slot, fight.combatants[slot.target])
        return
    if slot.action == "turn":
        turning.carry_out(ctx, slot, resolved=False)
        return
    spend_shots.spend(ctx, slot, "done")
    slot_order.close(fight, slot, "done")
    match slot.action:
        case "reload":
            weapon = fight.weapons.get(slot.weapon or "")
            verb = "readies" if weapon and weapon.kind == "grenade" else "reloads"
            ctx.say(f"{who.name} {verb} the {slot.weapon}.", public="{0} reloads.", about=[who])
        case "free":
            _free(ctx, who)
        case "smother":
            burning.smother(ctx, who, in_water=slot.text == "water")
        case "act":
            _act(ctx, who, slot)
        case "guard":
            ctx.say(f"{who.name} stands guard.")
        case _:
            ctx.say(f"{who.name} is too slow to attack this round.")


def _bind(ctx: Context, who: Combatant, slot: Slot, friend: Combatant) -> None:
    """The one deed that has a target."""
    route = close_to_melee.current_route(ctx.fight, slot)
    if not friend.has(StatusName.DYING):
        skip(ctx, slot, ": there is no need now")
    elif not route.arrives:
        close_to_melee.fall_short(ctx, slot, route)
    elif close_to_melee.arrive(ctx, slot, route):
        slot_order.close(ctx.fight, slot, "done")
        ctx.say(f"{who.name} {slot.text}.")
        bind(ctx, friend)


def _act(ctx: Context, who: Combatant, slot: Slot) -> None:
    """A planned deed that has a square clears the way there, of a door or a web."""
    fight, at = ctx.fight, who.declared.square
    if not (at and fight.map):
        ctx.say(f"{who.name}: {slot.text}.")
    elif slot.text in webs.DEEDS:
        webs.clear(ctx, who, at, slot.text)
    elif feature_at(fight.map, at) is Feature.DOOR:
        ctx.say(f"{who.name} opens the door at {at}.")
        fight.map = drawn(fight.map, at, at, Feature.OPEN)
        close_to_melee.plan_again(fight)
    else:
        ctx.say(f"{who.name} finds no shut door at {at} now.")


def skip(ctx: Context, slot: Slot, why: str = "") -> None:
    spend_shots.spend(ctx, slot, "skipped")
    slot_order.close(ctx.fight, slot, "skipped")
    name = ctx.fight.combatants[slot.actor].name
    ctx.say(f"{name}'s {slot.weapon or slot.text or slot.action} is skipped{why}.")


def _unrecorded(ctx: Context, who: Combatant, slot: Slot) -> None:
    target = target_of(ctx.fight, slot)
    if target is None:
        skip(ctx, slot, ": there is no target")
        return
    route = close_to_melee.current_route(ctx.fight, slot)
    if not route.arrives and Option.ANYWAY not in slot.options:
        close_to_melee.fall_short(ctx, slot, route)
        return
    if not close_to_melee.arrive(ctx, slot, route):
        return
    spend_shots.spend(ctx, slot, "done")
    slot_order.close(ctx.fight, slot, "done", at=target)
    outcome.after_attacking(ctx.fight, slot, target)
    ctx.say(f"{who.name} attacks {target.name} ({slot.weapon}), with nothing recorded.")
    outcome.give_away(ctx, who)


def _free(ctx: Context, who: Combatant) -> None:
    """Most bonds give way at the round's end; a barb takes a save."""
    barb = next((status for status in who.statuses if status.rules.escape), None)
    if barb is None or barb.rules.escape is None:
        ctx.say(f"{who.name} spends the round tearing free.")
    elif saves(ctx, who, barb.rules.escape, f"staying {barb.name}"):
        statuses.remove(who, barb.name)
        ctx.emit(StatusEnded([who], barb.name))
    elif not barb.rules.no_move:  # on a line, and not in a grip
        hurt(ctx, who, 1, cause=" from the barb")
        if barb.source is not None and not (who.fallen or ctx.fight.map):
            holder = ctx.fight.combatants[barb.source]
            ctx.offer(
                f"Can {holder.name} haul {who.name} {HAULED} ft nearer?",
                SetRange(who=(who.id,), to=(holder.id,), distance=Distance(HAULED, -1)),
                needs=[(who, barb.name)],
            )
