"""The benchmarks. Each measures a value and, in the same run, a baseline to hold it against."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple


class Benchmark(NamedTuple):
    where: str
    """As `module:function`. It is imported only when it runs, and returns the value and the baseline in seconds."""
    target: float
    """The most that their ratio should be."""

    def measure(self) -> tuple[float, float] | None:
        """`None` if its baseline needs a library that is not installed."""
        module, function = self.where.split(":")
        run: Callable[[], tuple[float, float] | None] = getattr(import_module(module), function)
        return run()


BENCHMARKS = {
    "frame-1000": Benchmark("game.bench.frames:armada_frame", 4),
    "frame-duel": Benchmark("game.bench.frames:duel_frame", 1.5),
    "turn-growth": Benchmark("game.bench.turns:turn_growth", 1.3),
    "start": Benchmark("game.bench.start:start", 2.5),
    "simulate": Benchmark("game.bench.chances:simulate", 40),
    "simulate-jobs": Benchmark("game.bench.chances:simulate_jobs", 0.6),
    "odds": Benchmark("game.bench.chances:odds", 0.02),
}
