"""What a tie in initiative brings. It is offered to the DM, and never applied unasked."""

import re
from typing import TypeVar

from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import Melee
from tracker.engine.actions.hit_points_and_statuses import GiveStatus
from tracker.engine.actions.rulings import ApplyEffect, Break
from tracker.engine.context import Context
from tracker.engine.model.effect import Effect
from tracker.engine.model.fight import Combatant
from tracker.engine.model.names import DieName, Option, StatusName
from tracker.engine.model.status_rules import StatusRules
from tracker.engine.model.types import Amount, Formula, Word
from tracker.engine.rules.roster import stats
from tracker.engine.rules.space import engagement

T = TypeVar("T")

_SOMEONE = re.compile("someone( in melee)?( mounted)?")
_DICE = re.compile(r"\b[1-9]d(?:[468]|1[02])\b")
_GRAPPLE = "grappling with a foe"
_ROUND = Formula("1")
_PRONE = Effect(Word(StatusName.PRONE))
_UNHORSED = (Word(StatusName.MOUNTED),)
_OFF_BALANCE = Effect(Word("off balance"), Amount("1"), grants=StatusRules(no_act=True))
# By the table's words, so that an event which a house rule has reworded is left to the DM.
_SAVED_AGAINST = {
    "knocked prone, unless": Effect(_PRONE.status, save="death"),
    "is thrown, unless": Effect(_PRONE.status, save="death", ends=_UNHORSED),
    "is disarmed, unless": Effect(Word(StatusName.DISARMED), save="death"),
}


def roll(ctx: Context) -> None:
    """The table's "someone" is picked by lot."""
    fight, number = ctx.fight, ctx.roller.one(DieName.EVENT, 20)
    event = stats.row(fight.rules.tables.critical_events, number)
    someone = _SOMEONE.search(event)
    liable = [
        who
        for who in (fight.combatants if someone else ())
        if someone and not who.out and (who.engaged or not someone[1])
        if who.has(StatusName.MOUNTED) or not someone[2]
    ]
    if someone and not liable:
        told = f"nothing happens, since nobody is{someone[0].removeprefix('someone')}"
    elif someone:
        who = _by_lot(ctx, liable)
        told = event.replace(someone[0], who.name, 1)
        told = _grapple(ctx, told, who) if _GRAPPLE in event else told + _offered(ctx, event, who)
    else:
        rolled = _DICE.sub(lambda dice: str(ctx.roller.roll(DieName.EFFECT, dice[0])), event)
        told = f"{rolled}; that is yours to describe"
    ctx.say(f"Critical event {number}: {told}.", "warning")


def _by_lot(ctx: Context, among: list[T]) -> T:
    return among[ctx.roller.one(DieName.EVENT, max(2, len(among))) % len(among)]


def _grapple(ctx: Context, told: str, who: Combatant) -> str:
    foes = engagement.foes_of(ctx.fight, who)
    if not foes:
        return f"{told}; that is yours to describe"
    foe = _by_lot(ctx, foes)
    for one, other in ((who, foe), (foe, who)):
        wrestles = Melee((one.id,), at=(other.id,), options={Option.WRESTLE: 0})
        ctx.offer(f"Does {one.name} wrestle {other.name}?", wrestles)
    return told.replace(_GRAPPLE, f"grappling with {foe.name}")


def _offered(ctx: Context, event: str, who: Combatant) -> str:
    """Gives what the log adds where there is nothing to offer."""
    own = (who.id,)
    unsaved: dict[str, Action] = {
        "comes loose": GiveStatus(own, "in loose armor", ac=-1),
        "gains 4 to AC and saves": GiveStatus(own, "lucky break", _ROUND, ac=4, save=4),
        "gains +4 to hit": GiveStatus(own, "lucky opening", _ROUND, hit=4),
        "falls prone and loses": ApplyEffect(own, Effect(effects=(_PRONE, _OFF_BALANCE))),
    }
    if effect := next((each for words, each in _SAVED_AGAINST.items() if words in event), None):
        ctx.offer(
            f"Roll {who.name}'s save against being {effect.status}?", ApplyEffect(own, effect)
        )
    elif action := next((each for words, each in unsaved.items() if words in event), None):
        what = action.status if isinstance(action, GiveStatus) else "prone"
        ctx.offer(f"Apply the critical event to {who.name}: {what}?", action)
    elif "carries is damaged" not in event:
        return "; that is yours to describe"
    elif items := [each.name for each in who.sheet.items if each.count]:
        item = _by_lot(ctx, items)
        ctx.offer(f"Roll a save for {who.name}'s {item}?", Break(who.id, item, "normal"))
    else:
        return ", but nothing that counts in the fight"
    return ""
