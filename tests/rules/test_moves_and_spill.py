"""Spilling fire, the field, reach, points and withdrawal."""

import math
from random import Random

import pytest

from game.rules.arena import Arena
from game.rules.events import DiceRolled, SquadronWithdrew
from game.rules.free_spots import is_free, nearest_free
from game.rules.legality import IllegalScriptError
from game.rules.opening import open_battle
from game.rules.ruleset import MoveDistance
from game.rules.zones import Bounds, Zone
from tests.rules.maps import on_map, placed, table_for
from tests.tabletop import CRUISER, STANDARD, TACTICS, attack, maneuver, scenario, speech

HERE, FAR_OFF = placed(CRUISER, (0, 0)), placed(CRUISER, (3000, 0))
REACH = MoveDistance(600, 300, 1800)


def victims(table, units):
    return [each.victim for each in table.events(DiceRolled) if each.unit < units]


def moved(play, zones=(), own=HERE, enemy=FAR_OFF, **changes):
    table = table_for([own], [enemy], zones, move_distance=REACH, **changes)
    return table.play(play, speech()).board.squadrons[0].station


SINGLES = [placed(CRUISER, (2000, 0)), placed(CRUISER, (2000, 700), hull=300), placed(CRUISER, (2800, 700), hull=200)]


@pytest.mark.parametrize(("focus", "expected"), [(1, [4, 6, 5, 4]), (2, [4, 4, 6, 6]), (9, [4] * 4)])
def test_fire_spills_from_the_target_to_the_weakest_of_the_rest_and_counts_on_through_friends(focus, expected):
    for own in ([placed(CRUISER, (0, 0), 4)], [placed(CRUISER, (0, -600 * each)) for each in range(4)]):
        table = table_for(own, SINGLES).play(*[attack(target=len(own), focus=focus)] * len(own), *[speech()] * 3)
        assert victims(table, 4) == expected


def test_without_spill_all_fire_stays_on_the_target():
    table = table_for([placed(CRUISER, (0, 0), 4)], SINGLES, spill_fire=False)
    assert victims(table.play(attack(target=1), *[speech()] * 3), 4) == [4] * 4


def test_a_friend_with_another_target_starts_its_own_count():
    table = table_for([HERE, placed(CRUISER, (0, -600))], SINGLES)
    assert victims(table.play(attack(target=2), attack(target=3), *[speech()] * 3), 2) == [2, 3]


def test_spilled_fire_takes_its_own_victims_range_and_skips_what_a_moon_hides():
    table = table_for([placed(CRUISER, (0, 0), 2)], SINGLES).play(attack(target=1), *[speech()] * 3)
    assert [table.pool_of(each).range for each in (0, 1)] == [0, -2]
    hidden = table_for([placed(CRUISER, (0, 0), 2)], SINGLES, [Zone("moon", (1000, -100), 150)])
    assert victims(hidden.play(attack(target=1), *[speech()] * 3), 2) == [4, 3]


def test_the_field_is_centred_between_the_lines_and_grows_to_hold_every_station():
    def bounds(setup):
        return open_battle(setup).board.arena.bounds

    assert bounds(scenario(rules=TACTICS, band="far", field=(9000, 5400))) == Bounds(-3000, -2700, 6000, 2700)
    assert bounds(on_map([HERE], [placed(CRUISER, (3000, 0))], field=(2000, 2000))) == Bounds(0, -1000, 3000, 1000)
    assert bounds(scenario()) is None


@pytest.mark.parametrize(("successes", "distance"), [(0, 0), (1, 900), (2, 1200), (4, 1800), (7, 1800)])
def test_a_mover_stops_at_its_reach(successes, distance):
    assert moved(maneuver(successes, to=(0, 2500))) == (0, distance)


def test_a_point_in_reach_is_met_exactly_and_a_band_move_heads_for_the_standard_spot():
    assert moved(maneuver(1, to=(-300, 401))) == (-300, 401)
    assert [moved(maneuver(each, move="closer")) for each in (1, 2)] == [(900, 0), (1000, 0)]


def test_a_mover_stays_on_the_field_and_clear_of_moons_and_stations():
    assert moved(maneuver(4, to=(0, 1700)), field=(6000, 2000)) == (0, 1000)
    assert moved(maneuver(4, to=(0, 1100)), [Zone("moon", (0, 1000), 400)]) == (0, 1401)
    assert moved(maneuver(4, to=(1500, 0)), enemy=placed(CRUISER, (1600, 0))) == (999, 0)


def test_a_move_passes_a_moon_at_no_cost_and_an_anchored_squadron_never_moves():
    assert moved(maneuver(4, to=(0, 1800)), [Zone("moon", (0, 900), 600)]) == (0, 1800)
    assert moved(maneuver(4, to=(0, 900)), own=placed(CRUISER, (0, 0), anchored=True)) == (0, 0)


def test_no_free_spot_in_reach_is_much_nearer_the_goal_than_the_one_chosen():
    rng = Random(4)

    def point():
        return rng.randint(-1500, 1500), rng.randint(-1500, 1500)

    for _ in range(25):
        moons = tuple(Zone("moon", point(), 400) for _ in range(2))
        arena, others, goal = Arena(moons, moons, Bounds(-1200, -1200, 1200, 1200)), [point(), point()], point()
        spot = nearest_free(TACTICS, arena, goal, others, (0, 0), 1300)
        grid = [(x, y) for x in range(-1200, 1201, 75) for y in range(-1200, 1201, 75) if math.hypot(x, y) <= 1300]
        assert is_free(TACTICS, arena, spot, others)
        assert math.dist(spot, goal) <= 3 + min(
            math.dist(each, goal) for each in grid if is_free(TACTICS, arena, each, others)
        )


@pytest.mark.parametrize("order", [{"to": (5, 5)}, {"move": "withdraw"}])
def test_the_older_rules_have_no_points_and_no_withdrawal(order):
    with pytest.raises(IllegalScriptError, match="such as tactical"):
        table_for([HERE], [FAR_OFF], rules=STANDARD).play(maneuver(**order), speech())


def test_two_turns_of_withdrawing_at_far_take_a_squadron_out_safe_and_give_up_the_map():
    table = table_for([placed(CRUISER, (0, 0), 2)], [placed(CRUISER, (2000, 0))], move_distance=REACH)
    table.play(maneuver(1, move="withdraw"), speech())
    assert (table.board.squadrons[0].station, table.board.outcome) == ((-900, 0), None)
    table.play(maneuver(0, move="withdraw"), speech())
    assert table.events(SquadronWithdrew) == [SquadronWithdrew(0)]
    assert (len(table.board.squadrons[0].withdrawn), table.board.outcome) == (2, (1, "withdrawal"))


def test_a_withdrawal_starts_again_after_another_order_or_a_turn_nearer_than_far():
    going = maneuver(move="withdraw")
    paused = (
        table_for([HERE], [FAR_OFF]).play(going._replace(later=(speech().order,)), speech()).play(speech(), speech())
    )
    assert paused.play(going, speech()).board.squadrons[0].withdrawing == 1
    chased = table_for([HERE], [FAR_OFF]).play(going, speech(later=[maneuver(move="closer")]))
    assert chased.play(going, maneuver(2, move="closer")).board.squadrons[0].withdrawing == 0
