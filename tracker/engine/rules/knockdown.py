"""Being knocked off one's feet, or out of the saddle."""

from tracker.engine.dice import die
from tracker.engine.model.fight import Combatant
from tracker.engine.model.terms import size_step
from tracker.engine.rules import order, profile, statuses, weight
from tracker.engine.rules.damage import stepped
from tracker.engine.rules.options import is_called
from tracker.engine.rules.saves import saves
from tracker.engine.rules.strike import Strike
from tracker.engine.rules.wounds import hurt
from tracker.engine.turn import Turn

HARD_HIT = 5


def roll_knockdown(turn: Turn, strike: Strike) -> int | None:
    """A monster's die is a step larger or smaller for each size that it is from M."""
    if not strike.weapon.knockdown or strike.at_a_point:
        return None
    sheet = strike.who.sheet
    steps = 0 if sheet.classes else size_step(profile.size(strike.tables, sheet))
    steps += strike.arm.kit.skill == "grand master"
    sides = stepped(strike.weapon.knockdown, steps, least=4, most=12)
    fall = (strike.band or 0) if strike.weapon.falls else 0
    return turn.cup.roll("knockdown", die(sides)) + fall


def after_hit(turn: Turn, strike: Strike, dealt: int, rolled: int | None) -> None:
    """`rolled` is the knockdown die, where a firearm has already needed it."""
    fight, target = turn.fight, strike.target
    size = profile.size(strike.tables, target.sheet)
    why = ""
    if fight.on("knockdowns"):
        rolled = rolled or roll_knockdown(turn, strike)
        if rolled and rolled >= strike.tables.knockdown.get(size, rolled + 1):
            why = f"a knockdown of {rolled}"
    if fight.on("heavy knockdowns") and weight.weight(strike.weapon) >= weight.HEAVY:
        no_bigger = size_step(size) <= size_step(profile.size(strike.tables, strike.who.sheet))
        if dealt >= HARD_HIT and no_bigger and strike.weapon.knockdown and not strike.at_a_point:
            why = "a heavy blow"
    upright = not target.fallen and not any(
        s.name == "prone" or s.helpless for s in target.statuses
    )
    if (
        why
        and upright
        and "prone" not in target.sheet.immune
        and not saves(turn, target, "death", why)
    ):
        knock_down(turn, target)


def knock_down(turn: Turn, who: Combatant) -> None:
    statuses.afflict(turn, who, "prone")
    for slot in order.slots_of(turn.fight, who):
        if is_called(slot.options):
            order.close(turn.fight, slot, "lost", "called shot lost")
            turn.say(f"{who.name}'s called shot is lost.", "warning")


def dismount(turn: Turn, who: Combatant) -> None:
    if saves(turn, who, "death", "being unseated"):
        return
    statuses.lift(who, "mounted")
    knock_down(turn, who)
    if not saves(turn, who, "death", "the fall"):
        statuses.afflict(turn, who, statuses.through(turn.fight, "stunned", turn.fight.round + 1))
        hurt(turn, who, turn.cup.roll("effect", "1d4"), cause=" from the fall")
