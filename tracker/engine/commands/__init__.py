"""Every command that changes a fight. Importing a module here registers its commands."""

from tracker.engine.commands import (
    adding,
    declare_attacks,
    declare_deeds,
    field,
    harm,
    roster,
    round_flow,
    rulings,
    slots,
)
from tracker.engine.commands.base import COMMANDS

__all__ = [
    "COMMANDS",
    "adding",
    "declare_attacks",
    "declare_deeds",
    "field",
    "harm",
    "roster",
    "round_flow",
    "rulings",
    "slots",
]
