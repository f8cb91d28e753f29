"""`veteran`: plays the script with the best odds against what the enemy usually does."""

from collections.abc import Sequence

import numpy as np

from game.captains import staff
from game.captains.captain import Luck
from game.captains.duelling import best_answer
from game.captains.fleet_plan import Planner
from game.captains.survey import Survey
from game.rules.orders import Script
from game.rules.view import View


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    board = view.board
    if staff.one_on_one(board):
        (own,) = squadrons
        answer = best_answer(staff.bout_of(board, own, np.random.default_rng(luck.seed())))
        return {own: staff.written(board, own, board.nearest_enemy(own), 1, answer, luck)}
    survey = Survey(board)
    enemies = staff.guessed(survey, [each.id for each in board.remaining(1 - view.side)])
    return staff.written_out(
        board, Planner(survey, staff.known(survey, view, squadrons), enemies).plan(squadrons), luck
    )
