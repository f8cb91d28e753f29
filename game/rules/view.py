"""What one side may know."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.battle import Battle, Board, Plan


class View(NamedTuple):
    """The public board and the side's own scripts: no enemy order that is yet to be revealed, and no dice."""

    side: int
    board: Board
    plans: Mapping[int, Plan]


def view_of(battle: Battle, side: int) -> View:
    pairs = zip(battle.board.squadrons, battle.plans, strict=True)
    return View(side, battle.board, {squadron.id: plan for squadron, plan in pairs if plan and squadron.side == side})
