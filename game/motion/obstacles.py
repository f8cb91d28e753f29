"""Circles that ships must keep out of: where a formation can stand among them, and the shortest way round them."""

import heapq
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.motion.handling import Numbers, Points
from game.rules.zones import Zone

CORNERS = 12
"""A way round a circle follows a polygon with so many."""
_POLYGON = np.exp(1j * np.linspace(0, math.tau, CORNERS, endpoint=False)) * 1.01 / math.cos(math.pi / CORNERS)
_COMPASS = np.exp(1j * np.radians(np.arange(0, 360, 5)))
_GRAZE = 1e-3


class Circles(NamedTuple):
    centres: Points
    radii: Numbers

    @staticmethod
    def of(zones: Sequence[Zone]) -> "Circles":
        centres, radii = [complex(*zone.at) for zone in zones], [zone.radius for zone in zones]
        return Circles(np.array(centres, np.complex128), np.array(radii, np.float64))

    def joined(self, centres: Points | complex, radii: Numbers | float) -> "Circles":
        return Circles(np.append(self.centres, centres), np.append(self.radii, radii))

    def grown(self, by: float, *sparing: complex) -> "Circles":
        """Each is larger by so much, but stops short of the points that it is `sparing`."""
        limits = [self.radii + by, *(abs(self.centres - point) for point in sparing)]
        return Circles(self.centres, np.min(limits, axis=0))

    def room_at(self, points: Points) -> Numbers:
        """From each point to the nearest edge. Inside a circle it is less than 0."""
        return np.asarray((abs(points[:, None] - self.centres) - self.radii).min(axis=1, initial=np.inf))

    def room_along(self, start: complex, ends: Points) -> Numbers:
        """The least room on the line from `start` to each end."""
        runs, offsets = (ends - start)[:, None], self.centres - start
        shares = np.clip((offsets * runs.conj()).real / np.maximum(abs(runs) ** 2, _GRAZE), 0, 1)
        return np.asarray((abs(offsets - runs * shares) - self.radii).min(axis=1, initial=np.inf))

    def blocks(self, start: complex, end: complex) -> bool:
        return bool(self.room_along(start, np.array([end]))[0] < -_GRAZE)


def berths(stations: Points, radii: Numbers, solids: Circles) -> Points:
    """The middle of each formation: its station or, if it does not fit there, the nearest place where it does."""
    places, taken, displaced = stations.copy(), solids, []
    for index, (station, radius) in enumerate(zip(stations.tolist(), radii.tolist(), strict=True)):
        if taken.room_at(stations[index : index + 1])[0] >= radius:
            taken = taken.joined(station, radius)
        else:
            displaced.append(index)
    for index in displaced:
        away, radius = 0.0, radii[index]
        while (room := taken.room_at(ring := stations[index] + _COMPASS * away)).max() < radius * 1.04:
            away += max(radius, away) / 16
        places[index] = ring[room.argmax()]
        taken = taken.joined(places[index], radius)
    return places


def length_of(start: complex, way: Sequence[complex]) -> float:
    return sum(abs(end - begin) for begin, end in pairwise([start, *way]))


def way_round(start: complex, end: complex, circles: Circles, longest: float = math.inf) -> list[complex] | None:
    """The corners of the shortest way, and then its end. `None` if there is no way within `longest`."""
    if not circles.blocks(start, end):
        return [end]
    corners = (circles.centres[:, None] + circles.radii[:, None] * _POLYGON).ravel()
    corners = corners[abs(corners - start) + abs(corners - end) <= longest]
    points = np.concatenate([[start, end], corners[circles.room_at(corners) >= 0]])
    flown, before, to_go = np.full(len(points), np.inf), np.zeros(len(points), int), abs(points - end)
    flown[0], waiting, done = 0, [(0.0, 0)], set()
    while waiting and (here := heapq.heappop(waiting)[1]) != 1:
        if here in done:
            continue
        done.add(here)
        through = flown[here] + abs(points - points[here])
        better = np.flatnonzero((through < flown) & (through + to_go <= longest))
        for index in better[circles.room_along(points[here], points[better]) >= -_GRAZE].tolist():
            flown[index], before[index] = through[index], here
            heapq.heappush(waiting, (through[index] + to_go[index], index))
    if flown[1] == np.inf:
        return None
    way = [1]
    while before[way[-1]]:
        way.append(before[way[-1]])
    return [complex(points[index]) for index in reversed(way)]


def way_out(start: complex, wanted: float, circles: Circles, distance: float) -> float:
    """The heading nearest to `wanted` that is clear for this distance or, if none is, the least obstructed."""
    ways = _COMPASS * np.exp(1j * wanted)
    squeeze = np.minimum(circles.room_along(start, start + ways * distance), 0)
    return float(np.angle(ways[(squeeze + _COMPASS.real).argmax()]))
