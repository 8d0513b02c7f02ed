"""Whether an effect can touch a creature, and the save that it allows. No die is rolled here."""

from msgspec.structs import replace

from tracker.engine.events import Saved
from tracker.engine.memo import by_identity
from tracker.engine.model.effect import AVERTED, Effect, parts
from tracker.engine.model.fight import Combatant, Fight
from tracker.engine.model.names import StatusName
from tracker.engine.model.odds import Modifier
from tracker.engine.model.power import with_changes
from tracker.engine.model.rulebook import Rulebook
from tracker.engine.model.status import Status
from tracker.engine.model.types import Word
from tracker.engine.model.validate import status_named
from tracker.engine.rules.effects import statuses
from tracker.engine.rules.effects.creature_tests import why_not
from tracker.engine.rules.effects.saving_throws import Threat, cover_bonus, save_for
from tracker.engine.rules.effects.source import Source
from tracker.engine.rules.effects.status_modifiers import is_immune
from tracker.engine.rules.roster import schools, stats
from tracker.engine.rules.space.battlefield import battlefield


def spelled_out(fight: Fight, effect: Effect) -> Effect:
    """A class of poison as its table has it."""
    tabled = fight.rules.tables.poisons.get(effect.poison) if effect.poison else None
    return with_changes(tabled, replace(effect, poison=None)) if tabled else effect


def status_of(fight: Fight, effect: Effect) -> Status | None:
    return _given_by(fight.rules, effect) if effect.status else None


@by_identity
def _given_by(rules: Rulebook, effect: Effect) -> Status:
    status = statuses.defined_in(rules, status_named(effect.status or "", rules))
    return (
        replace(status, rules=with_changes(status.rules, effect.grants))
        if effect.grants
        else status
    )


def is_poison(effect: Effect, source: Source) -> bool:
    """On an attack, a save against death or die is venom, even where it does not say so."""
    name = str(effect.status)
    venom = name == StatusName.DEAD and source.casting is None and effect.save == "death"
    return venom or effect.type == "poison" or name == StatusName.POISONED


def needs_a_wound(fight: Fight, effect: Effect, source: Source) -> bool:
    """As venom and lycanthropy do, and a ghoul's or a wight's touch does not."""
    each = [spelled_out(fight, part) for part in parts(effect)]
    given = filter(None, [status_of(fight, part) for part in each])
    return any(is_poison(part, source) for part in each) or any(s.rules.by_wound for s in given)


def applies(fight: Fight, who: Combatant, effect: Effect, source: Source) -> bool:
    blow = source.blow
    hard_enough = (
        blow.roll >= (effect.on_roll or 0)
        and (effect.on_margin is None or blow.margin >= effect.on_margin)
        and blow.hits >= (effect.on_hits or 0)
    )
    return hard_enough and not why_not(fight, who, effect.only, source.by, source.variables)


def proof_against(
    who: Combatant, effect: Effect, status: Status | None, source: Source
) -> str | None:
    """What it is that the creature cannot be, or cannot take."""
    name = status.name if status else None
    if any(stats.is_a(who.sheet, kind) for kind in effect.spares):
        return f"being {name}" if name else effect.type or "its effect"
    if is_poison(effect, source) and is_immune(who, "poison"):
        return "poison"
    if status and not (effect.damage or effect.despite_immunity):
        words = (status.name, *["mind"] * status.rules.mind, *["fear"] * _frightens(status))
        return f"being {name}" if any(is_immune(who, word) for word in words) else None
    return None


def _frightens(status: Status) -> bool:
    return status.name in (StatusName.AFRAID, StatusName.SHAKEN)


def save_against(fight: Fight, who: Combatant, effect: Effect, source: Source) -> Saved | None:
    if not effect.save or why_not(fight, who, effect.save_for, source.by, source.variables):
        return None
    given = [status for part in parts(effect) if (status := status_of(fight, part))]
    # A second save, which ends a status, has the bonuses of the first.
    given += [statuses.defined(fight, name) for part in effect.saved for name in part.ends]
    poison, blast = is_poison(effect, source), source.cover is not None and bool(effect.damage)
    name = given[0].name if effect.status else None
    harm = "poison" if name == StatusName.DEAD and poison else name and f"being {name}"
    against = effect.against or source.name or harm or effect.type or "its effect"
    kinds = [
        *(part.type or "" for part in parts(effect, AVERTED)),
        "fear" * any(map(_frightens, given)),
    ]
    if source.casting and source.casting.magical:
        kinds += ["magical", "front" * _faces(fight, who, source.by)]
    mind = any(status.rules.mind for status in given)
    threat = Threat(effect.dodged or blast, poison, mind, tuple(kinds), source.by)
    more = [Modifier(against, source.dice(effect.modifier or "0", who).bonus), *source.modifiers]
    if source.schools:
        more += schools.save_modifiers(fight.rules.tables, who, source.by, source.schools)
    if blast and source.cover:
        more.append(cover_bonus(fight, source.cover))
    return save_for(fight, who, effect.save, against, more, threat)


def _faces(fight: Fight, who: Combatant, caster: Combatant | None) -> bool:
    if not (caster and caster is not who and who.statuses and who.square and caster.square):
        return True
    return battlefield(fight).side_struck(caster, who) == "front"


def racial_resistance(fight: Fight, who: Combatant, status: Status) -> int:
    """In percent, as an elf has it against sleep and charm."""
    return stats.race(fight.rules.tables, who.sheet).resists.get(Word(status.name), 0)
