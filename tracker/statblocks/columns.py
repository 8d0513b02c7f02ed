"""A labelled entry that holds several creatures side by side."""

import re
from collections.abc import Collection
from itertools import accumulate

from tracker.statblocks.between_labels import LONGEST_LEAD, LONGEST_VALUE, has_words
from tracker.statblocks.entry import Doubt, Entry, Field
from tracker.statblocks.headings import UNNAMED, read_heading
from tracker.statblocks.labels import KEPT
from tracker.statblocks.normalize import one_line, split_outside
from tracker.statblocks.plurals import is_plural
from tracker.statblocks.prose_names import head_noun, is_creature
from tracker.statblocks.titles import title_above
from tracker.statblocks.topics import is_modifier
from tracker.statblocks.vocabulary import KINDS

MOST_COLUMNS = 20

RULED = re.compile(r"[\t|]| {2,}")
_STACKED = re.compile(r"\n")
# A PDF leaves one space between columns. A new cell begins where a figure or a capital follows
# something that could end one, and is not the rest of `6, Fl 18` or `1-6 or 2-8`.
SPACED = re.compile(
    r"(?<![,;:+/x-])(?<!\bor)(?<!\bto)(?<!\bFl)(?<!\bSw)(?<!\bBr)(?<!\bWb)(?<!\bCl)(?<!\bJp)"
    r"(?<!\band) (?=-?\d|(?!HD|HP)[A-Z])"
)
_SIZES = re.compile(r"(?<![,-])(?<!\bor)(?<!\bto) (?=[TSMLHG]\b)")
_KIND = re.compile(r"(?:^|[,;] |\s*\n[ \t;-]*)([A-Z][a-z]+(?: [A-Za-z]+)?): ")
_DITTO = re.compile(r"(?i)[- ]*(?:same|ditto)[- ]*")
_AN_AC = r"(?:- ?)?\d\d?(?: ?\[\d\d?\])?"
_ROW_OF_ACS = re.compile(rf"[ \t]*{_AN_AC}(?:[ \t]+{_AN_AC})+[ \t]*\n")
_A_FIGURE = re.compile(r"-?\d(?:[\d+/d*-]| or | to |, | ?hp| hit points?| ?\([^()]*\)| ?\[\d+\])*")


def split_columns(lead: str, fields: list[Field], line: int) -> list[Entry]:
    """Empty unless the AC and the Hit Dice both have a figure for each of several columns."""
    values = {field.key: field.value[:LONGEST_VALUE] for field in fields}
    kinds = max((_by_kind(values.get(key, "")) for key in ("ac", "hd")), key=len)
    if 1 < len(kinds) <= MOST_COLUMNS and _are_kinds(kinds, fields):
        family = read_heading(title_above(lead).text, is_title=True).name
        return [
            read_heading(
                _full_name("" if family == UNNAMED else family, kind), is_title=True
            )._replace(line=line, fields=tuple(_of_kind(field, kind, kinds) for field in fields))
            for kind in kinds
        ]
    for separator in (RULED, _STACKED, SPACED):
        acs, dice = (_cells(separator, values.get(key, "")) for key in ("ac", "hd"))
        figures = all(
            _A_FIGURE.fullmatch(cell) if separator is not RULED else re.search(r"\w", cell)
            for cell in acs + dice
        )
        if figures and 1 < len(acs) == len(dice) <= MOST_COLUMNS:
            break
    else:
        return []
    width = len(acs)
    rows = [_row(field, separator, width) for field in fields]
    return [
        heading._replace(line=line, fields=tuple(row[place] for row in rows))
        for place, heading in enumerate(_headings(lead, separator, width))
    ]


def _by_kind(value: str) -> dict[str, str]:
    """`Black: 7` over `Brown: 6`, or on one line with it. Empty unless a kind comes first."""
    before, *rest = _KIND.split(value[:LONGEST_VALUE].strip(" \t\n|-;"))
    pairs = zip(rest[::2], rest[1::2], strict=True)
    return {} if before else {kind: one_line(said).strip("|;, ") for kind, said in pairs}


def _are_kinds(kinds: Collection[str], fields: list[Field]) -> bool:
    """An AC alone may be given for each part of the body."""
    alike = {field.key for field in fields if _by_kind(field.value).keys() >= set(kinds)}
    return "hd" in alike and len(alike) > 1


def _of_kind(field: Field, kind: str, kinds: Collection[str]) -> Field:
    own = _by_kind(field.value)
    shared = own.keys().isdisjoint(kinds)
    return field._replace(value=one_line(field.value) if shared else own.get(kind, ""))


def continuing(entries: list[Entry], last: Entry | None, lead: str) -> list[Entry]:
    """A second table with no title of its own has more kinds of the creature above."""
    family, comma, _ = last.name.rpartition(", ") if last else ("", "", "")
    untitled = sum(map(has_words, lead.split("\n"))) == 1
    if not (comma and untitled and entries[1:]) or any(is_creature(e.name, ()) for e in entries):
        return entries
    return [each._replace(name=_full_name(family, each.name)) for each in entries]


def with_unparted_told(entry: Entry, fields: list[Field]) -> Entry:
    """A bad scan may leave a row of ACs over Hit Dice that cannot be told apart."""
    if not any(each.key == "ac" and _ROW_OF_ACS.match(each.value) for each in fields):
        return entry
    doubts = (
        Doubt("name", "the name is taken from over columns that could not be parted"),
        Doubt("ac", "its AC, HD and Damage may be for several creatures; only the first is read"),
    )
    return entry._replace(doubts=(*entry.doubts, *doubts))


def _cells(separator: re.Pattern[str], value: str) -> list[str]:
    if separator is RULED:
        value = value.strip().split("\n")[0]
    return split_outside(separator, value if separator is not SPACED else one_line(value))


def _row(field: Field, separator: re.Pattern[str], width: int) -> list[Field]:
    cells = _cells(separator, field.value[:LONGEST_VALUE])
    if len(cells) != width and separator is SPACED:
        # Cells that wrap leave their ends on the lines below, and their brackets open.
        top = field.value[:LONGEST_VALUE].strip().split("\n")[0]
        tops = (_SIZES if field.key == "size" else SPACED).split(one_line(top))
        cells = tops if len(tops) == width else cells
    whole = one_line(field.value).strip("| ")
    whole = re.sub(r"^- (.*) -$", r"\1", whole)  # the dashes spread it over all the columns
    if len(cells) == width:
        return [field._replace(value=one_line(cell)) for cell in accumulate(cells, _filled)]
    if len(cells) <= 1 or field.key in KEPT:
        return [field._replace(value=whole)] * width
    return [Field("", field.label, whole)] * width  # there is no telling whose is which


def _filled(left: str, cell: str) -> str:
    return left if _DITTO.fullmatch(cell) else cell


def _headings(lead: str, separator: re.Pattern[str], width: int) -> list[Entry]:
    lines = [line for line in lead[-LONGEST_LEAD:].split("\n") if re.search(r"[^\W_]", line)]
    last = lines[-1] if lines else ""
    ruled = split_outside(RULED, last)
    for names, above in (
        (ruled, lines[:-1]),
        (ruled[1:], ruled[:1]),  # the title stands over the labels
        (lines[-width:] if separator is _STACKED else [], lines[:-width]),
        (re.findall(r"\d[\d+-]* ?HD", last), lines[:-1]),
        (last.split(), lines[:-1]),
    ):
        if len(names) == width:
            worded = [line for line in above[-3:] if has_words(line)]  # and so no page's number
            title = read_heading(title_above("\n".join([*worded[-1:], ""])).text)
            unsure = title.doubts and head_noun(title.name) not in KINDS
            family = "" if unsure or title.name in names else title.name
            if worded and _heads_others(worded[-1], names):
                family = ""
            return [read_heading(_full_name(family, name.strip()), is_title=True) for name in names]
    if names := _by_family_noun(lines, width):
        return [read_heading(name, is_title=True) for name in names]
    title = read_heading(title_above(lead).text)
    guess = "the name is taken from the title, as its column has none"
    return [
        title._replace(name=f"{title.name} {letter}", doubts=(Doubt("name", guess),))
        for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:width]
    ]


def _heads_others(title: str, names: list[str]) -> bool:
    """Under `Dinosaurs`, each has a name of its own, but `Black` under `Bears` has not."""
    several = any(map(is_plural, title.split(",")[0].split()))
    return several and not any(is_modifier(name.strip()) or name.endswith("HD") for name in names)


def _by_family_noun(lines: list[str], width: int) -> list[str]:
    """Under `DOG`, the words `WAR DOG WILD DOG` part after each `DOG`, however they wrap."""
    for place in reversed(range(max(0, len(lines) - 2 * width - 1), len(lines) - 1)):
        noun = re.escape(head_noun(lines[place]))
        heads = one_line(" ".join(lines[place + 1 :]))
        names = re.findall(rf"(?i)(?:[\w'-]+ ){{0,3}}?{noun}\b(?: \([^()]*\))?", heads)
        if noun and len(names) == width and " ".join(names) == heads:
            return names
    return []


def _full_name(family: str, kind: str) -> str:
    """`Black` under `Bear` is `Bear, Black`, as the books index it."""
    if kind.endswith("HD"):
        return f"{family or UNNAMED} {kind.replace(' ', '')}"
    nouns = [noun for noun in family.split()[-1:] if is_creature(noun, ()) and noun != "Giant"]
    if not family or any(each.lower() in kind.lower() for each in (family.split(",")[0], *nouns)):
        return kind
    return f"{family}, {kind.title() if kind.isupper() else kind}"
