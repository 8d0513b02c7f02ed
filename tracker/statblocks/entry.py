"""A stat block or a row of a table, cut into fields but not yet read."""

from typing import NamedTuple


class Field(NamedTuple):
    key: str  # from `labels`, or any other word for a remark; empty if it is not understood
    label: str  # as it was printed
    value: str

    def __str__(self) -> str:
        return f"{self.label} {self.value}".strip()


class Entry(NamedTuple):
    line: int
    name: str
    fields: tuple[Field, ...]
    number: int | None = None  # of creatures, where the heading says
    doubts: tuple[str, ...] = ()  # what had to be guessed in cutting it up
