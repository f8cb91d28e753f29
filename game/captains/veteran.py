"""`veteran`: plays one of the scripts with the best odds against what the enemy usually does."""

from collections.abc import Collection, Sequence

import numpy as np

from game.captains import search_setup
from game.captains.action_table import action_table
from game.captains.captain import Luck
from game.captains.duelling import best_answer
from game.captains.fleet_plan import Planner
from game.captains.ship_values import ShipValues
from game.rules.orders import Script
from game.rules.view import View

DUEL_WHIM = 0.08
"""The most that a fancy for one opening is worth, as a chance of winning. It keeps the veteran from being read."""
FLEET_WHIM = 0.2
"""The same in a fleet, as a share of what the best script gains over an average one."""


def plot(view: View, squadrons: Sequence[int], luck: Luck, steadfast: Collection[int] = ()) -> dict[int, Script]:
    """The `steadfast` never withdraw."""
    board, values = view.board, ShipValues(view.board)
    scripts, staying = search_setup.leaving(values, squadrons, steadfast)
    whim = np.array([luck.random() for _ in action_table().names])
    if staying and search_setup.one_on_one(board):
        (own,) = staying
        bout = search_setup.bout_of(values, own, np.random.default_rng(luck.seed()))
        chosen = *best_answer(bout, DUEL_WHIM * whim), bout.steerings[0]
        return {own: search_setup.written(board, own, board.nearest_enemy(own), 1, chosen, luck)}
    planner = Planner(values, search_setup.expected(values, view, squadrons), 1, FLEET_WHIM * whim)
    return scripts | search_setup.written_out(board, planner.plan(staying), luck)
