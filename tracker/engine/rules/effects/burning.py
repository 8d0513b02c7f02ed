"""Setting oil alight, putting flames out, and hot weapons."""

from tracker.engine.context import Context
from tracker.engine.events import StatusEnded
from tracker.engine.formula import evaluate
from tracker.engine.model.effect import Effect, parts
from tracker.engine.model.fight import Combatant
from tracker.engine.model.names import DieName, StatusName
from tracker.engine.model.types import Amount
from tracker.engine.rules.attack.context import AttackContext
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.effects.apply_effect import apply, burn_away
from tracker.engine.rules.effects.hit_points import hurt
from tracker.engine.rules.effects.source import Source
from tracker.engine.rules.effects.status_modifiers import variables_of
from tracker.engine.rules.weapons import grenades, lookup

LIT_OIL = "oil flask"


def ignite(ctx: Context, who: Combatant) -> None:
    if not who.has(StatusName.OILED) and any(each.when_burned for each in who.statuses):
        burn_away(ctx, who)
        return
    oil = lookup.fetch(ctx, LIT_OIL)
    statuses.remove(who, StatusName.OILED)
    flames = Effect(
        damage=Amount(oil.damage or "0"), effects=tuple(filter(None, [grenades.effect_of(oil)]))
    )
    apply(ctx, who, flames, Source(cause=" as the oil catches", types=oil.type))


def smother(ctx: Context, who: Combatant, in_water: bool) -> None:
    """A cloak halves this round's burning and water cuts it to a splash. Either ends it."""
    flames = statuses.find(who, StatusName.BURNING)
    if flames is None:
        ctx.emit(StatusEnded([who], StatusName.BURNING))
        return
    statuses.remove(who, StatusName.BURNING)
    ctx.say(f"{who.name} puts it out{' in the water' if in_water else ''}.", "status")
    for due in (each for first in flames.later[:1] for each in parts(first)):
        amount = ctx.roller.roll(DieName.DAMAGE, evaluate(due.damage or "0", variables_of(flames)))
        wet = ctx.roller.roll(DieName.SPLASH, due.in_water or "0") if in_water else 0
        if amount := min(amount, wet) if in_water else amount // 2:
            hurt(ctx, who, amount, [due.type] if due.type else [], " from burning")


def scorch(ctx: Context, attack: AttackContext) -> None:
    """A burning or red-hot weapon: a point of fire, or 1d3 to the cold and the flammable."""
    if attack.hot:
        tender = {"cold", "flammable"} & set(attack.target.sheet.tags)
        heat = Effect(damage=Amount("1d3" if tender else "1"), type="fire")
        apply(
            ctx,
            attack.target,
            heat,
            Source(attack.who, cause=f" from the hot {attack.weapon.name}"),
        )
