"""How far a room's text puts its creatures from the way in, or from the party."""

import re

from tracker.engine.model.types import Feet
from tracker.importing.glossary import nouns_in
from tracker.importing.report import Found
from tracker.importing.room_blocks import nouns_of
from tracker.importing.room_words import HAZARDS
from tracker.statblocks.between_labels import SENTENCES
from tracker.statblocks.entry import Doubt

_DISTANCE = re.compile(
    r"(?i)(?<![\d,.-])\b([1-9]\d{0,2}) ?(feet|ft\b\.?|'|yards) (?:away )?(?:from|inside|beyond) "
    r"the (?:entrance|entry|door(?:way)?|gate|stairs?|steps|arch(?:way)?|way in|"
    r"cave mouth|party|characters|pcs)\b"
)
# A reach, a limit or a chance is not where they are.
_NOT_THERE = re.compile(
    r"(?i)\b(?:within|than|up to|least|if|when|until|unless|not|never|"
    r"pursue|chase|flee|retreat)s?\b"
)
_OF_A_THING = re.compile(r"(?i)\b(?:an?|the) (?:[a-z-]+ ){0,2}?([a-z]+) (?:is|lies|stands|opens)\b")
# A verb straight after "and" keeps its subject.
_CLAUSES = re.compile(
    r",? (?:while|whereas|but) |, and (?!(?:stand|sit|wait|lurk|hide|lie)s? |is |are )|; "
)


def with_range(found: list[Found], notes: str) -> tuple[list[Found], Feet | None]:
    """A fight has one range, so distances that differ are only pointed out."""
    if not _DISTANCE.search(notes):
        return found, None
    told: dict[int, tuple[Feet, str]] = {}
    for sentence in SENTENCES.split(notes):
        for clause in _CLAUSES.split(sentence):
            if not (said := _DISTANCE.search(clause)):
                continue
            before = clause[: said.start()] or clause
            if _NOT_THERE.search(before) or _is_of_a_thing(before):
                continue
            feet = Feet(int(said[1]) * (3 if said[2].lower() == "yards" else 1))
            for place, each in enumerate(found):
                if each.sheet and not each.left_out and nouns_of([each]) & nouns_in(before):
                    told.setdefault(place, (feet, clause[:200]))
    agreed = {feet for feet, _ in told.values()}
    lead = "the fight's range is taken from" if len(agreed) == 1 else "left for you to run:"
    found = list(found)
    for place, (_, clause) in told.items():
        doubt = Doubt("", f"{lead} '{clause}'")
        found[place] = found[place]._replace(doubts=(*found[place].doubts, doubt))
    return found, agreed.pop() if len(agreed) == 1 else None


def _is_of_a_thing(before: str) -> bool:
    """`The orcs know that a pit lies 20 feet from the door.`"""
    return any(nouns_in(each) & {*HAZARDS, "pit", "trap"} for each in _OF_A_THING.findall(before))
