"""Every mistake in one file, whatever kind it is."""

from pathlib import Path

from tracker.engine.model.sheet import Encounter
from tracker.engine.text import fold, printable
from tracker.library.collection import Collection
from tracker.library.content import SECTIONS, ContentFile
from tracker.library.library import Library
from tracker.library.overlay import given_fields


def check_file(path: Path, library: Library) -> list[str]:
    """A content file is tried on top of the library, which it leaves unchanged."""
    file = ContentFile(path)
    data = file.document.data
    if file.unreadable:
        return list(file.problems)
    if not data:
        return [f"{printable(str(path))}, line 1: the file is empty; add 'sides:' or 'weapons:'"]
    fields = data if isinstance(data, dict) else {}
    is_content = any(fold(key) in SECTIONS for key in fields)
    if file.is_encounter or (given_fields(Encounter, fields) and not is_content):
        return library.collection.examine_encounter(file)[1]
    return Collection(library.user, extra=file).examine(file)
