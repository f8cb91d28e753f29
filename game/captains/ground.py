"""The positions that a duel's two scripts can reach, for the sparring model, and the dice in each."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array
from game.captains.course import Course, band_spots, dice_between
from game.captains.ship_values import ShipValues
from game.captains.sparring import Ground
from game.rules.battle import Board
from game.rules.terms import Station

MOST_MOVES = 3


class Path(NamedTuple):
    """A squadron's station, and then where each successful Maneuver would take it."""

    squadron: int
    stations: list[Station]


def path_along(squadron: int, course: Course, stride: float) -> Path:
    moves = min(MOST_MOVES, int(np.ceil(round(course.along[-1] / stride, 9))))
    spots = [course.spots[abs(course.along - move * stride).argmin()] for move in range(moves + 1)]
    return Path(squadron, [(int(spot.real), int(spot.imag)) for spot in spots])


def ground_by_bands(values: ShipValues, own: int, enemy: int) -> Ground:
    """A position is a band, and the best pilot has the last word."""
    board = values.board
    pairs = [(spot, board.squadrons[enemy].station) for spot in band_spots(board, own, enemy)]
    return _ground(values, own, enemy, pairs, list(board.rules.bands).index(board.band(own, enemy)), None)


def ground_by_paths(values: ShipValues, own: Path, enemy: Path) -> Ground:
    """A position is how far each has come along its path."""
    ours, theirs = len(own.stations), len(enemy.stations)
    positions = np.arange(ours * theirs, dtype=np.int16)
    steps = np.array([theirs * (positions // theirs < ours - 1), positions % theirs < theirs - 1], np.int16)
    return _ground(values, own.squadron, enemy.squadron, list(product(own.stations, enemy.stations)), 0, steps)


def _ground(
    values: ShipValues, own: int, enemy: int, pairs: list[tuple[Station, Station]], start: int, steps: Array | None
) -> Ground:
    board = values.board
    dice = [
        [dice_between(values, own, enemy, ours, theirs) for ours, theirs in pairs],
        [dice_between(values, enemy, own, theirs, ours) for ours, theirs in pairs],
    ]
    shakes = [[_shakes_at(board, pair[side]) for pair in pairs] for side in (0, 1)]
    clear = np.array([not board.arena.blocks(*pair) for pair in pairs])
    return Ground(np.array(dice, np.int16), clear, np.array(shakes, np.int16), start, steps)


def _shakes_at(board: Board, station: Station) -> int:
    return sum(board.rules.terrain[kind].shakes for kind in board.arena.kinds_at(station))
