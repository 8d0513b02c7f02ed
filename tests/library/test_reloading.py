import os

from tracker.library.library import Library

GOAD = "weapons:\n  goad: {like: club, damage: %s}\n"


def rewritten(path, text):
    """With the same size and time, so that only its text tells of the edit."""
    stat = path.stat()
    path.write_text(text)
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))


def test_a_change_to_the_party_alone_keeps_the_rules_that_were_worked_out(tmp_path):
    (party := tmp_path / "party.yaml").write_text("party:\n- {name: Ann, hp: 5}\n")
    library = Library(tmp_path)
    weapons = library.weapons(())
    rewritten(party, "party:\n- {name: Bob, hp: 5}\n")
    library.reload()
    assert [sheet.name for sheet in library.party()] == ["Bob"]
    assert library.weapons(()) is weapons


def test_an_edited_rule_is_seen_in_the_partys_file_as_in_any_other(tmp_path):
    for name in ("party.yaml", "house.yaml"):
        (path := tmp_path / name).write_text(GOAD % "1d4")
        library = Library(tmp_path)
        before = library.weapons(())["goad"]
        rewritten(path, GOAD % "1d8")
        library.reload()
        assert library.weapons(())["goad"] != before
        path.unlink()
        library.reload()
        assert "goad" not in library.weapons(())
