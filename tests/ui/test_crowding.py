"""A busy fight at 80×24: what the log, the roster, the hints and the help make room for."""

import pytest

from tests.support import Bout, encounter, fighter
from tests.ui.screen_driver import ScreenDriver, with_magic
from tracker.engine.formula import Variables
from tracker.game.commands import execute
from tracker.library.library import Library
from tracker.narration.powers import summary
from tracker.ui.key_bindings import BINDINGS, key_label, word_for
from tracker.ui.toolkit.styled_text import short_name, wrapped

START = "init Party 3 Foes 7"


def guard_post(**fields):
    party = [
        fighter("long sword", name=name, hp=30)
        for name in ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"]
    ]
    party.append({"name": "Mira", "class": "mage", "level": 5, "hp": 15})
    foes = [
        {"name": "Hobgoblin archer", "count": 4, "hd": 1, "hp": 5, "weapons": ["short bow"]},
        {"name": "Hobgoblin sergeant", "hd": 3, "hp": 40, "weapons": ["long sword"]},
        {"name": "Orc", "count": 6, "hd": 1, "hp": 5, "weapons": ["spear"]},
    ]
    return encounter(party, foes, **fields)


@pytest.fixture
def dm(tmp_path):
    return ScreenDriver.at_fight(tmp_path, guard_post())


def fireball(dm, *before):
    for command in (*before, "cast Mira fireball at Foes", START):
        execute(dm.game, command)
    execute(dm.game, "auto damage 20 " + "save 1 " * 10 + "save 20")
    return dm.game.steps[-1].lines


def test_a_fireball_on_eleven_takes_a_line_for_each_outcome(dm):
    cast, dead, hurt, saved = fireball(dm)
    assert dead.text == (
        "Hobgoblin archer 1, 2, 3, 4, Orc 1, 2, 3, 4 and 5 fail to save,"
        " take 20 fire damage and are dead."
    )
    assert "Orc 5 fails to save (1 against 17), takes 20 fire damage (5 → -15) and is dead" in (
        dead.detail
    )
    assert hurt.text == (
        "Hobgoblin sergeant fails to save (1 against 16) and takes 20 fire damage (40 → 20)."
    )
    assert "save against spell: 16" in hurt.detail
    assert saved.text.startswith("Orc 6 saves (20 against 17), takes 10 fire damage")
    assert [cast.public, hurt.public, saved.public] == ["Mira casts a spell.", "", "Orc 6 is dead."]
    assert dead.public.endswith("Orc 4 and Orc 5 are dead.")


def test_a_hidden_victim_shares_no_line_with_those_who_are_seen(dm):
    told = " ".join(line.public for line in fireball(dm, "hide @s", "set @s hp 5"))
    assert "sergeant" not in told
    assert "Orc 5 are dead" in told


def test_plans_that_come_with_the_initiative_take_one_line(dm):
    plans, *rest = dm.press("3⏎").game.steps[-1].lines
    assert plans.text == "Planned for Hobgoblin archer ×4, Hobgoblin sergeant and Orc ×6."
    assert len(plans.detail) >= 3
    assert rest[0].text.startswith("Round 1")
    assert len(dm.press("uP").game.steps[-1].lines) == len(plans.detail)


def test_long_notes_do_not_push_foes_off_the_screen(tmp_path):
    text = ScreenDriver.at_fight(tmp_path, guard_post(notes="The gate. " + "Stones. " * 90)).text
    assert all(seen in text for seen in ("Orc ×6", "The gate.", "the overview has the rest"))


def test_dead_foes_give_up_their_rows_to_the_living(dm):
    for command in (
        "add 2 ogre",
        "add troll",
        "add wolf",
        'damage "Hobgoblin archer" 9',
        "damage orc 9",
    ):
        execute(dm.game, command)
    execute(dm.game, START)
    roster = "\n".join(line.partition("│")[0] for line in dm.text.splitlines() if "│" in line)
    assert "Wolf" in roster
    assert "Orc" not in roster
    assert "10 fallen" in dm.text


def test_reinforcements_are_set_from_the_palette_and_show_all_round(dm):
    assert "To arrive: Orc ×6 in round 3." in dm.press("/reinforcements⏎/orc⏎3⏎").text
    assert "+6 in round 3" in dm.press("3⏎").text


@pytest.mark.parametrize(
    ("name", "width", "cut"),
    [
        ("Hobgoblin archer 4", 18, "Hobgoblin archer 4"),
        ("Hobgoblin archer 4", 14, "Hobg. archer 4"),
        ("Hobgoblin sergeant", 10, "H.sergeant"),
        ("Young green dragon", 16, "Y. green dragon"),
        ("Young adult red dragon", 16, "Y.a. red dragon"),
        ("Very old red dragon", 14, "red dragon"),
        ("Skarn, assassin", 10, "Skarn"),
        ("Mira the Magnificent", 10, "Mira"),
        ("Doppelganger ×12", 10, "Doppe… ×12"),
        (", , , , , , , ,", 4, ", ,…"),
    ],
)
def test_a_name_that_is_cut_keeps_what_tells_it_apart(name, width, cut):
    assert short_name(name, width) == cut


def test_the_hints_follow_the_fight(dm, tmp_path):
    def hints(driver):
        return driver.text.splitlines()[-1]

    assert "O odds" in hints(dm)
    assert "T turn" not in hints(dm)
    assert "T turn" in hints(ScreenDriver.at_fight(tmp_path, with_magic()))
    assert hints(dm.press("3⏎")).startswith(" t tweak")
    execute(dm.game, "damage Foes 50")
    assert hints(dm.press("E")).startswith(" F finish")


def test_the_help_opens_on_one_screenful_with_every_key(dm):
    text = dm.press("?").text
    assert "↓" not in text
    assert all(f"{key_label(each.key)} {word_for(name)}" in text for name, each in BINDINGS.items())
    assert BINDINGS["next"].about in dm.press("⇥").text


def test_a_spell_s_summary_says_each_thing_once_and_to_whom():
    def told(spell):
        return summary(Library().power("spells", spell, ()), Variables(5))

    assert told("web") == "webbed (if burned 2d4 fire), save negates"
    assert told("prayer").startswith("allies: favored")
    assert "; foes: out of favor" in told("prayer")


def test_an_item_s_kind_finds_the_user_s_own_first(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, with_magic()).press("Atpotion⏎")
    assert dm.at_rest
    assert "potion of healing" in dm.last


def test_one_who_is_stuck_shows_why_in_place_of_an_attack(dm):
    for command in ("melee Ann at Orc", "status Ann webbed"):
        execute(dm.game, command)
    assert "webbed: cannot attack" in dm.text


def test_the_dying_are_named_while_declaring(dm):
    execute(dm.game, "damage Ann 32")
    assert "Dying: Ann. h heals, or binds wounds." in dm.text


def test_foes_who_all_flee_are_shown_so_and_the_hints_offer_the_end(dm):
    for command in (START, "end", "status Foes turned"):
        execute(dm.game, command)
    assert dm.text.count("turned: flees") == 3
    assert dm.text.splitlines()[-1].startswith(" F finish")


def test_a_spell_s_one_victim_takes_one_line(dm):
    for command in ("cast Mira fireball at @s", START, "auto damage 20 save 20"):
        execute(dm.game, command)
    assert [line.text for line in dm.game.steps[-1].lines[1:]] == [
        "Hobgoblin sergeant saves (20 against 16) and takes 10 fire damage (40 → 30)."
    ]


def test_the_panel_gives_every_victim_s_save_even_with_many_bonuses(dm):
    for command in ("status Party favored", "cast Mira fireball at Party anyway", START):
        execute(dm.game, command)
    assert " ".join(dm.text.split()).count("saves on") == 8


@pytest.mark.parametrize(("size", "beside"), [((80, 24), False), ((120, 40), True)])
def test_a_new_map_leaves_the_roster_in_view_where_both_fit(dm, size, beside):
    dm.size = size
    text = dm.press("Lcave⏎").text
    assert "─ Map" in text
    assert ("─ Combatants" in text) == beside


def test_the_party_can_rest_by_the_day_from_a_fight(tmp_path):
    dm = ScreenDriver.at_home(tmp_path).press("n⏎a⏎Rath⏎12⏎⏎⏎⏎⏎⏎⏎⏎dr9⏎F⏎⏎n⏎p")
    assert dm.press("/rest by the day⏎2⏎b")["Rath"]["hp"] == 3 + 2 * 3


def test_a_status_on_a_whole_side_is_told_once_in_its_heading(dm):
    for command in ("status Party blessed 6", "status Bo prone", START):
        execute(dm.game, command)
    roster = [line.partition("│")[0].rstrip() for line in dm.text.splitlines() if "│" in line]
    assert roster[0] == " Party  all: blessed 6"
    assert [line for line in roster if "bless" in line] == roster[:1]
    assert roster[1].endswith("long sword")
    assert roster[3].strip() == "prone"
    execute(dm.game, "clear Ann blessed")
    assert "all:" not in dm.text
    assert dm.text.count(" blessed 6") == 7


def test_a_status_is_not_cut_for_the_sake_of_a_distance(tmp_path):
    party = [fighter("long sword", name=f"Hero {letter}") for letter in "ABCDEFGHIJKLMNOP"]
    commands = "range HeroA to Orc 120", "status HeroA confused 9"
    assert "confused 9" in ScreenDriver.at_fight(tmp_path, encounter(party), *commands).text


def test_one_who_is_prone_is_first_offered_standing_up(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()]), "status Tarn prone")
    assert dm.press("ot").router.top.chosen.label == "stand"


def test_a_change_of_hit_points_is_not_broken_across_lines():
    assert wrapped("Tarn takes 2 damage (24 → 22).", 27) == ["Tarn takes 2 damage", "(24 → 22)."]


@pytest.mark.parametrize(
    ("ac", "level", "command", "told"),
    [
        (-5, 1, "attack 20 damage 1 knockdown 1", "hits Orc: a natural 20 against 25"),
        (10, 12, "attack 1", "misses Orc: a natural 1 against -1"),
        (10, 1, "attack 1", "misses Orc: 1 against 10"),
    ],
)
def test_the_log_says_when_a_natural_roll_overrules_the_sum(ac, level, command, told):
    bout = Bout([fighter("long sword", level=level)], [{"name": "Orc", "hp": 9, "ac": ac}], range=5)
    assert told in bout.start("melee Tarn at Orc").play("go Tarn", command).said


def test_the_menu_of_actions_leaves_a_small_screen_its_roster(tmp_path):
    dm = ScreenDriver.at_fight(tmp_path, encounter([fighter()]))
    assert "Orc" in dm.press("ot").text and "x smother" in dm.text
