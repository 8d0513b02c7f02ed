"""A roster in running text: a line of labels, then a line for each creature."""

import re
from collections.abc import Iterator

from tracker.statblocks.between_labels import has_words
from tracker.statblocks.columns import RULED, SPACED
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.fences import TAKEN
from tracker.statblocks.headings import read_heading
from tracker.statblocks.labels import LABEL, header_key, key_of
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.prose_names import head_noun, is_name
from tracker.statblocks.titles import title_above, unbilled
from tracker.statblocks.topics import is_modifier
from tracker.statblocks.vocabulary import KINDS
from tracker.text import fold

LONGEST_HEADER = 400

_FIRST_FIGURE = re.compile(r"(?:^| )(?=-?\d)(?![^(]*\))")
_DIE = re.compile(r"\b[12]?d\d+\b")  # heads the column of a table to roll on
_KIND_COLUMNS = ("type", "kind", "variant", "age")
_RULE = re.compile(r"[\s|:=+-]*[-=][\s|:=+-]*")
_MAY_BE_HEADER = re.compile(
    r"\b(?:ac|armou?r class|monsters?|creatures?)\b(?!\W{0,3}\d)", re.IGNORECASE
)


def take_rosters(text: str) -> tuple[list[Entry], str]:
    """Their rows, and the text with their lines left empty."""
    lines = text.split("\n")
    entries: list[Entry] = []
    headers: list[str] = []
    delimiter = title = ""
    for place, line in enumerate(lines):
        if found := _header(line):
            delimiter, headers = found
            above = "\n".join([*lines[max(0, place - 12) : place], ""])
            title = unbilled(title_above(above).text)
        elif not headers:
            continue
        elif not _RULE.fullmatch(line):
            cells, doubts = _cells(line, delimiter), tuple[Doubt, ...]()
            if delimiter == " " or (delimiter == "  " and len(cells) != len(headers)):
                cells, doubts = _by_their_look(line, headers, cells)
            if len(cells) * 2 <= len(headers) or not re.search(r"\d", line):
                headers = []
                continue
            cells[0] = cells[0] or ("" if header_key(headers[0]) else headers[0])
            unnamed = delimiter == "|" or not has_words(cells[0])
            if not (headers[0] or cells[0]) and len(cells) == len(headers):
                cells[0] = title
            elif not headers[0] and len(cells) == len(headers) - 1 and unnamed:
                cells = [title, *cells]  # one creature, under its title
            row = _row(place + 1, headers, cells, exact=delimiter.startswith(" "))
            row = row._replace(doubts=(*row.doubts, *doubts))
            if fold(row.name) not in ("total", "totals"):
                entries.append(_in_family(row, title, fold(headers[0]) in _KIND_COLUMNS))
        lines[place] = TAKEN
    return entries, "\n".join(lines)


def _by_their_look(
    line: str, headers: list[str], cells: list[str]
) -> tuple[list[str], tuple[Doubt, ...]]:
    """The spaces have given these `cells`, which stand unless the columns show better."""
    from tracker.statblocks.spaced_rows import parted_row  # few texts have such a table

    nameless = not headers[0] and not has_words("".join(cells[:1]))
    parting = None if nameless or not re.search(r"\d", line) else parted_row(line, headers)
    if not (parting or nameless) and len(cells) < len(headers) and not is_name("".join(cells[:1])):
        return [], ()  # it is the prose under the table
    if not parting or parting.cells == cells:
        return cells, ()
    said = ", ".join(parting.unsure)
    doubt = Doubt("attacks", f"only spaces part its row, so these may be misread: {said}")
    return parting.cells, (doubt,) if said else ()


def _in_family(row: Entry, title: str, of_kinds: bool) -> Entry:
    """`Young` under `Dragon` is `Dragon, Young`."""
    family = read_heading(title, is_title=True).name
    noun = head_noun(family)
    if noun not in KINDS or head_noun(row.name) in KINDS:
        return row
    if is_modifier(row.name):
        return row._replace(name=f"{family}, {row.name}")
    guess = Doubt("name", f"the name is taken from '{title}' and its row")
    return row._replace(name=f"{family}, {row.name}", doubts=(guess,)) if of_kinds else row


def _header(line: str) -> tuple[str, list[str]] | None:
    if len(line) > LONGEST_HEADER or not _MAY_BE_HEADER.search(line):
        return None
    for delimiter in ("\t", "|", ";", ",", "  ", " "):
        headers = list(_labels(line)) if delimiter == " " else _cells(line, delimiter)
        keys = set(map(header_key, headers))
        full = "ac" in keys and keys & {"hd", "hp"}
        brief = delimiter in "\t|" and "name" in keys and keys & {"count", "hd", "hp"}
        if (full or brief) and not re.search(r"[1-9:]", _DIE.sub("", line)):
            named = "name" in keys or header_key(headers[0]) in (None, "count", "room")
            return delimiter, headers if named else ["", *headers]
    return None


def _labels(line: str) -> Iterator[str]:
    """With one space between columns, only the labels themselves show where each ends."""
    start = 0
    for label in LABEL.finditer(line):
        words = label[0].split()  # `Att Dmg` may stand for `Att/Dmg`, but here it is two columns
        apart = [key_of(word) for word in words] == ["attacks", "damage"]
        yield from (*line[start : label.start()].split(), *(words if apart else [label[0]]))
        start = label.end()
    yield from line[start:].split()


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == "  ":
        return split_outside(RULED, line)
    if delimiter == " ":
        name, *figures = _FIRST_FIGURE.split(line.strip()[:LONGEST_HEADER], maxsplit=1)
        return [name, *split_outside(SPACED, "".join(figures))]
    import csv  # few texts have a table

    try:
        cells = next(
            csv.reader(
                [line.strip(" ").removeprefix("|").rstrip(" |")],
                delimiter=delimiter,
                skipinitialspace=True,
            ),
            [],
        )
    except csv.Error:
        return []
    return [cell.strip() for cell in cells]


def _row(line: int, headers: list[str], cells: list[str], exact: bool) -> Entry:
    keys = [header_key(header) for header in headers]
    unknown = (
        at
        for at, key in enumerate(keys)
        if not (key or key_of(headers[at])) and has_words("".join(cells[at:][:1]))
    )
    place = keys.index("name") if "name" in keys[: len(cells)] else next(unknown, 0)
    if any(cells[len(headers) :]) or (exact and len(cells) != len(headers)):
        # There is no telling which cell is which, so it has no figures and will be refused.
        return Entry(line, cells[place], ())
    heading = cells[place]
    fields = []
    for at, (key, header, cell) in enumerate(zip(keys, headers, cells, strict=False)):
        if key == "count" and (at > place or header != "#") and cell:
            heading += f" ({cell})"
        elif at != place and cell:
            fields.append(Field("other" if key in (None, "count") else key, header, cell))
    entry = read_heading(heading, is_title=True)
    source = "\n".join(f"{header}: {cell}" for header, cell in zip(headers, cells, strict=False))
    return entry._replace(line=line, fields=(*fields, *entry.fields), source=source)
