"""What follows any command: the fallen leave the order, statuses end, the next slot opens."""

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.status import Status
from tracker.engine.names import label, word_for
from tracker.engine.rules import arms, distance, morale, order, profile, statuses
from tracker.engine.rules.deeds import pace
from tracker.engine.rules.planning import plan
from tracker.engine.rules.saves import saves
from tracker.engine.rules.targets import target_of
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
    if not profile.can_act(who) or who.declared != was.declared:
        return False
    if not profile.can_act(was):
        return bool(plan(fight, who, fight.phase)) and not any(
            done.slot.actor == who.id and done.outcome == "done" for done in fight.done
        )
    return profile.tempo(who) != profile.tempo(was) and bool(order.slots_of(fight, who))


def _drop_lost_slots(fight: Fight, changed: list[Combatant]) -> None:
    lost = (
        {id(slot) for who in changed for slot in _impossible(fight, who)} if fight.order else set()
    )
    if lost:
        fight.order = tuple(slot for slot in fight.order if id(slot) not in lost)


def _impossible(fight: Fight, who: Combatant) -> list[Slot]:
    slots = order.slots_of(fight, who)
    if not profile.can_act(who):
        return slots
    lost, needed = [], dict[str | None, int]()
    for slot in slots:
        arm = arms.arm_of(who, slot)
        if "anyway" in slot.options or "anyway" in who.declared.options:
            barred = False
        else:
            barred = any(
                (status.no_move and slot.action == "move")
                or (status.no_spells and slot.action == "cast")
                for status in who.statuses
            )
        armed = slot.weapon is not None and "vessel" not in slot.options
        if barred or (armed and (arm is None or arm.broken)):
            lost.append(slot)
        elif armed and arm and slot.action == "fire" and "extra" not in slot.options:
            needed[slot.weapon] = needed.get(slot.weapon, 0) + 1
            if arm.kit.count is not None and needed[slot.weapon] > arm.kit.count:
                lost.append(slot)
    return lost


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
        for who in bearers if status.then else ():
            _what_follows(turn, who, status)


def _what_follows(turn: Turn, who: Combatant, status: Status) -> None:
    if status.name == "donning":
        worn = replace(who.sheet, armor=status.then, ac=None)
        who.sheet = replace(worn, ac=profile.armor_class(turn.fight.rules.tables, worn))
        turn.say(f"{who.name} is in {status.then}: AC {who.sheet.ac}.", "status")
    elif status.then and not saves(turn, who, "death", "lasting harm"):
        statuses.afflict(turn, who, status.then)


def _offer_finish(turn: Turn) -> None:
    sides = {who.side for who in turn.fight.combatants if not who.fallen}
    if len(sides) < 2 and not turn.fight.finished:
        who = f"Only {sides.pop()} stands" if sides else "Nobody stands"
        turn.fight.offers = ()
        turn.offer(f"{who}: finish the fight, with XP and ammunition?", "finish", waits=True)


def open_slot(turn: Turn) -> bool:
    """Offers the blows that the current slot invites. True if there are any."""
    fight = turn.fight
    if not fight.order:
        return False
    slot, offers = fight.order[0], fight.offers
    who = fight.combatants[slot.actor]
    if slot.action == "melee" or (slot.action == "move" and who.declared.action == "advance"):
        _alert_guards(turn, who, slot)
    if fight.on("opportunity attacks") and (why := _provokes(who, slot)):
        for clinch in who.engaged:
            foe = fight.combatants[clinch.foe]
            just_closed = clinch.closing and clinch.round == fight.round and slot.action != "move"
            taken = any(
                done.slot.actor == foe.id and done.slot.target == who.id
                for done in fight.done
                if "opportunity" in done.slot.options
            )
            if profile.can_act(foe) and not just_closed and not taken and foe.side != who.side:
                turn.offer(
                    f"{who.name} {why}: does {foe.name} take an attack of opportunity?",
                    f"strike {word_for(foe)} at {word_for(who)}",
                )
    return fight.offers != offers


def _provokes(who: Combatant, slot: Slot) -> str | None:
    if slot.action == "move" and who.declared.action in ("retreat", "move"):
        return "leaves the melee"
    shoots = slot.action == "fire" and slot.number == 1 and "flung" not in slot.options
    return "shoots while engaged" if shoots and "extra" not in slot.options else None


def _alert_guards(turn: Turn, who: Combatant, slot: Slot) -> None:
    fight = turn.fight
    target = target_of(fight, slot)
    for waiting in fight.order:
        if waiting.action != "guard" or (guard := fight.combatants[waiting.actor]).side == who.side:
            continue
        if slot.action == "move":
            weapon = arms.melee_weapon(fight, guard)
            reach = distance.ARMS_LENGTH * (weapon.reach if weapon else 1)
            comes = distance.between(fight, who, guard) - pace(fight, who, who.declared) <= reach
        else:
            comes = target is guard
        if comes:
            turn.offer(
                f"{who.name} comes in reach: does {guard.name} strike first?",
                f"strike {word_for(guard)} at {word_for(who)}",
            )
