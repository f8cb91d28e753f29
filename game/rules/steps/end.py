"""Step 8: how do the objectives stand, and is the battle over?"""

from game.rules.battle import Board, Outcome
from game.rules.events import ObjectiveChanged
from game.rules.progress import advanced
from game.rules.terms import Ending, other_side
from game.rules.turn_state import TurnState
from game.rules.worth import side_ahead


def judge_objectives(turn: TurnState, board: Board) -> Board:
    tasks = tuple([advanced(board, task) for task in board.tasks])
    if turn.telling:
        for number, (before, task) in enumerate(zip(board.tasks, tasks, strict=True)):
            if task != before:
                turn.tell(ObjectiveChanged(number, task.side, task.objective.kind, task.state, task.held))
    return board._replace(tasks=tasks)


def outcome(board: Board) -> Outcome | None:
    """`board` is as the turn has left it."""
    left = [each for each in board.squadrons if each.units or each.awaited]
    if not left:
        return Outcome(None, "both_lost")
    cleared_by = left[0].side if left[0].side == left[-1].side else None
    if board.tasks and (winners := _winners_by_objectives(board)):
        if len(winners) > 1 or cleared_by not in (None, *winners):
            return Outcome(None, "objectives")
        return Outcome(winners.pop(), "objectives")
    if cleared_by is not None:
        got_away = any(each.withdrawn for each in board.squadrons if each.side != cleared_by)
        return Outcome(cleared_by, "withdrawal" if got_away else "victory")
    rules = board.rules
    if rules.volleys and not board.tasks:
        if not any(board.stats[each.id].weapon for each in left):
            return _by_the_clock(board, "unarmed")
        if rules.quiet_turns and board.quiet >= rules.quiet_turns:
            return _by_the_clock(board, "quiet")
    return _by_the_clock(board, "turn_limit") if board.turn >= board.turn_limit else None


def _winners_by_objectives(board: Board) -> set[int]:
    winners = {other_side(task.side) for task in board.tasks if task.state == "failed"}
    for side in (0, 1):
        own = [task for task in board.tasks if task.side == side]
        to_meet = [task for task in own if task.objective.kind != "protect"]
        if to_meet and all(task.state == "met" for task in to_meet) and all(task.state != "failed" for task in own):
            winners.add(side)
    return winners


def _by_the_clock(board: Board, ending: Ending) -> Outcome:
    return Outcome(side_ahead(board) if board.rules.at_limit == "losses" else None, ending)
