"""The DM's scene: everyone, and what is about to happen."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from operator import attrgetter

from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import number_of
from tracker.engine.model.map import Square
from tracker.engine.model.names import StatusName
from tracker.engine.model.step import Step
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.grid import Figure, nearest_squares
from tracker.engine.rules.space.intent import Intent, intent_of_declaration, intent_of_slot
from tracker.per_item import PerItem
from tracker.ui.map.scene import Piece, Scene, Shot, Walk
from tracker.views.lasting_areas import lasting_areas

MOST_WALKS = 4  # more declared moves than these would only be a tangle
_DECLARING = ("standing_order", "this_round", "square", "faces")


def mark_of(who: Combatant) -> str:
    """The keys that pick it."""
    return f"{who.tag}{number_of(who)}" if who.group and who.name != who.group else who.tag


def _piece(board: Board, who: Combatant) -> Piece:
    fight = board.fight
    others = [side for side in fight.sides if side != fight.players]
    return Piece(
        mark_of(who),
        *board.figure(who),
        side=0 if who.side == fight.players else 1 + others.index(who.side),
        down=who.fallen,
        unseen=not fight.players_see(who),
        health=max(0, who.hp) / who.max_hp,
        id=who.id,
        dying=who.has(StatusName.DYING),
    )


def _piece_if_placed(board: Board, who: Combatant) -> Piece | None:
    return _piece(board, who) if who.square and not who.removed else None


def _walk(board: Board, intent: Intent) -> Walk:
    return Walk(intent.path, _piece(board, intent.actor))


class Scenery:
    """Keeps the piece of each combatant that has not changed since the last scene."""

    def __init__(self) -> None:
        self._pieces = PerItem[Combatant, Piece | None]()

    def of_fight(self, fight: Fight, last: Step | None) -> Scene:
        """The current slot; or, while declaring, whoever was last given an order or moved."""
        if fight.finished:
            return self.of_intent(fight, None)
        if fight.order:
            actor = fight.combatants[fight.order[0].actor]
            return self.of_intent(fight, intent_of_slot(fight) or Intent(actor))
        if fight.step != "declare":
            return self.of_intent(fight, None)
        changes = last.changes if last and last.round == fight.round else ()
        ordered = (each.who for each in changes if each.field in _DECLARING)
        named = (fight.combatants[each] for each in ordered if each is not None)
        who = next((each for each in named if each.square and not each.fallen), None)
        intent = (intent_of_declaration(fight, who) or Intent(who)) if who else None
        scene = self.of_intent(fight, intent)
        movers = (
            each
            for each in fight.roster
            if each.declared.action == "move" and each.declared.square and each is not who
        )
        intents = (intent_of_declaration(fight, each) for each in islice(movers, MOST_WALKS))
        walks = [_walk(Board(fight), each) for each in intents if each and each.path]
        return scene._replace(walks=(*walks, *scene.walks))

    def of_intent(self, fight: Fight, intent: Intent | None) -> Scene:
        board = Board(fight)
        placed = self._pieces.map(partial(_piece_if_placed, board), fight.combatants)
        pieces = {number: piece for number, piece in enumerate(placed) if piece}
        scene = Scene(fight.map, lasting=lasting_areas(fight))
        if intent and intent.actor.id in pieces:
            actor, target = intent.actor, intent.target
            for who in (*intent.victims, *([target] if target else [])):
                if who.id in pieces:
                    pieces[who.id] = pieces[who.id]._replace(struck=True)
            facing = board.faces(actor)
            pieces[actor.id] = pieces[actor.id]._replace(up=True, faces=facing)
            own = pieces[actor.id].corner
            scene = scene._replace(
                area=intent.area,
                walks=(_walk(board, intent),) if intent.path else (),
                shot=_shot(board, intent),
                focus=(own, *intent.line[-1:], *intent.path[-1:], *intent.line, *_ends(intent)),
                note=f"{actor.name} at {own}, facing {facing.upper()}",
            )
        else:
            party_first = sorted(pieces.values(), key=attrgetter("down", "side"))
            scene = scene._replace(focus=tuple(piece.corner for piece in party_first))
        # The fallen come first, and then whoever acts, so that its arrow covers nobody.
        in_order = sorted(pieces.values(), key=attrgetter("down", "up"), reverse=True)
        return scene._replace(pieces=tuple(in_order))


def _ends(intent: Intent) -> Sequence[Square]:
    return (*intent.area[:1], *intent.area[-1:])


def _shot(board: Board, intent: Intent) -> Shot | None:
    if not intent.line:
        return None
    own = board.figure(intent.actor)
    own = own._replace(corner=intent.path[-1]) if intent.path else own
    start, _ = nearest_squares(own, Figure(intent.line[0]))
    return Shot(start, intent.line, intent.obstacle, intent.blocked)
