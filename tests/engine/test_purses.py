import pytest

from tests.support import Bout, fighter, orc
from tracker.errors import Refused


def purses(bout):
    return [who.sheet.purse for who in bout.fight.combatants]


def test_a_looted_purse_is_added_to_the_takers():
    bout = Bout([fighter(purse="10 gp")], [orc(purse="1,200 gp, a garnet (50 gp), 3 sp")])
    bout.play("damage Orc 99", "give Orc purse to Tarn")
    assert purses(bout) == ["1210 gp, 3 sp, a garnet (50 gp)", ""]


def test_each_kind_of_coin_is_shared_and_none_is_lost():
    bout = Bout([fighter(), fighter(name="Rath"), fighter(name="Hob", tags=["henchman"])])
    bout.play("share Party 1,003 gp, 2 PP")
    assert purses(bout)[:3] == ["402 gp, 1 pp", "401 gp, 1 pp", "200 gp"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [("share Party 10 gp, a crown", "only coins"), ("share Foes 10 gp", "living character")],
)
def test_what_cannot_be_shared_is_refused(command, cause):
    with pytest.raises(Refused, match=cause):
        Bout([fighter()]).play(command)
