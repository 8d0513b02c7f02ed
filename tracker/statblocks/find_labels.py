"""Which words in a text are the labels of fields, and not just words."""

import re
from typing import NamedTuple

from tracker.statblocks.classes import read_class
from tracker.statblocks.labels import AS_ABOVE, CORE, KEPT, LABEL, REMARK, VITAL, key_of
from tracker.statblocks.normalize import has_open_bracket
from tracker.statblocks.values import WORN
from tracker.statblocks.vocabulary import ANY_ARM

APART = 60  # characters
LONGEST_REMARK = 100

_BRACKET = re.compile(r"[(\[{]|[)\]}]|\n ?\n")
_FIGURE = re.compile(r"[\s|]{0,9}[ \t]{0,40}(?:[-+(\[<#] ?)?d?\d", re.IGNORECASE)
_BEFORE_LABEL = re.compile(
    r"(?:\A|[(\[,;:)|\n]| -|(?i:(?<=\d )(?:hd|ac|hp))) ?"
    r"((?:(?:(?<=[(\[:;])|(?<=[:;] ))(?:\d\d?, ?){1,20})?(?:\d\d?,? (?:and|&) )?"
    r"(?:\d\d? \+ )?\d[\dd+/-]{0,20} ?)\Z"
)
_HAS_POINTS = re.compile(r"\b(?:has|have|with)\s(?:\d+,\s?)+\Z")
_AFTER_LABEL = re.compile(
    r"(?: each| ea\.?| apiece| total)? ?(?:[,;)\].|\n]|/ |[(\[]\d|\Z|\d+ (?i:hd|ac|hp)\b|\d*d\d"
    r"|and [a-z])"
)
_COLUMN_TITLES = re.compile(r"[ \t|]*(?:\d[\d+-]{0,4} ?HD[ \t|]*){2,20}\n")
_POINTS_IN_COLUMNS = re.compile(r"(?i)(?:[ \t|]{1,20}[\d+/*-]{1,6} \(\d+ hp\)){2}")
_RATED_ARMOR = re.compile(
    r" {0,3}(?:(?:[A-Za-z +&]{4,30}\((?=-?\d\)))?-?\d\d?\b(?![ \w]{0,4}[dg])"
    r"|(?i:as |(?<=Def )|(?<=DEF )|(?<=\d Armor )|(?<=\d Armour ))"
    rf"(?i:{WORN}))"
)
_ORDINAL = re.compile(r"\d(?:-|(?:st|nd|rd|th)[ -])\Z")
_BEFORE_REMARK = re.compile(r"(?:[\n;(|-]|[A-Za-z)]{2}:)[ \t]*\Z")
_LINE_STARTS = ("\n", "\n| ", "\n|")
_ROW_LABEL = re.compile(r"(?:\t|  | \| | - ) *[^\s|]")  # what parts a label from its value
_LAST_WORD = re.compile(r"[A-Za-z-]{4,} \Z")
_FIRST_FIELD = re.compile(r" (?:AC|HD):? ?-?\d")
_POSSESSED = re.compile(r"\b(?:its|their|his|her) \Z")
_OF_A_MAGAZINE = re.compile(r"(?i)\b(?:vol\.? \w+,?|issue) \Z")  # as in a page's footer
_HYPHENED_NAME = re.compile(r"\bA[lt]-[A-Z]| [A-C]-D")  # `Al-Hazar`, `Orcs A-D`
_RANK = re.compile(r" \d\d? (?:[A-Z][a-z]|[a-z]+s\b)")
_WORDS = {
    key: re.compile(
        rf"[\s|]{{1,9}}(?:{words}|nil|none|n[./]a|varies|special|see below)\b", re.IGNORECASE
    )
    for key, words in {
        "ac": rf"{WORN}\w*",
        "size": "[tsmlhg]|tiny|small|medium|man|large|huge|gargantuan",
        "morale": "unreliable|unsteady|average|avg|steady|elite|champion|fanatic|fearless",
        "damage": rf"by|as|per|weapon|(?:[a-z]+ )?(?:{ANY_ARM})",
        "attacks": r"by weapon|weapon|bite|claws?|"
        r"[a-z -]{1,24}(?:\+\d )?[(\[]\+?d?\d\w*|[a-z -]{1,24} \d*d\d+",
        "save": r"(?:as )?(?:[a-z]{1,2} ?\d\d?|nm)",
        "move": "fl|fly|sw|swim|burrow|normal|fast|slow",
        "int": "non|animal|semi|low|ave|avg|average|very|high|exc|exceptional|genius",
        "alignment": "lawful|neutral|chaotic|law|chaos|any|[lnc][gne]?",
    }.items()
}
# Short forms that are ordinary words, or stand inside another field's value.
_EASILY_MISTAKEN = frozenset(
    ("d", "at", "sp", "sw", "dam", "da", "con", "mr", "ab", "dm", "act", "name", "class")
)
_UNMISTAKABLE = re.compile(
    r"(?:MR|Magic\sResistance|MAGIC\sRESISTANCE)\s(?i:nil|none|standard|std|normal)\b"
    r"|(?:Special\s(?:Attack|Defen[cs]e)s|SPECIAL\s(?:ATTACK|DEFEN[CS]E)S)[ \t]+\w"
    r"|(?<![^\n])(?:Armou?r Class|Hit Dice) [A-Z][a-z]* [a-z]"
)
_OPENS_A_BLOCK = re.compile(r"\n[^\d\n]{3,}(?:: |[(\[])\d+\+? $")  # `Eft: [2 HD`, on a new line


class Mark(NamedTuple):
    key: str
    label: str
    start: int
    end: int
    bracket: tuple[int, int] | None  # where the innermost bracket around it opens and closes
    figure: str = ""  # where it stands before its label, as in `21 hp`

    @property
    def has_colon(self) -> bool:
        return not self.figure and self.end > self.start + len(self.label)


def find_marks(text: str) -> list[Mark]:
    brackets = iter(_innermost_brackets(text))
    until, bracket = next(brackets)
    marks: list[Mark] = []
    for found in LABEL.finditer(text):
        key = key_of(found["label"])
        if found["colon"] and key not in CORE and _ends_name(text, found, marks):
            continue
        if key == "armor":  # an AC in some games, and what is worn in others
            key = "ac" if _RATED_ARMOR.match(text, found.end()) else found["colon"] and "equipment"
        if not key or (key in ("hd", "hp") and _is_unit(text, found, marks)):
            continue
        figure = _figure_before(text, found, key, marks)
        if figure or _is_label(text, found, key, marks):
            while until <= found.start():
                until, bracket = next(brackets)
            start = found.start() - len(figure)
            marks.append(Mark(key, found["label"], start, found.end(), bracket, figure))
    return _without_asides(text, marks)


def _ends_name(text: str, found: re.Match[str], marks: list[Mark]) -> bool:
    """In `Animated Armor: AC 2`, the word before the colon has no value."""
    if not _FIRST_FIELD.match(text, found.end()):
        return False
    start = text.rfind("\n", 0, found.start()) + 1
    alone = not marks or marks[-1].end < start
    return alone and bool(_LAST_WORD.search(text, max(start, found.start() - 14), found.start()))


def _figure_before(text: str, found: re.Match[str], key: str, marks: list[Mark]) -> str:
    """The figure of `(4 HD, 21 hp, 2 attacks, 1d6 damage)`."""
    if key not in ("ac", "thac0", "hd", "hp", "attacks", "damage", "xp") or found["colon"]:
        return ""
    start = max(0, found.start() - 90)
    if marks and marks[-1].has_colon:  # what follows the colon is that label's own
        start = max(start, marks[-1].end + 2)
    before = _BEFORE_LABEL.search(text, start, found.start())
    if not before:
        return ""
    if _HAS_POINTS.search(text, max(0, before.start() - 40), before.start(1)):
        return ""  # it is the end of a sentence's list
    row = before[0][0] == "\n" and text.startswith(" (", found.end())  # `2 HD (chief: 4 HD)`
    if not (key == "attacks" or row or _AFTER_LABEL.match(text, found.end())):
        return ""
    listed = key != "hp" and re.search("[,&]|and", before[1])
    if listed or (found["label"] == "to hit" and len(before[1]) < 3):
        return ""
    if key != "xp" and re.fullmatch(r"\d,\d{3}", text[before.start(1) - 2 : before.start(1) + 3]):
        return ""  # it is the end of `XP 1,400`
    if key == "damage" and not found["label"].islower() and _FIGURE.match(text, found.end()):
        return ""
    if key == "attacks" and not found["label"].startswith("attack"):
        return ""
    last = marks[-1] if marks and before.start() - marks[-1].end < 80 else None
    if last:
        between = text[last.end : before.start(1)]
        if between.endswith((" or -", " to -")) or (last.key == "hd" and "hp)" in between):
            return ""
        in_value = has_open_bracket(between) or last.key in KEPT or last.key == key
        if "\n\n" not in between and (in_value or (not last.figure and not between.strip(" :-"))):
            return "" if ")" not in between[:-1] or between[-1:] != "(" else before[1]
    return before[1]


def _is_unit(text: str, found: re.Match[str], marks: list[Mark]) -> bool:
    """As in `THAC0: 5-6 HD: 15`, or in a column that reads `1-4 hp`."""
    before = text[max(0, found.start() - 8) : found.start()]
    if _COLUMN_TITLES.match(text, text.rfind("\n", max(0, found.start() - 200), found.start()) + 1):
        return True
    if not marks or not re.search(r"\d\+? $", before) or marks[-1].figure:
        return False
    last = marks[-1]
    if last.key == "hd" and _POINTS_IN_COLUMNS.match(text, last.end):
        return "\n" not in text[last.end : found.start()]
    between = text[last.end : found.start()]
    if "\n\n" in between or _OPENS_A_BLOCK.search(between[-80:]):
        return False
    if last.key == "damage" and re.search(r"\d[-d]\d+ $", before) and found["label"] == "hp":
        return not _FIGURE.match(text, found.end()) or text.startswith(" +", found.end())
    if last.key in ("thac0", "xp", "morale", "damage"):
        is_span = bool(re.search(r"\d ?- ?\d", before)) and last.key != "damage"
        if key_of(found["label"]) == "hp":
            return is_span and bool(found["colon"])
        given = is_span or any(mark.key == "hd" for mark in marks[-12:])
        return given and (bool(found["colon"]) or found["label"].lower() == "hd")
    cell_ends = text.startswith(("\t", "\n", "|", " |", "  "), found.end())
    cell_ends = cell_ends and not found["colon"]
    in_full = last.has_colon or len(last.label) > len("HD")
    one_die = in_full and not found["colon"] and re.search(r"\b1[-d][2-8] $", before)
    return last.key == "hd" and (cell_ends or bool(one_die))


def _is_label(text: str, found: re.Match[str], key: str, marks: list[Mark]) -> bool:
    label, start = found["label"], found.start()
    last_end = marks[-1].end if marks and not marks[-1].figure else None
    before = text[max(0, start - 40) : start].rstrip(" \t")[-1:] or "\n"
    opens = before in ";,:.([{|\n-" or text.endswith(("  ", "\t"), 0, start)
    in_row = _ROW_LABEL.match(text, found.end()) and text.endswith(_LINE_STARTS, 0, start)
    if _HYPHENED_NAME.search(text, max(0, start - 3), found.end() + 2) and len(label) < 3:
        return False
    if key == REMARK:
        if label.islower() and not found["colon"]:
            return False
        apart = (
            found["colon"]
            or in_row
            or before == ";"
            or (opens and _FIGURE.match(text, found.end()))
        )
        return (
            bool(apart) and (opens or label[0].isupper()) and _is_among_fields(text, found, marks)
        )
    if in_row and label[0].isupper() and len(label) > 2 and key not in ("count", "level", "name"):
        return True
    if key == "count" and _OF_A_MAGAZINE.search(text, max(0, start - 16), start):
        return False
    if key in ("count", "source") or label.lower() in ("to hit", "hits"):  # common in prose
        opens = opens or (bool(found["colon"]) and label[0].isupper() and before.isdigit())
        worded = key in KEPT and (bool(found["colon"]) or before == ";")
        return (
            opens
            and (not label.islower() or (key == "hp" and before in ",;"))
            and (worded or bool(_FIGURE.match(text, found.end())))
        )
    if key == "level" and _ORDINAL.search(text, max(0, start - 4), start):
        return False
    word = _LAST_WORD.search(text, max(0, start - 14), start) if key == "level" else None
    if word and not found["colon"] and read_class(word[0], "1"):
        return False  # it goes with the class: `Fighter level 5`
    if found["colon"] and key in VITAL and _POSSESSED.search(text, max(0, start - 7), start):
        return bool(_FIGURE.match(text, found.end()))  # not in `Roll its HD: all take that much`
    if found["colon"]:
        return opens or not label.islower() or key in CORE
    if label in ("attack", "attacks", "damage", "melee", "weapon", "weapons", "ranged"):
        # In `bite damage 1d6` it is a label, but not in `1d6 damage, 2 claws`.
        listed = bool(marks) and start - marks[-1].end < 60 and marks[-1].key not in KEPT
        in_blows = listed and marks[-1].key in ("attacks", "damage")
        if not listed or (in_blows and (marks[-1].key, key) != ("attacks", "damage")):
            return False
    if last_end is not None and start - last_end < 9 and not text[last_end:start].strip(" \t\n|"):
        # It is the value of the label before, as in `Morale: Special`, unless that has none.
        lost = key in VITAL and marks[-1].key in ("move", "size", "alignment")
        return lost and bool(_FIGURE.match(text, found.end()))
    if re.match(r", [A-Za-z]", text[found.end() : found.end() + 3]):
        return False  # it is one of a list of labels: `AC, HD and morale as a wolf`
    if _UNMISTAKABLE.match(text, start):
        return True
    figure = bool(_FIGURE.match(text, found.end()))
    fits = figure or (key in _WORDS and bool(_WORDS[key].match(text, found.end())))
    short = label.lower()
    if short == "d":
        # D3 is a druid, d6 a die and D12 a saving throw.
        if _has_damage(marks, start):
            return False  # it is Dexterity, among scores that could not be read
        spaced = re.match(r"\s|\d+[-d]", text[found.end() : found.end() + 4])
        return bool(spaced) and (before == ";" or (fits and (opens or label == "D")))
    if short in _EASILY_MISTAKEN:
        listed = (
            before == ";" or (opens and label in ("Dam", "DAM")) or before + label in (",At", ",AT")
        )
        listed = listed or (figure and before + label == ",dam")
        return (listed and short != "sw") or (
            figure and label[0].isupper() and (label.isupper() or short in ("dam", "da", "con"))
        )
    if before == ";":
        return True
    if len(short) <= 3 or short in ("thac0", "thaco", "tac0") or short[0] == "#":
        if (key in KEPT and key != "cha") or key == "con":
            return label.isupper() or (opens and not label.islower()) or (opens and fits)
        heads_line = before == "\n" and label[0].isupper() and key == "damage"
        return fits or heads_line or (opens and (label.isupper() or before in ",:"))
    if before in "\n|" and key != "level" and (label.isupper() or short.startswith(("no", "num"))):
        return True
    if key in KEPT and not fits:
        return before in "\n,|" and label[0].isupper() and short not in ("special", "abilities")
    if key == "level" and before == "\n" and _RANK.match(text, found.end()):
        return False  # it opens a heading: `Level 4 Acolyte`
    return (fits and (opens or label[0].isupper())) or (key in VITAL and before in ",:")


def _has_damage(marks: list[Mark], place: int) -> bool:
    """Whether the block that runs up to here has had a longer label for it."""
    given = [each for each in marks[-4:] if each.key in ("ac", "hd", "damage")]
    last = given[-1] if given and place - given[-1].end < APART else None
    return bool(last and last.key == "damage" and len(last.label) > 1)


def _is_among_fields(text: str, remark: re.Match[str], marks: list[Mark]) -> bool:
    """`Notes:` may also open a paragraph of a room, in which creatures are named."""
    start, end = remark.span()
    following = LABEL.search(text, end, end + LONGEST_REMARK)
    value = text[end : following.start()] if following else ""
    if has_open_bracket(value) or value.rstrip().endswith(":"):
        return False
    if marks and start - marks[-1].end < LONGEST_REMARK and "\n" not in text[marks[-1].end : start]:
        return True
    if remark["colon"] and following and following["colon"] and 0 < len(value.strip()) < 20:
        return "\n" not in value.strip()  # one field among others on a line
    opens_line = bool(_BEFORE_REMARK.search(text, max(0, start - 9), start)) or not start
    return opens_line and bool(value.strip()) and "\n" not in value.strip() and ". " not in value


def _innermost_brackets(text: str) -> list[tuple[int, tuple[int, int] | None]]:
    """Stretches of the text: where each ends, and the bracket that it lies in."""
    closes: dict[int, int] = {}
    opened: list[int] = []
    for sign in _BRACKET.finditer(text):
        if sign[0] in "([{":
            opened.append(sign.start())
        elif sign[0][0] == "\n":
            opened.clear()
        elif opened:
            closes[opened.pop()] = sign.start()
    stretches: list[tuple[int, tuple[int, int] | None]] = []
    around: list[tuple[int, int] | None] = [None]
    for place in sorted((*closes, *closes.values())):
        stretches.append((place, around[-1]))
        if place in closes:
            around.append((place, closes[place]))
        else:
            around.pop()
    return [*stretches, (len(text) + 1, None)]


def _without_asides(text: str, marks: list[Mark]) -> list[Mark]:
    """Drops the label in `AC 5 (AC 7 from behind)`, but not in `HD 2 (hp 9)` or `Wasp (HD 4)`."""
    held: dict[tuple[int, int], set[str]] = {}
    for mark in marks:
        if mark.bracket and (mark.key in CORE or mark.key == AS_ABOVE):
            held.setdefault(mark.bracket, set()).add(mark.key)
    kept = []
    for place, mark in enumerate(marks):
        beside = marks[max(0, place - 1) : place + 2]
        alone = mark.key in ("hd", "ac") and all(_is_apart(text, mark, each) for each in beside)
        if not mark.bracket or len(held.get(mark.bracket, ())) > 1 or mark.key == "hp" or alone:
            kept.append(mark)
    return kept


def _is_apart(text: str, mark: Mark, other: Mark) -> bool:
    """Whether the other label is too far off to be of one block with this, or has a bracket too."""
    if other.bracket or other.key in KEPT:
        return True
    start, end = sorted((mark.start, other.start))
    return end - start > APART or bool(re.search(r"\n\s*\n|[a-z)]\. ", text[start:end]))
