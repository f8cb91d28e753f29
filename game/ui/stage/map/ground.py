"""The ground that a battle is fought on: the field's edge, zones, objectives' places, routes and arrivals."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame

from game.rules.battle import Board
from game.rules.looks import terrain_look
from game.rules.objectives import Task
from game.rules.opening import ground_of, opening_stations
from game.rules.routes import Route
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import Station
from game.rules.zones import Bounds, Zone
from game.ui.art import waymarks, zones
from game.ui.kit.easing import clamp
from game.ui.kit.painter import Painter
from game.ui.kit.theme import ENEMY, FAINT, RIGHT, SPACE, TEXT, Colour, mix
from game.ui.stage.map.camera import Camera

GOAL_COLOURS = RIGHT, ENEMY
"""By side."""
GATE, BEACON, ARRIVAL = 330, 130, 270
"""Radii, in map units."""
CHEVRON_PITCH, MOST_CHEVRONS = 17, 500
GRID, FINEST_GRID = 600, 44
"""Map units between the field's crosses, which doubles until they are so many layout units apart."""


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

    def mark_radius(self, zoom: float) -> float:
        """Of its gate or its beacon, in layout units."""
        return max(9, min(GATE, self.radius * 0.8) * zoom) if self.is_gate else clamp(BEACON * zoom, 8, 44)

    @property
    def leading(self) -> Task:
        return max(self.tasks, key=lambda task: (task.state == "met", task.held))

    @property
    def colour(self) -> Colour:
        """Of the side that wants it or, if both do, of the one that holds it."""
        if all(task.state == "failed" for task in self.tasks):
            return FAINT
        contested = len({task.side for task in self.tasks}) > 1
        return TEXT if contested and not self.leading.held else GOAL_COLOURS[self.leading.side]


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


def rift_radius(zoom: float) -> float:
    return clamp(ARRIVAL * zoom, 14, 120)


def draw_ground(paint: Painter, camera: Camera, ground: Ground) -> None:
    for _ in paint_terrain(paint, camera, ground):
        pass
    draw_waymarks(paint, camera, ground)


def paint_terrain(paint: Painter, camera: Camera, ground: Ground) -> Iterator[None]:
    """A zone at a time. What is solid lies over the rest, and a small zone over a large one."""
    zoom, rules = camera.view.zoom, ground.rules
    if ground.bounds:
        _draw_field(paint, camera, ground.bounds)
    for zone in sorted(ground.zones, key=lambda zone: (rules.terrain[zone.kind].solid, -zone.radius)):
        look, solid = terrain_look(rules, zone.kind), rules.terrain[zone.kind].solid
        centre, seed = camera.point(complex(*zone.at)), ground.zones.index(zone)
        zones.draw_zone(paint, look, centre, zone.radius * zoom, seed, solid, camera.zooming)
        yield


def draw_waymarks(paint: Painter, camera: Camera, ground: Ground) -> None:
    """All that can change from turn to turn."""
    zoom = camera.view.zoom
    for course in ground.courses:
        _draw_course(paint, camera, course)
    for place in ground.places:
        _draw_place(paint, camera, place)
    for arrival in ground.arrivals:
        waymarks.draw_rift(paint, camera.point(complex(*arrival.at)), rift_radius(zoom), paint.sides[arrival.side])


def _draw_field(paint: Painter, camera: Camera, bounds: Bounds) -> None:
    left, bottom, right, top = bounds
    corners = [complex(left, bottom), complex(left, top), complex(right, top), complex(right, bottom)]
    waymarks.draw_border(paint, [camera.point(corner) for corner in corners])
    pitch = GRID * 2 ** max(0, math.ceil(math.log2(FINEST_GRID / (GRID * camera.view.zoom))))
    middle, span = camera.at(pygame.Vector2(paint.whole.centre)), math.hypot(paint.width, paint.height) / 2
    xs, ys = (
        np.arange(max(low, at - span / camera.view.zoom) // pitch + 1, min(high, at + span / camera.view.zoom) / pitch)
        for low, high, at in ((left, right, middle.real), (bottom, top, middle.imag))
    )
    waymarks.draw_crosses(paint, camera.points(((xs[:, None] + 1j * ys) * pitch).ravel()).tolist())


def _draw_course(paint: Painter, camera: Camera, course: Course) -> None:
    """Chevrons along what is left of it, and a ring where each turn will end."""
    route, colour = course.route, mix(SPACE, GOAL_COLOURS[course.side], 0.8)
    pitch = max(1, round(CHEVRON_PITCH / camera.view.zoom), route.length // MOST_CHEVRONS)
    for flown in range(route.length - pitch, course.flown, -pitch):
        start, end, share = route.leg_at(flown)
        way = complex(*end) - complex(*start)
        degrees = camera.degrees(math.atan2(way.imag, way.real))
        waymarks.draw_chevron(paint, camera.point(complex(*start) + way * share), degrees, colour)
    stops = range(course.flown + route.speed, route.length, route.speed) if route.speed > 2 * pitch else ()
    for flown in (*stops, route.length) if course.flown < route.length else ():
        waymarks.draw_stop(paint, camera.point(complex(*route.point_at(flown))), colour)


def _draw_place(paint: Painter, camera: Camera, place: Place) -> None:
    centre, zoom, task = camera.point(complex(*place.at)), camera.view.zoom, place.leading
    if place.is_gate:
        zones.draw_edge(paint, centre, place.radius * zoom, mix(SPACE, place.colour, 0.75), width=1.5)
        zones.draw_gate(paint, centre, place.mark_radius(zoom), camera.zooming)
    else:
        waymarks.draw_hold_ring(paint, centre, place.radius * zoom, place.colour, task.held, task.objective.turns)
        zones.draw_beacon(paint, centre, place.mark_radius(zoom), place.colour)
