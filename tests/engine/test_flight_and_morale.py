"""Turning, fear, the morale of one who fights alone, and massive damage."""

import pytest

from tests.support import Bout, fighter, orc

ODO = {"name": "Odo", "class": "cleric", "level": 6, "hp": 30}
GHOULS = {"name": "Ghoul", "count": 3, "hd": 2, "hp": 9, "tags": "undead", "weapons": ["club"]}
DRAGON = {"name": "Dragon", "hd": 12, "hp": 80, "morale": 17}


def crypt(*party, **fields):
    return Bout([ODO, *party], [GHOULS], **fields)


def test_the_turned_flee_in_the_same_round():
    bout = crypt().start("turn Odo", "melee Ghoul at Odo").play("auto number 2")
    assert bout.order == ["fast Ghoul 3 melee", "fast Ghoul 1 move", "fast Ghoul 2 move"]
    assert "Ghoul 1 retreats 120 ft" in bout.play("skip", "next").said


def test_one_who_has_attacked_flees_what_is_left_of_a_half_move():
    bout = Bout([fighter()], [orc("dagger")], range=10).start("melee Orc at Tarn")
    assert "retreats 55 ft" in bout.play("miss", "status Orc afraid 3", "next").said


def test_one_who_cannot_move_has_no_slot_to_flee_in():
    bout = Bout([fighter()], [orc("club")]).start("status Orc pinned", "melee Orc at Tarn")
    assert not bout.play("status Orc afraid 3").order


@pytest.mark.parametrize("status", ["turned", "charmed"])
def test_an_attack_does_not_pass_to_one_who_is_out_of_the_fight_by_magic(status):
    bout = crypt(fighter("long sword")).start("melee Tarn at Ghoul1", f"status Ghoul2 {status}")
    assert bout.play("damage Ghoul1 9").targets[-1] == "Ghoul 3"


def test_a_passed_on_attack_that_is_aimed_again_takes_the_rest_with_it():
    bout = crypt(fighter("long bow")).start("fire Tarn at Ghoul1").play("damage Ghoul1 9")
    assert bout.play("adjust at Ghoul3").targets == ["Ghoul 3", "Ghoul 3"]


def test_the_finish_is_offered_as_soon_as_only_the_turned_are_left():
    bout = crypt().start("turn Odo").play("auto number 2")
    assert "finish" not in bout.offers and "finish" in bout.play("damage Ghoul3 9").offers
    assert "finish" in crypt().start("turn Odo").play("auto number 3").offers


def test_a_lone_foe_checks_morale_at_a_quarter_and_at_half_of_its_hit_points():
    bout = Bout([fighter()], [DRAGON]).play("damage Dragon 19")
    assert not bout.offers and bout.play("damage Dragon 1").offers == ["morale Dragon"]
    assert "holds, 15 against 15" in bout.play("yes 15").said
    assert not bout.play("damage Dragon 19").offers
    assert "fails, 14 against 13" in bout.play("damage Dragon 1", "yes 14").said


def test_one_with_no_mind_does_not_check_for_its_wounds():
    assert not Bout([fighter()], [{**DRAGON, "tags": "mindless"}]).play("damage Dragon 45").offers


def test_fifty_damage_at_once_offers_a_save_against_death():
    def hurt(amount):
        return Bout([fighter(level=9, hp=90)]).play(f"damage Tarn {amount}")

    assert not hurt(49).offers and not hurt(100).play("no").offers
    assert not hurt(50).play("yes save 8").statuses("Tarn")  # a warrior of level 9 needs 8
    assert hurt(50).play("yes save 7").statuses("Tarn") == ["dead"]


def test_slow_on_several_tells_at_once():
    bout = Bout([fighter("club"), fighter("club", name="Ida")]).start("melee Party at Orc")
    before = [slot.phase for slot in bout.fight.order]
    assert not bout.play("status Party slowed").offers
    assert [slot.phase for slot in bout.fight.order] == [min(4, each + 2) for each in before]


def test_a_leader_among_followers_is_checked_at_half_its_hit_points():
    bout = Bout([fighter()], [orc(name="Chief", morale=14), orc()])
    assert not bout.play("damage Chief 8").offers
    assert bout.play("damage Chief 7").offers == ["morale Chief"]
    assert "11 against 10" in bout.play("yes morale 11").said


def test_one_with_nowhere_to_run_may_surrender():
    rows = ["#######", "#....##", "#######"]
    bout = Bout([fighter(at="B2")], [orc(at="E2")], map=rows).start("retreat Orc").play("auto")
    assert bout.offers == ["status Orc surrendered"]


def test_the_finish_names_the_beaten_and_the_dying():
    bout = Bout([fighter(), fighter(name="Pip")]).play(
        "status Orc routed", "damage Pip 23", "finish"
    )
    assert "not slain: Orc" in bout.said and "a cure: Pip" in bout.said


def test_one_who_breaks_and_cannot_move_is_offered_surrender():
    bout = Bout([fighter()], [orc(morale=2)]).play("status Orc snared no-move")
    assert bout.play("morale Orc morale 20", "yes").statuses()[-1] == "surrendered"
