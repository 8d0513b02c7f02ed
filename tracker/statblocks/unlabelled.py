"""A printed value, parted from whatever follows it with no label, such as `AC 6, maul 4-9`."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from tracker.engine.model.weapon import ARMS
from tracker.statblocks.blows import BODY_PARTS
from tracker.statblocks.classes import read_class
from tracker.statblocks.entry import Field
from tracker.statblocks.gear import ARMOR
from tracker.statblocks.headings import GENERIC
from tracker.statblocks.labels import CORE, KEPT, field_named_in, header_key
from tracker.statblocks.plurals import singular
from tracker.statblocks.tokens import (
    FIGURES,
    ROLLS,
    Kind,
    Token,
    at,
    flat,
    has,
    split_at,
    text_of,
    tokenize,
)
from tracker.statblocks.vocabulary import ANY_ARM, words

LONGEST_ATTACK = 12  # words
LONGEST_BLOW = 5

_LISTS = ("attacks", "damage", "ranged", "weapons", "name", "class", "race")
_WORDED = ("size", "alignment", "save", "int")  # the value is whole without a figure
_JOINS = ("or", "of", "to", "/", "+", "-", "x", "and", "&", "@", ":", "=")
_UNITS = words("' \" % ft feet m yd each ea apiece hp hps hd hit points respectively sq")
_MODES = re.compile(
    r"(?i)(?<![a-z])(?:fly|swim|burrow|web|climb|jump|leap|hop|glid|run|walk|unarm|"
    r"(?:fl|sw|br|wb|cl|jp|mc)(?![a-z]))"
)
_CLASS_CODE = re.compile(r"(?<![^ ])(?:F|C|T|E|D|M|MU|NM)\d\d?(?![^ ])")
_SAVES_AS = re.compile(r"(?:S|SA|ST):? (?:[A-Z]{1,2} ?\d\d?|NM)")
_UNKNOWN_LABEL = re.compile(r"(?:A|B|D|I|P|R|T|TH|W):? \d\d?")  # beside Hit Dice, it is no class
_POINTS = re.compile(
    r"\d\d? (?:(?:points?|hp) (?:of )?)?(?:damage|dmg)(?: per round)?"
    r"|(?i:bite|sting|claw|peck) \d(?: \+ [a-z ]{3,30})?"
)
_ROW = re.compile(r"([A-Za-z#][\w #.()/-]{2,29}?)(?::| [=|]|(?= \d)) (.*\d.*)")
HD_BONUS = re.compile(r"(?i)(?:hd|hit.?dice|hp)[ _]?(?:bonus|mod|modifier|plus)")
_THAC0 = re.compile(r"(?:T[Hh][0O]?|T[0O]):? (1[1-9]|20)")
_FEET = re.compile(r"\d{1,2}0' ?\(\d{1,2}0'\) ?")  # only a move is written so
_RATE = re.compile(r"A:? ?([1-6])")
_MORALE = re.compile(r"M:? (\d\d?)")
_FIGHTS_AS = re.compile(
    r"(?i)(?:attack|fight)s? as (?:an? )?(\d\d?(?:\+\d)?)"
    r"(?:[ -]?(?:HD|(?:hit[ -])?dic?e)(?: monster| creature)?|(?:st|nd|rd|th)[ -]level monster)s?"
)
_PART = f"(?:{'|'.join(sorted(BODY_PARTS - {'head'}))})s?"
_NAMED_BLOWS = re.compile(
    rf"\d {_PART}(?:(?:, (?:\d )?| \d ){_PART}){{0,9}}"
)  # their damage may follow
_WEAPON = re.compile(rf"(?i)(?:\+\d )?(?:[a-z'-]+ )?(?:{ANY_ARM})s?(?: \+\d)?")
_MORE_POINTS = re.compile(r"(?:#\d\d?:?|[A-Ha-h][:)]|\d (?:at|with)|currently|now|down to) \d+")
_ONE_DIE = re.compile(r"d\d\d?")  # `D8` may be a druid, but this is none
_NEEDED_TO_HIT = re.compile(r"weapons? (?:[a-z]+ ){0,3}to (?:hit|harm)")
# As in `bounty 400`. It is too much for damage that is not rolled.
_AMOUNT = re.compile(r"(?:[A-Za-z.]+:? ){0,3}(?:\d{3,}|\d+,\d{3})(?: (?!damage)[a-z]+)?")
_TO_HIT = re.compile(r"[+-]\d\d? (?:to[ -]hit|attack|atk)")
_LEVEL_ZERO = re.compile(r"(?:0(?:th)?|zero)[ -]level\b|nm$|normal man$", re.IGNORECASE)
_NO_ATTACK = re.compile(
    r"(?i)\b(?:[cspge]p|gold|coins?|surpris\w+|appear\w*|rounds|turns|days|regenerat\w+|chance)\b"
)


def part_value(field: Field) -> tuple[Field, list[str]]:
    """The field with its own figures alone, and the other things that were in its value."""
    if field.key in KEPT and field.key not in _WORDED:
        return field, []
    tokens = tokenize(field.value)
    end = _own_end(tokens, field.key)
    own, others = list(tokens[:end]), list[list[Token]]()
    for piece in _pieces(tokens[end:], field.key):
        # In `AC 6 7`, nothing says what the second figure is.
        adrift = piece[0] is at(tokens, end) and all(each.kind is not Kind.WORD for each in piece)
        if (others and field.key not in _LISTS) or adrift or not belongs(piece, field.key):
            others.append(piece)
        else:
            comma = at(tokens, bisect_left(tokens, piece[0].start, key=lambda each: each.start) - 1)
            own += [comma, *piece] if comma.text == "," else piece
    if not others:
        return field, []
    return field._replace(value=text_of(own)), _rejoined(others)


def _pieces(tokens: Sequence[Token], key: str) -> Iterator[list[Token]]:
    """Between commas. In `MV 9, Fly 18 1d6`, the damage is a piece of its own."""
    for piece in split_at(tokens, ","):
        flies = key == "move" and _MODES.match(piece[0].text) and at(piece, 1).kind is Kind.NUMBER
        end = _own_end(piece, key) if flies and has(piece, [Kind.DICE]) else len(piece)
        yield from filter(None, (piece[:end], piece[end:]))


def _own_end(tokens: Sequence[Token], key: str) -> int:
    """Past the first figure, and all that is tied to it."""
    if key in _LISTS:
        commas = (at for at, token in enumerate(tokens) if token.text == "," and at)
        return next(commas, len(tokens))
    if key == "ac" and (worn := ARMOR.match(text_of(tokens[:9]).lower())):  # `AC chain Slam 1d8`
        end = len(tokenize(worn[0]))
        if at(tokens, end).kind is Kind.WORD and has(tokens[end : end + 4], [Kind.DICE]):
            return end
    figures = (at for at, token in enumerate(tokens) if has([token], FIGURES) or token.text == ",")
    place = 0 if key in _WORDED else next(figures, len(tokens))
    place += at(tokens, place).text != "," or not place
    while place < len(tokens):
        token, before = tokens[place], tokens[place - 1]
        if token.text == "/" and at(tokens, place + 1).kind is Kind.DICE:
            break  # as in `AC 2 / 1d8`
        if key == "ac" and any(each.text == "=" for each in tokens[place : place + 9]):
            return len(tokens)  # a sum, of which only the end counts
        touches = token.start == before.end and token.text != ","
        tied = before.text == ":" or (token.kind in FIGURES and before.text.lower() in _JOINS)
        thousands = len(token.text) == 3 and (len(before.text) == 1 or token.text == "000")
        goes_on = key == "hp" or (key == "xp" and thousands)  # `XP 1 400`
        figure = token.kind is Kind.NUMBER or (
            token.text == "|" and at(tokens, place + 1).kind is Kind.NUMBER
        )
        listed = goes_on and figure and at(tokens, place + 1).text != "%"
        joins = token.text.lower() in _JOINS or token.text.lower() in _UNITS
        if not (token.kind is Kind.GROUP or touches or tied or listed or joins):
            break
        place += 1
    return min(place, len(tokens))


def belongs(piece: Sequence[Token], key: str) -> bool:
    """Whether this is a further figure of the same field, or a remark on it."""
    text, first = text_of(piece), piece[0]
    if key == "move" and is_movement(text):
        return True
    if read_class(text) and key != "save" and not _ONE_DIE.fullmatch(text):
        return key in ("class", "level")
    if key in _LISTS:
        amount = key in ("attacks", "damage") and _AMOUNT.fullmatch(text) and not names_blow(piece)
        return not (amount or _NEEDED_TO_HIT.search(text))
    if key == "hp":
        said = [token.text.lower() for token in piece if token.kind is Kind.WORD]
        counts = first.kind is Kind.NUMBER or first.text in ("and", "&", "x")
        counts = counts and not (at(piece, 1).text == "x" and at(piece, 2).kind in ROLLS)
        listed = counts and all(word in _UNITS or word in _JOINS for word in said)
        return listed or bool(_MORE_POINTS.fullmatch(text))
    outside = [token for token in piece if token.kind is not Kind.GROUP]
    if (
        has(piece, [Kind.DICE])
        or _POINTS.fullmatch(text)
        or _TO_HIT.fullmatch(text)
        or _NAMED_BLOWS.fullmatch(text)
        or _FIGHTS_AS.fullmatch(text)
        or (key != "ac" and ARMOR.fullmatch(text.lower()))
        or _WEAPON.fullmatch(text)
        or (has(outside, ROLLS) and (key not in ("thac0", "xp", "morale") or names_blow(piece)))
    ):
        return False
    capital = first.text[0].isupper() or at(piece, 1).text == ":"
    labelled = first.kind is Kind.WORD and capital and len(piece) > 1
    return key in _WORDED or not labelled


def names_blow(piece: Sequence[Token]) -> bool:
    return any(singular(token.text).lower() in BODY_PARTS | ARMS for token in piece)


def _rejoined(pieces: list[list[Token]]) -> list[str]:
    """The blows of one routine stay together."""
    texts: list[str] = []
    for piece in pieces:
        text = text_of(piece)
        is_blow = is_attack(text) and sum(each.kind is Kind.WORD for each in piece) <= LONGEST_BLOW
        named = bool(texts and _NAMED_BLOWS.fullmatch(texts[-1]))
        is_blow = is_blow or (named and bool(_NAMED_BLOWS.fullmatch(f"{texts[-1]}, {text}")))
        if texts and (named or is_attack(texts[-1])) and (is_blow or text.startswith("or ")):
            texts[-1] += f", {text}"
        else:
            texts.append(text)
    return texts


def is_movement(text: str) -> bool:
    return len(text) < 50 and bool(_MODES.search(text)) and not has(tokenize(text), [Kind.DICE])


def is_attack(text: str) -> bool:
    tokens = tokenize(text)
    length = sum(token.kind is Kind.WORD for token in tokens)
    roll = next((token for token in flat(tokens) if token.kind in ROLLS), None)
    if _POINTS.fullmatch(text):
        return True
    if not roll or length > LONGEST_ATTACK:
        return False
    # What follows a `+` is the effect of a hit, and may well last for rounds.
    return not _NO_ATTACK.search(text[: roll.end] + re.split(r" \+|plus", text[roll.end :])[0])


def as_fields(text: str, wants_damage: bool, has_dice: bool, run_in: bool) -> Iterator[Field]:
    """What a stretch with no label is. In `HD 3 AC 6 F2`, it only saves as a fighter."""
    if GENERIC.fullmatch(text):
        return
    row = _ROW.fullmatch(text)
    if feet := _FEET.match(text):
        yield Field("move", "", feet[0].strip())
        if rest := text[feet.end() :]:
            yield from as_fields(rest, wants_damage, has_dice, run_in)
    elif row and HD_BONUS.fullmatch(row[1]):
        yield Field("hd bonus", row[1], row[2])
    elif row and "/" not in row[1] and (key := header_key(row[1])) in CORE:  # `numAttacks: 2`
        yield Field(key, row[1], row[2])
    elif row and ":" in text and field_named_in(row[1]) and not (wants_damage and is_attack(text)):
        yield Field("", row[1], row[2])
    elif has_dice and ((run_in and _CLASS_CODE.fullmatch(text)) or _SAVES_AS.fullmatch(text)):
        yield Field("save", "", text)
    elif has_dice and (morale := _MORALE.fullmatch(text)):
        yield Field("morale", "M", morale[1])
    elif has_dice and not wants_damage and (rate := _RATE.fullmatch(text)):
        yield Field("attacks", "A", rate[1])
    elif has_dice and (thac0 := _THAC0.fullmatch(text)):
        yield Field("thac0", "THAC0", thac0[1])
    elif has_dice and _UNKNOWN_LABEL.fullmatch(text):
        yield Field("", "", text)
    elif read_class(text, loose=not is_attack(text)) and not _ONE_DIE.fullmatch(text):
        yield Field("class", "", text)
    elif not has_dice and (dice := _FIGHTS_AS.fullmatch(text)):
        yield Field("hd", "HD", dice[1])
    elif (named := _NAMED_BLOWS.match(text)) and re.match(r"$|, \d*[d-]\d", text[named.end() :]):
        yield Field("attacks", "", re.sub(r"(?<=[a-z]) (?=\d)", ", ", named[0]))
        if rest := text[named.end() + 2 :]:
            yield from as_fields(rest, wants_damage, has_dice, run_in)
    elif _TO_HIT.fullmatch(text):
        yield Field("bonus", "", text)
    elif _LEVEL_ZERO.match(text):
        yield Field("aside", "", text)
    elif wants_damage and is_attack(text):
        yield Field("unlabelled", "", " ".join(_CLASS_CODE.sub("", text).split()))
        yield from (Field("save", "", code) for code in _CLASS_CODE.findall(text))
    elif re.search(r"\d", text) or (text[0].isupper() and len(text.split()) <= 3):
        yield Field("", "", text)
    else:
        yield Field("special", "", text)
