"""Known weapons, picked out of the words of a stat block."""

import re
from collections.abc import Mapping

from tracker.engine.dice import Dice, parse_dice
from tracker.engine.model.sheet import Carried
from tracker.engine.model.types import Word
from tracker.engine.model.weapon import LAUNCHERS, Weapon
from tracker.text import fold

# What a module means when it does not say which.
_USUAL = {
    "sword": "long sword",
    "bow": "short bow",
    "crossbow": "light crossbow",
    "axe": "battle axe",
    "mace": "footman's mace",
    "flail": "footman's flail",
    "staff": "quarterstaff",
}
# Before one of these, `+2` is a bonus of the wielder.
_NOT_MAGIC = frozenset(("to", "due", "damage", "str", "melee", "ranged", "missile"))
# A block may name the missile, and not what shoots it.
_SHOT_FROM = {"arrow": "short bow", "quarrel": "light crossbow"}
# A `scroll of spiritual hammer` is no hammer, and nothing is thrown in `turns to stone`.
_NO_WEAPON = re.compile(
    r"\b(?:potion|scroll|wand|ring)s? of [a-z]+(?: (?!and |or )[a-z]+)?|(?:\d\d|to|of) stone\b"
    r"|\bpick\w* (?:pocket|lock)|\b(?:lock|thieves') pick|\bstone giant"
)


# The Player's Handbook's damage for weapons that the library does not have.
_RARE = {
    name: damage
    for damage, names in {
        "1d2": "whip",
        "1d4": "scourge",
        "1d4+1": "sickle",
        "1d6": "cutlass, partisan",
        "1d6+1": "sabre, saber, spetum",
        "1d8": "bec de corbin",
        "2d4": "bardiche, guisarme, khopesh, ranseur, voulge",
    }.items()
    for name in names.split(", ")
}
_RARE_NAME = re.compile(rf"\b(?:{'|'.join(_RARE)})(?=s?\b)")


def rare_weapon(text: str) -> tuple[str, Dice] | None:
    found = _RARE_NAME.search(text)
    return (found[0], parse_dice(_RARE[found[0]])) if found else None


class Armory:
    def __init__(self, weapons: Mapping[str, Weapon]) -> None:
        self.weapons = {
            name: weapon
            for name, weapon in weapons.items()
            if weapon.kind in ("melee", "thrown", *LAUNCHERS) and name != "fist"
        }
        self._names = {word: name for word, name in _USUAL.items() if name in self.weapons}
        for name, weapon in self.weapons.items():
            self._names |= {fold(alias): name for alias in weapon.aliases}
        self._names |= {fold(name): name for name in self.weapons}

    def named_in(self, text: str) -> list[Carried]:
        """In the order of the text, the longest name winning: `short sword +1` is no long sword."""
        words = re.findall(r"(?<![\w)])\+\d\b|[a-z']+|[^\sa-z-]", _NO_WEAPON.sub(",", text))
        found: dict[str, Carried] = {}
        start = 0
        while start < len(words):
            name, end = self._longest(words, start)
            if name:
                beside = (*words[max(0, start - 1) : start], *words[end : end + 1])
                plus = [int(word) for word in beside if re.fullmatch(r"\+\d", word)]
                bonus_only = bool(_NOT_MAGIC.intersection(words[end + 1 : end + 2]))
                magic = plus[0] if plus and not bonus_only else 0
                found.setdefault(name, Carried(Word(name), magic=magic))
            start = end
        for missile, name in _SHOT_FROM.items():
            shoots = any(self.weapons[each].kind in LAUNCHERS for each in found)
            if re.search(rf"\b{missile}s?\b", text) and not shoots and name in self.weapons:
                found[name] = Carried(Word(name))
        return list(found.values())

    def _longest(self, words: list[str], start: int) -> tuple[str | None, int]:
        for end in range(min(start + 3, len(words)), start, -1):
            if words[start][0].isalpha() and words[end - 1][0].isalpha():
                key = "".join(words[start:end]).replace("'", "")
                if name := self._names.get(key) or self._names.get(key.removesuffix("s")):
                    return name, end
        return None, start + 1

    def damage_of(self, carried: Carried) -> Dice:
        usual = parse_dice(self.weapons[carried.weapon].damage or "0")
        return usual._replace(bonus=usual.bonus + carried.magic)

    def for_both_sizes(self, carried: Carried) -> tuple[str | None, str | None]:
        weapon = self.weapons[carried.weapon]
        return weapon.damage, weapon.large or weapon.damage

    def is_missile(self, carried: Carried) -> bool:
        return self.weapons[carried.weapon].kind != "melee"
