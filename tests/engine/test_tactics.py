"""What the tracker declares for those who are planned."""

from collections import Counter

import pytest

from tests.support import Bout, fighter, orc
from tracker.engine.rules.magic.preview import current_power
from tracker.engine.rules.space.board import Board

TARN, IDA, RATH = (fighter("long sword", name=name) for name in ("Tarn", "Ida", "Rath"))
MAGE = {"name": "Mage", "class": "mage", "level": 5, "hp": 15, "weapons": ["dagger"]}
PRIEST = {"name": "Odo", "class": "cleric", "level": 5, "hp": 25, "weapons": ["mace"]}


def who(bout, name):
    return next(each for each in bout.fight.combatants if each.name == name)


def plan_of(bout, name):
    declared = who(bout, name).declared
    targets = [bout.fight.combatants[each].name for each in declared.targets]
    return declared.action, declared.weapon or declared.text, targets


def test_it_shoots_at_range_and_takes_up_a_blade_when_engaged():
    bout = Bout([TARN], [orc("short bow", "spear")], range=120).play("plan")
    assert plan_of(bout, "Orc") == ("fire", "short bow", ["Tarn"])
    assert who(bout, "Orc").declared.reason == "in range"
    bout.play("init Party 3 Foes 7", "end", "engage Tarn at Orc", "plan Orc")
    assert plan_of(bout, "Orc") == ("melee", "spear", ["Tarn"])


def test_it_charges_only_where_that_is_what_reaches():
    for feet, charges in ((60, False), (150, True), (300, False)):
        bout = Bout([TARN], [orc("club")], range=feet).play("plan")
        assert ("charge" in who(bout, "Orc").declared.options) == charges


def test_it_does_not_throw_its_only_weapon():
    assert plan_of(Bout([TARN], [orc("spear")], range=30).play("plan"), "Orc")[0] == "melee"


def test_a_group_spreads_over_the_foes():
    bout = Bout([TARN, IDA, RATH], [orc("club", count=6)]).play("plan")
    aimed = Counter(plan_of(bout, f"Orc {n}")[2][0] for n in range(1, 7))
    assert len(aimed) > 1 and max(aimed.values()) <= 3


def test_it_prefers_a_foe_and_a_weapon_that_can_hurt():
    ghost = orc(name="Ghost", hp=3, plus_to_hit=1)
    assert plan_of(Bout([TARN], [ghost, orc()]).play("plan Tarn"), "Tarn")[2] == ["Orc"]
    bout = Bout([fighter("long sword", "dagger +1")], [ghost], range=5).play("plan Tarn")
    assert plan_of(bout, "Tarn") == ("melee", "dagger", ["Ghost"])


def test_a_side_that_can_hurt_nobody_runs():
    bout = Bout([TARN], [orc(plus_to_hit=2)]).play("plan Tarn")
    assert plan_of(bout, "Tarn")[0] == "retreat"


def test_it_chooses_again_when_its_target_falls():
    bout = Bout([TARN, IDA], [orc("club")]).play("damage Tarn 15", "plan", "melee Ida at Orc")
    assert plan_of(bout, "Orc")[2] == ["Tarn"]
    bout.play("init Party 1 Foes 10", "damage Tarn 30", "miss")
    assert bout.fight.order[0].target == who(bout, "Ida").id


def test_a_declaration_by_hand_replaces_the_plan_and_idle_is_one():
    bout = Bout([TARN], [orc("club", count=2)]).play("plan", "parry Orc1", "idle Orc2")
    bout.play("init plan Party 3 Foes 7", "end")
    assert [plan_of(bout, name)[0] for name in ("Orc 1", "Orc 2")] == ["parry", "idle"]


def test_initiative_plans_only_when_asked():
    assert not Bout([TARN], [orc("club")]).play("init Party 3 Foes 7").fight.order
    assert Bout([TARN], [orc("club")]).play("init plan Party 3 Foes 7").fight.order


def test_a_fireball_is_cast_at_a_crowd_but_not_into_a_melee():
    mage = MAGE | {"memorized": ["fireball"]}
    bout = Bout([mage, TARN], [orc("club", count=4, hp=6)], range=90).play("plan Mage")
    assert plan_of(bout, "Mage") == ("cast", "fireball", [f"Orc {n}" for n in range(1, 5)])
    bout.play("engage Tarn at Orc", "plan Mage")
    assert plan_of(bout, "Mage")[0] != "cast"


def test_sleep_is_not_wasted_on_the_undead():
    bout = Bout([MAGE | {"memorized": ["sleep"]}], [orc(count=4, hp=4, tags=["undead"])])
    assert plan_of(bout.play("plan Mage"), "Mage")[0] != "cast"


def test_a_dying_friend_is_healed_or_else_bound():
    bout = Bout([PRIEST | {"memorized": ["cure light wounds"]}, TARN], range=200)
    assert plan_of(bout.play("damage Tarn 23", "plan Odo"), "Odo") == (
        "cast",
        "cure light wounds",
        ["Tarn"],
    )
    bout = Bout([IDA, TARN], range=200).play("damage Tarn 23", "plan Ida")
    assert plan_of(bout, "Ida")[0] == "act"
    assert bout.play("init Party 3 Foes 7", "end").statuses("Tarn") == ["unconscious"]


def test_a_priest_turns_undead_once():
    bout = Bout([PRIEST], [orc(name="Skeleton", count=6, hp=4, tags=["undead"]), orc()])
    assert plan_of(bout.play("plan Odo"), "Odo")[0] == "turn"
    assert plan_of(bout.play("init Party 3 Foes 7", "auto number 2", "end"), "Odo")[0] == "melee"


@pytest.mark.parametrize(("status", "deed"), [("burning", "smother"), ("entangled", "free")])
def test_it_sees_to_itself_first(status, deed):
    bout = Bout([TARN], [orc("club")]).play(f"status Orc {status}", "plan")
    assert plan_of(bout, "Orc")[0] == deed


def test_it_gets_up():
    bout = Bout([TARN], [orc("club")], range=5).play("status Orc prone", "plan")
    assert not who(bout, "Orc").has("prone")


def test_a_coward_flees_at_half_and_the_mindless_go_for_the_nearest():
    bout = Bout([TARN], [orc("club", tactics="coward")]).play("damage Orc 16", "plan")
    assert plan_of(bout, "Orc")[0] == "retreat"
    bout = Bout([TARN, IDA], [orc("club", int=0)]).play("damage Ida 19", "range Orc to Tarn 20")
    assert plan_of(bout.play("plan"), "Orc")[2] == ["Tarn"]


def test_it_opens_a_door_that_is_in_its_way():
    rooms = ["#######", "#..#..#", "#..+..#", "#######"]
    bout = Bout([TARN | {"at": "B2"}], [orc("club", at="F2")], map=rooms).play("plan")
    for _ in range(3):
        bout.play("init Party 3 Foes 7", "end")
    assert who(bout, "Orc").engaged


def test_reinforcements_come_in_their_round_and_keep_the_fight_open():
    bout = Bout([TARN], [orc(), orc(name="Ogre", arrives=3)], range=80).play("damage Orc 40")
    assert not bout.fight.offers and who(bout, "Ogre").known_as is None
    bout.play("init Party 3 Foes 7", "end")
    assert who(bout, "Ogre") not in bout.fight.roster
    bout.play("init Party 3 Foes 7", "end")
    assert who(bout, "Ogre") in bout.fight.roster and who(bout, "Ogre").known_as == "Ogre"
    assert "Ogre arrives." in [line.text for line in bout.steps[-1].lines]


def test_someone_is_sent_to_wait_and_brought_in_early():
    bout = Bout([TARN], [orc(count=2)]).play("set Orc2 arrives 5")
    assert who(bout, "Orc 2") not in bout.fight.roster
    assert who(bout.play("arrive"), "Orc 2") in bout.fight.roster


def test_a_planned_spell_is_kept_when_its_targets_no_longer_need_it():
    bout = Bout([PRIEST | {"memorized": ["hold person"]}, TARN], [orc("club", count=2)], range=100)
    bout.play(
        "plan Odo", "act Tarn waits very fast", "init Party 3 Foes 7", "status Orc asleep", "next"
    )
    assert not bout.fight.order and who(bout, "Odo").sheet.memorized[0].count == 1


def test_ending_a_round_with_no_foe_left_spends_no_spell():
    bout = Bout([PRIEST | {"memorized": ["hold person"]}]).start("cast Odo hold person at Orc")
    bout.play("damage Orc 50", "end")
    assert who(bout, "Odo").sheet.memorized[0].count == 1
    assert [line.text for line in bout.steps[-1].lines] == ["Round 1 ends."]


def test_sleepers_are_offered_no_morale_check():
    bout = Bout([TARN], [orc(count=2)]).play("status Orc1 asleep", "damage Orc2 50")
    assert not bout.fight.offers


def test_a_planned_area_is_not_cast_once_friends_have_come_into_it():
    mage = MAGE | {"memorized": ["fireball"], "at": "A2"}
    bout = Bout(
        [mage, TARN | {"at": "B2"}], [orc("club", count=2, hp=6, at="P2")], map=["." * 20] * 3
    )
    bout.play("plan Mage", "act Tarn waits very fast", "init Party 3 Foes 7", "put Tarn O1", "next")
    if bout.fight.order:
        assert who(bout, "Tarn") not in current_power(bout.fight).victims
    assert who(bout, "Mage").sheet.memorized[0].count == 1


def test_one_who_is_webbed_on_the_way_stops_there_and_loses_the_attack():
    bout = Bout([MAGE | {"at": "A1"}], [orc("two-handed sword", at="M1")], map=["." * 14])
    bout.start("cast Mage web at G1", "melee Orc at Mage").play("auto", "auto save 1")
    assert who(bout, "Orc").has("webbed") and who(bout, "Orc").square.x > 5
    assert [done.outcome for done in bout.fight.done] == ["done", "lost"]


def test_it_goes_round_a_web_where_there_is_a_way():
    bout = Bout([MAGE | {"at": "A1"}], [orc("club", at="K1")], map=["." * 14] * 7)
    bout.start("cast Mage web at G1", "idle Orc").play("auto", "end", "plan Orc")
    for _ in range(2):
        bout.play("init Party 3 Foes 7", "auto save 1", "end")
    assert not who(bout, "Orc").has("webbed") and who(bout, "Orc").engaged


def test_it_shoots_sooner_than_wade_through_a_web():
    bout = Bout([MAGE | {"at": "A1"}], [orc("club", "sling", at="M1")], map=["." * 14])
    bout.start("cast Mage web at G1", "idle Orc").play("auto", "end", "plan Orc")
    assert plan_of(bout, "Orc") == ("fire", "sling", ["Mage"])


def test_it_passes_over_a_foe_who_has_no_free_side():
    hall = ["#####", "#.#.#", "#.#.#", "#...#", "#...#", "#####"]
    party = [TARN | {"at": "B2", "hp": 1}, IDA | {"at": "B3"}]
    assert plan_of(Bout(party, [orc("club", at="D5")], map=hall).play("plan"), "Orc")[2] == ["Ida"]


def test_a_plan_can_be_made_after_the_last_slot():
    bout = Bout([TARN, IDA], [orc("club")], range=5).start("melee Orc at Tarn").play("miss")
    assert plan_of(bout.play("plan Orc"), "Orc")[0] == "melee"


def test_a_great_crowd_spreads_over_a_great_crowd():
    party = [fighter("long sword", name="Guard", count=100)]
    bout = Bout(party, [orc("club", count=100)]).play("plan")
    aimed = Counter(each.declared.targets for each in bout.fight.combatants[100:])
    assert () not in aimed and max(aimed.values()) <= 3


def test_an_archer_keeps_its_slit_while_there_is_nothing_to_shoot():
    tower = ["....#....", "....=....", "....#....", "....####.", "........."]
    bout = Bout([TARN | {"at": "D5"}], [orc("short bow", "club", at="F2")], map=tower).play("plan")
    assert who(bout, "Orc").declared.reason == "keeps its post"
    assert str(who(bout.play("init Party 3 Foes 7", "end"), "Orc").square) == "F2"


def test_an_archer_prefers_one_in_the_open():
    party = [TARN | {"cover": 75, "hp": 19}, IDA | {"hp": 20}]
    assert plan_of(Bout(party, [orc("short bow")], range=90).play("plan"), "Orc")[2] == ["Ida"]


def test_a_foe_with_only_a_club_waits_behind_a_web():
    bout = Bout([MAGE | {"at": "A1"}], [orc("club", at="M1")], map=["." * 14])
    bout.start("cast Mage web at G1", "idle Orc").play("auto", "end", "plan Orc")
    assert who(bout, "Orc").declared.reason == "no safe way"


def test_it_strikes_the_one_beside_it_sooner_than_walk_off_to_a_weaker():
    party = [TARN | {"at": "C2", "hp": 90}, MAGE | {"at": "H2", "hp": 1}]
    bout = Bout(party, [orc("club", at="B2")], map=["." * 9] * 3).play("plan")
    assert plan_of(bout, "Orc")[2] == ["Tarn"]


def test_a_planned_door_opens_at_its_slot():
    rooms = ["#######", "#..#..#", "#..+..#", "#######"]
    bout = Bout([TARN | {"at": "B2"}], [orc("club", at="E3")], map=rooms).start("plan")
    assert bout.fight.map[2][3] == "+" and bout.play("auto").fight.map[2][3] == "'"


def test_a_foe_whom_nobody_can_get_at_is_not_merely_held():
    rooms = ["..=..", "..#.."]
    bout = Bout(
        [TARN | {"at": "A1"}], [PRIEST | {"at": "E1", "memorized": ["hold person"]}], map=rooms
    )
    assert plan_of(bout.play("plan"), "Odo")[0] != "cast"


@pytest.mark.parametrize(("strength", "stuck"), [(12, True), (13, False)])
def test_strength_13_is_through_a_square_of_web_in_five_rounds(strength, stuck):
    bout = Bout([MAGE], [orc(str=strength)]).start("cast Mage web at Orc").play("auto save 1")
    for _ in range(6):
        bout.again()
    assert who(bout, "Orc").has("webbed") == stuck


def test_one_who_is_caught_on_a_friends_square_stops_inside_the_web():
    foes = [orc("club", at="M2"), orc(name="Ug", at="I2")]
    bout = Bout([MAGE | {"at": "A2"}], foes, map=["." * 14] * 3)
    bout.start("cast Mage web at G2", "melee Orc at Mage").play("auto save 20", "auto save 1")
    assert who(bout, "Orc").has("webbed")
    assert who(bout, "Orc").square in bout.fight.clouds[0].squares


def test_a_spell_of_many_rounds_is_not_begun_again_in_its_last():
    priest = PRIEST | {"level": 12, "weapons": [], "memorized": ["insect plague"]}
    bout = Bout([priest], [orc(hp=300, hd=2)], range=300).play("cast Odo insect plague at Orc")
    bout.fight.combatants[0].planned = True
    for _ in range(9):
        bout.start().play("end")
    assert "casts insect plague" in bout.start().play("auto").said


@pytest.mark.parametrize(
    ("foe", "deed"), [(orc("club", count=6), "melee"), (MAGE | {"memorized": ["fireball"]}, "cast")]
)
def test_silence_is_kept_for_one_who_has_spells(foe, deed):
    bout = Bout([PRIEST | {"memorized": ["silence"]}], [foe], range=60).play("plan Odo")
    assert plan_of(bout, "Odo")[0] == deed


def test_haste_is_not_spent_on_friends_who_cannot_act():
    bout = Bout([MAGE | {"memorized": ["haste"]}, TARN, IDA], [orc("club")], range=200)
    bout.play("status Ida paralyzed 9", "plan Mage")
    assert sorted(plan_of(bout, "Mage")[2]) == ["Mage", "Tarn"]


def test_an_area_with_no_map_leaves_out_one_who_has_since_closed_with_the_party():
    foes = [orc(name="Worg", attacks=["bite 1d2"]), orc(count=3)]
    bout = Bout([MAGE | {"memorized": ["fireball"]}, TARN], foes, range=60)
    bout.play("plan Mage", "melee Worg at Tarn", "init Party 9 Foes 1")
    assert "Worg" in plan_of(bout, "Mage")[2]
    bout.play("miss", "auto")
    assert [each.name for each in bout.fight.roster if each.hp < each.max_hp] == [
        "Orc 1",
        "Orc 2",
        "Orc 3",
    ]


def test_nobody_goes_on_striking_a_statue():
    bout = Bout([TARN], [orc(attacks=["claw 1d4", "claw 1d4", "bite 1d6"])], range=5)
    bout.start("plan").play("status Tarn petrified", "miss")
    assert not bout.fight.order


@pytest.mark.parametrize(
    ("hidden", "victim", "stabs"),
    [(True, TARN, True), (False, TARN, False), (True, orc(name="Wolf", tags=["animal"]), False)],
)
def test_a_hidden_thief_opens_with_a_backstab_at_a_person(hidden, victim, stabs):
    thief = {"name": "Sly", "class": "thief", "level": 7, "hp": 30, "weapons": ["short sword"]}
    bout = Bout([victim], [thief | {"hidden": hidden}], range=30).play("plan")
    assert ("backstab" in who(bout, "Sly").declared.options) == stabs


def test_a_bowman_keeps_its_slit_whichever_weapon_is_listed_first():
    gate = ["..#..", "..+..", "..#..", "..#..", "..=.."]
    bout = Bout([TARN | {"at": "B1"}], [orc("long sword", "long bow", at="D5")], map=gate)
    assert who(bout.play("plan"), "Orc").declared.reason == "keeps its post"


@pytest.mark.parametrize(
    ("meanwhile", "said"), [("note x", "opens the door at C1."), ("draw C1 open", "no shut door")]
)
def test_a_door_is_opened_only_if_it_is_still_shut(meanwhile, said):
    bout = Bout([TARN | {"at": "A1"}], [orc("club", at="D1")], map=["..+.."]).start("plan")
    assert said in bout.play(meanwhile, "auto").said


@pytest.mark.parametrize(("save", "arrives"), [(20, True), (1, False)])
def test_a_walk_through_a_web_is_told_in_the_order_that_it_happens(save, arrives):
    bout = Bout([MAGE | {"at": "A1"}], [orc("two-handed sword", at="M1")], map=["." * 14])
    bout.start("cast Mage web at G1", "melee Orc at Mage").play("auto", f"auto save {save}")
    assert bout.said.startswith("Orc sets off for B1. Orc enters the web.")
    assert ("closes 55 ft" in bout.said) == arrives


def breathing(*commands, initiative="Party 3 Foes 7"):
    """A red dragon's cone is 90 ft long. It is planned at three who stand 20 ft off."""
    rest = [fighter("long sword", name=name, hp=99) for name in ("Ann", "Bob")]
    party = [each | {"hp": 99} for each in (TARN, IDA, RATH)]
    bout = Bout([*party, *rest], [orc("club")], range=20)
    bout.play('add "young adult red dragon" to Foes', 'set "young adult red dragon" name Red')
    bout.play(
        "place Ann,Bob Rear", "range Rear to Foes 80", "range Rear to Tarn,Ida,Rath 100", "plan Red"
    )
    assert plan_of(bout, "Red") == ("use", "breath", ["Tarn", "Ida", "Rath"])
    return bout.play(*commands, f"init {initiative}")


@pytest.mark.parametrize("change", ["damage Tarn,Ida 120", "range Tarn,Ida to Foes 200"])
def test_a_breath_is_aimed_again_when_the_dm_changes_the_scene_at_its_slot(change):
    assert plan_of(breathing().play(change), "Red")[2] == ["Ann", "Bob"]


def test_a_breath_turns_from_those_who_have_run_out_of_its_reach():
    bout = breathing("retreat Tarn,Ida", initiative="Party 1 Foes 10").play("auto", "auto")
    assert plan_of(bout, "Red")[2] == ["Ann", "Bob"]


def test_a_breath_spares_a_friend_who_has_closed_with_its_targets():
    bout = breathing("melee Orc at Tarn").play("go Orc", "miss")
    assert plan_of(bout, "Red")[2] == ["Ann", "Bob"]


def test_one_with_nobody_left_to_breathe_on_does_something_else():
    bout = breathing().play("range Party to Foes 150")
    assert plan_of(bout, "Red")[1] != "breath" and bout.order and "skipped" not in bout.said


def test_the_dms_own_aim_for_a_planned_breath_stands():
    assert plan_of(breathing().play("adjust at Ann", "note so be it"), "Red")[2] == ["Ann"]


def test_a_planned_foe_acts_in_the_round_in_which_a_command_wears_off():
    odo = {"name": "Odo", "class": "cleric", "level": 1, "hp": 90}
    bout = Bout([odo, fighter("two-handed sword", hp=90)], [orc(hp=90, size="G")], range=5)
    bout.start("plan", "cast Odo command at Orc", "melee Tarn at Orc").play("auto")
    assert bout.statuses() == ["obeying"]
    bout.again().play("yes")
    assert "Orc" in [bout.fight.combatants[slot.actor].name for slot in bout.fight.order]


def test_a_plan_walks_to_the_dying_and_binds_them_at_its_slot():
    party = [fighter(at="A1", hp=4), fighter(name="Rath", at="F1", hp=40)]
    bout = Bout(party, [orc(at="Z3")], map=["." * 30] * 3)
    bout.play("damage Rath 43", "plan Tarn").start()
    assert "dying" in bout.statuses("Rath")
    bout.play("go Tarn", "next")
    assert bout.statuses("Rath") == ["unconscious"]
    assert bout.fight.combatants[0].square.x == 4


def test_a_dragon_claws_and_bites_sooner_than_buffet():
    bout = Bout(
        [fighter(name=name, level=6, hp=45, ac=2) for name in ("Tarn", "Rath")], [], range=5
    )
    bout.play('add "young adult red dragon" to Foes', 'set "young adult red dragon" name Red')
    bout.play('set Red powers kick,"wing buffet"', "set Red memorized none", "plan")
    assert bout.fight.combatants[2].declared.action == "melee"


def test_one_who_cannot_hurt_the_foe_leaves_it_to_those_who_can():
    party = [fighter("club"), fighter("long sword +1", name="Rath")]
    bout = Bout(party, [orc(plus_to_hit=1)]).play("plan Party")
    assert [who.declared.action for who in bout.fight.combatants[:2]] == ["idle", "melee"]


def test_a_planned_breath_on_a_map_names_only_those_whom_it_catches():
    party = [fighter(name=n, at=at, hp=60) for n, at in (("Al", "P2"), ("Bo", "Q2"), ("Cy", "A2"))]
    breath = {"name": "breath", "area": {"line": 40}, "effects": [{"damage": "9d6"}]}
    bout = Bout(party, [orc(at="K2", powers=[breath])], map=["." * 20] * 3).play("plan")
    assert sorted(bout.fight.combatants[3].declared.targets) == [0, 1]


@pytest.mark.parametrize(("statuses", "weapon"), [([], "long sword"), (["mounted"], "heavy lance")])
def test_a_plan_takes_up_a_lance_only_in_the_saddle(statuses, weapon):
    bout = Bout([fighter("long sword", "lance", statuses=statuses)], range=5).play("plan Tarn")
    assert bout.fight.combatants[0].declared.weapon == weapon


def test_one_who_is_planned_after_its_spell_does_no_more_that_round():
    mage = {"name": "Mira", "class": "mage", "level": 3, "hp": 9, "weapons": ["dart"]}
    bout = Bout([mage | {"memorized": ["magic missile x2"], "items": ["wand of magic missiles"]}])
    assert not bout.start("cast Mira magic missile at Orc").play("auto", "plan Mira").fight.order


def test_one_who_tends_a_friend_from_afar_spends_the_round_on_the_way():
    party = [fighter(at="A1"), fighter(name="Rath", at="AD1", hp=40)]
    bout = Bout(party, [orc(at="Z3")], map=["." * 30] * 3)
    bout.play("damage Rath 43", "tend Tarn at Rath").start().play("go Tarn", "next")
    assert "dying" in bout.statuses("Rath")
    assert bout.fight.combatants[0].square.x == 24


@pytest.mark.parametrize(
    ("row", "cause"),
    [("..#..", "walls or a shut door"), (".....", "no room beside it")],
)
def test_one_who_cannot_close_is_told_what_is_in_the_way(row, cause):
    party = [fighter(at="B1"), fighter(name="Rath", at="D1")]
    bout = Bout(party, [orc(at="E1")], map=[row])
    board, (tarn, _, foe) = Board(bout.fight), bout.fight.combatants
    assert cause in board.hindrance(tarn, foe)


@pytest.mark.parametrize(
    ("foe", "attacked"), [({}, "Tarn"), ({"tags": ["mindless"]}, "Tarn"), ({"fly": 18}, "Mira")]
)
def test_with_no_map_a_fighter_screens_the_mage_from_those_on_foot(foe, attacked):
    mage = {"name": "Mira", "class": "mage", "level": 3, "hp": 8, "memorized": ["sleep"]}
    bout = Bout([mage, fighter(hp=30, ac=4)], [orc("club", **foe)], range=30).play("plan Orc")
    (target,) = bout.fight.combatants[2].declared.targets
    assert bout.fight.combatants[target].name == attacked


def test_a_side_whose_spells_cannot_harm_a_rooted_foe_gives_it_up():
    cleric = {"name": "Odo", "class": "cleric", "level": 3, "hp": 18, "memorized": ["slow poison"]}
    bout = Bout([fighter("club"), cleric], [], range=60).play('add "green slime"', "plan Party")
    assert [who.declared.action for who in bout.fight.combatants[:2]] == ["retreat", "retreat"]
