"""What a room's text tells of its stat blocks: whose they are, and for how many."""

import re

from msgspec.structs import replace

from tracker.engine.model.sheet import MOST_COMBATANTS, Sheet
from tracker.engine.model.types import Name
from tracker.importing.cast import kind_of, name_of
from tracker.importing.glossary import NUMBER, Glossary, is_usual_creature, nouns_in
from tracker.importing.mentions import Mention
from tracker.importing.presence import DOUBTFUL, PRESENT
from tracker.importing.report import Found
from tracker.importing.room_words import ALIVE, BEASTS, PEOPLE, THINGS, TRIBES, VAGUE
from tracker.statblocks.entry import Doubt, name_is_guessed, name_taken_from
from tracker.statblocks.headings import GENERIC, UNNAMED
from tracker.statblocks.plurals import singular
from tracker.statblocks.prose_names import head_noun, is_place
from tracker.statblocks.to_sheet import NO_NUMBER
from tracker.statblocks.vocabulary import words

MOST_LEADERS = 2

_ANY_KIND = words("animal beast creature dinosaur figure guardian monster thing")
_FIGURES = re.compile(r"\b(?:AC|HD|HP|hp)\b")
_OTHERS_FIRST = re.compile(
    rf"^.*(?:(?:,| and| with| by) (?=(?:{NUMBER}) [a-z -]+ \()|"
    r" (?:and|with) (?=(?:an?|his|her|its) ))"
)
_LODGER = re.compile(r"(?i)(?:the )?((?:[a-z-]{2,15} ){0,2}[a-z-]{2,15})'s [a-z]+")


def has_block(mention: Mention, found: list[Found]) -> bool:
    entry, nouns = mention.entry, mention.kinds
    number = entry.number or 1
    counts = [each.sheet.count for each in found if each.sheet]
    apart = mention.cues & {"in a list", "an item"}
    among = number in counts or (number <= sum(counts) and not apart)
    if among and nouns <= PEOPLE | VAGUE and "has a name" not in mention.cues:
        return True  # `two guards` may be any of them
    if "counted before" in mention.cues and number > 1 and number in counts and not apart:
        return True  # `the four ghouls`, after a block for four lacedons
    if any(kind_of(name_of(e)) == kind_of(entry.name) for e in found if name_of(e) != UNNAMED):
        return True
    kin = _kin(mention, found)
    # Four orcs are others than the one `Orc leader` that has a block, unless four is the total.
    outnumbers = all(each.sheet for each in kin) and sum(map(_count, kin)) < number != sum(counts)
    ranked = all(nouns_of([each]) - nouns_in(entry.name) for each in kin)
    return bool(kin) and not (outnumbers and ranked)


def may_be_garrison(mention: Mention, found: list[Found]) -> bool:
    """`Forty orcs live here` may be followed by a block for the eight who are at home."""
    return sum(map(_count, _kin(mention, found))) > MOST_LEADERS and "in a list" not in mention.cues


def _kin(mention: Mention, found: list[Found]) -> list[Found]:
    kinds = BEASTS | ({mention.noun} - PEOPLE)
    return [
        each
        for each in found
        if name_of(each) != UNNAMED
        and mention.kinds & (nouns_of([each]) | nouns_in(_caption(each)) & kinds)
    ]


def are_parts(listed: list[Mention], found: list[Found]) -> bool:
    """`6 males and 18 females` are the 24 that have a block."""
    whole = sum(each.entry.number or 1 for each in listed)
    counts = list(map(_count, found))
    return len(listed) > 1 and whole > len(listed) and whole in (*counts, sum(counts))


def may_have_block(mention: Mention, found: list[Found], written: set[str]) -> bool:
    """`Three skeletons rise. Guardians (3): AC 7` has two words for the same three."""
    kindless = [each for each in found if each.sheet and BEASTS.isdisjoint(nouns_of([each]))]
    if mention.like and mention.noun not in PEOPLE | TRIBES:  # a mage and a thief are no spiders
        kindless = [each for each in kindless if each.sheet and not each.sheet.classes]
    counts = [_count(each) for each in kindless if head_noun(name_of(each)) not in written]
    number = mention.entry.number or 1
    if number > 1:
        # `Two ogres live here` may be followed by a block for Ann and one for Bob.
        whole = number == sum(map(_count, kindless)) and (
            number == len(kindless) or not mention.like
        )
        return whole or (number in counts and "in a list" not in mention.cues)
    person = mention.noun in PEOPLE or mention.noun in TRIBES or "listed" in mention.cues
    return 1 in counts and (person or len(found) == 1) and "in a list" not in mention.cues


def named_for_room(found: list[Found], mentions: list[Mention], text: str) -> str:
    """The title that a block took for its name, if the text under it has some monster instead."""
    names = (name_of(each) for each in found if not (each.sheet and each.sheet.classes))
    titles = (e for e in names if text.rfind(e) == 0 and not text.startswith(f"{e}'s "))
    title = next((each for each in titles if not any(map(is_usual_creature, nouns_in(each)))), "")
    free = (each for each in mentions if each.noun in BEASTS - nouns_of(found))
    return title if any(each.weight >= DOUBTFUL for each in free) else ""


def is_nameless(found: Found, mentions: list[Mention], glossary: Glossary) -> bool:
    """Whether what was taken for its name is no creature's, or that of one who is not there."""
    name = name_of(found)
    guessed = name_is_guessed(found.doubts)
    own = [each for each in mentions if each.noun == head_noun(name)]
    detached = re.search(r"\. \(", found.source)  # its bracket follows the whole sentence
    if is_place(name.lower()) or (detached and own and all(e.weight < PRESENT for e in own)):
        return True
    said = re.findall(r"[\w-]+", name.lower())
    if (
        head_noun(name) in _ANY_KIND
        and name[1:].islower()
        and not glossary.is_proper(name.split()[0])
    ):
        return not any(map(is_usual_creature, said[:-1])) and not (
            found.sheet and found.sheet.monster
        )
    if any(each in ALIVE or glossary.is_living(each) for each in said):
        return name == UNNAMED
    if GENERIC.fullmatch(name) or re.search(r" [-+] |;", name):
        return True
    plain = name[1:].islower() and all(each in glossary.common for each in said)
    return (guessed or head_noun(name) in THINGS) and plain and not found.counted


def renamed(found: Found, mention: Mention) -> Found:
    entry = mention.entry
    if not found.sheet:
        return found
    guess = name_taken_from(mention.excerpt)
    doubts = (guess, *(each for each in found.doubts if each.field != "name"))
    named = found._replace(sheet=replace(found.sheet, name=entry.name), doubts=doubts)
    return _as_many_as(named, mention) if len(found.sheet.hp) < 2 else named


def as_lodger(found: Found, text: str) -> Found:
    """A block that nothing else names is for him whose room the title says it is."""
    title = _LODGER.match(text)
    if not (title and found.sheet):
        return found
    guess = name_taken_from(title[0])
    doubts = (guess, *(each for each in found.doubts if each.field != "name"))
    return found._replace(sheet=replace(found.sheet, name=Name(title[1].title())), doubts=doubts)


def counted(found: Found, blocks: list[Found], mentions: list[Mention]) -> Found:
    """A block that gives no number is for as many as the text says."""
    if not found.sheet or found.counted or found.sheet.count > 1:
        return found
    name = found.sheet.name
    noun = head_noun(name)
    alone = [head_noun(name_of(each)) for each in blocks].count(noun) == 1
    same = (
        each
        for each in mentions
        if kind_of(each.entry.name) == kind_of(name) or (alone and noun in each.kinds)
    )
    said = next((each for each in same if (each.entry.number or 1) > 1), None)
    return _as_many_as(found, said) if said else found


def of_tribe(found: Found, tribe: Sheet | None) -> Found:
    """In a lair of kobolds, `17 males` are male kobolds."""
    if not (tribe and found.sheet and found.sheet.name in ("Male", "Female", "Young")):
        return found
    kind = min(nouns_in(tribe.name) & TRIBES)
    return found._replace(sheet=replace(found.sheet, name=f"{found.sheet.name} {kind}"))


def nouns_of(found: list[Found]) -> set[str]:
    return nouns_in(" ".join(map(name_of, found))) - {"the", "of"}


def _as_many_as(found: Found, mention: Mention) -> Found:
    entry = mention.entry
    if not found.sheet or not 1 < (entry.number or 1) <= MOST_COMBATANTS:
        return found
    guess = Doubt("count", f"the number is taken from '{mention.excerpt}'")
    doubts = (guess, *entry.doubts, *(each for each in found.doubts if each != NO_NUMBER))
    sheet = replace(found.sheet, name=singular(found.sheet.name), count=entry.number)
    return found._replace(sheet=sheet, doubts=doubts)


def _count(found: Found) -> int:
    return found.sheet.count if found.sheet else 0


def _caption(found: Found) -> str:
    """`Cook, an ogre` tells the kind, but in `3 gnolls, 1 hero` the gnolls are others."""
    lead = found.source.partition("\n")[0][:200]
    figures = _FIGURES.search(lead)
    return _OTHERS_FIRST.sub("", lead[: figures.start() if figures else None])[:60]
