"""Surprise, initiative and the end of the round."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from tracker.engine.cup import side_die
from tracker.engine.dice import die
from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.terms import VERY_FAST
from tracker.engine.names import label
from tracker.engine.rules import deeds, morale, order, profile, statuses, upkeep, wounds
from tracker.engine.rules.legality import objection
from tracker.engine.rules.options import lasting
from tracker.engine.rules.planning import plan
from tracker.engine.text import listed
from tracker.engine.turn import Turn

SURPRISED_ON = 3
HANGING_AMBUSH = 6
D10 = die(10)


def contending(fight: Fight) -> list[str]:
    standing = {who.side for who in fight.combatants if not who.fallen}
    present = standing or {who.side for who in fight.roster}
    return [side for side in fight.sides if side in present]


def _roll_for(turn: Turn, side: str, what: str) -> int:
    fight = turn.fight
    typed = any(
        who.side == side and not who.fallen and fight.types_dice(who) for who in fight.combatants
    )
    return turn.cup.roll(side_die(side), D10, f"{what} for {side}" if typed else "")


def roll_surprise(turn: Turn) -> None:
    fight = turn.fight
    ambushers = {who.side for who in fight.roster if "hanging" in who.declared.options}
    for side in contending(fight):
        roll = _roll_for(turn, side, "Surprise")
        penalty = HANGING_AMBUSH if ambushers - {side} else 0
        account = (
            f"{side} rolls {roll}{f' -{penalty} (hanging shot)' if penalty else ''} for surprise"
        )
        if roll - penalty > SURPRISED_ON:
            turn.say(f"{account}: not surprised.")
        else:
            turn.say(f"{account}.")
            surprise(turn, [who for who in fight.roster if who.side == side and not who.fallen])


def surprise(turn: Turn, surprised: Sequence[Combatant]) -> None:
    fight = turn.fight
    if fight.round:  # what has already landed now does so in round 0
        fight.round = 0
        for who in fight.combatants:
            who.statuses = tuple(
                s if s.ends is None else replace(s, ends=s.ends - statuses.PHASES_A_ROUND)
                for s in who.statuses
            )
            who.engaged = tuple(replace(clinch, round=0) for clinch in who.engaged)
    for who in surprised:
        statuses.land(fight, who, statuses.through(fight, "surprised", 0))
    turn.say(f"Surprised: {label(surprised)}. Round 0 is the others' free round.", "status")
    morale.after_surprise(turn, surprised)


def forecast(fight: Fight) -> list[Slot]:
    """The whole round, as the declarations and any initiative rolled lay it out."""
    able = (who for who in fight.combatants if not objection(fight, who, who.declared))
    return order.in_order(fight, (slot for who in able for slot in plan(fight, who, VERY_FAST)))


def roll_initiative(turn: Turn) -> None:
    fight = turn.fight
    rolls = {side: _roll_for(turn, side, "Initiative") for side in contending(fight)}
    tied = len(set(rolls.values())) < len(rolls)
    if tied:
        turn.say(
            f"A tie: {listed(f'{side} {roll}' for side, roll in rolls.items())}. It is rerolled."
        )
    while len(rolls) > 1 and len(set(rolls.values())) == 1:
        rolls = {side: _roll_for(turn, side, "A tie: initiative again") for side in rolls}
    ranking = _ranked(turn, rolls)
    waiting = [
        who for who in fight.roster if who.declared.action != "idle" and profile.can_act(who)
    ]
    barred = {who.id: why for who in waiting if (why := objection(fight, who, who.declared))}
    fight.initiative, fight.ranking, fight.begun, fight.finished = (
        rolls,
        tuple(ranking),
        True,
        False,
    )
    fight.order = tuple(forecast(fight))
    scores = " to ".join(str(rolls[side]) for side in ranking)
    turn.say(f"Round {fight.round}: {ranking[0]} wins the initiative, {scores}.", "round")
    for side in ranking:
        if rolls[side] in (1, 10):
            moved = "earlier" if rolls[side] == 1 else "later"
            turn.say(f"{side}'s {rolls[side]} makes it a phase {moved}.")
    if tied and fight.on("critical events"):
        roll = turn.cup.roll("event", die(20))
        turn.say(
            f"Critical event {roll}: {profile.row(fight.rules.tables.critical_events, roll)}.",
            "warning",
        )
    for why in barred.values():
        turn.say(f"No action: {why}.", "warning")


def _ranked(turn: Turn, rolls: dict[str, int]) -> list[str]:
    """Sides that tie while others do not roll again only to settle their own order."""
    ranking: list[str] = []
    for _, alike in groupby(sorted(rolls, key=rolls.__getitem__), rolls.__getitem__):
        sides = list(alike)
        if len(sides) > 1:
            sides = _ranked(turn, {s: _roll_for(turn, s, "A tie: initiative again") for s in sides})
        ranking += sides
    return ranking


def end_round(turn: Turn) -> None:
    fight = turn.fight
    if fight.order:
        left = dict.fromkeys(fight.combatants[slot.actor].name for slot in fight.order)
        turn.say(f"Taken as done: {listed(left)}.")
    while fight.order:
        slot = fight.order[0]
        deeds.carry_out(turn, slot)
        if (
            slot.action in ("free", "smother")
            or not fight.order
            or fight.order[0].phase > slot.phase
        ):
            upkeep.settle(turn)
    over: dict[int, list[Slot]] = {}
    for done in fight.done:
        if done.outcome != "skipped" or done.slot.attacks:
            over.setdefault(done.slot.actor, []).append(done.slot)
    for who in fight.combatants:
        if not who.removed:
            _body(turn, who, over.get(who.id, []))
            _reset(who, over.get(who.id, []))
    upkeep.expire(turn, (fight.round + 1) * statuses.PHASES_A_ROUND)
    turn.say(f"Round {fight.round} ends.", "round")
    fight.round += 1
    fight.initiative, fight.ranking, fight.done = {}, (), ()


def _body(turn: Turn, who: Combatant, over: Sequence[Slot]) -> None:
    if who.has("dead"):
        return
    if who.has("dying"):
        who.hp -= 1
        turn.say(f"{who.name} bleeds to {who.hp}.", "hit")
        wounds.fall(turn, who)
    if (burning := statuses.borne(who, "burning")) and burning.burns:
        statuses.lift(who, "burning")
        if burning.burns[1:]:
            statuses.land(turn.fight, who, replace(burning, burns=burning.burns[1:]))
        if amount := turn.cup.roll("damage", burning.burns[0]):
            wounds.hurt(
                turn, who, amount, [burning.burn_type] if burning.burn_type else [], " from burning"
            )
    gained = min(who.sheet.regenerates, who.max_hp - who.unmendable - who.hp)
    if gained > 0 and not who.has("dead"):
        turn.say(f"{who.name} regenerates {gained} ({who.hp} → {who.hp + gained}).", "status")
        wounds.mend(turn, who, who.hp + gained)
    if any(slot.action == "free" for slot in over):
        for status in who.statuses:
            if status.freed and status.name != "harpooned":
                statuses.lift(who, status.name)
                turn.say(f"{who.name} is no longer {status.name}.", "status")


def _reset(who: Combatant, over: Sequence[Slot]) -> None:
    """Options last one round, and only the fraction of an attack carries over."""
    for slot in over:
        if slot.carry and (slot.action in ("melee", "recover") or slot.natural is not None):
            who.swing = slot.carry
    if any(arm.opening is not None for arm in who.arms):
        who.arms = tuple(
            arm
            if arm.opening is None
            else replace(arm, credit=arm.carry or arm.credit, carry=None, opening=None)
            for arm in who.arms
        )
    kept = lasting(who.standing.options, "weapon")
    if kept != who.standing.options:
        who.standing = replace(who.standing, options=kept)
    who.once = who.extra = None
    who.stood = False
