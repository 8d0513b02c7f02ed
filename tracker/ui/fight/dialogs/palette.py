"""Every action, found by plain words; and the menu of what can be done to one combatant."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from tracker.engine.actions.plans import Plan
from tracker.engine.actions.roster import Remove
from tracker.engine.actions.round import Auto, Go, Hit, Init, Miss, RollAttack
from tracker.engine.actions.rulings import Precast
from tracker.engine.model.fight import Combatant
from tracker.engine.model.labels import ids, label
from tracker.engine.model.options import OPTIONS
from tracker.game.actions import ALL_COMMANDS, Rest
from tracker.ui.fight import choices, magic_choices
from tracker.ui.fight.dialogs import add, command_form, declare, edit, inspect, magic, quick_changes
from tracker.ui.fight.dialogs.treasure import treasure
from tracker.ui.fight.page import FightPage
from tracker.ui.key_bindings import ACTION_FOR, BINDINGS, key_label
from tracker.ui.toolkit.menu import Menu
from tracker.ui.toolkit.picker import Choice, Pick
from tracker.ui.toolkit.router import Flow, KeyRouter

# These need nothing more, or ask for it as they run.
_AT_ONCE = (RollAttack, Auto, Hit, Miss, Rest)
_FILLER = ("a", "an", "the", "to", "of", "my", "his", "her", "someone", "is")
_GIST = "|"  # in a choice's words, it parts the action's own from those that describe it


class _Fit(NamedTuple):
    """How well an entry suits what was typed, the weightiest first."""

    same_name: bool
    own_phrase: bool
    words_found: int
    name_begun: bool
    own_words_found: int
    phrase_found: bool


class _Palette(Pick):
    def search(self, query: str) -> list[Choice]:
        """Not every word need be there: `short rest` finds `rest`. Own words beat the gist's."""
        words = [word for word in query.split() if word not in _FILLER] or query.split()

        def fit_of(choice: Choice, name: str, text: str) -> _Fit:
            own = f" {name} {choice.words.partition(_GIST)[0]} "
            return _Fit(
                same_name=name == query,
                own_phrase=f" {query} " in own,
                words_found=sum(f" {word}" in text or f" {word[:5]}" in own for word in words),
                name_begun=name.startswith(query) or name in words,
                own_words_found=sum(f" {word}" in own for word in words),
                phrase_found=query in text,
            )

        entries = zip(self.choices, self._index, strict=True)
        scored = [(fit_of(choice, *indexed), choice) for choice, indexed in entries]
        scored.sort(key=lambda each: each[0], reverse=True)
        most = max(1, *(fit.words_found for fit, _ in scored))
        return [
            choice
            for fit, choice in scored
            if fit.same_name or fit.own_phrase or fit.phrase_found or fit.words_found == most
        ]


def open_palette(screen: FightPage, actions: Mapping[str, Callable[[FightPage], None]]) -> None:
    palette = _Palette("Find an action", _entries(screen, actions), enter="do it")
    screen.router.open(palette, lambda act: act())


def _rest_days(screen: FightPage) -> Flow:
    from tracker.ui.party_care import days_of_rest  # it loads the rules for camp

    days, bed = yield from days_of_rest()
    screen.run(Rest(bed=bed, days=days))


def _entries(
    screen: FightPage, actions: Mapping[str, Callable[[FightPage], None]]
) -> Iterator[Choice]:
    router, keys = screen.router, screen.router.settings.keys

    def flow(steps: Callable[..., Flow], *given: object) -> Callable[[], None]:
        return partial(router.follow, partial(steps, screen, *given))

    commands = {command.name: command for command in ALL_COMMANDS.all}
    for name, command in commands.items():
        action, kind = ACTION_FOR.get(name, name), command.action
        if action in actions:
            act: Callable[[], None] = partial(actions[action], screen)
        elif kind is Init:
            act = partial(screen.run, declare.initiative(screen.fight))
        elif kind is Precast:
            act = flow(magic.precast)
        elif kind in _AT_ONCE:
            act = partial(screen.run, kind())
        else:
            act = flow(declare.declare if kind in declare.KEYS else command_form.build, kind)
        words = f"{' '.join((*command.aliases, command.action.keywords))} {_GIST} {command.about}"
        yield Choice(name, act, command.about, words, key_label(keys.get(action, "")))
    for name, binding in BINDINGS.items():
        if name not in commands and name not in ACTION_FOR.values() and name != "find":
            yield Choice(
                name,
                partial(actions[name], screen),
                binding.about,
                f"{_GIST} {binding.about}",
                key_label(keys.get(name, "")),
            )
    yield Choice(
        "new character", flow(add.new_character), "Fill in a character's form", "player create"
    )
    yield Choice("treasure", flow(treasure), "Add a find to someone's gear", "loot found room")
    yield Choice("rest by the day", flow(_rest_days), "Natural healing", "days bed")
    yield Choice(
        "reinforcements", flow(edit.hold_back), "Have some arrive in a later round", "wave later"
    )
    yield Choice(
        "edit the party", partial(_edit_party, router), "The lasting party's sheets", "characters"
    )
    for status in choices.known_statuses(screen.fight):
        yield status._replace(
            value=flow(quick_changes.status, status.value), note=f"A status: {status.note}"
        )
    for spell in magic_choices.spells(screen.game, screen.fight.roster):
        yield Choice(f"cast {spell.label}", flow(declare.cast, spell.value), "Declare this spell")
    how = (
        "Run 'tracker players' in a second terminal. It follows this fight, and keeps its secrets."
    )
    yield Choice(
        "players' screen",
        partial(router.tell, how),
        "For a TV or a shared window",
        "players display",
    )
    for name, option in OPTIONS.items():
        if option.actions:
            act = flow(declare.declare, commands[option.actions[0]].action, name)
            yield Choice(
                f"{option.actions[0]}: {name}", act, option.about, f"{_GIST} {option.about}"
            )


def open_menu(screen: FightPage, members: Sequence[Combatant]) -> None:
    """For the mouse: each entry is a key's flow, with "who?" answered already."""
    who, keys = ids(members), screen.router.settings.keys
    flows = {
        "damage": quick_changes.damage,
        "heal": quick_changes.heal,
        "status": quick_changes.status,
        "cover": quick_changes.cover,
        "range": quick_changes.distance,
        "other": declare.declare,
        "edit": edit.edit,
        "inspect": inspect.inspect,
    }
    if screen.fight.map:
        from tracker.ui.map.moving import put

        flows = {"put": put, **{name: flow for name, flow in flows.items() if name != "range"}}
    entries = [
        Choice(
            "declare" if name == "other" else name,
            partial(screen.router.follow, partial(flow, screen), (members,)),
            key=keys.get(name, ""),
        )
        for name, flow in flows.items()
    ]
    entries.append(Choice("go now", partial(screen.run, Go(who)), key=keys.get("go", "")))
    entries.append(Choice("plan", partial(screen.run, Plan(who)), key=keys.get("plan", "")))
    entries.append(Choice("remove", partial(screen.run, Remove(who))))
    screen.router.open(Menu(label(members), entries), lambda act: act())


def _edit_party(router: KeyRouter) -> None:
    from tracker.ui.party import open_party  # most fights never need it

    open_party(router)
