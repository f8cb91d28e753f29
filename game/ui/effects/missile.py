"""A missile, on a curved trail.

Concord's is a finned dart and the Reavers' a barbed torpedo that weaves on a tail of fire. The Choir's is a mote that
leaves glints, and the Guild's a rocket that corkscrews in thick smoke.
"""

import cmath
import math
from bisect import bisect
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Surface, Vector2

from game.motion.missiles import missile_path
from game.ui.effects.light import LINK, fire_blend, flare, glow_sprite, link_sprite, streak
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, WHITE, Colour, dim, mix

_HAZES: dict[str, Colour] = {"concord": (170, 170, 190), "reavers": (170, 70, 40), "guild": (150, 140, 120)}
_SWAYS = {"reavers": (7, 50), "guild": (8, 15)}
"""How far its path strays to either side, and how far it flies in a radian of that, at full size."""
_TRAIL = 0.42
"""How much of the flight the smoke lasts for."""
_SHADES = 10


@sprite
def _dart(faction: str, colour: Colour, degrees: int, scale: float) -> Surface:
    canvas = Canvas((24, 24), scale, colour)
    tail, nose = polar(canvas.centre, -5, degrees), polar(canvas.centre, 8, degrees)
    if faction == "reavers":
        barbs = (11, 0), (-1, 8), (2, 2), (-8, 0), (2, -2), (-1, -8)
        canvas.polygon([Vector2(barb).rotate(degrees) + canvas.centre for barb in barbs], colour)
        canvas.circle(polar(canvas.centre, 4, degrees), 2.4, WHITE)
    elif faction == "choir":
        rays = [polar(canvas.centre, 2 if ray % 2 else 10, degrees + ray * 45) for ray in range(8)]
        canvas.polygon(rays, mix(colour, WHITE, 0.75))
    elif faction == "guild":
        canvas.capsule(tail, nose, colour, 6.5)
        canvas.capsule(tail, canvas.centre, (190, 112, 70), 7.5)
    else:
        canvas.arrowhead(polar(canvas.centre, 3, degrees), degrees, colour, 13)
        canvas.capsule(tail, nose, WHITE, 3.8)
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
    faction: str = "concord",
) -> None:
    """It arrives when `progress` is 1; after that only its smoke is left. `launch` is degrees off the straight line."""
    lasts = _TRAIL * smokiness
    curve, origin, span = _curve(launch), complex(*start) * paint.scale, complex(*(end - start)) * paint.scale
    bearing, newest = math.degrees(cmath.phase(span)), bisect(curve.times, progress) - 1
    times, links = _links(launch, round(abs(span) / 8) * 8, round(bearing / 2) * 2)
    scale = stepped(size * paint.scale, 4)
    smoke, trail, (sway, wave) = _smoke(faction, colour, scale), [], _SWAYS.get(faction, (0, 1))
    aside, waves = span * 1j / (abs(span) or 1) * sway * scale, abs(span) / wave / paint.scale
    for time, point, turned in links[bisect(times, progress - lasts) : bisect(times, progress - 0.008)]:
        at = origin + span * point
        if sway:
            at += aside * math.sin(point.real * waves)
            turned = (turned + round(math.cos(point.real * waves) * sway / wave * size * 12) * 4) % 180
        image, half = smoke[int((1 - (progress - time) / lasts) * (_SHADES - 0.001)), turned]
        corner = at - half
        trail.append((image, (corner.real, corner.imag)))
    paint.surface.fblits(trail, fire_blend())
    if 0 <= progress < 1:
        point, degrees = curve.points[newest], bearing + curve.degrees[newest]
        at = (origin + span * point + aside * math.sin(point.real * waves)) / paint.scale
        nose, degrees = (at.real, at.imag), degrees + math.cos(point.real * waves) * sway / wave * size * 48
        if faction == "choir":
            flare(paint, nose, 26 * size, colour)
        else:
            streak(paint, polar(nose, -34 * size, degrees), nose, 14 * size, FIRE)
        paint.stamp(_dart(faction, colour, round(degrees / 6) * 6, stepped(size * paint.scale, 8) or 0.2), nose)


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

    def __init__(self, faction: str, colour: Colour, scale: float) -> None:
        super().__init__()
        self._faction, self._colour, self._scale = faction, colour, scale

    def __missing__(self, key: tuple[int, int]) -> tuple[Surface, complex]:
        fresh = (key[0] + 1) / _SHADES
        if self._faction in _HAZES:
            shade = dim(mix(_HAZES[self._faction], self._colour, fresh**2.5), 0.04 + 0.66 * fresh**1.6)
            width = (12 - 5 * round(fresh * 2) / 2) * (1.4 if self._faction == "guild" else 1)
            image = link_sprite(max(3, round(width * self._scale)), key[1], shade)
        else:
            shade = dim(mix(self._colour, WHITE, fresh * 0.4), 0.25 + fresh)
            image = glow_sprite(max(3, round((5 + 6 * fresh) * self._scale)), shade)
        self[key] = image, complex(*image.size) / 2
        return self[key]


_smoke = lru_cache(maxsize=4)(_Smoke)
