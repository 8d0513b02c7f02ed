import pytest


@pytest.fixture(autouse=True)
def scratch_folders(tmp_path, monkeypatch):
    """No test reads or writes the developer's own saves, content or settings."""
    monkeypatch.setenv("TRACKER_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("TRACKER_CONTENT", str(tmp_path / "content"))
    monkeypatch.delenv("TRACKER_SETTINGS", raising=False)
