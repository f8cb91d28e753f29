"""What a squadron's scripts along one course are worth to its fleet, on averages."""

from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.course import Course
from game.captains.intents import Intents
from game.captains.judgement import BONUS
from game.captains.repertoire import SEARCHED
from game.captains.ship_values import CHANCE_DIE, ShipValues
from game.captains.sparring import Scripts
from game.rules import sums

LATER = 0.88
"""What harm done a turn later is worth."""
SPREAD = 0.5
"""How many of a squadron's ships each attacker keeps from Maneuvering: attackers share victims."""
GUARD, GUARD_WITH_SPILL, RALLY = 0.8, 1.15, 0.25
"""What damage prevented, and Disposition regained, are worth against damage dealt. Fire that spills wastes less."""
FLEET_BANK = 0.9
"""What a banked die is worth against one rolled now: less than in a duel, as its ship may not live to spend it."""


class Weighed(NamedTuple):
    """Arrays end in an axis of scripts."""

    value: Array
    """A turn."""
    successes: Array
    """On average, order by order."""
    progress: Array
    """Where it is along the course, on average over its orders."""


def _left(successes: Array | float, counter: Array | float) -> Array:
    """Roughly the mean of one pool's successes less another's, down to zero, from their means."""
    return np.asarray(successes * np.exp(-1.08 * counter / np.maximum(successes, 1e-6)))


def _mean(figures: Array, weights: Array) -> Array:
    """For each turn, over the squadrons."""
    return np.asarray(((figures * weights).sum(axis=0) + 1e-9) / (weights.sum(axis=0) + 1e-9))


class Weighing:
    """Its own arrays are by coming turn, and its methods' by script."""

    def __init__(self, values: ShipValues, intents: Intents, squadron: int, course: Course) -> None:
        self.values, self.rules, self.table = values, values.board.rules, action_table()
        self.squadron, self.course = squadron, course
        self.stats, self.unit = values.fighter(squadron)
        self.ships = values.ships[squadron]
        evading = course.victims[:, None] * intents.evades
        self.evades, self.their_evade = evading.sum(axis=0), _mean(intents.successes, evading)
        """The chance that a victim parries, and its successes if it does."""
        attacking = values.ships[:, None] * intents.attacks
        incoming = intents.aim[:, squadron, None] * attacking
        stakes = incoming * values.harm[:, squadron, None] * values.worth[squadron]
        self.stake, self.their_attack = stakes.sum(axis=0), _mean(intents.successes, stakes)
        """What each success of the Attacks that come in takes, and how many they have."""
        self.harried = np.minimum(1, incoming.sum(axis=0) / self.ships * SPREAD)
        shared = np.minimum(1, course.victims * len(course.victims.nonzero()[0])) * values.worth
        helping = ((intents.aim * values.harm) @ shared)[:, None] * attacking / len(course.victims.nonzero()[0])
        self.friends_stake, self.friends_attack = helping.sum(axis=0), _mean(intents.successes, helping)
        """The same, for friends' Attacks on its victims."""
        self._apart = course.along[-1] + 1
        self._by_action = (course.along + self._apart * np.arange(len(course.dice))[:, None]).ravel()

    def weigh(self, scripts: Scripts) -> Weighed:
        table, course = self.table, self.course
        value: Array = np.zeros(scripts.action.shape[1])
        bonus, bank, place = value + self.unit.bonus, value + self.unit.bank, value + course.start
        successes, progress, weight = [], value, 0.0
        actions = np.ascontiguousarray(scripts.action, np.intp)  # the quickest kind of array to look up by
        for order, action in enumerate(actions):
            turn, spends = min(order, SEARCHED - 1), scripts.spends[order]
            extra = np.interp(place + self._apart * action, self._by_action, course.dice.ravel())
            rolled = self._mean_successes(scripts.dice[order] + bonus + bank * spends + extra)
            exposure = self._at(place, course.exposure)
            left = self._after_counters(turn, action, rolled, exposure)
            gain = self._gain(turn, action, rolled, left, self._at(place, course.worth), exposure)
            value = value + (gain + self._at(place, course.standing)) * LATER**order
            weight += LATER**order
            bonus = sums.bonus_dice(self.rules, left * table.gives_bonus[action])
            bank = bank * ~spends + sums.banked_dice(self.rules, left * table.banks[action])
            place = self._moved(place, scripts.shift[order], left * table.moves[action])
            successes.append(rolled)
            progress = progress + place / len(actions)
        dice = bonus * BONUS + (bank - self.unit.bank) * FLEET_BANK
        carried = dice * self.values.a_die * course.worth.max() + self._at(place, course.lasting)
        return Weighed((value + carried * LATER ** len(actions)) / weight, np.array(successes), progress)

    def _at(self, place: Array, by_place: Array) -> Array:
        """`place` is a mean, so it may lie between two."""
        return by_place if len(by_place) == 1 else np.asarray(np.interp(place, self.course.along, by_place))

    def _mean_successes(self, size: Array) -> Array:
        dice = sums.dice_in_pool(self.rules.largest_pool, np.maximum(size, CHANCE_DIE), np.minimum)
        return np.asarray(dice * self.values.a_die)

    def _after_counters(self, turn: int, action: Array, rolled: Array, exposure: Array) -> Array:
        """An Attack loses to its victim's Evade, and a Maneuver to the Attacks that come in."""
        parried, spoiled = self.table.parried[action], self.table.spoiled[action]
        chance = self.evades[turn] * parried + self.harried[turn] * spoiled
        counter = np.where(parried, self.their_evade[turn], self.their_attack[turn] * exposure)
        return np.asarray(rolled - chance * (rolled - _left(rolled, counter)))

    def _gain(self, turn: int, action: Array, rolled: Array, left: Array, worth: Array, exposure: Array) -> Array:
        """What the order does in its own turn."""
        table, values = self.table, self.values
        gain = left * worth * table.strikes[action]
        if self.stake[turn]:
            guard = GUARD_WITH_SPILL if self.rules.spill_fire else GUARD
            coming = self.their_attack[turn] * exposure
            gain = gain + (coming - _left(coming, rolled)) * (guard * self.stake[turn]) * table.parries[action]
        if shaken := self.stats.full_disposition - self.unit.disposition:
            a_point = (
                RALLY * LATER ** (3 * turn) * self.ships * values.worth[self.squadron] / values.life[self.squadron]
            )
            gain = gain + np.minimum(left, shaken) * a_point * table.restores[action]
        if self.friends_stake[turn] and self.evades[turn]:
            gain = gain + self._damage_let_through(turn, rolled) * table.pins[action] * (worth > 0)
        return np.asarray(gain)

    def _damage_let_through(self, turn: int, rolled: Array) -> Array:
        """What friends' Attacks gain when a Maneuver pins the victim, so that its Evade stops less."""
        evade, attack = self.their_evade[turn], self.friends_attack[turn]
        more = _left(attack, _left(evade, rolled)) - _left(attack, evade)
        return np.asarray(self.evades[turn] * self.friends_stake[turn] * more)

    def _moved(self, place: Array, shift: Array, successes: Array) -> Array:
        """One ship with a success left is enough to move the squadron, and its best pilot sets the reach."""
        course, rule = self.course, self.rules.move_distance
        if not course.steering.shift:
            return place
        chance = 1 - np.exp(-successes * self.ships**0.5)
        if not rule:
            return np.asarray(np.minimum(np.maximum(place + shift * chance, 0), course.along[-1]))
        reach = rule.base + rule.per_success * (np.maximum(successes, 1) + np.log(self.ships))
        return np.asarray(place + chance * np.minimum(np.minimum(reach, rule.most), course.along[-1] - place))
