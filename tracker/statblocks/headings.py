"""A name and a count, from `Bandits (3):`, `2 wights` or `The cave holds six orcs`."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tracker.engine.model.weapon import ARMS
from tracker.statblocks.asides import ADJECTIVE, is_group, without_asides, without_class
from tracker.statblocks.classes import is_description, read_class
from tracker.statblocks.counts import (
    RANGE,
    TRAILING,
    is_unlike_a_count,
    without_count,
)
from tracker.statblocks.entry import Doubt, Entry, Field, name_taken_from
from tracker.statblocks.mentions import creatures_in
from tracker.statblocks.normalize import Emphasis, one_line, split_outside
from tracker.statblocks.plurals import COUNTING, is_plural, singular
from tracker.statblocks.prose_names import (
    NUMBER,
    head_noun,
    is_creature,
    is_name,
    is_place,
)
from tracker.statblocks.topics import is_headline, is_modifier, is_topic, says_more
from tracker.statblocks.vocabulary import (
    ADVERBS,
    ARTICLES,
    EVENTS,
    GROUPS,
    KINDS,
    MEASURES,
    OBJECTS,
    PLACES,
    ROLES,
    SYSTEM,
)

UNNAMED = "Monster"

_SECTION = (
    "mechanics|attributes|abilities|ability scores|stats?|statistics|stat ?(?:block|line)s?|"
    "monsters?|creatures?|encounters?|enem(?:y|ies)|foes?|opponents?|adversar(?:y|ies)|"
    "occupants?|inhabitants?|npcs?|combat|attacks?|actions|offen[cs]e|defen[cs]es?|tactics|"
    "description|notes?|reference|overview|summary|details|information|info|data|profile|sheet|"
    "characteristics|features|"
    "appearance|lore|ecology|behaviou?r|background|bestiary|basics|vitals|traits|combatants|"
    "role|fields|purpose|personality|motivations?|gameplay|rules|usage|history|habitat|society|"
    "powers|weaknesses|capabilities|numbers|crunch|"
    "throws?|saves|spells|skills|proficiencies|equipment|treasure|properties|values?|"
    f"edition|{SYSTEM}"
)
_OF_A_SECTION = (
    "game|its|their|his|her|basic|base|core|quick|full|vital|key|general|character|new|main|"
    "physical|special|wandering|random|primary|secondary|1st|2nd|and|&|dm|gm|at|a|for|"
    "short|compact|condensed|one.line|simple|standard|"
    "savings?|operational|mechanical|tactical|technical"
)
# A caption that could stand over any block.
GENERIC = re.compile(
    rf"(?i)(?:(?:(?:{_SECTION}|{_OF_A_SECTION}) ){{0,4}}(?:{_SECTION}|glance)"
    r"|each|all|both|most|some|these|they|it|he|she)(?: \(\D[^()]*\)| \([12](?:e|st|nd)\b[^()]*\))?"
)
# What may follow a name in its title.
CAPTIONED = re.compile(
    rf"(?i)(?: -|:)?(?: (?:{_SECTION}|{_OF_A_SECTION})){{0,3}} "
    r"(?:stats?|statistics|stat ?(?:block|line)s?|characteristics|attributes|profile|sheet|data|"
    r"details|summary|overview|information|reference|encounter)$"
)
_POSSESSED = re.compile(
    r"(?i)'s (?:\S+ ){0,2}(?:stats|statistics|sheet|stat ?(?:block|line))(?: are)?$"
)
_KEY = re.compile(
    r"^(?:(?:area|room) \w{1,4}[.:)]?|"
    r"[A-Z]?\d{1,3}(?:-\d\d?)?[a-z]?(?:[.):]| [-|&])|[a-z][.)]|\[\d+\](?! \D+s\b)|\(#\d+\)) "
    r"|^(?-i:[IVX]{2,4}\.|[A-Z]\d\d(?= [A-Z])) |^#\d{1,3}[.:]? "
    r"|^(?:hex )?(?:0\d{2,3}|\d(?!000|500)\d{3})[.:]? "
    r"|^[A-Z]?\d{1,2}(?:\.\d{1,2}){1,2}\.? "
    r"|^\d{1,3}(?:-\d{1,3})? (?=(?:\d*d)?\d[\d+-]* [a-z])",  # a row of a table to roll on
    re.IGNORECASE,
)
# A page, a rating or an alignment after the name.
_NOTED = re.compile(
    r"(?<=[a-z]),? (?:pg?\.? ?\d+|C[LR] ?\d+|v\d"
    r"|[LNC][GNE]|Lawful|Chaotic|Neutral|A-[B-Z]|THE|The)$"
)
# A bullet before it, or the dots that lead to its page.
_ORNAMENT = re.compile(r"^(?:[^\w\s(\[{\"'#&]++ ?| |o (?=[A-Z]))+| ?(?:\. ?){4,}+\d*$")
_ROOM_SIZE = re.compile(r" \d{1,3}' ?x ?\d{1,3}'")
_CAPTIONS = re.compile(r": | - ")
_RANK_THEN_NAME = re.compile(
    r"^(?:and )?(?:[Hh]is|[Hh]er|[Ii]ts|[Tt]heir|[Tt]he) [a-z]+, (?=[A-Z])"
)
_NAME_THEN_STYLE = re.compile(r"([A-Z][\w'-]+(?: [A-Z][\w'-]+){0,2}), ((?:[A-Z]\w+ ){1,3}of .*)")
# As a book lists it: `Ants, giant, worker` and `Snake, giant constrictor`.
_INDEXED = re.compile(
    r"[A-Z][a-z]+(?:(?:, [a-z]+){2,3}|, (?:giant|huge|large|great(?:er)?|lesser|common) [a-z]+)"
)
_CAPITALIZED = re.compile(r"[A-Z][a-z']+(?: [A-Z][a-z']+){1,2}")  # `Will Scarlet` is no sentence
_LIMBS = re.compile(r"\w+ (?:head|leg|arm|eye|tentacle)s")
_NEXT_GROUP = re.compile(rf"(?:,|,? and| [&+]) (?=(?:{NUMBER}) [A-Za-z])")
_LEVEL_FIRST = re.compile(r"(?i)(?:(?:\d\d?(?:st|nd|rd|th)?|zero)[ -]level|level \d\d?) (?=[a-z])")
_SOME_ARE = re.compile(
    rf"(?i)\b({NUMBER}) of (?:them|the \w+|these \w+) are (?:really |actually )?+"
    r"(?!(?:awake|asleep|alive|dead|\w{3,}ed)\b(?! [a-z]))"
)
# A bracket is for whoever stands next to it.
_LEADER = re.compile(
    r"(?: (?:led|accompanied|commanded|guarded|attended|flanked|followed|escorted) by|"
    r"^(?P<verb>[a-z]+s|sit|play|talk|work) (?:[a-z]+ ){0,3}?with) (?P<name>[\w' -]{3,60}) [(\[]$"
)
# What follows the name, and describes it.
_CLAUSE = re.compile(
    r" (?:armed|wearing|wielding|carrying|riding|mounted|led|with|who|from|as|each"
    r"|w(?=/)|in(?! (?:the )?[A-Z]))\b.*"
    r"|[,;] [LNC][GNE]$"
    r"|, (?:(?i:lawful|neutral|chaotic|male|female|an?|the)\b|[a-z]\S* \S|\S+ \S+ \S+ \S|\d).*"
)


class Hints(NamedTuple):
    """What helps to pick a name out of a sentence."""

    emphases: Sequence[Emphasis] = ()
    creatures: Collection[str] = ()  # the nouns of the bestiary
    outline: Sequence[str] = ()  # the headings that the block stands under, the nearest first


def read_heading(heading: str, hints: Hints | None = None, is_title: bool = False) -> Entry:
    """A title is known to be a name, and so is never taken for a sentence."""
    fields: list[Field] = []
    doubts: list[Doubt] = []
    heading = _ROOM_SIZE.sub("", one_line(heading)[-400:]).strip("|/ ")
    heading = _ORNAMENT.sub("", heading)
    heading = re.sub(r"(?<=[a-z] )#(?=\d)", "", heading.replace(" | ", " - ").replace("_", " "))
    heading = _linked(_KEY.sub("", _SOME_ARE.sub(r"\1 ", heading)), doubts)
    opener, _, rest = heading.partition(", ")
    if not is_title and opener.lower() in ADVERBS and rest[:1].isalnum():
        doubts.append(name_taken_from(heading.rstrip(" ([")))
        heading = rest
    if not is_title and (leader := _leader_in(heading)):
        doubts.append(name_taken_from(heading.rstrip(" ([")))
        heading = leader
    heading = re.sub(r"^Treat (?!them|it)(?:the )?([a-z ]{3,30}) (as [a-z ]+)", r"\1 (\2)", heading)
    text, amount = without_asides(heading, fields, doubts)
    text = re.sub(
        r"(?i)^(?:stats?|treat(?: them| it)?) as (?:an? )?", "", without_class(text, fields)
    )
    if trailing := TRAILING.search(text):
        text, amount = text[: trailing.start()], trailing[1]
    text = _RANK_THEN_NAME.sub("", text)
    if (styled := _NAME_THEN_STYLE.fullmatch(text)) and not is_name(text):
        fields.append(Field("aside", "", styled[2]))
        text = styled[1]
    bearer, _, calling = text.partition(", ")
    if is_description(calling) and is_name(bearer) and not is_place(bearer):
        fields.append(Field("aside", "", calling))
        text = bearer
    bearer, *kind = re.split(r" - |, (?=[a-z]+$)", text, maxsplit=1)
    if kind and _is_bearer(bearer, kind[0]) and not is_creature(bearer, ()):
        fields.append(Field("aside", "", kind[0]))
        text = bearer
    elif not is_title:
        text = _caption(text, hints or Hints(), fields, doubts)
    if not is_title:
        text = _without_adjectives(_last_of_list(text, doubts), hints or Hints(), fields)
    indexed = _INDEXED.fullmatch(text) and head_noun(text) in KINDS
    clause = None if is_title or indexed else _CLAUSE.search(text)
    subject, leading = without_count(text[: clause.start()] if clause else text)
    subject = _LEVEL_FIRST.sub("", subject)
    subject = singular(subject) if (amount or leading) and not is_title else subject
    if not (is_title or _is_subject(subject, clause[0] if clause else "", hints or Hints())):
        doubts.append(name_taken_from(text))
        found = creatures_in(text, *(hints or Hints())[:2])
        told = is_topic(text, ()) or is_headline(text) or not is_name(text.lower())
        part = told and found and is_creature(found.text, ())
        if part or not _CAPITALIZED.fullmatch(text):
            text = found.text if found else ""
    elif clause:
        fields.append(Field("aside", "", clause[0].strip(", ")))
        text = text[: clause.start()]
    text, leading = without_count(re.sub(r"(?<=[A-Za-z]),(?=[A-Za-z])", ", ", text))
    amount = amount or leading
    group, _, members = text.partition(" of ")
    text = members if amount and not leading and group.lower() in GROUPS else text
    if level := _LEVEL_FIRST.match(text):
        fields.append(Field("class" if read_class(text, loose=True) else "aside", "", text))
        text = text[level.end() :]
    text = CAPTIONED.sub("", _POSSESSED.sub("", text.strip(" '.!,:").replace('"', "")))
    if noted := _NOTED.search(text):
        text, fields = text[: noted.start()], [*fields, Field("aside", "", noted[0].strip(", "))]
    text = re.sub(r"^([A-Z].{2,40})\1$", r"\1", text)  # a PDF may draw a title twice, to thicken it
    if not re.search(r"[^\W_]", text):
        text, doubts = UNNAMED, [Doubt("name", "no name was found")]
    count = read_amount(amount, doubts) if amount else None
    name = text.title().replace("'S", "'s") if text.isupper() and len(text) > 2 else text
    name = name[:1].upper() + name[1:]
    known = is_creature(name, hints.creatures if hints else ()) or " each" in heading
    several = is_plural(name) and (known or bool(amount and amount.lower() not in ("1", "one")))
    if count and is_unlike_a_count(count, name, bare=heading.startswith(f"{leading} {text}")):
        doubts.append(Doubt("count", f"the number is taken as {count}, but may be something else"))
    # A book indexes them so, and `1 Djinn` is as its author calls one.
    if (name.startswith("Men, ") and not count) or (
        count == 1 and name.lower() in ("djinn", "efreet")
    ):
        several = False
    elif several or name.lower().removeprefix("the ") in KINDS:
        name = singular(name.removeprefix("The "))
    return Entry(0, name, tuple(fields), count, tuple(doubts), several=several)


def read_amount(amount: str, doubts: list[Doubt]) -> int | None:
    """`3`, `three`, or the least of `2-8`, `1d4+1` or `2 or 3`. Adds any doubt to the list."""
    amount = re.sub(r"\.0$| \([\dd+-]+\)$", "", amount.lower())  # the bracket is for its lair
    amount = re.sub(r"(?<=\d) [a-z -]+$", "", amount)  # `5 wolves`, `1-6 appearing`
    if amount in COUNTING or re.fullmatch(r"\d{1,9}", amount):
        return COUNTING.get(amount) or int(amount)
    if not re.fullmatch(RANGE, amount):
        doubts.append(Doubt("count", f"the number is '{amount}', which is not understood"))
        return None
    first, plus = re.split(r"[-d ]", amount)[0], re.search(r"\+(\d+)", amount)
    least = max(1, int(first or 1) + int(plus[1] if plus else 0))
    doubts.append(Doubt("count", f"the number is {amount}; {least} is taken"))
    return least


def _linked(heading: str, doubts: list[Doubt]) -> str:
    """In `3 guards doze here → Gnoll`, the arrow points from the number to the name."""
    said, _, name = heading.rpartition(" → ")
    if not said or not name[:1].isupper():
        return heading
    if head_noun(said) != head_noun(name):
        doubts.append(name_taken_from(heading))
    counted = re.search(r"(?:^|[,;] )(\d{1,3}) [A-Za-z]", said)
    return f"{counted[1]} {name}" if counted else name


def _leader_in(heading: str) -> str:
    """After another's block, a sentence may go on with its verb: `argues with Old Tom (`."""
    said = _LEADER.search(heading)
    if not said or is_creature(said["verb"] or "", ()):
        return ""
    name = re.sub("^(?:his|her|its|their) ", "", said["name"])
    counted = without_count(name)[1] and head_noun(name) not in ARMS
    return name if is_group(name) or counted or name.rpartition(" ")[2].istitle() else ""


def _caption(text: str, hints: Hints, fields: list[Field], doubts: list[Doubt]) -> str:
    """Of `DEN: 3 wolves: asleep` or `Grol - in room 4`, the part that names the creatures."""
    parts = [part for part in split_outside(_CAPTIONS, text) if not GENERIC.fullmatch(part)]
    if len(parts) < 2:
        return "".join(parts)
    counted = [part for part in parts if without_count(part)[1] and not _LIMBS.fullmatch(part)]
    told = creatures_in(parts[-1], (), hints.creatures)  # `Round 1: they meet 2 orcs`
    if told and parts[-1].endswith(told.text) and is_group(told.text) and not counted:
        counted = parts[-1:] if without_count(told.text)[1] else []
    named = [part for part in parts if not part[0].islower()] or parts
    if named[1:] and _is_billing(named[0], named[1], colon=": " in text):
        named = named[1:]
    if all(is_topic(part, hints.creatures) for part in named):
        named = parts[-1:]
    creatures = [part for part in named if is_name(part) and is_creature(part, hints.creatures)]
    if is_description(parts[-1]) and not is_place(parts[0]):  # `Mara: female elf ranger`
        fields.append(Field("class", "", parts[-1]))
        return parts[0]
    # A colon follows a place, and a dash a name.
    first = ": " not in text and not is_place(named[0])
    caption = (counted or creatures or (named if first else named[-1:]))[0]
    alone = len(named) == 1 and is_name(caption)
    sure = counted or len(creatures) == 1 or alone or named[0].isupper()
    if first and not counted and creatures and _may_bear(named[0], caption):
        caption, sure = named[0], False  # `Old Meg - Green Hag`
    elif not counted and named[1:] and _has_epithet(named[0], named[1]):
        caption, sure = named[0], False
    if not sure:
        doubts.append(name_taken_from(text))
    fields += [Field("aside", "", part) for part in parts[parts.index(caption) + 1 :]]
    return caption


def _has_epithet(name: str, epithet: str) -> bool:
    """`Odo: Terror of the Fens`"""
    personal = (
        name.istitle() and is_name(name) and not (is_topic(name, ()) or is_creature(name, ()))
    )
    return personal and bool(re.match(r"The [A-Z]|[A-Z]\w+ of ", epithet))


def _is_billing(first: str, second: str, colon: bool) -> bool:
    """`Wave 2 - Newts` and `Prisoner: Mira` say what part the one who is named plays."""
    role = colon and " " not in first and head_noun(first) in ROLES
    bare = first.rstrip(" #0123456789")
    topic = is_topic(first, ()) or GENERIC.fullmatch(bare)
    event = topic and not is_place(first) and len(bare.split()) <= 2
    return bool(role or event) and is_name(second.partition(",")[0]) and second[0].isupper()


def _last_of_list(text: str, doubts: list[Doubt]) -> str:
    """Figures after `3 orcs, 2 gnolls, 1 ogre` are the ogre's."""
    first, *others = _NEXT_GROUP.split(text)
    name = without_count(others[-1])[0] if others else ""
    plain = without_count(first)[1] and not _CLAUSE.search(first)
    if not (name and plain and is_name(name) and head_noun(name) not in MEASURES):
        return text
    doubts.append(name_taken_from(text))
    return others[-1]


def _is_subject(name: str, clause: str, hints: Hints) -> bool:
    """In `Hiding in the straw are rats`, the first word is no name."""
    bare = CAPTIONED.sub("", _POSSESSED.sub("", name))
    topic = bare and is_topic(bare, hints.creatures) and not is_modifier(bare)
    if topic or not is_name(name) or says_more(bare, hints.creatures):
        return False
    if is_creature(name, hints.creatures):
        return True
    told = clause[:1] == " " or re.search(rf"^, (?:{NUMBER}) |\b(?:is|are)\b|; ", clause)
    introduces = re.search(rf"\b(?:is|are) (?:an?|{NUMBER}) ", clause) and clause[0] == " "
    return not (introduces or (told and is_creature(clause.rpartition(" ")[2], hints.creatures)))


def _without_adjectives(text: str, hints: Hints, fields: list[Field]) -> str:
    """In `3 huge, hairy spiders`, the first comma does not end the name."""
    rest, amount = without_count(text)
    parts = rest.split(", ")[:4]
    nouns = (at for at, part in enumerate(parts) if is_creature(part, hints.creatures))
    describes = ADJECTIVE.fullmatch(parts[0])
    place = next(nouns, len(parts) - 1 if describes else 0)
    if not place or not parts[place].islower() or parts[place].split()[0] in ARTICLES:
        return text
    if not (amount or describes) or any(map(is_plural, parts[0].split())):
        return text
    fields.append(Field("aside", "", ", ".join(parts[:place])))
    return f"{amount or ''} {rest.split(', ', place)[-1]}".strip()


def _is_bearer(name: str, kind: str) -> bool:
    """In `Altar - The high priest`, the first word is no name."""
    thing = is_place(name) or head_noun(name) in OBJECTS or re.match("(?:The|An?) ", kind)
    noun = kind.lower().rpartition(" ")[2]
    return is_name(name) and not thing and (noun in ROLES or (noun == kind and noun in KINDS))


def _may_bear(name: str, kind: str) -> bool:
    words = set(name.lower().split())
    setting = words & (EVENTS | OBJECTS | PLACES) or name.isupper() or re.search(r"\d|^The ", name)
    return name != kind and is_name(name) and not (setting or is_plural(kind) or is_plural(name))
