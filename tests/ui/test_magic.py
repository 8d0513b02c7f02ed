"""Spells, items, powers, turning and unarmed combat, from the screen alone."""

import pytest

from tests.support import Bout, encounter, fighter
from tests.ui.screen_driver import ScreenDriver, with_magic
from tracker.commands.run import begin
from tracker.engine.rules.magic.preview import current_power
from tracker.narration.powers import explain
from tracker.views.as_encounter import restaged
from tracker.views.plain import situation

START = ":init Party 3 Foes 7⏎"


@pytest.fixture
def dm(tmp_path):
    return ScreenDriver.at_fight(tmp_path, with_magic())


def listed(dm):
    return [(choice.key, choice.label) for choice in dm.router.top.found]


def flat(dm):
    return " ".join(dm.text.split())


def test_memorized_spells_come_first_with_their_castings_and_spent_ones_last(dm):
    dm.press("Cmsl⏎o⏎" + START + "⏎⏎" + "Cm")
    assert listed(dm)[:4] == [
        ("2×", "magic missile"),
        ("1×", "mirror image"),
        ("1×", "fireball"),
        ("0×", "sleep"),
    ]
    assert "5d6 fire, save for half" in dm.text
    assert listed(dm.press("ima"))[0] == ("1×", "mirror image")


def test_a_spell_that_is_not_memorized_takes_one_key_to_allow(dm):
    assert "Mira has no bless memorized" in dm.press("Cmbless⏎1").text
    assert dm.press("y").last == "cast Mira bless at Party allowed"


def test_a_spell_on_oneself_asks_for_no_target(dm):
    assert dm.press("Cmmir⏎").last == 'cast Mira "mirror image"'
    assert "(3 images)" in dm.press(START + "2⏎").text


def test_an_unknown_spell_asks_for_its_time_and_leaves_its_effects_to_the_dm(dm):
    assert "Its effect:" in dm.press("Ctzorch⏎2⏎" + START + "⏎").text


def test_the_panel_explains_a_spell(dm):
    told = flat(dm.press("Cmf⏎,o⏎d⏎" + START))
    # A fighter of level 1 saves against spells on 17, and one of level 9 on 11.
    for words in ("5d6 fire, save for half", "on 17", "Dragon resists 30%, saves on 11"):
        assert words in told
    assert "Left out: Ghoul ×12" in dm.press("twcsl⏎2").text


def test_targets_may_wait_for_the_slot_and_be_changed_there(dm):
    assert "⏎ to choose its targets" in dm.press("Cmf⏎⏎" + START).text
    assert "fireball → Orc ×6" in dm.press("⏎⏎").text
    assert "fireball → Wight" in dm.press("ttw").text
    dm.press("10⏎")
    assert (dm["Orc 1"]["hp"], dm["Wight"]["hp"] in (10, 15)) == (30, True)


def test_enter_rolls_the_casters_dice_and_asks_for_a_players_save(dm):
    assert "Aldo" in dm.press("Cmf⏎a" + START + "⏎").text.splitlines()[-2]
    hurt = 30 - dm.press("1⏎")["Aldo"]["hp"]
    assert 5 <= hurt <= 30


def test_a_digit_does_not_resolve_a_spell_that_has_no_die(dm):
    assert "No die is due" in dm.press("Cah⏎o⏎" + START + "5").text
    assert dm["Aldo"]["memorized"]["hold person"] == 1


def test_a_spell_out_of_range_offers_the_ways_on(dm):
    assert "out of range at 500 ft" in dm.press("r⏎500⏎" + "Cmsl⏎o⏎" + START).text
    assert dm.press("⏎a" + "2⏎")["Orc 2"]["statuses"] == ["asleep"]


def test_a_cure_reaches_one_who_is_down(dm):
    dm.press("dt10⏎" + "Cac⏎t" + START + "6⏎")
    assert dm["Tarn"]["hp"] > 0


def test_a_paladin_lays_on_hands(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, with_magic(), "set aldo class paladin level 4")
    assert listed(dm.press("oa"))[0] == ("1", "lay on hands")
    assert dm.press("1t" + START + "⏎")["Tarn"]["hp"] == 10 + 2 * 4


def test_an_item_that_is_not_on_the_sheet_is_free_text(dm):
    assert dm.press("Amwand⏎of wonder⏎").last == 'use Mira "wand of wonder"'


def test_enter_takes_the_only_one_who_can_turn(dm):
    assert "Ghoul ×12 turned on 4" in dm.press("T⏎" + START).text


@pytest.mark.parametrize("way", ["punch", "wrestle", "overbear"])
def test_unarmed_attacks_are_among_the_weapons_and_in_the_palette(dm, way):
    assert dm.press(f"mtw{way}⏎").last == f"melee Tarn at Wight {way}"
    assert dm.press(f"/melee: {way}⏎td").last == f"melee Tarn at Dragon {way}"


def test_a_running_spell_is_dismissed_from_the_palette(dm):
    dm.press("Cmsl⏎o⏎" + START + "3⏎")
    assert dm.press("/dismiss⏎m⏎")["Orc 1"]["statuses"] == []


def test_a_spells_die_is_corrected_in_the_log(dm):
    dm.press("Cmmag⏎w" + START + "9⏎")
    assert dm["Wight"]["hp"] == 20 - 9 - 3
    assert dm.press("l⏎⌫4⏎")["Wight"]["hp"] == 20 - 4 - 3


def test_the_sheet_tells_of_spells_items_and_powers(dm):
    assert "magic missile, 2 of 2 left: 3 × 1d4+1" in dm.press("im").text
    assert "wizard spells a day, by level: 4/2/1" in dm.text
    assert "potion of healing, 2 left: heals 2d4+2" in dm.press("⎋it").text
    assert "breath, 3 left: 8 fire" in dm.press("⎋id").text
    assert "resistance: 30" in dm.text


def edit(dm, tag, field, keys):
    form = dm.press(f"e{tag}").router.top
    place = [each.name for each in form.fields].index(field)
    return dm.press("↓" * place + keys + "⏎")


def test_the_edit_form_has_the_fields_of_magic(dm):
    edit(dm, "t", "items", "<end>, ring of protection +1")
    edit(dm, "t", "experience", "20000")
    assert dm["Tarn"]["items"] == {"potion of healing": 2, "ring of protection +1": 1}
    assert dm["Tarn"]["experience"] == 20000
    assert "+4 temp hp" in edit(dm, "t", "temp_hp", "4").press("I").text
    dm.press("⎋")
    assert "lay on hands" in edit(dm, "d", "powers", "<end>, lay on hands").press("od").text
    assert "8 fire" in dm.text


def test_editing_the_memorized_spells_keeps_those_that_a_rest_restores(dm):
    dm.press("Cmsl⏎o⏎" + START + "3⏎")
    edit(dm, "m", "memorized", "<end>, hold person")
    assert "room for 1" in flat(dm)
    assert dm.press(":restore mira⏎")["Mira"]["memorized"]["sleep"] == 1


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("fireball", "level: wizard 3"),
        ("lay on hands", "uses: 1 a day"),
        ("potion of healing", "heals 2d4+2"),
    ],
)
def test_the_reference_has_spells_powers_and_items(dm, words, told):
    assert told in dm.press(f"k{words}").text


def test_plain_mode_explains_a_spells_slot():
    bout = Bout([fighter(name="Mira", level=5, **{"class": "mage"})])
    told = " ".join(situation(bout.start("cast mira fireball at orc").fight))
    assert "5d6 fire, save for half" in told
    assert "Orc saves on 17" in told


def test_a_cure_is_still_cast_when_no_foe_stands(dm):
    dm.press(":melee Tarn at Wight⏎:cast Aldo cure light wounds at Tarn⏎" + START + ":go Tarn⏎")
    assert "go on to the next deed" in dm.press(":damage Foes 99⏎:no⏎").text
    dm.press("⏎⏎")
    assert dm.state["combatants"]["Tarn"]["hp"] > 10


def test_finishing_asks_first_while_poison_has_yet_to_act(tmp_path):
    spider = {"name": "Spider", "hd": 1, "hp": 5, "attacks": ["bite 1 + poison A"]}
    bitten = ["melee Spider at Tarn", "init Party 3 Foes 7", "attack 17 knockdown 1 save 1"]
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()], [spider]), *bitten)
    assert "Poison has yet to act on Tarn" in dm.press("F").text
    assert not dm.press("⎋").game.fight.finished
    assert dm.press("Fy").state["combatants"]["Tarn"]["hp"] == 20 - 1 - 15


def test_haste_with_no_target_named_is_for_the_whole_party(tmp_path):
    mage = {"name": "Mira", "class": "mage", "level": 5, "hp": 9}
    fight = encounter([mage, fighter()])
    dm = ScreenDriver.at_fight(tmp_path, fight, "cast Mira haste", "init Party 3 Foes 7")
    everyone = dm.press("⏎⏎⏎").state["combatants"]
    assert [name for name, who in everyone.items() if "hasted" in who["statuses"]] == [
        "Mira",
        "Tarn",
    ]


def test_a_check_a_loot_and_a_spell_cast_beforehand_from_the_palette(dm):
    dm.press("/hide in shadows⏎thide⏎⏎40⏎12⏎")
    assert "hide in shadows check is made: 12 against 40" in dm.text
    dm.press("/loot⏎tpotion⏎m")
    assert dm.state["combatants"]["Mira"]["items"] == {"potion of healing": 1}
    dm.press("/already cast⏎mmirror⏎⏎⏎")
    assert dm.state["combatants"]["Mira"]["memorized"]["mirror image"] == 0


def test_a_memorized_spell_comes_before_the_very_name_of_one_that_is_not(dm):
    dm.press(':set Mira memorized "lightning bolt"⏎')
    assert [name for _, name in listed(dm.press("Cmlight"))[:2]] == ["lightning bolt", "light"]


def test_a_healing_potion_asks_for_whom_only_while_a_friend_is_down(tmp_path):
    party = [fighter(items=["potion of healing x2"]), fighter(name="Pip")]
    dm = ScreenDriver.at_fight(tmp_path, encounter(party))
    assert dm.press("At⏎").last == 'use Tarn "potion of healing"'
    assert dm.press(":damage Pip 21⏎At⏎p").last == 'use Tarn "potion of healing" at Pip'


def test_a_dragons_powers_keep_their_digits_and_it_cannot_land_from_the_ground(tmp_path):
    dm = ScreenDriver.at_fight(
        tmp_path, encounter([fighter(hp=500, dice="rolled")]), "add red dragon"
    )
    before = listed(dm.press("or"))
    dm.press("⎋:use red breath at Tarn⏎" + START + ":end⏎")
    assert "ready again" in dm.press("or").text
    dm.press("⎋")
    assert listed(dm.press("or"))[:6] == before[:6]
    assert "is not flying" in dm.press("⎋:use red land⏎").text


def test_a_blast_with_no_map_points_out_those_in_melee_with_its_victims():
    bout = Bout([{"name": "Mira", "class": "mage", "level": 5, "hp": 9}, fighter()])
    bout.start("engage Tarn at Orc", "cast Mira fireball at Orc")
    assert "Not named, but close to them: Tarn" in str(explain(current_power(bout.fight)))


def test_dispelling_says_beforehand_what_it_may_end():
    bout = Bout([{"name": "Mira", "class": "mage", "level": 5, "hp": 9}])
    bout.start("precast Mira shield", "cast Mira dispel magic at Mira")
    assert "It may end: Mira's shield" in explain(current_power(bout.fight))


@pytest.mark.parametrize(
    ("keys", "status"), [("mirror image⏎⏎", "mirror"), ("stoneskin⏎⏎⏎", "stone")]
)
def test_a_spell_cast_beforehand_asks_for_a_target_only_if_it_takes_one(keys, status, tmp_path):
    mage = {"name": "Mira", "class": "mage", "level": 7, "hp": 20}
    dm = ScreenDriver.at_fight(tmp_path, encounter([mage], [{"name": "Orc", "hp": 5}]))
    dm.press(f"/precast⏎m{keys}")
    assert dm.last.startswith("precast Mira") and len(dm.router.stack) == 1
    assert status in dm.game.fight.combatants[0].status_names[0]


def test_treasure_goes_among_the_items_or_the_weapons(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter("long sword")]))
    dm.press("/treasure⏎tpotion of healing x2⏎/treasure⏎tdagger +1⏎")
    tarn = dm.game.fight.combatants[0]
    assert [(each.name, each.count) for each in tarn.sheet.items] == [("potion of healing", 2)]
    assert [(e.carried.weapon, e.carried.magic) for e in tarn.weapons] == [
        ("long sword", 0),
        ("dagger", 1),
    ]


def test_a_hoard_is_sorted_and_leaves_the_takers_skill_and_arrows_as_they_were(tmp_path):
    tarn = fighter("long sword (specialist)", "long bow x12")
    dm = ScreenDriver.at_fight(tmp_path, encounter([tarn]))
    dm.press("/treasure⏎tLong Sword +1, long bow, scroll of web, wand of fire (x10), mace⏎")
    tarn = dm.game.fight.combatants[0]
    items = [(each.name, each.count) for each in tarn.sheet.items]
    assert items == [("scroll of web", 1), ("wand of fire", 10)]
    assert [(e.carried.weapon, e.carried.skill, e.carried.count) for e in tarn.weapons] == [
        ("long sword", "specialist", None),
        ("long sword", "specialist", None),
        ("long bow", "proficient", 12),
        ("footman's mace", "nonproficient", None),
    ]
    assert tarn.weapons[0].carried.magic == 1


def test_coins_are_summed_in_the_purse_and_valuables_listed(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter("long sword")]))
    dm.press("/treasure⏎t140 gp, crown (900 gp), mace⏎/treasure⏎t4,000 GP, 30sp⏎")
    assert dm.game.fight.combatants[0].sheet.purse == "4140 gp, 30 sp, crown (900 gp)"


def test_a_web_is_precast_with_the_cursor_and_lies_there_again_in_the_prepared_fight(tmp_path):
    mage = {"name": "Mira", "class": "mage", "level": 3, "hp": 9, "at": "A1"}
    dm = ScreenDriver.at_fight(tmp_path, encounter([mage], map=["." * 30] * 8))
    dm.press("/precast⏎mweb⏎y4⏎")
    assert "Y4" in map(str, dm.game.fight.clouds[0].squares)
    left_out = []
    again = begin(restaged(dm.game.fight, dm.game.library, left_out, {}), dm.game.library, 1)
    assert (again.clouds[0].squares, left_out) == (dm.game.fight.clouds[0].squares, [])


def test_a_flame_blade_is_among_the_melee_weapons(tmp_path):
    druid = {"name": "Mira", "class": "druid", "level": 5, "hp": 20, "weapons": ["club"]}
    dm = ScreenDriver.at_fight(tmp_path, encounter([druid]), 'precast Mira "flame blade"')
    assert dm.press("mmo⏎").last == 'use Mira "flame blade" at Orc'


def test_finishing_is_suggested_when_the_last_foe_sleeps(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()]), "init Party 3 Foes 7", "end")
    assert "No foe fights on" not in dm.text
    assert "No foe fights on. F finishes." in dm.press(":status Orc asleep⏎").text


def test_treasure_is_read_as_a_room_lists_it(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()]))
    dm.press("/treasure⏎ta long sword +1, +3 vs. undead, 240 gp and a potion of healing.⏎")
    tarn = dm.game.fight.combatants[0]
    assert (tarn.sheet.purse, tarn.sheet.items[0].name) == ("240 gp", "potion of healing")
    assert [(each.name, each.carried.magic) for each in tarn.weapons] == [("long sword", 1)]


def test_coins_are_shared_as_experience_is(tmp_path):
    party = [fighter(), fighter(name="Rath"), fighter(name="Hob", tags=["henchman"])]
    dm = ScreenDriver.at_fight(tmp_path, encounter(party))
    assert "Only coins" in dm.press("/treasure⏎1a mace⏎").text
    dm.press("⎋⎋⎋/treasure⏎1101 gp⏎")
    assert [who.sheet.purse for who in dm.game.fight.combatants[:3]] == ["41 gp", "40 gp", "20 gp"]
    assert not any(who.sheet.purse for who in dm.press("u").game.fight.combatants)
