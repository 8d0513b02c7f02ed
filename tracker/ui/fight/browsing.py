"""Pages that are only read, or that set the rules: sheets, the reference, settings and help."""

from collections.abc import Callable
from functools import partial

from tracker.engine.model.rulebook import SWITCHES
from tracker.engine.names import label, words_for
from tracker.engine.text import quoted
from tracker.table.commands import all_commands
from tracker.ui.desk import Flow
from tracker.ui.fight import wizard
from tracker.ui.fight.screen import FightScreen
from tracker.ui.keymap import BINDINGS, key_label
from tracker.ui.modes.pick import Choice, Pick
from tracker.ui.modes.reader import Reader
from tracker.ui.modes.who import Who
from tracker.ui.rows import Row, span
from tracker.views import help as manual
from tracker.views import plain
from tracker.views.reference import Article, articles


def inspect(screen: FightScreen) -> Flow:
    fight = screen.fight
    members = yield Who(
        fight, "Whose sheet?", [fight.combatants[slot.actor] for slot in fight.order[:1]]
    )
    lines = [line for who in members for line in (*plain.sheet_lines(fight, who), "")]
    screen.desk.open(Reader(label(members), lines))


def overview(screen: FightScreen) -> None:
    fight = screen.fight
    rules = ", ".join(("core", *fight.rules.packs))
    rolls = (
        [f"Initiative: {', '.join(f'{side} {fight.initiative[side]}' for side in fight.ranking)}"]
        if fight.ranking
        else []
    )
    offers = [f"Offer: {offer.text}" for offer in fight.offers[1:]]
    head = [
        fight.name,
        *filter(None, [fight.notes]),
        f"Rules: {rules}",
        *rolls,
        *plain.situation(fight),
        *offers,
        "",
    ]
    screen.desk.open(Reader("The whole fight", [*head, *plain.overview(fight)]))


def reference(screen: FightScreen) -> None:
    def told(article: Article) -> list[str]:
        return [f"{article.name} ({article.kind}): {article.gist}", *article.detail]

    found = articles(screen.fight, screen.table.library)
    entries = [
        Choice(each.name, each, f"{each.kind}: {each.gist}", f"{each.kind} {each.words}")
        for each in found
    ]
    title = f"Reference: {', '.join(('core', *screen.fight.rules.packs))}"
    pick = Pick(title, entries, enter="read", detail=told, whole_page=True)

    def read(article: Article) -> None:
        screen.desk.open(pick)
        screen.desk.open(Reader(article.name, told(article)))

    screen.desk.open(pick, read)


class _Settings(Pick):
    """Enter turns the row in hand over, and the page stays open."""

    def __init__(self, screen: FightScreen) -> None:
        super().__init__("Settings", (), enter="change", whole_page=True)
        self.screen = screen

    @property
    def choices(self) -> list[Choice]:
        return list(self._rows())

    @property
    def found(self) -> list[Choice]:
        key = self.query.casefold()
        return [each for each in self.choices if key in f"{each.label} {each.note}".casefold()]

    def _rows(self) -> list[Choice]:
        screen, fight, own = self.screen, self.screen.fight, self.desk.settings

        def tick(on: bool, name: str, command: str, about: str) -> Choice:
            return Choice(
                f"[{'x' if on else ' '}] {name}",
                partial(screen.run, command),
                about,
                role="strong" if on else "",
            )

        def choose(name: str, now: object, about: str) -> Choice:
            return Choice(
                f"    {name}: {now}",
                partial(screen.desk.follow, partial(wizard.build, screen, name)),
                about,
            )

        packs, rows = fight.rules.packs, []
        for name, about in screen.table.library.packs().items():
            after = [each for each in packs if each != name] if name in packs else [*packs, name]
            rows.append(
                tick(
                    name in packs,
                    f"pack {name}",
                    f"packs {' '.join(map(quoted, after)) or 'none'}",
                    about,
                )
            )
        rows += [
            tick(fight.on(n), n, f"option {quoted(n)} {'off' if fight.on(n) else 'on'}", about)
            for n, about in SWITCHES.items()
            if fight.rules.supports(n)
        ]
        for side in fight.sides:
            if members := [who for who in fight.roster if who.side == side]:
                typed = any(map(fight.types_dice, members))
                command = f"set {words_for(fight, members)} dice {'rolled' if typed else 'typed'}"
                rows.append(
                    tick(typed, f"type {side}'s dice", command, "otherwise the tracker rolls them")
                )
        weather = "underwater" if fight.underwater else "wet" if fight.wet else "dry"
        light = own.choices.theme == "light"
        return [
            *rows,
            choose("terrain", fight.terrain, "the lines of fire"),
            choose("plane", fight.plane, "prime, astral or ethereal"),
            choose(
                "scene",
                f"{weather}, {'indoors' if fight.indoors else 'outdoors'}",
                f"in {fight.light or 'daylight'}",
            ),
            Choice(
                f"[{'x' if light else ' '}] light theme",
                partial(own.change, "theme", "dark" if light else "light"),
                "for every fight",
            ),
            Choice(
                f"[{'x' if own.choices.tips else ' '}] tips",
                partial(own.change, "tips", not own.choices.tips),
                "in the sample fight",
            ),
        ]

    def finish(self, answer: Callable[[], None]) -> None:
        answer()


def settings(screen: FightScreen) -> None:
    screen.desk.open(_Settings(screen))


def help_page(screen: FightScreen) -> None:
    keys = screen.desk.settings.keys

    def heading(text: str) -> Row:
        return [span(f" {text}", "title")]

    def entry(key: str, text: str) -> Row:
        return [span(f" {key:>5}  ", "key"), span(text)]

    lines: list[str | Row] = []
    for section in dict.fromkeys(binding.section for binding in BINDINGS.values()):
        lines.append(heading(section))
        if not lines[1:]:
            lines.append(entry("0-9", "Type the die that is due: initiative, then each d20"))
            lines.append(entry("⏎", "Carry on, and let the tracker roll"))
        lines += [
            entry(key_label(keys.get(name, "")), b.about)
            for name, b in BINDINGS.items()
            if b.section == section
        ]
    lines += [entry("↑↓", "Scroll the roster; PgUp and PgDn scroll the phases"), ""]
    lines += [
        heading("Choosing someone"),
        "  Press the tag beside the name. In a group, press a number, or Enter for all."
        " A comma begins a list, and 1 or 2 is a whole side.",
        "",
    ]
    lines += [
        heading(screen.desk.settings.keyed("Commands, after {command}")),
        *(f"  {line}" for line in manual.NAMING),
    ]
    for section, commands in manual.sections(all_commands()).items():
        lines += ["", heading(section)]
        lines += [
            line
            for command in commands
            for line in (f"  {command.usage}", f"      {command.about}")
        ]
    lines += ["", heading("Options"), *manual.option_lines()]
    screen.desk.open(Reader("Help", lines))
