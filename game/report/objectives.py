"""Objectives in words: what each asks for, how it stands, and how it was settled."""

import math

from game.rules.battle import Board
from game.rules.objectives import Objective, ObjectiveKind, Task
from game.rules.opening import open_battle
from game.rules.progress import runners
from game.rules.scenario import Scenario
from game.text import counted

PLACES: dict[ObjectiveKind, str] = {"reach": "gate", "hold": "beacon"}
"""What stands at an objective's point."""
CLEAR_THE_MAP = "Clear the map"


def _title(objective: Objective, name: str, place: str) -> str:
    return {
        "destroy": f"Destroy {name}",
        "protect": f"Protect {name}",
        "reach": f"Bring {name} to {place}" if name else f"Reach {place}",
        "hold": f"Hold {place}",
        "survive": "Survive",
    }[objective.kind]


def goal(objective: Objective, name: str = "", place: str = "") -> str:
    """All that it asks for, such as "Hold the beacon for 4 turns". `name` stands in for its squadron's."""
    name = name or objective.squadron
    if objective.at_least > 1:
        return f"Protect at least {objective.at_least} of {name}"
    words = _title(objective, name, place or f"the {PLACES.get(objective.kind)}")
    return f"{words} for {counted(objective.turns, 'turn')}" if objective.turns else words


def place_of(board: Board, task: Task) -> str:
    """Such as "the gate" or, where there are several, "gate 2"."""
    kind = task.objective.kind
    points = list(dict.fromkeys(each.objective.at for each in board.tasks if each.objective.kind == kind))
    return f"{PLACES.get(kind)} {points.index(task.objective.at) + 1}" if points[1:] else f"the {PLACES.get(kind)}"


def _name(board: Board, task: Task) -> str:
    return "" if task.squadron is None else board.stats[task.squadron].name


def title(board: Board, task: Task) -> str:
    return _title(task.objective, _name(board, task), place_of(board, task))


def full_goal(board: Board, task: Task) -> str:
    return goal(task.objective, _name(board, task), place_of(board, task))


def _counts(board: Board, task: Task) -> tuple[int, int]:
    """What is done and what there is to do: in turns, or in the units that are left of those that there were."""
    if task.squadron is not None:
        return len(board.squadrons[task.squadron].survivors), len(board.stats[task.squadron].units)
    turns = task.objective.turns
    return min(turns, board.turn) if task.objective.kind == "survive" else task.held, turns


def _to_go(board: Board, task: Task) -> int | None:
    """For the nearest squadron that could meet a `reach`, if one is on the map. One on a route goes by way of it."""
    objective, gaps = task.objective, []
    assert objective.at
    for each in runners(board, task):
        route = board.arena.routes.get(each.id)
        gap = math.dist(each.station, objective.at)
        if route and objective.covers(route.points[-1]):
            gap = max(gap, route.length - each.flown) if not objective.covers(each.station) else gap
        gaps.append(max(0, math.ceil(gap - objective.radius)))
    return min(gaps, default=None)


def progress(board: Board, task: Task) -> str:
    """Such as "2 of 4 turns", "3 of 4 left, 2 needed", "1,200 to go" or "met"."""
    kind, (done, whole) = task.objective.kind, _counts(board, task)
    if task.state != "open":
        return task.state
    if kind == "reach":
        return "yet to arrive" if (gap := _to_go(board, task)) is None else f"{gap:,} to go"
    if task.squadron is None:
        return f"{done} of {counted(whole, 'turn')}"
    squadron, stats = board.squadrons[task.squadron], board.stats[task.squadron]
    if not squadron.units:
        return "yet to arrive" if squadron.awaited else "withdrawn"
    if whole == 1 and stats.full_hull:
        return f"hull {squadron.units[0].hull:,} of {stats.full_hull:,}"
    return f"{done} of {whole} left" + (f", {task.objective.at_least} needed" if kind == "protect" else "")


def share_done(board: Board, task: Task) -> float:
    """From 0 to 1, for a bar. For a `protect` it is what is left of the squadron."""
    objective, (done, whole) = task.objective, _counts(board, task)
    if task.state == "met":
        return 1
    if objective.kind == "reach":
        gap, route = _to_go(board, task), None if task.squadron is None else board.arena.routes.get(task.squadron)
        whole_way = route.length - objective.radius if route else _span(board)
        return 0 if gap is None else max(0, 1 - gap / max(1, whole_way))
    if task.squadron is None:
        return done / whole
    full, units = board.stats[task.squadron].full_hull, board.squadrons[task.squadron].survivors
    left = (sum(each.hull for each in units) / full if full else done) / whole
    return left if objective.kind == "protect" else 1 - left


def _span(board: Board) -> int:
    """A long way, on this map."""
    bounds = board.arena.bounds
    return bounds.most_x - bounds.least_x if bounds else 3 * board.rules.bands[board.rules.farthest_band].nominal


def status(board: Board, task: Task) -> str:
    """Such as "Hold the beacon: 2 of 4 turns"."""
    return f"{title(board, task)}: {progress(board, task)}"


def settled(board: Board, task: Task, side: str) -> str:
    """What met or failed it, as a sentence. `side` is the name of the side whose objective it is."""
    objective, name, place = task.objective, _name(board, task), place_of(board, task)
    turns, (left, whole) = counted(objective.turns, "turn"), _counts(board, task)
    if task.state == "met":
        return {
            "destroy": f"{name} is gone.",
            "reach": f"{name or side} reached {place}.",
            "hold": f"{side} held {place} for {turns}.",
            "survive": f"{side} survived for {turns}.",
        }[objective.kind]
    if objective.kind == "protect":
        return (
            f"Only {left} of {whole} in {name} survived, and {objective.at_least} had to."
            if left
            else f"{name} was lost."
        )
    if objective.kind == "destroy":
        return f"{name} got away."
    return f"{name} {'withdrew' if left else 'was lost'} before reaching {place}."


def goals(board: Board, side: int) -> list[str]:
    """All that a side must do to win."""
    own = [task for task in board.tasks if task.side == side]
    only_protects = all(task.objective.kind == "protect" for task in own)
    return [CLEAR_THE_MAP] * only_protects + [full_goal(board, task) for task in own]


def briefing(scenario: Scenario, side: int) -> list[str]:
    return goals(open_battle(scenario).board, side)


def limit_note(board: Board) -> str:
    """Such as "Turn 3 of 40; then the side with more left wins"."""
    then = "the side with more left wins" if board.rules.at_limit == "losses" else "it is a draw"
    return f"Turn {board.turn + (board.outcome is None)} of {board.turn_limit}; then {then}"
