"""The content files on disk, the bundled ones and the user's, as they were when first read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tracker import paths
from tracker.engine.catalog import StatBlock
from tracker.engine.model.sheet import Encounter, Sheet
from tracker.errors import Mistake, Refused
from tracker.files import yaml_files
from tracker.library.content_file import LONG_FILE, ContentFile, Entry
from tracker.library.encounters import Roster, read_encounter
from tracker.library.packs import Pack, choose_packs, gather_packs, refuse_clashes
from tracker.library.prepared import by_title, fights_in
from tracker.library.ruleset import Ruleset
from tracker.library.validate import among
from tracker.library.yaml.read import in_line_order
from tracker.text import counted

ENCOUNTERS = "encounters"
PARTY = "party.yaml"
MOST_LISTED = 40  # mistakes in one refusal


def _content_files(folder: Path) -> list[Path]:
    settings = paths.settings_file()
    return [
        path
        for path in yaml_files(folder)
        if path.relative_to(folder).parts[0].lower() not in (ENCOUNTERS, paths.SETTINGS)
        and path != settings
    ]


def _stamps(folder: Path) -> list[object]:
    """What an edit to any of its files changes."""
    stamps: list[object] = []
    for path in _content_files(folder):
        with suppress(OSError):
            stat = path.stat()
            stamps.append((path, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return stamps


def _says(file: ContentFile) -> object:
    """One that cannot be read is like no other, so that its cause is told afresh."""
    return file.path if file.bundled else (file.path, file.text or file)


class Collection:
    def __init__(self, user: Path, extra: ContentFile | None = None) -> None:
        """`extra` is a file to try out: it is laid on last, or takes its own place."""
        self.user = user
        self._stamps = _stamps(user)
        bundled = paths.bundled_content()
        self.files = [
            ContentFile(path, bundled=folder == bundled)
            for folder in dict.fromkeys((bundled, user))
            for path in _content_files(folder)
        ]
        self.files = [file for file in self.files if file.bundled or not file.is_encounter]
        if extra:
            same = [file.path.resolve() == extra.path.resolve() for file in self.files]
            place = same.index(True) if any(same) else len(same)
            self.files[place : place + 1] = [extra]
        self._rulesets: dict[tuple[str, ...], Ruleset] = {}
        self._examined = False

    def take_over(self, earlier: "Collection") -> None:
        """What that one has worked out holds still if no file but the party's says anything new."""
        old, new = earlier._rule_files(), self._rule_files()
        if list(map(_says, old)) == list(map(_says, new)):
            kept = {file.path: file for file in old}
            self.files = [kept.get(file.path, file) for file in self.files]
            self._rulesets = earlier._rulesets

    def _rule_files(self) -> list[ContentFile]:
        party = self.user / PARTY
        return [file for file in self.files if file.path != party or set(file.sections) - {"party"}]

    def file_at(self, path: Path) -> ContentFile:
        return next((file for file in self.files if file.path == path), ContentFile(path))

    def up_to_date(self) -> bool:
        return self._stamps == _stamps(self.user)

    def reading_ahead(self, packs: Sequence[str]) -> Iterator[object]:
        for file in self.files:
            yield file.pack
            yield file.clippings or (file.bundled and file.document)
        yield self.packs
        yield from self.ruleset(packs).reading_ahead()
        yield self.party
        yield self.stat_blocks("Orc: AC 6; HD 1; Dmg 1-8")  # its patterns are compiled as needed

    @cached_property
    def packs(self) -> dict[str, Pack]:
        return gather_packs(self.files)

    def ruleset(self, packs: Sequence[str]) -> Ruleset:
        asked = tuple(packs)
        if asked not in self._rulesets:
            chosen = choose_packs(asked, self.packs) if asked else []
            names = tuple(pack.name for pack in chosen)
            if names not in self._rulesets:
                refuse_clashes(chosen, self.files)
                self._rulesets[names] = Ruleset(self.files, names)
            self._rulesets[asked] = self._rulesets[names]
        return self._rulesets[asked]

    def stat_blocks(self, text: str) -> Sequence[StatBlock]:
        from tracker.library.stat_blocks import read_all  # most files have no stat line

        return read_all(self.ruleset(()), text)

    def user_monsters(self) -> dict[str, list[Entry]]:
        return {
            name: own
            for name, entries in self.ruleset(()).monsters.entries.items()
            if (own := [entry for entry in entries if not entry.file.bundled])
        }

    @cached_property
    def party(self) -> tuple[Sheet, ...]:
        """The party file's, once there is one; until then, those of the user's other files."""
        files = [file for file in self.files if file.section("party")]
        files = [file for file in files if file.path == self.user / PARTY] or files
        return tuple(sheet for file in files for sheet in self.characters(file))

    def characters(self, file: ContentFile) -> list[Sheet]:
        """Those that can be read. An unknown weapon may be a pack's, so it bars nobody here."""
        entry = file.section("party")
        if entry is None:
            return []
        mistakes: list[Mistake] = []
        ruleset = self.ruleset(())
        sheets = []
        for path, sheet in Roster(ruleset, self.stat_blocks, mistakes).read(entry.raw, entry.path):
            if all(mistake.path[: len(path)] != path for mistake in mistakes):
                found: list[Mistake] = []
                sheet = ruleset.vet_sheet(sheet, found, path)
                lacking = [mistake for mistake in found if mistake.path == path]
                mistakes += lacking
                sheets += [] if lacking else [sheet]
        file.note(mistakes)
        return sheets

    def examine(self, file: ContentFile) -> list[str]:
        """Reads all that the file holds, and gives every mistake in it."""
        sections = file.sections
        ruleset = self.ruleset([file.pack] if file.pack else [])
        ruleset.read_all_from(file)
        if file.pack is None:
            for stray in filter(None, map(sections.get, ("about", "conflicts"))):
                file.note([Mistake(stray.path, "only a pack has this; add 'pack: NAME'")])
        elif (conflicts := sections.get("conflicts")) and isinstance(conflicts.raw, dict):
            look_up = among("pack", self.packs)
            for other in conflicts.raw:
                try:
                    look_up(other)
                except Refused as refusal:
                    file.note([Mistake((*conflicts.path, other), str(refusal))])
        if party := sections.get("party"):
            self._examine_party(party)
        return in_line_order(file.problems)

    def _examine_party(self, party: Entry) -> None:
        mistakes: list[Mistake] = []
        every_pack = Ruleset(self.files, list(self.packs))
        Roster(every_pack, self.stat_blocks, mistakes).checked(party.raw, party.path)
        party.file.note(mistakes)

    def problems(self) -> list[str]:
        own = [file for file in self.files if not file.bundled]
        if not self._examined:
            self._examined = True
            for file in own:
                if len(file.text) < LONG_FILE or not file.may_hold("monsters"):
                    self.examine(file)
        return [problem for file in own for problem in in_line_order(file.problems)]

    def titles(self, folder: Path, bundled: bool) -> dict[str, Path]:
        return by_title(fights_in(folder / ENCOUNTERS, bundled))

    def encounter(self, path: Path) -> Encounter:
        file = ContentFile(path, bundled=path.parent == paths.bundled_content() / ENCOUNTERS)
        encounter, problems = self.examine_encounter(file)
        if len(problems) > MOST_LISTED:
            more = counted(len(problems) - MOST_LISTED, "more mistake")
            problems = [*problems[:MOST_LISTED], f"and {more}; `tracker check` lists them all"]
        if problems:
            raise Refused("\n".join(problems))
        return encounter

    def examine_encounter(self, file: ContentFile) -> tuple[Encounter, list[str]]:
        document = file.document
        if file.unreadable:
            return Encounter(), list(file.problems)
        mistakes: list[Mistake] = []
        encounter = read_encounter(
            document, file.path.stem, self.ruleset, self.stat_blocks, mistakes
        )
        return encounter, document.report(mistakes)
