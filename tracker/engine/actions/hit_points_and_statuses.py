"""Damage, healing, saving throws and statuses, at any time."""

from typing import Annotated

from tracker.engine.actions.action import Action, Flag, Kind, Mod, One, Param, Who
from tracker.engine.model.names import DieName
from tracker.engine.model.types import Formula, SaveName

_Damage = Annotated[Formula, Param(Kind.DICE, label="DAMAGE")]
_Type = Annotated[str, Param(Kind.DAMAGE_TYPE)]
_Save = Annotated[SaveName, Param(Kind.SAVE, filler=("vs", "against"))]
_Status = Annotated[str, Param(Kind.STATUS)]


class DealDamage(Action, frozen=True, tag="damage"):
    """Take hit points away."""

    keywords = "hurt wound kill harm hp"
    dice = "named"
    who: Who
    amount: _Damage
    damage_type: _Type = ""


class Heal(Action, frozen=True, tag="heal"):
    """Give hit points back."""

    keywords = "cure potion restore hp"
    dice = "named"
    who: Who
    amount: Annotated[Formula, Param(Kind.DICE, label="AMOUNT")]


class Restore(Action, frozen=True, tag="restore"):
    """Give back all hit points, ammunition and spells; or what some days of rest would."""

    keywords = "full heal refill"
    who: Who
    days: Annotated[int | None, Param(Kind.NUMBER, "days", bounds=(1, 9999))] = None
    bed: Flag = False


class Bind(Action, frozen=True, tag="bind"):
    """Stop a dying character's bleeding."""

    keywords = "bandage stabilize first aid dying"
    who: Who


class RollSave(Action, frozen=True, tag="save"):
    """Make saving throws."""

    keywords = "saving throw poison resist"
    dice = DieName.SAVE
    who: Who
    kind: _Save
    mod: Mod = 0


class Blast(Action, frozen=True, tag="blast"):
    """One damage roll, and a save each for half; cover counts."""

    keywords = "fireball area breath lightning explosion"
    dice = DieName.SAVE
    who: Who
    amount: _Damage
    kind: _Save
    damage_type: _Type = ""
    mod: Mod = 0


class GiveStatus(Action, frozen=True, tag="status"):
    """Give a status, known or of your own; a positive number helps the bearer."""

    keywords = "condition effect"
    who: Who
    status: _Status
    rounds: Annotated[Formula | None, Param(Kind.ROUNDS, filler=("for",))] = None
    hit: Annotated[int | None, Param(Kind.NUMBER, "hit")] = None
    damage: Annotated[int | None, Param(Kind.NUMBER, "damage")] = None
    ac: Annotated[int | None, Param(Kind.NUMBER, "ac")] = None
    save: Annotated[int | None, Param(Kind.NUMBER, "save")] = None
    no_act: Flag = False
    no_move: Flag = False
    no_spells: Flag = False
    secret: Flag = False
    lasting: Flag = False


class Clear(Action, frozen=True, tag="clear"):
    """End a status."""

    keywords = "remove cure dispel wake dismount revive"
    who: Who
    status: _Status


class Dismiss(Action, frozen=True, tag="dismiss"):
    """End a spell that someone cast, for everyone whom it is on."""

    keywords = "cancel stop spell concentration end"
    who: One
    spell: Annotated[str, Param(Kind.SPELL)]


class Stand(Action, frozen=True, tag="stand"):
    """Get up from prone, at the cost of the next attack."""

    keywords = "rise get up"
    who: Who
