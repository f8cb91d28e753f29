"""What a map shows besides the squadrons: zones, the field, objectives' places, routes and arrivals."""

from collections.abc import Iterable
from typing import NamedTuple

from game.report import objectives
from game.rules.battle import Board
from game.rules.modifiers import ANY_ORDER
from game.rules.objectives import Task
from game.rules.opening import ground_of, opening_stations
from game.rules.routes import Route
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import Station
from game.rules.zones import Bounds, Zone
from game.text import counted, signed, spaced

MOST_EFFECTS = 2


class Place(NamedTuple):
    """A point to reach or to hold, with every objective that names it."""

    at: Station
    radius: int
    tasks: tuple[Task, ...]

    @property
    def is_gate(self) -> bool:
        return self.tasks[0].objective.kind == "reach"

    @property
    def open(self) -> bool:
        return any(task.state == "open" for task in self.tasks)

    @property
    def leading(self) -> Task:
        return max(self.tasks, key=lambda task: (task.state == "met", task.held))

    @property
    def side(self) -> int | None:
        """That wants it or, if both do, that holds it."""
        contested = len({task.side for task in self.tasks}) > 1
        return None if contested and not self.leading.held else self.leading.side


class Course(NamedTuple):
    side: int
    route: Route
    flown: int


class Arrival(NamedTuple):
    side: int
    name: str
    units: int
    at: Station
    turn: int

    @property
    def title(self) -> str:
        return f"{self.name} ×{self.units}" if self.units > 1 else self.name

    @property
    def note(self) -> str:
        return f"due for turn {self.turn}"


class Ground(NamedTuple):
    rules: Ruleset
    zones: tuple[Zone, ...]
    bounds: Bounds | None
    places: tuple[Place, ...]
    courses: tuple[Course, ...]
    arrivals: tuple[Arrival, ...] = ()
    """Those that have been announced."""

    @property
    def bare(self) -> bool:
        return not any(self[1:])

    @staticmethod
    def of_board(board: Board) -> "Ground":
        arena = board.arena
        flying = [(board.squadrons[number], route) for number, route in arena.routes.items()]
        courses = [Course(each.side, route, each.flown) for each, route in flying if each.units]
        arrivals = [
            Arrival(each.side, board.stats[each.id].name, len(each.awaited), each.station, arena.arrives_on[each.id])
            for each in (() if board.outcome else board.announced)
        ]
        return Ground(board.rules, arena.zones, arena.bounds, _places(board.tasks), tuple(courses), tuple(arrivals))

    @staticmethod
    def of_scenario(scenario: Scenario) -> "Ground":
        """It does not look for the squadrons that objectives name, so an editor may be part of the way through."""
        sides = list(enumerate(scenario.sides))
        setups = [(number, each) for number, side in sides for each in side.squadrons]
        courses = [
            Course(side, Route((station, *each.route), each.speed), 0)
            for (side, each), station in zip(setups, opening_stations(scenario), strict=True)
            if each.route
        ]
        tasks = [Task(number, each, None) for number, side in sides for each in side.objectives]
        return Ground(scenario.rules, scenario.zones, ground_of(scenario).bounds, _places(tasks), tuple(courses))


def _places(tasks: Iterable[Task]) -> tuple[Place, ...]:
    shared: dict[tuple[str, Station, int], list[Task]] = {}
    for task in tasks:
        if task.objective.at:
            shared.setdefault((task.objective.kind, task.objective.at, task.objective.radius), []).append(task)
    return tuple(Place(at, radius, tuple(each)) for (_, at, radius), each in shared.items())


def effect_in_brief(rules: Ruleset, kind: str) -> str:
    """Such as "missiles −3 · Evade +2"."""
    rule, parts = rules.terrain[kind], []
    if rule.solid:
        parts.append("blocks fire")
    if rule.shakes and rules.crews:
        parts.append(f"{counted(rule.shakes, 'shake')} a turn")
    for each in rule.modifiers if rules.crews else ():
        weapon, roll = dict(each.when).get("weapon"), "orders" if each.roll == ANY_ORDER else each.roll.title()
        parts.append(f"{spaced(str(weapon)).removesuffix('s') + 's' if weapon else roll} {signed(each.dice)}")
    more = [f"{len(parts) - MOST_EFFECTS} more"] if parts[MOST_EFFECTS:] else []
    return " · ".join(parts[:MOST_EFFECTS] + more)


def place_name(ground: Ground, place: Place) -> str:
    points = list(dict.fromkeys(each.at for each in ground.places if each.is_gate == place.is_gate))
    name = objectives.PLACES[place.leading.objective.kind]
    return f"{name} {points.index(place.at) + 1}" if points[1:] else name


def place_note(place: Place) -> str:
    task = place.leading
    if not place.open:
        return "lost" if task.state == "failed" else "reached" if place.is_gate else "held"
    if place.is_gate:
        return f"{task.objective.squadron}'s goal" if task.objective.squadron else "reach it"
    turns = counted(task.objective.turns, "turn")
    return f"held {task.held} of {turns}" if task.held else f"hold for {turns}"
