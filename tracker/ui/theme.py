"""The style of each role, in the dark, in the light, and with no colour at all."""

from functools import cache
from typing import NamedTuple

from rich.style import Style


class Palette(NamedTuple):
    paper: str
    ink: str
    dim: str
    line: str
    raised: str
    accent: str
    good: str
    warn: str
    bad: str
    note: str


PALETTES = {
    "dark": Palette("#14161c", "#dcdfe6", "#8d94a5", "#3d4352", "#262b38", "#e8b85c", "#86c98a", "#f0a35e", "#f27d7d", "#7fb8ee"),
    "light": Palette("#faf7f0", "#24262c", "#666a73", "#c4bfb2", "#ebe5d6", "#8a5300", "#22702f", "#a34a00", "#b3232a", "#1a5ca8"),
}  # fmt: skip

# Each role's colour, its background, and the attributes that carry its meaning without colour.
_ROLES = {
    "": ("ink", "paper", ""),
    "dim": ("dim", "paper", ""),
    "line": ("line", "paper", ""),
    "strong": ("ink", "paper", "bold"),
    "title": ("accent", "paper", "bold"),
    "key": ("accent", "paper", "bold"),
    "good": ("good", "paper", ""),
    "warn": ("warn", "paper", "bold"),
    "bad": ("bad", "paper", ""),
    "error": ("bad", "paper", "bold"),
    "note": ("note", "paper", ""),
    "bar": ("good", "raised", ""),
    "bar hurt": ("warn", "raised", ""),
    "bar low": ("bad", "raised", ""),
    "bar empty": ("line", "raised", ""),
    "band": ("ink", "raised", ""),
    "band dim": ("dim", "raised", ""),
    "band key": ("accent", "raised", "bold"),
    "chosen": ("paper", "accent", "bold"),
    "cursor": ("paper", "ink", ""),
}
_REVERSED = ("chosen", "cursor")


@cache
def styles(theme: str) -> dict[str, Style]:
    if theme not in PALETTES:
        return {
            role: Style(bold="bold" in marks, reverse=role in _REVERSED, dim=ink == "line")
            for role, (ink, _, marks) in _ROLES.items()
        }
    colours = PALETTES[theme]._asdict()
    return {
        role: Style(color=colours[ink], bgcolor=colours[paper], bold="bold" in marks)
        for role, (ink, paper, marks) in _ROLES.items()
    }
