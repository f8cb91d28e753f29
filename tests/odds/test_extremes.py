"""The plotting odds at the edge of the limits, and at the edge of the rules."""

from dataclasses import replace

import pytest

from game.odds import exact, forecast, rehearsal
from game.rules.gunnery import mean_damage
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from tests.tabletop import CREW, STANDARD, member, scenario, ship, squadron

MONSTER = ship("huge", crew=[member(attack=30)], beam=10_000, missile=10_000, shields=500, defence_rating=100)
THICK = replace(STANDARD, hit_point_multiplier=100, hulls={"huge": replace(STANDARD.hulls["huge"], hit_points=100_000)})


def odds(setup, dice, evade=None):
    board = open_battle(setup).board
    return forecast.forecast(board.stats[0], dice, board.stats[1], board.squadrons[1].units[0], evade)


@pytest.fixture
def sums(monkeypatch):
    """The length of each sum of two distributions that is worked out."""
    lengths, added = [], exact.added

    def counted(first, second):
        lengths.append(len(first) + len(second))
        return added(first, second)

    monkeypatch.setattr(exact, "added", counted)
    return lengths


def test_an_evade_adds_no_sums_to_a_forecast(sums):
    odds(scenario(), 200, 200)
    assert len(sums) < 250


def test_a_forecast_on_a_vast_hull_is_worked_in_lumps_and_keeps_its_mean(sums):
    duel = scenario(squadron(MONSTER), squadron(MONSTER), THICK)
    own, enemy = open_battle(duel).board.stats
    expected = exact.mean(exact.pool(THICK, 30)) * mean_damage(own.volley(enemy))
    assert exact.mean(odds(duel, 30).harm) == pytest.approx(expected)
    assert max(sums) < 2 * forecast.MOST_AMOUNTS


def test_lumps_give_nearly_the_exact_chances(monkeypatch):
    duel = scenario(None, squadron(hull=170, disposition=3))
    exactly = odds(duel, 11, 4)
    monkeypatch.setattr(forecast, "MOST_AMOUNTS", 60)
    assert odds(duel, 11, 4)[1:] == pytest.approx(exactly[1:], abs=0.01)


@pytest.mark.parametrize(("turns_out", "possible"), [(1, True), (2, False)])
def test_a_knockout_is_forecast_only_if_somebody_will_be_able_by_the_saves(turns_out, possible):
    victim = squadron(disposition=3, out=dict.fromkeys(range(4), turns_out))
    assert (odds(scenario(None, victim, CREW), 7).knockout > 0) == possible


def test_a_rehearsal_of_vast_volleys_takes_fewer_trials(monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_DRAWS", 100_000)
    board = open_battle(scenario(squadron(MONSTER, 2), squadron(MONSTER, 2), THICK)).board
    orders = (Order("attack"),) * 3
    *_, spread = rehearsal.rehearse(board, {0: Script(1, orders), 1: Script(0, orders)})
    draws_a_trial = 4 * 3 * (30 + 10 * 20 * 2)
    assert spread.trials == pytest.approx(100_000 / draws_a_trial, abs=1)


def test_a_rehearsal_in_a_fleet_is_that_of_the_two_squadrons_alone():
    weak, orders = squadron(ship(beam=40), 40), (Order("attack"),) * 2
    fleet = open_battle(scenario([squadron(), weak], [squadron(), squadron(count=40)], band="close")).board
    pair = open_battle(scenario(weak, squadron(count=40), band="close")).board
    among = next(rehearsal.rehearse(fleet, {3: Script(1, orders), 1: Script(3, orders)}))
    alone = next(rehearsal.rehearse(pair, {1: Script(0, orders), 0: Script(1, orders)}))
    assert (among.own[1:], among.enemy[1:]) == (alone.own[1:], alone.enemy[1:])
    assert among.own.lost < among.enemy.lost
