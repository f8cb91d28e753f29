"""What a squadron's scripts against one target are worth to its fleet, on averages."""

from collections.abc import Sequence

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.intents import Intent
from game.captains.judgement import BONUS
from game.captains.repertoire import SEARCHED
from game.captains.ship_values import ShipValues
from game.captains.sparring import Scripts
from game.rules import sums

LATER = 0.88
"""What harm done a turn later is worth."""
SPREAD = 0.5
"""How many of a squadron's ships each attacker keeps from Maneuvering: attackers share victims."""
GUARD, RALLY = 0.8, 0.25
"""What damage prevented, and Disposition regained, are worth against damage dealt."""
FLEET_BANK = 0.9
"""What a banked die is worth against one rolled now: less than in a duel, as its ship may not live to spend it."""
KEPT_RANGE = 1.0
"""For how many orders after the script a better range pays."""
CHANCE_DIE = 0.3
"""What a chance die is worth in ordinary dice."""


def _left(successes: Array, counter: Array | float) -> Array:
    """Roughly the mean of one pool's successes less another's, down to zero, from their means."""
    return np.asarray(successes * np.exp(-1.08 * counter / np.maximum(successes, 1e-6)))


class Weighing:
    """`worth` is that of one success for every ship, against the target. Arrays have an entry for each script."""

    def __init__(
        self,
        ship_values: ShipValues,
        squadron: int,
        target: int,
        worth: float,
        friends: Sequence[Intent],
        enemies: Sequence[Intent],
    ) -> None:
        self.ship_values = ship_values
        self.rules = ship_values.board.rules
        self.table = action_table()
        self.squadron, self.target = squadron, target
        self.worth = worth
        self.stats, self.unit = ship_values.fighter(squadron)
        self.ships = ship_values.ships[squadron]
        self.range_dice = np.array(list(self.stats.range_dice.values()))
        self.targets_intents = [one for one in enemies if one.squadron == target]
        self.incoming = [one for one in enemies if one.target == squadron]
        self.helping = [one for one in friends if one.target == target]

    def weigh(self, scripts: Scripts) -> tuple[Array, Array]:
        """What each script is worth a turn, and its mean successes order by order."""
        table, board = self.table, self.ship_values.board
        value: Array = np.zeros(scripts.action.shape[1])
        bonus, bank = value + self.unit.bonus, value + self.unit.bank
        band = value + list(self.rules.bands).index(board.band(self.squadron, self.target))
        successes, weight = [], 0.0
        actions = np.ascontiguousarray(scripts.action, np.intp)  # the quickest kind of array to look up by
        for order, action in enumerate(actions):
            dice, spends, shift = scripts.dice[order], scripts.spends[order], scripts.shift[order]
            range_dice = _between_bands(band, self.range_dice) * table.strikes[action]
            rolled = self._mean_successes(dice + bonus + bank * spends + range_dice)
            left = self._after_counters(order, action, rolled)
            value = value + self._gain(order, action, rolled, left) * LATER**order
            weight += LATER**order
            bonus = sums.bonus_dice(self.rules, left * table.gives_bonus[action])
            bank = bank * ~spends + sums.banked_dice(self.rules, left * table.banks[action])
            band = self._moved(band, shift, left * table.moves[action])
            successes.append(rolled)
        carried = self._dice_carried(bonus, bank, band) * self.ship_values.a_die * self.worth
        return (value + carried * LATER ** len(successes)) / weight, np.array(successes)

    def _mean_successes(self, size: Array) -> Array:
        dice = sums.dice_in_pool(self.rules.largest_pool, np.maximum(size, CHANCE_DIE), np.minimum)
        return np.asarray(dice * self.ship_values.a_die)

    def _after_counters(self, order: int, action: Array, rolled: Array) -> Array:
        """An Attack loses to the target's Evade, and a Maneuver to the Attacks that come in."""
        turn = _turn(order)
        evaded = sum(
            one.chance * one.evades[turn] * (rolled - _left(rolled, one.successes[turn]))
            for one in self.targets_intents
        )
        attackers = sum(one.chance * one.attacks[turn] * self.ship_values.ships[one.squadron] for one in self.incoming)
        harried = min(1, attackers / self.ships * SPREAD)
        spoiled = harried * (rolled - _left(rolled, self.ship_values.usual_successes(self.target)))
        return np.asarray(rolled - evaded * self.table.parried[action] - spoiled * self.table.spoiled[action])

    def _gain(self, order: int, action: Array, rolled: Array, left: Array) -> Array:
        """What the order does in its own turn."""
        table, turn = self.table, _turn(order)
        dealt = left * self.worth * table.strikes[action]
        prevented = self._damage_prevented(turn, rolled) * GUARD * table.parries[action]
        rallied = self._disposition_regained(left) * LATER ** (3 * order) * table.restores[action]
        pinned = self._damage_let_through(turn, rolled) * table.pins[action]
        return np.asarray(dealt + (prevented + rallied) + pinned)

    def _stake(self, one: Intent, turn: int) -> float:
        """What each success of a squadron's Attacks takes from its target."""
        values = self.ship_values
        attacking = one.chance * one.attacks[turn] * values.ships[one.squadron]
        return float(attacking * values.harm[one.squadron, one.target] * values.worth[one.target])

    def _damage_prevented(self, turn: int, rolled: Array) -> Array | float:
        """By an Evade."""
        return sum(
            self._stake(one, turn) * (one.successes[turn] - _left(one.successes[turn], rolled)) for one in self.incoming
        )

    def _disposition_regained(self, left: Array) -> Array:
        values = self.ship_values
        points = np.minimum(left, self.stats.full_disposition - self.unit.disposition)
        return np.asarray(points * RALLY * self.ships * values.worth[self.squadron] / values.life[self.squadron])

    def _damage_let_through(self, turn: int, rolled: Array) -> Array | float:
        """What friends' Attacks gain when a Maneuver pins the target, so that its Evade stops less."""
        total: Array | float = 0
        if not self.helping:
            return total
        for one in self.targets_intents:
            evade = one.successes[turn]
            pinned_evade = _left(evade, rolled)
            for friend in self.helping:
                more = _left(friend.successes[turn], pinned_evade) - _left(friend.successes[turn], evade)
                total = total + one.chance * one.evades[turn] * self._stake(friend, turn) * more
        return total

    def _moved(self, band: Array, shift: Array, successes: Array) -> Array:
        """One ship with a success left is enough to move the squadron."""
        chance = 1 - np.exp(-successes * self.ships**0.5)
        return np.asarray(np.minimum(np.maximum(band + shift * chance, 0), len(self.rules.bands) - 1))

    def _dice_carried(self, bonus: Array, bank: Array, band: Array) -> Array:
        """What the script leaves to the next one, in dice."""
        edge = self.range_dice
        if any(one.squadron == self.target for one in self.incoming):
            edge = edge - np.array(list(self.ship_values.board.stats[self.target].range_dice.values())) / 2
        ranged = _between_bands(band, edge)
        return np.asarray(bonus * BONUS + (bank - self.unit.bank) * FLEET_BANK + (ranged - ranged.min()) * KEPT_RANGE)


def _turn(order: int) -> int:
    """The turn of an `Intent` that stands for an order."""
    return min(order, SEARCHED - 1)


def _between_bands(band: Array, by_band: Array) -> Array:
    """`band` is a mean of places from the nearest, so it may lie between two."""
    return np.asarray(np.interp(band, range(len(by_band)), by_band))
