"""A stat block or a row of a table, cut into fields but not yet read."""

from collections.abc import Iterable
from typing import NamedTuple


class Field(NamedTuple):
    key: str  # from `labels`, or any other word for a remark; empty if it is not understood
    label: str  # as it was printed
    value: str

    def __str__(self) -> str:
        return f"{self.label} {self.value}".strip()


class Doubt(NamedTuple):
    """Something that was not understood, had to be guessed, or does not fit the rest."""

    field: str  # the sheet's field that it bears on, if any
    text: str


class Entry(NamedTuple):
    line: int
    name: str
    fields: tuple[Field, ...]
    number: int | None = None  # of creatures, where the heading says
    doubts: tuple[Doubt, ...] = ()  # what had to be guessed in cutting it up
    source: str = ""  # the text that it was read from
    several: bool = False  # it was named in the plural
    figures: str = ""  # its source from the first label on, if it is in running text
    unproven: bool = False  # little but its place on the page shows that the name is one

    @property
    def before_figures(self) -> str:
        """Of its source. It is all of it where the figures are not known."""
        return self.source.partition(self.figures[:40] or "\0")[0]


def value_of(fields: Iterable[Field], key: str) -> str:
    """That of the first field with the key. Empty if there is none."""
    return next((field.value for field in fields if field.key == key), "")


def name_taken_from(words: str) -> Doubt:
    return Doubt("name", f"the name is taken from '{words}'")


def name_is_guessed(doubts: Iterable[Doubt]) -> bool:
    return any(doubt.field == "name" for doubt in doubts)
