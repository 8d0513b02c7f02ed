"""A command's usage line, read so that its parts can be asked for or completed."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_PART = re.compile(r"\[[^\]]*\](?:\.\.\.)?|(?:[a-z]+ )?\S+")  # in brackets, or `WHO`, or `at WHO`


class Param(NamedTuple):
    """One part of a usage line, such as `[with WEAPON]`."""

    lead: str  # the keywords before it
    kinds: tuple[str, ...]  # its placeholders; none for a bare keyword or a choice of them
    words: tuple[str, ...]  # the keywords to choose from
    optional: bool
    repeats: bool


def params(usage: str) -> list[Param]:
    found = []
    for part in _PART.findall(usage.partition(" ")[2]):
        words = part.replace("...", "").strip("[]").split()
        kinds = tuple(word for word in words if word.isupper() and "|" not in word)
        keywords = [word for word in words if word not in kinds]
        among = tuple(keywords.pop().split("|")) if not kinds else ()
        found.append(Param(" ".join(keywords), kinds, among, part.startswith("["), "..." in part))
    return found


def what_follows(usage: str, typed: Sequence[str]) -> tuple[list[str], list[Param]]:
    """The keywords and the parts that may come after the words typed since the verb."""
    parts = params(usage)
    led = {part.lead: part for part in reversed(parts) if part.lead}
    if typed and typed[-1].lower() in led:
        return [], [led[typed[-1].lower()]]
    unled = [part for part in parts if not part.lead]
    # A word fills the next unled part, unless it is a keyword or follows one.
    filled = sum(word not in led and before not in led for before, word in pairwise(["", *typed]))
    unused = [part.lead for part in parts if part.lead and part.lead not in typed]
    unfilled = unled[filled:] or [last for last in unled[-1:] if last.repeats]
    needed = next((n for n, part in enumerate(unfilled) if not part.optional), len(unfilled))
    return unused if filled or not unled else [], unfilled[: needed + 1]
