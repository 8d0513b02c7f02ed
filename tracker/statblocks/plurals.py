"""The words for numbers, and the name of one creature from the name of several."""

import re
from functools import lru_cache

from tracker.statblocks.vocabulary import KINDS, words

_IN_ORDER = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
COUNTING = {word: place for place, word in enumerate(_IN_ORDER.split(), 1)}
COUNTING |= {"pair": 2, "trio": 3, "dozen": 12}
COUNTING |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "hundred": 100}
_PLURALS_AND_SINGULARS = words("""
    chimerae:chimera children:child cyclopes:cyclops dice:die djinn:djinni efreet:efreeti
    feet:foot fungi:fungus geese:goose homunculi:homunculus hydrae:hydra incubi:incubus
    larvae:larva lice:louse magi:mage medusae:medusa mice:mouse octopi:octopus oxen:ox
    pegasi:pegasus people:person sarcophagi:sarcophagus succubi:succubus teeth:tooth
""")
_IRREGULAR = dict(pair.split(":") for pair in _PLURALS_AND_SINGULARS)
_UNCHANGED = re.compile(
    r"(?:ss|[sc]is|[^a]us|'s|cyclops|erinyes|rhinoceros|triceratops|mantis|chaos|series|species|gas|\bmanes"
    r"|catoblepas|specimen|abdomen|\bomen)$"
)
# The first that fits is used.
_ENDINGS = [
    (re.compile(plural + "$"), one)
    for plural, one in (
        ("men", "man"),
        ("(?:(?<=kni)|(?<=wi))ves", "fe"),
        ("(?:(?<=el|ol|al|ar|oo)|(?<=thie|.lea))ves", "f"),
        (r"(zomb|pix|nix|brown|faer|gen|kelp|selk|valkyr|cook|magp|aer|coll|\bp)ies", r"\1ie"),
        ("ies", "y"),
        ("(ss|sh|ch|x|zz|[^aeo]us|mantis|rhinoceros|cyclops|hero|mosquito|dingo|falo)es", r"\1"),
        ("s", ""),
    )
]
# What follows the noun: men-at-arms, priests of Set, "rats, giant", "orcs (archers)".
_TAIL = re.compile(r"[ -](?:at|of|in|on|with|from|o'|the|that|who)[ -]|,| \(", re.IGNORECASE)


@lru_cache(maxsize=4096)
def singular(name: str) -> str:
    """`wolves` gives `Wolf`, and `men-at-arms` gives `Man-at-arms`."""
    name = name.strip()
    tail = _TAIL.search(name)
    cut = tail.start() if tail else len(name)
    start = max(name.rfind(" ", 0, cut), name.rfind("-", 0, cut)) + 1
    noun = name[start:cut]
    one = _one(noun.lower())
    one = one.upper() if noun.isupper() else noun[:1] + one[1:]
    name = name[:start] + one + name[cut:]
    return name[:1].upper() + name[1:]


def is_plural(name: str) -> bool:
    return singular(name).lower() != name.strip().lower()


def _one(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith("s") and noun[:-1] in KINDS:
        return noun[:-1]
    if len(noun) < 3 or noun in KINDS or _UNCHANGED.search(noun):
        return noun
    for plural, one in _ENDINGS:
        if plural.search(noun):
            return plural.sub(one, noun)
    return noun
