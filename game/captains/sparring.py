"""A quick model of one unit against another, which plays thousands of pairs of scripts at once.

It follows the rules in force in all that matters to a choice of script, and cuts corners elsewhere: a volley's
damage is taken as normal, Saves are lost by lot, each side remembers only its latest knockout, and a counter always
counts with the successes that it rolled.
"""

from functools import lru_cache
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.memo import kept_with_stats
from game.odds import exact
from game.rules import sums
from game.rules.battle import Unit
from game.rules.crew import able
from game.rules.dice import PoolRules
from game.rules.stats import SquadronStats

NOBODY = -1
LEVELS = 64
"""Every roll is one of this many equally likely quantiles."""
MOST_DICE = 1000
"""A bank or a bonus counts for no more, so that sums of them fit in 16 bits."""
NO_HULL = 1000.0
"""Sections enough never to run out, where there are no hulls."""
_QUANTILES = (np.arange(LEVELS) + 0.5) / LEVELS
_NORMAL = np.array([NormalDist().inv_cdf(each) for each in _QUANTILES], np.float32)


class Scripts(NamedTuple):
    """Scripts as arrays whose first axis is the order. Their other axes broadcast against the enemy's."""

    action: Array
    dice: Array
    """Skill and leadership."""
    member: Array
    spends: Array
    """Whether the order takes the whole bank."""
    shift: Array
    """For a Maneuver: in bands, or 1 for a move along a path."""

    def shaped(self, *index: Any) -> "Scripts":
        return Scripts(*(each[(slice(None), *index)] for each in self))


class Fighter(NamedTuple):
    stats: SquadronStats
    unit: Unit


class Ground(NamedTuple):
    """The positions that the two can reach. Arrays are by side first, where it matters, and then by position."""

    dice: Array
    """Lastly by action: range dice, modifiers and salient points."""
    clear: Array
    shakes: Array
    start: int
    steps: Array | None
    """What a side's move along its path adds to the position. With none, positions are bands."""


class Standing(NamedTuple):
    """A fighter after the scripts, in every trial."""

    sections: Array
    disposition: Array
    bank: Array
    bonus: Array
    out: Array
    gone: Array


@lru_cache(maxsize=16)
def _success_table(dice: PoolRules) -> Array:
    """Successes by pool size and quantile, flattened."""
    pools = (exact.pool(dice, size).cumsum().round(9) for size in range(dice.largest_pool + 1))
    return np.concatenate([np.searchsorted(each, _QUANTILES) for each in pools]).astype(np.int16)


@kept_with_stats
def bite(attacker: SquadronStats, victim: SquadronStats) -> tuple[float, float]:
    """The mean and spread of what one Attack success takes from the victim, in sections."""
    if not attacker.rules.volleys:
        return 1, 0
    damage, section = exact.volley(attacker.volley(victim)), victim.full_hull / attacker.rules.sections
    mean = exact.mean(damage)
    return round(mean / section, 6), round(
        float((damage * (np.arange(len(damage)) - mean) ** 2).sum()) ** 0.5 / section, 6
    )


def sections_left(stats: SquadronStats, unit: Unit) -> float:
    return unit.hull * stats.rules.sections / stats.full_hull if stats.full_hull else NO_HULL


class _Trials:
    """The luck of each trial, which all pairs of scripts share."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.count, self._rng = count, rng
        self.odd = (np.arange(count) % 2).astype(np.int16)

    def draw(self) -> Array:
        """A quantile for each trial, evenly spread."""
        spread = self._rng.permutation(self.count) + self._rng.random(self.count)
        return np.asarray(spread * (LEVELS / self.count), np.int16)


class _Corner:
    """One fighter, in every trial of every pair of scripts. Its methods are the steps of a turn."""

    action: Array
    rolled: Array
    left: Array
    buffeted: Array | int

    def __init__(self, fighter: Fighter, scripts: Scripts, trials: _Trials, ground: Ground, side: int) -> None:
        stats, unit = fighter
        self.stats, self.rules = stats, stats.rules
        self.scripts = scripts
        self.trials = trials
        self.table = action_table()
        self.successes = _success_table(PoolRules.of(self.rules))
        self.dice, self.shakes = ground.dice[side], ground.shakes[side]
        self.lost = ~ground.clear[:, None] & self.table.strikes
        """By position and action: whether the order has nobody to aim at."""
        self.able = np.array(able(unit.out) or [NOBODY], np.int16)
        self.sections: Array = np.array(sections_left(stats, unit), np.float32)
        self.disposition: Array = np.array(unit.disposition, np.float32)
        self.bank: Array = np.array(min(unit.bank, MOST_DICE), np.int16)
        self.bonus: Array = np.array(min(unit.bonus, MOST_DICE), np.int16)
        self.knocked_out: Array = np.array(NOBODY, np.int16)
        self.turns_out: Array = np.array(0, np.int16)
        self.gone: Array = np.array(False)

    def roll(self, order: int, where: Array, fighting: Array) -> None:
        scripts = self.scripts
        self.action = scripts.action[order]
        acts = fighting & ((self.turns_out == 0) | (self.knocked_out != scripts.member[order]))
        cell = where * np.int16(len(self.table.names)) + self.action
        if self.lost.any():
            acts = acts & ~self.lost.take(cell)
        self.buffeted = self.shakes.take(where) * fighting if self.shakes.any() else 0
        spent = self.bank * (scripts.spends[order] & acts)
        self.bank = self.bank - spent
        size = scripts.dice[order] + spent + self.bonus + self.dice.take(cell)
        pool = sums.dice_in_pool(self.rules.largest_pool, np.maximum(size, 0), np.minimum)
        self.rolled = self.successes.take(pool * LEVELS + self.trials.draw()) * acts

    def counter(self, enemy: "_Corner") -> None:
        countered = self.table.counters[enemy.action, self.action]
        self.left = sums.left_after(self.rolled, enemy.rolled * countered, np.maximum)

    def left_if(self, trait: Array) -> Array:
        """The successes left, where the action has this trait."""
        return np.asarray(self.left * trait[self.action])

    def apply(self, enemy: "_Corner") -> None:
        """Its own order's effects, and all that the enemy's Attack does to it."""
        self.bonus = sums.bonus_dice(self.rules, self.left_if(self.table.gives_bonus))
        self.bank = self.bank + sums.banked_dice(self.rules, self.left_if(self.table.banks))
        hits = enemy.left_if(self.table.strikes)
        shakes = self._take_fire(enemy, hits)
        full, restored = self.stats.full_disposition, self.left_if(self.table.restores)
        self.disposition = sums.disposition_after(full, self.disposition, restored, shakes + self.buffeted, np.minimum)
        self.gone = (self.sections <= 0) | (self.disposition <= 0)
        self._knock_out(sums.must_save(self.stats.save_line, self.disposition, shakes), hits)

    def _take_fire(self, enemy: "_Corner", hits: Array) -> Array:
        """Returns the shakes."""
        mean, spread = map(np.float32, bite(enemy.stats, self.stats))
        luck = np.sqrt(hits, dtype=np.float32) * (_NORMAL[self.trials.draw()] * spread)
        before = self.sections
        self.sections = before - np.maximum(0, hits * mean + luck)
        return np.asarray(np.ceil(before) - np.ceil(self.sections))

    def _knock_out(self, saving: Array, hits: Array) -> None:
        loser = self.able[self.trials.draw() * len(self.able) // LEVELS]
        self.knocked_out = np.where(saving, loser, self.knocked_out)
        self.turns_out = np.where(saving, hits, np.maximum(0, self.turns_out - 1))

    def standing(self) -> Standing:
        return Standing(self.sections, self.disposition, self.bank, self.bonus, self.turns_out, self.gone)


def _moved(where: Array, steps: Array | None, first: _Corner, second: _Corner, order: int) -> Array:
    """Between bands, the best pilot has the last word, and a tie goes each way in half the trials."""
    ours, theirs = first.left_if(first.table.moves), second.left_if(second.table.moves)
    if steps is not None:
        return np.asarray(where + steps[0].take(where) * (ours > 0) + steps[1].take(where) * (theirs > 0))
    shift = np.where(
        ours + first.trials.odd > theirs,
        first.scripts.shift[order] * (ours > 0),
        second.scripts.shift[order] * (theirs > 0),
    )
    return np.asarray(np.minimum(np.maximum(where + shift, 0), len(first.rules.bands) - 1))


def spar(
    fighters: tuple[Fighter, Fighter],
    scripts: tuple[Scripts, Scripts],
    ground: Ground,
    trials: int,
    rng: np.random.Generator,
) -> tuple[list[Standing], Array]:
    """Play the scripts against each other. The last axis is the trial, and all pairs share each trial's luck.

    Returns how each fighter stands, and the position.
    """
    luck = _Trials(trials, rng)
    first, second = (_Corner(fighters[side], scripts[side], luck, ground, side) for side in (0, 1))
    where: Array = np.array(ground.start, np.int16)
    for order in range(len(first.scripts.action)):
        fighting = ~(first.gone | second.gone)
        first.roll(order, where, fighting)
        second.roll(order, where, fighting)
        first.counter(second)
        second.counter(first)
        first.apply(second)
        second.apply(first)
        where = _moved(where, ground.steps, first, second, order)
    return [first.standing(), second.standing()], where
