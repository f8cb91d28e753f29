import pytest

from game.lab.review import Prospects, luck_of, prospects
from game.odds import exact
from game.odds.forecast import forecast
from game.odds.rehearsal import rehearse
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from tests.tabletop import WORDS, fought, scenario, ship, squadron

SPEECH = Order("speech", words=WORDS)


def test_a_rehearsal_agrees_with_the_exact_odds():
    board = open_battle(scenario(band="close")).board
    *_, spread = rehearse(board, {0: Script(1, (Order("attack"), SPEECH)), 1: Script(0, (Order("evade"), SPEECH))})
    odds = forecast(board.stats[0], 9, board.stats[1], board.squadrons[1].units[0], 7)
    assert exact.mean(spread.enemy.harm) == pytest.approx(exact.mean(odds.harm), rel=0.1)
    assert (spread.own.harm.tolist(), spread.bands, spread.trials) == ([1], {"close": 1}, 2000)


def test_luck_evens_out_over_a_big_battle():
    for side in luck_of(fought(scenario(squadron(count=60), squadron(count=60)), 1)):
        assert side.successes.rolled == pytest.approx(side.successes.expected, rel=0.1)
        assert side.damage.rolled == pytest.approx(side.damage.expected, rel=0.05) != 0


def test_the_chance_of_winning_starts_at_the_odds_and_ends_at_the_result():
    for first, opening in ((squadron(), 0.5), (squadron(ship(beam=10)), 0)):
        history = fought(scenario(first), 2)
        *_, last = prospects(history)
        assert last.chances[0] == pytest.approx(opening, abs=0.1)
        assert last.chances[history.length] == {0: 1, 1: 0, None: 0.5}[history.board.outcome.winner]


def test_the_turning_point_is_the_biggest_swing_to_the_winner():
    assert Prospects(1, {0: 0.5, 1: 0.1, 2: 0.45, 3: 0.75, 4: 1}).turning_point == (1, 2)
    assert Prospects(1, {0: 0, 1: 0}).turning_point is None
