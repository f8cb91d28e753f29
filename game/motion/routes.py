"""The path that each moving squadron takes, chosen to keep clear of the others."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.motion.handling import Numbers, Points

THRUST_PLANNED = 0.7
"""The share of its thrust that a ship plans on. The rest keeps formation."""
BOWS = (0, 0.18, -0.18, 0.36, -0.36, 0.6, -0.6)
PACES = (1, 1.6, 2.6)
SAMPLES = 240


class Trip(NamedTuple):
    origin: complex
    station: complex
    radius: float
    """Of the whole formation."""
    acceleration: float
    regroup: float
    """The farthest that any ship must shift within the formation."""

    def seconds(self, bow: float = 0) -> float:
        distance = abs(self.station - self.origin) * math.hypot(1, 4 * bow) + self.regroup
        return math.sqrt(6 * distance / (THRUST_PLANNED * self.acceleration))


class Route(NamedTuple):
    bow: float
    """How far the path bulges to the left, as a share of its length."""
    seconds: float
    over: bool = False
    """No clear path was found, so the squadron climbs and passes over the others."""


def eased(time: Numbers | float, seconds: Numbers | float) -> Numbers:
    share = np.clip(time / np.maximum(seconds, 1e-9), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def along(origin: Points | complex, station: Points | complex, bow: Numbers | float, share: Numbers) -> Points:
    return np.asarray(origin + (station - origin) * (share + 4j * bow * share * (1 - share)))


def plan_routes(trips: Sequence[Trip]) -> Iterator[tuple[int, Route]]:
    """Each trip's route. The slowest choose first, and the nimble fit round them."""
    times = np.linspace(0, max(trip.seconds(max(BOWS)) for trip in trips) * max(PACES), SAMPLES)
    paths = np.empty((len(trips), SAMPLES), np.complex128)
    radii = np.array([trip.radius for trip in trips])
    planned: list[int] = []
    for index in sorted(range(len(trips)), key=lambda n: (trips[n].origin != trips[n].station, -trips[n].seconds())):
        trip = trips[index]
        options = sorted(
            (Route(bow, trip.seconds(bow) * pace) for bow in BOWS for pace in PACES), key=lambda r: r.seconds
        )
        others, clearance = paths[planned], radii[planned, None] + trip.radius
        for route in options:
            paths[index] = along(trip.origin, trip.station, route.bow, eased(times, route.seconds))
            if trip.origin == trip.station or (abs(others - paths[index]) >= clearance).all():
                planned.append(index)
                break
        else:
            route = options[0]._replace(over=True)
        yield index, route
