"""One pair of scripts, played many times by the sparring model and by the engine."""

import numpy as np

from game.captains.repertoire import as_orders, sequences
from game.captains.search_setup import bout_of
from game.captains.ship_values import ShipValues
from game.captains.sparring import spar
from game.rules.actions import ACTION_RULES
from game.rules.dice import Dice
from game.rules.opening import open_battle
from game.rules.orders import Script
from game.rules.turn import resolve
from tests.tabletop import WORDS

MODEL_TRIALS, ENGINE_TRIALS = 4096, 500
TOLERANCES = {"disposition": 0.45, "sections": 0.45, "gone": 0.07, "bank": 0.6, "bonus": 0.6, "out": 0.3, "band": 0.07}


def _row(actions):
    numbers = [list(ACTION_RULES).index(action) for action in actions.split()]
    return np.array([sequences(len(numbers)).tolist().index(numbers)])


def _means(figures, gone):
    """What only the next script would use is counted only where the fight goes on."""
    going_on = ~(gone[0] | gone[1])
    means = {"gone": [each.mean() for each in gone]}
    if "sections" in figures:  # a wreck's Disposition is of no account
        figures["disposition"] = np.array(figures["disposition"]) * (np.array(figures["sections"]) > 0)
    for name, arrays in figures.items():
        counts = going_on if name in ("bank", "bonus", "out", "band") else True
        means[name] = [(np.clip(each, 0, None) * counts).mean() for each in arrays]
    return means


def _by_model(bout, scripts):
    standings, band = spar(bout.fighters, scripts, bout.ground, MODEL_TRIALS, bout.rng)
    figures = {name: [getattr(each, name) for each in standings] for name in ("disposition", "bank", "bonus", "out")}
    stats = bout.fighters[0].stats
    if bout.ground.steps is None:
        figures["band"] = [band == place for place in range(len(stats.rules.bands))]
    if stats.full_hull:
        figures["sections"] = [each.sections for each in standings]
    return _means(figures, [each.gone for each in standings])


def _by_engine(battle, bout, scripts):
    board, dice, endings = battle.board, Dice(0), []
    orders = [
        as_orders(each, 0, stats, WORDS + " / aaa / bbb / ccc", steering.goal)
        for each, stats, steering in zip(scripts, board.stats, bout.steerings, strict=True)
    ]
    for _ in range(ENGINE_TRIALS):
        now = resolve(battle, {0: Script(1, orders[0]), 1: Script(0, orders[1])}, dice, "nothing").after
        while now.board.squadrons[0].orders_left and not now.board.outcome:
            now = resolve(now, {}, dice, "nothing").after
        endings.append(now.board)

    def of_each_side(figure):
        squadrons = ([ending.squadrons[side] for ending in endings] for side in (0, 1))
        return [
            np.array([figure((one.units + one.lost)[0], board.stats[one.id]) for one in each]) for each in squadrons
        ]

    figures = {
        "disposition": of_each_side(lambda unit, _: unit.disposition),
        "bank": of_each_side(lambda unit, _: unit.bank),
        "bonus": of_each_side(lambda unit, _: unit.bonus),
        "out": of_each_side(lambda unit, _: max(unit.out)),
        "band": [np.array([ending.band(0, 1) == band for ending in endings]) for band in board.rules.bands],
    }
    if board.rules.volleys:
        figures["sections"] = of_each_side(lambda unit, stats: unit.hull * board.rules.sections / stats.full_hull)
    return _means(figures, of_each_side(lambda unit, _: unit.fate is not None))


def agreed(scenario, ours, theirs):
    """The model's means, by figure and then by side or band, once they are found to be the engine's too."""
    battle = open_battle(scenario)
    bout = bout_of(ShipValues(battle.board), 0, np.random.default_rng(0))
    scripts = bout.scripts(_row(ours)), bout.enemy_scripts(_row(theirs))
    model, engine = _by_model(bout, scripts), _by_engine(battle, bout, scripts)
    for name, means in model.items():
        np.testing.assert_allclose(means, engine[name], rtol=0, atol=TOLERANCES[name], err_msg=name)
    return model
