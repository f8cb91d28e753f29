"""Where each ship of a squadron sits round its station."""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.motion.handling import HANDLING, RADIUS, Handling, Indices, Numbers, Points
from game.rules.battle import Board
from game.rules.lines import facing
from game.rules.looks import SIZES, hull_look
from game.rules.stats import SquadronStats
from game.rules.terms import Size

PITCH = 2.2
"""Between the nearest neighbours, in hull radii."""
LARGEST_WEDGE, RAGGED = 10, 0.09
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
SIZE_STEP = 1.3
"""A hull is at least so many times as long as one of the next size down."""
ROOM = 0.95
"""The share of the least distance between two stations that their formations may fill."""
OPEN_ORDER = 0.07
"""How far small ships spread out where there is room, so that they can be told apart from a distance."""


def handling(stats: SquadronStats) -> Handling:
    return HANDLING[hull_look(stats.rules, stats.design.size)]


@cache
def slots(count: int) -> Points:
    """A formation facing +x and centred on 0, in hull radii: a ragged wedge or, for many ships, a swirl."""
    points: list[complex] = []
    if count <= 2:
        points = [0.5j + 0.12, -0.5j - 0.12][:count]
    elif count <= LARGEST_WEDGE:
        for row in range(count):
            abreast = min(row + 1, count - len(points))
            points += [complex(-0.9 * row, place - (abreast - 1) / 2) for place in range(abreast)]
        points = [point + cmath.rect(RAGGED, place * GOLDEN_ANGLE) for place, point in enumerate(points)]
    else:
        points = [cmath.rect(math.sqrt(place + 0.5), place * GOLDEN_ANGLE) for place in range(count)]
    shape = np.array(points, np.complex128)
    nearest = (abs(shape[:, None] - shape) + np.diag([np.inf] * count)).min()
    return np.asarray((shape - shape.mean()) * (PITCH / nearest))


@cache
def reach(count: int) -> float:
    """The radius, in hull radii, that holds a squadron of this many ships or of any fewer."""
    return max(float(abs(slots(fewer)).max()) for fewer in range(1, count + 1)) + 1


class Spacing(NamedTuple):
    scales: list[float]
    """By squadron: map units to one unit of hull length."""
    spreads: list[float]
    """By squadron: map units to one unit of its `slots`."""
    radii: list[float]
    """By squadron: the circle round its station that holds it."""


def in_size_order(sizes: Sequence[Size], longest: Sequence[float]) -> list[float]:
    """Lengths within the `longest` of each, alike for hulls of one size and plainly shorter for smaller ones."""
    lengths, above = {}, math.inf
    for size in reversed(SIZES):
        lengths[size] = min(
            [above / SIZE_STEP, *(most for each, most in zip(sizes, longest, strict=True) if each == size)]
        )
        above = lengths[size]
    return [lengths[size] for size in sizes]


def spacing_for(board: Board) -> Spacing:
    """Hulls as large as looks right while every formation fits round its station, and small ships well spread."""
    stats, rules = board.stats, board.rules
    nearest = rules.bands[rules.nearest_band].nominal
    hulls = np.array([RADIUS * handling(each).length for each in stats])
    reaches = np.array([reach(len(each.units)) for each in stats])
    stations = np.array([complex(*each.station) for each in board.squadrons])
    gaps = abs(
        stations[:, None] - stations
    )  # the least there will ever be between each pair: without crews, nothing moves
    late = np.array([bool(each.awaited) for each in board.squadrons])
    gaps[late], gaps[:, late] = np.inf, np.inf  # they take a free spot, wherever they are due
    if (
        late.any()
        or board.arena.routes
        or (rules.crews and (rules.move_distance or board.arena.bounds or board.arena.solids))
    ):
        gaps = np.minimum(gaps, rules.spacing)
    elif rules.crews:  # two alone, who move by bands, never come nearer than they open or than the nearest band
        gaps = np.minimum(gaps, nearest if len(stats) == 2 else rules.spacing)
    np.fill_diagonal(gaps, np.inf)
    room, packed = ROOM * gaps, hulls * reaches
    handsome = 2.5 * (RADIUS * HANDLING["medium"].length / hulls.max()) ** 0.6 * nearest / 1000
    least = min(handsome if len(stats) == 2 else handsome * 1.6, (room / (packed[:, None] + packed)).min())
    scale = np.full(len(stats), least)
    if len(stats) > 2:  # a lone flagship need not be as small as the most crowded swarm makes its own hulls
        own_room = np.minimum(room / 2, room - packed * least).min(axis=1)
        roomiest = np.clip(own_room / packed, least, handsome * 1.6) * hulls
        sizes = [hull_look(rules, each.design.size) for each in stats]
        scale = np.array(in_size_order(sizes, roomiest.tolist())) / hulls
    spare = np.minimum(room / 2, room - packed * scale).min(axis=1)
    spreads = np.maximum(hulls * scale, np.minimum(spare / reaches, OPEN_ORDER * rules.spacing))
    return Spacing(scale.tolist(), spreads.tolist(), ((reaches - 1) * spreads + hulls * scale).tolist())


def regrouped(present: Points, places: Points) -> Points:
    """`places`, one for each ship now at `present`, ordered so that no two ships' paths cross."""
    places = places.copy()
    while True:
        crossing = ((present[:, None] - present) * np.conj(places[:, None] - places)).real
        first, second = np.unravel_index(crossing.argmin(), crossing.shape)
        if crossing[first, second] > -1e-6:
            return places
        places[[first, second]] = places[[second, first]]


def bearings(board: Board, squadrons: Indices, otherwise: Numbers) -> Numbers:
    """For each of these squadron numbers, the way that the rules have it face."""
    ways = otherwise.copy()
    for each in board.squadrons:
        if not each.gone and board.targets_for(each.side):
            ways[squadrons == each.id] = cmath.phase(facing(board, each.id))
    return ways


def aimed(before: Board, after: Board) -> Board:
    """The board as a turn begins, with the targets that it reveals."""
    pairs = zip(before.squadrons, after.squadrons, strict=True)
    return before._replace(squadrons=tuple(old._replace(target=new.target) for old, new in pairs))
