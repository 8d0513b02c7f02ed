"""Statuses landing and ending, timed to the phase."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.events import StatusEnded, StatusGained
from tracker.engine.memo import by_identity
from tracker.engine.model.fight import Combatant, Declaration, Fight, Slot
from tracker.engine.model.names import StatusName
from tracker.engine.model.options import is_overruled
from tracker.engine.model.power import Usage
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.status import Status
from tracker.engine.model.status_rules import Counted, Ending, StatusRules
from tracker.engine.model.types import PHASES_A_ROUND, Word
from tracker.engine.rules.effects.status_modifiers import is_immune
from tracker.engine.rules.weapons import wielding

SLOWED_POISON = "Slowed poison: "  # in a sheet's notes, before the harm that it will do


def defined(fight: Fight, name: str) -> Status:
    return defined_in(fight.rules, name)


@by_identity
def defined_in(rules: Rulebook, name: str) -> Status:
    """Any name will do; one that content does not know has no numbers."""
    known = rules.statuses.get(Word(name), StatusRules())
    bare = replace(known, name=Word(str(name)), aliases=(), about="", number=None)
    return Status(str(name), bare, count=known.number)


def with_rules(status: Status, **changes: object) -> Status:
    return replace(status, rules=replace(status.rules, **changes))


def through(fight: Fight, name: StatusName, last_round: int) -> Status:
    """The status, lasting to the end of that round."""
    return replace(defined(fight, name), ends=(last_round + 1) * PHASES_A_ROUND)


def find(who: Combatant, name: str) -> Status | None:
    return next((status for status in who.statuses if status.name == name), None)


def add(
    fight: Fight, who: Combatant, status: Status, rounds: int | None = None, now: int | None = None
) -> Status:
    """N rounds are 5N phases, from the tick `now`. One borne twice runs each of its own times."""
    added, rules = status, status.rules
    rounds = rules.rounds if rounds is None and status.ends is None else rounds
    if rounds is not None:
        now = fight.tick if now is None else now
        first = now if status.each_round and not rules.no_act else _first_tick(fight, who, now)
        added = replace(added, ends=first + PHASES_A_ROUND * rounds)
    if rules.rounds is not None:
        added = with_rules(added, rounds=None)
    if rules.no_weapon and (held := wielding.drawn(fight, who)):
        added = replace(added, weapon=held.carried.weapon)
    if who.has(status.name):
        return _beside_its_twins(who, added)
    who.statuses += (added,)
    return added


def _beside_its_twins(who: Combatant, added: Status) -> Status:
    # A secret would be given away by a twin that is not one.
    twins = [each for each in who.statuses if each.name == added.name]
    secret = any(each.rules.secret for each in (added, *twins))
    added, kept = with_rules(added, secret=secret), []
    for each in who.statuses:
        each = with_rules(each, secret=secret) if each in twins else each
        same_giver = each.source == added.source or not hangs_on_source(added)
        apart = is_slow_poison(added) or not same_giver
        alike = replace(each, ends=added.ends, source=added.source, skips_round=added.skips_round)
        if apart or alike != added:
            kept.append(each)
            continue
        if each.then:  # a second grip does not put off what the first has in store
            ends = min(filter(None, (each.ends, added.ends)), default=None)
        else:
            longer = each.ends is None or (added.ends is not None and each.ends > added.ends)
            ends = each.ends if longer else added.ends
        added = replace(added, ends=ends, skips_round=each.skips_round)
    who.statuses = (*kept, added)
    return added


def is_slow_poison(status: Status) -> bool:
    """A dose that has yet to act."""
    return status.name == StatusName.POISONED and bool(status.then)


def awaiting_poison(fight: Fight) -> list[Combatant]:
    """The living of the party who have such a dose."""
    party = (who for who in fight.roster if who.statuses and who.side == fight.players)
    return [
        who
        for who in party
        if any(map(is_slow_poison, who.statuses)) and not who.has(StatusName.DEAD)
    ]


def hangs_on_source(status: Status) -> bool:
    """Such a one is kept apart for each who gave it."""
    rules = status.rules
    return rules.holds_source or any(each.startswith("source") for each in rules.ends_on)


def _first_tick(fight: Fight, who: Combatant, now: int) -> int:
    """A phase in which the bearer has acted does not count, so one round always costs one turn."""
    phase = now % PHASES_A_ROUND
    in_phase = takewhile(lambda done: done.slot.phase >= phase, reversed(fight.done))
    return now + any(done.slot.actor == who.id and done.slot.phase == phase for done in in_phase)


def drop(who: Combatant, status: Status) -> None:
    """Only this one, where another of the same name runs on."""
    who.statuses = tuple(each for each in who.statuses if each is not status)


def bars(fight: Fight, who: Combatant, slot: Slot) -> bool:
    """Whether a status that will still hold in the slot's phase takes the slot away."""
    tick = fight.round * PHASES_A_ROUND + slot.phase
    overruled = is_overruled(slot.options) or is_overruled(who.declared.options)
    if slot.attacks and not overruled and who.last_used and _holding_on(fight, who):
        return True
    return any(
        status.rules.no_act or (not overruled and _forbids(status, who, slot))
        for status in who.statuses
        if status.ends is None or status.ends > tick
    )


def _holding_on(fight: Fight, who: Combatant) -> bool:
    return any(
        status.rules.holds_source and status.source == who.id and not bearer.fallen
        for bearer in fight.combatants
        for status in bearer.statuses
    )


def hushes(status: Status, declared: Declaration) -> bool:
    """Whether it stops the words of a spell or a scroll, or a song or a cry."""
    rules = status.rules
    if declared.action == "turn":  # it takes a voice and free hands, but no concentration
        return rules.silent or (rules.no_spells and rules.no_move)
    return (rules.no_spells and declared.speaks_a_spell) or (
        rules.silent and declared.makes_a_sound
    )


def sparing(fight: Fight, who: Combatant, target: Combatant) -> Status | None:
    """The charm that keeps it from harming the target. A foe's with no source is the party's."""
    for status in who.statuses:
        if status.rules.friendly:
            side = fight.players if status.source is None else fight.combatants[status.source].side
            if side == target.side and (status.source is not None or side != who.side):
                return status
    return None


def swallower_of(who: Combatant) -> int | None:
    return next((each.source for each in who.statuses if each.rules.inside), None)


def _forbids(status: Status, who: Combatant, slot: Slot) -> bool:
    harms = slot.attacks or (slot.action in ("cast", "use") and who.declared.harms_by_magic)
    magic = who.declared if slot.action in ("cast", "use", "turn") else None
    return (
        (status.rules.no_move and slot.action == "move")
        or bool(magic and hushes(status, magic))
        or (status.rules.no_attacks and (harms or slot.action == "guard"))
        or (status.rules.compels == "flight" and slot.action != "move")
        or (status.weapon is not None and status.weapon == slot.weapon)
    )


def give(
    ctx: Context,
    who: Combatant,
    status: Status | StatusName,
    rounds: int | None = None,
    despite_immunity: bool = False,
) -> None:
    """Adds a status that a rule calls for, and says so."""
    status = defined(ctx.fight, status) if isinstance(status, str) else status
    if is_immune(who, status.name) and not despite_immunity:
        ctx.say(f"{who.name} cannot be {status.name}.", "status")
    else:
        ctx.emit(StatusGained([who], add(ctx.fight, who, status, rounds, ctx.tick)))


def swap(who: Combatant, old: Status, new: Status) -> None:
    who.statuses = tuple(new if each is old else each for each in who.statuses)


def remove(who: Combatant, *names: str) -> None:
    if who.statuses:
        who.statuses = tuple([status for status in who.statuses if status.name not in names])


def rounds_left(fight: Fight, status: Status, who: Combatant | None = None) -> int | None:
    if status.ends is None:
        return None
    now = _first_tick(fight, who, fight.tick) if who else fight.tick
    return max(1, -((now - status.ends) // PHASES_A_ROUND))


def use_up(who: Combatant, status: Status, amount: int = 1) -> bool:
    """Takes from its count. True if that is the end of it."""
    left = (status.count or 0) - amount
    if left > 0:
        swap(who, status, replace(status, count=left))
    else:
        drop(who, status)
    return left <= 0


def spend(ctx: Context, who: Combatant, what: Counted, amount: int = 1) -> None:
    """From each status that counts this."""
    for status in who.statuses:
        if status.rules.counts == what and status.count and use_up(who, status, amount):
            ctx.emit(StatusEnded([who], status.name))


def lift(ctx: Context, bearers: Iterable[Combatant], ended: Callable[[Status], bool]) -> None:
    """Ends those statuses before their time, and says so. What was summoned goes with them."""
    freed: dict[str, list[Combatant]] = {}
    for who in bearers:
        for status in filter(ended, who.statuses):
            drop(who, status)
            who.removed = who.removed or status.name == StatusName.SUMMONED
            if not who.has(status.name) and not who.has(StatusName.DEAD):
                freed.setdefault(status.name, []).append(who)
    for name, those in freed.items():
        ctx.emit(StatusEnded(those, name))


def end_on(ctx: Context, who: Combatant, ending: Ending, using: Usage | None = None) -> None:
    for status in who.statuses:
        if ending in status.rules.ends_on:
            lift(ctx, [who], lambda each: ending in each.rules.ends_on)
            break
    if ending == "attacking" and who.last_used:  # only one who has used something can be a source
        end_from(ctx, who, "source acts", using)


def end_from(ctx: Context, source: Combatant, ending: Ending, using: Usage | None = None) -> None:
    """Those that it gave to anyone, but for the spell that it is `using` again."""
    giver, everyone = source.id, ctx.fight.combatants

    def ends(status: Status) -> bool:
        in_use = using and status.again == using
        return status.source == giver and ending in status.rules.ends_on and not in_use

    if bearers := {who.id: who for who in everyone for s in who.statuses if s.source == giver}:
        lift(ctx, bearers.values(), ends)
