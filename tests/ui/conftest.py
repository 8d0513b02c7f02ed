import pytest

from tests.ui.seat import same_dice


@pytest.fixture(autouse=True)
def seeded():
    with same_dice():
        yield
