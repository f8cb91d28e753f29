"""How each objective stands at the end of a turn, and whether the next turn could settle it."""

import math

from game.rules.battle import Board, Squadron
from game.rules.moves import reach_of, successes_for_most
from game.rules.objectives import Task


def advanced(board: Board, task: Task) -> Task:
    """`board` is as a turn has left it. What is met stays met, and what has failed stays failed."""
    objective = task.objective
    if task.state != "open":
        return task
    named = None if task.squadron is None else board.squadrons[task.squadron]
    met = failed = False
    if objective.kind == "survive":
        met = board.turn >= objective.turns
    elif objective.kind == "hold":
        there = {each.side for each in board.squadrons if each.units and objective.covers(each.station)}
        task = task._replace(held=task.held + 1 if there == {task.side} else 0)
        met = task.held >= objective.turns
    elif objective.kind == "reach":
        met = any(objective.covers(each.station) for each in runners(board, task))
        failed = named is not None and named.gone
    elif named and objective.kind == "destroy":
        met, failed = not named.survivors, bool(named.withdrawn)
    elif named:
        failed = len(named.survivors) < objective.at_least
    return task._replace(state="met") if met else task._replace(state="failed") if failed else task


def runners(board: Board, task: Task) -> list[Squadron]:
    """The squadrons on the map that could meet a `reach` or a `hold`."""
    return [each for each in board.remaining(task.side) if task.squadron in (None, each.id)]


def calls_for(board: Board, task: Task, squadron: int) -> bool:
    """Whether the squadron's being at the task's place would bear on it: anyone's bears on a `hold`."""
    if task.state != "open" or not task.objective.at:
        return False
    is_runner = task.side == board.squadrons[squadron].side and task.squadron in (None, squadron)
    return is_runner or task.objective.kind == "hold"


def at_stake(board: Board, task: Task) -> bool:
    """Whether the turn after those played could meet the objective, or lose it."""
    objective = task.objective
    if task.state != "open":
        return False
    if objective.kind == "survive":
        return board.turn + 1 >= objective.turns
    if objective.at:
        in_reach = any(
            math.dist(each.station, objective.at) <= objective.radius + _longest_move(board, each.id)
            for each in runners(board, task)
        )
        return in_reach and task.held + 1 >= objective.turns
    assert task.squadron is not None
    named, stats = board.squadrons[task.squadron], board.stats[task.squadron]
    sound = [
        each for each in named.units if each.hull * 2 >= stats.full_hull and not stats.below_half(each.disposition)
    ]
    return bool(named.units) and (len(sound) < max(1, objective.at_least) or named.withdrawing > 0)


def _longest_move(board: Board, squadron: int) -> float:
    if route := board.arena.routes.get(squadron):
        return route.speed
    if squadron in board.arena.anchored or not board.rules.crews:
        return 0
    return reach_of(board.rules, successes_for_most(board.rules)) or math.inf
