"""Every draw the rules make, and how a pool of dice is read."""

from random import Random
from typing import Any, NamedTuple

from game.rules.ruleset import Ruleset
from game.rules.sums import dice_in_pool


class Dice:
    """One seeded stream, drawn through `random()` alone, whose sequence Python keeps across versions."""

    def __init__(self, seed: int) -> None:
        self._source = Random(seed)
        self.random = self._source.random

    def die(self, sides: int) -> int:
        return int(self.random() * sides) + 1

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
    die_sides: int
    exploding_dice: bool

    @classmethod
    def of(cls, rules: Ruleset) -> "PoolRules":
        return cls(rules.success_on, rules.again_on, rules.largest_pool, rules.die_sides, rules.exploding_dice)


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
    """The least face that succeeds, and the least that rolls again: one that no die has, if none does."""
    if chance:
        return rules.die_sides, rules.die_sides + (not rules.exploding_dice)
    return rules.success_on, rules.again_on if rules.exploding_dice else rules.die_sides + 1


def roll_pool(rules: Ruleset, dice: Dice, size: int) -> Roll:
    """Roll `size` dice, or one chance die for a pool of zero or fewer."""
    chance = is_chance_die(size)
    success_on, again_on = thresholds(rules, chance)
    waiting = 1 if chance else dice_in_pool(rules.largest_pool, size)
    random, sides, faces, successes = dice.random, rules.die_sides, [], 0
    while waiting:
        face = int(random() * sides) + 1
        faces.append(face)
        if face >= success_on:
            successes += 1
        if face < again_on:
            waiting -= 1
    return tuple.__new__(Roll, (tuple(faces), successes, chance))  # as `Roll(...)`, at a third of the cost
