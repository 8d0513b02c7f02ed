"""Declaring moves, reloads, spells and everything else that is not an attack."""

from tracker.engine.actions.declare import (
    Act,
    Advance,
    Free,
    Idle,
    Move,
    Rejoin,
    Reload,
    Retreat,
    Smother,
    Tend,
    Withdraw,
)
from tracker.engine.context import Context
from tracker.engine.handlers.declare import declare
from tracker.engine.handlers.dispatch import handles
from tracker.engine.handlers.map import board_of
from tracker.engine.handlers.pick_combatants import standing
from tracker.engine.handlers.pick_weapon import must_carry
from tracker.engine.handlers.plan_round import declare_planned
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.labels import label
from tracker.engine.model.map import Square
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.types import Activity
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round import attack_rates, slot_order
from tracker.engine.rules.space.figures import no_footing
from tracker.engine.rules.space.grid import Figure
from tracker.engine.rules.weapons import wielding
from tracker.errors import Forbidden, Refused

_MOVES: dict[type, Activity] = {
    Advance: "advance",
    Retreat: "retreat",
    Withdraw: "withdraw",
    Move: "move",
}


@handles(Advance, Retreat, Withdraw, Move)
def move(ctx: Context, action: Advance | Retreat | Withdraw | Move) -> None:
    how, options = _MOVES[type(action)], action.options
    to = action.to if isinstance(action, Move) else None

    def build(_: int, who: Combatant) -> Declaration:
        full, paced = stats.full_move(ctx.fight, who), dict(options)
        most = full // 2 if how == "withdraw" else full * 3
        feet = action.distance
        if to:
            feet = _feet_to(ctx.fight, who, to, alone=not action.who[1:])
        if feet is not None and Option.ANYWAY not in options:
            if feet > most:
                off = f", and {to} is {feet} ft off" if to else ""
                raise Forbidden(f"{who.name} can {how} {most} ft at most{off}")
            if feet > full:
                sprints = feet > 2 * full or Option.SPRINT in options
                paced = {Option.SPRINT if sprints else Option.RUN: 0}
        kept = feet if Option.ANYWAY in options else action.distance
        return Declaration(how, options=paced, distance=kept, square=to)

    declare(ctx, action, build)


def _feet_to(fight: Fight, who: Combatant, to: Square, alone: bool) -> int:
    """With what it has moved already, and getting up. Several gather around the square."""
    board = board_of(fight)
    if why := board.why_not(who, to) if alone else no_footing(fight.map, Figure(to)):
        raise Refused(f"{who.name} cannot stand at {to}: {why}")
    path = board.ways(who).to(board.grid.bit(to))
    if path is None:
        raise Refused(f"{who.name} has no way to {to}; 'draw' a door open, or 'put' it there")
    getting_up = stats.full_move(fight, who) // 2 if who.has(StatusName.PRONE) else 0
    return path.length + who.moved + getting_up


@handles(Reload)
def reload(ctx: Context, action: Reload) -> None:
    fight = ctx.fight
    named = action.weapon

    def build(_: int, who: Combatant) -> Declaration:
        choices = [must_carry(fight, who, named)] if named else list(who.weapons)
        for equipped in sorted(
            choices, key=lambda equipped: equipped.name != who.standing_order.weapon
        ):
            weapon = wielding.listed_weapon(fight, who, equipped)
            slow = (
                wielding.can_fire(weapon)
                and attack_rates.missile_rate(fight, who, equipped, weapon, {}) < 1
            )
            if (
                not equipped.carried.loaded
                and not equipped.broken
                and (slow or wielding.needs_loading(weapon))
            ):
                return Declaration("reload", weapon=equipped.name)
        raise Refused(f"{who.name} has nothing that needs loading; declare 'fire' instead")

    declare(ctx, action, build)


@handles(Free)
def free(ctx: Context, action: Free) -> None:
    def build(_: int, who: Combatant) -> Declaration:
        if not any(status.rules.freed for status in who.statuses):
            stuck = next((each.name for each in who.statuses if each.rules.no_move), None)
            why = (
                f"is {stuck}, which a round's effort will not end"
                if stuck
                else "is not pinned or entangled"
            )
            raise Refused(f"{who.name} {why}; 'clear' ends any status")
        return Declaration("free")

    declare(ctx, action, build)


@handles(Smother)
def smother(ctx: Context, action: Smother) -> None:

    def build(_: int, who: Combatant) -> Declaration:
        if not who.has(StatusName.BURNING):
            raise Refused(f"{who.name} is not burning; choose another action")
        return Declaration("smother", text=action.means)

    declare(ctx, action, build)


@handles(Act)
def act(ctx: Context, action: Act) -> None:
    declare(ctx, action, lambda *_: Declaration("act", text=action.text[:200], phase=action.phase))


@handles(Tend)
def tend(ctx: Context, action: Tend) -> None:
    (friend,) = ctx.combatants((action.at,))
    if not friend.has(StatusName.DYING):
        raise Refused(f"{friend.name} is not dying; 'heal' gives hit points back")
    declare(ctx, action, lambda *_: Declaration.tending(friend))


@handles(Idle)
def idle(ctx: Context, action: Idle) -> None:
    declare(ctx, action, lambda *_: Declaration())


@handles(Rejoin)
def rejoin(ctx: Context, action: Rejoin) -> None:
    fight = ctx.fight
    actors = standing(ctx, action.who)
    if fight.step == "declare":
        raise Refused("the round has not been laid out yet; roll initiative with 'init'")
    slot_order.replan(fight, actors)
    declare_planned(ctx, [who for who in actors if who.planned and who.declared.action == "idle"])
    ctx.say(f"{label(actors)}: the rest of the round is laid out again.")
