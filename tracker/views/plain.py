"""A fight as lines of text, for the line prompt and for screen readers."""

from collections.abc import Sequence

import msgspec

from tracker.engine.catalog import Catalog
from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.labels import label
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.step import Step
from tracker.engine.model.types import PHASES, SAVE_KINDS
from tracker.engine.rules.attack.preview import Preview, current_preview
from tracker.engine.rules.attack.targeting import target_of
from tracker.engine.rules.magic.preview import PowerPreview, current_power
from tracker.engine.rules.magic.turning import current_turning
from tracker.engine.rules.roster import stats
from tracker.engine.rules.roster.joining import carried_by
from tracker.engine.rules.round import phases
from tracker.engine.rules.space import engagement
from tracker.engine.rules.space.battlefield import battlefield
from tracker.errors import Refused
from tracker.narration.actions import describe_declaration, describe_slot
from tracker.narration.powers import explain, explain_turning
from tracker.narration.statuses import figures_of, until
from tracker.parsing.shorthand import to_text
from tracker.text import shown
from tracker.views.magic import repertoire_lines
from tracker.views.phrases import armament, chances, conditions, units, waiting_line
from tracker.views.whereabouts import place_name, prospect, whereabouts

LOG_LINES = 20
_TOLD_ELSEWHERE = {
    "name",
    "hp",
    "ac",
    "thac0",
    "size",
    "move",
    "cover",
    "conceal",
    "hidden",
    "monster",
}


def slot_line(fight: Fight, slot: Slot) -> str:
    target = target_of(fight, slot)
    aim = f" at {target.name}" if target else ""
    return f"{fight.combatants[slot.actor].name}, {describe_slot(fight, slot)}{aim}"


def situation(fight: Fight) -> list[str]:
    """What the DM is to do next."""
    lines = [f"Offer: {offer.text} ('yes' or 'no')" for offer in fight.offers[:1]]
    if fight.finished:
        return [*lines, "The fight is finished; 'undo' reopens it."]
    if fight.step == "declare":
        return [*lines, f"Round {fight.round}: declare, then 'init'."]
    if fight.step == "end":
        return [*lines, f"Round {fight.round}: no slot is left; 'end' closes it."]
    now = f"Round {fight.round}, {PHASES[fight.phase]}: {slot_line(fight, fight.order[0])}."
    now += prospect(fight)
    if preview := current_preview(fight):
        now += _prospect(preview)
    if turning := current_turning(fight):
        return [*lines, now, *explain_turning(turning), "'auto' rolls it."]
    if power := current_power(fight):
        return [*lines, now, *explain(power), _way_on(power)]
    return [*lines, now]


def _way_on(power: PowerPreview) -> str:
    if power.obstacle:
        return f"Impossible: {power.obstacle}. 'adjust at TARGET' aims it anew, or 'skip' it."
    command = "auto at TARGET" if power.needs_target else "auto"
    return f"'{command}' resolves it, and 'next' leaves its effects to you."


def _prospect(preview: Preview) -> str:
    if preview.obstacle:
        told = f" Impossible: {preview.obstacle}."
    else:
        reasons = ", ".join([preview.odds.basis, *map(str, preview.odds.modifiers)])
        needs = f"{preview.odds.needs} or less" if preview.odds.percentile else preview.odds.needs
        damage = (
            f", damage {preview.damage}" if preview.damage and not preview.odds.percentile else ""
        )
        goal = f"Needs {needs} ({reasons})" if preview.attack.is_rolled else "Hits with no roll"
        told = f" {goal}{damage}."
        if immune := preview.attack.immunity:
            told += f" {preview.attack.target.name} is {immune}."
    if len(figures := preview.figures) > 1:
        odds = ", ".join(f"{name} {chance:.0%}" for name, chance in chances(figures).items())
        told += f" Into a melee: {odds}."
    return told


def overview(fight: Fight) -> list[str]:
    lines = [f"{PHASES[slot.phase]}: {slot_line(fight, slot)}" for slot in fight.order]
    where = whereabouts(fight)
    for unit in units(fight):
        for who in unit:
            ac = stats.armor_class(fight.rules.tables, who.sheet)
            parts = [
                f"{who.hp}/{who.max_hp} hp",
                f"AC {ac}",
                where.get(who.id, ""),
                " ".join(armament(fight, who)[:2]).strip(),
                *conditions(fight, who),
            ]
            if not who.fallen:
                parts.append(describe_declaration(fight, who.declared))
                parts.append(who.declared.reason if who.planned else "")
            lines.append(f"{who.side}: {who.name}, {', '.join(filter(None, parts))}")
    lines += filter(None, [waiting_line(fight)])
    return lines or ["Nobody is in the fight yet; 'add' someone."]


def sheet_lines(fight: Fight, who: Combatant, catalog: Catalog | None = None) -> list[str]:
    """With a catalog, it says what each spell, power and item does."""
    elsewhere = _TOLD_ELSEWHERE | ({"memorized", "items", "powers", "used"} if catalog else set())
    tables, sheet = fight.rules.tables, who.sheet
    saves = ", ".join(f"{kind} {stats.save_number(tables, sheet, kind)}" for kind in SAVE_KINDS)
    foes = [unit for unit in units(fight) if unit[0].side != who.side]
    near = {
        unit[0].group or unit[0].name: [
            battlefield(fight).distance(who, foe) for foe in unit if not foe.fallen
        ]
        for unit in foes[:30]
    }
    names = {field.encode_name: field.name for field in msgspec.structs.fields(Sheet)}
    facts = {
        "declared": describe_declaration(fight, who.declared),
        "saves": saves,
        "weapons": to_text(carried_by(who)),
        "at": str(who.square or place_name(fight, who) or ""),
        "engaged with": label(engagement.foes_of(fight, who)),
        "distances": ", ".join(f"{name} {min(feet)} ft" for name, feet in near.items() if feet),
        "also": ", ".join(conditions(fight, who)[len(who.status_names) :]),
        **{
            key: to_text(getattr(sheet, names[key]))
            for key in msgspec.to_builtins(sheet)
            if key not in elsewhere
        },
    }
    return [
        f"{who.name} ({who.side}): {who.hp}/{who.max_hp} hp,"
        f" AC {stats.armor_class(tables, sheet)}, THAC0 {stats.thac0(tables, sheet)},"
        f" size {stats.size(tables, sheet)}, move {stats.move(tables, sheet)},"
        f" base phase {PHASES[phases.base_phase(fight, who)]}",
        *(
            f"  {each.name}{until(each)}: {figures_of(each) or each.rules.about or 'no numbers'}"
            for each in who.statuses
        ),
        *(f"  {key.replace('_', ' ')}: {value}" for key, value in facts.items() if value),
        *(repertoire_lines(fight, who, catalog) if catalog else ()),
    ]


def step_lines(number: int, step: Step) -> list[str]:
    """One step with all of its arithmetic."""
    lines = [f"Step {number}: {' '.join(step.command.split())}"]
    for line in step.lines:
        lines += [line.text, *(f"    {detail}" for detail in line.detail)]
    for roll in step.rolls:
        how = f"rolled {' + '.join(map(str, roll.faces[:20]))}" if roll.faces else "given"
        lines.append(f"  {roll.name}, {roll.dice}: {roll.total} ({how})")
    return lines


def log_lines(steps: Sequence[Step], wanted: str) -> list[str]:
    if wanted.isdecimal() and len(wanted) < 9:
        if not 1 <= int(wanted) <= len(steps):
            raise Refused(f"there is no step {wanted}; 'log' lists the last ones")
        return step_lines(int(wanted), steps[int(wanted) - 1])
    key = wanted.casefold()
    found = [
        f"{number}. {line.text}"
        for number, step in enumerate(steps, 1)
        for line in step.lines
        if key in line.text.casefold()
    ]
    return found[-LOG_LINES:] or [
        f"Nothing in the log mentions {shown(wanted)}." if key else "The log is empty."
    ]
