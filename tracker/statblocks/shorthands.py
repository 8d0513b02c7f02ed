"""Compact notations, written out with the usual labels. No line break is added or removed."""

import re
from functools import partial

from tracker.statblocks import as_above, worded
from tracker.statblocks.between_labels import has_words
from tracker.statblocks.blow_lists import with_blows_listed, with_shared_labels
from tracker.statblocks.entry import Field
from tracker.statblocks.inner_fields import parted
from tracker.statblocks.labels import CORE, LABEL, USUAL, header_key, key_of
from tracker.statblocks.line_breaks import mended
from tracker.statblocks.loose_labels import with_loose_labels_read
from tracker.statblocks.normalize import split_outside
from tracker.statblocks.other_languages import with_english_labels
from tracker.statblocks.point_lists import with_points_listed
from tracker.statblocks.row_labels import with_usual_labels
from tracker.statblocks.stacked import with_values_beside

_INITIALS = re.compile(
    r"\bS:? ?(\d\d?(?:[/(]\d{2,3}\)?)?)"
    r"((?:[,;]?\s{1,4}(?:[IWDC]|C[OHNohn]):? ?\d\d?){3,5})\b"
)
_ABILITIES = {"I": "Int", "W": "Wis", "D": "Dex", "CH": "Cha"}
_SLASHED = re.compile(
    r"(?:(?<=[(\[])|(?<=: ))(?=(?:AC ?-?\d\d?|-?\d\d? ?AC)(?:\(\d\d?\))? ?/ ?\d[\d+]{0,4} ?H[DP]"
    r"|\d[\d+]{0,4} ?HD/(?:AC ?-?\d|-?\d\d? ?AC))"
    r"(?:[^()\[\]\n]|\([^()\n]{0,80}\)){1,400}"
)
_UNSPACED = re.compile(
    r"(?i)(?=\d)(?:(?:(?<![^\n(\[])|(?<=[-,;:)/|] )|(?<=hd |ac |hp ))\d\d?(?:[+/]\d)?"
    r"(?=(?:hd|ac)\b|hp(?:[,;.]| \d| /| ea| and ))|(?<=[,;] )\d\d?(?=hp\)))"
)
# `(12HD/HP:72)` and `Vampire, 7HD (hp 30)`
_DICE_BEFORE_POINTS = re.compile(
    r"(?:\((\d\d?(?:\+\d\d?)?) ?HD ?/ ?|(?<=[a-z], )(\d\d?(?:\+\d\d?)?) ?HD \()(?=(?i:hp):? ?\d)"
)
# `8 HD Elemental:` and `Ankheg, 5 HD:`
_DICE_IN_CAPTION = re.compile(
    r"(?m)^(?:(\d[\d+]{0,3}) ?HD ([A-Z][A-Za-z ]{2,40})|([A-Z][A-Za-z ]{2,40}), (\d[\d+]{0,3}) ?HD)"
    r":(?= AC)"
)
_BONUS_AFTER_DICE = re.compile(r"(?<![\w+-])(\d\d?) ?HD ?\+ ?(\d\d?)(?=[,;)]| \(|\.?\n)")
_PAIR = r"[A-Z#][A-Za-z0]{1,6}(?: Dice| Bonus| Class)?"
_PAIRED = re.compile(
    rf"(?<![\w/])({_PAIR}(?: ?/ ?(?:(?i:hit) )?[A-Za-z0]{{2,6}}| \((?i:hp)\)))(?::| \|)? "
    r"([\d+-]{1,6} ?(?:/ ?[+-]?\d+(?:, ?\d+)*|\([\d, ]+\)))"
)
_TABLE = re.compile(r"(?m)^[ >]*\|(.*)\n[ >]*\|[ :|-]++((?:\n[ >]*\|.*){1,5}+)$(?!\n[ >]*\|)")
_TABLE_WITH_NOTES = re.compile(
    r"(?im)^\|[^|\n]*\|[^|\n]*\| ?(?:notes?|details?|comments?|remarks?) ?\|(?:\n\|.*){3,60}"
)
# A program puts each value between brackets or quotes.
_WRAPPED = re.compile(
    r"""(?<=\w:) ?(?:\[(?P<value>[^\[\]\n]{1,200})\](?=[A-Z#%][\w ]{1,12}:|$)"""
    r"""|(?P<quote>["'])(?P<quoted>(?:(?!(?P=quote)).){1,200})(?P=quote),)""",
    re.MULTILINE,
)
_SHORT_LABEL = "(?:AC|HD|HP|hp|MV|ML|D|Dmg|DMG|#AT|THAC0)"
_SLASH_BEFORE_LABEL = re.compile(rf"([\d'\"]|\d (?:AC|HD|HP)) ?/ ?(?={_SHORT_LABEL}:? ?-?\d)")
_XP = re.compile(r"(?i)\b(?:xp|experience)\b[^\n;]{0,400}")
_FOR_EACH_POINT = re.compile(r"(\+ ?\d+ ?)/ ?hp(?=[ |]+\d)")
_IN_A_BRACKET = rf"[(\[](?:{_SHORT_LABEL}|Damage|Att)\b:* ?-?\d[^()\[\]\n]{{0,40}}[)\]]"
_BRACKETS_IN_A_ROW = re.compile(rf"{_IN_A_BRACKET}(?: {_IN_A_BRACKET})+")
_WRAPPED_FIGURE = re.compile(
    r"(?<=[.;,] )([A-Za-z#][\w/]{1,15}(?: [A-Za-z]{4,6})?):?"
    r"(?: ?(?:\d+, ?)*\d+(?:,| and))?\n\d\d?\.(?= )"
)
_CELLS_IN_TURN = re.compile(
    r"(?m)(?<=\()(?=AC,-?\d.{0,200}\bHD,\d)(?:[^()\n]|\([^()\n]{0,40}\)){1,600}"
    r'|^(?=.{0,200}(?<!\()\bAC,"?-?\d)(?=.{0,200}\bHD,"?\d).{1,600}$'
)
# A program's list: a name, cells of its own codes, and then a whole block in one cell.
_WHOLE_BLOCK = r"(?=[^\t\n]*\bAC:? ?-?\d)(?=[^\t\n]*\b(?:HD|hp|HP)\b)"
_CODES_AFTER_NAME = re.compile(
    rf"(?m)^([^\t\n:;|]{{2,70}})\t((?:[A-Z\d ]{{0,200}}+\t){{1,9}}+){_WHOLE_BLOCK}"
)
# Where its tabs have become spaces, only figures that no label takes show where the codes end.
_SPACED_CODES = re.compile(
    r"(?m)^([A-Z][^\d\t\n:;|]{1,70}?)(?<![ (](?:AC|HD|HP|MV|ML))(?<! ) ++"
    r"((?:(?!AC|HD|HP|MV|ML)[A-Z]{2} ++){0,40}+(?:\d\d? ++){2,4}+)"
    r"(?=\[?[A-Z][A-Za-z]+:)" + _WHOLE_BLOCK
)
_COUNTED = re.compile(r"\s*X?\d+\s*")
_FLIGHT_AFTER_BLOW = re.compile(r"(?<=\)) (?=(?:Fly|Swim) \d+ Morale)")
_HYPHENED = re.compile(r"\bAC-\d.{0,40}\b(?:HD|HP|hp)-\d.*|\b(?:HD|HP|hp)-\d.{0,40}\bAC-\d.*")
_FIGURE = r"(?:\b(?:AC|HD|HP|hp):? ?-?\d|\d ?(?:AC|HD|HP|hp)\b)"
_DASHED = re.compile(
    rf"{_FIGURE}[^|\n,;]{{0,12}} [-|/] (?:{_FIGURE}|\d[\d+]{{1,3}} ?[Hh][DPp]\b).{{0,400}}"
)
# But not the dash of `1 - 6`, or the slash of `1d4 / 1d6`.
_DASH = re.compile(
    r" \| |(?<!d\d) / (?!\d*d\d|(?<=-\d / )\d+-\d|(?<=-\d\d / )\d+-\d)"
    r"| - (?!\d+\b(?! ?(?:AC|HD|HP|hp|[a-z]{3})))"
)
_SLASH = re.compile(r"/(?! ?(?:round|rd|turn|day))")
_FIGURE_FIRST = re.compile(r"(-?\d[\d+/]*) ?(AC|HD|HP|THAC[0O])(\+\d)?(?: ?\((.*)\))?", re.I)


def written_out(text: str) -> str:
    """The layout is settled first, then the labels, and then what stands between them."""
    for step in (
        partial(_TABLE_WITH_NOTES.sub, _with_notes_in_brackets),
        partial(_TABLE.sub, _as_rows),
        partial(_DICE_IN_CAPTION.sub, r"\2\3 (HD \1\4):"),
        partial(_BONUS_AFTER_DICE.sub, r"\1+\2 HD"),
        partial(_DICE_BEFORE_POINTS.sub, r"(HD \1\2, "),
        mended,
        with_english_labels,
        with_loose_labels_read,
        partial(_CODES_AFTER_NAME.sub, _with_codes_aside),
        partial(_SPACED_CODES.sub, _with_codes_aside),
        partial(_CELLS_IN_TURN.sub, _as_fields),
        as_above.labelled,
        partial(_WRAPPED.sub, _unwrapped),
        partial(_FLIGHT_AFTER_BLOW.sub, "; Move "),
        partial(_INITIALS.sub, _abilities),
        partial(_SLASHED.sub, _fields_between_slashes),
        partial(_PAIRED.sub, _in_two),
        with_shared_labels,
        with_usual_labels,
        with_values_beside,
        with_points_listed,
        worded.as_fields,
        partial(_XP.sub, lambda row: _FOR_EACH_POINT.sub(r"\1/point", row[0])),
        partial(_DASHED.sub, _with_semicolons),
        partial(_SLASH_BEFORE_LABEL.sub, r"\1; "),
        partial(_BRACKETS_IN_A_ROW.sub, lambda run: re.sub(r"[)\]] [(\[]", "; ", run[0])),
        partial(_HYPHENED.sub, lambda run: re.sub(r"(?<=[A-Za-z])-(?=-?\d)", " ", run[0])),
        partial(_WRAPPED_FIGURE.sub, _as_value),
        partial(_UNSPACED.sub, r"\g<0> "),
        with_blows_listed,
    ):
        text = step(text)
    return text


def _as_rows(table: re.Match[str]) -> str:
    """A table of one creature with no name in it is a block like any other, under its title."""
    lines = [table[1], *(line.lstrip(" >") for line in table[2].split("\n")[1:])]
    # A wide one may be folded, with a second row of headers.
    headers, cells = (
        [each.strip() for line in lines[first::2] for each in line.strip("| ").split("|")]
        for first in (0, 1)
    )
    keys = list(map(header_key, headers))
    known = [key for key in keys if key]
    labelled = keys[0] or key_of(headers[0])
    figures = {*known} & {*CORE, "str", "dex"}
    if len(headers) != len(cells) or not labelled or "name" in keys or len(figures) < 2:
        return table[0]
    if len(known) * 2 <= len(keys) or re.search("[1-9]", "".join(headers)):
        return table[0]
    fields = (
        Field(key or "", header, cell)
        for key, header, cell in zip(keys, headers, cells, strict=True)
        if cell.strip("-")
    )
    rows = (f"{_label_for(part)}: {part.value}" for field in fields for part in parted(field))
    return "\n" * len(lines) + "; ".join(rows)


def _with_notes_in_brackets(table: re.Match[str]) -> str:
    """A third column of remarks is no second creature."""
    _, _, *rows = table[0].split("\n")
    cells = [[cell.strip() for cell in row.split("|")[1:4]] for row in rows]
    if any(len(row) < 3 for row in cells) or not any(key_of(row[0]) in CORE for row in cells):
        return table[0]
    return "\n" + "".join(
        f"\n{label.rstrip(':')}: {value}" + (f" ({note})" if note.strip("-") else "")
        for label, value, note in cells
    )


def _with_codes_aside(row: re.Match[str]) -> str:
    """Between slashes, a code such as `DG` is no label. A lone figure is a count, and no code."""
    name, codes = row[1].strip(), row[2].split()
    if not codes or LABEL.match(name) or not has_words(name) or _COUNTED.fullmatch(row[2]):
        return row[0]
    return f"Name: {name} (/{'/'.join(codes)}/); "


def _unwrapped(said: re.Match[str]) -> str:
    return f" {said['value'] or said['quoted']}; "


def _in_two(said: re.Match[str]) -> str:
    """`HD/hp 2/9` and `AC/THAC0: 6/19`."""
    label = re.sub("(?i)/(?:hd|points)$", "/hp", said[1])
    parts = list(parted(Field(header_key(label) or "", label, said[2])))
    return (
        "; ".join(f"{_label_for(each)}: {each.value}" for each in parts) if parts[1:] else said[0]
    )


def _as_fields(row: re.Match[str]) -> str:
    """`AC,6,HD,2,Dmg,1d4`, as a spreadsheet saves labels that stand beside their values."""
    cells = (cell.strip('"') for cell in re.findall(r'"[^"]*"|[^,]+', row[0]))
    said = "".join(f"; {cell}: " if key_of(cell) else f"{cell}; " for cell in cells)
    return re.sub(r"^\d*[; ]+|; (?=;)", "", said)


def _as_value(wrap: re.Match[str]) -> str:
    """After a line that ends in a label, `4.` is its value and no room's number."""
    return wrap[0][:-1] + ";" if key_of(wrap[1]) else wrap[0]


def _label_for(field: Field) -> str:
    return (
        field.label if key_of(field.label) or not field.key else USUAL.get(field.key, field.label)
    )


def _with_semicolons(run: re.Match[str]) -> str:
    """`2 HD | AC 6 | bite 1d4`, but not a table's row of one figure for several creatures."""
    labels = {label.lower() for label in re.findall(r"(?<![A-Za-z])(?:AC|HD|HP|hp)", run[0])}
    return _DASH.sub("; ", run[0]) if len(labels) > 1 else run[0]


def _abilities(run: re.Match[str]) -> str:
    """`S 17, I 9, W 8, D 15` in full, since D is also damage."""
    rest = re.sub(r"([A-Za-z]+):? ?", lambda m: _ABILITIES.get(m[1].upper(), "Con") + " ", run[2])
    return f"Str {run[1]}{rest}"


def _fields_between_slashes(run: re.Match[str]) -> str:
    """`(AC8/2HD/9/18THAC0/60'/1xClaw 1d8)`"""
    return "; ".join(map(_labelled, split_outside(_SLASH, run[0])))


def _labelled(part: str) -> str:
    if found := _FIGURE_FIRST.fullmatch(part):
        inner = f"; {_labelled(found[4])}" if found[4] else ""
        return f"{found[2]} {found[1]}{found[3] or ''}{inner}"
    if re.fullmatch(r"[\d, ]+", part):
        return f"hp {part}"
    if re.fullmatch(r"\d+'", part):
        return f"MV {part}"
    return f"Att {part}" if re.match(r"\d ?x", part) else part
