"""Bonuses to saves."""

import pytest

from tests.support import Bout, fighter


def needed(command, *before, **fields):
    """A level 1 warrior saves on 14, 16, 15, 17 and 17."""
    bout = Bout([fighter(**fields)]).play(*before, command)
    (line,) = (line for line in bout.steps[-1].lines if "save" in line.text)
    return int(line.text.rstrip(".").split()[-1])


def test_a_paladin_and_the_sheets_bonus_count_for_every_save():
    assert needed("save Tarn breath", save_bonus=1, **{"class": "paladin"}) == 17 - 3


@pytest.mark.parametrize(
    ("race", "kind", "con", "needs"),
    [
        ("dwarf", "spell", 14, 13),
        ("dwarf", "poison", 18, 9),
        ("dwarf", "paralysis", 18, 14),
        ("dwarf", "breath", 18, 17),
        ("dwarf", "spell", None, 17),
        ("gnome", "wand", 7, 14),
        ("gnome", "poison", 18, 14),
        ("halfling", "poison", 4, 13),
        ("human", "spell", 18, 17),
    ],
)
def test_constitution_helps_the_hardy(race, kind, con, needs):
    assert needed(f"save Tarn {kind}", race=race, con=con) == needs


def test_constitution_counts_against_a_poisoned_hit():
    assert needed('effect Tarn "dead save death" save 20', race="dwarf", con=11) == 11


def test_dexterity_counts_against_an_area_unless_it_is_lost():
    assert needed("blast Tarn 4 spell", dex=17) == 14
    assert needed("save Tarn spell", dex=17) == 17
    assert needed("blast Tarn 4 spell", "status Tarn entangled", dex=17) == 17
    assert needed("blast Tarn 4 spell", "status Tarn held", dex=5) == 19


@pytest.mark.parametrize(("wis", "needs"), [(3, 20), (10, 17), (15, 16), (18, 13)])
def test_wisdom_counts_against_magic_of_the_mind(wis, needs):
    assert needed("save Tarn mind", wis=wis) == needs
    assert needed('effect Tarn "charmed save spell"', wis=wis) == needs
    assert needed("save Tarn spell", wis=wis) == 17


@pytest.mark.parametrize(("kind", "bonus"), [("fire", 2), ("lightning", 2), ("cold", 0)])
def test_a_druid_saves_better_against_fire_and_lightning(kind, bonus):
    druid = {"name": "Bren", "class": "druid", "level": 6, "hp": 30}
    question = Bout([druid]).question(f"blast Bren 10 spell {kind}")
    assert f"on {14 - bonus}+" in str(question)


def test_constitution_is_no_help_against_a_poisonous_breath():
    assert needed('effect Tarn "poisoned save breath" save 20', race="dwarf", con=18) == 17
