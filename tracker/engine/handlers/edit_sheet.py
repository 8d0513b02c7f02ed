"""Changing a combatant's sheet, name or side in mid-fight."""

from typing import Any

from msgspec.structs import replace

from tracker.engine.actions.roster import Edit, FieldValue
from tracker.engine.context import Context
from tracker.engine.handlers.dispatch import handles
from tracker.engine.handlers.weapons import forget_lost_weapons, set_ammo
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import label, number_of
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.power import without_plus
from tracker.engine.model.sheet import with_powers_kept
from tracker.engine.model.types import Formula, Name, Word
from tracker.engine.rules.effects import hit_points
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.roster import joining, stats
from tracker.engine.rules.round import slot_order
from tracker.engine.rules.space import distances, engagement
from tracker.errors import Refused
from tracker.text import fold, shown

_NOT_ON_THE_SHEET = ("name", "hp", "max_hp", "ammo", "side", "arrives", "temp_hp")
_USUAL_AC = 10  # either way from 0
_AS_TOLD = {"arrives": "arrives in round"}
_FIXED = {
    "count": "'add' and 'remove' change a group's number",
    "monster": "'remove' it and 'add' another",
    "at": "use 'put'",
    "statuses": "use 'status' and 'clear'",
    "party_id": "the tracker gives it",
    "party_tag": "change it in the party's file",
}


@handles(Edit)
def set_fields(ctx: Context, action: Edit) -> None:
    fight, members = ctx.fight, ctx.combatants(action.who)
    before, maximums = label(members), [who.max_hp for who in members]
    if fixed := next((each.name for each in action.fields if each.name in _FIXED), None):
        raise Refused(f"{fixed} cannot be set; {_FIXED[fixed]}")
    values = {key: value for each in action.fields for key, value in each.values.items()}
    if "name" in values:
        _rename(fight, members, values["name"])
    on_sheet = {key: value for key, value in values.items() if key not in _NOT_ON_THE_SHEET}
    for who in members:
        if on_sheet:
            edit(ctx, who, on_sheet)
        _set_hit_points(ctx, who, values.get("hp"), values.get("max_hp"))
        who.temp_hp = values.get("temp_hp", who.temp_hp)
        if "ammo" in values:
            set_ammo(fight, who, values["ammo"])
    if values.get("arrives"):
        _send_away(ctx, members, ctx.roller.roll(DieName.DURATION, values["arrives"]))
    if "side" in values:
        _change_side(fight, members, joining.side_named(fight, values["side"]))
    joining.make_unknown(fight, [who for who in members if who.sheet.hidden])
    joining.make_known(fight, members)
    told = (f"{_AS_TOLD.get(each.name, each.name)} {each.text or 'none'}" for each in action.fields)
    ctx.say(f"{before}: {', '.join(told)}.")
    for who, most in zip(members, maximums, strict=True):
        if who.sheet.party_id and who.hp == who.max_hp > most:
            ctx.say(f"{who.name}'s maximum is now {who.max_hp} hp (was {most}).", "warning")


def edit(ctx: Context, who: Combatant, fields: dict[str, Any]) -> None:
    fight = ctx.fight
    worn = _worn_protection(ctx, who) if "items" in fields else 0
    whole = replace(who.sheet, hp=(Formula("1"),), weapons=joining.carried_by(who))
    sheet = joining.checked(ctx, with_powers_kept(replace(whole, **fields), whole))
    who.sheet = replace(sheet, hp=(), weapons=())
    Repertoire(fight, ctx.catalog).take_stock(who)
    if "items" in fields and "ac" not in fields and not who.has(StatusName.DEAD):
        _offer_armor_class(ctx, who, _worn_protection(ctx, who) - worn)
    if "memorized" in fields:
        for warning in Repertoire(fight, ctx.catalog).overfull(sheet):
            ctx.say(warning, "warning")
    if "attacks" in fields:  # slots know a natural attack by its place in the list
        fight.order = tuple(s for s in fight.order if s.actor != who.id or s.natural is None)
        who.weapons = tuple(equipped for equipped in who.weapons if equipped.natural is None)
    if not fields.keys().isdisjoint(("attacks", "weapons", "items")):
        joining.equip(ctx, who, sheet.weapons)
        forget_lost_weapons(who)
    if "attacks" in fields and who.declared.action in ("melee", "fire"):
        slot_order.replan(fight, [who])


def _worn_protection(ctx: Context, who: Combatant) -> int:
    """Of several rings and cloaks, the best counts."""
    items = Repertoire(ctx.fight, ctx.catalog).items(who)
    return max((without_plus(each.stock)[1] for each in items if each.power.in_ac), default=0)


def _offer_armor_class(ctx: Context, who: Combatant, better: int) -> None:
    """The sheet's AC is the DM's own sum, and only the DM knows what is in it."""
    ac = stats.armor_class(ctx.fight.rules.tables, who.sheet)
    if better and max(abs(ac), who.sheet.protection) <= _USUAL_AC:
        values = {"ac": ac - better, "protection": max(0, who.sheet.protection + better)}
        fields = tuple(FieldValue(key, str(value), {key: value}) for key, value in values.items())
        text = f"Change {who.name}'s AC from {ac} to {ac - better}?"
        text += " A ring or cloak of protection adds nothing to magical armor." * (better > 0)
        ctx.offer(text, Edit((who.id,), fields))


def _send_away(ctx: Context, members: list[Combatant], until: int) -> None:
    if until <= ctx.fight.round:
        raise Refused(f"round {until} has come, and they are here; give a later round")
    joining.make_unknown(ctx.fight, members)
    for who in members:
        joining.keep_waiting(who, until, (str(who.square),) if who.square else ())


def _set_hit_points(ctx: Context, who: Combatant, hp: str | None, most: int | None) -> None:
    """Hit points above the maximum raise it, and a lower maximum brings them down."""
    who.max_hp = most or who.max_hp
    if hp or who.hp > who.max_hp:
        now = ctx.roller.roll(DieName.HP, hp) if hp else who.max_hp
        who.max_hp = max(who.max_hp, now)
        hit_points.mend(ctx, who, now)


def _rename(fight: Fight, members: list[Combatant], name: str) -> None:
    """A whole group keeps its numbers under the new name. One alone leaves its group."""
    several, tag = len(members) > 1, members[0].tag
    if any(who.tag != tag for who in members):
        raise Refused("only one combatant or one group can be renamed at a time")
    labels = {who.id: f"{name} {number_of(who)}" if several else name for who in members}
    others = [who for who in fight.combatants if who.id not in labels]
    taken = {fold(each) for who in others for each in (who.name, who.group) if each}
    if any(fold(each) in taken for each in (name, *labels.values())):
        raise Refused(f"{shown(name)} has been used in this fight; choose another name")
    if any(who.tag == tag and not who.removed for who in others):
        tag = joining.new_tag(fight, name)
    for who in members:
        npc = who.sheet.npc or (who.group is not None and who.side == fight.players)
        kind = who.sheet.monster or Word(who.sheet.name.lower())  # a renamed orc is still an orc
        who.joined_as = who.joined_as or (who.sheet.name, who.name)
        who.sheet = replace(who.sheet, name=Name(name), npc=npc, monster=kind)
        who.name, who.group = labels[who.id], name if several else None
        who.tag, who.known_as = tag, None


def _change_side(fight: Fight, members: list[Combatant], side: str) -> None:
    joining.open_side(fight, side)
    movers = [who for who in members if who.side != side]
    ids = {who.id for who in movers}
    left_behind = {who.tag for who in fight.roster if who.id not in ids}
    tags: dict[str, str] = {}
    for who in movers:
        now_allies = [foe for foe in engagement.foes_of(fight, who) if foe.side == side]
        distances.disengage(fight, who, now_allies)
        if who.tag in left_behind and who.tag not in tags:
            tags[who.tag] = joining.new_tag(fight, who.name)
        who.tag = tags.get(who.tag, who.tag)
    for who in movers:
        who.side = side
