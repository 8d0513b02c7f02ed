"""A helpless target is hit in melee with no roll, unless the die decides something else."""

import pytest

from tests.support import Bout, fighter, orc
from tracker.engine.pending import Due, due
from tracker.engine.rules.attack.preview import current_preview

SWALLOWS = {"name": "bite", "damage": "1d8", "effect": {"on_roll": 20, "status": "swallowed"}}
TARN = fighter("long sword", "dart", attacks=[SWALLOWS])


def upon(status, declaration):
    return Bout([TARN], [orc(ac=10)], range=5).start(f"status Orc {status}", declaration)


@pytest.mark.parametrize("status", ["held", "asleep", "paralyzed"])
def test_the_first_die_of_a_sure_blow_is_its_damage(status):
    bout = upon(status, "melee Tarn at Orc with long sword")
    assert due(bout.fight, current_preview(bout.fight)) is Due.NO_D20
    assert bout.question("attack").die == "damage"


def test_a_blow_with_no_roll_is_never_critical():
    assert upon("held", "melee Tarn at Orc with long sword").play("attack 20 damage 5").hp() == 25


@pytest.mark.parametrize(
    "declaration",
    [
        "fire Tarn at Orc with dart",
        "melee Tarn at Orc punch",
        "melee Tarn at Orc with bite",
        "covering Tarn at Orc with long sword",
    ],
)
def test_a_d20_that_decides_anything_is_asked_for(declaration):
    bout = upon("held", declaration)
    assert due(bout.fight, current_preview(bout.fight)) is Due.ATTACK
    assert bout.question("attack").die == "attack"


def test_a_blade_at_the_throat_is_critical_from_16():
    bout = upon("held", "covering Tarn at Orc with long sword")
    assert bout.play("attack 16 damage 5").hp() == 20
