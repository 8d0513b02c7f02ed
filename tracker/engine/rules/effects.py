"""What a hit carries besides its damage: paralysis, poison, fire, a line."""

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant
from tracker.engine.model.weapon import Effect
from tracker.engine.rules import profile, statuses
from tracker.engine.rules.saves import saves
from tracker.engine.rules.strike import Modifier, Strike
from tracker.engine.rules.wounds import hurt
from tracker.engine.turn import Turn


def carried_by(strike: Strike) -> list[Effect]:
    effects = [effect for effect in (strike.weapon.effect, strike.arm.kit.effect) if effect]
    # A harpoon's line is of use only once it has been thrown.
    return [effect for effect in effects if strike.missile or effect.status != "harpooned"]


def inflict(turn: Turn, who: Combatant, effect: Effect, source: Combatant | None = None) -> None:
    if who.fallen:
        return
    what = effect.status or effect.type or "its effect"
    deadly_poison = effect.status == "dead" and "poison" in who.sheet.immune
    spared = any(profile.is_a(who.sheet, kind) for kind in effect.spares)
    if spared or deadly_poison or (effect.status in who.sheet.immune and not effect.damage):
        turn.say(f"{who.name} is proof against being {what}.")
        return
    name = effect.status
    against = "poison" if name == "dead" else f"being {name}" if name else what
    if effect.save and saves(turn, who, effect.save, against, [Modifier(against, effect.modifier)]):
        name = effect.saved
    elif effect.damage:
        amount = turn.cup.roll("effect", effect.damage)
        hurt(turn, who, max(1, amount), [effect.type] if effect.type else [])
    if name and not who.fallen:
        rounds = max(1, turn.cup.roll("duration", effect.rounds)) if effect.rounds else None
        status = statuses.defined(turn.fight, name)
        statuses.afflict(turn, who, replace(status, source=source.id if source else None), rounds)


def scorch(turn: Turn, strike: Strike) -> None:
    """A burning or red-hot weapon: a point of fire, or 1d3 to the cold and the flammable."""
    if "hot" in strike.options and not strike.target.fallen:
        tender = {"cold", "flammable"} & set(strike.target.sheet.tags)
        amount = turn.cup.roll("effect", "1d3") if tender else 1
        hurt(turn, strike.target, amount, ["fire"], f" from the hot {strike.weapon.name}")
