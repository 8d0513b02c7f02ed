"""A folder that cannot be written: a fight opens, each change is refused, and nothing is lost."""

import os

from tests.stress.program import Program, commands_in, played

NOBODY = 65534


def _give_up_root():
    """Permissions do not bind root."""
    if os.geteuid() == 0:
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def _permit(saves, writing):
    for path in (saves, *saves.rglob("*")):
        path.chmod((0o777 if path.is_dir() else 0o666) & (0o777 if writing else 0o555))


def trial(folder, seed):
    path = played(folder, seed).save.path
    earlier, before = commands_in(path), path.read_bytes()
    folder.chmod(0o755)
    if os.geteuid() == 0:
        for each in path.parent.rglob("*"):
            os.chown(each, NOBODY, NOBODY)
    _permit(path.parent, writing=seed % 2)  # in half the trials it is shut only once play is on
    with Program("resume", "--json", prepare=_give_up_root) as program:
        opening = program.reply()
        assert opening["ok"] and (seed % 2 or "permission denied" in opening["text"][0])
        _permit(path.parent, writing=False)
        for command in ("note lost", "undo"):
            reply = program.send(command)
            assert "permission denied" in reply["error"] and reply["state"] == opening["state"]
        assert path.read_bytes() == before
        _permit(path.parent, writing=True)
        assert program.send("note writable again")["ok"]
    assert commands_in(path) == [*earlier, "note writable again"]
    return {"steps refused": 2}
