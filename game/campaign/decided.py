"""Whether a run's battle is so plainly won that the computer may as well finish it."""

from game.campaign.moments import own_unit
from game.campaign.service import OWN
from game.report.tug import balance
from game.rules.battle import Board
from game.rules.objectives import Task
from game.rules.progress import at_stake

LEAST_BALANCE, LEAST_ON_A_SURFACE = 0.7, 0.8
"""A firefight can turn on one roll."""
LEAST_HULL = 1 / 3
LEAST_TURNS_LEFT = 4


def plainly_decided(board: Board) -> bool:
    """The player is far ahead, the flagship is in no danger, and no objective could turn the result."""
    unit, stats = own_unit(board), board.stats[OWN]
    sound = not stats.below_half(unit.disposition) and unit.hull >= stats.full_hull * LEAST_HULL
    if board.outcome or not board.turn or not sound or board.squadrons[OWN].withdrawing:
        return False
    least = LEAST_ON_A_SURFACE if board.on_surface else LEAST_BALANCE
    return balance(board) >= least and not any(_in_doubt(board, task) for task in board.tasks)


def _in_doubt(board: Board, task: Task) -> bool:
    """Strength settles neither a race nor a wait, and no ship's fate that the next turn might."""
    kind = task.objective.kind
    if task.state != "open" or task.squadron == OWN:
        return kind == "reach" and task.state == "open"
    if task.side:
        return kind != "protect" and (kind != "destroy" or at_stake(board, task))
    if kind == "destroy":
        assert task.squadron is not None
        return board.turn_limit - board.turn < LEAST_TURNS_LEFT or board.squadrons[task.squadron].withdrawing > 0
    return kind == "reach" or (kind == "protect" and at_stake(board, task))
