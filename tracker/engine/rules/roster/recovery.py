"""Natural healing, by the day."""

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant
from tracker.engine.model.names import StatusName
from tracker.engine.rules.effects import hit_points, statuses
from tracker.engine.rules.magic import stock
from tracker.engine.rules.roster import stats

A_DAY, A_DAY_IN_BED, A_WEEK = 1, 3, 7


def rest(ctx: Context, who: Combatant, days: int, bed: bool) -> None:
    """Its spells and daily powers come back too. Each whole week in bed adds its Constitution."""
    if who.has(StatusName.DEAD) or who.has(StatusName.PETRIFIED):
        return
    tables, sheet = ctx.fight.rules.tables, who.sheet
    who.sheet = stock.refreshed(sheet)
    statuses.remove(who, StatusName.CONVALESCING)
    recall_poison(ctx, who)
    if who.hp >= who.max_hp:
        return
    if sick := next((each for each in who.statuses if each.rules.no_healing), None):
        ctx.say(f"{who.name} is {sick.name}, and does not heal.", "warning")
        return
    amount = days * (A_DAY_IN_BED if bed else A_DAY)
    if bed:
        warrior = stats.level_as(tables, sheet, "warrior") is not None
        amount += (
            days // A_WEEK * stats.row(tables.constitution_hp, sheet.constitution or 10)[warrior]
        )
    hit_points.heal(ctx, who, who.max_hp - who.hp if sheet.regenerates else amount)


def recall_poison(ctx: Context, who: Combatant) -> None:
    """One that was only slowed has yet to act, and its harm is in the notes."""
    _, slowed, harm = who.sheet.notes.rpartition(statuses.SLOWED_POISON)
    if slowed and who.has(StatusName.POISONED) and not who.has(StatusName.DEAD):
        due = f"{who.name}'s slowed poison acts within hours unless it is neutralized:"
        ctx.say(f"{due} {harm.split(';')[0]}.", "warning")
