"""The lasting party: characters who are entered once, and join any fight."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from tracker.engine.model.rulebook import Tables
from tracker.engine.model.sheet import Sheet
from tracker.engine.model.validate import check_sheet, gear_named
from tracker.engine.party.members import identified, with_id, with_name
from tracker.engine.party.merge_sheets import merged
from tracker.engine.rules.roster.experience import levels_due
from tracker.errors import BadField, Mistake
from tracker.library.library import Library
from tracker.parsing.records import revise
from tracker.ui import party_care
from tracker.ui.sheet_form import (
    CHARACTER,
    OF_A_CHARACTER,
    needed_by_class,
    sheet_fields,
    sheet_gist,
)
from tracker.ui.toolkit.form import Form
from tracker.ui.toolkit.menu import confirm
from tracker.ui.toolkit.picker import Choice, Pick, untabbed
from tracker.ui.toolkit.router import Flow, Hint, KeyRouter
from tracker.ui.toolkit.styled_text import Row
from tracker.views.party import particulars, standing

_DETAIL_ROWS = 8
_NEW = "+"  # in place of an id: the row for a new character, so that a party is entered in one go


def character_from(
    library: Library, sheet: Sheet, given: dict[str, str], packs: Sequence[str] = ()
) -> Sheet:
    """A weapon may be any pack's. What the sheet had already is never held against it."""
    weapons = {name: w for pack in library.packs() for name, w in library.weapons([pack]).items()}
    weapons |= library.weapons(packs)
    things = {name: t for pack in library.packs() for name, t in library.things([pack]).items()}
    gear = partial(gear_named, weapons=weapons, things=things | dict(library.things(packs)))
    old, mistakes = list[Mistake](), list[Mistake]()
    if sheet.name:
        check_sheet(sheet, library.rulebook(packs), gear, old)
    sheet = check_sheet(revise(sheet, given), library.rulebook(packs), gear, mistakes)
    if new := [each for each in mistakes if str(each) not in map(str, old)]:
        raise new[0].refusal()
    return sheet


class _Page(Pick):
    """It stays in view beneath a task. While nothing is typed, a task's key chooses it."""

    def __init__(self, library: Library, party: list[Sheet], at: str) -> None:
        tables = library.rulebook(()).tables
        rows = [
            *(Choice(s.name, s, standing(tables, s), role=_role(tables, s)) for s in party),
            Choice("New character…", Sheet(), role="strong"),
            *(party_care.TASKS if party else ()),
        ]
        detail = partial(_detail, library)
        super().__init__("The party", rows, None, "remove", "open", detail, whole_page=True)
        self.party = party
        ids = [*(s.party_id for s in party), _NEW]
        self.place = ids.index(at) if at in ids else 0

    def may_edit_files(self) -> bool:
        return True

    def edit(self, key: str) -> None:
        task = next((each for each in self.choices if each.key == key), None)
        if task and not self.text.value:
            self.finish(task.value)
        else:
            super().edit(key)

    def finish(self, answer: Any) -> None:
        task = untabbed(answer)[0]
        if isinstance(task, Sheet):
            super().finish(answer)
            return
        selected = next((s for s in self.party if self.chosen and s is self.chosen.value), None)
        visit = party_care.Visit(self.router, self.party, selected, self._afresh)
        self.router.follow(partial(task, visit))

    def hints(self) -> Sequence[Hint]:
        """A large party pushes the tasks out of view, so their keys are here too."""
        own = super().hints()
        tasks = [
            (each.key, each.label.split()[0].strip("…").lower())
            for each in self.choices
            if each.key
        ]
        return [*own[:2], *([] if self.text.value else tasks), *own[2:]]

    def _told(self, width: int, height: int) -> list[Row]:
        return super()._told(width, min(height, _DETAIL_ROWS))

    def _afresh(self, at: str) -> None:
        self.router.close(self)
        open_party(self.router, at)


def open_party(router: KeyRouter, at: str = "") -> None:
    """`at` is the id of the member to select."""
    router.library.reload()
    router.follow(partial(_party, router, identified(router.library.party()), at))


def _party(router: KeyRouter, party: list[Sheet], at: str) -> Flow:
    library = router.library
    sheet, removing = untabbed((yield _Page(library, party, at)))
    if removing and sheet.name:
        question = f"Remove {sheet.name} from the party? This cannot be undone"
        if (yield confirm(question, "Keep", "Remove for good")):
            library.change_party(lambda now: [s for s in now if s.party_id != sheet.party_id])
    else:
        fields = sheet_fields(sheet, CHARACTER, without=("count", "cover", "conceal", "hidden"))
        wanted = partial(needed_by_class, library.rulebook(()).tables)
        walked = () if sheet.name else (len(CHARACTER), len(OF_A_CHARACTER), wanted)
        given = yield Form(sheet.name or "A new character", fields, *walked)
        new = character_from(library, sheet, given)
        library.change_party(partial(_with_edit, sheet, new))
    open_party(router, sheet.party_id if sheet.name else _NEW)


def _role(tables: Tables, sheet: Sheet) -> str:
    return "warn" if levels_due(tables, sheet) else ""


def _detail(library: Library, chosen: object) -> list[str]:
    if not (isinstance(chosen, Sheet) and chosen.name):
        return []
    return [sheet_gist(chosen), *particulars(library.rulebook(()), library, chosen)]


def _with_edit(old: Sheet, new: Sheet, party: list[Sheet]) -> list[Sheet]:
    """Only what the form changed is changed, since the file may have moved on behind the page."""
    member = with_id(party, old.party_id)
    if new.name != old.name and with_name((s for s in party if s is not member), new.name):
        raise BadField("name", f"{new.name} is in the party already; choose another name")
    if member is None:
        return [*party, new]
    edited = merged(old, new, member)
    if new.max_hp == old.max_hp and member.max_hp and new.hp != old.hp:
        edited = replace(edited, max_hp=member.max_hp)
    return [edited if each is member else each for each in party]
