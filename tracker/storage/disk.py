"""A TinyDB storage that a kill, a full disk or a power cut cannot leave half written."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Raw, json
from tinydb.storages import Storage

Tables = dict[str, dict[str, Any]]
SPARE = ".spare"  # beside the saves: each one's lock, draft and last good copy

# A document's values stay as bytes until they are wanted, and are written back untouched.
_decode = json.Decoder(dict[str, dict[str, dict[str, Raw]]]).decode
_encoder = json.Encoder()


def spare(path: Path, suffix: str) -> Path:
    return path.parent / SPARE / (path.stem + suffix)


def identity(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


class AtomicStorage(Storage):
    """Changes gather in memory until `commit` puts them all on disk, or `rollback` drops them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen: tuple[int, int, int] | None = None  # the file as it was last read or written
        self._saved: Tables = {}
        self._pending: Tables = {}
        self._buffer = bytearray()

    def load(self) -> None:
        with self.path.open("rb") as file:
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

    def commit(self, most_bytes: int) -> None:
        """Raises OSError, and then the file is as it was."""
        _encoder.encode_into(self._pending, self._buffer)
        if len(self._buffer) > most_bytes:
            raise OSError(0, f"the save would pass its limit of {most_bytes // 2**20} MB")
        draft = spare(self.path, ".draft")
        written = self._put(draft)
        with suppress(OSError):  # no earlier save, or a disk that has no links
            spare(self.path, ".good").unlink(missing_ok=True)
            os.link(self.path, spare(self.path, ".good"))
        os.replace(draft, self.path)
        self.seen, self._saved = written, self._pending
        self.rollback()
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def keep_good_copy(self) -> None:
        """While a fight is open its good copy is a step behind. This brings it level."""
        if self._buffer:
            _encoder.encode_into(self._saved, self._buffer)
            with suppress(OSError):
                self._put(spare(self.path, ".draft"))
                os.replace(spare(self.path, ".draft"), spare(self.path, ".good"))

    def _put(self, draft: Path) -> tuple[int, int, int]:
        try:
            with draft.open("wb") as file:
                file.write(self._buffer)
                file.flush()
                os.fsync(file.fileno())
            return identity(draft.stat())
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
