"""What the prompt says for each thing that the fight can be waiting for."""

from typing import NamedTuple

from tracker.engine.model.fight import Fight
from tracker.engine.model.names import DieName, Switch
from tracker.engine.pending import Due
from tracker.game.game import Game


class Prompt(NamedTuple):
    enter: str  # what Enter does
    text: str = ""
    takes_die: bool = False


_FIXED = {
    Due.COMBATANTS: Prompt("add someone"),
    Due.NOTHING: Prompt("go to the home screen", "The fight is over."),
    Due.END_OF_ROUND: Prompt("end the round", "No slot is left."),
    Due.NO_FOE_STANDS: Prompt("end the round", "Only one side stands."),
    Due.ONLY_DEEDS_LEFT: Prompt("go on to the next deed", "Only one side stands."),
    Due.GUARD: Prompt("have the guard strike first"),
    Due.DEED: Prompt("carry it out"),
    Due.TARGET: Prompt("choose a target"),
    Due.MAGIC_TARGET: Prompt("choose its targets"),
}


def types_dice(fight: Fight) -> bool:
    """Whether the DM usually types the dice of whoever is up."""
    return bool(fight.order) and fight.types_dice(fight.combatants[fight.order[0].actor])


def prompt_for(game: Game, due: Due, at_once: bool = False) -> Prompt:
    """If `at_once`, a spell is not played on a copy to find the die that it will ask for."""
    fight = game.fight
    if due in _FIXED:
        return _FIXED[due]
    if due is Due.INITIATIVE:
        return Prompt("roll it", f"Initiative d10 for {fight.players}:", takes_die=True)
    if due is Due.NO_D20:
        return _for_magic(game, at_once)
    if due is Due.WAY_AROUND:
        return Prompt("choose what to do" if types_dice(fight) else "skip it")
    slot = fight.order[0]
    who = fight.combatants[slot.actor]
    more = any(
        fight.combatants[other.actor].tag == who.tag and other.phase == slot.phase
        for other in fight.order[1:2]
    )
    text = f"{'d100' if fight.on(Switch.PERCENTILE) else 'd20'} for {who.name}:"
    return Prompt("roll them all" if more and not types_dice(fight) else "roll it", text, True)


def _for_magic(game: Game, at_once: bool) -> Prompt:
    if types_dice(game.fight) and not at_once:
        from tracker.ui.fight.typed_die import first_die  # it loads all of the rules

        if (question := first_die(game)) and question.die != DieName.SAVE:
            named = str(question).startswith(str(question.dice).removeprefix("1"))
            return Prompt("roll it", f"{question}{'' if named else f' ({question.dice})'}:", True)
    return Prompt("resolve it")
