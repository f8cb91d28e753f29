"""A quick model of one unit against another, which plays thousands of pairs of scripts at once.

It follows the rules in force in all that matters to a choice of script, and cuts corners elsewhere: a volley's
damage is taken as normal, Saves are lost by lot, and each side remembers only its latest knockout.
"""

from functools import lru_cache
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.odds import exact
from game.rules.actions import ACTIONS
from game.rules.battle import Unit
from game.rules.crew import able
from game.rules.dice import PoolRules
from game.rules.stats import SquadronStats
from game.rules.terms import BANDS, Band

Array = NDArray[Any]
ATTACK, MANEUVER, EVADE, SPEECH = range(len(ACTIONS))
LEVELS = 64
"""Every roll is one of this many equally likely quantiles."""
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
    """In bands, for a Maneuver."""

    def shaped(self, *index: Any) -> "Scripts":
        return Scripts(*(each[(slice(None), *index)] for each in self))


class Fighter(NamedTuple):
    stats: SquadronStats
    unit: Unit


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


@lru_cache(maxsize=512)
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


def spar(
    fighters: tuple[Fighter, Fighter],
    scripts: tuple[Scripts, Scripts],
    band: Band,
    trials: int,
    rng: np.random.Generator,
) -> tuple[list[Standing], Array]:
    """Play the scripts against each other. The last axis is the trial, and all pairs share each trial's luck.

    Returns how each fighter stands, and the band.
    """
    both, rules = [each.stats for each in fighters], fighters[0].stats.rules
    table, single = _success_table(PoolRules(rules.success_on, rules.again_on, rules.largest_pool)), np.float32
    sections: list[Array] = [np.array(sections_left(*each), single) for each in fighters]
    nerve: list[Array] = [np.array(each.unit.disposition, single) for each in fighters]
    bank: list[Array] = [np.array(min(each.unit.bank, 1000), np.int16) for each in fighters]
    bonus: list[Array] = [np.array(min(each.unit.bonus, 1000), np.int16) for each in fighters]
    out: list[Array] = [np.array(0, np.int16)] * 2
    struck: list[Array] = [np.array(-1, np.int16)] * 2
    gone: list[Array] = [np.array(False)] * 2
    where = np.array(BANDS.index(band), np.int16)
    range_dice = [np.array([stats.range_dice[each] for each in BANDS], np.int16) for stats in both]

    def luck() -> Array:
        return np.asarray((rng.permutation(trials) + rng.random(trials)) * (LEVELS / trials), np.int16)

    for turn in range(len(scripts[0].action)):
        going, rolled, action = ~(gone[0] | gone[1]), [], [each.action[turn] for each in scripts]
        for side, own in enumerate(scripts):
            acts = going & ((out[side] == 0) | (struck[side] != own.member[turn]))
            spent = bank[side] * (own.spends[turn] & acts)
            pool = own.dice[turn] + spent + bonus[side] + range_dice[side].take(where) * (action[side] == ATTACK)
            rolled.append(table.take(np.clip(pool, 0, rules.largest_pool) * LEVELS + luck()) * acts)
            bank[side] = bank[side] - spent
        left = [
            np.maximum(
                0,
                rolled[side]
                - rolled[1 - side] * ((action[1 - side] + 1) % 3 == action[side]) * (action[1 - side] != SPEECH),
            )
            for side in (0, 1)
        ]
        moves = [left[side] * (action[side] == MANEUVER) for side in (0, 1)]
        for side, stats in enumerate(both):
            hits, (mean, spread) = left[1 - side] * (action[1 - side] == ATTACK), bite(both[1 - side], stats)
            taken = np.maximum(
                0, hits * single(mean) + np.sqrt(hits, dtype=single) * (_NORMAL[luck()] * single(spread))
            )
            shakes = np.ceil(sections[side]) - np.ceil(sections[side] - taken)
            sections[side] = sections[side] - taken
            nerve[side] = np.minimum(
                single(stats.full_disposition), nerve[side] + left[side] * (action[side] == EVADE) - shakes
            )
            bonus[side] = moves[side] * np.int16(rules.bonus_per_success)
            bank[side] = bank[side] + left[side] * (action[side] == SPEECH) * np.int16(rules.bank_per_success)
            gone[side] = (sections[side] <= 0) | (nerve[side] <= 0)
            hurt, crew = (
                (shakes > 0) & (nerve[side] * 2 < stats.full_disposition),
                able(fighters[side].unit.out) or [-1],
            )
            out[side] = np.where(hurt, hits, np.maximum(0, out[side] - 1))
            struck[side] = np.where(hurt, np.array(crew, np.int16)[luck() * len(crew) // LEVELS], struck[side])
        mine = moves[0] + (np.arange(trials) % 2).astype(np.int16) > moves[1]  # a tie goes each way in half the trials
        shift = np.where(mine, scripts[0].shift[turn] * (moves[0] > 0), scripts[1].shift[turn] * (moves[1] > 0))
        where = np.clip(where + shift, 0, len(BANDS) - 1)
    return [Standing(sections[n], nerve[n], bank[n], bonus[n], out[n], gone[n]) for n in (0, 1)], where
