"""Flight among moons, and with squadrons that come and go."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.host.match import Match
from game.motion.march import March
from game.motion.obstacles import Circles, length_of, way_round
from game.rules.design import Design
from game.rules.looks import SIZES
from game.rules.orders import Order
from game.rules.ruleset import MoveDistance
from game.rules.zones import Zone
from tests.motion.test_flight import LEGS, flown, least_clearance
from tests.tabletop import scenario, ship, squadron
from tests.ui.scenes.terrain import TACTICAL, passage

BRUSH = 0.25
"""Of a hull's circle, which is wider than the hull: so much of an overlap is no contact to the eye."""
COUNTS = dict(zip(SIZES, (12, 6, 3, 2, 1), strict=True))
SURE = replace(TACTICAL, success_on=1, field=(20_000, 20_000), move_distance=MoveDistance(4000, 0, 4000))
"""Every Maneuver goes all the way."""


def going(size, at, *points, count=None):
    orders = tuple(Order("maneuver", to=point) for point in points) or (Order("evade"),)
    return replace(squadron(ship(size, beam=1), count or COUNTS[size], at), orders=orders)


def among(moons, ours, theirs=None):
    theirs = theirs or going("tiny", (6000, 6000), count=1)
    sides = scenario(ours, theirs, SURE)
    return replace(sides, zones=tuple(Zone("moon", at, radius) for at, radius in moons))


def worst_overlaps(flight, board, sortie):
    """Of two hulls and of a hull and a moon, at any moment of a turn, in hull radii."""
    moons, ships, rocks = Circles.of(board.arena.solids), 0, 0
    for leg in map(sortie.leg, LEGS):
        radii = flight.radius[leg.units]
        both = radii[:, None] + radii
        for frame in leg.frames[::3]:
            at = frame.position[: len(radii)]
            ships = max(ships, np.triu(1 - abs(at[:, None] - at) / both, 1).max())
            rocks = max(rocks, (1 - moons.room_at(at) / radii).max())
    return ships, rocks


def off_station(flight, board, sortie):
    """By squadron, from the middle of its ships to its station."""
    leg = sortie.leg("entry")
    at = dict(zip(leg.units.tolist(), leg.frames[0].position, strict=True))
    assert least_clearance(flight, leg.units, leg.frames[0].position) > 0
    assert set(at) == {unit.id for each in board.squadrons for unit in each.units}
    present = [each for each in board.squadrons if each.units]
    return {each.id: abs(np.mean([at[unit.id] for unit in each.units]) - complex(*each.station)) for each in present}


def one_move(setup):
    flight, board, sortie = next(flown(setup, 1))
    return board, worst_overlaps(flight, board, sortie), off_station(flight, board, sortie)


@pytest.mark.parametrize("size", ["tiny", "huge"])
def test_a_squadron_flies_round_a_moon_that_is_square_in_its_way(size):
    board, overlaps, off = one_move(among([((1600, 0), 950)], going(size, (0, 0), (3200, 0))))
    assert board.squadrons[0].station == (3200, 0)
    assert max(overlaps) < 0.05
    assert off[0] < 10


def test_a_formation_stands_off_from_a_moon_that_its_station_touches_and_from_its_neighbour():
    ours = [going("medium", (0, 0), (1000, 0)), going("small", (400, 0), count=6)]
    board, overlaps, off = one_move(among([((1501, 0), 500)], ours))
    assert [each.station for each in board.squadrons[:2]] == [(1000, 0), (400, 0)]
    assert max(overlaps) < BRUSH
    assert 100 < off[0] < board.rules.spacing
    assert off[1] < 10


def test_a_ring_of_squadrons_makes_way_for_the_one_inside_and_then_closes_again():
    ring = [(610, 0), (305, 529), (-305, 529), (-610, 0), (-305, -529), (305, -529)]
    board, overlaps, off = one_move(
        among([], [going("huge", (0, 0), (1500, 100)), *(going("huge", at) for at in ring)])
    )
    assert board.squadrons[0].station == (1500, 100)
    assert max(overlaps) < BRUSH
    assert max(off.values()) < 10


def test_only_a_station_that_moons_wall_in_is_reached_over_them():
    wall = [((round(at.real), round(at.imag)), 420) for at in 800 * np.exp(2j * np.pi * np.arange(8) / 8)]
    _, (ships, rocks), off = one_move(among(wall, going("large", (1700, 0), (0, 0), count=1)))
    assert ships <= 0 < 1 < rocks
    assert off[0] < 10


@pytest.mark.parametrize("seed", range(3))
def test_in_a_crowd_among_moons_no_ship_passes_over_anything_and_all_reach_their_places(seed):
    rng = Random(seed)

    def anywhere():
        return rng.randint(0, 2800), rng.randint(-1300, 1300)

    ours, theirs = ([going(size, None, anywhere(), anywhere()) for size in rng.sample(SIZES, 4)] for _ in range(2))
    setup, moved = among([(anywhere(), radius) for radius in (200, 350, 500)], ours, theirs), 0
    for flight, board, sortie in flown(setup, seed, 2):
        assert max(worst_overlaps(flight, board, sortie)) < BRUSH
        moons = Circles.of(board.arena.solids)
        for number, off in off_station(flight, board, sortie).items():
            by_a_moon = moons.room_at(np.array([complex(*board.squadrons[number].station)]))[0] < 300
            assert off < (2 * board.rules.spacing if by_a_moon else 10)
        moved += sortie.move_seconds > 0
    assert moved == 2


def test_arrivals_get_bodies_and_the_withdrawn_lose_theirs():
    boards = [board for flight, board, sortie in flown(passage(), 3, 3) if off_station(flight, board, sortie)]
    assert boards[0].squadrons[-1].awaited
    assert boards[-1].squadrons[-1].units
    assert any(each.withdrawn for each in boards[-1].squadrons)


def test_the_way_round_is_the_short_one_and_there_is_none_into_a_circle():
    moon = Circles(np.array([500 + 100j]), np.array([300.0]))
    way = way_round(0, 1000, moon)
    assert all(point.imag <= 0 for point in way)
    assert 1080 < length_of(0, way) < 1130
    assert way_round(0, 1000, moon, longest=1050) is None
    assert way_round(0, 500, moon) is None


def test_a_party_on_foot_goes_round_a_solid_zone_and_stands_clear_of_it():
    party, rules = squadron(Design("Party")), replace(SURE, volleys=False)
    ours = replace(party, at=(0, 0), orders=(Order("maneuver", to=(2020, 0)),))
    setup = replace(scenario(ours, replace(party, at=(5000, 0)), rules), zones=(Zone("moon", (1300, 0), 700),))
    turn = next(Match(setup, 1).play("nothing"))
    march = March([turn.before.board])
    leg = march.fly(turn.before.board, turn.after.board).leg("move")
    people = np.array([frame.position[len(leg.units) :][march.party == 0] for frame in leg.frames])
    assert turn.after.board.squadrons[0].station == (2020, 0)
    assert abs(people - 1300).min() > 700
    assert abs(np.diff(people, axis=0)).max() < 2 * march.person
    assert abs(people[-1] - 2020).max() < 3 * march.spacing.radii[0]
