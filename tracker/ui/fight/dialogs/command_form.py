"""Any action, asked for parameter by parameter."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from tracker.commands.fields import field_values
from tracker.commands.registry import Part
from tracker.engine.actions.action import Action, Kind
from tracker.engine.model.fight import Combatant
from tracker.engine.model.labels import ids, label
from tracker.engine.model.names import Option, StatusName
from tracker.engine.model.options import OPTIONS, OVERRULING, Options
from tracker.engine.model.sheet import Carried
from tracker.errors import Forbidden, NameTaken, Refused
from tracker.parsing import scalars
from tracker.ui.fight import choices
from tracker.ui.fight.combatant_picker import Listed, Who
from tracker.ui.fight.page import FightPage
from tracker.ui.fight.typed_text import command_of, value_from
from tracker.ui.toolkit.menu import confirm
from tracker.ui.toolkit.picker import Choice, Pick
from tracker.ui.toolkit.router import Asking, Flow
from tracker.ui.toolkit.text_input import Ask

# Both of these go by what the usage calls a parameter.
_EXAMPLES = {
    "DAMAGE": "7, or 6d6",
    "AMOUNT": "7, or 1d8",
    "DICE": "2d6+1",
    Kind.DISTANCE: "90, or 30 yd",
    Kind.EFFECT: "paralyzed rounds 1d6+2 save death",
    Kind.PATH: "fight.md for the log, or fight.yaml",
    Kind.NUMBER: "2, or -2",
    Kind.SQUARE: "C4",
    Kind.SQUARES: "C4, or C4-F9",
}
_NOUNS: dict[str, str] = {
    Kind.SAVE: "kind of save",
    Kind.DAMAGE_TYPE: "type of damage",
    Kind.NUMBER: "number",
    Kind.SQUARES: "squares",
    Kind.WEAPON_FIELDS: "field",
}
# Where the usage's word is no question: what to ask, and what no answer means.
_QUESTIONS = {
    ("arrive", "name"): ("Who comes now?", "bring them all"),
    ("bind", "who"): ("Whose wounds are bound?", ""),
    ("give", "who"): ("Who has it now?", ""),
    ("give", "what"): ("What changes hands?", ""),
    ("check", "skill"): ("Which ability or skill?", ""),
    ("check", "mod"): ("Any bonus to the score?", "none"),
    ("act", "text"): ("What does it do?", "leave it unsaid"),
    ("act", "phase"): ("In which phase?", "its base phase"),
}
_ONLY_FOR = {"bind": StatusName.DYING, "stand": StatusName.PRONE}
# These take other names than those that are listed.
_OPEN_LISTS = (Kind.SPELL, Kind.STATUS, Kind.SIDE, Kind.DAMAGE_TYPE)
NOTHING = Choice("(none)", None)


class _Typed(NamedTuple):
    text: str


def build(screen: FightPage, kind: type[Action], members: Sequence[Combatant] = ()) -> Flow:
    """`members` is who acts, where that has been chosen already."""
    values: dict[str, Any] = {}
    for place, part in enumerate(command_of(kind).parts):
        if part.param.kind in (Kind.COMBATANTS, Kind.COMBATANT):
            chosen = members if members and not place else (yield _who(screen, kind, part))
            members = members or chosen
            value = _ids(part, chosen)
        elif part.field in ("overwrite", "score"):  # these are asked for only if they are needed
            continue
        else:
            value = yield from _value(screen, kind, part, members[0] if members else None)
        if value is not None:
            values[part.field] = value
    if "listed" in kind.__struct_fields__:
        values["listed"] = isinstance(members, Listed)
    run_or_offer(screen, kind(**values))


def run_or_offer(screen: FightPage, action: Action) -> None:
    """A refusal that the DM may overrule is explained, and one key overrules it."""
    try:
        screen.run(action)
    except NameTaken as refusal:
        _offer(screen, "Overwrite it", replace(action, overwrite=True), str(refusal))
    except Forbidden as forbidden:
        # Only the rule that was named is waived, where that can be said.
        known = command_of(type(action)).options
        if not (waiver := next((each for each in OVERRULING if each in known), None)):
            raise
        options = {**getattr(action, "options", {}), waiver: 0}
        _offer(screen, "Allow it anyway", replace(action, options=options), f"{forbidden.rule}.")


def _offer(screen: FightPage, way: str, action: Action, refusal: str) -> None:
    menu = confirm("", "Leave it", way)
    screen.router.open(menu, lambda taken: screen.run(action) if taken else None)
    screen.router.refuse(refusal)


def with_number(name: Option) -> Asking[Options]:
    """The option, with its number where it takes one."""
    rules = OPTIONS[name]
    if not rules.number:
        return {name: 0}
    usual = "" if rules.default is None else f"use {rules.default}"
    typed = yield Ask(f"{name.capitalize()}:", blank=usual, echo=rules.about)
    return {name: scalars.whole_number(typed, *rules.number) if typed else rules.default or 0}


def _who(screen: FightPage, kind: type[Action], part: Part) -> Who:
    whom = f"{part.param.lead} whom" if part.param.lead else "who"
    blank = "leave it out" if part.optional else ""
    question, _ = _QUESTIONS.get((kind.verb(), part.field), ("", ""))
    question = question or f"{kind.verb().capitalize()}: {whom}?"
    if status := _ONLY_FOR.get(kind.verb()):
        if not (those := [who for who in screen.fight.roster if who.has(status)]):
            raise Refused(f"nobody is {status}")
        return Who(screen.fight, question, those[:1], lambda who: who.has(status))
    return Who(screen.fight, question, blank=blank)


def _ids(part: Part, chosen: Sequence[Combatant]) -> tuple[int, ...] | int | None:
    if not chosen or part.param.kind is Kind.COMBATANTS:
        return ids(chosen) or None
    one, *others = [who for who in chosen if not who.fallen] or chosen
    if others:
        raise Refused(f"{label(chosen)} are several; choose one")
    return one.id


def _as_typed(text: str) -> Choice:
    return Choice(f"{text} (as typed)", _Typed(text))


def _value(screen: FightPage, kind: type[Action], part: Part, who: Combatant | None) -> Asking[Any]:
    """None where the DM leaves it out."""
    holds, title = part.param.kind, kind.verb().capitalize()
    noun = "modifier" if part.field == "mod" else _NOUNS.get(part.label, part.label.lower())
    if holds in (Kind.CHOICE, Kind.FLAG, Kind.DIRECTION):
        noun = f"{part.param.lead or 'which'}?"
    listed = choices.for_part(screen.game, kind, part, who)
    question, unsaid = _QUESTIONS.get((kind.verb(), part.field), ("", ""))
    if not listed:
        example = f"such as {_EXAMPLES[part.label]}" if part.label in _EXAMPLES else ""
        blank = (unsaid or "leave it out") if part.optional else ""
        typed = yield Ask(question or f"{title}: {noun}?", blank=blank, echo=example)
        return value_from(screen, kind, part.field, typed) if typed else None
    skip = [Choice(f"({unsaid})", None) if unsaid else NOTHING] if part.optional else []
    own = _as_typed if holds in _OPEN_LISTS or part.field == "skill" else None
    picked = yield Pick(question or f"{title}: {noun}", [*skip, *listed], own)
    if isinstance(picked, _Typed):
        return value_from(screen, kind, part.field, picked.text)
    if picked and holds is Kind.OPTIONS:
        return (yield from with_number(picked))
    if picked and holds is Kind.WEAPON_FIELDS:
        return field_values(Carried, {picked: (yield Ask(f"{title}: {picked}?"))})
    return picked
