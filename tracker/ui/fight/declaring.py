"""Declaring from pickers: who, what, at whom, with what, and how."""

from collections.abc import Generator, Iterator, Sequence
from typing import Any

from tracker.engine.errors import Forbidden
from tracker.engine.model.fight import Combatant
from tracker.engine.names import label, words_for
from tracker.engine.rules.options import OPTIONS
from tracker.engine.text import quoted
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow, Mode
from tracker.ui.fight import choices, wizard
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask
from tracker.ui.modes.pick import Choice, Menu, Pick, Tabbed
from tracker.ui.modes.who import Who

KEYS = {
    "fire": "f",
    "melee": "m",
    "cast": "c",
    "reload": "r",
    "advance": "a",
    "retreat": "b",
    "idle": "i",
    "act": "o",
    "withdraw": "w",
    "move": "v",
    "guard": "g",
    "parry": "p",
    "covering": "k",
    "use": "u",
    "free": "t",
    "stand": "s",
    "smother": "x",
}
_ATTACKS = ("fire", "melee", "covering", "guard", "parry")
_SECOND_WEAPON = "second weapon"
Part = Generator[Mode, Any, list[str]]


def declare(screen: FightScreen, action: str = "", option: str = "") -> Flow:
    fight = screen.fight
    acting = [fight.combatants[slot.actor] for slot in fight.order[:1]]
    question = f"{action.capitalize()}: who?" if action else "Declare for whom?"
    members = yield Who(fight, question, acting, among=lambda who: not who.fallen)
    if not action:
        about = {command.name: command.about for command in all_commands()}
        action = yield Menu(
            label(members), [Choice(name, name, about[name], key=key) for name, key in KEYS.items()]
        )
    if action in _ATTACKS:
        parts = yield from _attack(screen, action, members)
    elif action in ("advance", "retreat", "move"):
        parts = yield from _move(action)
    elif action == "cast":
        own = yield Pick(
            f"{label(members)} casts",
            choices.spells(fight, members[0]),
            lambda text: Choice(f"{text} (another spell)", text),
        )
        parts = [quoted(own)]
    elif action in ("reload", "withdraw"):
        parts = []
    else:
        yield from wizard.build(screen, action, members)
        return
    if option and option not in parts:
        parts.append((yield from option_words(option)))
    _run(screen, " ".join([action, words_for(fight, members), *parts]))


def cast(screen: FightScreen, spell: str) -> Flow:
    members = yield Who(screen.fight, f"Who casts {spell}?", among=lambda who: not who.fallen)
    _run(screen, f"cast {words_for(screen.fight, members)} {quoted(spell)}")


def _run(screen: FightScreen, command: str) -> None:
    """What the rules forbid is explained, and one key overrules them."""
    try:
        screen.run(command)
    except Forbidden as forbidden:
        rule = str(forbidden).partition("; add 'anyway'")[0]
        wizard.offer_to(screen, "Allow it anyway", f"{command} anyway", f"{rule}.")


def _attack(screen: FightScreen, action: str, members: Sequence[Combatant]) -> Part:
    fight, first, parts = screen.fight, members[0], []
    if action not in ("guard", "parry"):
        ids = {who.id for who in members}
        aimed = {each for who in members for each in who.standing.targets}
        usual = [fight.combatants[each] for each in sorted(aimed)]
        targets = yield Who(
            fight,
            f"{label(members)}: {action} at whom?",
            usual,
            among=lambda who: not who.fallen and who.id not in ids,
            against=first.side,
        )
        parts.append(f"at {words_for(fight, targets)}")

    def weapons() -> Iterator[Choice]:
        own = choices.carried(fight, first, action)
        routine = action == "melee" and sum(not attack.range for attack in first.sheet.attacks) > 1
        if len({who.tag for who in members}) > 1:
            yield Choice("each one's usual weapon", "", role="strong")
        elif routine or (not own and action != "fire"):
            yield Choice(
                "the whole routine" if routine else "bare hands", "natural" * routine, role="strong"
            )
        yield from own
        yield from choices.gear(
            screen.table,
            first,
            "fire" if action == "covering" else "melee" if action == "parry" else action,
        )

    title = f"{label(members)}: with what? Type for anything picked up"
    weapon = yield Pick(title, weapons, tab="" if action == "parry" else "options", enter="declare")
    more, weapon = (
        isinstance(weapon, Tabbed),
        weapon.value if isinstance(weapon, Tabbed) else weapon,
    )
    parts += [f"with {quoted(weapon)}"] if weapon else []
    return [*parts, *(yield from _options(screen, action, first, bool(weapon)))] if more else parts


def _options(screen: FightScreen, action: str, who: Combatant, armed: bool) -> Part:
    taken: list[str] = []
    parts: list[str] = []
    more = True
    while more:
        second = action == "melee" and armed and _SECOND_WEAPON not in taken
        extra = [Choice(_SECOND_WEAPON, _SECOND_WEAPON, "one more attack, at -2 and -4")] * second
        title = f"Options: {', '.join(parts)}" if parts else "Options, for this round"
        name = yield Pick(
            title,
            [*choices.options(action, taken), *extra, wizard.NOTHING],
            tab="and another",
            enter="declare",
        )
        more, name = isinstance(name, Tabbed), name.value if isinstance(name, Tabbed) else name
        taken.append(name)
        if name == _SECOND_WEAPON:
            shield = [Choice("shield", "shield", "a punch")] * (who.sheet.shield != "none")
            held = [*choices.carried(screen.fight, who), *shield, *choices.gear(screen.table, who)]
            parts.insert(0, f"and {quoted((yield Pick('The off hand', held)))}")
        elif name:
            parts.append((yield from option_words(name)))
    return parts


def option_words(name: str) -> Generator[Mode, Any, str]:
    option = OPTIONS[name]
    if not option.number:
        return name
    usual = "" if option.default is None else f"use {option.default}"
    number = yield Ask(f"{name.capitalize()}:", blank=usual, echo=option.about)
    return f"{name} {number}".strip()


def _move(action: str) -> Part:
    paces = [
        Choice("a full move", ""),
        *(each for each in choices.options(action) if each.value != "anyway"),
    ]
    pace = yield Pick(
        f"{action.capitalize()}: how? Or type a distance",
        paces,
        lambda text: Choice(f"{text} (a distance)", text),
    )
    return [pace]
