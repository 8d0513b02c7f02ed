"""Writing only the pieces that differ gives the same file as writing it whole."""

import io
import json
import os
from random import Random

import pytest

from tests.support import bundled, encounter, fighter
from tracker.storage import disk
from tracker.storage.image import Image
from tracker.storage.save import Save
from tracker.table.table import Table


@pytest.mark.parametrize("seed", range(5))
def test_a_file_patched_from_any_image_reads_as_the_new_tables(seed):
    chance, file, image = Random(seed), io.BytesIO(), None
    for _ in range(200):
        tables = {
            name: {str(n): {"x": "y" * chance.choice((1, 1, 1, 2, 600))} for n in range(count)}
            for name, count in (("a", 1), ("b", chance.randint(0, 5)), ("c", chance.randint(0, 1)))
        }
        earlier, image = image, Image(tables, image)
        image.write(file, earlier)
        assert json.loads(file.getvalue()) == tables


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "READERS_GRACE", 0)
    return Table.start(encounter([fighter()]), tmp_path, bundled())


def test_every_save_is_whole_as_files_are_used_again(table):
    chance, files = Random(1), set()
    for number in range(160):
        table.execute("undo" if number % 7 == 6 else "note " + "x" * chance.randint(1, 900))
        files.add(table.save.path.stat().st_ino)
        fight, steps, cursor = Save(table.save.path).read()
        assert (fight, steps[:cursor]) == (table.fight, table.steps)
    assert len(files) <= 3


def test_a_backup_that_links_to_a_save_is_never_written_into(table, tmp_path):
    table.execute("note one")
    os.link(table.save.path, tmp_path / "backup")
    kept = (tmp_path / "backup").read_bytes()
    for _ in range(4):
        table.execute("note more")
    assert (tmp_path / "backup").read_bytes() == kept
