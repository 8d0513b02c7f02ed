"""What each key, click and paste does on the fight screen at rest."""

import re
from collections.abc import Callable
from functools import partial

from tracker.engine.errors import Refused
from tracker.engine.rules.preview import current_preview
from tracker.engine.text import quoted
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow
from tracker.ui.fight import adding, browsing, changing, declaring, editing, palette, past, wizard
from tracker.ui.fight.command_bar import CommandBar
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
    "tweak": _following(changing.tweak),
    "fire": _following(partial(declaring.declare, action="fire")),
    "melee": _following(partial(declaring.declare, action="melee")),
    "other": _following(declaring.declare),
    "damage": _following(changing.damage),
    "heal": _following(changing.heal),
    "status": _following(changing.status),
    "cover": _following(changing.cover),
    "range": _following(changing.distance),
    "save": _following(partial(wizard.build, name="save")),
    "blast": _following(partial(wizard.build, name="blast")),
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
    """Enter: whatever comes next, with the tracker's dice."""
    fight = screen.fight
    if not fight.roster:
        perform(screen, "add")
    elif fight.step != "act":
        screen.run("init" if fight.step == "declare" else "end", rolling=fight.step == "declare")
    elif not fight.types_dice(fight.combatants[fight.order[0].actor]):
        screen.run("auto")
    elif not fight.order[0].attacks:
        screen.run("next")
    elif (preview := current_preview(fight)) and preview.obstacle:
        screen.desk.follow(partial(changing.tweak, screen))
    else:
        screen.run("attack", rolling=True)


def type_die(screen: FightScreen, digit: str) -> None:
    """A digit begins the die that is due: the players' initiative, or the current attack's."""
    fight = screen.fight
    if fight.step == "end":
        screen.run("end", then=partial(type_die, screen, digit))
        return
    if fight.step == "declare":
        command, label = f"init {quoted(fight.players)}", f"Initiative d10 for {fight.players}:"
    elif fight.order[0].attacks:
        command, label = "attack", screen.next_step()[0]
    else:
        raise Refused(
            screen.keyed("this slot needs no roll; Enter carries it out, and {skip} skips it")
        )
    screen.desk.open(Ask(label, digit), lambda text: screen.run(f"{command} {text}"))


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
