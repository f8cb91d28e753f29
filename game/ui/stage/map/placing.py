"""Where on the map each ship is drawn: near where it is flown, or at its place in open order, and never quite still."""

from functools import lru_cache

import numpy as np

from game.motion.handling import Indices, Numbers, Points
from game.motion.tracks import Leg
from game.ui.stage.staged_turn import StagedTurn

ROUND_A_MOON = 160
"""Map units beyond its limb, into which ships in open order close up."""


def wander(units: Indices, clock: float) -> Points:
    """Within a unit square, each on a slow path of its own."""
    return np.asarray(np.sin(clock * (0.5 + units % 7 * 0.04) + units * 2.1) + 1j * np.cos(clock * 0.62 + units * 0.9))


def _middles(staged: StagedTurn, units: Indices, positions: Points) -> Points:
    """By squadron."""
    squadrons, count = staged.flight.squadron[units], len(staged.cast.sizes)
    sums = np.bincount(squadrons, positions.real, count) + 1j * np.bincount(squadrons, positions.imag, count)
    return np.asarray(sums / np.maximum(1, np.bincount(squadrons, minlength=count)))


@lru_cache(maxsize=2)
def asides(staged: StagedTurn) -> tuple[Points, Points]:
    """Before the turn's moves, and after them."""
    order, timeline = staged.cast.open_order, staged.timeline
    return order.aside(timeline.before), order.aside(timeline.after)


@lru_cache(maxsize=2)
def _shifts(staged: StagedTurn) -> Points:
    """As the turn begins: the way from where each unit is flown to where it is drawn."""
    leg = staged.leg_at(0)[0]
    units, flown = leg.units, leg.frames[0].position[: len(leg.units)]
    middles, shifts = _middles(staged, units, flown), np.zeros(len(staged.flight.squadron), np.complex128)
    shifts[units] = (
        (middles + asides(staged)[0])[staged.flight.squadron[units]] + staged.cast.open_order.places[units] - flown
    )
    return shifts


def in_open_order(staged: StagedTurn, leg: Leg, share: float, flown: Points) -> Points:
    """For each of `flown`, which are the positions of a leg's ships and then of its shards."""
    shifts, units = _shifts(staged), leg.units
    drawn = flown + shifts[np.append(units, [shard.unit for shard in leg.shards]).astype(np.intp)]
    if leg.name in ("move", "entry"):
        rows = np.flatnonzero(~np.isin(units, staged.timeline.removed["broken"]))
        ships = units[rows]

        def formed(positions: Points) -> Points:
            middles = _middles(staged, ships, positions) + asides(staged)[1]
            return np.asarray(middles[staged.flight.squadron[ships]] + staged.cast.open_order.places[ships])

        drawn[rows] = formed(flown[rows])
        if leg.name == "move":
            first = leg.frames[0].position[rows]
            drawn[rows] += (first + shifts[ships] - formed(first)) * (1 - share * share * (3 - 2 * share))
    return drawn


def clear_of_moons(staged: StagedTurn, places: Points, lengths: Numbers) -> Points:
    places, widest = places.copy(), lengths.max(initial=0) * 0.3
    for zone in staged.timeline.before.arena.solids:
        away = places - complex(*zone.at)
        near = np.flatnonzero(away.real**2 + away.imag**2 < (zone.radius + widest + ROUND_A_MOON) ** 2)
        if len(near):
            distance, limb = np.maximum(abs(away[near]), 1), zone.radius + lengths[near] * 0.3
            pushed = limb + ROUND_A_MOON * distance / (limb + ROUND_A_MOON)
            places[near] += away[near] * (np.maximum(pushed / distance, 1) - 1)
    return places
