"""Every command that changes a fight. Importing a module here registers its commands."""

from tracker.engine.commands import (
    adding,
    arming,
    contest,
    declare_attacks,
    declare_deeds,
    editing,
    field,
    harm,
    interrupts,
    roster,
    round_flow,
    rulings,
    slots,
)
from tracker.engine.commands.base import COMMANDS

__all__ = [
    "COMMANDS",
    "adding",
    "arming",
    "contest",
    "declare_attacks",
    "declare_deeds",
    "editing",
    "field",
    "harm",
    "interrupts",
    "roster",
    "round_flow",
    "rulings",
    "slots",
]
