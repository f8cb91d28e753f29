"""A fleet battle in one currency: what each ship is worth, and what one success of each takes from each."""

import math
from functools import lru_cache

import numpy as np

from game.captains.judgement import RECOVERY
from game.captains.sparring import Fighter, sections_left
from game.odds import exact
from game.rules.actions import usual_action
from game.rules.battle import Board
from game.rules.gunnery import mean_damage
from game.rules.stats import SquadronStats
from game.rules.terms import Band

ENOUGH = 0.9
"""The share of a victim that one turn's Attacks should take on average: the rest is left for the next, not wasted."""


@lru_cache(maxsize=4)
def _bites(stats: tuple[SquadronStats, ...]) -> exact.Chances:
    """Sections that one success of the row takes from the column."""
    rules = stats[0].rules
    if not rules.volleys:
        return np.ones((len(stats), len(stats)))
    return np.array(
        [[mean_damage(each.volley(victim)) * rules.sections / victim.full_hull for victim in stats] for each in stats]
    )


def _usual_dice(stats: SquadronStats) -> float:
    """Of an Attack: the best three gunners take turns, if crew do, and share the leadership."""
    attack = usual_action("strikes")
    best = sorted(member.skill(attack) for member in stats.crew)[-3 if stats.rules.crew_take_turns else -1 :]
    return sum(best) / len(best) + stats.leadership / 3


class ShipValues:
    """Arrays are by squadron number."""

    def __init__(self, board: Board) -> None:
        self.board, self.a_die = board, exact.mean(exact.pool(board.rules, 1))
        self._usual_dice = [_usual_dice(stats) for stats in board.stats]
        self.ships = np.array([len(each.units) for each in board.squadrons], float)
        self.life = np.array([self._life(number) for number in range(len(board.squadrons))])
        sides = np.array([each.side for each in board.squadrons])
        self.harm = _bites(board.stats) / self.life * (sides[:, None] != sides) * (self.ships > 0)
        """The share of one of the column's ships that one success of the row takes."""
        pace = np.array([self.usual_successes(number) for number in range(len(sides))])
        self.worth = np.ones(len(sides))
        """Of one ship: how fast it takes the worth of the enemy's."""
        for _ in range(3):
            taken = np.minimum(1, self.harm * pace[:, None]) * self.worth
            mass = self.ships * self.worth * (sides[:, None] != sides)
            threat = (taken.max(axis=1) + (taken * mass).sum(axis=1) / mass.sum(axis=1)) / 2 + 1e-6
            self.worth = np.sqrt(self.worth * threat / threat[self.ships > 0].mean())

    def _life(self, squadron: int) -> float:
        """The sections that it takes to put one of its ships out of the fight."""
        stats, units = self.board.stats[squadron], self.board.squadrons[squadron].units
        lives = []
        for unit in units:
            hull = sections_left(stats, unit) if stats.full_hull else unit.disposition
            lives.append(
                min(hull, unit.disposition + RECOVERY / 2 * (hull - unit.disposition)) if stats.rules.crews else hull
            )
        return sum(lives) / len(lives) if lives else 1

    def fighter(self, squadron: int) -> Fighter:
        """Its middle ship stands for the squadron."""
        units = self.board.squadrons[squadron].units
        return Fighter(
            self.board.stats[squadron], sorted(units, key=lambda unit: (unit.led, unit.disposition))[len(units) // 2]
        )

    def usual_successes(self, squadron: int, band: Band | None = None) -> float:
        stats = self.board.stats[squadron]
        if not stats.rules.crews:
            return 1
        return max(0.3, self._usual_dice[squadron] + (stats.range_dice[band] if band else 0)) * self.a_die

    def focus(self, squadron: int, target: int, successes: float) -> int:
        """Just enough ships to a victim to finish it, as a rule."""
        each = self.harm[squadron, target] * successes
        return int(min(self.ships[squadron], max(1, math.floor(ENOUGH / each + 0.5)))) if each else 1
