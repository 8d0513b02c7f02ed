"""The encounters of an adventure's text: each section, with the creatures that are met in it."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from tracker.engine.model.sheet import Sheet
from tracker.engine.model.types import Feet
from tracker.importing.arms import with_weapons_named
from tracker.importing.cast import Cast, kind_of, left_out, name_of
from tracker.importing.circumstances import arriving, with_circumstances
from tracker.importing.copies import original_of, said_to_be_same
from tracker.importing.distances import with_range
from tracker.importing.formats.source import Progress
from tracker.importing.glossary import noun_of, nouns_in
from tracker.importing.habits import habits_of
from tracker.importing.key_gaps import gaps_in
from tracker.importing.lines import Line, lines_of
from tracker.importing.loose_points import is_part_of_a_group, unread_points, with_loose_points
from tracker.importing.mentions import Mention, mentions_in
from tracker.importing.occupants import Occupants, occupants
from tracker.importing.passages import Passage, passages_of
from tracker.importing.presence import SURE
from tracker.importing.report import Caution, Found
from tracker.importing.rolls import as_sentences
from tracker.importing.room_blocks import of_tribe
from tracker.importing.room_notes import room_notes
from tracker.importing.room_words import PEOPLE, TRIBES
from tracker.importing.rooms import Section, find_sections
from tracker.importing.roster_rows import OCCUPANTS
from tracker.importing.things import is_thing
from tracker.importing.titles import Title
from tracker.importing.whereabouts import with_whereabouts
from tracker.statblocks.entry import Doubt, Entry
from tracker.statblocks.headings import UNNAMED
from tracker.statblocks.prose_names import head_noun, object_in
from tracker.statblocks.reader import BlockReader, has_own_figures
from tracker.statblocks.split_blocks import find_entries

_FRONT_MATTER_TITLE = re.compile(r"---\n(?:\w.*\n){0,20}?title: *(\S.*)")
_OF_THE_TABLE = re.compile(r"(?i)(?:wandering|random) (?:monster|encounter)s?")
# A wanderer comes from elsewhere.
_NOT_OF_ROWS = {"elsewhere", "bare plural", "comes", "called in", "peaceful", "in an aside"}
_CAPTION = re.compile(r"[-* \t]*\*\*([^*]{3,30}?):?\*\*.*(?:\bHD|\bAC\b)")
_SEVERAL_ROOMS = re.compile(r"[A-Z]?\d+(?:-|,.*| & | and )\d+")
_IN_EACH = re.compile(r"(?i)\bin each\b|\beach (?:of these )?(?:\w+ )?(?:contain|hold|house)")
_BY_CHANCE = "one result of a roll"
_UNUSED = "no room names it; import the file into the bestiary to keep it"


class Encounter(NamedTuple):
    key: str
    title: str
    line: int
    notes: str
    part: str  # the level or lair that it is in
    found: list[Found]
    range: Feet | None = None


class KeyedText:
    def __init__(self, text: str, reader: BlockReader, progress: Progress, paged: bool) -> None:
        self.title = ""
        self.cautions: list[Caution] = []
        self.cast = Cast(reader, text)
        progress("Finding the stat blocks", 0, 0)
        lines = lines_of(text)
        creatures = reader.creatures
        entries = self._creatures(find_entries(text, creatures, scraps=True))
        sections = find_sections(lines, creatures, entries, paged)
        self.title = _title(text, sections)
        self.passages = passages_of(lines, sections, entries, self.cast, progress)
        places = (each for each in self.passages if each.section.is_place)
        self.habits = habits_of(text, ((each.section, each.notes) for each in places))
        self.said: dict[int, list[Mention]] = {}  # by the line of its room
        self.thorough = False

    def encounters(self) -> list[Encounter]:
        for each in self.passages:
            if each.section.wandering:
                self.cast.learn_nouns(as_sentences(each.lines))
            elif each.section.lists_monsters:
                self.cast.learn_nouns(_captions(each.lines))
        self.cast.learn_stand_ins(" ".join(each.notes for each in self.passages))
        listed = self._take_closing_figures()
        rooms = [each for each in self.passages if each.section.is_met]
        said = with_whereabouts([(e.found, self._mentions(e.section, e.told)) for e in rooms])
        self.said = dict(zip((each.section.line for each in rooms), said, strict=True))
        self.thorough = _is_thorough(rooms, said)
        has_rooms = any(not each.section.lists_monsters for each in self.passages[1:])
        met: list[Encounter] = []
        for passage in sorted(self.passages, key=lambda each: each.section.repeats):
            section = passage.section
            if section.lists_monsters and has_rooms:
                listed += passage.found
            elif section.wandering or section.lists_monsters or not (has_rooms or section.title):
                met += self._rows(passage)
            elif not (section.repeats and any(each.key == section.key for each in met)):
                met += self._room(passage)
        met = self._with_copies(met)
        fights = {each.line for each in met}
        keyed = [e.section for e in rooms if e.section.is_room]
        gaps = gaps_in([Title(each.line, each.key, each.title, each.depth) for each in keyed])
        self.cautions += [each for each in gaps if each.line in fights]
        self.cautions += [
            Caution(each.line, name_of(each), each.error or _UNUSED)
            for each in listed
            if kind_of(name_of(each)) not in self.cast.referred_to
        ]
        return sorted(met, key=lambda each: each.line)

    def _with_copies(self, met: list[Encounter]) -> list[Encounter]:
        """`As room 3.`"""
        rooms = [each for each in self.passages if not each.section.repeats and each.section.line]
        sections = [each.section for each in rooms if each.section.is_met]
        fights = {e.line: e for e in met if not all(each.left_out for each in e.found)}
        for section, notes in ((each.section, each.notes) for each in rooms):
            if section.wandering or section.lists_monsters:
                continue
            own, said = fights.get(section.line), said_to_be_same(notes)
            original = None if own else original_of(section, notes, sections)
            if original and (other := fights.get(original.line)):
                fights[section.line] = _copied(other, section, notes)
                met = [*(each for each in met if each.line != section.line), fights[section.line]]
            elif said and section.is_met:
                self._point_out(section, f"check who is here: '{said[:200]}'")
        return met

    def _point_out(self, room: Section, text: str) -> None:
        name = ". ".join(filter(None, (room.key, room.title)))
        self.cautions.append(Caution(room.line, name, text))

    def _creatures(self, entries: list[Entry]) -> list[Entry]:
        kept = []
        nouns = {head_noun(each.name) for each in entries if has_own_figures(each)}
        for entry in entries:
            if _is_empty_room(entry) or is_part_of_a_group(entry):
                continue
            if is_thing(entry, nouns):
                self.cautions.append(Caution(entry.line, object_in(entry), "it is no creature"))
            else:
                kept.append(entry)
        return kept

    def _take_closing_figures(self) -> list[Found]:
        """A short adventure may end in the figures of all its creatures, with no heading."""
        *others, last = [each for each in self.passages if each.section.is_room] or self.passages
        if len(last.found) < 2 or sum(bool(each.found) for each in others) > len(others) / 8:
            return []
        elsewhere = nouns_in(
            " ".join(f"{e.section.title} {e.notes}" for e in others if not e.found)
        )
        nouns = [head_noun(name_of(each)) for each in last.found]
        if sum(noun in elsewhere for noun in nouns) < max(2, len(nouns) / 2):
            return []
        # Those that its own text names come back as any room's do.
        first = last.found[0]
        captioned = any(e.text == first.source.partition("\n")[0] for e in last.lines)
        own = [each for each in last.lines if each.number < first.line - captioned]
        told = room_notes(own, last.section, ()).prose if own else last.told
        self.passages[self.passages.index(last)] = last._replace(found=[], told=told)
        return last.found

    def _room(self, passage: Passage) -> Iterator[Encounter]:
        section = passage.section
        part = section.within[-1] if section.within else ""
        sure: list[Found] = []
        chances: list[Found] = []
        for each in passage.found:
            first, _, kind = name_of(each).partition(" ")
            if first.lower() == "wandering" and kind:
                lair = section.title or part
                yield Encounter("", f"Wandering: {kind}", each.line, each.source, lair, [each])
            else:
                (chances if passage.rolled.get(each.line) else sure).append(each)
        if passage.found and not (sure or chances):
            return
        said = with_loose_points(self.said.get(section.line, []), passage.told, passage.found)
        found = self._named(passage._replace(found=sure), passage.told, said)
        for points in unread_points(passage.told, [*found, *chances]) if section.is_met else ():
            self._point_out(section, f"no creature was given the hit points in '{points}'")
        if found := [*found, *self._by_chance(passage, chances, found)]:
            title = name_of(found[0]) if section.title in ("", OCCUPANTS) else section.title
            if _SEVERAL_ROOMS.fullmatch(section.key) and _IN_EACH.search(passage.notes):
                doubt = Doubt("", f"each of rooms {section.key} may have this many")
                found = [each._replace(doubts=(*each.doubts, doubt)) for each in found]
            found, feet = with_range(found, passage.notes)
            yield Encounter(section.key, title, section.line, passage.shown, part, found, feet)

    def _by_chance(self, passage: Passage, blocks: list[Found], sure: list[Found]) -> list[Found]:
        """Those of its own tables are left out, but for the first block if there is no one else."""
        if not blocks:
            rows = as_sentences([each for each in passage.lines if each.number in passage.rolled])
            said = self._mentions(passage.section._replace(title=""), rows) if rows else []
            return [self.cast.left_out(e, None, _BY_CHANCE) for e in said if e.weight >= SURE]
        kept = int(all(each.left_out for each in sure))
        doubt = Doubt("", f"it is only {_BY_CHANCE}")
        return [
            *(each._replace(doubts=(doubt, *each.doubts)) for each in blocks[:kept]),
            *(left_out(each, _BY_CHANCE) for each in blocks[kept:]),
        ]

    def _rows(self, passage: Passage) -> Iterator[Encounter]:
        """A table's rows are separate encounters, but one numbered row is one encounter."""
        section = passage.section
        found = passage.found
        if not found and (section.is_place or section.wandering):
            text = as_sentences(passage.lines)
            found = self._named(passage, text, self._mentions(section, text))
        groups = [found] if section.key and found else [[each] for each in found]
        part = next((each for each in reversed(section.within) if each != section.wandering), "")
        for group in groups:
            name = name_of(group[0])
            title = f"Wandering {section.key}".strip() + f": {name}" if section.wandering else name
            notes = passage.shown if len(groups) == 1 else group[0].source
            yield Encounter("", title, group[0].line, notes, part, group)

    def _mentions(self, section: Section, text: str) -> list[Mention]:
        title = "" if section.wandering or text.startswith(section.title) else section.title
        if re.match(r"\(\d[\dd+-]*\)", text):  # `Kobold exiles (5)` is cut at its bracket
            title, text = "", f"{title} {text}"
        said = mentions_in(title, text, section.line, self.cast.glossary(section.line), self.habits)
        if not section.wandering:
            return list(said)
        rows = (each for each in said if not _OF_THE_TABLE.fullmatch(each.entry.name))
        return [each._replace(cues=each.cues - _NOT_OF_ROWS) for each in rows]

    def _named(self, passage: Passage, text: str, mentions: list[Mention]) -> list[Found]:
        """Those with a block, counted from the text, and then those that the text only names."""
        section, found = passage.section, passage.found
        if not (section.is_place or section.wandering):
            return found
        glossary = self.cast.glossary(section.line)
        thorough = self.thorough and not section.wandering
        present = occupants(found, mentions, f"{section.title} {text}", thorough, glossary)
        tribe = self._tribe(section, present)
        described = [of_tribe(each, tribe) for each in present.described]
        found = [*described, *(self.cast.mentioned(each, tribe) for each in present.named)]
        found = with_weapons_named(found, passage.notes, self.cast.reader.armory)
        told = {each.entry.source for each, _ in present.doubtful}
        return [
            *(with_circumstances(found, text, passage.lines, told) if found else ()),
            *(
                arriving(self.cast.left_out(each, tribe, why), each.entry.source)
                for each, why in present.doubtful
            ),
        ]

    def _tribe(self, section: Section, present: Occupants) -> Sheet | None:
        """The people whose room or lair it is, whom `a chief` or `five females` belong to."""
        named = [each.like for each in present.named if each.noun not in PEOPLE]
        glossary = self.cast.glossary(section.line)
        titled = (
            glossary.find(word)
            for title in (section.title, *reversed(section.within))
            for word in re.findall(r"[A-Za-z]+", title)
            if noun_of(word) in TRIBES
        )
        sheets = chain((each.sheet for each in present.described), named, titled)
        first = next((e for e in sheets if e and not TRIBES.isdisjoint(nouns_in(e.name))), None)
        if first and first.count == 1 and head_noun(first.name) in PEOPLE:  # few are like the chief
            return glossary.find(min(TRIBES & nouns_in(first.name))) or first
        return first


def _copied(other: Encounter, room: Section, notes: str) -> Encounter:
    doubt = Doubt("", f"it is taken from room {other.key or other.title}")
    found = [e._replace(line=room.line, doubts=(doubt,)) for e in other.found if not e.left_out]
    part = room.within[-1] if room.within else ""
    return Encounter(room.key, room.title or other.title, room.line, notes, part, found)


def _is_empty_room(row: Entry) -> bool:
    """In a table of rooms, it has a dash for its monsters."""
    keys = {field.key for field in row.fields}
    return row.name == UNNAMED and "room" in keys and keys.isdisjoint(("ac", "hd", "hp"))


def _is_thorough(rooms: list[Passage], said: list[list[Mention]]) -> bool:
    """Whether nearly every room that plainly has a fight has a block for it."""
    printed = sum(bool(each.found) for each in rooms)
    unprinted = sum(
        not room.found and any(each.weight >= SURE for each in mentions)
        for room, mentions in zip(rooms, said, strict=True)
    )
    return printed >= 3 * max(1, unprinted)


def _title(text: str, sections: list[Section]) -> str:
    if front := _FRONT_MATTER_TITLE.match(text):
        return front[1].strip(" '\"")
    top = [each for each in sections if each.depth == 1]
    return top[0].title if len(top) == 1 and top[0] is sections[0] and not top[0].key else ""


def _captions(lines: list[Line]) -> str:
    """A list of monsters names each in bold, whether or not its figures could be read."""
    names = filter(None, (_CAPTION.match(line.marked_up) for line in lines))
    return " ".join(f"2 {name[1]}." for name in names)
