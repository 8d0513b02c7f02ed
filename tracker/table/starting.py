"""From a file or a title to an open fight."""

import os
from pathlib import Path

from tracker.engine.model.sheet import Encounter
from tracker.engine.text import find
from tracker.library.library import Library
from tracker.table.table import Table

SAMPLE = "sample"


def start(
    source: str | Path | None, folder: Path, library: Library, seed: int | None = None
) -> Table:
    """`source` is an encounter file, or the title of a prepared or sample fight."""
    path = _located(source, library) if source else None
    table = Table.start(
        library.read_encounter(path) if path else Encounter(), folder, library, seed
    )
    for problem in library.problems:
        table.say(f"Passed over: {problem}", warning=True)
    return table


def _located(source: str | Path, library: Library) -> Path:
    if (
        isinstance(source, Path)
        or os.path.exists(source)
        or source.lower().endswith((".yaml", ".yml"))
    ):
        return Path(source)
    samples = library.encounters()
    by_file = {path.stem: path for path in samples.values()}
    titled = {SAMPLE: next(iter(samples.values())), **by_file, **samples, **library.prepared()}
    return find("fight", source, titled) or Path(source)
