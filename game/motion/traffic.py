"""Moves through a crowd. Each formation is a disc that takes the shortest way round, and discs that meet give way."""

import math
from collections.abc import Generator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.motion.handling import STEP, Numbers, Points
from game.motion.obstacles import Circles, length_of, way_round
from game.motion.routes import THRUST_PLANNED, Trip, Voyage

STRIDE, MOST_STRIDES = 40.0, 500
"""Map units that a disc goes at a time. A way that would take over a quarter of the strides takes longer ones."""
SLOWEST = 0.45
"""The shortest mover's stride, as a share of the longest's."""
ELBOW_ROOM = 30
"""Between discs, where their stations leave that much."""
DETOUR = 1.7
"""A mover goes round squadrons that stay put if that is at most so many times as far. Otherwise they make way."""
SWERVE = 1 + 0.25j
"""Every shove is a little sideways, so that two that meet head on pass each other."""
SHOVES, SQUEEZE = 12, 20
"""Tries at parting the discs after a stride, and how far they may then still overlap."""
LOOKS_UP_EVERY, STUCK = 6, 40
"""Strides between looks for a better way, and after which a standstill is given up."""
MOST_RETHINKING, MOST_HEEDED = 3, 8
"""Discs that look for another way at once, and the neighbours that each tries to go round."""
SMOOTHING, FORESIGHT = 2.5, 4
"""In strides: of the paths, and how long before a sharp turn everyone slows for it."""
LONGEST = 14.0
"""Seconds."""


def plan_traffic(trips: Sequence[Trip], solids: Circles) -> Generator[None, None, Voyage]:
    origins, goals = (np.array([trip[end] for trip in trips], np.complex128) for end in (0, 1))
    radii = np.array([trip.radius for trip in trips])
    gaps = np.minimum(abs(origins[:, None] - origins), abs(goals[:, None] - goals))
    apart, staying = np.minimum(radii[:, None] + radii + ELBOW_ROOM, gaps * 0.99), origins == goals
    moons, ways, walled_in = [], [], []
    for index, trip in enumerate(trips):
        own, way = _between_moons(trip, solids)
        if way is None:
            walled_in.append(index)
        elif not staying[index]:
            crowd = own.joined(origins[staying], apart[index, staying])
            way = (
                way_round(trip.origin, trip.station, crowd, length_of(trip.origin, way) * DETOUR + 2 * trip.radius)
                or way
            )
            yield
        moons.append(own)
        ways.append(way or [trip.station])
    places = yield from _jostle(trips, ways, apart, moons)
    return _timed(trips, places)._replace(walled_in=walled_in)


def _between_moons(trip: Trip, solids: Circles) -> tuple[Circles, list[complex] | None]:
    """What the formation's middle must keep out of, and its way. A gap too narrow for it is flown in single file."""
    for width in (trip.radius, trip.hull):
        moons = solids.grown(width, trip.origin, trip.station)
        if way := way_round(trip.origin, trip.station, moons):
            return moons, way
    return Circles(solids.centres, solids.radii * 0), None


def _jostle(
    trips: Sequence[Trip], ways: list[list[complex]], apart: Numbers, moons: list[Circles]
) -> Generator[None, None, Points]:
    """Where each disc is after each stride. Whoever has far to go has the right of way."""
    at, goals = (np.array([trip[end] for trip in trips], np.complex128) for end in (0, 1))
    lengths = np.array([length_of(trip.origin, way) for trip, way in zip(trips, ways, strict=True)])
    longest = max(STRIDE, lengths.max() * 4 / MOST_STRIDES)
    strides = longest * np.maximum(SLOWEST, np.sqrt(lengths / max(1, lengths.max())))
    meekness = 0.25 + np.argsort(np.argsort(-lengths)) / len(trips)
    centres, kept_off = moons[0].centres, np.array([each.radii for each in moons])
    places, to_go = [at], lengths
    for stride in range(1, MOST_STRIDES):
        left = abs(goals - at)
        if left.max() < 1 or (stride > STUCK and abs(at - places[-STUCK]).max() < longest):
            break
        for index in np.flatnonzero(left > longest).tolist():
            ways[index] = _onward(complex(at[index]), ways[index], longest * 2)
        if stride % LOOKS_UP_EVERY == 0:
            before, to_go = to_go, np.array([length_of(here, way) for here, way in zip(at.tolist(), ways, strict=True)])
            held_up = np.flatnonzero((to_go > longest * 3) & (before - to_go < strides * LOOKS_UP_EVERY / 3))
            for index in np.roll(held_up, stride)[:MOST_RETHINKING].tolist():
                ways[index] = _another_way(index, at, goals[index], apart[index], moons[index]) or ways[index]
                to_go[index] = length_of(at[index], ways[index])
                yield
        ahead = np.where(left > longest, [way[0] for way in ways], goals) - at
        pace = np.minimum(strides * min(1, stride / 6), np.minimum(left, left * 0.3 + 1))
        give = meekness / (1 + np.minimum(left, 250) / 12)
        wanted = at + ahead * pace / np.maximum(abs(ahead), 1e-9)
        at = _parted(at, wanted, apart, give[:, None] / (give[:, None] + give), centres, kept_off)
        places.append(at)
        if stride % 3 == 0:
            yield
    return np.array(places).T


def _onward(at: complex, way: list[complex], near: float) -> list[complex]:
    """What is left of a way."""
    while len(way) > 1 and (abs(way[0] - at) < near or abs(way[1] - at) < abs(way[1] - way[0]) - near):
        way = way[1:]
    return way


def _another_way(index: int, at: Points, goal: complex, apart: Numbers, moons: Circles) -> list[complex] | None:
    """For a disc that is held up: round those that are near it if it can, and otherwise just round the moons."""
    here = complex(at[index])
    gaps = abs(at - here) - apart
    near = [each for each in np.argsort(gaps)[:MOST_HEEDED].tolist() if each != index and gaps[each] < apart[each] * 2]
    crowd = moons.joined(at[near], apart[near])
    direct = way_round(here, goal, moons.grown(0, here))
    longest = length_of(here, direct or [goal]) + 4 * apart.max()
    return way_round(here, goal, crowd.grown(0, here, goal), longest) or direct


def _parted(last: Points, at: Points, apart: Numbers, shares: Numbers, moons: Points, kept_off: Numbers) -> Points:
    """`shares` says how much of each overlap is the first disc's to make up. Those not parted stay as `last`."""
    for shove in range(SHOVES + len(at)):
        between, outward = at[:, None] - at, at[:, None] - moons
        distance, height = np.maximum(abs(between), 1e-9), np.maximum(abs(outward), 1e-9)
        overlap, sunk = np.maximum(apart - distance, 0), np.maximum(kept_off - height, 0)
        worst = np.maximum(overlap.max(axis=1), sunk.max(axis=1, initial=0))
        if worst.max() < (0.5 if shove < SHOVES else SQUEEZE):
            break
        if shove < SHOVES:
            at = (
                at
                + (between * (overlap * shares / distance)).sum(axis=1) * SWERVE
                + (outward * sunk / height).sum(axis=1)
            )
        else:
            at = np.where(worst >= SQUEEZE, last, at)
    return at


def _timed(trips: Sequence[Trip], places: Points) -> Voyage:
    """Smoothed, and slowed until every ship has the thrust to follow."""
    smooth = _smoothed(places, SMOOTHING)
    thrusts = np.array([trip.acceleration for trip in trips]) * THRUST_PLANNED
    needed = np.sqrt((abs(np.diff(smooth, 2)) / thrusts[:, None]).max(axis=0))
    slowest_near = sliding_window_view(np.pad(needed, (FORESIGHT + 1, FORESIGHT), "edge"), 2 * FORESIGHT + 1).max(
        axis=1
    )
    lasts = _smoothed(np.maximum(slowest_near, needed.max() / 3 + 1e-6)[None], SMOOTHING)[0].real
    spare = (len(lasts) - len(slowest_near)) // 2
    times = np.append(0, np.cumsum(lasts[spare:-spare]))
    seconds = max(STEP, min(LONGEST, times[-1]), *(trip.seconds() for trip in trips))
    steps = np.linspace(0, times[-1], math.ceil(seconds / STEP) + 1)
    flown = _smoothed(np.array([np.interp(steps, times, row) for row in smooth]), len(steps) / len(times) / 2)
    under_way = abs(flown - np.array([[trip.station] for trip in trips])) > 1
    arrives = (flown.shape[1] - under_way[:, ::-1].argmax(axis=1)) * under_way.any(axis=1) * STEP
    return Voyage(flown, np.maximum(arrives, [trip.seconds() for trip in trips]))


def _smoothed(rows: Points, spread: float) -> Points:
    """Longer at each end by what it takes to start and to stop."""
    reach = math.ceil(spread * 3)
    weights = np.exp(-((np.arange(-reach, reach + 1) / spread) ** 2) / 2)
    padded = np.pad(rows, ((0, 0), (2 * reach, 2 * reach)), "edge")
    return np.array([np.convolve(row, weights / weights.sum(), "valid") for row in padded])
