"""Many battles of one scenario, added up."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.host.match import NO_STAND_INS, Match, StandIns
from game.lab.workers import shared_out
from game.rules.actions import ACTION_RULES, Action
from game.rules.battle import Board
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.rules.worth import worth_left

Z_95 = 1.959964
BATCHES = 200
"""Work is cut into about this many pieces, so that cores share it evenly and a progress bar moves."""


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    spread = Z_95**2 / trials
    half = math.sqrt(spread * (share * (1 - share) + spread / 4))
    return max(0, (share + spread / 2 - half) / (1 + spread)), min(1, (share + spread / 2 + half) / (1 + spread))


@dataclass
class Tally:
    """Totals over `battles` battles. Pairs are by side."""

    battles: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    turns: int = 0
    knockouts: int = 0
    with_knockouts: int = 0
    destroyed: int = 0
    broken: int = 0
    actions: tuple[Counter[Action], Counter[Action]] = field(default_factory=lambda: (Counter(), Counter()))
    worth: list[int] = field(default_factory=lambda: [0, 0])
    """What was left at the end, in credits."""

    @property
    def draws(self) -> int:
        return self.battles - sum(self.wins)

    def score(self, side: int) -> float:
        """The side's share of the wins, a draw counting half."""
        return (self.wins[side] + self.draws / 2) / self.battles

    def interval(self, side: int) -> tuple[float, float]:
        """For the score. Draws make it a little wider than it need be."""
        return interval(self.score(side), self.battles)

    def summary(self) -> dict[str, Any]:
        """The fields of `simulate --json`."""
        return {
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.draws,
            "scores": [self.score(side) for side in (0, 1)],
            "intervals": [list(self.interval(side)) for side in (0, 1)],
            "mean_turns": self.turns / self.battles,
            "mean_knockouts": self.knockouts / self.battles,
            "mean_destroyed": self.destroyed / self.battles,
            "mean_broken": self.broken / self.battles,
            "battles_with_knockouts": self.with_knockouts,
            "actions": [{action: counts[action] for action in ACTION_RULES} for counts in self.actions],
        }

    def swapped(self) -> "Tally":
        """As if each side had been the other."""
        return replace(self, wins=self.wins[::-1], actions=(self.actions[1], self.actions[0]), worth=self.worth[::-1])

    def merge(self, other: "Tally") -> None:
        for name in ("battles", "turns", "knockouts", "with_knockouts", "destroyed", "broken"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for side in (0, 1):
            self.wins[side] += other.wins[side]
            self.worth[side] += other.worth[side]
            self.actions[side].update(other.actions[side])

    def add(self, board: Board) -> None:
        """Count a finished battle."""
        self.battles += 1
        self.turns += board.turn
        if board.outcome and board.outcome.winner is not None:
            self.wins[board.outcome.winner] += 1
        self.worth = [before + round(worth_left(board, side)) for side, before in enumerate(self.worth)]
        knockouts = self.knockouts
        for squadron in board.squadrons:
            self.actions[squadron.side].update([order.action for order in squadron.revealed])
            for unit in squadron.units + squadron.lost:
                self.knockouts += unit.knockouts
                self.destroyed += unit.fate == "destroyed"
                self.broken += unit.fate == "broken"
        self.with_knockouts += self.knockouts > knockouts


class Run(NamedTuple):
    scenario: Scenario
    seeds: range
    stand_ins: StandIns = NO_STAND_INS


def simulate(scenario: Scenario, seeds: range, stand_ins: StandIns = NO_STAND_INS) -> Tally:
    tally, opening = Tally(), open_battle(scenario)
    for seed in seeds:
        match = Match(scenario, seed, opening, stand_ins)
        while not match.battle.board.outcome:
            match.resolve(match.scripts({}), "nothing")
        tally.add(match.battle.board)
    return tally


def fill(
    tallies: Sequence[Tally], runs: Sequence[Run], jobs: int | None, largest: int = 500
) -> Generator[float, None, None]:
    """Add each run to its tally, a few battles at a time and taking turns. Yields the share that is done."""
    total, done = sum(len(run.seeds) for run in runs), 0
    size = min(largest, math.ceil(total / BATCHES))
    firsts = range(0, max(len(run.seeds) for run in runs), size)
    pieces = [(number, first) for first in firsts for number, run in enumerate(runs) if first < len(run.seeds)]
    work = [runs[number]._replace(seeds=runs[number].seeds[first : first + size]) for number, first in pieces]
    with closing(shared_out(simulate, work, jobs)) as coming:
        for (number, _), tally in zip(pieces, coming, strict=True):
            tallies[number].merge(tally)
            done += tally.battles
            yield done / total


def simulate_each(
    runs: Sequence[Run], jobs: int | None = None, progress: Callable[[float], object] = lambda _: None
) -> list[Tally]:
    """A tally for each run, the same for any number of `jobs`. With none given, every core works."""
    tallies = [Tally() for _ in runs]
    with closing(fill(tallies, runs, jobs)) as shares:
        for share in shares:
            progress(share)
    return tallies
