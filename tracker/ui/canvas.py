"""The one Textual screen: rows of spans, of which only those that change are painted again."""

from rich.segment import Segment
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from tracker.ui.rows import Row, cells
from tracker.ui.theme import styles


class Canvas(Screen[None]):
    DEFAULT_CSS = "Canvas { overflow: hidden hidden; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._shape = 0, 0, ""
        self._painted = False
        self._escapes: dict[str, list[str]] = {}  # what goes before and after each role's text

    def show(self, rows: list[Row], width: int, theme: str) -> None:
        old, self.rows = self.rows, rows
        if self._shape != (width, len(rows), theme):
            self._shape, self._painted, self._escapes = (width, len(rows), theme), False, {}
        if self._painted and not self.app.is_headless:
            self._write([y for y, row in enumerate(rows) if row != old[y]])
        else:
            self.refresh()

    def _write(self, changed: list[int]) -> None:
        """Straight to the terminal: a pass through the compositor would double a key's time."""
        self._escapes = escapes = self._escapes or {
            role: Strip([Segment("\0", style)]).render(self.app.console).split("\0")
            for role, style in styles(self._shape[2]).items()
        }
        lines = (
            f"\x1b[{y + 1};1H"
            + "".join([text.join(escapes[role]) for text, role, _ in self.rows[y]])
            for y in changed
        )
        if changed and (driver := self.app._driver):
            driver.write("".join(lines))
            driver.flush()

    def render_lines(self, crop: Region) -> list[Strip]:
        width, height, theme = self._shape
        self._painted = crop.size == (width, height) or self._painted
        style = styles(theme)
        rows = (self.rows[y] if y < height else [] for y in crop.line_range)
        strips = (Strip([Segment(text, style[role]) for text, role, _ in row]) for row in rows)
        return [strip.crop_extend(crop.x, crop.right, style[""]) for strip in strips]

    def token_at(self, x: int, y: int) -> str:
        for text, _, token in self.rows[y] if 0 <= y < len(self.rows) else ():
            if (x := x - cells(text)) < 0:
                return token
        return ""
