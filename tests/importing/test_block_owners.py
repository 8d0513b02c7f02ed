"""Whose figures a room's prose gives, and which of them it gives twice."""

import pytest

from tests.importing.test_room_prose import groups

GNOLLS = "Three gnolls (AC 5; HD 2; {}Dmg 2-8) wait here."


@pytest.fixture
def met(prepare):
    return lambda room: groups(prepare(f"## 1. Hall\n{room}\n"))


@pytest.mark.parametrize(
    ("room", "expected"),
    [
        ("A naga coils here by herself. It has 41 hit points.", [("Naga", 1, "41")]),
        ("In the pool live 2 ghouls with 9/7 hits to kill.", [("Ghoul", 2, "9,7")]),
        ("2 mummies (6HD/31 hp each) stand here.", [("Mummy", 2, "31")]),
        ("The cook, Odo, is here (AC 9; HD 1; hp 4; Dmg 1-4).", [("Odo the cook", 1, "4")]),
        (
            "A vast crocodile lurks here. The dinosaur has 9 hit dice (50 hit points), AC 4.",
            [("Vast crocodile", 1, "50")],
        ),
        ("The bandits number 9 (AC 7; HD 1; hp 4 each).", [("Bandit", 9, "4")]),
        (
            "Five giant frogs hide: two large (HD 2; hp 9, 8) and three small (HD 1; hp 3, 2, 4).",
            [("Giant frog", 2, "9,8"), ("Giant frog", 3, "3,2,4")],
        ),
    ],
)
def test_figures_find_their_owner(met, room, expected):
    assert met(room) == expected


@pytest.mark.parametrize(
    "again",
    [
        "Gnoll #1 (9 hp): axe.\nGnoll #2 (8 hp): bow.",
        "Two of the gnolls (hp 8, 7) are asleep.",
        "The three hyenas bark at strangers.",
    ],
)
def test_those_who_are_spoken_of_again_are_not_doubled(met, again):
    assert met(f"{GNOLLS.format('hp 9, 8, 7; ')}\n{again}") == [("Gnoll", 3, "9,8,7")]


def test_another_form_is_no_other_creature(met):
    room = "A wererat (AC 6; HD 3; hp 14) lives here. In her human form (AC 9; hp 14) she begs."
    assert met(room) == [("Wererat", 1, "14")]


@pytest.mark.parametrize(
    "rows",
    [
        "Gnoll #1: 9 hp, axe\nGnoll #2: 8 hp, bow\nGnoll #3: 7 hp, club",
        "\nGnoll # hp Arms\n1 9 axe\n2 8 bow\n3 7 club",
        "\n| Gnoll | hp |\n|---|---|\n| 1 | 9 |\n| 2 | 8 |\n| 3 | 7 |",
    ],
)
def test_numbered_members_give_their_group_its_hit_points(met, rows):
    assert met(f"{GNOLLS.format('')}\n{rows}") == [("Gnoll", 3, "9,8,7")]


def test_one_who_shares_a_sentence_with_a_block_is_there_too(met):
    room = "A troll and two orcs (AC 6; HD 1; hp 5, 4) play dice here."
    assert met(room) == [("Orc", 2, "5,4"), ("Troll", 1, "")]


@pytest.mark.parametrize(
    "aside",
    [
        "There are two urns. One bears a crest.",
        "A map shows the route to the lair of two red dragons.",
        "The sword has these powers: 1) Cure Light Wounds, 2) Detect Gems.",
    ],
)
def test_what_only_reads_like_a_creature_is_none(met, aside):
    assert met(f"{aside} Two wolves sleep here.") == [("Wolf", 2, "")]
