"""A text with its headings and emphasis, from which a block's entries are cut."""

import re
from bisect import bisect, bisect_left
from collections.abc import Collection
from functools import cached_property
from itertools import pairwise

from tracker.statblocks.between_labels import LONGEST_LEAD, Gap, own_heading, split_gap
from tracker.statblocks.clauses import fields_in
from tracker.statblocks.columns import split_columns, with_unparted_told
from tracker.statblocks.described import with_description
from tracker.statblocks.entry import Entry, Field, name_taken_from, value_of
from tracker.statblocks.find_labels import Mark
from tracker.statblocks.headings import GENERIC, UNNAMED, Hints, read_heading
from tracker.statblocks.labels import KEPT, LABEL, VITAL
from tracker.statblocks.naming import in_family, name_from
from tracker.statblocks.normalize import (
    Emphasis,
    emphases,
    has_open_bracket,
    heading_levels,
    one_line,
)
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.prose_names import NUMBER, is_name
from tracker.statblocks.runs import Run
from tracker.statblocks.sequel import with_sequel
from tracker.statblocks.specials.words import EFFECT
from tracker.statblocks.subjects import weighed
from tracker.statblocks.titles import BOLD, SLANTED
from tracker.statblocks.tokens import ROLLS, has, tokenize
from tracker.statblocks.unlabelled import names_blow

LONGEST_SOURCE = 4000
_ROOM = re.compile(r"(?:(?:Room|Area) )?[A-Z]?\d{1,3}[a-z]?[.:)] +[A-Z](?:[a-z]{2}|[A-Z']{4})")
# Where line breaks are lost, the description follows the last value at once.
_RUN_IN_PROSE = re.compile(
    r"[^\n.;]{1,80}?(?<![,/+(:])(?<! or)(?<! by)(?<! and)(?<! as)"
    r"(?= ((?:[A-Z][a-z-]* ){1,3}(?:[a-z-]+,? ){4}[^.\n]{0,200}))"
)
# The bracket may open with a class or a race, but a caption or a count in it speaks for itself.
_OPEN_BRACKET = re.compile(r"\((?:(?:[^():#]{0,9}level[^():#]{0,30}|[A-Z][\w/]{1,12})[;,])?\s*\Z")
_AFTER_SENTENCE = re.compile(
    r"(?:(?<=[a-z]\.)|(?P<colon> ?:)"
    r"|\s(?:ha(?:s|ve)|shares?)\s(?:these|the\s\w+)\s(?:stat\w+|figures):)\s?\Z"
)
_INTRODUCES = re.compile(rf"\b(?:is|are|by) (?:an?|{NUMBER}) [^,:]*$")
_IN_PROSE = re.compile(
    r"(?:^|: )(?:\d+\. )?"
    rf"(?:The|An?|All|Each|He|She|It|They|These|Half|[A-Z]\w+'s|(?i:{'|'.join(COUNTING)})) [a-z\d]"
    r"|\b(?:an?|is|are|has|have|will|by|the(?= [a-z\d])) |^[A-Za-z]+(?: [a-z-]+,?){3}"
)
# But `hp -2` may be one who is dying.
_DASH_AFTER_LABEL = re.compile(r"^(?:-+\s?(?=\d)| -+\s(?=\d)| -+(?=\d+(?:,\s?\d|-\d|d\d|[\"'])))")


class Page:
    def __init__(self, text: str, marked_up: str, creatures: Collection[str]) -> None:
        self.text = text
        self.creatures = creatures
        self.lines = text.split("\n")
        self.breaks = [each.start() for each in re.finditer("\n", text)]
        self.emphases = list(emphases(marked_up))
        self.headings = heading_levels(marked_up)

    def title_starts(self) -> list[int]:
        """Where each heading or numbered room begins, unless it may be a part of a block."""
        starts = [0, *(place + 1 for place in self.breaks)]
        return [
            start
            for number, (start, line) in enumerate(zip(starts, self.lines, strict=True), 1)
            if _ROOM.match(line)
            or (
                number in self.headings
                and not (LABEL.match(line.strip()) or GENERIC.fullmatch(line.strip()))
            )
        ]

    def cut(self, block: Run, lead: str, limit: int) -> tuple[list[Entry], int]:
        """The block's entries, and where its text ends."""
        marks, text = block.marks, self.text
        values = [text[mark.end : after.start] for mark, after in pairwise(marks)]
        last = _last_gap(block, values, text[marks[-1].end : limit])
        values.append(last.value)
        end = limit - len(last.lead)
        line = bisect(self.breaks, marks[0].start - 1) + 1
        dashed = sum(value.startswith(" - ") for value in values) > 1
        printed = [
            Field(mark.key, one_line(mark.label), _after_figure(mark, value, dashed))
            for mark, value in zip(marks, values, strict=True)
        ]
        figures = text[marks[0].start : end]
        columns = split_columns(lead, printed, line)
        entries = [in_family(each, self._outline(line)) for each in columns] or [
            with_unparted_told(self._entry(printed, lead, figures, last.lead, line), printed)
        ]
        caption = own_heading(lead) or "".join(lead.strip().split("\n")[-1:])[-200:] + "\n"
        source = f"{caption.rstrip(' ')} {figures}".replace("\n ", "\n").strip()
        return [
            entry._replace(source=source[:LONGEST_SOURCE], figures=figures) for entry in entries
        ], end

    def _entry(self, printed: list[Field], lead: str, figures: str, tail: str, line: int) -> Entry:
        fields = list(fields_in(printed))
        if named := value_of(fields, "name"):
            heading = read_heading(named, is_title=True)
        else:
            first = line - lead.count("\n")
            start, end = (bisect_left(self.emphases, (each,)) for each in (first, line + 1))
            emphases = self.emphases[start:end]
            hints = Hints(emphases, self.creatures, self._outline(line))
            heading = name_from(lead, hints, self._styles(range(first, line), emphases))
        kinds = (field.value for field in fields if field.label.lower() == "type")
        if heading.name == UNNAMED and is_name(kind := next(kinds, "")) and kind:
            guess = name_taken_from(f"Type {kind}")
            heading = read_heading(kind, is_title=True)._replace(doubts=(guess,))
        if not named:
            heading = weighed(heading, lead, tail, self.creatures)
            heading = _by_grammar(heading, lead, fields, hints)
        fields = [field for field in fields if field.key != "name"]
        entry = heading._replace(line=line, fields=(*fields, *heading.fields))
        return with_description(with_sequel(entry, tail), lead, figures, tail)

    def _outline(self, line: int) -> tuple[str, ...]:
        """The headings that a line stands under, the nearest first."""
        place = bisect(self.outlines, (line,))
        return self.outlines[place - 1][1] if place else ()

    @cached_property
    def outlines(self) -> list[tuple[int, tuple[str, ...]]]:
        found, over = [], dict[int, str]()
        for number, depth in sorted(self.headings.items()):
            over = {depth: self.lines[number - 1].strip()} | {
                level: text for level, text in over.items() if level < depth
            }
            found.append((number, tuple(over.values())))
        return found

    def _styles(self, numbers: range, emphases: list[Emphasis]) -> dict[str, int]:
        lines = {at: self.lines[at - 1].strip(" \t|") for at in numbers}
        opening = (each for each in emphases if lines.get(each.line, "").startswith(each.text))
        styles = {lines[each.line]: BOLD if each.bold else SLANTED for each in opening}
        return styles | {lines[at]: self.headings[at] for at in numbers if at in self.headings}


def _by_grammar(heading: Entry, lead: str, fields: list[Field], hints: Hints) -> Entry:
    """For figures in or after a sentence, unless the markup or a caption has shown whose it is."""
    opening = _OPEN_BRACKET.search(lead[-80:]) or _AFTER_SENTENCE.search(lead[-80:])
    if not opening:
        return heading
    lead = lead[: len(lead) - len(opening[0])]
    sentence = own_heading(f"{lead.rstrip(' ')} (").rstrip(" (")
    if opening.lastgroup == "colon" and not _INTRODUCES.search(sentence):
        return heading
    captioned = f"{heading.name} - " in sentence or any(e.text in sentence for e in hints.emphases)
    if captioned or not _IN_PROSE.search(sentence):
        return heading
    from tracker.statblocks.bracket_owner import with_owner

    return with_owner(heading, sentence, lead, fields, hints.creatures)


def _after_figure(mark: Mark, rest: str, dashed: bool) -> str:
    """In `2 HD / 1d8`, the label has closed its value. A `dashed` block has `HD - 2`."""
    if mark.key == "ac" and (mark.has_colon or not (dashed or mark.figure)):
        rest = re.sub(r"^ - (?=\d)", " -", rest)
    if mark.key in ("hp", "damage", "move") and not mark.figure:
        rest = _DASH_AFTER_LABEL.sub(" ", rest)
    if mark.figure and mark.key in VITAL:
        rest = re.sub(r"^(?: /| (?=\d))", ", ", rest)
    return mark.figure + rest


def _last_gap(block: Run, values: list[str], text: str) -> Gap:
    """Where each column's cell has a line to itself, the last value is as tall as the AC."""
    ac = next((v for m, v in zip(block.marks, values, strict=False) if m.key == "ac"), "")
    height = len(re.findall(r"\n-?\d", ac))
    if height < 2:
        last = block.marks[-1]
        # Words of the block may follow its last figure, up to its closing bracket.
        inside = last.bracket[1] - last.end if last.bracket and block.marks[0].bracket else 0
        if 0 < inside <= min(len(text), LONGEST_LEAD) and last.bracket == block.marks[0].bracket:
            return Gap(text[:inside], text[inside + 1 :])
        prose = _RUN_IN_PROSE.match(text)
        if prose and _is_description(last.key, prose[0], prose[1]):
            return Gap(prose[0], text[prose.end() :])
        value, lead = split_gap(last.figure + text)
        return Gap(value[len(last.figure) :], lead)
    *cells, lead = (text.lstrip() + "\n" * height).split("\n", height)
    return Gap("\n".join(cells), lead.rstrip("\n") + "\n")


def _is_description(key: str, value: str, words: str) -> bool:
    """And not more of the value, as in `Damage: 1d6 Poison that kills in two turns`."""
    if key in KEPT - {"treasure", "alignment"} or has_open_bracket(value):
        return False
    if key in ("attacks", "damage", "ranged", "weapons", "class", "name"):
        tokens = tokenize(words)
        harms = EFFECT.search(words.lower()) or has(tokens, ROLLS) or names_blow(tokens[:2])
        return bool(re.search(r"\d|weapon", value)) and not harms
    return True
