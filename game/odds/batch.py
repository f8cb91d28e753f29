"""Many battles of one scenario, added up."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from game.match import Match
from game.rules.battle import Board
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.rules.terms import Action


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


def simulate(scenario: Scenario, seeds: range, progress: Callable[[float], object] = lambda _: None) -> Tally:
    tally, opening = Tally(), open_battle(scenario)
    for seed in seeds:
        match = Match(scenario, seed, opening)
        while not match.battle.board.outcome:
            match.resolve(match.scripts({}), "nothing")
        tally.add(match.battle.board)
        progress(tally.battles / len(seeds))
    return tally
