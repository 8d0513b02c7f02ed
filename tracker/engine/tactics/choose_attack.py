"""Choosing a weapon and a target."""

from operator import attrgetter

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.options import Options
from tracker.engine.model.tactics import Tactics
from tracker.engine.model.types import Activity
from tracker.engine.rules.attack.context import attack_at, barred, obstacle
from tracker.engine.rules.attack.outcome import GIVEN_AWAY
from tracker.engine.rules.effects.status_modifiers import counting
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round.legal_declarations import is_thief, objection
from tracker.engine.rules.space import movement
from tracker.engine.rules.space.battlefield import battlefield
from tracker.engine.rules.space.board import Board
from tracker.engine.rules.space.interface import ARMS_LENGTH
from tracker.engine.rules.space.lines import TOTAL
from tracker.engine.tactics.arsenal import Arm
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import Foe, Outlook
from tracker.engine.tactics.profile import Profile, profile_of

# What is left of an attack's worth when it has one of these drawbacks.
CROWDED, INTO_MELEE, LEAVES_MELEE, NOT_THIS_ROUND, LEAVES_COVER = 0.2, 0.25, 0.3, 0.3, 0.4
BACKSTABBING = 3
OVERKILL = 0.5  # for each friend whose attack should be enough already
FUTILE = 1e-6
_PRONE, _INVISIBLE = StatusName.PRONE, StatusName.INVISIBLE
_IS_MISSILE, _WORTH = attrgetter("missile"), attrgetter("worth")
_NO_OPTIONS: Options = {}
_CHARGE = {Option.CHARGE: 0}
_BACKSTAB = {Option.BACKSTAB: 0}
_ANY_SIDE = {Option.FRONT: 0}  # it does not matter here, and is slow to work out in a crowd
IN_REACH, HELPLESS = "in reach", "helpless"
NO_CLEAR_SHOT, AT_ITS_POST = "risks the melee", "keeps its post"
CLOSES, CHARGES, IN_VAIN = "closes", "a charge reaches", "nothing better"
BOWSHOT = 150  # feet; what carries less far is thrown by one who means to close
MOST_WEIGHED = 3  # targets, for their cover
# What orders the foes for one weapon, best last, and then the foe.
_Rank = tuple[object, float, int, int, Foe]
WOUNDED = 2  # it shows when a creature is down to half


def choices(outlook: Outlook, who: Combatant, profile: Profile) -> list[Choice]:
    """The best target for each of its weapons."""
    (foes, feet), style = outlook.near(who), profile.style
    shoots = bool(feet) and style.missiles > 0 and min(feet) > ARMS_LENGTH
    reach = stats.full_move(outlook.fight, who) // 2 + ARMS_LENGTH
    found: list[Choice] = []
    on_map = bool(outlook.fight.map)
    posted = on_map and shoots and _holds_a_post(outlook, who, profile)
    for arm in sorted(profile.arms, key=_IS_MISSILE, reverse=True) if on_map else profile.arms:
        if not shoots if arm.missile else posted:
            continue
        if arm.for_riders and not who.has(StatusName.MOUNTED) and _has_a_sidearm(profile):
            continue
        ranked = _ranked(outlook, who, style, arm, foes, feet, reach)
        if who.statuses and not arm.missile and stats.is_stuck(who):
            ranked = [rank for rank in ranked if -rank[2] <= ARMS_LENGTH] or ranked
        weighs = arm.missile and ranked[1:] and not outlook.crowded
        if weighs and not has_clear_shots(outlook.fight, ranked[0][-1][0]):
            _weigh_cover(outlook, who, arm, ranked)
        if on_map and not arm.missile:  # it does not walk away from one whom it can strike
            ranked.sort(key=lambda rank: -rank[2] > ARMS_LENGTH)
        to_beat = _best_so_far(outlook.fight, who, found) if on_map and not arm.missile else 0
        for _, worth, far, _, target in ranked:
            if on_map and not arm.missile:
                if to_beat > worth / NOT_THIS_ROUND:  # not even a charge would be better
                    break
                if _crowded_out(outlook, who, target[0], -far):
                    continue
            if not _hindered(outlook, who, arm, target):
                found.append(_choice(outlook, who, style, arm, target[0], worth, -far, reach))
                break
        else:
            for _, _, far, _, target in ranked[:1] if posted or not arm.missile else ():
                found.append(_choice(outlook, who, style, arm, target[0], 0, -far, reach))
    return found


def _has_a_sidearm(profile: Profile) -> bool:
    return not all(arm.missile or arm.for_riders for arm in profile.arms)


def _holds_a_post(outlook: Outlook, who: Combatant, profile: Profile) -> bool:
    """A foe's archer at a slit stays there, and waits for the party to come in sight."""
    board = outlook.field
    archer = any([arm.missile and arm.ranges[-1] >= BOWSHOT for arm in profile.arms])
    guards = archer and who.side != outlook.fight.players
    return guards and isinstance(board, Board) and board.is_at_a_slit(who)


def _weigh_cover(outlook: Outlook, who: Combatant, arm: Arm, ranked: list[_Rank]) -> None:
    """For the first few only, since each takes a line of fire."""
    penalties, best = outlook.fight.rules.tables.cover, 0.0
    for place, (first, worth, far, number, target) in enumerate(ranked[:MOST_WEIGHED]):
        if worth <= best:
            break
        if percent := outlook.field.cover(who, target[0], -far).percent:
            ac = target[1].ac
            worth *= arm.against(ac + stats.row(penalties, percent), -far) / arm.against(ac, -far)
            ranked[place] = first, worth, far, number, target
        best = max(best, worth if percent < TOTAL else 0)
    ranked[:MOST_WEIGHED] = sorted(ranked[:MOST_WEIGHED], reverse=True)


def _best_so_far(fight: Fight, who: Combatant, found: list[Choice]) -> float:
    """The worth of the best of them that the rules allow."""
    for each in sorted(found, key=_WORTH, reverse=True):
        if isinstance(each.action, Declaration) and not objection(fight, who, each.action):
            return each.worth
    return 0


def _ranked(
    outlook: Outlook,
    who: Combatant,
    style: Tactics,
    arm: Arm,
    foes: list[Foe],
    feet: list[int],
    reach: int,
) -> list[_Rank]:
    """The best first. `reach` is how far it can go and attack."""
    attackers, most, nearest = outlook.attackers, outlook.most_on_one, style.goes_for == "nearest"
    declared = who.this_round or who.standing_order
    aimed = (
        declared.targets[0] if declared.targets and declared.action in ("melee", "fire") else None
    )
    ranked: list[_Rank] = []
    expects, missile = arm.expects, arm.missile
    screened = () if missile or _slips_past(who) else outlook.screened(foes, aimed)
    for place, target in enumerate(foes):
        (foe, theirs, worth), distance = target, feet[place]
        if (damage := expects.get((theirs.ac, distance))) is None:
            damage = expects[theirs.ac, distance] = arm.against(theirs.ac, distance)
        if not damage:
            continue
        number, hp = foe.id, foe.hp
        others = attackers[number] - 1 if number == aimed else attackers[number]
        if damage < hp:
            worth *= damage / hp
        if others >= most:
            worth *= CROWDED / (1 + others - most)
        elif others and others * damage >= hp:
            worth *= OVERKILL
        if missile:
            worth *= style.missiles / 100 * (INTO_MELEE if foe.engaged else 1)
        elif distance > reach:
            worth *= NOT_THIS_ROUND * reach / distance * (LEAVES_COVER if who.sheet.cover else 1)
        elif distance > ARMS_LENGTH and who.engaged:
            worth *= LEAVES_MELEE
        first = number not in screened, nearest and (-distance, -others)
        ranked.append((first, worth, -distance, -number, target))
    ranked.sort(reverse=True)
    return ranked


def _slips_past(who: Combatant) -> bool:
    return bool(who.sheet.fly or who.sheet.hidden or (who.statuses and who.has(_INVISIBLE)))


def _hindered(outlook: Outlook, who: Combatant, arm: Arm, target: Foe) -> bool:
    """The attack cannot be made, or can do no harm. Only the rules can say, and that takes time."""
    fight, foe = outlook.fight, target[0]
    special = is_warded(who, foe) or target[1].special or foe.always
    if not (special or (arm.missile and not has_clear_shots(fight, foe))):
        return False
    slot = replace(arm.slot, actor=who.id, target=foe.id, options=_ANY_SIDE if fight.map else {})
    attack = attack_at(fight, slot, foe)
    if attack.immunity and not counting(foe, "skins"):
        return True
    return bool(obstacle(attack) if arm.missile else next(barred(attack), None))


def is_warded(who: Combatant, foe: Combatant) -> bool:
    """Either may be. Of the statuses, being prone is the commonest by far, and bars no attack."""
    for status in who.statuses + foe.statuses:  # noqa: SIM110 (there are seldom any)
        if status.name != _PRONE:
            return True
    return False


def has_clear_shots(fight: Fight, foe: Combatant) -> bool:
    """Nothing but the range can stop a shot at it."""
    strange = fight.terrain != "clear" or fight.underwater or fight.plane != "prime"
    return not (fight.map or foe.sheet.cover or strange)


def _choice(
    outlook: Outlook,
    who: Combatant,
    style: Tactics,
    arm: Arm,
    foe: Combatant,
    worth: float,
    feet: int,
    reach: int,
) -> Choice:
    options = _NO_OPTIONS
    if arm.missile and not worth:
        reason, worth = AT_ITS_POST, 2 * FUTILE
    elif arm.missile:
        reason = NO_CLEAR_SHOT if foe.engaged else _why(style, foe, "in range")
        reason = "keeps cover" if who.sheet.cover and not foe.engaged else reason
    elif not worth:
        reason, worth = IN_VAIN, FUTILE
    elif feet <= reach and may_backstab(who, foe):
        options, reason, worth = _BACKSTAB, "unseen", worth * BACKSTABBING
    elif feet <= reach:
        reason = _why(style, foe, IN_REACH if feet <= ARMS_LENGTH else "near")
    elif (
        style.charges
        and not outlook.fight.initiative
        and movement.can_close(outlook.fight, who, foe, charge=True)
    ):
        options, reason, worth = _CHARGE, CHARGES, worth / NOT_THIS_ROUND
    else:
        reason = CLOSES
    action: Activity = "fire" if arm.missile else "melee"
    declared = Declaration(action, (foe.id,), weapon=arm.weapon, options=options, reason=reason)
    return Choice(worth, reason, declared)


def may_backstab(who: Combatant, foe: Combatant) -> bool:
    """A thief whom nobody has met yet, at one whose back it can find and reach."""
    hiding = who.sheet.hidden and GIVEN_AWAY not in who.last_used
    unseen = hiding or (who.statuses and who.has(_INVISIBLE))
    return bool(unseen) and not who.engaged and is_thief(who) and stats.is_a(foe.sheet, "person")


def _crowded_out(outlook: Outlook, who: Combatant, foe: Combatant, feet: int) -> bool:
    """There is no square next to it that is free and can be reached."""
    board = outlook.field
    if not isinstance(board, Board):
        return False
    if feet <= ARMS_LENGTH and board.in_reach(who, foe, ARMS_LENGTH):
        return False
    return foe.id in outlook.surrounded or not board.has_way_to(who, foe)


def _why(style: Tactics, foe: Combatant, otherwise: str) -> str:
    if style.goes_for == "nearest":
        return "the nearest"
    if foe.statuses and not stats.can_act(foe):
        return HELPLESS
    if foe.hp * WOUNDED <= foe.max_hp:
        return "wounded"
    return "a caster" if foe.sheet.memorized else otherwise


def can_wound(outlook: Outlook, who: Combatant) -> bool:
    """With some weapon, some foe, wherever it may be."""
    fight = outlook.fight
    return any(
        counting(foe, "skins")
        or not attack_at(fight, replace(arm.slot, actor=who.id), foe).immunity
        for arm in profile_of(fight, who).arms
        for foe, _, _ in outlook.near(who)[0]
    )


def in_range(fight: Fight, who: Combatant, foe: Combatant) -> bool:
    """Of the missile that it has declared."""
    weapon, feet = who.standing_order.weapon, battlefield(fight).distance(who, foe)
    for arm in profile_of(fight, who).arms:
        if arm.missile and arm.weapon == weapon:
            return arm.minimum <= feet <= arm.ranges[-1]
    return False
