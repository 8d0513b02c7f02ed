"""How surely a room's text puts a creature in the room.

Each cue has a weight, and their sum decides: no one cue can, since `a troll` is there in `a troll
sleeps by the bones of a horse` and not in `the bones of a troll lie here`.
"""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import islice

from tracker.importing.glossary import ACTS, SPRINGS, nouns_in
from tracker.importing.phrases import Phrase
from tracker.importing.room_words import (
    ALIVE,
    BEASTS,
    FIXTURES,
    HARMLESS,
    LIFELESS,
    MATERIALS,
    PAIRS,
    PEOPLE,
    SCENERY,
)
from tracker.statblocks.plurals import is_plural
from tracker.statblocks.vocabulary import BREAKS, words

SURE = 4  # the least sum at which it is not pointed out
PRESENT = 0  # at which it joins the fight
DOUBTFUL = -3  # and at which it is left out, but shown
LONGEST_LEAD = 45  # characters, but for a list's label

_LIST = (
    r"\b(?:encounters?|monsters?|creatures?|occupants?|inhabitants?|denizens?|enem(?:y|ies)|foes?|"
    r"npcs?|combat|guards?|guardians?|boss|threats?|opponents?)(?: present)?(?: ?\([^()]*\))?:? "
)
_CLAUSE = r"[^,;:()]*"  # up to the name, with no pause
_AUXILIARY = (
    r"(?: \([^()]*\)|,(?: \w+){1,4},| with(?: \w+){1,5}?)?,?"
    r"(?: (?:who|which|that|will|here|now|also|still|\w+ly)){0,2}"
)
_BRACKET = r"(?: \([^()]*\))?"
_ROOM = r"(?:(?:rooms?|areas?) #?[a-z]{0,3}-?\d|#\d|(?-i:[A-Z]{1,3}-\d|[A-Z]\d{3}))"
_DOING = (
    r"(?:\w+ing|asleep|awake|hidden|armed|stationed|posted|camped|gathered|seated|kept|housed|"
    r"chained|bound|tied|caged|trapped|perched|coiled|(?<=be )(?:found|located|encountered))"
)

# The words just before the name, or before the list that it is in. Only the first that fits counts.
_LEADS = {
    "listed": rf"(?:^|[.;] ){_LIST}(?:[^.:]*[,;+] )?",
    "housed once": (
        r"\b(?:was|once|former\w*|route to) (?:\w+ ){0,2}(?:home|lair|den|nest) (?:of|to) "
    ),
    "housed": (
        r"\b(?:(?:guarded|occupied|inhabited|haunted|infested|protected|attacked|led|filled|"
        r"defended|tended|attended|manned|watched|patrolled|crawling|swarming|thick|accompanied|"
        r"assisted|aided|flanked|greeted|confronted|ambushed|ridden|being \w+)"
        r"(?: over)? (?:by|with)|"
        r"(?:home|lair|den|nest|full|abode|residence|quarters|hideout|burrow|pen|roost|hive|"
        r"camp|domain|dwelling) (?:of|to|for)|"
        r"contain(?:s|ing)?|hous(?:es|ing)|hold(?:s|ing)?|shelters|harbou?rs|releas(?:es|ing)|"
        r"free(?:s|ing)|disgorges|(?:except|but) for|really|actually|these are|in fact) "
    ),
    "remains or a likeness": (
        r"\b(?:corpses?|bod(?:y|ies)|bones|remains|skeletons?|carcass(?:es)?|statue\w*|sculptures?|"
        r"figur\w+|tracks|heads?|skulls?|hides?|skins?|images?|idols?|form|shapes?|size|sounds?|"
        r"signs?|smell|stench|spirit|ghost|god|tomb|likeness|faces?|blood|husks?|one|each|any) of "
        r"|\b(?:corpses|bodies|remains|carcasses|statues)(?:: | - | \()"
    ),
    "provided for": r"\b(?:beds?|bedding|bunks?|cots?|enough|space|food)\b[^,;]{0,20} for ",
    "after its verb": (
        rf"\b(?:{ACTS}|stands?|sits?|is|are|be|lies)"
        r"(?: here| also| now| always| usually)? "
    ),
    "found": r"\b(?:sees?|finds?|encounter|meet|reveal(?:s|ing)?|conceals?|notice|rid(?:es?|ing)) ",
    "an agent": r"\b(?:is|are) (?:\w+ly )?\w+(?:ed|en) by ",
    "after a preposition": r"\b(?:by|of|from|for|on|about|to|into|as|at|in|near|behind) ",
    "in company": r"\b(?:with|plus) ",
    "opens its sentence": r"^\W*|[:;] | - ",
    "opens a clause": r", |\b(?:where|while|but|and|then|which) ",
    "an object": r"\b(?:[a-z]{3,}(?:ed|ing)|(?:will|to|can|may) \w+) ",
}
# What stands anywhere before it, since the last strong pause.
_BEFORE = {
    "a picture": (
        r"\b(?:carv\w+|painted|depict\w*|paintings?|portraits?|murals?|fresco\w*|tapestr\w+|"
        r"mosaics?|reliefs?|engrav\w+|etch\w+|decorat\w+|embroider\w+|scenes?|illusions?|"
        r"(?:idol|\w+ing|panel|window)s? shows?|visions?|dreams?|mounted on|marked with)\b.{0,80}\Z"
    ),
    "a kind of remains": (
        r"\b(?:head|skull|troph|pelt|hide|corpse|bod|statue|idol|carving|painting|bone)(?:y|ies|s)?"
        r"(?: of \w+)? \([^()]*\Z"
    ),
    "compared": (
        r"\b(?:(?:fights?|attacks?|saves?|turned|same) as|shaped?|resembl\w+|like|than|against|"
        rf"versus|vs\.?)\b{_CLAUSE}\Z"
    ),
    "supposed": (
        r"\b(?:suggests?|expects?|thinks?|believes?|suspects?|assumes?|labell?ed|scrawled|"
        r"scratched|written|inscri\w+|reads)\b[^;]{0,60}\Z"
    ),
    "denied": rf"\b(?:no|not|never|nor|without|\w+n't)\b{_CLAUSE}\Z",
    "past": (
        r"\b(?:once|rumou?rs?|tales?|legends?|killed|slew|was|were|had|used to|former\w*|ago|"
        r"originally)\b"
    ),
    "called in": (
        r"\b(?:summon\w*|attract\w*|alert\w*|warn\w*|wandering|calls?|draws?|brings?|hears?|"
        rf"heard|belonged to|knows?|tells?|fears?|avoids?|flees? to|join\w*)\b{_CLAUSE}\Z"
    ),
    "conditional": r"\b(?:if|unless|should|whenever)\b",
    "by chance": r"\bchance\b|\d ?%|\broll\b|\b(?:sometimes|occasionally|perhaps|on an? \d)\b",
    "in another room": r"\b(?:room|area) #?[a-z]?\d+\w?,? (?:where|in which)\b",
    "becomes": r"\b(?:rise|raise|return|turn|animate|transform)s?(?: up)? (?:as|into) \Z",
    "in a bracket": r"\([^()]*\Z",
    "quoted": r'^[^"]*"[^"]*\Z',
}
_OF_A_CORPSE = re.compile(
    r"(?i)^(?:his|her) |\b(?:broken|cobwebbed|dusty|old|impaled|chained|shackled|clutch\w+|"
    r"missing|scattered|human|dwarf|snake|horse|slumped|rotting|bleached|charred|crushed)\b"
)
# `A dwarf will notice the slope` speaks of the party.
_ADVENTURERS = words("""
    bard cleric druid dwarf elf fighter gnome half-elf halfling mage magic-user paladin priest
    ranger thief wizard
""")
_IS_ABLE = re.compile(
    r"(?:, [\w-]+){0,3}(?:,? or [\w -]{3,20}?| [a-z]+)? "
    r"(?:in the party|can|could|may|might|has an? .{0,12}chance|(?:will |would )?"
    r"(?:notic|detect|spot|recogni|sens|know|reali|feel|see|identif|gain)\w*)\b"
)
_THERE_IS = re.compile(r"(?i)\bthere (?:is|are)(?: also| now| always| usually)? $")
_EVENT = re.compile(r" (?:fight|battle|attack|ambush|raid)\b")  # `a boss fight`
_FIGHTS = re.compile(r"\b(?:attack|fight|defend|armed)")
_PLURAL_VERB = re.compile(rf" (?!(?:{'|'.join(BREAKS - {'are', 'have', 'will'})})\b)[a-z]{{3,}}")
_CLOSES = re.compile(r"[^(]*\)")
_PAUSE = re.compile(r";(?![^(]*\))|\bbut (?:now|is|it)\b|\bnow\b| - ")
# What follows it.
_AFTER = {
    "ends its sentence": rf"{_BRACKET}(?:[.!;]|$)",
    "acts": rf"{_AUXILIARY} (?:{ACTS}|\w+ (?:visitors|intruders|strangers|trespassers))\b",
    "springs": rf"{_AUXILIARY} {SPRINGS}\b",
    "is doing": rf"{_AUXILIARY}(?: (?:is|are|be|stands?|sits?|lies?))?(?: \w+ly)? {_DOING}\b",
    "stands": rf"{_AUXILIARY} (?:stand|sit|ha[sv]e? (?:made|taken)|make|lie(?=s? on \d))s?\b",
    "attacks later": rf".*\b{SPRINGS}\b",
    "here": (
        rf"{_BRACKET}[^,;(]{{0,30}}\b(?:here|inside|within|present|in each|"
        r"this (?:room|chamber|cave|area))\b"
    ),
    "is here": r" (?:here|(?:is|are) (?:also )?(?:here|present|inside))\b",
    "equipped": r"[^.]{0,20}\b(?:armed|wield|wear|carr[yi]|hp\b|HD\b|stats|see (?:app|below))",
    "has hit points": r"(?: \(|,? )(?:hp|hit points)\b",
    "has a page": r" \([^()]{0,30}\b(?:see (?!rooms?\b|areas?\b|#|\w?\d)|(?-i:MM|FF)\b|pg?\. ?\d)",
    "elsewhere": (
        r"(?: (?!\w+ing|identical|same|as|like|those|here)[a-z]+){0,2}? "
        r"\(?(?:from|in|at|of) (?:the )?"
        r"(?:(?:rooms?|areas?|caves?|locations?) #?[a-z]?\d|"
        r"#?[a-z]?\d+\b(?! ?[a-z'/%]|(?:,? (?:and )?\d+)+ (?:hit|hp|hd|dice))|next |nearby)"
        rf"|(?:,[\w ]{{3,30}})? \((?:{_ROOM}|\d+(?:-\d+)?[a-z]?\))"
        r"|[^,;]{0,40} (?:is|are) (?:(?:currently|presently|now|all) )?"
        r"(?:(?:in|at) (?:room|area) |away\b|absent|elsewhere|out \w+ing)"
    ),
    "lives somewhere": r" (?:who|which|that) (?:live|lair)s? (?![^.,]*\b(?:here|this|inside))",
    "unlikely": r" \([1-4]?\d ?%\)",
    "described elsewhere": rf" \(see {_ROOM}(?![^()]*\bstat)",
    "will not fight": (
        r"[^.;()]{0,30}?(?:\(|, )?(?:(?:who|which|that) (?:(?:do|does|will) not|\w+n't) "
        r"(?:fight|attack)\)?(?![\w ]*\b(?:unless|until))|non-?combatants?\b)"
    ),
    "all dead": r", (?:all|both) (?:long )?(?:dead|slain)\b",
    "missing": r" (?:is|are) missing(?! [a-z])",
    "dead or gone": (
        r",?(?: (?!over|on|a|the|with|of|\w+ing)\w+){0,2} (?:dead|slain|killed|carved|painted|"
        r"depicted|engraved|etched|was|were|had|once(?! an? | the )|used to|died|left|gone|built|"
        r"slept|lived|dwelt|came|escaped)\b"
        r"| (?:kept|hid|dug|stored|wrote) (?:his|her|their|this|these|an?|the)\b"
        r"|.*\bago\b| \(dead\)| lies? where \w+ fell"
        r"|(?: \w+){0,2} (?:is|are) (?:\w+ ){0,3}(?:corpse|fake|dumm|illus|inanimate|ordinary)"
    ),
    "lies": (
        r"(?: \w+)? \(?(?:l(?:ies?|ay|ying)|hang\w*|slump\w*|sprawl\w*|litter|impaled)\b"
        r"(?! (?:in wait|coiled|curled|asleep|atop|(?:up)?on (?:\d|(?:an?|its|his|her) "
        r"(?:\w+ )?(?:hoard|heap|pile|mound|treasure))))"
    ),
    "comes": r"(?: will| may| can| might)? (?:come|investigate|pass|rush in|respond|join)",
    "may": (
        rf"{_BRACKET} (?:may|might|can|could|would|never|do not|\w+n't|use[sd]?|keeps?|knows?|"
        r"avoids?)\b"
    ),
    "priced": r"[^.;+]{0,30}\b(?:worth|valued?)\b| \(\d[\d,]* ?(?:[gs]p|coins)",
    "harmless": r".*\b(?:harmless|friendly|illusion)\b",
    "has a verb": r"(?: \w+ly| here)? (?!was\b|as\b)(?-i:[a-z]+s)\b",
}
_CUES_LEADING = {name: re.compile(rf"(?:{cue})\Z", re.IGNORECASE) for name, cue in _LEADS.items()}
_CUES_BEFORE = {name: re.compile(cue, re.IGNORECASE) for name, cue in _BEFORE.items()}
_CUES_AFTER = {name: re.compile(cue, re.IGNORECASE) for name, cue in _AFTER.items()}

WEIGHTS = {
    "named": -3,
    "counted": 4,
    "indefinite": 1,
    "definite": -2,
    "counted before": 0,
    "owned": 0,
    "bare plural": -2,
    "bold": 1,
    "in capitals": 1,
    "has a name": 1,
    "alive": 1,
    "lifeless": -10,
    "a material": -4,
    "a person": -1,
    "peaceful": -7,
    "scenery": -5,
    "a skeleton": -2,
    "a statue": -7,
    "unknown": -8,
    "no figures": -1,
    "the adventure's own": 0,
    "the title": -1,
    "in the title too": 2,
    "in a list": 1,
    "stirs in the room": 3,
    "beside blocks": -2,
    "others have blocks": -4,
    "not placed": -6,
    "belongs elsewhere": -5,
    "only spoken of": -3,
    "described elsewhere": -3,
    "will not fight": -9,
    "opens its sentence": 1,
    "opens a clause": 0,
    "listed": 7,
    "housed": 3,
    "housed once": -5,
    "said to be": 2,
    "after its verb": 0,
    "found": 3,
    "after a preposition": -3,
    "an agent": 0,
    "in company": 0,
    "an object": -1,
    "a picture": -6,
    "remains or a likeness": -9,
    "a kind of remains": -9,
    "provided for": -7,
    "compared": -6,
    "denied": -4,
    "supposed": -5,
    "past": -3,
    "called in": -4,
    "conditional": -3,
    "by chance": -4,
    "lives somewhere": -4,
    "unlikely": -9,
    "in a bracket": -3,
    "quoted": -2,
    "said to be empty": -5,
    "in an aside": -5,
    "ends its sentence": 1,
    "acts": 4,
    "springs": 3,
    "is doing": 2,
    "stands": 2,
    "attacks later": 1,
    "here": 2,
    "is here": 3,
    "a caption": 1,
    "an item": 2,
    "all of the title": 3,
    "equipped": 1,
    "has hit points": 4,
    "has a page": 3,
    "elsewhere": -9,
    "in another room": -9,
    "one of the party": -8,
    "denied later": -9,
    "dead or gone": -6,
    "all dead": -15,
    "missing": -15,
    "lies": -4,
    "comes": -4,
    "may": -2,
    "priced": -4,
    "harmless": -2,
    "has a verb": 1,
    "only an adjective": -5,
    "names an event": -9,
    "of a sort": 0,
    "the likeliest": 2,
    "a corpse": -5,
    "anyone": -5,
    "becomes": 3,
    "in no other room": 1,
    "named again": 0,
    "a strange word": 2,
    "a rank": 2,
    "with others": 3,
}
_PLACING = {
    *("acts", "springs", "is doing", "stands", "here", "is here", "has hit points", "has a page"),
    *("housed", "found", "listed", "becomes", "a caption", "an item"),
}


@lru_cache(maxsize=4096)
def weight_of(cues: frozenset[str]) -> int:
    return sum(WEIGHTS[cue] for cue in cues)


def is_placed(cues: Set[str]) -> bool:
    """Whether the text says that it is there, and does not merely name it."""
    subject = cues >= {"opens its sentence", "has a verb"} and cues & {"counted", "indefinite"}
    counted = "counted" in cues and cues & {"after its verb", "in company", "bold"}
    return bool(subject or counted or cues & _PLACING)


def cues_of(phrase: Phrase, before: str, after: str) -> Iterator[str]:
    """`before` and `after` are what stands around the whole list that it is in."""
    yield "named"
    near = max(0, len(before) - LONGEST_LEAD)
    leads = (e for e, cue in _CUES_LEADING.items() if cue.search(before, near * (e != "listed")))
    yield from islice(leads, 1)
    clause = _PAUSE.split(before)[-1]
    yield from (name for name, cue in _CUES_BEFORE.items() if cue.search(clause))
    # A number takes with it the bracket that it opens.
    if _CLOSES.match(after) and _CUES_BEFORE["a kind of remains"].search(f"{clause}("):
        yield "a kind of remains"
    for rest in {after, phrase.after}:
        yield from (name for name, cue in _CUES_AFTER.items() if cue.match(rest))
    yield from (name for name, holds in _traits(phrase).items() if holds)


def _traits(phrase: Phrase) -> dict[str, object]:
    said = {*phrase.adjectives, *phrase.name.lower().split()}
    like, article = phrase.like, phrase.article
    # A `green slime` or a `giant frog` is a monster, as slime or a frog is not.
    exact = like and " " in like.name and set(like.name.lower().split()[:-1]) <= said
    exact = exact or (*phrase.adjectives[-1:], phrase.noun) in PAIRS
    own = like and not like.monster
    ranked = phrase.noun in PEOPLE and not said.isdisjoint(BEASTS)
    usual = not (
        exact or own or ranked or "giant" in phrase.name.lower().split()[:-1] or said & ALIVE
    )
    return {
        "counted": phrase.number,
        "indefinite": not phrase.number
        and (article in ("a", "an", "some", "another") or said & {"several", "many", "few"}),
        "definite": not phrase.number
        and article in ("the", "these", "this", "those", "each", "both", "all"),
        "counted before": phrase.number and article in ("the", "these"),
        "owned": article in ("his", "her", "its", "their"),
        "bare plural": not (article or phrase.number or phrase.bearer) and is_plural(phrase.name),
        "in capitals": phrase.name.split()[-1][0].isupper() and re.search(r"[a-z]", phrase.before),
        "has a name": phrase.bearer,
        "alive": said & ALIVE,
        "lifeless": (said & LIFELESS) - nouns_in(like.name if like else ""),
        "a material": usual and said & MATERIALS and phrase.noun not in ("golem", "dragon"),
        "a person": phrase.noun in PEOPLE - SCENERY and not (own or ranked),
        "peaceful": usual and phrase.noun in HARMLESS and not _FIGHTS.search(phrase.after),
        "scenery": usual and phrase.noun in (FIXTURES if phrase.number else SCENERY),
        "anyone": phrase.name.lower().removeprefix("living ")
        in ("creature", "creatures", "monster", "monsters", "enemy"),
        "has a verb": phrase.number and is_plural(phrase.name) and _PLURAL_VERB.match(phrase.after),
        "a statue": phrase.noun == "statue" and not (own or said & ALIVE),
        "a corpse": phrase.noun == "skeleton"
        and not phrase.bearer
        and _OF_A_CORPSE.search(" ".join((article, *said, phrase.after))),
        "one of the party": phrase.noun in _ADVENTURERS
        and not (phrase.number or phrase.bearer or article == "the")
        and ("any" in (article, *said) or _IS_ABLE.match(phrase.after)),
        "a rank": ranked,
        "said to be": phrase.noun not in HARMLESS and _THERE_IS.search(phrase.before[-20:]),
        "a skeleton": phrase.noun == "skeleton" and not own,
        "only an adjective": phrase.qualifies,
        "names an event": article in ("a", "an") and _EVENT.match(phrase.after),
        "of a sort": " " in phrase.name and phrase.noun in SCENERY,
        "unknown": not (phrase.known or _CUES_AFTER["has hit points"].match(phrase.after)),
        "no figures": not like,
        "the adventure's own": own,
    }
