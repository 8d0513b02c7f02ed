"""An entry's values, each read or else pointed out, with a record of which are accounted for."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from tracker.errors import Refused
from tracker.statblocks import values
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.labels import CORE, VITAL
from tracker.statblocks.leftovers import doubt_on
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.values import LONGEST_FIGURES
from tracker.text import shown

T = TypeVar("T")
OF_ARMS = ("damage", "attacks", "unlabelled", "weapons")
_TIDY = re.compile(r"-?[\d,]+(?:\.0)?\"?(?: each)?|\d+ ?\+ ?\d+|1-1|1/\d|18/\d\d|[tsmlhg]")
# `1O` and `2d` are slips, but in `20n` the letter is a footnote.
_GARBLED = re.compile(r"-?(?:\d|\d+(?=[dilo]))(?!d\d|x ?\d|hp|hd|or|to|ea|st|nd|rd|th)[a-z]")
# As in `HD master's +10`. What is worn only explains an AC.
_IN_WORDS = re.compile(rf"(?!as |none|{values.WORN})[a-z]{{2}}.*\d|.*\\")


class FieldReader:
    def __init__(self, entry: Entry, lenient: bool) -> None:
        self.lenient = lenient
        # Of two fields of one kind, the first that says anything is read.
        said = sorted(entry.fields, key=lambda field: values.says_nothing(field.value))
        self.fields = {field.key: field for field in reversed(said)}
        self.held: set[Field] = set()  # those that the sheet holds whole, or that are doubts
        self.doubts = list(entry.doubts)

    def _text(self, key: str) -> str:
        return self.fields[key].value[:LONGEST_FIGURES].lower() if key in self.fields else ""

    def _doubt(self, field: str, text: str) -> None:
        self.doubts.append(Doubt(field, text))

    def _figure(self, key: str) -> Any:
        return self._read(key, *values.READERS[key])

    def _read(self, key: str, reader: Callable[[str], T | None], example: str) -> T | None:
        if key not in self.fields or self.fields[key] in self.held:
            return None
        field, text = self.fields[key], self._text(key)
        try:
            garbled = key in VITAL and _GARBLED.match(text)
            value = None if garbled else reader(str(COUNTING.get(text, text)))
        except Refused as refusal:
            self._cannot_read(field, str(refusal))
            return None
        if value is not None:
            if _TIDY.fullmatch(text):
                self.held.add(field)
            elif key in VITAL and _IN_WORDS.match(text):
                self._point_out(field)
        elif values.NOTHING.fullmatch(text) or key == "int":
            if not (text or self.lenient or self._follows(key)) and key in VITAL:
                self._cannot_read(field, f"write it like {example}")
        elif (
            _is_unsaid(text)
            or (key != "hd" and self._follows(key) and not text[0].isdigit())
            or self._is_stray_prose(key)
        ):
            self._point_out(field)
        else:
            self._cannot_read(field, f"write it like {example}")
        return value

    def _is_stray_prose(self, key: str) -> bool:
        """A line of the next column may stand where its figure was, among others that are sound."""
        others = [each for each in CORE - {key} if re.match(r"-?\d", self._text(each))]
        return len(others) > 1 and bool(re.match(r"[a-z']+,? [a-z']{2}", self._text(key)))

    def _follows(self, key: str) -> bool:
        """Whether it can be worked out from another field, and so may be left open."""
        return bool(self._text({"hd": "hp", "hp": "hd", "thac0": "hd"}.get(key, "no field")))

    def _point_out(self, field: Field) -> None:
        self.held.add(field)
        self.doubts.append(doubt_on(field, any(self._text(key) for key in OF_ARMS)))

    def _cannot_read(self, field: Field, fix: str) -> None:
        if field.key in VITAL or (field.key in OF_ARMS and not self.lenient):
            raise Refused(f"cannot read {field.label.rstrip(':')} {shown(field.value)}; {fix}")
        self._point_out(field)


def _is_unsaid(text: str) -> bool:
    """In place of a figure, it has a question mark or a remark."""
    return bool(values.VAGUE.match(text) or re.fullmatch(r"\?+|(?:[^\d\s]+ ){2,}\D+", text))
