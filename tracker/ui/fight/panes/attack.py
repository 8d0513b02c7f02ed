"""The current slot: what it needs, and every reason for that number."""

from tracker.engine.model.fight import Fight
from tracker.engine.model.names import Option
from tracker.engine.model.odds import Odds
from tracker.engine.pending import Due
from tracker.engine.rules.attack.preview import Preview
from tracker.engine.rules.effects.status_modifiers import counting
from tracker.narration.actions import describe_slot
from tracker.narration.statuses import count_of
from tracker.ui.toolkit.styled_text import (
    Click,
    Row,
    cells,
    flowed,
    padded,
    paragraph,
    rule,
    short_name,
    span,
)
from tracker.views.phrases import chances

USUAL_ROWS = 3


def current_slot(fight: Fight, preview: Preview | None, due: Due, width: int) -> list[Row]:
    if not fight.order or fight.finished or due in (Due.NO_FOE_STANDS, Due.ONLY_DEEDS_LEFT):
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
    elif due not in (Due.DEED, Due.GUARD):
        from tracker.ui.fight.panes.magic import magic_rows  # a launch seldom needs it

        rows = magic_rows(fight, width)
    else:
        rows = [
            rule(name, width),
            *paragraph(f"{name} {describe_slot(fight, slot)}.", width, "strong"),
        ]
    return padded(rows, max(USUAL_ROWS, len(rows)))  # a steady height keeps the screen from jumping


def _roll_needed(odds: Odds) -> str:
    """A natural 1 misses and a natural 20 hits, whatever the sum."""
    if odds.percentile:
        return f"{odds.needs} or less"
    return f"{min(20, max(2, odds.needs))}+"


def _attack(preview: Preview, width: int) -> list[Row]:
    attack = preview.attack
    target = attack.target
    closes = f"closes {attack.route.feet} ft" if attack.route and attack.route.feet else "melee"
    on_the_way = (each for each in attack.fight.clouds_on_map if each.effects or each.burning)
    ahead = set(attack.route.squares[1:])
    if hazard := next((each for each in on_the_way if ahead.intersection(each.squares)), None):
        closes += f" through the {hazard.name.upper()}"
    facts = (
        attack.weapon.name,
        f"{attack.feet} ft" if attack.missile else closes,
        "" if target.is_spot else f"target has {target.hp} hp",
    )
    note = " · ".join(filter(None, facts))
    no = "NO SHOT" if attack.missile else "NO ATTACK"
    room = max(16, width - cells(note) - 10)
    who = short_name(attack.who.name, max(room // 2, room - cells(target.name)))
    title = rule(f"{who} → {short_name(target.name, room - cells(who))}", width, note)
    if preview.obstacle:
        return [
            title,
            *paragraph(f"{no}: {preview.obstacle}.", width, "warn", Click.KEY + "enter"),
        ]
    goal = "HITS" if attack.certain else f"NEEDS {_roll_needed(preview.odds)}"
    headline: list[Row] = [
        [span(f" {goal} ", "chosen"), span(f" {preview.odds.chance}%", "strong")]
    ]
    if Option.OVERBEAR not in attack.options and (immune := attack.immunity):
        headline.append([span(f"no damage: {immune}", "warn")])
    elif not preview.odds.percentile and (damage := preview.damage):
        headline.append([span("damage ", "dim"), span(str(damage), "strong")])
        why = [f"{each.label} ×{each.value}" for each in damage.multipliers]
        why += map(str, damage.bonuses)
        sizes = (each for each in attack.who.statuses if each.rules.counts == "tenths")
        why += [f"{each.name}: {count_of(each)}" for each in sizes]
        why += filter(None, [attack.resistance])
        if why:
            headline.append([span(f"({', '.join(why)})", "dim")])
    if (images := counting(target, "images")) and images.count:
        headline.append([span(f"1 in {1 + images.count} that it is no image", "warn")])
    reasons = [[span(f"{preview.odds.basis} = {preview.odds.base}", "dim")]]
    for modifier in preview.odds.modifiers:
        reasons.append([span(str(modifier), "good" if modifier.value > 0 else "bad")])
    rows = [title, *flowed(headline, width)]
    if len(figures := preview.figures) > 1:
        odds = [[span(f"{name} {chance:.0%}", "warn")] for name, chance in chances(figures).items()]
        rows += flowed([[span("into a melee", "warn")], *odds], width, " · ")[:3]
    rows += flowed(reasons, width, " · ")
    if notes := attack.who.sheet.notes:  # what the tracker does not run, such as a special attack
        rows.append([span(f" Notes: {notes[:width]}", "note")])
    return rows
