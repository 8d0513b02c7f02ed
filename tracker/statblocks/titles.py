"""Which of the lines over a block is its title."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tracker.statblocks.between_labels import LONGEST_LEAD, breaks_off
from tracker.statblocks.classes import is_description, read_class
from tracker.statblocks.headings import GENERIC, read_heading
from tracker.statblocks.plurals import is_plural
from tracker.statblocks.prose_names import head_noun, is_creature, is_name
from tracker.statblocks.topics import is_topic
from tracker.statblocks.vocabulary import AGE_OR_SIZE, ROLES, SORTS, SYSTEM

# A line's style is the depth of its heading, from 1 to 6, or one of these.
BOLD, PLAIN, SLANTED = 7, 8, 9
LONGEST_TITLE = 200  # characters
MOST = 6  # lines that are weighed, besides a heading

ROOM = re.compile(r"(?i)(?:(?:room|area) )?[a-z]?\d{1,3}[a-z]?[.:)] |(?:room|area) \w{1,4} - ")
# These stand under a name, and say who its bearer is, or where the page is from.
SUBTITLE = re.compile(
    r"(?i)(?:(?:lawful|neutral|chaotic|good|evil),? ){1,2}"
    r"(?:tiny|small|medium|man-sized|large|huge|gargantuan)\b.*"
    r"|(?:tiny|small|medium|large|huge)\b.*\b(?:lawful|neutral|chaotic|any|unaligned).*"
    r"|(?:tiny|small|medium|large|huge) (?:humanoid|\(human).*"
    r"|(?:greater |intermediate |lesser |demi-?)(?:god|goddess|power|deity)"
    r"|(?:zero|0)[ -]level human|from .*wiki(?:pedia)?"
    r"|(?:posted|created|submitted|written|designed|converted|art) by .*|.*\b(?:19|20)\d\d\W?"
    r"|(?:©|copyright\b|(?:image|photo|picture|illustration|artwork)s?\b.* (?:by|of|from) ).*"
    r"|(?:[a-z -]{3,30}, ){2,}(?:(?:very )?rare|(?:un)?common)|(?-i:[A-Z][a-z]+)\d{2,}\b.*"
)
# So does this, even as a heading: `Medium fairy - genius - chaotic`.
KIND_OF_CREATURE = re.compile(
    r"(?i)(?:tiny|small|medium|large|huge|gargantuan|size)\b.{3,60}[,;-] ?"
    r"(?:lawful|neutral|chaotic|unaligned|any|alignment)(?: (?:\w+ ){0,2}(?:alignment|good|evil))?"
)
_GAME = rf"(?:(?:{SYSTEM}|basic|1st|2nd|edition|rpg)\b ?){{1,4}}"
# What a title says besides the name: the series that it is part of, or the game that it is for.
_BILLING = re.compile(
    r"(?i)^(?:\[[^\]]*\] )?(?:"
    r"(?:[a-z]+[ -])??(?:title|boss|enemy|enemies|foes?|encounter|combat|fight|battle|stat ?block|"
    r"stats|statistics|sheet)(?: #?\d{1,2}[a-z]?| [a-z])?|"
    r"(?:[\w&/'-]+ ){0,4}?(?:(?<!rust )(?<!sea )(?<!gila )monsters?|creatures?|npcs?|bestiary|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?|a.to.z)(?: [\w#]+){0,4}"
    rf")(?:[:!]| [-|]|(?<=block) for) \"?(?=\w)(?!as |(?:{AGE_OR_SIZE})$)"
    r"(?:[a-z] is for )?|^\"?[a-z]\"? is for "
    rf"|(?:,| -)? (?:an? (?:new )?\w+ )?for {_GAME}$|(?:,| -) an? (?:new )?{_GAME}\w+$| edit$"
)
_SAYS_WHO = re.compile(
    r"(?:King|Queen|Prince|Princess|Lord|Lady|Duke|Baron|Captain|Master|Chief) of |An? [a-z]"
)
_CAPITALIZED = re.compile(r"[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,2}")
_STOPPED_NAME = re.compile(r"[A-Z][a-z]+(?: (?:\(?[A-Z][a-z]+\)?|\(?the|of)){1,6}\.")
# `Orcs: 3` and `Room 9: Orcs (3)`
_COUNTED_ROW = re.compile(
    r"[A-Z][A-Za-z -]{2,30}s: \d{1,2}|[\w ]{1,20}: [A-Za-z -]{3,30}s \(\d\d?\)"
)
_OPENING = re.compile(r"([A-Z][\w' -]{2,30}?)(?:[:.]| -) .{60}")  # of a paragraph
_NO_TITLE = re.compile(
    r"(?:[-;+] |[a-z][.)] )?[a-z]\S*(?: \S+){3}.*"  # an item of a list
    r"|(?i:\W*(?:room|area|page) \w{1,4}\W*|[A-Z]|[^:]{1,40}:'? .*|:\w+:|.*\| \W?\d.*"
    r"|(?:stat(?:istic)?|attribute|trait|field|property)s? *\| *\w+(?: *\|.*)?)"
)


class Title(NamedTuple):
    text: str = ""
    style: int = PLAIN
    stacked: bool = False  # no prose parts it from the title above
    sure: bool = True  # no other line could as well be the name


def unbilled(title: str) -> str:
    """`Monster Monday: Fen Cur` and `Fen Cur for OSRIC` are `Fen Cur`."""
    return _BILLING.sub("", title) if len(title) < LONGEST_TITLE else title


def title_above(
    lead: str, styles: Mapping[str, int] | None = None, creatures: Collection[str] = ()
) -> Title:
    """The line that names the block. A description may stand between the two."""
    outer = _in_force(_titles(lead[-LONGEST_LEAD:], styles or {}))
    first = max((at for at, each in enumerate(outer) if each.style < BOLD), default=0)
    outer, titles = outer[:first], outer[first:]
    if not titles:
        return Title()
    if titles[1:] and (read_class(titles[-1].text, loose=True) or is_description(titles[-1].text)):
        # The class has a line under the name, and so may a rank.
        name = titles[-3 if titles[2:] and _SAYS_WHO.match(titles[-2].text) else -2]
        return name._replace(text=f"{name.text}, {titles[-1].text}")
    titles = titles[:1] + titles[1:][-MOST:]
    # A plain line with prose under it is more likely a part of that prose.
    nearest = max((at for at, each in enumerate(titles) if not each.stacked), default=0)
    scores = [
        _weight(title, above, creatures)
        + (title is titles[-1])
        + 6 * (bool(at) and title is titles[-1] and _is_label(title, lead))
        + 2 * (not at and _is_echoed(title, lead))
        - 2 * (title.stacked and title.text[0].islower() and not _is_known(title, creatures))
        - 2 * (at < nearest and title.style > BOLD)
        for at, (above, title) in enumerate(zip([None, *titles], titles, strict=False))
    ]
    place = max(range(len(titles)), key=lambda at: (scores[at], titles[at].style < BOLD, at))
    best = titles[place]
    if _is_known(best, creatures):
        below = [t for t in titles[place + 1 : place + 2] if t.stacked and t.style == best.style]
        rivals = [*([titles[place - 1]] if place and best.stacked else []), *below]
        nearer = (t for t in titles[place + 1 :][-1:] if t.text not in best.text)
        rivals += [t for t in nearer if _CAPITALIZED.fullmatch(t.text)]
    else:
        rivals = [*outer[-1:], *(t for t, s in zip(titles, scores, strict=True) if s >= 1)]
        rivals += [titles[place - 1]] if place and best.stacked and best.style == PLAIN else []
    rivalled = any(each.text != best.text and _may_name(each) for each in rivals)
    return best._replace(sure=best.sure and not rivalled)


def _is_label(title: Title, lead: str) -> bool:
    """A bold name that follows prose, and has the figures right under it, is theirs."""
    touches = not re.search(r"\w", lead.rpartition(title.text)[2])
    return title.style == BOLD and not title.stacked and touches and _may_name(title)


def _is_echoed(title: Title, lead: str) -> bool:
    """A new creature's name comes again in its description."""
    return title.text.isalpha() and _may_name(title) and f" {title.text.lower()} " in lead


def _titles(lead: str, styles: Mapping[str, int]) -> Iterator[Title]:
    lines = [line.strip(" \t|") for line in lead.split("\n")[:-1]]
    lines = [line for line in lines if re.search(r"[^\W\d_]", line)]
    stacked = False
    for place, line in enumerate(lines):
        style = styles.get(line, BOLD if line.isupper() else PLAIN)
        if KIND_OF_CREATURE.fullmatch(line) or (style >= BOLD and SUBTITLE.fullmatch(line)):
            continue
        if style < BOLD:
            yield Title(line, style, stacked)
        elif style == PLAIN and breaks_off(line, "".join(lines[place + 1 : place + 2])):
            stacked = False
            continue
        elif (unbilled(line) != line and _is_title(unbilled(line).rstrip("!"))) or (
            _COUNTED_ROW.fullmatch(line) and is_creature(line, ())
        ):
            yield Title(line, BOLD)
        elif (style == BOLD or place >= len(lines) - 12) and _is_title(line):
            yield Title(line, style, stacked)
        elif len(lines) == 1 and _STOPPED_NAME.fullmatch(line):
            yield Title(line[:-1], style, sure=False)
        elif style == BOLD and place == len(lines) - 1 and (opening := _OPENING.match(line)):
            yield Title(opening[1], PLAIN, sure=False)
        else:
            stacked = False
            continue
        stacked = True


def _is_title(line: str) -> bool:
    bare = re.sub(r"\([^()]*\)", "", line)
    said = [word for word in bare.split() if word not in ("of", "the")]
    return (
        len(bare) <= 60
        and 0 < len(said) <= 7
        and not (_NO_TITLE.fullmatch(line) or re.search(r"[.,;!?]\"?$|(?:[a-z]{4}|\))\. ", line))
    )


def _in_force(titles: Iterator[Title]) -> list[Title]:
    """Under `Statistics`, the name is that of a heading above it, and not of one beside it."""
    kept: list[Title] = []
    for title in titles:
        generic = GENERIC.fullmatch(re.sub(r"^\W+|:$", "", title.text))
        if title.style < BOLD:
            outer = [each for each in kept if each.style < title.style]
            kept = outer if outer or not generic else kept
        kept += [] if generic else [title]
    return kept


def _weight(title: Title, above: Title | None, creatures: Collection[str]) -> int:
    entry = read_heading(unbilled(title.text), is_title=True)
    counted = bool(entry.number) and is_name(entry.name) and not ROOM.match(title.text)
    under = above and title.stacked and _may_name(above) and not counted
    subtitle = under and above and _is_subtitle(title, above, creatures)
    return (
        3 * _is_known(title, creatures)
        + 4 * counted
        + 2 * (title.style <= BOLD)
        + 2 * (unbilled(title.text) != title.text)
        - 2 * (title.style == SLANTED)
        - 3 * (not _may_name(title) and not counted)
        - 5 * bool(subtitle)
    )


@lru_cache(maxsize=1024)  # each title is weighed in several ways
def _name_in(title: str) -> str:
    return read_heading(unbilled(title), is_title=True).name


def _is_known(title: Title, creatures: Collection[str]) -> bool:
    return is_creature(_name_in(title.text), creatures)


def _may_name(title: Title) -> bool:
    return may_name(title.text)


def may_name(title: str) -> bool:
    """A place, an event or a chapter of `Giant Insects` is no one creature."""
    name = _name_in(title)
    known = is_creature(name, ())
    setting = is_topic(name, ()) or ROOM.match(title)
    return is_name(name) and "/" not in name and (known or not (setting or is_plural(name)))


def _is_subtitle(title: Title, above: Title, creatures: Collection[str]) -> bool:
    """`Lesser Demon` under `Quasit` says what it is, but `Black Bear` under `Bear` does not."""
    if above.style < min(title.style, PLAIN) or _SAYS_WHO.match(title.text):
        return True
    other_kind = head_noun(_name_in(above.text)) not in title.text.lower()
    noun = head_noun(title.text)
    says_what = (noun in ROLES or noun in SORTS) and not _is_known(above, creatures)
    return says_what or (above.style == title.style and other_kind and _is_known(above, creatures))
