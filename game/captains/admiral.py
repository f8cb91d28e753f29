"""`admiral`: works out what the enemy would do about it too, and mixes its scripts so that no fixed answer wins."""

from collections.abc import Sequence

import numpy as np

from game.captains import search_setup
from game.captains.captain import Luck
from game.captains.duelling import mixed_answer
from game.captains.fleet_plan import Choice, Planner
from game.captains.intents import Intent
from game.captains.repertoire import drawn
from game.captains.ship_values import ShipValues
from game.rules.orders import Script
from game.rules.view import View

PLANS_WEIGHED = 72
"""Squadrons' plans, in all the rounds of a fleet's search."""
MOST_ROUNDS = 2


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    board = view.board
    if not search_setup.one_on_one(board):
        return search_setup.written_out(board, _fleet(view, squadrons, luck), luck)
    own, enemy, rng = squadrons[0], board.nearest_enemy(squadrons[0]), np.random.default_rng(luck.seed())
    scripts, mix = mixed_answer(search_setup.bout_of(board, own, rng), search_setup.bout_of(board, enemy, rng))
    return {own: search_setup.written(board, own, enemy, 1, (scripts, int(drawn(mix, 1, rng)[0])), luck)}


def _blend(pictures: list[list[Intent]]) -> list[Intent]:
    return [intent._replace(chance=intent.chance / len(pictures)) for picture in pictures for intent in picture]


def _fleet(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Choice]:
    """Fictitious play: each side in turn answers a blend of all that the other has chosen so far.

    It plays one of its own answers, by lot.
    """
    board, ship_values = view.board, ShipValues(view.board)
    plotting = [each.id for each in board.enemies_of(view.side) if not each.orders_left]
    bound = search_setup.guessed(
        ship_values, [each.id for each in board.enemies_of(view.side) if each.id not in plotting]
    )
    friends = search_setup.known(ship_values, view, squadrons)
    public = search_setup.guessed(ship_values, [each.id for each in board.remaining(view.side)])
    ours, theirs, answers = [public], [], []
    for _ in range(max(1, min(MOST_ROUNDS, PLANS_WEIGHED // (len(squadrons) + len(plotting)))) if plotting else 1):
        theirs.append([choice.intent for choice in Planner(ship_values, bound, _blend(ours)).plan(plotting).values()])
        answers.append(Planner(ship_values, friends, bound + _blend([theirs[0], *theirs])).plan(squadrons))
        ours.append(
            [each for each in public if each.squadron not in squadrons]
            + [choice.intent for choice in answers[-1].values()]
        )
    return luck.pick(answers)
