"""Coins and valuables, which a sheet holds as words: `140 gp, crown (900 gp)`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.rules.roster.experience import shares
from tracker.errors import Refused

COINS = re.compile(r"(?<!\d)(\d{1,12}) ?([pgesc]p)\b", re.IGNORECASE)
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_ENTRY = re.compile(r"(?:\([^()]*\)|[^,;])+")


def contents(purse: str) -> list[str]:
    return [entry.strip() for entry in _ENTRY.findall(THOUSANDS.sub("", purse)) if entry.strip()]


def added_up(purse: str, found: Iterable[str]) -> str:
    """Like coins are summed. Anything else, such as `crown (900 gp)`, stays as it is written."""
    coins, others = Counter[str](), []
    for text in (*contents(purse), *found):
        if plain := COINS.fullmatch(text):
            coins[plain[2].lower()] += int(plain[1])
        else:
            others.append(text)
    return ", ".join((*(f"{count} {coin}" for coin, count in coins.items()), *others))


def add(who: Combatant, found: Iterable[str]) -> None:
    who.sheet = replace(who.sheet, purse=added_up(who.sheet.purse, found))


def divided(fight: Fight, found: Sequence[str], among: Sequence[Combatant]) -> dict[int, list[str]]:
    """Each taker's coins, in the shares that XP goes by. Odd coins go one to each."""
    heaps = [heap for text in found if (heap := COINS.fullmatch(text))]
    if not heaps or len(heaps) < len(found):
        raise Refused("only coins can be shared, such as 3000 gp; name one to take anything else")
    taken: dict[int, list[str]] = {}
    for heap in heaps:
        if not (parts := shares(fight, int(heap[1]), among)):
            raise Refused("none of those is a living character or henchman")
        odd = int(heap[1]) - sum(part for _, part in parts)
        for place, (who, part) in enumerate(sorted(parts, key=lambda each: -each[1])):
            if coins := part + (place < odd):
                taken.setdefault(who.id, []).append(f"{coins} {heap[2].lower()}")
    return taken
