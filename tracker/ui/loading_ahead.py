"""Loading what the keys will need, a few milliseconds at a time, while nobody is typing."""

import gc
import time
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import chain

SLICE_SECONDS = 0.002
# Each needs only those before it, so that no one import is long.
_PACKAGES = (
    *("engine.model", "engine.actions", "engine.rules", "engine.tactics", "engine.handlers"),
    *("parsing", "narration", "commands"),
)
_STAT_BLOCKS = (
    *("values", "blows", "counts", "labels", "markup", "normalize", "mentions", "headings"),
    *("unlabelled", "attack_grammar", "attacks", "field_reader", "specials.reader", "to_sheet"),
    *("kinship", "titles", "columns", "worded", "described", "find_labels", "blow_lists", "naming"),
    *("sequel", "page", "stacked", "shorthands", "reader"),
)
_MODULES = (
    *(f"tracker.statblocks.{name}" for name in _STAT_BLOCKS),
    "yaml",
    *(f"tracker.library.{name}" for name in ("content_file", "ruleset", "all_files", "pastes")),
    "tracker.library.party_file",
    *(f"tracker.views.{name}" for name in ("plain", "reference", "help", "export")),
    "tracker.game.commands",
    *(
        f"tracker.ui.{name}"
        for name in ("toolkit.form", "fight.key_actions", "fight.panes.magic", "map.keys")
    ),
)
# These take 2 MB and most of a fight has no use for them, so they wait until an edit is near.
_FOR_EDITING = (
    "ruamel.yaml",
    *(f"tracker.library.{name}" for name in ("yaml.edit", "write_monsters", "party_edits")),
    *(f"tracker.ui.{name}" for name in ("party", "fight.dialogs.paste_preview")),
)


class LoadingAhead:
    def __init__(self, work: Iterable[object]) -> None:
        """Each item of `work` takes only a moment to come."""
        self._work = iter(work)
        self._editing = _for_editing()

    def advance(self, may_edit_files: bool) -> bool:
        """Whether any work is left."""
        started, loaded = time.monotonic(), False
        for _ in chain(self._work, self._editing if may_edit_files else ()):
            loaded = True
            if time.monotonic() - started > SLICE_SECONDS:
                break
        gc.collect(2 if loaded else 1)  # after a key, only what is new need be searched
        if loaded:
            gc.freeze()  # what is loaded stays, so the collector need never search it
        gc.enable()  # it is off for start-up
        return loaded


def _for_editing() -> Iterator[object]:
    yield from map(import_module, _FOR_EDITING)
    from tracker.library.yaml.edit import node

    yield node({"its first parse": ["is slow"]})


def modules() -> Iterator[object]:
    from pkgutil import walk_packages

    for name in _PACKAGES:
        yield (package := import_module(f"tracker.{name}"))
        for found in walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(found.name)
    yield from map(import_module, _MODULES)
