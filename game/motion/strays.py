"""A ship that has been left behind, with a moon or other ships between it and its place, finds its own way round."""

import numpy as np

from game.motion.bodies import State
from game.motion.handling import Numbers, Points
from game.motion.obstacles import Circles, way_round

MOST_GUIDED, MOST_HEEDED = 4, 14
"""Strays at a time, and the ships nearest to each that it steers round."""


def detours(state: State, places: Points, radii: Numbers, solids: Circles, turn: int) -> dict[int, complex]:
    """By body, the point to make for in place of its own. Strays take it in `turn`, if there are many."""
    lags = abs(places - state.position)
    strays = np.flatnonzero((lags > radii * 1.5) & (abs(state.velocity) < lags))
    found = {}
    for index in np.roll(strays, turn * MOST_GUIDED)[:MOST_GUIDED].tolist():
        at, place = complex(state.position[index]), complex(places[index])
        near = np.argsort(abs(state.position - at) - radii)[: MOST_HEEDED + 1]
        near = near[(near != index) & (abs(state.position[near] - place) > radii[near] + radii[index])]
        for circles in (solids.joined(state.position[near], radii[near]), solids):
            if way := way_round(at, place, circles.grown(radii[index], at, place)):
                ahead = next((point for point in way if abs(point - at) > radii[index] / 2), place)
                if ahead != place:
                    found[index] = ahead + (ahead - at) / abs(ahead - at) * radii[index]
                break
    return found
