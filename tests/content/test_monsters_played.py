"""Every bundled monster joins a fight, and lands each of its attacks and powers."""

import pytest

from tests.content.monster_bouts import BESTIARY, HERO, Against
from tests.support import bundled
from tracker.engine.model.effect import parts
from tracker.engine.model.power import Power
from tracker.engine.model.validate import by_any_name
from tracker.engine.rules.magic.repertoire import Repertoire

# It saves on nothing, and lives through any blow.
VICTIM = {**HERO, "name": "Victim", "level": 1, "save_bonus": -20}


def facing(name, victims=1, feet=5, auras=False):
    """Without its auras, unless they are wanted: they would put the victim to flight."""
    bout = Against(name, {**VICTIM, "count": victims}, feet=feet)
    if not auras:
        bout.fight.combatants[-1].auras = ()
    return bout


def repertoire(bout):
    return Repertoire(bout.fight, bundled())


def marked(who):
    return who.hp < who.max_hp or who.statuses or who.sheet.drained_from or who.sheet.aged


@pytest.mark.parametrize("name", BESTIARY)
def test_each_attack_lands(name):
    sheet = BESTIARY[name]
    blows = [each for each in sheet.attacks if not each.range for _ in range(each.number)]
    if blows:
        bout = facing(name, len(blows))
        victims = [each.name.replace(" ", "") for each in bout.fight.combatants[:-1]]
        bout.start(f"melee Foe at {','.join(victims)}")
        assert [slot.action for slot in bout.fight.order] == ["melee"] * len(blows)
        bout.play(*["attack 19"] * len(blows))
        assert all(map(marked, bout.fight.combatants[:-1])), bout.said
    volleys = [each.name for each in sheet.attacks if each.range]
    for weapon in (*volleys, *(each.weapon for each in sheet.weapons)):
        shoots = weapon in volleys or weapon.endswith(("bow", "sling"))
        bout = facing(name, feet=30 if shoots else 5)
        bout.start(f'{"fire" if shoots else "melee"} Foe at Victim with "{weapon}"').play(
            "attack 19"
        )
        assert marked(bout.fight.combatants[0])
    assert blows or sheet.weapons or sheet.powers


@pytest.mark.parametrize("name", [name for name, sheet in BESTIARY.items() if sheet.powers])
def test_each_power_is_used(name):
    bout = facing(name)
    known = repertoire(bout).powers(bout.fight.combatants[-1])
    for power in [usage.power for usage, _ in zip(known, BESTIARY[name].powers, strict=False)]:
        assert power != Power(power.name, uses=power.uses), f"content lacks {power.name}"
        bout = facing(name, auras=power.aura)
        if power.aura:
            assert f"'s {power.name} reaches Victim" in bout.start("guard Victim").said
        elif power.when_struck:
            bout.start("melee Victim at Foe").play("attack 20")
            assert marked(bout.fight.combatants[0])
        elif power.always:
            assert power.name in [each.name for each in bout.fight.combatants[-1].always]
        else:
            target = "" if power.on_self or power.centred else "Foe" if power.helps else "Victim"
            bout.start(f'use Foe "{power.name}" {target and "at"} {target}').play("auto")
            assert power.name in bout.said
            assert all(slot.action == "move" for slot in bout.fight.order)  # the frightened flee


def test_memorized_spells_are_known_and_can_be_cast():
    casters = {each.name: name for name, sheet in BESTIARY.items() for each in sheet.memorized}
    for spell, name in casters.items():
        assert bundled().power("spells", spell, ()), f"{name} has {spell}"
        bout = facing(name)
        before = bout["Foe"]["memorized"][spell]
        bout.start(f'cast Foe "{spell}"')
        while not bout.fight.order:  # it takes more than a round
            bout.again()
        assert bout.play("next")["Foe"]["memorized"][spell] == before - 1


def test_every_shared_power_has_a_monster_or_a_class():
    had = {each.based_on for sheet in BESTIARY.values() for each in sheet.powers}
    unused = set(bundled().power_names("powers", ())) - had
    of_classes = {
        name for row in bundled().rulebook(()).tables.classes.values() for name in row.powers
    }
    assert unused - of_classes == {"take off", "land"}


def test_a_status_is_a_known_one_or_says_what_it_does():
    known = by_any_name(bundled().rulebook(()).statuses)
    for name, sheet in BESTIARY.items():
        own = [effect for power in sheet.powers for effect in (*power.effects, *power.when_struck)]
        for effect in (*own, *(each.effect for each in sheet.attacks)):
            for part in parts(effect):
                assert not part.status or part.status in known or part.grants, name
