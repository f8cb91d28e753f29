"""What the objectives make a captain care about: ships that matter more than their guns, and places to be."""

import math
from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array
from game.rules.battle import Board
from game.rules.objectives import Task
from game.rules.progress import calls_for, runners
from game.rules.terms import Station

PRIZE, PRIZE_IN_FLIGHT = 2.0, 4.0
"""What settling an objective by gunfire is worth, against a whole side's ships: more if the prize is getting away."""
HOLDER = 2.0
"""How much more a ship is worth while it stands where a `hold` is fought over."""
SURVIVOR = 2.5
"""How much more a side's ships are worth when it need only last."""
RACE, HOLD = 4.0, 2.0
"""What a move towards the place of a `reach`, and a turn in that of a `hold`, are worth in turns of fighting."""
SHADOW = 0.6
"""The same, for a turn at close quarters with a prize that could withdraw."""
BACKING_UP = 0.25
"""The share of that which is left once a friend is there."""


class Place(NamedTuple):
    at: Station
    radius: int
    urgency: float
    is_held: bool
    """Whether being there pays turn after turn."""


def staked(board: Board, worth: Array, whole_side: float) -> Array:
    """What each squadron's ships are worth with the open objectives counted. `worth` is what their guns make them."""
    worth = worth.copy()
    tasks = [task for task in board.tasks if task.state == "open"]
    for task in tasks:
        objective = task.objective
        for squadron in board.squadrons:
            if objective.kind == "survive" and squadron.side == task.side:
                worth[squadron.id] *= SURVIVOR
            elif objective.kind == "hold" and objective.covers(squadron.station):
                worth[squadron.id] *= HOLDER
        if objective.kind == "reach" and objective.at and task.squadron is None and runners(board, task):
            _, nearest = min((math.dist(each.station, objective.at), each.id) for each in runners(board, task))
            worth[nearest] *= HOLDER
    for task in tasks:
        if task.squadron is not None:
            worth[task.squadron] = max(worth[task.squadron], _prize(board, task) * whole_side)
    return worth


def _prize(board: Board, task: Task) -> float:
    """For each of the ships that must fall to settle it."""
    assert task.squadron is not None
    ships = len(board.squadrons[task.squadron].survivors) - max(0, task.objective.at_least - 1)
    return (PRIZE_IN_FLIGHT if _is_running(board, task) else PRIZE) / max(1, ships)


def places_for(board: Board, squadron: int, stations: Array) -> list[Place]:
    """Where the objectives call a squadron. `stations` are where each squadron is expected to be."""
    side, places = board.squadrons[squadron].side, []
    friends = [each.id for each in board.remaining(side) if each.id != squadron]
    for task in board.tasks:
        objective, place = task.objective, None
        if objective.at and calls_for(board, task, squadron):
            is_held = objective.kind == "hold"
            place = Place(objective.at, objective.radius, HOLD if is_held else RACE, is_held)
        elif task.side == side and task.squadron is not None and _could_slip_away(board, task):
            near = board.rules.bands[board.rules.nearest_band].up_to
            place = Place(board.squadrons[task.squadron].station, near, SHADOW, True)
        if place:
            manned = place.is_held and (abs(stations[friends] - complex(*place.at)) <= place.radius).any()
            places.append(place._replace(urgency=place.urgency * BACKING_UP) if manned else place)
    return places


def _could_slip_away(board: Board, task: Task) -> bool:
    """Whether it is a `destroy` whose prize has nothing to keep it from withdrawing."""
    arena, prize = board.arena, task.squadron
    if task.objective.kind != "destroy" or task.state != "open" or not board.rules.withdraw_turns:
        return False
    return prize not in arena.routes and prize not in arena.anchored and not _is_running(board, task)


def _is_running(board: Board, task: Task) -> bool:
    """Whether the squadron that it names has a place to reach."""
    return any(each.squadron == task.squadron and each.objective.kind == "reach" for each in board.tasks)


def pull_of(places: list[Place], spots: Array, stride: float) -> tuple[Array, Array]:
    """What each spot is worth a turn, and once for being so near a place, both in turns of fighting."""
    a_turn, nearness = np.zeros(len(spots)), np.zeros((len(places), len(spots)))
    for number, place in enumerate(places):
        to_go = np.maximum(0, abs(spots - complex(*place.at)) - place.radius)
        nearness[number] = place.urgency * (to_go[0] - to_go) / stride + place.urgency * (to_go == 0)
        if place.is_held:
            a_turn += place.urgency * (to_go == 0)
    if not places:
        return a_turn, a_turn
    first = min(range(len(places)), key=lambda each: abs(spots[0] - complex(*places[each].at)) / places[each].urgency)
    return a_turn, nearness[first]
