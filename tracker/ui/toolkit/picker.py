"""A list to choose from, narrowed as the user types."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tracker.ui.toolkit.pager import Pager
from tracker.ui.toolkit.router import Hint, Mode
from tracker.ui.toolkit.styled_text import (
    Row,
    beyond,
    cells,
    fit,
    padded,
    paragraph,
    recast,
    rule,
    sized,
    span,
    window,
    within,
)
from tracker.ui.toolkit.text_input import Text, pasted_line, prompt_row

PAGE = 10
MOST_ROWS = 19


class Choice(NamedTuple):
    label: str
    value: Any
    note: str | Callable[[], str] = ""  # a function, where it is too slow to make for every row
    words: str = ""  # also searched
    key: str = ""  # shown before it; in a `Menu` it chooses
    role: str = ""


class Tabbed(NamedTuple):
    """The answer, when it was given with Tab and not Enter."""

    value: Any


def untabbed(answer: Any) -> tuple[Any, bool]:
    """The value chosen, and whether it was with Tab."""
    return (answer.value, True) if isinstance(answer, Tabbed) else (answer, False)


class Pick(Mode):
    """Answers with a choice's value. `tab` and `enter` say what those keys do."""

    def __init__(
        self,
        title: str,
        choices: Callable[[], Iterable[Choice]] | Iterable[Choice],
        own: Callable[[str], Choice] | None = None,
        tab: str = "",
        enter: str = "choose",
        detail: Callable[[Any], Sequence[str]] | None = None,
        whole_page: bool = False,
    ) -> None:
        """`own` makes a last choice from whatever is typed. `detail` tells of the selected one."""
        self.title, self._source, self.own, self.tab, self.enter = title, choices, own, tab, enter
        self.detail, self.whole_page = detail, whole_page
        self.text, self.place = Text(), 0
        self._found: tuple[str, list[Choice]] | None = None

    @cached_property
    def choices(self) -> list[Choice]:
        return list(self._source() if callable(self._source) else self._source)

    @cached_property
    def _index(self) -> list[tuple[str, str]]:
        return [
            (each.label.casefold(), f" {each.label} {each.words}".casefold())
            for each in self.choices
        ]

    @property
    def query(self) -> str:
        return self.text.value.strip()

    @property
    def found(self) -> list[Choice]:
        if self._found is None or self._found[0] != self.query:
            own = [self.own(self.query)] if self.own and self.query else []
            listed = self.search(self.query.casefold())
            repeats = own and listed and own[0].value == listed[0].value
            self._found = self.query, listed if repeats else [*listed, *own]
        return self._found[1]

    def search(self, query: str) -> list[Choice]:
        """Every word must be there. The very name comes first, then those that begin so."""
        if not query:
            return self.choices
        words, squeezed = query.split(), query.replace(" ", "")
        ranked: list[list[Choice]] = [[], [], [], [], []]
        for choice, (label, text) in zip(self.choices, self._index, strict=True):
            if all(word in text for word in words) or squeezed in label.replace(" ", ""):
                tests = (
                    label == query,
                    label.startswith(query),
                    f" {query}" in f" {label}",
                    f" {query}" in text,
                    True,
                )
                ranked[tests.index(True)].append(choice)
        return [choice for rank in ranked for choice in rank]

    @property
    def chosen(self) -> Choice | None:
        found = self.found
        self.place = within(self.place, len(found))
        return found[self.place] if found else None

    @property
    def holds_text(self) -> bool:
        return bool(self.text.value)

    def key(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}
        if key in steps:
            self.place = within(self.place + steps[key], len(self.found))
        elif key == "enter" or (key == "tab" and self.tab):
            if chosen := self.chosen:
                self.finish(Tabbed(chosen.value) if key == "tab" else chosen.value)
        elif key == "right" and self.text.cursor == len(self.text.value):
            if chosen := self.chosen:
                told = self.detail(chosen.value) if self.detail else [note_of(chosen)]
                self.router.open(Pager(self.title, [chosen.label, *told]))
        elif key == "backspace" and not self.text.value:
            self.go_back()
        else:
            self.edit(key)

    def edit(self, key: str) -> None:
        before = self.query
        if not self.text.edit(key):
            super().key(key)
        elif self.query != before:
            self.restart()

    def paste(self, text: str) -> None:
        line, ended = pasted_line(text)
        self.text.insert(line)
        self.restart()
        if ended:
            self.key("enter")

    def restart(self) -> None:
        self.place = 0

    def click(self, token: str) -> None:
        """Where there is more to see of a row, the first click only shows it."""
        kind, _, place = token.partition(":")
        if kind == f"pick {id(self)}":  # and not a row of another list, on the page behind
            again, self.place = self.place == int(place), int(place)
            if again or not self.detail:
                self.key("enter")

    def page(self, width: int, height: int) -> list[Row] | None:
        if not self.whole_page:
            return None
        told = self._told(width, height // 2)
        return [*padded(self._list(width, height - len(told)), height - len(told)), *told]

    def panel(self, width: int, most: int) -> list[Row]:
        if self.whole_page:
            return []
        told = self._told(width, most // 3)
        listed = len(self.choices) + 1 if self.own else max(1, len(self.choices))
        height = min(MOST_ROWS, most - len(told), 1 + listed)
        return [*padded(self._list(width, height), height), *told]

    def _list(self, width: int, height: int) -> list[Row]:
        found = self.found
        self.place = within(self.place, len(found))
        shown = window(len(found), self.place, max(1, height - 1))
        keys = max((cells(found[place].key) for place in shown), default=0)
        notes = {place: note_of(found[place]) for place in shown}
        longest = max((cells(found[place].label) for place in shown), default=0)
        names = min(longest, width // 2) if any(notes.values()) else width - 4 - keys
        rows = [rule(self.title, width, beyond(shown, len(found)))]
        for place in shown:
            choice, here = found[place], place == self.place
            row = [
                span(" ▶ " if here else "   "),
                span(f"{sized(choice.key, keys)} " if keys else "", "key"),
                span(sized(choice.label, names), choice.role),
                span(f"  {notes[place]}" if notes[place] else "", "dim"),
            ]
            rows.append(
                recast(fit(row, width), "chosen" if here else None, f"pick {id(self)}:{place}")
            )
        if not found:
            rows.append([span("   Nothing matches; take some letters back.", "dim")])
        return rows

    def _told(self, width: int, height: int) -> list[Row]:
        if not self.detail:
            return []
        lines = self.detail(chosen.value)[:height] if (chosen := self.chosen) else []
        rows = [row for line in lines for row in paragraph(line, width, hang=2)]
        return [rule("", width, "→ more" if len(rows) >= height else ""), *padded(rows, height - 1)]

    def prompt(self, width: int) -> Row:
        return prompt_row(
            "Find:", self.text, width, "" if self.text.value else "type to narrow the list"
        )

    def hints(self) -> Sequence[Hint]:
        tab = [("tab", self.tab)] if self.tab else []
        return [
            ("enter", self.enter),
            *tab,
            ("down", "move"),
            ("right", "details"),
            ("escape", "back" if self.whole_page else "cancel"),
        ]


class OwnFirst(Pick):
    def search(self, query: str) -> list[Choice]:
        """After the very name come the `strong` rows, wherever the letters fall in them."""
        found = super().search(query)
        if query.isdigit():  # a die that was typed too soon must not pick a thing by its class
            found = [each for each in found if query in each.label]
        return sorted(found, key=lambda each: (each.label != query, each.role != "strong"))


def note_of(choice: Choice) -> str:
    return choice.note() if callable(choice.note) else choice.note
