"""Editing, arming, hiding and removing those who are in the fight."""

import re

from msgspec.structs import replace

from tracker.engine import figures
from tracker.engine.commands.adding import read_fields, read_side
from tracker.engine.commands.base import ROSTER, carried, command, must_carry, weapon_phrase
from tracker.engine.errors import Refused
from tracker.engine.model.fight import Arm, Combatant, Declaration, Fight
from tracker.engine.model.sheet import Carried, Sheet
from tracker.engine.model.terms import Formula, Name, Word
from tracker.engine.model.weapon import Thing, Use
from tracker.engine.names import label, number_of
from tracker.engine.reading import field_named, fields_of, revise
from tracker.engine.references import check_kit
from tracker.engine.rules import arms, distance, enlisting, gear, order, wounds
from tracker.engine.shorthand import spell
from tracker.engine.text import fold, shown
from tracker.engine.turn import Turn
from tracker.engine.words import Words

MOST_HP = 999_999
_FIXED = {
    "count": "'add' and 'remove' change a group's number",
    "monster": "'remove' it and 'add' another",
    "statuses": "use 'status' and 'clear'",
}


@command("remove WHO", "Take someone out of the fight", ROSTER, "delete leave fled")
def remove(turn: Turn, words: Words) -> None:
    members = words.who(turn.fight)
    for who in members:
        who.removed = True
    turn.say(f"{label(members)} {'leaves' if len(members) == 1 else 'leave'} the fight.")


@command(
    "set WHO FIELD VALUE [FIELD VALUE]...",
    "Change anything on a sheet; also name, side, ammo, and dice typed or rolled",
    ROSTER,
    "edit change rename hp ac thac0 typed rolled dice",
)
def set_fields(turn: Turn, words: Words) -> None:
    fight = turn.fight
    members = words.who(fight)
    before, told = label(members), list[str]()
    while words or not told:
        if words.accept("side"):
            side = read_side(fight, words)
            _change_side(fight, members, side)
            told.append(f"side {side}")
        elif words.accept("ammo", "ammunition"):
            count = words.take("the count")
            for who in members:
                _set_ammo(turn, who, count)
            told.append(f"ammo {count}")
        else:
            given = read_fields(words, Sheet, ("side", "ammo")) or {words.take("the field"): ""}
            fields = {
                field_named(Sheet, key).encode_name: str(value) for key, value in given.items()
            }
            told += [f"{key} {figures.prose(value) or 'none'}" for key, value in fields.items()]
            if "name" in fields:
                _rename(fight, members, figures.name(fields.pop("name")))
            for who in members:
                _edit(turn, who, dict(fields))
    enlisting.make_known(fight, members)
    turn.say(f"{before}: {', '.join(told)}.")


def _edit(turn: Turn, who: Combatant, fields: dict[str, str]) -> None:
    for key in fields.keys() & _FIXED.keys():
        raise Refused(f"{key} cannot be set; {_FIXED[key]}")
    hp, _, most = fields.pop("hp", "").partition("/")
    most = fields.pop("max_hp", most)
    sheet = revise(replace(who.sheet, hp=(Formula("1"),), weapons=enlisting.kits_of(who)), fields)
    sheet = enlisting.checked(turn, sheet)
    who.sheet = replace(sheet, hp=(), weapons=())
    if {"weapons", "attacks"} & fields.keys():
        if "attacks" in fields:  # slots know a natural attack by its place in the list
            turn.fight.order = tuple(
                s for s in turn.fight.order if s.actor != who.id or s.natural is None
            )
            who.arms = tuple(arm for arm in who.arms if arm.natural is None)
        enlisting.arm(turn, who, sheet.weapons)
        _disarm_declarations(who)
        if "attacks" in fields and who.declared.action in ("melee", "fire"):
            order.replan(turn.fight, [who])
    if most:
        who.max_hp = figures.whole_number(most, 1, MOST_HP)
    if hp or who.hp > who.max_hp:
        rolled = turn.cup.roll("hp", hp) if re.search("d", hp, re.IGNORECASE) else None
        now = (
            who.max_hp
            if not hp
            else figures.whole_number(hp, -MOST_HP, MOST_HP)
            if rolled is None
            else rolled
        )
        who.max_hp = max(who.max_hp, now)
        wounds.mend(turn, who, now)


def _disarm_declarations(who: Combatant) -> None:
    """A declaration whose weapon has gone falls back to none."""

    def holds(declared: Declaration | None) -> bool:
        if declared and declared.action == "melee" and declared.weapon is None:
            return any(not attack.range for attack in who.sheet.attacks)
        return not declared or all(
            arms.arm_named(who, n) for n in (declared.weapon, declared.offhand) if n
        )

    who.standing = (
        who.standing if holds(who.standing) else Declaration(targets=who.standing.targets)
    )
    who.once = who.once if holds(who.once) else None
    who.extra = who.extra if holds(who.extra) else None


def _rename(fight: Fight, members: list[Combatant], name: str) -> None:
    """A whole group keeps its numbers under the new name. One alone leaves its group."""
    several = len(members) > 1
    if several and any(who.tag != members[0].tag for who in members):
        raise Refused("only one combatant or one group can be renamed at a time")
    labels = {who.id: f"{name} {number_of(who)}" if several else name for who in members}
    taken = {
        fold(n)
        for who in fight.combatants
        if who.id not in labels
        for n in (who.name, who.group)
        if n
    }
    if taken & set(map(fold, (name, *labels.values()))):
        raise Refused(f"{shown(name)} has been used in this fight; choose another name")
    shared = any(who.tag == members[0].tag and who.id not in labels for who in fight.roster)
    tag = enlisting.new_tag(fight, name) if shared else members[0].tag
    for who in members:
        npc = who.sheet.npc or (who.group is not None and who.side == fight.players)
        who.name, who.group, who.tag, who.known_as = (
            labels[who.id],
            name if several else None,
            tag,
            None,
        )
        who.sheet = replace(
            who.sheet,
            name=Name(name),
            npc=npc,
            monster=who.sheet.monster or Word(who.sheet.name.lower()),
        )


def _change_side(fight: Fight, members: list[Combatant], side: str) -> None:
    enlisting.open_side(fight, side)
    movers = [who for who in members if who.side != side]
    spot, tags = distance.spot_for(fight, side, None), dict[str, str]()
    for who in movers:
        distance.disengage(
            fight, who, [foe for foe in distance.foes_of(fight, who) if foe.side == side]
        )
        if who.tag not in tags:
            split = any(other.tag == who.tag and other not in movers for other in fight.roster)
            tags[who.tag] = enlisting.new_tag(fight, who.name) if split else who.tag
        who.tag = tags[who.tag]
    for who in movers:
        who.side, who.spot = side, spot


def _set_ammo(turn: Turn, who: Combatant, count: str) -> None:
    shooters = [arm for arm in who.arms if arms.can_fire(arms.listed_weapon(turn.fight, who, arm))]
    if not shooters:
        raise Refused(f"{who.name} has nothing to shoot or throw; 'arm' gives a weapon")
    arm = min(shooters, key=lambda arm: (arm.name != who.standing.weapon, arm.kit.count is None))
    arms.put(who, arm, replace(arm, kit=revise(arm.kit, {"count": count})))


@command(
    "arm WHO WEAPON [KIT VALUE]...",
    "Give a weapon, or change one: skill, magic, ammo, count, loaded",
    ROSTER,
    "give equip weapon ammunition arrows quiver repair",
)
def arm_with(turn: Turn, words: Words) -> None:
    fight = turn.fight
    members = words.who(fight)
    word = weapon_phrase(turn, words, tuple(fields_of(Carried)))
    given = read_fields(words, Carried)
    for who in members:
        held = carried(fight, who, word)
        kit = revise(
            held.kit if held and not (held.picked_up and not given) else Carried(Word(word)), given
        )
        if held is None or held.natural is None:
            kit = check_kit(
                replace(kit, weapon=held.kit.weapon) if held else kit,
                lambda name: gear.fetch(turn, name),
            )
            held = held or arms.arm_named(who, kit.weapon)
        if held is None or held is arms.BARE_HANDS:
            who.arms = (*who.arms, Arm(kit))
        else:
            arms.put(who, held, replace(held, kit=kit, picked_up=False, broken=False))
    turn.say(f"{label(members)}: {spell(kit)}.")


@command("drop WHO WEAPON", "Take a weapon away", ROSTER, "disarm lose")
def drop(turn: Turn, words: Words) -> None:
    members = words.who(turn.fight)
    word = weapon_phrase(turn, words)
    for who in members:
        arm = must_carry(turn.fight, who, word)
        if arm.natural is not None:
            raise Refused(f"a {arm.name} cannot be dropped; 'set' the attacks instead")
        who.arms = tuple(other for other in who.arms if other is not arm)
        _disarm_declarations(who)
    turn.say(f"{label(members)}: no more {arm.name}.")


@command(
    "improvise NAME as WEAPON class 1|2|3 [thrown] [by WHO]",
    "Define an object on the spot, or one that a character makes and is skilled with",
    ROSTER,
    "make craft object makeshift fabricate",
)
def improvise(turn: Turn, words: Words) -> None:
    fight = turn.fight
    name = Word(figures.word(words.phrase("the object", ("as",))))
    words.expect("as")
    base = gear.fetch(turn, weapon_phrase(turn, words, ("class",)))
    words.expect("class")
    use = Use(base.name, words.number("the class", 1, gear.WORST_CLASS))
    thrown = words.accept("thrown") or base.kind == "thrown"
    maker = words.one(fight) if words.accept("by") else None
    if any(
        fold(name) == fold(other)
        for other in (*fight.weapons, *turn.catalog.weapons(fight.rules.packs))
    ):
        raise Refused(f"{shown(name)} is a weapon already; choose another name")
    if not arms.is_hurled(base) or base.grade:
        raise Refused(f"nothing can stand in for a {base.name}; name a hand or thrown weapon")
    thing = Thing(name, thrown=use) if thrown else Thing(name, melee=use)
    gear.keep(fight, gear.as_weapon(thing, fight.weapons, fight.rules.tables.object_range))
    if maker:
        own = arms.arm_named(maker, base.name)
        unskilled = own is not None and own.kit.skill == "nonproficient"
        kit = Carried(name, skill="nonproficient" if unskilled else "proficient")
        maker.arms = (*maker.arms, Arm(kit))
    turn.say(
        f"{f'{maker.name} makes the' if maker else 'The'} {name}: a class {use.grade} {base.name}."
    )


@command("hide WHO", "Keep someone off the players' screen", ROSTER, "secret unseen lurk")
def hide(turn: Turn, words: Words) -> None:
    members = words.who(turn.fight)
    for who in members:
        who.sheet = replace(who.sheet, hidden=True)
    turn.say(f"Hidden from the players: {label(members)}.")


@command("reveal WHO", "Show someone on the players' screen", ROSTER, "unhide appear spot")
def reveal(turn: Turn, words: Words) -> None:
    members = words.who(turn.fight)
    hidden = [who for who in members if who.sheet.hidden]
    if not hidden:
        raise Refused(
            f"{label(members)} is not hidden; 'hide' takes someone off the players' screen"
        )
    for who in hidden:
        who.sheet = replace(who.sheet, hidden=False)
    enlisting.make_known(turn.fight, hidden)
    for who in hidden:
        turn.say(f"{who.name} is revealed.", "status", public="{0} appears!", about=[who])
