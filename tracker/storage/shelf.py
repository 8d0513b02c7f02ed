"""The folder of saves: listing, finding, recovering, renaming, copying and deleting."""

import os
import re
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, json, structs

from tracker.engine import figures
from tracker.engine.errors import Refused
from tracker.engine.text import choose, fold, printable
from tracker.storage import layout
from tracker.storage.disk import spare
from tracker.storage.layout import About, Contents, Damaged
from tracker.storage.save import Save, reason

_HEADING = re.compile(rb'\{"about":\{"1":(\{(?:"(?:[^"\\]|\\.)*"|[^"{}])*\})\}')
_HEADING_BYTES = 4096


class Entry(NamedTuple):
    path: Path
    modified: float
    about: About | None
    problem: str = ""

    @property
    def name(self) -> str:
        return printable(self.about.name if self.about else self.path.stem)


def newest_first(folder: Path) -> list[tuple[float, Path]]:
    found = []
    try:
        for file in os.scandir(folder):
            with suppress(OSError):  # it went while the folder was being read
                if file.name.endswith(".json") and file.is_file():
                    found.append((file.stat().st_mtime_ns / 1e9, Path(file.path)))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Refused(
            f"the saves in {printable(str(folder))} cannot be listed: {reason(error)}"
        ) from None
    return sorted(found, reverse=True)


def entries(folder: Path) -> list[Entry]:
    return [_entry(path, modified) for modified, path in newest_first(folder)]


def _entry(path: Path, modified: float) -> Entry:
    """Reads only a save's two ends, unless they look wrong."""
    with suppress(OSError, DecodeError, UnicodeError), path.open("rb") as file:
        heading = _HEADING.match(file.read(_HEADING_BYTES))
        file.seek(-5, os.SEEK_END)
        about = json.decode(heading[1], type=About) if heading else None
        if about and about.format == layout.FORMAT and file.read() == b"}}}}}":
            return Entry(path, modified, about)
    try:
        return Entry(path, modified, layout.about(Save(path).read().fight))
    except Refused as refusal:
        return Entry(path, modified, None, str(refusal))


def find(folder: Path, name: str | None) -> Path:
    """By its title, a beginning of that, or its file. Of namesakes, and by default, the latest."""
    saves = newest_first(folder)
    if name and name.endswith(".json") and os.path.isfile(name):
        return Path(name)
    if not saves:
        raise Refused(
            f"there are no saves in {printable(str(folder))}; start one with 'tracker new'"
        )
    if not name:
        return saves[0][1]
    listed = entries(folder)
    by_file = next((e.path for e in listed if name in (e.path.name, e.path.stem)), None)
    titled: dict[str, Path] = {}
    for entry in listed:
        titled.setdefault(entry.name, entry.path)
    by_title = next((e.path for e in listed if fold(e.name) == fold(name)), None)
    return (
        (by_file if name.endswith(".json") else None)
        or by_title
        or by_file
        or choose("saved fight", name, titled)
    )


def open_save(path: Path) -> tuple[Save, Contents, str | None]:
    """A damaged save is left alone, and its last good copy becomes a new one, with a notice."""
    save = Save(path)
    try:
        return save, save.read(), None
    except Damaged as damage:
        good = spare(path, ".good")
        try:
            contents = Save(good).read()
        except Refused:
            raise damage from None
        recovered = Save.create(path.parent, contents)
        with suppress(OSError):
            good.unlink()
        said = str(damage)
        notice = (
            f"{said[0].upper()}{said[1:]}. This is its last good copy, now {recovered.path.name}."
        )
        return recovered, contents, notice


def rename(path: Path, title: str) -> None:
    with closing(Save(path)) as save:
        contents = _titled(save.read(), title)
        save.write(contents, len(contents.steps))


def copy(path: Path, title: str) -> Path:
    with closing(Save.create(path.parent, _titled(Save(path).read(), title))) as save:
        return save.path


def delete(path: Path) -> None:
    try:
        with closing(Save(path)) as save:
            save.claim()
            path.unlink(missing_ok=True)
            spare(path, ".good").unlink(missing_ok=True)
    except OSError as error:
        raise Refused(f"{printable(path.name)} cannot be deleted: {reason(error)}") from None


def _titled(contents: Contents, title: str) -> Contents:
    return contents._replace(fight=structs.replace(contents.fight, name=figures.name(title)))
