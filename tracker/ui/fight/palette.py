"""Every action, found by plain words; and the menu of what can be done to one combatant."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from tracker.engine.model.fight import Combatant
from tracker.engine.names import label, words_for
from tracker.engine.rules.options import OPTIONS
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow
from tracker.ui.fight import adding, browsing, changing, choices, declaring, editing, wizard
from tracker.ui.fight.screen import FightScreen
from tracker.ui.keymap import BINDINGS, key_label
from tracker.ui.modes.pick import Choice, Menu, Pick
from tracker.ui.party import open_party

# Commands that a key's own prompts ask for better than their usage lines do.
_BY_ACTION = {
    "hold": "wait",
    "no": "dismiss",
    "adjust": "tweak",
    "conceal": "cover",
    "clear": "status",
    "set": "edit",
    "amend": "log",
    "rewind": "log",
    "show": "inspect",
    "look": "reference",
    "option": "settings",
    "packs": "settings",
}
_AT_ONCE = ("attack", "auto", "hit", "miss", "init")


def open_palette(screen: FightScreen, actions: Mapping[str, Callable[[FightScreen], None]]) -> None:
    screen.desk.open(
        Pick("Find an action", _entries(screen, actions), enter="do it"), lambda act: act()
    )


def _entries(
    screen: FightScreen, actions: Mapping[str, Callable[[FightScreen], None]]
) -> Iterator[Choice]:
    desk, keys = screen.desk, screen.desk.settings.keys

    def flow(steps: Callable[..., Flow], *given: str) -> Callable[[], None]:
        return partial(desk.follow, partial(steps, screen, *given))

    commands = {command.name: command for command in all_commands()}
    for name, command in commands.items():
        action = _BY_ACTION.get(name, name)
        if action in actions:
            act: Callable[[], None] = partial(actions[action], screen)
        elif name in _AT_ONCE:
            act = partial(screen.run, name)
        else:
            act = flow(declaring.declare if name in declaring.KEYS else wizard.build, name)
        words = " ".join((command.words, command.about, *command.aliases))
        yield Choice(name, act, command.about, words, key_label(keys.get(action, "")))
    for name, binding in BINDINGS.items():
        if name not in commands and name not in _BY_ACTION.values() and name != "find":
            yield Choice(
                name,
                partial(actions[name], screen),
                binding.about,
                binding.about,
                key_label(keys.get(name, "")),
            )
    yield Choice(
        "new character", flow(adding.new_character), "Fill in a character's form", "player create"
    )
    yield Choice(
        "edit the party", partial(open_party, desk), "The lasting party's sheets", "characters"
    )
    for status in choices.known_statuses(screen.fight):
        yield status._replace(
            value=flow(changing.status, status.value), note=f"A status: {status.note}"
        )
    for name, option in OPTIONS.items():
        if option.actions:
            act = flow(partial(declaring.declare, option=name), option.actions[0])
            yield Choice(f"{option.actions[0]}: {name}", act, option.about, option.about)


def open_menu(screen: FightScreen, members: Sequence[Combatant]) -> None:
    """For the mouse: each entry is a key's flow, with "who?" answered already."""
    who, keys = words_for(screen.fight, members), screen.desk.settings.keys
    flows = {
        "damage": changing.damage,
        "heal": changing.heal,
        "status": changing.status,
        "cover": changing.cover,
        "range": changing.distance,
        "other": declaring.declare,
        "edit": editing.edit,
        "inspect": browsing.inspect,
    }
    entries = [
        Choice(
            "declare" if name == "other" else name,
            partial(screen.desk.follow, partial(flow, screen), (members,)),
            key=keys.get(name, ""),
        )
        for name, flow in flows.items()
    ]
    entries.append(Choice("go now", partial(screen.run, f"go {who}"), key=keys.get("go", "")))
    entries.append(Choice("remove", partial(screen.run, f"remove {who}")))
    screen.desk.open(Menu(label(members), entries), lambda act: act())
