"""A course: the places that a squadron's Maneuvers would take it through, and what each is worth."""

from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.intents import Intents
from game.captains.repertoire import Steering, steering_by_range
from game.captains.ship_values import ShipValues
from game.captains.survey import best_member
from game.rules.battle import Board
from game.rules.lines import Line
from game.rules.modifiers import total
from game.rules.ranges import band_between, destination
from game.rules.terms import Station

KEPT_RANGE = 1.0
"""For how many orders after the script a better range pays."""


class Course(NamedTuple):
    """Arrays end in an axis of places. Worth is in the currency of `ShipValues`."""

    target: int
    victims: Array
    """The share of its ships that would aim at each squadron."""
    steering: Steering
    spots: Array
    along: Array
    """How far each place is from the first: in bands or, for a move to a point, in distance."""
    start: float
    dice: Array
    """By action: range dice, modifiers and salient points."""
    worth: Array
    """Of one Attack success for every ship."""
    exposure: Array
    """The fire that comes in, against what the enemy's usual dice would give."""
    standing: Array
    """What a turn there is worth, apart from its own order."""
    lasting: Array
    """What ending the script there is worth."""


def dice_between(values: ShipValues, squadron: int, enemy: int, start: Station, end: Station) -> list[int]:
    """By action: the range dice, modifiers and salient points on an order from one station, at an enemy's front."""
    board, table, salient = values.board, action_table(), values.salient_dice(squadron)
    stats, arena = board.stats[squadron], board.arena
    band = band_between(board.rules, start, end)
    dice = [
        int(stats.range_dice[band] * strikes + salient * spoken)
        for strikes, spoken in zip(table.strikes, table.spoken, strict=True)
    ]
    if not stats.modified:
        return dice
    line = Line(band, arena.kinds_between(start, end), False, False)
    facts = values.circumstances(squadron, enemy, line, arena.kinds_at(start))
    for number, action in enumerate(table.names):
        dice[number] += total(stats.named_dice(best_member(stats, action), action, facts))
    return dice


def band_spots(board: Board, squadron: int, target: int) -> list[Station]:
    """Where a move by bands would put it, for each band."""
    own, theirs = board.squadrons[squadron].station, board.squadrons[target].station
    return [destination(board.rules, own, theirs, band, ()) for band in board.rules.bands]


def course_by_bands(
    values: ShipValues, intents: Intents, squadron: int, target: int, worth: float, focus: int
) -> Course:
    """Where a move cannot be to a point. `worth` is that of one success for every ship."""
    board, table = values.board, action_table()
    own, enemy, band = values.fighter(squadron), values.fighter(target), board.band(squadron, target)
    spots, theirs = band_spots(board, squadron, target), board.squadrons[target].station
    dice = np.array([dice_between(values, squadron, target, spot, theirs) for spot in spots]).T
    clear = np.array([not board.arena.blocks(spot, theirs) for spot in spots], float)
    edge = dice[table.usual_strike] - (1 - clear) * values.usual_dice[squadron]
    if intents.aim[target, squadron]:
        edge = edge - np.array(list(enemy.stats.range_dice.values())) / 2
    lasting = (edge - edge.min()) * KEPT_RANGE * values.a_die * worth
    return Course(
        target,
        intents.spread(squadron, target, focus),
        Steering(0, 0) if squadron in board.arena.anchored else steering_by_range(own, enemy, band),
        np.array([complex(*spot) for spot in spots]),
        np.arange(len(spots)),
        list(board.rules.bands).index(band),
        dice,
        worth * clear,
        clear,
        np.zeros(len(spots)),
        lasting,
    )
