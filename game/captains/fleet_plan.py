"""Plotting for a fleet on averages: whom to shoot, when to Evade, and when to pin a target for a friend."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.captains.action_table import action_table
from game.captains.intents import Intent, padded
from game.captains.repertoire import SEARCHED, scripts_for, sequences
from game.captains.ship_values import ShipValues
from game.captains.sparring import Scripts
from game.captains.weighing import Weighing

TARGETS_WEIGHED = 2


class Choice(NamedTuple):
    intent: Intent
    focus: int
    scripts: Scripts | None
    column: int
    value: float


def _saturated(kills: float, most: float) -> float:
    """Kills on average, where there are only so many to make."""
    return kills / math.hypot(1, kills / most)


class Planner:
    """One side's squadrons choose in turn, each knowing what its friends have chosen."""

    def __init__(self, ship_values: ShipValues, friends: Sequence[Intent], enemies: Sequence[Intent]) -> None:
        self.ship_values, self.friends, self.enemies = ship_values, list(friends), enemies

    def plan(self, squadrons: Sequence[int]) -> dict[int, Choice]:
        """The strongest choose first."""
        values, choices = self.ship_values, {}
        for squadron in sorted(squadrons, key=lambda number: -values.ships[number] * values.worth[number]):
            options = [self._best_against(squadron, target, worth) for target, worth in self._targets(squadron)]
            choices[squadron] = max(options, key=lambda option: option.value)
            self.friends.append(choices[squadron].intent)
        return choices

    def _targets(self, squadron: int) -> list[tuple[int, float]]:
        """The best targets, each with what one success for every ship is worth against it, after waste."""
        values, board, rated = self.ship_values, self.ship_values.board, []
        for enemy in board.enemies_of(board.squadrons[squadron].side):
            successes = values.usual_successes(squadron, board.band(squadron, enemy.id))
            kills = values.ships[squadron] * _saturated(values.harm[squadron, enemy.id] * successes, 1)
            claimed, ships = self._kills_claimed(enemy.id), values.ships[enemy.id]
            gained = _saturated(claimed + kills, ships) - _saturated(claimed, ships)
            rated.append((gained * values.worth[enemy.id], enemy.id, successes))
        rated.sort(key=lambda each: -round(each[0], 9))
        return [(target, worth / successes) for worth, target, successes in rated[:TARGETS_WEIGHED]]

    def _kills_claimed(self, enemy: int) -> float:
        """A turn, by the friends who already aim at this squadron."""
        values, kills = self.ship_values, 0.0
        for one in self.friends:
            if one.target == enemy:
                share = values.harm[one.squadron, enemy] * float(one.attacks @ one.successes) / SEARCHED
                kills += one.chance * values.ships[one.squadron] * min(1, share)
        return kills

    def _best_against(self, squadron: int, target: int, worth: float) -> Choice:
        values, table = self.ship_values, action_table()
        if not values.board.rules.crews:
            intent = Intent(squadron, target, 1, np.ones(SEARCHED), np.zeros(SEARCHED), np.ones(SEARCHED))
            return Choice(intent, values.focus(squadron, target, 1), None, 0, round(worth, 9))
        scripts = self._every_script(squadron, target)
        worths, successes = Weighing(values, squadron, target, worth, self.friends, self.enemies).weigh(scripts)
        best = int(worths.round(9).argmax())
        action, rolled = scripts.action[:, best], successes[:, best]
        usual = values.usual_successes(squadron)
        strikes, parries = table.strikes[action], table.parries[action]
        intent = Intent(squadron, target, 1, padded(strikes, 0.6), padded(parries, 0.1), padded(rolled, usual))
        focus = values.focus(squadron, target, float(rolled[strikes].mean()) if strikes.any() else usual)
        return Choice(intent, focus, scripts, best, float(worths[best]))

    def _every_script(self, squadron: int, target: int) -> Scripts:
        """Each sequence, with its leadership on each of its orders in turn."""
        values, board = self.ship_values, self.ship_values.board
        length = board.script_length(squadron, target)
        rows = np.arange(len(sequences(length)))
        led = np.tile(np.arange(length), len(rows))
        own, enemy = values.fighter(squadron), values.fighter(target)
        return scripts_for(own, enemy, board.band(squadron, target), length, rows.repeat(length), led)
