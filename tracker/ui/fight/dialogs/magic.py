"""Choosing a spell, a power or an item and its targets, and carrying it out at its slot."""

from collections.abc import Sequence
from typing import Any

from tracker.engine.actions.action import Action
from tracker.engine.actions.declare import Cast, Use
from tracker.engine.actions.round import Adjust, Auto
from tracker.engine.actions.rulings import Precast
from tracker.engine.model.fight import Combatant, Fight, WeaponState
from tracker.engine.model.labels import ids, label
from tracker.engine.model.map import Square
from tracker.engine.model.names import DieName, Option, StatusName
from tracker.engine.model.power import Usage
from tracker.engine.rules.magic.preview import takes_targets
from tracker.engine.rules.magic.repertoire import Repertoire
from tracker.engine.rules.roster.stats import can_act
from tracker.ui.fight import magic_choices
from tracker.ui.fight.ask_dm import magic_targets, new_target, usually_helped
from tracker.ui.fight.combatant_picker import Who
from tracker.ui.fight.page import FightPage
from tracker.ui.fight.panes.prompt import types_dice
from tracker.ui.fight.typed_text import value_from
from tracker.ui.toolkit.picker import Choice
from tracker.ui.toolkit.router import Asking, Flow, Mode
from tracker.ui.toolkit.text_input import Ask


def spell(
    screen: FightPage, casters: Sequence[Combatant], name: str = ""
) -> Asking[dict[str, Any]]:
    """The parameters of a `Cast`."""
    name = name or (yield _spell_picker(screen, casters, "casts"))
    name = value_from(screen, Cast, "spell", name)
    usage = Repertoire(screen.fight, screen.game.library).spell(casters[0], name)
    aim = yield from _aim(screen, casters[0], usage, Cast(ids(casters), spell=name))
    return {"spell": name, **aim}


def precast(screen: FightPage) -> Flow:
    who, *_ = yield Who(screen.fight, "Who has a spell, potion or song running already?")
    helping = [each for each in magic_choices.usable(screen.game, who) if each.value.power.helps]
    picked = yield _spell_picker(screen, [who], "has cast or used", helping)
    if isinstance(picked, Usage):
        screen.run(Precast(who.id, picked.power.name))
        return
    name, targets = value_from(screen, Cast, "spell", picked), []
    usage = Repertoire(screen.fight, screen.game.library).spell(who, name)
    from_anywhere = Cast((who.id,), spell=name, options={Option.ANYWAY: 0})
    lingering = usage if usage and usage.power.lingers else None
    square = yield from _square(screen, who, lingering, from_anywhere)
    if usage and takes_targets(usage) and not square:
        question = f"{who.name}'s {name}: on whom?"
        usual = usually_helped(screen.fight, who, usage) if usage.power.helps else []
        targets = yield magic_targets(screen.fight, who, usage, question, usual=usual)
    screen.run(Precast(who.id, name, ids(targets), square))


def _spell_picker(
    screen: FightPage, casters: Sequence[Combatant], verb: str, first: Sequence[Choice] = ()
) -> Mode:
    return magic_choices.SpellPick(
        f"{label(casters)} {verb}",
        [*first, *magic_choices.spells(screen.game, casters)],
        lambda text: Choice(f"{text} (another spell)", text),
    )


def item_or_power(
    screen: FightPage, users: Sequence[Combatant], usage: Usage | None = None
) -> Asking[dict[str, Any]]:
    """The parameters of a `Use`."""
    if usage is None:
        others = [
            Choice(kind, kind, "one that is not on the sheet")
            for kind in screen.fight.rules.tables.item_phases
        ]
        own = sorted(magic_choices.usable(screen.game, users[0]), key=lambda c: c.role == "dim")
        flasks = magic_choices.flasks(screen.fight, users[0])
        picked = yield magic_choices.ItemPick(f"{label(users)} uses", [*own, *flasks, *others])
        if isinstance(picked, WeaponState):
            question = f"{label(users)}: throw the {picked.name} at whom?"
            targets = yield Who(
                screen.fight, question, among=lambda who: not who.fallen, against=users[0].side
            )
            return {"item": picked.name, "at": ids(targets)}
        if not isinstance(picked, Usage):
            which = yield Ask(f"Which {picked}?", blank="leave it out", echo="such as: of flying")
            return {"item": value_from(screen, Use, "item", f"{picked} {which}")}
        usage = picked
    name = usage.power.name
    return {"item": name, **(yield from _aim(screen, users[0], usage, Use(ids(users), item=name)))}


def _aim(
    screen: FightPage, who: Combatant, usage: Usage | None, action: Action
) -> Asking[dict[str, Any]]:
    if usage and _may_revive(screen.fight, who, usage):
        question = f"{who.name}'s {usage.power.name}: for whom?"
        patients = yield magic_targets(screen.fight, who, usage, question, usual=[who])
        return {"at": ids(patients)}
    if usage is None or not takes_targets(usage):
        return {}
    if square := (yield from _square(screen, who, usage, action)):
        return {"square": square}
    question = f"{who.name}'s {usage.power.name}: at whom?"
    targets = yield magic_targets(screen.fight, who, usage, question, "choose at its slot")
    return {"at": ids(targets)}


def _may_revive(fight: Fight, who: Combatant, usage: Usage) -> bool:
    """A potion is for whoever holds it, unless it mends and a friend is down or the fight over."""
    mends = usage.power.kind == "potion" and any(e.heal or e.ends for e in usage.power.effects)
    friends = (each for each in fight.roster if each.side == who.side)
    down = (not (can_act(each) or each.has(StatusName.DEAD)) for each in friends)
    return mends and (fight.finished or any(down))


def _square(
    screen: FightPage, who: Combatant, usage: Usage | None, action: Action
) -> Asking[Square | None]:
    """On a map, an area is aimed with the cursor, unless the DM would rather name its targets."""
    if not (screen.fight.map and usage and usage.power.area):
        return None
    if str(usage.power.most).isdigit():  # it picks out a few, as hold person does
        return None
    from tracker.ui.map.aiming import Aim

    square: Square | None = yield Aim(screen, who, usage, action)
    return square


def retarget(screen: FightPage) -> Flow:
    fight = screen.fight
    slot = fight.order[0]
    who = fight.combatants[slot.actor]
    question, usage = f"{who.name}'s {slot.text or 'turning'}: at whom?", who.declared.using
    if square := (yield from _square(screen, who, usage, Adjust())):
        screen.run(Adjust(square=square))
        return
    if (
        usage
        and (usage.power.again or usage.power.times or usage.power.lingers)
        and not who.declared.targets
    ):
        targets = yield magic_targets(fight, who, usage, question, "nobody yet")
    else:
        targets = yield new_target(fight, question)
    screen.run(Adjust(at=ids(targets)) if targets else Auto())


def resolve(screen: FightPage) -> None:
    """Enter rolls the caster's dice. A player's saving throw is still asked for."""
    if types_dice(screen.fight):
        screen.run(Auto(), rolling=True, asked=(DieName.SAVE,))
    else:
        screen.run(Auto())
