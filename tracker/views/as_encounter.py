"""A fight as an encounter that starts it again: those who live, as they stand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from msgspec.structs import replace

from tracker.commands.run import begin, tried
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.model.power import Stock
from tracker.engine.model.sheet import Encounter, Sheet
from tracker.engine.model.status import Casting
from tracker.engine.model.types import Feet, Formula, Name, Word
from tracker.engine.model.weapon import Weapon
from tracker.engine.party.members import identified
from tracker.engine.rules.roster import sheet_statuses
from tracker.engine.rules.roster.joining import carried_by
from tracker.errors import Refused
from tracker.library.drop_missing import fitted
from tracker.library.library import Library
from tracker.parsing.scalars import LONGEST_TEXT
from tracker.parsing.shorthand import to_text
from tracker.text import fold, quoted, shown
from tracker.views import setup_commands
from tracker.views.phrases import units

_SCENE = ("terrain", "plane", "light", "indoors", "wet", "underwater", "notes")


def restaged(
    fight: Fight, library: Library, left_out: list[str], members: Mapping[int, str]
) -> Encounter:
    """Adds to the list whatever cannot be set up again with the content as it now is.

    `members` has the party ids of those who are to start as the party then has them.
    """
    packs = tuple(pack for pack in fight.rules.packs if pack in library.packs())
    left_out += [f"the pack {pack}" for pack in fight.rules.packs if pack not in packs]
    known = {*library.weapons(packs), *library.things(packs)}
    made = {
        name: weapon
        for name, weapon in fight.weapons.items()
        if name not in known and weapon.counts_as in known
    }
    sides: dict[Name, tuple[Sheet, ...]] = {Name(side): () for side in fight.sides}
    characters = {fold(who.name) for who in fight.roster if fight.is_character(who)}
    precast = setup_commands.precast(fight, fight.combatants)
    cast: list[Combatant] = []
    full: list[Sheet] = []
    for unit in _with_those_who_wait(fight):
        living = [who for who in unit if not who.has(StatusName.DEAD)]
        sheets = [
            fitted(_sheet(fight, who, characters, members, precast), library, packs, left_out, made)
            for who in living
        ]
        sides[Name(unit[0].side)] += tuple(_entries(living, sheets, made))
        left_out += setup_commands.under_way(fight, living)
        cast += living
        full += sheets
    again = setup_commands.precast_areas(fight)
    left_out += [f"the {area.name} on the map" for area in fight.clouds_on_map if area not in again]
    rules = library.rulebook(packs)
    switches = {
        Word(name.value): on
        for name, on in fight.switches.items()
        if not on or rules.supports(name)
    }
    left_out += [f"the option {name}" for name in fight.switches if Word(name) not in switches]
    bare = Encounter(
        name=Name(fight.name),
        rules=packs,
        options=dict(sorted(switches.items())),
        range=Feet(fight.range),
        map=fight.map,
        players=None if fight.players == fight.sides[0] else Name(fight.players),
        whole_party=bool(members) and _all_present(library, members),
        sight=None if fight.sight == fight.range else Feet(fight.sight),
        sides=sides,
        **{name: getattr(fight, name) for name in _SCENE},
    )
    stage = begin(bare, library, fight.seed)
    twins = setup_commands.Twins(stage, cast)
    commands = [
        *map(_improvising, made.values()),
        *(
            f"set {twins.word([who.id])} weapons {quoted(to_text(sheet.weapons))}"
            for who, sheet in zip(cast, full, strict=True)
            if who.id not in members and any(carried.weapon in made for carried in sheet.weapons)
        ),
        *setup_commands.commands(fight, cast, twins, members),
    ]
    # Plans take long to rehearse, and these cannot fail.
    plans = setup_commands.plans(cast, twins)
    return replace(bare, commands=(*rehearsed(stage, commands, library, left_out), *plans))


def _with_those_who_wait(fight: Fight) -> list[list[Combatant]]:
    waiting = groupby((who for who in fight.combatants if who.arrives), lambda who: who.tag)
    everyone = [*units(fight), *(list(unit) for _, unit in waiting)]
    return sorted(everyone, key=lambda unit: fight.sides.index(unit[0].side))


def _all_present(library: Library, members: Mapping[int, str]) -> bool:
    party = identified(library.party())
    present = {member.name for member in party if member.party_id in members.values()}
    return all(member.name in present or sheet_statuses.is_dead(member) for member in party)


def _sheet(
    fight: Fight,
    who: Combatant,
    characters: set[str],
    members: Mapping[int, str],
    precast: Iterable[tuple[int, Casting]],
) -> Sheet:
    """Without its hit points, so that a group's members can be compared."""
    volleys = {
        equipped.natural: equipped.carried.count
        for equipped in who.weapons
        if equipped.natural is not None
    }
    return replace(
        who.sheet,
        memorized=_before_precasting(who, precast),
        # A character who shared a name with a group would become one of it.
        name=Name(who.group if who.group and fold(who.group) not in characters else who.name),
        monster=None,
        party_id=members.get(who.id, ""),
        party_tag="",
        # The new fight's first round is this one.
        arrives=Formula(str(who.arrives - max(0, fight.round - 1))) if who.arrives else None,
        max_hp=None if who.hp == who.max_hp else who.max_hp,
        weapons=tuple(
            replace(carried, full=None) if carried.full == carried.count else carried
            for carried in carried_by(who)
        ),
        attacks=tuple(
            replace(attack, count=volleys.get(place, attack.count))
            for place, attack in enumerate(who.sheet.attacks)
        ),
        statuses=tuple(
            sheet_statuses.for_sheet(fight, status)
            for status in who.statuses
            if setup_commands.on_sheet(fight, status, who.id in members)
        ),
        # The last of a band of hirelings must not turn into a player character.
        npc=who.side == fight.players and not fight.is_character(who),
    )


def _before_precasting(who: Combatant, precast: Iterable[tuple[int, Casting]]) -> tuple[Stock, ...]:
    """The new fight's commands cast those spells again, and so spend them again."""
    memorized = list(who.sheet.memorized)
    for caster, spell in precast:
        for place, each in enumerate(memorized if caster == who.id else ()):
            if fold(each.name) == fold(spell.name) and each.count < (each.full or 0):
                whole = each.count + 1 == each.full
                memorized[place] = Stock(each.name, each.count + 1, None if whole else each.full)
                break
    return tuple(memorized)


def _entries(
    members: Sequence[Combatant], sheets: Sequence[Sheet], made: dict[str, Weapon]
) -> Iterator[Sheet]:
    """Those alike but for hit points and squares share an entry. No file names what was `made`."""
    for sheet, alike in groupby(zip(members, sheets, strict=True), lambda pair: pair[1]):
        run = [who for who, _ in alike]
        hp = tuple(Formula(str(who.hp)) for who in run)
        at = tuple(Word(str(who.square)) for who in run if who.square) or sheet.at[: len(run)]
        weapons = tuple(carried for carried in sheet.weapons if carried.weapon not in made)
        yield replace(
            sheet, count=len(hp), hp=hp if len(set(hp)) > 1 else hp[:1], weapons=weapons, at=at
        )


def _improvising(made: Weapon) -> str:
    """An object is at its best class when it is used the way that it was made for."""
    flung = made.thrown_as or made
    thrown = " thrown" if made.kind != "melee" or flung.grade < made.grade else ""
    base, grade = quoted(made.counts_as or ""), min(made.grade, flung.grade)
    return f"improvise {quoted(made.name)} as {base} class {grade}{thrown}"


def rehearsed(
    stage: Fight, commands: Sequence[str], library: Library, left_out: list[str]
) -> Iterator[str]:
    """Those that go through, so that the file is sure to start."""
    for command in commands:
        try:
            if len(command) > LONGEST_TEXT:
                raise Refused("too long for a file")
            stage = tried(stage, command, library)
        except Refused:
            left_out.append(shown(command))
        else:
            yield command
