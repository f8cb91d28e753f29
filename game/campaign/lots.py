"""A run's luck. Each draw's stream is made from the seed and its purpose, so reloading re-rolls nothing."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from game.rules.dice import Dice

T = TypeVar("T")


def seed_for(seed: int, *purpose: str | int) -> int:
    return int.from_bytes(blake2b("/".join(map(str, (seed, *purpose))).encode(), digest_size=6).digest())


class Lots(Dice):
    def __init__(self, seed: int, *purpose: str | int) -> None:
        super().__init__(seed_for(seed, *purpose))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.lot(len(options))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())

    def between(self, least: float, most: float) -> float:
        return round(least + (most - least) * self.random(), 3)
