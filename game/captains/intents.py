"""What a squadron is expected to do in the coming turns."""

from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.repertoire import SEARCHED, habits, sequences
from game.captains.ship_values import ShipValues


class Intent(NamedTuple):
    """A squadron may have several, whose `chance`s sum to 1."""

    squadron: int
    target: int
    chance: float
    attacks: Array
    """For each coming turn, the chance of an order that strikes."""
    evades: Array
    """Likewise, of an order that counters those."""
    successes: Array
    """In each coming turn, on average."""


def padded(turns: Array, rest: float) -> Array:
    """A figure for each turn that is searched."""
    return np.append(turns, [rest] * SEARCHED)[:SEARCHED]


def usual_intents(ship_values: ShipValues, squadron: int) -> list[Intent]:
    """From public facts alone: its habits, and its target or, if it is about to plot, its likely ones."""
    board = ship_values.board
    attacks, evades = np.ones(SEARCHED), np.zeros(SEARCHED)
    if board.rules.crews:
        chances, table = habits(board.squadrons[squadron].revealed, 3), action_table()
        attacks, evades = _how_often(chances, table.strikes), _how_often(chances, table.parries)
    intents = []
    for target, chance in _likely_targets(ship_values, squadron):
        successes = np.full(SEARCHED, ship_values.usual_successes(squadron, board.band(squadron, target)))
        intents.append(Intent(squadron, target, chance, attacks, evades, successes))
    return intents


def _how_often(chances: Array, trait: Array) -> Array:
    """Turn by turn, the chance of an action with this trait, from the chance of each run of three."""
    such = trait[sequences(3)]
    return padded(chances @ such, float(chances @ such.mean(axis=1)))


def _likely_targets(ship_values: ShipValues, squadron: int) -> list[tuple[int, float]]:
    board = ship_values.board
    tempting = ship_values.harm[squadron] * ship_values.worth
    if board.squadrons[squadron].orders_left or not tempting.any():
        return [(board.target_of(squadron), 1.0)]
    return [(board.target_of(squadron), 0.5), (int(tempting.round(9).argmax()), 0.5)]
