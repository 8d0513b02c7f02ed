"""What all declarations share: the rules are asked, and the round is laid out again."""

from collections.abc import Callable, Sequence

from tracker.engine.actions.declare import Declare, Idle
from tracker.engine.actions.round import Strike
from tracker.engine.context import Context
from tracker.engine.events import Declared
from tracker.engine.handlers.dispatch import offered
from tracker.engine.handlers.pick_combatants import standing
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.labels import label
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.power import Usage
from tracker.engine.rules.magic.preview import preview_declared, preview_of
from tracker.engine.rules.optional import weapon_swap
from tracker.engine.rules.roster import schools, stats
from tracker.engine.rules.round import close_to_melee, legal_declarations, slot_order
from tracker.engine.rules.space import engagement, hazards
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.crowd import nobody_moves
from tracker.engine.rules.space.intent import intent_of_declaration
from tracker.engine.rules.space.interface import ARMS_LENGTH
from tracker.engine.rules.space.lines import TOTAL
from tracker.errors import Forbidden, Question, Refused

Builder = Callable[[int, Combatant], Declaration]
ONE_ROUND = ("reload", "free", "smother", "cast", "use", "turn", "act", "withdraw", "move")


def declare(ctx: Context, action: Declare, build: Builder) -> None:
    """Of a group or side, those who cannot do it are left as they were, and named."""
    actors = ctx.combatants(action.who) if isinstance(action, Idle) else standing(ctx, action.who)
    fight, refusals = ctx.fight, []
    able: list[tuple[Combatant, Declaration]] = []
    for place, who in enumerate(actors):
        held = who.weapons
        try:
            able.append((who, _allowed(fight, who, build(place, who))))
        except Refused as refusal:
            if action.listed or isinstance(refusal, Question):
                raise
            who.weapons = held
            refusals.append(refusal)
    if not able:
        raise refusals[0]
    ctx.emit(Declared(able))
    take_up(ctx, able)
    if ctx.planning:
        return
    if fight.step == "declare":
        close_to_melee.offer_charge(ctx, [who for who, _ in able], waits=True)
    _warn_of_slips(ctx, able)
    for reason in refusals[:3]:
        ctx.say(f"Left as it was: {reason}.", "warning")


def _warn_of_slips(ctx: Context, declarations: Sequence[tuple[Combatant, Declaration]]) -> None:
    """These are allowed: the DM may mean them, or things may have changed by then."""
    doubted: dict[str, list[Combatant]] = {}
    with nobody_moves(ctx.fight):
        for who, declared in declarations:
            if doubt := _doubt(ctx.fight, who, declared):
                doubted.setdefault(doubt, []).append(who)
    for doubt, those in doubted.items():
        ctx.say(f"{label(those)}: {doubt}.", "warning")


def _doubt(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    spell = declared.using.power if declared.using and declared.action == "cast" else None
    if spell and (barred := schools.why_barred(fight.rules.tables, who, spell)):
        return barred
    if declared.using and declared.square:
        return _beyond(fight, who, declared)
    if declared.using and declared.targets:
        return _beyond(fight, who, declared) or _wasted(
            fight, who, declared.using, declared.targets
        )
    if harm := _harm_on_the_way(fight, who, declared):
        return harm
    if declared.action not in ("fire", "melee") or not declared.targets:
        return None
    target = fight.combatants[declared.targets[0]]
    if target.side == who.side:
        return "the target is on the same side"
    if declared.action == "melee" and engagement.is_above(target, who):
        return "as things stand, the target is in the air, out of reach"
    if Option.BACKSTAB in declared.options and _is_faced(fight, who, target):
        return "the target is face to face with the thief, who can hardly backstab"
    if Option.BACKSTAB in declared.options and stats.size(fight.rules.tables, target.sheet) in "HG":
        return "the thief can hardly reach a vital spot on so huge a target"
    if not (fight.map and who.square and target.square):
        return None
    board = Board(fight)
    if declared.action == "fire":
        hidden = board.line(who, target).cover.percent == TOTAL
        return "as things stand, the target is wholly behind cover" if hidden else None
    if board.in_reach(who, target, ARMS_LENGTH) or board.has_way_to(who, target, past_others=True):
        return None
    return "as things stand, there is no way to the target"


def _beyond(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    aimed = preview_declared(fight, who, declared)
    return f"as things stand, {aimed.obstacle}" if aimed and aimed.obstacle else None


def _harm_on_the_way(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    if not (fight.clouds_on_map and declared is who.declared):
        return None
    intent = intent_of_declaration(fight, who)
    ahead = hazards.on_the_way(fight, who, intent.path) if intent else ()
    return f"the way leads through the {ahead[0].name}" if ahead else None


def _wasted(fight: Fight, who: Combatant, usage: Usage, targets: Sequence[int]) -> str | None:
    if usage.power.helps:
        return None
    named = [fight.combatants[each] for each in targets]
    preview = preview_of(fight, who, usage, named, anyway=True)
    if preview.victims or not preview.left_out:
        return None
    return f"{usage.power.name} cannot affect {label(named)} ({preview.left_out[0][1]})"


def _is_faced(fight: Fight, who: Combatant, target: Combatant) -> bool:
    unseen = who.sheet.hidden or who.has(StatusName.INVISIBLE) or target.has(StatusName.SURPRISED)
    if unseen or not stats.can_act(target):
        return False
    field = battlefield(fight)
    if fight.map and field.in_reach(who, target, ARMS_LENGTH):
        return field.side_struck(who, target) != "rear"
    return engagement.foes_of(fight, target) == [who]


def take_up(ctx: Context, declarations: Sequence[tuple[Combatant, Declaration]]) -> None:
    """Declarations that the rules allow take effect."""
    weapon_swap.change_weapons(ctx, declarations)
    for who, declared in declarations:
        if ctx.fight.offers and declared.action != who.declared.action:
            _withdraw_openings(ctx.fight, who)
        _adopt(ctx.fight, who, declared)
    slot_order.replan(ctx.fight, [who for who, _ in declarations])


def _withdraw_openings(fight: Fight, who: Combatant) -> None:
    """What it was about to do invited them."""
    pairs = ((offer, offered(offer)) for offer in fight.offers)
    fight.offers = tuple([o for o, it in pairs if not (isinstance(it, Strike) and it.at == who.id)])


def _allowed(fight: Fight, who: Combatant, declared: Declaration) -> Declaration:
    if why := legal_declarations.impossibility(fight, who, declared):
        raise Refused(why)
    for check in (legal_declarations.objection, legal_declarations.misjudgement):
        if why := check(fight, who, declared):
            raise Forbidden(why)
    return declared


def _adopt(fight: Fight, who: Combatant, declared: Declaration) -> None:
    who.planned, who.told = False, declared.action == "idle"
    if _flings_irritant(fight, declared):  # it costs no other attack, so it replaces none
        who.also_this_round = declared
        who.standing_order = (
            Declaration() if _flings_irritant(fight, who.standing_order) else who.standing_order
        )
    elif declared.action in ONE_ROUND:
        who.this_round = declared
    else:
        who.standing_order, who.this_round = declared, None
        who.also_this_round = None if declared.action == "idle" else who.also_this_round


def _flings_irritant(fight: Fight, declared: Declaration) -> bool:
    weapon = fight.weapons.get(declared.weapon or "") if declared.action == "fire" else None
    return weapon is not None and weapon.kind == "irritant"
