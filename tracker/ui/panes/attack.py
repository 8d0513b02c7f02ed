"""The current slot: what it needs, and every reason for that number."""

from tracker.engine.model.fight import Fight
from tracker.engine.rules.account import deed
from tracker.engine.rules.preview import Preview, spelled
from tracker.ui.rows import Row, cells, flowed, padded, paragraph, rule, shortened, span

USUAL_ROWS = 3


def current_slot(fight: Fight, preview: Preview | None, width: int) -> list[Row]:
    if not fight.order or fight.finished:
        return []
    slot = fight.order[0]
    name = fight.combatants[slot.actor].name
    if preview:
        rows = _attack(preview, width)
    elif slot.attacks:
        rows = [
            rule(f"{name} → ?", width),
            *paragraph("The target is down.", width, "warn"),
        ]
    else:
        rows = [rule(name, width), *paragraph(f"{name} {deed(fight, slot)}.", width, "strong")]
    return padded(rows, max(USUAL_ROWS, len(rows)))  # a steady height keeps the screen from jumping


def _attack(preview: Preview, width: int) -> list[Row]:
    strike = preview.strike
    target = strike.target
    facts = (
        strike.weapon.name,
        f"{strike.feet} ft" if strike.missile else "melee",
        f"target has {target.hp} hp",
    )
    note = " · ".join(facts)
    each = max(8, (width - cells(note) - 10) // 2)
    title = rule(
        f"{shortened(strike.who.name, each)} → {shortened(target.name, each)}", width, note
    )
    if preview.obstacle:
        return [title, *paragraph(f"NO SHOT: {preview.obstacle}.", width, "warn", "key:enter")]
    goal = (
        "HITS"
        if strike.certain
        else f"NEEDS {preview.needs}{' or less' if preview.percentile else '+'}"
    )
    headline: list[Row] = [[span(f" {goal} ", "chosen"), span(f" {preview.chance}%", "strong")]]
    if damage := None if preview.percentile else preview.damage:
        why = [
            *(f"{m.label} ×{m.value}" for m in damage.multipliers),
            *map(spelled, damage.bonuses),
        ]
        headline.append([span("damage ", "dim"), span(str(damage), "strong")])
        headline += [[span(f"({', '.join(why)})", "dim")]] if why else []
    reasons = [[span(f"{preview.basis} = {preview.base}", "dim")]]
    reasons += [[span(spelled(m), "good" if m.value > 0 else "bad")] for m in preview.modifiers]
    rows = [title, *flowed(headline, width), *flowed(reasons, width, " · ")]
    if len(figures := preview.figures) > 1:
        faces = sum(share for _, share in figures)
        odds = [[span(f"{who.name} {share / faces:.0%}", "warn")] for who, share in figures]
        rows += flowed([[span("into a melee", "warn")], *odds], width, " · ")[:3]
    if notes := strike.who.sheet.notes:  # what the tracker does not run, such as a special attack
        rows.append([span(f" Notes: {notes[:width]}", "note")])
    return rows
