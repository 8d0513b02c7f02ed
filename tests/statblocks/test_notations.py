"""One creature, in seeded combinations of notation, markup and wrapping. Its reading is one."""

import random
import re
import textwrap

import pytest

from tracker.errors import Refused

POINTS = [
    "17, 11, 11, 8",
    "17, 11 (2), 8",
    "17, 11( 2), 8",
    "17, 11 [x2], 8",
    "17, 2 at 11, 8",
    "17, 11, 11 and 8 respectively",
    "17 + 11 + 11 + 8",
    "(17) (11) (11) (8)",
    "#1 17, #2 11, #3 11, #4 8",
]
DICE = ["HD 3+1", "3 + 1 HD", "3 HD+1", "H/D 3+1", "HD 3 (d8)+1", "Lvl/HD 3+1"]
ARMOR = ["AC 5", "A/C 5", "Base AC 5", "Defense 5", "AC 14 ascending, 5 descending"]
SKILL = ["THAC0 17", "THAC0 +2 [17]", "BtH +3", "AB +2 (THAC0 17)"]
BLOWS = [
    "Atk +3 claw (1d4), +3 claw (1d4), +3 bite (1d8)",
    "Atk 2 1d4 claws (+2d6 hug), 1d8 bite",
    "Atk 3 @ 1d4/1d4/1d8",
    "Atk claw (1d4, twice a round), bite (1d8)",
    "Atk claw 1d4 2/round, bite 1d8",
    "Atk claws [2] 1d4, bite 1d8",
    "Atk 2 claws (1d4), bite (1d8) + 1 web",
    "Atk hurled rock (3d6) or 2 claws (1d4), bite (1d8)",
    "Atk 2 claws, 1 bite; Dmg 1d4/1d4 + 1d8",
    "#AT 3; Dmg 1d4 - 1d4 - 1d8",
    "Attack Rate 3 / 1; Dam./Att. 1-4/1-4/1-8",
    "#AT 3; Dmg 1d4/1d4/1d8; 5 14,19, W 8, D 12",
    "Claw 1d4; Claw 1d4; Bite 1d8",
]
NAMES = [
    "Fen curs (4):",
    "◆ 4 Fen curs:",
    "[4] Fen curs:",
    "x4 Fen curs:",
    "Fen curs¹ (4+):",
    r"\textbf{\textsc{Fen curs}} (4):",
    r"\textcolor{red}{Fen curs} (4):",
    r"{\bf 4 Fen curs}:",
    "~~Bog hags~~ Fen curs (4):",
]
MARKUP = [
    "{}",
    "**{}**",
    "{}:",
    "[{}]",
    r"{{\bf {}}}",
    '<abbr title="x">{}</abbr>',
    "[{}]{{.sc}}",
]
LABEL = re.compile(r"(?:^|(?<=; ))(?:AC|HD|hp|Dmg)(?= \d)")


def reading(sheet):
    blows = [attack.damage for attack in sheet.attacks for _ in range(attack.number)]
    return sheet.name, sheet.ac, sheet.hd, sheet.hp, blows


@pytest.mark.parametrize("seed", range(150))
def test_notation_markup_and_wrapping_change_nothing(paste, seed):
    pick = random.Random(seed).choice
    fields = "; ".join((pick(ARMOR), pick(DICE), f"hp {pick(POINTS)}", pick(SKILL), pick(BLOWS)))
    markup = pick(MARKUP)
    fields = LABEL.sub(lambda label: markup.format(label[0]), f"{fields}; MV 12")
    rows = textwrap.wrap(fields.replace(" ", "~").replace(";~", "; "), pick([60, 300]))
    text = f"{pick(NAMES)} " + "\n".join(rows).replace("~", " ")
    ((sheet, _),) = paste(text)
    cur = ("Fen cur", 5, "3+1", ("17", "11", "11", "8"), ["1d4", "1d4", "1d8"])
    assert (reading(sheet), sheet.count, sheet.thac0) == (cur, 4, 17), text


@pytest.mark.parametrize(
    "text",
    [
        "\\section[Cur]{Fen Cur}\n\\AC{5} \\HD{3} \\HP{14} \\Damage{\\dice{1}{8}}",
        "\\begin{tcolorbox}[title=Fen Cur]\n\\stat{AC}{5}\n\\stat{HD}{3}\n\\stat{HP}{14}\n"
        "\\stat{Damage}{1d8}\n\\end{tcolorbox}",
        "\\section{Fen Cur}\n\\item[AC] 5\n\\item[HD] 3\n\\item[HP] $14$\n\\item[Damage] 1\\,d8",
        "\\section{Fen Cur}\n\\begin{tabularx}{\\linewidth}{lX}\nAC&5\\\\\nHD&3\\\\\nHP&14\\\\\n"
        "Damage&1d8\n\\end{tabularx}",
        "== Fen Cur ==\n^ AC ^ HD ^ HP ^ Damage ^\n| 5 | 3 | 14 | 1d8 |",
        "## Fen Cur\n| AC | HD |\n|-|-|\n| 5 | 3 |\n| HP | Damage |\n| 14 | 1d8 |",
        "F E N   C U R\nAC 5; HD 3; hp 14; Dmg 1d8",
        "Fen Cur ...... 45\nAC 5; HD 3; hp 20 (14 now); Dmg 4 (1d8)",
        "Fen Cur\nAC 5; HD 3; hp 14; Atk bite 1d8, 2d8 or 3d8",
        "Fen Cur\nAC 5; HD 3; hp 14; #AT 1; Dmg 1d8 (S/M), 1d12 (L)",
        "Fen Cur: AC 5; MV 9; HD\n32 The Sunken Mill\n3; hp 14; Dmg 1d8",
        "Fen Cur: AC: 5, 3 HD, 14 hp, bite 1d8",
    ],
)
def test_other_layouts(paste, text):
    ((sheet, _),) = paste(text)
    assert reading(sheet) == ("Fen Cur", 5, "3", ("14",), ["1d8"])


@pytest.mark.parametrize(
    "rows",
    [
        "Primary Attack: 2 claws 1d4\nSecondary Attack: bite 1d8",
        "Attacks: 2 claws, 1 bite\nClaw Damage: 1d4\nBite Damage: 1d8",
        "Claws (2) 1d4 each\nWeapon 1d8",
    ],
)
def test_a_row_for_each_blow(paste, rows):
    ((sheet, _),) = paste(f"Fen Cur\nAC: 5\nHD: 3\n{rows}")
    assert reading(sheet)[-1] == ["1d4", "1d4", "1d8"]


@pytest.mark.parametrize("header", ["\nSUNKEN MILL 23\n", "\n\n23\n\n", "\n\n8 Issue No. 3\n\n"])
def test_a_page_may_end_among_the_hit_points(paste, header):
    ((sheet, _),) = paste(f"Fen curs: AC 5; HD 3; hp 17, 11,{header}9, 8; Dmg 1d8")
    assert sheet.hp == ("17", "11", "9", "8")


def test_a_page_footer_is_no_count(paste):
    ((sheet, _),) = paste("Fen cur: AC 5, HD 3, hp 14, Dmg 1d8.\nVol. II, No. 7\nIt barks.")
    assert sheet.count == 1


def test_a_table_of_ability_scores(paste):
    scores = "| STR | DEX | CON |\n|-|-|-|\n| 17 | 12 | 16 |"
    ((sheet, _),) = paste(f"## Brannoc\n\n{scores}\n\nHP: 41\nAC: 2\nDamage: 1d8")
    assert (sheet.name, sheet.strength, sheet.dexterity) == ("Brannoc", "17", 12)


def test_a_thief_who_picks_pockets_has_no_pick(paste):
    ((sheet, _),) = paste("Wren: AC 8; T3; hp 9; Dmg by weapon; pick pockets 40%, dagger")
    assert [each.weapon for each in sheet.weapons] == ["dagger"]


@pytest.mark.parametrize(
    ("fields", "doubt"),
    [
        ("HD 1; hp 6-9; Dmg 1d6", "the hit points for it are rolled as 6-9"),
        ("HD 2; hp 9, 7 (2), 5; Dmg 1d6", "not all of the hit points"),
        ("HD 2; hp 9, two with 7; Dmg 1d6", "may be the hit points"),
        ("HD 42; hp 3; Dmg 1d6", "HD 42 is taken as 1/2"),
        ("HD 2; Atk fists (1d6)", "does not say how many"),
        ("HD 2; Atk 1d6 tendrils; Dmg 1d4 each", "it has 1-6 attacks"),
        ("HD 2; Atk 1 weapon or 2 hooves; Dmg by weapon or 1d4/1d4", "another choice"),
    ],
)
def test_a_guess_is_pointed_out(paste, fields, doubt):
    ((_, doubts),) = paste(f"Fen cur: AC 5; {fields}")
    assert any(doubt in each for each in doubts), doubts


def test_half_a_range_is_no_damage(paste):
    with pytest.raises(Refused, match="cannot read Dmg"):
        paste("Fen cur: AC 5; HD 2; #AT 1; Dmg 1-e")


@pytest.mark.parametrize(
    ("caption", "name", "count"),
    [
        ("3 HD Fen Cur: AC 5, hp 14", "Fen Cur", 1),
        ("Fen Cur, 3 HD: AC 5, hp 14", "Fen Cur", 1),
        ("Fen Cur: AC 5, HD 3, 14 hp", "Fen Cur", 1),
        ("Fen Curs A-D: AC 5, HD 3, hp 14, 12, 9, 9", "Fen Cur", 4),
        ("Wandering Monster 3: Fen Curs (2) AC 5, HD 3, hp 14", "Fen Cur", 2),
        ("FEN CUR, THE\nAC 5, HD 3, hp 14", "Fen Cur", 1),
        ("The Cur in the Fen: AC 5, HD 3, hp 14", "The Cur in the Fen", 1),
    ],
)
def test_other_captions(paste, caption, name, count):
    ((sheet, _),) = paste(f"{caption}, 2 x 1d8")
    assert (sheet.name, sheet.count, sheet.ac, sheet.hd) == (name, count, 5, "3")
    assert reading(sheet)[-1] == ["1d8", "1d8"]
