"""`veteran`: plays the script with the best odds against what the enemy usually does."""

from collections.abc import Sequence

import numpy as np

from game.captains import search_setup
from game.captains.captain import Luck
from game.captains.duelling import best_answer
from game.captains.fleet_plan import Planner
from game.captains.ship_values import ShipValues
from game.rules.orders import Script
from game.rules.view import View


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    board = view.board
    if search_setup.one_on_one(board):
        (own,) = squadrons
        answer = best_answer(search_setup.bout_of(board, own, np.random.default_rng(luck.seed())))
        return {own: search_setup.written(board, own, board.nearest_enemy(own), 1, answer, luck)}
    ship_values = ShipValues(board)
    enemies = search_setup.guessed(ship_values, [each.id for each in board.enemies_of(view.side)])
    return search_setup.written_out(
        board, Planner(ship_values, search_setup.known(ship_values, view, squadrons), enemies).plan(squadrons), luck
    )
