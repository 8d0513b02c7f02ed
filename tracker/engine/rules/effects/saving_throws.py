"""Saving throws, for creatures and for items."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.dice import die
from tracker.engine.events import Attacked, Saved
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.names import DieName
from tracker.engine.model.odds import Modifier
from tracker.engine.model.types import SaveKind, Word
from tracker.engine.rules.attack.target_modifiers import dexterity_lost
from tracker.engine.rules.effects.status_modifiers import modifiers
from tracker.engine.rules.roster import stats

D20 = die(20)
SHELTERED = 90  # percent of cover


class Threat(NamedTuple):
    """What a save is against, as far as that brings a bonus."""

    area: bool = False
    poison: bool = False
    mind: bool = False
    kinds: tuple[str, ...] = ()  # other situations that a status's modifiers may name
    by: Combatant | None = None


_PLAIN = Threat()


def _bonuses(fight: Fight, who: Combatant, kind: SaveKind, threat: Threat) -> Iterator[Modifier]:
    tables, sheet = fight.rules.tables, who.sheet
    for each in sheet.classes:
        yield Modifier(each, tables.class_saves.get(each, 0))
    yield Modifier("bonus to saves", sheet.save_bonus)
    hardy = stats.race(tables, sheet).hardy
    resists = kind in hardy or (threat.poison and "poison" in hardy and kind != "breath")
    if resists and sheet.constitution is not None and tables.constitution_saves:
        yield Modifier("Constitution", stats.row(tables.constitution_saves, sheet.constitution))
    if threat.area:
        dodge = -stats.dexterity(fight, who).ac
        lost = dexterity_lost(fight, who) or not stats.can_act(who)
        yield Modifier("Dexterity", min(0, dodge) if lost else dodge)
    if threat.mind and tables.wisdom_saves:
        yield Modifier("Wisdom", stats.row(tables.wisdom_saves, sheet.wisdom_score))
    when = [*threat.kinds, *["poison"] * threat.poison, *["mind"] * threat.mind]
    when.append("magical" if "magical" in when or kind in ("spell", "wand") else "mundane")
    for name, value in modifiers(who, "save", when, threat.by).items():
        yield Modifier(name, value)


def cover_bonus(fight: Fight, percent: int) -> Modifier:
    return Modifier(f"{percent}% cover", -stats.row(fight.rules.tables.cover, percent))


def share_of(damage: int, saved: bool, cover: int) -> int:
    """Of a blast. A save halves it, and so does nearly whole cover; with both there is none."""
    sheltered = cover >= SHELTERED
    if saved and sheltered:
        return 0
    return damage // 2 if saved or sheltered else damage


def save_for(
    fight: Fight,
    who: Combatant,
    kind: SaveKind,
    against: str,
    more: Sequence[Modifier],
    threat: Threat,
) -> Saved:
    """As it stands before the roll."""
    number = stats.save_number(fight.rules.tables, who.sheet, kind)
    bonuses = [each for each in (*_bonuses(fight, who, kind, threat), *more) if each.value]
    return Saved(who, kind, against, number, bonuses, 0)


def saves(
    ctx: Context,
    who: Combatant,
    kind: SaveKind,
    against: str = "",
    more: Sequence[Modifier] = (),
    asked: bool = True,
    threat: Threat = _PLAIN,
) -> bool:
    return roll_save(ctx, save_for(ctx.fight, who, kind, against, more, threat), asked)


def roll_save(ctx: Context, save: Saved, asked: bool = True) -> bool:
    who, prompt = save.who, ""
    if asked and ctx.fight.types_dice(who):
        prompt = f"{_cause(ctx, who)}{who.name} saves against {save.threat} on {save.needs}+"
    roll = ctx.roller.roll(DieName.SAVE, D20, prompt)
    ctx.emit(replace(save, roll=roll))
    return roll >= save.needs


def _cause(ctx: Context, who: Combatant) -> str:
    """The screen shows nothing of a step until it is over, and a group's step has many blows."""
    blow = next((each for each in reversed(ctx.events) if isinstance(each, Attacked)), None)
    if not (blow and blow.hit and blow.target is who and blow.wound):
        return ""
    return f"{blow.attacker.name} hits for {blow.wound.amount}. "


def item_holds(
    ctx: Context, material: str, crushing: bool, modifier: int = 0, name: DieName = DieName.BREAKAGE
) -> bool:
    row = ctx.fight.rules.tables.item_saves.get(Word(material))
    if row is None:
        return True
    return ctx.roller.roll(name, D20) + modifier >= (row.crushing if crushing else row.normal)
