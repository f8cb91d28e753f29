"""Plotting for a fleet on averages: where to go, whom to shoot, when to Evade, and when to pin for a friend."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.course import Course, course_by_bands
from game.captains.intents import STEADY, Intents, padded
from game.captains.positioning import Positioning
from game.captains.repertoire import every_script
from game.captains.ship_values import ShipValues, saturated
from game.captains.sparring import Scripts
from game.captains.weighing import Weighed, Weighing


class Choice(NamedTuple):
    course: Course
    focus: int
    scripts: Scripts | None
    column: int


class Planner:
    """One side's squadrons choose in turn. Each choice is added to `intents`, for the friends who choose after it.

    Each weighs `breadth` courses. `whim` is what each action gains as an opening, as a share of a script's worth.
    """

    def __init__(self, values: ShipValues, intents: Intents, breadth: int, whim: Array | None = None) -> None:
        self.values, self.intents, self.breadth, self.whim = values, intents, breadth, whim

    def plan(self, squadrons: Sequence[int]) -> dict[int, Choice]:
        """The strongest choose first."""
        values = self.values
        in_turn = sorted(squadrons, key=lambda number: -round(values.ships[number] * values.worth[number], 9))
        return {squadron: self._choose(squadron) for squadron in in_turn}

    def _choose(self, squadron: int) -> Choice:
        values, intents, table, courses = self.values, self.intents, action_table(), self._courses(squadron)
        if not values.board.rules.crews:
            course = max(courses, key=lambda each: round(each.worth[int(each.start)], 9))
            intents.attacks[squadron], focus = 1, values.focus(squadron, course.target, 1)
            intents.take_aim(squadron, course.target, focus)
            return Choice(course, focus, None, 0)
        _, course, scripts, best, weighed = max(
            (self._best(squadron, each) for each in courses), key=lambda each: each[0]
        )
        action, rolled, usual = scripts.action[:, best], weighed.successes[:, best], values.pace[squadron]
        strikes = table.strikes[action]
        intents.attacks[squadron], intents.evades[squadron] = padded(strikes, 0.6), padded(table.parries[action], 0.1)
        intents.successes[squadron] = padded(rolled, usual)
        intents.faces[squadron], intents.steady[squadron] = course.target, STEADY[-1]
        if course.steering.goal:
            intents.stations[squadron] = course.spots[abs(course.along - weighed.progress[best]).argmin()]
        focus = values.focus(squadron, course.target, float(rolled[strikes].mean()) if strikes.any() else usual)
        intents.take_aim(squadron, course.target, focus)
        return Choice(course, focus, scripts, best)

    def _best(self, squadron: int, course: Course) -> tuple[float, Course, Scripts, int, Weighed]:
        length = self.values.board.script_length(squadron, course.target)
        scripts = every_script(self.values.fighter(squadron), course.steering, length)
        weighed = Weighing(self.values, self.intents, squadron, course).weigh(scripts)
        worths = weighed.value
        if self.whim is not None:
            worths = worths + self.whim[scripts.action[0]] * (worths.max() - worths.mean())
        best = int(worths.round(9).argmax())
        return round(float(worths[best]), 9), course, scripts, best, weighed

    def _courses(self, squadron: int) -> list[Course]:
        values = self.values
        if values.board.rules.move_distance:
            return Positioning(values, self.intents, squadron).courses(self.breadth)
        return [
            course_by_bands(values, self.intents, squadron, target, worth, values.focus(squadron, target, successes))
            for target, worth, successes in self._targets(squadron)
        ]

    def _targets(self, squadron: int) -> list[tuple[int, float, float]]:
        """The best, each with what one success for every ship is worth against it after waste, and the successes."""
        values, board, intents, rated = self.values, self.values.board, self.intents, []
        own = board.squadrons[squadron]
        shares = np.minimum(1, values.harm * (intents.attacks * intents.successes).mean(axis=1)[:, None])
        claimed = values.ships @ (intents.aim * shares)
        for enemy in board.targets_for(own.side):
            successes, ships = values.usual_successes(squadron, board.band(squadron, enemy.id)), values.ships[enemy.id]
            kills = values.ships[squadron] * saturated(values.harm[squadron, enemy.id] * successes, 1)
            gained = float(saturated(claimed[enemy.id] + kills, ships) - saturated(claimed[enemy.id], ships))
            hidden = board.arena.blocks(own.station, enemy.station)
            rated.append((hidden, -round(gained * values.worth[enemy.id], 9), enemy.id, successes))
        return [
            (target, -worth / successes, successes) for _, worth, target, successes in sorted(rated)[: self.breadth + 1]
        ]
