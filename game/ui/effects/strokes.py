"""The small sprites of which tracers are made: light on black, at any angle, weight and brightness."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.ui.effects.mass_driver import HOT
from game.ui.kit.pixels import Field, gradient, shaded
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, FIRE, WHITE, Colour, dim, mix

PITCH, _JOINT = 26, 14
"""Pixels: between the links of a line, and over which their ends fade into each other."""
WEIGHTS = (1.0, 1.45, 2.2)
LEVELS, ANGLES = 5, 72
"""Of brightness, and in half a circle."""


class _Shape(NamedTuple):
    reach: float
    """Pixels from its middle to its end. A link's is `PITCH` at any weight."""
    width: float
    halo: float
    """The brightness of the haze round it."""
    tone: Colour
    own: float
    """The share of its colour that is its side's, the rest being its tone."""
    strength: float = 1


_SHAPES = {
    "line": _Shape(PITCH, 0.7, 0.14, WHITE, 1, 0.8),
    "prism": _Shape(PITCH, 0.7, 0.22, WHITE, 0.85, 0.85),
    "smoke": _Shape(PITCH, 0.8, 0.12, (190, 190, 210), 0.5, 0.75),
    "flame": _Shape(PITCH, 0.8, 0.2, (255, 90, 50), 0.6, 0.8),
    "soot": _Shape(PITCH, 1.3, 0.25, (170, 165, 150), 0.3, 0.55),
    "slug": _Shape(6.5, 0.95, 0, HOT, 0.3, 1.5),
    "barb": _Shape(5.5, 1.5, 0, (255, 110, 60), 0.7, 1.5),
    "needle": _Shape(15, 0.75, 0, WHITE, 0.75, 1.5),
    "scrap": _Shape(4, 1.4, 0, (230, 170, 120), 0.45, 1.4),
    "mote": _Shape(1.1, 1.1, 0.2, WHITE, 0.95, 1.25),
    "nose": _Shape(2, 2, 0.35, FIRE, 0.6, 1.5),
}
STROKES = tuple(_SHAPES)
_ROUND = ("mote", "nose")
_WHITE_AT = 1.6


@lru_cache(maxsize=32)
def _palette(stroke: str, colour: Colour, hue: int) -> Field:
    shape = _SHAPES[stroke]
    own = mix(colour, ((90, 200, 255), colour, (255, 110, 170))[hue], 0.55)
    tone = mix(shape.tone, own, shape.own)
    return gradient((0, 1 / _WHITE_AT, 1), (BLACK, tone, dim(tone, _WHITE_AT) if shape.reach == PITCH else WHITE))


@sprite
def _brightest(stroke: str, colour: Colour, weight: int, angle: int) -> Surface:
    """A prism's hue goes with its angle, so that a sheaf of lances fans out as a spectrum."""
    shape, cos, sin = _SHAPES[stroke], math.cos(math.pi * angle / ANGLES), math.sin(math.pi * angle / ANGLES)
    link, width = shape.reach == PITCH, shape.width * WEIGHTS[weight]
    reach, edge = (PITCH + _JOINT) / 2 if link else shape.reach * WEIGHTS[weight], width * 3.4
    right, down = (
        math.ceil(edge if stroke in _ROUND else max(reach * abs(a) + edge * abs(b) * 0.7, edge) - 1)
        for a, b in ((cos, sin), (sin, cos))
    )
    x, y = np.arange(-right, right + 1, dtype="f")[:, None], np.arange(-down, down + 1, dtype="f")
    along, across = abs(x * cos + y * sin), abs(y * cos - x * sin)
    window = np.clip((reach - along) / _JOINT, 0, 1) if link else 1
    if not link:
        across = np.hypot(across, along * (width / reach) * (1 if stroke in _ROUND else 1.5))
    body = np.exp(-((across / width) ** 2)) + shape.halo * np.maximum(0, 1 - across / edge) * (link or stroke in _ROUND)
    return shaded(
        window * body * (shape.strength / _WHITE_AT), _palette(stroke, colour, angle % 3 if stroke == "prism" else 1)
    )


def stroke_sprite(stroke: str, colour: Colour, weight: int, level: int, angle: int) -> Surface:
    """The shorter a stroke is, the fewer angles it needs."""
    reach, light = _SHAPES[stroke].reach, round(255 * (level + 0.7) / (LEVELS - 0.3))
    step = ANGLES if stroke in _ROUND else 1 if reach == PITCH else 2 if reach > 5 else 6
    image = _brightest(stroke, colour, weight, round(angle / step) * step % ANGLES).copy()
    image.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    return image
