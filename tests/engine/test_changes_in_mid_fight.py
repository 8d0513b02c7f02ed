"""What was declared, when things have changed by the time that it is carried out."""

from tests.support import Bout, fighter, orc
from tracker.engine.rules.magic.preview import current_power

CLERIC = {"name": "Odo", "class": "cleric", "level": 5, "hp": 25}
MAGE = {"name": "Mira", "class": "mage", "level": 5, "hp": 12}


def slots(bout, name):
    return [each for each in bout.fight.order if bout.fight.combatants[each.actor].name == name]


def told(bout):
    return " ".join(line.text for line in bout.steps[-1].lines)


def test_walking_under_a_flier_is_no_melee_and_no_charge_is_offered():
    bout = Bout([fighter("long sword")], [orc(fly=18, statuses=["flying"])], range=100)
    bout.play("melee Tarn at Orc")
    assert "in the air" in told(bout) and not bout.fight.offers
    bout.start().play("go Tarn", "next")
    assert bout.fight.combatants[0].moved and not bout.fight.combatants[0].engaged


def test_the_second_set_of_attacks_comes_and_goes_with_haste():
    bout = Bout([fighter("long sword")], [orc(hp=50)], range=5).play("melee Tarn at Orc").start()
    ordinary = len(slots(bout, "Tarn"))
    assert len(slots(bout.play("status Tarn hasted 3"), "Tarn")) == 2 * ordinary
    assert len(slots(bout.play("clear Tarn hasted"), "Tarn")) == ordinary


def test_a_spell_is_held_back_from_one_who_surrenders_unless_he_was_named_as_a_prisoner():
    bout = Bout([MAGE], [orc(count=2)], range=30).play('cast Mira "magic missile" at Orc1').start()
    assert "surrendered" in current_power(bout.play("status Orc1 surrendered").fight).obstacle
    assert not current_power(bout.play('cast Mira "magic missile" at Orc1').fight).obstacle


def test_a_spiritual_hammer_stands_from_round_to_round_and_gains_from_a_prayer():
    bout = Bout([CLERIC], [orc(hp=50)], range=30)
    bout.play("precast Odo prayer", 'cast Odo "spiritual hammer" at Orc').start()
    bout.play("auto attack 19 damage 3")
    assert bout.fight.combatants[1].hp == 50 - (3 + 1 + 1 + 1)  # the hammer's 1, its plus, prayer
    declared = bout.play("end").fight.combatants[0].declared
    assert (declared.action, declared.text, declared.targets) == ("use", "spiritual hammer", (1,))


def test_one_who_was_subduing_is_asked_whether_to_go_on():
    bout = Bout([fighter("long sword")], [orc(hp=50)], range=5)
    bout.play("melee Tarn at Orc subdue").start().play("end", "yes")
    assert "subdue" in bout.fight.combatants[0].declared.options


def test_haste_ages_a_character_by_a_year():
    bout = Bout([fighter(), MAGE]).play("precast Mira haste at Tarn", "precast Mira haste at Tarn")
    assert [who.sheet.aged for who in bout.fight.combatants] == [2, 0, 0]


def test_glitterdust_shows_up_the_hidden():
    bout = Bout([MAGE], [orc(hidden=True)], range=30).play("precast Mira glitterdust at Orc", "yes")
    assert not bout.fight.combatants[1].sheet.hidden


def test_a_spell_out_of_range_is_pointed_out_as_it_is_declared():
    assert "out of range" in told(Bout([MAGE], range=300).play("cast Mira enlarge at Orc"))


def test_a_way_through_a_web_is_pointed_out_as_it_is_declared():
    party = [fighter("long sword", at="A2"), {**MAGE, "at": "A1"}]
    bout = Bout(party, [orc(at="K2")], map=["." * 12] * 3).play("precast Mira web at F2")
    assert "through the web" in told(bout.play("melee Tarn at Orc"))


def test_one_who_makes_for_a_door_thinks_again_once_it_is_open():
    rows = ["....#.......", "....+.......", "....#......."]
    bout = Bout([fighter(at="D2")], [orc("club", at="L2")], map=rows).play("plan Orc")
    assert bout.fight.combatants[1].declared.action == "move"
    bout.play("act Tarn waits very fast").start()
    bout.play("draw E2 open", "next")
    assert bout.fight.combatants[1].declared.action == "melee"


def test_an_offer_to_flee_lapses_on_surrender():
    bout = Bout([fighter()], [orc(count=2, morale=3)]).play("morale Orc 20")
    assert bout.fight.offers
    assert not any("flee" in each.text for each in bout.play("status Orc surrendered").fight.offers)


def test_a_cure_after_the_finish_works_at_once():
    bout = Bout([{**CLERIC, "memorized": ["cure light wounds"]}, fighter(hp=20)])
    bout.play("damage Tarn 10", "damage Orc 99", "finish", "cast Odo cure at Tarn // heal 6")
    odo, tarn, _ = bout.fight.combatants
    assert (tarn.hp, odo.sheet.memorized[0].count) == (16, 0)


def test_an_advance_stops_at_the_foe():
    bout = Bout([fighter()], range=40).play("advance Tarn").start().play("next")
    assert bout.fight.combatants[0].moved == 35


def test_a_garrison_is_reinforced_from_behind_its_gate():
    rows = [".........#....", ".........'....", ".........#...."]
    foes = [orc(at="L2"), orc(name="Late", arrives=2)]
    bout = Bout([fighter(at="K2")], foes, map=rows, range=30).start().play("end")
    assert bout.fight.combatants[2].square.x > 9


def test_a_torch_burns_the_web_that_holds_someone():
    bout = Bout([MAGE], [orc(hp=50)], range=20).play("precast Mira web at Orc save 1")
    assert "webbed" in bout.statuses("Orc")
    assert "webbed" not in bout.play("ignite Orc").statuses("Orc")
    assert 50 - 8 <= bout.fight.combatants[1].hp <= 50 - 2


def test_a_planned_backstab_is_dropped_once_the_thief_is_revealed():
    sneak = {"name": "Sable", "class": "thief", "level": 5, "hp": 20, "weapons": ["dagger"]}
    bout = Bout([fighter()], [{**sneak, "hidden": True}], range=20).play("plan Sable").start()
    assert "backstab" in bout.fight.order[0].options
    assert "backstab" not in bout.play("reveal Sable").fight.order[0].options


def test_a_slowed_poison_is_recalled_at_the_finish():
    bout = Bout([CLERIC, fighter(hp=40)]).play('effect Tarn "poison D" save 1')
    bout.play('precast Odo "slow poison" at Tarn', "damage Orc 99", "finish")
    assert "Tarn's slowed poison acts within hours unless it is neutralized: 30" in told(bout)


def test_a_magic_dagger_that_is_thrown_may_be_the_only_one():
    bout = Bout([fighter("dagger +1")], [orc(hp=50)], range=20).play("fire Tarn at Orc", "yes")
    assert len(slots(bout.start(), "Tarn")) == 1


def test_a_cure_after_the_finish_does_not_wait_for_a_foe_who_is_held():
    bout = Bout([{**CLERIC, "memorized": ["cure light wounds"]}, fighter(hp=20)])
    bout.play("damage Tarn 10", "status Orc held", "finish", "cast Odo cure at Tarn // heal 6")
    assert bout.hp("Tarn") == 16


def test_the_helpless_do_not_turn_to_whoever_comes_nearest():
    bout = Bout([fighter(at="A1")], [orc(at="C1")], map=["......"]).start()
    bout.play("status Orc held", "end", "put Tarn D1")
    assert "rear" in bout.start("melee Tarn at Orc").modifiers


def test_one_who_is_held_before_the_fight_is_given_no_facing():
    bout = Bout([fighter(at="A1")], [orc(at="C1")], map=["......"]).play("status Orc held")
    assert bout.fight.combatants[1].faces is None
