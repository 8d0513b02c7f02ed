"""A room's stat blocks and the creatures of its text, with none of them counted twice."""

from typing import NamedTuple

from tracker.importing import room_blocks
from tracker.importing.arrivals import arrival_in
from tracker.importing.cast import kind_of, name_of
from tracker.importing.glossary import Glossary, nouns_in
from tracker.importing.mentions import Mention
from tracker.importing.presence import DOUBTFUL, PRESENT, weight_of
from tracker.importing.report import Found
from tracker.importing.room_words import PEOPLE, RANKS, VAGUE
from tracker.statblocks.prose_names import head_noun

_ASIDES = {"in a bracket", "conditional", "after a preposition"}
_ABSENT = {
    "elsewhere",
    "lifeless",
    "a picture",
    "remains or a likeness",
    "a kind of remains",
    "provided for",
    "dead or gone",
}
_SCENERY = {"scenery", "peaceful", "unknown", "a statue", "a corpse"}

_SINGLING = {"counted", "indefinite", "has a name"}
_ENOUGH_ALONE = {"opens its sentence", "in company"}  # for a room that has no block
_THREATENS = {"acts", "springs", "attacks later"}


class Occupants(NamedTuple):
    described: list[Found]
    named: list[Mention]  # those with figures elsewhere
    doubtful: list[tuple[Mention, str]]  # each with the reason to leave it out


def occupants(
    found: list[Found], mentions: list[Mention], text: str, thorough: bool, glossary: Glossary
) -> Occupants:
    """A `thorough` adventure prints a block for nearly every fight."""
    mentions = _in_setting(mentions, found, thorough)
    if title := room_blocks.named_for_room(found, mentions, text):
        mentions = [each for each in mentions if "the title" not in each.cues]
    likely = [each for each in mentions if _ABSENT.isdisjoint(each.cues)]
    described = [room_blocks.counted(each, found, likely) for each in found]
    # A block whose name is no creature's is for the creature that has no block.
    nameless = [
        place
        for place, each in enumerate(found)
        if name_of(each) == title or room_blocks.is_nameless(each, mentions, glossary)
    ]
    if len(nameless) == 1 and (owner := _owner(nameless[0], described, likely)):
        described[nameless[0]] = room_blocks.renamed(found[nameless[0]], owner)
    elif len(nameless) == 1:
        described[nameless[0]] = room_blocks.as_lodger(found[nameless[0]], text)
    room = Occupants(described, [], [])
    others = _without_block(mentions, described)
    for each in others:
        if each.weight < PRESENT:
            if each.noun not in PEOPLE or each.entry.number or "has a name" in each.cues:
                why = "one that only may come" if _may_come(each) else "named only in passing"
                room.doubtful.append((each, why))
        elif found and (
            (thorough and (_is_anyone(each) or room_blocks.may_be_garrison(each, described)))
            or room_blocks.are_parts(_beside(each, others), described)
            or room_blocks.may_have_block(each, described, nouns_in(text))
        ):
            room.doubtful.append((each, "taken for a creature with a stat block here"))
        else:
            room.named.append(each)
    return room


def _is_anyone(mention: Mention) -> bool:
    """`The guards` may be those with a block, unless the room counts them apart."""
    apart = "an item" in mention.cues or ("counted" in mention.cues and mention.noun in RANKS)
    return "a person" in mention.cues and not apart


def _owner(place: int, blocks: list[Found], mentions: list[Mention]) -> Mention | None:
    """The surest of those who have none of the other blocks. The block itself places him."""
    named = [each._replace(cues=each.cues - {"not placed", "beside blocks"}) for each in mentions]
    free = _without_block(named, blocks[:place] + blocks[place + 1 :])
    noun = head_noun(name_of(blocks[place]))
    if noun in VAGUE:  # `the beast` is no man, and has a better name if it has any
        free = [each for each in free if "a person" not in each.cues]
    free = [each for each in free if each.noun != noun] or free
    return max(free, key=lambda each: each.weight, default=None)


def _without_block(mentions: list[Mention], found: list[Found]) -> list[Mention]:
    possible = _distinct(list(filter(_is_possible, mentions)))
    return [each for each in possible if not room_blocks.has_block(each, found)]


def _is_possible(mention: Mention) -> bool:
    """A room that becomes no fight shows its likeliest monster, unless that is plainly absent."""
    shown = "the likeliest" in mention.cues and mention.cues.isdisjoint(_ABSENT | _SCENERY)
    strange = mention.cues >= {"a strange word", "indefinite"} and mention.cues & _THREATENS
    weight = weight_of(mention.cues - {"not placed", "belongs elsewhere", "only spoken of"})
    return bool(strange) or weight >= DOUBTFUL * (2 if shown else 1) or _may_come(mention)


def _may_come(mention: Mention) -> bool:
    told = "counted" in mention.cues or mention.cues >= {"indefinite", "with others"}
    return told and "comes" in mention.cues and bool(arrival_in(mention.entry.source))


def _beside(mention: Mention, others: list[Mention]) -> list[Mention]:
    return [each for each in others if each.entry.source == mention.entry.source]


def _in_setting(mentions: list[Mention], found: list[Found], thorough: bool) -> list[Mention]:
    """With the cues that only the whole room gives."""
    listed = any("listed" in each.cues for each in mentions)
    rosters = {e.entry.source for e in mentions if "in a list" in e.cues and _owns_block(e, found)}

    def cued(each: Mention) -> Mention:
        if "listed" in each.cues:
            return each
        counted = "counted" in each.cues
        if found or listed:
            placed = each.is_placed or ("in a list" in each.cues and each.entry.source in rosters)
            each = each.cued("beside blocks")
        else:
            placed = each.is_placed or not counted or bool(each.cues & _ENOUGH_ALONE)
            each = each.cued("others have blocks") if thorough and not counted else each
        return each.cued("not placed") if thorough and not placed else each

    mentions = list(map(cued, mentions))
    if mentions and not found:
        best = max(mentions, key=lambda each: (each.weight, each.noun not in PEOPLE))
        mentions = [each.cued("the likeliest") if each is best else each for each in mentions]
    return mentions


def _owns_block(mention: Mention, found: list[Found]) -> bool:
    return any(kind_of(name_of(each)) == kind_of(mention.entry.name) for each in found)


def _distinct(mentions: list[Mention]) -> list[Mention]:
    """The surest of each kind. `The guards` after `six goblins` are no others."""
    kept: list[Mention] = []
    for each in sorted(mentions, key=_precedence):
        if not any(_are_same(each, other) for other in kept):
            kept.append(each)
    return [each for each in mentions if any(each is other for other in kept)]


def _precedence(mention: Mention) -> tuple[bool, ...]:
    cues = mention.cues
    return (
        mention.weight < PRESENT,
        "listed" not in cues,
        mention.entry.number is None,
        "a person" in cues,
        "the title" in cues,
    )


def _are_same(later: Mention, first: Mention) -> bool:
    both = later.cues & first.cues
    together = later.entry.source == first.entry.source
    if (
        together
        and "counted" in both
        and not (later.entry.number == 1 and later.entry.name == first.entry.name)
        and later.weight >= PRESENT
        and _ASIDES.isdisjoint(later.cues)
    ):
        return False  # `12 orcs, led by 2 larger orcs`
    if kind_of(later.entry.name) == kind_of(first.entry.name):
        return True
    one = "the adventure's own" in both and later.like is first.like
    if one and (later.cues ^ first.cues) & _SINGLING == {"has a name"} and "counted" not in both:
        return True  # `Nefret, the embalmer`
    shared = later.kinds & first.kinds
    if together and "in a list" in both:
        return False
    new = later.cues & {"counted", "indefinite", "has a name", "a rank"}
    alike = (later.entry.number or 1) == (first.entry.number or 1)
    if not shared:
        vague = "a person" in later.cues or later.noun in VAGUE
        return vague and "with others" not in later.cues and (alike or not new)
    ranks = {later.noun, first.noun} & PEOPLE and later.noun != first.noun
    return alike or not new or not (ranks or later.like is not first.like)
