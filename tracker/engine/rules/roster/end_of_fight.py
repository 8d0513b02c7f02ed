"""The end of a fight: who fell, and what follows for those who are left."""

from tracker.engine.context import Context
from tracker.engine.model.fight import Combatant
from tracker.engine.model.labels import ids, label
from tracker.engine.model.names import StatusName
from tracker.engine.model.status import Status
from tracker.engine.rules.effects import hit_points, statuses
from tracker.engine.rules.effects.apply_effect import apply
from tracker.engine.rules.effects.source import from_status
from tracker.engine.rules.roster import experience, recovery
from tracker.engine.rules.weapons import recover_missiles
from tracker.text import counted


def finish(ctx: Context, lost: bool) -> None:
    """`lost`: the field is sea or sky, and nothing that missed can be found."""
    fight = ctx.fight
    rounds = max(0, fight.round - (fight.step == "declare"))
    for who in fight.roster:
        _aftermath(ctx, who)
    ctx.say(f"The fight is over after {counted(rounds, 'round')}.", "round")
    down = [who for who in fight.combatants if who.hp <= 0 or who.has(StatusName.DEAD)]
    for side in fight.sides:
        if fallen := [who for who in down if who.side == side]:
            ctx.say(f"Fell for {side}: {label(fallen, 40)}.", "fall")
    party = [who for who in fight.roster if who.side == fight.players]
    foes = [who for who in fight.roster if who.side != fight.players]
    if beaten := [who for who in foes if experience.is_beaten(who) and who.id not in ids(down)]:
        ctx.say(f"Beaten, but not slain: {label(beaten, 40)}.", "status")
    if dead := [who for who in party if who.has(StatusName.DEAD)]:
        ctx.say(f"Dead: {label(dead, 40)}.", "fall")
    if dying := [who for who in party if who.has(StatusName.DYING)]:
        ctx.say(f"Still dying, and in need of binding or a cure: {label(dying, 40)}.", "warning")
    for who in party:
        for status in filter(_will_kill, () if who.has(StatusName.DEAD) else who.statuses):
            ctx.say(f"{who.name} is still {status.name}, which kills if it is left.", "warning")
        recovery.recall_poison(ctx, who)
    if party and all(who.fallen for who in party) and not all(map(experience.is_beaten, foes)):
        ctx.say("The field is lost: nobody earns XP, or gathers missiles.", "note")
    else:
        if unbeaten := [who for who in foes if not experience.is_beaten(who)]:
            ctx.say(f"Not beaten, and so worth no XP: {label(unbeaten, 40)}.", "warning")
        experience.award(ctx)
        for who in party:
            who.weapons = tuple(
                recover_missiles.gathered(ctx, who, equipped, lost) for equipped in who.weapons
            )
    fight.finished, fight.offers = True, ()


def _will_kill(status: Status) -> bool:
    return any(str(each.status) == StatusName.DEAD for each in status.then)


def _aftermath(ctx: Context, who: Combatant) -> None:
    """Slow poison acts, temporary hit points go, and bruises fade."""
    who.temp_hp = 0
    for status in who.statuses:
        if statuses.is_slow_poison(status) and not who.has(StatusName.DEAD):
            statuses.drop(who, status)
            for effect in status.then:
                apply(ctx, who, effect, from_status(ctx.fight, status))
    if who.bruises and who.side == ctx.fight.players and not who.has(StatusName.DEAD):
        hit_points.heal(ctx, who, who.bruises)
    who.bruises = 0
