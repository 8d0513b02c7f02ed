"""What outlasts a fight: the party, the user's bestiary, and prepared fights."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.errors import Refused
from tracker.engine.model.fight import Combatant
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.terms import Name
from tracker.engine.names import label
from tracker.engine.rules.enlisting import rested, sheet_of
from tracker.engine.text import fold
from tracker.library.library import Library
from tracker.table.table import Table


def put_in_party(library: Library, sheets: Sequence[Sheet]) -> None:
    """Each replaces its namesake, or joins at the end."""
    library.reload()
    party = {fold(sheet.name): sheet for sheet in (*library.party(), *sheets)}
    library.save_party(list(party.values()))


def keep(table: Table, members: Sequence[Combatant]) -> None:
    put_in_party(table.library, [sheet_of(who) for who in members])
    table.say(f"The party now has {label(members)} as they stand.")


def carry_over(table: Table) -> None:
    """As a fight finishes. A character who has moved on since joining it is never overwritten."""
    fight, library = table.fight, table.library
    library.reload()
    try:
        now = {fold(sheet.name): sheet for sheet in library.party()}
        ours = [who for who in fight.roster if who.side == fight.players and fold(who.name) in now]
        same = [who for who in ours if fight.party.get(fold(who.name)) == now[fold(who.name)]]
        if same:
            keep(table, same)
        if moved_on := [w for w in ours if w not in same and sheet_of(w) != now[fold(w.name)]]:
            table.say(
                f"The party is left as it is for {label(moved_on)}: it has changed since this"
                " fight began. 'keep' overwrites it.",
                warning=True,
            )
    except Refused as refusal:
        table.say(f"The party was not updated: {refusal}. 'keep' tries again.", warning=True)


def rest(library: Library) -> list[Sheet]:
    library.reload()
    party = [rested(sheet) for sheet in library.party()]
    if not party:
        raise Refused("there is no party yet; add characters to a fight, then 'keep' them")
    library.save_party(party)
    return party


def as_monster(who: Combatant, name: str | None) -> Sheet:
    """One with Hit Dice rolls its hit points afresh each time."""
    sheet = replace(sheet_of(who, fresh=True), name=Name(name or who.group or who.name))
    return replace(sheet, hp=()) if sheet.hd else sheet
