"""Exact distributions of pools, volleys and Attacks. In each, entry k is the chance of exactly k.

Dice may explode without limit, so a pool's distribution is cut where less than `NEGLIGIBLE` is left beyond it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.rules.dice import PoolRules, is_chance_die, thresholds
from game.rules.gunnery import Shot
from game.rules.ruleset import Ruleset
from game.rules.sums import dice_in_pool

Chances = NDArray[np.float64]
NEGLIGIBLE = 1e-18
_DIRECT = 4_000_000
"""The most multiplications for which summing term by term beats a Fourier transform."""
CERTAINLY_NONE: Chances = np.ones(1)


def at_least(chances: Chances) -> Chances:
    return np.asarray(np.minimum(1, chances[::-1].cumsum()[::-1]))


def mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))


def summary(chances: Chances) -> dict[str, Any]:
    """The fields of `odds --json`."""
    return {"mean": mean(chances), "pmf": chances.tolist(), "at_least": at_least(chances).tolist()}


def added(first: Chances, second: Chances) -> Chances:
    if len(first) * len(second) <= _DIRECT:
        return np.correlate(first, second[::-1], "full")  # a convolution, without `np.convolve`'s checks
    length = len(first) + len(second) - 1
    size = 1 << length.bit_length()
    return np.maximum(0, np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size), size)[:length])


def capped(chances: Chances, most: int) -> Chances:
    """With everything above `most` counted as `most`."""
    return chances if len(chances) <= most + 1 else np.append(chances[:most], chances[most:].sum())


def countered(successes: Chances, counter: Chances) -> Chances:
    """What is left after subtracting the counter, down to zero at least."""
    difference, zero = added(successes, counter[::-1]), len(counter) - 1
    return np.append(difference[: zero + 1].sum(), difference[zero + 1 :])


@lru_cache(maxsize=2048)
def _pool(size: int, sides: int, success_on: int, again_on: int) -> Chances:
    if size > 1:
        total = added(
            _pool(size // 2, sides, success_on, again_on), _pool(size - size // 2, sides, success_on, again_on)
        )
        return total[at_least(total) > NEGLIGIBLE]
    faces = [(face >= again_on, face >= success_on) for face in range(1, sides + 1)]
    fails, succeeds, again_failing, again_succeeding = (
        faces.count((again, won)) / sides for again in (False, True) for won in (False, True)
    )
    chances = [fails / (1 - again_failing)]
    chances.append((succeeds + again_succeeding * chances[0]) / (1 - again_failing))
    while chances[-1] > NEGLIGIBLE:
        chances.append(chances[-1] * again_succeeding / (1 - again_failing))
    return np.trim_zeros(np.array(chances), "b")


def pool(rules: Ruleset | PoolRules, size: int) -> Chances:
    """The successes of a pool, or of the chance die for a pool of zero or fewer."""
    return _pool(
        max(1, dice_in_pool(rules.largest_pool, size)), rules.die_sides, *thresholds(rules, is_chance_die(size))
    )


def volley(shots: Sequence[Shot]) -> Chances:
    kinds = [_repeated(_shot(shot.attack, shot.defence), shots.count(shot)) for shot in dict.fromkeys(shots)]
    return reduce(added, kinds or [CERTAINLY_NONE])


def _repeated(chances: Chances, times: int) -> Chances:
    """The sum of this many, by doubling."""
    if times == 1:
        return chances
    half = _repeated(chances, times // 2)
    doubled = added(half, half)
    return added(doubled, chances) if times % 2 else doubled


def _shot(attack: int, defence: int) -> Chances:
    """A damage of k takes a defence roll of at most `attack - k`, and one attack roll for each."""
    rolls = (attack + 1) * (defence + 1)
    ways = [defence + 1] * (attack - defence - 1) + [*range(min(attack, defence + 1), 0, -1)]
    return np.array([each / rolls for each in (rolls - sum(ways), *ways)])


def attack(successes: Chances, one_volley: Chances, hull: int) -> Chances:
    """The damage of an Attack that fires a volley for each success, up to the `hull` that there is to take."""
    return next(damage for stopped, damage in attacks(successes, one_volley, hull) if not stopped)


def whole_attack(successes: Chances, one_volley: Chances) -> Chances:
    """The same, with no limit. A giant's takes one Fourier transform, in place of one for each success."""
    successes = successes[at_least(successes) > 1e-13]
    length = (len(successes) - 1) * (len(one_volley) - 1) + 1
    if length * len(one_volley) <= _DIRECT:
        return attack(successes, one_volley, length)
    size = 1 << length.bit_length()
    waves = np.fft.rfft(one_volley, size)
    strong = np.abs(waves) > 1e-3  # the sixth power of any other is negligible
    total = np.asarray(np.polyval(successes[5::-1], waves))
    total[strong] = np.polyval(successes[::-1], waves[strong])
    return np.maximum(0, np.fft.irfft(total, size)[:length])


def attacks(successes: Chances, one_volley: Chances, hull: int) -> Iterator[tuple[int, Chances]]:
    """The same, with each number of its successes stopped, from all of them down to none. Each builds on the last."""
    total, one_volley = np.zeros(1), capped(one_volley, hull)
    for stopped in reversed(range(int((at_least(successes) > 1e-13).sum()))):
        total = capped(added(total, one_volley), hull)
        total[0] += successes[stopped]
        damage = total.copy()
        damage[0] += successes[:stopped].sum()
        yield stopped, damage


def in_lumps(chances: Chances, lump: int) -> Chances:
    """Entry k stands for k lumps. What lies between two is shared between them, so that the mean is kept."""
    below, beyond = np.divmod(np.arange(len(chances)), lump)
    upward = chances * beyond / lump
    size = below[-1] + 2
    return np.asarray(np.bincount(below, chances - upward, size) + np.bincount(below + 1, upward, size))


def binned(chances: Chances, most_bars: int, tail: float) -> tuple[list[float], int]:
    """Bars of a round width, and that width. Zero has the first bar to itself, and the last `tail` is left out."""
    reach = max(4, int((at_least(chances) > tail).sum()) - 1)
    widths = (each * 100**power for power in range(5) for each in (1, 2, 5, 10, 20, 25, 50))
    step = next(width for width in widths if width * most_bars >= reach)
    return in_bars(chances, -(-reach // step) + 1, step), step


def in_bars(chances: Chances, bars: int, step: int) -> list[float]:
    return list(np.bincount(-(-np.arange(len(chances)) // step), chances, bars)[:bars].tolist())


def bar_label(place: int, step: int) -> str:
    """Of a bar of `in_bars`: all the values that it holds."""
    return str(place * step) if step == 1 or not place else f"{(place - 1) * step + 1}–{place * step}"
