"""What a specialist wizard gains from one school of magic, and loses of others."""

from collections.abc import Iterator, Sequence

from tracker.engine.model.fight import Combatant
from tracker.engine.model.odds import Modifier
from tracker.engine.model.power import Power
from tracker.engine.model.rulebook import Tables


def save_modifiers(
    tables: Tables, who: Combatant, caster: Combatant | None, schools: Sequence[str]
) -> Iterator[Modifier]:
    """A specialist saves better against its own school, and its victims worse."""
    for each, label, value in ((who, "{}", 1), (caster, "cast by a specialist", -1)):
        for name in each.sheet.classes if each else ():
            if (own := tables.specialist_wizards.get(name)) and own.school in schools:
                yield Modifier(label.format(name), value)


def why_barred(tables: Tables, who: Combatant, power: Power) -> str | None:
    """A spell of two schools is open by either, and a priest's prayers are no wizardry."""
    if not power.school or (power.priest and who.sheet.classes[1:]):
        return None
    for name in who.sheet.classes:
        own = tables.specialist_wizards.get(name)
        if own and set(power.school) <= set(own.opposed):
            return f"{power.school[0]} is barred to {name}s"
    return None
