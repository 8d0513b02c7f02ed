"""What the rules forbid a combatant to declare. Each check returns the rule that forbids it."""

from collections.abc import Iterator

from tracker.engine.model.fight import Arm, Combatant, Declaration, Fight
from tracker.engine.model.terms import at_least, size_step
from tracker.engine.model.weapon import LAUNCHERS, Weapon
from tracker.engine.rules import arms, distance, profile, rates, weight
from tracker.engine.rules.options import ATTACKS

_MOVES = ("advance", "retreat", "withdraw", "move")
_ELVEN = ("staple", "trick", "double", "quick", "foot", "hanging")
Reasons = Iterator[str]


def objection(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    """What stops a declaration from being carried out as things now stand."""
    if declared.action == "idle":
        return None
    if why := next(_impossible(fight, who, declared), None):
        return why
    return None if "anyway" in declared.options else next(_forbidden(fight, who, declared), None)


def impossibility(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    """What not even the DM can overrule, as there is nothing to do it with."""
    return next(_impossible(fight, who, declared), None)


def misjudgement(fight: Fight, who: Combatant, declared: Declaration) -> str | None:
    """What is checked only as the declaration is made: it concerns the target or the past."""
    if "anyway" in declared.options:
        return None
    return next(_at_the_time(fight, who, declared), None)


def _is_missile(declared: Declaration) -> bool:
    return declared.action in ("fire", "covering", "reload") and "blade" not in declared.options


def _impossible(fight: Fight, who: Combatant, declared: Declaration) -> Reasons:
    if not declared.weapon:
        return
    arm = arms.arm_named(who, declared.weapon)
    if arm is None or arm.broken:
        yield f"{who.name}'s {declared.weapon} is {'broken' if arm else 'gone'}; choose another"
    elif arm.kit.count == 0:
        weapon = arms.listed_weapon(fight, who, arm)
        if _is_missile(declared) or weapon.kind not in LAUNCHERS:
            missile = arms.ammo_name(weapon, arm)
            yield f"{who.name} has no {missile} left; choose another weapon, or 'arm' with more"


def _forbidden(fight: Fight, who: Combatant, declared: Declaration) -> Reasons:
    options = declared.options
    moves = declared.action in _MOVES or rates.moving(options) or "charge" in options
    for status in who.statuses:
        if moves and status.no_move:
            yield f"{who.name} is {status.name} and cannot move"
        if declared.action == "cast" and status.no_spells:
            yield f"{who.name} is {status.name} and cannot cast spells"
    shielded = (
        declared.action == "cast" and fight.on("spell failure") and who.sheet.shield != "none"
    )
    if shielded and profile.level_as(fight.rules.tables, who.sheet, "wizard"):
        yield f"{who.name} cannot cast while using a shield"
    if "backstab" in options and not ({"thief", "rogue", "assassin"} & set(who.sheet.classes)):
        yield f"only a thief can backstab, and {who.name} is not one"
    arm = arms.arm_named(who, declared.weapon)
    if arm is None or declared.action not in ATTACKS:
        return
    weapon = arms.wielded(fight, who, arm, _is_missile(declared), options)
    yield from _wielding(fight, who, declared, arm, weapon)
    if _is_missile(declared):
        yield from _shooting(fight, who, declared, arm, weapon)
    else:
        yield from _striking(fight, who, declared, arm, weapon)


def _wielding(
    fight: Fight, who: Combatant, declared: Declaration, arm: Arm, weapon: Weapon
) -> Reasons:
    sheet, options, name = who.sheet, declared.options, weapon.name
    build = size_step(profile.size(fight.rules.tables, sheet))
    strength = profile.strength_rank(sheet.strength)
    if weapon.strength * 1000 > strength:
        yield f"the {name} needs Strength {weapon.strength}, and {who.name} has {sheet.strength}"
    if (
        weapon.kind == "bow"
        and arm.kit.strength
        and profile.strength_rank(arm.kit.strength) > strength
    ):
        yield f"{who.name} must bend bars to draw a bow built for Strength {arm.kit.strength}"
    if "bulky" in weapon.traits and build < 0:
        yield f"{who.name} is too small to wield the {name}"
    vessel = arms.volume(options)
    least = {"large": 0, "huge": 1, "giant": 2} if weapon.kind == "liquid" else {"giant": 0}
    if build < least.get(vessel, build):
        yield f"{who.name} is too small to fling a {vessel} vessel"
    if "one-handed" in options:
        if weapon.kind == "crossbow" and build < size_step(weapon.size):
            yield f"{who.name} is too small to aim the {name} in one hand"
        elif weapon.kind != "crossbow" and (
            weapon.kind in LAUNCHERS or "two hands" in weapon.traits
        ):
            yield f"the {name} needs both hands"
    if fight.on("type features"):
        if "foot only" in weapon.traits and who.has("mounted"):
            yield f"the {name} cannot be used from horseback"
        if "no dungeon" in weapon.traits and fight.indoors:
            yield f"the {name} is too long to use indoors"


def _shooting(
    fight: Fight, who: Combatant, declared: Declaration, arm: Arm, weapon: Weapon
) -> Reasons:
    options, name, riding = declared.options, weapon.name, who.has("mounted")
    if fight.underwater and weapon.kind == "bow":
        yield "a bow is useless under water, though a crossbow is not"
    if riding and "not mounted" in weapon.traits:
        yield f"the {name} is too unwieldy to shoot from the saddle"
    if "full-move" in options and not riding and "missile" not in who.sheet.style:
        yield "only a rider or one with missile style can shoot on a full move"
    slow = (
        weapon.kind not in ("natural", *arms.BROADCAST)
        and rates.standing_rate(fight, who, arm, weapon) < 1
    )
    first = arm.kit.loaded > 0 and not arm.emptied
    if rates.moving(options) and slow and not first and not fight.on("slow weapons move"):
        yield f"a {name} allows a move only with its first shot"
    if "charge" in options and not (arms.is_hurled(weapon) and size_step(weapon.size) >= 0):
        yield "only a thrown weapon of size M or larger goes with a charge"
    skilled = at_least(arm.kit.skill, "proficient")
    shot = next((each for each in _ELVEN if each in options), None)
    if shot and (weapon.kind != "bow" or not skilled):
        yield f"the {shot} shot takes proficiency with a long or short bow"
    tables = fight.rules.tables
    most = len(tables.hasted_quick_draw if profile.tempo(who) > 0 else tables.quick_draw)
    if options.get("quick", 0) > most:
        yield f"a quick-draw is {most} arrows at most without haste"
    if declared.action == "covering" and (weapon.kind not in ("bow", "crossbow") or not skilled):
        yield "covering takes proficiency with a bow or crossbow, or a blade"
    if "container" in options and weapon.kind != "liquid":
        yield "only a hot liquid leaves a container to attack with"


def _striking(
    fight: Fight, who: Combatant, declared: Declaration, arm: Arm, weapon: Weapon
) -> Reasons:
    options, name = declared.options, weapon.name
    if declared.offhand and arms.two_hands(weapon, arm, options):
        yield f"the {name} leaves no hand free for a second weapon"
    if "set" in options and not {"set", "receives charge"} & set(weapon.traits):
        yield f"the {name} cannot be set against a charge"
    if "dismount" in options and not (fight.on("type features") and "dismounts" in weapon.traits):
        yield "dismounting takes a polearm or lance, and the switch 'type features'"
    if "rank" in options:
        by_length = weight.length(weapon) if fight.on("weapon length") else 0
        if max(weapon.reach, by_length) < options["rank"]:
            yield f"the {name} is too short to reach from rank {options['rank']}"
        if (
            by_length
            and profile.level_as(fight.rules.tables, who.sheet, "warrior") is None
            and who.sheet.classes
        ):
            yield "only a fighter can attack from a rear rank"
    if "blade" in options and not {"slashing", "piercing"} & set(weapon.type):
        yield f"covering at close quarters takes a blade, not a {name}"


def _at_the_time(fight: Fight, who: Combatant, declared: Declaration) -> Reasons:
    arm = arms.arm_named(who, declared.weapon)
    if declared.action not in ATTACKS or arm is None:
        return
    missile = _is_missile(declared)
    weapon = arms.wielded(fight, who, arm, missile, declared.options)
    yield from _earlier_attacks(fight, who, missile, weapon)
    for target in (fight.combatants[each] for each in declared.targets):
        if "blade" in declared.options and not any(status.exposed for status in target.statuses):
            yield "a blade covers only the stunned, dazed, pinned, unconscious or surprised"
        elif declared.action == "covering" and missile:
            feet, short = (
                distance.between(fight, who, target),
                weapon.range[0] if weapon.range else 0,
            )
            if feet > short:
                yield f"covering reaches short range, {short} ft, and {target.name} is {feet} ft away"
            if (
                not arm.kit.loaded
                and arms.needs_loading(weapon)
                and rates.standing_rate(fight, who, arm, weapon) < 1
            ):
                yield f"covering takes a loaded {weapon.name}"
        if "dismount" in declared.options and not target.has("mounted"):
            yield f"{target.name} is not mounted"
        theirs = arms.melee_weapon(fight, target) if "disarm" in declared.options else None
        # A missile's own size counts, and all that a launcher shoots is small.
        own = -1 if weapon.kind in LAUNCHERS else size_step(weapon.size)
        if theirs and size_step(theirs.size) - own >= 2:
            yield f"{target.name}'s {theirs.name} is too large for that to knock away"


def _earlier_attacks(fight: Fight, who: Combatant, missile: bool, weapon: Weapon) -> Reasons:
    for done in fight.done:
        slot = done.slot
        if (
            slot.actor != who.id
            or not slot.attacks
            or "extra" in slot.options
            or done.outcome == "skipped"
        ):
            continue
        earlier = fight.weapons.get(slot.weapon or "") if slot.natural is None else None
        threw = slot.action == "fire" and earlier is not None and arms.is_hurled(earlier)
        if (threw and not missile) or (
            slot.action == "melee" and missile and arms.is_hurled(weapon)
        ):
            yield "nobody throws a weapon and fights in melee in the same round"
        if weapon.kind == "liquid" or (
            earlier and earlier.kind == "liquid" and weapon.kind != "irritant"
        ):
            yield "a hot liquid takes the place of all the round's attacks"
