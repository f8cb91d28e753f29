"""Looking up who a unit number is."""

from game.rules.battle import Board
from game.rules.crew import Member
from game.rules.stats import SquadronStats


class Roster:
    def __init__(self, board: Board) -> None:
        self.squadrons = board.stats
        self.squadron_of = [number for number, stats in enumerate(board.stats) for _ in stats.units]
        self._sides = [squadron.side for squadron in board.squadrons]

    def stats(self, unit: int) -> SquadronStats:
        return self.squadrons[self.squadron_of[unit]]

    def side(self, unit: int) -> int:
        return self._sides[self.squadron_of[unit]]

    def faction(self, unit: int) -> str:
        return self.stats(unit).faction

    def name(self, unit: int) -> str:
        return self.stats(unit).unit_name(unit)

    def member(self, unit: int, member: int) -> Member:
        return self.stats(unit).crew[member]
