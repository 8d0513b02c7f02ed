"""The routines of an attack or damage field.

field   = routine {"or" routine}
routine = part {("," | "/" | "and") part}
part    = blow | [number] "(" field ")"
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from tracker.engine.model.weapon import ARMS
from tracker.statblocks.blows import BODY_PARTS, Blow, is_period, read_blow
from tracker.statblocks.plurals import singular
from tracker.statblocks.rewrites import Rewrites
from tracker.statblocks.routines import MOST_ATTACKS, Routine, joined, made_up_to, paired, total
from tracker.statblocks.specials.words import EFFECT, POWER
from tracker.statblocks.tokens import (
    FIGURES,
    ROLLS,
    Kind,
    Token,
    at,
    has,
    split_at,
    text_of,
    tokenize,
)

_ONLY_A_NUMBER = re.compile(r"\d+(?: attacks?)?(?: per round)?")
_CONDITION = re.compile(r"(?:[a-z ]+\()?(?:if|when|once|after)\b")
_DRAINED = re.compile(r"(?:(?:points?|pts?) (?:of )?)?(?:levels?|str|strength|con|constitution)\b")
_AND = ("/", ",", "&", "and", "then")
# These replace one blow of a list, as in `2 claws, bite or breath, sting`.
_STANDS_IN = frozenset(
    ["breath", "spell", "spells", "special", "gaze", "by", "weapon", "magic", "spit"]
)


def _rejoined(span: re.Match[str]) -> str:
    """A scan's `4-1 0` is 4-10, since `4-1` is no range."""
    return span[0].replace(" ", "") if int(span[2]) <= int(span[1]) else span[0]


def _as_times(said: re.Match[str]) -> str:
    """`fist (1d8, twice a round)`"""
    return f") x{said[2] or 2}"


_in_usual_notation = Rewrites(
    (r"(?<=\d) dic?e\b", "d6"),  # the first game knew only one kind
    (r"(?<=\d)(?: d |w)(?=\d)", "d"),  # spaced out, or in German
    (r"\.\.", "-"),
    (" @ ", " x "),
    (r"(?:(?<=\d-\d)|(?<=\d-\d\d))[1il](?=\d-\d)", "/"),  # a scan's `1-411-6`
    (r"(?<![\dd])(\d\d?) ?- ?(\d) \d(?![\d-]|d\d| ?x)", _rejoined),
    (r"(?:(?<=d\d)|(?<=d\d\d))(?:[-|:]| - )(?=\d*d\d)", "/"),  # `1d4-1d4-1d8`
    (r",? (?:and )?(?:(?:can|may) also|also|can|may) (?=hurl|throw|shoot|fire)", " or "),
    (r", (?=\S+ (?:ranged|missile)$)", " or "),
    (r" ?[,/] ?\S+ \((?:vs\.? )?l(?:arge)?\)", ""),  # the same blow, against a large target
    (r", (?:(twice)|([2-9]) (?:attacks|times))(?: (?:a|per) round)?\)", _as_times),
    (r"(?<=d\d) ([2-9])/(?:round|rd)\b", r" x\1"),
    (r"\[([2-9])\](?= \d*d\d)", r"(\1)"),
    (r"^double (?=[a-z]+ \(.* each\))|^([2-9]) att\b", lambda said: f"{said[1] or 2} attacks "),
)


def routines(text: str, of_damage: bool) -> list[Routine]:
    """The choices, each a list of blows that are struck together. The text is in lower case."""
    return _field(tokenize(_in_usual_notation(text)), of_damage)


def _field(tokens: Sequence[Token], of_damage: bool) -> list[Routine]:
    choices: list[Routine] = [[]]
    others: list[Routine] = []
    parts = list(_parts(tokens))
    if _is_slash_a_choice(parts):
        parts = [("or" if joint == "/" else joint, part) for joint, part in parts]
    for place, (joint, part) in enumerate(parts):
        first, *more = _part(part, of_damage)
        others += more
        following = parts[place + 1][0] if place + 1 < len(parts) else ""
        listed_on = following == "," or (following == "/" and POWER.search(text_of(part)))
        # In `claws, bite or weapon, bite`, the second bite begins nothing new but a choice.
        again = listed_on and text_of(parts[place + 1][1]) in (
            b.text for b in choices[-1] if b.name
        )
        # In `1 club or fist/1 bite`, the fist has no number since it has the club's place.
        shares_number = (
            following in ("/", ",")
            and parts[place + 1][1][0].kind is parts[place - 1][1][0].kind is Kind.NUMBER
            and all(token.kind is Kind.WORD for token in part)
        )
        if joint == "or" and not again and ((listed_on and _stands_in(part)) or shares_number):
            others.append(first)
        elif joint == "or" and _shares_damage(choices[-1], first):
            choices[-1][-1] = choices[-1][-1]._replace(damage=first[0].damage)
        elif joint in ("or", ";") or (place and _against(part) and _against(parts[place - 1][1])):
            choices.append(first)
        else:
            choices[-1] += first
    return [_regrouped(_with_preambles(routine)) for routine in (*choices, *others) if routine]


def _is_slash_a_choice(parts: list[tuple[str, list[Token]]]) -> bool:
    """Where something else joins the blows: `claw (1d4) + bite (1d8)/tail (2d6)`."""
    return any(
        (joint == "+" or part[0].text[0] == "[") and has(part[-1].inside, ROLLS)
        for joint, part in parts
    )


def _shares_damage(routine: Routine, other: Routine) -> bool:
    """In `gore 1d6, bite or weapon 1d6`, the last damage is the bite's too."""
    if len(routine) < 2 or len(other) != 1 or other[0].number or not other[0].damage:
        return False
    *struck, last = routine
    bare = not last.damage and last.text == last.name and last.name in BODY_PARTS
    return bare and bool(other[0].name) and all(blow.damage for blow in struck)


def _with_preambles(blows: Routine) -> Routine:
    """In `bite: +1 to hit, 1d6` and `2 attacks, 1d6`, the first part is no blow of its own."""
    routine: Routine = []
    if _opens_with_total(blows):
        blows = [blows[0]._replace(number=1), *blows[1:]]
    conditional = False  # what follows `if both hit,` is no part of every round
    for blow in blows:
        conditional |= bool(routine and _CONDITION.match(blow.text))
        last = routine[-1] if routine and not routine[-1].damage else Blow("")
        bonus = re.search(r"^([+-]\d\d?)$| ?([+-]\d\d?)(?: to[ -]hit)?$", last.text)
        another = last.name and blow.name and not re.match(r"\d*d\d", blow.text)
        if bonus and (blow.damage or bonus[1]) and not another:
            to_hit = None if last.name else int(bonus[1] or bonus[2])
            routine[-1] = joined(last._replace(to_hit=to_hit), blow)
        elif blow is blows[-1] and blow.damage and _ONLY_A_NUMBER.fullmatch(last.text):
            routine[-1] = blow._replace(number=blow.number or last.number)
        elif routine and routine[-1].damage and (conditional or _is_lasting(blow)):
            riders = filter(None, (routine[-1].rider, blow.text))
            routine[-1] = routine[-1]._replace(rider=", ".join(riders))
        else:
            routine.append(blow)
    return routine


def _opens_with_total(blows: Routine) -> bool:
    """`3 attacks for 1d4/1d4/1d8` are not five."""
    bare = all(blow.damage and not blow.name for blow in blows)
    counts = [blow.number for blow in blows]
    listed = len(blows) > 1 and counts == [len(blows), *[None] * (len(blows) - 1)]
    repeated = r"x ?\d$|^\d\(|\)$" if blows[2:] else r"\d ?x|x ?\d|^\d\(|\)$"
    return bare and listed and not re.search(repeated, blows[0].text)


def _is_lasting(blow: Blow) -> bool:
    """`then drains 1d4/round` is what the blow before it does."""
    if re.fullmatch(r"\S+ per hit", blow.text):  # of the missiles that were just named
        return True
    return blow.rider == "per round" and not blow.number and bool(EFFECT.search(blow.name))


def _against(part: Sequence[Token]) -> bool:
    """`1d8 vs men, 1d12 vs giants` is one blow, and so is `1d4 if small, 1d6 if large`."""
    return at(part, 0).kind in FIGURES and at(part, 1).text in ("vs", "if")


def _stands_in(part: Sequence[Token]) -> bool:
    return not has(part, ROLLS) and any(token.text in _STANDS_IN for token in part)


def _parts(tokens: Sequence[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Each with the word or sign that joins it to the one before."""
    joint, part = "", list[Token]()
    for place, token in enumerate(tokens):
        if part and _begins_blow(tokens, place, part):
            yield joint, part
            joint, part = "and", []
        if not _joins(tokens, place):
            part.append(token)
            continue
        if part:
            yield joint, part
        joint, part = token.text if part or token.text == "or" else joint, []
    if part:
        yield joint, part


def _begins_blow(tokens: Sequence[Token], place: int, part: list[Token]) -> bool:
    """With nothing between them, as in `2 claws (1d4) bite (1d8)`."""
    if all(token.kind in ROLLS and token.text[0] != "d" for token in (*part, tokens[place])):
        return True
    bracketed = part[-1].kind is Kind.GROUP and len(part) > 1
    if not (bracketed or has(part[-1:], ROLLS)) or part[0].kind in ROLLS:
        return False
    ahead = [token for token in tokens[place : place + 4] if token.text != "x"]
    counted = at(ahead, 0).kind is Kind.NUMBER
    name, roll = at(ahead, counted), at(ahead, counted + 1)
    if at(roll.inside, 0).text == "+" and at(roll.inside, 1).kind in ROLLS:
        return False  # `2 1d4 claws (+2d6 hug)`
    if bracketed and roll.kind is Kind.GROUP and name.kind is Kind.WORD:  # it has the same shape
        return has([roll], ROLLS) and name.text not in (*_AND, "or", "plus", "each", "for")
    return singular(name.text).lower() in BODY_PARTS and has([roll], ROLLS)


def _joins(tokens: Sequence[Token], place: int) -> bool:
    text, after, later = (at(tokens, place + step) for step in range(3))
    if text.text == "/":
        return not is_period(after) and after.text not in ("hd", "hp", "attack")
    if (
        text.text in ("+", "plus") and place and tokens[place - 1].text not in (*_AND, "or")
    ):  # `1 weapon + 1 gore`, but not `1d6 + 1 poison`
        noun = later if after.kind is Kind.NUMBER else after
        after_roll = at(tokens, place - 1).kind in ROLLS and after.start == text.end
        is_attack = noun.text == "x" or singular(noun.text).lower() in BODY_PARTS
        is_attack |= noun is later and bool(POWER.search(noun.text))
        listed = later.kind in ROLLS and at(tokens, place + 3).text == "/"  # `axe+whip 1d8/1d4`
        is_attack |= listed and after.kind is at(tokens, place - 1).kind is Kind.WORD
        named = at(tokens, place - 1).kind is Kind.GROUP and has(later.inside, ROLLS)
        if after.kind in ROLLS:  # `1d3 x 2 + 1d6`, and `1d4 claw + 1d8 bite`
            repeated = at(tokens, place - 2).text == "x" and not later.text
            return repeated or singular(later.text).lower() in BODY_PARTS
        return (is_attack and not after_roll) or (named and after.kind is Kind.WORD)
    lost = text_of(tokens[place + 2 : place + 5])
    if text.text != "or" and after.kind in FIGURES and _DRAINED.match(lost):
        return text.text == ";"  # in `1d6 and 1-2 levels`, the drain is no blow of its own
    if text.text == "," and after.text in ("via", "using"):
        return False
    if text.text == "," and "backstab" in text_of(tokens[place + 1 : place + 4]):
        return False
    return text.text in (*_AND, "or", ";")


def _part(tokens: list[Token], of_damage: bool) -> list[Routine]:
    """A bracket may hold a whole routine, or a list of damages or of names."""
    *before, last = tokens
    listed = split_at(last.inside, "/", ",", "and", "&", "or")
    counted = all(token.kind is Kind.NUMBER or token.text == "x" for token in before)
    if last.kind is Kind.GROUP and counted and (not before or (listed[1:] and not of_damage)):
        number = int(before[0].text[:3]) if before and before[0].kind is Kind.NUMBER else None
        # In `3 (1/1/1d2)`, a bare figure is a blow's damage.
        bare = all(len(part) == 1 and part[0].kind in FIGURES for part in listed)
        choices = _field(last.inside, of_damage or (bare and len(listed) == number)) or [[]]
        damages = sum(bool(blow.damage) for blow in choices[0])
        if number and (len(choices[0]) == 1 or (number == 1 and damages < 2)):
            return [[read_blow(tokens, of_damage)]]
        if number and at(before, 1).text == "x":
            return [choices[0] * min(number, MOST_ATTACKS), *choices[1:]]
        routine = made_up_to(choices[0], number)
        if number and routine and total(routine) != number:
            guess = f"it has {number} attacks, but Damage for {total(routine)}"
            routine[0] = routine[0]._replace(guess=guess)
        elif number and damages > 1:
            routine[0] = routine[0]._replace(number=routine[0].number or 1)
        return [routine, *choices[1:]]
    if last.kind is Kind.GROUP and len(listed := split_at(last.inside, "/", ",")) > 1:
        rolled = all(part[0].kind in ROLLS and not is_period(part[-1]) for part in listed)
        if rolled and not has(before, ROLLS):
            first = last._replace(inside=tuple(listed[0]))
            rest = [read_blow(part, of_damage=True) for part in listed[1:]]
            blow = read_blow([*before, first], of_damage)
            chosen = at(before, 1).text == "x" or " or " in last.text
            if blow.number == 1 and chosen and rest[1:]:  # `1 x blow (1d8/2d8/3d8)`, by its size
                return [[blow], *([each] for each in rest)]
            # A weapon's two damages are against a small target and a large.
            wielded = len(rest) == 1 and any(token.text in ARMS for token in before)
            return [[blow] if wielded and not rest[0].name else [blow, *rest]]
    return [[read_blow(tokens, of_damage)]]


def _regrouped(blows: Routine) -> Routine:
    """`claw/claw/bite 1d4/1d4/1d8` lists the names, and then their damage."""
    routine: Routine = []
    names: Routine = []
    place = 0
    while place < len(blows):
        blow = blows[place]
        end = place + 1
        while blow.name and end < len(blows) and blows[end].damage and not blows[end].name:
            end += 1
        if blow.name and not blow.damage:
            names.append(blow)
            listed = list(takewhile(_is_bare_roll, blows[place + 1 :]))
            end = place + 1 + len(listed)
            for_each = len(listed) == 1 and "each" in listed[0].text
            if for_each or len(listed) in (len(names), total(names)):  # `2 claws, bite, 1d4/1d8`
                routine += paired(names, listed)
                names = []
            else:
                end = place + 1
        elif end - place > 1 and (names or (blow.number or 1) > 1 or _heads_list(blow)):
            damages = [blow._replace(name="", number=None), *blows[place + 1 : end]]
            number = blow.number or (None if names else len(damages))
            routine += paired([*names, blow._replace(damage=None, number=number)], damages)
            names = []
        elif names and all(each.name == blow.name and not each.number for each in [*names, blow]):
            routine.append(blow._replace(number=len(names) + 1))  # `claw/claw (1d4)`
            names, end = [], place + 1
        elif [each.number for each in names] == [1] and _is_synonym(blow):
            routine.append(blow._replace(number=1))  # `1 x tusk/bite (2d6)`
            names, end = [], place + 1
        else:
            routine += [*names, blow]
            names, end = [], place + 1
        place = end
    return _named_at_end([*routine, *names])


def _is_synonym(blow: Blow) -> bool:
    return bool(blow.name) and blow.number is None and not POWER.search(blow.name)


def _is_bare_roll(blow: Blow) -> bool:
    return bool(blow.damage) and not (blow.name or blow.number)


def _heads_list(blow: Blow) -> bool:
    """`claws 1d4` may have more damages after it, but `1d4 claws` is complete."""
    return f"{blow.name}s" in blow.text and tokenize(blow.text)[0].kind not in ROLLS


def _named_at_end(blows: Routine) -> Routine:
    """`1d4/1d8 (claw/bite)`, and `2d8/3d6 (clubs)`."""
    if len(blows) < 2 or any(blow.name or not blow.damage for blow in blows[:-1]):
        return blows
    bracket = tokenize(blows[-1].text)[-1]
    if bracket.kind is not Kind.GROUP or has(bracket.inside, ROLLS):
        return blows
    names = [read_blow(part, of_damage=False) for part in split_at(bracket.inside, "/", ",")]
    if len(names) == 1 and bracket.text.endswith("s)"):
        names *= len(blows)
    if len(blows) not in (len(names), total(names)):
        return blows
    return paired(names, [*blows[:-1], blows[-1]._replace(name="", rider="", unread=())])
