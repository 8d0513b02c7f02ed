"""Declarations: what combatants will do in the round."""

from typing import Annotated

from msgspec import field

from tracker.engine.actions.action import Action, At, AtSquare, Ids, Kind, Param, Who, With
from tracker.engine.model.map import Square
from tracker.engine.model.options import OVERRULING, Options, options_for


class Declare(Action, frozen=True):
    """Of a group or side, those who cannot do it are left as they were."""

    who: Who
    listed: bool = False  # they were named one by one, so any who cannot refuses the command


_Pace = Annotated[Options, Param(Kind.OPTIONS, choices=options_for("advance"))]
_Anyway = Annotated[Options, Param(Kind.OPTIONS, choices=OVERRULING)]
_Aim = Annotated[Ids, Param(Kind.COMBATANTS, "at", "TARGET", expected=True, or_square="square")]
_Feet = Annotated[int | None, Param(Kind.DISTANCE)]
# A liquid is flung even when it is declared as melee, and then takes a throw's options.
_IN_MELEE = (*options_for("melee"), *options_for("fire"))


class Fire(Declare, frozen=True, tag="fire"):
    """Shoot or throw, with a weapon or anything picked up."""

    keywords = "missile bow arrow hurl grab pick up object rock sand oil grenade called shot staple"
    aliases = ("throw", "shoot")
    at: _Aim = ()
    weapon: With = ""
    options: Annotated[Options, Param(Kind.OPTIONS, choices=options_for("fire"))] = field(
        default_factory=dict
    )
    square: Square | None = None


class Melee(Declare, frozen=True, tag="melee"):
    """Fight hand to hand, with one weapon or two, or anything picked up."""

    keywords = "switch weapon attack swing sword charge backstab subdue grab improvised two weapons"
    keywords += " punch wrestle overbear unarmed"
    at: Annotated[Ids, Param(Kind.COMBATANTS, "at", "TARGET", expected=True)] = ()
    weapon: With = ""
    offhand: Annotated[str, Param(Kind.WEAPON, "and")] = ""
    options: Annotated[Options, Param(Kind.OPTIONS, choices=_IN_MELEE)] = field(
        default_factory=dict
    )


class Charge(Declare, frozen=True, tag="charge"):
    """Make this round's attack a charge: one and a half moves, at +2 to hit."""

    keywords = "rush close run in"


class Covering(Declare, frozen=True, tag="covering"):
    """Hold someone at arrow point, or at the point of a blade."""

    keywords = "threaten freeze ready nocked throat"
    at: _Aim = ()
    weapon: With = ""
    options: Annotated[Options, Param(Kind.OPTIONS, choices=options_for("covering"))] = field(
        default_factory=dict
    )
    square: Square | None = None


class Guard(Declare, frozen=True, tag="guard"):
    """Wait, and strike first when a foe comes in reach."""

    keywords = "ready brace set spear receive charge"
    at: At = ()
    weapon: With = ""
    options: Annotated[Options, Param(Kind.OPTIONS, choices=options_for("guard"))] = field(
        default_factory=dict
    )


class Parry(Declare, frozen=True, tag="parry"):
    """Give up attacking for a better AC in melee."""

    keywords = "defend block dodge"
    at: At = ()
    weapon: With = ""
    options: _Anyway = field(default_factory=dict)


class Advance(Declare, frozen=True, tag="advance"):
    """Close on every enemy each round: a full move, a run or a sprint."""

    keywords = "move approach close run sprint forward"
    distance: _Feet = None
    options: _Pace = field(default_factory=dict)


class Retreat(Declare, frozen=True, tag="retreat"):
    """Fall back from every enemy each round."""

    keywords = "flee run away rout back off"
    distance: _Feet = None
    options: _Pace = field(default_factory=dict)


class Withdraw(Declare, frozen=True, tag="withdraw"):
    """Back out of melee at half speed, provoking nothing."""

    keywords = "leave disengage safely"
    distance: _Feet = None
    options: _Anyway = field(default_factory=dict)


class Move(Declare, frozen=True, tag="move"):
    """Go to a square of the map, or move about for a round with no change of range."""

    keywords = "walk run sprint sideways map"
    to: Annotated[Square | None, Param(Kind.SQUARE, "to")] = None
    distance: _Feet = None
    options: _Pace = field(default_factory=dict)


class Reload(Declare, frozen=True, tag="reload"):
    """Spend the round loading."""

    keywords = "load crossbow cock wind gun"
    weapon: With = ""


class Free(Declare, frozen=True, tag="free"):
    """Spend the round tearing free."""

    keywords = "escape pinned net harpoon unpin"


class Smother(Declare, frozen=True, tag="smother"):
    """Spend the round putting out flames or washing off acid."""

    keywords = "extinguish douse fire burning roll"
    means: Annotated[str, Param(Kind.CHOICE, choices=("cloak", "water"))] = "cloak"


class Cast(Declare, frozen=True, tag="cast"):
    """Cast a spell; a wound before its phase loses it. The targets may wait until then."""

    keywords = "magic spell"
    spell: Annotated[str, Param(Kind.SPELL, expected=True)] = ""
    at: AtSquare = ()
    time: Annotated[int | None, Param(Kind.NUMBER, "time", bounds=(0, 9999))] = None
    options: _Anyway = field(default_factory=dict)
    square: Square | None = None


class Use(Declare, frozen=True, tag="use"):
    """Use a potion, wand, scroll or other item, or a power."""

    keywords = "item drink read quaff magic breath gaze power lay on hands fly"
    item: Annotated[str, Param(Kind.ITEM, expected=True)] = ""
    at: AtSquare = ()
    options: _Anyway = field(default_factory=dict)
    square: Square | None = None


class Turn(Declare, frozen=True, tag="turn"):
    """Turn undead: those named, or else all the undead foes."""

    keywords = "undead cleric priest paladin holy symbol command"
    at: At = ()
    options: _Anyway = field(default_factory=dict)


class Act(Declare, frozen=True, tag="act"):
    """Do anything else, in the base phase or the one named."""

    keywords = "other action open door climb"
    text: Annotated[str, Param(Kind.DEED, label="TEXT", expected=True)] = ""
    phase: Annotated[int | None, Param(Kind.PHASE)] = None


class Tend(Declare, frozen=True, tag="tend"):
    """Spend the round on getting to a dying friend, and binding the wounds."""

    keywords = "bind bandage stabilize first aid bleeding"
    at: Annotated[int, Param(Kind.COMBATANT, "at", "FRIEND")] = -1


class Idle(Declare, frozen=True, tag="idle"):
    """Take no action."""

    keywords = "wait nothing stop pass cancel"


class Rejoin(Action, frozen=True, tag="rejoin"):
    """Lay out what is left of someone's round again, from now."""

    keywords = "wake recover haste slow replan"
    who: Who
