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
    paint: Painter,
    start: Vector2,
    end: Vector2,
    progress: float,
    colour: Colour,
    launch: int,
    size: float = 1,
    smokiness: float = 1,
) -> None:
    """It arrives when `progress` is 1; after that only its smoke is left. `launch` is degrees off the straight line."""
    lasts = _TRAIL * smokiness
    curve, origin, span = _curve(launch), complex(*start) * paint.scale, complex(*(end - start)) * paint.scale
    bearing, newest = math.degrees(cmath.phase(span)), bisect(curve.times, progress) - 1
    times, links = _links(launch, round(abs(span) / 8) * 8, round(bearing / 2) * 2)
    smoke, trail = _smoke(colour, stepped(size * paint.scale, 4)), []
    for time, point, turned in links[bisect(times, progress - lasts) : bisect(times, progress - 0.008)]:
        image, half = smoke[int((1 - (progress - time) / lasts) * (_SHADES - 0.001)), turned]
        corner = origin + span * point - half
        trail.append((image, (corner.real, corner.imag)))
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


@lru_cache(maxsize=256)
def _links(launch: int, pixels: int, bearing: int) -> tuple[list[float], list[tuple[float, complex, int]]]:
    """When each link of a trail is laid, and then the same with where it lies and how it is turned."""
    curve = _curve(launch)
    last = len(curve.points) - 1
    stride = max(LINK * last / max(pixels * curve.length, 1), last / 120)
    places = [round(link * stride) for link in range(int(last / stride + 0.3))]
    links = [(curve.times[at], curve.points[at], round((bearing + curve.degrees[at]) / 4) * 4 % 180) for at in places]
    return [time for time, *_ in links], links


class _Smoke(dict[tuple[int, int], tuple[Surface, complex]]):
    """By freshness and heading: a link of smoke, and half its size."""

    def __init__(self, colour: Colour, scale: float) -> None:
        super().__init__()
        self._colour, self._scale = colour, scale

    def __missing__(self, key: tuple[int, int]) -> tuple[Surface, complex]:
        fresh = (key[0] + 1) / _SHADES
        shade = dim(mix(_HAZE, self._colour, fresh**4), 0.04 + 0.66 * fresh**1.6)
        image = link_sprite(max(3, round((12 - 5 * fresh) * self._scale)), key[1], shade)
        self[key] = image, complex(*image.size) / 2
        return self[key]


_smoke = lru_cache(maxsize=4)(_Smoke)
