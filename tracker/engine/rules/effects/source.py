"""Where an effect comes from, and the dice that it rolls."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.engine.context import Context
from tracker.engine.dice import Dice
from tracker.engine.formula import NO_CASTER, Variables, evaluate
from tracker.engine.model.effect import Effect
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.names import DieName
from tracker.engine.model.odds import Modifier
from tracker.engine.model.status import Casting, Status
from tracker.engine.rules.effects.status_modifiers import variables_of
from tracker.engine.rules.roster import stats


class Blow(NamedTuple):
    """The hit that carries an effect."""

    roll: int = 0
    margin: int = 0
    hits: int = 1  # by this attack on this target this round
    dealt: int = 0


class Source(NamedTuple):
    by: Combatant | None = None
    name: str = ""  # what a save is against, such as "the sand"
    cause: str = ""  # follows the damage in the log: " from the splash"
    types: Sequence[str] = ()  # for damage that names no type of its own
    die: DieName = DieName.EFFECT
    rolled: int | None = None  # the damage, where it is rolled before any save
    modifiers: Sequence[Modifier] = ()  # to the save
    cloud: str = ""  # a status's rounds start only when this cloud is gone, or has been left
    blow: Blow = Blow()
    casting: Casting | None = None
    variables: Variables = NO_CASTER
    cover: int | None = None  # against an area; none where it is no area
    times: int = 1  # the missiles that strike this target
    bonus: int = 0  # to the damage of a conjured weapon, from its wielder's statuses
    schools: Sequence[str] = ()  # of a spell that is cast, and not stored in an item
    covert: bool = False  # a foe's magic for its own side, which the players are not told of
    asks: bool = False  # the caster's dice are typed in
    # Rolls that are made once for all the targets, by effect and die.
    shared: dict[tuple[int, str, Dice], int] | None = None

    def dice(self, formula: str, who: Combatant) -> Dice:
        if not self.casting:
            return evaluate(formula, self.variables)
        return evaluate(formula, self.variables._replace(hd=stats.level(who.sheet)))

    def roll(self, ctx: Context, name: DieName, dice: Dice, owner: object) -> int:
        """`owner` is the effect that calls for it."""
        key = id(owner), name, dice
        if self.shared is not None and key in self.shared:
            return self.shared[key]
        typed = self.asks and self.casting and name is not DieName.DURATION
        prompt = f"{self.casting.name.capitalize()}: {name}" if typed and self.casting else ""
        if isinstance(owner, Effect) and owner.ones_as_twos and name is DieName.DAMAGE:
            total = ctx.roller.damage_without_ones(dice, prompt and f"{prompt}, with 1s as 2s")
            total = max(total, 2 * dice.least + dice.bonus)
        elif name is DieName.DAMAGE:
            total = ctx.roller.damage(dice, prompt).total
        else:
            total = ctx.roller.roll(name, dice, prompt)
        if self.shared is not None:
            self.shared[key] = total
        return total


def from_status(fight: Fight, status: Status, die: DieName = DieName.DAMAGE) -> Source:
    being = "being " * status.name.endswith("ed")
    return Source(
        None if status.source is None else fight.combatants[status.source],
        cause=f" from {status.casting.name if status.casting else being + status.name}",
        die=die,
        casting=status.casting,
        variables=variables_of(status),
    )
