import math
from itertools import combinations

import pytest
from hypothesis import given

from game.host.match import Match
from game.lab.batch import simulate
from game.rules.events import AttackLanded, ShotFired
from tests.strategies import SEEDS, scenarios, tactical_scenarios
from tests.tabletop import CREW, GUNNERY, SINGLE_ROLL, STANDARD, scenario, squadron


@given(scenarios() | tactical_scenarios(), SEEDS)
def test_every_battle_ends_and_no_number_leaves_its_bounds(setup, seed):
    for turn in Match(setup, seed).play("nothing"):
        board = turn.after.board
        assert board.turn <= setup.turn_limit
        for each, stats in zip(board.squadrons, board.stats, strict=True):
            assert sorted(unit.id for unit in each.survivors + each.lost) == list(stats.units)
            assert not each.units or board.arena.has_room_at(each.station)
            for unit in each.units:
                assert 0 < unit.disposition <= stats.full_disposition
                assert 0 < unit.hull <= stats.full_hull or not setup.rules.volleys
                assert unit.bank >= 0
        for first, second in combinations(board.remaining(0) + board.remaining(1), 2):
            assert math.dist(first.station, second.station) >= setup.rules.spacing
    assert board.outcome is not None


@given(scenarios() | tactical_scenarios(), SEEDS)
def test_a_seed_is_one_battle_at_every_level_of_detail(setup, seed):
    shots, again, totals, nothing = (
        list(Match(setup, seed).play(each)) for each in ("shots", "shots", "totals", "nothing")
    )
    assert [turn.events for turn in shots] == [turn.events for turn in again]
    assert [[e for e in turn.events if not isinstance(e, ShotFired)] for turn in shots] == [
        turn.events for turn in totals
    ]
    assert [turn.after.board.squadrons for turn in shots] == [turn.after.board.squadrons for turn in nothing]
    assert not any(turn.events for turn in nothing)


@given(scenarios() | tactical_scenarios(), SEEDS)
def test_an_attacks_totals_account_for_every_point_rolled(setup, seed):
    for turn in Match(setup, seed).play():
        rolled = sum(event.attack for event in turn.events if isinstance(event, ShotFired))
        landed = [event for event in turn.events if isinstance(event, AttackLanded)]
        assert rolled == sum(event.damage + event.wasted + event.blocked for event in landed)


def test_another_seed_is_another_battle():
    first, second = ([turn.events for turn in Match(scenario(), seed).play()] for seed in (1, 2))
    assert first != second


@pytest.mark.parametrize(
    ("rules", "captain", "squadrons"),
    [
        (STANDARD, "cadet", 1),
        (STANDARD, "random", 2),
        (CREW, "random", 1),
        (GUNNERY, "script", 2),
        (SINGLE_ROLL, "cadet", 1),
    ],
)
def test_a_mirror_match_favours_neither_side(rules, captain, squadrons):
    fleet = [squadron()] * squadrons
    first, second = simulate(scenario(fleet, fleet, rules, captains=(captain, captain)), range(500)).wins
    assert first + second > 250
    assert abs(first - second) < 3 * math.sqrt(first + second)
