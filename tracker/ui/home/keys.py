"""What the home screen's keys do: start, find, rename, copy and delete fights, and import files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tracker.engine.model.sheet import Encounter
from tracker.engine.model.types import Name
from tracker.game.game import Game
from tracker.game.start import SAMPLE, start
from tracker.parsing import scalars
from tracker.storage import saves_folder
from tracker.ui.home.prepared import open_prepared
from tracker.ui.home.saves_page import SavesPage
from tracker.ui.toolkit.menu import confirm
from tracker.ui.toolkit.picker import Choice, Pick
from tracker.ui.toolkit.router import Flow
from tracker.ui.toolkit.text_input import Ask
from tracker.views import reports

_ON_A_SAVE = ("/", "r", "c", "d", "delete")


def home_key(home: SavesPage, key: str) -> None:
    flows: dict[str, Callable[[SavesPage], Flow]] = {
        "n": _new,
        "i": partial(_import, adventure=False),
        "a": partial(_import, adventure=True),
        "/": _find,
        "r": _rename,
        "c": _copy,
        "d": _delete,
        "delete": _delete,
    }
    if key == "s":
        home.play(start(SAMPLE, home.folder, home.router.library))
    elif key == "o":
        open_prepared(home)
    elif key == "p":
        from tracker.ui.party import open_party

        open_party(home.router)
    elif key in flows and (home.saves or key not in _ON_A_SAVE):
        home.router.follow(partial(flows[key], home))


def _new(home: SavesPage) -> Flow:
    title = yield Ask("Name the fight:", blank="call it New fight")
    encounter = Encounter(name=Name(scalars.name(title) if title else ""))
    home.play(Game.start(encounter, home.folder, home.router.library))


def _find(home: SavesPage) -> Flow:
    entries = (home.entry(place) for place in range(len(home.saves)))
    fights = (
        Choice(each.name, each.path, f"{reports.progress(each)}, {reports.age(each.modified)}")
        for each in entries
    )
    home.resume((yield Pick("Saved fights", fights, enter="resume", whole_page=True)))


def _rename(home: SavesPage) -> Flow:
    entry = home.entry(home.place)
    title = yield Ask("Rename it:", entry.name, echo="^u clears")
    saves_folder.rename(entry.path, title)
    _point_at(home, entry.path)


def _copy(home: SavesPage) -> Flow:
    entry = home.entry(home.place)
    title = yield Ask("Name the copy:", f"{entry.name[: scalars.LONGEST_NAME - len(' copy')]} copy")
    _point_at(home, saves_folder.copy(entry.path, title))


def _point_at(home: SavesPage, path: Path) -> None:
    home.look_again()
    home.place = next((place for place, (_, each) in enumerate(home.saves) if each == path), 0)


def _delete(home: SavesPage) -> Flow:
    entry = home.entry(home.place)
    if (
        yield confirm(
            f"Delete {entry.name}? This cannot be undone", "Keep it", "Delete it for good"
        )
    ):
        saves_folder.delete(entry.path)
        home.look_again()


def _import(home: SavesPage, adventure: bool) -> Flow:
    from tracker.ui.home.importing import import_adventure, import_monsters  # loads every reader

    return import_adventure(home) if adventure else import_monsters(home)
