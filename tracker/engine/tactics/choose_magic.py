"""Choosing a spell, a power or an item, and whom to use it on."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import pi

from msgspec.structs import astuple

from tracker.engine.actions.action import Ids
from tracker.engine.actions.declare import Cast, Turn, Use
from tracker.engine.catalog import Catalog
from tracker.engine.formula import Variables, number
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.labels import ids
from tracker.engine.model.map import Square
from tracker.engine.model.names import StatusName
from tracker.engine.model.power import A_ROUND, Area, Power, Usage
from tracker.engine.model.tactics import Tactics
from tracker.engine.rules.attack.context import barred
from tracker.engine.rules.effects.odd_bodies import reacts_to
from tracker.engine.rules.effects.statuses import hushes
from tracker.engine.rules.magic import pools, spell_attacks, stock, turning
from tracker.engine.rules.magic.preview import (
    PowerPreview,
    most_targets,
    preview_of,
    within_reach,
)
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.magic.spared import unaffected
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import movement
from tracker.engine.rules.space.interface import ARMS_LENGTH
from tracker.engine.tactics.choice import Choice
from tracker.engine.tactics.friends_and_foes import MOST_CONSIDERED, Outlook
from tracker.engine.tactics.profile import profile_of
from tracker.engine.tactics.spell_worth import Gist, average, gist_of
from tracker.text import counted

ROOM_FOR_ONE = 75  # square feet of an area for each foe in it, where there is no map
MOST_AIMS = 3
Aim = tuple[float, Sequence[Combatant], str]  # its worth, whom to name, and why
CURES = DYING, HURT = ("dying", "badly hurt")
IN_MELEE, BADLY_HURT = 0.6, 0.4
SUMMONED_WORTH, TURNED_AT_MOST = 6, 7


def usages(fight: Fight, catalog: Catalog, who: Combatant) -> list[Usage]:
    """A spell that is only among its `spells` is planned once in a fight, and no song at all."""
    repertoire = Repertoire(fight, catalog)
    held = stock.totals(who.sheet.memorized)
    named = (
        [name for name, left in held.items() if left]
        if held
        else [n for n in who.sheet.spells if n not in who.last_used]
    )
    spells = filter(None, (repertoire.spell(who, name) for name in named))
    return [
        each
        for each in (*spells, *repertoire.usable(who))
        if not (stock.why_not(fight, who, each) or (who.statuses and _is_hushed(who, each)))
        if not each.rounds_to_begin
    ]


def _is_hushed(who: Combatant, usage: Usage) -> bool:
    declared = Declaration("cast" if usage.spends == "spell" else "use", using=usage)
    return any(hushes(status, declared) for status in who.statuses)


def choices(
    outlook: Outlook,
    catalog: Catalog,
    who: Combatant,
    style: Tactics,
    to_beat: float,
    harm_only: bool,
) -> Iterator[Choice]:
    """`harm_only` leaves out what would only hold a foe where nobody can get at it."""
    for usage in usages(outlook.fight, catalog, who):
        gist = gist_of(outlook.fight.rules, usage.power, usage.level)
        if harm_only and gist.stops and not gist.damage and StatusName.DEAD not in gist.gives:
            continue
        choice = best_use(outlook, who, style, usage, to_beat)
        if choice and choice.worth > to_beat:
            to_beat = choice.worth
            yield choice


def best_use(
    outlook: Outlook, who: Combatant, style: Tactics, usage: Usage, to_beat: float = 0
) -> Choice | None:
    power = usage.power
    gist, cast = gist_of(outlook.fight.rules, power, usage.level), usage.spends == "spell"
    weight = (style.healing if gist.heals or gist.ends else style.magic) / 100
    if cast:
        weight *= (IN_MELEE if who.engaged else 1) / max(1, (power.casting_time or 0) // A_ROUND)
    if not (gist.playable and weight):
        return None
    aim: Aim | None
    if gist.summons:
        aim = SUMMONED_WORTH * gist.summons, [who], "calls for help"
    elif power.helps or power.on_self or (power.affects == "allies" and power.area):
        aim = _for_friends(outlook, who, usage, gist)
    else:
        aim = _at_foes(outlook, who, usage, gist, to_beat / weight)
    if aim is None:
        return None
    worth, named, reason = aim
    at = () if power.on_self or power.centred else tuple([each.id for each in named])
    return Choice(worth * weight, reason, using(who, usage, at))


def using(who: Combatant, usage: Usage, at: Ids = (), square: Square | None = None) -> Cast | Use:
    if usage.spends == "spell":
        return Cast((who.id,), spell=usage.stock or usage.power.name, at=at, square=square)
    return Use((who.id,), item=usage.power.name, at=at, square=square)


def _for_friends(outlook: Outlook, who: Combatant, usage: Usage, gist: Gist) -> Aim | None:
    fight, power = outlook.fight, usage.power
    near = [who] if power.on_self else [*outlook.dying, *outlook.friends]
    worths = [(worth, each) for each in near if (worth := _help(outlook, each, gist)) > 0]
    worths.sort(key=lambda pair: -pair[0])
    if power.touch:
        worths = [
            pair
            for pair in worths[:MOST_AIMS]
            if pair[1] is who or movement.can_close(fight, who, pair[1])
        ]
    named = [each for _, each in worths[: most_targets(power, Variables(usage.level))]]
    helped = preview_of(fight, who, usage, [] if power.centred else named).victims if named else ()
    total = sum(worth for worth, each in worths if any(each is one for one in helped))
    if not total:
        return None
    if gist.heals:
        return total, named, DYING if named[0].hp < 0 else HURT
    return (
        total,
        named,
        "frees a friend" if gist.ends and not gist.aids else "before the blows fall",
    )


def _help(outlook: Outlook, who: Combatant, gist: Gist) -> float:
    if who.id in outlook.claimed:
        return 0
    whole = outlook.worth_of(who) + max(0, who.max_hp - who.hp)
    if gist.heals:
        if who.hp > BADLY_HURT * who.max_hp:
            return 0
        return whole if who.hp < 0 else min(gist.heals, who.max_hp - who.hp) * whole / who.max_hp
    if who.hp <= 0:
        return 0
    if any(
        each.name in gist.ends and (each.rules.no_act or each.rules.no_attacks)
        for each in who.statuses
    ):
        return whole / 2
    if who.statuses and not stats.can_act(who):
        return 0
    threatened = any(stats.can_act(foe) for foe, _, _ in outlook.foes)
    return 0 if not threatened or any(map(who.has, gist.gives)) else gist.aids * whole / 2


def _at_foes(
    outlook: Outlook, who: Combatant, usage: Usage, gist: Gist, to_beat: float
) -> Aim | None:
    fight, power = outlook.fight, usage.power
    variables = Variables(usage.level, hp=who.hp)
    missiles = average(power.missiles or "1", variables)
    foes = [(foe, worth) for foe, _, worth in outlook.near(who)[0] if not _has_had_it(foe, gist)]
    worths = {foe.id: _harm(gist, foe, worth, missiles) for foe, worth in foes}
    ranked = sorted((foe for foe, _ in foes), key=lambda foe: -worths[foe.id])
    limit = most_targets(power, variables)
    most = 1 if power.missiles else limit
    if sum(worths[foe.id] for foe in ranked[:most]) <= to_beat:
        return None
    if power.touch:
        ranked = [foe for foe in ranked[:MOST_AIMS] if _can_touch(fight, who, usage, foe)]
    best: Aim | None = None
    for named in _aims(outlook, who, usage, ranked, most):
        preview = within_reach(fight, who, usage, named)
        victims = caught = [
            each for each in preview.victims if _lands(outlook, preview, gist, each) is not None
        ][:limit]
        if power.pool:
            victims = pools.within(power, round(average(power.pool, variables)), victims, variables)
        if any(each.side == who.side for each in victims):
            continue
        worth = sum(
            worths.get(each.id, 0) * (_lands(outlook, preview, gist, each) or 0) for each in victims
        )
        if worth > (best[0] if best else 0):
            count = len(victims)
            reason = f"catches {counted(count, 'foe')}" if count > 1 else "worth more than a blow"
            best = worth, [each for each in caught if each.side != who.side], reason
            aimed_by, reached = named, ids(preview.victims)
    # On a map the names are what it will be aimed by, and others might turn it elsewhere.
    renamed = best and fight.map and ids(best[1]) != ids(aimed_by)
    if best and renamed and ids(within_reach(fight, who, usage, best[1]).victims) != reached:
        return best[0], aimed_by, best[2]
    return best


def _can_touch(fight: Fight, who: Combatant, usage: Usage, foe: Combatant) -> bool:
    touch = foe.statuses and spell_attacks.attack_with(fight, who, usage, foe)
    return not (touch and any(barred(touch))) and movement.can_close(fight, who, foe)


def _has_had_it(who: Combatant, gist: Gist) -> bool:
    if gist.damage or not who.statuses:
        return False
    return not stats.can_act(who) or any(map(who.has, gist.gives))


def _harm(gist: Gist, who: Combatant, worth: float, times: float = 1) -> float:
    stops = gist.stops
    if gist.silences and (who.sheet.spells or any(stock.totals(who.sheet.memorized).values())):
        stops += gist.silences
    return worth * min(1, gist.damage * times / max(1, who.hp) + stops)


def _lands(outlook: Outlook, preview: PowerPreview, gist: Gist, who: Combatant) -> float | None:
    """The share of the harm that it can expect; none if it is unaffected.

    An area is taken to do the same whoever makes it, and to all of a group who are alike.
    """
    if preview.left_out and any(each is who for each, _ in preview.left_out):
        return None
    power, known = preview.power, outlook.shares
    alike = power.area and who.group and not who.statuses
    victim = (who.tag, id(profile_of(preview.fight, who))) if alike else who.id
    alone = power.or_one and not preview.victims[1:]
    key = power.name, preview.usage.level, victim, alone if power.area else preview.who.id
    if key not in known:
        why = unaffected(preview.fight, preview.who, preview.usage, who, preview.source())
        spared = why or (who.side != outlook.side and reacts_to(who, power))
        known[key] = (
            None if spared else 1 if who.side == outlook.side else _share(preview, gist, who)
        )
    return known[key]


def _share(preview: PowerPreview, gist: Gist, who: Combatant) -> float:
    save, odds = preview.save(who), preview.attack(who)
    saved = max(0, min(1, (21 - save.needs) / 20)) if save else 0
    lands = (odds.chance / 100 if odds else 1) * (1 - preview.resistance(who) / 100)
    return lands * (1 - saved * (1 - gist.kept))


def _aims(
    outlook: Outlook, who: Combatant, usage: Usage, ranked: list[Combatant], most: int | None
) -> Iterator[Sequence[Combatant]]:
    """Each is a list of targets to name."""
    fight, power = outlook.fight, usage.power
    if power.centred:
        yield []
    elif not power.area or (power.most and fight.map):
        eligible = (foe for foe in ranked if preview_of(fight, who, usage, [foe]).victims)
        if named := list(islice(eligible, most)):
            yield named
    elif fight.map:
        yield from ([foe] for foe in ([] if outlook.crowded else ranked[:MOST_AIMS]))
        yield ranked[: 2 * MOST_AIMS] if outlook.crowded else ranked
    else:
        yield from ([foe] for foe in (ranked[:MOST_AIMS] if power.or_one else ()))
        for pivot in list({foe.place: foe for foe in reversed(ranked)}.values())[-MOST_AIMS:]:
            yield _around(outlook, who, usage, pivot, ranked)[:most]


def _around(
    outlook: Outlook, who: Combatant, usage: Usage, pivot: Combatant, ranked: list[Combatant]
) -> list[Combatant]:
    """With no map, an area takes as many as it has room for, and any friends who are among them."""
    power, distance = usage.power, outlook.field.distance
    size, across = _extent(power, Variables(usage.level))
    foes = [foe for foe in ranked if distance(pivot, foe) <= across][
        : max(1, int(size / ROOM_FOR_ONE))
    ]
    directed = bool(power.area and (power.area.cone or power.area.line))
    gap = ARMS_LENGTH if directed else min(across, 2 * ARMS_LENGTH)
    friends = (
        each
        for each in (() if power.most else outlook.friends_around(pivot, across + gap))
        if not (directed and each is who)
        if any(distance(each, foe) <= gap for foe in foes)
    )
    return [*foes, *islice(friends, MOST_CONSIDERED)]


def _extent(power: Power, variables: Variables) -> tuple[float, float]:
    """Its square feet, and how far from its middle it reaches."""
    area = power.area or Area()
    radius, cube, cone, line, width = (number(each or "0", variables) for each in astuple(area))
    size = pi * radius**2 + cube**2 + cone * (width or cone / 2) / 2 + line * (width or ARMS_LENGTH)
    return size, max(2 * ARMS_LENGTH, radius, cube / 2, width / 2)


def turn_undead(outlook: Outlook, who: Combatant, style: Tactics) -> Choice | None:
    if turning.why_not(outlook.fight, who):
        return None
    cells = turning.preview_turning(outlook.fight, who).cells
    worth = sum(
        outlook.worth_of(each)
        * ((21 - int(cell)) / 20 if cell.isdigit() else cell != turning.BEYOND)
        for each, cell in cells[:TURNED_AT_MOST]
    )
    return Choice(worth * style.magic / 100, "undead", Turn((who.id,)))
