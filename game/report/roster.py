"""Looking up who a unit number is."""

from collections.abc import Mapping

from game.rules.battle import Board
from game.rules.crew import Member
from game.rules.stats import SquadronStats

Players = Mapping[tuple[int, int], str]
"""What the people at a table are called, by squadron and place in its crew."""


class Roster:
    def __init__(self, board: Board, players: Players | None = None) -> None:
        self.squadrons, self.players = board.stats, players or {}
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

    def called(self, unit: int, member: int) -> str:
        """By the name of whoever plays them, if anyone does."""
        return self.players.get((self.squadron_of[unit], member)) or self.member(unit, member).name

    def who(self, unit: int, member: int | None) -> str:
        """Such as "Reyes (Lancer)" or, with no member, "Lancer"."""
        return self.name(unit) if member is None else f"{self.called(unit, member)} ({self.name(unit)})"
