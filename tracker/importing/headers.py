"""Which field a column holds, from its header."""

import re
from functools import lru_cache

from tracker.engine.model.sheet import Sheet
from tracker.engine.reading import fields_of
from tracker.engine.text import fold
from tracker.statblocks.labels import key_of
from tracker.statblocks.typography import plain

OTHER = "other"  # a column that is only kept in the notes
OWN = "own"  # a field of the sheet that no stat block prints, such as `tags`

# Headers that would be ordinary words in running text.
_HEADERS = {
    fold(name): key
    for key, names in {
        "name": "monster, monsters, creature, creatures, character, npc name, pc",
        "aac": "ac asc, ac ascending",
        "hp": "max hp, hp max, avg hp, average hp, health, hits, hit pts",
        "thac0": "to hit, thac, base thac0",
        "attacks": "no at, no att, no of att, num attacks, num att, number attacks, noa, #a, "
        "attack count, attacks number",
        "damage": "attack damage, damage dice, dmg per attack, damage/att, dam/att, dmg/atk",
        "move": "move rate, mvmt, base move",
        "xp": "exp value, xp val, xp award, base xp, xp reward",
        "class": "classes, character class",
        "level": "levels, lv",
        "size": "size category",
        "morale": "morale rating",
        "str": "muscle",
        "dex": "aim",
    }.items()
    for name in names.split(", ")
}
# These mean something else in a monster list, or belong to one fight.
_NOT_OWN = ("count", "attack", "defense", "dice", "monster", "spells", "cover", "hidden")
_LESSER_NAMES = ("title", "type", "species", "race", "")


@lru_cache(maxsize=1024)
def column_key(header: str) -> str:
    header = plain(header.replace("_", " ")).strip(" :")
    for text in (header, re.sub(r" ?[(\[].*", "", header)):  # `Move (ft)`
        if key := key_of(text) or _HEADERS.get(fold(text)):
            return key
    field = fields_of(Sheet).get(fold(header))
    return OWN if field and field.name not in _NOT_OWN else OTHER


def column_keys(headers: list[str]) -> list[str] | None:
    """None if this is no header row."""
    keys = [column_key(header) if len(header) < 80 else OTHER for header in headers]
    figures = set(keys) & {"ac", "aac", "hd", "hp", "thac0", "class", "level"}
    if not figures or len(figures) + ("name" in keys) < 2:
        return None
    if "name" not in keys:
        folded = [fold(header) for header in headers]
        lesser = (folded.index(each) for each in _LESSER_NAMES if each in folded)
        place = next(lesser, keys.index(OTHER) if OTHER in keys else None)
        if place is not None:
            keys[place] = "name"
    elif len(named := [at for at, key in enumerate(keys) if key == "name"]) > 1:
        best = next((at for at in named if fold(headers[at]) == "name"), named[0])
        keys = [OTHER if at in named and at != best else key for at, key in enumerate(keys)]
    return keys
