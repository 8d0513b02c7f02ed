"""Figures that are given once for a whole lair: `all orcs here have these statistics`."""

import re

from tracker.importing.glossary import is_usual_creature, nouns_in
from tracker.importing.mentions import LONGEST_NAME
from tracker.importing.room_words import RANKS
from tracker.statblocks.entry import Doubt, Entry
from tracker.statblocks.plurals import singular
from tracker.statblocks.vocabulary import words

_FOR_ALL = re.compile(
    r"(?i)\b(?:all|each|every) (?:of )?(?:the )?(?P<kind>[a-z-]{3,20})\b[^.:()]{0,80}"
    r"\b(?:share|have|has|use)s? (?:the following|these|the same) (?:stat|figure|characteristic)"
)
_WIDELY = re.compile(
    r"(?i)\bunless\b|\bexcept (?:as|where)\b|"
    r"\b(?:lair|level|dungeon|module|adventure|complex|caves|throughout)\b"
)
_MEMBERS = RANKS | words("chief chieftain female lookout male sub-chief subchief young")
_SHARED = ("ac", "hd", "move", "attacks", "damage")


def shared_by(entry: Entry) -> str:
    """The kind whose figures it gives, if it stands for no one creature."""
    lead = entry.source[:300]
    said = _FOR_ALL.search(lead)
    return singular(said["kind"]).lower() if said and _WIDELY.search(lead) else ""


def with_shared_figures(entries: list[Entry]) -> list[Entry]:
    """After such a block, its kind and their guards and chiefs give only what differs."""
    filled = []
    model: Entry | None = None
    for entry in entries:
        if kind := shared_by(entry):
            model = entry._replace(name=kind.capitalize(), number=None, doubts=())
        filled.append(model if kind and model else _like(entry, model) if model else entry)
    return filled


def _like(entry: Entry, model: Entry) -> Entry:
    kind, given = model.name.lower(), {field.key for field in entry.fields}
    named = kind in nouns_in(entry.name)
    member = singular(entry.name.rpartition(" ")[2]).lower() in _MEMBERS
    if given >= {"ac", "hd"} or not (named or (member and _is_kindless(entry.name))):
        return entry
    given |= {"attacks", "damage"} if given & {"attacks", "damage"} else set()
    lacking = [each for each in model.fields if each.key in _SHARED and each.key not in given]
    doubt = Doubt("", f"the figures that it lacks are those of every {kind}")
    return entry._replace(
        name=entry.name if named else f"{model.name} {entry.name.lower()}"[:LONGEST_NAME],
        fields=(*entry.fields, *lacking),
        doubts=entry.doubts if named else (*entry.doubts, doubt),
    )


def _is_kindless(name: str) -> bool:
    """A `goblin guard` or a `human guard` is of another people."""
    return not any(map(is_usual_creature, nouns_in(name) - _MEMBERS - {"sub"}))
