"""Blocks as a DM writes them for a lair's master and its servants."""

import pytest

from tests.support import bundled


def sheets(text):
    return [block.sheet for block in bundled().stat_blocks(text)]


@pytest.mark.parametrize("link", ["stir, and", "hold the stair, while"])
def test_a_second_bracket_is_not_named_for_the_first_ones_verb(link):
    text = f"4 zombies (AC 8; HD 2; D 1-8) {link} 2 ghouls (AC 6; HD 2; D 1-3/1-3/1-6) wait."
    _, ghouls = sheets(text)
    assert (ghouls.name, ghouls.count, "undead" in ghouls.tags) == ("Ghoul", 2, True)


def test_a_known_monster_is_worth_its_usual_xp_only_at_its_usual_hit_dice():
    usual, bigger, priced = (
        sheets(f"Ghoul: AC 6; Dmg 1-3/1-3/1-6; {more}")[0]
        for more in ("HD 2", "HD 4", "HD 2; XP 90")
    )
    assert (usual.xp, bigger.xp, priced.xp) == (175, None, 90)


def test_coins_go_in_the_purse_but_not_what_a_gem_is_worth():
    (boss,) = sheets("Boss: AC 5; HD 3; Dmg 1-8; Equipment: 1,200 gp, a ruby worth 50 gp, 7 sp")
    assert boss.purse == "1200 gp, 7 sp"


def test_a_spell_with_uses_a_day_is_a_power():
    (hag,) = sheets("Mire witch: AC 4; HD 6; Dmg 1-6; SA sleep 2/day, darkness at will")
    assert [(each.name, each.uses) for each in hag.powers] == [("sleep", 2), ("darkness", None)]


def test_a_named_dragon_has_its_own_breath_and_its_ages_kick():
    (wyrm,) = sheets(
        "Skorn, adult blue dragon: AC -1; HD 16; Dmg 1-8/1-8/3-24;"
        " SA breath (lightning bolt 5' wide and 90' long, 9d8)"
    )
    breath = wyrm.powers[0]
    assert (breath.area.line, breath.area.width) == ("90", "5")
    assert "kick" in [each.name for each in wyrm.powers]


def test_a_to_hit_bonus_and_an_ascending_ac_give_way_to_the_originals():
    keys = "armor_class_descending: 4\nac: 16\nhit_dice: 3\nthac0_original: 17\nto_hit: 3"
    (block,) = bundled().stat_blocks(f"```statblock\nname: Fen cur\n{keys}\ndamage: 1d6\n```")
    assert (block.sheet.ac, block.sheet.thac0, block.unread) == (4, 17, ())


def test_a_bold_name_over_the_figures_beats_a_heading_with_prose_under_it():
    (sheet,) = sheets("# 12 VATS\n\nThey bubble.\n\n**Ysmay**\n\nAC 9, HD 2, Dmg 1d8")
    assert (sheet.name, sheet.count) == ("Ysmay", 1)


def test_hit_points_may_stand_in_a_bracket_after_the_ac():
    assert sheets("Old Tam\nClass: Thief\nTHAC0: 20\nArmor Class: 8 (7 HP)")[0].hp == ("7",)


def test_hit_points_with_a_roll_added_are_one_creatures():
    (sheet,) = sheets("Shaman: AC 5; HD 7; hp 30 + 1-8; Dmg 1-8")
    assert (sheet.count, sheet.hp) == (1, ("30",))


@pytest.mark.parametrize(
    ("lead", "name"),
    [
        ("Aldo of Elmgrove.\n", "Aldo of Elmgrove"),
        ("Young\nwolves have these figures: ", "Young wolf"),
    ],
)
def test_a_name_may_end_in_a_stop_or_run_over_a_line(lead, name):
    assert sheets(f"{lead}AC 7; HD 2; Dmg 1-4")[0].name == name
