"""Each standing declaration beside its combatant, with the phases in which it will fall."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.labels import label
from tracker.engine.model.names import Option
from tracker.engine.model.options import spelled, without
from tracker.engine.model.types import PHASES, VERY_FAST
from tracker.engine.rules.attack.targeting import target_of
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round.legal_declarations import objection
from tracker.engine.rules.round.plan_slots import plan
from tracker.narration.actions import describe_declaration, describe_slot
from tracker.ui.fight.panes.aim import aim_within
from tracker.ui.fight.panes.roster import Entry
from tracker.ui.toolkit.styled_text import Click, Row, Span, cells, fit, recast, span, width_of
from tracker.views.phrases import last_word

HEADING = "VF F A S VS"
_PAST_THE_PIPS = " " * (len(HEADING) + 2)
_LEAST_REASON = len(" · near")
MOST_READ = 8  # of a group


def declarations(fight: Fight, entries: Sequence[Entry], width: int) -> list[Row]:
    """Where a group acts as one, its members' rows give only their targets."""
    rows: list[Row] = []
    as_one = ""
    for members in (entry.members for entry in entries):
        if not members or (len(members) == 1 and members[0].fallen):
            rows.append([])
        elif members[0].tag == as_one and stats.can_act(members[0]):
            aim = _aim(fight, members, width - len(_PAST_THE_PIPS) - 2)
            told = span(_PAST_THE_PIPS + (aim and f"→ {aim}"), "dim")
            rows.append(recast(fit([told], width), click=f"{Click.DECLARE_ONE}{members[0].id}"))
        else:
            if len(members) > 1 and _as_one(members):
                as_one = members[0].tag
            rows.append(_declared(fight, members, width))
    return rows


def _as_one(members: Sequence[Combatant]) -> bool:
    kinds = {(who.declared.action, who.declared.weapon) for who in members if not who.fallen}
    return len(kinds) < 2


def _declared(fight: Fight, members: Sequence[Combatant], width: int) -> Row:
    able = [who for who in members if stats.can_act(who)]
    if not able:
        return [] if members[0].fallen else [span(_PAST_THE_PIPS + "cannot act", "dim")]
    able = [who for who in able if not _hindrance([who])] or able
    first, read = able[0], able[:MOST_READ]
    why = objection(fight, first, first.declared)
    together = _as_one(able)
    planned = read[:1] if together else read
    plans = [] if why else [plan(fight, who, VERY_FAST) for who in planned]
    hindrance = _hindrance(read) if first.declared.action in ("fire", "melee", "idle") else ""
    pips = [_pip(plans, phase) for phase in range(len(PHASES))]
    if why:
        told = span(f"! {why}", "warn")
    elif hindrance:
        told = span(hindrance, "dim")
    elif not together:
        actions = Counter(who.declared.action for who in able)
        told = span(", ".join(f"{count} {action}" for action, count in actions.items()))
    elif plans[0] and plans[0][0].action == "reload":
        told = span(describe_slot(fight, plans[0][0]), "note")
    else:
        idle = first.declared.action == "idle" and not first.also_this_round
        unplanned = idle and first.side != fight.players and not (first.told or first.planned)
        intent = _intent(fight, read, width - len(_PAST_THE_PIPS))
        told = span("will be planned" if unplanned else intent, "dim" if idle else "")
    reason = first.declared.reason if first.planned and together and not (why or hindrance) else ""
    click = Click.DECLARE_UNIT + first.tag if members[1:] else f"{Click.DECLARE_ONE}{first.id}"
    row = [span(" "), *pips, span("  "), told]
    if reason and width - width_of(row) >= _LEAST_REASON:
        row.append(span(f" · {reason}", "dim"))
    return recast(fit(row, width), click=click)


def _hindrance(members: Sequence[Combatant]) -> str:
    """What keeps them all from attacking."""
    held = [[each for each in who.statuses if each.rules.no_attacks] for who in members]
    if not all(held):
        return ""
    status = held[0][0]
    return f"{status.name}: {'flees' if status.rules.compels == 'flight' else 'cannot attack'}"


def _pip(plans: Sequence[Sequence[Slot]], phase: int) -> Span:
    """The most slots that any one of them has in that phase."""
    count = max((sum(slot.phase == phase for slot in slots) for slots in plans), default=0)
    if not count:
        return span(" ·", "line")
    return span(" ●" if count == 1 else f" {min(count, 9)}", "key")


def _intent(fight: Fight, members: Sequence[Combatant], width: int) -> str:
    first = members[0]
    declared = first.declared
    if declared.weapon and declared.action in ("fire", "melee"):
        what = " and ".join(filter(None, (declared.weapon, declared.offhand)))
        sign = "vs" if declared.action == "melee" else "→"
    else:
        what, sign = describe_declaration(fight, replace(declared, targets=(), options={})), "→"
    if sign == "vs" and not declared.offhand:  # the target matters more than the kind of sword
        whole = f"{what} {sign} {_aim(fight, members, 2 * width)}"
        what = what if cells(whole) <= width else last_word(what)
    aim = _aim(fight, members, width - cells(f"{what} {sign} "))
    options = ", ".join(spelled(without(declared.options, Option.BLADE)))
    text = " ".join(filter(None, (what, aim and f"{sign} {aim}", options and f"({options})")))
    if first.also_this_round:
        return f"{first.also_this_round.weapon}" + (
            "" if first.declared.action == "idle" else f", {text}"
        )
    return text


def _aim(fight: Fight, members: Sequence[Combatant], width: int) -> str:
    """With the targets that the fallen have passed their attackers on to."""
    if (declared := members[0].declared).action in ("cast", "use", "turn"):
        named = [fight.combatants[each] for each in declared.targets]
        whole = label(named, 2)
        return whole if cells(whole) <= width or not named else aim_within(named, width)
    slots = [
        Slot(VERY_FAST, who.id, "fire", each)
        for who in members
        for each in who.declared.targets[: MOST_READ if who.declared.spread else 1]
    ]
    aimed = [target for slot in slots if (target := target_of(fight, slot))]
    return aim_within(aimed, width) if slots else ""
