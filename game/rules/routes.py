"""A route: the points that a squadron flies at a steady speed, with no roll."""

import math
from itertools import pairwise
from typing import NamedTuple

from game.rules.rounding import rounded
from game.rules.terms import Station


class Route(NamedTuple):
    points: tuple[Station, ...]
    """From the squadron's opening station."""
    speed: int

    @property
    def length(self) -> int:
        return math.ceil(sum(math.dist(start, end) for start, end in pairwise(self.points)))

    def leg_at(self, flown: int) -> tuple[Station, Station, float]:
        """The ends of the leg that this distance reaches, and how much of that leg it covers, from 0 to 1."""
        left: float = flown
        for start, end in pairwise(self.points):
            length = math.dist(start, end)
            if left < length:
                return start, end, left / length
            left -= length
        return self.points[-2], self.points[-1], 1

    def point_at(self, flown: int) -> Station:
        start, end, share = self.leg_at(flown)
        return rounded(start[0] + (end[0] - start[0]) * share), rounded(start[1] + (end[1] - start[1]) * share)
