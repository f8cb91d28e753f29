"""Looking up who a unit number is."""

from game.rules.battle import Board
from game.rules.crew import Member
from game.rules.force import Force


class Roster:
    def __init__(self, board: Board) -> None:
        self.forces = board.forces
        self.squadron_of = [number for number, force in enumerate(board.forces) for _ in force.units]
        self._sides = [squadron.side for squadron in board.squadrons]

    def force(self, unit: int) -> Force:
        return self.forces[self.squadron_of[unit]]

    def side(self, unit: int) -> int:
        return self._sides[self.squadron_of[unit]]

    def name(self, unit: int) -> str:
        return self.force(unit).unit_name(unit)

    def member(self, unit: int, member: int) -> Member:
        return self.force(unit).crew[member]
