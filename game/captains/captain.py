"""What a captain is."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import TypeVar

from game.rules.orders import Script
from game.rules.view import View

T = TypeVar("T")


class Luck:
    """A captain's own stream for one turn. It tells nothing of the battle's seed, and so nothing of the dice."""

    def __init__(self, seed: int, side: int, turn: int) -> None:
        self._key = seed, side, turn

    @cached_property
    def random(self) -> Callable[[], float]:
        digest = blake2b(b"%d/%d/%d" % self._key, digest_size=8).digest()
        return Random(int.from_bytes(digest)).random

    def seed(self) -> int:
        """For a generator of the captain's own."""
        return int(self.random() * 2**53)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        return sorted(options, key=lambda _: self.random())[:count]


Captain = Callable[[View, Sequence[int], Luck], dict[int, Script]]
"""Given the squadrons that must plot, returns a script for each."""
