"""A scenario's map in any box, as it stands before the first turn."""

import math

from pygame import FRect, Vector2

from game.report.ground import Ground
from game.rules.opening import opening_stations
from game.rules.scenario import Scenario
from game.ui.art import waymarks
from game.ui.art.backdrop import draw_sky_in
from game.ui.art.ground import draw_soil
from game.ui.art.likeness import draw_likeness, showing
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.stage.map.camera import Camera, Disc
from game.ui.stage.map.ground import draw_ground
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.room import Room

MARGIN, SOIL_TILE = 8, 600
STATION_WIDTH = 62
"""The room that a squadron's likeness takes at a zoom of 1."""
WINGMEN = (Vector2(-0.3, -0.3), Vector2(-0.3, 0.3))
"""Where the second and third ships of a squadron are drawn, in stations' widths."""


def chart_camera(box: Box, scenario: Scenario) -> Camera:
    """It holds the whole field or, where there is none, everything on the map."""
    ground, room, camera = Ground.of_scenario(scenario), scenario.rules.spacing * 0.7, Camera()
    things: list[Disc] = [(complex(*station), room, room) for station in opening_stations(scenario)]
    if bounds := ground.bounds:
        things = [(complex(*bounds[:2]), 1, 1), (complex(*bounds[2:]), 1, 1)]
    else:
        things += [(complex(*each.at), each.radius, each.radius) for each in ground.zones]
        things += [(complex(*each.at), each.radius, each.radius) for each in ground.places]
        things += [(complex(*point), room, room) for course in ground.courses for point in course.route.points]
    camera.follow(camera.framing(things, box.inset(MARGIN), math.inf))
    return camera


def draw_chart(ui: Frame, box: Box, scenario: Scenario, labelled: bool = False, squadrons: bool = True) -> Camera:
    """Returns its camera, for drawing more on it."""
    camera, ground = chart_camera(box, scenario), Ground.of_scenario(scenario)
    with ui.clipped(box), showing(ui, scenario.sides):
        if scenario.on_surface:
            draw_soil(ui, (box.x, box.y), SOIL_TILE)
        else:
            draw_sky_in(ui, box)
        draw_ground(ui, camera, ground)
        ships = draw_squadrons(ui, camera, scenario) if squadrons else []
        if labelled:
            label_ground(Room(ui, FRect(box.inset(MARGIN / 2))), camera, ground, ships)
    return camera


def draw_squadrons(ui: Frame, camera: Camera, scenario: Scenario, least: float = 20) -> list[FRect]:
    """One that is yet to arrive is only a mark. `least` is a width. Returns the room that each takes."""
    setups = [(number, each) for number, side in enumerate(scenario.sides) for each in side.squadrons]
    width, taken = clamp(scenario.rules.spacing * camera.view.zoom, least, 100), []
    for (side, setup), station in zip(setups, opening_stations(scenario), strict=True):
        at = camera.point(complex(*station))
        taken.append(FRect(at - Vector2(width / 2), (width, width)))
        if not setup.opens:
            waymarks.draw_rift(ui, at, width * 0.45, ui.sides[side])
            continue
        glow(ui, at, width, ui.sides[side], 0.3)
        wingmen = WINGMEN[: setup.count - 1] if setup.design.size else ()
        for offset in (*wingmen, Vector2(0.15 if wingmen else 0, 0)):
            spot = at + offset.rotate(180 * side) * width
            draw_likeness(ui, scenario.rules, side, setup.design, spot, width / STATION_WIDTH * (0.7 if wingmen else 1))
    return taken
