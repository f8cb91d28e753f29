"""Many battles of one scenario, added up."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.match import Match
from game.rules.battle import Board
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.rules.terms import Action

Z_95 = 1.959964
BATCHES = 200
"""Work is cut into about this many pieces, so that cores share it evenly and a progress bar moves."""


@dataclass
class Tally:
    """Totals over `battles` battles. Pairs are by side."""

    battles: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    turns: int = 0
    knockouts: int = 0
    destroyed: int = 0
    broken: int = 0
    actions: tuple[Counter[Action], Counter[Action]] = field(default_factory=lambda: (Counter(), Counter()))

    @property
    def draws(self) -> int:
        return self.battles - sum(self.wins)

    def score(self, side: int) -> float:
        """The side's share of the wins, a draw counting half."""
        return (self.wins[side] + self.draws / 2) / self.battles

    def interval(self, side: int) -> tuple[float, float]:
        """Wilson's 95% interval for the score. Draws make it a little wider than it need be."""
        score, spread = self.score(side), Z_95**2 / self.battles
        half = math.sqrt(spread * (score * (1 - score) + spread / 4))
        return max(0, (score + spread / 2 - half) / (1 + spread)), min(1, (score + spread / 2 + half) / (1 + spread))

    def merge(self, other: "Tally") -> None:
        for name in ("battles", "turns", "knockouts", "destroyed", "broken"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for side in (0, 1):
            self.wins[side] += other.wins[side]
            self.actions[side].update(other.actions[side])

    def add(self, board: Board) -> None:
        """Count a finished battle."""
        self.battles += 1
        self.turns += board.turn
        if board.outcome and board.outcome.winner is not None:
            self.wins[board.outcome.winner] += 1
        for squadron in board.squadrons:
            self.actions[squadron.side].update([order.action for order in squadron.revealed])
            for unit in squadron.units + squadron.lost:
                self.knockouts += unit.knockouts
                self.destroyed += unit.fate == "destroyed"
                self.broken += unit.fate == "broken"


def simulate(scenario: Scenario, seeds: range) -> Tally:
    tally, opening = Tally(), open_battle(scenario)
    for seed in seeds:
        match = Match(scenario, seed, opening)
        while not match.battle.board.outcome:
            match.resolve(match.scripts({}), "nothing")
        tally.add(match.battle.board)
    return tally


def simulate_each(
    runs: Sequence[tuple[Scenario, range]],
    jobs: int | None = None,
    progress: Callable[[float], object] = lambda _: None,
) -> list[Tally]:
    """A tally for each scenario and its seeds, the same for any number of `jobs`. With none given, every core works."""
    from joblib import Parallel, delayed

    total, tallies, done = sum(len(seeds) for _, seeds in runs), [Tally() for _ in runs], 0
    size = min(500, math.ceil(total / BATCHES))
    batches = [
        (run, seeds[first : first + size])
        for run, (_, seeds) in enumerate(runs)
        for first in range(0, len(seeds), size)
    ]
    workers = Parallel(1 if len(batches) == 1 else jobs or -1, return_as="generator")
    for (run, _), tally in zip(
        batches, workers(delayed(simulate)(runs[run][0], seeds) for run, seeds in batches), strict=True
    ):
        tallies[run].merge(tally)
        done += tally.battles
        progress(done / total)
    return tallies
