"""Handing over items, weapons and coins, or taking them from the fallen."""

from msgspec.structs import replace

from tracker.engine.actions.roster import Give, Share
from tracker.engine.context import Context
from tracker.engine.handlers.dispatch import handles
from tracker.engine.handlers.edit_sheet import edit
from tracker.engine.model.fight import Combatant
from tracker.engine.model.power import Stock
from tracker.engine.model.sheet import Carried
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.roster import purse
from tracker.engine.rules.roster.joining import carried_by
from tracker.engine.rules.weapons import wielding
from tracker.engine.rules.weapons.taking import as_taken, with_found
from tracker.errors import Refused
from tracker.text import counted, find, fold, unknown

_BY_THE_CHARGE = ("wand", "staff", "rod", "ring", "necklace")
Belonging = Stock | Carried | str  # text is what a purse holds


def belongings(who: Combatant) -> dict[str, Belonging]:
    items = {str(each.name): each for each in reversed(who.sheet.items) if each.count}
    carried = carried_by(who)
    weapons = {wielding.distinct_name(each, carried): each for each in carried}
    return {**weapons, **items, **({"purse": who.sheet.purse} if who.sheet.purse else {})}


@handles(Give)
def give(ctx: Context, action: Give) -> None:
    giver, taker = ctx.combatants((action.who, action.to))
    if giver is taker:
        raise Refused(f"{giver.name} has it already; name someone else to take it")
    owned = belongings(giver)
    if not owned:
        raise Refused(f"{giver.name} has no item or weapon")
    name = find("belonging", action.what, {each: each for each in owned}) or _holding(owned, action)
    if isinstance(thing := owned[name], Stock):
        _hand_item(ctx, giver, taker, thing)
    elif isinstance(thing, Carried):
        _hand_weapon(ctx, giver, taker, thing)
    else:
        purse.add(taker, purse.contents(thing))
        giver.sheet, name = replace(giver.sheet, purse=""), f"{name}: {thing}"
    ctx.say(f"{taker.name} has {giver.name}'s {name}.")


@handles(Share)
def share(ctx: Context, action: Share) -> None:
    fight, told = ctx.fight, []
    taken = purse.divided(fight, purse.contents(action.coins), ctx.combatants(action.who))
    for who in ctx.combatants(tuple(taken)):
        purse.add(who, taken[who.id])
        told.append(f"{who.name} {', '.join(taken[who.id])}")
    ctx.say(f"Shared out: {'; '.join(told) or 'nothing'}.")


def _holding(owned: dict[str, Belonging], action: Give) -> str:
    """`healing` is the potion of healing."""
    found = [name for name in owned if fold(action.what) in fold(name)]
    if len(found) != 1:
        raise unknown("item or weapon", action.what, owned)
    return found[0]


def _hand_item(ctx: Context, giver: Combatant, taker: Combatant, item: Stock) -> None:
    """One potion of several, but a wand with all of its charges."""
    uses = Repertoire(ctx.fight, ctx.catalog).items(giver)
    worn = any(each.stock == item.name and each.power.passive for each in uses)
    count = item.count if item.name.startswith(_BY_THE_CHARGE) and not worn else 1
    rest = [replace(item, count=item.count - count)] if item.count > count else []
    place, items = giver.sheet.items.index(item), giver.sheet.items
    edit(ctx, giver, {"items": (*items[:place], *rest, *items[place + 1 :])})
    had = next((each for each in taker.sheet.items if each.name == item.name), None)
    others = (each for each in taker.sheet.items if each is not had)
    edit(ctx, taker, {"items": (*others, Stock(item.name, count + (had.count if had else 0)))})


def _hand_weapon(ctx: Context, giver: Combatant, taker: Combatant, weapon: Carried) -> None:
    """Skill is the wielder's, and stays behind."""
    left, kind = list(carried_by(giver)), weapon.weapon
    left.remove(weapon)
    edit(ctx, giver, {"weapons": tuple(left)})
    wielding.keep_skill(giver, weapon)
    taken = as_taken(taker, weapon, ctx.fight.weapons[kind])
    if taken.skill == "nonproficient":
        ctx.say(f"{taker.name}'s sheet shows no skill with the {kind}; edit it if that is wrong.")
    if taken.effect and taken.effect.doses:
        ctx.say(f"The {kind} has {counted(taken.effect.doses, 'dose')} on it.")
    edit(ctx, taker, {"weapons": with_found(carried_by(taker), taken)})
