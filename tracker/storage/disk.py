"""A TinyDB storage that a kill, a full disk or a power cut cannot leave half written."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import Raw, json
from tinydb.storages import Storage

from tracker.storage.image import Image, Tables

T = TypeVar("T")
Identity = tuple[int, int, int]
SPARE = ".spare"  # beside the saves: each one's lock, draft and last good copy
# Windows will not replace a file that is being read, nor open one that is being replaced.
RETRIES = 100 if sys.platform == "win32" else 0
READERS_GRACE = 0.02  # seconds

# A document's values stay as bytes until they are wanted, and are written back untouched.
_decode = json.Decoder(dict[str, dict[str, dict[str, Raw]]]).decode


@lru_cache(maxsize=64)
def spare(path: Path, suffix: str) -> Path:
    return path.parent / SPARE / (path.stem + suffix)


def identity(stat: os.stat_result) -> Identity:
    return stat.st_ino, stat.st_size, stat.st_mtime_ns


def _patiently(action: Callable[[], T]) -> T:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()


class Retired(NamedTuple):
    """The file that the last save replaced."""

    image: Image
    seen: Identity
    since: float


class TooBig(Exception):
    pass


class AtomicStorage(Storage):
    """Changes gather in memory until `commit` puts them all on disk, or `rollback` drops them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen: Identity | None = None  # the file as it was last read or written
        self._saved: Tables = {}
        self._pending: Tables = {}
        self._image: Image | None = None  # what this last wrote
        self._retired: Retired | None = None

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
        if moved and self.path.read_bytes() == b"".join(Image(self._saved).chunks):
            self.seen = now
        return now == self.seen

    def commit(self, most_bytes: int) -> None:
        """Raises OSError or TooBig, and then the file is as it was. `rollback` must follow."""
        image, good = Image(self._pending, self._image), spare(self.path, ".good")
        if image.size > most_bytes:
            raise TooBig
        written = self._put(image, self.path, outgoing=good)
        if self._image and self.seen:
            self._retired = Retired(self._image, self.seen, time.monotonic())
        self.seen, self._saved, self._image = written, self._pending, image
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def keep_good_copy(self) -> None:
        """While a fight is open its good copy is a step behind. This brings it level."""
        if self._image:
            with suppress(OSError):
                self._put(self._image, spare(self.path, ".good"))

    def _put(self, image: Image, target: Path, outgoing: Path | None = None) -> Identity:
        """The file that is replaced lives on as `outgoing`."""
        draft = spare(self.path, ".draft")
        try:
            over = self._recycle(outgoing, draft) if outgoing else None
            with open(draft, "r+b" if over else "wb") as file:
                image.write(file, over)
                file.flush()
                os.fsync(file.fileno())
            written = identity(os.stat(draft))
            if outgoing:
                with suppress(OSError):  # no earlier save, or a disk that has no links
                    if not over:
                        outgoing.unlink(missing_ok=True)
                    os.link(target, outgoing)
            _patiently(lambda: os.replace(draft, target))
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        return written

    def _recycle(self, good: Path, draft: Path) -> Image | None:
        """The save before last has most of the bytes already, so it serves as the draft.

        Not if anything else has changed it or links to it, or may still be reading it.
        """
        retired, self._retired = self._retired, None
        if retired and time.monotonic() - retired.since >= READERS_GRACE:
            with suppress(OSError):
                stat = os.stat(good)
                if identity(stat) == retired.seen and stat.st_nlink == 1:
                    os.replace(good, draft)
                    return retired.image
        return None
