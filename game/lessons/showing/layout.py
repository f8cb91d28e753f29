"""What a step's map may show before the answer, on paper or on a phone."""

import cmath
import math

from game.dials.places import is_place, is_station, number_of, point_in
from game.lessons.lesson import Step
from game.lessons.measures import Case
from game.lessons.showing.asked import Asked, key_of
from game.rules.lines import facing

MOST_REACHES = 8


class Layout:
    """It leaves off any ship whose place is what the step asks for, and marks the places that are offered."""

    def __init__(self, step: Step, case: Case, asked: Asked) -> None:
        self.step, self.case, self.asked = step, case, asked
        board, scenario = case.board, case.scenario
        self.centre = case.own[1] if step.marks else case.own[0]
        self.stations = {each.id: complex(*each.station) for each in board.squadrons if each.units}
        unplaced = {
            number_of(scenario, dial) for dial in asked.hidden if is_place(case.rules, dial) and is_station(dial)
        }
        if any(key_of(dial) in ("range", "distance") for dial in asked.hidden):
            unplaced |= {each.id for each in board.squadrons if each.side != board.squadrons[self.centre].side}
        if self.centre in unplaced:
            self.centre = min(set(self.stations) - unplaced, default=self.centre)
        self.shown = [each for each in self.stations if each not in unplaced or each == self.centre]
        offered = [each for each in step.controls if is_place(case.rules, each.dial) and each.dial in asked.varied]
        points = ((name, point_in(value)) for each in offered for name, value in each.named)
        self.places = {name: complex(*point) for name, point in points if point}
        self.goal = complex(*case.goal(0)) if "reach" in step.marks and not asked.hides(0, "to", "at", "move") else None
        anchor = self.stations[self.centre]
        others = [
            each for each in (*self.stations.values(), *self.places.values(), self.goal) if each not in (None, anchor)
        ]
        ways = [cmath.phase((each - anchor) / (others[0] - anchor)) for each in others]
        self.is_strip = not board.arena.zones and len(self.stations) == 2 and max(map(abs, ways)) < 0.01

    def heading(self, squadron: int) -> complex:
        """On a plan, one that faces a ship which is left off faces the places that are offered instead."""
        board, station = self.case.board, self.stations[squadron]
        if self.is_strip or board.target_of(squadron) in self.shown:
            return facing(board, squadron)
        return sum(each - station for each in self.places.values()) or 1

    def rear_arc(self) -> tuple[float, float] | None:
        """The bearings of its edges from the centre, in degrees, if it is to be drawn."""
        flank = self.case.rules.flank
        if "arcs" not in self.step.marks or not flank or self.case.board.target_of(self.centre) not in self.shown:
            return None
        ahead = math.degrees(cmath.phase(self.heading(self.centre)))
        return ahead + flank.beyond, ahead + 360 - flank.beyond

    def reaches(self) -> dict[int, int]:
        """How far the student's ship flies, by its successes, if that is to be drawn."""
        if "reach" not in self.step.marks or self.case.own[0] not in self.shown:
            return {}
        return {each.successes: each.reach for each in self.case.rings(0)[:MOST_REACHES] if each.reach}
