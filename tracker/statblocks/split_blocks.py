"""Finds the stat blocks in a text, and cuts each into its fields."""

import re
from bisect import bisect, bisect_left
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise

from tracker.statblocks.as_above import completed
from tracker.statblocks.between_labels import LONGEST_LEAD, Gap, own_heading, split_gap
from tracker.statblocks.blow_lists import NAMED_BLOW
from tracker.statblocks.blows import BODY_PARTS
from tracker.statblocks.classes import read_class
from tracker.statblocks.columns import continuing, split_columns, with_unparted_told
from tracker.statblocks.described import gives_damage, with_description
from tracker.statblocks.entry import Entry, Field, name_is_guessed, name_taken_from, value_of
from tracker.statblocks.fences import take_fences
from tracker.statblocks.find_labels import Mark, find_marks
from tracker.statblocks.headings import GENERIC, UNNAMED, Hints, read_heading
from tracker.statblocks.labels import CORE, KEPT, LABEL, VITAL
from tracker.statblocks.naming import in_family, name_from
from tracker.statblocks.normalize import (
    Emphasis,
    emphases,
    has_open_bracket,
    heading_levels,
    one_line,
    plain,
    split_outside,
    with_line_feeds,
)
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.prose_names import NUMBER, is_creature, is_name
from tracker.statblocks.rosters import take_rosters
from tracker.statblocks.runs import FARTHEST, NEAR, Run, find_blocks
from tracker.statblocks.sequel import with_sequel
from tracker.statblocks.shorthands import written_out
from tracker.statblocks.specials.words import EFFECT
from tracker.statblocks.stacked import with_pairing_told
from tracker.statblocks.subjects import weighed
from tracker.statblocks.titles import BOLD, SLANTED
from tracker.statblocks.tokens import ROLLS, has, tokenize
from tracker.statblocks.unlabelled import as_fields, is_movement, names_blow, part_value
from tracker.statblocks.worded import life_in

LONGEST_SOURCE = 4000
TALL = 5  # lines, in the entry of a book of monsters

_MAY_COME_LATER = {"hp", "attacks", "damage"}
_BELONGINGS = {"spellbook", "equipment"}
_ROOM = re.compile(r"(?:(?:Room|Area) )?[A-Z]?\d{1,3}[a-z]?[.:)] +[A-Z](?:[a-z]{2}|[A-Z']{4})")
_CURES = re.compile(r"\b(?:heal|cure|restore)s? [^.]*\Z")  # `heals all who pray (1d6 hp)`
_BARE_ROLL = re.compile(r"\d{1,2}[-d]\d{1,3}(?:[+-]\d\d?)?")
_LAST_FIGURE = re.compile(r"\d[\d+/-]{0,4}(?:\.?\n|\. )")
_REST_OF_SENTENCE = re.compile(r"\s?[a-z][a-z\s,'-]*\.\s*")
_UNKNOWN_LABEL = re.compile(
    r"(?:(?<=\S)(?:,| [|/-]| )|(?<=\d)) {1,40}([A-Z][a-z]{2,14}(?: [A-Za-z]{2,14})?: )(?!\d*d\d)"
)
# Where line breaks are lost, the description follows the last value at once.
_RUN_IN_PROSE = re.compile(
    r"[^\n.;]{1,80}?(?<![,/+(:])(?<! or)(?<! by)(?<! and)(?<! as)"
    r"(?= ((?:[A-Z][a-z-]* ){1,3}(?:[a-z-]+,? ){4}[^.\n]{0,200}))"
)
_NAME_OF_BLOW = re.compile(rf"(?i)\b(?:{'|'.join(sorted(BODY_PARTS - {'weapon'}))})s?\W?$")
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
_SEMICOLON, _COMMA = re.compile(";"), re.compile(",")


def find_entries(text: str, creatures: Collection[str] = (), scraps: bool = False) -> list[Entry]:
    """`creatures` are nouns that help to find a name in prose.

    A scrap, such as `6 orcs (hp 5 each)`, counts only if asked for or if there is nothing better.
    """
    fenced, marked_up = take_fences(with_line_feeds(text))
    text = written_out(plain(marked_up)) + "\n\n"  # so that its last words head no block
    if not fenced and not re.search(r"[;,:(\[{<\n]|\b(?:AC|HD|Hit Dice|HIT DICE)", text.strip()):
        return []  # `Bob hp 12 ac 5` belongs to the command language
    rows, text = take_rosters(text)
    page = _Page(text, marked_up, creatures)
    whole, partial = list[Entry](), list[Entry]()
    start = 0
    titles = page.title_starts()
    blocks = find_blocks(text, find_marks(text), titles)
    for block, following in zip(blocks, [*blocks[1:], None], strict=True) if blocks else ():
        lead = text[max(start, block.marks[0].start - LONGEST_LEAD) : block.marks[0].start]
        last = whole[-1] if whole else None
        is_scrap = not block.is_whole and _is_scrap(block, lead, text)
        near = last and _is_near(text[start : block.marks[0].start], start, titles)
        if last and near and _are_belongings(block, last):
            entries, start = page.cut(
                block, lead, following.marks[0].start if following else len(text)
            )
            own = (field for field in entries[0].fields if field.key in _BELONGINGS and field.label)
            whole[-1] = last._replace(fields=(*last.fields, *own))
            continue
        if not (block.is_whole or is_scrap or (near and block.core & _MAY_COME_LATER)):
            continue
        entries, end = page.cut(block, lead, following.marks[0].start if following else len(text))
        entries = continuing(entries, last, lead)
        entries[0] = with_pairing_told(completed(entries[0], last))
        if last and near and not block.is_whole and (more := _added_by(entries[0], last, block)):
            whole[-1], start = more, end
        elif block.is_whole or is_scrap:
            if partial and _introduces(partial[-1], entries[0], lead):
                entries[0] = _with_figures(partial.pop(), entries[0])
            classed = "ac" in block.core and any(f.key == "class" for f in entries[0].fields)
            counts = (block.is_whole or classed) and not (
                last and _is_aside(entries[0], last, lead)
            )
            (whole if counts else partial).extend(entries)
            start = end
    found = [*fenced, *rows, *whole]
    return sorted(found + partial if scraps or not found else found, key=lambda entry: entry.line)


def _is_scrap(block: Run, lead: str, text: str) -> bool:
    # As in `Black widow HD3` and `Bear: hungry; HD 4.`
    ends = bool(_LAST_FIGURE.match(text, block.marks[0].end + lead.endswith("; ")))
    headed = lead.rstrip().endswith((":", "(", "[")) or bool(block.marks[0].bracket)
    headed = headed or (
        block.marks[0].label == "HD" and bool(re.search(r"[a-z];? \Z", lead)) and ends
    )
    if block.core == {"ac"} and (bracket := block.marks[0].bracket):
        parts = re.split("[,;]", text[bracket[0] + 1 : bracket[1]])
        return any(read_class(part.strip()) for part in parts)
    if "ac" in block.core and not block.marks[0].has_colon and _lives(text, block.marks[0]):
        return True
    if block.core == {"hp"} and _CURES.search(lead[-100:]):
        return False
    figured = block.marks[-1].figure or re.search(
        r"\d", text[block.marks[0].end : block.marks[-1].end + 9]
    )
    return len(block.core) > 1 or bool(headed and figured and block.core & {"hd", "hp"})


def _lives(text: str, ac: Mark) -> bool:
    """Whether a sentence near its AC gives Hit Dice or hit points."""
    before = text[max(0, ac.start - 2 * NEAR) : ac.start].rpartition("\n\n")[2]
    after = text[ac.end : ac.end + 2 * NEAR].partition("\n\n")[0]
    return bool(life_in(one_line(f"{before} {after}")))


def _are_belongings(block: Run, last: Entry) -> bool:
    """A caster's spells often have a paragraph of their own."""
    given = {field.key for field in last.fields if field.label}
    own = block.keys <= _BELONGINGS and block.keys.isdisjoint(given)
    return own and block.marks[0].key == "spellbook" and block.marks[0].has_colon


def _is_near(gap: str, start: int, titles: list[int]) -> bool:
    return len(gap) <= FARTHEST and bisect(titles, start) == bisect(titles, start + len(gap))


def _added_by(scrap: Entry, last: Entry, run: Run) -> Entry | None:
    """The last block, with the hit points or the damage that it lacks and that follow it."""
    keys = {field.key for field in last.fields}
    guessed = name_is_guessed(scrap.doubts)
    same = scrap.name == UNNAMED or scrap.name.lower() == last.name.lower()
    listed = "\n" not in scrap.figures.strip() and scrap.source.endswith(
        f"\n{scrap.figures.strip()}"
    )
    if run.core == {"hp"} and (same or (listed and "," in scrap.figures)) and "hp" not in keys:
        return last._replace(fields=(*last.fields, *scrap.fields))
    blows = [field for field in scrap.fields if gives_damage(field)]
    if blows and run.marks[0].has_colon and (same or guessed) and not run.core & keys:
        own = (field for field in scrap.fields if field.label)
        return (
            None
            if any(map(gives_damage, last.fields))
            else last._replace(fields=(*last.fields, *own))
        )
    return None


def _introduces(scrap: Entry, block: Entry, lead: str) -> bool:
    """`Three imps (4, 3, 2 hp) wait here. AC 7; HD 1`"""
    keys = [{field.key for field in each.fields} & CORE for each in (scrap, block)]
    adjoins = len(lead) < NEAR and "\n\n" not in lead and block.line - scrap.line <= 2
    nameless = block.name == UNNAMED or (
        bool(_REST_OF_SENTENCE.fullmatch(lead)) and not is_creature(block.name, ())
    )
    return nameless and "hp" in keys[0] and adjoins and keys[0].isdisjoint(keys[1])


def _with_figures(named: Entry, block: Entry) -> Entry:
    source = f"{named.source} {block.source}"[:LONGEST_SOURCE]
    return named._replace(fields=(*named.fields, *block.fields), source=source)


def _is_aside(entry: Entry, last: Entry, lead: str) -> bool:
    """A monster's description may speak of a leader's AC and Hit Dice, or sum up its own."""
    under_entry = last.figures.count("\n") >= TALL and "\n" not in entry.figures
    if entry.name == last.name and not entry.number and all(f.key != "hp" for f in entry.fields):
        return under_entry and _dice_of(entry) == _dice_of(last)
    labels = (field.label for field in entry.fields if field.key in ("attacks", "damage"))
    armed = any(label and not label.islower() for label in labels)
    guessed = name_is_guessed(entry.doubts) or not is_name(entry.name) or "\n" not in lead
    told = guessed or ((entry.number or 1) == 1 and entry.source.startswith(("A ", "An ", "The ")))
    return told and not armed and under_entry


def _dice_of(entry: Entry) -> list[str]:
    return [field.value for field in entry.fields if field.key == "hd"]


class _Page:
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
        fields = list(_fields(printed))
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


def _fields(printed: list[Field]) -> Iterator[Field]:
    """Every labelled value, and whatever stands between them with no label that is known."""
    parts = list(map(_clauses, printed))
    armed = any(
        own.key == "damage" or (own.key == "attacks" and has(tokenize(own.value[:400]), ROLLS))
        for own, _ in parts
    )
    has_dice = any(field.key == "hd" for field in printed)
    for whole, others in parts:
        own, strays = part_value(whole)
        yield own
        for text in (*strays, *others):
            for stray in as_fields(text, not armed, has_dice, run_in=text in strays):
                armed = armed or stray.key == "unlabelled"
                yield stray


def _clauses(field: Field) -> tuple[Field, list[str]]:
    """The first is the field's own. A field that is kept whole has the rest of its sentence too."""
    text = field.value.strip(" \t\n|").removeprefix("- ")
    if field.key not in KEPT and field.key != "class":
        text = _UNKNOWN_LABEL.sub(_as_clause, text)
    listed = text.rstrip().endswith((";", ",")) and not re.search(r"\n[A-Z][\w /]{1,24}:", text)
    sentences = [text] if listed and ". " not in text else list(_sentences(text))
    first, *others = sentences or [""]
    if field.key in KEPT and field.key not in ("save", "alignment", "cha"):
        value, clauses = first, []
    else:
        value, *clauses = ([""] if first.startswith(";") else []) + split_outside(
            _SEMICOLON, first
        ) or [""]
    while field.key == "damage" and clauses and _BARE_ROLL.fullmatch(_trimmed(clauses[0])):
        value += f"/{clauses.pop(0)}"
    while field.key in ("attacks", "damage") and clauses and _are_blows(value, clauses[0]):
        value += f", {clauses.pop(0)}"
    clauses += [clause for other in others for clause in split_outside(_SEMICOLON, other)]
    clauses = _with_blows_joined(clauses)
    while field.key == "move" and clauses and is_movement(clauses[0]):
        value += f", {clauses.pop(0)}"
    while field.key == "hp" and clauses and re.fullmatch(r"[\d, ]+", _trimmed(clauses[0])):
        value += f", {clauses.pop(0)}"
    said = [clause for clause in map(_trimmed, clauses) if re.search(r"[^\W_]", clause)]
    return field._replace(value=_trimmed(value)), said


def _with_blows_joined(clauses: list[str]) -> list[str]:
    """`Claws 1d4; Bite 1d8` are one routine, though they have no label."""
    joined: list[str] = []
    for clause in clauses:
        goes_on = joined and NAMED_BLOW.match(joined[-1]) and _are_blows(joined[-1], clause)
        joined.append(f"{joined.pop()}, {clause}" if goes_on else clause)
    return joined


def _as_clause(label: re.Match[str]) -> str:
    """A field that is not known ends the value before it, whatever parts the two."""
    bracketed = has_open_bracket(label.string[: label.start()])
    return label[0] if bracketed or names_blow(tokenize(label[1])) else f"; {label[1]}"


def _are_blows(*texts: str) -> bool:
    """As in `Damage: bite 1d8; 2 claws 1d3`, and `Attacks: two claws; fangs`."""
    blows = (
        NAMED_BLOW.match(split_outside(_COMMA, text)[-1]) for text in texts if text.strip(" ,")
    )
    bare = [text.partition(" (")[0] for text in texts]
    if (
        all(map(_NAME_OF_BLOW.search, bare))
        and len(bare[-1].split()) <= 2
        and "rear" not in bare[-1]
    ):
        return True
    return all(texts) and all(blow and "rear" not in blow["name"].lower() for blow in blows)


def _sentences(text: str) -> Iterator[str]:
    while text.strip():
        value, rest = split_gap(text + "\n")
        yield value
        text = rest.strip("\n\f") if len(rest) <= len(text) else ""


def _trimmed(value: str) -> str:
    value = one_line(value).strip(" ,;:|").rstrip(" .,;([{")
    if value[-1:] in (")", "]") and value.count(value[-1]) > value.count(
        "(" if value[-1] == ")" else "["
    ):
        value = value[:-1]
    if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
        value = value[1:-1]
    return value.removesuffix(" -").rstrip(" .")
