"""A ship that has been left behind, with a moon or other ships between it and its place, finds its own way round."""

import numpy as np

from game.motion.bodies import State
from game.motion.handling import Numbers, Points
from game.motion.obstacles import Circles, length_of, way_round

THINKS_EVERY = 5
"""Steps of the physics."""
MOST_THINKING, MOST_HEEDED = 4, 20
"""Strays at a time, and the ships nearest to each that it steers round."""
DETOUR, TRIES = 6, 12
"""How much farther, in hull radii, it will go to get round them, and how often it tries before they must make way."""


class Strays:
    """Arrays are by body."""

    def __init__(self, radii: Numbers, solids: Circles) -> None:
        self._radii, self._solids = radii, solids
        self._tries = np.zeros(len(radii), int)
        self._ways: dict[int, dict[int, complex]] = {}
        """For each stray, the point that it makes for, and that of each ship that stands aside for it."""

    def detours(self, state: State, places: Points, step: int) -> dict[int, complex]:
        """The points that some ships should make for, in place of their own."""
        if step % THINKS_EVERY == 0:
            lags = abs(places - state.position)
            slow = abs(state.velocity) < lags
            slow[list(self._ways)] = True
            strays = np.flatnonzero(slow & (lags > self._radii * 1.2))
            self._ways = {index: self._ways[index] for index in strays.tolist() if index in self._ways}
            for index in np.roll(strays, step // THINKS_EVERY * MOST_THINKING)[:MOST_THINKING].tolist():
                self._ways[index] = self._way(index, state.position, complex(places[index]))
        return {index: point for way in self._ways.values() for index, point in way.items()}

    def _way(self, index: int, ships: Points, place: complex) -> dict[int, complex]:
        """Round the ships if it can. If they hem it in, those just ahead stand aside."""
        at, radii, radius = complex(ships[index]), self._radii, self._radii[index]
        near = np.argsort(abs(ships - at) - radii)[: MOST_HEEDED + 1]
        near = near[(near != index) & (abs(ships[near] - place) > radii[near] + radius)]
        way = way_round(at, place, self._solids.grown(radius, at, place)) or [place]
        crowd = self._solids.joined(ships[near], radii[near]).grown(radius, at, place)
        longest = length_of(at, way) + DETOUR * max(radius, radii[near].max(initial=0))
        clear = None if self._tries[index] > TRIES else way_round(at, place, crowd, longest)
        self._tries[index] += 1
        way = clear or way
        ahead = next((point for point in way if abs(point - at) > radius / 2), place)
        course = (ahead - at) / abs(ahead - at)
        points = {} if ahead == place else {index: ahead + course * radius}
        for other in () if clear else near.tolist():
            offset, room = (ships[other] - at) / course, (radii[other] + radius) * 1.3
            if offset.real > 0 and abs(offset.imag) < room and offset.real < room * 1.6:
                points[other] = at + complex(offset.real, room if offset.imag > 0 else -room) * course
        return points
