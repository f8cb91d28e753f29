"""`admiral`: works out what the enemy would do about it too, and mixes its scripts so that no fixed answer wins."""

from collections.abc import Sequence

import numpy as np

from game.captains import search_setup
from game.captains.captain import Luck
from game.captains.duelling import Bout, mixed_answer
from game.captains.fleet_plan import Choice, Planner
from game.captains.intents import Intents
from game.captains.repertoire import drawn
from game.captains.ship_values import ShipValues
from game.rules.orders import Script
from game.rules.view import View

PLANS_WEIGHED = 72
"""Squadrons' plans, in all the rounds of a fleet's search."""
MOST_ROUNDS = 2
BREADTH = 3
"""Courses weighed for each of its squadrons."""


def plot(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    board, values = view.board, ShipValues(view.board)
    scripts, staying = search_setup.leaving(values, squadrons)
    if not staying or not search_setup.one_on_one(board):
        return scripts | search_setup.written_out(board, _fleet(values, view, staying, luck) if staying else {}, luck)
    own, rng = staying[0], np.random.default_rng(luck.seed())
    bout = _best_bout(values, own, rng) if board.rules.move_distance else search_setup.bout_of(values, own, rng)
    answers, mix = mixed_answer(bout)
    chosen = answers, int(drawn(mix, 1, rng)[0]), bout.steerings[0]
    return {own: search_setup.written(board, own, board.nearest_enemy(own), 1, chosen, luck)}


def _best_bout(values: ShipValues, own: int, rng: np.random.Generator) -> Bout:
    """It tries holding its ground, the best spot against where the enemy is, and the best against where it is going."""
    ours = search_setup.positioning_of(values, own)
    theirs = search_setup.positioning_of(values, values.board.nearest_enemy(own))
    their_course = theirs.courses(1)[0]
    courses = [ours.course(0, 0), *ours.courses(1)]
    if their_course.steering.goal:
        step = their_course.spots[abs(their_course.along - theirs.stride).argmin()]
        courses += search_setup.positioning_of(values, own, step).courses(1)
    distinct = {course.steering.goal: course for course in courses}.values()
    bouts = [search_setup.bout_along(ours, course, theirs, their_course, rng) for course in distinct]
    seed = int(rng.integers(2**53))
    return bouts[0] if len(bouts) == 1 else max(bouts, key=lambda bout: bout.promise(seed))


def _fleet(values: ShipValues, view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Choice]:
    """Fictitious play: each side in turn answers a blend of all that the other has chosen so far.

    It plays one of its own answers, by lot.
    """
    board = view.board
    enemies = [each.id for each in board.enemies_of(view.side)]
    plotting = [each for each in enemies if not board.squadrons[each].orders_left and each not in board.arena.routes]
    bound = [each for each in enemies if each not in plotting]
    public = Intents(values).guess([each.id for each in board.remaining(view.side)]).guess(bound)
    private = Intents(values).know(view, squadrons).guess(bound)
    ours, theirs, answers = [public], [], []
    for _ in range(max(1, min(MOST_ROUNDS, PLANS_WEIGHED // (len(squadrons) + len(plotting)))) if plotting else 1):
        theirs.append(public.copied().adopt(squadrons, [*ours[1:], public]))
        Planner(values, theirs[-1], 1).plan(plotting)
        ours.append(private.copied().adopt(plotting, [*theirs, theirs[0]]))
        answers.append(Planner(values, ours[-1], BREADTH).plan(squadrons))
    return luck.pick(answers)
