"""What follows any command: the fallen leave the order, lost slots go, and statuses end."""

from collections.abc import Collection, Iterator

from msgspec import to_builtins
from msgspec.structs import replace

from tracker.engine.actions.declare import Rejoin
from tracker.engine.actions.round import Finish
from tracker.engine.context import Context
from tracker.engine.events import StatusEnded
from tracker.engine.model.fight import Combatant, Fight, Slot, WeaponState
from tracker.engine.model.labels import label
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.status import Status
from tracker.engine.model.types import PHASES_A_ROUND
from tracker.engine.rules.effects import morale, statuses
from tracker.engine.rules.effects.apply_effect import apply
from tracker.engine.rules.effects.source import from_status
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round import compulsion, slot_order
from tracker.engine.rules.round.plan_slots import plan
from tracker.engine.rules.space import deployment, engagement
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.crowd import span_of
from tracker.engine.rules.weapons import spend_shots, wielding

_FINISH = to_builtins(Finish())


def settle(ctx: Context, among: Collection[int] | None = None) -> None:
    """Brings the order into line with whatever has changed since it was last settled.

    Where only the combatants `among` can have changed, a crowd is not searched.
    """
    fight = ctx.fight
    changed = ctx.changed(among)
    if changed:
        changed = [(who, was) for who, was in changed if _matters(who, was)]
    if changed:
        _after_changes(ctx, changed)
    elif fight.order and fight.order[0].loosed:
        _drop_second_arrow(ctx)
    tick, expired = fight.tick, False
    if among is None or ctx.tick != tick:
        ctx.tick = tick
        if fight.initiative and (changed or ctx.expired_at != tick):
            ctx.expired_at, expired = tick, expire(ctx, tick)
    elif changed:
        ctx.expired_at = -1
    if expired or (fight.order and changed):
        since = ctx.changed(None if expired else among)
        if fight.order:
            _change_tempo(ctx, [*changed, *since])
            _offer_to_rejoin(ctx, [*changed, *since])
        # What a status had in store, such as a slow poison, may have felled its bearer.
        if since := [(who, was) for who, was in since if expired and _matters(who, was)]:
            _after_changes(ctx, since)
            settle(ctx)


def _change_tempo(ctx: Context, changed: list[tuple[Combatant, Combatant | None]]) -> None:
    """Haste or slow that comes or goes tells at once, for those who have slots left."""
    fight = ctx.fight
    altered = {
        who.id: who
        for who, was in changed
        if was and who.statuses is not was.statuses and stats.tempo(who) != stats.tempo(was)
        if stats.can_act(who) and slot_order.slots_of(fight, who)
    }
    if altered:
        slot_order.replan(fight, list(altered.values()))
        ctx.say(f"The rest of the round goes at the new pace for {label(altered.values(), 4)}.")


def _offer_to_rejoin(ctx: Context, changed: list[tuple[Combatant, Combatant | None]]) -> None:
    restored = {
        who.id: who
        for who, was in changed
        if was and who.statuses is not was.statuses and _restored(ctx.fight, who, was)
    }
    if restored:
        text = f"Lay out the rest of the round afresh for {label(restored.values(), 4)}?"
        ctx.offer(text, Rejoin(tuple(restored)))


def move_on(ctx: Context) -> None:
    """As `settle`, after a slot that changed nothing that matters to the order."""
    order = ctx.fight.order
    if not order or order[0].loosed or order[0].phase != ctx.tick % PHASES_A_ROUND:
        settle(ctx, ())


def _matters(who: Combatant, was: Combatant | None) -> bool:
    """A shot has no bearing on the order."""
    if was is None or who.statuses is not was.statuses or who.sheet is not was.sheet:
        return True
    if (who.hp > 0) != (was.hp > 0) or who.removed != was.removed:
        return True
    if len(who.weapons) != len(was.weapons):
        return True
    for place, new in enumerate(who.weapons):
        if new is not (old := was.weapons[place]) and not _is_as_ready(new, old):
            return True
    return False


def _is_as_ready(new: WeaponState, old: WeaponState) -> bool:
    """It is whole, and lacks only the missiles that have been shot."""
    if new.broken or new.name != old.name:
        return False
    left, had = new.carried.count, old.carried.count
    shots = new.hits + new.misses - old.hits - old.misses
    return left == had or (left is not None and left + shots == had)


def _after_changes(ctx: Context, changed: list[tuple[Combatant, Combatant | None]]) -> None:
    fight = ctx.fight
    fleeing = _newly_compelled(changed, "flight")
    if fleeing and fight.initiative:
        compulsion.flee_at_once(fight, fleeing)
    _drop_lost_slots(ctx, [who for who, _ in changed])
    _drop_second_arrow(ctx)
    for who in _newly_compelled(changed, "confusion") if fight.order else ():
        compulsion.confuse_at_once(ctx, who)
    fallen = [who for who, was in changed if who.out and was and not was.out]
    if fallen and fight.order and fight.order[0].extra == "opportunity":
        gone = {who.id for who in fallen}
        fight.order = tuple(
            [s for s in fight.order if not (s.extra == "opportunity" and s.target in gone)]
        )
    for who in fallen:
        engagement.part(who, engagement.foes_of(fight, who))
        statuses.end_on(ctx, who, "falling")
        statuses.end_from(ctx, who, "source falls")
    for who, was in changed:
        if was and who.statuses and who.statuses is not was.statuses and not who.out:
            _let_go(ctx, who, was)
    if fight.map:
        risen = [w for w, was in changed if was and _needs_more_room(fight, w, was)]
        deployment.step_aside(ctx, risen)
    if slain := [who for who in fallen if not who.removed]:
        morale.after_falls(ctx, slain)
    if fleeing or any(
        [was and not (_contends(who) or who.removed) and _contends(was) for who, was in changed]
    ):
        if decided(fight) and not fight.finished:
            fight.offers = ()
        _offer_to_finish(ctx)
    elif asked := next((each for each in fight.offers if each.action == _FINISH), None):
        _offer_to_finish(ctx, unless=asked.text)  # a cure may have ended the poison in it


def _let_go(ctx: Context, who: Combatant, was: Combatant) -> None:
    """One who is newly helpless, put to flight or hushed keeps up no grip, chant or flight."""
    new = [each.rules for each in who.statuses if not was.has(each.name)]
    if any(each.helpless for each in new):  # a spell that gives flight outlasts the fall
        statuses.lift(ctx, [who], lambda each: each.rules.aloft and each.rules.move is None)
        # It cannot turn to whoever comes nearest. Before the fight, all are still being placed.
        if ctx.fight.map and who.square and (ctx.fight.initiative or ctx.fight.round > 1):
            who.faces = Board(ctx.fight).faces(who)
    if any(each.aloft for each in new):
        engagement.part(who, engagement.foes_of(ctx.fight, who))
    if who.last_used and any(each.no_act or each.compels == "flight" for each in new):
        statuses.end_from(ctx, who, "source stopped")
        statuses.end_from(ctx, who, "source acts")
    if who.last_used and any(each.silent for each in new):
        statuses.end_from(ctx, who, "source silenced")


def _newly_compelled(changed: list[tuple[Combatant, Combatant | None]], to: str) -> list[Combatant]:
    return [
        who
        for who, was in changed
        if was and who.hp > 0 and compulsion.is_compelled(who, to)
        if not compulsion.is_compelled(was, to)
    ]


def _needs_more_room(fight: Fight, who: Combatant, was: Combatant) -> bool:
    return was.fallen > who.fallen or span_of(fight, who) > span_of(fight, was)


def _restored(fight: Fight, who: Combatant, was: Combatant) -> bool:
    """It can act again, and has lost its slots."""
    if not stats.can_act(who) or (stats.can_act(was) and _may_attack(was) >= _may_attack(who)):
        return False
    waiting = bool(slot_order.slots_of(fight, who))
    over = [done.outcome for done in fight.done if done.slot.actor == who.id]
    if waiting or "done" in over:
        return False
    return bool(plan(fight, who, fight.phase)) or (who.planned and not over)


def _may_attack(who: Combatant) -> bool:
    return not any([each.rules.no_attacks for each in who.statuses])


def _drop_lost_slots(ctx: Context, changed: list[Combatant]) -> None:
    fight, ids = ctx.fight, {who.id for who in changed}
    own: dict[int, list[Slot]] = {}
    for slot in fight.order:
        if slot.actor in ids:
            own.setdefault(slot.actor, []).append(slot)
    if lost := own and {id(s) for actor, slots in own.items() for s in _lost(fight, actor, slots)}:
        for slot in [each for each in fight.order if each.action == "cast" and id(each) in lost]:
            if not (who := fight.combatants[slot.actor]).fallen:
                ctx.say(f"{who.name} cannot cast {slot.text} now, and keeps it.", "warning")
        fight.order = tuple([slot for slot in fight.order if id(slot) not in lost])


def _lost(fight: Fight, actor: int, slots: list[Slot]) -> Iterator[Slot]:
    """To a fall, a status, a weapon that is gone, or a want of missiles."""
    who = fight.combatants[actor]
    if who.fallen:
        yield from slots
        return
    shots: dict[str, int] = {}
    for slot in slots:
        equipped = wielding.state_of_slot(who, slot)
        unarmed = slot.weapon is not None and (equipped is None or equipped.broken)
        if unarmed or ((who.statuses or who.last_used) and statuses.bars(fight, who, slot)):
            yield slot
        elif equipped and slot.action == "fire" and not slot.extra:
            shots[equipped.name] = shots.get(equipped.name, 0) + 1
            if equipped.carried.count is not None and shots[equipped.name] > equipped.carried.count:
                yield slot


def expire(ctx: Context, tick: int) -> bool:
    """True if any status has ended."""
    ended: dict[str, list[tuple[Combatant, Status]]] = {}
    for who in ctx.fight.combatants:
        for status in who.statuses:
            if status.ends is not None and status.ends <= tick:
                statuses.drop(who, status)
                if not who.removed and not who.has(StatusName.DEAD):
                    ended.setdefault(status.name, []).append((who, status))
    for name, pairs in ended.items():
        relieved = (who for who, status in pairs if not (who.has(name) or _turns_worse(status)))
        if free := list({who.id: who for who in relieved}.values()):
            ctx.emit(StatusEnded(free, name))
        for who, status in pairs:
            _what_follows(ctx, who, status)
    return bool(ended)


def _turns_worse(status: Status) -> bool:
    """Its end is no news, since the harm that it had in store comes now."""
    return any(not effect.save for effect in status.then)


def _what_follows(ctx: Context, who: Combatant, status: Status) -> None:
    if status.armor:
        worn = replace(who.sheet, armor=status.armor, ac=None)
        who.sheet = replace(worn, ac=stats.armor_class(ctx.fight.rules.tables, worn))
        ctx.say(f"{who.name} is in {status.armor}: AC {who.sheet.ac}.", "status")
    who.removed = who.removed or status.name == StatusName.SUMMONED
    for effect in status.then:
        apply(ctx, who, effect, from_status(ctx.fight, status)._replace(die=DieName.EFFECT))


def _offer_to_finish(ctx: Context, unless: str = "") -> None:
    """`unless` is the question that has been put already."""
    fight = ctx.fight
    if not fight.finished and (why := _why_it_is_over(fight)):
        poisoned = statuses.awaiting_poison(fight)
        rest = (
            f"and let the poison act on {label(poisoned, 4)}"
            if poisoned
            else "with XP and ammunition"
        )
        if (question := f"{why}: finish the fight, {rest}?") != unless:
            ctx.offer(question, Finish(), waits=True)


def _why_it_is_over(fight: Fight) -> str | None:
    if decided(fight):
        return "Only one side stands" if any(map(_contends, fight.combatants)) else "Nobody stands"
    return "The foes who are left are fleeing" if only_the_fleeing_remain(fight) else None


def offer_to_let_go(ctx: Context) -> None:
    """Otherwise standing orders would have the party chase the turned and the routed for ever."""
    if only_the_fleeing_remain(ctx.fight):
        _offer_to_finish(ctx)


def only_the_fleeing_remain(fight: Fight) -> bool:
    left = False
    for who in reversed(fight.combatants):
        if who.side != fight.players and _contends(who):
            if not (who.running_away or (who.statuses and who.has(StatusName.TURNED))):
                return False
            left = True
    return left


def _drop_second_arrow(ctx: Context) -> None:
    """It left the string with the first, so it is spent if its target has fallen since."""
    fight = ctx.fight
    for slot in fight.order[:1]:
        if slot.loosed and fight.combatants[slot.target or 0].fallen:
            spend_shots.spend(ctx, slot, "miss")
            slot_order.close(fight, slot, "lost", "loosed with the first")


def _contends(who: Combatant) -> bool:
    """It is in the fight, is down and will rise again, or is still to come."""
    return not who.out or (who.hp <= 0 and who.regenerating) or bool(who.arrives)


def decided(fight: Fight) -> bool:
    first = next(filter(_contends, fight.combatants), None)
    others = (who for who in reversed(fight.combatants) if first and who.side != first.side)
    return not any(map(_contends, others))
