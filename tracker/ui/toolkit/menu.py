"""A short list in which one key chooses."""

from tracker.ui.toolkit.picker import MOST_ROWS, Choice, Pick, note_of
from tracker.ui.toolkit.router import Mode
from tracker.ui.toolkit.styled_text import Row, cells, fit, recast, rule, span

LEAST_COLUMNS = 3


class Menu(Pick):
    """Each choice has a key of its own."""

    def edit(self, key: str) -> None:
        if chosen := next((choice for choice in self.choices if choice.key == key), None):
            self.finish(chosen.value)
        else:
            Mode.key(self, key)

    def paste(self, text: str) -> None:
        Mode.paste(self, text)

    def panel(self, width: int, most: int) -> list[Row]:
        """One that is too long for a list is set in columns, so that the roster stays in sight."""
        if len(self.choices) < min(most, MOST_ROWS):
            return super().panel(width, most)
        longest = max(cells(f" ▶ {each.key} {each.label}") for each in self.choices)
        size = max(1, min(longest + 1, width // LEAST_COLUMNS))
        tall = -(-len(self.choices) // (width // size))
        if tall + 2 > most:
            return super().panel(width, most)
        places = range(len(self.choices))
        rows = [
            [part for place in places[line::tall] for part in self._cell(place, size)]
            for line in range(tall)
        ]
        note = note_of(chosen) if (chosen := self.chosen) else ""
        return [rule(self.title, width), *rows, [span(f"   {note}", "dim")]]

    def _cell(self, place: int, size: int) -> Row:
        choice, here = self.choices[place], place == self.place
        row = [
            span(" ▶ " if here else "   "),
            span(f"{choice.key or ' '} ", "key"),
            span(choice.label, choice.role),
        ]
        return recast(fit(row, size), "chosen" if here else None, f"pick {id(self)}:{place}")

    def prompt(self, width: int) -> Row:
        return [span(" Press a choice's key.", "title")]


def confirm(title: str, no: str, yes: str) -> Menu:
    """Answers True or False. Enter alone is no."""
    return Menu(title, [Choice(no, False, key="n"), Choice(yes, True, key="y")])
