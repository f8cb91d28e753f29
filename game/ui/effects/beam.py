"""A beam: one straight unbroken line, with a white core and a halo in its side's colour."""

import math

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.pixels import tinted, to_surface, turned_grid
from game.ui.easing import stepped
from game.ui.effects.light import glow, tint
from game.ui.painter import Painter
from game.ui.sprites import sprite
from game.ui.theme import WHITE, Colour, dim, mix

_LINK = 20
"""Pixels between the links of a halo. Their ends fade into each other, so one sprite makes a line of any length."""


@sprite
def _link(width: int, degrees: int) -> Surface:
    along, across = turned_grid(_LINK + width // 2, degrees)
    window = np.cos(np.clip(along / _LINK, -1, 1) * np.pi / 2) ** 2
    image = to_surface(tinted(window * np.clip(1 - abs(across) / width, 0, 1) ** 2.4, WHITE))
    spare = max(0, int(image.height / 2 - width - _LINK * abs(math.sin(math.radians(degrees)))))
    return image.subsurface(image.get_rect().inflate(0, -2 * spare)).copy()


def draw_beam(paint: Painter, start: Vector2, end: Vector2, colour: Colour, width: float, strength: float) -> None:
    span, strength = (end - start) * paint.scale, stepped(strength, 6)
    length, degrees = span.as_polar()
    if length < 2 or not strength:
        return
    link = tint(_link(max(3, round(width * paint.scale / 4) * 2), round(degrees / 3) * 3 % 180), dim(colour, strength))
    corner, step = start * paint.scale - Vector2(link.size) / 2 + (0.5, 0.5), span * _LINK / length
    places = (corner + step * (index + 0.5) for index in range(min(400, round(length / _LINK))))
    paint.surface.fblits([(link, place) for place in places], pygame.BLEND_RGB_ADD)
    if strength > 0.3:
        core = mix(dim(colour, strength), WHITE, strength**2)
        paint.line(start, end, core, 2 if width * strength > 13 else 1)
    glow(paint, start, width * 0.9, mix(colour, WHITE, 0.5), strength)
