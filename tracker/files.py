"""Text files as people save them, and writes that are whole or not at all."""

import os
import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from tracker import atomic_write
from tracker.errors import Refused
from tracker.text import printable

MOST_BYTES = 10 * 2**20
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows keeps these names for itself


def open_binary(path: Path) -> BinaryIO:
    """Refuses a file that cannot be opened, with the cause."""
    name = printable(str(path))
    try:
        if path.is_dir():
            raise Refused(f"{name} is a folder; name a file in it")
        return path.open("rb")
    except FileNotFoundError:
        raise Refused(f"there is no file {name}; check the name and the folder") from None
    except (OSError, ValueError) as error:
        raise Refused(f"{name} cannot be read: {reason(error)}") from None


def read_text(path: Path) -> str:
    """With plain line ends and no byte-order mark."""
    name = printable(str(path))
    try:
        with open_binary(path) as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refused(f"{name} cannot be read: {reason(error)}") from None
    if len(data) > MOST_BYTES:
        raise Refused(f"{name} is over {MOST_BYTES // 2**20} MB; split it into smaller files")
    text = decoded(data)
    if text is None or "\0" in text:
        raise Refused(f"{name} is not a text file; save it as plain text in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decoded(data: bytes) -> str | None:
    """Sound UTF-8 is never put to a guess, which takes unusual names for another encoding."""
    if b"\0" not in data:
        with suppress(UnicodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # slow to import

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    return None if best is None else str(best).removeprefix("\ufeff")


def write_text(path: Path, text: str, like: Path | None = None) -> None:
    """A link stays a link, and a file keeps its permissions, or takes those of `like`."""
    target, access = atomic_write.followed(path), None
    draft = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            access = (like or target).stat()
        atomic_write.write(target, text.encode(), draft, access)
    except OSError as error:
        raise Refused(f"{printable(str(path))} cannot be written: {reason(error)}") from None


def safe_stem(title: str) -> str:
    """A file name for a user's title, which can never lead out of its folder."""
    system = sys.getfilesystemencoding()
    title = title.encode(system, "ignore").decode(system)
    stem = "-".join(re.findall(r"\w+", title.lower().replace("'", "")))[:50] or "untitled"
    return f"{stem}-file" if _DEVICES.fullmatch(stem) else stem


def yaml_files(folder: Path) -> list[Path]:
    """All that are under the folder, in name order. Hidden files and folders are passed over."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [
            Path(parent, name)
            for name in names
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")
        ]
    return sorted(found, key=lambda path: str(path).lower())


def reason(error: Exception) -> str:
    """The system's own words, to go in the middle of a message."""
    return str(getattr(error, "strerror", None) or error).lower()


def rewrite(path: Path, text: str) -> None:
    """The file as it was is kept beside it, and its kind of line end stays."""
    if path.exists():
        if read_text(path) == text:
            return
        backup = path.with_name(f"{path.name}.bak")
        try:
            backup.unlink(missing_ok=True)  # it is read-only if the file was
            shutil.copy(path, backup)
            if b"\r\n" in backup.read_bytes():
                text = text.replace("\n", "\r\n")
        except OSError as error:
            raise Refused(f"{printable(str(backup))} cannot be written: {reason(error)}") from None
    write_text(path, text)
