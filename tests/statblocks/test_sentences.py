"""Figures and attacks that are given in sentences, with few labels or none."""

import itertools

import pytest

FIGURES = [
    "The hag has 5 hit dice, 23 hit points and armor class 4.",
    "The hag is armor class 4, and has 5 hit dice and 23 hit points.",
    "The hag's armor class is 4. She has 5 hit dice and 23 hit points.",
    "The hag has 5 hit dice. She is AC 4. She has 23 hit points.",
    "The hag is a 5 HD creature of AC 4 with 23 hit points.",
    "The hag can take 23 points of damage, is AC 4, and fights as a 5 hit dice monster.",
    "A hag (HD 5, AC 4) stirs the pot. She has 23 hit points.",
]
BLOWS = [
    "She attacks with two claws for 1-3 points each and a bite for 2-8.",
    "She attacks three times a round, for 1-3, 1-3 and 2-8 points of damage.",
    "Each of her two claws does 1d3 damage, and her bite does 2d4.",
    "She can claw twice for 1d3 points of damage each and bite for 2d4.",
    "Her claws inflict 1-3 points of damage each and her bite 2-8 points.",
    "She strikes with both claws, each doing 1d3 damage. She also bites for 2d4 damage.",
    "She has 3d6 gp. She does 1-3 with each claw and 2-8 with her bite.",
    "She can breathe fog for 4d6 damage. She attacks with 2 claws (1d3) and a bite (2d4).",
]


def blows(sheet):
    return [attack.damage for attack in sheet.attacks for _ in range(attack.number)]


def is_told(doubts):
    return any("the Damage is taken from" in doubt for doubt in doubts)


@pytest.mark.parametrize(("figures", "attacks"), list(itertools.product(FIGURES, BLOWS)))
def test_every_wording_is_read_alike(paste, figures, attacks):
    ((sheet, doubts),) = paste(f"{figures} {attacks}")
    assert (sheet.name, sheet.ac, sheet.hd, sheet.hp) == ("Hag", 4, "5", ("23",))
    assert blows(sheet) == ["1d3", "1d3", "2d4"]
    assert is_told(doubts)


@pytest.mark.parametrize(
    "text",
    [
        "Three gnolls camp here. They have 13, 10 and 7 hit points, are AC 5, and do 2-8 damage.",
        "Three gnolls (AC 5, HD 2) camp here. Their hit points are 13, 10 and 7.",
        "Three gnolls (AC 5, HD 2) camp here. They snore. The gnolls have 13, 10 and 7 hit points.",
    ],
)
def test_hit_points_for_several(paste, text):
    ((sheet, _),) = paste(text)
    assert (sheet.name, sheet.count, sheet.hp) == ("Gnoll", 3, ("13", "10", "7"))


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        (
            "The hag is AC 4, 5 HD, and uses a spear, doing an extra 2 pts. of damage.",
            "1d6+2",
        ),
        ("Hag (AC 4, HD 5, Dmg by weapon). She wields a spear, doing 3-8 damage.", "1d6+2"),
        ("Hag\nAC 4, HD 5\n\nShe is old.\n\n### Combat\n\nHer bite does 2d4 damage.", "2d4"),
        ("Hag\nA hag's bite deals 2d4 damage.\nAC 4, HD 5", "2d4"),
    ],
)
def test_what_the_prose_says_of_damage_is_used_and_pointed_out(paste, text, damage):
    ((sheet, doubts),) = paste(text)
    assert blows(sheet) == [damage]
    assert is_told(doubts)


@pytest.mark.parametrize(
    ("text", "name"),
    [("Treat goats as herd animals (AC 8; HD 1)", "Goat"), ("3 oxen grazing (AC 7; HD 4)", "Ox")],
)
def test_a_verb_is_no_part_of_the_name(paste, text, name):
    ((sheet, _),) = paste(text)
    assert sheet.name == name
