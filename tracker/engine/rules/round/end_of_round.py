"""Closing a round: the slots left, bleeding, burning, regeneration, and what carries over."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.actions.declare import Melee
from tracker.engine.context import Context
from tracker.engine.events import StatusEnded
from tracker.engine.model.fight import Combatant, Declaration, Fight, Slot
from tracker.engine.model.names import Option, StatusName, Switch
from tracker.engine.model.options import lasting
from tracker.engine.model.types import PHASES_A_ROUND
from tracker.engine.rules.effects import apply_effect, hit_points, statuses
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round import after_action, legal_declarations, non_attacks, slot_order
from tracker.engine.rules.space import hazards
from tracker.engine.rules.weapons import wielding
from tracker.text import listed

_DEAD = StatusName.DEAD


def end_round(ctx: Context) -> None:
    fight = ctx.fight
    _take_the_rest(ctx)
    if fight.clouds:
        hazards.at_end_of_round(ctx)
    over: dict[int, list[Slot]] = {}
    for done in fight.done:
        if done.outcome != "skipped" or done.slot.attacks:
            over.setdefault(done.slot.actor, []).append(done.slot)
    repeated = [(who, who.declared) for who in fight.roster if _is_worth_repeating(who)]
    for who in fight.roster:
        own = over.get(who.id, ())
        if (who.statuses or who.sheet.regenerates) and not who.has(_DEAD):
            _body(ctx, who, own)
        _carry_fractions(who, own)
        _clear_declarations(fight, who, own)
    if fight.on(Switch.WEAPON_LENGTH):
        _note_contacts(fight)
    after_action.expire(ctx, (fight.round + 1) * PHASES_A_ROUND)
    ctx.say(f"Round {fight.round} ends.", "round")
    for who, declared in repeated:
        _repeat(ctx, who, declared)
    after_action.offer_to_let_go(ctx)
    fight.round += 1
    fight.initiative, fight.ranking, fight.done = {}, (), ()


def _is_worth_repeating(who: Combatant) -> bool:
    if who.planned or not (declared := who.declared).targets:
        return False
    conjured = declared.using and who.statuses and declared.using.power.again
    return bool(conjured) or (declared.action == "melee" and Option.SUBDUE in declared.options)


def _repeat(ctx: Context, who: Combatant, declared: Declaration) -> None:
    """A conjured weapon stands as any other does. Subduing lapses, and so is asked about."""
    foe = ctx.fight.combatants[declared.targets[0]]
    if foe.out or foe.side == who.side or not stats.can_act(who):
        return
    if declared.using is None:
        options = who.standing_order.options | {Option.SUBDUE: 0}
        weapon, second = declared.weapon or "", declared.offhand or ""
        blow = Melee((who.id,), at=declared.targets, weapon=weapon, offhand=second, options=options)
        ctx.offer(f"Does {who.name} go on subduing {foe.name}?", blow, waits=True)
    elif (spell := statuses.find(who, declared.using.power.name)) and (usage := spell.again):
        if usage.power.attack or usage.power.touch:
            who.this_round = Declaration("use", (foe.id,), text=spell.name, using=usage)


def _take_the_rest(ctx: Context) -> None:
    fight = ctx.fight
    if fight.order and len(fight.sides) > 1 and after_action.decided(fight):
        for slot in fight.order:  # with no foe left, nobody spends an arrow or a spell
            if slot.attacks or slot.action in ("cast", "use", "turn"):
                slot_order.close(fight, slot, "skipped")
    if fight.order:
        left = dict.fromkeys(fight.combatants[slot.actor].name for slot in fight.order)
        ctx.say(f"Taken as done: {listed(left)}.")
    while fight.order:
        slot = fight.order[0]
        non_attacks.carry_out(ctx, slot)
        phase_is_over = not fight.order or fight.order[0].phase > slot.phase
        # Only these can wound.
        if phase_is_over or slot.action in ("free", "smother") or (fight.map and fight.clouds):
            after_action.settle(ctx)


def _body(ctx: Context, who: Combatant, over: Sequence[Slot]) -> None:
    if who.has(StatusName.DYING):
        who.hp -= 1
        ctx.say(f"{who.name} bleeds to {who.hp}.", "hit")
        hit_points.fall(ctx, who)
    apply_effect.at_end_of_round(ctx, who)
    gained = min(who.sheet.regenerates, who.max_hp - who.lasting_damage - who.hp)
    if gained > 0 and not who.has(StatusName.DEAD):
        ctx.say(f"{who.name} regenerates {gained} ({who.hp} → {who.hp + gained}).", "status")
        hit_points.mend(ctx, who, who.hp + gained)
    if any(slot.action == "free" for slot in over):
        for status in who.statuses:
            if status.rules.freed and not status.rules.escape:
                statuses.drop(who, status)
                ctx.emit(StatusEnded([who], status.name))


def _carry_fractions(who: Combatant, over: Sequence[Slot]) -> None:
    for slot in over:
        if slot.carry and (slot.action in ("melee", "recover") or slot.natural is not None):
            who.attack_carry = slot.carry
    for equipped in who.weapons:
        if equipped.opening is not None:
            fresh = replace(
                equipped, credit=equipped.carry or equipped.credit, carry=None, opening=None
            )
            wielding.put(who, equipped, fresh)


def _only_moved(over: Sequence[Slot]) -> bool:
    return bool(over) and all(slot.action == "move" for slot in over)


def _clear_declarations(fight: Fight, who: Combatant, over: Sequence[Slot]) -> None:
    """Options last one round. An irritant stands only where there is no other action."""
    if not fight.round and who.has(StatusName.SURPRISED):
        return  # it has had no chance to do what it declared
    if who.also_this_round and who.standing_order.action == "idle":
        who.standing_order = who.also_this_round
    if who.standing_order.options or who.standing_order.aimed:
        # What is declared for the first attack waits while the attacker closes.
        spans = ("weapon", "first") if _only_moved(over) else ("weapon",)
        options = lasting(who.standing_order.options, *spans)
        kept = replace(who.standing_order, options=options, aimed=False)
        who.standing_order = legal_declarations.without_needless_overruling(fight, who, kept)
    if (deed := who.this_round) and deed.wait and stats.can_act(who):
        who.this_round = replace(deed, wait=deed.wait - 1)
    elif not (deed and deed.using and _only_moved(over)):
        who.this_round = None  # but a touch stands while its caster closes
    who.also_this_round = None
    who.forfeited_attack = who.closed_in = False
    who.moved = 0


def _note_contacts(fight: Fight) -> None:
    """First contact comes once for a pair, also where a rear rank's blow engages nobody."""
    for done in fight.done:
        slot = done.slot
        if slot.action == "melee" and slot.target is not None and done.outcome != "skipped":
            for one, other in ((slot.actor, slot.target), (slot.target, slot.actor)):
                if other not in fight.combatants[one].met:
                    fight.combatants[one].met += (other,)
