"""The small sums of a turn, which its steps share with the odds and the captains' models.

Each takes numbers, or arrays of them. For arrays, give numpy's `minimum` or `maximum` as `smaller` or `larger`.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from game.rules.ruleset import Ruleset

Count = TypeVar("Count", bound=Any)
Pick = Callable[[Any, Any], Any]


def dice_in_pool(largest_pool: int, size: Count, smaller: Pick = min) -> Count:
    """How many dice a pool starts with."""
    dice: Count = smaller(size, largest_pool)
    return dice


def left_after(rolled: Count, counter: Any, larger: Pick = max) -> Count:
    """The successes that a counter leaves."""
    left: Count = larger(0, rolled - counter)
    return left


def bonus_dice(rules: Ruleset, successes: Count) -> Count:
    dice: Count = successes * rules.bonus_per_success
    return dice


def banked_dice(rules: Ruleset, successes: Count) -> Count:
    dice: Count = successes * rules.bank_per_success
    return dice


def disposition_after(full: int, before: Any, restored: Any, shakes: Count, smaller: Pick = min) -> Count:
    """What is restored and the shakes count together. At 0 or less, the unit is broken."""
    disposition: Count = smaller(full, before + restored - shakes)
    return disposition


def must_save(save_line: int, disposition: Any, shakes: Any) -> Any:
    """Whether a unit that has come out of a turn with this Disposition rolls Saves."""
    return (shakes > 0) & (disposition < save_line)
