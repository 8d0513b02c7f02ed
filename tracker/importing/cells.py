"""Cells that a spreadsheet has changed: `1-6` typed into Excel is saved as `6-Jan`."""

import re

from tracker.engine.errors import Refused
from tracker.engine.text import shown
from tracker.statblocks.entry import Field
from tracker.statblocks.labels import VITAL
from tracker.statblocks.typography import one_line, plain

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = "|".join(_MONTHS)
_YEAR = r"(?:19|20)\d\d"
_DATE = re.compile(
    rf"(?:(\d\d?)[-. ]+({_MONTH})(?:[- ]\d{{2,4}})?|({_MONTH})[-. ]+(\d\d?)"
    rf"|(\d\d?)[/.-](\d\d?)[/.-]{_YEAR}|{_YEAR}[/-](\d\d?)[/-](\d\d?))(?:[ t]0?0:00(?::00)?)?"
)
_GUARDED = re.compile(r"=\"(.*)\"|'(?=[-+\d])(.*)")  # how people stop Excel from meddling
_EXPONENT = re.compile(r"-?\d(?:\.\d{1,15})?[eE][+-]?\d\d?")
_ERROR = re.compile(r"#(?!N/A)[A-Z/0]{3,8}[!?]")
_LESSER = ("attacks", "move", "morale", "xp", "size", "level")


def restored(field: Field) -> Field:
    """A date keeps its two numbers, but neither their order nor the sign between them."""
    value = one_line(plain(field.value))
    if guarded := _GUARDED.fullmatch(value):
        value = guarded[1] or guarded[2] or ""
    if _EXPONENT.fullmatch(value):
        value = f"{float(value):.10g}"
    if field.key in VITAL and _ERROR.fullmatch(value):
        raise Refused(f"{field.label} holds the spreadsheet error {value}; type the figure again")
    field = Field(field.key, one_line(field.label), value)
    date = _DATE.fullmatch(value.lower())
    if not date or field.key not in ("damage", *VITAL, *_LESSER):
        return field
    low, high = sorted(
        int(part) if part.isdigit() else _MONTHS.index(part) + 1 for part in date.groups() if part
    )
    if field.key in ("damage", "hp", "morale") or (field.key, low, high) == ("hd", 1, 1):
        return field._replace(value=f"{low}-{high}")
    if field.key in _LESSER:
        return field._replace(key="")
    raise Refused(
        f"a spreadsheet has turned {field.label} into the date {shown(value)}, which could be "
        f"{low}/{high} or {low}-{high}; format the column as text and type it again"
    )
