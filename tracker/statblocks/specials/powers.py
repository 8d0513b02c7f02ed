"""A breath or a gaze."""

from tracker.engine.model.effect import Effect
from tracker.engine.model.power import Area, Power
from tracker.engine.model.types import Amount, SaveKind, Span, Word
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.specials.belongings import ProperName
from tracker.statblocks.specials.hits import ELEMENT, ELEMENTS, STONE, modifier
from tracker.statblocks.specials.words import Phrase

_TIMES = {"once": 1, "twice": 2, "thrice": 3, **COUNTING}
_FEET = r"([1-9]\d{0,2}) ?(?:'|ft\.?|feet|foot|-foot)"
_GAZES: dict[str, tuple[str, SaveKind]] = {
    STONE: ("petrified", "petrification"),
    r"paraly\w+": ("paralyzed", "death"),
    r"death|\bkills?\b": ("dead", "death"),
    r"charm\w*": ("charmed", "spell"),
}


def breath(phrase: Phrase) -> Power | None:
    """None if it has no dice."""
    if not phrase.take(r"breath\w*(?: weapon)?"):
        return None
    uses = _uses_a_day(phrase)
    every = phrase.take(r"(?:once )?every ([1-9]) rounds")
    area = _area(phrase)
    damage = phrase.take_roll()
    if not damage and (points := phrase.take(r"\b([1-9]\d{0,2}) ?(?:hp|points|damage|dmg)\b")):
        damage = Amount(points[1])
    element, gas = phrase.take(ELEMENT), phrase.take(r"(?:poison\w* |chlorine )?gas|poison\w*")
    gas = phrase.take("chlorine") or gas
    for word in ("half|1/2", r"breath(?: weapon)?", "cone|line|cloud|bolt|stream"):
        phrase.take(word)
    if not damage:
        return None
    effect = Effect(
        damage=damage,
        type=ELEMENTS[element[1]] if element else "poison" if gas else None,
        save="breath",
        saved=(Effect(half=True),),
    )
    return Power(
        Word("breath"),
        uses=uses,
        every=int(every[1]) if every else None,
        area=area,
        effects=(effect,),
    )


def _uses_a_day(phrase: Phrase) -> int | None:
    uses = phrase.take(rf"\b([1-9]|{'|'.join(_TIMES)}) ?(?:x|times)? ?(?:/ ?|per |a )day\b|\bdaily")
    return (_TIMES.get(uses[1]) or int(uses[1] or 1)) if uses else None


def spell_like(phrase: Phrase, proper: ProperName) -> Power | None:
    """`darkness 3/day`, `charm person at will`."""
    uses = _uses_a_day(phrase)
    if not (uses or phrase.take(r"\bat will\b")):
        return None
    name = proper("spells", " ".join(phrase.rest.replace("(", " ").replace(")", " ").split()))
    return Power(Word(name), uses=uses) if name else None


def _area(phrase: Phrase) -> Area | None:
    """`60' cone`, `line 100' long, 5' wide` or `50' x 40' x 30' cloud`, which is a wide line."""
    shape = "cone" if "cone" in phrase.rest else "line"
    if sides := phrase.take(rf"{_FEET} ?x ?{_FEET}(?: ?x ?{_FEET})?"):
        width, length = sorted(sides.group(1, 2), key=int)
    elif " wide" in phrase.rest and (long := phrase.take(rf"{_FEET} long(?! {shape})")):
        wide = phrase.take(rf"{_FEET} wide")
        length, width = long[1], wide and wide[1]
    elif found := phrase.take(
        rf"{_FEET}(?: long)? {shape}|{shape},? (?:of \w+ )?{_FEET}(?: long)?"
    ):
        wide = phrase.take(rf"{_FEET} wide")
        length, width = found[1] or found[2], wide and wide[1]
    else:
        return None
    return Area(**{shape: Span(length)}, width=Span(width) if width else None)


def gaze(phrase: Phrase) -> Power | None:
    if phrase.take(r"(?:1 x )?gaze"):
        for words, (status, save) in _GAZES.items():
            if phrase.take(words):
                phrase.take(words)
                effect = Effect(status=Word(status), save=save, modifier=modifier(phrase))
                power = Power(Word("gaze"), through="gaze", effects=(effect,))
                return power if phrase.understood() else None
    return None
