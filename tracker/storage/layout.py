"""The tables of a save, and the checks that tell a sound one from a damaged one.

about   one document, first in the file, so that a list of saves need read no further
steps   the history, in pages; a finished page is never encoded again
fight   the state after the step at `cursor`, so that opening replays nothing
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from msgspec import DecodeError, Raw, Struct, json
from tinydb import TinyDB
from tinydb.table import Document

from tracker.engine.errors import Refused
from tracker.engine.model.fight import Fight
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.step import Step
from tracker.engine.text import printable

FORMAT = 1
PAGE = 50
MOST_BYTES = 256 * 2**20
HEAD = re.compile(rb'\{"about":\{"1":(\{(?:"(?:[^"\\]|\\.)*"|[^"{}])*\}) *\}')
TAIL = re.compile(rb',"crc32":\d+\}\}\}\Z')  # only the last document closes three braces

# What a fight has written into the lasting party, which no undo takes back: by folded name, the
# sheet as it was kept, or None once the fight's finish has been carried over.
Kept = dict[str, Sheet | None]


class Damaged(Refused):
    def __init__(self, path: Path, why: str, advice: str = "") -> None:
        name = printable(path.name)
        super().__init__(f"the save {name} is damaged ({why}) and is left as it is{advice}")
        self.why = why


class TooNew(Refused):
    def __init__(self, path: Path, number: int) -> None:
        super().__init__(
            f"the save {printable(path.name)} is in a newer format, {number}, and is left as it is;"
            " upgrade Phase Tracker to open it"
        )


class About(Struct):
    format: int
    name: str
    round: int
    standing: str
    finished: bool


class Snapshot(Struct):
    steps: int
    cursor: int
    kept: Kept
    fight: Fight


class Contents(NamedTuple):
    fight: Fight
    steps: Sequence[Step]
    cursor: int


_encode = json.Encoder().encode


def about(fight: Fight) -> About:
    up = dict.fromkeys(fight.sides, 0)
    for who in fight.combatants:
        up[who.side] += who.hp > 0 and not who.removed
    standing = ", ".join(f"{side} {count}" for side, count in list(up.items())[:4])
    return About(FORMAT, fight.name, fight.round, standing, fight.finished)


def check_format(path: Path, number: int) -> None:
    if number > FORMAT:
        raise TooNew(path, number)
    if number != FORMAT:
        raise Damaged(path, "it has no known format")


def store(db: TinyDB, contents: Contents, changed_from: int, kept: Kept) -> None:
    """`changed_from` is the first step that is not in the file as it stands."""
    fight, steps, cursor = contents
    heading = about(fight)
    _put(db, "about", 1, {name: getattr(heading, name) for name in About.__struct_fields__})
    pages = -(-len(steps) // PAGE)
    if not steps:  # the table is made now, so that it comes before the part that always changes
        db.table("steps").truncate()
    elif changed_from < len(steps):
        table = db.table("steps")
        if stale := range(pages + 1, len(table) + 1):
            table.remove(doc_ids=stale)
        for page in range(changed_from // PAGE, pages):
            _put(db, "steps", page + 1, _sealed(steps[page * PAGE : (page + 1) * PAGE]))
    _put(db, "fight", 1, _sealed(Snapshot(len(steps), cursor, kept, fight)))


def fetch(db: TinyDB, path: Path) -> tuple[Contents, Kept]:
    try:
        heading = _get(db, "about", 1)
        check_format(path, json.decode(heading["format"], type=int))
        snapshot = json.decode(_unsealed(_get(db, "fight", 1)), type=Snapshot)
        read_page = json.Decoder(list[Step]).decode
        pages = range(1, -(-snapshot.steps // PAGE) + 1)
        steps = [step for page in pages for step in read_page(_unsealed(_get(db, "steps", page)))]
        if json.decode(_encode(heading), type=About) != about(snapshot.fight):
            raise ValueError("its heading does not match its fight")
    except (DecodeError, KeyError, UnicodeError, RecursionError) as error:
        raise Damaged(path, "a part of it is missing or unreadable") from error
    except ValueError as error:
        raise Damaged(path, str(error)) from error
    return Contents(snapshot.fight, steps, snapshot.cursor), snapshot.kept


def _put(db: TinyDB, table: str, number: int, fields: Mapping[str, Any]) -> None:
    db.table(table).upsert(Document(fields, number))


def _get(db: TinyDB, table: str, number: int) -> Mapping[str, Raw]:
    document = db.table(table).get(doc_id=number)
    if not isinstance(document, Document):
        raise KeyError(table)
    return document


def _sealed(value: object) -> dict[str, Any]:
    body = _encode(value)
    return {"body": Raw(body), "crc32": crc32(body)}


def _unsealed(document: Mapping[str, Raw]) -> Raw:
    if crc32(document["body"]) != json.decode(document["crc32"], type=int):
        raise ValueError("its checksum does not match")
    return document["body"]
