import pytest

from game.content.stock import names
from game.lab.batch import simulate
from game.missions.medals import medals_for
from game.missions.mission import load_mission
from tests.missions.fleets import THOUGHTFUL, naive, played_by, thoughtful
from tests.tabletop import fought


def test_there_are_at_least_ten_missions_each_with_its_fleets():
    assert list(THOUGHTFUL) == names("missions")
    assert len(THOUGHTFUL) >= 10


@pytest.mark.parametrize("name", THOUGHTFUL)
def test_a_thoughtful_fleet_usually_wins_and_a_naive_one_usually_loses(name):
    losing, winning = (simulate(played_by("veteran", fleet(name)), range(24)).score(0) for fleet in (naive, thoughtful))
    assert losing < 0.45
    assert winning > 0.6


def test_medals_are_for_winning_and_for_winning_cheaply_or_without_loss():
    def medals(fleet, name):
        return medals_for(load_mission(name), fleet, fought(played_by("cadet", fleet), 1).board)

    assert medals(naive("giant"), "giant") == []
    assert medals(thoughtful("giant"), "giant") == ["victory"]
    assert medals(thoughtful("fortress"), "fortress") == ["victory", "flawless"]
