"""What stands between damage and hit points, in the order in which it counts."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant
from tracker.engine.model.types import PHYSICAL
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.effects.status_modifiers import counting, in_force, is_immune
from tracker.engine.rules.roster import stats


class Weaponry(NamedTuple):
    """What a blow was struck with."""

    plus: int = 0
    material: str = ""
    missile: bool = False


MAGIC = Weaponry(plus=1)  # what a spell's or a breath's fire counts as
_COUNTS_AS_MAGIC = ((4, 1), (6, 2), (8, 3), (10, 4))  # the Hit Dice for +1, +2, +3 and +4


def natural_weaponry(who: Combatant) -> Weaponry:
    """A great monster's own attacks count as magic weapons."""
    dice = stats.hit_dice(who.sheet.hd)
    return Weaponry(max(who.sheet.plus_to_hit, sum(dice >= least for least in _COUNTS_AS_MAGIC)))


def immunity(who: Combatant, types: Sequence[str], weapon: Weaponry | None) -> str | None:
    """Why it would take no damage at all. Of two types, the better is used."""
    sheet = who.sheet
    if not (sheet.immune or sheet.plus_to_hit or sheet.hurt_by or who.statuses or who.always):
        return None
    for status in who.statuses:
        if status.rules.sealed:
            return f"sealed off ({status.name})"
    if (
        weapon
        and weapon is not MAGIC
        and PHYSICAL.issuperset(types)
        and (why := _turns_weapon(who, weapon))
    ):
        return why
    if types and all(is_immune(who, each) for each in types):
        return f"immune to {types[0]}"
    if list(types) == ["fire"] and not (weapon and weapon.plus > 0):
        return "immune to ordinary fire" if is_immune(who, "ordinary fire") else None
    return None


def plus_needed(who: Combatant) -> int:
    """Of a weapon that is to hurt it, and is of no material that does."""
    return who.sheet.plus_to_hit or int(bool(who.sheet.hurt_by) or is_immune(who, "nonmagical"))


def _turns_weapon(who: Combatant, weapon: Weaponry) -> str | None:
    sheet, needed = who.sheet, plus_needed(who)
    if needed and weapon.plus < needed and weapon.material not in sheet.hurt_by:
        better = " or ".join([*sheet.hurt_by, f"a +{needed} weapon"])
        return (
            f"hurt only by {better}"
            if sheet.hurt_by or needed > 1
            else "immune to ordinary weapons"
        )
    if weapon.missile and weapon.plus <= 0 and is_immune(who, "missiles"):
        return "immune to ordinary missiles"
    skins = counting(who, "skins")
    return f"the target is {skins.name}" if skins else None


def takes_half(who: Combatant, types: Sequence[str], weapon: Weaponry | None) -> bool:
    blow = weapon and weapon is not MAGIC and PHYSICAL.issuperset(types)
    if weapon and blow and any(max(0, weapon.plus) < s.rules.half_under for s in in_force(who)):
        return True
    half = [*who.sheet.half, *(each for status in in_force(who) for each in status.rules.half)]
    if not half:
        return False
    if weapon and weapon.plus <= 0 and PHYSICAL.issuperset(types) and "nonmagical" in half:
        return True
    return bool(types) and all(each in half or each in who.sheet.immune for each in types)


def _takes_double(who: Combatant, types: Sequence[str], weapon: Weaponry | None) -> bool:
    if weapon and any(weapon.material in each.rules.doubled_by for each in in_force(who)):
        return True
    double = [*who.sheet.double, *(each for s in in_force(who) for each in s.rules.double)]
    return any(each in types for each in double)


def by_the_die(who: Combatant, amount: int, dice: int, kind: str | None) -> int:
    """Less or more for each of its dice, which still do a point each."""
    rules = [each.rules for each in in_force(who)]
    less = max((each.softens_by for each in rules if kind in each.softens), default=0)
    more = any(kind in each.worsens for each in rules)
    return max(min(amount, dice), amount + dice * (more - less))


def after_a_save(ctx: Context, who: Combatant, amount: int, kind: str | None, saved: bool) -> int:
    """Some wards leave nothing after a save, and double what is not saved against."""
    for status in in_force(who):
        if saved and kind in status.rules.evades:
            return 0
        if not saved and kind in status.rules.doubled_unsaved:
            ctx.say(f"{who.name} is {status.name}, which doubles the {amount} {kind}.")
            return 2 * amount
    return amount


def let_through(
    who: Combatant, rolled: int, types: Sequence[str], weapon: Weaponry | None
) -> tuple[int, list[str]]:
    """The damage that it takes, and each reason why that is not what was rolled."""
    if immune := immunity(who, types, weapon):
        return 0, [immune]
    if not (who.statuses or who.always or who.sheet.half or who.sheet.double):
        return rolled, []
    amount, reasons = rolled, []
    if takes_half(who, types, weapon):
        amount, reasons = amount // 2, [f"half of {rolled}"]
    elif _takes_double(who, types, weapon):
        amount, reasons = amount * 2, [f"twice {rolled}"]
    ward = counting(who, "absorbed")
    if ward and any(each in ward.rules.absorbs for each in types):
        absorbed = min(amount, ward.count or 0)
        statuses.use_up(who, ward, absorbed)
        amount, reasons = amount - absorbed, [*reasons, f"{absorbed} absorbed by {ward.name}"]
    return amount, reasons
