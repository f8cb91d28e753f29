"""A fleet battle in one currency: what each ship is worth, and what one success of each takes from each."""

import math
from functools import lru_cache

import numpy as np

from game.captains.action_table import Array
from game.captains.judgement import RECOVERY
from game.captains.memo import kept_with_stats
from game.captains.sparring import Fighter, sections_left
from game.captains.stakes import staked
from game.odds import exact
from game.rules.actions import usual_action
from game.rules.arena import NO_KINDS
from game.rules.battle import Board, Unit
from game.rules.gunnery import mean_damage
from game.rules.lines import Line
from game.rules.modifiers import Circumstances
from game.rules.pool import circumstances_of
from game.rules.salience import Point, point_dice, side_points, unit_points
from game.rules.stats import SquadronStats
from game.rules.terms import Band

ENOUGH = 0.9
"""The share of a victim that one turn's Attacks should take on average: the rest is left for the next, not wasted."""
CHANCE_DIE = 0.3
"""What a chance die is worth in ordinary dice."""


@lru_cache(maxsize=4)
def _bites(stats: tuple[SquadronStats, ...]) -> exact.Chances:
    """Sections that one success of the row takes from the column."""
    rules = stats[0].rules
    if not rules.volleys:
        return np.ones((len(stats), len(stats)))
    return np.array(
        [[mean_damage(each.volley(victim)) * rules.sections / victim.full_hull for victim in stats] for each in stats]
    )


@kept_with_stats
def _usual_dice(stats: SquadronStats) -> float:
    """Of an Attack: the best three gunners take turns, if crew do, and share the leadership."""
    attack = usual_action("strikes")
    best = sorted(member.skill(attack) for member in stats.crew)[-3 if stats.rules.crew_take_turns else -1 :]
    return sum(best) / len(best) + stats.leadership / 3


def saturated(kills: Array | float, most: Array | float) -> Array:
    """Kills on average, where there are only so many to make."""
    return np.asarray(kills / np.hypot(1, kills / most))


class ShipValues:
    """Arrays are by squadron number. While a side has nothing on the map, those yet to arrive stand in."""

    def __init__(self, board: Board) -> None:
        self.board, self.a_die = board, exact.mean(exact.pool(board.rules, 1))
        counted = {each.id for side in (0, 1) for each in board.targets_for(side)}
        self.units: list[tuple[Unit, ...]] = [each.survivors if each.id in counted else () for each in board.squadrons]
        self.usual_dice = np.array([_usual_dice(stats) for stats in board.stats])
        self.ships = np.array([len(each) for each in self.units], float)
        self.life = np.array([self._life(number) for number in range(len(board.squadrons))])
        self.sides = np.array([each.side for each in board.squadrons])
        self._opposed = self.sides[:, None] != self.sides
        self.harm = _bites(board.stats) / self.life * self._opposed * (self.ships > 0)
        """The share of one of the column's ships that one success of the row takes."""
        self.harm[list(board.arena.routes)] = 0
        self.pace = np.array([self.usual_successes(number) for number in range(len(self.sides))])
        self.worth = np.ones(len(self.sides))
        """Of one ship: how fast it takes the worth of the enemy's."""
        for _ in range(3):
            threat = self._threat()
            usual = threat[self.ships > 0].mean()
            self.worth = np.sqrt(self.worth * threat / usual)
        self.strength = [float((self.ships * self.worth)[self.sides == side].sum()) for side in (0, 1)]
        """By side, for its guns alone."""
        if board.tasks:
            by_guns, whole_side = self.worth, max(self.strength)
            self.worth = staked(board, by_guns, whole_side)
            self.worth = staked(board, np.sqrt(by_guns * self._threat() / usual), whole_side)
        self._commanded = board.commanded(0), board.commanded(1)
        self._fighters: dict[int, Fighter] = {}
        self._points: dict[int, list[Point]] = {}

    def _threat(self) -> Array:
        taken = np.minimum(1, self.harm * self.pace[:, None]) * self.worth
        mass = self.ships * self.worth * self._opposed
        return np.asarray((taken.max(axis=1) + (taken * mass).sum(axis=1) / mass.sum(axis=1)) / 2 + 1e-6)

    def _life(self, squadron: int) -> float:
        """The sections that it takes to put one of its ships out of the fight."""
        stats, lives = self.board.stats[squadron], []
        for unit in self.units[squadron]:
            hull = sections_left(stats, unit) if stats.full_hull else unit.disposition
            lives.append(
                min(hull, unit.disposition + RECOVERY / 2 * (hull - unit.disposition)) if stats.rules.crews else hull
            )
        return sum(lives) / len(lives) if lives else 1

    def fighter(self, squadron: int) -> Fighter:
        """Its middle ship stands for the squadron."""
        if squadron not in self._fighters:
            units = sorted(self.units[squadron], key=lambda unit: (unit.led, unit.disposition))
            self._fighters[squadron] = Fighter(self.board.stats[squadron], units[len(units) // 2])
        return self._fighters[squadron]

    def circumstances(self, squadron: int, enemy: int, line: Line, inside: frozenset[str] = NO_KINDS) -> Circumstances:
        """Of a roll by the ship that stands for it."""
        stats, unit = self.fighter(squadron)
        larger, commanded = (
            stats.is_smaller_than(self.board.stats[enemy]),
            self._commanded[self.board.squadrons[squadron].side],
        )
        return circumstances_of(stats, unit, line, inside, larger, commanded)

    def salient_dice(self, squadron: int) -> int:
        """What the salient points add to a Speech by the ship that stands for it."""
        board, side = self.board, self.board.squadrons[squadron].side
        if board.rules.speech != "salient":
            return 0
        if side not in self._points:
            self._points[side] = side_points(board, side)
        return len(point_dice(board.rules, unit_points(*self.fighter(squadron)) + self._points[side]))

    def usual_successes(self, squadron: int, band: Band | None = None) -> float:
        stats = self.board.stats[squadron]
        if not stats.rules.crews:
            return 1
        dice = float(self.usual_dice[squadron]) + (stats.range_dice[band] if band else 0)
        return max(CHANCE_DIE, dice) * self.a_die

    def focus(self, squadron: int, target: int, successes: float) -> int:
        """Just enough ships to a victim to finish it, as a rule. Where fire spills, friends' ships count too."""
        each, ships = self.harm[squadron, target] * successes, self.ships[squadron]
        if self.board.rules.spill_fire:
            ships = self.ships[self.sides == self.sides[squadron]].sum()
        return int(min(ships, max(1, math.floor(ENOUGH / each + 0.5)))) if each else 1
