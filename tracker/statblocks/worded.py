"""Figures that a sentence gives, written as fields. No line break is added or removed."""

import re

from tracker.statblocks.entry import Field
from tracker.statblocks.headings import GENERIC
from tracker.statblocks.mentions import creatures_in
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.prose_names import NUMBER
from tracker.statblocks.rewrites import Rewrites, its_breaks

_TENS_AND_UNITS = re.compile(
    r"(?i)\b(twenty|thirty|forty|fifty)-(one|two|three|four|five|six|seven|eight|nine)\b"
)
_COUNTED_IN_WORDS = re.compile(rf"(?<= )(?:{'|'.join(COUNTING)})(?= hit (?:dice|points))")
_SENTENCE_WITH_AC = re.compile(
    r"(?m)(?:^|(?<=\. ))[^.\n]{0,200}\b(?:AC(?![A-Za-z])|[Aa]rmou?r [Cc]lass\b)"
    r"(?:[^.\n]|\n(?=[a-z\d])){0,200}"
)
_DICE = r"\d\d?(?: ?[+/-] ?\d\d?| plus \d)?"
_POINTS_LISTED = r"\d{1,3}(?:[d-]\d{1,3}(?:\+\d\d?)?)?(?:(?:,\s?|,?\sand\s)\d{1,3}(?![\d+-])){0,30}"
_HP = r"(?:hps?|hit\spoints?)"
# Each figure as a sentence words it, in a group that is named for its label.
_WORDED = (
    r"(?:AC|armou?r\sclass)(?:\sof|\sis)?\s?(?P<AC>-?\d\d?)\b"
    r"|(?P<AC_>\d\d?)\s?AC\b(?=[,.;])|THAC[0O](?:\sof|\sis)?\s(?P<THAC0>\d\d?)\b"
    rf"|(?P<HD>{_DICE})[\s-]?(?:HD|hit[\s-]dic?e)(?:\s(?:monster|creature)s?)?"
    r"(?=\s?[.,;()]|\s(?:and|with|of|each)\b|$)"
    rf"|(?P<hp>{_POINTS_LISTED})\s?{_HP}\b(?!\sof|/|\sper|\sdamage)(?:\srespectively)?"
    rf"|{_HP}\s(?:of|are|is)\s(?P<hp_>{_POINTS_LISTED})"
    r"|can\stake\s(?P<hp__>\d{1,3})\s(?:hit\s)?points\sof\sdamage"
)
_LINKED = re.compile(
    r"(?i)(?:,?\s(?:(?:and|is|are|has|have|having|with"
    r"|(?:attack|fight)s?\sas)\s){1,2}+(?:an?\s)?|,\san?\s|'s\s|\s(?=can\s|of\sAC)(?:of\s)?)"
    rf"(?:{_WORDED})"
)
_LIFE = re.compile(
    rf"(?i)(?:\b(?:ha(?:s|ve|ving)|with|and|are|is|its|their|his|her)|,)\s(?:an?\s)?(?:{_WORDED})"
)
_HAVING_POINTS = re.compile(
    r"(?<=[a-z]),? (?:having|with) ((?:\d{1,3}, ?){0,30}\d{1,3},? and \d{1,3}) "
    r"(?:hit points|hp)(?: each| respectively)?\b( \((?=AC|HD))?"
)
_HAS_DICE = re.compile(
    r"\sha(?:s|ve)\s(\d\d?)(?:\splus\s(\d))?\shit\sdice,?\s"
    r"\((?:hit\spoints\s|(?=[^()]{1,200}hit\s))(\d+(?:(?:,\s?|\sand\s)\d+){0,30}"
    r"(?:\splus\s\d-\d\d?)?)(?:\shit\spoints)?\)"
)
# It is no label for Damage here.
_TO_THE_DM = re.compile(r"(?m)(?:^|(?<=\. ))DM: ?(?!By |As |See )(?=[A-Z][a-z]+(?:\s+[a-z]+){3})")
_STATE = re.compile(r"\bof them are [a-z]*[^s]\Z")
_DICE_BEFORE_NOUN = re.compile(
    r"(?<![\w-])(?<!\bas )(?<!like )(?<!\bof )"
    rf"((?i:{NUMBER}|an?))(?: ?[x×])? (\d\d?(?:\+\d)?)[ -]?HD "
    r"((?:[A-Za-z-]{2,20} ){0,2}[A-Za-z-]{2,20})( \()?"
)
_NEXT_CREATURE = re.compile(
    r", (?=\d\d? [A-Z][a-z]{2,20}(?: [A-Za-z]{2,20})? \d[\d+]{0,3} ?HD[,;] )"
)
_with_dice_apart = Rewrites(
    (r"(?<=[a-z]{3}) (\d\d?(?:\+\d)?) ?HD(?=[,;] (?:AC ?-?\d|\d+ ?hp))", r" HD \1"),  # `Ogre 4HD,`
    (r"\b(\d\d?(?:\+\d)? ?HD)(?:/(?=\d+ ?(?i:hp)\b)| (?=[a-z]+, AC\b))", r"\1, "),  # `4 HD/19 hp`
    (r"\b(AC ?-?\d\d?) (?=\d\d?(?:\+\d)? ?HD[,;] )", r"\1, "),  # `AC2 12 HD, bite`
    (r"(?<=\w\. )(\d[\d+]{0,4}) ?(HD|HP|hp)(?=[.,] (?:AC|\d))", r"\2 \1"),  # `Ogre. 4 HD. 19 hp.`
)
_POINTS = re.compile(r"(?i)\bhp:? [\d, ]+, \Z")
_NUMBER_THEN_BLOWS = re.compile(
    r"(?<=[,;|/] )(\d) [Aa]tt(?:acks?)?(?:: (?=[A-Za-z]|\d [a-z])|:? (?=\d*d\d|\d\d?-\d))"
)


def as_fields(text: str) -> str:
    text = _TENS_AND_UNITS.sub(_in_figures, text) if "ty-" in text else text
    text = _TO_THE_DM.sub("", _HAS_DICE.sub(_as_hit_dice, text))
    text = _HAVING_POINTS.sub(_points_in_brackets, text)
    text = _SENTENCE_WITH_AC.sub(_without_verbs, text)
    if "HD" in text:
        text = _NEXT_CREATURE.sub(". ", text)  # `AC 2, axe, 4 Guards 2HD`
        if re.search(r"HD [A-Za-z]", text):
            text = _DICE_BEFORE_NOUN.sub(_dice_after_noun, text)
        text = _with_dice_apart(text)
    return _NUMBER_THEN_BLOWS.sub(_as_two_fields, text)


def _as_hit_dice(said: re.Match[str]) -> str:
    plus = f"+{said[2]}" if said[2] else ""
    points = re.sub(r"\s", " ", said[3])
    if rolled := re.fullmatch(r"(\d{1,3}) plus (\d)-(\d+)", points):
        fixed, least, most = map(int, rolled.groups())
        points = f"{fixed + least}-{fixed + most}"
    # The line breaks go where none can part a figure from its label.
    return f", HD {said[1]}{plus}," + (its_breaks(said) or " ") + f"hp {points}"


def _points_in_brackets(said: re.Match[str]) -> str:
    """In `2 of them are asleep with 4 and 3 hp`, they follow no name."""
    if _STATE.search(said.string, max(0, said.start() - 20), said.start()):
        return said[0]
    return f" (hp {said[1]}{'; ' if said[2] else ')'}"


def _as_two_fields(said: re.Match[str]) -> str:
    """In `hp 5, 3 Att: bite`, the figure is the last of the hit points."""
    listed = _POINTS.search(said.string, max(0, said.start() - 60), said.start())
    return said[0] if listed and "A" in said[0] else f"#AT {said[1]}, Dmg: "


def _in_figures(number: re.Match[str]) -> str:
    return str(sum(COUNTING[word.lower()] for word in number.groups()))


def _without_verbs(sentence: re.Match[str]) -> str:
    """`It is AC 5, has 4 HD and does 1d10 damage.`"""
    text = _COUNTED_IN_WORDS.sub(lambda said: str(COUNTING[said[0]]), sentence[0])
    return _LINKED.sub(_with_label, text)


def _with_label(said: re.Match[str]) -> str:
    """A line break goes where it cannot part the figure from its label."""
    if (stated := re.match(r"\s(?:is|are)\s", said[0])) and said["AC"]:
        return f"{stated[0]}AC {said['AC']}" + "\n" * said[0][stated.end() :].count("\n")
    return "," + (its_breaks(said) or " ") + str(_as_field(said))


def _as_field(said: re.Match[str]) -> Field:
    label = (said.lastgroup or "").rstrip("_")
    return Field(label.lower(), label, one_line(said[said.lastgroup or 0]))


def life_in(sentence: str) -> list[Field]:
    """The Hit Dice and hit points that it gives."""
    fields = map(_as_field, _LIFE.finditer(sentence))
    return [field for field in fields if field.key in ("hd", "hp")]


def _dice_after_noun(said: re.Match[str]) -> str:
    """`Three 2 HD sharks circle` are `Three sharks (HD 2)`."""
    found = creatures_in(f"{said[1]} {said[3]}", (), ())
    name = found.text.removeprefix(f"{said[1]} ") if found else ""
    if not name or not said[3].startswith(name) or GENERIC.fullmatch(name):
        return said[0]
    rest = said[3].removeprefix(name)
    if said[4]:
        return f"{said[1]} {name}{rest} (HD {said[2]}, "
    return f"{said[1]} {name} (HD {said[2]}){rest}"
