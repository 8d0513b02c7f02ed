"""Declaring a spell, an item, a power, or the turning of undead."""

from msgspec.structs import replace

from tracker.engine.actions.action import Ids
from tracker.engine.actions.declare import Cast, Fire, Turn, Use
from tracker.engine.actions.rulings import Precast
from tracker.engine.context import Context
from tracker.engine.events import Used
from tracker.engine.handlers.declare import Builder, declare
from tracker.engine.handlers.dispatch import handle, handles
from tracker.engine.handlers.map import board_of
from tracker.engine.handlers.pick_combatants import standing
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.map import Square
from tracker.engine.model.names import StatusName
from tracker.engine.model.options import is_overruled
from tracker.engine.model.power import A_ROUND, Usage
from tracker.engine.model.types import AVERAGE, PHASES, Activity, Word
from tracker.engine.rules.magic import aiming, casting, stock, turning
from tracker.engine.rules.magic.preview import preview_of, takes_targets
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.roster import stats
from tracker.engine.rules.roster.experience import is_beaten
from tracker.engine.rules.round import after_action
from tracker.engine.rules.round.casting_times import casting_times, spell_named
from tracker.engine.rules.weapons import wielding
from tracker.engine.rules.weapons.flasks import flask_named
from tracker.errors import FieldQuestion, Forbidden, Refused
from tracker.text import find, fold, misspelling_of, shown, unknown

LONGEST_TEXT = 200


def _targets(fight: Fight, at: Ids) -> Ids:
    return tuple(each for each in at if not fight.combatants[each].removed)


def aimed_at_square(fight: Fight, declared: Declaration, square: Square | None) -> Declaration:
    """What has no area goes to whoever is on the square. A prisoner who is named is meant."""
    if square is None:
        out = any(fight.combatants[each].has(StatusName.SURRENDERED) for each in declared.targets)
        return replace(declared, aimed=True) if out else declared
    there, power = board_of(fight).at(square), declared.using.power if declared.using else None
    if power is None or power.area or power.lingers:
        return replace(declared, targets=(), spread=False, square=square)
    if there is None:
        raise Refused(f"nobody is at {square}, and {power.name} has no area; name a target")
    return replace(declared, targets=(there.id,), spread=False, square=None)


@handles(Cast)
def cast(ctx: Context, action: Cast) -> None:
    fight, repertoire = ctx.fight, Repertoire(ctx.fight, ctx.catalog)

    def build(_: int, who: Combatant) -> Declaration:
        name = _spell_meant(repertoire, who, action.spell, by_prefix=action.time is None)
        usage = repertoire.spell(who, name)
        name = usage.power.name if usage else name
        left = stock.totals(who.sheet.memorized).get(usage.stock if usage else name)
        if who.sheet.memorized and not left and not is_overruled(action.options):
            raise Forbidden(f"{who.name} has no {name} memorized")
        time = _casting_time(repertoire, who, name, usage, action.time)
        return Declaration(
            "cast",
            _targets(fight, action.at),
            spread=len(action.at) > 1,
            text=name,
            phase=PHASES.index(stats.row(fight.rules.tables.casting_phases, time)),
            options=action.options,
            using=usage,
            wait=max(0, time // A_ROUND - 1) if usage else 0,
        )

    _declare_magic(ctx, action, build)
    repertoire.keep()


@handles(Precast)
def precast(ctx: Context, action: Precast) -> None:
    """With no target named, it is on the caster, who may have cast it from anywhere."""
    fight, repertoire = ctx.fight, Repertoire(ctx.fight, ctx.catalog)
    [who] = standing(ctx, (action.who,))
    usable = {fold(each.power.name): each for each in repertoire.usable(who)}
    own = None if repertoire.content("spells", action.spell) else usable.get(fold(action.spell))
    name = action.spell if own else _spell_meant(repertoire, who, action.spell, by_prefix=True)
    if not (usage := own or repertoire.spell(who, name)):
        raise Refused(f"the tracker does not know what {shown(name)} does; give a 'status' for it")
    if own and (why := stock.why_not(fight, who, own)):
        raise Refused(why)
    deed: Activity = "use" if own else "cast"
    spell = Declaration(deed, _targets(fight, action.at), text=usage.power.name, using=usage)
    spell = aimed_at_square(fight, spell, action.square)
    if not (action.at or action.square or usage.power.helps or not takes_targets(usage)):
        raise Refused(f"{usage.power.name} is not for its caster; say whom it is cast at")
    if spell.square and (why := aiming.solid(board_of(fight), spell.square)):
        raise Refused(why)
    _at_once(ctx, who, spell, usage)
    repertoire.keep()


def _at_once(ctx: Context, who: Combatant, spell: Declaration, usage: Usage) -> None:
    fight = ctx.fight
    named = ctx.combatants(spell.targets) or [who] * takes_targets(usage)
    lies_at = spell.square or (named[0].square if named and usage.power.lingers else None)
    preview = preview_of(fight, who, usage, [] if lies_at else named, True, lies_at)
    stock.spend(ctx, who, spell)
    ctx.emit(
        Used(
            who, spell.action == "cast", usage.power.name, usage, preview.victims, preview.left_out
        )
    )
    casting.resolve(ctx, preview, lies_at)


def _declare_magic(ctx: Context, action: Cast | Use, build: Builder) -> None:
    """Once the fight is over no round will come, so a cure or other help is given at once."""
    fight = ctx.fight

    def aimed(place: int, who: Combatant) -> Declaration:
        return aimed_at_square(fight, build(place, who), action.square)

    foes = (each for each in fight.roster if each.side != fight.players)
    over = fight.finished and (after_action.decided(fight) or all(map(is_beaten, foes)))
    if over and len(action.who) == 1:
        (who,) = standing(ctx, action.who)
        if (usage := (spell := aimed(0, who)).using) and usage.power.helps:
            _at_once(ctx, who, spell, usage)
            return
    declare(ctx, action, aimed)


def _spell_meant(repertoire: Repertoire, who: Combatant, written: str, by_prefix: bool) -> str:
    """An exact name, else the beginning of one: of its own spells before all the others."""
    own = [*stock.totals(who.sheet.memorized), *who.sheet.spells]
    if exact := next((name for name in own if fold(name) == fold(written)), None):
        return exact
    if repertoire.content("spells", written):
        return written
    if by_prefix and (begun := find("spell", written, {name: name for name in own})):
        return begun
    known = [*casting_times(repertoire.fight, who), *repertoire.spell_names()]
    return spell_named(written, known, by_prefix)


def _casting_time(
    repertoire: Repertoire, who: Combatant, name: str, usage: Usage | None, given: int | None
) -> int:
    fight = repertoire.fight
    known = casting_times(fight, who).get(name)
    known = usage.power.casting_time if known is None and usage else known
    time = known if given is None else given
    if time is None:
        close = misspelling_of(name, repertoire.spell_names())
        hint = f" (Or did you mean {close}?)" if close else ""
        raise FieldQuestion(f"What is the casting time of {name}?{hint}", "time")
    if time != known:
        fight.spells = fight.spells | {name: time}
    return time


@handles(Use)
def use(ctx: Context, action: Use) -> None:
    fight, repertoire = ctx.fight, Repertoire(ctx.fight, ctx.catalog)
    phases, targets = fight.rules.tables.item_phases, _targets(fight, action.at)
    flask = flask_named(action.item, fight.weapons)
    if flask and all(wielding.state_named(who, flask.name) for who in ctx.combatants(action.who)):
        throw = Fire(
            action.who,
            action.listed,
            at=action.at,
            weapon=flask.name,
            options=action.options,
            square=action.square,
        )
        handle(ctx, throw)
        return

    def build(_: int, who: Combatant) -> Declaration:
        usable = repertoire.usable(who)
        usage = _usage_meant(fight, who, usable, action.item)
        if usage is None:
            text = _free_text(fight, who, usable, action.item)
            phase = PHASES.index(phases[Word(text.split()[0])])
            return Declaration("use", targets, len(targets) > 1, text=text, phase=phase)
        if not is_overruled(action.options) and (why := stock.why_not(fight, who, usage)):
            raise Forbidden(why)
        kind = phases.get(Word(usage.power.kind or ""), PHASES[AVERAGE])
        return Declaration(
            "use",
            targets,
            spread=len(targets) > 1,
            text=usage.power.name,
            phase=PHASES.index(kind) if usage.spends == "item" else None,
            options=action.options,
            using=usage,
            wait=usage.rounds_to_begin,
        )

    _declare_magic(ctx, action, build)
    repertoire.keep()


def _usage_meant(fight: Fight, who: Combatant, usable: list[Usage], written: str) -> Usage | None:
    """By its name or the beginning of it, and failing that by any of its words: `healing`."""
    ready = [each for each in usable if not stock.why_not(fight, who, each)]
    for choices in (usable, ready):
        by_name = {str(each.power.name): each for each in reversed(choices)}
        by_name |= {each.stock: each for each in reversed(choices) if each.stock}
        if exact := next((by_name[name] for name in by_name if fold(name) == fold(written)), None):
            return exact
    found = find("item or power", written, by_name)
    inside = {name: each for name, each in by_name.items() if fold(written) in fold(name)}
    if not found and len(written) > 2 and len({each.power.name for each in inside.values()}) == 1:
        return next(iter(inside.values()))
    return found or find("item or power", written, {str(each.power.name): each for each in usable})


def _free_text(fight: Fight, who: Combatant, usable: list[Usage], written: str) -> str:
    """A wand, potion or scroll that is not on its sheet."""
    kinds = {str(name): name for name in fight.rules.tables.item_phases}
    first, _, rest = written.partition(" ")
    if kind := find("item", first, kinds):
        return f"{kind} {rest[:LONGEST_TEXT]}".strip()
    if not usable:
        raise Refused(
            f"{who.name} has no item or power {shown(written)}; name a wand, potion or scroll"
        )
    raise unknown(f"item or power of {who.name}'s", written, [each.power.name for each in usable])


@handles(Turn)
def turn(ctx: Context, action: Turn) -> None:
    fight = ctx.fight

    def build(_: int, who: Combatant) -> Declaration:
        if not is_overruled(action.options) and (why := turning.why_not(fight, who)):
            raise Forbidden(why)
        targets = _targets(fight, action.at)
        return Declaration("turn", targets, len(targets) > 1, options=action.options)

    declare(ctx, action, build)
