"""Getting to a foe who is behind a shut door."""

from tracker.engine.actions.declare import Move
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.map import Feature, Square, feature_at, has_square
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import paths
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.grid import Figure
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import Outlook

_WHY = "a door is in the way"
_BESIDE = ((0, 1), (0, -1), (1, 0), (-1, 0))


def is_needless(fight: Fight, who: Combatant) -> bool:
    """It was making for a door, and has since come by a way to a foe."""
    if who.declared.reason != _WHY or not who.square:
        return False
    board = Board(fight)
    return any(board.has_way_to(who, foe, past_others=True) for foe in board.foes(who))


def way_through(outlook: Outlook, who: Combatant) -> Choice | None:
    """To the door that is nearest a foe, which it then takes a round to open."""
    fight, board = outlook.fight, Board(outlook.fight)
    foes = [foe.square for foe, _, _ in outlook.foes if foe.square]
    if any(board.has_way_to(who, foe, past_others=True) for foe, _, _ in outlook.near(who)[0]):
        return None
    doors = [
        (at, door)
        for at in board.grid.squares(paths.region(board.grid, Figure(board.figure(who).corner), 0))
        for door in (Square(at.x + x, at.y + y) for x, y in _BESIDE)
        if has_square(fight.map, door) and feature_at(fight.map, door) is Feature.DOOR
    ]
    if not (doors and foes):
        return None
    at, door = min(
        doors, key=lambda pair: min(abs(pair[1].x - to.x) + abs(pair[1].y - to.y) for to in foes)
    )
    if any(max(abs(door.x - own.x), abs(door.y - own.y)) == 1 for own in board.squares_of(who)):
        deed = Declaration("act", text="opens the door", square=door, reason=_WHY)
        return Choice(1, _WHY, deed)
    path = board.path_toward(who, board.grid.bit(at), Figure(at), stats.full_move(fight, who))
    return Choice(1, _WHY, Move((who.id,), to=path.end)) if path.length else None
