"""Timing two things fairly against each other."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def side_by_side(value: Callable[[], object], baseline: Callable[[], object], rounds: int) -> tuple[float, float]:
    """The median time of each. They take turns, so that a busy machine slows both alike."""
    times = [(seconds(value), seconds(baseline)) for _ in range(rounds)]
    return median(each for each, _ in times), median(each for _, each in times)
