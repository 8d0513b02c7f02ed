"""Declaring missiles, melee, covering, guarding and parrying."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tracker.engine.commands.base import (
    DECLARE,
    carried,
    command,
    read_option,
    standing,
    weapon_phrase,
)
from tracker.engine.errors import Forbidden, Question, Refused
from tracker.engine.model.fight import Action, Arm, Combatant, Declaration, Fight, Options
from tracker.engine.model.weapon import Weapon
from tracker.engine.names import label
from tracker.engine.rules import arms, gear, legality, order
from tracker.engine.rules.account import intent
from tracker.engine.rules.options import OPTIONS, laid_over, lasting
from tracker.engine.text import fold
from tracker.engine.turn import Turn
from tracker.engine.words import Words

Builder = Callable[[int, Combatant], Declaration]
ONE_ROUND = ("reload", "free", "smother", "cast", "use", "act", "withdraw", "move")


def declare(turn: Turn, actors: Sequence[Combatant], build: Builder, whole: bool = False) -> None:
    """Of a group or side, those who cannot do it are left as they were, and named.

    `whole`: they were listed one by one, so any who cannot refuses the command.
    """
    fight, able, refusals = turn.fight, [], []
    for place, who in enumerate(actors):
        held = who.arms
        try:
            declared = _allowed(fight, who, build(place, who))
        except Refused as refusal:
            if whole or isinstance(refusal, Question):
                raise
            who.arms = held
            refusals.append(refusal)
            continue
        able.append((who, declared))
        weapon = fight.weapons.get(declared.weapon or "")
        if declared.action == "fire" and weapon and weapon.kind == "irritant":
            who.extra = declared
        elif declared.action in ONE_ROUND:
            who.once = declared
        else:
            who.standing, who.once = declared, None
            who.extra = None if declared.action == "idle" else who.extra
    if not able:
        raise refusals[0]
    order.replan(fight, [who for who, _ in able])
    alike: dict[str, list[tuple[Combatant, Declaration]]] = {}
    for who, declared in able:
        alike.setdefault(intent(fight, replace(declared, targets=())), []).append((who, declared))
    for group in alike.values():
        aimed = dict.fromkeys(
            t for _, d in group for t in (d.targets if d.spread else d.targets[:1])
        )
        text = intent(fight, replace(group[0][1], targets=tuple(aimed), spread=True))
        turn.say(f"{label(who for who, _ in group)}: {text}.")
    for reason in refusals[:3]:
        turn.say(f"Left as it was: {reason}.", "warning")


def _allowed(fight: Fight, who: Combatant, declared: Declaration) -> Declaration:
    if why := legality.impossibility(fight, who, declared):
        raise Refused(why)
    if why := legality.objection(fight, who, declared) or legality.misjudgement(
        fight, who, declared
    ):
        raise Forbidden(f"{why}; add 'anyway' to overrule")
    return declared


def read_actors(
    turn: Turn, words: Words, before_figure: bool = False
) -> tuple[list[Combatant], bool]:
    listed_singly = "," in words.peek()
    return standing(words.who(turn.fight, before_figure)), listed_singly


def options_for(action: Action) -> list[str]:
    return [
        name for name, option in OPTIONS.items() if action in option.actions or not option.actions
    ]


def _attack(action: Action, turn: Turn, words: Words) -> None:
    fight = turn.fight
    actors, whole = read_actors(turn, words)
    targets: list[Combatant] = []
    named: list[str] = []
    options: Options = {}
    while words:
        if words.accept("at"):
            targets = standing(words.who(fight))
        elif words.accept("with") or (len(named) == 1 and words.accept("and")):
            named.append(weapon_phrase(turn, words, ("at", "and")))
        elif not read_option(words, options, options_for(action)):
            words.finish(OPTIONS)
    if len(named) > (2 if action == "melee" else 1):
        raise Refused("that is too many weapons; two go together only in melee")

    def build(place: int, who: Combatant) -> Declaration:
        others = [target.id for target in targets if target is not who]
        turned = place % max(1, len(others))
        aimed, spread = (*others[turned:], *others[:turned]), len(actors) == 1 and len(others) > 1
        if not targets:
            aimed, spread = who.standing.targets, who.standing.spread
        if not aimed and action not in ("guard", "parry"):
            raise Refused(
                f"{who.name} needs a target other than itself; the form is: {words.usage}"
            )
        arm = _named(turn, who, named[0], action) if named else usual_weapon(fight, who, action)
        offhand = _named(turn, who, named[1], "fire or melee") if named[1:] else None
        given = dict(options)
        if action == "covering" and arm and arms.can_melee(arms.listed_weapon(fight, who, arm)):
            given["blade"] = 0
        same = arm is not None and arm.name == who.standing.weapon and who.standing.action == action
        kept = lasting(who.standing.options, "weapon") if same and not named else {}
        return Declaration(
            action,
            aimed,
            spread,
            arm.name if arm else None,
            offhand.name if offhand else None,
            laid_over(kept, given),
        )

    declare(turn, actors, build, whole)


def _suits(weapon: Weapon, action: str) -> bool:
    if action == "fire":
        return arms.can_fire(weapon)
    if action == "covering":
        return weapon.kind in ("bow", "crossbow", "melee")
    return action in ("parry", "fire or melee") or arms.can_melee(weapon)


def usual_weapon(fight: Fight, who: Combatant, action: Action) -> Arm | None:
    """The weapon that stands for this action, else the first that suits. None: its routine."""
    suited = [arm for arm in who.arms if _suits(arms.listed_weapon(fight, who, arm), action)]
    if action == "covering":
        suited.sort(key=lambda arm: arms.listed_weapon(fight, who, arm).kind == "melee")
    ready = [arm for arm in suited if arms.usable(arm)]
    missile = action in ("fire", "covering")
    stands = action == "parry" or (who.standing.action in ("fire", "covering")) == missile
    held = [
        arm for arm in ready if stands and arm.name == who.standing.weapon and arm.natural is None
    ]
    own = [arm for arm in ready if not arm.picked_up]
    if missile and not held + own + suited:
        raise Refused(
            f"{who.name} has nothing to shoot or throw; add 'with' and a weapon or object"
        )
    if missile:
        return (held + own + suited)[0]
    if weapons := held + [arm for arm in own if arm.natural is None]:
        return weapons[0]
    return None if own else arms.BARE_HANDS


def _named(turn: Turn, who: Combatant, word: str, action: str) -> Arm | None:
    fight = turn.fight
    if fold(word) == "natural" and any(not attack.range for attack in who.sheet.attacks):
        return None
    if fold(word) in ("shield", "buckler"):
        if who.sheet.shield == "none":
            raise Refused(f"{who.name} has no shield; set one first")
        return arms.pick_up(fight, who, fight.weapons[gear.SHIELD_PUNCH], "proficient")
    arm = carried(fight, who, word)
    if arm is None or (arm.broken and arm.picked_up):
        weapon = gear.fetch(turn, word)
        arm = arms.BARE_HANDS if weapon.name == gear.FIST else arms.pick_up(fight, who, weapon)
    weapon = arms.listed_weapon(fight, who, arm)
    clubbed = action in ("melee", "guard") and weapon.kind in ("bow", "crossbow", "firearm")
    if not _suits(weapon, action) and not clubbed:
        use = "shot or thrown" if action == "fire" else f"used for {action}"
        raise Refused(f"the {arm.name} cannot be {use}; choose another weapon, or 'improvise' one")
    return arm


command(
    "fire WHO at TARGET [with WEAPON] [OPTION...]",
    "Shoot or throw, with a weapon or anything picked up",
    DECLARE,
    "missile bow arrow hurl grab pick up object rock sand oil grenade called shot staple",
    aliases=("throw", "shoot"),
)(partial(_attack, "fire"))
command(
    "melee WHO at TARGET [with WEAPON] [and WEAPON] [OPTION...]",
    "Fight hand to hand, with one weapon or two, or anything picked up",
    DECLARE,
    "attack swing sword charge backstab subdue grab chair improvised two weapons",
)(partial(_attack, "melee"))
command(
    "covering WHO at TARGET [with WEAPON] [OPTION...]",
    "Hold someone at arrow point, or at the point of a blade",
    DECLARE,
    "threaten freeze ready nocked throat",
)(partial(_attack, "covering"))
command(
    "guard WHO [with WEAPON] [OPTION...]",
    "Wait, and strike first when a foe comes in reach",
    DECLARE,
    "ready brace set spear receive charge",
)(partial(_attack, "guard"))
command(
    "parry WHO [with WEAPON]",
    "Give up attacking for a better AC in melee",
    DECLARE,
    "defend block dodge",
)(partial(_attack, "parry"))
