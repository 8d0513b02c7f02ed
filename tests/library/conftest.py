import textwrap
from collections.abc import Callable
from pathlib import Path

import pytest

from tracker.library.library import Library


@pytest.fixture
def user(tmp_path: Path) -> Path:
    return tmp_path / "content"


@pytest.fixture
def library(user: Path) -> Library:
    return Library(user)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory: pytest.TempPathFactory) -> Library:
    return Library(tmp_path_factory.mktemp("no-content"))


@pytest.fixture
def write(user: Path) -> Callable[[str, str], Path]:
    """Puts a file in the user's content folder."""

    def write(name: str, text: str) -> Path:
        path = user / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
