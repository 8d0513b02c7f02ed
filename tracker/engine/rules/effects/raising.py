"""Raising the dead."""

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.rules.effects import hit_points, statuses
from tracker.engine.rules.roster import levels, stats


def raise_dead(ctx: Context, who: Combatant) -> None:
    """One whose sheet has a Constitution must survive it, and loses a point."""
    score, chances = who.sheet.constitution, ctx.fight.rules.tables.resurrection
    cost = ""
    if score is not None and chances:
        chance = stats.row(chances, score)
        prompt = ctx.ask(who, f"{who.name} survives being raised on {chance} or under")
        roll = ctx.roller.one(DieName.CHECK, 100, prompt)
        if roll > chance:
            ctx.say(f"{who.name} does not survive being raised: {roll} against {chance}%.", "fall")
            return
        had = levels.constitution_points(ctx.fight.rules.tables, who.sheet)
        who.sheet = replace(who.sheet, constitution=max(1, score - 1))
        lost = had - levels.constitution_points(ctx.fight.rules.tables, who.sheet)
        who.max_hp = max(1, who.max_hp - lost)
        cost = f" and Constitution {who.sheet.constitution}: {roll} against {chance}%"
        cost += f". That lowers the maximum to {who.max_hp}" * bool(lost)
    statuses.remove(who, StatusName.DEAD)
    ctx.say(f"{who.name} lives again, with 1 hit point{cost}.", "status")
    hit_points.mend(ctx, who, 1)
