"""The dots of an experiment's chart: how they are packed into their bars, and how they fall."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from game.lessons.experiments import Pile
from game.ui.kit.easing import stepped
from game.ui.kit.layout import Box

FALL = 0.4
"""Seconds."""
WIDEST_PITCH, NARROWEST_PITCH, MOST_ACROSS = 30, 8.5, 16
"""From one dot to the next."""
ROUND_WORTHS, DECADE = (1, 2, 5), 10


class Packing(NamedTuple):
    worth: int
    """The rolls that one dot stands for."""
    across: int
    rise: float
    """From one row to the next."""
    radius: float

    def dots(self, rolls: int) -> int:
        return math.ceil(rolls / self.worth)

    def height(self, rolls: float) -> float:
        return rolls / self.worth / self.across * self.rise

    def top(self, rolls: int) -> float:
        """The height of their last row."""
        return math.ceil(self.dots(rolls) / self.across) * self.rise

    def centre(self, bar: Box, dot: int) -> tuple[float, float]:
        row, place = divmod(dot, self.across)
        return bar.x + bar.width * (place + 0.5) / self.across, bar.bottom - (row + 0.5) * self.rise


def packing(rolls: Sequence[float], heights: Sequence[float], width: float, zoom: float) -> Packing:
    """The largest dots with which each bar holds its `rolls` within its height."""

    def packed(worth: int, across: int) -> tuple[float, Packing]:
        rows = [math.ceil(each / worth / across) or 1 for each in rolls]
        rise = min(WIDEST_PITCH * zoom, *(height / each for height, each in zip(heights, rows, strict=True)))
        pitch = min(rise, width / across)
        return pitch, Packing(worth, across, rise, max(1, stepped(pitch * 0.39, 2)))

    def tightest(worth: int) -> tuple[float, Packing]:
        return max((packed(worth, across + 1) for across in range(MOST_ACROSS)), key=lambda each: each[0])

    options = (tightest(each * DECADE**power) for power in count() for each in ROUND_WORTHS)
    return next(each for pitch, each in options if pitch >= NARROWEST_PITCH * zoom or each.worth >= max(rolls))


class Drops:
    """Remembers how a pile grew, so that its new dots are seen to fall. A pile that is first seen has landed."""

    def __init__(self) -> None:
        self._seen: deque[tuple[float, Pile]] = deque()

    def landed(self, pile: Pile, clock: float) -> Pile:
        seen = self._seen
        last = seen[-1][1] if seen else None
        if last is None or len(last.heights) != len(pile.heights) or pile.rolls < last.rolls:
            self._seen = seen = deque([(clock, pile)])
        elif pile != last:
            seen.append((clock, pile))
        while len(seen) > 1 and clock - seen[1][0] >= FALL:
            seen.popleft()
        return seen[0][1]

    def falling(self, packed: Packing, clock: float) -> Iterator[tuple[int, int, float]]:
        """Each dot in the air: its bar, its place there, and the share of its fall that is behind it."""
        for (_, before), (began, after) in pairwise(self._seen):
            fallen = ((clock - began) / FALL) ** 2
            for bar, (old, new) in enumerate(zip(before.heights, after.heights, strict=True)):
                yield from ((bar, dot, fallen) for dot in range(packed.dots(old), packed.dots(new)))
