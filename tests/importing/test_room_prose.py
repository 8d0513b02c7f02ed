"""What a room's prose says of hit points, other rooms, distances and spells."""

import pytest

from tests.importing.test_adventures import foes
from tests.importing.test_occupants import FIGURES, hall, keyed


def groups(report):
    fight = next(each for each in report.fights if each.name.endswith("Hall"))
    return [(each.name, each.count, ",".join(each.hp)) for each in fight.foes]


def warnings(report):
    return " | ".join(each.text for each in report.doubts)


def written(library, name="Hall"):
    path = next(path for title, path in library.prepared().items() if title.endswith(name))
    return library.read_encounter(path)


@pytest.mark.parametrize(
    ("room", "expected"),
    [
        (
            "This is the mess of 3 OGRES sworn to the old\nHigh Warden (HP: 21, 20, 19).",
            [("Ogre", 3, "21,20,19")],
        ),
        (
            "A pair of lean, pale Cave\nTrolls nest at the far end of the ledge (HP: 31 each).",
            [("Pale Cave Troll", 2, "31")],
        ),
        (
            "It is the den of a creature that hates light. Curled in the straw is a "
            "Mire-Toad having\n6 HD (HP: 33).",
            [("Mire-Toad", 1, "33")],
        ),
        (
            "A cockatrice has nested here. Under it is a **ring of warmth.** (HP: 22)",
            [("Cockatrice", 1, "22")],
        ),
        (
            "The danger comes in the form of a sly lamia. She will talk first and bite "
            "afterward. (HP: 41)",
            [("Sly lamia", 1, "41")],
        ),
        (
            "On watch is a gang of QUAGGOTH. 3 of them are awake having 9,8 and 7 hit points, "
            "with 2 more abed having\n6 and 5 hit points while their leader has 14.",
            [("Quaggoth", 3, "9,8,7"), ("Quaggoth", 2, "6,5"), ("Quaggoth leader", 1, "14")],
        ),
        (
            "A band of VORPLINGS camps here. They have 7, 6 and 4 hit points.",
            [("Vorpling", 3, "7,6,4")],
        ),
        (
            "The pillar is the figure of a sleepy spriggan. Its hit points are very high (60).",
            [("Spriggan", 1, "60")],
        ),
    ],
)
def test_hit_points_go_to_the_creatures_that_they_fit(prepare, room, expected):
    report = prepare(keyed(room))
    assert groups(report) == expected
    assert any("Hall" in each.name for each in report.doubts)


def test_hit_points_with_no_owner_are_pointed_out(prepare):
    report = prepare(keyed("Something stirs. Its hit points are very high (60)."))
    assert hall(report) is None
    assert "no creature was given the hit points" in warnings(report)


def test_a_doors_hit_points_are_no_creatures(prepare):
    report = prepare(keyed("Trolls made it long ago. They left a stout door (hp 30)."))
    assert hall(report) is None


def test_a_dragon_has_not_the_figures_of_its_adjective(prepare):
    report = prepare(keyed("A ghoul dragon (hp 50) sleeps here."))
    assert not report.fights[-1].foes[0].attacks


def test_he_whose_room_it_is_keeps_his_block(prepare):
    text = f"## 1. Ulvar's Hall\n\n**Ulvar**: {FIGURES}\n\nTwo giant spiders lurk overhead.\n"
    assert hall(prepare(text)) == [("Ulvar", 1), ("Giant spider", 2)]


def test_a_fuller_block_under_a_short_name_is_the_same_creature(prepare):
    room = "Duke of Ash (hp 40)\n\nThe Duke: AC 2; HD 8; hp 40; Dmg 1-10"
    assert len(hall(prepare(keyed(room)))) == 1


@pytest.mark.parametrize(
    ("room", "expected"),
    [
        ("It mirrors the one west of it and has the same beds and occupants.", [("Ghoul", 2)]),
        ("It is like room 2, with the same occupants.", [("Wolf", 3)]),
        ("It is like room 2, but does not have the same occupants.", None),
        ("It has the same shape as room 2.", None),
    ],
)
def test_a_room_may_have_the_occupants_of_another(prepare, room, expected):
    assert hall(prepare(keyed(room))) == expected


def test_a_copy_may_come_before_its_original_or_have_none(prepare):
    text = (
        "## 1. North Hall\nIt is like the one to the south and holds the same guards.\n\n"
        f"## 2. South Post\n2 orcs: {FIGURES}\n\n"
        "## 3. Loft\nIt is like room 9, with the same occupants.\n"
    )
    report = prepare(text)
    assert hall(report) == [("Orc", 2)]
    assert "check who is here" in warnings(report)


@pytest.mark.parametrize("head", ["CELLARS  OCCUPANT  LOOT\n", ""])
def test_a_rosters_numbers_are_keys(prepare, head):
    text = f"{head}110  40 zombies  None\n111  Dry well  None\n112  Wight(HP: 20)  A ring\n"
    assert foes(prepare(text, "a.txt")) == {
        "110. Zombie": [("Zombie", 40)],
        "112. Wight": [("Wight", 1)],
    }


def test_a_scans_letters_are_read_as_digits(prepare):
    keys = ["l.", "2.", "3 .", "4,", "S.", "6.", "7.", "8.", "9.", "1O.", "ll.", "l2."]
    text = "".join(f"{key} Den. An ogre (AC 5; HD 4+l; hp 2O; D l-10) naps.\n\n" for key in keys)
    report = prepare(text, "a.txt")
    assert list(foes(report)) == [f"{number}. Den" for number in range(1, 13)]
    assert {(e.foes[0].hd, e.foes[0].hp) for e in report.fights} == {("4+1", ("20",))}


@pytest.mark.parametrize("title", ["**LOFT, EAST**", "LOFT, EAST"])
def test_a_title_in_capitals_needs_no_stop(prepare, title):
    text = f"1. {title} Here sleep 2 orcs ({FIGURES}) and\nS12 I9 W8 D11 are their scores.\n"
    assert list(foes(prepare(text))) == ["1. Loft, East"]


@pytest.mark.parametrize(
    ("sentence", "feet"),
    [
        ("The ogre squats by a fire, 70 feet from the entrance.", 70),
        ("The ogre waits 20 yards from the party.", 60),
        ("The ogre has had warning, and stands 40 feet from the door.", 40),
        ("A pit opens 70 feet from the entrance.", 30),
        ("The ogre knows that a pit lies 70 feet from the entrance.", 30),
        ("The ogre never goes more than 70 feet from the door.", 30),
    ],
)
def test_the_creatures_distance_is_the_fights_range(prepare, library, sentence, feet):
    report = prepare(keyed(f"Ogre: {FIGURES}\n\n{sentence}"))
    assert written(library).range == feet
    assert ("range is taken" in warnings(report)) == (feet != 30)


MAGE = "**Ulvar**, 7th-level mage: AC 6; hp 21; Dmg 1d4.\nSpells: sleep, {} (already cast)."


def test_a_spell_already_cast_is_running(prepare, library):
    report = prepare(keyed(MAGE.format("stoneskin")))
    assert [each.name for each in report.fights[-1].foes[0].memorized] == ["sleep", "stoneskin"]
    assert written(library).commands == ("precast Ulvar stoneskin",)


@pytest.mark.parametrize("spell", ["glimmer coat", "fireball"])
def test_a_spell_that_cannot_be_precast_is_quoted_whole(prepare, library, spell):
    report = prepare(keyed(MAGE.format(spell)))
    assert f"{spell} (already cast)" in warnings(report)
    assert written(library).commands == ()


def test_notes_drop_a_caption_that_is_only_a_name(prepare, library):
    room = f"It is cold.\n\n**Orcs (4):** {FIGURES}\n\n**Grash** (hobgoblin): {FIGURES}\n\nA rug."
    prepare(keyed(room))
    assert written(library).notes == "It is cold. A rug."


def test_a_spell_after_its_level_is_precast_too(prepare, library):
    prepare(keyed(MAGE.format("web; 4th-stoneskin")))
    assert written(library).commands == ("precast Ulvar stoneskin",)


def test_one_who_is_said_only_to_be_hidden_is_hidden(prepare):
    report = prepare(keyed(f"Ogre: {FIGURES}. She is hidden."))
    assert report.fights[-1].foes[0].hidden


def test_cover_is_read_across_the_end_of_a_line(prepare):
    room = f"Two orcs ({FIGURES}) wait with spears. They\nhave 75% cover. A wolf ({FIGURES}) naps."
    assert [each.cover for each in prepare(keyed(room)).fights[-1].foes] == [75, 0]


def test_the_caption_of_a_table_of_wanderers_is_no_creature(prepare):
    table = "## Wandering Monsters (d4)\n\n"
    table += "| d4 | Encounter |\n|---|---|\n| 1-3 | 2 orcs |\n| 4 | 1 ogre |"
    report = prepare(f"{keyed(f'Ogre: {FIGURES}')}\n\n{table}\n")
    assert not any("Monster" in foe.name for fight in report.fights for foe in fight.foes)


@pytest.mark.parametrize(("told", "count"), [("They snarl.", 1), ("All three snarl.", 3)])
def test_a_rooms_number_is_not_how_many_are_in_it(prepare, told, count):
    rooms = f"# Den\n\n# 1 DOOR\n\nIt sticks.\n\n# 2 HALL\n\nDust.\n\n# 3 WOLVES\n\n{told}\n\n"
    assert prepare(f"{rooms}{FIGURES}\n").fights[-1].foes[0].count == count


def test_a_dragon_that_lies_on_its_gold_is_in_its_lair(prepare):
    report = prepare(
        "# Den\n\n## 1. Gate\n\nTwo orcs stand guard.\n\n"
        "## 2. Hall\n\nAn old blue dragon lies on 9,000 gp. Two kobolds fan it.\n"
    )
    assert [each.name for each in report.fights[-1].foes] == ["Old blue dragon", "Kobold"]


def test_one_who_may_come_with_others_is_shown_too(prepare):
    room = "Two orcs stand guard. "
    room += "If they shout, four gnolls and a troll come; they arrive on round 2."
    assert warnings(prepare(keyed(room))).count("only may come") == 2


@pytest.mark.parametrize(
    ("arms", "weapons"),
    [("with short bows", ["short bow", "long sword"]), ("armed with halberds", ["halberd"])],
)
def test_a_bestiarys_monsters_have_the_weapons_that_the_room_gives_them(prepare, arms, weapons):
    (foe,) = prepare(keyed(f"Five hobgoblins {arms} stand guard here.")).fights[-1].foes
    assert [each.weapon for each in foe.weapons] == weapons
