"""Carrying out a slot with no attack roll: a move, a reload, a spell, or an attack not recorded."""

from msgspec.structs import replace

from tracker.engine.dice import die
from tracker.engine.model.fight import Combatant, Declaration, Fight, Slot
from tracker.engine.model.terms import Formula
from tracker.engine.names import word_for
from tracker.engine.rules import distance, order, profile, spending, statuses
from tracker.engine.rules.saves import saves
from tracker.engine.rules.targets import target_of
from tracker.engine.rules.wounds import hurt
from tracker.engine.turn import Turn

HAULED = 10


def carry_out(turn: Turn, slot: Slot) -> None:
    fight, who = turn.fight, turn.fight.combatants[slot.actor]
    if slot.attacks:
        _unrecorded(turn, who, slot)
        return
    spending.spend(turn, slot, "done")
    order.close(fight, slot, "done")
    match slot.action:
        case "move":
            _move(turn, who)
        case "reload":
            turn.say(f"{who.name} reloads the {slot.weapon}.", public="{0} reloads.", about=[who])
        case "cast":
            _cast(turn, who, slot.text)
        case "free":
            _free(turn, who)
        case "smother":
            _smother(turn, who, slot.text)
        case "use":
            turn.say(f"{who.name} uses a {slot.text}.", public="{0} uses an item.", about=[who])
        case "act":
            turn.say(f"{who.name}: {slot.text}.")
        case "guard":
            turn.say(f"{who.name} stands guard.")
        case _:
            turn.say(f"{who.name} is too slow to attack this round.")


def skip(turn: Turn, slot: Slot, why: str = "") -> None:
    spending.spend(turn, slot, "skipped")
    order.close(turn.fight, slot, "skipped")
    name = turn.fight.combatants[slot.actor].name
    turn.say(f"{name}'s {slot.weapon or slot.text or slot.action} is skipped{why}.")


def _unrecorded(turn: Turn, who: Combatant, slot: Slot) -> None:
    target = target_of(turn.fight, slot)
    if target is None:
        skip(turn, slot, ": there is no target")
        return
    spending.spend(turn, slot, "done")
    order.close(turn.fight, slot, "done", at=target)
    if slot.action == "melee" and "rank" not in slot.options:
        distance.engage(turn.fight, who, target)
    turn.say(f"{who.name} attacks {target.name} ({slot.weapon}), with nothing recorded.")


def pace(fight: Fight, who: Combatant, declared: Declaration) -> int:
    """The feet that a declared move covers. Getting up costs half of it."""
    full = profile.full_move(fight, who)
    if declared.action == "withdraw":
        most = full // 2
    else:
        most = full * (3 if "sprint" in declared.options else 2 if "run" in declared.options else 1)
    most -= full // 2 if who.has("prone") else 0
    if declared.distance is None:
        return most
    return declared.distance if "anyway" in declared.options else min(most, declared.distance)


def _move(turn: Turn, who: Combatant) -> None:
    fight, declared = turn.fight, who.declared
    feet, action = pace(fight, who, declared), declared.action
    up = "gets up and " if who.has("prone") else ""
    statuses.lift(who, "prone")
    if action != "advance":
        distance.disengage(fight, who)
    if action != "move":
        distance.change(fight, [who], distance.by(-feet if action == "advance" else feet))
    foes = {foe.spot: foe for foe in fight.combatants if foe.side != who.side and not foe.fallen}
    nearest = min((distance.between(fight, who, foe) for foe in foes.values()), default=None)
    now = "" if nearest is None or action == "move" else f": the nearest foe is at {nearest} ft"
    turn.say(f"{who.name} {up}{action}s {feet} ft{now}.", public=f"{{0}} {action}s.", about=[who])


def spell_failure(fight: Fight, who: Combatant) -> int:
    """The percent chance that armor spoils a wizard's spell."""
    tables, sheet = fight.rules.tables, who.sheet
    worn = tables.armor.get(sheet.armor) if sheet.armor else None
    wizard = profile.level_as(tables, sheet, "wizard") is not None
    if (
        not (fight.on("spell failure") and tables.spell_failure and wizard and worn)
        or worn.kind == "none"
    ):
        return 0
    score = (sheet.intelligence + sheet.dexterity) // 2 - worn.hindrance
    return profile.row(tables.spell_failure, score)


def _cast(turn: Turn, who: Combatant, spell: str) -> None:
    chance = spell_failure(turn.fight, who)
    if chance and (roll := turn.cup.roll("failure", die(100))) <= chance:
        turn.fight.done = (
            *turn.fight.done[:-1],
            replace(turn.fight.done[-1], outcome="lost", note="spell failed"),
        )
        turn.say(f"{who.name}'s armor spoils {spell}: {roll} against {chance}%.", "warning")
    else:
        turn.say(f"{who.name} casts {spell}.", "status", public="{0} casts a spell.", about=[who])


def _free(turn: Turn, who: Combatant) -> None:
    """Other bonds give way at the round's end; a harpoon takes a save."""
    line = statuses.borne(who, "harpooned")
    if line is None:
        turn.say(f"{who.name} spends the round tearing free.")
    elif saves(turn, who, "death", "the harpoon"):
        statuses.lift(who, "harpooned")
        turn.say(f"{who.name} is free of the harpoon.", "status")
    else:
        hurt(turn, who, 1, cause=" from the barb")
        if line.source is not None and not who.fallen:
            holder = turn.fight.combatants[line.source]
            turn.offer(
                f"Can {holder.name} haul {who.name} {HAULED} ft nearer?",
                f"range {word_for(who)} to {word_for(holder)} -{HAULED}",
            )


def _smother(turn: Turn, who: Combatant, means: str) -> None:
    """A cloak halves this round's burning and water cuts it to a splash. Either ends it."""
    if burning := statuses.borne(who, "burning"):
        statuses.lift(who, "burning")
        due = burning.burns[0] if burning.burns else Formula("0")
        amount = turn.cup.roll("damage", due)
        amount = min(amount, turn.cup.roll("splash", "1d3")) if means == "water" else amount // 2
        turn.say(f"{who.name} puts it out{' in the water' * (means == 'water')}.", "status")
        if amount:
            hurt(turn, who, amount, [burning.burn_type] if burning.burn_type else [])
    else:
        turn.say(f"{who.name} is no longer burning.")
