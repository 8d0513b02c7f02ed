"""What outlasts a fight: the party, and the user's bestiary."""

from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine.catalog import of_any_pack
from tracker.engine.errors import Refused
from tracker.engine.model.fight import Combatant
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.terms import Name
from tracker.engine.names import label, words_for
from tracker.engine.rules.enlisting import rested, sheet_of
from tracker.engine.text import fold, listed
from tracker.library.fitting import fitted
from tracker.library.library import Library
from tracker.storage.layout import Kept
from tracker.table.table import Table

_UNHINDERED = ""
_STRANGER = "not in the lasting party; 'keep' adds them"


def put_in_party(library: Library, sheets: Sequence[Sheet]) -> None:
    """Each replaces its namesake, or joins at the end."""
    party = _party(library) | {fold(sheet.name): sheet for sheet in sheets}
    library.save_party(list(party.values()))


def keep(table: Table, members: Sequence[Combatant]) -> None:
    """On the DM's word, so it overwrites whatever the party has."""
    _write(table, members)
    party, names = _party(table.library), [fold(who.name) for who in members]
    try:
        table.note_kept({name: None if table.fight.finished else party.get(name) for name in names})
    except Refused:
        table.say("The save cannot be written, so 'finish' may not carry them over.", warning=True)


def carry_over(table: Table) -> None:
    """As a fight finishes, and only once. Whoever has changed since joining it is left alone."""
    try:
        party = _party(table.library)
        verdicts: dict[str, list[Combatant]] = {}
        for who in table.fight.combatants:
            if (verdict := _hindrance(table, who, party.get(fold(who.name)))) is not None:
                verdicts.setdefault(verdict, []).append(who)
        if due := verdicts.pop(_UNHINDERED, None):
            table.note_kept({fold(who.name): None for who in due})
            _write(table, due)
    except Refused as refusal:
        table.say(f"The party was not updated: {refusal}. 'keep' tries again.", warning=True)
        return
    for why, members in verdicts.items():
        table.say(f"Not carried over: {label(members)} ({why}).", warning=why != _STRANGER)


def _hindrance(table: Table, who: Combatant, now: Sheet | None) -> str | None:
    """Why the party's sheet, `now`, must stay as it is. None if there is nothing to carry over."""
    fight, name = table.fight, fold(who.name)
    joined = _as_joined(table)
    if not (name in joined or (fight.is_character(who) and not who.removed)):
        return None
    if now is None:
        gone = "no longer in the party, or its file has a mistake; 'keep' puts them back"
        return gone if name in joined else _STRANGER
    if joined.get(name) == now:
        return _UNHINDERED
    if _as_kept(table, who, []) == now:
        return None
    if name not in joined:
        why = "joined this fight from elsewhere"
    elif joined[name] is None:
        why = "this fight has been carried over before"
    else:
        why = "changed in the party since joining this fight"
    return f"{why}; 'keep' overwrites the party's"


def rest(library: Library) -> list[Sheet]:
    party = [rested(sheet) for sheet in _party(library).values()]
    if not party:
        raise Refused("there is no party yet; add characters to a fight, then 'keep' them")
    library.save_party(party)
    return party


def rest_at(table: Table) -> None:
    """Those who have joined a fight that has not begun are rested there too."""
    fight, before = table.fight, _party(table.library)
    after = {fold(sheet.name): sheet for sheet in rest(table.library)}
    joined = _as_joined(table)
    names = [
        name for name, sheet in before.items() if joined.get(name) == sheet and not fight.begun
    ]
    here = [who for who in fight.roster if fold(who.name) in names and not who.has("dead")]
    if not here:
        table.say(
            "The party has rested, and will join its next fight fresh. This fight is unchanged."
        )
        return
    table.play(f"restore {words_for(fight, here)}")
    table.note_kept({name: after[name] for name in names})
    table.say("The party has rested.")


def as_monster(who: Combatant, name: str | None) -> Sheet:
    """One with Hit Dice rolls its hit points afresh each time."""
    sheet = replace(sheet_of(who, fresh=True), name=Name(name or who.group or who.name))
    return replace(sheet, hp=()) if sheet.hd else sheet


def tell_left_out(table: Table, left_out: Sequence[str]) -> None:
    if left_out:
        table.say(
            f"Left out, as the content or its rules lack it: {listed(left_out)}.", warning=True
        )


def _as_joined(table: Table) -> Kept:
    """The party's sheets as this fight last saw them: on joining it, or on being kept from it."""
    return {**table.fight.party, **table.save.kept}


def _party(library: Library) -> dict[str, Sheet]:
    library.reload()  # another fight, or an editor, may have changed it
    return {fold(sheet.name): sheet for sheet in library.party()}


def _write(table: Table, members: Sequence[Combatant]) -> None:
    left_out: list[str] = []
    put_in_party(table.library, [_as_kept(table, who, left_out) for who in members])
    table.say(f"The party now has {label(members)} as they stand.")
    tell_left_out(table, left_out)


def _as_kept(table: Table, who: Combatant, left_out: list[str]) -> Sheet:
    sheet = replace(sheet_of(who), npc=who.sheet.npc or who.group is not None)
    library = table.library
    packs = [pack for pack in table.fight.rules.packs if pack in library.packs()]
    foreign = (kit.weapon for kit in sheet.weapons if kit.weapon not in library.weapons(packs))
    borrowed = {str(name): found for name in foreign if (found := of_any_pack(library, name))}
    return fitted(sheet, library, packs, left_out, borrowed)
