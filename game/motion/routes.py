"""The path that each moving squadron takes, where a simple curve keeps it clear of everything."""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

import numpy as np

from game.motion.handling import STEP, Numbers, Points
from game.motion.obstacles import Circles

THRUST_PLANNED = 0.7
"""The share of its thrust that a ship plans on. The rest keeps formation."""
BOWS = (0, 0.18, -0.18, 0.36, -0.36, 0.6, -0.6)
"""How far a path may bulge to the left, as a share of its length."""
PACES = (1, 1.6, 2.6)
SAMPLES = 240


class Trip(NamedTuple):
    origin: complex
    station: complex
    acceleration: float
    radius: float = 0
    """Of the whole formation."""
    hull: float = 0
    """The radius of one of its ships."""
    regroup: float = 0
    """The farthest that any ship must shift within the formation."""

    def seconds(self, bow: float = 0) -> float:
        distance = abs(self.station - self.origin) * math.hypot(1, 4 * bow) + self.regroup
        return math.sqrt(6 * distance / (THRUST_PLANNED * self.acceleration))


class Voyage(NamedTuple):
    """Everyone's move. Each array has a row for each trip."""

    places: Points
    """The formation's middle at every step of the physics."""
    seconds: Numbers
    walled_in: Sequence[int] = ()
    """The trips that have no way at all between the moons."""


def eased(time: Numbers | float, seconds: Numbers | float) -> Numbers:
    share = np.clip(time / np.maximum(seconds, 1e-9), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _along(trip: Trip, bow: float, seconds: float, times: Numbers) -> Points:
    share = eased(times, seconds)
    return np.asarray(trip.origin + (trip.station - trip.origin) * (share + 4j * bow * share * (1 - share)))


def plan_curves(trips: Sequence[Trip], solids: Circles) -> Generator[None, None, Voyage | None]:
    """The slowest choose first, and the nimble fit round them. `None` if any finds no clear curve."""
    times = np.linspace(0, max(trip.seconds(max(BOWS)) for trip in trips) * max(PACES), SAMPLES)
    paths = np.empty((len(trips), SAMPLES), np.complex128)
    radii = np.array([trip.radius for trip in trips])
    chosen: dict[int, tuple[float, float]] = {}
    for index in sorted(range(len(trips)), key=lambda n: (trips[n].origin != trips[n].station, -trips[n].seconds())):
        trip, planned = trips[index], list(chosen)
        others, clearance = paths[planned], radii[planned, None] + trip.radius
        moons = solids.grown(trip.radius, trip.origin, trip.station)
        for seconds, bow in sorted((trip.seconds(bow) * pace, -bow) for bow in BOWS for pace in PACES):
            path = paths[index] = _along(trip, -bow, seconds, times)
            if trip.origin == trip.station or (
                (abs(others - path) >= clearance).all() and moons.room_at(path).min() > -1
            ):
                chosen[index] = -bow, seconds
                break
        else:
            return None
        yield
    lasts = np.array([chosen[index][1] for index in range(len(trips))])
    steps = np.arange(math.ceil(lasts.max() / STEP) + 1) * STEP
    return Voyage(np.array([_along(trip, *chosen[index], steps) for index, trip in enumerate(trips)]), lasts)
