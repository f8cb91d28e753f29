"""The two places where a crew is seen from above: a ship's bridge, and a landing party's patch of ground."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.rules.terms import other_side
from game.ui.art import bridge_figures as figures
from game.ui.art.bridge_layout import SIZE, seats
from game.ui.art.bridge_room import room_sprite
from game.ui.art.ground import draw_rock, draw_soil
from game.ui.art.liveries import livery_of
from game.ui.effects.console import draw_console_blast
from game.ui.effects.laser import draw_laser
from game.ui.effects.light import glow
from game.ui.kit.easing import ease_out
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter
from game.ui.kit.theme import CASUALTY, EDGE, SPACE

HAND_RATE = 5
"""How many times a second a busy pair of hands moves."""
FALL = 0.45
"""Seconds."""
VIEWSCREEN = 112, 8, 140, 24
LARGEST_ZOOM, ZOOM_STEPS = 1.6, 40


class Pose(NamedTuple):
    """How one member is to be drawn."""

    name: str
    acting: bool
    hurt_for: float | None
    """Seconds since they were hit, if they are down."""
    thrown: float
    """From 0 at their post to 1 on the floor."""


class BridgeRoom:
    """As large as `space` allows, in the middle of it."""

    def __init__(self, paint: Painter, space: Box, side: int, crew: int, clock: float) -> None:
        self.paint, self.side, self.clock = paint, side, clock
        self.livery = livery_of(paint, side)
        fitting = min(space.width / SIZE[0], space.height / SIZE[1], LARGEST_ZOOM)
        self.zoom = max(1, int(fitting * ZOOM_STEPS + 1e-6)) / ZOOM_STEPS
        self.floor = space.placed(SIZE[0] * self.zoom, SIZE[1] * self.zoom)
        corner = Vector2(self.floor.x, self.floor.y)
        self.seats = [seat.zoomed(self.zoom, corner) for seat in seats(crew)]

    def draw_floor(self, alert: bool) -> None:
        room = room_sprite(self.livery, len(self.seats), alert, self.paint.scale * self.zoom)
        self.paint.stamp(room, self.floor.centre)

    def draw_alarm(self) -> None:
        """The viewscreen turns red, and says why."""
        x, y, width, height = (each * self.zoom for each in VIEWSCREEN)
        screen = Box(self.floor.x + x, self.floor.y + y, width, height)
        self.paint.box(screen, CASUALTY)
        self.paint.label("RED ALERT", screen, Type.LABEL, SPACE, "heading", "centre")

    def draw_post(self, place: int, pose: Pose) -> None:
        paint, side, seat = self.paint, self.side, self.seats[place]
        centre, scale, looks = seat.point(0), paint.scale * seat.size, figures.looks_of(pose.name)
        paint.stamp(figures.console_sprite(self.livery, seat.facing, pose.hurt_for is not None, scale), centre)
        aside = math.copysign(17, -seat.thrown[0]) if seat.facing > -170 else 17
        chair = figures.chair_sprite(self.livery, seat.facing - round(pose.thrown * 5) * 83, scale)
        paint.stamp(chair, seat.point(-14 * pose.thrown, -aside * pose.thrown))
        if pose.thrown:
            fallen = figures.fallen_sprite(self.livery, seat.facing + round(pose.thrown * 4) * 24, looks, scale)
            paint.stamp(fallen, centre + Vector2(seat.thrown) * pose.thrown)
            return
        reaching = self._sway(place, HAND_RATE if pose.acting else 0.5)
        paint.stamp(figures.seated_sprite(self.livery, seat.facing, looks, reaching, scale), centre)
        glow(paint, seat.point(25), 37 * seat.size, paint.sides[side], 0.55 if pose.acting else 0.25)

    def draw_harm(self, place: int, age: float, seed: int) -> None:
        seat = self.seats[place]
        draw_console_blast(self.paint, seat.point(24), seat.size / 1.2, seed + place, age, self.clock + place)

    def _sway(self, place: int, pace: float) -> int:
        """1 and -1 by turns, each member in their own time."""
        return 1 if int(self.clock * pace + place * 0.37) % 2 else -1


class PartyGround(BridgeRoom):
    """A landing party behind what cover there is. A laser does what a console would."""

    def draw_floor(self, alert: bool) -> None:
        with self.paint.clipped(self.floor):
            draw_soil(self.paint, Vector2(self.floor.x, self.floor.y) + Vector2(300, 200) * self.side, 900)
        self.paint.box(self.floor, None, CASUALTY if alert else EDGE)

    def draw_post(self, place: int, pose: Pose) -> None:
        paint, side, seat = self.paint, self.side, self.seats[place]
        at, looks, forward = seat.point(0), figures.looks_of(pose.name), -1 if side else 1
        draw_rock(paint, at + Vector2(29 * forward, -15) * seat.size, (11 + place % 3 * 2) * seat.size, place + side)
        if pose.hurt_for is not None:
            fallen = ease_out(pose.hurt_for / FALL)
            facing = 180 * other_side(side) + round(fallen * 3) * (place % 2 * 20 - 10)
            figure = figures.fallen_sprite(self.livery, facing, looks, paint.scale * seat.size)
            paint.stamp(figure, at - Vector2(12 * forward * fallen * self.zoom, 0))
            return
        facing = 180 * side
        if pose.acting:
            glow(paint, at, 44 * seat.size, paint.sides[side], 0.4)
        else:
            facing += 5 * self._sway(place, 0.5)
        paint.stamp(figures.afoot_sprite(self.livery, facing, looks, 0, paint.scale * seat.size * 1.15), at)

    def draw_harm(self, place: int, age: float, seed: int) -> None:
        seat = self.seats[place]
        muzzle = Vector2(self.floor.x if self.side else self.floor.right, seat.y + 24 * self.zoom)
        draw_laser(
            self.paint, muzzle, seat.point(0), self.paint.sides[other_side(self.side)], seat.size * 1.3, age, True
        )
