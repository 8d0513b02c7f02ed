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
_FILLER = re.compile(r"level|lvl|lv|male|female|hm|hf|em|ef|[lnc][gne]|n")
_WORD = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")


class Calling(NamedTuple):
    classes: tuple[str, ...]
    levels: tuple[int, ...]
    race: str | None


def read_class(text: str, level: str = "") -> Calling | None:
    """None unless every word is accounted for, and there is a level."""
    text = f"{text} {level}".lower()
    if len(text) > 80 or re.search(r"[^a-z\d /,.:()-]|\dd\d|\d-\d", text):
        return None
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
            return None
    classes = classes or list(_RACIAL.get(race or "", ()))
    if len(levels) == 1:
        levels *= len(classes)
    if not classes or len(classes) != len(levels) or max(levels) > 99:
        return None
    return Calling(tuple(classes), tuple(levels), race)
