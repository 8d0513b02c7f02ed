"""What comes before attacking: flames, bonds, fumes, getting up, a dying friend, and flight."""

from collections.abc import Iterator

from tracker.engine.actions.declare import Free, Retreat, Smother, Withdraw
from tracker.engine.model.fight import Combatant, Declaration
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.tactics import Tactics
from tracker.engine.rules.space import movement
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import Outlook

URGENT = 1e6
NEAR_DEATH = -6
CLOUD_WIDTH = 20  # feet
BINDING = 0.4  # of what the friend is worth; healing it is worth more


def is_cowed(who: Combatant, style: Tactics) -> bool:
    return who.hp * 100 < style.flees_under * who.max_hp


def flight(who: Combatant, reason: str) -> Choice:
    return Choice(URGENT, reason, Retreat((who.id,), options={Option.RUN: 0}))


def choices(outlook: Outlook, who: Combatant, style: Tactics) -> Iterator[Choice]:
    for status in who.statuses:
        if status.name == StatusName.BURNING and style.healing:
            yield Choice(URGENT, "on fire", Smother((who.id,)))
        stuck = status.rules.no_attacks or (status.rules.no_move and not who.engaged)
        if status.rules.freed and stuck:
            yield Choice(URGENT, status.name, Free((who.id,)))
        if status.rounds_after_cloud and status.rules.no_attacks:
            leave = Withdraw if who.engaged else Retreat
            yield Choice(URGENT, "out of the fumes", leave((who.id,), distance=CLOUD_WIDTH))
    if is_cowed(who, style):
        yield flight(who, "hurt, and a coward")
    for friend in outlook.dying if style.healing else ():
        free = not who.engaged or friend.hp <= NEAR_DEATH
        if (
            free
            and friend.id not in outlook.claimed
            and movement.can_close(outlook.fight, who, friend)
        ):
            worth = BINDING * friend.max_hp * style.healing / 100
            yield Choice(worth, "dying", Declaration.tending(friend, reason="dying"))
