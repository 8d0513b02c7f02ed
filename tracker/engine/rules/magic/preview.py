"""A spell, power or item as it stands before the dice: whom it reaches, and what each needs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tracker.engine.events import Saved
from tracker.engine.formula import Variables, evaluate, number
from tracker.engine.model.effect import parts
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.map import Square
from tracker.engine.model.names import DieName, Option, StatusName
from tracker.engine.model.odds import Odds
from tracker.engine.model.options import is_overruled
from tracker.engine.model.power import Power, Usage
from tracker.engine.model.status import Casting
from tracker.engine.rules.attack.context import barred
from tracker.engine.rules.attack.targeting import seen_among, target_of
from tracker.engine.rules.effects import effect_saves, odd_bodies
from tracker.engine.rules.effects.source import Source
from tracker.engine.rules.effects.statuses import sparing
from tracker.engine.rules.magic import aiming, spell_attacks, stock
from tracker.engine.rules.magic.reuse import resistance_key
from tracker.engine.rules.magic.spared import is_magical, reaching, unaffected
from tracker.engine.rules.space import movement
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.interface import Shelter


class PowerPreview(NamedTuple):
    fight: Fight
    who: Combatant
    usage: Usage
    victims: Sequence[Combatant]  # a pool or a rolled number may reach only some of them
    left_out: Sequence[tuple[Combatant, str]]
    obstacle: str | None = None
    needs_target: bool = False
    aim: aiming.Aim | None = None  # on a map, where its area falls

    @property
    def squares(self) -> tuple[Square, ...]:
        return Board(self.fight).area(self.who, *self.aim) if self.aim else ()

    def cover(self, victim: Combatant) -> Shelter:
        if self.aim:
            return Board(self.fight).cover_in_area(self.who, *self.aim, victim)
        return Shelter(victim.sheet.cover)

    @property
    def power(self) -> Power:
        return self.usage.power

    @property
    def variables(self) -> Variables:
        on_the_ground = self.aim and self.aim.at.is_spot and self.power.lingers
        least = 2 if on_the_ground else 1  # so that it does not follow one whom it catches alone
        return Variables(self.usage.level, max(least, len(self.victims)), hp=self.who.hp)

    def source(self, victim: Combatant | None = None, place: int = 0) -> Source:
        power, number = self.power, self.fight.castings
        return Source(
            self.who,
            power.name,
            f" from {power.name}",
            die=DieName.DAMAGE,
            casting=Casting(number, power.name, self.usage.level, is_magical(self.usage)),
            variables=self.variables._replace(place=place),
            schools=power.school if self.usage.spends in ("spell", "again") else (),
            cover=self.cover(victim).percent if power.area and victim else None,
        )

    def save(self, victim: Combatant) -> Saved | None:
        """The first that it will have to make."""
        if odd_bodies.reacts_to(victim, self.power):
            return None
        source = self.source(victim)
        effects = reaching(self.fight, victim, self.power.effects, source)
        saves = (effect_saves.save_against(self.fight, victim, each, source) for each in effects)
        return next(filter(None, saves), None)

    def resistance(self, victim: Combatant) -> int:
        willing = victim is self.who or (self.power.helps and victim.side == self.who.side)
        if self.usage.spends == "again" and resistance_key(self.who, self.usage) in victim.faced:
            return 0
        return victim.sheet.resistance if is_magical(self.usage) and not willing else 0

    def attack(self, victim: Combatant) -> Odds | None:
        return spell_attacks.odds(self.fight, self.who, self.usage, victim)


def current_power(fight: Fight) -> PowerPreview | None:
    """None unless the current slot is a spell, power or item that content has."""
    if not fight.order or fight.order[0].action not in ("cast", "use"):
        return None
    who = fight.combatants[fight.order[0].actor]
    slot, preview = fight.order[0], preview_declared(fight, who, who.declared)
    spent = preview and preview.usage.spends == "item" and not is_overruled(who.declared.options)
    if preview and spent and (why := stock.why_not(fight, who, preview.usage)):
        return preview._replace(obstacle=why)  # it has been broken or given away since
    if preview and preview.usage.spends == "again" and not who.has(preview.power.name):
        return preview._replace(obstacle=f"{who.name}'s {preview.power.name} has ended")
    if preview and (why := _barred(preview)):
        return preview._replace(obstacle=why)
    if preview and slot.reach and Option.ANYWAY not in who.declared.options:
        route = movement.route_of_slot(fight, slot, target_of(fight, slot))
        if route.target and not route.arrives:
            return preview._replace(obstacle=f"{who.name} cannot get to {route.target.name}")
    return preview


def _barred(preview: PowerPreview) -> str | None:
    """What would stop a blow stops harmful magic too: a charm, or a touch that cannot reach."""
    fight, who = preview.fight, preview.who
    if not who.declared.harms_by_magic or Option.ANYWAY in who.declared.options:
        return None
    for victim in preview.victims:
        if victim.has(StatusName.SURRENDERED) and not (preview.power.area or who.declared.aimed):
            return f"{victim.name} has surrendered"
        if who.statuses and (charm := sparing(fight, who, victim)):
            return f"{who.name} is {charm.name}, and will not harm {victim.name}"
        attack = victim.statuses and spell_attacks.attack_with(fight, who, preview.usage, victim)
        if attack and (why := next(barred(attack), None)):
            return why
    return None


def preview_declared(fight: Fight, who: Combatant, declared: Declaration) -> PowerPreview | None:
    if declared.using is None:
        return None
    named = [fight.combatants[each] for each in declared.targets]
    anyway = Option.ANYWAY in declared.options
    return preview_of(fight, who, declared.using, named, anyway, declared.square)


def takes_targets(usage: Usage) -> bool:
    power = usage.power
    return bool(power.effects) and not (power.on_self or power.centred)


def preview_of(
    fight: Fight,
    who: Combatant,
    usage: Usage,
    named: Sequence[Combatant],
    anyway: bool = False,
    square: Square | None = None,
) -> PowerPreview:
    blank = within_reach(fight, who, usage, named, anyway, square)
    if not blank.victims:
        return blank
    source, far = blank.source(), {each.id: why for each, why in blank.left_out}
    reasons = [
        (each, far.get(each.id) or unaffected(fight, who, usage, each, source))
        for each in blank.victims
    ]
    left_out = [(each, why) for each, why in reasons if why]
    victims = [each for each, why in reasons if not why]
    most = most_targets(usage.power, Variables(usage.level, hp=who.hp))
    if most and blank.aim and victims[most:]:  # help goes outward from the caster
        centre = who if usage.power.helps else blank.aim.at
        victims.sort(key=partial(Board(fight).distance, centre))
    left_out += [(each, "more than it can take") for each in victims[most:]] if most else []
    return PowerPreview(fight, who, usage, victims[:most], left_out, aim=blank.aim)


def within_reach(
    fight: Fight,
    who: Combatant,
    usage: Usage,
    named: Sequence[Combatant],
    anyway: bool = False,
    square: Square | None = None,
) -> PowerPreview:
    """Its `victims` are all whom it is aimed at, and `left_out` is those of them out of range."""
    power, variables = usage.power, Variables(usage.level, hp=who.hp)
    if named[1:] and _picks_its_targets(power, variables):
        named = seen_among(fight, who.side, named)
    aim = _aim(fight, who, power, named, anyway, square, variables) if fight.map else None
    if aim and not anyway and (why := aiming.obstacle(fight, who, power, aim, variables)):
        return PowerPreview(fight, who, usage, [], [], why, aim=aim)
    present = [
        each
        for each in _reached(fight, who, power, named, variables, aim)
        if not each.removed and (not each.has(StatusName.DEAD) or _raises(power))
    ]
    if not (present or square or aim) and takes_targets(usage):
        return PowerPreview(fight, who, usage, [], [], needs_target=True)
    far = [] if anyway or aim else _out_of_range(fight, who, power, present, variables)
    if far and len(far) == len(present):
        feet, reach = battlefield(fight).distance(who, far[0]), reach_of(power, variables)
        why = f"{far[0].name} is out of range at {feet} ft: {power.name} reaches {reach} ft"
        if fight.map and (hidden := aiming.unseen(Board(fight), who, far[0])):
            why = f"{far[0].name} is wholly behind cover: {hidden}"
        return PowerPreview(fight, who, usage, [], [], why)
    left_out = [(each, _why_beyond(fight, who, each)) for each in far]
    return PowerPreview(fight, who, usage, present, left_out, aim=aim)


def _raises(power: Power) -> bool:
    return any(part.revive for effect in power.effects for part in parts(effect))


def _picks_its_targets(power: Power, variables: Variables) -> bool:
    """Anything else catches the unseen along with the rest."""
    return not (power.area and power.area.cone) and most_targets(power, variables) is not None


def _why_beyond(fight: Fight, who: Combatant, target: Combatant) -> str:
    hidden = fight.map and aiming.unseen(Board(fight), who, target)
    return "out of sight" if hidden else "out of range"


def _aim(
    fight: Fight,
    who: Combatant,
    power: Power,
    named: Sequence[Combatant],
    anyway: bool,
    square: Square | None,
    variables: Variables,
) -> aiming.Aim | None:
    """None where the DM's own list stands: with `anyway`, or for a spell that picks its targets."""
    shape, named = aiming.shape_of(power, variables), [each for each in named if each.square]
    if shape is None or (named and (anyway or power.most or power.centred)):
        return None
    if power.or_one and len([each for each in named if not each.fallen]) == 1:
        return None
    if not (shape.directed or power.range or power.unlimited or power.touch):
        return aiming.Aim(shape, who)
    if square:
        return aiming.Aim(shape, Combatant.spot(square))
    named = [each for each in named if not each.fallen] or named
    return aiming.aim_at(fight, who, power, shape, named, variables) if named else None


def most_targets(power: Power, variables: Variables) -> int | None:
    if limit := power.most or power.missiles:
        dice = evaluate(limit, variables)
        return max(1, dice.most + dice.bonus)
    return None if power.area or power.pool or not (power.range or power.touch) else 1


def _reached(
    fight: Fight,
    who: Combatant,
    power: Power,
    named: Sequence[Combatant],
    variables: Variables,
    aim: aiming.Aim | None,
) -> Sequence[Combatant]:
    if power.on_self:
        return named[:1] if named and power.kind == "potion" else [who]
    if not (aim or named) and power.centred and (shape := aiming.shape_of(power, variables)):
        aim = aiming.Aim(shape, who)
    if aim:
        named = battlefield(fight).in_area(who, *aim)
        if power.centred and power.affects == "anyone" and not power.helps:
            named = [each for each in named if each is not who]
    if power.affects == "anyone" or not power.area:
        return named
    return [each for each in named if (each.side == who.side) == (power.affects == "allies")]


def reach_of(power: Power, variables: Variables) -> int | None:
    """In feet, to the far edge of its area. None where distance is no bar."""
    area = power.area
    if power.unlimited or power.touch or not (power.range or area):
        return None
    spans = [power.range, *([area.radius, area.cube, area.cone, area.line] if area else [])]
    return sum(number(span, variables) for span in spans if span)


def _out_of_range(
    fight: Fight, who: Combatant, power: Power, named: Sequence[Combatant], variables: Variables
) -> list[Combatant]:
    reach, field = reach_of(power, variables), battlefield(fight)
    if reach is None:
        return []
    return [
        each
        for each in named
        if each is not who
        if field.distance(who, each) > reach
        or (isinstance(field, Board) and aiming.unseen(field, who, each))
    ]
