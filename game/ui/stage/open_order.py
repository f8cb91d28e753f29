"""Open order: the loose formations and grand hulls of the room view.

Flight keeps every formation inside its station's own circle. For an audience they spread beyond it and mingle, with
small craft passing over great hulls. Each ship keeps its place for the whole battle, so losses leave gaps.
"""

import cmath
import math
from random import Random

import numpy as np

from game.motion.formation import GOLDEN_ANGLE, in_size_order
from game.motion.handling import Points
from game.rules.battle import Board
from game.rules.lines import facing
from game.rules.terms import Size
from game.ui.art.shards import CAPITAL

LENGTHS: dict[Size, float] = {"tiny": 0.13, "small": 0.24, "medium": 0.46, "large": 1.0, "huge": 1.75}
WIDEST = 1.45
"""Both in the least distance between two stations: each hull's length, and a formation's radius."""
FLIGHTS: dict[Size, int] = {"tiny": 5, "small": 3}
"""Small craft fly in wedges of so many."""
ASTERN, ABEAM = 0.95, 0.85
"""From a ship to its wingman, in lengths."""
BERTH, MOST_ASIDE, NUDGES = 0.92, 0.7, 8
"""Great hulls keep this share of their radii apart, and to do so stand at most so much of the spacing off station."""
MOST_IN_A_WEDGE, DEEP_FROM = 7, 24


def _wedge(count: int, rng: Random) -> list[complex]:
    """In lengths, facing +x. One arm may trail more than the other, and no two ships line up exactly."""
    sweeps = rng.uniform(0.7, 1.2), rng.uniform(0.7, 1.2)
    return [
        complex(-ASTERN * sweeps[place % 2], ABEAM * (1 if place % 2 else -1)) * ((place + 1) // 2)
        + complex(rng.uniform(-0.2, 0.2), rng.uniform(-0.06, 0.06))
        for place in range(count)
    ]


def _cloud(count: int, pitch: float, rng: Random) -> list[complex]:
    """Evenly but not regularly, in an oval that lies a little askew."""
    turn, stretch, skew = rng.uniform(0, math.tau), rng.uniform(1.25, 1.6), cmath.rect(1, rng.uniform(-0.35, 0.35))
    spots = (cmath.rect(0.62 * math.sqrt(place + 0.4), turn + place * GOLDEN_ANGLE) for place in range(count))
    shaken = (spot + complex(rng.uniform(-0.14, 0.14), rng.uniform(-0.1, 0.1)) for spot in spots)
    return [complex(spot.real * stretch, spot.imag / stretch**0.8) * skew * pitch for spot in shaken]


def _formation(size: Size, count: int, rng: Random) -> Points:
    flight = FLIGHTS.get(size, 1)
    if count <= (MOST_IN_A_WEDGE if size in FLIGHTS else 3):
        places = _wedge(count, rng)
    else:
        leaders = _cloud(math.ceil(count / flight), {1: 1.15, 3: 2.1, 5: 3.1}[flight], rng)
        places = [leader + place for leader in leaders for place in _wedge(flight, rng)][:count]
    return np.asarray(np.array(places, np.complex128) - np.mean(places))


class OpenOrder:
    """All in map units. `lengths` and `radii` are by squadron, and `places`, from its station, by unit."""

    def __init__(self, opening: Board, sizes: list[Size], flown: list[float]) -> None:
        """No hull is shorter than it is `flown`."""
        spacing = opening.rules.spacing
        shapes = [
            _formation(size, len(stats.units), Random(number))
            for number, (size, stats) in enumerate(zip(sizes, opening.stats, strict=True))
        ]
        reaches = [float(abs(shape).max()) + 0.5 for shape in shapes]
        fitting = [spacing * min(LENGTHS[size], WIDEST / reach) for size, reach in zip(sizes, reaches, strict=True)]
        self.lengths = [max(pair) for pair in zip(in_size_order(sizes, fitting), flown, strict=True)]
        self.radii = [reach * length for reach, length in zip(reaches, self.lengths, strict=True)]
        self.deep = np.array(
            [
                size in FLIGHTS and len(stats.units) >= DEEP_FROM and place // FLIGHTS[size] % 2 == 1
                for size, stats in zip(sizes, opening.stats, strict=True)
                for place in range(len(stats.units))
            ]
        )
        """By unit: whether it flies far below the rest, dim and small, as every other flight of a swarm does."""
        self._great = [number for number, size in enumerate(sizes) if size in CAPITAL]
        self._most_aside = MOST_ASIDE * spacing
        ways = [facing(opening, each.id) if opening.targets_for(each.side) else 1 for each in opening.squadrons]
        self.places: Points = np.concatenate(
            [
                shape * cmath.rect(length, cmath.phase(way))
                for shape, length, way in zip(shapes, self.lengths, ways, strict=True)
            ]
        )

    def aside(self, board: Board) -> Points:
        """By squadron: how far from its station it is drawn, so that no great hull lies over another."""
        shifts = np.zeros(len(board.squadrons), np.complex128)
        great = [number for number in self._great if board.squadrons[number].units]
        stations, radii = np.array([complex(*board.squadrons[n].station) for n in great]), np.take(self.radii, great)
        for _ in range(NUDGES if great[1:] else 0):
            ways = (stations + shifts[great])[:, None] - (stations + shifts[great])
            overlaps = np.maximum(0, (radii[:, None] + radii) * BERTH - abs(ways))
            moved = shifts[great] + (ways / np.maximum(abs(ways), 1) * overlaps).sum(axis=1) * 0.35
            shifts[great] = moved * np.minimum(1, self._most_aside / np.maximum(abs(moved), 1))
        return shifts
