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
from tracker.ui.keymap import ACTION_FOR, BINDINGS, key_label
from tracker.ui.modes.pick import Choice, Menu, Pick
from tracker.ui.party import open_party

_AT_ONCE = ("attack", "auto", "hit", "miss", "init")
_FILLER = ("a", "an", "the", "to", "of", "my", "his", "her", "someone", "is")


class _Palette(Pick):
    def search(self, query: str) -> list[Choice]:
        """Not every word need be there: `short rest` finds `rest`. Own words beat the gist's."""
        words = [word for word in query.split() if word not in _FILLER] or query.split()

        def fit(entry: tuple[Choice, tuple[str, str]]) -> tuple[int, ...]:
            choice, (label, text) = entry
            own = f" {label} {choice.words.partition('|')[0]} "
            return (
                label == query,
                f" {query} " in own,
                sum(f" {word}" in text or f" {word[:5]}" in own for word in words),
                label.startswith(query) or label in words,
                sum(f" {word}" in own for word in words),
                query in text,
            )

        scored = [(fit(entry), entry[0]) for entry in zip(self.choices, self._index, strict=True)]
        best = max(score[2] for score, _ in scored)
        found = [
            each
            for each in scored
            if any(each[0][:2]) or (best and each[0][2] == best) or each[0][-1]
        ]
        return [choice for _, choice in sorted(found, key=lambda each: each[0], reverse=True)]


def open_palette(screen: FightScreen, actions: Mapping[str, Callable[[FightScreen], None]]) -> None:
    palette = _Palette("Find an action", _entries(screen, actions), enter="do it")
    screen.desk.open(palette, lambda act: act())


def _entries(
    screen: FightScreen, actions: Mapping[str, Callable[[FightScreen], None]]
) -> Iterator[Choice]:
    desk, keys = screen.desk, screen.desk.settings.keys

    def flow(steps: Callable[..., Flow], *given: str) -> Callable[[], None]:
        return partial(desk.follow, partial(steps, screen, *given))

    commands = {command.name: command for command in all_commands()}
    for name, command in commands.items():
        action = ACTION_FOR.get(name, name)
        if action in actions:
            act: Callable[[], None] = partial(actions[action], screen)
        elif name in _AT_ONCE:
            act = partial(screen.run, name)
        else:
            act = flow(declaring.declare if name in declaring.KEYS else wizard.build, name)
        words = f"{' '.join((*command.aliases, command.words))} | {command.about}"
        yield Choice(name, act, command.about, words, key_label(keys.get(action, "")))
    for name, binding in BINDINGS.items():
        if name not in commands and name not in ACTION_FOR.values() and name != "find":
            yield Choice(
                name,
                partial(actions[name], screen),
                binding.about,
                f"| {binding.about}",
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
    for spell in screen.fight.rules.tables.spells:
        yield Choice(f"cast {spell}", flow(declaring.cast, spell), "Declare this spell")
    how = (
        "Run 'tracker players' in a second terminal. It follows this fight, and keeps its secrets."
    )
    yield Choice(
        "players' screen", partial(desk.tell, how), "For a TV or a shared window", "players display"
    )
    for name, option in OPTIONS.items():
        if option.actions:
            act = flow(partial(declaring.declare, option=name), option.actions[0])
            yield Choice(f"{option.actions[0]}: {name}", act, option.about, f"| {option.about}")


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
