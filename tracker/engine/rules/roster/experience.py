"""What the beaten are worth, who earns it, and the levels that it brings."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import label
from tracker.engine.model.names import StatusName
from tracker.engine.model.rulebook import ClassRow, Tables
from tracker.engine.model.sheet import Sheet
from tracker.engine.rules.effects.checks import scores
from tracker.engine.rules.roster import stats

MOST_EXPERIENCE = 99_999_999
HIGH_PRIME = 16  # in every prime requisite, it earns a tenth more
_BEATEN = (StatusName.DEAD, StatusName.ROUTED, StatusName.SURRENDERED, StatusName.PETRIFIED)


def worth(fight: Fight, who: Combatant) -> int:
    if who.sheet.xp is not None:
        return who.sheet.xp
    count, bonus = stats.hit_dice(who.sheet.hd)
    dice = count + (bonus > 0 or who.sheet.hd == "1-1")
    dice = stats.level(who.sheet) + 1 if who.sheet.classes else dice
    return stats.row(fight.rules.tables.experience, dice)


def needed(row: ClassRow, level: int) -> int:
    table = (0, 0, *row.experience)
    beyond = max(0, level + 1 - len(table))
    return table[level - beyond] + beyond * (table[-1] - table[-2])


def least(tables: Tables, sheet: Sheet) -> int:
    """That its levels take. Several classes share their experience evenly."""
    classes = stats.class_levels(tables, sheet)
    return len(classes) * max((needed(row, level) for row, level in classes), default=0)


def levels_due(tables: Tables, sheet: Sheet) -> list[tuple[str, int]]:
    """Each class whose next level its experience has reached, with that level."""
    classes = stats.class_levels(tables, sheet)
    each = (sheet.experience or 0) // max(1, len(classes))
    return [
        (name, level + 1)
        for name, (row, level) in zip(sheet.classes, classes, strict=False)
        if level and each >= needed(row, level + 1)
    ]


def is_beaten(who: Combatant) -> bool:
    if who.hp <= 0 or who.running_away:
        return True
    return any(
        each.name in _BEATEN or each.rules.beaten or (each.rules.no_move and each.rules.no_attacks)
        for each in who.statuses
    )


def halves(fight: Fight, who: Combatant) -> int:
    """A character has a whole share, and a henchman half of one."""
    if who.side != fight.players or who.has(StatusName.DEAD) or who.has(StatusName.SUMMONED):
        return 0
    if "henchman" in who.sheet.tags or (who.sheet.npc and who.sheet.classes):
        return 1
    return 2 * fight.is_character(who)


def shares(fight: Fight, total: int, among: Iterable[Combatant]) -> list[tuple[Combatant, int]]:
    """Each who has a share, with that much of the total, rounded down."""
    earners = [(who, own) for who in among if (own := halves(fight, who))]
    whole = sum(own for _, own in earners)
    return [(who, total * own // whole) for who, own in earners]


def award(ctx: Context) -> None:
    """A fight that goes on and is finished again gives only what is new."""
    fight = ctx.fight
    foes = (who for who in fight.combatants if who.side != fight.players)
    beaten = [who for who in foes if is_beaten(who) and not who.has(StatusName.SUMMONED)]
    total = max(0, sum(worth(fight, who) for who in beaten) - fight.awarded)
    detail = [f"{who.name}: {worth(fight, who):,}" for who in beaten]
    detail += [f"given earlier: {-fight.awarded:,}"] * bool(fight.awarded)
    fight.awarded += total
    share_out(ctx, total, fight.roster, detail)


def share_out(
    ctx: Context, total: int, among: Iterable[Combatant], detail: Sequence[str] = ()
) -> None:
    fight = ctx.fight
    alike: dict[int, list[Combatant]] = {}
    for who, share in shares(fight, total, among) if total else ():
        alike.setdefault(share, []).append(who)
    told = [
        f"{share:,}{' each' * bool(those[1:])} for {label(those, 40)}"
        for share, those in alike.items()
    ]
    ctx.say(f"{total:,} XP{': ' * bool(told)}{'; '.join(told)}.", "note", detail)
    gains = [
        (who, share, _bonus(fight, who, share)) for share, those in alike.items() for who in those
    ]
    if bonuses := [f"{who.name} {bonus:,}" for who, _, bonus in gains if bonus]:
        ctx.say(f"A tenth more for high prime requisites: {', '.join(bonuses)}.", "note")
    for who, share, bonus in gains:
        _gain(ctx, who, share + bonus)


def _bonus(fight: Fight, who: Combatant, share: int) -> int:
    """Several classes share one total, so all of them must earn it."""
    primes = [row.prime for row, _ in stats.class_levels(fight.rules.tables, who.sheet)]
    own = scores(who.sheet)
    high = all((own.get(name) or 0) >= HIGH_PRIME for prime in primes for name in prime)
    return share // 10 if primes and all(primes) and high else 0


def _gain(ctx: Context, who: Combatant, share: int) -> None:
    tables, sheet = ctx.fight.rules.tables, who.sheet
    had = least(tables, sheet) if sheet.experience is None else sheet.experience
    who.sheet = replace(sheet, experience=min(had + share, MOST_EXPERIENCE))
    for name, level in levels_due(tables, who.sheet):
        text = f"{who.name} has {who.sheet.experience:,} XP, enough for {name} level {level}."
        ctx.say(text, "round", public="{0} has earned a level.", about=[who])
