"""An attack from the roll to its last consequence."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.dice import die
from tracker.engine.model.fight import Combatant
from tracker.engine.model.terms import at_least
from tracker.engine.names import word_for
from tracker.engine.rules import (
    arms,
    breakage,
    broadcast,
    distance,
    effects,
    grenades,
    knockdown,
    order,
    percentile,
    profile,
    spending,
    statuses,
    wounds,
)
from tracker.engine.rules.damage import Damage
from tracker.engine.rules.defense import rushing
from tracker.engine.rules.preview import Preview, preview_of, spelled
from tracker.engine.rules.rates import moving
from tracker.engine.rules.strike import Modifier, Strike
from tracker.engine.shorthand import spell
from tracker.engine.text import quoted
from tracker.engine.turn import Turn

CRITICAL, KEEN_CRITICAL, CRITICAL_MARGIN = 18, 16, 5
EXPLODES_AT = 7


def roll_attack(turn: Turn, aimed: Preview) -> None:
    strike, who = aimed.strike, aimed.strike.who
    if not _heaves(turn, strike):
        return
    sides = 100 if aimed.percentile else 20
    prompt = "" if strike.certain else turn.ask(who, f"d{sides} for {who.name}")
    roll = turn.cup.roll("attack", die(sides), prompt)
    if _misfires(turn, strike, roll if sides == 20 else (100 - roll) // 5 + 1):
        return
    actual = _victim(turn, aimed)
    hit = actual.hits(roll) and not actual.obstacle
    account = "helpless" if strike.certain else f"{roll} against {actual.needs}"
    detail = [*actual.arithmetic(), f"rolled {roll}"]
    _scatter_shot(turn, strike)
    if hit:
        _hit(turn, actual, roll, account, detail)
    else:
        record_miss(turn, actual.strike, account, detail)
        _after_miss(turn, actual.strike)


def record_miss(turn: Turn, strike: Strike, account: str = "", detail: Sequence[str] = ()) -> None:
    _made(turn, strike, "miss", "miss")
    _tell(turn, strike, "misses", account, detail)
    if "trick" in strike.options:
        turn.offer(
            f"Does the trick shot stray and strike {strike.target.name}, for 1d3?",
            f"damage {word_for(strike.target)} 1d3 piercing",
        )


def record_hit(turn: Turn, strike: Strike, amount: int) -> None:
    """A hit settled at the table: the damage is final, and nothing is rolled."""
    _made(turn, strike, "hit", f"hit {amount}")
    taken = wounds.wound(strike.target, amount)
    if wounds.UNMENDABLE & set(strike.weapon.type):
        strike.target.unmendable += amount
    _tell(turn, strike, "hits", taken.account, ["settled at the table"])
    wounds.after_wound(turn, strike.target, amount, "subdue" in strike.options)
    _by_design(turn, strike)
    if strike.at_a_point:
        grenades.after_direct_hit(turn, strike, strike.weapon.damage)
    for effect in effects.carried_by(strike):
        if effect.status and not effect.save and not effect.rounds:
            effects.inflict(turn, strike.target, effect, strike.who)
        elif not strike.target.fallen:
            turn.offer(
                f"The {strike.what} has an effect besides: roll for it?",
                f"effect {word_for(strike.target)} {quoted(spell(effect))}",
            )


def _hit(turn: Turn, actual: Preview, roll: int, account: str, detail: list[str]) -> None:
    strike, damage = actual.strike, actual.damage
    weapon, target = strike.weapon, strike.target
    inert = strike.at_a_point and not grenades.bursts(turn, strike)
    if (
        inert
        or damage is None
        or weapon.kind in arms.BROADCAST
        or not grenades.affects(weapon, target)
    ):
        _made(turn, strike, "hit", "hit")
        remark = (
            ", but does not burst"
            if inert
            else ""
            if grenades.affects(weapon, target)
            else ", to no effect"
        )
        _tell(turn, strike, "hits", account + remark, detail)
        if not inert:
            _without_a_wound(turn, strike)
        return
    amount, greatest, rolled = _damage(turn, actual, damage, roll, detail)
    if _critical(actual, roll):
        account += ", critical"
    if actual.percentile and not strike.at_a_point:
        where = profile.row(percentile.table(strike).locations, turn.cup.roll("location", die(100)))
        account += f", in the {where}"
    mundane = strike.arm.kit.magic <= 0 and not strike.at_a_point
    taken = wounds.wound(target, amount, weapon.type, mundane)
    _made(turn, strike, "hit", f"hit {taken.amount}")
    _tell(turn, strike, "hits", f"{account}, {taken.account}", detail)
    wounds.after_wound(turn, target, taken.amount, "subdue" in strike.options)
    _carried(turn, strike)
    knockdown.after_hit(turn, strike, taken.amount, rolled)
    breakage.after_hit(turn, strike, greatest)
    if (
        strike.missile
        and target.has("mounted")
        and rushing(target) == "charge"
        and not target.fallen
    ):
        turn.offer(
            f"Did that strike {target.name}'s mount and break the charge?",
            f"unhorse {word_for(target)}",
        )


def _damage(
    turn: Turn, actual: Preview, damage: Damage, roll: int, detail: list[str]
) -> tuple[int, bool, int | None]:
    """The amount, whether the dice showed their most, and any knockdown die that was rolled."""
    strike = actual.strike
    if actual.percentile and not strike.at_a_point:
        margin = actual.needs - roll
        amount = percentile.damage(strike, margin) * damage.times
        detail.append(f"margin {margin}, weapon class {percentile.weapon_class(strike)}: {amount}")
        return amount, False, None
    if _critical(actual, roll):
        damage = damage._replace(multipliers=(*damage.multipliers, Modifier("critical", 2)))
    prompt = turn.ask(strike.who, f"{'Critical! ' * _critical(actual, roll)}{strike.what} damage")
    shown, amount = turn.cup.damage(damage.dice, prompt, damage.times, damage.bonus)
    if shown is None:
        detail.append(f"damage given as {amount}")
    else:
        detail.append(f"damage {damage.dice}: rolled {shown}")
        detail += [f"{each.label} ×{each.value}" for each in damage.multipliers]
        detail += map(spelled, damage.bonuses)
    rolled = None
    if "exploding" in strike.weapon.traits and strike.missile:
        rolled = again = knockdown.roll_knockdown(turn, strike)
        while again and again >= EXPLODES_AT:
            more = turn.cup.damage(damage.dice.bare).total
            detail.append(f"knockdown {again}: another die, {more}")
            amount, again = amount + more, knockdown.roll_knockdown(turn, strike)
    amount = max(1, amount)
    if strike.weapon.kind == "grenade" and not grenades.doses(strike):
        amount //= 2
        detail.append("a small vessel: half")
    return amount, shown == damage.dice.most, rolled


def _critical(actual: Preview, roll: int) -> bool:
    strike = actual.strike
    keen = at_least(strike.arm.kit.skill, "high master") or (
        "covering" in strike.options and not strike.missile
    )
    possible = strike.fight.on("criticals") and not actual.percentile and not strike.at_a_point
    high = roll >= (KEEN_CRITICAL if keen else CRITICAL)
    needed = actual.base - sum(modifier.value for modifier in actual.modifiers)
    return possible and high and roll - needed >= CRITICAL_MARGIN


def _without_a_wound(turn: Turn, strike: Strike) -> None:
    if strike.weapon.kind == "liquid":
        broadcast.scald(turn, strike)
    elif strike.weapon.kind == "irritant":
        broadcast.irritate(turn, strike)
    elif "dismount" in strike.options:
        knockdown.dismount(turn, strike.target)
    elif strike.harmless:
        _by_design(turn, strike)
    else:
        _carried(turn, strike)


def _by_design(turn: Turn, strike: Strike) -> None:
    for option, status in (("staple", "pinned"), ("disarm", "disarmed")):
        if option in strike.options and not strike.target.fallen:
            statuses.afflict(turn, strike.target, status)


def _carried(turn: Turn, strike: Strike) -> None:
    weapon, target = strike.weapon, strike.target
    if weapon.burst and weapon.burst.lingers and strike.missile:
        stay = turn.cup.roll("effect", weapon.burst.lingers)
        turn.say(f"The cloud is {weapon.burst.area} ft across, and stays {stay} rounds.")
    for effect in effects.carried_by(strike):
        effects.inflict(turn, target, effect, strike.who)
    effects.scorch(turn, strike)
    if strike.at_a_point:
        grenades.after_direct_hit(turn, strike, weapon.damage if weapon.kind == "grenade" else None)
    flame = "hot" in strike.options or "fire" in weapon.type or weapon.name in ("torch", "lantern")
    flame = flame or any(effect.type == "fire" for effect in effects.carried_by(strike))
    if flame and target.has("oiled") and not target.fallen:
        grenades.ignite(turn, target)


def _after_miss(turn: Turn, strike: Strike) -> None:
    if strike.at_a_point or (strike.missile and "boulder" in strike.weapon.traits):
        grenades.scatter(turn, strike)
    breakage.after_parry(turn, strike)


def _victim(turn: Turn, aimed: Preview) -> Preview:
    figures = aimed.figures
    if len(figures) == 1:
        return aimed
    roll = left = turn.cup.roll("victim", die(sum(faces for _, faces in figures)))
    victim: Combatant = next(who for who, faces in figures if (left := left - faces) <= 0)
    if victim is aimed.strike.target:
        return aimed
    turn.say(f"The shot into the melee goes at {victim.name}: {roll} on the victim die.", "warning")
    return preview_of(turn.fight, aimed.strike.slot, victim, aimed.strike.feet)


def _heaves(turn: Turn, strike: Strike) -> bool:
    if "heavy" not in strike.options:
        return True
    chance = profile.by_strength(strike.tables.bend_bars, strike.who.sheet.strength)
    roll = turn.cup.roll("check", die(100), turn.ask(strike.who, f"Bend bars, {chance}% or under"))
    if roll > chance:
        order.close(turn.fight, strike.slot, "lost", "too heavy")
        turn.say(
            f"{strike.who.name} cannot heave the {strike.what}: {roll} against {chance}%.", "miss"
        )
    return roll <= chance


def _misfires(turn: Turn, strike: Strike, natural: int) -> bool:
    limits = strike.weapon.misfire if strike.missile and "extra" not in strike.options else ()
    if not limits or natural > limits[-1 if turn.fight.wet or turn.fight.underwater else 0]:
        return False
    _made(turn, strike, "miss", "misfire")
    turn.say(f"{strike.who.name}'s {strike.weapon.name} misfires on a {natural}.", "miss")
    return True


def _scatter_shot(turn: Turn, strike: Strike) -> None:
    """At short range a blunderbuss makes 1d4 attacks with the one charge."""
    if "scattershot" in strike.weapon.traits and strike.band == 0 and "extra" not in strike.options:
        pellet = replace(strike.slot, options=strike.options | {"extra": 0}, text="more shot")
        more = [replace(pellet) for _ in range(turn.cup.roll("pellets", "1d4") - 1)]
        turn.fight.order = (turn.fight.order[0], *more, *turn.fight.order[1:])


def _made(turn: Turn, strike: Strike, outcome: order.Outcome, note: str) -> None:
    spending.spend(turn, strike.slot, outcome)
    if moving(strike.options):  # a half-move is enough to get up
        statuses.lift(strike.who, "prone")
    order.close(turn.fight, strike.slot, outcome, note, strike.target)
    if not strike.missile and "rank" not in strike.options:
        distance.engage(turn.fight, strike.who, strike.target)


def _tell(turn: Turn, strike: Strike, verb: str, account: str, detail: Sequence[str]) -> None:
    who, target = strike.who, strike.target
    text = f"{who.name}'s {strike.what} {verb} {target.name}{': ' * bool(account)}{account}."
    turn.say(
        text,
        "hit" if verb == "hits" else "miss",
        detail,
        public=f"{{0}} {verb} {{1}}.",
        about=[who, target],
    )
    if who.sheet.hidden:
        turn.offer(f"{who.name} has attacked: reveal it to the players?", f"reveal {word_for(who)}")
