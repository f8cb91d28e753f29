"""The map on which squadrons are dragged into place."""

import math
from functools import partial

import pygame
from pygame import Vector2

from game.rules.ranges import band_between, distance_squared
from game.skirmish import editing
from game.skirmish.editing import Place
from game.ui.art.ground import draw_soil
from game.ui.art.likeness import draw_likeness
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, PANEL, PLAYER, SIDES, SPACE, TEXT, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.marks import draw_brackets

SOIL_TILE = 600
STATION_WIDTH = 80
"""The room that a squadron takes at a zoom of 1."""
MOST_ZOOM = 1.6
COUNTED_FROM = 0.55
"""The least zoom at which there is room to write a squadron's count."""
LEAST_REACH = 9
"""How far from its centre the smallest squadron can be grabbed."""


def draw_station_map(ui: Frame, box: Box, setup: Setup) -> None:
    ui.keep("stations", box, (setup.scenario, setup.selected), partial(StationMap(setup, box).draw, ui))


class StationMap:
    def __init__(self, setup: Setup, box: Box) -> None:
        self.setup, self.box, self.camera = setup, box, Camera()

    def draw(self, ui: Frame) -> None:
        scenario, selected = self.setup.scenario, self.setup.selected
        stations = editing.stations(scenario)
        field, caption = self.box.trimmed(top=Space.GUTTER).rows(FILL, Height.SMALL_BUTTON, gap=0)
        self._frame([complex(*each) for each in stations.values()], field)
        points = {where: self.camera.point(complex(*at)) for where, at in stations.items()}
        enemies = [where for where in stations if where[0] != selected[0]]
        nearest = min(enemies, key=lambda where: distance_squared(stations[where], stations[selected]))

        with ui.clipped(self.box):
            if scenario.on_surface:
                draw_soil(ui, (self.box.x, self.box.y), SOIL_TILE)
            if self.setup.front is not None:
                self._draw_front(ui, field, self.setup.front)
            self._draw_rings(ui, points[selected])
            ui.dashed(points[selected], points[nearest], mix(PANEL, SIDES[selected[0]], 0.6))
            for where, at in points.items():
                self._draw_squadron(ui, where, at)
        ui.box(self.box, None, EDGE)

        band = band_between(scenario.rules, stations[selected], stations[nearest])
        apart = round(math.dist(stations[selected], stations[nearest]))
        caption = caption.inset(Space.GUTTER, 0)
        spans = [("Nearest enemy  ", MUTED), (f"{apart} · {band.title()}", TEXT)]
        hint = caption.between(ui.spans(spans, caption.anchor("left"), face="strong") + Space.GAP, caption.right)
        ui.label("Drag a squadron, or Shift+arrows", hint, colour=MUTED, align="right")

    def _frame(self, stations: list[complex], field: Box) -> None:
        """Hold every station, and room to open at the farthest range."""
        rules = self.setup.scenario.rules
        far, room = max(band.nominal for band in rules.bands.values()), rules.spacing * 0.7
        corners = [complex(-rules.spacing, -far * 0.45), complex(far + rules.spacing, far * 0.45)]
        self.camera.follow(self.camera.framing([(each, room, room) for each in stations + corners], field, math.inf))

    def _draw_front(self, ui: Frame, field: Box, front: int) -> None:
        edge = self.camera.point(front + self.setup.scenario.rules.spacing / 2).x
        ui.dashed((edge, self.box.y), (edge, field.bottom), mix(PANEL, PLAYER, 0.6), 1.5)
        behind = field.between(field.x + Space.GAP, edge - Space.GAP).moved(down=-Space.TIGHT)
        lines = ui.wrap("DEPLOY ON THIS SIDE", behind.width, Type.LABEL, "heading")
        for line, row in zip(lines, behind.stack(Type.LABEL * Type.LINE_SPACING), strict=False):
            heading(ui, line.rstrip(), row.anchor("right"), PLAYER, "right")

    def _draw_rings(self, ui: Frame, centre: Vector2) -> None:
        colour = mix(SPACE, SIDES[self.setup.selected[0]], 0.4)
        *with_ends, _ = self.setup.scenario.rules.bands.values()
        for band in with_ends:
            radius = band.up_to * self.camera.view.zoom
            pygame.draw.aacircle(ui.surface, colour, centre * ui.scale, radius * ui.scale, 1)

    def _drag(self, where: Place, pointer: Vector2, _: Vector2) -> None:
        box = self.box
        within = Vector2(clamp(pointer.x, box.x, box.right), clamp(pointer.y, box.y, box.bottom))
        self.setup.place(where, self.camera.at(within))

    def _draw_squadron(self, ui: Frame, where: Place, at: Vector2) -> None:
        setup, (side, place) = self.setup, where
        rules, squadron = setup.scenario.rules, setup.scenario.sides[side].squadrons[place]
        zoom = min(MOST_ZOOM, rules.spacing * self.camera.view.zoom / STATION_WIDTH)
        reach = max(LEAST_REACH, 0.46 * STATION_WIDTH * zoom)
        station = Box(at.x, at.y, 0, 0).inset(-reach)
        ui.zone(
            f"station {side} {place}", station, click=lambda _: setup.select(where), drag=partial(self._drag, where)
        )
        draw_likeness(ui, rules, side, squadron.design, at, zoom)
        if where == setup.selected:
            draw_brackets(ui, at, Vector2(reach, reach), SIDES[side])
        if squadron.count > 1 and zoom > COUNTED_FROM:
            foot = at + Vector2(0, 0.6 * reach + Type.SMALL / 2)
            ui.text(f"×{squadron.count}", foot, Type.SMALL, TEXT, "strong", "centre")
