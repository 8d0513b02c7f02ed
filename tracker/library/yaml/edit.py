"""Changes to a user's YAML file that leave the rest of it, comments included, as it is."""

import io
import re
import textwrap
from collections.abc import Callable, Collection
from itertools import groupby
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver

from tracker.errors import Refused
from tracker.files import read_text, rewrite
from tracker.library.content_file import LONG_FILE, ContentFile
from tracker.library.yaml import hash_signs
from tracker.library.yaml.keep_layout import transplanted
from tracker.library.yaml.read import key_like, parse
from tracker.library.yaml.split_entries import clip
from tracker.library.yaml.write import dump, plain
from tracker.text import printable

_STAND_IN = "(entries {} of this file)"


class _AsWritten(VersionedResolver):
    """Every scalar is text, as it is to the tracker, so that `010` and `+1` are not respelled."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is ScalarNode and value != "<<":
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)


def node(value: Any) -> Any:
    """The value as a part of a file that is being edited."""
    return _round_trip("").load(dump({"value": value}))["value"]


def edited(path: Path, text: str, edit: Callable[[Any], None]) -> str:
    """`edit` alters the file's top-level fields in place."""
    name = printable(str(path))
    document = parse(text, name)
    if problems := document.report([]):
        raise Refused(f"{problems[0]}. The file is left as it is until that is mended")
    if not isinstance(document.data or {}, dict):
        raise unfit(path)
    yaml = _round_trip(text)
    # Pasted text may have no-break spaces for its indentation, and the fences of an example.
    source = re.sub(r"(?m)^```", "# ```", hash_signs.masked(text.replace("\xa0", " ")))
    try:
        root = yaml.load(source) if document.data else CommentedMap()
        before = _dumped(yaml, root) if document.data else ""
        edit(root)
        after = _dumped(yaml, root)
    except YAMLError:
        raise unfit(path) from None
    if after == before:
        return text
    if document.data and parse(before, name).data != document.data:
        raise unfit(path)
    kept = transplanted(text, before, after)
    try:
        return kept if parse(kept, name).data == parse(after, name).data else after
    except Refused:  # its indentation is of several kinds, and so becomes the first of them
        return after


def set_field(path: Path, name: str, value: Any) -> None:
    def edit(root: Any) -> None:
        root[key_like(root, name) or name] = node(value)

    rewrite(path, edited(path, read_text(path) if path.exists() else "", edit))


def with_entries(
    file: ContentFile, section: str, added: dict[str, Any], removed: Collection[str]
) -> str:
    """The file's text with these entries taken out of the section, and those put at its end."""
    text = file.text if file.path.exists() else ""
    if file.unreadable:
        raise Refused(
            f"{next(iter(file.problems))}. The file is left as it is until that is mended"
        )
    text, runs, dropped = _abridged(text, removed)
    newcomers = _STAND_IN.format("new")

    def edit(root: Any) -> None:
        key = key_like(root, section) or section
        entries = root[key] = root.get(key) or CommentedMap()
        if not isinstance(entries, CommentedMap):
            raise unfit(file.path)
        for name in [name for name in entries if name in removed or name in dropped]:
            del entries[name]
        if root.fa.flow_style() or entries.fa.flow_style():
            entries.update(node(added))
        elif added:
            entries[newcomers] = "x"
        if not entries:
            root[key] = ""

    def in_full(line: re.Match[str]) -> str:
        if line[2] == newcomers:
            return textwrap.indent(dump(plain(added)), line[1])
        return runs.get(line[2], line[0])

    return re.sub(
        r"(?m)^( +)(\(entries \w+ of this file\)): x\n", in_full, edited(file.path, text, edit)
    )


def unfit(path: Path) -> Refused:
    return Refused(
        f"{printable(str(path))} is laid out in a way that cannot be changed safely; "
        "put each entry on a line of its own, or move the file aside"
    )


def _abridged(text: str, removed: Collection[str]) -> tuple[str, dict[str, str], set[str]]:
    """The round trip is slow, so in a long file one line stands in for each run of entries.

    Gives the short text, the text of each run that stays, and the runs that are to go.
    """
    clippings = clip(text) if len(text) > LONG_FILE else None
    if not clippings:
        return text, {}, set()
    lines = text.split("\n")[: clippings[0].line]
    runs, dropped = {}, set()
    for number, (going, run) in enumerate(groupby(clippings, lambda each: each.name in removed)):
        name, whole = _STAND_IN.format(number), "\n".join(each.text for each in run)
        lines.append(f"{whole[: len(whole) - len(whole.lstrip(' '))]}{name}: x")
        if going:
            dropped.add(name)
            lines += re.findall(r"(?m)^ *#.*", whole)
        else:
            runs[name] = whole.removesuffix("\n") + "\n"
    return "\n".join(lines) + "\n", runs, dropped


def _round_trip(text: str) -> YAML:
    """It indents as the text does."""
    yaml = YAML()
    yaml.Resolver = _AsWritten
    yaml.preserve_quotes = True
    yaml.width = 1_000_000
    below_a_key = r"(?m)^([ -]*)[^\s#-].*:(?: +[#&].*| *)\n(?: *(?:#.*)?\n)*+( *)"
    fields = re.search(below_a_key + r"[^\s#-]", text)
    items = re.search(below_a_key + r"(- +)", text)
    offset = max(0, len(items[2]) - len(items[1])) if items else 0
    yaml.indent(
        mapping=max(2, len(fields[2]) - len(fields[1])) if fields else 2,
        sequence=offset + (len(items[3]) if items else 2),
        offset=offset,
    )
    return yaml


def _dumped(yaml: YAML, root: Any) -> str:
    stream = io.StringIO()
    yaml.dump(root, stream)
    return hash_signs.unmasked(stream.getvalue())
