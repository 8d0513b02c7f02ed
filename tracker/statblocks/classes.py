"""A class and level as they are printed: F3, MU 5, F4/T5, Ftr3, 5th-level elf cleric."""

import re
from typing import NamedTuple

_SHORT_FORMS = {
    "fighter": "f ftr fgt fr warrior",
    "paladin": "pal pa",
    "ranger": "r rgr rng ra",
    "barbarian": "bar bbn",
    "cavalier": "cav",
    "cleric": "c cl clr",
    "priest": "p pr priestess",
    "druid": "d dr drd dru",
    "monk": "mk mnk",
    "thief": "t th thf",
    "rogue": "rog",
    "bard": "b bd brd",
    "assassin": "a asn",
    "mage": "m mu ma magicuser",
    "wizard": "w wiz wz",
    "illusionist": "i ill",
    "abjurer": "abj",
    "conjurer": "",
    "diviner": "div",
    "enchanter": "enc",
    "invoker": "inv",
    "necromancer": "nec",
    "transmuter": "tra",
}
_CLASSES = {form: name for name, forms in _SHORT_FORMS.items() for form in (name, *forms.split())}
_CLASSES |= {f"{name}s": name for name in _SHORT_FORMS} | {"thieves": "thief"}
_RACES = {
    **{race: race for race in ("human", "elf", "dwarf", "gnome", "halfling")},
    "elven": "elf",
    "dwarven": "dwarf",
    "gnomish": "gnome",
    "halfelf": "half-elf",
    "halfelven": "half-elf",
    "halforc": "half-orc",
}
# The Basic game's demihuman classes.
_RACIAL = {"elf": ("fighter", "mage"), "dwarf": ("fighter",), "halfling": ("fighter",)}
_FILLER = re.compile(r"level|lvl|lv|male|female|(?:h|e|d|g|he)[mf]|[lnc][gne]|n")
_WORD = re.compile(r"(\d+)(?:st|nd|rd|th|[ds]\b)?|([a-z]+)")


class Calling(NamedTuple):
    classes: tuple[str, ...]
    levels: tuple[int, ...]
    race: str | None


def read_class(text: str, level: str = "", loose: bool = False) -> Calling | None:
    """None unless there is a level, and every word is accounted for.

    When `loose`, two words may be unknown beside an unmistakable level: `2nd-level kender thief`.
    """
    text = f"{text} {level}".lower()
    if len(text) > 80 or re.search(r"[^a-z\d /,.:()-]|\dd\d|\d-\d|\bas\b|\d[abcf]\b", text):
        return None
    spare = 2 if loose and re.search(r"level|lvl|\b[a-z]{1,3}\d", text) else 0
    text = re.sub(r"\b(half|magic|m)[ -](?=el|orc|u)", r"\1", text)
    classes: list[str] = []
    levels: list[int] = []
    race = None
    for number, word in _WORD.findall(text):
        if number:
            levels.append(int(number))
        elif word in _CLASSES:
            classes += [_CLASSES[word]] if _CLASSES[word] not in classes else []
        elif word in _RACES:
            race = _RACES[word]
        elif not _FILLER.fullmatch(word):
            spare -= 1
    classes = classes or list(_RACIAL.get(race or "", ()))
    if len(levels) == 1:
        levels *= len(classes)
    if spare < 0 or not classes or len(classes) != len(levels) or max(levels) > 99:
        return None
    return Calling(tuple(classes), tuple(levels), race)
