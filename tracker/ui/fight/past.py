"""The whole log: search it, open a line's arithmetic, correct a step or rewind to it."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.errors import Refused
from tracker.engine.text import printable
from tracker.ui.desk import Flow
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask
from tracker.ui.modes.pick import Choice, Pick, Tabbed
from tracker.ui.panes.log import TONES
from tracker.views.plain import step_lines

_LINE_END = " ¶ "


class _Log(Pick):
    """In the order of play, with the newest line in hand."""

    def __init__(self, screen: FightScreen, number: int | None) -> None:
        self.steps = steps = screen.table.steps
        super().__init__(
            "Log",
            self._lines,
            tab="rewind to here",
            enter="correct",
            whole_page=True,
            detail=lambda n: step_lines(n, steps[n - 1]),
        )
        self.restart()
        if number:
            self.place = next(
                (n for n, line in enumerate(self.choices) if line.value == number), self.place
            )

    def _lines(self) -> Iterator[Choice]:
        for number, step in enumerate(self.steps, 1):
            for line in step.lines:
                yield Choice(line.text, number, key=str(number), role=TONES[line.tone])

    def search(self, query: str) -> list[Choice]:
        words = query.split()
        return (
            [line for line in self.choices if all(word in line.label.casefold() for word in words)]
            if words
            else self.choices
        )

    def restart(self) -> None:
        self.place = len(self.found) - 1


def open_log(screen: FightScreen, number: int | None = None) -> None:
    if not screen.table.steps:
        raise Refused("the log is empty; it fills as the fight is played")
    screen.desk.follow(partial(_fix, screen, number))


def _fix(screen: FightScreen, start: int | None) -> Flow:
    number = yield _Log(screen, start)
    if isinstance(number, Tabbed):
        if number.value < len(screen.table.steps):
            screen.run(f"rewind {number.value}")
        return
    was = screen.table.steps[number - 1].command
    command = yield Ask(f"Step {number} should be:", printable(was.replace("\n", _LINE_END)))
    if (command := command.replace(_LINE_END, "\n")) != was:
        screen.run(f"amend {number} {command}")
