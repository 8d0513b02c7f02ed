import sys

import pytest

from tests.stress.scenarios import SCENARIOS, run_trial


@pytest.mark.skipif(sys.platform != "linux", reason="the faults are made with Linux's own means")
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.module)
def test_the_short_form(scenario):
    for seed in range(scenario.short):
        assert run_trial(scenario.module, seed)
