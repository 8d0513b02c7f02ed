"""Declarations and slots in a few words, for the log and every view."""

from tracker.engine.model.fight import Declaration, Fight, Slot
from tracker.engine.model.labels import label
from tracker.engine.model.names import Option
from tracker.engine.model.options import UNARMED, for_another_target, spelled, without
from tracker.engine.model.weapon import LAUNCHERS
from tracker.engine.rules.attack.targeting import target_of
from tracker.engine.rules.round import attack_rates
from tracker.engine.rules.weapons import wielding

_PLAIN_DEEDS = {
    "free": "tears free",
    "guard": "guards",
    "turn": "turns undead",
    "smother": "smothers flames",
    "recover": "recovers",
}
_MARKED = (
    Option.STAPLE,
    Option.TRICK,
    Option.DISARM,
    Option.CALLED,
    Option.BACKSTAB,
    Option.CHARGE,
    *UNARMED,
)


def describe_declaration(fight: Fight, declared: Declaration) -> str:
    """`fire long bow at Ogre (called)`."""
    weapons = " and ".join(filter(None, (declared.weapon, declared.offhand)))
    aimed = declared.targets if declared.spread else declared.targets[:1]
    aimed = () if declared.action == "act" else aimed  # its words name them
    options = spelled(without(declared.options, Option.BLADE))
    weapon = fight.weapons.get(declared.weapon or "")
    thrown = declared.action == "fire" and weapon is not None and weapon.kind not in LAUNCHERS
    parts = (
        "throw" if thrown else "" if declared.action == "act" else declared.action,
        weapons or declared.text,
        f"{declared.distance} ft" if declared.distance is not None else "",
        f"at {label(fight.combatants[each] for each in aimed)}" if aimed else "",
        f"{'to' if declared.action == 'move' else 'at'} {declared.square}" * bool(declared.square),
        f"({', '.join(options)})" if options else "",
    )
    return " ".join(filter(None, parts))


def describe_slot(fight: Fight, slot: Slot, as_declared: bool = False) -> str:
    """`arrow 1/2`, `reloads, fires next round`. `as_declared` tells nothing of its target."""
    who = fight.combatants[slot.actor]
    match slot.action:
        case "fire" | "melee":
            return _attack(fight, slot, as_declared)
        case "reload":
            weapon = fight.weapons.get(slot.weapon or "")
            if weapon and weapon.kind == "grenade":
                return f"readies it, {next_shot(fight, slot, 'throws')}"
            return f"reloads, {next_shot(fight, slot)}"
        case "move":
            return "closes" if slot.reach else _move(who.declared)
        case "cast":
            return f"casts {slot.text}"
        case "use":
            # An item that content lacks is free text, which may go on to name a target.
            return f"uses {slot.text.partition(' at ')[0] if as_declared else slot.text}"
        case "act":
            return slot.text
    return _PLAIN_DEEDS[slot.action]


def _move(declared: Declaration) -> str:
    verb = declared.action if declared.action in ("advance", "retreat", "withdraw") else "move"
    pace = next((word for word in (Option.RUN, Option.SPRINT) if word in declared.options), None)
    moves = f"{verb}s to {declared.square}" if declared.square else f"{verb}s"
    return f"{moves} at a {pace}" if pace else moves


def _attack(fight: Fight, slot: Slot, as_declared: bool) -> str:
    name = slot.weapon or ""
    weapon = fight.weapons.get(name) if slot.natural is None and slot.action == "fire" else None
    if weapon and weapon.ammo:
        equipped = wielding.state_of_slot(fight.combatants[slot.actor], slot)
        name = (wielding.ammo_name(weapon, equipped) if equipped else name).split()[-1]
    current = not as_declared and slot.target is not None and slot in fight.order[:1]
    passed_on = current and _passed_on(fight, slot)
    options = for_another_target(slot.options) if passed_on else slot.options
    marks = (
        slot.text,
        "covering" if slot.covering and not passed_on else "",
        "opportunity" if slot.extra == "opportunity" else "",
        *(name for name in _MARKED if name in options),
    )
    mark = next(filter(None, marks), "")
    count = f" {slot.number}/{slot.of}" if slot.of > 1 else ""
    return f"{name}{count}" + (f" ({mark})" if mark else "")


def next_shot(fight: Fight, slot: Slot, fires: str = "fires") -> str:
    """When a weapon that is being reloaded will fire."""
    who = fight.combatants[slot.actor]
    equipped = wielding.state_of_slot(who, slot)
    if slot.of or equipped is None:
        return f"{fires} next round"
    rate = attack_rates.missile_rate(
        fight, who, equipped, wielding.listed_weapon(fight, who, equipped), {}
    )
    rounds = -((attack_rates.fraction(slot.carry or "0") - 1) // rate)
    return f"{fires} next round" if rounds <= 1 else f"{fires} in {rounds} rounds"


def _passed_on(fight: Fight, slot: Slot) -> bool:
    target = target_of(fight, slot)
    return target is None or target.id != slot.target
