"""The prompt for who: one key for a combatant's tag, then a number within a group."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tracker.commands.combatant_names import resolve
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import label, number_of
from tracker.errors import Refused
from tracker.text import shown
from tracker.ui.toolkit.router import Hint, Mode
from tracker.ui.toolkit.styled_text import (
    Click,
    Row,
    beyond,
    cells,
    read_click,
    recast,
    rule,
    shortened,
    sized,
    span,
    window,
    within,
)
from tracker.ui.toolkit.text_input import Ask
from tracker.views.phrases import unit_name, units

CELL = 26


class Cell(NamedTuple):
    key: str
    name: str
    members: Sequence[Combatant]
    opens: bool = False  # a group, whose members are chosen next


class Listed(list[Combatant]):
    """Combatants whom the DM named one by one, with commas."""


class AtASquare(list[Combatant]):
    """Nobody, since the DM would rather aim at a square."""


def clicked_on(among: Iterable[Combatant], kind: str, value: str) -> list[Combatant]:
    if kind in (Click.UNIT, Click.DECLARE_UNIT):
        return [who for who in among if who.tag == value]
    return [who for who in among if str(who.id) == value]


def _told_apart(who: Combatant) -> str:
    """A member of a group, whose name the question gives."""
    state = "down" if who.fallen else "out" if who.out else f"{who.hp} hp"
    return f"({state}{f', {who.square}' if who.square and not who.fallen else ''})"


class Who(Mode):
    """Answers with a list of combatants."""

    def __init__(
        self,
        fight: Fight,
        question: str,
        usual: Sequence[Combatant] = (),
        among: Callable[[Combatant], bool] = bool,
        blank: str = "",
        against: str = "",
        or_square: bool = False,
    ) -> None:
        """Enter alone answers `usual`; or nobody, where `blank` says what that means.

        The side that is `against` them is listed last.
        """
        self.fight, self.question, self.blank = fight, question, blank
        self.or_square = or_square and bool(fight.map)
        offered = (list(filter(among, unit)) for unit in units(fight))
        self.units = sorted(filter(None, offered), key=lambda unit: unit[0].side == against)
        if not self.units:
            advice = "" if fight.roster else "; add someone first"
            raise Refused(f"there is nobody to choose{advice}")
        self.usual = [who for who in usual if among(who)]
        self.group: Sequence[Combatant] = ()
        self.gathered: Listed | None = None  # once a list has been begun
        self.typed, self._columns = "", 1
        self.place = -1  # no cell is selected until an arrow is pressed

    @property
    def cells(self) -> list[Cell]:
        if self.group:
            return [Cell(str(number_of(who)), _told_apart(who), [who]) for who in self.group]
        found = [Cell(unit[0].tag, unit_name(unit), unit, len(unit) > 1) for unit in self.units]
        for number, side in enumerate(self.fight.sides[:9], 1):
            if members := [who for unit in self.units if unit[0].side == side for who in unit]:
                found.append(Cell(str(number), f"all {side}", members))
        return found

    def key(self, key: str) -> None:
        steps = {"left": -1, "right": 1, "tab": 1, "up": -self._columns, "down": self._columns}
        if key in steps:
            self.place = within(self.place + steps[key], len(self.cells)) if self.place >= 0 else 0
        elif key == "enter":
            self._enter()
        elif key in (",", " "):
            if self.group and not self.typed:
                self._take(self.group)
            elif self.typed or self.place >= 0:
                self.gathered = self.gathered or Listed()
                self._enter()
            self.gathered = self.gathered or Listed()
        elif key == "/":
            self.router.open(Ask("Name:", echo="such as orc1-3, or kan,tarn"), self._by_name)
        elif key == "@" and self.or_square:
            self.finish(AtASquare())
        elif key == "backspace" and self.typed:
            self.typed, self.place = "", -1
        elif key == "backspace" and self.group:
            self.group, self.place = (), -1
        elif key == "backspace":
            self.go_back()
        elif len(key) == 1:
            self._type(self.typed + key)
        else:
            super().key(key)

    def _type(self, typed: str) -> None:
        begun = [cell for cell in self.cells if cell.key.startswith(typed)]
        self.typed = typed if begun else ""
        if not begun:
            raise Refused(
                f"nobody here goes by {shown(typed)}; press a tag or number that is shown"
            )
        if len(begun) == 1 and begun[0].key == typed:
            self._choose(begun[0])

    def _enter(self) -> None:
        cells = self.cells
        if typed := next((cell for cell in cells if cell.key == self.typed), None):
            self._choose(typed)
        elif self.place >= 0:
            self._choose(cells[self.place])
        elif self.group:
            self._take(self.group)
        elif self.gathered or self.usual or self.blank:
            self.finish(self.gathered or self.usual)

    def _choose(self, cell: Cell) -> None:
        self.typed, self.place = "", -1
        if cell.opens:
            self.group = cell.members
        else:
            self._take(cell.members)

    def _take(self, members: Sequence[Combatant]) -> None:
        self.group = ()
        if self.gathered is None:
            self.finish(members)
        else:
            self.gathered += [who for who in members if who not in self.gathered]

    def _by_name(self, text: str) -> None:
        named = resolve(self.fight, text)
        self._take(Listed(named) if "," in text else named)

    def click(self, token: str) -> None:
        kind, value = read_click(token)
        if kind == Click.SQUARE:
            kind, value = Click.ONE, value.partition(" ")[2]
        if kind == "cell:":
            self._choose(self.cells[int(value)])
        elif kind in (Click.UNIT, Click.ONE):
            offered = (who for unit in self.units for who in unit)
            if found := clicked_on(offered, kind, value):
                self._choose(Cell("", "", found, len(found) > 1))

    def panel(self, width: int, most: int) -> list[Row]:
        found = self.cells
        longest = max(cells(cell.key) + cells(cell.name) for cell in found)
        size = min(CELL, longest + (6 if self.group else 4))
        self._columns = columns = max(1, (width - 1) // size)
        typed = next(
            (n for n, cell in enumerate(found) if self.typed and cell.key.startswith(self.typed)), 0
        )
        count = -(-len(found) // columns)
        lines = window(count, max(self.place, typed) // columns, min(most - 1, 6))
        rows = [rule("", width, beyond(lines, count))]
        for line in lines:
            places = range(line * columns, min(len(found), (line + 1) * columns))
            rows.append(
                [span(" "), *(part for n in places for part in self._cell(n, found[n], size))]
            )
        return rows

    def _cell(self, place: int, cell: Cell, size: int) -> Row:
        down = all(each.out for each in cell.members)
        taken = self.gathered is not None and all(each in self.gathered for each in cell.members)
        room = size - 2 - cells(cell.key)
        name = shortened(f"✓ {cell.name}" if taken else cell.name, room)
        row = [
            span(cell.key, "key"),
            span(" " + sized(name, room) + " ", "dim" if down else ""),
        ]
        return recast(row, "chosen" if place == self.place else None, f"cell:{place}")

    def prompt(self, width: int) -> Row:
        question = f"Which {self.group[0].group}?" if self.group else self.question
        so_far = f"{label(self.gathered)}, " if self.gathered else ""
        return [
            span(f" {question} ", "title"),
            span(so_far + self.typed, "strong"),
            span(" ", "cursor"),
        ]

    def hints(self) -> Sequence[Hint]:
        if self.typed or self.place >= 0:
            enter = "this one"
        elif self.group:
            enter = "all of them"
        else:
            enter = "done" if self.gathered else self.blank or label(self.usual, 3)
        listing = [(",", "several")] if self.gathered is None else []
        return [
            *([("enter", enter)] if enter else []),
            *listing,
            ("/", "by name"),
            *([("@", "a square")] if self.or_square else []),
            ("escape", "cancel"),
        ]
