"""The content that fights draw on, and the user's own additions to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tracker import paths
from tracker.engine.catalog import NamedMap, StatBlock
from tracker.engine.model.power import Power, PowerSection
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.sheet import Encounter, Sheet
from tracker.engine.model.weapon import ImprovisedObject, Weapon
from tracker.engine.party.members import anonymous, in_place_of, with_name
from tracker.errors import NameTaken as NameTaken
from tracker.errors import Refused

if TYPE_CHECKING:
    from tracker.library.all_files import Collection
    from tracker.library.prepared import Prepared


class Library:
    """Reads nothing, and imports no YAML, until it is first asked for something."""

    def __init__(self, user: Path | None = None) -> None:
        self._user = user
        self._ahead: Collection | None = None
        self._earlier: Collection | None = None

    @property
    def user(self) -> Path:
        return self._user or paths.user_content()

    @cached_property
    def collection(self) -> "Collection":
        ahead, self._ahead = self._ahead, None
        if ahead and ahead.up_to_date():
            return ahead
        self._earlier = ahead or self._earlier
        return self._read_again()

    def _read_again(self) -> "Collection":
        from tracker.library.all_files import Collection

        collection, earlier, self._earlier = Collection(self.user), self._earlier, None
        if earlier:
            collection.take_over(earlier)
        return collection

    def reading_ahead(self, packs: Sequence[str]) -> Iterator[object]:
        """Reads a little for each item. A file that is edited before its first use still counts."""
        with suppress(Refused):  # it is told when the content is asked for
            collection = self.__dict__.get("collection")
            if collection is None:
                collection = self._ahead = self._read_again()
            yield from collection.reading_ahead(packs)

    def reload(self) -> None:
        """The files are read again when they are next needed, so that changes are seen."""
        self._earlier = self.__dict__.pop("collection", None) or self._ahead or self._earlier
        self._ahead = None

    def refresh(self) -> None:
        """Forgets only if a file looks edited. That is not sure enough for rewriting one."""
        if not self.collection.up_to_date():
            self.reload()

    @property
    def problems(self) -> list[str]:
        """The user's files and entries that are passed over, and why."""
        return self.collection.problems()

    def packs(self) -> Mapping[str, str]:
        return {name: pack.about for name, pack in self.collection.packs.items()}

    def rulebook(self, packs: Sequence[str]) -> Rulebook:
        return self.collection.ruleset(packs).rulebook

    def weapons(self, packs: Sequence[str]) -> Mapping[str, Weapon]:
        return self.collection.ruleset(packs).weapons

    def things(self, packs: Sequence[str]) -> Mapping[str, ImprovisedObject]:
        return self.collection.ruleset(packs).things

    def monsters(self, packs: Sequence[str]) -> Mapping[str, Sheet]:
        """Listing the names is quick. Each sheet is read when it is first asked for."""
        return self.collection.ruleset(packs).monsters

    def power(self, section: PowerSection, word: str, packs: Sequence[str]) -> Power | None:
        return self.collection.ruleset(packs).power(section, word)

    def power_names(self, section: PowerSection, packs: Sequence[str]) -> Sequence[str]:
        return list(self.collection.ruleset(packs).section(section))

    def stat_blocks(self, text: str) -> Sequence[StatBlock]:
        from tracker.library import pastes

        return pastes.for_fight(self.collection, text)

    def maps(self) -> Mapping[str, NamedMap]:
        return self.collection.ruleset(()).maps

    def party(self) -> Sequence[Sheet]:
        return self.collection.party

    def user_monster_names(self) -> set[str]:
        """In lower case."""
        return set(self.collection.user_monsters())

    def encounters(self) -> Mapping[str, Path]:
        """The sample fights by title, the tutorial first."""
        return self.collection.titles(paths.bundled_content(), bundled=True)

    def prepared(self) -> Mapping[str, Path]:
        return self.collection.titles(self.user, bundled=False)

    def prepared_fights(self) -> Sequence["Prepared"]:
        from tracker.library.all_files import ENCOUNTERS
        from tracker.library.prepared import fights_in

        return fights_in(self.user / ENCOUNTERS, bundled=False)

    def read_encounter(self, path: Path) -> Encounter:
        """Refuses a file with mistakes, one to a line of the message."""
        return self.collection.encounter(path)

    def encounter_text(self, encounter: Encounter) -> str:
        """As an encounter file."""
        from tracker.library import write_fights

        return write_fights.encounter_text(self.collection, encounter)

    def save_prepared(self, encounter: Encounter, overwrite: bool = False) -> Path:
        from tracker.library import write_fights

        self.refresh()
        return write_fights.save_prepared(self.collection, encounter, overwrite)

    def save_monsters(
        self, sheets: Sequence[Sheet], file_stem: str = "bestiary", overwrite: bool = False
    ) -> Path:
        from tracker.library import write_monsters

        self.reload()  # the files may have been edited since they were read
        try:
            return write_monsters.save_monsters(self.collection, sheets, file_stem, overwrite)
        finally:
            self.reload()

    def change_party(
        self, change: Callable[[list[Sheet]], Sequence[Sheet]], with_ids: bool = False
    ) -> Path:
        """`change` is given the party as its file now is, and gives it as it should be.

        Members are matched by id. `with_ids` writes down the ids and tags of those who change.
        """
        from tracker.library import party_file

        self.reload()
        try:
            return party_file.change_party(self.collection, change, with_ids)
        finally:
            self.reload()

    def put_in_party(self, sheets: Sequence[Sheet]) -> Path:
        """Each replaces its namesake, or joins at the end."""

        def change(party: list[Sheet]) -> list[Sheet]:
            for sheet in sheets:
                if member := with_name(party, sheet.name):
                    party[party.index(member)] = in_place_of(member, sheet)
                else:
                    party.append(anonymous(sheet))
            return party

        return self.change_party(change)
