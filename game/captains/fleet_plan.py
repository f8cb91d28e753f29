"""Plotting for a fleet on averages: whom to shoot, when to Evade, and when to pin a target for a friend."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.captains.judgement import BONUS
from game.captains.repertoire import SEARCHED, habits, scripts_for, sequences
from game.captains.ship_values import ShipValues
from game.captains.sparring import ATTACK, EVADE, MANEUVER, SPEECH, Array, Scripts
from game.rules.terms import BANDS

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
TARGETS_WEIGHED = 2


class Intent(NamedTuple):
    """What a squadron is expected to do. A squadron may have several, whose `chance`s sum to 1."""

    squadron: int
    target: int
    chance: float
    attacks: Array
    """For each coming turn, the chance of an Attack; and likewise of an Evade."""
    evades: Array
    successes: Array
    """In each coming turn, on average."""


class Choice(NamedTuple):
    intent: Intent
    focus: int
    scripts: Scripts | None
    column: int
    value: float


def _left(successes: Array, counter: Array) -> Array:
    """Roughly the mean of one pool's successes less another's, down to zero, from their means."""
    return np.asarray(successes * np.exp(-1.08 * counter / np.maximum(successes, 1e-6)))


def _saturated(kills: float, most: float) -> float:
    """Kills on average, where there are only so many to make."""
    return kills / math.hypot(1, kills / most)


def _padded(turns: Array, rest: float) -> Array:
    return np.append(turns, [rest] * SEARCHED)[:SEARCHED]


def usual_intents(ship_values: ShipValues, squadron: int) -> list[Intent]:
    """From public facts alone: its habits, and its target or, if it is about to plot, its likely ones."""
    board, state = ship_values.board, ship_values.board.squadrons[squadron]
    chances, runs = habits(state.revealed, 3), sequences(3)
    attacks, evades = (
        _padded(chances @ (runs == action), float(chances @ (runs == action).mean(axis=1)))
        for action in (ATTACK, EVADE)
    )
    if not board.rules.crews:
        attacks, evades = np.ones(SEARCHED), np.zeros(SEARCHED)
    targets, tempting = [(board.target_of(squadron), 1.0)], ship_values.harm[squadron] * ship_values.worth
    if not state.orders_left and tempting.any():
        targets = [(board.target_of(squadron), 0.5), (int(tempting.round(9).argmax()), 0.5)]
    return [
        Intent(
            squadron,
            target,
            chance,
            attacks,
            evades,
            np.full(SEARCHED, ship_values.usual_successes(squadron, board.band(squadron, target))),
        )
        for target, chance in targets
    ]


class Planner:
    """One side's squadrons choose in turn, each knowing what its friends have chosen."""

    def __init__(self, ship_values: ShipValues, friends: Sequence[Intent], enemies: Sequence[Intent]) -> None:
        self.ship_values, self.friends, self.enemies = ship_values, list(friends), enemies

    def plan(self, squadrons: Sequence[int]) -> dict[int, Choice]:
        choices = {}
        for squadron in sorted(
            squadrons, key=lambda number: -self.ship_values.ships[number] * self.ship_values.worth[number]
        ):
            options = [self._best_against(squadron, target, worth) for target, worth in self._targets(squadron)]
            choices[squadron] = max(options, key=lambda option: option.value)
            self.friends.append(choices[squadron].intent)
        return choices

    def _targets(self, squadron: int) -> list[tuple[int, float]]:
        """The best targets, each with what one success for every ship is worth against it, after waste."""
        ship_values, board, rated = self.ship_values, self.ship_values.board, []
        for enemy in board.remaining(1 - board.squadrons[squadron].side):
            successes = ship_values.usual_successes(squadron, board.band(squadron, enemy.id))
            each = ship_values.harm[squadron, enemy.id] * successes
            kills = ship_values.ships[squadron] * _saturated(each, 1)
            claimed = sum(
                one.chance
                * ship_values.ships[one.squadron]
                * min(1, ship_values.harm[one.squadron, enemy.id] * float(one.attacks @ one.successes) / SEARCHED)
                for one in self.friends
                if one.target == enemy.id
            )
            gained = _saturated(claimed + kills, ship_values.ships[enemy.id]) - _saturated(
                claimed, ship_values.ships[enemy.id]
            )
            rated.append((gained * ship_values.worth[enemy.id], enemy.id, successes))
        return [
            (target, worth / successes)
            for worth, target, successes in sorted(rated, key=lambda each: -round(each[0], 9))[:TARGETS_WEIGHED]
        ]

    def _best_against(self, squadron: int, target: int, worth: float) -> Choice:
        ship_values, board = self.ship_values, self.ship_values.board
        if not board.rules.crews:
            intent = Intent(squadron, target, 1, np.ones(SEARCHED), np.zeros(SEARCHED), np.ones(SEARCHED))
            return Choice(intent, ship_values.focus(squadron, target, 1), None, 0, round(worth, 9))
        length, rows = (
            board.script_length(squadron, target),
            np.arange(len(sequences(board.script_length(squadron, target)))),
        )
        fighters = ship_values.fighter(squadron), ship_values.fighter(target)
        scripts = scripts_for(
            *fighters, board.band(squadron, target), length, rows.repeat(length), np.tile(np.arange(length), len(rows))
        )
        values, successes = self._weigh(squadron, target, worth, scripts)
        best = int(values.round(9).argmax())
        action, rolled, usual = scripts.action[:, best], successes[:, best], ship_values.usual_successes(squadron)
        intent = Intent(
            squadron, target, 1, _padded(action == ATTACK, 0.6), _padded(action == EVADE, 0.1), _padded(rolled, usual)
        )
        attacks = rolled[action == ATTACK]
        return Choice(
            intent,
            ship_values.focus(squadron, target, float(attacks.mean()) if len(attacks) else usual),
            scripts,
            best,
            float(values[best]),
        )

    def _weigh(self, squadron: int, target: int, worth: float, scripts: Scripts) -> tuple[Array, Array]:
        """What each script is worth a turn, and its mean successes order by order."""
        ship_values, rules, (stats, unit) = (
            self.ship_values,
            self.ship_values.board.rules,
            self.ship_values.fighter(squadron),
        )
        guarding = [one for one in self.enemies if one.squadron == target]
        incoming = [one for one in self.enemies if one.target == squadron]
        helping = [one for one in self.friends if one.target == target]
        range_dice = np.array([stats.range_dice[band] for band in BANDS])
        enemy_dice = np.array([ship_values.board.stats[target].range_dice[band] for band in BANDS])
        opening = BANDS.index(ship_values.board.band(squadron, target))
        value, bonus, bank, band = np.zeros((4, scripts.action.shape[1])) + np.array(
            [[0], [unit.bonus], [unit.bank], [opening]]
        )
        successes, weight = [], 0.0

        def stake(one: Intent, turn: int) -> float:
            """What each success of a squadron's Attacks takes from its target."""
            return float(
                one.chance
                * one.attacks[turn]
                * ship_values.ships[one.squadron]
                * ship_values.harm[one.squadron, one.target]
                * ship_values.worth[one.target]
            )

        for order, (action, dice, _, spends, shift) in enumerate(zip(*scripts, strict=True)):
            turn, attacking = min(order, SEARCHED - 1), action == ATTACK
            pool = dice + bonus + bank * spends + np.interp(band, range(len(BANDS)), range_dice) * attacking
            rolled = np.clip(pool, 0.3, rules.largest_pool) * ship_values.a_die
            stopped = sum(
                one.chance * one.evades[turn] * (rolled - _left(rolled, one.successes[turn])) for one in guarding
            )
            saved = sum(
                stake(one, turn) * (one.successes[turn] - _left(one.successes[turn], rolled)) for one in incoming
            )
            pinned = sum(
                one.chance
                * one.evades[turn]
                * stake(friend, turn)
                * (
                    _left(friend.successes[turn], _left(one.successes[turn], rolled))
                    - _left(friend.successes[turn], one.successes[turn])
                )
                for one in guarding
                for friend in helping
            )
            harried = min(
                1,
                sum(one.chance * one.attacks[turn] * ship_values.ships[one.squadron] for one in incoming)
                / ship_values.ships[squadron]
                * SPREAD,
            )
            moved = (rolled + harried * (_left(rolled, np.array(ship_values.usual_successes(target))) - rolled)) * (
                action == MANEUVER
            )
            rallied = (
                np.minimum(rolled, stats.full_disposition - unit.disposition)
                * RALLY
                * ship_values.ships[squadron]
                * ship_values.worth[squadron]
                / ship_values.life[squadron]
            )
            gain = (
                (rolled - stopped) * worth * attacking
                + (saved * GUARD + rallied * LATER ** (3 * order)) * (action == EVADE)
                + pinned * (action == MANEUVER)
            )
            value, weight = value + gain * LATER**order, weight + LATER**order
            bonus, bank = (
                moved * rules.bonus_per_success,
                bank * ~spends + rolled * rules.bank_per_success * (action == SPEECH),
            )
            band = np.clip(band + shift * (1 - np.exp(-moved * ship_values.ships[squadron] ** 0.5)), 0, len(BANDS) - 1)
            successes.append(rolled)
        ranged = np.interp(
            band,
            range(len(BANDS)),
            range_dice - enemy_dice * bool([one for one in incoming if one.squadron == target]) / 2,
        )
        carried = bonus * BONUS + (bank - unit.bank) * FLEET_BANK + (ranged - ranged.min()) * KEPT_RANGE
        return (value + carried * ship_values.a_die * worth * LATER ** len(successes)) / weight, np.array(successes)
