"""Help on the commands, from their own entries."""

from collections.abc import Sequence

from tracker.engine.registry import Command
from tracker.engine.rules.options import OPTIONS
from tracker.engine.text import choose

NAMING = (
    "WHO and TARGET: a name or its beginning (kan, orc2), a group (orc), a side, a span (orc1-3),"
    " a tag (@o), all, or a comma list.",
    "DIE N: a roll by its name (damage 5, save 12, knockdown 3), as the dice alone show it.",
)


def option_lines(action: str = "") -> list[str]:
    return [
        f"  {name}{' N' if option.number else ''}: {option.about}"
        for name, option in OPTIONS.items()
        if not action or action in option.actions or not option.actions
    ]


def sections(commands: Sequence[Command]) -> dict[str, list[Command]]:
    found: dict[str, list[Command]] = {}
    for command in commands:
        found.setdefault(command.section, []).append(command)
    return dict(sorted(found.items(), key=lambda item: item[0] != "Declare"))


def help_lines(commands: Sequence[Command], topic: str) -> list[str]:
    if not topic:
        listing = [
            f"{title}: {', '.join(c.name for c in found)}"
            for title, found in sections(commands).items()
        ]
        return [*listing, *NAMING, "'help COMMAND' explains one, and 'help options' the options."]
    named = {name: command for command in commands for name in (command.name, *command.aliases)}
    if topic.lower() == "options":
        return option_lines()
    key = topic.lower()
    by_words = (
        [c for c in commands if key in f"{c.about} {c.words}".lower()] if key not in named else []
    )
    lines = []
    for command in by_words or [choose("help on", topic, named)]:
        lines += [command.usage, f"  {command.about}."]
        if "OPTION" in command.usage and not by_words:
            spot = [f"  {name}: {o.about}" for name, o in OPTIONS.items() if o.on_the_spot]
            lines += spot if command.name in ("attack", "adjust") else option_lines(command.name)
    return lines
