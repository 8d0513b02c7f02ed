"""Adding to a fight: the bestiary as you type, a form, the party, or pasted stat blocks."""

import re
from collections.abc import Iterator, Sequence

from tracker.engine.catalog import StatBlock
from tracker.engine.errors import Refused
from tracker.engine.model.fight import Fight
from tracker.engine.model.sheet import Sheet
from tracker.engine.names import exactly
from tracker.engine.text import fold, printable, quoted, singulars
from tracker.table import keeping
from tracker.ui.desk import Flow, Hint, Mode
from tracker.ui.fight import choices
from tracker.ui.fight.editing import field_words, quoted_always
from tracker.ui.fight.screen import FightScreen
from tracker.ui.modes.entry import Ask, on_one_line, prompt_row, with_line_ends
from tracker.ui.modes.form import Field, Form
from tracker.ui.modes.pick import Choice, Pick
from tracker.ui.modes.reader import Reader
from tracker.ui.party import character_from
from tracker.ui.rows import Row, paragraph, span
from tracker.ui.sheet_form import CHARACTER, MONSTER, sheet_fields, sheet_gist

_COUNTED = re.compile(r"(\d{0,4})\s*(?:[x×] )?(.*)", re.ASCII)
_NEW_CHARACTER, _NEW_MONSTER, _PASTE, _PARTY = "*character", "*monster", "*paste", "*party"


def _foes(fight: Fight) -> str:
    return next((side for side in fight.sides if side != fight.players), fight.players)


def _next_side(fight: Fight, side: str) -> str:
    return fight.sides[(fight.sides.index(side) + 1) % len(fight.sides)]


class _Bestiary(Pick):
    """`6orc` is six orcs. Tab changes the side that they join."""

    def __init__(self, screen: FightScreen) -> None:
        super().__init__("", lambda: _entries(screen), enter="add")
        self.screen, self.side = screen, _foes(screen.fight)

    @property
    def count(self) -> str:
        counted = _COUNTED.fullmatch(self.text.value.strip())
        return counted[1] if counted else ""

    @property
    def query(self) -> str:
        counted = _COUNTED.fullmatch(self.text.value.strip())
        return counted[2] if counted else ""

    def search(self, query: str) -> list[Choice]:
        if not query:
            return self.choices
        found = next(filter(None, map(super().search, (query, *singulars(query)))), [])
        return [
            *found,
            Choice(f"New monster: {self.query}…", _NEW_MONSTER),
            Choice(f"New character: {self.query}…", _NEW_CHARACTER),
        ]

    def key(self, key: str) -> None:
        if key == "tab":
            self.side = _next_side(self.screen.fight, self.side)
        elif key == "enter" and (chosen := self.chosen):
            typed = (
                self.query if chosen.label.startswith(("New monster:", "New character:")) else ""
            )
            self.finish((chosen.value, self.count, self.side, typed))
        else:
            super().key(key)

    def paste(self, text: str) -> None:
        if re.search(r"[:;,]|\n.", text):
            self.desk.close(self)
            self.desk.open(Pasted(self.screen, text, self.side))
        else:
            super().paste(text)

    def panel(self, width: int, most: int) -> list[Row]:
        self.title = f"Add {self.count + ' ' if self.count else ''}to {self.side}"
        return super().panel(width, most)

    def prompt(self, width: int) -> Row:
        return prompt_row(
            "Add:",
            self.text,
            width,
            "" if self.text.value else "a count and a monster, such as 6 orc",
        )

    def hints(self) -> Sequence[Hint]:
        return [("enter", "add"), ("tab", "side"), *super().hints()[1:]]


def _entries(screen: FightScreen) -> Iterator[Choice]:
    yield Choice("New character…", _NEW_CHARACTER, "kept in the lasting party", role="strong")
    yield Choice("New monster…", _NEW_MONSTER, "a name and Hit Dice are enough", role="strong")
    yield Choice("Paste a stat block…", _PASTE, "one, or a whole room of them", role="strong")
    away = [
        sheet for sheet in screen.table.library.party() if not exactly(screen.fight, sheet.name)
    ]
    if away:
        yield Choice("The party", _PARTY, ", ".join(sheet.name for sheet in away), role="strong")
        yield from (Choice(sheet.name, sheet, sheet_gist(sheet)) for sheet in away)
    yield from choices.monsters(screen.table)


def add(screen: FightScreen) -> Flow:
    fight = screen.fight
    name, count, side, typed = yield _Bestiary(screen)
    if name == _PASTE:
        screen.desk.open(Pasted(screen, "", side))
    elif name == _NEW_CHARACTER:
        yield from new_character(screen, typed.title())
    elif name == _NEW_MONSTER:
        start = {"name": typed.title(), "count": count}
        fields = [f._replace(value=start.get(f.name, "")) for f in sheet_fields(Sheet(), MONSTER)]
        fields.insert(
            len(MONSTER), Field("side", side, "A new name opens a new side.", fight.sides)
        )
        given = start | (yield Form("A new monster", fields, len(MONSTER)))
        _add_new(screen, given, given.pop("side", side))
    elif name == _PARTY:
        screen.run("add party")
    elif isinstance(name, Sheet):
        screen.run(f"add party {quoted_always(name.name)}")
    else:
        screen.run(" ".join(filter(None, ("add", count, quoted(name), "to", quoted(side)))))


def new_character(screen: FightScreen, name: str = "") -> Flow:
    fields = [
        f._replace(value=name) if f.name == "name" else f
        for f in sheet_fields(Sheet(), CHARACTER, ("count", "hd"))
    ]
    keep = Field(
        "party", "", "Keep it in the lasting party, to join any fight.", ("yes", "no"), "yes"
    )
    given = {"name": name} | (
        yield Form(
            "A new character",
            [*fields[: len(CHARACTER)], keep, *fields[len(CHARACTER) :]],
            len(CHARACTER),
        )
    )
    kept = not given.pop("party", "").lower().startswith("n")
    library, fight = screen.table.library, screen.fight
    sheet = character_from(library, Sheet(), given, fight.rules.packs)
    taken = exactly(fight, sheet.name) or any(
        fold(each.name) == fold(sheet.name) for each in library.party()
    )
    if kept and not taken:
        keeping.put_in_party(library, [sheet])
        screen.run(f"add party {quoted_always(sheet.name)}")
    else:
        _add_new(screen, given, fight.players)
        if kept:
            screen.desk.tell(
                f"That name is taken, so this {sheet.name} is in this fight only.", "warn"
            )


def _add_new(screen: FightScreen, given: dict[str, str], side: str) -> None:
    name = given.pop("name", "")
    if not name:
        raise Refused("name: it needs a name")
    screen.run(f"add new {quoted_always(name)} {field_words(given)} to new {quoted_always(side)}")


class Pasted(Reader):
    """What was read from pasted text, to be checked before it joins the fight."""

    def __init__(self, screen: FightScreen, text: str, side: str = "") -> None:
        super().__init__("Stat blocks", [], enter="add")
        self.screen, self.side = screen, side or _foes(screen.fight)
        self._read(text)

    def _read(self, text: str) -> None:
        self.text, self.problem = text, ""
        self.blocks: Sequence[StatBlock] = ()
        try:
            self.blocks = self.screen.table.library.stat_blocks(text) if text.strip() else ()
        except Refused as refusal:
            self.problem = str(refusal)
        if text.strip() and not self.blocks and not self.problem:
            self.problem = (
                "no stat block is in this yet; one reads like 'Orcs (3): AC 6; HD 1; Dmg 1-8'"
            )
        self._laid_out = 0, []

    def rows(self, width: int) -> list[Row]:
        rows: list[Row] = []
        for sheet, unread in self.blocks:
            rows += [
                [span(f" {sheet.count} × {sheet.name}", "title")],
                *paragraph(f"  {sheet_gist(sheet)}", width),
            ]
            if sheet.notes and not unread:
                rows += paragraph(
                    f"  for you to run, from its notes: {sheet.notes}", width, "dim", hang=2
                )
            for text in unread:
                rows += paragraph(
                    printable(f"  ! kept in the notes: {text}"), width, "warn", hang=2
                )
        if not self.blocks:
            rows += paragraph(
                f"✗ {self.problem}" if self.problem else "Paste or type it here.",
                width,
                "error" if self.problem else "note",
            )
            rows += [
                [],
                *(
                    row
                    for line in self.text[-4000:].split("\n")
                    for row in paragraph(printable(line), width, "dim")
                ),
            ]
        return rows

    def key(self, key: str) -> None:
        if key == "enter" and self.blocks:
            self.then = lambda _: self.screen.run(
                f"add {quoted_always(self.text)} to {quoted(self.side)}"
            )
            self.finish(None)
        elif key == "tab":
            self.side = _next_side(self.screen.fight, self.side)
        elif key == "ctrl+e":
            correct = Ask("Correct it:", on_one_line(self.text))
            self.desk.open(correct, lambda text: self._read(with_line_ends(text)))
        elif len(key) == 1 or key in ("enter", "backspace"):
            self._read(
                self.text[:-1]
                if key == "backspace"
                else self.text + ("\n" if key == "enter" else key)
            )
        elif key == "escape":
            Mode.key(self, key)
        elif key != "left":
            super().key(key)

    def paste(self, text: str) -> None:
        self._read(f"{self.text}\n\n{text}" if self.blocks else text)

    def prompt(self, width: int) -> Row:
        count = sum(block.sheet.count for block in self.blocks)
        return [span(f" Add these {count} to {self.side}?", "title")] if count else []

    def hints(self) -> Sequence[Hint]:
        adding = [("enter", "add"), ("tab", "side")] if self.blocks else []
        return [*adding, ("ctrl+e", "correct the text"), ("down", "scroll"), ("escape", "cancel")]
