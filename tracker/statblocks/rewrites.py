"""A list of patterns, each with what is put in its place, applied in turn."""

import re
from collections.abc import Callable

Rule = tuple[str, str | Callable[[re.Match[str]], str]]


class Rewrites:
    def __init__(self, *rules: Rule) -> None:
        self.rules = [(re.compile(pattern, re.MULTILINE), new) for pattern, new in rules]

    def __call__(self, text: str) -> str:
        for pattern, new in self.rules:
            text = pattern.sub(new, text)
        return text


def its_breaks(said: re.Match[str]) -> str:
    """What must stay of a match, so that the lines after it keep their numbers."""
    return "\n" * said[0].count("\n")
