import pytest

from tests.support import Bout, fighter, orc
from tracker.engine.rules.magic.preview import current_power
from tracker.errors import Refused


def caster(kind, name="Mira", **fields):
    return {"name": name, "class": kind, "level": 5, "hp": 15, **fields}


def save_needed(bout, command):
    spell = current_power(bout.play(command).start().fight)
    return spell.save(spell.victims[0]).needs


@pytest.mark.parametrize(
    ("kind", "spell", "needs"),
    [("mage", "blindness", 17), ("illusionist", "blindness", 18), ("illusionist", "grease", 17)],
)
def test_a_specialists_victim_saves_worse_against_its_school(kind, spell, needs):
    bout = Bout([caster(kind)], [orc(hd="1")], range=10)
    assert save_needed(bout, f"cast Mira {spell} at Orc") == needs


def test_a_specialist_saves_better_against_its_school():
    bout = Bout([caster("mage")], [caster("illusionist", "Pim")], range=10)
    assert save_needed(bout, "cast Mira blindness at Pim") == 12 - 1


def test_a_scroll_of_an_opposed_school_is_refused():
    bout = Bout([caster("illusionist", items=["scroll of fireball", "scroll of blur"])])
    with pytest.raises(Refused, match="evocation is barred"):
        bout.play('use Mira "scroll of fireball" at Orc')
    assert bout.play('use Mira "scroll of blur"').fight.combatants[0].declared.action == "use"


@pytest.mark.parametrize(("spell", "needs"), [("fireball", 14 - 2), ("web", 14 + 2)])
def test_a_druid_is_warded_against_fire_and_not_against_what_may_burn(spell, needs):
    bout = Bout([caster("mage")], [caster("druid", "Fern")], range=25)
    assert save_needed(bout, f"cast Mira {spell} at Fern") == needs


def test_a_bards_song_is_sung_beforehand_or_takes_three_rounds():
    bout = Bout([caster("bard"), fighter()]).play('precast Mira "song of attack"')
    assert [bout.statuses(name) for name in ("Tarn", "Orc")] == [["inspired"], []]
    bout = Bout([caster("bard"), fighter()]).play('use Mira "song of courage"')
    assert bout.fight.combatants[0].declared.wait == 2


def test_a_planned_bard_fights_and_does_not_sing():
    party = [caster("bard", weapons=["long sword"]), fighter(count=5)]
    bout = Bout(party, [orc(count=6)], range=30).play("plan Mira")
    assert bout.fight.combatants[0].declared.action == "melee"


def test_a_potion_drunk_beforehand_is_spent():
    bout = Bout([fighter(items=["potion of speed"])]).play('precast Tarn "potion of speed"')
    assert (bout.statuses("Tarn"), bout.fight.combatants[0].sheet.items[0].count) == (["hasted"], 0)


def test_haste_takes_those_nearest_its_caster():
    party = [fighter(name=name, at=at) for name, at in (("Far", "H1"), ("Near", "E1"))]
    mage = caster("mage", at="A1", casts_as=1)
    bout = Bout([*party, mage], [orc(at="Z1")], map=["." * 30])
    spell = current_power(bout.play("cast Mira haste at H1").start().fight)
    assert [who.name for who in spell.victims] == ["Near"]


def test_the_raised_lose_the_hit_points_that_went_with_their_constitution():
    dead = fighter(level=6, hp=48, con=17)
    bout = Bout([dead, caster("cleric", level=9)]).play("damage Tarn 99")
    bout.play('precast Mira "raise dead" at Tarn check 1')
    assert bout.fight.combatants[0].max_hp == 48 - 6


def test_with_no_map_one_who_is_hindered_needs_two_rounds_to_leave_an_entangle():
    bout = Bout([caster("druid")], range=100).play("precast Mira entangle at Orc save 20")
    bout.play("advance Orc").start().play("end")
    assert bout.statuses("Orc") == ["hindered"]
    assert bout.start().play("end").statuses("Orc") == []
