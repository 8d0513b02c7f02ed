"""The way into the rules: an action is played on a fight, in place."""

from tracker.engine import diff
from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import Charge, Rejoin, Retreat, Withdraw
from tracker.engine.actions.round import Finish, Strike
from tracker.engine.actions.rulings import CheckMorale
from tracker.engine.context import Context
from tracker.engine.dice_roller import DiceRoller
from tracker.engine.handlers.dispatch import handle, offered
from tracker.engine.handlers.plan_again import reconsider
from tracker.engine.model.fight import Fight, Offer, Slot
from tracker.engine.rules.effects import morale
from tracker.engine.rules.magic import auras
from tracker.engine.rules.roster import joining
from tracker.engine.rules.round import after_action, close_to_melee, reactions
from tracker.engine.rules.space import fog
from tracker.engine.tactics import mid_round
from tracker.errors import Refused


def play(ctx: Context, action: Action) -> None:
    """If this raises `Refused`, the fight may be half changed; where that matters, copy it."""
    fight = ctx.fight
    order, done, ctx.tick = fight.order, len(fight.done), fight.tick
    scene = fog.scene(fight) if fight.map else None
    aimed_in = mid_round.scene(fight)
    handle(ctx, action)
    if len(fight.done) > done and auras.after_moves(ctx, fight.done[done:]):
        ctx.uneventful = False
    if ctx.uneventful:
        ctx.uneventful = False
    else:
        after_action.settle(ctx)
    if fight.order and (
        done != len(fight.done)
        or not _same_turn(order, fight.order[0])
        or (aimed_in and aimed_in != mid_round.scene(fight))
    ):
        reconsider(ctx)
        if not reactions.is_routine(fight):
            while close_to_melee.check_reach(ctx):
                after_action.settle(ctx)
                reconsider(ctx)
            reactions.open_slot(ctx)
    if fight.map and fog.scene(fight) != scene:
        joining.look_around(fight)
    if fight.offers:
        _drop_stale_offers(ctx)


def _same_turn(before: tuple[Slot, ...], now: Slot) -> bool:
    return bool(before) and (before[0].actor, before[0].action) == (now.actor, now.action)


def _drop_stale_offers(ctx: Context) -> None:
    """An offer stands only while what it was about holds, and while it could be accepted."""
    fight = ctx.fight
    offers = [offer for offer in fight.offers if _still_applies(fight, offer)]
    while offers and not _would_go_through(ctx, offers[0]):
        del offers[0]
    fight.offers = tuple(offers)


def _still_applies(fight: Fight, offer: Offer) -> bool:
    action = offered(offer)
    if isinstance(action, Finish):
        return after_action.decided(fight) or after_action.only_the_fleeing_remain(fight)
    if isinstance(action, CheckMorale):
        return any([morale.may_break(fight.combatants[each]) for each in action.who])
    if isinstance(action, (Retreat, Withdraw)) and all(fight.combatants[e].out for e in action.who):
        return False
    if isinstance(action, Rejoin) and after_action.decided(fight):
        return False
    if isinstance(action, Charge):
        return all(
            close_to_melee.charge_would_reach(fight, fight.combatants[who]) for who in action.who
        )
    named = getattr(action, "who", ())
    needed = (named,) if isinstance(named, int) else named
    gone = any(fight.combatants[each].removed for each in needed)
    return not gone and all(fight.combatants[who].has(status) for who, status in offer.needs)


def _would_go_through(ctx: Context, offer: Offer) -> bool:
    action = offered(offer)
    if isinstance(action, (Finish, CheckMorale)):  # `_still_applies` has settled these
        return not (isinstance(action, Finish) and ctx.fight.finished)
    if isinstance(action, Strike) and ctx.fight.order:
        pair = ctx.combatants((action.who, action.at))
        if not any(who.fallen or who.statuses for who in pair):
            return True
    if isinstance(action, (Retreat, Withdraw)):
        members = ctx.combatants(action.who)
        if any(not who.fallen and not who.statuses for who in members):
            return True
    trial = Context(diff.draft(ctx.fight), ctx.catalog, DiceRoller(0, 0), ctx.fight.combatants)
    try:
        handle(trial, action)
    except Refused:
        return False
    return True
