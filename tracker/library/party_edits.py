"""Changes to the party's file that keep its owner's layout and comments."""

from difflib import SequenceMatcher
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import fields

from tracker.engine.model.sheet import Sheet
from tracker.library.all_files import Collection
from tracker.library.overrides import given_fields
from tracker.library.party_entries import Placed, entries_in, placed_in
from tracker.library.write_fights import member_fields
from tracker.library.yaml.edit import edited, node, unfit
from tracker.library.yaml.read import key_like
from tracker.library.yaml.write import plain
from tracker.parsing import records
from tracker.parsing.shorthand import to_text
from tracker.text import fold

_PASSES = 4


def seated(
    collection: Collection, path: Path, text: str, ids: list[str], written: dict[str, Sheet]
) -> str:
    """With an entry for each who is `written`. `ids` are those of the members that it has now."""
    placed = placed_in(collection, text)
    ids = ids if placed else []
    if ids == list(written) and _all_have_fields(text, placed):
        return text
    return edited(path, text, partial(_seat, collection, placed, ids, written))


def revised(collection: Collection, path: Path, text: str, wanted: list[Sheet]) -> str:
    """Giving one field can drop others, or reach another entry by an alias, so it goes round."""
    for attempt in range(_PASSES):
        placed = placed_in(collection, text)
        if [sheet for _, sheet in placed] == wanted:
            return text
        if len(placed) != len(wanted):
            break
        text = edited(path, text, partial(_revise, placed, wanted, attempt == 0))
    raise unfit(path)


def _all_have_fields(text: str, placed: Placed) -> bool:
    entries = entries_in(text)
    return all(where and _fields_at(entries, where[0]) is not None for where, _ in placed)


def _seat(
    collection: Collection, placed: Placed, ids: list[str], written: dict[str, Sheet], root: Any
) -> None:
    """Takes out those who have left, adds newcomers, and gives fields to a line that changes."""
    ruleset = collection.ruleset(())
    key = key_like(root, "party") or "party"
    held: dict[Any, list[tuple[Sheet, Sheet | None]]] = {}
    for (where, sheet), party_id in zip(placed, ids, strict=True):
        held.setdefault(where[0] if where else 0, []).append((sheet, written.get(party_id)))
    entries = root.get(key)
    if not entries:
        entries = root[key] = []
    elif placed and not placed[0][0]:  # one member, written without a dash
        entries = root[key] = [entries]

    def add(sheet: Sheet, place: int) -> None:
        own = node(member_fields(sheet, ruleset))
        if isinstance(entries, list):
            entries.insert(place, own)
            return
        # The key must be no monster's name, which would be taken for the entry to start from.
        names = (f"{sheet.name} ({n})" if n > 1 else str(sheet.name) for n in count(1))
        free = (name for name in names if name not in entries and not ruleset.monsters.proper(name))
        entries.insert(place, next(free), own)

    for where, pairs in reversed(held.items()):
        staying = [new for _, new in pairs if new]
        unchanged = all(old == new for old, new in pairs)
        if not unchanged and not (staying and _fields_at(entries, where) is not None):
            place = where if isinstance(entries, list) else list(entries).index(where)
            del entries[where]
            for sheet in reversed(staying):
                add(sheet, place)
    for party_id, sheet in written.items():
        if party_id not in ids:
            add(sheet, len(entries))


def _fields_at(entries: Any, where: Any) -> Any:
    """None for a member who is written as one line of text."""
    entry = entries[where]
    if isinstance(entries, list) and isinstance(entry, dict) and not given_fields(Sheet, entry):
        entry = next(iter(entry.values()), None)
    return entry if isinstance(entry, dict) else None


def _revise(placed: Placed, wanted: list[Sheet], in_style: bool, root: Any) -> None:
    entries = root[key_like(root, "party")]
    for (where, old), new in zip(placed, wanted, strict=True):
        if old != new and (own := _fields_at(entries, where[0])) is not None:
            _set_fields(own, old, new, in_style)


def _set_fields(own: Any, old: Struct, new: Struct, in_style: bool) -> None:
    """`in_style` keeps each value's way of being written, which may not say all that it must."""
    known = records.fields_of(type(new))
    keys = {known[fold(key)].name: key for key in own if fold(key) in known}
    values = plain(new)
    place = len(own)
    for field in fields(new):
        key = keys.get(field.name, field.encode_name)
        was, now = getattr(old, field.name), getattr(new, field.name)
        if was == now:
            pass
        elif key in own and in_style and field.encode_name not in values:
            del own[key]
        elif key in own and in_style:
            own[key] = _in_style(own[key], was, now)
        else:
            value = node(plain(now) if field.encode_name in values or now else "")
            if key in own:
                own[key] = value
            else:
                # A comment below an entry hangs on its last field, so nothing goes after that.
                last = len(own) if own.fa.flow_style() else len(own) - 1
                own.insert(max(1, min(place, last)), key, value)
        if key in own:
            place = list(own).index(key) + 1


def _in_style(own: Any, old: Any, new: Any) -> Any:
    shared = getattr(getattr(own, "anchor", None), "value", None)
    if isinstance(own, str) and not shared:
        return node(to_text(new))
    if isinstance(own, dict) and isinstance(new, Struct) and type(old) is type(new) and not shared:
        _set_fields(own, old, new, in_style=True)
        return own
    if not (isinstance(own, list) and isinstance(new, tuple) and len(own) == len(old)) or shared:
        return node(new)
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for tag, low, high, new_low, new_high in reversed(matcher.get_opcodes()):
        if tag != "equal":
            common = min(high - low, new_high - new_low)
            for n in range(common):
                own[low + n] = _in_style(own[low + n], old[low + n], new[new_low + n])
            for _ in range(low + common, high):
                del own[low + common]
            for item in reversed(new[new_low + common : new_high]):
                own.insert(low + common, node(item))
    return own
