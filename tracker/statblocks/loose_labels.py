"""Everyday words that are labels only beside an AC. No line break is added or removed."""

import re

from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.rewrites import its_breaks

_AC = re.compile(r"\b(?:AC|[Aa]rmou?r [Cc]lass):?\s?-?\d")
# As far as the end of its sentence, to either side.
_BESIDE_AC = re.compile(
    rf"(?:[^.\n]|\n(?=[a-z\d]|AC)){{0,120}}?{_AC.pattern}"
    r"(?:[^.\n]|\n(?!\s*\n)){0,200}"
)
_DICE = re.compile(
    rf"(?i)(?:(?<=[,;:(]\s)|(?<=\()|(?<=\bhas\s)|(?<=\bhave\s)|(?<=\band\s))"
    rf"(?P<dice>\d\d?(?: ?[+/-] ?\d)?|{'|'.join(COUNTING)})(?P<gap>[\s-]?)"
    r"(?:dice|die)(?: ?(?P<plus>\+ ?\d)\b)?(?=(?: each)?(?: ?[,;)]|\sand\s| \(\d|\Z))"
)
_VALUE = re.compile(
    r"(?i)(?<=[,;]\s)(?:(?:point |e\.?p\.? )?value|worth):?(?P<gap>\s)(?P<xp>\d+(?:,\d{3})*)"
    r"(?: points| xp)?(?=(?: each)?(?: ?[;)]|,(?!\d)|\Z))"
)
_OF_HARM = re.compile(r"(?i)\b(?:breath\w*|damage|dmg|fireball|bolt)\b[^,;]*[,:(]\s?\Z")
# Some modules set what only the DM may know between double brackets.
_FOR_THE_DM = re.compile(r"(?<!\S)\(\((?=[A-Z][a-z]*\s)|(?<=[a-z\d][.!?])\s?\)\)")
_HAS_A_LOOSE_WORD = re.compile(r"(?i)[\d\s-]dic?e\b|(?:value|worth):?\s\d")


def with_loose_labels_read(text: str) -> str:
    """`AC 5, 4 dice, value 300`"""
    if "((" in text or "))" in text:
        text = _FOR_THE_DM.sub(its_breaks, text)
    pieces, start = [], 0
    for word in _HAS_A_LOOSE_WORD.finditer(text):
        around = max(start, word.start() - 320), word.end() + 320
        if word.start() < start or not _AC.search(text, *around):
            continue
        near = _BESIDE_AC.finditer(text, *around)
        if said := next((each for each in near if each.start() < word.start() < each.end()), None):
            pieces += [text[start : said.start()], _labelled(said[0])]
            start = said.end()
    return "".join([*pieces, text[start:]])


def _labelled(sentence: str) -> str:
    if not re.search(r"\bHD\b|(?i:hit\sdic?e)", sentence):
        sentence = _DICE.sub(_as_hit_dice, sentence, count=1)
    if not re.search(r"\bXP:? ?\d", sentence):
        sentence = _VALUE.sub(lambda said: f"{_break_in(said)}XP {said['xp']}", sentence, count=1)
    return sentence


def _as_hit_dice(said: re.Match[str]) -> str:
    if _OF_HARM.search(said.string, 0, said.start()):
        return said[0]
    dice = COUNTING.get(said["dice"].lower(), said["dice"])
    return f"{_break_in(said)}HD {dice}{said['plus'] or ''}"


def _break_in(said: re.Match[str]) -> str:
    """It goes before the label, where it cannot part that from its figure."""
    return "\n" * said["gap"].count("\n")
