"""Whether a number that opens a line is a room's, by its form and by the numbers before it."""

import re
from collections.abc import Collection
from string import ascii_uppercase
from typing import NamedTuple

from tracker.importing.keys import SHORTEST_RUN, counts_creatures
from tracker.statblocks.prose_names import is_creature, is_place

LONGEST_TITLE = 7  # words
LONGEST_SKIP = 12  # rooms, before one that has a title
LONGEST_LEAP = 100  # from one room's number to the next

NAMED_KEY = r"(?i:room|area|hex|encounter|location|cave|chamber|scene|event|key|zone)[sS]? #?"
_KEY = (
    r"(?:[A-Z]{1,3}[-.]?)?\d{1,4}(?:[-.]\d{1,3}|[a-z]?(?:, \d{1,3})*,? (?:&|and) \d{1,3})?"
    r"(?:[A-Za-z](?:-[A-Za-z]\b)?)?"
)
LETTERS = rf"(?:[IVX]{{2,7}}|{'|'.join(2 * each for each in ascii_uppercase)})"  # `XIV`, `BB`
KEYED = re.compile(
    rf"(?P<word>{NAMED_KEY})?[#(\[]?(?P<key>{_KEY}|[A-Z](?=[.):]| - )|{LETTERS}(?=[.):]\s))"
    r"(?P<stop>[.):\]]{1,2}| -| \|)?(?:\s+(?P<rest>.*))?"
)
_TITLE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bSt)(?<!\bMr)[.:;!](?:\s|$)| [-|] | \(|  |, (?=Th(?:e|is) [a-z\d])"
)
FIGURES = re.compile(r"\b(?:AC|HD|THAC0)\W{0,3}\d")
_FIGURES_IN_TITLE = re.compile(r"(?<=\w) \([^()]*\b(?:AC|HD|HP|hp)\b.*")
_CAPITALS = re.compile(
    r"^[A-Z][A-Z',/& -]{3,50}[A-Z](?= [A-Z](?:[a-z]| [a-z\d])| \d{1,3} [A-Za-z][a-z]{2})"
)
_SCORES = re.compile(r"(?:[A-Z][A-Za-z]{0,2}\d\d?,? ){3}")  # `I9 W12 D16 C10`
_OPENS_TITLE = re.compile(r"(?:\"|\d+' ?x ?\d+' )?[A-Z](?:[a-z ]|[A-Z]{2,}\b(?!\W{0,2}\d))")
_TITLED = re.compile(r"[A-Z][a-z']+(?: [A-Z][a-z']+){0,3}[.:] ")
_LAST_NUMBER = re.compile(r"\d{1,4}[A-Za-z]?$")
_IN_A_BLOCK = re.compile(r"(?:\b(?:AC|AT|Dmg|HD|hp|ML|MV|THAC0|XP)|\d;)$")
_HAS_VERB = re.compile(r" (?:is|are|has|have|contains|holds) ")
_REFERS = re.compile(r"(?i)(?:\b(?:rooms?|areas?|see|to|in|from|and|or)|[#&])$")
_YEAR = re.compile(r"19[7-9]\d|20[0-3]\d")
_BRACKETED = re.compile(r"\(+ ?([^():]{3,60}?)\.? ?\)+\.?(?: |$)")
_TO_THE_PLAYERS = re.compile(r"You [a-z]")


class Opening(NamedTuple):
    text: str
    bold: str  # the words that it opens with, if they are bold
    above: str
    wraps: bool  # its sentence goes on in the line below
    chained: bool  # its number is one of several of a form that follow each other
    apart: bool  # it has a blank line or a full stop above, and is no item of a list
    later_bold: str  # the capitals in bold that follow a plain number


def names_a_place(title: str) -> bool:
    return title[:1].isupper() and len(title.split()) <= 4 and is_place(title)


def chained_lines(keys: list[re.Match[str] | None]) -> set[int]:
    """The lines in runs such as `7. Hall`, `8. Den`, `10. Well`, whatever stands between them."""
    runs: list[list[int]] = []
    ending: dict[tuple[str, int], list[int]] = {}
    for line, keyed in enumerate(keys, 1):
        if not (keyed and keyed["stop"] and _OPENS_TITLE.match(keyed["rest"] or "")):
            continue
        if (number := number_of(keyed["key"])) is not None:
            form = f"{keyed['word']}{re.sub(_LAST_NUMBER, '', keyed['key'])}{keyed['stop']}"
            last = max(
                ((form, number - 1), (form, number - 2)), key=lambda e: len(ending.get(e, ()))
            )
            run = ending.pop(last, [])
            runs += [] if run else [run]
            run.append(line)
            ending[form, number] = run
    return {line for run in runs if len(run) >= SHORTEST_RUN for line in run}


def tidy(title: str) -> str:
    return re.sub(r" \([^)]*$", "", _FIGURES_IN_TITLE.sub("", title)).strip(" .:-")


class Key:
    def __init__(self, creatures: Collection[str]) -> None:
        self.creatures = creatures
        self.last = 0
        self.before_restart = 0
        self.letter = "@"  # the one before A
        self.in_room = False  # no other title has come since the last number
        self.small = False  # the last room opened with no capital
        self.is_open = False  # the last title that was surely one had a key
        self.headed: dict[int, int | None] = {}  # the last heading's number, at each depth

    def passed(self, key: str, depth: int, sure: bool, in_text: bool) -> None:
        """Notes a heading, or a title with no number."""
        self.in_room = self.in_room and in_text
        self.is_open = bool(key) or (self.is_open and not sure)
        self.headed[depth] = number_of(key)

    def room(self, keyed: re.Match[str], line: Opening) -> tuple[str, bool] | None:
        """Its title, and whether it is surely one."""
        room = self._read(keyed, line)
        if room and keyed["key"].isalpha():
            self.letter = keyed["key"]
        elif room and (own := number_of(keyed["key"])):
            self.before_restart = self.last if own == 1 else self.before_restart
            self.last, self.in_room = own, True
            self.small = not (keyed["rest"] or "A")[0].isupper()
        return room

    def _read(self, keyed: re.Match[str], line: Opening) -> tuple[str, bool] | None:
        key, rest, stop = keyed["key"], (keyed["rest"] or "").lstrip("-| "), keyed["stop"]
        if key.isalpha() and len(key) > 1:
            if not (line.bold.startswith(key) or (len(self.letter) > 1 and stop == ":")):
                return None
            line = line._replace(bold=line.bold or key)
        title = line.bold.partition(key)[2].lstrip(" .:)-]").rstrip(" .:-]")
        title = title or (line.bold if rest.startswith(line.bold) else "")
        title = title or line.later_bold
        title = title or "".join(_CAPITALS.findall(rest))
        title = title or _opening_words(rest)
        if not line.above and title == rest and self._stands_alone(key, stop, title):
            return title, True
        capitals = title.isupper() and len(title) > 3 and not FIGURES.search(title)
        marked = capitals or key in line.bold
        if not (stop or keyed["word"] or (marked and self._needs_no_stop(key, title, rest, line))):
            return None
        listed = self.small and self._follows(key) and not _REFERS.search(line.above)
        if rest[:1].islower() and not (stop and (line.bold or not line.above or listed)):
            return None
        if re.match(r"(?:MV|ML|XP|hp|HP) ?\d", rest):  # a block's second line, after a save of `F2`
            return None
        if _SCORES.match(line.text):
            return None
        if _IN_A_BLOCK.search(line.above[-9:]) and not (line.bold or line.chained):
            return None
        carried = line.above and (line.text[0].islower() or _runs_on(line))
        if keyed["word"] and carried and not (marked or (rest and self._follows(key))):
            return None  # `a door leads to` / `room 9.`
        if not (marked or keyed["word"]) and self._is_stray(key, line):
            return None
        named = keyed["word"] or re.fullmatch(r"\d{4}", key)
        sure = marked or bool(named and stop and not rest[:1].islower())
        if not (sure or self._is_in_order(keyed, line)):
            return None
        is_cut = line.wraps and title == rest and not (capitals or title in line.bold)
        is_cut = is_cut and not names_a_place(title)
        title = tidy(title)
        is_sentence = is_cut or len(title.split()) > LONGEST_TITLE or title[:1] in "[0123456789"
        is_sentence = is_sentence or bool(
            not marked and (_HAS_VERB.search(title) or _TO_THE_PLAYERS.match(title))
        )
        return "" if is_sentence or FIGURES.search(title) else title, sure

    def _is_stray(self, key: str, line: Opening) -> bool:
        """A year or a price that ends a sentence is far from the numbers of the rooms."""
        if not key.isdigit() or line.chained or int(key) - self.last < LONGEST_LEAP:
            return False
        return _runs_on(line) or bool(_YEAR.fullmatch(key) and 0 < self.last < LONGEST_LEAP)

    def _follows(self, key: str) -> bool:
        """`7-9` follows 6, and so does `2-7`, which is on the second level."""
        return self.last + 1 in (_first_number(key), number_of(key.partition("-")[0]))

    def _stands_alone(self, key: str, stop: str | None, title: str) -> bool:
        short = title[:1].isupper() and len(title.split()) <= 4
        if not short or FIGURES.search(title) or is_creature(title, self.creatures):
            return False
        in_turn = (self.last and self._follows(key)) or (key.isalpha() and stop == " -")
        return bool(names_a_place(title) or in_turn)

    def _needs_no_stop(self, key: str, title: str, rest: str, line: Opening) -> bool:
        """With no stop after it, a number may only be counting creatures."""
        if key == line.bold and self._follows(key) and not rest[:1].islower():
            return True
        if not title[:1].isupper():
            return False
        if re.match(r"(?!AC|HD|HP|MV|ML|XP)[A-Z]+\W?\d|\d{4}$|\d\.\d\d?$", key):
            return True
        follows = key.isdigit() and (self._follows(key) or (key == "1" and "/" in title))
        counts = counts_creatures(f"{key} {title.lower()}") and (
            is_creature(title, self.creatures) or not (names_a_place(title) or follows)
        )
        if counts or FIGURES.search(rest[: len(title) + 12]):
            return False
        stopped = rest[len(title) :].startswith((".", ":"))
        stopped = stopped or (key in line.bold and line.bold.endswith((".", ":")))
        placed = key == line.bold or (key in line.bold and names_a_place(title))
        return follows or placed or (title.isupper() and stopped and not _REFERS.search(line.above))

    def _is_in_order(self, keyed: re.Match[str], line: Opening) -> bool:
        number = number_of(keyed["key"])
        if number is None:  # letters inside a numbered room are its parts
            follows = ord(keyed["key"][0]) == ord(self.letter[0]) + 1
            return follows and (self.letter != "@" or not self.in_room)
        number = _first_number(keyed["key"]) or number
        is_next = line.chained or self._follows(keyed["key"]) or number - 1 == self.before_restart
        # A sentence may end in a number that has been carried over to the next line.
        if _runs_on(line) and (not is_next or _REFERS.search(line.above)):
            return False
        if not (keyed["rest"] or keyed["word"]):
            return self._follows(keyed["key"]) and not line.above
        # Some rooms may have been missed, or left out for being empty.
        titled = line.above.endswith(".") and _TITLED.match(keyed["rest"] or "")
        near = 0 <= number - self.last <= (LONGEST_SKIP if titled else 3)
        return is_next or number == 1 or near or not line.above


def _opening_words(text: str) -> str:
    """Those that may be a title. A bracket is one only as a whole."""
    if text.startswith("("):
        bracket = _BRACKETED.match(text)
        return bracket[1] if bracket else ""
    return _TITLE_END.split(text, maxsplit=1)[0]


def _runs_on(line: Opening) -> bool:
    """Whether the line above stops in the middle of a sentence."""
    return len(line.above) > 25 and bool(re.search(r"(?:\b[a-z]+|[,#&])$", line.above))


def _first_number(key: str) -> int | None:
    """Of `6, 7 & 8`, it is 6."""
    return number_of(re.split("[, ]", key)[0])


def number_of(key: str) -> int | None:
    """Of `2-14b`, it is 14."""
    numbers = re.findall(r"\d+", key)
    return int(numbers[-1]) if numbers else None
