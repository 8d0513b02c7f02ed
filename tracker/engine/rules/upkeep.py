"""What follows any command: the fallen leave the order, lost slots go, and statuses end."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.status import Status
from tracker.engine.names import label, word_for
from tracker.engine.rules import arms, distance, morale, order, profile, statuses
from tracker.engine.rules.planning import plan
from tracker.engine.rules.saves import saves
from tracker.engine.turn import Turn


def settle(turn: Turn) -> None:
    """Brings the order into line with whatever has changed since it was last settled."""
    fight = turn.fight
    changed = turn.changed()
    _drop_lost_slots(fight, [who for who, _ in changed])
    fallen = [who for who, was in changed if who.fallen and was and not was.fallen]
    for who in fallen:
        distance.disengage(fight, who)
    if slain := [who for who in fallen if not who.removed]:
        morale.after_falls(turn, slain)
        _offer_finish(turn)
    turn.tick = fight.tick
    if fight.step != "declare":
        expire(turn, fight.tick)
    if fight.step == "act":
        for who, was in (*changed, *turn.changed()):
            if was and _restored(fight, who, was):
                turn.offer(
                    f"{who.name}'s pace has changed: lay its slots again?",
                    f"rejoin {word_for(who)}",
                )


def _restored(fight: Fight, who: Combatant, was: Combatant) -> bool:
    """It can act again and has lost its slots, or haste or slow has come or gone."""
    if not profile.can_act(who) or who.declared != was.declared:
        return False
    waiting = bool(order.slots_of(fight, who))
    if profile.can_act(was):
        return waiting and profile.tempo(who) != profile.tempo(was)
    acted = any(done.slot.actor == who.id and done.outcome == "done" for done in fight.done)
    return not waiting and not acted and bool(plan(fight, who, fight.phase))


def _drop_lost_slots(fight: Fight, changed: list[Combatant]) -> None:
    ids = {who.id for who in changed}
    own: dict[int, list[Slot]] = {}
    for slot in fight.order:
        if slot.actor in ids:
            own.setdefault(slot.actor, []).append(slot)
    lost = {id(s) for actor, slots in own.items() for s in _lost(fight, actor, slots)}
    if lost:
        fight.order = tuple(slot for slot in fight.order if id(slot) not in lost)


def _lost(fight: Fight, actor: int, slots: list[Slot]) -> Iterator[Slot]:
    """To a fall, a status, a weapon that is gone, or a want of missiles."""
    who = fight.combatants[actor]
    shots: Counter[str] = Counter()
    for slot in slots:
        arm = arms.arm_of(who, slot)
        unarmed = slot.weapon is not None and (arm is None or arm.broken)
        if who.fallen or unarmed or statuses.bars(fight, who, slot):
            yield slot
        elif arm and slot.action == "fire" and "extra" not in slot.options:
            shots[arm.name] += 1
            if arm.kit.count is not None and shots[arm.name] > arm.kit.count:
                yield slot


def expire(turn: Turn, tick: int) -> None:
    ended: dict[Status, list[Combatant]] = {}
    for who in turn.fight.combatants:
        for status in who.statuses:
            if status.ends is not None and status.ends <= tick:
                statuses.lift(who, status.name)
                if not who.removed and not who.has("dead"):
                    ended.setdefault(status, []).append(who)
    for status, bearers in ended.items():
        verb = "is" if len(bearers) == 1 else "are"
        turn.say(f"{label(bearers)} {verb} no longer {status.name}.", "status")
        for who in bearers:
            _what_follows(turn, who, status)


def _what_follows(turn: Turn, who: Combatant, status: Status) -> None:
    if status.armor:
        worn = replace(who.sheet, armor=status.armor, ac=None)
        who.sheet = replace(worn, ac=profile.armor_class(turn.fight.rules.tables, worn))
        turn.say(f"{who.name} is in {status.armor}: AC {who.sheet.ac}.", "status")
    elif status.then and not saves(turn, who, "death", "lasting harm"):
        for_good = statuses.defined(turn.fight, status.then)
        statuses.afflict(turn, who, replace(for_good, name=status.name, then=status.then))


def _offer_finish(turn: Turn) -> None:
    sides = {who.side for who in turn.fight.combatants if not who.fallen}
    if len(sides) < 2 and not turn.fight.finished:
        who = "Only one side stands" if sides else "Nobody stands"
        turn.fight.offers = ()
        turn.offer(f"{who}: finish the fight, with XP and ammunition?", "finish", waits=True)
