"""The map on which squadrons, terrain and objectives are dragged into place."""

import math
from functools import partial

from pygame import FRect, Vector2

from game.report.ground import Ground
from game.report.phrases import fit
from game.rules.opening import ground_of
from game.rules.zones import Bounds
from game.skirmish import editing, landmarks
from game.skirmish.editing import Place
from game.skirmish.landmarks import Mark
from game.ui.art.ground import draw_soil
from game.ui.art.likeness import draw_likeness
from game.ui.art.zones import draw_edge
from game.ui.fleet_setup.hand import Hand
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, MUTED, PANEL, PLAYER, SPACE, TEXT, WHITE, mix
from game.ui.kit.widgets import pill, says
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.chart import chart_camera
from game.ui.stage.map.ground import draw_ground
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.marks import draw_brackets
from game.ui.stage.map.room import Room

SOIL_TILE = 600
STATION_WIDTH = 72
"""The room that a squadron takes at a zoom of 1."""
MOST_ZOOM, ROOM_TO_MOVE = 1.6, 0.62
"""With no field, the squadrons take this share of the view."""
LEAST_REACH, HANDLE = 9, 7
"""How far from its centre the smallest thing can be grabbed, and the radius of the handle on a circle's edge."""
PLATE_HEIGHT, PLATE_MARGIN, LONGEST_NAME = 24, 22, 18
AREA_ALPHA, DEPLOY = 26, [("DEPLOY HERE", PLAYER)]
DISC = (0.76, 0.76), (0.94, 0.5), (0.5, 0.94), (1.03, 0.26), (0.26, 1.03)
"""Rectangles that together are nearly a circle, as shares of its radius."""
FORMATIONS = (
    ((0, 0),),
    ((0.12, -0.2), (-0.12, 0.2)),
    ((0.2, 0), (-0.18, -0.26), (-0.18, 0.26)),
    ((0.3, 0), (0, -0.25), (0, 0.25), (-0.3, 0)),
    ((0.3, 0), (0, -0.18), (0, 0.18), (-0.3, -0.32), (-0.3, 0.32)),
    ((0.3, 0), (0, -0.18), (0, 0.18), (-0.3, -0.34), (-0.3, 0), (-0.3, 0.34)),
)
"""By the number of ships that are shown, as shares of a station's width."""


class StationMap:
    def __init__(self, setup: Setup, hand: Hand) -> None:
        self.setup, self.hand = setup, hand
        self.box, self.camera = Box(0, 0, 0, 0), Camera()

    def under(self, pointer: Vector2) -> complex:
        """The place on the map under the pointer, or the nearest that is in view."""
        box = self.box
        return self.camera.at(Vector2(clamp(pointer.x, box.x, box.right), clamp(pointer.y, box.y, box.bottom)))

    def draw(self, ui: Frame, box: Box, covered: Box | None) -> None:
        """No label is put where it is `covered`."""
        setup, self.box = self.setup, box
        ui.keep(
            "stations", box, (setup.scenario, setup.selected, setup.mark, covered), partial(self._draw, ui, covered)
        )

    def _draw(self, ui: Frame, covered: Box | None) -> None:
        setup, scenario, box = self.setup, self.setup.scenario, self.box
        if not ui.controls.holding or not self.camera.wanted:  # the map stands still under a drag
            self.camera = chart_camera(box, scenario)
            if not ground_of(scenario).bounds:
                self.camera.zoom_by(ROOM_TO_MOVE)
        ground, room = Ground.of_scenario(scenario), Room(ui, FRect(box), [FRect(covered)] if covered else [])
        points = {where: self.camera.point(complex(*at)) for where, at in editing.stations(scenario).items()}
        with ui.clipped(box):
            if scenario.on_surface:
                draw_soil(ui, (box.x, box.y), SOIL_TILE)
            area = self._draw_area(ui, setup.area) if setup.area else None
            draw_ground(ui, self.camera, ground)
            self._declare_landmarks(ui)
            if not setup.mark:
                self._draw_ranges(ui, points)
            reach = max(LEAST_REACH, min(MOST_ZOOM * STATION_WIDTH, scenario.rules.spacing * self.camera.view.zoom) / 2)
            for where, at in points.items():
                self._draw_squadron(ui, where, at, reach)
                room.taken.append(FRect(Box(at.x, at.y, 0, 0).inset(-0.8 * reach)))
            if setup.mark:
                self._draw_picked(ui, setup.mark, room)
            names = dict(zip(points, scenario.squadron_names, strict=True))
            for where in sorted(points, key=lambda each: each != setup.selected):
                self._draw_plate(room, where, names[where], points[where], reach)
            if area:
                ends = [(area.centre_x, y) for y in (area.y, area.bottom)]
                if tag := room.claim(room.pill_size(DEPLOY, Type.LABEL), ends):
                    pill(ui, DEPLOY, tag.center, mix(PANEL, PLAYER, 0.6), Type.LABEL)
            label_ground(room, self.camera, ground)

    def _draw_area(self, ui: Frame, area: Bounds) -> Box:
        """Wide enough to hold the ships that stand on its edge."""
        margin = self.setup.scenario.rules.spacing / 2
        first = self.camera.point(complex(area.least_x - margin, area.most_y + margin))
        last = self.camera.point(complex(area.most_x + margin, area.least_y - margin))
        seen = Box(*FRect(first, last - first).clip(self.box.inset(1)))
        ui.box(seen, PLAYER, alpha=AREA_ALPHA)
        corners = (seen.x, seen.y), (seen.right, seen.y), (seen.right, seen.bottom), (seen.x, seen.bottom)
        for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
            ui.dashed(start, end, mix(PANEL, PLAYER, 0.6))
        return seen

    def _draw_ranges(self, ui: Frame, points: dict[Place, Vector2]) -> None:
        """The selected squadron's bands, and its line to the nearest enemy."""
        scenario, selected = self.setup.scenario, self.setup.selected
        at, colour = editing.stations(scenario), ui.sides[selected[0]]
        *with_ends, _ = scenario.rules.bands.values()
        for band in with_ends:
            draw_edge(ui, points[selected], band.up_to * self.camera.view.zoom, mix(SPACE, colour, 0.4), dashed=False)
        nearest = editing.nearest_enemy(scenario, selected)
        blocked = ground_of(scenario).blocks(at[selected], at[nearest])
        ui.dashed(points[selected], points[nearest], mix(PANEL, CASUALTY if blocked else colour, 0.7), 1.5)

    def _circle(self, mark: Mark) -> tuple[Vector2, float] | None:
        each = landmarks.landmark(self.setup.scenario, mark)
        return (self.camera.point(complex(*each.at)), each.radius * self.camera.view.zoom) if each.at else None

    def _declare_landmarks(self, ui: Frame) -> None:
        """The smallest lie on top, so that each can be reached."""
        circles = {mark: circle for mark in landmarks.marks(self.setup.scenario) if (circle := self._circle(mark))}
        for mark, (at, radius) in sorted(circles.items(), key=lambda each: -each[1][1]):
            key = f"terrain {mark.place}" if mark.side is None else f"objective {mark.side} {mark.place}"
            drag, wheel = (
                (partial(self._carry, mark), partial(self.hand.resize, mark)) if self.setup.free else (None,) * 2
            )
            for part, (across, down) in enumerate(DISC):
                half = max(LEAST_REACH, radius * across), max(LEAST_REACH, radius * down)
                seen = Box(*FRect(Box(at.x, at.y, 0, 0).inset(-half[0], -half[1])).clip(self.box))
                ui.zone(key + "+" * part, seen, click=partial(self._pick, mark), drag=drag, scroll=wheel)

    def _pick(self, mark: Mark, _: Vector2) -> None:
        self.setup.pick(mark)

    def _carry(self, mark: Mark, pointer: Vector2, by: Vector2) -> None:
        self.hand.carry(mark, self.under(pointer), self.under(pointer - by))

    def _draw_picked(self, ui: Frame, mark: Mark, room: Room) -> None:
        """Its edge, with a handle that sets its radius, on the side that is nearer the middle."""
        if not (circle := self._circle(mark)):
            return
        at, radius = circle
        draw_edge(ui, at, radius, WHITE, dashed=False, width=2)
        if self.setup.free:
            handle = at + Vector2(radius, 0).rotate_rad(math.pi * (-0.25 if at.x < self.box.centre_x else -0.75))
            ui.circle(handle, HANDLE, WHITE)
            ui.circle(handle, HANDLE - 3, PLAYER)
            grip = FRect(Box(handle.x, handle.y, 0, 0).inset(-HANDLE - Space.TIGHT))
            ui.zone(
                "handle",
                Box(*grip.clip(self.box)),
                drag=lambda pointer, _: self.hand.stretch(mark, self.under(pointer)),
            )
            room.taken.append(grip)

    def _draw_squadron(self, ui: Frame, where: Place, at: Vector2, reach: float) -> None:
        """Only a few of its ships are shown, and fewer of the larger hulls."""
        setup, (side, place), rules = self.setup, where, self.setup.scenario.rules
        squadron = editing.squadron_at(setup.scenario, where)
        design, hulls = setup.scenario.sides[side].fielded(rules, squadron.design), list(rules.hulls)
        ui.zone(
            f"station {side} {place}",
            Box(at.x, at.y, 0, 0).inset(-reach * 0.92),
            tip=None if ui.controls.holding else says(design.name, fit(design)),
            click=lambda _: setup.select(where),
            drag=lambda pointer, _: setup.place(where, self.under(pointer)),
        )
        bulk = hulls.index(design.size) / max(1, len(hulls) - 1) if design.size else 0.5
        formation = FORMATIONS[min(squadron.count, len(FORMATIONS) if bulk < 0.3 else 3) - 1]
        zoom = 2 * reach / STATION_WIDTH * (1 if len(formation) == 1 else 0.8 - 0.2 * bulk)
        for across, down in formation:
            draw_likeness(ui, rules, side, design, at + Vector2(-across if side else across, down) * 2 * reach, zoom)
        if where == setup.selected and not setup.mark:
            draw_brackets(ui, at, Vector2(reach, reach), ui.sides[side])

    def _draw_plate(self, room: Room, where: Place, name: str, at: Vector2, reach: float) -> None:
        """Behind the squadron if there is room, and otherwise wherever there is."""
        squadron, colour = editing.squadron_at(self.setup.scenario, where), room.ui.sides[where[0]]
        spans: list[Span] = [
            (name[:LONGEST_NAME].upper(), colour),
            (f" ×{squadron.count}" * (squadron.count > 1), TEXT),
        ]
        if not squadron.opens:
            spans.append((f" turn {squadron.arrives}" if isinstance(squadron.arrives, int) else " later", MUTED))
        spans = [each for each in spans if each[0]]
        width = room.ui.spans_width(spans, Type.LABEL, "strong") + PLATE_MARGIN
        behind = Vector2((reach + width / 2 + Space.HAIR) * (1 if where[0] else -1), 0)
        below = Vector2(0, reach + PLATE_HEIGHT / 2)
        if box := room.claim((width, PLATE_HEIGHT), [at + behind, at + below, at - below, at - behind]):
            room.ui.zone(f"plate {where}", Box(*box), click=lambda _: self.setup.select(where))
            pill(room.ui, spans, box.center, mix(PANEL, colour, 1 if where == self.setup.selected else 0.5), Type.LABEL)
