"""Fixing the past: a step is replaced, and those after it are played again with the same dice."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from tracker.engine import changes
from tracker.engine.catalog import Catalog, StatBlock
from tracker.engine.decide import decide
from tracker.engine.errors import Refused
from tracker.engine.model.fight import Fight
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.step import Line, Step
from tracker.engine.model.weapon import Thing, Weapon
from tracker.engine.text import counted, listed, shown
from tracker.table.table import Table

MOST_CHANGES_TOLD = 12


class _AsItWas:
    """Content as this fight first met it, whatever has been edited since."""

    def __init__(self, fight: Fight, library: Catalog) -> None:
        self._fight, self._library = fight, library

    def packs(self) -> Mapping[str, str]:
        return self._library.packs()

    def things(self, packs: Sequence[str]) -> Mapping[str, Thing]:
        return self._library.things(packs)

    def stat_blocks(self, text: str) -> Sequence[StatBlock]:
        return self._library.stat_blocks(text)

    def _same(self, packs: Sequence[str]) -> bool:
        return tuple(packs) == self._fight.rules.packs

    def rulebook(self, packs: Sequence[str]) -> Rulebook:
        return self._fight.rules if self._same(packs) else self._library.rulebook(packs)

    def weapons(self, packs: Sequence[str]) -> Mapping[str, Weapon]:
        own = self._fight.weapons if self._same(packs) else {}
        listed_things = self._library.things(packs)
        kept = {n: w for n, w in own.items() if not w.grade or n in listed_things}
        return {**self._library.weapons(packs), **kept}

    def monsters(self, packs: Sequence[str]) -> Mapping[str, Sheet]:
        return ChainMap(self._fight.monsters, cast(dict[str, Sheet], self._library.monsters(packs)))

    def party(self) -> Sequence[Sheet]:
        return list(self._fight.party.values()) or self._library.party()


def amend(table: Table, number: int, command: str) -> Step:
    """A step that stands for the whole correction, so that one undo takes it back."""
    old = table.steps[number - 1 :]
    fight, catalog = table.state_after(number - 1), _AsItWas(table.fight, table.library)
    replay: list[Step] = []
    for place, was in enumerate(old, number):
        if place == number:
            step = decide(fight, command, place, catalog, table.asking, was.seed)
        else:
            step = _again(fight, was, place, catalog)
        replay.append(step)
        fight = changes.apply(fight, step.changes)
    fight.name = table.fight.name
    retold = sum(new.lines != was.lines for new, was in zip(replay[1:], old[1:], strict=True))
    told = [f"Step {number} is now {shown(command)}.", *(line.text for line in replay[0].lines[:3])]
    if replay[1:]:
        told.append(
            f"{counted(len(replay) - 1, 'later step')} replayed; {retold} came out differently."
        )
    return _revision(table, f"amend {number} {command}", fight, number - 1, replay, told)


def rewind(table: Table, number: int) -> Step:
    told = [f"Back to {f'step {number}' if number else 'the start'}; 'undo' returns."]
    return _revision(table, f"rewind {number}", table.state_after(number), number, [], told)


def _again(fight: Fight, was: Step, number: int, catalog: Catalog) -> Step:
    if was.command == "no" and not fight.offers:  # what was declined is no longer offered
        return Step(was.command, fight.round)
    try:
        step = decide(fight, was.command, number, catalog, seed=was.seed)
        if step.actor != was.actor and step.actor is not None:
            raise Refused(f"it would now be {fight.combatants[step.actor].name}'s slot")
    except Refused as refusal:
        raise Refused(
            f"step {number}, {shown(was.command)}, no longer fits: {refusal}."
            f" Nothing has changed; 'rewind {number - 1}' and amend again, or fix it by hand"
        ) from None
    return step


def _revision(
    table: Table, command: str, fight: Fight, keeps: int, replay: list[Step], told: list[str]
) -> Step:
    differences = list(_differences(table.fight, fight))
    summary = (
        f"Now: {listed(differences, most=MOST_CHANGES_TOLD)}."
        if differences
        else "No hit points or statuses change."
    )
    lines = tuple(Line(text, "note") for text in (*told, summary))
    step = Step(command, fight.round, changes.between(table.fight, fight), lines)
    return replace(step, keeps=keeps, replay=tuple(replay))


def _differences(before: Fight, after: Fight) -> Iterator[str]:
    was = {who.name: who for who in before.roster}
    for who in after.roster:
        old = was.pop(who.name, None)
        if old is None:
            yield f"{who.name} is in the fight"
            continue
        if old.hp != who.hp:
            yield f"{who.name} has {who.hp} hp (was {old.hp})"
        had, has = ([status.name for status in each.statuses] for each in (old, who))
        yield from (f"{who.name} is {name}" for name in has if name not in had)
        yield from (f"{who.name} is not {name}" for name in had if name not in has)
    yield from (f"{name} is not in the fight" for name in was)
