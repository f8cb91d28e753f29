from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings

from game.content.loading import load_scenario
from game.host.match import Match
from game.motion.flight import Flight
from game.motion.formation import reach, slots
from game.motion.handling import STEP
from game.motion.missiles import missile_path
from game.rules.looks import SIZES
from game.rules.ranges import band_between
from tests.strategies import SEEDS, scenarios
from tests.tabletop import CREW, Tabletop, attack, evade, maneuver, scenario, ship, shot, speech, squadron

LEGS = ("aim", "fight", "aftermath", "move")


def flown(setup, seed, turns=None):
    match = Match(setup, seed)
    flight = Flight(match.battle.board)
    for turn in islice(match.play("nothing"), turns):
        yield flight, turn.after.board, flight.fly(turn.before.board, turn.after.board)


def one_turn(table, *plays, **dice):
    flight, before = Flight(table.board), table.board
    return flight, flight.fly(before, table.play(*plays, **dice).board)


def track(sortie, unit, legs=LEGS):
    rows = [(sortie.leg(name), list(sortie.leg(name).units).index(unit)) for name in legs]
    later = [frame.position[row] for leg, row in rows for frame in leg.frames[1:]]
    return np.array([rows[0][0].frames[0].position[rows[0][1]], *later])


def least_clearance(flight, units, position):
    gaps = abs(position[:, None] - position) - flight.radius[units][:, None] - flight.radius[units]
    np.fill_diagonal(gaps, np.inf)
    return gaps.min(initial=np.inf)


def assert_at_stations(flight, board, sortie):
    leg = sortie.leg("move")
    at = dict(zip(leg.units.tolist(), leg.frames[-1].position, strict=False))
    centres = {each.id: np.mean([at[unit.id] for unit in each.units]) for each in board.squadrons if each.units}
    for number, centre in centres.items():
        assert abs(centre - complex(*board.squadrons[number].station)) < 10
    units = np.array([unit.id for each in board.squadrons for unit in each.units], int)
    assert least_clearance(flight, units, np.array([at[unit] for unit in units])) > 0
    return centres


@pytest.mark.parametrize("name", ["beam-and-missile", "knife-fight", "hammer-and-anvil", "flagships"])
def test_after_every_turn_of_a_duel_each_ship_is_at_its_station_and_so_in_its_band(name):
    for flight, board, sortie in flown(load_scenario(name).captained_by("cadet", "random"), 2):
        centres = assert_at_stations(flight, board, sortie)
        if len(centres) == 2:
            first, second = ((centre.real, centre.imag) for centre in centres.values())
            assert band_between(board.rules, first, second) == board.band(0, 1)


@settings(max_examples=12)
@given(scenarios(), SEEDS)
def test_after_every_turn_of_any_battle_squadrons_are_at_their_stations_and_no_hulls_overlap(setup, seed):
    for step in flown(setup, seed, 4):
        assert_at_stations(*step)


def test_crowded_fleets_that_cross_and_lose_ships_still_reach_their_stations():
    fleet = [squadron(ship(size, beam=20), count) for size, count in zip(SIZES * 2, (30, 9, 4, 2, 1) * 2, strict=True)]
    moved = 0
    for flight, board, sortie in flown(scenario(fleet, fleet, CREW, "far", ("random", "random")), 5, 10):
        assert_at_stations(flight, board, sortie)
        moved += sortie.move_seconds > 0
    assert moved >= 4
    assert any(each.lost for each in board.squadrons)


@pytest.mark.parametrize("size", SIZES)
def test_nothing_teleports_and_no_ship_outruns_its_thrust_or_its_turn_rate(size):
    table = Tabletop(squadron(ship(size, beam=9)), band="far")
    flight, sortie = one_turn(table, maneuver(2, move="closer"), evade(1))
    for unit in (0, 1):
        assert abs(np.diff(track(sortie, unit), 2)).max() / STEP**2 <= flight.acceleration[unit] * 1.0001
    assert abs(track(sortie, 0)[-1] - 1000) < 10
    flight, sortie = one_turn(Tabletop(squadron(ship(size, beam=9), disposition=1), rules=CREW), speech(), attack(1))
    rates = abs(np.diff([frame.heading[0] for frame in sortie.leg("aftermath").frames])) / STEP
    assert 0 < rates.max() <= flight.turn_rate[0] * 1.0001


def test_one_turn_takes_up_where_the_last_left_off():
    ends = [
        (each.leg("aim").frames[0], each.leg("move").frames[-1])
        for *_, each in flown(load_scenario("beam-and-missile"), 3, 3)
    ]
    for (_, last), (first, _) in zip(ends, ends[1:], strict=False):  # noqa: RUF007
        assert (last.position == first.position).all()


def test_a_huge_hull_lumbers_and_a_tiny_one_darts():
    def steps(size):
        _, sortie = one_turn(Tabletop(squadron(ship(size, beam=9))), maneuver(1, move="closer"), speech())
        return int(np.argmax(track(sortie, 0, ["move"]).real > 900))

    times = [steps(size) for size in SIZES]
    assert times == sorted(times)
    assert times[-1] > 2 * times[0]


def test_a_fast_ship_chasing_a_slow_one_never_rams_it():
    table = Tabletop(squadron(ship("huge", beam=9)), squadron(ship("tiny", beam=9)), band="close")
    flight, sortie = one_turn(table, maneuver(1, move="farther"), maneuver(2))
    assert [each.station for each in table.board.squadrons] == [(-1000, 0), (0, 0)]
    assert abs(track(sortie, 0) - track(sortie, 1)).min() > flight.radius.sum()


def test_a_mover_goes_round_a_squadron_in_its_way():
    table = Tabletop([squadron(at=(0, 0)), squadron(at=(1000, 0))], squadron(at=(4000, 0)))
    flight, sortie = one_turn(table, maneuver(1, move="closer"), speech(), speech())
    assert abs(track(sortie, 0) - track(sortie, 1)).min() > flight.radius[:2].sum() * 0.99
    assert abs(track(sortie, 1) - 1000).max() < 5


def test_an_evading_ship_jinks_and_a_speaking_one_holds_still():
    _, sortie = one_turn(Tabletop(), evade(1), speech())
    assert abs(track(sortie, 0).imag).max() > 15
    assert abs(track(sortie, 1) - 2000).max() < 1


def test_a_broken_ship_turns_and_flees():
    _, sortie = one_turn(Tabletop(None, squadron(disposition=1), rules=CREW), attack(1), speech())
    assert track(sortie, 1)[-1].real > 4000


def test_a_destroyed_ship_comes_apart_into_tumbling_wreckage():
    _, sortie = one_turn(Tabletop(None, squadron(hull=1)), attack(1), speech(), then=shot(9, 24))
    leg = sortie.leg("aftermath")
    first, last = leg.frames[0], leg.frames[-1]
    assert (list(leg.units), {shard.unit for shard in leg.shards}) == ([0], {1})
    assert (abs(last.position[1:] - 2000) > abs(first.position[1:] - 2000) * 1.3).all()
    assert len(set(last.heading[1:] - first.heading[1:])) == len(leg.shards) > 2


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 12, 21, 22, 57, 100])
def test_a_formation_is_centred_on_its_station_with_room_between_hulls(count):
    places = slots(count)
    assert len(places) == count
    assert abs(places.mean()) < 1e-9
    assert all(abs(a - b) > 2.1 for index, a in enumerate(places) for b in places[:index])
    assert abs(places).max() + 1 <= reach(count)


@pytest.mark.parametrize("launch", [-40, 10, 55])
def test_a_missile_is_steered_round_a_curve_onto_its_victim(launch):
    path = missile_path(launch)
    assert (path[0], path[-1]) == (0, pytest.approx(1))
    assert 0.02 < (path.imag * np.sign(launch)).max() < 0.35
