"""The ground that a battle is fought on: the field's edge, zones, objectives' places, routes and arrivals."""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from game.report.ground import Course, Ground, Place
from game.rules.looks import terrain_look
from game.rules.zones import Bounds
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


def mark_radius(place: Place, zoom: float) -> float:
    """Of its gate or its beacon, in layout units."""
    return max(9, min(GATE, place.radius * 0.8) * zoom) if place.is_gate else clamp(BEACON * zoom, 8, 44)


def colour_of(place: Place) -> Colour:
    if all(task.state == "failed" for task in place.tasks):
        return FAINT
    return TEXT if place.side is None else GOAL_COLOURS[place.side]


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
        zones.draw_edge(paint, centre, place.radius * zoom, mix(SPACE, colour_of(place), 0.75), width=1.5)
        zones.draw_gate(paint, centre, mark_radius(place, zoom), camera.zooming)
    else:
        waymarks.draw_hold_ring(paint, centre, place.radius * zoom, colour_of(place), task.held, task.objective.turns)
        zones.draw_beacon(paint, centre, mark_radius(place, zoom), colour_of(place))
