"""What a heading says besides the name: in brackets, or as a class and level."""

import re
from itertools import product

from tracker.statblocks.classes import read_class
from tracker.statblocks.counts import (
    IN_BRACKETS,
    LEADING,
    number_in,
    without_count,
)
from tracker.statblocks.entry import Doubt, Field
from tracker.statblocks.mentions import creatures_in
from tracker.statblocks.normalize import has_open_bracket, one_line, split_outside
from tracker.statblocks.plurals import is_plural
from tracker.statblocks.prose_names import (
    is_creature,
    is_name,
    is_place,
)
from tracker.statblocks.topics import is_topic

_ASIDE = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_PARTS = re.compile(r"[,;:]| - ")
ADJECTIVE = re.compile(r"(?i)[\w-]{3,}(?:ing|(?<![fd]r)ed)|huge|large|big|small|tiny|tall|ancient")


def without_asides(
    heading: str, fields: list[Field], doubts: list[Doubt]
) -> tuple[str, str | None]:
    """The words outside any bracket, and the number that one of the brackets gives."""
    text, unclosed, amount = heading.rstrip(" :;,.-([{|="), "", None
    text = re.sub(r"[\[{](?=[^()\[\]{}]*$)", "(", text)
    if has_open_bracket(text):
        text, _, unclosed = text.rpartition("(")
        captioned = heading.endswith(":") and not ADJECTIVE.fullmatch(unclosed)
        # But `3 acolytes (1st level clerics:` are acolytes.
        captioned = captioned and not (read_class(unclosed) and is_group(text))
        if not text or captioned:  # the heading is inside the block's own bracket
            said = creatures_in(text, (), ())
            if said and text.rstrip().endswith(said.text) and is_plural(unclosed):
                amount = without_count(said.text)[1]
            text, unclosed = unclosed, ""
    for aside in filter(None, (*_ASIDE.findall(text), unclosed)):
        classed = without_count(text)[1] and re.fullmatch(r"D\d\d?", aside)  # and so no die
        if not classed and (counted := IN_BRACKETS.fullmatch(aside.strip(" ,;"))):
            amount = counted[1]
            continue
        outside = one_line(_ASIDE.sub("", text))
        if is_topic(outside, ()) and (is_place(outside) or " " not in outside) and is_group(aside):
            text = aside  # `Gatehouse (3 guards)`
            continue
        if re.fullmatch(r"\d+(?:, ?\d+)+", aside):  # rooms or hit points, so it is pointed out
            fields.append(Field("", "", aside))
            continue
        if not (amount or without_count(outside)[1]):
            amount, aside = number_in(aside, is_plural(outside), doubts)
        if dice := re.fullmatch(r"([\d+]{1,6}) ?HD|HD:? ?([\d+]{1,6})", aside):
            fields.append(Field("hd", "HD", dice[1] or dice[2]))
        elif read_class(aside, loose=True):
            fields.append(Field("class", "", aside))
        else:  # what opens the block's own bracket should have been a field
            fields.append(Field("" if aside is unclosed else "aside", "", aside))
    return one_line(_ASIDE.sub(" ", text)).replace(" ,", ",").replace(" :", ":").lstrip(
        ' ;-=["'
    ), amount


def is_group(text: str) -> bool:
    name = without_count(text.strip())[0]
    return is_name(name) and is_creature(name, ())


def without_class(text: str, fields: list[Field]) -> str:
    """`Mara, 5th-level cleric` and `Mara: C5` are both Mara."""
    name, *parts = split_outside(_PARTS, text) or [""]
    for loose, start in product((False, True), range(min(len(parts), 4))):
        calling = " ".join(parts[start:])
        if not LEADING.match(calling) and read_class(calling, loose=loose):
            fields.append(Field("class", "", calling))
            return ", ".join([name, *parts[:start]])
    ranked = re.fullmatch(r"(?i)(\D+) ((?:\d\d?(?:st|nd|rd|th)[ -]level|level \d\d?) .*)", text)
    if ranked and is_name(ranked[1]) and ranked[1][0].isupper() and read_class(ranked[2]):
        fields.append(Field("class", "", ranked[2]))
        return ranked[1]
    name, _, code = text.rpartition(" ")
    if name and re.fullmatch(r"[A-Z][A-Za-z]{0,2}\d\d?(?:/\w{1,5})*", code) and read_class(code):
        fields.append(Field("class", "", code))
        return re.sub(r"(?i)(?: (?:human|elf|dwarf|gnome|halfling))? (?:fe)?male$", "", name)
    if not text[:1].isdigit() and re.search("(?i)level", text) and read_class(text):
        fields.append(Field("class", "", text))
    return text
