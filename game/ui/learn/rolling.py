"""An experiment made alone: the rolls so far, and the last of them as it lands."""

import math
from collections import deque

from game.lessons.experiments import Apparatus, Pile, Throw
from game.lessons.notebook import MOST_ROLLS
from game.rules.dice import Dice
from game.ui.learn.pile_dots import Drops

HANDFULS = 1, 10, 100
LANDS, POURS = 0.6, 0.9
"""Seconds for one roll to land, and for a handful to go into the pile."""


class Rolling:
    def __init__(self, apparatus: Apparatus, dice: Dice) -> None:
        self.apparatus, self._dice = apparatus, dice
        self.pile, self.drops = apparatus.pile(()), Drops()
        self.last: Throw | None = None
        self.age = 0.0
        """Of the last roll."""
        self._clock, self._coming = 0.0, deque[tuple[float, int]]()

    @property
    def rolls(self) -> int:
        """With those that are not in the pile yet."""
        return self.pile.rolls + len(self._coming)

    def roll(self, times: int) -> list[int]:
        """Their results: fewer, or none, if the pile is full."""
        throws = [self.apparatus.throw(self._dice) for _ in range(min(times, MOST_ROLLS - self.rolls))]
        for place, throw in enumerate(throws, 1):
            self._coming.append((self._clock + (POURS * place / times if times > 1 else LANDS), throw.value))
        if throws:
            self.last, self.age = throws[-1], 0
        return [each.value for each in throws]

    def update(self, seconds: float) -> None:
        self._clock, self.age = self._clock + seconds, self.age + seconds
        self._pile_up(self._clock)

    def finish(self) -> None:
        self._pile_up(math.inf)

    def _pile_up(self, until: float) -> None:
        values = []
        while self._coming and self._coming[0][0] <= until:
            values.append(self._coming.popleft()[1])
        if values:
            old, new = self.pile, self.apparatus.pile(values)
            heights, rolls = tuple(map(sum, zip(old.heights, new.heights, strict=True))), old.rolls + new.rolls
            self.pile = Pile(heights, rolls, old.hits + new.hits, (old.mean * old.rolls + sum(values)) / rolls)
