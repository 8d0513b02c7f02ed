"""What each key, click and paste does on the fight screen when no prompt is open."""

import re
from collections.abc import Callable
from functools import partial

from tracker.commands.parse import Request, given_die
from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import Cast, Fire, Melee, Turn, Use
from tracker.engine.actions.hit_points_and_statuses import GiveStatus
from tracker.engine.actions.plans import Plan
from tracker.engine.actions.roster import Add, Edit
from tracker.engine.actions.round import (
    Auto,
    End,
    Finish,
    Go,
    Hold,
    Init,
    Next,
    No,
    RollAttack,
    Skip,
    Surprise,
    WriteNote,
    Yes,
)
from tracker.engine.dice_roller import SIDE_DIE
from tracker.engine.model.labels import label
from tracker.engine.model.names import DieName
from tracker.engine.pending import Due, next_deed
from tracker.engine.rules.effects.statuses import awaiting_poison
from tracker.errors import Refused
from tracker.game.actions import ALL_COMMANDS, Amend, Redo, Undo
from tracker.ui.fight.ask_dm import die_prompt
from tracker.ui.fight.combatant_picker import clicked_on
from tracker.ui.fight.dialogs import (
    add,
    adjust_attack,
    declare,
    edit,
    inspect,
    log,
    magic,
    palette,
    quick_changes,
)
from tracker.ui.fight.dialogs.command_bar import CommandBar
from tracker.ui.fight.dialogs.help import open_help
from tracker.ui.fight.dialogs.settings import SettingsPage
from tracker.ui.fight.page import FightPage
from tracker.ui.fight.panes.prompt import types_dice
from tracker.ui.fight.typed_die import first_die
from tracker.ui.fight.typed_text import request_from
from tracker.ui.toolkit.menu import confirm
from tracker.ui.toolkit.router import Flow
from tracker.ui.toolkit.styled_text import Click, read_click
from tracker.ui.toolkit.text_input import Ask

Handler = Callable[[FightPage], None]
_STAT_LABEL = re.compile(r"\b(?:AC|HD|(?i:armou?r class|hit dice))(?![A-Za-z])")
_TAKE_FIGURES = [kind.verb() for kind in (Add, Edit, WriteNote, Amend, GiveStatus)]
_MAP_ACTIONS = ("view", "put", "door", "draw", "map", "place")
MOST_PASTED_KEYS = 200


def _running(action: Action) -> Handler:
    return lambda screen: screen.run(action)


def _following(flow: Callable[[FightPage], Flow]) -> Handler:
    return lambda screen: screen.router.follow(partial(flow, screen))


def _on_the_map(name: str, screen: FightPage) -> None:
    from tracker.ui.map import keys

    keys.ACTIONS[name](screen)


def _range(screen: FightPage) -> None:
    """On a map, distances follow from the squares."""
    if screen.fight.map:
        perform(screen, "put")
    else:
        screen.router.follow(partial(quick_changes.distance, screen))


def _next(screen: FightPage) -> None:
    if screen.fight.step == "declare":
        raise Refused("nobody is acting yet; type the initiative roll, or press Enter")
    screen.run(Next() if screen.fight.order else End())


def _toggle_tips(screen: FightPage) -> None:
    settings = screen.router.settings
    settings.change("tips", not settings.choices.tips)
    screen.router.tell(f"The sample fight's tips are {'on' if settings.choices.tips else 'off'}.")


def _show_odds(screen: FightPage) -> None:
    from tracker.ui.odds.estimate import Estimate  # it loads the simulator
    from tracker.ui.odds.page import OddsPage

    screen.odds = screen.odds or Estimate(screen.fight, screen.game.library)
    screen.busy = True
    screen.router.open(OddsPage(screen.odds))


def _go_home(screen: FightPage) -> None:
    screen.router.show_only(screen.router.home(screen.router.folder))


def _finish(screen: FightPage) -> None:
    """There may still be time for a cure."""
    if screen.fight.finished or not (poisoned := awaiting_poison(screen.fight)):
        screen.run(Finish())
        return
    menu = confirm(
        f"Poison has yet to act on {label(poisoned, 4)}", "Play on", "Let it, and finish"
    )
    screen.router.open(menu, lambda sure: screen.run(Finish()) if sure else None)


def _quit(screen: FightPage) -> None:
    screen.router.done = True


ACTIONS: dict[str, Handler] = {
    **{kind.verb(): _running(kind()) for kind in (Plan, Skip, Yes, Undo, Redo, Surprise, End)},
    **{name: partial(_on_the_map, name) for name in _MAP_ACTIONS},
    "finish": _finish,
    "next": _next,
    "wait": _running(Hold()),
    "dismiss": _running(No()),
    "party": _running(add.WHOLE_PARTY),
    "odds": _show_odds,
    "overview": inspect.overview,
    "go": _following(quick_changes.go),
    "tweak": _following(adjust_attack.tweak),
    "fire": _following(partial(declare.declare, kind=Fire)),
    "melee": _following(partial(declare.declare, kind=Melee)),
    "cast": _following(partial(declare.declare, kind=Cast)),
    "use": _following(partial(declare.declare, kind=Use)),
    "turn": _following(partial(declare.declare, kind=Turn)),
    "other": _following(declare.declare),
    "damage": _following(quick_changes.damage),
    "heal": _following(quick_changes.heal),
    "status": _following(quick_changes.status),
    "cover": _following(quick_changes.cover),
    "range": _range,
    "save": _following(quick_changes.save),
    "blast": _following(quick_changes.blast),
    "reveal": _following(quick_changes.reveal),
    "add": _following(add.add),
    "edit": _following(edit.edit),
    "inspect": _following(inspect.inspect),
    "find": lambda screen: palette.open_palette(screen, ACTIONS),
    "command": lambda screen: screen.router.open(CommandBar(screen)),
    "log": log.open_log,
    "reference": inspect.reference,
    "settings": lambda screen: screen.router.open(SettingsPage(screen)),
    "help": lambda screen: open_help(screen.router),
    "tips": _toggle_tips,
    "home": _go_home,
    "quit": _quit,
}


def perform(screen: FightPage, name: str) -> None:
    ACTIONS[name](screen)


def pressed(screen: FightPage, key: str) -> None:
    if name := screen.router.settings.actions.get(key):
        perform(screen, name)
    elif key == "enter":
        carry_on(screen)
    elif len(key) == 1 and key in "0123456789":
        type_die(screen, key)
    elif key in screen.layout.scroll_keys:
        pane, rows = screen.layout.scroll_keys[key]
        screen.layout.scrolled[pane] += rows
    elif key == "ctrl+p":
        perform(screen, "find")


def carry_on(screen: FightPage) -> None:
    """Enter: whatever is due, with the tracker's dice."""
    match screen.due:
        case Due.COMBATANTS:
            perform(screen, "add")
        case Due.NOTHING:
            perform(screen, "home")
        case Due.INITIATIVE:
            screen.run(declare.initiative(screen.fight), rolling=True, asked=(DieName.SAVE,))
        case Due.END_OF_ROUND | Due.NO_FOE_STANDS:
            screen.run(End())
        case Due.ONLY_DEEDS_LEFT if deed := next_deed(screen.fight):
            screen.run(Go((deed.actor,)))
        case Due.GUARD:
            perform(screen, "yes")
        case Due.NO_D20:
            magic.resolve(screen)
        case Due.MAGIC_TARGET:
            screen.router.follow(partial(magic.retarget, screen))
        case _ if not types_dice(screen.fight):
            screen.run(Auto())
        case Due.DEED:
            screen.run(Next())
        case Due.TARGET:
            screen.router.follow(partial(adjust_attack.retarget, screen))
        case Due.WAY_AROUND:
            perform(screen, "tweak")
        case _:
            screen.run(RollAttack(), rolling=True, asked=(DieName.SAVE,))


def type_die(screen: FightPage, digit: str) -> None:
    """A digit begins the die that is due: the players' initiative, or the current slot's."""
    now = screen.due
    if now in (Due.END_OF_ROUND, Due.NO_FOE_STANDS):
        screen.run(End(), then=partial(type_die, screen, digit))
        return
    if now is Due.NO_D20 and (question := first_die(screen.game)):
        answered = partial(Request(Auto()).with_die, question)
        screen.router.open(die_prompt(question, digit), lambda text: screen.run(answered(text)))
        return
    if now not in (Due.INITIATIVE, Due.ATTACK, Due.TARGET):
        raise Refused(f"no die is due; press Enter to {screen.now.prompt.enter}")
    ask = Ask(screen.now.prompt.text or "The attack roll:", digit)
    screen.router.open(ask, partial(_initiative if now is Due.INITIATIVE else _attack, screen))


def _initiative(screen: FightPage, text: str) -> None:
    """The first number is the players' roll, even where a side has a number for its name."""
    first, _, more = text.partition(" ")
    players = given_die(screen.fight.players + SIDE_DIE, first)
    screen.run(
        Request(declare.initiative(screen.fight), (players, *request_from(screen, Init, more).dice))
    )


def _attack(screen: FightPage, text: str) -> None:
    screen.run(request_from(screen, RollAttack, text))


def clicked(screen: FightPage, token: str) -> None:
    kind, value = read_click(token)
    fight = screen.fight
    if kind == Click.LOG:
        log.open_log(screen, int(value) if value else None)
    elif kind == Click.SQUARE:
        from tracker.ui.map import keys

        keys.clicked(screen, token)
    elif kind == Click.SLOT and fight.order and fight.order[0].actor == int(value):
        perform(screen, "tweak")
    elif kind in (Click.SLOT, Click.ONE, Click.UNIT):
        palette.open_menu(screen, clicked_on(fight.roster, kind, value))
    elif kind in (Click.DECLARE_ONE, Click.DECLARE_UNIT):
        members = clicked_on(fight.roster, kind, value)
        screen.router.follow(partial(declare.declare, screen), (members,))


def _is_commands(text: str) -> bool:
    """A guard's or a fire giant's stat block also begins with a command's name."""
    verbs = [line.split()[0].lower() for line in text.splitlines() if line.strip()]
    if not verbs or verbs[0] not in ALL_COMMANDS.by_word:
        return False
    return any(verb in _TAKE_FIGURES for verb in verbs) or not _STAT_LABEL.search(text)


def pasted(screen: FightPage, text: str) -> None:
    """Commands go to the command bar, a run of keys is typed, and the rest is stat blocks."""
    unspaced = not re.search(r"[ \t]", text.strip())
    if _is_commands(text):
        screen.router.open(bar := CommandBar(screen))
        bar.paste(text)
    elif text.startswith(":") or (unspaced and len(text) < MOST_PASTED_KEYS):
        screen.router.type(text)
    else:
        add.preview_paste(screen, text)
