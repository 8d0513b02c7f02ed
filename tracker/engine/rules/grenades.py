"""Missiles aimed at a point: direct hits, splash, scatter and burning."""

from msgspec.structs import replace

from tracker.engine.dice import die, parse_dice
from tracker.engine.model.fight import Combatant
from tracker.engine.model.terms import VOLUMES, DamageType, Formula
from tracker.engine.model.weapon import Burst, Weapon
from tracker.engine.names import label, word_for, words_for
from tracker.engine.rules import arms, distance, effects, gear, profile, statuses
from tracker.engine.rules.saves import item_holds
from tracker.engine.rules.strike import Strike
from tracker.engine.rules.wounds import hurt
from tracker.engine.text import quoted
from tracker.engine.turn import Turn

SPLASH_REACH = 3
LIT_OIL = "oil flask"


def affects(weapon: Weapon, who: Combatant) -> bool:
    """Holy water harms only the undead and fiends, and not those with no body to wet."""
    if not weapon.harms:
        return True
    bodiless = {"incorporeal", "gaseous"} & set(who.sheet.tags)
    return not bodiless and any(profile.is_a(who.sheet, kind) for kind in weapon.harms)


def bursts(turn: Turn, strike: Strike) -> bool:
    if "sturdy" not in strike.options and not turn.fight.on("container saves"):
        return True
    return not item_holds(turn, strike.weapon.material or "pottery", crushing=False)


def doses(strike: Strike) -> int:
    """How many times over a larger vessel does its damage; 0 for a small one, which does half."""
    return (1 << VOLUMES.index(arms.volume(strike.options))) // 2


def after_direct_hit(turn: Turn, strike: Strike, damage: Formula | None) -> None:
    weapon, target = strike.weapon, strike.target
    if "fuel" in weapon.traits:
        statuses.afflict(turn, target, "oiled")
    elif affects(weapon, target) and damage:
        # A larger vessel's extra damage is spread over the rounds that follow.
        times, later = max(1, doses(strike)), (weapon.burst or Burst()).burns
        burns = (damage,) * (times - 1) + tuple(dice for dice in later for _ in range(times))
        set_burning(turn, target, burns, weapon.type, halved=doses(strike) == 0)
    splash_around(turn, strike, 0)


def set_burning(
    turn: Turn,
    who: Combatant,
    burns: tuple[Formula, ...],
    types: tuple[DamageType, ...],
    halved: bool = False,
) -> None:
    """The first of `burns` is due at the end of the next round."""
    if not burns or who.fallen or (types and types[0] in who.sheet.immune):
        return
    due = (Formula("0"), *(_half(dice) if halved else dice for dice in burns))
    if old := statuses.borne(who, "burning"):  # each flask burns on beside the others
        longer = max(len(due), len(old.burns))
        due = tuple(
            Formula("+".join((*due[n : n + 1], *old.burns[n : n + 1]))) for n in range(longer)
        )
        due = tuple(_tidied(dice) for dice in due)
    status = statuses.defined(turn.fight, "burning")
    statuses.afflict(turn, who, replace(status, burns=due, burn_type=types[0] if types else None))


def _half(written: str) -> Formula:
    dice = parse_dice(written)
    pools = tuple((count, max(1, sides // 2)) for count, sides in dice.pools)
    return Formula(str(dice._replace(pools=pools, bonus=dice.bonus // 2)))


def _tidied(written: str) -> Formula:
    dice = parse_dice(written)
    sizes = sorted({sides for _, sides in dice.pools})
    pools = tuple((sum(n for n, of in dice.pools if of == sides), sides) for sides in sizes)
    return Formula(str(dice._replace(pools=pools)))


def ignite(turn: Turn, who: Combatant) -> None:
    oil = gear.fetch(turn, LIT_OIL)
    statuses.lift(who, "oiled")
    hurt(turn, who, turn.cup.roll("effect", oil.damage or "0"), oil.type, " as the oil catches")
    set_burning(turn, who, (oil.burst or Burst()).burns, oil.type)


def scatter(turn: Turn, strike: Strike) -> None:
    tables, boulder = strike.tables, "boulder" in strike.weapon.traits
    dice = tables.scatter[min(strike.band or 0, len(tables.scatter) - 1)]
    feet = turn.cup.roll("scatter", dice) * (2 if boulder else 1)
    direction = profile.row(tables.scatter_directions, turn.cup.roll("direction", die(10)))
    bounce = f", and bounces {turn.cup.roll('bounce', '3d10')} ft on" if boulder else ""
    turn.say(f"The {strike.what} lands {feet} ft {direction}{bounce}.")
    if not boulder and bursts(turn, strike):
        splash_around(turn, strike, feet)


def splash_around(turn: Turn, strike: Strike, feet: int) -> None:
    """Offers the splash to whoever may be within it. `feet` is how far from the target it fell."""
    burst = strike.weapon.burst
    if burst is None or not (burst.splash or (burst.lingers and strike.weapon.effect)):
        return
    across = burst.area + max(0, VOLUMES.index(arms.volume(strike.options)) - 2)
    reach = across / 2 + (SPLASH_REACH if burst.splash else 0)
    close = [strike.target] if 0 < feet <= reach else []
    if feet <= reach + distance.ARMS_LENGTH:
        close += distance.foes_of(turn.fight, strike.target)
    close = [who for who in close if affects(strike.weapon, who) and not who.fallen]
    for caught in filter(
        None,
        ([w for w in close if w is strike.target], [w for w in close if w is not strike.target]),
    ):
        who = words_for(turn.fight, caught) if len(caught) > 1 else word_for(caught[0])
        turn.offer(
            f"The {strike.what} spreads {reach:g} ft: does it catch {label(caught)}?",
            f"splash {who} with {quoted(strike.what)}",
        )


def splash(turn: Turn, who: Combatant, weapon: Weapon) -> None:
    burst = weapon.burst or Burst()
    if not affects(weapon, who):
        turn.say(f"{who.name} is only wetted.")
    elif burst.splash:
        hurt(turn, who, turn.cup.roll("splash", burst.splash), weapon.type, " from the splash")
    elif weapon.effect and burst.lingers:
        effects.inflict(turn, who, weapon.effect)
    else:
        turn.say(f"A splash of {weapon.name} does {who.name} no harm.")
