"""What the rules leave to the DM's word. Most of these are offered when they apply."""

from typing import Annotated

from tracker.engine.actions.action import Action, AtSquare, Flag, Kind, Mod, One, Param, Who, With
from tracker.engine.model.effect import Effect
from tracker.engine.model.map import Square
from tracker.engine.model.names import DieName


class CheckMorale(Action, frozen=True, tag="morale"):
    """Check morale, with the penalty for losses."""

    keywords = "flee rout nerve"
    dice = DieName.MORALE
    who: Who
    mod: Mod = 0


class Check(Action, frozen=True, tag="check"):
    """Roll an ability check, a proficiency or a thief's skill."""

    keywords = "hide in shadows move silently climb walls traps locks strength dexterity skill"
    dice = DieName.CHECK
    who: One
    skill: Annotated[str, Param(Kind.NAME, label="SKILL")]
    score: Annotated[int | None, Param(Kind.NUMBER, "score", bounds=(0, 200))] = None
    mod: Mod = 0


class Precast(Action, frozen=True, tag="precast"):
    """Have a spell, potion or song running already. An area may lie at a square."""

    keywords = "already cast now before buff prepared stoneskin bard song inspire drunk"
    dice = "named"
    who: One
    spell: Annotated[str, Param(Kind.SPELL)]
    at: AtSquare = ()
    square: Square | None = None


class Splash(Action, frozen=True, tag="splash"):
    """Catch someone in a flask's splash or a stinkpot's cloud."""

    keywords = "grenade acid oil"
    dice = "named"
    who: Who
    weapon: With


class Ignite(Action, frozen=True, tag="ignite"):
    """Set fire to the oil on someone, or to the web that holds it."""

    keywords = "light burn torch flame web"
    dice = "named"
    who: Who


class Cross(Action, frozen=True, tag="cross"):
    """Walk through or stand in burning ground, or a spell's wall or cloud."""

    keywords = "fire pool oil flames"
    dice = "named"
    who: Who
    weapon: With = ""


class ApplyEffect(Action, frozen=True, tag="effect"):
    """Roll for an effect, such as "paralyzed rounds 1d6+2 save death"."""

    keywords = "poison paralysis venom"
    dice = "named"
    who: Who
    effect: Annotated[Effect, Param(Kind.EFFECT)]


class Unhorse(Action, frozen=True, tag="unhorse"):
    """Break a rider's charge: a check to keep the saddle."""

    keywords = "mount horse broken charge"
    dice = DieName.CHECK
    who: One


class Break(Action, frozen=True, tag="break"):
    """Break a weapon or an item, or have it save against a blow."""

    keywords = "shatter snap item save weak"
    dice = DieName.BREAKAGE
    who: One
    weapon: Annotated[str, Param(Kind.WEAPON)]
    blow: Annotated[str, Param(Kind.CHOICE, choices=("normal", "crushing"))] = ""
    mod: Mod = 0


class Forgo(Action, frozen=True, tag="forgo"):
    """Give up the next attack of this round, to draw a weapon or the like."""

    keywords = "draw ready change weapon cost"
    who: Who


class Don(Action, frozen=True, tag="don"):
    """Put on armor; a suit in pieces takes rounds."""

    keywords = "wear dress armour"
    dice = DieName.DURATION
    who: Who
    armor: Annotated[str, Param(Kind.ARMOR)]
    alone: Flag = False


class Contest(Action, frozen=True, tag="contest"):
    """Shoot at a ringed target at the fight's range, and keep the score."""

    keywords = "archery practice target tournament bullseye"
    dice = DieName.ATTACK
    who: Who
    weapon: With = ""
