"""A missile: a finned dart on a curved smoke trail."""

import cmath
import math

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.motion.missiles import missile_path
from game.ui.art.canvas import Canvas, polar
from game.ui.easing import stepped
from game.ui.effects.light import coarse, glow, glow_sprite
from game.ui.painter import Painter
from game.ui.sprites import sprite
from game.ui.theme import FIRE, WHITE, Colour, dim, mix

_HAZE = (170, 170, 190)
_TRAIL = 0.42
"""How much of the flight the smoke lasts for."""
_SHADES = 8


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
    path, origin, span = missile_path(launch), complex(*start), complex(*(end - start))
    newest, oldest = min(progress, 1), max(0, progress - _TRAIL)
    if oldest >= newest:
        return
    spacing = 3.4 * size / max(abs(span), 1)
    times = np.arange(math.ceil(oldest / spacing) * spacing, newest, max(spacing, _TRAIL / 110))
    points = (
        origin + span * np.interp(np.append(times, [newest - 0.01, newest]), np.linspace(0, 1, len(path)), path)
    ).tolist()
    puffs = [_puff(colour, shade, stepped(size * paint.scale, 8)) for shade in range(_SHADES)]
    shades = np.minimum((1 - (progress - times) / _TRAIL) * _SHADES, _SHADES - 1).astype(int).tolist()
    trail = [
        (puff := puffs[shade], (at.real * paint.scale - puff.width / 2, at.imag * paint.scale - puff.width / 2))
        for shade, at in zip(shades, points, strict=False)
    ]
    paint.surface.fblits(trail, pygame.BLEND_RGB_ADD)
    if progress < 1:
        head, degrees = points[-1], math.degrees(cmath.phase(points[-1] - points[-2]))
        glow(paint, polar((head.real, head.imag), -8 * size, degrees), 15 * size, FIRE)
        paint.stamp(
            _dart(colour, round(degrees / 6) * 6, stepped(size * paint.scale, 8) or 0.2), (head.real, head.imag)
        )


@sprite
def _puff(colour: Colour, shade: int, scale: float) -> Surface:
    freshness = (shade + 1) / _SHADES
    return glow_sprite(
        coarse((15 - 5 * freshness) * scale), dim(mix(_HAZE, colour, freshness**4), 0.05 + 0.36 * freshness**1.6)
    )
