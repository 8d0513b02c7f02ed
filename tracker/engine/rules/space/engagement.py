"""Who is locked in melee with whom."""

from collections.abc import Iterable

from tracker.engine.model.fight import Combatant, Engagement, Fight


def engage(fight: Fight, one: Combatant, other: Combatant, blows: bool = True) -> None:
    if one is not other and not engaged(one, other) and not one.out and not other.out:
        closing = bool(fight.initiative)
        one.engaged = (*one.engaged, Engagement(other.id, fight.round, closing, blows))
        other.engaged = (*other.engaged, Engagement(one.id, fight.round, closing, blows))


def part(who: Combatant, foes: Iterable[Combatant]) -> None:
    for foe in foes:
        who.engaged = tuple([each for each in who.engaged if each.foe != foe.id])
        foe.engaged = tuple([each for each in foe.engaged if each.foe != who.id])


def engaged(one: Combatant, other: Combatant) -> bool:
    for engagement in one.engaged:  # noqa: SIM110 (a loop is quicker, and every blow asks)
        if engagement.foe == other.id:
            return True
    return False


def just_closed(fight: Fight, foe: Combatant, who: Combatant) -> bool:
    """Whether this is the round in which the foe came up to it."""
    for each in who.engaged:
        if each.foe == foe.id:
            return each.closing and each.round == fight.round
    return foe.closed_in


def foes_of(fight: Fight, who: Combatant) -> list[Combatant]:
    return [fight.combatants[engagement.foe] for engagement in who.engaged]


def melee_around(
    fight: Fight, target: Combatant, shooter: Combatant, crossed: Iterable[Combatant] = ()
) -> list[Combatant]:
    """The target first, then in roster order those engaged with it and those engaged with them.

    The melees of those whom the line has `crossed` are added.
    """
    near = [foe for who in (target, *crossed) for foe in foes_of(fight, who)]
    ids = {who.id for foe in near for who in (foe, *foes_of(fight, foe))} - {target.id, shooter.id}
    return [target, *(fight.combatants[each] for each in sorted(ids))]


def is_above(flier: Combatant, who: Combatant) -> bool:
    """It is in the air, and the other has no way up."""
    if not flier.statuses or flier.helpless or not _is_aloft(flier):
        return False
    return not (who.sheet.fly or _is_aloft(who))


def _is_aloft(who: Combatant) -> bool:
    return any([each.rules.aloft for each in who.statuses])
