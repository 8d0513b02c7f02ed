"""One printed attack: `2 claws (1d4)`, `1-6 (x4)`, `2d6 bite`, `1 x sting (1d4 + poison)`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tracker.engine.dice import Dice, parse_dice
from tracker.statblocks.plurals import COUNTING, is_plural, singular
from tracker.statblocks.specials.words import ONLY_AN_EFFECT, POWER
from tracker.statblocks.tokens import FIGURES, ROLLS, Kind, Token, at, has, text_of
from tracker.statblocks.values import DICE
from tracker.statblocks.vocabulary import words

LONGEST_NAME = 3  # words; any more are a remark
MOST_LIMBS = 8
THROW = 11  # `7+` is the roll that hits AC 9, and so is 4 better than THAC0 20

POINTS = frozenset(("hp", "point", "points", "pt", "pts", "hit", "damage", "dmg"))
BODY_PARTS = words("""
    bite claw talon gore horn tail sting stinger tentacle hoof kick fist slam beak peck butt
    tusk pincer wing touch weapon head paw rake trample maw mandible antler fang headbutt jaw
    pinch proboscis pseudopod punch stomp tendril tongue trunk
""")
LIMBS = words("claw fist hoof paw pincer talon tendril tentacle wing")  # seldom only one
# These say nothing of what the attack is.
_FILLER = POINTS | words("""
    a all an as at atk atks att attack attacks blunt bludgeoning bonus both by crushing deals
    does doing ea each for hd her his its melee nd of per piercing s-m slashing special st str
    strength th the they type using variable varies via x
""")
# What follows one of these is a rider or a condition, and not the attack's name.
_REMARK = words("""
    + & , ; plus and or if vs with see due save when on then but against from to round rd rnd
""")
# `1d6 + 1 level` and `1d6 + 2 x claw` add nothing to the die.
_NOT_A_BONUS = words(
    "x total level levels per point points hp round rounds to % int wis con dex cha"
)
_NUMBER_IN_BRACKET = re.compile(r"\(\d+(?: ?(?:/|per) ?(?:round|rd)|(?P<unit> attacks| times))?\)")
_BARE_BONUS = re.compile(r"\(\+ ?\d\d?\)")
_TIMES = {"both": 2, "twice": 2, "thrice": 3}
_PERIODS = words("""
    round rounds rd rds rnd turn turns day days hour hours level levels
""")


class Blow(NamedTuple):
    text: str
    name: str = ""
    damage: str | None = None
    number: int | None = None
    rider: str = ""  # what follows the damage, such as `poison`
    to_hit: int | None = None
    unread: tuple[str, ...] = ()  # figures that nothing took
    guess: str = ""


def read_blow(tokens: Sequence[Token], of_damage: bool) -> Blow:
    """A bare number is so many points in a damage field, and so many attacks anywhere else."""
    reader = _BlowReader(of_damage)
    reader.read(tokens[reader.leading_number(tokens) :], bracketed=False)
    names = [phrase for phrase in reader.phrases if 0 < len(phrase) <= LONGEST_NAME]
    name = singular(" ".join(names[0])[:40]).lower() if names else ""
    name = re.sub(r"^of\b ?| of$", "", name)
    riders = reader.riders
    if reader.damage and ONLY_AN_EFFECT.fullmatch(name):
        name, riders = "", [name, *riders]
    return Blow(
        text=text_of(tokens),
        name=name,
        damage=str(reader.damage) if reader.damage and reader.damage != Dice(()) else None,
        number=reader.number,
        rider=", ".join(riders),
        to_hit=reader.to_hit,
        unread=tuple(reader.unread),
        guess=reader.guess,
    )


def _times_blows(tokens: Sequence[Token], place: int) -> bool:
    """`both claws` are two, but `1d4 both` and `if both hit` count nothing."""
    return tokens[place].text != "both" or (not place and at(tokens, 1).text.endswith("s"))


def _counts_limbs(tokens: Sequence[Token], place: int) -> bool:
    """As in `it strikes with two long claws`."""
    if tokens[place].text not in COUNTING and tokens[place].kind is not Kind.NUMBER:
        return False
    nouns = (token.text for token in tokens[place + 1 : place + 3])
    one = tokens[place].text in ("1", "one") and at(tokens, place - 1).text == "with"
    return any((one or is_plural(noun)) and singular(noun).lower() in BODY_PARTS for noun in nouns)


def _is_another_harm(bracket: Token) -> bool:
    """In `1-12 (hug for 2-16)`, the word names no blow."""
    first = at(bracket.inside, 0).text
    added = first == "+" and at(bracket.inside, 1).kind in ROLLS
    return added or (bool(POWER.search(first)) and has(bracket.inside, ROLLS))


def _is_average(figure: Token, bracket: Token) -> bool:
    """`7 (2d6)` is one blow, but `2 (1d4)` is more likely two."""
    if at(bracket.inside, 0).kind is not Kind.DICE or figure.text in "123":
        return False
    dice = re.match(DICE, text_of(bracket.inside))
    return bool(dice and figure.text == str(sum(_limits(parse_dice(dice[0]))) // 2))


def _limits(dice: Dice) -> tuple[int, int]:
    return dice.least + dice.bonus, dice.most + dice.bonus


def is_period(token: Token) -> bool:
    return token.text in _PERIODS


class _BlowReader:
    def __init__(self, of_damage: bool) -> None:
        self.of_damage = of_damage
        self.damage: Dice | None = None
        self.number: int | None = None
        self.to_hit: int | None = None
        self.phrases: list[list[str]] = []
        self.riders: list[str] = []
        self.unread: list[str] = []
        self.guess = ""

    def leading_number(self, tokens: Sequence[Token]) -> int:
        """Reads `2 claws`, `2 x`, `two claws` or `1-4 tentacles`, and says how far that goes."""
        first, second = at(tokens, 0), at(tokens, 1)
        rolled_later = has(tokens[1:], ROLLS)
        if first.text in COUNTING and (second.text or not self.of_damage):
            self.number = COUNTING[first.text]
        elif first.kind is Kind.NUMBER and second.text == "to":
            if self.of_damage or at(tokens, 3).text in POINTS:
                return 0
            self.number = int(first.text[:6])
            self.guess = f"it has {text_of(tokens[:3])} attacks; {self.number} will be laid out"
            return 3 + (at(tokens, 3).text == "x")
        elif first.kind is Kind.NUMBER and second.text not in {*POINTS, *_PERIODS, "%"}:
            plural = (
                second.kind is Kind.WORD
                and second.text.endswith("s")
                and second.text not in _REMARK
            )
            if self.of_damage and _is_average(first, second):
                return 1
            plural |= second.text in LIMBS and first.text != "1"
            if second.text == "x" or rolled_later or plural or not self.of_damage:
                self.number = int(first.text[:6])
        elif first.kind in ROLLS and (not self.of_damage or at(tokens, 2).text == "for"):
            counts = second.text == "x" and at(tokens, 2).kind is Kind.WORD
            plural = second.kind is Kind.WORD and second.text.endswith("s")
            if counts or (plural and (rolled_later or first.kind is Kind.SPAN)):
                dice = parse_dice(first.text)
                self.number = max(1, dice.least + dice.bonus)
                self.guess = f"it has {first.text} attacks; {self.number} will be laid out"
        return 0 if self.number is None else 1 + (second.text == "x")

    def read(self, tokens: Sequence[Token], bracketed: bool) -> None:
        phrase: list[str] = []
        self.phrases.append(phrase)
        place = 0
        while place < len(tokens):
            token = tokens[place]
            if token.kind is Kind.GROUP and self._counts(token, tokens[place + 1 :]):
                self.number = int(token.inside[0].text[:6])
            elif self.damage and _is_another_harm(token):
                self.riders.append(text_of(token.inside).lstrip("+ "))
            elif self.damage and self.of_damage and _BARE_BONUS.fullmatch(token.text):
                bonus = int(token.inside[1].text)
                self.damage = self.damage._replace(bonus=self.damage.bonus + bonus)
                self.guess = f"{token.text} is added to the Damage, but may be a bonus to hit"
            elif token.kind is Kind.GROUP:
                self.read(token.inside, bracketed=True)
            elif taken := self._figure(tokens, place, bracketed):
                place += taken - 1
            elif token.text in _REMARK and self._remark(tokens[place:], bracketed):
                return
            elif token.text in _TIMES and self.number is None and _times_blows(tokens, place):
                self.number = _TIMES[token.text]
            elif self.number is None and not self.damage and _counts_limbs(tokens, place):
                self.number = COUNTING.get(token.text) or int(token.text[:6])
                phrase.clear()
            elif token.kind in FIGURES:
                self.unread.append(text_of(tokens[max(0, place - 1) : place + 2]))
            elif token.kind is Kind.WORD and token.text not in _FILLER | _REMARK:
                phrase.append(token.text)
            place += 1

    def _counts(self, bracket: Token, later: Sequence[Token]) -> bool:
        """As in `claws (2) 1d4`, `rend (2/round) 1d6` and `1d4 (2 attacks)`."""
        said = _NUMBER_IN_BRACKET.fullmatch(bracket.text)
        if not said or self.number is not None:
            return False
        if said["unit"] or (self.damage is None and has(later, ROLLS)):
            return True
        if self.damage is None:  # `bite (2)` is its damage, but `claws (2)` their number
            nouns = [word for phrase in self.phrases for word in phrase] or [at(later, 0).text]
            return is_plural(nouns[-1])
        figure = int(bracket.inside[0].text[:6])
        if figure > MOST_LIMBS or abs(2 * figure - sum(_limits(self.damage))) <= 1:
            return False  # it may be the average roll
        self.guess = f"Damage {self.damage} ({figure}) is taken as {figure} attacks"
        return True

    def _remark(self, tokens: Sequence[Token], bracketed: bool) -> bool:
        """Takes the rest as a remark, unless the damage is still to come."""
        awaited = self.damage is None and has(tokens, ROLLS)
        if awaited and (tokens[0].text not in ("+", "plus", "&") or bracketed):
            return False
        if len(tokens) == 1 and is_period(tokens[0]):
            self.riders += ["per round"] if self.damage else []
        elif tokens[0].text == "or":
            self.unread += [text_of(tokens)] if has(tokens, ROLLS) else []
        elif rider := text_of(tokens[tokens[0].text in ("+", "&", ",", ";", "plus", "and") :]):
            self.riders.append(rider)
        return True

    def _figure(self, tokens: Sequence[Token], place: int, bracketed: bool) -> int:
        """How many tokens the figure that begins here takes, if it is understood."""
        token, after = tokens[place], at(tokens, place + 1)
        if token.kind in ROLLS and self.damage is None:
            return self._roll(tokens, place)
        if token.kind in ROLLS and self.damage and bracketed:
            return self._restated(self.damage, tokens, place)
        if token.text == "x" and after.kind is Kind.NUMBER:
            if at(tokens, place + 2).text in ("if", "on", "when", "vs", "against", "damage"):
                self.riders.append(text_of(tokens[place:]))
                return len(tokens) - place
            return self._times(int(after.text[:6]), bracketed, at(tokens, place - 1))
        if token.text in ("+", "-") and after.kind is Kind.NUMBER:
            return self._bonus(tokens, place, bracketed)
        garbled = after.text == "-" and after.start == token.end  # `1-a`
        if token.kind is not Kind.NUMBER or after.text == "%" or garbled:
            return 0
        if after.text in ("level", "levels") and self.damage is None:  # so many are drained
            self.riders.append(text_of(tokens[place : place + 2]))
            return 2
        if after.text == "+" and at(tokens, place + 2).text in ("", ",", "if", "or"):
            self.to_hit = THROW - int(token.text[:6])
            return 2
        if {at(tokens, place - 1).text, at(tokens, place - 2).text} & {"str", "strength"}:
            return 1
        highest = at(tokens, place + 2)
        if after.text == "to" and highest.kind is Kind.NUMBER and self.damage is None:
            self.damage = parse_dice(f"{token.text}-{highest.text}")
            return 3
        if after.text == "x" and self.number is None:
            self.number = int(token.text[:6])
            return 2
        alone = after.text in ("", "+", "plus", "each", "x", "or", ",") or after.kind is Kind.GROUP
        opens = not place and after.text not in ("with", "have", "use", "are")  # `3 with spears`
        named = any(self.phrases) or self.of_damage
        points = after.text in POINTS or (named and (alone or (self.of_damage and opens)))
        if points and self.damage is None and not has(tokens[place:], ROLLS):
            self.damage = parse_dice(token.text)
            return 1
        return 0

    def _roll(self, tokens: Sequence[Token], place: int) -> int:
        """`1d8+2` and `2d6+1d4`, but not the lasting harm of `1d4 + 1d4/round`."""
        dice = parse_dice(tokens[place].text)
        end = place + 1
        while at(tokens, end).text in ("+", "-"):
            sign, term, after = tokens[end], at(tokens, end + 1), at(tokens, end + 2)
            tight = sign.start == tokens[end - 1].end and term.start == sign.end
            lasting = after.text in ("/", "per") and at(tokens, end + 3).text in _PERIODS
            if (
                term.kind is Kind.NUMBER
                and not lasting
                and (tight or after.text not in _NOT_A_BONUS)
            ):
                dice = dice._replace(bonus=dice.bonus + int(sign.text + term.text[:6]))
            elif term.kind is Kind.DICE and sign.text == "+" and not lasting:
                named = at(after.inside, 0) if after.kind is Kind.GROUP else after
                if named.kind is Kind.WORD and named.text not in {*POINTS, "x"}:
                    break
                dice = dice._replace(pools=dice.pools + parse_dice(term.text).pools)
            else:
                break
            end += 2
        self.damage = dice
        return end - place

    def _restated(self, printed: Dice, tokens: Sequence[Token], place: int) -> int:
        """`3-12 (1d10+2)` says which dice are meant."""
        taken = self._roll(tokens, place)
        if self.damage and _limits(self.damage) == _limits(printed):
            return taken
        self.damage = printed
        return 0

    def _times(self, times: int, bracketed: bool, before: Token) -> int:
        """`1d4 x 10` multiplies the damage, but `1-6 x 4` and `1-6 (x10)` count the blows."""
        on_dice = before.kind in (*ROLLS, Kind.NUMBER)
        counted = self.number is not None and bracketed
        if self.damage and on_dice and (times % 10 == 0 or counted) and times != self.number:
            pools = tuple((count * times, sides) for count, sides in self.damage.pools)
            printed, self.damage = self.damage, Dice(pools, self.damage.bonus * times)
            self.guess = f"Damage {printed} x {times} is rolled as {self.damage}"
        elif self.number in (None, times):
            self.number = times
        else:
            return 0
        return 2

    def _is_to_hit(self, tokens: Sequence[Token], place: int, bracketed: bool) -> bool:
        """In `(+4, 1d8)`, `bite +4` and `+4 (1d8)`, it is no weapon's magic."""
        after = at(tokens, place + 2)
        if bracketed:
            return not place and after.text in ("", ",")
        if place:
            return singular(tokens[place - 1].text).lower() in BODY_PARTS - {"weapon"}
        if tokens[0].text == "+" and singular(after.text).lower() in BODY_PARTS - {"weapon"}:
            return True
        return after.kind is Kind.GROUP or (not self.of_damage and after.text in ("", "x"))

    def _bonus(self, tokens: Sequence[Token], place: int, bracketed: bool) -> int:
        """To hit, to damage, or a weapon's magic, which is read with the weapon's name."""
        bonus = int(tokens[place].text + tokens[place + 1].text[:6])
        if bonus < 0 and [token.text for token in tokens[place + 2 :]] == ["+"]:
            self.to_hit = THROW - bonus
            return 3
        following = [token.text for token in tokens[place + 2 : place + 4]]
        if following == ["to", "hit"] or following[:1] in (["hit"], ["to-hit"]):
            return 2 + len(following) if "to" in following else 3
        if following[:1] == ["melee"] or (
            not self.damage and self._is_to_hit(tokens, place, bracketed)
        ):
            self.to_hit = bonus
        elif self.damage and at(tokens, place - 1).kind is Kind.GROUP and not bracketed:
            if at(tokens, place + 2).kind is Kind.WORD and following[0] not in _FILLER | _REMARK:
                return 0  # `bite (1d6) + 1 web`
            self.damage = self.damage._replace(bonus=self.damage.bonus + bonus)
        elif self.damage and following[:1] and following[0] in _NOT_A_BONUS:
            return 0
        return 2
