"""A sheet at another level: its hit points and its THAC0."""

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.dice import Dice, die
from tracker.engine.model.fight import Combatant
from tracker.engine.model.names import DieName
from tracker.engine.model.rulebook import ClassRow, Tables
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.types import HitDice, Word
from tracker.engine.rules.effects import hit_points
from tracker.engine.rules.roster import experience, stats
from tracker.errors import Refused

HIGHEST = 99


def levels_of(sheet: Sheet) -> list[int]:
    if not sheet.classes:
        return [stats.level(sheet)]
    given = sheet.level or (1,)
    return [given[min(place, len(given) - 1)] for place in range(len(sheet.classes))]


def level_dice(tables: Tables, sheet: Sheet, row: ClassRow | None, level: int) -> Dice:
    if row is None:
        return die(8)
    if level > row.dice:
        return Dice((), row.fixed)
    warrior = stats.level_as(tables, sheet, "warrior") is not None
    bonus = stats.row(tables.constitution_hp, sheet.constitution or 10)[warrior]
    return die(row.hit_die)._replace(bonus=bonus)


def at_levels(tables: Tables, sheet: Sheet, now: list[int]) -> Sheet:
    """A THAC0 that is written on the sheet moves as the table's does."""
    if sheet.classes:
        changed = replace(sheet, level=tuple(now))
    else:
        bonus = stats.hit_dice(sheet.hd)[1]
        dice = f"{now[0]}{f'{bonus:+}' if bonus else ''}" if now[0] else "1/2"
        changed = replace(sheet, hd=HitDice(dice), level=tuple(now) if sheet.level else ())
    if sheet.thac0 is None:
        return changed
    before, after = (stats.thac0(tables, replace(each, thac0=None)) for each in (sheet, changed))
    return replace(changed, thac0=sheet.thac0 + after - before)


def raise_level(ctx: Context, who: Combatant, name: Word) -> None:
    """In that class. One level that was drained is made good by it."""
    tables, sheet = ctx.fight.rules.tables, who.sheet
    now, place = levels_of(sheet), sheet.classes.index(name)
    if now[place] >= HIGHEST:
        raise Refused(f"{who.name} is at level {HIGHEST}, which is the highest")
    missing = sum(drained_levels(sheet))
    if missing and drained_levels(sheet)[place]:
        lost = sheet.drained_hp - sheet.drained_hp // missing
        sheet = replace(sheet, drained_hp=lost, drained_from=sheet.drained_from * (missing > 1))
    now[place] += 1
    dice = level_dice(tables, sheet, stats.class_row(tables, name), now[place])
    rolled = ctx.roller.roll(DieName.HP, dice, ctx.ask(who, f"{who.name}'s new hit points"))
    gained = max(1, rolled // len(now))
    sheet = at_levels(tables, sheet, now)
    least = experience.least(tables, sheet)
    who.sheet = replace(sheet, experience=sheet.experience and max(sheet.experience, least))
    who.max_hp += gained
    hit_points.mend(ctx, who, who.hp + gained)
    ctx.say(
        f"{who.name} is a level {now[place]} {name}, with {who.max_hp} hp ({gained:+}).", "status"
    )


def drained_levels(sheet: Sheet) -> list[int]:
    """How many it has yet to regain, for each class."""
    pairs = zip(sheet.drained_from, levels_of(sheet), strict=False)
    return [max(0, had - has) for had, has in pairs]


def constitution_points(tables: Tables, sheet: Sheet) -> int:
    """The hit points that come from Constitution. Several classes share each die's bonus."""
    classes = stats.class_levels(tables, sheet)
    each = (
        level_dice(tables, sheet, row, 1).bonus * min(level, row.dice) for row, level in classes
    )
    return sum(each) // max(1, len(classes))
