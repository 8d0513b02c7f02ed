"""Whose figures they are, where the words just before them do not plainly say."""

import re
from collections.abc import Collection, Sequence

from tracker.importing.glossary import Glossary, nouns_in
from tracker.importing.lines import Line
from tracker.importing.phrases import phrases_in
from tracker.importing.room_words import HAZARDS, PEOPLE
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Entry, name_is_guessed, name_taken_from, value_of
from tracker.statblocks.headings import read_heading
from tracker.statblocks.normalize import emphases
from tracker.statblocks.plurals import is_plural, singular
from tracker.statblocks.prose_names import head_noun, is_name, is_place

_JOINT = r"(?:\b(?:and|with|plus|by)| [+&])"
_JOINS = re.compile(rf"{_JOINT}(?: \w+)? $")
_CAPTION = re.compile(r"[\w' -]{3,40} \(\d[\dd+-]*\)(?=:)")


def with_owner(entry: Entry, glossary: Glossary) -> Entry:
    """In `6 orcs led by a chief (hp 12)`, they are the chief's: the last who is joined on."""
    caption, bracket, _ = entry.before_figures.rpartition("(")
    points = value_of(entry.fields, "hp")
    fits = "each" in points or 1 < points.count(",") + 1 == entry.number
    if not (entry.figures and bracket) or fits or not re.search(f"{_JOINT} ", caption):
        return entry
    sentence = SENTENCES.split(" ".join(caption.split()))[-1][-300:]
    others = list(phrases_in(sentence, glossary))
    last = others.pop() if others else None
    if not (last and last.known) or last.after.strip():
        return entry
    named = nouns_in(entry.name)
    # A name such as `Bandits + leader` has both of them in it.
    both = last.noun in named and re.search(" (?:[+&]|and) ", entry.name)
    taken = any(each.noun in named for each in others) and (
        both or (last.noun not in named and (last.article or last.number))
    )
    # `Two orcs with a prisoner (AC 6)` may as well give the orcs' figures.
    leads = last.noun in PEOPLE - {"prisoner", "captive", "slave"} or "with" not in last.before[-9:]
    if not (taken and leads and _JOINS.search(last.before)):
        return entry
    owner = read_heading(f"{last.number} {last.name}".strip(), is_title=True)
    doubts = (name_taken_from(sentence), *owner.doubts)
    return entry._replace(
        name=owner.name, number=owner.number, several=is_plural(last.name), doubts=doubts
    )


def with_marked_name(
    entry: Entry, lines: Sequence[Line], taken: Collection[str], glossary: Glossary
) -> Entry:
    """A guess that is no name gives way to its caption, or to the last creature in bold.

    `lines` are the room's, and `taken` the nouns of its blocks.
    """
    item = entry.name.rpartition("; ")[2]  # `Cots; Odo`
    if item != entry.name and _is_someone(item, glossary):
        return entry._replace(name=item)
    guessed = name_is_guessed(entry.doubts)
    if not guessed or (is_name(entry.name) and _is_someone(entry.name, glossary)):
        return entry
    above = "\n".join(each.marked_up for each in lines[: entry.line - lines[0].number + 1])
    bold = (each.text for each in emphases(above) if each.bold)
    names = [each for each in bold if _may_be_creature(each) and head_noun(each) not in taken]
    living = [each for each in names if glossary.is_living(head_noun(each))]
    caption = _CAPTION.match(entry.source)
    name = caption[0] if caption and not is_place(caption[0]) else "".join((living or names)[-1:])
    if not name:
        return entry
    owner = read_heading(name, is_title=True)
    doubts = (each for each in entry.doubts if each.field != "name")
    return entry._replace(
        name=singular(owner.name),
        number=owner.number or entry.number,
        several=owner.several,
        doubts=(name_taken_from(name), *doubts),
    )


def _is_someone(name: str, glossary: Glossary) -> bool:
    said = re.findall(r"[\w-]+", re.sub(r"\w+'(?:ll|re|ve)\b", "", name))
    has_digit = any(each[0].isdigit() for each in said)
    living = glossary.is_living(head_noun(name)) or any(map(glossary.is_proper, said))
    return living and not has_digit


def _may_be_creature(bold: str) -> bool:
    """Titles and labels have capitals, and are no creatures."""
    noun = head_noun(bold)
    return (
        bool(noun) and bold.islower() and is_name(bold) and not (noun in HAZARDS or is_place(noun))
    )
