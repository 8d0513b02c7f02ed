"""What a casting costs: a memorized spell, a dose or a charge, or one of the day's uses."""

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.formula import Variables
from tracker.engine.memo import by_identity
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.power import Stock, Usage
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.types import Word
from tracker.engine.rules.effects import creature_tests, statuses
from tracker.engine.rules.roster import schools
from tracker.text import counted


def totals(stock: tuple[Stock, ...]) -> dict[str, int]:
    """One that is listed twice counts twice."""
    left: dict[str, int] = {}
    for each in stock:
        left[each.name] = left.get(each.name, 0) + each.count
    return left


def left(who: Combatant, usage: Usage) -> int | None:
    """Castings, charges or uses. None where they are not counted."""
    sheet, power = who.sheet, usage.power
    match usage.spends:
        case "spell":
            return totals(sheet.memorized).get(usage.stock, 0) if sheet.memorized else None
        case "item":
            return totals(sheet.items).get(usage.stock, 0) if power.charges else None
        case "use":
            return None if power.uses is None else power.uses - sheet.used.get(power.counted_as, 0)
    status = statuses.find(who, power.name)
    return status.count if status else 0


def why_not(fight: Fight, who: Combatant, usage: Usage) -> str | None:
    power, count = usage.power, left(who, usage)
    if count is not None and count < (power.charges if usage.spends == "item" else 1):
        if usage.spends == "spell":
            return f"{who.name} has no {power.name} memorized"
        if count:
            return f"that takes {power.charges} charges, and {who.name}'s has {count}"
        return f"{who.name} has no {usage.stock or power.name} left"
    if power.kind == "scroll" and (why := schools.why_barred(fight.rules.tables, who, power)):
        return why
    last = who.last_used.get(power.counted_as)
    if power.every and last is not None and fight.round < last + power.every:
        wait = counted(last + power.every - fight.round, "round")
        return f"{who.name}'s {power.name} is ready again in {wait}"
    if power.only and power.on_self and usage.spends == "use":
        why = creature_tests.why_not(fight, who, power.only, who, Variables(usage.level))
        return why and f"{who.name} is {why}"
    return None


def spend(ctx: Context, who: Combatant, declared: Declaration) -> None:
    """A spell that content lacks is crossed off by the name under which it was declared."""
    sheet, usage = who.sheet, declared.using
    if declared.action == "cast":
        name = usage.stock if usage else declared.text
        who.sheet = _after_casting(sheet, name)
    elif usage and usage.spends != "again" and (usage.stock or usage.power.uses is not None):
        who.sheet = _after_using(sheet, usage)
    who.last_used = who.last_used | {
        usage.power.counted_as if usage else declared.text: ctx.fight.round
    }


@by_identity
def _after_casting(sheet: Sheet, name: str) -> Sheet:
    """The same casting gives the same object, which the rules' memos go by."""
    return replace(sheet, memorized=_less(sheet.memorized, name, 1, restores=True))


@by_identity
def _after_using(sheet: Sheet, usage: Usage) -> Sheet:
    if usage.spends == "item":
        return replace(sheet, items=_less(sheet.items, usage.stock, usage.power.charges))
    name = usage.power.counted_as
    return replace(sheet, used=sheet.used | {name: sheet.used.get(name, 0) + 1})


def _less(
    stock: tuple[Stock, ...], name: str, cost: int, restores: bool = False
) -> tuple[Stock, ...]:
    for place, each in enumerate(stock):
        if each.name == name and each.count:
            full = (each.count if each.full is None else each.full) if restores else None
            fewer = Stock(each.name, max(0, each.count - cost), full)
            return (*stock[:place], fewer, *stock[place + 1 :])
    return stock


def with_memorized(sheet: Sheet, name: str, more: int) -> Sheet:
    """So many more of that spell, or fewer. Those that are cast already go first."""
    alike = [each for each in sheet.memorized if each.name == name]
    full = sum(max(each.count, each.full or 0) for each in alike) + more
    count = min(full, sum(each.count for each in alike) + max(0, more))
    place = sheet.memorized.index(alike[0]) if alike else len(sheet.memorized)
    others = [each for each in sheet.memorized if each.name != name]
    others[place:place] = [Stock(Word(name), count, None if count == full else full)] * (full > 0)
    return replace(sheet, memorized=tuple(others))


def refreshed(sheet: Sheet) -> Sheet:
    """After a night's rest: its spells are memorized again, and its daily powers are back."""
    spells = tuple(Stock(each.name, max(each.count, each.full or 0)) for each in sheet.memorized)
    return replace(sheet, memorized=spells, used={})
