"""What each key, click and paste does on the fight screen at rest."""

import re
from collections.abc import Callable
from functools import partial

from tracker.engine.errors import Refused
from tracker.engine.text import quoted
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow
from tracker.ui.fight import adding, browsing, changing, declaring, editing, palette, past, tweaking
from tracker.ui.fight.command_bar import CommandBar
from tracker.ui.fight.due import Due
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask

Action = Callable[[FightScreen], None]


def _running(command: str) -> Action:
    return lambda screen: screen.run(command)


def _following(flow: Callable[[FightScreen], Flow]) -> Action:
    return lambda screen: screen.desk.follow(partial(flow, screen))


def _next(screen: FightScreen) -> None:
    if screen.fight.step == "declare":
        raise Refused("nobody is acting yet; type the initiative roll, or press Enter")
    screen.run("next" if screen.fight.order else "end")


def _toggle_tips(screen: FightScreen) -> None:
    settings = screen.desk.settings
    settings.change("tips", not settings.choices.tips)
    screen.desk.tell(f"The sample fight's tips are {'on' if settings.choices.tips else 'off'}.")


def _go_home(screen: FightScreen) -> None:
    from tracker.ui.home import Home

    screen.desk.show_only(Home(screen.desk.folder))


def _quit(screen: FightScreen) -> None:
    screen.desk.done = True


ACTIONS: dict[str, Action] = {
    **{
        name: _running(name)
        for name in ("skip", "yes", "undo", "redo", "surprise", "end", "finish")
    },
    "next": _next,
    "wait": _running("hold"),
    "dismiss": _running("no"),
    "party": _running("add party"),
    "overview": browsing.overview,
    "go": _following(changing.go),
    "tweak": _following(tweaking.tweak),
    "fire": _following(partial(declaring.declare, action="fire")),
    "melee": _following(partial(declaring.declare, action="melee")),
    "other": _following(declaring.declare),
    "damage": _following(changing.damage),
    "heal": _following(changing.heal),
    "status": _following(changing.status),
    "cover": _following(changing.cover),
    "range": _following(changing.distance),
    "save": _following(changing.save),
    "blast": _following(changing.blast),
    "reveal": _following(changing.reveal),
    "add": _following(adding.add),
    "edit": _following(editing.edit),
    "inspect": _following(browsing.inspect),
    "find": lambda screen: palette.open_palette(screen, ACTIONS),
    "command": lambda screen: screen.desk.open(CommandBar(screen)),
    "log": past.open_log,
    "reference": browsing.reference,
    "settings": browsing.settings,
    "help": browsing.help_page,
    "tips": _toggle_tips,
    "home": _go_home,
    "quit": _quit,
}


def perform(screen: FightScreen, action: str) -> None:
    ACTIONS[action](screen)


def carry_on(screen: FightScreen) -> None:
    """Enter: whatever is due, with the tracker's dice."""
    match screen.due:
        case Due("someone" | "nothing" as what):
            perform(screen, "add" if what == "someone" else "home")
        case Due("initiative"):
            screen.run("init", rolling=True)
        case Due("end"):
            screen.run("end")
        case Due(typed=False):
            screen.run("auto")
        case Due("deed"):
            screen.run("next")
        case Due("target" | "way" as what):
            screen.desk.follow(
                partial(tweaking.retarget if what == "target" else tweaking.tweak, screen)
            )
        case _:
            screen.run("attack", rolling=True)


def type_die(screen: FightScreen, digit: str) -> None:
    """A digit begins the die that is due: the players' initiative, or the current attack's."""
    now = screen.due
    if now.what == "end":
        screen.run("end", then=partial(type_die, screen, digit))
        return
    if now.what not in ("initiative", "attack", "target"):
        raise Refused(f"no die is due; press Enter to {now.enter}")
    command = f"init {quoted(screen.fight.players)}" if now.what == "initiative" else "attack"
    ask = Ask(now.prompt or "The attack roll:", digit)
    screen.desk.open(ask, lambda text: screen.run(f"{command} {text}"))


def clicked(screen: FightScreen, token: str) -> None:
    kind, _, value = token.partition(":")
    fight = screen.fight
    if kind == "log":
        past.open_log(screen, int(value) if value else None)
    elif kind == "slot" and fight.order and fight.order[0].actor == int(value):
        perform(screen, "tweak")
    elif kind in ("slot", "one", "declare", "unit", "declare all"):
        by_tag = kind in ("unit", "declare all")
        members = [who for who in fight.roster if value == (who.tag if by_tag else str(who.id))]
        if kind.startswith("declare"):
            screen.desk.follow(partial(declaring.declare, screen), (members,))
        else:
            palette.open_menu(screen, members)


def pasted(screen: FightScreen, text: str) -> None:
    """Commands go to the command bar, a run of keys is typed, and the rest is stat blocks."""
    verbs = {name for command in all_commands() for name in (command.name, *command.aliases)}
    first = text.split()[0].lower() if text.split() else ""
    if text.startswith(":") or (
        not re.search(r"[ \t]", text.strip()) and first not in verbs and len(text) < 200
    ):
        screen.desk.type(text)
    elif first in verbs:
        screen.desk.open(bar := CommandBar(screen))
        bar.paste(text)
    else:
        screen.desk.open(adding.Pasted(screen, text))
