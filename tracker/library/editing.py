"""Changes to a user's file that leave the rest of its text, comments included, as it is."""

import textwrap
from collections.abc import Collection
from typing import Any

from tracker.engine.errors import Refused
from tracker.engine.text import printable
from tracker.library.content import ContentFile
from tracker.library.documents import key_like, parse
from tracker.library.writing import dump, plain


def with_section(file: ContentFile, section: str, value: Any) -> str:
    """The file's text with this section replaced or added."""
    data = _data(file)
    key = key_like(data, section) or section
    lines = _lines(file)
    start, end = _span(file, key, lines) if key in data else (len(lines), len(lines))
    # However short they are, entries get lines of their own, or they could not be edited again.
    entries = isinstance(value, dict) and value
    written = f"{key}:\n{textwrap.indent(dump(value), '  ')}" if entries else dump({key: value})
    lines[start:end] = [written]
    return _proven(file, "".join(lines), data | {key: plain(value)})


def with_entries(
    file: ContentFile, section: str, added: dict[str, Any], removed: Collection[str]
) -> str:
    """The file's text with these entries taken out of the section, and those put at its end."""
    data = _data(file)
    key = key_like(data, section) or section
    old = data.get(key)
    if not old:
        return with_section(file, section, added)
    if not isinstance(old, dict):
        raise _unfit(file)
    lines = _lines(file)
    _, end = _span(file, key, lines)
    starts = [file.document.line((key, name)) - 1 for name in old]
    first = lines[starts[0]]
    indent = first[: len(first) - len(first.lstrip(" "))]
    if added:
        lines[end:end] = [textwrap.indent(dump(added), indent)]
    for name, start, following in reversed(list(zip(old, starts, [*starts[1:], end], strict=True))):
        if name in removed:
            del lines[start : _trimmed(lines, start, following)]
    kept = {name: entry for name, entry in old.items() if name not in removed}
    return _proven(file, "".join(lines), data | {key: kept | plain(added) or ""})


def _data(file: ContentFile) -> dict[str, Any]:
    if not file.path.exists():
        return {}
    _ = file.sections  # reading them finds a file that is no set of sections
    if file.unreadable or file.document.duplicates:
        raise Refused(
            f"{next(iter(file.problems))}. The file is left as it is until that is mended"
        )
    return dict(file.document.data or {})


def _lines(file: ContentFile) -> list[str]:
    text = file.text.rstrip("\n") if file.path.exists() else ""
    return [line + "\n" for line in text.split("\n")] if text else []


def _span(file: ContentFile, key: str, lines: list[str]) -> tuple[int, int]:
    starts = [file.document.line((each,)) - 1 for each in file.document.data]
    start = file.document.line((key,)) - 1
    following = min((line for line in starts if line > start), default=len(lines))
    return start, _trimmed(lines, start, following)


def _trimmed(lines: list[str], start: int, end: int) -> int:
    """Comments and blank lines at the end belong to what follows."""
    while end > start + 1 and lines[end - 1].strip()[:1] in ("", "#"):
        end -= 1
    return end


def _proven(file: ContentFile, text: str, expected: dict[str, Any]) -> str:
    """Braces, anchors and odd layouts can defeat an edit by lines, so read the result back."""
    try:
        document = parse(text, str(file.path))
    except Refused:
        raise _unfit(file) from None
    if document.duplicates or document.data != expected:
        raise _unfit(file)
    return text


def _unfit(file: ContentFile) -> Refused:
    return Refused(
        f"{printable(str(file.path))} is laid out in a way that cannot be changed safely; "
        "put each entry on a line of its own, or move the file aside"
    )
