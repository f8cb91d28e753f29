"""Every draw the rules make, and how a pool of d10s is read."""

from random import Random
from typing import Any, NamedTuple

from game.rules.ruleset import Ruleset
from game.rules.sums import dice_in_pool

SIDES = 10


class Dice:
    """One seeded stream, drawn through `random()` alone, whose sequence Python keeps across versions."""

    def __init__(self, seed: int) -> None:
        self._source = Random(seed)
        self.random = self._source.random

    def d10(self) -> int:
        return int(self.random() * SIDES) + 1

    def lot(self, count: int) -> int:
        """One of `count` equal chances, from 0. A lot of one draws nothing."""
        return int(self.random() * count) if count > 1 else 0

    def mark(self) -> tuple[Any, ...]:
        return self._source.getstate()

    def rewind(self, mark: tuple[Any, ...]) -> None:
        self._source.setstate(mark)


class PoolRules(NamedTuple):
    """The part of a ruleset that reads dice."""

    success_on: int
    again_on: int
    largest_pool: int


class Roll(NamedTuple):
    faces: tuple[int, ...]
    """In the order rolled: a die that rolls again is followed at once by its extra die.

    It is empty for a roll that a person made with real dice.
    """
    successes: int
    chance: bool


def is_chance_die(size: int) -> bool:
    """Whether a pool of this size rolls one chance die instead."""
    return size <= 0


def thresholds(rules: Ruleset | PoolRules, chance: bool) -> tuple[int, int]:
    """The least face that succeeds, and the least that rolls again."""
    return (SIDES, SIDES) if chance else (rules.success_on, rules.again_on)


def roll_pool(rules: Ruleset, dice: Dice, size: int) -> Roll:
    """Roll `size` d10s, or one chance die for a pool of zero or fewer."""
    chance = is_chance_die(size)
    success_on, again_on = thresholds(rules, chance)
    waiting = 1 if chance else dice_in_pool(rules.largest_pool, size)
    random, faces, successes = dice.random, [], 0
    while waiting:
        face = int(random() * SIDES) + 1
        faces.append(face)
        if face >= success_on:
            successes += 1
        if face < again_on:
            waiting -= 1
    return tuple.__new__(Roll, (tuple(faces), successes, chance))  # as `Roll(...)`, at a third of the cost
