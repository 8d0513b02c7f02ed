"""Monsters, written into the user's bestiary."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from tracker.engine.model.sheet import Sheet
from tracker.errors import NameTaken, Refused
from tracker.files import rewrite, safe_stem
from tracker.library.all_files import PARTY, Collection
from tracker.library.content_file import ContentFile
from tracker.library.ruleset import Ruleset
from tracker.library.yaml.edit import with_entries
from tracker.library.yaml.write import laid_over, plain
from tracker.parsing import scalars
from tracker.paths import SETTINGS
from tracker.text import fold, listed, printable


def save_monsters(
    collection: Collection, sheets: Sequence[Sheet], file_stem: str, overwrite: bool
) -> Path:
    path = collection.user / f"{safe_stem(file_stem)}.yaml"
    if path.name in (SETTINGS, PARTY):
        path = path.with_stem(f"{path.stem}-monsters")
    target = collection.file_at(path)
    if path.exists() and (target.pack is not None or target.is_encounter):
        raise Refused(f"{printable(str(path))} is a pack or an encounter; choose another name")
    newest = {fold(scalars.name(sheet.name)): sheet for sheet in sheets}
    old = {name: each for name, each in collection.user_monsters().items() if fold(name) in newest}
    if old and not overwrite:
        raise NameTaken(f"your bestiary already has {listed(old)}; use another name, or overwrite")
    bundled = Ruleset([file for file in collection.files if file.bundled], ()).monsters
    added = {}
    for sheet in newest.values():
        own = replace(sheet, monster=None, count=1)
        if name := bundled.proper(sheet.name):
            # It will be laid over the bundled one, so it must undo that one's fields.
            fields = laid_over(own, replace(bundled[name], monster=None), whole=True)
        else:
            fields = plain(own)
            if sheet.name[0] == sheet.name[0].upper():
                del fields["name"]  # the key gives it
        added[str(sheet.name)] = fields
    removed: dict[ContentFile, set[str]] = {target: set()}
    for entry in (entry for entries in old.values() for entry in entries):
        removed.setdefault(entry.file, set()).add(str(entry.path[-1]))
    texts = {
        file.path: with_entries(file, "monsters", added if file is target else {}, names)
        for file, names in removed.items()
    }
    for changed, text in texts.items():
        rewrite(changed, text)
    return path
