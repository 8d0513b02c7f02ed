"""The way into the rules: a fight and a command give a step, and the fight is left as it was."""

from tracker.engine import changes
from tracker.engine.catalog import Catalog
from tracker.engine.commands import COMMANDS
from tracker.engine.cup import Cup
from tracker.engine.errors import Question, Refused
from tracker.engine.model.fight import Fight
from tracker.engine.model.sheet import Encounter
from tracker.engine.model.step import Step
from tracker.engine.rules import enlisting, gear, upkeep
from tracker.engine.text import choose, shown
from tracker.engine.turn import Turn
from tracker.engine.words import Words

USUAL_SIDES = ("Party", "Foes")


def decide(
    fight: Fight,
    line: str,
    number: int,
    catalog: Catalog,
    asking: bool = False,
    seed: int | None = None,
) -> Step:
    """`number` is the step's, which seeds its dice. If `asking`, typed dice raise a `Question`."""
    turn = Turn(fight, catalog, Cup(fight.seed if seed is None else seed, number, asking))
    try:
        _run(turn, line)
    except Question as question:
        if asking:
            raise
        wanted = "TARGET" if question.kind == "target" else "N"
        raise Refused(f"{question.prompt} Add '{question.lead} {wanted}' to the command") from None
    made = changes.between(fight, turn.fight)
    return Step(line, fight.round, made, tuple(turn.lines), tuple(turn.cup.rolls), turn.actor, seed)


def _run(turn: Turn, line: str) -> None:
    fight = turn.fight
    before = _place_in_round(fight)
    COMMANDS.run(turn, Words(line))
    upkeep.settle(turn)
    if _place_in_round(fight) != before:
        upkeep.open_slot(turn)


def _place_in_round(fight: Fight) -> object:
    return fight.order and (len(fight.done), fight.order[0].actor, fight.order[0].action)


def begin(encounter: Encounter, catalog: Catalog, seed: int) -> Fight:
    sides = tuple(map(str, encounter.sides)) or USUAL_SIDES
    players = (
        choose("side", encounter.players, {s: s for s in sides}) if encounter.players else sides[0]
    )
    scene = (
        "range",
        "terrain",
        "plane",
        "light",
        "indoors",
        "wet",
        "underwater",
        "tutorial",
        "notes",
    )
    fight = Fight(
        name=encounter.name or "New fight",
        seed=seed,
        rules=catalog.rulebook(encounter.rules),
        sides=sides,
        players=players,
        switches={str(name): on for name, on in encounter.options.items()},
        sight=encounter.range if encounter.sight is None else encounter.sight,
        **{name: getattr(encounter, name) for name in scene},
    )
    turn = Turn(fight, catalog, Cup(seed, 0, asking=False))
    for name in gear.NAMED_BY_RULES:
        gear.fetch(turn, name)
    for side, sheets in encounter.sides.items():
        enlisting.enlist(turn, sheets, side)
    for line in encounter.commands:
        try:
            _run(turn, line)
        except Refused as refusal:
            raise Refused(f"commands: {shown(line)}: {refusal}") from None
    return turn.fight
