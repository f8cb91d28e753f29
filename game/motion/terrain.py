"""The rocks of a surface: at most one to each square of an endless grid, the same in every battle."""

import numpy as np

from game.motion.handling import Numbers, Points

SQUARE = 520
SMALLEST, LARGEST = 44, 112
_GAP = 104
"""Between a rock and its square's edge, so that there is always a way between two rocks."""


def _scattered(x: Numbers, y: Numbers, salt: int) -> Numbers:
    """From 0 to 1, and always the same for a square."""
    mixed = (x.astype(np.int64) * 73_856_093 ^ y.astype(np.int64) * 19_349_663 ^ salt * 83_492_791) % 1_000_003
    return np.asarray(mixed * mixed % 99_991 / 99_991)


def rocks_at(points: Points) -> tuple[Points, Numbers]:
    """The centre and radius of the rock in each point's square. An empty square's has a radius of 0."""
    x, y = points.real // SQUARE, points.imag // SQUARE
    radius = (SMALLEST + (LARGEST - SMALLEST) * _scattered(x, y, 1) ** 1.6) * (_scattered(x, y, 2) < 0.62)
    play = SQUARE - 2 * (radius + _GAP)
    within = (radius + _GAP) * (1 + 1j) + play * (_scattered(x, y, 3) + 1j * _scattered(x, y, 4))
    return (x + 1j * y) * SQUARE + within, radius


def rocks_among(points: Points) -> tuple[Points, Numbers]:
    """Each rock of those squares, once."""
    centres, radii = rocks_at(np.unique(points.real // SQUARE + 1j * (points.imag // SQUARE)) * SQUARE + (1 + 1j))
    return centres[radii > 0], radii[radii > 0]


def clear_of_rocks(points: Points, clearance: float) -> Points:
    """Each point, or the nearest to it that is this far outside any rock."""
    centres, radii = rocks_at(points)
    inside = (radii > 0) & (abs(points - centres) < radii + clearance)
    return np.where(inside, centres + np.exp(1j * np.angle(points - centres)) * (radii + clearance), points)


def way_round(points: Points, goals: Points, clearance: float) -> Numbers:
    """The heading from each point to its goal, or else along the edge of the rock that is in the way."""
    straight, distance = np.angle(goals - points), abs(goals - points)
    heading = straight
    for ahead in (SQUARE / 2, 0):  # the nearer rock has the last word
        centres, radii = rocks_at(points + np.exp(1j * straight) * np.minimum(ahead, distance))
        to_rock = (centres - points) * np.exp(-1j * straight)
        blocking = (
            (radii > 0) & (to_rock.real > 0) & (to_rock.real < distance) & (abs(to_rock.imag) < radii + clearance)
        )
        swerve = np.arcsin(np.minimum(1, (radii + clearance) / np.maximum(abs(to_rock), 1e-9)))
        heading = np.where(blocking, straight + np.angle(to_rock) - np.copysign(swerve, to_rock.imag), heading)
    return np.asarray(heading)
