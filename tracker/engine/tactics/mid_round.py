"""Whether a plan has fallen through by the time that its slot comes up."""

from tracker.engine.model.fight import Combatant, Fight, Slot
from tracker.engine.model.names import Option
from tracker.engine.rules.attack.context import attack_at, obstacle
from tracker.engine.rules.magic.preview import current_power
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import engagement, movement, webs
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.interface import ARMS_LENGTH
from tracker.engine.tactics import choose_attack, doors
from tracker.engine.tactics.friends_and_foes import is_gone

_CHARGE, _BACKSTAB = Option.CHARGE, Option.BACKSTAB


def thinks_again(fight: Fight) -> bool:
    """Whether the one who is up may weigh its choices, and so read anyone's hit points."""
    if not fight.order:
        return False
    who = fight.combatants[(slot := fight.order[0]).actor]
    return who.planned and falls_through(fight, who, slot)


def falls_through(fight: Fight, who: Combatant, slot: Slot) -> bool:
    if slot.extra:
        return False
    if slot.action in ("cast", "use"):
        return _is_badly_aimed(fight, who)
    if who.this_round and fight.map and doors.is_needless(fight, who):
        return True
    if slot.target is None or slot.action == "turn" or who.this_round:
        return False
    foe = fight.combatants[slot.target]
    if foe.hp <= 0 or ((foe.statuses or foe.removed) and is_gone(foe)):
        return True
    if slot.options and _BACKSTAB in slot.options and not choose_attack.may_backstab(who, foe):
        return True
    if fight.clouds and harm_lies_between(fight, who, slot):
        return True
    plain = not (who.statuses or foe.statuses or fight.map)
    if slot.action == "fire":
        if who.engaged or (
            foe.engaged and who.standing_order.reason != choose_attack.NO_CLEAR_SHOT
        ):
            return True
        if plain and not foe.moved and not who.moved and choose_attack.has_clear_shots(fight, foe):
            return not choose_attack.in_range(fight, who, foe)
    elif plain and who.place == foe.place and not who.moved:
        return False
    elif who.engaged and (fight.map or who.place != foe.place) and not engagement.engaged(who, foe):
        return True
    elif slot.action == "melee" and not (fight.map or choose_attack.is_warded(who, foe)):
        return not movement.can_close(fight, who, foe, charge=_CHARGE in slot.options)
    return slot.attacks and obstacle(attack_at(fight, slot, foe)) is not None


def _is_badly_aimed(fight: Fight, who: Combatant) -> bool:
    power = who.declared.using and who.declared.using.power
    if not power or power.helps or power.on_self or power.affects == "allies":
        return False
    if power.area and not fight.map:
        return True  # its victims are only names, which any move since may have put wrong
    victims = spell.victims if (spell := current_power(fight)) else ()
    if at := who.declared.square:  # it is meant for a web
        return not webs.at(fight, at) or any(each.side == who.side for each in victims)
    wasted = (is_gone(v) or v.side == who.side or not stats.can_act(v) for v in victims)
    lost = (is_gone(fight.combatants[each]) for each in who.declared.targets)
    return not victims or any(wasted) or any(lost)


def scene(fight: Fight) -> object:
    """What a planned spell, power or backstab that is up goes by. The DM may change it."""
    for slot in fight.order[:1]:
        if slot.options and _BACKSTAB in slot.options:
            return fight.combatants[slot.actor].sheet.hidden, fight.combatants[slot.actor].statuses
        if slot.action in ("cast", "use") and fight.combatants[slot.actor].planned:
            figures = [(who.place, who.square, who.hp > 0, who.removed) for who in fight.combatants]
            return figures, fight.range, fight.distances
    return None


def harm_lies_between(fight: Fight, who: Combatant, slot: Slot) -> bool:
    """A web or a cloud has cut it off from its target since it chose."""
    if not (fight.clouds_on_map and slot.target is not None and slot.action in ("melee", "move")):
        return False
    board, foe = Board(fight), fight.combatants[slot.target]
    beyond = board.crowd.harm_ahead(who) and not board.in_reach(who, foe, ARMS_LENGTH)
    return bool(beyond) and not board.has_way_to(who, foe)
