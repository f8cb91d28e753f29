"""The benchmarks by name. Every command loads this table, so each benchmark is imported only when it runs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

Times = tuple[float, float] | None
"""The value and the baseline in seconds, or `None` if the baseline needs a library that is not installed."""


class Benchmark(NamedTuple):
    measure: Callable[[], Times]
    target: float
    """The most that their ratio should be."""


def _armada_frame(ruleset: str, doubled: bool = False) -> Times:
    from game.bench.frames import armada_frame

    return armada_frame(ruleset, doubled)


def _worst_frame() -> Times:
    from game.bench.frames import worst_frame

    return worst_frame()


def _duel_frame(ruleset: str) -> Times:
    from game.bench.frames import duel_frame

    return duel_frame(ruleset)


def _hosting_frame() -> Times:
    from game.bench.hosting import hosting_frame

    return hosting_frame()


def _turn_growth(ruleset: str) -> Times:
    from game.bench.turns import turn_growth

    return turn_growth(ruleset)


def _start() -> Times:
    from game.bench.start import start

    return start()


def _simulate() -> Times:
    from game.bench.chances import simulate

    return simulate()


def _simulate_jobs() -> Times:
    from game.bench.chances import simulate_jobs

    return simulate_jobs()


def _odds() -> Times:
    from game.bench.chances import odds

    return odds()


BENCHMARKS = {
    "frame-1000": Benchmark(partial(_armada_frame, "tactical"), 3),
    "frame-1000-standard": Benchmark(partial(_armada_frame, "standard"), 3),
    "frame-2000": Benchmark(partial(_armada_frame, "tactical", doubled=True), 3),
    "frame-worst": Benchmark(_worst_frame, 8),
    "frame-duel": Benchmark(partial(_duel_frame, "tactical"), 1.5),
    "frame-duel-standard": Benchmark(partial(_duel_frame, "standard"), 1.5),
    "frame-hosting": Benchmark(_hosting_frame, 1.3),
    "turn-growth": Benchmark(partial(_turn_growth, "tactical"), 1.3),
    "turn-growth-standard": Benchmark(partial(_turn_growth, "standard"), 1.3),
    "start": Benchmark(_start, 2.5),
    "simulate": Benchmark(_simulate, 40),
    "simulate-jobs": Benchmark(_simulate_jobs, 0.6),
    "odds": Benchmark(_odds, 0.02),
}
