"""What a map pane shows. The DM's screen and the players' each fill one in from what they know."""

from typing import NamedTuple

from tracker.engine.model.map import Direction, Rows, Square
from tracker.views.lasting_areas import LastingArea


class Piece(NamedTuple):
    """A combatant as it is drawn."""

    mark: str
    corner: Square
    span: int
    side: int  # 0 is the players'
    down: bool = False
    up: bool = False  # it is acting, or being moved
    struck: bool = False  # a target, or a possible victim
    unseen: bool = False  # by the party
    faces: Direction | None = None
    health: float | None = None  # the share of its hit points that is left
    id: int | None = None
    dying: bool = False


class Walk(NamedTuple):
    squares: tuple[Square, ...]  # the start first
    walker: Piece


class Shot(NamedTuple):
    start: Square
    squares: tuple[Square, ...]  # those it crosses, the target's last
    obstacle: Square | None = None
    blocked: bool = False


class Cursor(NamedTuple):
    square: Square
    span: int = 1
    refused: bool = False
    follow: bool = True  # scrolling toward the mouse would move the map from under it


class Scene(NamedTuple):
    rows: Rows
    pieces: tuple[Piece, ...] = ()  # the later lie over the earlier
    lit: tuple[int, ...] | None = None  # a bit for each square in sight; None where all are
    lasting: tuple[LastingArea, ...] = ()
    near: frozenset[Square] = frozenset()  # within a half-move of whoever is being moved
    area: tuple[Square, ...] = ()
    selected: tuple[Square, ...] = ()
    walks: tuple[Walk, ...] = ()
    shot: Shot | None = None
    cursor: Cursor | None = None
    focus: tuple[Square, ...] = ()  # to keep in view, the most important first
    note: str = ""
    keyed: bool = True  # the signs are explained beneath it, where there is room
