"""The last lines of the log, with the newest step's standing out."""

from collections.abc import Sequence

from tracker.engine.model.step import Step, Tone
from tracker.ui.rows import Row, paragraph

TONES: dict[Tone, str] = {
    "plain": "",
    "round": "strong",
    "hit": "strong",
    "miss": "",
    "fall": "error",
    "status": "note",
    "note": "note",
    "warning": "warn",
}


def tail(steps: Sequence[Step], width: int, most: int) -> tuple[list[Row], int]:
    """Up to `most` rows, and how many rows the newest step has in all."""
    rows: list[Row] = []
    newest = 0
    for number in range(len(steps), max(0, len(steps) - 4 * most), -1):
        fresh, lines = number == len(steps), steps[number - 1].lines
        for line in reversed(lines[-most:]):
            rows[:0] = paragraph(
                line.text[: width * most],
                width,
                TONES[line.tone] if fresh else "dim",
                f"log:{number}",
                2,
            )
        newest = len(rows) + max(0, len(lines) - most) if fresh else newest
        if len(rows) >= most:
            break
    return rows[-most:], newest
