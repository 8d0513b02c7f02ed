"""Making a move: getting up, going, and meeting what lies on the way."""

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.events import Moved
from tracker.engine.memo import by_identity
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.types import Hidden
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.space import clouds, deployment, distances, hazards
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.interface import ARMS_LENGTH, Route


def walk(ctx: Context, who: Combatant, route: Route) -> None:
    fight, target = ctx.fight, route.target
    got_up = who.has(StatusName.PRONE) and not route.crawls
    if got_up:
        statuses.remove(who, StatusName.PRONE)
    field, place = battlefield(fight), who.place
    before = field.to_nearest_foe(who) if route.how == "move" and fight.map else None
    field.walk(who, route)
    who.moved += route.feet
    if who.statuses:
        statuses.end_on(ctx, who, "moving")
    if who.last_used and route.feet > (0 if fight.map else ARMS_LENGTH):
        statuses.end_from(ctx, who, "source moves")
    nearest = (
        None if target or not (fight.map or route.how != "move") else field.to_nearest_foe(who)
    )
    nearer = target or route.how == "advance" or (before and nearest and nearest < before)
    who.closed_in = who.closed_in or bool(nearer and route.feet)
    if target and route.feet <= ARMS_LENGTH and place == who.place and not (fight.map or got_up):
        return  # a step within one place is not worth a line
    how = "crawl" if route.crawls else "close" if target else route.how
    gap = 0 if route.arrives else route.gap
    if ahead := hazards.on_the_way(fight, who, route.squares):
        ctx.say(f"{who.name} sets off for {who.square}.", public="{0} sets off.", about=[who])
    if not ahead or hazards.cross(ctx, who, route.squares, ahead):
        ctx.emit(Moved(who, how, route.feet, got_up, nearest, target, gap, who.square))
    if who.sheet.cover and route.feet:
        ctx.say(f"{who.name} leaves its {who.sheet.cover}% cover.")
        who.sheet = _in_the_open(who.sheet)
    if fight.map:
        hazards.leave_if_outside(ctx, who)
    else:
        clouds.walk_out(ctx, who, route.feet)
    if (who.statuses or who.last_used) and route.feet:
        _carry_along(fight, who)


def _carry_along(fight: Fight, who: Combatant) -> None:
    """Whatever clings to it comes too, and so does whoever it has swallowed."""
    sources = [each.source for each in who.statuses if each.rules.holds_source]
    clinging = [fight.combatants[each] for each in sources if each is not None]
    clinging += [w for w in fight.combatants if w.statuses and statuses.swallower_of(w) == who.id]
    if clinging:
        if who.square:
            deployment.gather(fight, clinging, who.square)
        else:
            distances.gather(fight, clinging, who.place)


@by_identity
def _in_the_open(sheet: Sheet) -> Sheet:
    """The same sheet gives the same object, which the rules' memos go by."""
    return replace(sheet, cover=Hidden(0))
