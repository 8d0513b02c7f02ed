import shutil

import pytest

from tests.saves.sample import HERE, write_sample
from tests.table.sitting import play
from tracker.library.library import Library
from tracker.storage.layout import FORMAT
from tracker.table.table import Table
from tracker.views.state import state_of


def assert_opens_whole(path):
    table = Table.resume(path, Library())
    _, done, cursor = table.save.read()
    live = table.fight
    assert not table.reply and (live.name, live.round) == ("Ambush at the ford", 2)
    assert table.steps[0].lines[0].text == "Grüße, 竜 🐉" and table.save.kept["tarn"].hp
    play(table, *["undo"] * cursor)
    assert not table.steps and state_of(table.fight)["combatants"]["Ogre"]["hp"] == 21
    play(table, *["redo"] * cursor)
    assert table.fight == live and len(done) == cursor + 1
    assert play(table, "redo") == "Redone: undone"
    assert play(table, "end", "init") and table.fight.round == 3


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_the_sample_of_each_format_opens_whole(number, tmp_path):
    assert_opens_whole(tmp_path / shutil.copy(HERE / f"format-{number}.json", tmp_path))


def test_a_sample_can_be_written_afresh(tmp_path):
    write_sample(tmp_path / "sample.json")
    assert_opens_whole(tmp_path / "sample.json")
