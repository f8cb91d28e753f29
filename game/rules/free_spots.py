"""The nearest free spot to a point: on the field, outside anything solid, and clear of other stations."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.rules.arena import Arena
from game.rules.ranges import distance_squared, too_near
from game.rules.rounding import rounded
from game.rules.ruleset import Ruleset
from game.rules.terms import Station
from game.rules.zones import Bounds

Circle = tuple[complex, float]
MARGIN = 1
"""Enough that rounding a spot cannot put it on the wrong side of an edge."""


def is_free(rules: Ruleset, arena: Arena, spot: Station, others: Iterable[Station]) -> bool:
    return arena.has_room_at(spot) and not any(too_near(rules, spot, other) for other in others)


def nearest_free(
    rules: Ruleset, arena: Arena, goal: Station, others: Sequence[Station], origin: Station, reach: int | None = None
) -> Station | None:
    """No farther than `reach` from `origin`. Of two that are as near, it is the one nearer to `origin`."""

    def allowed(spot: Station) -> bool:
        return (reach is None or distance_squared(spot, origin) <= reach * reach) and is_free(
            rules, arena, spot, others
        )

    if allowed(goal):
        return goal
    start = complex(*origin)
    circles: list[Circle] = [(complex(*other), rules.spacing + MARGIN) for other in others]
    circles += [(complex(*zone.at), zone.radius + MARGIN) for zone in arena.solids]
    if reach is not None:
        circles = [(centre, radius) for centre, radius in circles if abs(centre - start) <= reach + radius]
        circles.append((start, reach - MARGIN))
    points = _candidates(complex(*goal), start, circles, arena.bounds)
    spots = {(rounded(point.real), rounded(point.imag)) for point in points}
    ranked = sorted(spots, key=lambda spot: (distance_squared(spot, goal), distance_squared(spot, origin), spot))
    return next(filter(allowed, ranked), None)


def entry_spot(rules: Ruleset, arena: Arena, station: Station, others: Sequence[Station]) -> Station:
    """For a squadron that has to be put somewhere. Only on a field that is full is it put beyond the edge."""
    spot = nearest_free(rules, arena, station, others, station)
    return spot or nearest_free(rules, arena._replace(bounds=None), station, others, station) or station


def _candidates(goal: complex, origin: complex, circles: list[Circle], bounds: Bounds | None) -> Iterator[complex]:
    """The nearest free point lies on one edge, straight out from the goal, or where two edges cross."""
    for centre, radius in circles:
        outward = goal - centre or origin - centre or 1
        yield centre + outward * radius / abs(outward)
    for first, second in combinations(circles, 2):
        yield from _crossings(first, second)
    if not bounds:
        return
    for x in (bounds.least_x, bounds.most_x):
        yield from (complex(x, y) for y in (goal.imag, bounds.least_y, bounds.most_y))
        for centre, radius in circles:
            yield from (complex(x, centre.imag + each) for each in _half_chords(radius, x - centre.real))
    for y in (bounds.least_y, bounds.most_y):
        yield complex(goal.real, y)
        for centre, radius in circles:
            yield from (complex(centre.real + each, y) for each in _half_chords(radius, y - centre.imag))


def _half_chords(radius: float, offset: float) -> tuple[float, ...]:
    if abs(offset) > radius:
        return ()
    half = math.sqrt(radius * radius - offset * offset)
    return half, -half


def _crossings(first: Circle, second: Circle) -> Iterator[complex]:
    (centre, radius), (other, other_radius) = first, second
    if apart := abs(other - centre):
        along = (radius * radius - other_radius * other_radius + apart * apart) / (2 * apart)
        for across in _half_chords(radius, along):
            yield centre + (other - centre) / apart * complex(along, across)
