"""Fumes that stay for some rounds, and the statuses of those who are in them."""

from collections.abc import Collection

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.events import StatusGained
from tracker.engine.model.fight import Cloud, Combatant
from tracker.engine.model.status import Casting, Status
from tracker.engine.model.types import PHASES_A_ROUND
from tracker.engine.rules.effects import statuses

TO_THE_EDGE = 20  # feet


def release(ctx: Context, cloud: Cloud) -> None:
    still_there = (each for each in ctx.fight.clouds if each.ends_at_tick > ctx.tick)
    ctx.fight.clouds = (*still_there, cloud)


def inside(ctx: Context, status: Status, name: str, rounds: int) -> Status:
    """The status of one who is in that cloud: its rounds begin when the cloud is gone."""
    ends = (cloud.ends_at_tick for cloud in ctx.fight.clouds if cloud.name == name)
    gone = max(ctx.tick, *ends, 0)
    return replace(status, ends=gone + PHASES_A_ROUND * rounds, rounds_after_cloud=rounds)


def walk_out(ctx: Context, who: Combatant, feet: int) -> None:
    """With no map, any move leaves an area, unless the area itself slows it to a crawl."""
    still_in: list[Casting | None] = []
    for status in who.statuses:
        if status.rules.move is not None and "leaving" in status.rules.ends_on:
            covered = (status.count or 0) + feet
            if covered < TO_THE_EDGE:
                statuses.swap(who, status, replace(status, count=covered))
                still_in.append(status.casting)
    leave(ctx, who, still_in)


def leave(ctx: Context, who: Combatant, still_in: Collection[Casting | None] = ()) -> None:
    """A spell's status holds in that spell's own area, and any other in any cloud."""

    def is_left(status: Status) -> bool:
        return status.casting not in still_in if status.casting else not still_in

    statuses.lift(ctx, [who], lambda each: "leaving" in each.rules.ends_on and is_left(each))
    for status in who.statuses:
        if status.rounds_after_cloud and status.ends and is_left(status):
            ends = min(status.ends, ctx.tick + PHASES_A_ROUND * status.rounds_after_cloud)
            left = replace(status, ends=ends, rounds_after_cloud=None)
            statuses.swap(who, status, left)
            ctx.say(f"{who.name} is out of the cloud.")
            ctx.emit(StatusGained([who], left))
