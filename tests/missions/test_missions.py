"""A few battles of each mission. `tests.balance` measures them properly."""

from dataclasses import replace

import pytest

from game.content.stock import names
from game.host.match import Match, unattended
from game.lab.batch import simulate
from game.missions.medals import medals_for
from game.missions.mission import load_mission
from game.rules.battle import Outcome
from game.rules.objectives import OBJECTIVE_KINDS
from game.rules.opening import open_battle
from tests.balance.cases import always_attack, glass_swarm

MISSIONS = names("missions")
RELEASED = "wrong-shields open-door the-kite pack giant swarm fortress two-fronts iron-widow better-guns last-line"


def test_there_are_fifteen_each_with_a_map_of_its_own_and_the_released_ones_keep_their_order():
    scenarios = [load_mission(name).scenario for name in MISSIONS]
    assert [name for name in MISSIONS if name in RELEASED.split()] == RELEASED.split()
    assert len({each.zones for each in scenarios if each.rules.name == "tactical" and each.zones}) == 15
    kinds = {objective.kind for each in scenarios for side in each.sides for objective in side.objectives}
    assert kinds >= set(OBJECTIVE_KINDS) - {"survive"}


@pytest.mark.parametrize("name", MISSIONS)
def test_the_veteran_can_win_with_the_stock_fleet(name):
    scenario = unattended(load_mission(name).scenario)
    assert any(list(Match(scenario, seed).play("nothing"))[-1].after.board.outcome.winner == 0 for seed in range(12))


def test_neither_always_attacking_nor_a_glass_swarm_gets_far():
    missions = [load_mission(name) for name in MISSIONS[3:-1]]
    attacking = [simulate(unattended(each.scenario), range(1), (always_attack, None)).wins[0] for each in missions]
    swarming = [simulate(unattended(glass_swarm(each)), range(1)).wins[0] for each in missions[::2]]
    assert sum(attacking) <= 2
    assert sum(swarming) <= 2


def test_medals_are_for_winning_and_for_winning_cheaply_or_without_loss():
    mission = load_mission("swarm")
    stock = mission.scenario
    cheap = mission.fielding([replace(each, count=1) for each in stock.sides[0].squadrons])

    def medals(scenario, winner, losses=0):
        board = open_battle(scenario).board
        first = board.squadrons[0]._replace(lost=board.squadrons[0].units[:losses])
        ended = board._replace(squadrons=(first, *board.squadrons[1:]), outcome=Outcome(winner, "victory"))
        return medals_for(mission, scenario, ended)

    assert medals(cheap, 1) == medals(cheap, None) == []
    assert medals(stock, 0, losses=1) == ["victory"]
    assert medals(stock, 0) == ["victory", "flawless"]
    assert medals(cheap, 0, losses=1) == ["victory", "thrift"]
