"""The members in the text of a party's file, each with its place there."""

from typing import Any

from tracker import errors
from tracker.engine.model.sheet import Sheet
from tracker.library.all_files import PARTY, Collection
from tracker.library.encounters import Roster
from tracker.library.yaml.read import key_like, parse

Placed = list[tuple[errors.Path, Sheet]]


def read_entries(collection: Collection, raw: Any) -> Placed:
    ruleset = collection.ruleset(())
    sheets = Roster(ruleset, collection.stat_blocks, []).read(raw, ())
    return [(where, ruleset.vet_sheet(sheet, [], where)) for where, sheet in sheets]


def entries_in(text: str) -> Any:
    data = parse(text, PARTY).data or {}
    return data.get(key_like(data, "party"), "")


def placed_in(collection: Collection, text: str) -> Placed:
    return read_entries(collection, entries_in(text))


def sheets_in(collection: Collection, text: str) -> list[Sheet]:
    return [sheet for _, sheet in placed_in(collection, text)]
