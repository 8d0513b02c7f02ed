"""Creatures that are called by their numbers in a roster, such as `Ogres 4, 5 and 6`."""

import re

from tracker.importing.glossary import NUMBER, Glossary
from tracker.statblocks.plurals import is_plural

_MEMBERS = re.compile(
    r"\b(?P<name>(?:(?!The )[A-Z][a-z]+ )?(?P<noun>[A-Z][a-z]+)) (?:numbers? |#)?"
    r"(?P<numbers>\d\d?(?:(?:, |,? and |,? & )#?\d\d?){0,20})"
    r"(?=\.?$| (?:will|is|are|lives?|resides?|sleeps?|stands?|guards?|waits?)\b)"
)
_OPENED = re.compile(rf"(?i)\b(?:{NUMBER}|an?|the|as) $")


def run_in_turn(numbers: list[int]) -> bool:
    """Such as 4, 5 and 6, which are more likely members or rooms than hit points."""
    return numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def with_members_counted(sentence: str, glossary: Glossary) -> str:
    return _MEMBERS.sub(lambda said: _counted(said, glossary), sentence)


def _counted(said: re.Match[str], glossary: Glossary) -> str:
    numbers = list(map(int, re.findall(r"\d+", said["numbers"])))
    agrees = is_plural(said["noun"]) == (len(numbers) > 1)
    # A lone number that ends a list may be a count, as in `Orc 3`.
    has_verb = len(numbers) > 1 or said.string[said.end() :].strip(".")
    if not (run_in_turn(numbers) and agrees and has_verb and glossary.is_living(said["noun"])):
        return said[0]
    first = said["name"].removesuffix(said["noun"])
    lead = "" if not first or glossary.is_living(first.strip()) else first
    if _OPENED.search(said.string[: said.start()][-20:] + lead):
        return said[0]
    return f"{lead}{len(numbers)} {said['name'].removeprefix(lead)}"
