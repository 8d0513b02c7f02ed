"""Saving throws, for creatures and for items."""

from collections.abc import Sequence

from tracker.engine.dice import die
from tracker.engine.model.fight import Combatant
from tracker.engine.model.terms import SaveKind, Word
from tracker.engine.rules import profile
from tracker.engine.rules.preview import spelled
from tracker.engine.rules.strike import Modifier
from tracker.engine.turn import Turn

D20 = die(20)


def saves(
    turn: Turn,
    who: Combatant,
    kind: SaveKind,
    against: str = "",
    more: Sequence[Modifier] = (),
    asked: bool = True,
) -> bool:
    number = profile.save_number(turn.fight.rules.tables, who.sheet, kind)
    modifiers = [Modifier(status.name, status.save) for status in who.statuses]
    modifiers = [modifier for modifier in (*modifiers, *more) if modifier.value]
    needs = number - sum(modifier.value for modifier in modifiers)
    what = f"{against} ({kind})" if against else kind
    prompt = turn.ask(who, f"{who.name} saves against {what} on {needs}+") if asked else ""
    roll = turn.cup.roll("save", D20, prompt)
    saved = roll >= needs
    verdict = "saves" if saved else "fails to save"
    turn.say(
        f"{who.name} {verdict} against {what}: {roll} against {needs}.",
        "plain" if saved else "status",
        [f"save against {kind}: {number}", *map(spelled, modifiers), f"needs {needs} or more"],
    )
    return saved


def item_holds(
    turn: Turn, material: str, crushing: bool, modifier: int = 0, name: str = "breakage"
) -> bool:
    row = turn.fight.rules.tables.item_saves.get(Word(material))
    if row is None:
        return True
    return turn.cup.roll(name, D20) + modifier >= (row.crushing if crushing else row.normal)
