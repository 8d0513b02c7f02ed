"""The whole log: search it, open a line's arithmetic, correct a step or rewind to it."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tracker.engine.cup import ROLL
from tracker.engine.errors import Refused
from tracker.engine.model.step import Line, Step
from tracker.ui.desk import Flow
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask, on_one_line, with_line_ends
from tracker.ui.modes.pick import Choice, Pick, Tabbed
from tracker.ui.panes.log import TONES
from tracker.views.plain import step_lines


class Place(NamedTuple):
    number: int  # of the step
    line: Line


class _Log(Pick):
    """In the order of play, with the newest line in hand."""

    def __init__(self, screen: FightScreen, number: int | None) -> None:
        self.steps = screen.table.steps
        super().__init__(
            "Log",
            self._lines,
            tab="rewind to here",
            enter="correct",
            detail=self._arithmetic,
            whole_page=True,
        )
        self.restart()
        if number:
            places = (n for n, line in enumerate(self.choices) if line.value.number == number)
            self.place = next(places, self.place)

    def _lines(self) -> Iterator[Choice]:
        for number, step in enumerate(self.steps, 1):
            for line in step.lines:
                yield Choice(line.text, Place(number, line), key=str(number), role=TONES[line.tone])

    def _arithmetic(self, place: Place) -> list[str]:
        whole = step_lines(place.number, self.steps[place.number - 1])
        own = [place.line.text, *filter(None, [" · ".join(place.line.detail)])]
        return [*own, "", *whole]

    def search(self, query: str) -> list[Choice]:
        words = query.split()
        return [line for line in self.choices if all(w in line.label.casefold() for w in words)]

    def restart(self) -> None:
        self.place = len(self.found) - 1


def open_log(screen: FightScreen, number: int | None = None) -> None:
    if not screen.table.steps:
        raise Refused("the log is empty; it fills as the fight is played")
    screen.desk.follow(partial(_fix, screen, number))


def _fix(screen: FightScreen, start: int | None) -> Flow:
    place = yield _Log(screen, start)
    if isinstance(place, Tabbed):
        if place.value.number < len(screen.table.steps):
            screen.run(f"rewind {place.value.number}")
        return
    was = _with_its_dice(screen.table.steps[place.number - 1])
    command = with_line_ends((yield Ask(f"Step {place.number} should be:", on_one_line(was))))
    if command != was:
        screen.run(f"amend {place.number} {command}")


def _with_its_dice(step: Step) -> str:
    """An attack that the tracker rolled is offered with its numbers, to be changed."""
    lone = sum(roll.name == "attack" for roll in step.rolls) == 1
    if not (lone and re.fullmatch(rf"(attack|auto)( (damage )?({ROLL}|\d+))*", step.command)):
        return step.command
    dice = {roll.name: roll.total for roll in reversed(step.rolls)}
    damage = f" damage {dice['damage']}" if "damage" in dice else ""
    return f"{step.command.split()[0]} {dice['attack']}{damage}"
