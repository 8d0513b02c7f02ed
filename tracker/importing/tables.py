"""The rows of a CSV, TSV or Markdown table."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from tracker.engine.text import fold
from tracker.importing.headers import column_keys
from tracker.importing.report import Refusal
from tracker.statblocks.entry import Entry, Field

DELIMITERS = ",;\t|"
LATEST_HEADER = 50  # titles and remarks may fill the lines above it
LONGEST_ROW = 200  # lines; a quotation that runs on further was never closed

_RULE = re.compile(r"[\s:=-]*")


def read_table(text: str) -> list[Entry | Refusal] | None:
    """None if the text has no header row. The entries' names are among their fields."""
    lines = [line + "\n" for line in text.split("\n")]
    headings = [
        (line, -len(set(keys)), delimiter, cells, keys)
        for delimiter in DELIMITERS
        for line, cells in islice(_records(lines, delimiter), LATEST_HEADER)
        if cells and (keys := column_keys(cells))
    ]
    if not headings:
        return None
    header_line, _, delimiter, headers, keys = min(headings)
    if "name" not in keys:
        return [Refusal(header_line, "the header has no Name column; add one")]
    rows: list[Entry | Refusal] = []
    width = len(headers)
    for line, cells in _records(lines, delimiter):
        if line <= header_line:
            continue
        if cells is None:
            rows.append(Refusal(line, 'a quotation is not closed; add the missing "'))
        elif _is_filler(cells, headers):
            continue
        elif any(cells[width:]) and fold(headers[-1]) not in ("notes", "description"):
            error = f"this row has over {width} cells; quote any cell that holds {delimiter!r}"
            rows.append(Refusal(line, error))
        else:
            cells[width - 1 :] = [f"{delimiter} ".join(filter(None, cells[width - 1 :]))]
            rows.append(Entry(line, "", tuple(map(Field, keys, headers, cells))))
    return rows


def _is_filler(cells: list[str], headers: list[str]) -> bool:
    """An empty row, a ruled line, a comment, a sum, or the header again on a new page."""
    first = cells[0] if cells else ""
    comment = first.startswith(("#", "```")) and not any(cells[1:])
    return (
        comment
        or fold(first) in ("total", "totals")
        or cells == headers
        or all(map(_RULE.fullmatch, cells))
    )


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each with the line on which it begins. One stray quote must not swallow the rows below."""
    start = 0
    cells: list[str] | None
    while start < len(lines):
        ahead = (lines[at] for at in range(start, min(start + LONGEST_ROW, len(lines))))
        reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            cells, used = _alone(lines[start], delimiter), 1
        yield start + 1, None if cells is None else [cell.strip() for cell in cells]
        start += used


def _alone(line: str, delimiter: str) -> list[str] | None:
    """A line with careless quotes, such as `"Lefty" Lou,5,2`."""
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return None
    return None if cells[-1].endswith("\n") else cells
