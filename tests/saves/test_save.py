import json
import os
import shutil

import pytest
from tinydb import TinyDB

from tests.table.sitting import play, refusal, reopened, sit
from tracker.library.library import Library
from tracker.storage import disk, layout
from tracker.storage.save import InUse, NotSaved, Save
from tracker.table.table import Table


def notes(count):
    return [f"note {number}" for number in range(count)]


def test_plain_tinydb_reads_a_save():
    table = sit("note 竜", "damage Orc 3")
    with TinyDB(table.save.path, access_mode="r", encoding="utf-8") as db:
        assert db.tables() == {"about", "fight", "steps"}
        assert db.table("about").get(doc_id=1)["format"] == layout.FORMAT
        assert db.table("steps").all()[0]["body"][0]["command"] == "note 竜"
        assert db.table("fight").all()[0]["body"]["fight"]["combatants"][1]["hp"] == 27


def test_the_whole_history_comes_back_across_pages():
    table = sit(*notes(layout.PAGE + 3), *["undo"] * 5)
    table = reopened(table)
    assert play(table, *["redo"] * 5) == f"Redone: {layout.PAGE + 2}"
    play(table, *["undo"] * 5, "note a new branch")
    table = reopened(table)
    assert "nothing to redo" in refusal(table, "redo")
    assert len(json.loads(table.save.path.read_bytes())["steps"]) == 1
    play(table, *["undo"] * (layout.PAGE - 1))
    assert "nothing to undo" in refusal(table, "undo")


def test_a_new_fight_never_replaces_its_namesake():
    first = sit("note first")
    first.close()
    before = first.save.path.read_bytes()
    assert sit().save.path.name == "test-2.json" and first.save.path.read_bytes() == before


def test_a_copy_that_has_not_taken_the_lock_cannot_write_over_one_that_has():
    first = sit("note a")
    second = Table.resume(first.save.path, Library())
    with pytest.raises(InUse):
        second.execute("note b")
    play(first, "note c")
    assert "Another copy of the tracker has changed test.json" in play(second, "note b")
    assert [reopened(each).steps[-1].command for each in (first, second)] == ["note c", "note b"]


def test_the_same_bytes_put_back_by_a_backup_are_no_change(tmp_path):
    table = sit("note a")
    os.replace(shutil.copy(table.save.path, tmp_path / "backup"), table.save.path)
    assert play(table, "note b") == "b" and table.save.path.name == "test.json"


def failing(times, action, error=PermissionError):
    left = iter(range(times))

    def attempt(*args):
        if next(left, None) is not None:
            raise error(13, "Access is denied")
        return action(*args)

    return attempt


def test_a_notice_outlasts_a_failed_write(monkeypatch):
    table = sit()
    table.save.path.write_text("something else")
    monkeypatch.setattr(os, "replace", failing(1, os.replace))
    with pytest.raises(NotSaved):
        table.execute("note a")
    assert "now saved as test-2.json" in play(table, "note a")


def test_a_reader_that_holds_the_file_as_on_windows_is_waited_for(monkeypatch):
    table, replace = sit(), os.replace
    monkeypatch.setattr(disk, "RETRIES", 3)
    monkeypatch.setattr(os, "replace", failing(3, replace))
    assert play(table, "note a") == "a"
    monkeypatch.setattr(os, "replace", failing(4, replace))
    assert "access is denied" in refusal(table, "note b")


def test_a_disk_with_no_links_gets_its_good_copy_at_the_close(monkeypatch):
    monkeypatch.setattr(os, "link", failing(99, os.link, OSError))
    table = sit("note a")
    table.close()
    assert Save(disk.spare(table.save.path, ".good")).read().fight == table.fight


def test_a_step_is_synced_before_it_replaces_the_save(monkeypatch):
    table, calls = sit(), []
    for name, action in (("fsync", os.fsync), ("replace", os.replace)):
        monkeypatch.setattr(os, name, lambda *a, n=name, do=action: calls.append(n) or do(*a))
    play(table, "note a")
    assert calls[:2] == ["fsync", "replace"]
