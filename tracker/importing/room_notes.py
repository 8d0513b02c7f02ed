"""A room's text as one paragraph, without its title and the figures that were read."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from tracker.importing.glossary import NUMBER, nouns_in
from tracker.importing.lines import Line
from tracker.importing.room_numbers import NAMED_KEY
from tracker.importing.rooms import Section
from tracker.importing.titles import IN_TEXT
from tracker.statblocks.entry import Entry, name_is_guessed
from tracker.statblocks.headings import GENERIC
from tracker.statblocks.normalize import one_line

LONGEST_CAPTION = 8  # words

_ITEM = re.compile(r"[ \t>]{0,12}(?:[-*+] |\*\*[^*]{1,30}:\*\*|\d\d?\. )")  # or a label
_END_OF_LINE = re.compile(r"[\w)](?=[ \t]*\n[ \t]*(?P<next>.{1,12}))")
_BEFORE_KEY = re.compile(rf"\A\W*(?:{NAMED_KEY})?\W?")
_ROW = re.compile(r"(?m)^[ \t]*\|.*\|[ \t]*$")
_HEADING = "\0"  # ends the line of a heading
_NAME = "\1"  # stands on both sides of a block's name
_CAPTION = re.compile(f"{_NAME}[^{_NAME}]*{_NAME}")

_COUNT_OR_KIND = re.compile(rf"(?i)^(?:{NUMBER}) | ?\((?:x?\d[\dd+-]*|[a-z-]+)\)| x ?\d+\b")
_PRONOUN = re.compile(r"\s*(?:He|She|It|They|His|Her|Its|Their|Each|Both|One|All|These)\b")


class Notes(NamedTuple):
    whole: str  # with the caption of each block
    prose: str  # without them
    shown: str  # with those that say more than the fight's own list


def room_notes(lines: Sequence[Line], section: Section, read: Sequence[Entry]) -> Notes:
    """The section's title is on the first line."""
    headings = {line.written_out for line in lines if line.level}
    items = {line.text[:12].strip() for line in lines if _ITEM.match(line.marked_up)}
    names = {entry.line: entry.name for entry in read}
    text = "\n".join(
        _caption(names.get(line.number, ""))
        if read and line is not lines[0] and _is_row_of_figures(line, names)
        else line.written_out + _HEADING * _heads(line)
        for line in lines
    )
    if section.depth == IN_TEXT:
        text = _without_title(text, section)
    for entry in read:
        text = _without_block(text, entry, headings)
    if section.depth == IN_TEXT:
        text = text.removeprefix(_caption(section.title))
    elif section.line:
        text = text.partition("\n")[2]
    text = _ROW.sub(_as_sentence, text)
    text = _END_OF_LINE.sub(lambda end: end[0] + ";" * (end["next"].strip() in items), text)
    whole = _as_paragraph(text.replace(_NAME, ""))
    if _NAME not in text:
        return Notes(whole, whole, whole)
    names_read = [nouns_in(entry.name) for entry in read]
    shown = _CAPTION.sub(lambda caption: _unless_stub(caption, names_read), text)
    return Notes(whole, _as_paragraph(_CAPTION.sub("", text)), _as_paragraph(shown))


def _unless_stub(caption: re.Match[str], names: list[set[str]]) -> str:
    """A bare name and count is dropped, or becomes the label of a `he` or `they` after it."""
    said = caption[0].strip(_NAME)
    bare = _COUNT_OR_KIND.sub("", said).strip(" .")
    if nouns_in(bare) not in names:
        return said
    return f"{bare}:" if _PRONOUN.match(caption.string, caption.end()) else ""


def _caption(name: str) -> str:
    name = re.sub(r"\([^()]*$", "", name).strip(" -|.:")
    return name and f"{_NAME}{name}.{_NAME}"


def _heads(line: Line) -> bool:
    return bool(line.level or (line.marked_up.startswith("**") and GENERIC.fullmatch(line.text)))


def _is_row_of_figures(line: Line, starts: Collection[int]) -> bool:
    """Or the head of such rows."""
    cells = [each.strip() for each in line.text.strip("|").split("|")]
    brief = len(cells) > 2 and sum(bool(re.match(r"-?\d.{0,15}$", each)) for each in cells) > 1
    return (brief and line.number in starts) or not {"AC", "HD", "HP"}.isdisjoint(cells[1:])


def _without_title(text: str, section: Section) -> str:
    """A title that only opens a sentence or a bracket is kept."""
    text = _BEFORE_KEY.sub("", text) if section.key else text.lstrip(" \t-;")
    if section.key and text.startswith(section.key):
        text = text[len(section.key) :].lstrip(".):] |-")
    rest = text[len(section.title) :]
    if not text.lower().startswith(section.title.lower()) or re.match(r",? [a-z(]", rest):
        return text
    return rest.lstrip(".:! \t\n|-")


def _as_sentence(row: re.Match[str]) -> str:
    """A table's row, as `Exits: north.`"""
    first, *others = [e.strip() for e in row[0].split("|") if re.search(r"[^\W_]", e)] or [""]
    return f"{first}: {'; '.join(others)}\n" if others else f"{first}\n"


def _without_block(text: str, entry: Entry, headings: Collection[str]) -> str:
    """Its caption is marked, and a sentence that it stands in is kept."""
    # `Treasure` is a label as well as a heading, but what stands under it is the room's.
    own = takewhile(lambda line: line not in headings, entry.figures.split("\n"))
    printed = "\n".join(own).strip() or entry.source.rpartition("\n")[2].strip()
    before, found, after = text.partition(printed) if printed else (text, "", "")
    if not found:
        return text
    above, line_break, caption = before.rpartition("\n")
    if caption.rstrip().endswith(("(", "[")):
        after = re.sub(r"^\s*[)\]]", "", after)
    elif re.search(r"[(\[][^)\]]*$", caption):
        after = ")" + after.lstrip(")]")
    kept = caption.rstrip(" ([:,;-")
    *sentences, last = re.split(r"(?<=[.!?]) (?=\S)", kept)
    guessed = name_is_guessed(entry.doubts)
    ends = not re.match(r"\)?[\s,]*[a-z]", after)
    if ends and not guessed and len(last.split()) <= LONGEST_CAPTION:
        kept, after = " ".join((*sentences, _caption(last))), after.lstrip(" .;:)-")
    elif ends and not kept.endswith(".") and not after.startswith((".", ")")):
        kept += "."
    return f"{above}{line_break}{kept}{'' if after[:1] in '.,;)' else ' '}{after}"


def _as_paragraph(text: str) -> str:
    """With the line breaks gone, only a stop or a colon shows where each part ends."""
    said: list[str] = []
    heading = ""
    for part in re.split(rf"\n\s*\n|\n(?=.*{_HEADING})|(?<={_HEADING})", text):
        words = one_line(part.replace(_HEADING, "")).strip(" -=|;")
        if part.endswith(_HEADING):
            heading = words.rstrip(".:") + ": "
        elif re.search(r"[^\W_]", words):
            said.append(heading + words + ("" if words.rstrip("\"')")[-1:] in ".!?:," else "."))
            heading = ""
    return " ".join(said)
