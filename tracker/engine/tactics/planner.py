"""Whether one who is planned thinks again as a round begins, and what it would do."""

from operator import attrgetter

from msgspec.structs import replace

from tracker.engine.actions.declare import Idle
from tracker.engine.catalog import Catalog
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.tactics import Tactics
from tracker.engine.rules.effects.statuses import sparing
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import engagement
from tracker.engine.rules.space.board import Board
from tracker.engine.tactics import choose_attack, choose_magic, choose_urgent, doors, past_webs
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import Outlook
from tracker.engine.tactics.profile import Profile, profile_of

_WORTH = attrgetter("worth")


def free_to_choose(who: Combatant) -> bool:
    return stats.can_act(who) and not any(each.rules.compels == "flight" for each in who.statuses)


def choices(
    outlook: Outlook, catalog: Catalog, who: Combatant, profile: Profile, troubled: bool
) -> list[Choice]:
    """The best first. The rules may refuse any but the last."""
    if troubled and is_won_over(outlook, who):
        return [at_peace(who)]
    style, options = profile.style, choose_attack.choices(outlook, who, profile)
    if troubled:
        options += choose_urgent.choices(outlook, who, style)
    if (
        profile.turns
        and outlook.undead
        and (turning := choose_magic.turn_undead(outlook, who, style))
    ):
        options.append(turning)
    options.sort(key=_WORTH, reverse=True)
    best = options[0].worth if options else 0
    if outlook.foes and (
        profile.magic or (troubled and any([each.again for each in who.statuses]))
    ):
        harm_only = best <= choose_attack.FUTILE and outlook.cut_off
        magic = choose_magic.choices(outlook, catalog, who, style, best, harm_only)
        options[:0] = [*magic][::-1]
    if outlook.foes and (not options or options[0].worth <= choose_attack.FUTILE):
        options[:0] = _last_resorts(outlook, catalog, who, style)
    return [*options, nothing_to_do(who)]


def nothing_to_do(who: Combatant) -> Choice:
    return Choice(0, "nothing to do", Idle((who.id,)))


def is_won_over(outlook: Outlook, who: Combatant) -> bool:
    return bool(who.statuses) and any(sparing(outlook.fight, who, foe[0]) for foe in outlook.foes)


def at_peace(who: Combatant) -> Choice:
    return Choice(0, "means them no harm", Idle((who.id,)))


def carries_on(fight: Fight, who: Combatant, profile: Profile) -> bool:
    """It is trading blows, or has a clear shot, and has no cause to think again."""
    declared = who.standing_order
    if who.this_round or declared.reason in ("", choose_attack.IN_VAIN) or not declared.targets:
        return False
    foe = fight.combatants[declared.targets[0]]
    if foe.hp <= 0 or foe.statuses or foe.removed or (profile.turns and "undead" in foe.sheet.tags):
        return False
    if declared.action == "fire":
        clear = not (who.engaged or foe.engaged) and _has_a_shot(fight, who, foe)
        if not (clear and profile.style.missiles > 100):
            return False
    elif not engagement.engaged(who, foe):
        return False
    elif declared.reason in (choose_attack.CLOSES, choose_attack.CHARGES, choose_attack.HELPLESS):
        who.standing_order = replace(declared, reason=choose_attack.IN_REACH)
    return declared.weapon in profile.weapons


def _has_a_shot(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    if not fight.map:
        return foe.place != who.place
    in_the_open = not Board(fight).line(who, foe).cover.percent
    return in_the_open and choose_attack.in_range(fight, who, foe)


def _last_resorts(
    outlook: Outlook, catalog: Catalog, who: Combatant, style: Tactics
) -> list[Choice]:
    """Where no attack of its own can tell: a door or a web to pass, or flight if nobody's can."""
    fight = outlook.fight
    if fight.map and (door := doors.way_through(outlook, who)):
        return [door]
    wary = fight.clouds and style.goes_for != "nearest"
    if wary and fight.map and Board(fight).crowd.harm_ahead(who):
        waiting = Choice(1, "no safe way", Idle((who.id,)))
        return [*past_webs.ways_through(outlook, catalog, who), waiting]
    if style.goes_for == "nearest" or choose_attack.can_wound(outlook, who):
        return []
    if any(_can_hurt(outlook, catalog, each) for each in outlook.friends):
        return [] if who.engaged else [Choice(1, "cannot hurt them", Idle((who.id,)))]
    return [choose_urgent.flight(who, "cannot hurt them")]


def _can_hurt(outlook: Outlook, catalog: Catalog, who: Combatant) -> bool:
    """Magic that is of no use now may yet be, unless the foes are rooted to the spot."""
    fight = outlook.fight
    if choose_attack.can_wound(outlook, who):
        return True
    if not (who.sheet.memorized or who.sheet.powers):
        return False
    if any(stats.full_move(fight, foe) for foe, _, _ in outlook.foes):
        return True
    return any(choose_magic.choices(outlook, catalog, who, profile_of(fight, who).style, 0, True))
