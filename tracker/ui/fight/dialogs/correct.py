"""Correcting a step from a line of the log: by its dice where it has any, or else its command."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.commands.combatant_names import resolve
from tracker.commands.parse import Request, given_die, parse, to_command
from tracker.commands.run import decide
from tracker.engine.actions.round import Auto, RollAttack
from tracker.engine.dice_roller import GivenDie
from tracker.engine.model.fight import Fight
from tracker.engine.model.labels import ids
from tracker.engine.model.names import DieName
from tracker.engine.model.step import Line, Roll, Step
from tracker.errors import DieQuestion, Refused
from tracker.game.game import Game
from tracker.ui.toolkit.form import Field, Form, blaming
from tracker.ui.toolkit.router import Asking
from tracker.ui.toolkit.text_input import Ask, on_one_line, with_line_ends

_OF_AN_ATTACK: dict[str, str] = {
    DieName.ATTACK: "What the attack die showed.",
    DieName.DAMAGE: "What the damage dice showed, or = and the finished total.",
}
_OF_A_SPELL = (DieName.HEAL, DieName.DAMAGE)
_SETTLING = (RollAttack.verb(), Auto.verb())
_TARGET, _COMMAND = "target", "command"
MOST_DICE = 20  # each is named by playing the step again


def corrected(game: Game, number: int, line: Line) -> Asking[str]:
    """The step's command as it should have been."""
    step = game.steps[number - 1]
    typed = [place for place, roll in enumerate(step.rolls) if not roll.faces]
    saves = [place for place, roll in enumerate(step.rolls) if roll.name == DieName.SAVE]
    amounts = [place for place, roll in enumerate(step.rolls) if roll.name in _OF_A_SPELL]
    both = sorted({*typed, *saves, *(() if any(each.dice for each in step.lines) else amounts)})
    offered = typed if both[MOST_DICE:] else both
    has_saves = not set(saves).isdisjoint(offered)
    if line.dice and step.verb in _SETTLING:
        dice = {place: _OF_AN_ATTACK[step.rolls[place].name] for place in line.dice}
        alone = sum(bool(each.dice) for each in step.lines) == 1
        more = [Field(_TARGET, help="Another one, by name.", usual="the same")] * alone
    elif offered and not offered[MOST_DICE:] and (has_saves or step.verb in _SETTLING):
        dice = _asked_for(game, number, offered, line)
        more = [Field(_COMMAND, on_one_line(step.command), "The whole step, in place of its dice.")]
    else:
        rolled = ", ".join(f"{roll.name} {roll.total}" for roll in step.rolls[:4] if roll.faces)
        echo = f"the tracker rolled {rolled}" if rolled else ""
        question = Ask(f"Step {number} should be:", on_one_line(step.command), echo=echo)
        return with_line_ends((yield question))
    places = _by_field_name(step, list(dice))
    fields = [Field(name, _as_typed(step.rolls[at]), dice[at]) for name, at in places.items()]
    changed = yield Form(line.text, [*fields, *more])
    if _COMMAND in changed:
        return with_line_ends(changed[_COMMAND])
    return _with_changes(game, number, places, changed) if changed else step.command


def _by_field_name(step: Step, places: Sequence[int]) -> dict[str, int]:
    """`save`, or `save 1` and `save 2`."""
    names = [step.rolls[place].name for place in places]
    return {
        f"{name} {names[:at].count(name) + 1}" if names.count(name) > 1 else name: places[at]
        for at, name in enumerate(names)
    }


def _as_given(roll: Roll) -> GivenDie:
    """One that the tracker rolled is rolled again, and comes out the same."""
    return GivenDie(roll.name, None if roll.faces else roll.total, roll.dice == "total")


def _as_typed(roll: Roll) -> str:
    return f"{'=' * _as_given(roll).total}{roll.total}"


def _asked_for(game: Game, number: int, places: Sequence[int], line: Line) -> dict[int, str]:
    """The question for each die. The saves of those whom the line names come first."""
    fight = game.state_after(number - 1)
    # A die has a question only where it is typed.
    everyone = (replace(who, sheet=replace(who.sheet, dice="typed")) for who in fight.combatants)
    fight = replace(fight, combatants=tuple(everyone))
    asked = {place: _question(game, fight, number, place) for place in places}
    named = () if " damage" in line.text else fight.combatants
    saving = [f"{who.name} saves against" for who in named if who.name in line.text]
    own = {place: text for place, text in asked.items() if any(each in text for each in saving)}
    return own | asked


def _question(game: Game, fight: Fight, number: int, place: int) -> str:
    """The step is played with the dice before this one, and so stops to ask for it."""
    step = game.steps[number - 1]
    action, roll = parse(step.command, fight, game.library).action, step.rolls[place]
    request = Request(action, tuple(map(_as_given, step.rolls[:place])))
    try:
        decide(fight, "", number, game.library, True, step.seed, request)
    except DieQuestion as question:
        if question.die == roll.name and not question.passed:
            return f"{question}."
    except Refused:
        pass
    return f"What the {roll.dice} showed."


def _with_changes(game: Game, number: int, places: dict[str, int], changed: dict[str, str]) -> str:
    """Every other die is left just as it was."""
    step, fight = game.steps[number - 1], game.state_after(number - 1)
    action, given = parse(step.command, fight, game.library)
    kinds = {*_OF_AN_ATTACK, *(step.rolls[place].name for place in places.values())}
    if any(die.name == DieName.OFFERED for die in given):
        kinds |= {DieName.OFFERED, *(roll.name for roll in step.rolls if not roll.faces)}
    dice = {place: _as_given(roll) for place, roll in enumerate(step.rolls) if roll.name in kinds}
    for name, text in changed.items():
        with blaming(name):
            if text and name in places:
                dice[places[name]] = given_die(step.rolls[places[name]].name, text)
            elif text:
                action = action.answered("at", ids(resolve(fight, text)))
    others = (die for die in given if die.name not in kinds)
    return to_command(Request(action, (*others, *dice.values())), fight)
