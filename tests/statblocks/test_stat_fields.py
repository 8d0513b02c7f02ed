import pytest

from tracker.errors import Refused
from tracker.parsing.shorthand import to_text
from tracker.statblocks.labels import header_key


@pytest.mark.parametrize(
    ("field", "attribute", "expected"),
    [
        ("AC –1", "ac", -1),
        ("AC 4 (8)", "ac", 4),
        ("AC 7 [12]", "ac", 7),
        ("AC 12 [7]", "ac", 7),
        ("AC 15 (11)", "ac", 5),
        ("AAC 13", "ac", 6),
        ("AC body 2, belly 4", "ac", 2),
        ("AC 5 (AC 7 from behind)", "ac", 5),
        ("HD ½", "hd", "1/2"),
        ("HD 1-1", "hd", "1-1"),
        ("HD 4 + 3", "hd", "4+3"),
        ("HD 3**", "hd", "3"),
        ("HD 7-9 or 12", "hd", "7"),
        ("HD 1-4 hp", "hd", "1d4"),
        ("HD 3d8+3", "hd", "3+3"),
        ("THACO 17 [+2]", "thac0", 17),
        ("THAC0 5-6 HD: 15", "thac0", 15),
        ("THAC0 20n", "thac0", 20),
        ("Hit-Dice 3", "hd", "3"),
        ("AB +3", "thac0", 17),
        ("MV 9″", "move", 9),
        ("MV 6, Fl 18 (C)", "move", 6),
        ("Move 120’ (40’)", "move", 12),
        ("MV (40')", "move", 12),
        ("H.D. 2+2", "hd", "2+2"),
        ("S: 17  I: 9  W: 8  D: 16  Cn: 12", "dexterity", 16),
        ("Veterans (F2s)", "level", (2,)),
        ("MV 9, Cl 15", "classes", ()),
        ("casts as 5th-level cleric", "classes", ()),
        ("SZ L (9' tall)", "size", "L"),
        ("Size man-sized", "size", "M"),
        ("Size 3 ft", "size", "S"),
        ("ML steady", "morale", 11),
        ("Morale Elite (14)", "morale", 14),
        ("Morale 1-2 HD: Steady (11-12)", "morale", 11),
        ("ML 12 5% go berserk", "morale", 12),
        ("Morale 60%", "morale", 12),
        ("XP 1,400 each", "xp", 1400),
        ("CL/XP 3/60", "xp", 60),
        ("S 18/50, I 9, W 8, D 16, C 12, Ch 7", "strength", "18/50"),
        ("S 12, I 9, W 8, D 16, C 12, Ch 7", "dexterity", 16),
        ("C5", "classes", ("cleric",)),
        ("F3/MU 4", "level", (3, 4)),
    ],
)
def test_figures(paste, field, attribute, expected):
    ((sheet, _),) = paste(f"Thing: hp 9; {field}; #AT 1")
    assert getattr(sheet, attribute) == expected


@pytest.mark.parametrize(
    ("heading", "points", "count", "expected"),
    [
        ("Rats (3)", "6, 4, 2", 3, "6, 4, 2"),
        ("Rats", "6, 4 and 2", 3, "6, 4, 2"),
        ("Rats", "2x7", 2, "7, 7"),
        ("Rats (3)", "2x7, 5", 3, "7, 7, 5"),
        ("Rats (3)", "2x3", 3, "2, 2, 2"),
        ("Rats (3)", "7 (x2), 1", 3, "7, 7, 1"),
        ("2 rats", "21 each", 2, "21"),
        ("Rats (3)", "2x7 1x5", 3, "7, 7, 5"),
        ("Rats (4; tame)", "3", 4, "3"),
        ("Rats (2 on guard)", "3", 2, "3"),
        ("Rats x5", "1-4", 5, "1d4"),
    ],
)
def test_hit_points(paste, heading, points, count, expected):
    ((sheet, _),) = paste(f"{heading}: AC 7; hp {points}; MV 12")
    assert (sheet.name, sheet.count, to_text(sheet.hp)) == ("Rat", count, expected)


@pytest.mark.parametrize(
    ("fields", "attacks", "weapons"),
    [
        ("#AT 3; D 1-3/1-3/2-12", "2 attack 1d3, attack 2d6", ""),
        ("#AT 4; Dmg 1-6 (×4)", "4 attack 1d6", ""),
        ("#AT 2; Dmg 2-7", "2 attack 1d6+1", ""),
        ("#AT 1; Dmg 1-8+2", "attack 1d8+2", ""),
        ("#AT 1; Dmg 1d8 (sword)", "", "long sword"),
        ("#AT 1; Dmg 1d8+3 (long sword)", "long sword 1d8+3", ""),
        ("#AT 1; Dmg by weapon (short sword +1)", "", "short sword +1"),
        ("#AT 2; Dmg 1d6 (short bow)", "", "short bow"),
        ("#AT 1; Dmg 2d4 (bite) or 1d6 (long bow)", "bite 2d4", "long bow"),
        ("#AT 1; Dmg by weapon; Equipment: rope, spear", "", "spear"),
        ("#AT 2 claws/1 bite; Dam 1d4/1d8", "2 claw 1d4, bite 1d8", ""),
        ("#AT 3 (2 claws, bite); Dam 1d4/1d4/1d8", "2 claw 1d4, bite 1d8", ""),
        ("Att 2 × claw (1d3), 1 × bite (1d6)", "2 claw 1d3, bite 1d6", ""),
        ("#AT 1 (3); Dmg 1-4", "attack 1d4", ""),
        ("#AT 1; Dmg ld6+2", "attack 1d6+2", ""),
        ("#AT 1; Dmg 2d6+1d4", "attack 2d6+1d4", ""),
        ("#AT 1; Dmg 1d8 (tusk) +2 (strength)", "tusk 1d8+2", ""),
        ("#AT 3; Dmg 1d4/1d4/1d8 (claw/claw/bite)", "2 claw 1d4, bite 1d8", ""),
        ("#AT 2; Dmg 2d4/by weapon (club)", "attack 2d4, club 1d6", ""),
        ("#AT 2; Dmg by weapon (scimitar)", "2 scimitar 1d8", ""),
        ("#AT 1; Dmg club, +2 to damage", "club 1d6+2", ""),
        ("#AT 1; Dmg by weapon (club) +2", "club 1d6+2", ""),
        ("#AT 2; Dmg 1d6/1d6 (arrows)", "", "short bow"),
        ("Weapon: huge club (1d10)", "huge club 1d10", ""),
        ("F7; #AT 3/2; Dmg 1d8+2 (long sword +1); Str 17", "", "long sword +1"),
        ("F4; #AT 3/2; Dmg 1d10 (halberd)", "", "halberd (expert)"),
        ("F4; #AT 3/2; Dmg 1d8+5 (long sword); Str 18/60", "", "long sword (specialist)"),
    ],
)
def test_attacks(paste, fields, attacks, weapons):
    ((sheet, unread),) = paste(f"Thing: AC 5; HD 2; {fields}")
    assert (to_text(sheet.attacks), to_text(sheet.weapons), unread) == (attacks, weapons, ())


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("Orc: AC 6; HD 1; Smell dreadful", "Smell dreadful"),
        ("Orc: AC 6, HD 1, Smell dreadful, ML 12", "Smell dreadful"),
        ("Orc: AC varies; HD 1", "AC varies"),
        ("Orc: AC 14; HD 1", "ascending"),
        ("Orc: HD 1; Dmg by weapon", "1d6"),
        ("Orc: HD 1; #AT 3; Dmg 1-4/1-6", "3 attacks"),
        ("Orcs (3): AC 6; hp 5, 4", "hit points for 2"),
        ("Orc (ACX 6; MV 9; HD 1)", "ACX 6"),
        ("Guards (2): AC 4, Levels 3, 2, hp 19, 12", "Levels 3, 2"),
        ("Orc: AC 6; HD its master's +2", "master's"),
        ("Orc: HD 1; #AT 1; Dmg 1d4 + 1d4/round", "1d4/round"),
        ("Orc: HD 1; #AT 1 touch/1 gaze, Dam 1d6 + special", "gaze"),
        ("Orc: HD 1; #AT 2; Dmg 1-4/ld", "no damage"),
        ("Orc: HD 4; #AT 3/2; Dmg 1d8+7 (long sword)", "3/2 attacks"),
    ],
)
def test_what_is_guessed_or_unknown_is_pointed_out_and_noted(paste, line, doubt):
    ((sheet, doubts),) = paste(line)
    assert any(doubt in each and "punch" not in each for each in doubts)
    assert doubt in sheet.notes


def test_what_the_sheet_cannot_hold_is_noted_and_a_missing_thac0_is_left_open(paste):
    ((sheet, unread),) = paste("Adder: AC 5 (8); HD 2; #AT 1; Dmg 1-4; TT Q; SD Nil; AL N")
    assert (sheet.notes, sheet.thac0, unread) == ("AC 5 (8); TT Q", None, ())


@pytest.mark.parametrize(
    "field",
    ["AC thick", "AC 1O", "AC 500", "HD lots", "THAC0 1S", "Dmg red", "Dmg 9-2"],
)
def test_an_unreadable_field_is_refused_by_name(paste, field):
    label, value = field.split()
    with pytest.raises(Refused) as refusal:
        paste(f"Orc: hp 4; {field}; #AT 1")
    assert f"{label} '{value}'" in str(refusal.value)


@pytest.mark.parametrize(
    "line",
    ["orc: ac thick, hd 1", "Orc: Armor Class thick, HD 1, MV 9", "Orcs (3): HD 1; hp 5, x, 3"],
)
def test_an_unreadable_field_is_never_passed_over(paste, line):
    with pytest.raises(Refused, match="cannot read"):
        paste(line)


def test_hit_points_or_hit_dice_are_needed(paste):
    with pytest.raises(Refused, match="give HD or hp"):
        paste("Snarlix: AC 6; MV 9")


@pytest.mark.parametrize("field", ["MV fast", "SZ Q"])
def test_a_lesser_field_that_cannot_be_read_is_pointed_out(paste, field):
    ((_, doubts),) = paste(f"Grub: AC 6; HD 1; hp 4; {field}; Dmg 1d6")
    assert doubts == (field,)


@pytest.mark.parametrize("hp", ["25|22|19", "[25] [22] [19]", "25; 22; 19", "25-22-19"])
def test_hit_points_with_other_signs_between_them(paste, hp):
    ((sheet, _),) = paste(f"Grubs (3): AC 5; HD 4; hp {hp}; Dmg 1d10")
    assert sheet.hp == ("25", "22", "19")


@pytest.mark.parametrize(("hd", "hp"), [("4+1 (19)", ("19",)), ("4 (6)", ())])
def test_a_bracket_after_the_hit_dice_may_be_the_hit_points(paste, hd, hp):
    ((sheet, _),) = paste(f"Grub: AC 5; HD {hd}; Dmg 1d10")
    assert sheet.hp == hp


@pytest.mark.parametrize(
    "attack", ["Atk +4 x2; Dmg 1d6", "Atk +4/+4; Dmg 1d6", "Atk 2 claws +4 (1d6)"]
)
def test_an_attacks_bonus_gives_the_thac0(paste, attack):
    ((sheet, _),) = paste(f"Grub: AC 5; HD 4; {attack}")
    assert (sheet.thac0, sheet.attacks[0].number) == (16, 2)


def test_a_formula_for_hit_points_is_the_hit_dice():
    assert header_key("hpFormula") == "hd"
