"""An adventure, read into its rooms and the creatures of each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tracker.engine.model.types import Feet
from tracker.errors import Refused
from tracker.importing.formats.opening import open_file
from tracker.importing.formats.source import Progress, Text, no_progress
from tracker.importing.keyed_text import KeyedText
from tracker.importing.keys import laid_out
from tracker.importing.lists import is_table, place_of, read_records, unit_of
from tracker.importing.precast import with_precast
from tracker.importing.report import Caution, Found, with_ascending_told_once
from tracker.importing.to_sheet import RowReader
from tracker.library.library import Library
from tracker.parsing import scalars
from tracker.statblocks.normalize import one_line, with_line_feeds
from tracker.text import fold, printable


class Room(NamedTuple):
    name: str  # such as `14. Guard Room`; no other room of the adventure has it
    key: str
    line: int
    notes: str
    range: Feet | None = None  # from the party, where the text gives it


@dataclass
class Adventure:
    path: Path
    title: str
    unit: str = "line"
    rooms: dict[str, Room] = field(default_factory=dict)  # by name
    found: list[Found] = field(default_factory=list)  # each with the name of its room
    cautions: list[Caution] = field(default_factory=list)

    def add_room(self, key: str, title: str, line: int, notes: str = "", part: str = "") -> str:
        """Gives its name. `part` is the level or lair that tells it from a namesake."""
        title = title.title().replace("'S", "'s") if title.isupper() else title
        name = _shortened(f"{key}. {title}" if key and title else key or title)
        if name in self.rooms and part:
            name = f"{_shortened(name, 35)} ({_shortened(part, 20)})"
        if name in self.rooms:
            stem = _shortened(name, 52)
            name = next(each for n in count(2) if (each := f"{stem} ({n})") not in self.rooms)
        self.rooms[name] = Room(name, key, line, one_line(printable(notes))[: scalars.LONGEST_TEXT])
        return name

    def renumber(self, place: Callable[[int], int]) -> None:
        self.found = [each._replace(line=place(each.line)) for each in self.found]
        self.cautions = [each._replace(line=place(each.line)) for each in self.cautions]
        self.rooms = {name: e._replace(line=place(e.line)) for name, e in self.rooms.items()}


def _shortened(title: str, most: int = scalars.LONGEST_NAME) -> str:
    title = one_line(printable(title))
    title = title if len(title) <= most else title[: most + 1].rsplit(" ", 1)[0][:most]
    return title if fold(title) else "Encounter"


def read_adventure(path: Path, library: Library, progress: Progress = no_progress) -> Adventure:
    """Writes nothing. Refuses a file in which no room has a creature."""
    source = open_file(path, progress)
    ruleset = library.collection.ruleset(())
    rows = RowReader(ruleset, counted=True)
    adventure = Adventure(path, _shortened(re.sub(r"_+", " ", path.stem)), unit_of(source))
    records = read_records(source, path, library, rows)
    if records is not None and (
        not isinstance(source, Text) or is_table(path) or any(e.room for e in records)
    ):
        _from_records(adventure, records)
    elif isinstance(source, Text):
        key = laid_out(with_line_feeds(source.text))
        _from_text(adventure, KeyedText(key.text, rows.blocks, progress, bool(source.pages)))
        adventure.renumber(key.first_line)
    if all(each.left_out for each in adventure.found):
        raise Refused(
            f"{printable(str(path))} has no room with a creature in it; a room reads like "
            "'4. Guard Room. 3 orcs: AC 6; HD 1', and a table needs a Room column"
        )
    adventure.found = [with_precast(e, ruleset) for e in with_ascending_told_once(adventure.found)]
    adventure.renumber(partial(place_of, source=source))
    return adventure


def _from_records(adventure: Adventure, records: list[Found]) -> None:
    """A row with no room is in the room of the row above."""
    names: dict[str, str] = {}
    room = ""
    for found in records:
        room = found.room or room
        if room and room not in names:
            keyed = re.fullmatch(r"([A-Za-z]{0,3}\d[\w-]*)[.:)]? ?(.*)", room)
            key, title = keyed.groups() if keyed else ("", room)
            names[room] = adventure.add_room(key, title, found.line)
        if room:
            adventure.found.append(found._replace(room=names[room]))
        else:
            name = found.sheet.name if found.sheet else ""
            adventure.cautions.append(Caution(found.line, name, "it is in no room"))


def _from_text(adventure: Adventure, read: KeyedText) -> None:
    adventure.title = _shortened(read.title) if read.title else adventure.title
    for each in read.encounters():
        name = adventure.add_room(each.key, each.title, each.line, each.notes, each.part)
        adventure.rooms[name] = adventure.rooms[name]._replace(range=each.range)
        adventure.found += [found._replace(room=name) for found in each.found]
    adventure.cautions += read.cautions
