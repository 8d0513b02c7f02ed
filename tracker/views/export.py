"""A fight written out: as an encounter file, or its log as Markdown."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from tracker.engine.errors import Refused
from tracker.engine.model.fight import Combatant, Declaration, Fight
from tracker.engine.model.sheet import Encounter, Sheet
from tracker.engine.model.step import Step
from tracker.engine.model.terms import Feet, Name, Word
from tracker.engine.rules import distance, legality
from tracker.engine.rules.enlisting import sheet_of
from tracker.engine.rules.options import spelled
from tracker.engine.text import printable, quoted
from tracker.library.files import write_text
from tracker.library.library import Library
from tracker.views.roster import conditions, units

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#~&!$]|^[-+=]|(?<=^\d)[.)]|(?<=\w):(?=//)")


def encounter_of(fight: Fight) -> Encounter:
    """Those who stand, as they stand, with their distances and standing declarations."""
    kept = [[who for who in unit if not who.has("dead")] for unit in units(fight)]
    kept = [unit for unit in kept if unit]
    sides: dict[Name, tuple[Sheet, ...]] = {Name(side): () for side in fight.sides}
    labels: dict[int, str] = {}
    namesakes: dict[str, list[Combatant]] = {}
    for unit in kept:
        sides[Name(unit[0].side)] += tuple(_sheets(unit))
        namesakes.setdefault(unit[0].group or unit[0].name, []).extend(unit)
    for name, members in namesakes.items():  # as the new fight will number them
        labels |= {
            w.id: quoted(f"{name} {n}" if members[1:] else name) for n, w in enumerate(members, 1)
        }
    scene = ("terrain", "plane", "light", "indoors", "wet", "underwater", "notes")
    return Encounter(
        name=Name(fight.name),
        rules=fight.rules.packs,
        options={Word(name): on for name, on in sorted(fight.switches.items())},
        range=Feet(fight.range),
        players=None if fight.players == fight.sides[0] else Name(fight.players),
        sight=None if fight.terrain == "clear" else Feet(fight.sight),
        sides=sides,
        commands=tuple(_commands(fight, [who for unit in kept for who in unit], labels)),
        **{name: getattr(fight, name) for name in scene},
    )


def _sheets(unit: Sequence[Combatant]) -> Iterator[Sheet]:
    """Members who differ only in hit points share an entry."""

    def entry(who: Combatant) -> Sheet:
        sheet = sheet_of(who)
        lasting = tuple(
            s.name
            for s in who.statuses
            if s.ends is None and not s.burns and s.name not in ("dying", "unconscious")
        )
        return replace(
            sheet,
            name=Name(who.group or who.name),
            hp=(),
            max_hp=None if who.hp == who.max_hp else who.max_hp,
            weapons=tuple(replace(k, full=None) if k.full == k.count else k for k in sheet.weapons),
            statuses=lasting,
            cover=who.sheet.cover,
            conceal=who.sheet.conceal,
            hidden=who.sheet.hidden,
        )

    for sheet, alike in groupby(unit, entry):
        hit_points = tuple(sheet_of(who).hp[0] for who in alike)
        yield replace(sheet, count=len(hit_points), hp=hit_points)


def _commands(fight: Fight, members: Sequence[Combatant], labels: dict[int, str]) -> Iterator[str]:
    spots: dict[int, list[Combatant]] = {}
    for who in members:
        spots.setdefault(who.spot, []).append(who)
    for key, feet in sorted(fight.gaps.items()):
        ends = [spots.get(int(spot), []) for spot in key.split(":")]
        if all(ends):
            near, far = (",".join(labels[who.id] for who in end) for end in ends)
            yield f"range {near} to {far} {feet}"
    for who in members:
        for foe in distance.foes_of(fight, who):
            if foe.id > who.id and foe.id in labels:
                yield f"engage {labels[who.id]} at {labels[foe.id]}"
    for who in members:
        if line := _declaration(fight, who, who.standing, labels):
            yield line


def _declaration(
    fight: Fight, who: Combatant, declared: Declaration, labels: dict[int, str]
) -> str:
    aimed = [labels[t] for t in declared.targets if t in labels and not fight.combatants[t].fallen]
    weapons = [name for name in (declared.weapon, declared.offhand) if name]
    own = {arm.name for arm in who.arms if not arm.picked_up} | {"fist"}
    barred = who.fallen or legality.objection(fight, who, declared) or not own.issuperset(weapons)
    if barred or declared.action in ("idle", "covering") or (declared.targets and not aimed):
        return ""
    parts = [
        declared.action,
        labels[who.id],
        f"at {','.join(aimed if declared.spread else aimed[:1])}" if aimed else "",
        "with " + " and ".join(map(quoted, weapons)) if weapons else "",
        "" if declared.distance is None else str(declared.distance),
        *(word for word in spelled(declared.options) if word not in ("dismount", "disarm")),
    ]
    return " ".join(filter(None, parts))


def _text(words: str) -> str:
    """Users' text stays text: nothing in it can become a link, a tag or a heading."""
    return _MARKDOWN.sub(lambda mark: "\\" + mark[0], printable(words))


def log_of(fight: Fight, steps: Sequence[Step]) -> str:
    lines = [f"# {_text(fight.name)}"]
    for number, in_round in groupby(steps, lambda step: step.round):
        lines += ["", f"## Round {number}", ""]
        lines += [f"- {_text(line.text)}" for step in in_round for line in step.lines]
    lines += ["", "## Roster", "", "| Side | Name | Hit points | Condition |", "|---|---|---|---|"]
    for who in (who for unit in units(fight) for who in unit):
        cells = (who.side, who.name, f"{who.hp} of {who.max_hp}", ", ".join(conditions(fight, who)))
        lines.append(f"| {' | '.join(map(_text, cells))} |")
    return "\n".join(lines) + "\n"


def exported(as_log: bool, fight: Fight, steps: Sequence[Step], library: Library) -> str:
    return log_of(fight, steps) if as_log else library.encounter_text(encounter_of(fight))


def write_export(
    path: Path, fight: Fight, steps: Sequence[Step], library: Library, as_log: bool | None = None
) -> None:
    """The file's ending says which kind, unless `as_log` does."""
    name, ending = printable(str(path)), path.suffix.lower()
    if as_log is None and ending not in (".md", ".txt", ".yaml", ".yml"):
        raise Refused(f"{name} needs an ending: .md for the log, or .yaml for an encounter file")
    if os.path.lexists(path):
        raise Refused(f"{name} is there already; choose another name, or delete it first")
    write_text(
        path,
        exported(ending in (".md", ".txt") if as_log is None else as_log, fight, steps, library),
    )
