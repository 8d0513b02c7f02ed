"""Putting figures on a map: where they are wanted, near their side, or at the fight's range."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import hypot

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.map import FEET_A_SQUARE, GROUND, Feature, Square
from tracker.engine.model.options import ATTACKS
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import distances, engagement, paths, slits
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.figures import no_footing
from tracker.engine.rules.space.grid import Figure, Grid
from tracker.errors import Refused

_MOST_TRIED = 2500  # squares, in looking for where a side should stand
_MOST_BEARINGS = 3  # the places from which the next one's distance is measured
_MOST_AVOIDED = 12
_MOST_REGIONS = 50
_WAY_TO_FIRM_GROUND = 20  # feet
_YARD = 3  # squares that the first side leaves between itself and a gate


class _Deployment:
    def __init__(self, fight: Fight, movers: Sequence[Combatant]) -> None:
        for who in movers:
            who.square = None
        self.board = Board(fight)
        self.grid = self.board.grid
        self.free = self.board.crowd.free

    def fits(self, who: Combatant, square: Square) -> bool:
        return bool(self.grid.fitting(self.free, self.board.span(who)) & self.grid.bit(square))

    def put_near(self, who: Combatant, anchor: Square) -> Square:
        """On the free square that is the shortest walk away, or else the nearest of all.

        Around an anchor on firm ground, it keeps out of water and the like where it can.
        """
        grid, span = self.grid, self.board.span(who)
        ways, room = paths.search(grid, Figure(anchor), 0), grid.fitting(self.free, span)
        slow = grid.touching(grid.slow, span)
        firm = 0 if slow & grid.bit(anchor) else room & ~slow
        near = ways.nearest(firm, _WAY_TO_FIRM_GROUND) or ways.nearest(room) or room
        if not near:
            raise Refused(f"the map has no room for {who.name}; 'draw' more floor")
        who.square = min(grid.squares(near), key=lambda at: hypot(at.x - anchor.x, at.y - anchor.y))
        self.free &= ~grid.under(self.board.figure(who))
        return who.square


def gather(fight: Fight, members: Sequence[Combatant], anchor: Square) -> None:
    deployment = _Deployment(fight, members)
    for who in members:
        deployment.put_near(who, anchor)
    for who in members:
        deployment.board.put(who, deployment.board.figure(who).corner)


def step_aside(ctx: Context, members: Sequence[Combatant]) -> None:
    """For those who have risen under another, have grown, or have been drawn over."""
    fight, board = ctx.fight, Board(ctx.fight)
    for who in members:
        square, figure = who.square, board.figure(who)
        if square and (no_footing(fight.map, figure) if who.fallen else board.why_not(who, square)):
            gather(fight, [who], square)
            ctx.say(f"{who.name} has no room at {square}, and is moved to {who.square}.")


def deploy(
    fight: Fight,
    members: Sequence[Combatant],
    wanted: Mapping[int, Square],
    all_archers: bool = False,
) -> None:
    """`wanted` is by id. Of several who want one square, the first has it.

    A foe's archer takes an arrow slit if it has cover, or in any case with `all_archers`.
    """
    deployment = _Deployment(fight, members)
    for who in sorted(members, key=lambda who: who.fallen):
        if who.id in wanted and deployment.fits(who, wanted[who.id]):
            deployment.put_near(who, wanted[who.id])
    for who in members:
        if who.id in wanted and not who.square:
            deployment.put_near(who, wanted[who.id])
    placed = [who for who in fight.combatants if who.square and not who.fallen]
    by_place = {who.place: who.square for who in reversed(placed) if who.square}
    by_tag = {who.tag: who.square for who in reversed(placed) if who.square}
    for who in members:
        if who.square:
            continue
        partners = (foe.square for foe in engagement.foes_of(fight, who) if foe.square)
        anchor = next(partners, None) or by_tag.get(who.tag) or by_place.get(who.place)
        anchor = anchor or _way_in(fight, deployment.grid, who)
        anchor = anchor or _anchor(fight, deployment.grid, who, by_place)
        posted = all_archers or who.sheet.cover
        if posted and (
            post := slits.post_for(fight, deployment.grid, who, deployment.free, anchor)
        ):
            deployment.put_near(who, post)
        else:
            by_place.setdefault(who.place, deployment.put_near(who, anchor))
    _form_ranks(deployment.board, [who for who in members if who.id not in wanted])
    for who in members:
        deployment.board.put(who, deployment.board.figure(who).corner)


def _form_ranks(board: Board, members: Sequence[Combatant]) -> None:
    """Of the party's squares, the toughest take those nearest the foe, and wizards the farthest."""
    fight, ranks = board.fight, dict[int, list[Combatant]]()
    for who in members:
        if who.side == fight.players and board.span(who) == 1 and not (who.engaged or who.fallen):
            ranks.setdefault(who.place, []).append(who)

    def frailty(who: Combatant) -> tuple[bool, int]:
        groups = {group for group, _ in stats.careers(fight.rules.tables, who.sheet)}
        return groups == {"wizard"}, -who.max_hp

    for party in ranks.values():
        if foe := board.nearest_foe(party[0]):
            party.sort(key=partial(board.distance, foe))
            squares = [who.square for who in party]
            for who, square in zip(sorted(party, key=frailty), squares, strict=True):
                who.square = square


def _anchor(fight: Fight, grid: Grid, who: Combatant, others: Mapping[int, Square]) -> Square:
    """As nearly as the map allows, at its distance from those who are on it already."""
    bearings = [
        (square, distances.apart(fight, who.place, place) / FEET_A_SQUARE)
        for place, square in list(others.items())[:_MOST_BEARINGS]
    ]
    if bearings:
        region = paths.region(grid, Figure(bearings[0][0]), 0)
        wide_enough = region.bit_count() > len(fight.combatants)
        region, row = region if wide_enough else grid.passable, bearings[0][0].y
        if (gate := _gate(grid, row)) and bearings[0][0].x < gate and who.side != fight.players:
            region = grid.passable & grid.block(gate + 1, 0, grid.width, grid.height) or region
    else:
        left = max(0, (grid.width - 1 - fight.range // FEET_A_SQUARE) // 2)
        region, row = _largest_region(grid), (grid.height - 1) // 2
        bearings = [(Square(left, row), 0)]
        if gate := _gate(grid, row):
            # Against arrow slits, the fight's range is from the wall that they are in.
            back = fight.range // FEET_A_SQUARE - 1 if grid.slits else 0
            return Square(max(1, gate - max(_YARD, back)), row)
    squares = list(grid.squares(region))

    def misfit(at: Square) -> tuple[int, ...]:
        error = sum(abs(hypot(at.x - to.x, at.y - to.y) - far) for to, far in bearings)
        wet = _WAY_TO_FIRM_GROUND // FEET_A_SQUARE * bool(grid.slow & grid.bit(at))
        return round(error) + wet, abs(at.y - row), -at.x

    level = [square for square in squares if square.y == row]
    return min(
        level + squares[:: 1 + len(squares) // _MOST_TRIED], key=misfit, default=Square(0, 0)
    )


def _way_in(fight: Fight, grid: Grid, who: Combatant) -> Square | None:
    """A latecomer is at the fight's range from its foes, and otherwise nearest to its friends."""
    if not fight.begun:
        return None
    placed = [(each.side, each.square, each.out) for each in fight.combatants if each.square]
    friends = [at for side, at, _ in placed if side == who.side][:_MOST_BEARINGS]
    foes = [at for side, at, out in placed if side != who.side and not out][:_MOST_AVOIDED]
    if not (friends and foes):
        return None
    region, gate = paths.region(grid, Figure(friends[0]), 0), _gate(grid, (grid.height - 1) // 2)
    if gate and friends[0].x > gate:  # a garrison is reinforced from within
        region = region & grid.block(gate + 1, 0, grid.width, grid.height) or region
    squares = list(grid.squares(region))

    def misfit(at: Square) -> tuple[int, float]:
        gap = min(hypot(at.x - to.x, at.y - to.y) for to in foes) - fight.range / FEET_A_SQUARE
        return abs(round(gap)), min(hypot(at.x - to.x, at.y - to.y) for to in friends)

    return min(squares[:: 1 + len(squares) // _MOST_TRIED], key=misfit, default=None)


def _gate(grid: Grid, row: int) -> int | None:
    """The column of a door that open ground leads to from the left. It parts the sides."""
    doors = {GROUND[each].sign for each in (Feature.DOOR, Feature.OPEN)}
    gate = next((place for place, sign in enumerate(grid.rows[row]) if sign in doors), 0)
    clear = gate > _YARD and not grid.block(0, row, gate - 1, row) & ~grid.passable
    return gate if clear else None


def _largest_region(grid: Grid) -> int:
    """The most squares that can be walked between."""
    best, left = 0, grid.passable
    for _ in range(_MOST_REGIONS):
        if left.bit_count() <= best.bit_count():
            break
        region = paths.region(grid, Figure(next(grid.squares(left))), 0)
        best, left = max(best, region, key=int.bit_count), left & ~region
    return best


def leave_map(fight: Fight) -> None:
    """Each side is then at one place, as far apart as the nearest foes were."""
    board = Board(fight)
    gaps = (board.to_nearest_foe(who) for who in board.standing() if not who.engaged)
    fight.range = min(filter(None, gaps), default=fight.range)
    fight.map = fight.seen = ()
    fight.distances, fight.places = {}, {}
    fight.clouds = tuple(replace(cloud, squares=()) for cloud in fight.clouds if not cloud.burning)
    for who in fight.combatants:
        who.place = fight.sides.index(who.side)
        who.square, who.faces, who.out_of_sight = None, None, False
        who.standing_order = _without_square(who.standing_order)
        who.this_round = who.this_round and _without_square(who.this_round)
    fight.order = tuple(slot for slot in fight.order if not slot.square)


def _without_square(declared: Declaration) -> Declaration:
    if not declared.square:
        return declared
    return Declaration() if declared.action in ATTACKS else replace(declared, square=None)
