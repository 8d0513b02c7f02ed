"""Which keys the bottom line offers, the most pressing first. As many show as there is room for."""

from tracker.engine.model.fight import Fight
from tracker.engine.pending import Due
from tracker.engine.rules.roster import stats
from tracker.engine.rules.roster.experience import is_beaten
from tracker.engine.rules.round.compulsion import is_compelled

_AT_ANY_TIME = "damage status undo find"
_AT_A_SLOT = f"{_AT_ANY_TIME} wait heal other cover range inspect log command"
_FOR = {
    Due.COMBATANTS: "add party settings home find",
    Due.NOTHING: "undo log home quit find",
    Due.END_OF_ROUND: f"{_AT_ANY_TIME} heal go log finish command",
    Due.NO_FOE_STANDS: "finish heal cast use undo find add log command",
    Due.ONLY_DEEDS_LEFT: "heal cast use finish undo find add log command",
    Due.GUARD: f"dismiss {_AT_A_SLOT}",
    Due.DEED: f"next skip {_AT_A_SLOT}",
}


def hinted(fight: Fight, due: Due) -> list[str]:
    """By their names in the key bindings."""
    if due is Due.INITIATIVE:
        names = _while_declaring(fight)
    else:
        names = _FOR.get(due, f"tweak skip next {_AT_A_SLOT}").split()
    if fight.map and due is not Due.COMBATANTS:
        names[2:] = ["view", "put", *(name for name in names[2:] if name not in ("range", "map"))]
    return names


def foes_are_beaten(fight: Fight) -> bool:
    """Each is down, in flight or helpless, and none is still to come."""
    foes = (who for who in reversed(fight.combatants) if who.side != fight.players)
    return fight.round > 1 and not any(
        who.arrives or not (who.out or is_beaten(who) or is_compelled(who, "flight"))
        for who in foes
    )


def _while_declaring(fight: Fight) -> list[str]:
    ours = [who for who in fight.roster if who.side == fight.players]
    foes = [who for who in fight.roster if who.side != fight.players and not who.out]
    starting = fight.round == 1
    if foes_are_beaten(fight):
        return _FOR[Due.NO_FOE_STANDS].split()
    if not (ours and foes) and starting:
        return f"add {'' if ours else 'party'} edit undo find map settings command".split()
    undead = any(stats.is_a(who.sheet, "undead") for who in foes)
    declaring = f"fire melee cast {'turn' if undead else ''} other"
    if starting:
        rest = "add odds undo find surprise map use plan damage status cover range edit"
    else:
        rest = f"{_AT_ANY_TIME} use heal plan odds add cover range log"
    return f"{declaring} {rest} command".split()
