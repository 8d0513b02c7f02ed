"""Carrying out a spell, a power or an item."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.context import Context
from tracker.engine.dice import Dice
from tracker.engine.events import Attacked, AttackRoll, Used
from tracker.engine.formula import evaluate
from tracker.engine.model.effect import Effect
from tracker.engine.model.fight import Cloud, Combatant, Fight, Slot
from tracker.engine.model.labels import ids, label
from tracker.engine.model.map import Square
from tracker.engine.model.names import DieName, Switch
from tracker.engine.model.status import Status
from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.types import PHASES_A_ROUND
from tracker.engine.rules.attack import wards
from tracker.engine.rules.effects import dispelling, statuses
from tracker.engine.rules.effects.apply_effect import apply, burn_areas, resists
from tracker.engine.rules.effects.source import Source, from_status
from tracker.engine.rules.effects.status_modifiers import counting, modifiers
from tracker.engine.rules.magic import pools, reuse, spell_attacks, stock
from tracker.engine.rules.magic.preview import PowerPreview
from tracker.engine.rules.magic.spared import spell_level, ward_against
from tracker.engine.rules.roster import stats
from tracker.engine.rules.round import slot_order
from tracker.engine.rules.space import clouds
from tracker.engine.rules.space.battlefield import battlefield


def spell_failure(fight: Fight, who: Combatant) -> int:
    """The percent chance that armor spoils a wizard's spell."""
    tables, sheet = fight.rules.tables, who.sheet
    worn = tables.armor.get(sheet.armor) if sheet.armor else None
    if not fight.on(Switch.SPELL_FAILURE) or not tables.spell_failure:
        return 0
    if not worn or worn.kind == "none" or stats.level_as(tables, sheet, "wizard") is None:
        return 0
    score = (sheet.intelligence + sheet.dexterity) // 2 - worn.hindrance
    return stats.row(tables.spell_failure, score)


def _unwise(fight: Fight, who: Combatant) -> int:
    """The percent chance that a priest's spell fails. A Wisdom that is not given is no risk."""
    table, usage, wisdom = fight.rules.tables.wisdom_failure, who.declared.using, who.sheet.wisdom
    return stats.row(table, wisdom) if wisdom and table and usage and usage.power.priest else 0


def risks(fight: Fight, who: Combatant) -> dict[str, int]:
    """What may spoil the spell that it has declared, each with its percent chance."""
    chances = {
        f"{who.name}'s armor": spell_failure(fight, who),
        f"{who.name}'s Wisdom": _unwise(fight, who) if who.sheet.classes else 0,
        **{f"Being {status.name}": status.rules.miscast for status in who.statuses},
    }
    return {cause: chance for cause, chance in chances.items() if chance}


def _miscasts(ctx: Context, who: Combatant, spell: str) -> bool:
    for cause, chance in risks(ctx.fight, who).items():
        if (roll := ctx.roller.one(DieName.FAILURE, 100)) <= chance:
            ctx.say(f"{cause} spoils {spell}: {roll} against {chance}%.", "warning")
            return True
    return False


def carry_out(ctx: Context, slot: Slot, preview: PowerPreview | None = None) -> None:
    """It is spent in any case. With no preview, its effects are left to the DM."""
    fight, who = ctx.fight, ctx.fight.combatants[slot.actor]
    declared = who.declared
    stock.spend(ctx, who, declared)
    if slot.action == "cast" and _miscasts(ctx, who, slot.text):
        slot_order.close(fight, slot, "lost", "spell failed")
        return
    slot_order.close(fight, slot, "done")
    victims, left_out = (preview.victims, preview.left_out) if preview else ((), ())
    ctx.emit(Used(who, slot.action == "cast", slot.text, declared.using, victims, left_out))
    usage = declared.using
    if declared.harms_by_magic:
        statuses.end_on(ctx, who, "attacking", using=usage)
    elif slot.action == "cast":
        statuses.end_from(ctx, who, "source acts")
    if preview:
        resolve(ctx, preview, declared.square)
    elif usage and usage.spends == "again":
        reuse.spend(ctx, who, usage, 1, hit=False)


def resolve(ctx: Context, preview: PowerPreview, square: Square | None = None) -> None:
    """`square` is where it lies, if it stays on the map and has no area."""
    fight, power = ctx.fight, preview.power
    fight.castings += 1
    own = preview.source(preview.who)._replace(asks=fight.types_dice(preview.who), shared={})
    covert = (power.helps or power.on_self) and preview.who.side != fight.players
    if power.lingers:
        ends = ctx.tick + PHASES_A_ROUND * own.roll(
            ctx, DieName.DURATION, _dice(power.lingers, own), power
        )
        effects = power.crossing or power.effects
        effects = (Effect(only=power.only, effects=effects),) if power.only else effects
        squares = preview.squares or ((square,) if square else ())
        area = Cloud(power.name, ends, own.casting, preview.who.id, squares, effects=effects)
        caught = () if fight.map else ids(preview.victims)
        level = spell_level(preview.usage)
        clouds.release(ctx, replace(area, spell_level=level, caught=caught, aimed_at=square))
    victims = _chosen(ctx, preview, own)
    missiles = 0
    if power.missiles and victims:
        missiles = own.roll(ctx, DieName.NUMBER, _dice(power.missiles, own), power.missiles)
        missiles = reuse.at_hand(preview.who, preview.usage, missiles)
    hit, spent = (
        False,
        sum(pools.cost(power, each, own.variables) for each in victims if power.pool),
    )
    # Each target of missiles or of an attack roll has dice of its own.
    shared = None if power.missiles or power.attack else own.shared
    resisted: dict[int, bool] = {}
    for place, victim in enumerate(victims):
        source = preview.source(victim, place)._replace(asks=own.asks, shared=shared, covert=covert)
        source = source._replace(variables=source.variables._replace(pool=int(spent)))
        source = _wielded(preview, victim, source)
        times = len(range(place, missiles, len(victims))) if power.missiles else 1
        if times := _landing(ctx, preview, victim, times):
            hit = True
            if chance := preview.resistance(victim):
                resisted[victim.id] = resists(ctx, victim, chance, power.name)
            for effect in () if resisted.get(victim.id) else power.effects:
                apply(ctx, victim, effect, source._replace(times=times))
    if preview.aim and power.fiery:
        burn_areas(ctx, preview.squares)
    if any(effect.dispel for effect in power.effects):
        dispelling.dispel_areas(ctx, preview.squares, own)
    used = missiles or int(bool(victims) and not power.on_self)
    if preview.usage.spends == "again":
        reuse.spend(ctx, preview.who, preview.usage, used, hit)
    elif not (hit and power.until_hit):
        reuse.allow(ctx, preview.who, preview.usage, own, used)
    reuse.after_resistance(ctx, preview.who, preview.usage, resisted)
    if power.left:
        ctx.say(f"Left to you: {power.left.removesuffix('.')}.", "note")


def _wielded(preview: PowerPreview, victim: Combatant, source: Source) -> Source:
    """A prayer and the like add to a conjured weapon's damage, as they do to its attack roll."""
    if not preview.power.again:
        return source
    attack = spell_attacks.attack_with(preview.fight, preview.who, preview.usage, victim)
    if not attack:
        return source
    given = modifiers(preview.who, "damage", attack.situation, victim)
    told = ", ".join(f"{name} {value:+}" for name, value in given.items() if value)
    cause = f"{source.cause} ({told})" if told else source.cause
    return source._replace(bonus=sum(given.values()), cause=cause)


def _dice(formula: str, source: Source) -> Dice:
    return evaluate(formula, source.variables)


def _chosen(ctx: Context, preview: PowerPreview, own: Source) -> Sequence[Combatant]:
    power, victims = preview.power, preview.victims
    if power.most and power.area and power.area.cone:
        field = battlefield(ctx.fight)
        victims = sorted(victims, key=lambda each: field.distance(preview.who, each))
    if (
        power.most
        and victims
        and (dice := _dice(power.most, own)).least + dice.bonus < len(victims)
    ):
        victims = victims[: max(1, own.roll(ctx, DieName.NUMBER, dice, power.most))]
    if power.pool and victims:
        pool = own.roll(ctx, DieName.POOL, _dice(power.pool, own), power)
        victims = pools.within(power, pool, victims, own.variables)
        unit = "points" if power.costs else power.pool_of.replace("hit dice", "Hit Dice")
        ctx.say(f"A pool of {pool} {unit} reaches {label(victims) if victims else 'nobody'}.")
    return victims


def _landing(ctx: Context, preview: PowerPreview, victim: Combatant, times: int) -> int:
    """How many of so many times it reaches the victim, before any resistance."""
    who = preview.who
    aimed = victim.side != who.side and not (preview.power.area or preview.power.helps)
    if aimed and victim.statuses and wards.overlooks(ctx, who, victim):
        ctx.say(f"{who.name} pays {victim.name} no heed, and the {preview.power.name} is wasted.")
        return 0
    if preview.attack(victim):
        times = sum(_hits(ctx, preview, victim) for _ in range(times))
    elif aimed and counting(victim, "images"):
        times = sum(_finds(ctx, preview, victim) for _ in range(times))
    return times


def _finds(ctx: Context, preview: PowerPreview, victim: Combatant) -> bool:
    """What never misses may still be sent at an image."""
    if decoy := wards.image(ctx, victim, hits=True):
        ctx.say(f"The {preview.power.name} goes at {victim.name}, {decoy}.", "miss")
    return not decoy


def _hits(ctx: Context, preview: PowerPreview, victim: Combatant) -> bool:
    odds, who, name = preview.attack(victim), preview.who, preview.power.name
    if odds is None:
        return True
    sides, place = 100 if odds.percentile else 20, len(ctx.roller.rolls)
    prompt = "" if odds.certain else ctx.ask(who, f"d{sides} for {name}, needing {odds.needs}")
    shown = ctx.roller.one(DieName.ATTACK, sides, prompt)
    decoy = wards.decoy(ctx, victim, odds.hits(shown))
    hit = odds.hits(shown) and not decoy
    ctx.emit(Attacked(who, victim, name, hit, AttackRoll(odds, shown, place), remark=decoy))
    return hit


def cross(ctx: Context, who: Combatant, area: Cloud, how: str = "enters") -> None:
    """One who enters or passes through what a spell has left on the field."""
    if ward_against(who, area.spell_level):
        return
    status = Status(area.name, StatusRules(), source=area.caster, casting=area.casting)
    spell = ctx.fight.powers.get(f"spells/{area.name}")
    source = from_status(ctx.fight, status)
    source = source._replace(name=area.name, schools=spell.school if spell else ())
    ctx.say(f"{who.name} {how} the {area.name}.")
    magical = area.casting and area.casting.magical
    if not (
        magical and who.sheet.resistance and resists(ctx, who, who.sheet.resistance, area.name)
    ):
        for effect in area.effects:
            apply(ctx, who, effect, source)
