"""The battlefield with a map: everything follows from the squares."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from tracker.engine.model.fight import Cloud, Combatant
from tracker.engine.model.map import SPANS, Direction, Square
from tracker.engine.model.types import Activity
from tracker.engine.rules.space import areas, engagement, grid, lines, paths
from tracker.engine.rules.space.crowd import nobody_moves
from tracker.engine.rules.space.figures import Figures, in_squares
from tracker.engine.rules.space.grid import Figure
from tracker.engine.rules.space.interface import (
    ARMS_LENGTH,
    COVER_STEPS,
    STAY,
    Facing,
    Route,
    Shape,
    Shelter,
    with_lines_of_fire,
)
from tracker.engine.rules.space.paths import Path
from tracker.engine.rules.weapons import wielding

_WITLESS = 1  # the Intelligence up to which a creature does not think to take cover
_MURK = 90  # percent concealment
_LONGEST_REACH = 4  # in squares, of any weapon; farther foes need no closer look


class Board(Figures):
    def distance(self, one: Combatant, other: Combatant) -> int:
        return grid.feet_between(self.figure(one), self.figure(other))

    def distances(self, who: Combatant, others: Sequence[Combatant]) -> list[int]:
        figures = self.crowd.figures
        return grid.feet_to_each(self.figure(who), [figures[each.id] for each in others])

    def to_nearest_foe(self, who: Combatant) -> int | None:
        foe = self.nearest_foe(who)
        return self.distance(who, foe) if foe else None

    def in_reach(self, who: Combatant, target: Combatant, reach: int) -> bool:
        return lines.in_reach(self.grid, self.figure(who), self.figure(target), in_squares(reach))

    def within_reach_of(self, who: Combatant, target: Combatant, reach: int) -> int:
        figure, span = self.figure(target), self.span(who)
        return lines.corners_in_reach(self.grid, figure, span, in_squares(reach))

    def near_enough(self, who: Combatant, target: Combatant, reach: int, feet: int) -> bool:
        if self.in_reach(who, target, reach):
            return True
        if grid.squares_apart(self.figure(who), self.figure(target)) > in_squares(reach + feet):
            return False
        goals = self.within_reach_of(who, target, reach)
        with nobody_moves(self.fight):
            ways = self.ways(who, free := goals & self.room_for(who))
        if ways.nearest(free, feet):
            return True
        return bool(ways.nearest(goals, feet)) and not (free and ways.nearest(free))

    def route_to(self, who: Combatant, target: Combatant, reach: int, feet: int) -> Route:
        if self.in_reach(who, target, reach):
            return STAY
        routes = self.crowd.routes
        key = who.id, who.planned, target.id, target.square, reach, feet, self._moved
        if key not in routes:
            routes[key] = self._route_afresh(who, target, reach, feet)
        return routes[key]

    def _route_afresh(self, who: Combatant, target: Combatant, reach: int, feet: int) -> Route:
        goals, aim = self.within_reach_of(who, target, reach), self.figure(target)
        path = self.path_toward(who, goals, aim, feet)
        gap = grid.feet_between(Figure(path.end, self.span(who)), aim)
        arrives = bool(goals & self.grid.bit(path.end))
        return Route(path.length, arrives, gap, target, squares=path.squares, costs=path.feet)

    def route_of(self, who: Combatant, how: Activity, feet: int, to: Square | None) -> Route:
        foe, path = self.nearest_foe(who), Path((self.figure(who).corner,), (0,))
        if to:
            path = self.path_toward(who, self.grid.bit(to), Figure(to), feet)
        elif foe and how == "advance":
            goals = self.within_reach_of(who, foe, ARMS_LENGTH)
            path = self.path_toward(who, goals, self.figure(foe), feet)
        elif foe and how != "move":
            path = self.path_away(who, self.figure(foe), feet)
        arrives = to in (None, path.end)
        return Route(path.length, arrives, how=how, squares=path.squares, costs=path.feet)

    def after(self, who: Combatant, route: Route) -> "Board":
        return Board(self.fight, (who.id, route.squares[-1])) if route.feet else self

    def walk(self, who: Combatant, route: Route) -> None:
        if route.feet:
            self.put(who, route.squares[-1])

    def put(self, who: Combatant, square: Square) -> None:
        who.square, who.faces = square, None
        self.part_from_the_distant(who)

    def part_from_the_distant(self, who: Combatant) -> None:
        """It leaves any melee that it is no longer next to."""
        foes = engagement.foes_of(self.fight, who)
        engagement.part(who, [foe for foe in foes if not self.in_reach(who, foe, ARMS_LENGTH)])

    def first_threatened(self, who: Combatant, route: Route, foe: Combatant) -> int | None:
        """The first of the route's squares that the foe could strike."""
        figure, (corner, span), reach = self.figure(foe), self.figure(who), None
        for place, square in enumerate(route.squares or (corner,)):
            there = grid.figure_at(square, span)
            if grid.squares_apart(figure, there) <= _LONGEST_REACH:
                reach = reach or in_squares(wielding.reach_of(self.fight, foe))
                if lines.in_reach(self.grid, figure, there, reach):
                    return place
        return None

    def passes(self, who: Combatant, route: Route, foe: Combatant) -> bool:
        return self.first_threatened(who, route, foe) is not None

    def threatening(self, who: Combatant) -> list[Combatant]:
        return [foe for foe in self.foes_within(who, _LONGEST_REACH) if self.passes(who, STAY, foe)]

    def left_behind(self, who: Combatant, route: Route) -> list[Combatant]:
        if route.how == "withdraw" or not route.feet:
            return []
        left = replace(route, squares=route.squares[:-1])
        around = self.foes_within(who, len(left.squares) + _LONGEST_REACH)
        near = (foe for foe in around if not self._closes_on(who, route, foe))
        met = [(self.first_threatened(who, left, foe), foe.id) for foe in near]
        # In the order in which it meets them, since each blow brings it that far.
        return [self.fight.combatants[foe] for _, foe in sorted(m for m in met if m[0] is not None)]

    def _closes_on(self, who: Combatant, route: Route, foe: Combatant) -> bool:
        """Going round a friend to a free square beside its target gives that one no opening."""
        if not route.target or foe.id != route.target.id or not route.arrives:
            return False
        outreached = wielding.reach_of(self.fight, foe) > wielding.reach_of(self.fight, who)
        return not outreached and self.first_threatened(who, route, foe) != 0

    def threatened(self, who: Combatant) -> list[Square]:
        reach = in_squares(wielding.reach_of(self.fight, who))
        return list(
            self.grid.squares(lines.corners_in_reach(self.grid, self.figure(who), 1, reach))
        )

    def is_at_a_slit(self, who: Combatant) -> bool:
        at, span = self.figure(who)
        around = self.grid.block(at.x - 1, at.y - 1, at.x + span, at.y + span)
        return bool(around & self.grid.slits)

    def faces(self, who: Combatant) -> Direction:
        """As the DM has turned it; else toward its declared target, else the nearest foe."""
        if who.faces:
            return who.faces
        declared, own = who.declared, self.figure(who)
        aimed = (self.fight.combatants[each] for each in declared.targets)
        target = next((each for each in aimed if not each.out and each.id != who.id), None)
        if not target and declared.square and declared.action != "move":
            return grid.direction_to(own, Figure(declared.square))
        target = target or self.nearest_foe(who)
        return grid.direction_to(own, self.figure(target)) if target else "s"

    def side_struck(self, attacker: Combatant, target: Combatant) -> Facing:
        return grid.side_facing(self.figure(target), self.faces(target), self.figure(attacker))

    def line(self, attacker: Combatant, target: Combatant) -> lines.Line:
        return lines.line_between(self.grid, self.figure(attacker), self.figure(target))

    def cover(self, attacker: Combatant, target: Combatant, feet: int) -> Shelter:
        best = _best(target, self.line(attacker, target).cover, target.sheet.cover)
        return with_lines_of_fire(self.fight, best, feet)

    def concealment(self, attacker: Combatant, target: Combatant) -> Shelter:
        line = self.line(attacker, target)
        if self.fight.clouds and (murk := self.murk_between(attacker, target)):
            return Shelter(_MURK, murk.name)
        return _best(target, line.concealment, target.sheet.conceal)

    def murk_between(self, one: Combatant, other: Combatant) -> Cloud | None:
        """Fog or darkness on the way. For one who is in it, its status has the penalty."""
        known, ends = self.fight.rules.statuses, {*self.squares_of(one), *self.squares_of(other)}
        line = self.line(one, other)
        for cloud in self.fight.clouds_on_map:
            given = (known.get(each.status) for each in cloud.effects if each.status)
            crossed = ends.isdisjoint(cloud.squares) and set(line.squares) & set(cloud.squares)
            if crossed and any(each and each.obscures for each in given):
                return cloud
        return None

    def crossed(
        self, attacker: Combatant, target: Combatant, among: Sequence[Combatant]
    ) -> list[Combatant]:
        """Those of them who stand in the line between the two."""
        if not among:
            return []
        squares = self.line(attacker, target).squares
        line, near = sum(map(self.grid.bit, set(squares))), _corners_over(squares)
        return [
            who
            for who in among
            if (at := who.square) and at.y in near and at.x in near[at.y]
            if not who.fallen and who.id not in (attacker.id, target.id)
            if line & self.grid.under(self.figure(who))
        ]

    def in_line_of_fire(self, shooter: Combatant, target: Combatant) -> list[Combatant]:
        fighting = self.crossed(shooter, target, [w for w in self.fight.combatants if w.engaged])
        melee = engagement.melee_around(self.fight, target, shooter, fighting)
        return [
            w for w in melee if w is target or self.line(shooter, w).cover.percent < lines.TOTAL
        ]

    def _ends(self, maker: Combatant, shape: Shape, aim: Combatant) -> tuple[Square, Square]:
        """An area's origin, and the square that it points at."""
        own, aimed = grid.nearest_squares(self.figure(maker), self.figure(aim))
        beyond = Square(2 * aimed.x - own.x, 2 * aimed.y - own.y)
        return (own, aimed) if shape.directed else (aimed, beyond)

    def area(self, maker: Combatant, shape: Shape, aim: Combatant) -> tuple[Square, ...]:
        return areas.squares_of(self.grid, shape, *self._ends(maker, shape, aim))

    def in_area(self, maker: Combatant, shape: Shape, aim: Combatant) -> list[Combatant]:
        caught = self.crowd.in_area(shape, *self._ends(maker, shape, aim))
        return [who for who in caught if who.id != maker.id] if shape.directed else caught

    def surrounded(self, members: Sequence[Combatant]) -> list[Combatant]:
        crowd = self.crowd
        open_to = set(self.grid.places(self.grid.around(crowd.free) & crowd.taken_by(members)))
        return [who for who in members if open_to.isdisjoint(crowd.places[who.id])]

    def has_way_to(self, who: Combatant, foe: Combatant, past_others: bool = False) -> bool:
        """A safe one, to a free square next to it. `past_others` is as if the map were empty."""
        goals, blocked = self.within_reach_of(who, foe, ARMS_LENGTH), 0
        if not past_others:
            crowd = self.crowd
            goals &= crowd.free if self.span(who) == 1 else self.room_for(who)
            blocked = crowd.taken_by_foes_of(who.side) | crowd.harm_ahead(who)
        return bool(goals and goals & paths.region(self.grid, self.figure(who), blocked))

    def hindrance(self, who: Combatant, foe: Combatant) -> str | None:
        """What leaves it no way to that foe, however far it could move."""
        if self.has_way_to(who, foe):
            return None
        if not self.has_way_to(who, foe, past_others=True):
            return "walls or a shut door are in the way"
        if not self.within_reach_of(who, foe, ARMS_LENGTH) & self.room_for(who):
            return "there is no room beside it"
        return "foes or hazards bar the way"

    def cover_in_area(
        self, maker: Combatant, shape: Shape, aim: Combatant, victim: Combatant
    ) -> Shelter:
        origin = Figure(self._ends(maker, shape, aim)[0])
        line = lines.line_between(self.grid, origin, self.figure(victim), shape.directed)
        return _best(victim, line.cover, victim.sheet.cover)


def _best(target: Combatant, screen: Shelter, own: int) -> Shelter:
    """Animals and the mindless make less of what screens them, unless it hides them wholly."""
    sheet = target.sheet
    witless = sheet.intelligence <= _WITLESS or "animal" in sheet.tags or "mindless" in sheet.tags
    if witless and screen.percent in COVER_STEPS[1:]:
        screen = Shelter(COVER_STEPS[COVER_STEPS.index(screen.percent) - 1], screen.cause)
    return screen if screen.percent > own else Shelter(own)


@lru_cache(maxsize=64)
def _corners_over(line: tuple[Square, ...]) -> dict[int, range]:
    """By row, the columns at which the largest figure could stand and cover some of the line."""
    widest, columns = max(SPANS.values()), dict[int, list[int]]()
    for at in line:
        for y in range(at.y + 1 - widest, at.y + 1):
            columns.setdefault(y, []).append(at.x)
    return {y: range(min(each) + 1 - widest, max(each) + 1) for y, each in columns.items()}
