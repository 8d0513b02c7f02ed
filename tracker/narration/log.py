"""Events as lines of the log, each with its arithmetic and what the players may be told."""

from collections.abc import Iterable, Iterator

from msgspec.structs import astuple, replace

from tracker.engine import events
from tracker.engine.events import Event, Note, Wound
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.labels import label
from tracker.engine.model.names import StatusName
from tracker.engine.model.status import FALLEN
from tracker.engine.model.step import Line, Tone
from tracker.engine.rules.space.interface import ARMS_LENGTH
from tracker.narration.actions import describe_declaration
from tracker.narration.powers import with_reasons
from tracker.narration.statuses import gained
from tracker.narration.victims import condensed, damage_of, save_arithmetic
from tracker.parsing.shorthand import to_text


def lines_of(happened: Iterable[Event], fight: Fight) -> tuple[Line, ...]:
    told = list(condensed(happened, fight))
    if not all(isinstance(event, events.Declared) for event in told):
        told = [_plans_in_brief(event, fight) for event in told]
    return tuple(
        _line(note, fight, _dice(event)) for event in told for note in _notes(event, fight)
    )


def _plans_in_brief(event: Event, fight: Fight) -> Event:
    """Plans that were not asked for take one line, so that they do not bury what happened."""
    if not isinstance(event, events.Declared) or not all(d.reason for _, d in event.declarations):
        return event
    plans = [note.text for note in _declared(event.declarations, fight)]
    planned = [who for who, _ in event.declarations]
    if len(plans) == len({who.tag for who in planned}) == 1:
        return event
    return Note(f"Planned for {label(planned, 4)}.", detail=plans)


def _line(note: Note, fight: Fight, dice: tuple[int, ...]) -> Line:
    text, tone, detail, public, about = note.text, note.tone, note.detail, note.public, note.about
    if not public or not all(map(fight.players_see, about)):
        return Line(text, tone, tuple(detail), dice=dice)
    told = public.format(*(who.known_as for who in about))
    return Line(text, tone, tuple(detail), told, tuple(who.id for who in about), dice)


def _dice(event: Event) -> tuple[int, ...]:
    if not isinstance(event, events.Attacked) or not event.roll:
        return ()
    damage = event.damage.place if event.damage else None
    return (event.roll.place,) if damage is None else (event.roll.place, damage)


def _notes(event: Event, fight: Fight) -> Iterator[Note]:
    match event:
        case Note():
            yield event
        case events.Attacked():
            yield _attacked(event)
        case events.Damaged(who, wound, cause):
            yield Note(f"{who.name} takes {_wound(wound)}{cause}.", "hit")
        case events.Saved():
            yield _saved(event)
        case events.StatusGained():
            yield _status_gained(event)
        case events.StatusEnded([who], name) if f"spells/{name}" in fight.powers:
            yield Note(f"{who.name}'s {name} ends.", "status")
        case events.StatusEnded(bearers, name):
            yield Note(f"{label(bearers)} {_are(len(bearers))} no longer {name}.", "status")
        case events.Moved():
            yield _moved(event)
        case events.Declared(declarations):
            yield from _declared(declarations, fight)
        case events.Used():
            yield from _used(event)
        case events.Armed(members, carried):
            yield Note(f"{label(members)}: {to_text(carried)}.")


def _are(count: int) -> str:
    return "is" if count == 1 else "are"


def _wound(wound: Wound) -> str:
    """`3 fire damage, half of 7 (5 → 2)`."""
    return f"{damage_of(wound)} ({wound.before} → {wound.after})"


def _roll(roll: events.AttackRoll, hit: bool) -> str:
    """Where the die's own number overrules the sum, it says so."""
    odds, shown = roll.odds, roll.shown
    if odds.certain:
        return "helpless"
    overruled = shown == 20 < odds.needs if hit else shown == 1 >= odds.needs
    return f"{'a natural ' * (overruled and not odds.percentile)}{shown} against {odds.needs}"


def _attacked(event: events.Attacked) -> Note:
    attacker, target, weapon, hit, roll, damage, wound, remark, notes = astuple(event)
    parts, detail = [remark, _wound(wound) if wound else ""], []
    if roll:
        parts.insert(0, _roll(roll, hit))
        detail += [*roll.odds.arithmetic(), f"rolled {roll.shown}"]
    if damage and damage.shown is None:
        detail.append(f"damage given as {damage.total}")
    elif damage:
        detail.append(f"damage {damage.dice}: rolled {damage.shown}")
        detail += [f"{each.label} ×{each.value}" for each in damage.multipliers]
        detail += map(str, damage.bonuses)
    verb, account = "hits" if hit else "misses", ", ".join(filter(None, parts))
    text = f"{attacker.name}'s {weapon} {verb} {target.name}{account and f': {account}'}."
    tone: Tone = "hit" if hit else "miss"
    return Note(text, tone, [*detail, *notes], f"{{0}} {verb} {{1}}.", [attacker, target])


def _used(event: events.Used) -> Iterator[Note]:
    who, cast, name, usage, victims, left_out = event
    at = f" on {label(victims)}" if victims and list(victims) != [who] else ""
    detail = [f"at level {usage.level}"] if usage else []
    if cast:
        yield Note(f"{who.name} casts {name}{at}.", "status", detail, "{0} casts a spell.", [who])
    elif usage and usage.spends != "item":
        yield Note(f"{who.name} uses {name}{at}.", "status", detail, "{0} uses a power.", [who])
    else:
        yield Note(f"{who.name} uses a {name}{at}.", "plain", detail, "{0} uses an item.", [who])
    if left_out:
        yield Note(f"Left out: {with_reasons(left_out)}.")


def _moved(event: events.Moved) -> Note:
    who, how, feet, got_up, nearest, target, gap, square = astuple(event)
    text = f"{who.name} {'gets up and ' * got_up}{how}s {feet} ft"
    text += (f" on {target.name}" if target else "") + (f" to {square}" if square else "")
    if target and gap > ARMS_LENGTH:
        text += f": {gap} ft still parts them"
    elif nearest is not None:
        text += f": the nearest foe is at {nearest} ft"
    return Note(f"{text}.", public=f"{{0}} {'closes in' if target else f'{how}s'}.", about=[who])


def _saved(event: events.Saved) -> Note:
    who, roll = event.who, event.roll
    saved, what = roll >= event.needs, event.threat
    verdict = "saves" if saved else "fails to save"
    return Note(
        f"{who.name} {verdict} against {what}: {roll} against {event.needs}.",
        "plain" if saved else "status",
        save_arithmetic(event),
    )


def _status_gained(event: events.StatusGained) -> Note:
    bearers, status = event.bearers, event.status
    name = status.name.replace("{", "{{").replace("}", "}}")
    public = "" if status.rules.secret or len(bearers) > 1 else f"{{0}} is {name}."
    if status.again:
        return Note(f"{label(bearers)} can use {gained(status)}.", "status")
    verb = _are(len(bearers))
    if status.name == StatusName.SURRENDERED:
        verb = "have" if bearers[1:] else "has"
    text = f"{label(bearers)} {verb} {gained(status)}."
    return Note(text, "fall" if status.name in FALLEN else "status", (), public, bearers[:1])


def _declared(
    declarations: Iterable[tuple[Combatant, Declaration]], fight: Fight
) -> Iterator[Note]:
    """One line for all who do the same, whomever each of them is aiming at."""
    alike: dict[str, list[tuple[Combatant, Declaration]]] = {}
    for who, declared in declarations:
        doing = describe_declaration(fight, replace(declared, targets=()))
        alike.setdefault(doing, []).append((who, declared))
    for group in alike.values():
        aimed = [t for _, each in group for t in each.targets[: None if each.spread else 1]]
        together = replace(group[0][1], targets=tuple(dict.fromkeys(aimed)), spread=True)
        reasons = ", ".join(dict.fromkeys(each.reason for _, each in group if each.reason))
        doing = describe_declaration(fight, together) + (reasons and f" – {reasons}")
        yield Note(f"{label(who for who, _ in group)}: {doing}.")
