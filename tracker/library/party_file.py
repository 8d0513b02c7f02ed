"""Writing the party's file. It is read back first, to be sure that it says what is wanted."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tracker.engine.model.sheet import Sheet
from tracker.engine.party.members import identified, in_place_of
from tracker.errors import Refused
from tracker.files import rewrite
from tracker.library.all_files import PARTY, Collection
from tracker.library.content_file import ContentFile
from tracker.library.party_entries import read_entries, sheets_in
from tracker.library.write_fights import member_fields
from tracker.library.yaml.write import dump


def change_party(
    collection: Collection, change: Callable[[list[Sheet]], Sequence[Sheet]], with_ids: bool
) -> Path:
    path = collection.user / PARTY
    file = collection.file_at(path)
    text = _sound_text(collection, file) if path.exists() else ""
    party = identified(collection.party)
    changed = change(list(party))
    wanted = identified([s if s in party else _read_back(collection, s) for s in changed])
    if wanted == party:
        return path
    # Members stay in the file's order, and newcomers follow them.
    places = {member.party_id: place for place, member in enumerate(party)}
    wanted.sort(key=lambda sheet: places.get(sheet.party_id, len(party)))
    written = _as_written(wanted, dict(zip(places, collection.party, strict=True)), party, with_ids)
    # With no layout or comments of its owner's, the slow round trip is seldom needed.
    plain = text in ("", _afresh(collection, collection.party))
    text = _afresh(collection, written.values()) if plain else text
    if not (plain and sheets_in(collection, text) == list(written.values())):
        from tracker.library import party_edits  # ruamel.yaml is slow to import

        if not plain:
            text = party_edits.seated(collection, path, text, list(places), written)
        text = party_edits.revised(collection, path, text, list(written.values()))
    rewrite(path, text)
    return path


def _afresh(collection: Collection, party: Iterable[Sheet]) -> str:
    ruleset = collection.ruleset(())
    return dump({"party": [member_fields(sheet, ruleset) for sheet in party]})


def _sound_text(collection: Collection, file: ContentFile) -> str:
    _ = file.sections, collection.party  # reading them notes their mistakes
    if file.problems:
        raise Refused(f"{next(iter(file.problems))}. The party is not saved until that is mended")
    return file.text


def _read_back(collection: Collection, sheet: Sheet) -> Sheet:
    return read_entries(collection, [member_fields(sheet, collection.ruleset(()))])[0][1]


def _as_written(
    wanted: list[Sheet], old: dict[str, Sheet], party: list[Sheet], with_ids: bool
) -> dict[str, Sheet]:
    """By id. An id or a tag is written down once the name alone would no longer give it."""
    written = [
        sheet
        if with_ids and sheet not in party
        else in_place_of(old.get(sheet.party_id, Sheet()), sheet)
        for sheet in wanted
    ]
    for _ in wanted:
        reached = identified(written)
        written = [
            own if got == sheet else sheet
            for own, got, sheet in zip(written, reached, wanted, strict=True)
        ]
        if reached == wanted:
            break
    return {sheet.party_id: own for sheet, own in zip(wanted, written, strict=True)}
