"""The battlefield without a map: distances between places, and cover as the DM has set it."""

from collections.abc import Sequence
from itertools import repeat

from msgspec import Struct

from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.map import Square
from tracker.engine.model.types import Activity
from tracker.engine.rules.space import distances, engagement
from tracker.engine.rules.space.interface import (
    ARMS_LENGTH,
    STAY,
    Facing,
    Route,
    Shape,
    Shelter,
    with_lines_of_fire,
)
from tracker.engine.rules.weapons import wielding


class Places(Struct, gc=False):
    fight: Fight

    def distance(self, one: Combatant, other: Combatant) -> int:
        for each in one.engaged:
            if each.foe == other.id:
                return ARMS_LENGTH
        if one.place == other.place:
            return 0 if one is other else distances.TOGETHER
        fight = self.fight
        return distances.apart(fight, one.place, other.place) if fight.distances else fight.range

    def distances(self, who: Combatant, others: Sequence[Combatant]) -> list[int]:
        return [*map(self.distance, repeat(who), others)]

    def to_nearest_foe(self, who: Combatant) -> int | None:
        if who.engaged:
            return ARMS_LENGTH
        everyone = self.fight.combatants
        places = {foe.place for foe in everyone if foe.side != who.side and not foe.out}
        return min((distances.apart(self.fight, who.place, each) for each in places), default=None)

    def in_reach(self, who: Combatant, target: Combatant, reach: int) -> bool:
        return self.distance(who, target) <= reach

    def near_enough(self, who: Combatant, target: Combatant, reach: int, feet: int) -> bool:
        return self.distance(who, target) <= reach + feet

    def route_to(self, who: Combatant, target: Combatant, reach: int, feet: int) -> Route:
        whole = self.distance(who, target)
        if whole <= reach:
            return STAY
        walked = min(feet, whole - reach)
        return Route(walked, walked == whole - reach, whole - walked, target)

    def route_of(self, who: Combatant, how: Activity, feet: int, to: Square | None) -> Route:
        if how == "advance":  # it goes no farther than there are foes to close on
            foes = [
                each for each in self.fight.combatants if each.side != who.side and not each.out
            ]
            feet = min(
                feet, max(self.distances(who, foes), default=feet + ARMS_LENGTH) - ARMS_LENGTH
            )
        return Route(feet, how=how)

    def after(self, who: Combatant, route: Route) -> "Places":
        return self

    def walk(self, who: Combatant, route: Route) -> None:
        fight, target = self.fight, route.target
        if target is None:
            if route.how != "advance" and who.engaged:
                distances.leave_name(fight, who)
                distances.disengage(fight, who)
            if route.how != "move":
                feet = -route.feet if route.how == "advance" else route.feet
                distances.change(fight, [who], distances.by(feet), leaving=True)
        elif route.gap <= distances.TOGETHER and (route.arrives or target.place == who.place):
            distances.join(fight, who, target.place)
        else:
            engagement.part(who, engagement.foes_of(fight, who))
            distances.approach(fight, who, target, route.feet)

    def passes(self, who: Combatant, route: Route, foe: Combatant) -> bool:
        if route.target:
            return route.target is foe and route.arrives
        left = self.distance(who, foe) - route.feet
        return route.how == "advance" and left <= wielding.reach_of(self.fight, foe)

    def threatening(self, who: Combatant) -> list[Combatant]:
        return engagement.foes_of(self.fight, who)

    def left_behind(self, who: Combatant, route: Route) -> list[Combatant]:
        if route.target:
            return [foe for foe in self.threatening(who) if foe.place != route.target.place]
        return self.threatening(who) if route.how in ("retreat", "move") else []

    def side_struck(self, attacker: Combatant, target: Combatant) -> Facing:
        return "front"

    def cover(self, attacker: Combatant, target: Combatant, feet: int) -> Shelter:
        return with_lines_of_fire(self.fight, Shelter(target.sheet.cover), feet)

    def concealment(self, attacker: Combatant, target: Combatant) -> Shelter:
        return Shelter(target.sheet.conceal)

    def in_line_of_fire(self, shooter: Combatant, target: Combatant) -> list[Combatant]:
        return engagement.melee_around(self.fight, target, shooter) if target.engaged else [target]

    def in_area(self, maker: Combatant, shape: Shape, aim: Combatant) -> list[Combatant]:
        """Places have no shape, so this takes those who are near enough to the one aimed at."""
        radius = {"radius": shape.size, "cube": shape.size / 2}.get(shape.kind, shape.width / 2)
        caught = (who for who in self.fight.roster if self.distance(aim, who) <= radius)
        return [who for who in caught if not (shape.directed and who is maker)]

    def cover_in_area(
        self, maker: Combatant, shape: Shape, aim: Combatant, victim: Combatant
    ) -> Shelter:
        return Shelter(victim.sheet.cover)
