"""What the planner needs to know of a creature, which changes only with its sheet and weapons."""

from msgspec import Struct

from tracker.engine.memo import Memo
from tracker.engine.model.fight import Combatant, Fight, WeaponState
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.tactics import Tactics
from tracker.engine.model.types import Word
from tracker.engine.model.weapon import LAUNCHERS
from tracker.engine.rules.magic import spell_slots, turning
from tracker.engine.rules.roster import stats
from tracker.engine.tactics.arsenal import Arm, arms_of

TYPICAL_AC = 5
MOST_KINDS = 3  # of sheet that are kept for a group, besides the latest
ROUNDS_SPARED = 3  # of a foe's attacks, by putting it out of the fight


class Profile(Struct, frozen=True, gc=False):
    style: Tactics
    arms: list[Arm]
    weapons: set[str | None]  # of the arms
    ac: int
    threat: float  # the damage that is spared by putting it out of the fight
    magic: bool  # it has spells, powers or items
    turns: bool
    special: bool  # some weapons may not hurt it
    hangs_back: bool  # it would rather shoot or cast than close


_KEPT = Memo[list[tuple[Sheet, Profile]]]()
_LAST: dict[int, tuple[Sheet, tuple[WeaponState, ...], Rulebook, Profile]] = {}  # by combatant


def profile_of(fight: Fight, who: Combatant) -> Profile:
    """Those of a group who are alike have the very same one."""
    last = _LAST.get(who.id)
    if last and last[0] is who.sheet and last[1] is who.weapons and last[2] is fight.rules:
        return last[3]
    # A shot makes new weapons, and seldom a new profile.
    alike: list[object] = [who.tag, id(fight.rules)]
    for each in who.weapons:
        held = each.carried
        alike += each.label, held.weapon, each.broken, held.count == 0, held.skill, held.magic
    kinds = _KEPT.get(key := tuple(alike)) or _KEPT.keep(key, [], fight.rules)
    profile = next((kept for sheet, kept in kinds if sheet == who.sheet), None)
    if profile is None:
        kinds[:] = (who.sheet, profile := _afresh(fight, who)), *kinds[:MOST_KINDS]
    _LAST[who.id] = who.sheet, who.weapons, fight.rules, profile
    return profile


def _afresh(fight: Fight, who: Combatant) -> Profile:
    """A caster looks as dangerous as its level, whatever it holds."""
    tables, sheet, arms = fight.rules.tables, who.sheet, arms_of(fight, who)
    by_class = any(row.powers for row, _ in stats.class_levels(tables, sheet))
    danger = max((arm.against(TYPICAL_AC, arm.minimum) for arm in arms), default=0)
    danger += stats.level(sheet) if sheet.memorized or sheet.powers else 0
    style = tables.tactics.get(Word(style_name(fight, who)), Tactics())
    return Profile(
        style,
        arms,
        {arm.weapon for arm in arms},
        stats.armor_class(tables, sheet),
        ROUNDS_SPARED * danger,
        bool(sheet.memorized or sheet.powers or sheet.items or sheet.spells or by_class),
        turning.turning_level(tables, sheet) > 0,
        bool(sheet.immune or sheet.plus_to_hit or sheet.hurt_by),
        style.missiles > Tactics().missiles,
    )


def style_name(fight: Fight, who: Combatant) -> str:
    """The one on its sheet, or the one that suits it."""
    sheet = who.sheet
    if sheet.tactics:
        return sheet.tactics
    if "mindless" in sheet.tags or sheet.intelligence <= 1:
        return "mindless"
    if sheet.memorized or sheet.spells:
        priest = "priest" in spell_slots.casting_levels(fight.rules.tables, sheet)
        return "healer" if priest else "caster"
    first = who.weapons[0] if who.weapons else None
    shoots = first and first.natural is None and fight.weapons[first.name].kind in LAUNCHERS
    return "archer" if shoots else "brute"
