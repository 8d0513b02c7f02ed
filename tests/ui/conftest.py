from types import SimpleNamespace

import pytest

from tracker.table import table


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """A fight that is started from the screen draws its own seed. Here that is always 1."""
    monkeypatch.setattr(table, "os", SimpleNamespace(urandom=lambda _: b"\x01"))
