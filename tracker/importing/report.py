"""What an import did, or would do."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from tracker.engine.model.sheet import Sheet

Destination = Literal["bestiary", "party"]


class Refusal(NamedTuple):
    line: int
    error: str


class Doubt(NamedTuple):
    """Something in an imported sheet that was not understood, or had to be guessed."""

    line: int
    name: str
    text: str


class Found(NamedTuple):
    line: int
    sheet: Sheet
    home: Destination  # where it goes unless the user says
    unread: tuple[str, ...] = ()


@dataclass
class Report:
    imported: list[Sheet] = field(default_factory=list)  # in the order of the file
    refused: list[Refusal] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    bestiary: list[Sheet] = field(default_factory=list)  # those of `imported` that went there
    party: list[Sheet] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # those written; none in a preview


def home_of(sheet: Sheet) -> Destination:
    return "party" if sheet.classes and not sheet.hd else "bestiary"
