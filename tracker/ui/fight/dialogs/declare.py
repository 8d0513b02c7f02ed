"""Declaring from pickers: who, what, at whom, with what, and how."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import (
    Act,
    Advance,
    Cast,
    Charge,
    Covering,
    Fire,
    Free,
    Guard,
    Idle,
    Melee,
    Move,
    Parry,
    Reload,
    Retreat,
    Smother,
    Tend,
    Turn,
    Use,
    Withdraw,
)
from tracker.engine.actions.hit_points_and_statuses import Stand
from tracker.engine.actions.plans import Plan
from tracker.engine.actions.round import Init
from tracker.engine.handlers.plans import idle_foes
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.labels import ids, label
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.options import OPTIONS, UNARMED, Options, spelled
from tracker.engine.model.power import Usage
from tracker.engine.rules.magic import turning
from tracker.engine.rules.space.battlefield import battlefield
from tracker.ui.fight import choices, magic_choices
from tracker.ui.fight.combatant_picker import AtASquare, Listed, Who
from tracker.ui.fight.dialogs import command_form, magic
from tracker.ui.fight.page import FightPage
from tracker.ui.fight.typed_text import command_of, request_from
from tracker.ui.toolkit.menu import Menu
from tracker.ui.toolkit.picker import Choice, OwnFirst, Pick, untabbed
from tracker.ui.toolkit.router import Asking, Flow

KEYS: dict[type[Action], str] = {
    Fire: "f",
    Melee: "m",
    Cast: "c",
    Reload: "r",
    Advance: "a",
    Retreat: "b",
    Idle: "i",
    Plan: "P",
    Act: "o",
    Withdraw: "w",
    Move: "v",
    Guard: "g",
    Parry: "p",
    Charge: "h",
    Covering: "k",
    Use: "u",
    Turn: "T",
    Free: "t",
    Stand: "s",
    Smother: "x",
}
_SECOND_WEAPON, _TWO = "second weapon", "two weapons"
_WEAPONS_OF: dict[type[Action], type[Action]] = {Covering: Fire, Parry: Melee}
Values = dict[str, Any]  # an action's parameters, by field


def declare(
    screen: FightPage, kind: type[Action] | None = None, option: Option | None = None
) -> Flow:
    fight = screen.fight
    question = f"{kind.verb().capitalize()}: who?" if kind else "Declare for whom?"
    able = {who.id for who in _able(fight, kind)} if kind is Turn else set()
    members = yield Who(
        fight,
        question,
        choices.acting(fight) or _only_one(fight, kind),
        among=lambda who: who.id in able if able else not who.fallen,
    )
    power = None
    if kind is None:
        picked = yield Menu(label(members), _menu(screen, members))
        kind, power = (Use, picked) if isinstance(picked, Usage) else (picked, None)
    if kind is Charge and not all(_has_a_foe(fight, each) for each in members):
        kind, option = Melee, Option.CHARGE
    values: Values = {}
    if kind in (Fire, Melee, Covering, Guard, Parry):
        values = yield from _attack(screen, kind, members, option in UNARMED)
        kind = Use if "item" in values else kind
    elif kind is Move and fight.map:
        from tracker.ui.map.moving import to_a_square

        yield from to_a_square(screen, members, declaring=True)
        return
    elif kind in (Advance, Retreat, Move):
        values = yield from _move(screen, kind, members)
    elif kind is Tend:
        values = {"at": (yield from _patient(fight))}
    elif kind is Cast:
        values = yield from magic.spell(screen, members)
    elif kind is Use:
        values = yield from magic.item_or_power(screen, members, power)
    elif kind not in (Reload, Withdraw, Turn, Charge):
        yield from command_form.build(screen, kind, members)
        return
    if option and option not in values["options"]:
        values["options"] |= yield from command_form.with_number(option)
    _run(screen, kind, members, values)


def cast(screen: FightPage, spell: str) -> Flow:
    members = yield Who(screen.fight, f"Who casts {spell}?", among=lambda who: not who.fallen)
    _run(screen, Cast, members, (yield from magic.spell(screen, members, spell)))


def initiative(fight: Fight) -> Init:
    """On the screen, it first plans for the foes who have nothing to do."""
    return Init(plan=bool(idle_foes(fight)))


def _only_one(fight: Fight, kind: type[Action] | None) -> list[Combatant]:
    """The one who can cast or turn, where nobody else can."""
    able = _able(fight, kind)
    return [] if able[1:] else able


def _able(fight: Fight, kind: type[Action] | None) -> list[Combatant]:
    standing = [who for who in fight.roster if not who.fallen]
    if kind is Cast:
        return [who for who in standing if who.sheet.memorized or who.sheet.spells]
    return [who for who in standing if kind is Turn and not turning.why_not(fight, who)]


def _has_a_foe(fight: Fight, who: Combatant) -> bool:
    order = who.standing_order
    standing = any(not fight.combatants[each].out for each in order.targets)
    return order.action in ("melee", "fire") and standing


def _menu(screen: FightPage, members: Sequence[Combatant]) -> Iterator[Choice]:
    """A creature's own powers come first, each on a digit that it keeps all through the fight."""
    if len({who.tag for who in members}) == 1:
        usable = magic_choices.usable(screen.game, members[0])
        powers = (each for each in usable if each.value.spends != "item")
        for digit, power in zip("123456789", powers, strict=False):
            note = " · ".join(filter(None, (power.key, str(power.note))))
            yield power._replace(key=digit, note=note)
    # A small screen has no room for them all, so the way out of a plight comes first.
    borne = {status.name for status in members[0].statuses}
    needed: dict[type[Action], bool] = {
        Stand: StatusName.PRONE in borne,
        Smother: StatusName.BURNING in borne,
        Free: any(status.rules.freed for status in members[0].statuses),
    }
    for kind, key in sorted(KEYS.items(), key=lambda row: not needed.get(row[0])):
        role = "" if needed.get(kind, True) else "dim"
        yield Choice(kind.verb(), kind, command_of(kind).about, key=key, role=role)
    if not members[1:] and any(who.has(StatusName.DYING) for who in screen.fight.roster):
        yield Choice("bind", Tend, "Spend the round on stopping a friend's bleeding", key="n")


def _patient(fight: Fight) -> Asking[int]:
    dying = [Choice(each.name, each.id) for each in fight.roster if each.has(StatusName.DYING)]
    patient: int = (yield Pick("Bind whose wounds?", dying)) if dying[1:] else dying[0].value
    return patient


def _run(
    screen: FightPage, kind: type[Action], members: Sequence[Combatant], values: Values
) -> None:
    values = values | {"who": ids(members), "listed": isinstance(members, Listed)}
    command_form.run_or_offer(screen, kind(**values))


def _options_of(kind: type[Action]) -> list[Option]:
    """The unarmed attacks are chosen among the weapons."""
    named = (name for name, rules in OPTIONS.items() if kind.verb() in rules.actions)
    return [name for name in named if name not in UNARMED]


def _attack(
    screen: FightPage, kind: type[Action], members: Sequence[Combatant], unarmed: bool
) -> Asking[Values]:
    fight, first = screen.fight, members[0]
    values: Values = {"options": {}}
    targets: Sequence[Combatant] = ()
    if kind not in (Guard, Parry):
        attackers = set(ids(members))
        aimed = {each for who in members for each in who.standing_order.targets}
        usual = [who for who in map(fight.combatants.__getitem__, sorted(aimed)) if not who.fallen]
        foes = [who for who in fight.combatants if who.side != first.side and not who.out]
        targets = yield Who(
            fight,
            f"{label(members)}: {kind.verb()} at whom?",
            usual or ([] if foes[1:] else foes),
            among=lambda who: not who.fallen and who.id not in attackers,
            against=first.side,
            or_square=kind is not Melee,
        )
        values["at"] = ids(_nearest_first(fight, members, targets) if kind is Melee else targets)
    if unarmed:
        return values
    title = f"{label(members)}: with what? Type for anything picked up"
    weapons = _weapons(screen, kind, members)
    picked = yield OwnFirst(title, weapons, tab="" if kind is Parry else "options", enter="declare")
    weapon, with_options = untabbed(picked)
    if isinstance(weapon, Usage):
        return values | {"item": weapon.power.name}
    values |= weapon if isinstance(weapon, dict) else {"weapon": weapon}
    if with_options:
        yield from _add_options(screen, kind, first, values)
    if isinstance(targets, AtASquare):
        from tracker.ui.map.aiming import Aim

        action = kind(**values | {"who": ids(members)})
        values["square"] = yield Aim(screen, first, values.get("weapon", ""), action)
    return values


def _nearest_first(
    fight: Fight, attackers: Sequence[Combatant], targets: Sequence[Combatant]
) -> Sequence[Combatant]:
    """On a map, one who goes for a group would not walk past some of it."""
    group = len({each.tag for each in targets}) == 1 and list(ids(targets)) == sorted(ids(targets))
    if not (fight.map and group and len(attackers) == 1):
        return targets
    return sorted(targets, key=partial(battlefield(fight).distance, attackers[0]))


def _weapons(
    screen: FightPage, kind: type[Action], members: Sequence[Combatant]
) -> Iterator[Choice]:
    first = members[0]
    own = choices.carried(screen.fight, first, kind)
    yield from _conjured(first) if kind is Melee and not members[1:] else ()
    if len({who.tag for who in members}) > 1:
        yield Choice("each one's first weapon that suits", "", role="strong")
    elif kind is Melee and sum(not attack.range for attack in first.sheet.attacks) > 1:
        yield Choice("the whole routine", "natural", role="strong")
    elif not own and kind is not Fire:
        yield Choice("bare hands", "", role="strong")
    yield from _both_hands(members) if kind is Melee else ()
    yield from own
    yield from _pairs(own) if kind is Melee and not members[1:] and not first.sheet.attacks else ()
    for name in UNARMED if kind is Melee else ():
        yield Choice(name, {"options": {name: 0}}, OPTIONS[name].about, "unarmed grapple")
    yield from choices.gear(screen.game, first, _WEAPONS_OF.get(kind, kind))


def _conjured(who: Combatant) -> Iterator[Choice]:
    """A running spell that is swung like a weapon, such as a flame blade."""
    for status in who.statuses:
        if (usage := status.again) and usage.power.touch and not usage.power.helps:
            yield Choice(usage.power.name, usage, "its running spell", role="strong")


def _both_hands(members: Sequence[Combatant]) -> Iterator[Choice]:
    """The two weapons that they all fight with, so that a new target costs neither."""
    (weapon, second), *others = {
        (who.standing_order.weapon, who.standing_order.offhand) for who in members
    }
    if weapon and second and not others:
        held = [equipped for equipped in members[0].weapons if equipped.name in (weapon, second)]
        if not any(equipped.broken for equipped in held):
            both = {"weapon": weapon, "offhand": second}
            yield Choice(f"{weapon} and {second}", both, "as now", _TWO, role="strong")


def _pairs(own: Sequence[Choice]) -> Iterator[Choice]:
    for second in own[1:2]:
        both = {"weapon": own[0].value, "offhand": second.value}
        yield Choice(f"{own[0].label} and {second.label}", both, _TWO, _TWO, role="strong")


def _add_options(screen: FightPage, kind: type[Action], who: Combatant, values: Values) -> Flow:
    options: Options = values["options"]
    more = True
    while more:
        offered = choices.options([*_options_of(kind), Option.ANYWAY], options)
        taken = spelled(options)
        if second := values.get("offhand"):
            taken.insert(0, f"and {second}")
        elif kind is Melee and values.get("weapon"):
            note = "one more attack, at -2 and -4"
            offered.append(Choice(_SECOND_WEAPON, _SECOND_WEAPON, note, words=_TWO))
        title = f"Options: {', '.join(taken)}" if taken else "Options, for this round"
        picked = yield Pick(
            title, [*offered, command_form.NOTHING], tab="and another", enter="declare"
        )
        name, more = untabbed(picked)
        if name == _SECOND_WEAPON:
            values["offhand"] = yield Pick("The off hand", _off_hand(screen, who, values["weapon"]))
        elif name:
            options |= yield from command_form.with_number(name)


def _off_hand(screen: FightPage, who: Combatant, first: str) -> Iterator[Choice]:
    """The first weapon is offered again only to one who carries a pair."""
    paired = any(
        equipped.name == first and (equipped.carried.count or 0) > 1 for equipped in who.weapons
    )
    own = choices.carried(screen.fight, who, Melee)
    yield from (each for each in own if each.value != first)
    yield from (each for each in own if each.value == first and paired)
    if who.sheet.shield != "none":
        yield Choice("shield", "shield", "a punch")
    yield from choices.gear(screen.game, who, Melee)


def _move(screen: FightPage, kind: type[Action], members: Sequence[Combatant]) -> Asking[Values]:
    pace = yield Pick(
        f"{kind.verb().capitalize()}: how? Or type a distance",
        [Choice("a full move", ""), *choices.options(_options_of(kind))],
        lambda text: Choice(f"{text} (a distance)", text),
    )
    if isinstance(pace, Option):
        return {"options": {pace: 0}}
    return asdict(request_from(screen, kind, pace, who=ids(members)).action)
