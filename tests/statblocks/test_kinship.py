import pytest

from tracker.engine.rules.roster.stats import is_a

FIGURES = "AC 6; HD 2; #AT 3; Dmg 1-3/1-3/1-6; SA nil"


@pytest.mark.parametrize(
    ("name", "undead", "pointed_out"),
    [
        ("Ghouls (2)", True, False),
        ("Marsh ghoul", True, True),
        ("Skeleton archers (3)", True, True),
        ("Zombie ogre", True, True),
        ("Old Nan (ghoul)", True, True),
        ("Old Nan, a ghoul", True, True),
        ("Vampire bat", False, True),
        ("Ghoul hunter", False, False),
        ("Shadow, T3", False, False),
    ],
)
def test_a_creature_is_of_the_kind_that_its_name_says(paste, name, undead, pointed_out):
    ((sheet, doubts),) = paste(f"{name}: {FIGURES}")
    assert ("undead" in sheet.tags, "asleep" in sheet.immune) == (undead, undead)
    assert bool(doubts) == pointed_out


def test_what_the_block_says_is_kept(paste):
    ((sheet, _),) = paste(f"Ghoul: {FIGURES}; Int 10; AL LN")
    assert (sheet.intelligence, sheet.alignment) == (10, "ln")
    assert [attack.name for attack in sheet.attacks] == ["claw", "bite"]


@pytest.mark.parametrize(
    ("fields", "notes"),
    [
        ("#AT 1; Dmg 1-6 (short bow)", ""),
        ("#AT 1; Dmg 1-6 + poison (short sword)", ""),
        ("Dmg 1-4; SA energy drain; SD silver or +1 weapon to hit; MV 9, Fl 30 (C)", ""),
        ("Dmg 1-4; SA paralysis; SD camouflage", "SD camouflage"),
        ("Dmg 1-4 + tickling", "Dmg 1-4 + tickling"),
    ],
)
def test_the_notes_hold_only_what_is_not_played(paste, fields, notes):
    ((sheet, _),) = paste(f"Thing: AC 6; HD 2; {fields}")
    assert sheet.notes == notes


def test_a_missing_ac_and_attack_are_the_bestiarys_and_are_pointed_out(paste):
    ((sheet, doubts),) = paste("2 cave ghouls (HD 2, hp 9, 7)")
    assert (sheet.ac, [each.damage for each in sheet.attacks]) == (6, ["1d3", "1d6"])
    assert sum("bestiary's Ghoul" in doubt for doubt in doubts) == 2


@pytest.mark.parametrize("text", ["Elder ghoul: AC 2; HD 12", "Ghoul: AC 6; HD 2; Dmg nil"])
def test_no_attack_is_borrowed_against_the_blocks_word(paste, text):
    ((sheet, _),) = paste(text)
    assert not sheet.attacks


def test_a_named_undead_is_turned_as_its_kind(paste):
    ((sheet, _),) = paste("King Odo (wight): AC 5; HD 4+3; Dmg 1-4")
    assert is_a(sheet, "wight")


@pytest.mark.parametrize(
    ("special", "rounds", "spares"),
    [
        ("; SA paralyzation", "1d6+2", ("elf",)),
        ("", "1d6+2", ("elf",)),
        ("; SA paralysis for 2d4 rounds", "2d4", ()),
    ],
)
def test_a_special_that_is_only_named_or_unsaid_has_the_bestiarys_form(
    paste, special, rounds, spares
):
    ((sheet, doubts),) = paste(f"Ghoul: AC 6; HD 2; Dmg 1-3/1-3/1-6{special}")
    assert {(each.effect.rounds, each.effect.spares) for each in sheet.attacks} == {
        (rounds, spares)
    }
    assert bool(doubts) == (not special)


@pytest.mark.parametrize(
    ("text", "powers"),
    [
        ("Giant spider: AC 4; HD 4; Dmg 1-8; SA poison, webs", ["webbing"]),
        ("Giant spider: AC 4; HD 4; Dmg 1-8", ["webbing"]),
        ("Giant spider: AC 4; HD 4; Dmg 1-8; SA poison", []),
        ("Pale giant spider: AC 4; HD 4; Dmg 1-8", []),
    ],
)
def test_powers_are_the_bestiarys_unless_the_block_lists_its_own(paste, text, powers):
    ((sheet, _),) = paste(text)
    assert [power.name for power in sheet.powers] == powers


def test_a_named_dragon_breathes_its_own_dice_every_third_round(paste):
    ((sheet, doubts),) = paste(
        "Ash, young adult green dragon: AC -1; HD 14; Dmg 2-20; "
        "SA breath weapon (cloud of gas 60' x 30' x 30', 9d6), fear; SD immune to gas"
    )
    breath, fear, *_ = sheet.powers
    assert (breath.every, breath.area.line, breath.area.width) == (3, "60", "30")
    assert (breath.effects[0].damage, fear.name, "dragon" in sheet.tags) == (
        "9d6",
        "dragon fear",
        True,
    )
    assert not any("left for you" in doubt for doubt in doubts)


def test_a_troll_regenerates_at_the_bestiarys_rate(paste):
    ((sheet, doubts),) = paste("Troll: AC 4; HD 6; Dmg 1-8; SD regeneration")
    assert (sheet.regenerates, doubts) == (3, ())


def test_a_wielders_printed_damage_gains_no_bonus(paste):
    ((sheet, doubts),) = paste("Bugbear: AC 5; HD 3+1; Dmg 2d4")
    assert (sheet.powers, doubts) == ((), ())


def test_a_breath_with_only_its_dice_is_of_its_kinds_element(paste):
    ((sheet, _),) = paste("Young red dragon: AC 0; HD 11; Dmg 3-30; SA breath weapon (6d10+3)")
    (effect,) = sheet.powers[0].effects
    assert (effect.damage, effect.type) == ("6d10+3", "fire")


def test_the_kind_may_follow_a_name(paste):
    ((sheet, _),) = paste("King Odo, wight: AC 5; HD 4+3; Dmg 1-4; XP 1 420")
    assert ("undead" in sheet.tags, sheet.xp) == (True, 1420)


@pytest.mark.parametrize(
    ("name", "is_one"), [("Grukk (hobgoblin sergeant)", True), ("Frogling (as hobgoblin)", False)]
)
def test_one_with_a_name_is_of_its_kind_unless_it_only_borrows_figures(paste, name, is_one):
    ((sheet, _),) = paste(f"{name}: AC 3; HD 3; Dmg 1-8")
    assert is_a(sheet, "hobgoblin") == is_one
