"""Bringing combatants into a fight: from the bestiary, the party, a stat block or bare fields."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tracker.engine import figures
from tracker.engine.catalog import StatBlock
from tracker.engine.commands.base import ROSTER, command
from tracker.engine.errors import Refused
from tracker.engine.model.fight import Fight
from tracker.engine.model.sheet import MOST_COMBATANTS, Sheet
from tracker.engine.model.terms import Name, Word
from tracker.engine.names import exactly, label
from tracker.engine.reading import fields_of, revise
from tracker.engine.rules.enlisting import enlist
from tracker.engine.text import find, fold, listed, misspelling_of, shown, singulars, unknown
from tracker.engine.turn import Turn
from tracker.engine.words import Words

# The last quote closes a stat line, so inch marks inside it need no escaping.
_IN_QUOTES = re.compile(r"""[\"“'](?P<block>.*)[\"”'](?P<tail>\s+to\s+[^\"”']*|\s*)""", re.DOTALL)
_HAS_FIGURES = re.compile(r"[:;\n]|\bAC\b", re.IGNORECASE)


def read_fields(words: Words, kind: type, until: Sequence[str] = ()) -> dict[str, object]:
    """FIELD VALUE pairs. A value runs on to the next field's name, so it seldom needs quotes."""
    known, given = fields_of(kind), dict[str, object]()
    while words and not words.at(*until):
        key = words.accept("max hp", "hit points", "hit dice") or words.take("the field")
        if fold(key) in ("notes", "note") and words.peek()[:1] != '"':
            return given | {key: words.text()}
        parts = [words.take(f"the value of {shown(key)}")]
        while (
            words
            and not words.at(*until, "max hp")
            and not (words.peek().isalnum() and fold(words.peek()) in known and words.peek(1))
        ):
            parts.append(words.take("the value"))
        given[key] = " ".join(parts)
    return given


def read_side(fight: Fight, words: Words) -> str:
    """A side that is not there yet is opened, unless its name looks like a slip."""
    fresh = words.peek(1) and words.accept("new")
    name = figures.name(words.phrase("the side"))
    sides = {side: side for side in fight.sides}
    if side := next((s for s in sides if fold(s) == fold(name)), None) or (
        None if fresh else find("side", name, sides)
    ):
        return side
    if not fresh and (close := misspelling_of(name, sides)):
        raise Refused(f"no side {shown(name)}; did you mean {close}? 'to new {name}' opens it")
    return name


@command(
    "add [N] MONSTER [FIELD VALUE]... [to SIDE]",
    "Add monsters, the party, a pasted stat block, or anyone with a name and hp",
    ROSTER,
    "new reinforcements join paste character create bestiary",
)
def add(turn: Turn, words: Words) -> None:
    fight = turn.fight
    count = (
        words.number("the count", 1, MOST_COMBATANTS)
        if words.at_number() and words.peek(1)
        else None
    )
    text = words.rest() or words.take("a monster")
    quoted = _IN_QUOTES.fullmatch(text)
    rest = Words(text)
    rest.usage = words.usage
    if (
        quoted
        and _HAS_FIGURES.search(quoted["block"])
        and (blocks := _stat_blocks(turn, quoted["block"], count))
    ):
        sheets, rest = _pointed_out(turn, blocks), Words(quoted["tail"])
    elif _is_stat_line(text) and (
        blocks := _stat_blocks(turn, f"{count or ''} {text}".strip(), None)
    ):
        sheets, rest = _pointed_out(turn, blocks), Words("")
    else:
        sheets = _named(turn, rest, count)
    ours = all(
        fold(sheet.name) in fight.party and fight.party[fold(sheet.name)] == sheet
        for sheet in sheets
    )
    foes = next((side for side in fight.sides if side != fight.players), "Foes")
    side = read_side(fight, rest) if rest.accept("to") else fight.players if ours else foes
    rest.usage = words.usage
    rest.finish()
    joined = enlist(turn, sheets, side)
    hit_points = listed((str(who.hp) for who in joined), most=13)
    turn.say(f"{label(joined)} join{'s' * (len(joined) == 1)} {side}, with {hit_points} hp.")


def _is_stat_line(text: str) -> bool:
    outside_quotes = re.sub(r'"[^"]*"', "", text)
    return bool(re.search(r"[:;\n]|\bAC\b", outside_quotes))


def _stat_blocks(turn: Turn, text: str, count: int | None) -> list[StatBlock]:
    blocks = turn.catalog.stat_blocks(text.replace('""', '"'))
    return [b._replace(sheet=replace(b.sheet, count=count)) if count else b for b in blocks]


def _pointed_out(turn: Turn, blocks: Sequence[StatBlock]) -> list[Sheet]:
    for sheet, unread in blocks:
        if unread:
            turn.say(f"{sheet.name}: kept in the notes, not read: {'; '.join(unread)}", "warning")
    return [block.sheet for block in blocks]


def _named(turn: Turn, words: Words, count: int | None) -> list[Sheet]:
    fight = turn.fight
    fresh = bool(words.peek(1) and words.accept("new"))
    parts = [words.take("a monster")]
    while (
        words
        and not words.at("to")
        and not (fold(words.peek()) in fields_of(Sheet) and words.peek(1))
    ):
        parts.append(words.take("the name"))
    name = figures.name(" ".join(parts))
    given = read_fields(words, Sheet, ("to",))
    if not fresh and not given and count is None and fold(name) == "party":
        return _party(turn, turn.catalog.party())
    blank = revise(Sheet(name=Name(name)), given)
    own_figures = bool(blank.hp or blank.hd)
    base = (
        None
        if fresh or (blank.classes and own_figures)
        else _monster(turn, name, exact=own_figures)
    )
    if base is None and not own_figures and not fresh:
        members = {sheet.name: sheet for sheet in turn.catalog.party()}
        if member := find("character", name, {str(n): s for n, s in members.items()}):
            return [revise(sheet, given) if given else sheet for sheet in _party(turn, [member])]
        known = unknown("monster", name, [*turn.catalog.monsters(fight.rules.packs), *members])
        raise Refused(
            f"{known} For one of your own, add hp N or hd N"
            if str(known).endswith("?")
            else f"no monster {shown(name)}; for one of your own, add hp N or hd N"
        )
    sheet = (
        blank
        if base is None
        else revise(
            replace(base, weapons=(), attacks=()) if blank.weapons or blank.attacks else base, given
        )
    )
    return [replace(sheet, count=count) if count else sheet]


def _monster(turn: Turn, name: str, exact: bool) -> Sheet | None:
    fight = turn.fight
    spellings = (fold(name), *singulars(fold(name)))
    key = next((key for key in fight.monsters if fold(key) == spellings[0]), None)
    if key is None:
        bestiary = turn.catalog.monsters(fight.rules.packs)
        folded = {fold(key): key for key in (*bestiary, *fight.monsters)}
        key = next((folded[each] for each in spellings if each in folded), None)
        key = key or (
            None if exact else find("monster", name, {key: key for key in folded.values()})
        )
        if key is None:
            return None
        if key not in fight.monsters:
            fight.monsters = fight.monsters | {key: replace(bestiary[key], monster=Word(key))}
    return fight.monsters[key]


def _party(turn: Turn, members: Sequence[Sheet]) -> list[Sheet]:
    fight = turn.fight
    if not members:
        raise Refused("there is no party yet; add characters to a fight, then 'keep' them")
    coming = [
        s
        for s in members
        if not exactly(fight, s.name) and ("dead" not in s.statuses or len(members) == 1)
    ]
    if not coming:
        raise Refused("they are in the fight already, or dead; 'set' changes them")
    fight.party = fight.party | {fold(sheet.name): sheet for sheet in coming}
    return coming
