"""A turn's flight, kept frame by frame so that playback can pause, skip and go back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from game.motion.handling import Indices, Numbers, Points

LegName = Literal["aim", "fight", "aftermath", "move", "entry"]
"""The last is a still: those who remain, and those who have just arrived."""


class Shard(NamedTuple):
    """One of the scraps that a destroyed hull throws out, counted anticlockwise from its nose."""

    unit: int
    piece: int
    of: int


class Poses(NamedTuple):
    """One entry for each of a leg's ships, then one for each of its shards."""

    position: Points
    heading: Numbers
    throttle: Numbers


@dataclass(eq=False)
class Leg:
    units: Indices
    shards: list[Shard] = field(default_factory=list)
    frames: list[Poses] = field(default_factory=list)
    complete: bool = False
    name: LegName | None = None
    """Given for those in which formations take up new stations."""

    def at(self, share: float) -> Poses:
        place = min(max(share, 0), 1) * (len(self.frames) - 1)
        before, part = self.frames[int(place)], place % 1
        if not part:
            return before
        after = self.frames[int(place) + 1]
        return Poses(*(np.asarray(old + (new - old) * part) for old, new in zip(before, after, strict=True)))


class Sortie:
    """The legs of one turn. They are flown a step at a time, ahead of playback or as soon as it needs them."""

    def __init__(self, legs: dict[LegName, Leg], steps: Iterator[None], move_seconds: float) -> None:
        self._legs, self._steps = legs, steps
        self.move_seconds = move_seconds
        """How long the slowest mover needs by the straight way."""
        self.until: LegName = "move"
        """The last leg that is flown before it is needed. Those of a turn that has stopped are not all known."""

    def again(self, move_seconds: float) -> "Sortie":
        """The same flight, for a turn that has gone further."""
        return Sortie(self._legs, self._steps, move_seconds)

    def advance(self, steps: int) -> None:
        for _ in range(steps):
            if self.has_flown(self.until):
                return
            next(self._steps)

    def has_flown(self, name: LegName) -> bool:
        return name in self._legs and self._legs[name].complete

    def leg(self, name: LegName) -> Leg:
        while not self.has_flown(name):
            next(self._steps)
        return self._legs[name]
