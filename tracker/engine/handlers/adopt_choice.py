"""Turning a plan's choice into a declaration, where the rules allow it."""

from msgspec.structs import replace

from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import Cast, Use
from tracker.engine.actions.hit_points_and_statuses import Stand
from tracker.engine.context import Context
from tracker.engine.handlers.declare import take_up
from tracker.engine.handlers.dispatch import handle
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.rules.round import legal_declarations
from tracker.engine.rules.space import movement
from tracker.engine.tactics import choose_attack, choose_magic
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import Outlook
from tracker.errors import Refused


def adopt(ctx: Context, outlook: Outlook, who: Combatant, choice: Choice) -> bool:
    """False if the rules refuse it."""
    action, was = choice.action, who.this_round or who.standing_order
    binds = isinstance(action, Declaration) and action.action == "act"
    if (binds or isinstance(action, Use)) and legal_declarations.deeds_done(ctx.fight, who):
        return False
    if isinstance(action, Declaration):
        if not adopt_attack(ctx, who, action):
            return False
    elif not _carry_out(ctx, who, action, choice.reason):
        return False
    outlook.note(was, -1)
    outlook.note(who.this_round or who.standing_order, 1)
    if isinstance(action, Declaration) and action.action == "act":
        outlook.claimed.update(action.targets)
    elif choice.reason in choose_magic.CURES and isinstance(action, (Cast, Use)):
        outlook.claimed.update(action.at)
    return True


def _carry_out(ctx: Context, who: Combatant, action: Action, reason: str) -> bool:
    """As the DM would declare it, but with nothing said or offered."""
    told, offers = len(ctx.events), ctx.fight.offers
    ctx.planning = True
    try:
        handle(ctx, action)
    except Refused:
        return False
    finally:
        ctx.planning = False
    who.planned, who.told, ctx.fight.offers = True, False, offers
    del ctx.events[told:]
    if who.this_round:
        who.this_round = replace(who.this_round, reason=reason)
    else:
        who.standing_order = replace(who.standing_order, reason=reason)
    return True


def adopt_attack(ctx: Context, who: Combatant, declared: Declaration) -> bool:
    fight = ctx.fight
    if _only_turns(fight, who, declared):
        return True
    if legal_declarations.objection(fight, who, declared):
        return False
    if (who.statuses or fight.done) and legal_declarations.misjudgement(fight, who, declared):
        return False
    take_up(ctx, [(who, declared)])
    who.planned = True
    if who.statuses and declared.action == "melee" and who.has(StatusName.PRONE):
        _get_up(ctx, who, fight.combatants[declared.targets[0]])
    return True


def _get_up(ctx: Context, who: Combatant, foe: Combatant) -> None:
    """A move gets it up by itself."""
    if ctx.fight.step == "declare" and movement.can_close(ctx.fight, who, foe):
        handle(ctx, Stand((who.id,)))


def _only_turns(fight: Fight, who: Combatant, declared: Declaration) -> bool:
    """The same attack at another target needs no new slots. True if it has been turned."""
    old = who.standing_order
    if (
        old.action != declared.action
        or old.weapon != declared.weapon
        or old.options != declared.options
    ):
        return False
    if who.this_round or who.statuses or old.square or old.offhand:
        return False
    if fight.initiative:
        if declared.reason == choose_attack.CLOSES or not (fight.order and fight.order[0].attacks):
            return False
        own, target = who.id, declared.targets[0]
        fight.order = tuple(
            [
                replace(slot, target=target) if slot.actor == own and not slot.extra else slot
                for slot in fight.order
            ]
        )
    if declared != old:
        who.standing_order = declared
    return True
