"""A tree of effects, applied to one creature."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from tracker.engine.actions.roster import Reveal
from tracker.engine.context import Context
from tracker.engine.dice import Dice
from tracker.engine.model.effect import Effect, parts
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.map import Square
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.sheet import MOST_YEARS
from tracker.engine.model.status import Casting, Status
from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.types import PHYSICAL, Word
from tracker.engine.rules.effects import (
    defenses,
    dispelling,
    drain,
    effect_saves,
    effect_statuses,
    hit_points,
    lingering,
    odd_bodies,
    rust,
    statuses,
    summoning,
)
from tracker.engine.rules.effects.checks import passes_check
from tracker.engine.rules.effects.defenses import Weaponry
from tracker.engine.rules.effects.raising import raise_dead
from tracker.engine.rules.effects.saving_throws import roll_save, saves, share_of
from tracker.engine.rules.effects.source import Source, from_status
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space.figures import Figures
from tracker.text import counted

_NO_SOURCE = Source()


def apply(ctx: Context, who: Combatant, effect: Effect, source: Source = _NO_SOURCE) -> None:
    fight = ctx.fight
    who = source.by if effect.on_caster and source.by else who
    effect = effect_saves.spelled_out(fight, effect)
    if not effect_saves.applies(fight, who, effect, source) or not _by_chance(ctx, effect):
        return
    if who.always and odd_bodies.react(ctx, who, effect, source):
        return
    if effect.dex_check and (who.fallen or _is_nimble(ctx, who)):
        return
    status = effect_saves.status_of(fight, effect)
    if (
        who.fallen
        and not who.regenerating
        and not source.casting
        and _is_wasted(fight, who, effect)
    ):
        if not (effect.save or effect.onset):
            _damage(ctx, who, effect, source)
    elif source.rolled is None and (
        what := effect_saves.proof_against(who, effect, status, source)
    ):
        ctx.say(f"{who.name} is proof against {what}.")
    elif status and source.casting and _race_resists(ctx, who, status):
        return
    elif _saves(ctx, who, effect, status, source):
        for branch in effect.saved:
            if branch.half:
                _damage(ctx, who, effect, source, saved=True)
            else:
                timed = (
                    replace(branch, rounds=effect.rounds)
                    if effect.rounds and not branch.rounds
                    else branch
                )
                apply(ctx, who, timed, source._replace(rolled=None))
    elif effect.onset:
        _delay(ctx, who, effect, source)
    else:
        _take_effect(ctx, who, effect, status, source)


def _is_wasted(fight: Fight, who: Combatant, effect: Effect) -> bool:
    """On the fallen. One who still lives can yet be hurt, drained, killed or lastingly harmed."""
    if who.removed or who.has(StatusName.DEAD):
        return True
    each = [effect_saves.spelled_out(fight, part) for part in parts(effect)]
    given = filter(None, [effect_saves.status_of(fight, part) for part in each])
    return not any(part.damage or part.drain for part in each) and not any(map(_lasts, given))


def _lasts(status: Status) -> bool:
    return status.name == StatusName.DEAD or status.rules.lasting


def _holds_on_the_fallen(who: Combatant, effect: Effect, status: Status) -> bool:
    """Flames and acid go on eating at one who would otherwise rise again."""
    eats = who.regenerating and bool(effect.later or effect.each_round)
    return eats or (_lasts(status) and not who.has(StatusName.DEAD))


def _saves(
    ctx: Context, who: Combatant, effect: Effect, status: Status | None, source: Source
) -> bool:
    """A player is not asked for a save against what the character is suffering already."""
    save = effect_saves.save_against(ctx.fight, who, effect, source)
    suffering = status and not effect.damage and who.has(status.name) and not source.casting
    return bool(save and roll_save(ctx, save, asked=not suffering))


def _by_chance(ctx: Context, effect: Effect) -> bool:
    return not effect.chance or ctx.roller.one(DieName.EFFECT, 100) <= effect.chance


def _is_nimble(ctx: Context, who: Combatant) -> bool:
    return stats.can_act(who) and passes_check(ctx, who, "Dexterity", who.sheet.dexterity)


def _race_resists(ctx: Context, who: Combatant, status: Status) -> bool:
    chance = effect_saves.racial_resistance(ctx.fight, who, status)
    return bool(chance) and resists(ctx, who, chance, f"being {status.name}")


def resists(ctx: Context, who: Combatant, chance: int, what: str) -> bool:
    prompt = ctx.ask(who, f"{who.name} resists {what} on {chance} or under")
    roll = ctx.roller.one(DieName.RESIST, 100, prompt)
    verdict = "resists" if roll <= chance else "does not resist"
    ctx.say(f"{who.name} {verdict} {what}: {roll} against {chance}%.")
    return roll <= chance


def _delay(ctx: Context, who: Combatant, effect: Effect, source: Source) -> None:
    rounds = ctx.roller.roll(DieName.DURATION, source.dice(effect.onset or "1", who))
    later = replace(effect, onset=None, save=None, saved=(), chance=None, only=())
    later = replace(later, on_roll=None, on_margin=None, on_hits=None)
    poisoned = replace(statuses.defined(ctx.fight, StatusName.POISONED), then=(later,))
    statuses.give(ctx, who, statuses.with_rules(poisoned, lasting=False), max(1, rounds))


def _take_effect(
    ctx: Context, who: Combatant, effect: Effect, status: Status | None, source: Source
) -> None:
    _damage(ctx, who, effect, source)
    _mend(ctx, who, effect, source)
    if effect.drain and (source.casting or not who.has(StatusName.DEAD)):
        count = source.roll(ctx, DieName.NUMBER, source.dice(effect.drain, who), effect)
        if count < 0 or not _wards_off_drain(ctx, who, source):
            drain.levels(ctx, who, count)
    if effect.ages:
        _age(ctx, who, source.roll(ctx, DieName.NUMBER, source.dice(effect.ages, who), effect))
    if effect.dispel:
        dispelling.dispel(ctx, who, source)
    if effect.summon and source.by:
        number = effect_statuses.number_of(ctx, who, effect, source)
        rounds = effect_statuses.rounds_of(ctx, who, effect, source)
        summoning.summon(ctx, source.by, effect.summon, number or 1, rounds, source.casting)
    if status and (not who.fallen or _holds_on_the_fallen(who, effect, status)):
        effect_statuses.give(ctx, who, effect, status, source)
        if status.rules.ruins_metal:
            rust.corrode(ctx, who, own_blow=ctx.actor == who.id)
    source = source._replace(rolled=None)
    for child in (*_one_of(ctx, effect), *effect.effects):
        apply(ctx, who, child, source)


def _age(ctx: Context, who: Combatant, years: int) -> None:
    """Only a character's years are worth keeping count of."""
    if who.sheet.classes and who.side == ctx.fight.players:
        who.sheet = replace(who.sheet, aged=min(MOST_YEARS, who.sheet.aged + years))
        ctx.say(f"{who.name} ages {counted(years, 'year')}.", "status")


def _wards_off_drain(ctx: Context, who: Combatant, source: Source) -> bool:
    """The ward is spent, whether or not it holds. If it fails, the blow counts twice."""
    ward = next((each for each in who.statuses if each.when_drained), None)
    if ward is None:
        return False
    statuses.lift(ctx, [who], lambda each: each is ward)
    if not saves(ctx, who, "death", "the drain"):
        if source.blow.dealt:
            hit_points.hurt(ctx, who, source.blow.dealt, (), " more", by=source.by)
        return False
    for effect in ward.when_drained if source.by else ():
        apply(ctx, source.by or who, effect, from_status(ctx.fight, ward, DieName.EFFECT))
    return True


def _one_of(ctx: Context, effect: Effect) -> list[Effect]:
    """Those with no `chance` share what the others leave."""
    if not effect.one_of:
        return []
    unsaid = sum(not each.chance for each in effect.one_of) or 1
    share = max(0, 100 - sum(each.chance or 0 for each in effect.one_of)) / unsaid
    roll: float = ctx.roller.one(DieName.EFFECT, 100)
    for each in effect.one_of:
        roll -= each.chance or share
        if roll < 0.01:
            return [replace(each, chance=None)]
    return []


def _damage(
    ctx: Context, who: Combatant, effect: Effect, source: Source, saved: bool = False
) -> None:
    amount = source.blow.dealt if effect.same_damage else source.rolled
    types = [effect.type] if effect.type else source.types
    kind = next(iter(types), None)
    if amount is None and effect.damage:
        dice = source.dice(effect.damage, who)
        pools = tuple((count * source.times, sides) for count, sides in dice.pools)
        dice = Dice(pools, dice.bonus * source.times)
        amount = max(1, source.roll(ctx, source.die, dice, effect) + source.bonus)
        amount = defenses.by_the_die(who, amount, dice.least, kind)
    if effect.leaves:
        left = source.roll(ctx, DieName.DAMAGE, source.dice(effect.leaves, who), effect)
        amount = max(0, who.hp + who.temp_hp - left)
    if amount is None:
        return
    amount = share_of(amount, saved, (source.cover or 0) if effect.save else 0)
    if effect.save:
        amount = defenses.after_a_save(ctx, who, amount, kind, saved)
    cause = source.cause or (f" from {effect.against}" if effect.against else "")
    weapon, before = _weaponry(who, effect, source), who.hp
    hit_points.hurt(ctx, who, amount, types, cause, by=source.by, weapon=weapon)
    if source.casting or weapon:
        statuses.spend(ctx, who, "skins", source.times)
    if effect.leech and source.by and not source.by.fallen:
        _leech(ctx, source.by, before - max(0, who.hp))
    if "fire" in types:
        burn_away(ctx, who)


def _weaponry(who: Combatant, effect: Effect, source: Source) -> Weaponry | None:
    """A monster's kick or hug is a blow like its others, and a hammer of force has its plus."""
    if effect.plus:
        return Weaponry(source.dice(effect.plus, who).bonus)
    if source.by and effect.type in PHYSICAL and not (source.casting and source.casting.magical):
        return defenses.natural_weaponry(source.by)
    return defenses.MAGIC if source.casting else None


def burn_away(ctx: Context, who: Combatant) -> None:
    """Fire ends what will burn, such as a web, for everyone whom it is on."""
    for lit in [each for each in who.statuses if each.when_burned]:
        _burn(ctx, [who] if lit.casting is None else ctx.fight.roster, lit.casting)


def burn_areas(ctx: Context, squares: Collection[Square]) -> None:
    """Fire on these squares of a map takes any web that reaches them, even an empty one."""
    for area in ctx.fight.clouds_on_map:
        if area.is_web and not set(squares).isdisjoint(area.squares):
            ctx.say(f"The {area.name} burns away.", "status")
            _burn(ctx, ctx.fight.roster, area.casting)


def _burn(ctx: Context, bearers: Sequence[Combatant], casting: Casting | None) -> None:
    caught = [
        (each, status)
        for each in bearers
        for status in each.statuses
        if status.when_burned and status.casting == casting
    ]
    for area in ctx.fight.clouds_on_map if casting else ():
        if area.casting == casting:  # those who saved are among the strands too
            flames = (part.when_burned for top in area.effects for part in parts(top))
            lit = Status(area.name, StatusRules(), source=area.caster, casting=casting)
            lit = replace(lit, when_burned=next(filter(None, flames), ()))
            figures, stuck = Figures(ctx.fight), {each.id for each, _ in caught}
            caught += [
                (each, lit)
                for each in figures.standing()
                if each.id not in stuck and set(figures.squares_of(each)) & set(area.squares)
            ]
    if casting:
        dispelling.end(ctx, casting)
    else:
        statuses.lift(ctx, bearers, lambda each: bool(each.when_burned))
    for each, status in caught:
        for effect in status.when_burned:
            apply(ctx, each, effect, from_status(ctx.fight, status, DieName.EFFECT))


def _leech(ctx: Context, who: Combatant, amount: int) -> None:
    """What it cannot hold as hit points it has as temporary ones."""
    spare = max(0, who.hp + amount - who.max_hp)
    if amount > spare:
        hit_points.heal(ctx, who, amount - spare)
    _give_temporary(ctx, who, spare)


def _give_temporary(ctx: Context, who: Combatant, amount: int) -> None:
    if amount > 0:
        who.temp_hp += amount
        ctx.say(f"{who.name} gains {amount} temporary hit points.", "status")


def _note_doses(ctx: Context, who: Combatant) -> None:
    """A poison that is only put off must still be known when the fight is long over."""
    doses = (
        each for status in filter(statuses.is_slow_poison, who.statuses) for each in status.then
    )
    harms = [f"{each.damage} damage" if each.damage else each.status or "harm" for each in doses]
    if harms:
        note = statuses.SLOWED_POISON + ", ".join(harms)
        who.sheet = replace(who.sheet, notes="; ".join(filter(None, (who.sheet.notes, note))))
        ctx.say(f"{note}. That is now in {who.name}'s notes.", "note")


def _mend(ctx: Context, who: Combatant, effect: Effect, source: Source) -> None:
    if effect.revive and who.has(StatusName.DEAD):
        raise_dead(ctx, who)
    if effect.status in effect.ends:
        _note_doses(ctx, who)
    if effect.ends:
        antidote = Word(StatusName.POISONED) in effect.ends and not effect.status
        statuses.lift(ctx, [who], lambda s: s.name in effect.ends or (antidote and s.by_poison))
    if Word(StatusName.INVISIBLE) in effect.ends and who.sheet.hidden and not who.fallen:
        text = f"{who.name} is shown up: reveal it to the players?"
        ctx.offer(text, Reveal((who.id,)), waits=True)
    if who.has(StatusName.DEAD):
        return
    if effect.heal and (sick := next((s for s in who.statuses if s.rules.no_cures), None)):
        ctx.say(f"{who.name} is {sick.name}, and is not cured.", "warning")
    elif effect.heal:
        hit_points.cure(
            ctx, who, source.roll(ctx, DieName.HEAL, source.dice(effect.heal, who), effect)
        )
    if effect.heal_all:
        statuses.remove(who, StatusName.CONVALESCING)
        hit_points.heal(ctx, who, who.max_hp - who.hp)
    if effect.temp_hp:
        dice = source.dice(effect.temp_hp, who)
        _give_temporary(ctx, who, source.roll(ctx, DieName.HEAL, dice, effect))


def at_end_of_round(ctx: Context, who: Combatant) -> None:
    """What its statuses have in store for this round."""
    for status in who.statuses:
        due = () if status.skips_round == ctx.fight.round else status.each_round
        if status.later:
            lingering.advance(who, status)
        for effect in (*status.later[:1], *due):
            if not who.has(StatusName.DEAD):
                apply(ctx, who, effect, from_status(ctx.fight, status))
