"""What a scenario has besides its ships: its terrain, its objectives, and who comes and goes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.report import objectives, terrain
from game.rules.battle import Board
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.text import counted, spaced


def duties(board: Board, squadron: int) -> Iterator[str]:
    """Such as "arrives for turn 4" and "flies a route at 400 a turn"."""
    arena = board.arena
    if squadron in arena.arrives_on:
        yield f"arrives for turn {arena.arrives_on[squadron]}"
    if squadron in arena.arrives_after:
        yield f"arrives when {board.stats[arena.arrives_after[squadron]].name} is gone"
    if route := arena.routes.get(squadron):
        yield f"flies a route to {list(route.points[-1])} at {route.speed:,} a turn"
    if squadron in arena.anchored:
        yield "never moves"


def ground(board: Board) -> Iterator[str]:
    """The field's edges, then each kind of terrain: where its zones are, and what they do."""
    if bounds := board.arena.bounds:
        yield f"The field runs from {list(bounds[:2])} to {list(bounds[2:])}."
    for kind in dict.fromkeys(zone.kind for zone in board.arena.zones):
        places = "; ".join(
            f"{list(zone.at)}, radius {zone.radius:,}" for zone in board.arena.zones if zone.kind == kind
        )
        yield f"{terrain.kind_name(kind)} at {places}. {'. '.join(terrain.effects(board.rules, kind))}."


def aims(board: Board, side: int) -> Iterator[str]:
    """Nothing, where neither side has an objective."""
    own = [task for task in board.tasks if task.side == side]
    places = {objectives.full_goal(board, task): task.objective for task in own if task.objective.at}
    for goal in objectives.goals(board, side) if board.tasks else ():
        place = places.get(goal)
        yield f"{goal}, within {place.radius:,} of {list(place.at or ())}" if place else goal


def outline(scenario: Scenario) -> list[str]:
    """A few sentences, or none for a plain fight in open space."""
    board, kinds = open_battle(scenario).board, Counter(zone.kind for zone in scenario.zones)
    zones = ", ".join(f"{spaced(kind)} × {count}" for kind, count in kinds.items())
    lines = [f"{counted(kinds.total(), 'zone')}: {zones}."] if kinds else []
    for number, side in enumerate(scenario.sides if board.tasks else ()):
        lines.append(f"{side.name}: {'. '.join(objectives.goals(board, number))}.")
    for number, stats in enumerate(board.stats):
        lines += [f"{stats.name} {words}." for words in duties(board, number)]
    return lines


def as_data(board: Board) -> dict[str, Any]:
    """The fields of `run --json` about the map, and about the objectives as `board` has them."""
    tasks = [
        {
            "side": task.side,
            "kind": task.objective.kind,
            "squadron": task.squadron,
            "at": task.objective.at and list(task.objective.at),
            "radius": task.objective.radius,
            "turns": task.objective.turns,
            "at_least": task.objective.at_least,
            "state": task.state,
            "held": task.held,
            "words": objectives.status(board, task),
        }
        for task in board.tasks
    ]
    bounds = board.arena.bounds
    return {
        "field": bounds and [list(bounds[:2]), list(bounds[2:])],
        "zones": [{"kind": zone.kind, "at": list(zone.at), "radius": zone.radius} for zone in board.arena.zones],
        "objectives": tasks,
    }
