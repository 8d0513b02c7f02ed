"""A sentence's other ways of counting and naming creatures, each put in the usual way."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from tracker.engine.model.sheet import Sheet
from tracker.importing.glossary import NUMBER, Glossary, is_usual_creature, noun_of
from tracker.importing.members import with_members_counted
from tracker.importing.room_words import BEASTS, PEOPLE, THINGS
from tracker.statblocks.plurals import COUNTING, is_plural
from tracker.statblocks.prose_names import is_place
from tracker.statblocks.vocabulary import VERBS
from tracker.text import slip_for

REALLY = "(?:really|actually|in fact|in reality)"
_LEVEL = r"\d\d?(?:st|nd|rd|th)?[ -](?:level|lvl)|(?<=[\w)] )(?:level|lvl) \d\d?"
_STATS_AS = re.compile(
    r"(?i)(?P<counted>(?P<name>\b[a-z][a-z-]+)(?: \(\d+\))?)(?: \((?:same )?(?:as|use)|[,:]? \(?"
    r"(?:use (?:the )?)?(?:stats?|statistics|treat(?:ed)?(?: them)?) (?:as|of|for)) "
    r"(?:per )?(?:an? )?(?P<model>[a-z-]+(?: [a-z-]+){0,2})(?:[^()]{0,60}\))?"
)
_STATS_FOR = re.compile(
    r"(?i)\b(?:use|and) (?:the )?((?:[a-z-]+ ){0,1}[a-z-]+) stat(?:istic)?s for (?:the )?([a-z-]+)"
)
_LISTED_ADJECTIVES = re.compile(
    rf"(?i)\b((?:{NUMBER}|an?) (?:of )?(?:(?:very|\w+ly) )?[a-z-]{{3,}}(?:, [a-z-]{{3,}})?)"
    r"(?:,| and) (?=[a-z-]+ [a-z])"
)
_LONG_COUNTED = re.compile(r"(?<=\d )[A-Za-z]{8,20}\b")


def _dozens(found: re.Match[str]) -> str:
    return str(12 * int(COUNTING.get(found[1].lower(), found[1])))


def _swarm(found: re.Match[str]) -> str:
    """`Three swarms of rats` are three rat swarms, but `a swarm of rats` is some rats."""
    return f"{noun_of(found[2])} {found[1]}" if is_plural(found[1]) else found[0]


def _kind_first(found: re.Match[str]) -> str:
    """`4 guards (orcs)` are orc guards."""
    noun = noun_of(found[1])
    several = is_plural(found[1]) and is_plural(found[2])
    role = noun in PEOPLE or (several and not (noun in THINGS or noun in BEASTS or is_place(noun)))
    is_kind = role and noun_of(found[2]) in BEASTS
    return f"{noun_of(found[2])} {found[1]}" if is_kind else found[0]


def _parts(found: re.Match[str]) -> str:
    """`7 goblins (4 males, 3 females)` are seven in all."""
    whole, kind = found["whole"] or found["after"], noun_of(found["kind"] or found["first"])
    parts = [each.split(" ", 1) for each in re.split(r",? and |, | [+&] ", found["parts"])]
    counts = [COUNTING.get(each.lower(), each) for each in (whole, *(part[0] for part in parts))]
    if not all(str(each).isdigit() for each in counts) or min(map(len, parts)) < 2:
        return found[0]
    nouns = [noun_of(name.split()[-1]) for _, name in parts]
    if int(counts[0]) != sum(map(int, counts[1:])) or not all(map(is_usual_creature, nouns)):
        return found[0]
    return " and ".join(
        f"{count} {kind} {name}" if noun_of(name) in PEOPLE else f"{count} {name}"
        for count, name in parts
    )


# Each has a text that it cannot do without, since most sentences need none of them.
_USUAL: list[tuple[str, str, str | Callable[[re.Match[str]], str]]] = [
    ("dozen", r"(?i)\bhalf[ -](?:a )?dozen", "six"),
    ("dozen", r"(?i)\b(\d|two|three|four) dozen\b", _dozens),
    ("couple", r"(?i)\ba couple(?: of)?\b", "two"),
    ("single ", r"(?i)\b(?:a )?single ", "one "),
    ("lone ", r"(?i)\b(?:a )?lone ", "one "),
    (" (", r"\b([A-Z]?[a-z]+), ([Gg]iant|[A-Z][a-z]+)(?= \(\d)", r"\2 \1"),  # `Rats, Giant (7)`
    (" now ", rf"(?i)\b({NUMBER}) [a-z]+,? (?:are )?now ", r"\1 "),  # `4 wives, now ghouls`
    ("", r"\d[\d,]*(?:'|[ -](?:foot|ft\.?|year))[ -](?:tall|long|high|wide|old),? ", ""),
    ("l ", rf"(?i)\b(?:{_LEVEL}) (?=[a-z])", ""),
    ("", r"\d\d?(?:\+\d)?(?: ?HD|[ -]headed) (?=[A-Za-z])", ""),
    (" more ", r"(?<=\w) more (?=[a-z])", " "),
    (" other ", r"(?<=\w) other (?=[a-z])", " "),
    (" as well as ", r",? as well as ", " and "),
    ("swarm", r"(?i)\b(swarms?) of ((?:[a-z]+ )?[a-z]+s)\b", _swarm),
    (
        " of the",
        rf"(?i)\b({NUMBER}) of the(?:m|se|se \w+| \w+) are (?:really |actually )(?=[a-z])",
        r"here are \1 ",
    ),
    ("", r"\b(?:Fiend Folio|Monster Manual)", "book"),
    (
        " (",
        rf"(?i)\b(?:(?P<whole>{NUMBER}) (?P<kind>[a-z]+)|(?P<first>[a-z]+): (?P<after>\d+)) "
        r"\((?P<parts>[\w ,+&-]{8,80})\)",
        _parts,
    ),
    (
        "",
        rf"(?i)(?:^|(?<=[;,] )|(?<= and ))({NUMBER})(?: of the(?:m|(?: \w+){{1,2}}))? "
        r"(?:contain|hold) (?=(?:[a-z]+ )?[a-z]+s\b)",
        r"here are \1 ",
    ),
    (
        "each of",
        rf"(?i)\beach of (?:the(?:se)? )?({NUMBER})(?: [a-z]+){{1,2}} "
        r"(?:contains|holds|hides) an? ",
        r"here are \1 ",
    ),
    ("): ", r"(?i)\b(monsters|creatures|enemies) \((\d+)\): (?=[a-z ]+[.;])", r"\1: \2 "),
    (" (", r"\b\d*d\d+(?:\+\d)? \((?:rolled:? )?(\d+)\)", r"\1"),  # `2d4 (5) kobolds`
    ("(1) ", r"(?<=[:;,] )\(\d\) (an? |one )?", lambda item: item[1] or "one "),  # `(2) orc`
    (" guard", r"\b(on|stand(?:s|ing)?|keep(?:s|ing)?) guard\b", r"\1 watch"),
    ("w/", r"\bw/ ?", "with "),
    ("(", rf"\ban? (?:[a-z-]+ ){{1,2}}\({REALLY} ([a-z -]{{3,40}})\)", r"\1"),
    (" above", r"(?i)\b(lurker) (above)", r"\1-\2"),
    (" one", r"\b(Deep|Old) (One)", r"\1-\2"),
    (" (", rf"(?i)\b({NUMBER}|an?) \((?:\d+|[a-z ]+)\) (?=[a-z])", r"\1 "),  # `six (6) goblins`
    (" (", r"(?i)\b([a-z]+) \((?:an? )?([a-z]+)\)", _kind_first),
    (
        "suit",
        r"(?i)\bsuits? of (?:\w+ ){0,2}armou?r(?=.*\b(?:attack|animate|guard))",
        "animated armor",
    ),
]
_REWRITES = [(sign, re.compile(pattern), usual) for sign, pattern, usual in _USUAL]


def reworded(sentence: str, glossary: Glossary) -> str:
    lowered = sentence.lower()
    for sign, pattern, usual in _REWRITES:
        sentence = pattern.sub(usual, sentence) if sign in lowered else sentence
    sentence = with_members_counted(sentence, glossary)
    sentence = _LONG_COUNTED.sub(lambda found: _respelled(found, glossary), sentence)
    sentence = _LISTED_ADJECTIVES.sub(lambda found: _without_comma(found, glossary), sentence)
    if _has_stand_in(lowered):
        sentence = _STATS_FOR.sub("", sentence)
        return _STATS_AS.sub(lambda said: _without_model(said, glossary), sentence)
    return sentence


def stand_ins(text: str, glossary: Glossary) -> Iterator[tuple[str, Sheet]]:
    """In `4 froglings (stats as goblins)`, there are froglings with the figures of goblins."""
    if not _has_stand_in(text.lower()):
        return
    for said in _STATS_AS.finditer(_STATS_FOR.sub(r"\2 (as \1)", text)):
        if model := _model(said, glossary):
            yield noun_of(said["name"]), model


def _respelled(word: re.Match[str], glossary: Glossary) -> str:
    """`4 troglodites` are troglodytes."""
    meant = None if glossary.is_living(word[0]) else _creature_like(noun_of(word[0]))
    return meant + "s" * is_plural(word[0]) if meant else word[0]


@lru_cache(maxsize=4096)
def _creature_like(noun: str) -> str | None:
    return slip_for(noun, sorted(each for each in BEASTS if len(each) > 7 and each[:3] == noun[:3]))


def _has_stand_in(lowered: str) -> bool:
    return any(
        sign in lowered for sign in ("(as ", "(same ", "(use ", "stats ", "statistics ", "treat")
    )


def _without_model(said: re.Match[str], glossary: Glossary) -> str:
    return said["counted"] if _model(said, glossary) else said[0]


def _model(said: re.Match[str], glossary: Glossary) -> Sheet | None:
    """In `they still move: treat as skeletons`, the word before the stop is no name."""
    name, before = said["name"], said.string[max(0, said.start() - 30) : said.start()]
    opened = re.search(r"(?i)\b(?:an?|the|1|one|his|her|its) (?:[\w-]+ ){0,2}$", before)
    named = (
        (opened and name not in VERBS)
        or is_plural(name)
        or name.istitle()
        or glossary.is_living(name)
    )
    return glossary.figures(said["model"].split()) if named else None


def _without_comma(found: re.Match[str], glossary: Glossary) -> str:
    """In `three large, black wolves`, the number has not yet met its noun."""
    said = found[1].replace(",", "").split()
    nouns = (is_plural(e) or glossary.is_living(e) or noun_of(e) in THINGS for e in said[1:])
    return found[0] if any(nouns) or is_place(said[-1]) else " ".join(said) + " "
