"""The current attack or spell, before it is rolled: targets, modifiers, or a way around it."""

from functools import partial

from tracker.engine.actions.action import Action
from tracker.engine.actions.battlefield import SetRange
from tracker.engine.actions.round import Adjust, Hit, Miss, Next, Skip
from tracker.engine.model.labels import ids
from tracker.engine.model.names import Option
from tracker.engine.model.options import ON_THE_SPOT, options_for
from tracker.engine.rules.magic.preview import current_power
from tracker.errors import Refused
from tracker.ui.fight import choices
from tracker.ui.fight.ask_dm import new_target
from tracker.ui.fight.dialogs import command_form, declare, magic
from tracker.ui.fight.page import FightPage
from tracker.ui.fight.typed_text import value_from
from tracker.ui.toolkit.menu import Menu
from tracker.ui.toolkit.picker import Choice
from tracker.ui.toolkit.router import Flow
from tracker.ui.toolkit.text_input import Ask

_OPTION_KEYS = {
    Option.FLANK: "f",
    Option.REAR: "r",
    Option.FRONT: "F",
    Option.MOD: "m",
    Option.BACKSTAB: "b",
    Option.SUBDUE: "s",
    Option.ANYWAY: "a",
    Option.SET: "c",
    Option.HOT: "o",
    Option.DISMOUNT: "D",
}


def retarget(screen: FightPage) -> Flow:
    fight = screen.fight
    actor = fight.combatants[fight.order[0].actor]
    members = yield new_target(fight, f"Whom does {actor.name} attack?")
    screen.run(Adjust(at=ids(members)))


def _tweak_magic(screen: FightPage) -> Flow:
    slot, power = screen.fight.order[0], current_power(screen.fight)
    actor = screen.fight.combatants[slot.actor]
    ways = [
        Choice("skip it", Skip(), "nothing is spent", key="x"),
        Choice("other targets", "at", key="t"),
        Choice("another spell or action", "declare", key="w"),
        Choice("by hand", Next(), "it is spent, and its effects are left to you", key="n"),
        Choice("anyway", Adjust(options={Option.ANYWAY: 0}), "at any range", key="a"),
    ]
    way = yield Menu((power and power.obstacle) or f"{actor.name}'s {slot.text or 'turning'}", ways)
    if way == "at":
        yield from magic.retarget(screen)
    elif way == "declare":
        screen.router.follow(partial(declare.declare, screen), ([actor],))
    else:
        screen.run(way)


def tweak(screen: FightPage) -> Flow:
    fight, preview = screen.fight, screen.preview
    if fight.order and fight.order[0].action in ("cast", "use", "turn"):
        yield from _tweak_magic(screen)
        return
    if not (fight.order and fight.order[0].attacks):
        raise Refused("no attack or spell is up; Enter carries on")
    slot = fight.order[0]
    actor, obstacle = fight.combatants[slot.actor], preview.obstacle if preview else None
    missile_or_melee = options_for("fire" if slot.action == "fire" else "melee")
    added = [Option.ANYWAY] if obstacle else [n for n in missile_or_melee if n in ON_THE_SPOT]
    missile = preview and preview.attack.missile
    far = obstacle and preview and not preview.attack.route.arrives and preview.attack.route.feet
    ways = [
        *([Choice("close in", Next(), "it loses the attack", key="v")] if far else []),
        Choice("skip it", Skip(), "nothing is spent", key="x"),
        Choice("another target", "at", key="t"),
        Choice("another weapon or action", "declare", key="w"),
        *([Choice("another distance", "range", key="d")] if missile else []),
        Choice("a hit, by hand", Hit(), "give the final damage", key="h"),
        Choice("a miss, by hand", Miss(), key="n"),
        *(each._replace(key=_OPTION_KEYS.get(each.value, "")) for each in choices.options(added)),
    ]
    way = yield Menu(obstacle or f"{actor.name}'s attack", ways)
    if way == "at":
        yield from retarget(screen)
    elif way == "declare":
        screen.router.follow(partial(declare.declare, screen), ([actor],))
    elif way == "range" and preview:
        target = preview.attack.target
        feet = yield Ask(f"{actor.name} to {target.name}:", echo=f"now {preview.attack.feet} ft")
        distance = value_from(screen, SetRange, "distance", feet)
        screen.run(SetRange(who=(actor.id,), to=(target.id,), distance=distance))
    elif isinstance(way, Action):
        screen.run(way)
    else:
        screen.run(Adjust(options=(yield from command_form.with_number(way))))
