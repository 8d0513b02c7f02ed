"""Whom an attack is aimed at, and whom it may strike."""

from collections.abc import Iterator, Sequence
from itertools import chain

from tracker.engine.memo import by_identity
from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.map import Square
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.rulebook import Tables
from tracker.engine.model.types import Size
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round.attack_rates import fraction
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.figures import Figures
from tracker.engine.rules.space.lines import TOTAL


def target_of(fight: Fight, slot: Slot) -> Combatant | None:
    """Past those who are out: the attacker's other targets, then the next of their group."""
    if slot.target is None:
        return at_square(fight, slot.square) if slot.square else None
    aimed = fight.combatants[slot.target]
    if (aimed.hp > 0 and not aimed.statuses and not aimed.removed) or not aimed.out:
        return aimed
    if _deliberate(fight, slot, aimed):
        return aimed
    who = fight.combatants[slot.actor]
    declared = [fight.combatants[each] for each in who.declared.targets]
    blindly = is_unseen(fight, who.side, aimed)  # then the DM has named the unseen on purpose
    for other in _after(aimed, declared):
        if is_still_a_foe(other) and (blindly or not is_unseen(fight, who.side, other)):
            return other
    if aimed.square and slot.action == "melee":  # on a map, it turns on one who is upon it
        fought = (fight.combatants[each.foe] for each in who.engaged)
        if upon := next((e for e in fought if e.tag == aimed.tag and is_still_a_foe(e)), None):
            return upon
    others = (
        each
        for each in _groupmates(fight, slot, (aimed, *declared))
        if not is_unseen(fight, who.side, each)
    )
    first = next(others, None)
    if first and first.square and slot.action == "fire":  # not one behind a wall, if it can help it
        board = Board(fight)
        in_sight = (w for w in chain([first], others) if board.line(who, w).cover.percent < TOTAL)
        return next(in_sight, first)
    return first


def is_unseen(fight: Fight, side: str, who: Combatant) -> bool:
    """That side cannot place it: it is hidden from the players, or invisible and in no melee."""
    if not (who.sheet.hidden or who.statuses) or who.side == side:
        return False
    hidden = who.sheet.hidden and side == fight.players
    return hidden or (not who.engaged and who.has(StatusName.INVISIBLE))


def seen_among(fight: Fight, side: str, named: Sequence[Combatant]) -> Sequence[Combatant]:
    """The unseen are picked out only where nobody else is named."""
    return [who for who in named if not is_unseen(fight, side, who)] or named


def _groupmates(fight: Fight, slot: Slot, of: tuple[Combatant, ...]) -> Iterator[Combatant]:
    searched, everyone = set[str](), fight.combatants
    for gone in of:
        if gone.group and gone.tag not in searched:
            searched.add(gone.tag)
            for place in chain(range(gone.id + 1, len(everyone)), range(gone.id)):
                other = everyone[place]
                if other.tag == gone.tag and is_still_a_foe(other) and other.id != slot.actor:
                    yield other


def is_still_a_foe(who: Combatant) -> bool:
    """A blow at the turned or the charmed would undo that, so none passes to them unasked."""
    for status in who.statuses:
        if status.rules.friendly or status.name == StatusName.TURNED:
            return False
    return not who.out


def at_square(fight: Fight, square: Square) -> Combatant:
    """Whoever stands there, or else the ground."""
    there = Figures(fight).at(square)
    return there if there and not there.fallen else Combatant.spot(square)


def _deliberate(fight: Fight, slot: Slot, aimed: Combatant) -> bool:
    """The DM chose one who was out already, or is holding a prisoner at arrow point."""
    if slot.aimed:
        return not aimed.removed
    return not aimed.fallen and fight.combatants[slot.actor].declared.action == "covering"


def _after(one: Combatant, line: list[Combatant]) -> list[Combatant]:
    place = next((place for place, who in enumerate(line) if who is one), -1) + 1
    return line[place:] + line[:place]


def faces(fight: Fight, figures: list[Combatant]) -> list[int]:
    """Each figure's share of the `victim` die."""
    tables = fight.rules.tables
    by_size = _weights(tables)
    weights = [by_size[stats.size(tables, who.sheet)] for who in figures]
    times = max([under for _, under in weights])
    return [max(1, over * times // under) for over, under in weights]


@by_identity
def _weights(tables: Tables) -> dict[Size, tuple[int, int]]:
    return {size: fraction(rate).as_integer_ratio() for size, rate in tables.figure_weights.items()}


def overbearers(fight: Fight, who: Combatant) -> list[Combatant]:
    """It and all who are trying to pull the same foe down, in roster order."""
    aim = who.declared.targets[:1]
    return [
        each
        for each in fight.combatants
        if each is who
        or (
            Option.OVERBEAR in each.declared.options
            and each.declared.targets[:1] == aim
            and stats.can_act(each)
        )
    ]
