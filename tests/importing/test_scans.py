"""Pages that OCR has read, and what else cuts a room's text in a PDF."""

import pytest

from tests.importing import office
from tests.importing.test_adventures import foes
from tests.importing.test_magazine_pages import PROSE, justified, read
from tests.importing.test_old_modules import BLOCK, key_of
from tests.importing.test_pdf_pages import column
from tests.importing.test_room_prose import groups, warnings
from tracker.importing.formats.noise import drawings_in
from tracker.importing.formats.page_layout import Piece

CUT = ["The miller hid his coins under the", "third step of the cellar stair."]


def test_a_table_that_cuts_a_sentence_follows_the_room():
    table = [Piece(e, 60, 100, 600 - 12 * n, 11) for n, e in enumerate(("Tolls", "Cart", "Mule"))]
    first = [*justified([*PROSE[:4], CUT[0]]), *table]
    second = justified([CUT[1], PROSE[4], "5. Sluice. It is shut.", *PROSE[5:8]])
    assert read(first, second)[4:10] == [
        " ".join(CUT),
        PROSE[4],
        "Tolls",
        "Cart",
        "Mule",
        "5. Sluice. It is shut.",
    ]


def test_a_room_goes_on_where_it_is_continued():
    pages = [
        justified([*PROSE[:3], CUT[0], "(Turn to page 9)"]),
        justified(PROSE[3:6]),
        justified(["(Continued from page 4)", CUT[1], PROSE[6]]),
    ]
    assert read(*pages) == [*PROSE[:3], " ".join(CUT), PROSE[6], *PROSE[3:6]]


def test_a_column_beside_a_table_is_read_by_itself():
    left = ["The weeds are thick and they hide", "whatever the river has brought"] * 4
    right = justified(left[:3], left=230)
    cells = [
        Piece(str(n), 230 + 20 * (n % 8), 238 + 20 * (n % 8), 650 - 12 * (n // 8), 11)
        for n in range(32)
    ]
    assert read([*justified(left), *right, *cells])[0].startswith(" ".join(left))


def test_a_misspelt_running_head_is_dropped():
    heads = ("THE OLD MILL RACE",) * 3 + ("THE OLD MlLL RACE",)
    pages = [[Piece(e, 40, 140, 750, 11), *justified([PROSE[n]] * 2)] for n, e in enumerate(heads)]
    assert set(read(*pages)) == set(PROSE[:4])


def test_a_line_of_prose_that_is_a_little_large_is_no_heading():
    first = Piece("This cold cave is the sleeping", 40, 210, 700, 13)
    rest = justified(["room of the miller.", *PROSE[:6]], top=688)
    assert read([first, *rest])[0] == "This cold cave is the sleeping room of the miller."


def test_the_labels_among_a_drawings_noise_are_dropped():
    lines = [PROSE[0], "~~ =| a", "WELL", "oO} |o", "Nes", "\\\\ ae ie", "7. Mill Race", PROSE[1]]
    assert drawings_in(lines) == {1, 2, 3, 4, 5}
    assert drawings_in([PROSE[0], "Tolls", "1  4 cp", "2  6 cp", "3  9 cp", PROSE[1]]) == set()


def test_a_label_between_two_rooms_takes_no_block_from_the_first(prepare):
    lines = column(["1. Porch. It is dry and bare.", "2. Hall. The floor is wet."])
    lines += [(50, 640, "Northward", 20), *column([f"An orc {BLOCK} waits."], top=620)]
    lines += column(["3. Well. It is dry and bare.", *PROSE[:4]], top=590)
    assert list(foes(prepare(office.pdf([lines]), "mill.pdf"))) == ["2. Hall"]


@pytest.mark.parametrize("blot", ["3,", "(3,", "§.", "®.", "8,", "3 ."])
def test_a_misread_number_is_that_of_the_missing_room(prepare, blot):
    assert list(foes(prepare(key_of(["1.", "2.", blot, "4.", "5."], {2})))) == ["3. Well"]


def test_a_room_may_run_on_from_the_one_above(prepare):
    text = key_of(["1.", "2.", "3.", "4."], {2}).replace("\n\n3.", " 3.")
    assert list(foes(prepare(text))) == ["3. Well"]


def test_rooms_after_several_missing_ones_are_found(prepare):
    text = key_of(["1.", "2.", "9."], {2}).replace("\n\n", "\n")
    assert list(foes(prepare(text))) == ["9. Well"]


def test_two_missing_rooms_are_pointed_out(prepare):
    assert "no room 4 was" in warnings(prepare(key_of(["1.", "2.", "3.", "6."], {2})))


def test_the_lists_in_a_room_are_no_rooms(prepare):
    lists = "The shelf holds:\n1. A tin cup.\n2. A rag.\nThe box holds:\n1. A nail.\n2. A bent pin."
    text = f"1. Porch. Bare.\n2. Hall. {lists}\nAn orc {BLOCK} sleeps here.\n3. Well. Dry."
    assert list(foes(prepare(text))) == ["2. Hall"]


def test_a_maps_legend_is_no_key(prepare):
    legend = "".join(
        f"{n}. {e} Peak\n" for n, e in enumerate(("Ash", "Elm", "Oak", "Yew", "Fir"), 1)
    )
    text = f"**The Town**\n\n{legend}\nAn orc {BLOCK} takes tolls.\n\n**The Mill**\n\n"
    assert list(foes(prepare(text + key_of(["1.", "2."], {1})))) == ["The Town", "2. Hall"]


def test_rows_with_blocks_are_wanderers_if_they_are_rolled_for(prepare):
    rows = f"1. Troll {BLOCK}.\n2.4 Orcs {BLOCK}.\n3, Ogre {BLOCK}.\n"
    met = foes(prepare(f"For an encounter in the wood, roll below.\n{rows}"))
    assert list(met) == ["Wandering 1: Troll", "Wandering 2: Orc", "Wandering 3: Ogre"]


@pytest.mark.parametrize(
    "after",
    [
        f"**Major NPCs**\n\nOdo {BLOCK} roams the hills.",
        "MIRE GOD\nFREQUENCY: Unique\nARMOR CLASS: 0\nMOVE: 9\nHIT DICE: 20\nNO. OF ATTACKS: 1\n"
        "DAMAGE/ATTACK: 3-30\nSPECIAL ATTACKS: Nil\nMAGIC RESISTANCE: 50%\nSIZE: L",
        f"The Road Home\nOn the way back a bandit {BLOCK} waits.",
    ],
)
def test_what_follows_the_last_room_is_not_in_it(prepare, after):
    met = foes(prepare(key_of(["1.", "2.", "3."], {0, 1, 2}) + f"\n\n{after}\n"))
    assert met["3. Well"] == [("Orc", 1)]


@pytest.mark.parametrize(
    ("room", "expected"),
    [
        ("Three ores (AC 6; HD 1; hp 5 (* 2), 4; Dmg 1-6} wait.", [("Orc", 3, "5,5,4")]),
        ("Two rats (AC 7; HD Ya; hp 2, 1; Dmg 1-3) wait.", [("Rat", 2, "2,1")]),
        ("An ogre (AC 5; MV 9; HD 4: hp.21; Dmg 1-10) waits.", [("Ogre", 1, "21")]),
    ],
)
def test_a_scans_slips_in_a_block_are_mended(prepare, room, expected):
    assert groups(prepare(f"## 1. Hall\n{room}\n")) == expected
