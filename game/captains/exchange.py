"""The fire that a squadron would deal and take at each of many spots, for each target that it might face."""

from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array
from game.captains.intents import Intents
from game.captains.ship_values import CHANCE_DIE, ShipValues, saturated
from game.captains.survey import Survey, are_behind, open_modifiers
from game.rules.actions import usual_action
from game.rules.lines import facing

PREY, THREATS = 4, 4
"""How many enemy squadrons are weighed as targets, and how many more for their fire."""
REMOTE = 20
"""An enemy that is this many moves off matters half as much."""
ATTACKING = 0.6
"""The share of orders that strike."""
SOFT_EDGES = 0.3
"""How far range dice are taken to fade from band to band, so that the middle of a band beats its edge."""
REDIRECTED = 0.85
"""How much of the fire that a moon keeps off falls on friends who are as tempting."""
TRACE = 1e-12
"""It keeps a sum of nothing from being divided by."""


class Foes(NamedTuple):
    """The enemy squadrons that matter to one of ours. The first `prey` of them are weighed as targets."""

    numbers: list[int]
    prey: int
    worth: Array
    """Of one success for every ship of ours, against each."""
    threat: Array
    """What each takes from ours a turn, for one success of its own."""


def foes_of(values: ShipValues, intents: Intents, own: int, stride: float) -> Foes:
    """The threat of those that are left out is shared among the rest."""
    enemies, pace = np.flatnonzero((values.sides != values.sides[own]) & (values.ships > 0)), values.pace
    worth = values.ships[own] * saturated(values.harm[own, enemies] * pace[own], 1) / pace[own] * values.worth[enemies]
    if not values.board.rules.spill_fire:
        claimed = ((ATTACKING * values.ships * pace) @ (intents.aim * values.harm))[enemies] / values.ships[enemies]
        worth = worth / (1 + claimed**2)
    tempting = (values.harm[enemies] * values.worth) ** 2 * values.ships
    share = (intents.aim[enemies, own] + tempting[:, own] / (tempting.sum(axis=1) + TRACE)) / 2
    taken = saturated(values.harm[enemies, own] * pace[enemies], 1) / pace[enemies] * values.worth[own]
    threat = ATTACKING * share * values.ships[enemies] * taken
    remote = 1 + abs(intents.stations[enemies] - complex(*values.board.squadrons[own].station)) / (REMOTE * stride)
    prey = np.argsort(-(worth / remote).round(9), kind="stable")[:PREY].tolist()
    others = [each for each in np.argsort(-(threat / remote).round(9), kind="stable").tolist() if each not in prey]
    kept = prey + others[:THREATS]
    shared = threat[kept] * threat.sum() / (threat[kept].sum() + TRACE)
    return Foes(enemies[kept].tolist(), len(prey), worth[kept], shared)


class Exchange:
    """Arrays are by spot, and then by target."""

    def __init__(self, values: ShipValues, intents: Intents, squadron: int, foes: Foes, spots: Array) -> None:
        self.values, self.intents, self.squadron, self.foes = values, intents, squadron, foes
        self.board, self.rules = values.board, values.board.rules
        self.survey = Survey(self.board, spots, intents.stations[foes.numbers])
        self.victims = [
            intents.spread(squadron, target, values.focus(squadron, target, values.pace[squadron]), past_moons=True)
            for target in foes.numbers[: foes.prey]
        ]
        """For each target, the share of its ships that would aim at each squadron."""
        self.usual_fire = foes.threat @ values.pace[foes.numbers]
        """What it would take a turn from the enemy's usual dice, in the open."""
        self.attack_dice, self.attack_worth = self._offence()
        self.exposure = self._exposure()
        self.dealt = ATTACKING * self.attack_worth * self._successes(squadron, self.attack_dice)
        self.a_turn_of_fighting = ATTACKING * foes.worth.max() * values.pace[squadron] + self.usual_fire + 1e-6

    def endured(self) -> Array:
        """As `exposure`, but hiding saves little of the fire that would fall on friends, or is only put off."""
        values, own, threat = self.values, self.squadron, self.foes.threat
        side, tempting = values.sides[own], (values.harm[self.foes.numbers] * values.worth).mean(axis=0)
        friends = np.delete(tempting, own).max() / (tempting[own] + TRACE)
        put_off = 0 if self.board.tasks else 1 - values.strength[side] / values.strength[1 - side]
        hidden = ~self.survey.clear @ threat / (threat.sum() + TRACE)
        return np.asarray(self.exposure + (hidden * max(put_off, REDIRECTED * min(1, friends)))[:, None])

    def _successes(self, squadron: int | list[int], dice: Array) -> Array:
        if not self.rules.crews:
            return np.ones(dice.shape)
        return np.asarray(np.maximum(self.values.usual_dice[squadron] + dice, CHANCE_DIE) * self.values.a_die)

    def _range_dice(self, squadron: int, column: int | slice) -> Array:
        dice = np.array(list(self.board.stats[squadron].range_dice.values()))
        faded = np.interp(self.survey.distance[:, column], [each.nominal for each in self.rules.bands.values()], dice)
        return np.asarray((1 - SOFT_EDGES) * dice[self.survey.band[:, column]] + SOFT_EDGES * faded)

    def _chance_of_a_flank(self) -> Array:
        """By spot and enemy. One that faces this squadron turns to follow it."""
        intents, enemies = self.intents, self.foes.numbers
        faces = intents.stations[intents.faces[enemies]] - intents.stations[enemies]
        for column, enemy in enumerate(enemies):
            if enemy in self.board.arena.routes:
                faces[column] = facing(self.board, enemy)
            elif intents.faces[enemy] == self.squadron:
                faces[column] = 0
        return np.asarray(are_behind(self.rules, -self.survey.run, faces) * intents.steady[enemies])

    def _offence(self) -> tuple[Array, Array]:
        """The range dice and modifiers on its Attacks, and what a success is worth."""
        survey, (enemies, prey, worth, _) = self.survey, self.foes
        dice, behind = self._range_dice(self.squadron, slice(None)), self._chance_of_a_flank()
        for column, enemy in enumerate(enemies):
            modifiers = open_modifiers(self.values, self.squadron, usual_action("strikes"), enemy)
            plain, flanking = survey.dice(modifiers, column, survey.inside)
            dice[:, column] += plain + flanking * behind[:, column]
        if not self.rules.spill_fire:
            return dice[:, :prey], (survey.clear * worth)[:, :prey]
        shares = np.array([each[enemies] for each in self.victims]).T
        shares = shares + (1 - shares.sum(axis=0)) / len(enemies) + 1e-3  # a hidden target's share falls on the rest
        seen = survey.clear @ shares + TRACE
        return (survey.clear * dice) @ shares / seen, (survey.clear * worth) @ shares / seen

    def _exposure(self) -> Array:
        """The fire that would come in, as a share of `usual_fire`."""
        survey, (enemies, prey, _, threat) = self.survey, self.foes
        dice, flanks = np.zeros((2, *survey.band.shape))
        for column, enemy in enumerate(enemies):
            inside = self.board.arena.kinds_at(self.board.squadrons[enemy].station)
            modifiers = open_modifiers(self.values, enemy, usual_action("strikes"), self.squadron)
            plain, flanking = survey.dice(modifiers, column, inside.__contains__)
            dice[:, column], flanks[:, column] = self._range_dice(enemy, column) + plain, flanking
        behind = are_behind(self.rules, survey.run[:, None, :], survey.run[:, :prey, None])
        successes = self._successes(enemies, dice[:, None, :] + flanks[:, None, :] * behind)
        return np.asarray((successes * survey.clear[:, None, :]) @ threat / (self.usual_fire + TRACE))
