"""What the fight is waiting for."""

from enum import Enum, auto

from tracker.engine.actions.round import Strike
from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.rules.attack.preview import Preview


class Due(Enum):
    COMBATANTS = auto()  # nobody is in the fight yet
    NOTHING = auto()  # it is finished
    INITIATIVE = auto()
    END_OF_ROUND = auto()
    NO_FOE_STANDS = auto()  # the attacks that are left have nobody to go at
    ONLY_DEEDS_LEFT = auto()  # likewise, but someone has a spell or the like still to come
    DEED = auto()  # a slot with nothing to roll
    NO_D20 = auto()  # a spell, power, item or turning that the tracker knows, or a sure hit
    MAGIC_TARGET = auto()
    TARGET = auto()
    WAY_AROUND = auto()  # the attack has an obstacle
    ATTACK = auto()
    GUARD = auto()  # someone on guard strikes before this slot


def due(fight: Fight, preview: Preview | None) -> Due:
    """`preview` is the current slot's."""
    if all(who.removed for who in fight.combatants):
        return Due.COMBATANTS
    if fight.finished:
        return Due.NOTHING
    if fight.step != "act":
        return Due.INITIATIVE if fight.step == "declare" else Due.END_OF_ROUND
    if ready_guard(fight):
        return Due.GUARD
    slot = fight.order[0]
    if not slot.attacks:
        return _due_besides_attacks(fight)
    if preview is None:
        side = fight.combatants[slot.actor].side
        alone = all(who.out or who.side == side for who in fight.combatants)
        if not alone:
            return Due.TARGET
        return Due.ONLY_DEEDS_LEFT if next_deed(fight) else Due.NO_FOE_STANDS
    if preview.obstacle:
        return Due.WAY_AROUND
    return Due.ATTACK if preview.attack.is_rolled else Due.NO_D20


def ready_guard(fight: Fight) -> Combatant | None:
    """One who has declared a guard, and whose blow is the first thing on offer."""
    for offer in fight.offers[:1]:
        if offer.action.get("type") == Strike.verb():
            who = fight.combatants[offer.action["who"]]
            return who if who.declared.action == "guard" else None
    return None


def next_deed(fight: Fight) -> Slot | None:
    """The first slot that is worth playing with no foe left."""
    deeds = ("cast", "use", "act", "smother", "free")
    return next((slot for slot in fight.order if slot.action in deeds), None)


def _due_besides_attacks(fight: Fight) -> Due:
    slot = fight.order[0]
    if slot.action == "turn":
        return Due.NO_D20
    if not (slot.action in ("cast", "use") and fight.combatants[slot.actor].declared.using):
        return Due.DEED
    from tracker.engine.rules.magic.preview import current_power  # a launch seldom needs it

    power = current_power(fight)
    if power and power.obstacle:
        return Due.WAY_AROUND
    return Due.MAGIC_TARGET if power and power.needs_target else Due.NO_D20
