"""A missile: a finned dart on a curved smoke trail."""

import cmath
import math
from bisect import bisect
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.motion.missiles import missile_path
from game.ui.effects.light import LINK, link_sprite, streak
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, WHITE, Colour, dim, mix

_HAZE = (170, 170, 190)
_TRAIL = 0.42
"""How much of the flight the smoke lasts for."""
_SHADES = 10


@sprite
def _dart(colour: Colour, degrees: int, scale: float) -> Surface:
    canvas = Canvas((24, 24), scale, colour)
    canvas.arrowhead(polar(canvas.centre, 3, degrees), degrees, colour, 13)
    canvas.capsule(polar(canvas.centre, -5, degrees), polar(canvas.centre, 8, degrees), WHITE, 3.8)
    return canvas.finished()


def draw_missile(
    paint: Painter, start: Vector2, end: Vector2, progress: float, colour: Colour, launch: int, size: float = 1
) -> None:
    """It arrives when `progress` is 1; after that only its smoke is left. `launch` is degrees off the straight line."""
    curve, origin, span = _curve(launch), complex(*start) * paint.scale, complex(*(end - start)) * paint.scale
    bearing, last = math.degrees(cmath.phase(span)), len(curve.points) - 1
    stride = max(LINK * last / max(abs(span) * curve.length, 1), last / 120)
    newest, oldest = bisect(curve.times, progress) - 1, bisect(curve.times, progress - _TRAIL)
    trail, puffs = [], _puffs(colour, stepped(size * paint.scale, 4))
    for link in range(math.ceil(oldest / stride), int(newest / stride + 0.3)):
        place = round(link * stride)
        width, shade = puffs[int(max(0, 1 - (progress - curve.times[place]) / _TRAIL) * (_SHADES - 0.001))]
        image, at = (
            link_sprite(width, round((bearing + curve.degrees[place]) / 4) * 4 % 180, shade),
            origin + span * curve.points[place],
        )
        trail.append((image, (at.real - image.width / 2, at.imag - image.height / 2)))
    paint.surface.fblits(trail, pygame.BLEND_RGB_ADD)
    if 0 <= progress < 1:
        at, degrees = (origin + span * curve.points[newest]) / paint.scale, bearing + curve.degrees[newest]
        streak(paint, polar((at.real, at.imag), -34 * size, degrees), (at.real, at.imag), 14 * size, FIRE)
        paint.stamp(_dart(colour, round(degrees / 6) * 6, stepped(size * paint.scale, 8) or 0.2), (at.real, at.imag))


class _Curve(NamedTuple):
    """A missile's path from 0 to 1, at equal steps of distance."""

    points: list[complex]
    degrees: list[float]
    times: list[float]
    length: float


@cache
def _curve(launch: int) -> _Curve:
    path = missile_path(launch)
    flown = np.append(0, abs(np.diff(path)).cumsum())
    steps = np.linspace(0, flown[-1], 1200)
    points, times = np.interp(steps, flown, path), np.interp(steps, flown, np.linspace(0, 1, len(path)))
    return _Curve(points.tolist(), np.angle(np.gradient(points), deg=True).tolist(), times.tolist(), float(flown[-1]))


@lru_cache(maxsize=64)
def _puffs(colour: Colour, scale: float) -> list[tuple[int, Colour]]:
    """The smoke's width and colour, from oldest to freshest."""
    ages = [(shade + 1) / _SHADES for shade in range(_SHADES)]
    return [
        (max(3, round((12 - 5 * fresh) * scale)), dim(mix(_HAZE, colour, fresh**4), 0.04 + 0.66 * fresh**1.6))
        for fresh in ages
    ]
