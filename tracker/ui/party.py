"""The lasting party: characters who are entered once, and join any fight."""

from collections.abc import Sequence
from functools import partial

from tracker.engine.errors import Refused
from tracker.engine.model.sheet import Sheet
from tracker.engine.reading import Mistake, revise
from tracker.engine.references import check_sheet, gear_named
from tracker.engine.text import fold
from tracker.library.library import Library
from tracker.table import keeping
from tracker.ui.desk import Desk, Flow
from tracker.ui.modes.form import Form
from tracker.ui.modes.pick import Choice, Pick, confirm, untabbed
from tracker.ui.sheet_form import CHARACTER, sheet_fields, sheet_gist


def character_from(
    library: Library, sheet: Sheet, given: dict[str, str], packs: Sequence[str] = ()
) -> Sheet:
    mistakes: list[Mistake] = []
    gear = partial(gear_named, weapons=library.weapons(packs), things=library.things(packs))
    sheet = check_sheet(revise(sheet, given), library.rulebook(packs), gear, mistakes)
    if mistakes:
        raise Refused(str(mistakes[0]))
    return sheet


def open_party(desk: Desk) -> None:
    desk.library.reload()
    desk.follow(partial(_party, desk, list(desk.library.party())))


def _party(desk: Desk, party: list[Sheet]) -> Flow:
    library = desk.library
    rows = [
        *(Choice(sheet.name, sheet, sheet_gist(sheet)) for sheet in party),
        Choice("New character…", Sheet(), role="strong"),
    ]
    if party:
        rows.append(Choice("Rest", None, "restores hit points and ammunition", role="strong"))
    picked = yield Pick("The party", rows, tab="remove", enter="open", whole_page=True)
    sheet, removing = untabbed(picked)
    if sheet is None:
        keeping.rest(library)
        desk.tell("The party has rested.")
    elif removing and sheet.name:
        question = f"Remove {sheet.name} from the party? This cannot be undone"
        if (yield confirm(question, "Keep", "Remove for good")):
            library.save_party([each for each in party if each is not sheet])
    else:
        fields = sheet_fields(sheet, CHARACTER, without=("count", "cover", "conceal", "hidden"))
        given = yield Form(
            sheet.name or "A new character", fields, 0 if sheet.name else len(CHARACTER)
        )
        new = character_from(library, sheet, given)
        if any(fold(each.name) == fold(new.name) and each is not sheet for each in party):
            raise Refused(f"name: {new.name} is in the party already; choose another name")
        library.save_party(
            [new if each is sheet else each for each in party] if sheet.name else [*party, new]
        )
    open_party(desk)
