"""A chart's marks: its border, its grid, routes, a ring to hold, and where ships are due. In layout units."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.effects.light import coarse, glow
from game.ui.kit.canvas import Canvas, Point, arc_points, polar
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FAINT, MUTED, SPACE, WHITE, Colour, mix

_HATCH_PITCH, _HATCH_DEPTH, _CORNER_ARM = 16, 9, 26
_BORDER, _HATCH, _CROSS = mix(SPACE, FAINT, 0.9), mix(SPACE, FAINT, 0.5), (24, 32, 48)
_MOST_SECTORS = 24


def draw_border(paint: Painter, corners: Sequence[Vector2]) -> None:
    """A line, hatched on the outside. The corners run clockwise on the screen."""
    view = FRect([each / paint.scale for each in paint.surface.get_clip()]).inflate(_HATCH_PITCH * 2, _HATCH_PITCH * 2)
    for start, end in pairwise([*corners, corners[0]]):
        if start == end or not (seen := view.clipline(start, end)):
            continue
        way, near, far = (end - start).normalize(), start.distance_to(seen[0]), start.distance_to(seen[1])
        paint.line(*seen, _BORDER)
        slant, steps = way.rotate(-50) * _HATCH_DEPTH, range(int(near / _HATCH_PITCH) + 1, int(far / _HATCH_PITCH) + 1)
        for step in steps:
            foot = (start + way * step * _HATCH_PITCH) * paint.scale
            pygame.draw.aaline(paint.surface, _HATCH, foot, foot + slant * paint.scale)
        arm = way * min(_CORNER_ARM, start.distance_to(end) / 12)
        paint.line(start, start + arm, MUTED, 2)
        paint.line(end - arm, end, MUTED, 2)


@sprite
def _cross(arm: int) -> Surface:
    image = Surface((arm * 2 + 1,) * 2, 0, 32)
    image.fill(_CROSS, (0, arm, image.width, 1))
    image.fill(_CROSS, (arm, 0, 1, image.height))
    return image


def draw_crosses(paint: Painter, points: Sequence[complex]) -> None:
    scale, arm = paint.scale, paint.px(3)
    image = _cross(arm)
    paint.surface.fblits(
        [(image, (at.real * scale - arm, at.imag * scale - arm)) for at in points], pygame.BLEND_RGB_ADD
    )


@sprite
def _chevron(degrees: int, colour: Colour, scale: float) -> Surface:
    canvas = Canvas((12, 12), scale, colour)
    canvas.path([canvas.centre + Vector2(at).rotate(degrees) for at in ((-2, -4), (2, 0), (-2, 4))], colour, 1.5)
    return canvas.finished()


def draw_chevron(paint: Painter, centre: Point, degrees: float, colour: Colour) -> None:
    paint.stamp(_chevron(round(degrees / 5) * 5 % 360, colour, paint.scale), centre)


def draw_stop(paint: Painter, centre: Point, colour: Colour) -> None:
    paint.circle(centre, 6.5, SPACE)
    paint.circle(centre, 5.5, colour, 1.6)


def draw_arc(
    paint: Painter, centre: Point, radius: float, start: float, end: float, colour: Colour, width: float
) -> None:
    steps = min(240, max(2, round(math.radians(end - start) * math.sqrt(radius) * 0.9)))
    for first, second in pairwise(arc_points(centre, radius, start, end, steps)):
        paint.line(first, second, colour, width)


def draw_hold_ring(paint: Painter, centre: Point, radius: float, colour: Colour, held: int, turns: int) -> None:
    """A sector for each turn that it must be held, lit for each that it has been."""
    sectors = min(max(1, turns), _MOST_SECTORS)
    sweep, lit = 360 / sectors, held * sectors // max(1, turns)
    gap = min(sweep / 5, math.degrees(5 / max(1, radius)))
    if radius < 260:
        glow(paint, centre, radius * 1.5, colour, 0.17)
    for sector in range(sectors):
        start = sector * sweep - 90
        ink, width = (mix(colour, WHITE, 0.25), 5) if sector < lit else (mix(SPACE, colour, 0.55), 2)
        draw_arc(paint, centre, radius, start + gap, start + sweep - gap, ink, min(width, 1 + radius / 20))
        paint.line(polar(centre, radius * 0.93, start), polar(centre, radius * 1.04, start), colour, 1.5)


@sprite
def _rift(pixels: int, colour: Colour) -> Surface:
    canvas = Canvas((pixels * 2 + 4,) * 2, 1, colour, fineness=2)
    middle, stroke = canvas.centre, max(1.3, pixels / 36)
    for share, strength, sweep in ((1, 1, 16), (0.72, 0.55, 22), (0.46, 0.35, 26)):
        for turn in range(0, 360, 60):
            arc = arc_points(middle, pixels * share, turn + share * 107 - sweep, turn + share * 107 + sweep, 6)
            canvas.path(arc, mix(SPACE, colour, strength), stroke)
    for turn in range(-90, 270, 120):
        canvas.arrowhead(polar(middle, pixels * 0.14, turn), turn + 180, colour, pixels * 0.22)
    return canvas.finished()


def draw_rift(paint: Painter, centre: Point, radius: float, colour: Colour) -> None:
    """Where a squadron is about to come out of its jump."""
    glow(paint, centre, radius * 1.7, colour, 0.35)
    paint.stamp(_rift(coarse(paint.px(radius)), colour), centre)
