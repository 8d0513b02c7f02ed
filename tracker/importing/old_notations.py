"""The ways in which old modules print hit points in their prose, each put in the usual way."""

import re

from tracker.importing.members import run_in_turn
from tracker.statblocks.plurals import COUNTING
from tracker.statblocks.prose_names import is_place

# After these labels, a long dash is no minus sign.
_DASH_AS_COLON = re.compile(
    r"\b(HP|HD|hp|HIT DICE|Hit Dice|Hit Points|MOVE|Move|ATTACKS?) ?— ?(?=\d)"
)
# Its last stop may also end the sentence.
_DOTTED = re.compile(r"(?<=\d) ?([Hh])\. ?([PpDd])\b(?:\.(?= +[a-z(\d]|[,;)]))?")
_AS_ADJECTIVE = re.compile(
    r"\b((?:an?|An?|one|One)(?: [a-z]{3,12}(?= \())?) \(?(\d{1,3})[ -]hit[ -]point\)? "
    r"((?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+|[a-z]+(?=[.,;]))"
)
_UNLABELLED = re.compile(
    r"(?<=[a-z])(?: \((?P<bracketed>\d{1,3}(?:, ?\d{1,3}){2,30})(?: HTK)?\)"
    r"|, (?P<bare>\d{1,3}(?:(?:, ?| )\d{1,3}){1,30}) HTK)"
)


def with_usual_points(text: str) -> str:
    text = _DOTTED.sub(r" \1\2", text)
    text = _AS_ADJECTIVE.sub(r"\1 \3 (hp \2)", _DASH_AS_COLON.sub(r"\1: ", text))
    return _UNLABELLED.sub(_labelled, text)


def _labelled(said: re.Match[str]) -> str:
    """Four figures after four creatures are their hit points, unless they are rooms in turn."""
    figures = list(map(int, re.findall(r"\d+", said["bracketed"] or said["bare"])))
    group = said.string[max(0, said.start() - 60) : said.start()].split()[-4:]
    counts = {str(COUNTING.get(each.lower(), each)) for each in group}
    if str(len(figures)) not in counts or run_in_turn(figures) or is_place(group[-1]):
        return said[0]
    return f" (hp {', '.join(map(str, figures))})"
