"""The text between two labels: a value, then perhaps some prose and the next block's heading."""

import re
from typing import NamedTuple

from tracker.statblocks.normalize import has_open_bracket
from tracker.statblocks.vocabulary import AGE_OR_SIZE, PARTICLES

LONGEST_VALUE = 2000
LONGEST_LEAD = 3000

_SENTENCE_END = (
    r"(?<!\bvs)(?<!\bft)(?<!\bno)(?<!\bmr)(?<!\bst)(?<!\bavg)(?<!\blt)(?<!\bsgt)(?<!\bdr)"
    r"(?<!\bp)(?<!\bpg)(?<!\bapp)(?<!\benc)(?<!\bapprox)(?<!\bpts(?=\. [a-z]))[.!?]\"?"
)
# A blow's name has ended the line above. In `1d4 goblins`, the dice are a number.
_DICE_OF_BLOW = (
    r"(?:(?<=[A-Za-z]{3}\n)|(?<=;\n))"
    r"(?:\d\d?[dD]\d\d?(?:[+-]\d)?(?:[,;/)]|\.?\n| (?:plus|or|each)\b)"
    r"|\d\d?(?:[dD-]\d\d?)? ?(?:points|damage|bite|claw|hp\)))"
)
_VALUE_END = re.compile(
    rf"[(\[{{]|[)\]}}]|(?i:{_SENTENCE_END})(?=\s|$)|\f|\n[ \t]*\n"
    rf"|\n(?![ \t]*[a-z(\[/+]|{_DICE_OF_BLOW})|\n(?=[ \t]*[a-z][\w -]{{1,24}}:)"
)
RUNS_ON = re.compile(r"(?:[,/+(x&@-]|\b(?:or|and|by|to|with|for|at|\d attacks))(?<![a-z]x)[ \t]*$")
_HALF_A_NAME = re.compile(r"(?:\d+ )?[A-Z][a-z]+(?: [A-Z][a-z]+)?|\d+")
# However narrow the column, such a line is a part of a sentence.
_MID_SENTENCE = re.compile(
    r"(?:\b(?:an?|the|of|by|and|are|is|has|with|to|in|on)|(?:^|\. )(?:The|An?|Th[ei]se?|They|It))"
    r" (?:.* )?[a-z\d][\w'-]*,?$|^[A-Za-z][a-z]+,?(?: [a-z][\w'-]*){2,}$"
    r"|\b(?:is|are) [a-z]+ .*\w$"
)
_IN_MID_NAME = re.compile(
    rf"[a-z] (?:(?:an?|\d\d?)(?: [A-Z][a-z]+){{1,2}}"
    rf"|[A-Z][a-z]+ (?:{'|'.join(sorted(PARTICLES))}))$"
)
SENTENCES = re.compile(rf"(?i:{_SENTENCE_END})\s+(?=[^\s(])")
# All that shows where a value ends once the line breaks are gone: `XP 15 3 Giant Rats (small):`
_RUN_IN_HEADING = re.compile(
    r"(?<=[\s;,(])(?:(?:(?<!, )\d{1,4} )?(?:[A-Z][a-z'-]+,? ?|(?<=[a-z] )(?:of|the) ){1,6}"
    r"(?:\([^()]{1,30}\) ?)?[:(\[-]?|(?:[A-Z]{3,20} ?){1,4}(?:\(\d{1,4}\))?:"
    r"|(?<!, )\d{1,4} [a-z -]{3,30}[:(]|(?<=\d )[A-Z][a-z]+(?: [a-z]+){1,2} \(\d\d?\):?)\s*$"
)


class Gap(NamedTuple):
    value: str
    lead: str  # what stands before the next label, and is not the value


def split_gap(text: str) -> Gap:
    """Reads the text as if its value were the last of a block."""
    start = len(text) - len(text.lstrip(" \t\n|"))
    head = text[start : start + LONGEST_VALUE]
    last_line = head.rfind("\n") if start + len(head) == len(text) else -1
    heads_next = head.rstrip(" ")[-1:] in (":", "(", "[", "-")
    depth = 0
    for stop in _VALUE_END.finditer(head):
        sign, at = stop[0], stop.start()
        runs_on = sign == "\n" and RUNS_ON.search(head[max(0, at - 9) : at])
        if sign in "([{":
            depth += 1
        elif sign in ")]}" and depth:
            depth -= 1
        elif sign.count("\n") > 1 or not (
            depth or (runs_on and not (at == last_line and heads_next))
        ):
            return Gap(head[:at], text[start + (at if sign.isspace() else stop.end()) :])
    if last_line > 0 and heads_next and head[last_line:].strip():
        return Gap(head[:last_line], head[last_line:])
    tail = max(0, len(head) - 120)
    if heading := _RUN_IN_HEADING.search(head, tail):
        return Gap(head[: heading.start()], heading[0])
    value, semicolon, rest = head.rpartition(";")
    if semicolon and rest.rstrip().endswith(":"):
        return Gap(value, rest)
    return Gap(head, text[start + len(head) :])


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", text))


def own_heading(lead: str) -> str:
    """The sentence or caption that runs into the block, from wherever it began."""
    *above, own = (line.strip(" \t|") for line in lead[-LONGEST_LEAD:].split("\n"))
    own = own.lstrip(".;,) ")
    if not (has_words(own) or re.search(r"\w:", own)):
        ends_open = above and (above[-1].endswith((":", "(")) or own.startswith(("(", "[")))
        if not ends_open and above and _HALF_A_NAME.fullmatch(name := _after_last_stop(above[-1])):
            return name
        if not ends_open or not has_words(above[-1]):
            return ""
        own = f"{above.pop()} {own}".strip()
    follows_block = len(above) == 1 and lead[0] == " "
    last = above[0] if follows_block else _after_last_stop("".join(above[-1:]))
    if _HALF_A_NAME.fullmatch(last) and not SENTENCES.search(own):
        return f"{last} {own}"
    while above and not SENTENCES.search(own) and _wraps(above[-1], own):
        own = f"{above.pop()} {own}"
    return SENTENCES.split(own)[-1]


def _after_last_stop(line: str) -> str:
    """Nothing if the stop is only that of a number or a title."""
    *sentences, rest = SENTENCES.split(line)
    return rest if sentences and re.search(r"[a-z)] [a-z]", " ".join(sentences)) else ""


def breaks_off(line: str, below: str) -> bool:
    """Whether it stops in the middle of a name or a sentence, and so is no title however short."""
    if below[:1].isupper():
        return bool(_IN_MID_NAME.search(line))
    unfinished = rf" (?:is|are) .*[a-z]$|(?i:^(?:{AGE_OR_SIZE})$)"
    return below[:1].islower() and bool(re.search(unfinished, line))


def _wraps(line: str, below: str) -> bool:
    if has_open_bracket(line) and (
        len(line) > 30 or below[0].islower() or below.count(")") > below.count("(")
    ):
        return True
    if not (line[-1:].isalnum() or line.endswith(",")):
        return False
    if below[0] == "(" or re.search(r"\b(?:an?|the|of|by|and|or|are|is|named|with|to|in)$", line):
        return True
    if breaks_off(line, below):
        return True
    if re.search(r"\d\w\w[ -]level$", line) or (len(line) > 30 and line.endswith(" as")):
        return True
    if _MID_SENTENCE.search(line) and below[0].islower():
        return True
    full = len(line) > 30 or "," in line or bool(re.fullmatch("[A-Z][a-z]+", line))
    return full and (below[0].islower() or line.endswith(","))
