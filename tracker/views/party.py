"""How each member of the lasting party stands, between fights."""

from collections.abc import Iterator

from tracker.engine.catalog import Catalog
from tracker.engine.model.rulebook import Rulebook, Tables
from tracker.engine.model.sheet import Sheet
from tracker.engine.rules.magic import spell_slots
from tracker.engine.rules.roster import experience, stats
from tracker.engine.rules.roster.levels import drained_levels
from tracker.engine.rules.roster.sheet_statuses import is_dead
from tracker.parsing.shorthand import to_text
from tracker.text import counted


def standing(tables: Tables, sheet: Sheet) -> str:
    """`cleric 5, hp 12/25, new level!, 28,000 XP, 4/6 spells`."""
    left = sum(each.count for each in sheet.memorized)
    full = sum(max(each.count, each.full or 0) for each in sheet.memorized)
    most = f"/{sheet.max_hp}" if sheet.max_hp else ""
    parts = (
        f"{'/'.join(sheet.classes)} {'/'.join(map(str, sheet.level))}".strip(),
        f"hp {to_text(sheet.hp)}{most}" if sheet.hp and not is_dead(sheet) else "",
        "new level!" if experience.levels_due(tables, sheet) else "",
        to_text(sheet.statuses).replace(" secret", ""),
        "drained" if any(drained_levels(sheet)) else "",
        f"aged {counted(sheet.aged, 'year')}" if sheet.aged else "",
        f"{left}/{full} spells" if full else "",
        "" if sheet.experience is None else f"{sheet.experience:,} XP",
    )
    return ", ".join(filter(None, parts))


def slots_filled(rules: Rulebook, catalog: Catalog, sheet: Sheet) -> str:
    """`priest 1st 3/4, 2nd 0/2`."""
    held, room = spell_slots.held(rules, catalog, sheet), spell_slots.slots(rules.tables, sheet)
    lists: dict[str, list[str]] = {}
    for kind, level in sorted({*held, *room}):
        figures = f"{held[kind, level]}/{room[kind, level]}"
        lists.setdefault(kind, []).append(f"{ordinal(level)} {figures}")
    return "; ".join(f"{kind} {', '.join(levels)}" for kind, levels in lists.items())


def ordinal(spell_level: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(spell_level, f"{spell_level}th")


def particulars(rules: Rulebook, catalog: Catalog, sheet: Sheet) -> Iterator[str]:
    classes = stats.class_levels(rules.tables, sheet)
    if due := experience.levels_due(rules.tables, sheet):
        yield "Has the experience for " + " and ".join(f"{name} {level}" for name, level in due)
    elif classes:
        lowest = min(experience.needed(row, level + 1) for row, level in classes)
        yield f"The next level takes {len(classes) * lowest:,} XP"
    if missing := sum(drained_levels(sheet)):
        yield f"Drained of {counted(missing, 'level')} and {sheet.drained_hp} hp"
    if sheet.memorized:
        yield f"Spells left: {to_text(sheet.memorized)}"
    yield from spell_slots.warnings(rules, catalog, sheet)
    if items := tuple(each for each in sheet.items if each.count):
        yield f"Items: {to_text(items)}"
    if sheet.purse:
        yield f"Purse: {sheet.purse}"
