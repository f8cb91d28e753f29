"""A captain made blind to zones and flanks, to measure what they are worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.captains.captain import Captain, Luck
from game.rules.orders import Script
from game.rules.view import View


@dataclass(frozen=True)
class Blind:
    """It plots as if the map were empty and no ship had a back."""

    captain: Captain

    def __call__(self, view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
        board = view.board
        empty = board._replace(rules=replace(board.rules, flank=None), arena=board.arena._replace(zones=(), solids=()))
        return self.captain(view._replace(board=empty), squadrons, luck)
