"""The map on which squadrons are dragged into place."""

import math

import pygame
from pygame import Vector2

from game.rules.ranges import band_between, distance_squared
from game.rules.terms import BANDS, Size
from game.skirmish import editing
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.ground import draw_soil
from game.ui.art.ship import Ship, draw_ship
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, SIDES, SPACE, TEXT, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.marks import draw_brackets

LENGTHS: dict[Size, int] = {"tiny": 30, "small": 44, "medium": 56, "large": 66, "huge": 78}


def _framed(setup: Setup, box: Bounds) -> Camera:
    rules, camera = setup.scenario.rules, Camera()
    far, room = rules.bands["far"].nominal, rules.spacing * 0.7
    places = [complex(*each) for each in editing.stations(setup.scenario).values()]
    corners = [complex(-rules.spacing, -far * 0.45), complex(far + rules.spacing, far * 0.45)]
    camera.follow(camera.framing([(each, room, room) for each in places + corners], box, math.inf))
    return camera


def draw_station_map(ui: Frame, box: Bounds, setup: Setup) -> None:
    (x, y, width, height), scenario, stations = box, setup.scenario, editing.stations(setup.scenario)
    camera, chosen = _framed(setup, (x, y + 10, width, height - 40)), stations[setup.selected]
    points, colour = {where: camera.point(complex(*at)) for where, at in stations.items()}, SIDES[setup.selected[0]]
    with ui.clipped(box):
        if scenario.on_surface:
            draw_soil(ui, (x, y), 600)
        if setup.front is not None:
            edge = camera.point(setup.front + scenario.rules.spacing / 2).x
            ui.dashed((edge, y), (edge, y + height), mix(PANEL, PLAYER, 0.6), 1.5)
            heading(ui, "Deploy on this side", (edge - 10, y + 16), PLAYER, "right", edge - x - 16)
        for band in BANDS[:2]:
            radius = scenario.rules.bands[band].up_to * camera.view.zoom * ui.scale
            pygame.draw.aacircle(ui.surface, mix(SPACE, colour, 0.4), points[setup.selected] * ui.scale, radius, 1)
        enemy = min(
            (where for where in stations if where[0] != setup.selected[0]),
            key=lambda where: distance_squared(stations[where], chosen),
        )
        ui.dashed(points[setup.selected], points[enemy], mix(PANEL, colour, 0.6))
        size = min(1, scenario.rules.spacing * camera.view.zoom / 76)
        for where, at in points.items():
            _draw_squadron(ui, setup, camera, box, where, at, size)
    ui.box(box, None, EDGE)
    band, apart = band_between(scenario.rules, chosen, stations[enemy]), round(math.dist(chosen, stations[enemy]))
    ui.spans([("Nearest enemy  ", MUTED), (f"{apart} · {band.title()}", TEXT)], (x + 14, y + height - 16), 15, "strong")
    ui.text("Drag a squadron, or Shift+arrows", (x + width - 14, y + height - 16), 15, MUTED, align="right")


def _draw_squadron(
    ui: Frame, setup: Setup, camera: Camera, box: Bounds, where: tuple[int, int], at: Vector2, size: float
) -> None:
    side, squadron, reach = where[0], setup.scenario.sides[where[0]].squadrons[where[1]], max(9, 36 * size)

    def drag(pointer: Vector2, _: Vector2) -> None:
        setup.place(
            where,
            camera.at(Vector2(clamp(pointer.x, box[0], box[0] + box[2]), clamp(pointer.y, box[1], box[1] + box[3]))),
        )

    ui.zone(
        f"station {side} {where[1]}",
        (at.x - reach, at.y - reach, 2 * reach, 2 * reach),
        click=lambda _: setattr(setup, "selected", where),
        drag=drag,
    )
    if squadron.design.size:
        draw_ship(ui, Ship(side, squadron.design.size, at, 180 * side, max(14, LENGTHS[squadron.design.size] * size)))
    else:
        ui.stamp(
            afoot_sprite(side, 180 * side, looks_of(squadron.design.name), 0, ui.scale * max(0.4, stepped(size, 8))), at
        )
    if where == setup.selected:
        draw_brackets(ui, at, Vector2(reach, reach), SIDES[side])
    if squadron.count > 1 and size > 0.55:
        ui.text(f"×{squadron.count}", at + Vector2(0, reach - 9), 14, TEXT, "strong", "centre")
