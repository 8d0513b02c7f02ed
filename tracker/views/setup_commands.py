"""The commands that give a new fight an old one's distances, statuses and declarations."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, groupby

from msgspec.structs import replace

from tracker.commands.combatant_names import words_for
from tracker.commands.squares import write_instead
from tracker.engine.model.fight import Cloud, Combatant, Declaration, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.model.options import spelled
from tracker.engine.model.status import OWN_FLAGS, Casting, Status
from tracker.engine.model.status_rules import STATS
from tracker.engine.model.types import PHASES
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.round import legal_declarations
from tracker.engine.rules.space import distances, engagement
from tracker.text import quoted

_NO_MATTER = ("rounds", "about", "visible")  # of a status's rules, to what it does


class Twins:
    """Who each of the old fight is in the new one, where groups are numbered afresh."""

    def __init__(self, stage: Fight, cast: Sequence[Combatant]) -> None:
        self._stage = stage
        self._twins = {who.id: twin for who, twin in zip(cast, stage.combatants, strict=True)}

    def __contains__(self, each: int) -> bool:
        return each in self._twins

    def word(self, ids: Iterable[int]) -> str:
        return words_for(self._stage, [self._twins[each] for each in ids])


def on_sheet(fight: Fight, status: Status, of_member: bool) -> bool:
    """Whether a sheet gives it. The party's own sheet will give a member only what is lasting."""
    if status.rules.lasting:
        return status.name != StatusName.DEAD
    known = status.name in fight.rules.statuses
    plain = (
        known and status.ends is None and not _changes(status, statuses.defined(fight, status.name))
    )
    return plain and _repeats(fight, status) and not (of_member or is_precast(fight, status))


def commands(
    fight: Fight, cast: Sequence[Combatant], twins: Twins, members: Container[int]
) -> Iterator[str]:
    """Declarations come before the statuses that may have overtaken them."""
    up = [who for who in cast if not who.fallen]
    yield from _distances(fight, [who for who in cast if not who.removed], twins)
    up = [who for who in up if not who.planned]
    to_come = {slot.actor for slot in fight.order}
    waiting = [who for who in up if fight.step == "declare" or who.id in to_come]
    for field, actors in (
        ("standing_order", up),
        ("also_this_round", waiting),
        ("this_round", waiting),
    ):
        yield from _shared(twins, [(who, _declaring(fight, who, field, twins)) for who in actors])
    surprised = [
        who.id for who in cast if who.has(StatusName.SURPRISED) and not (fight.begun or who.fallen)
    ]
    if surprised:
        yield f"surprised {twins.word(surprised)}"
    afflicted = [
        (who, ("status", _afflicting(fight, who, status)))
        for who in cast
        for status in who.statuses
        if _repeats(fight, status) and not on_sheet(fight, status, who.id in members)
        if not is_precast(fight, status)
        if not (surprised and status.name == StatusName.SURPRISED)
    ]
    yield from _shared(twins, afflicted)
    for (caster, spell), bearers in precast(fight, cast).items():
        aim = f" at {twins.word(bearers)}" if bearers and bearers != [caster] else ""
        for area in precast_areas(fight):
            aim = f" at {area.aimed_at}" if area.casting == spell else aim
        yield f"precast {twins.word([caster])} {quoted(spell.name)}{aim}"


def is_precast(fight: Fight, status: Status) -> bool:
    """A spell that was running before the fight began, and so can be cast again as it was."""
    if fight.begun or status.source is None or not status.casting or status.rules.lasting:
        return False
    again = precast_areas(fight)
    lies = any(area.casting == status.casting and area not in again for area in fight.clouds)
    return not (
        lies or status.name == StatusName.SUMMONED or fight.combatants[status.source].fallen
    )


def precast_areas(fight: Fight) -> list[Cloud]:
    """Those that lay on the map before the fight began, and whose casters can lay them again."""
    return [
        area
        for area in fight.clouds_on_map
        if not fight.begun and area.aimed_at and area.caster is not None
        if not fight.combatants[area.caster].fallen
    ]


def precast(fight: Fight, cast: Sequence[Combatant]) -> dict[tuple[int, Casting], list[int]]:
    """Each such spell with its caster, and those whom it is on."""
    found: dict[tuple[int, Casting], list[int]] = {
        (area.caster, area.casting): []
        for area in precast_areas(fight)
        if area.casting and area.caster is not None
    }
    for who in cast:
        for status in who.statuses:
            if status.casting and status.source is not None and is_precast(fight, status):
                bearers = found.setdefault((status.source, status.casting), [])
                bearers += [who.id] * (who.id not in bearers)
    return found


def plans(cast: Sequence[Combatant], twins: Twins) -> Iterator[str]:
    """They come after all the other commands."""
    return _shared(twins, [(who, ("plan", "")) for who in cast if who.planned and not who.fallen])


def _shared(
    twins: Twins, orders: Sequence[tuple[Combatant, tuple[str, str] | None]]
) -> Iterator[str]:
    """Each is a verb and what follows the name. Neighbours in a group share a line."""
    for (_, order), alike in groupby(orders, lambda each: (each[0].tag, each[1])):
        if order:
            yield f"{order[0]} {twins.word(who.id for who, _ in alike)} {order[1]}".strip()


def _distances(fight: Fight, cast: Sequence[Combatant], twins: Twins) -> Iterator[str]:
    if fight.map:
        yield from (f"face {twins.word([who.id])} {who.faces}" for who in cast if who.faces)
    else:
        yield from _places(fight, cast, twins)
    present = {who.id for who in cast if not who.fallen}
    for who in cast:
        for foe in engagement.foes_of(fight, who):
            if who.id < foe.id and {who.id, foe.id} <= present:
                one, other = twins.word([who.id]), twins.word([foe.id])
                yield f"engage {one} at {other}"


def _places(fight: Fight, cast: Sequence[Combatant], twins: Twins) -> Iterator[str]:
    """A new fight has each side at one place, so only what differs from that is said."""
    names = {place: name for name, place in fight.places.items()}
    parties: dict[tuple[int, str], list[int]] = {}
    for who in cast:
        parties.setdefault((who.place, "" if who.place in names else who.side), []).append(who.id)
    words = {
        key: quoted(names.get(key[0]) or "") if not key[1] else twins.word(ids)
        for key, ids in parties.items()
    }
    for key, ids in parties.items():
        if not key[1]:
            yield f"place {twins.word(ids)} {words[key]}"
    for one, other in combinations(parties, 2):
        feet = distances.apart(fight, one[0], other[0])
        usual = distances.TOGETHER if one[1] == other[1] else fight.range
        if feet != usual or not (one[1] and other[1]):
            yield f"range {words[one]} to {words[other]} {feet}"


def _declaring(fight: Fight, who: Combatant, field: str, twins: Twins) -> tuple[str, str] | None:
    declared: Declaration | None = getattr(who, field)
    if (
        declared is None
        or declared.action == "idle"
        or legal_declarations.objection(fight, who, declared)
    ):
        return None
    if declared.action == "act" and declared.targets:
        dying = fight.combatants[declared.targets[0]].has(StatusName.DYING)
        return ("tend", f"at {twins.word(declared.targets)}") if dying else None
    magic = declared.action in ("cast", "use")  # it may be for one who is down
    aimed = [each for each in declared.targets if magic or not fight.combatants[each].fallen]
    aimed = [each for each in aimed if each in twins]
    if declared.targets and not aimed and declared.action not in ("guard", "parry", "cast", "use"):
        return None
    if not declared.spread:
        aimed = aimed[:1]
    weapons = [quoted(name) for name in (declared.weapon, declared.offhand) if name]
    if declared.action == "melee" and not weapons:
        weapons = ["natural"]
    parts = [
        _deed(fight, declared),
        f"at {','.join(twins.word([target]) for target in aimed)}" if aimed else "",
        _square(fight, declared),
        f"with {' and '.join(weapons)}" if weapons else "",
        "" if declared.distance is None else str(declared.distance),
        *spelled(declared.options),
    ]
    return declared.action, " ".join(filter(None, parts))


def _square(fight: Fight, declared: Declaration) -> str:
    if not declared.square:
        return ""
    return f"{'to' if declared.action == 'move' else 'at'} {write_instead(declared.square, fight)}"


def _deed(fight: Fight, declared: Declaration) -> str:
    if declared.action == "cast":
        time = fight.spells.get(declared.text)
        return quoted(declared.text) + (f" time {time}" if declared.text in fight.spells else "")
    if declared.action == "act":
        phase = "" if declared.phase is None else PHASES[declared.phase]
        return f"{quoted(declared.text)} {phase}".strip()
    return quoted(declared.text) if declared.using else declared.text


def under_way(fight: Fight, cast: Sequence[Combatant]) -> list[str]:
    """The statuses that only a fight in progress can hold, such as flames or mirror images."""
    return [
        f"{who.name} being {status.name}"
        for who in cast
        for status in who.statuses
        if statuses.is_slow_poison(status)  # a sheet holds its name, but not what it will do
        or not (status.rules.lasting or _comes_back(fight, status))
    ]


def _comes_back(fight: Fight, status: Status) -> bool:
    """Hit points bring back the state of the dying."""
    return status.name == StatusName.DYING or _repeats(fight, status) or is_precast(fight, status)


def _repeats(fight: Fight, status: Status) -> bool:
    """Whether the command `status` gives it whole."""
    rules, listed = status.rules, statuses.defined(fight, status.name).rules
    sayable = {key: getattr(rules, key) for key in (*STATS, *OWN_FLAGS, *_NO_MATTER)}
    as_given = Status(status.name, replace(listed, **sayable))
    bare = replace(status, ends=None, source=None, casting=None, by_poison=False)
    tied = status.source is not None and (
        statuses.hangs_on_source(status) or rules.compels == "rage"
    )
    return bare == as_given and not tied and status.name not in (StatusName.DEAD, StatusName.DYING)


def _changes(status: Status, listed: Status) -> list[str]:
    numbers = (key for key in STATS if getattr(status.rules, key) != getattr(listed.rules, key))
    listed = statuses.with_rules(
        listed, secret=False
    )  # whoever starts it may lack the status's definition
    flags = (
        key for key in OWN_FLAGS if getattr(status.rules, key) and not getattr(listed.rules, key)
    )
    return [
        *(f"{key} {getattr(status.rules, key)}" for key in numbers),
        *(key.replace("_", "-") for key in flags),
    ]


def _afflicting(fight: Fight, who: Combatant, status: Status) -> str:
    rounds = statuses.rounds_left(fight, status)
    changed = _changes(status, statuses.defined(fight, status.name))
    unlike = any(each.name == status.name and each.rules != status.rules for each in who.statuses)
    if unlike and not any(each.split()[0] in STATS for each in changed):
        changed.insert(0, f"hit {status.rules.hit}")  # with no figure, it would take the other's
    return " ".join([quoted(status.name), *([str(rounds)] if rounds else []), *changed])
