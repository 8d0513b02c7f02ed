"""Choosing again in mid-round, for one whose plan has fallen through."""

from operator import attrgetter

from msgspec.structs import replace

from tracker.engine.actions.declare import Cast, Use
from tracker.engine.context import Context
from tracker.engine.events import Declared
from tracker.engine.handlers.adopt_choice import adopt, adopt_attack
from tracker.engine.handlers.plan_round import decide, differs
from tracker.engine.model.fight import Combatant, Declaration, Fight, Slot
from tracker.engine.model.names import StatusName
from tracker.engine.rules.attack.context import attack_at, obstacle
from tracker.engine.rules.round import after_action, non_attacks, slot_order
from tracker.engine.rules.space.crowd import nobody_moves
from tracker.engine.tactics import choose_attack, choose_magic, doors, mid_round, planner
from tracker.engine.tactics.friends_and_foes import Outlook
from tracker.engine.tactics.profile import Profile, profile_of

_WORTH = attrgetter("worth")


def reconsider(ctx: Context) -> None:
    """As a planned combatant's slot comes up: its target may have fallen, or a melee begun."""
    fight = ctx.fight
    asked: tuple[int, ...] = ()
    while fight.order and (who := fight.combatants[(slot := fight.order[0]).actor]).planned:
        if (
            not mid_round.falls_through(fight, who, slot)
            or who.id in asked
            or _has_skipped(fight, who)
        ):
            return
        asked += (who.id,)
        with nobody_moves(fight):
            _choose_again(ctx, who, slot)
        if _waits_at_its_post(ctx, who):
            asked = ()


def _waits_at_its_post(ctx: Context, who: Combatant) -> bool:
    """With nobody in sight this shot passes unasked, and the next may yet find someone."""
    fight = ctx.fight
    slot = next(iter(fight.order), None)
    if not (slot and slot.actor == who.id and who.declared.reason == choose_attack.AT_ITS_POST):
        return False
    foe = fight.combatants[slot.target or 0]
    if slot.action != "fire" or not obstacle(attack_at(fight, slot, foe)):
        return False
    slot_order.close(fight, slot, "lost", "none in sight")
    if slot.number == 1:
        ctx.say(f"{who.name} has nobody in sight.")
    after_action.settle(ctx)
    return True


def _has_skipped(fight: Fight, who: Combatant) -> bool:
    """A skipped slot would be laid out again with each new declaration, and so without end."""
    return who.id in [done.slot.actor for done in fight.done if done.outcome == "skipped"]


def _choose_again(ctx: Context, who: Combatant, slot: Slot) -> None:
    fight, was = ctx.fight, who.this_round or who.standing_order
    outlook, profile = Outlook(fight, who.side), profile_of(fight, who)
    if planner.is_won_over(outlook, who):
        adopt(ctx, outlook, who, planner.at_peace(who))
    elif slot.action in ("cast", "use"):
        _aim_again(ctx, outlook, who, profile)
    elif mid_round.harm_lies_between(fight, who, slot) or doors.is_needless(fight, who):
        decide(ctx, outlook, who, profile, troubled=False)
    else:
        for choice in sorted(
            choose_attack.choices(outlook, who, profile), key=_WORTH, reverse=True
        ):
            if choice.reason == was.reason == choose_attack.AT_ITS_POST:
                break  # one whom it cannot see is as good as another
            if isinstance(choice.action, Declaration) and adopt_attack(ctx, who, choice.action):
                break
        else:
            if fight.combatants[slot.target or 0].has(StatusName.PETRIFIED):
                adopt(ctx, outlook, who, planner.nothing_to_do(who))
    if differs(now := who.this_round or who.standing_order, was):
        ctx.emit(Declared([(who, now)]))


def _aim_again(ctx: Context, outlook: Outlook, who: Combatant, profile: Profile) -> None:
    """With nobody to use it on, it is kept. A spell is half cast, and so still costs the round."""
    declared = who.declared
    choice = declared.using and choose_magic.best_use(outlook, who, profile.style, declared.using)
    if choice and isinstance(choice.action, (Cast, Use)):
        at, fight = choice.action.at, outlook.fight
        who.this_round = replace(
            declared, targets=at, spread=len(at) > 1, square=None, reason=choice.reason
        )
        fight.order = (replace(fight.order[0], target=at[0] if at else None), *fight.order[1:])
    elif declared.using and not declared.speaks_a_spell:
        decide(ctx, outlook, who, profile, troubled=False)
    elif declared.using:
        non_attacks.skip(ctx, outlook.fight.order[0], ": nobody is worth it now")
