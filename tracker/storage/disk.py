"""A TinyDB storage that a kill, a full disk or a power cut cannot leave half written."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Raw, json
from tinydb.storages import Storage

T = TypeVar("T")
Tables = dict[str, dict[str, Any]]
SPARE = ".spare"  # beside the saves: each one's lock, draft and last good copy
# Windows will not replace a file that is being read, nor open one that is being replaced.
RETRIES = 100 if sys.platform == "win32" else 0

# A document's values stay as bytes until they are wanted, and are written back untouched.
_decode = json.Decoder(dict[str, dict[str, dict[str, Raw]]]).decode
_encoder = json.Encoder()


def spare(path: Path, suffix: str) -> Path:
    return path.parent / SPARE / (path.stem + suffix)


def identity(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


def _patiently(action: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()


class TooBig(Exception):
    pass


class AtomicStorage(Storage):
    """Changes gather in memory until `commit` puts them all on disk, or `rollback` drops them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen: tuple[int, int, int] | None = None  # the file as it was last read or written
        self._saved: Tables = {}
        self._pending: Tables = {}
        self._buffer = bytearray()

    def load(self) -> None:
        with _patiently(lambda: self.path.open("rb")) as file:
            self.seen = identity(os.fstat(file.fileno()))
            self._saved = _decode(file.read())
        self.rollback()

    def read(self) -> Tables:
        return self._pending

    def write(self, data: Tables) -> None:
        self._pending = data

    def rollback(self) -> None:
        self._pending = {
            name: {key: dict(document) for key, document in table.items()}
            for name, table in self._saved.items()
        }

    def untouched(self) -> bool:
        """Whether the file is as it was last read or written. Raises OSError if it has gone."""
        now = identity(self.path.stat())
        # A backup or a syncing tool may put the same bytes back as a new file.
        moved = self.seen is not None and now != self.seen and now[1] == self.seen[1]
        if moved and self.path.read_bytes() == _encoder.encode(self._saved):
            self.seen = now
        return now == self.seen

    def commit(self, most_bytes: int) -> None:
        """Raises OSError or TooBig, and then the file is as it was. `rollback` must follow."""
        _encoder.encode_into(self._pending, self._buffer)
        if len(self._buffer) > most_bytes:
            raise TooBig
        self.seen = self._put(self.path, outgoing=spare(self.path, ".good"))
        self._saved = self._pending
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def keep_good_copy(self) -> None:
        """While a fight is open its good copy is a step behind. This brings it level."""
        if self._buffer and self._saved:
            _encoder.encode_into(self._saved, self._buffer)
            with suppress(OSError):
                self._put(spare(self.path, ".good"))

    def _put(self, target: Path, outgoing: Path | None = None) -> tuple[int, int, int]:
        """The file that is replaced lives on as `outgoing`."""
        draft = spare(self.path, ".draft")
        try:
            with draft.open("wb") as file:
                file.write(self._buffer)
                file.flush()
                os.fsync(file.fileno())
            written = identity(draft.stat())
            if outgoing:
                with suppress(OSError):  # no earlier save, or a disk that has no links
                    outgoing.unlink(missing_ok=True)
                    os.link(target, outgoing)
            _patiently(lambda: os.replace(draft, target))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        return written
