"""Playing, declaring, adding and editing from the screen alone."""

import errno
import os

import pytest

from benchmarks.fights import big_encounter
from tests.support import ORC, encounter, fighter
from tests.ui.screen_driver import ScreenDriver
from tracker.engine.model.options import OPTIONS
from tracker.engine.model.sheet import Encounter
from tracker.game.actions import ALL_COMMANDS
from tracker.library.library import Library
from tracker.storage.save_file import Save
from tracker.ui.fight.key_actions import ACTIONS
from tracker.ui.key_bindings import BINDINGS

START = "init Party 3 Foes 7"
ROOM = """3. Guardroom. Three men dice by the fire.
Bandits (3): AC 7; MV 12; HD 1; hp 6, 4, 2; THAC0 19; #AT 1; Dmg 1-6; SZ M

Cave Beast: AC 4 (8); MV 9; HD 6+3; hp 33; #AT 3; D 1-3/1-3/2-12; SZ L"""


@pytest.fixture
def dm(tmp_path):
    return ScreenDriver.at_fight(tmp_path)


@pytest.fixture
def archer(tmp_path):
    return ScreenDriver.at_fight(
        tmp_path, encounter([fighter("long bow", "long sword", "dagger", str=17)])
    )


def test_four_characters_and_a_pasted_room_reach_initiative(tmp_path):
    dm = ScreenDriver.at_home(tmp_path).press("n⏎")
    for name in ("Kanali", "Tarn", "Mira", "Pip"):
        dm.press(f"a⏎{name}⏎12⏎5⏎fighter⏎2⏎long sword⏎⏎⏎⏎")
    dm.router.paste(ROOM)
    assert "3 × Bandit" in dm.text
    assert len(dm.state["combatants"]) == 4  # nothing joins before the preview is accepted
    dm.press("⏎" + "m1c⏎" + "m2k⏎" + "2⏎")
    assert [dm[f"Bandit {n}"]["hp"] for n in (1, 2, 3)] == [6, 4, 2]
    assert len(dm.state["order"]) == 4 + 3 + 3


def test_characters_entered_once_join_the_next_fight_with_one_key(tmp_path):
    dm = ScreenDriver.at_home(tmp_path).press(
        "n⏎" + "a⏎Wolf⏎12⏎5⏎ranger⏎2⏎dart x9⏎⏎⏎⏎" + "dw5⏎" + "Fq"
    )
    dm.press("Hn⏎p")
    assert (dm["Wolf"]["hp"], dm["Wolf"]["side"], dm["Wolf"]["ammo"]) == (
        7,
        "Party",
        {"dart": 9},
    )


def test_the_attack_panel_gives_every_reason(archer):
    archer.press("r⏎300⏎" + "ft" + "o⏎" + "co5⏎" + ":" + START + "⏎")
    assert "NEEDS 20+" in archer.text
    assert "THAC0 20 against AC 6 = 14 · medium range -2 · 50% cover -4" in archer.text


def test_the_damage_prompt_adds_up_as_it_is_typed(archer):
    archer.press("mto⏎:" + START + "⏎" + "15⏎5")
    assert "1d8 → 5 +1 = 6" in archer.text
    archer.press("⌫=9⏎")
    assert archer["Orc"]["hp"] == 21


def test_a_die_that_cannot_be_is_refused_and_nothing_typed_is_lost(archer):
    archer.press("mto⏎:" + START + "⏎" + "15⏎9⏎")
    assert "1d8 cannot show 9" in archer.text
    archer.press("⌫4⏎")
    assert archer.last == "attack 15 damage 4"


def test_grabbing_a_chair_shows_its_class_and_penalty(archer):
    archer.press("mtosmall chair")
    assert "-4 to hit, more against armor; class 2 small framework" in archer.text
    archer.press("⏎:" + START + "⏎")
    assert archer.state["preview"]["needs"] == 14 + 2 + 2 + 1 - 1


def test_options_and_a_second_weapon_come_from_pickers(archer):
    archer.press("mto⇥charge⇥second⏎dagger⏎")
    assert archer.last == 'melee Tarn at Orc with "long sword" and dagger charge'
    archer.press("fto⇥quick⏎4⏎")
    assert archer.last == 'fire Tarn at Orc with "long bow" quick 4'


def test_one_key_overrules_what_the_rules_forbid(archer):
    archer.press("stpinned⏎⏎" + "fto⇥half⏎")
    assert "pinned and cannot move" in archer.text
    archer.press("y")
    assert archer.last.endswith("half-move allowed")


@pytest.mark.parametrize(
    ("keys", "field"),
    [
        ("⏎12", "name"),
        ("Rath⏎⏎4", "hp"),
        ("Rath⏎12⏎hit points⏎fighter", "ac"),
        ("Rath⏎12⏎4⏎needs a name⏎3", "class"),
    ],
)
def test_a_refused_form_points_at_the_field_at_fault(dm, keys, field):
    assert dm.press(f"a⏎{keys}<ctrl+s>").text.partition("▶")[2].split()[0] == field


def test_one_key_overwrites_a_monster_that_is_remembered_again(dm):
    assert "Overwrite it" in dm.press("/remember⏎g⏎" * 2).text
    assert "is in your bestiary" in dm.press("y").text


def test_backspace_goes_back_a_prompt(dm):
    dm.press("dg⌫k3⏎")
    assert (dm["Ogre"]["hp"], dm["Kanali"]["hp"]) == (60, 87)


@pytest.mark.parametrize(
    ("keys", "hurt"),
    [
        ("o4", ["Orc 4"]),
        ("o⏎", [f"Orc {n}" for n in range(1, 7)]),
        ("1", ["Kanali", "Tarn", "Mira", "Pip"]),
        (",ko2g⏎", ["Kanali", "Orc 2", "Ogre"]),
        ("/orc2-3⏎", ["Orc 2", "Orc 3"]),
        ("→→⏎", ["Tarn"]),
    ],
)
def test_ways_to_say_who(dm, keys, hurt):
    dm.press(f"d{keys}1⏎")
    assert [
        name for name, who in dm.state["combatants"].items() if who["hp"] < who["max_hp"]
    ] == hurt


def test_a_group_is_edited_as_one_and_the_turn_stays(dm):
    dm.press(":" + START + "⏎n" + "eo⏎↓↓↓2⏎")
    assert {dm[f"Orc {n}"]["ac"] for n in range(1, 7)} == {2}
    assert dm.state["order"][0]["actor"] == "Tarn"


def test_a_status_of_ones_own_takes_numbers(dm):
    dm.press("skinspired⏎3↓2⏎:" + START + "⏎")
    assert "inspired +2" in dm.text


def test_a_fallen_target_is_asked_for_once(dm):
    dm.press(":" + START + "⏎" + "dg60⏎" + "16⏎")
    assert "Whom does Kanali attack" in dm.text
    dm.press("o33⏎")
    assert dm["Orc 3"]["hp"] == 27


def test_an_offer_takes_one_key(dm):
    dm.press(":damage orc1-3 30⏎")
    assert "check morale? [y yes, z no]" in dm.text
    dm.press("y")
    assert "morale" in dm.game.steps[-1].lines[0].text


def test_the_players_saves_come_as_one_queue(dm):
    dm.press("b1" + "10⏎" + "breath⏎" + "20⏎" + "1⏎" + "17⏎" + "16⏎")
    assert [dm[name]["hp"] for name in ("Kanali", "Tarn", "Mira", "Pip")] == [85, 80, 85, 80]


def test_a_line_of_the_log_is_corrected_and_undo_takes_that_back(dm):
    dm.press(":" + START + "⏎" + ":hit 21⏎" + "9⏎9⏎9⏎" + "lhits⏎" + "⌫⌫12⏎")
    assert dm["Ogre"]["hp"] == 48
    assert "Ogre has 48 hp (was 39)" in " ".join(dm.text.split())
    assert dm.press("u")["Ogre"]["hp"] == 39


def test_the_log_opens_an_attacks_arithmetic_and_rewinds(dm):
    dm.press(":" + START + "⏎" + "17⏎5⏎" + "9⏎9⏎" + "lhits")
    assert "THAC0 20 against AC 5: 15" in dm.text
    dm.press("⇥")
    assert (len(dm.game.steps), dm.state["order"][0]["actor"]) == (2, "Tarn")


@pytest.mark.parametrize(
    ("words", "keys", "command"),
    [
        ("hide behind", "g5⏎", "cover Ogre 50"),
        ("blind", "g2⏎", "status Ogre blinded 2"),
        ("forest", "sev⏎40⏎", "terrain severe 40"),
        ("engage", "kg", "engage Kanali at Ogre"),
        ("improvise", "antler⏎spear⏎2⏎⏎⏎", "improvise antler as spear class 2"),
    ],
)
def test_the_palette_finds_actions_by_plain_words(dm, words, keys, command):
    assert dm.press(f"/{words}⏎{keys}").last == command


def test_every_command_and_option_is_in_the_palette(dm):
    labels = {choice.label for choice in dm.press("/").router.top.choices}
    assert labels >= {command.name for command in ALL_COMMANDS.all}
    assert {label.partition(": ")[2] for label in labels} >= OPTIONS.keys() - {"anyway"}
    assert ACTIONS.keys() == BINDINGS.keys()


def test_the_command_bar_completes_and_remembers(dm):
    dm.press(":stat⇥og⇥bli⇥2⏎")
    assert dm.last == "status Ogre blinded 2"
    assert ": status Ogre blinded 2" in dm.press(":↑").text


def test_a_pack_is_chosen_on_screen_and_named_there(dm):
    dm.press(",pack cald⏎⎋")
    assert "caldornean" in dm.text.splitlines()[0]
    assert "2d6+4" in dm.press("kheavy crossbow").text


def test_the_mouse_alone_plays(dm):
    dm.click("Ogre  ").click("cover").click("75% cover")
    dm.click("⏎ to").click("u undo")
    assert (dm["Ogre"]["cover"], dm.state["step"]) == (75, "declare")


def test_pasted_keys_and_commands_are_played(dm):
    dm.router.paste("dg7\n")
    dm.router.paste("damage ogre 3\ncover ogre 25\n")
    assert (dm["Ogre"]["hp"], dm["Ogre"]["cover"], dm.at_rest) == (50, 25, True)


def test_pasted_prose_is_not_taken_for_keys(dm):
    dm.router.paste("quite a dull room, under the stairs")
    assert not dm.router.done
    assert not dm.game.steps


def test_the_current_slot_stays_in_view_among_200(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, big_encounter(200, None), START)
    for _ in range(60):
        actor = dm.press("n").state["order"][0]["actor"]
        assert actor.split()[1] in dm.text.partition("│ ▶ ")[2].splitlines()[0]


def test_an_empty_fight_says_how_to_begin(tmp_path):
    assert "Nobody is in this fight yet" in ScreenDriver.at_fight(tmp_path, Encounter()).text


def test_the_sample_fights_tips_follow_play_and_can_be_turned_off(tmp_path):
    dm = ScreenDriver.at_home(tmp_path).press("s")
    assert "Type the players' d10" in dm.text
    assert "type the d20" in dm.press(":init Party 3 Raiders 7⏎").text
    assert "Tip:" not in dm.press(".").text
    assert "Tip:" not in ScreenDriver.at_home(tmp_path).press("s").text


def test_every_sample_fight_plays_on_enter_alone(tmp_path):
    for title in Library().encounters():
        dm = ScreenDriver.at_home(tmp_path).press(f"o{title}⏎")
        for _ in range(80):
            if dm.state["round"] < 3:
                dm.press("⏎" if dm.at_rest else "→⏎" if "by name" in dm.text else "⏎")
        assert dm.state["round"] == 3, f"{title}\n{dm.text}"


def test_a_new_target_is_chosen_before_the_player_rolls(dm):
    dm.press(":" + START + "⏎" + "dg60⏎" + "⏎⏎")
    assert dm.last == "adjust at Orc1"
    assert "d20 for Kanali" in dm.text


def test_one_orcs_roll_is_corrected_and_the_others_keep_theirs(dm):
    dm.press(":" + START + "⏎nnnn⏎")
    before = [line.text for line in dm.game.steps[-1].lines if "scimitar" in line.text]
    dm.press("lorc 2's⏎" + "20⏎")
    after = [line.text for line in dm.game.steps[-1].lines if "scimitar" in line.text]
    assert "hits Tarn: 20 against 15" in after[1]
    assert [text.partition(" (")[0] for text in after[2:]] == [
        t.partition(" (")[0] for t in before[2:]
    ]


def test_an_impossible_shot_offers_the_ways_on(archer):
    archer.press("fto⏎" + "r⏎700⏎" + ":" + START + "⏎⏎")
    assert "out of range at 700 ft" in archer.text
    assert archer.press("d100⏎").state["preview"]["needs"] == 14


def test_a_finished_fight_does_not_play_on(dm):
    assert "The fight is over." in dm.press("F⏎").text
    assert "Saved fights" in dm.press("⏎").text


def test_those_with_no_action_are_named_before_initiative_unless_it_is_meant(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()]))
    assert "No action yet: Tarn." in dm.text
    assert "No action yet" not in dm.press("oti").text


def test_a_rest_before_the_fight_restores_those_who_have_joined(tmp_path):
    dm = ScreenDriver.at_home(tmp_path).press("n⏎" + "a⏎Rath⏎12⏎⏎⏎⏎⏎⏎⏎⏎" + "dr5⏎" + "F⏎⏎" + "n⏎p")
    assert dm["Rath"]["hp"] == 7
    assert dm.press("/short rest⏎")["Rath"]["hp"] == 12
    assert dm.press("dr2⏎F⏎⏎n⏎p")["Rath"]["hp"] == 10


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("reload", "reload"),
        ("knock down", "prone"),
        ("grapple", "held"),
        ("magic missile", "cast magic missile"),
        ("switch weapon", "melee"),
        ("wrong roll", "amend"),
        ("roll dice", "roll"),
        ("initiative", "init"),
        ("dark", "scene"),
        ("players", "players' screen"),
        ("called shot", "fire"),
        ("stand up", "stand"),
        ("fireball", "blast"),
        ("sleep", "asleep"),
        ("dam", "damage"),
        ("run away", "retreat"),
    ],
)
def test_the_palettes_first_answer(dm, words, found):
    assert dm.press(f"/{words}").router.top.chosen.label == found


def test_a_refused_command_closes_the_bar_and_can_be_recalled(dm):
    assert "did you mean damage?" in dm.press(":damge ogre 3⏎").text
    assert dm.press("dg7⏎")["Ogre"]["hp"] == 53
    assert ": damge ogre 3" in dm.press(":↑").text


def test_a_key_read_in_the_help_can_be_pressed_there(dm):
    assert dm.press("?dg7⏎")["Ogre"]["hp"] == 53


def test_with_no_foe_standing_enter_ends_the_round(dm):
    assert "Only one side stands." in dm.press(":" + START + "⏎" + "d299⏎").text
    assert dm.press("⏎").state["round"] == 2


def two_handed(tmp_path, *commands):
    tarn = fighter("long sword", "long bow", "dagger")
    return ScreenDriver.at_fight(
        tmp_path, encounter([tarn], [ORC, {**ORC, "name": "Gnoll"}]), *commands
    )


def test_the_off_hand_defaults_to_another_melee_weapon(tmp_path):
    dm = two_handed(tmp_path).press("mto⇥second⏎⏎")
    assert dm.last == 'melee Tarn at Orc with "long sword" and dagger'


def test_a_new_target_keeps_both_weapons_and_one_can_still_be_chosen(tmp_path):
    dm = two_handed(tmp_path, "melee Tarn at Orc with long sword and dagger").press("mtg⏎")
    assert dm.last == 'melee Tarn at Gnoll with "long sword" and dagger'
    assert dm.press("mto↓⏎").last == 'melee Tarn at Orc with "long sword"'


def test_spells_of_sheets_and_of_this_fight_are_in_every_picker(tmp_path):
    party = [fighter(), fighter(name="Mira", spells={"zap": 2})]
    dm = ScreenDriver.at_fight(tmp_path, encounter(party), "cast Tarn zot time 4")
    assert dm.press("/cast zap⏎m").last == "cast Mira zap"
    assert dm.press("/cast zot⏎t").last == "cast Tarn zot"
    assert "time 2" in dm.press("o1czap").text


def test_a_status_is_found_by_its_cause(tmp_path):
    assert two_handed(tmp_path).press("sohold⏎⏎").last.strip() == "status Orc held"


@pytest.mark.parametrize(
    "block", ["Guard (3): AC 6; HD 1", "Fire Toad\nArmor Class: 6\nHit Dice: 1"]
)
def test_a_pasted_stat_block_that_begins_like_a_command_is_previewed(tmp_path, block):
    dm = two_handed(tmp_path)
    dm.router.top.paste(block)
    assert dm.press("⏎").last.startswith("add ")


@pytest.mark.parametrize("keys", ["n", "u", "dg7⏎"])
def test_a_step_that_the_disk_refuses_is_never_shown(keys, monkeypatch, tmp_path):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    dm = ScreenDriver.at_fight(tmp_path, None, "init Party 3 Foes 7", "next").press(keys[:-1])
    top = dm.text.splitlines()[:8]
    before = dm.game.fight, list(dm.game.steps), dm.game.save.path.read_bytes()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        dm.press(keys[-1])
    assert "Not saved, so nothing has changed: no space left" in dm.text
    assert dm.text.splitlines()[:8] == top
    assert (dm.game.fight, dm.game.steps, dm.game.save.path.read_bytes()) == before
    dm.press(keys[-1])
    assert Save(dm.game.save.path).read().fight == dm.game.fight != before[0]


def test_a_step_is_saved_even_if_its_page_cannot_be_drawn(monkeypatch, tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, None, "init Party 3 Foes 7")
    assert "d20 for Kanali" in dm.text
    monkeypatch.setattr("tracker.ui.fight.page.footer", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        dm.press("n")
    assert len(Save(dm.game.save.path).read().steps) == 2


def test_two_weapons_are_found_by_typing_and(archer):
    archer.press("mtoand dag⏎")
    assert archer.game.fight.combatants[0].declared.offhand == "dagger"


def test_binding_from_the_menu_takes_the_binders_round(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter(), fighter(name="Ida", hp=2)]))
    tarn, ida, _ = dm.press(":damage Ida 5⏎otn").game.fight.combatants
    assert (dm.last, tarn.declared.text) == ("tend Tarn at Ida", "binds Ida's wounds")
    assert ida.has("dying")
    ida = dm.press(":init Party 2 Foes 7⏎:go Tarn⏎n").game.fight.combatants[1]
    assert ida.status_names == ["unconscious"]


def test_enter_has_a_guard_strike_first(tmp_path):
    fight = encounter([fighter("spear")], [{"name": "Orc", "hp": 40, "weapons": ["club"]}])
    dm = ScreenDriver.at_fight(tmp_path, fight, "guard Tarn", "melee Orc at Tarn")
    assert "have the guard strike first" in dm.press(":init Party 7 Foes 3⏎").text
    assert "d20 for Tarn" in dm.press("⏎").text
