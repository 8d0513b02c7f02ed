"""Any command, asked for part by part from its usage line."""

from collections.abc import Generator, Sequence
from typing import Any

from tracker.engine.errors import Refused
from tracker.engine.model.fight import Combatant
from tracker.engine.names import words_for
from tracker.engine.text import quoted
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow, Mode
from tracker.ui.fight import choices
from tracker.ui.fight.choices import Param
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask
from tracker.ui.modes.pick import Choice, Menu, Pick
from tracker.ui.modes.who import Who

# The command itself asks for the dice that are typed, and rolls the rest.
_DICE = {"DIE", "D20", "D10", "2D10"}
_AS_TYPED = {"TEXT", "DICE", "DAMAGE", "AMOUNT", "DISTANCE", "N", "ROUNDS", "STEP", "COMMAND"}
_EXAMPLES = {
    "DAMAGE": "7, or 6d6",
    "AMOUNT": "7, or 1d8",
    "DICE": "2d6+1",
    "DISTANCE": "90, or 30 yd",
    "EFFECT": "paralyzed rounds 1d6+2 save death",
    "FILE": "fight.md for the log, or fight.yaml",
    "N": "2, or -2",
}
_NOUNS = {"KIND": "kind of save", "TYPE": "type of damage", "N": "number", "KIT": "field"}
NOTHING = Choice("(none)", "")


def build(screen: FightScreen, name: str, members: Sequence[Combatant] = ()) -> Flow:
    """`members` stands for the first WHO, where that has been chosen already."""
    command = next(each for each in all_commands() if each.name == name)
    parts = [name]
    for param in choices.params(command.usage):
        if _DICE & set(param.kinds) or param.words == ("overwrite",):
            continue
        if param.kinds[:1] in (("WHO",), ("TARGET",)):
            chosen = members if members and len(parts) == 1 else (yield _who(screen, name, param))
            members = members or chosen
            answer = words_for(screen.fight, chosen) if chosen else ""
        else:
            answer = yield from _value(screen, name, param, members[0] if members else None)
        parts += [param.lead, answer] if answer else []
    line = " ".join(filter(None, parts))
    try:
        screen.run(line)
    except Refused as refusal:
        if not str(refusal).endswith("or overwrite"):
            raise
        offer_to(screen, "Overwrite it", f"{line} overwrite", str(refusal))


def offer_to(screen: FightScreen, way: str, command: str, refusal: str) -> None:
    """A refusal that the DM can get past with one key."""
    ways = [Choice("Leave it", False, key="n"), Choice(way, True, key="y")]
    screen.desk.open(Menu("", ways), lambda taken: screen.run(command) if taken else None)
    screen.desk.refuse(refusal)


def _who(screen: FightScreen, name: str, param: Param) -> Who:
    question = f"{name.capitalize()}: {f'{param.lead} whom' if param.lead else 'who'}?"
    return Who(screen.fight, question, blank="leave it out" if param.optional else "")


def _value(
    screen: FightScreen, name: str, param: Param, who: Combatant | None
) -> Generator[Mode, Any, str]:
    skip = [NOTHING] if param.optional else []
    if param.words:
        title = f"{name.capitalize()}: {param.lead or 'which'}?"
        word: str = yield Pick(title, [*skip, *choices.plain(param.words)])
        return word
    answers = []
    for kind in param.kinds:
        noun = {"mod": "modifier"}.get(param.lead, _NOUNS.get(kind, kind.lower()))
        if listed := choices.for_kind(screen.table, kind, name, who):
            answer = yield Pick(f"{name.capitalize()}: {noun}", [*skip, *listed])
        else:
            example = f"such as {_EXAMPLES[kind]}" if kind in _EXAMPLES else ""
            answer = yield Ask(
                f"{name.capitalize()}: {noun}?", blank="leave it out" * bool(skip), echo=example
            )
        if not answer:
            return ""
        answers.append(answer if kind in _AS_TYPED or kind == "PHASE" else quoted(answer))
        skip = []
    return " ".join(answers)
