"""The small sprites of which tracers are made: light on black, at any angle, weight and brightness."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import Surface

from game.ui.effects.mass_driver import HOT
from game.ui.kit.pixels import Field, gradient, shaded
from game.ui.kit.theme import BLACK, FIRE, WHITE, Colour, dim, mix

PITCH = 24
"""Pixels between the links of a line, whose ends fade into each other."""
WEIGHTS = (1.0, 1.45, 2.2)
LEVELS, ANGLES = 6, 90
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
    "smoke": _Shape(PITCH, 0.8, 0.12, (190, 190, 210), 0.45, 0.62),
    "flame": _Shape(PITCH, 0.8, 0.2, (255, 90, 50), 0.6, 0.66),
    "soot": _Shape(PITCH, 1.3, 0.25, (170, 165, 150), 0.3, 0.45),
    "slug": _Shape(5.5, 0.95, 0.15, HOT, 0.3, 1.25),
    "barb": _Shape(5, 1.6, 0.2, (255, 110, 60), 0.7, 1.25),
    "needle": _Shape(14, 0.7, 0.15, WHITE, 0.75, 1.2),
    "scrap": _Shape(3.4, 1.3, 0.05, (230, 170, 120), 0.45, 1.15),
    "mote": _Shape(1.5, 1.1, 0.2, WHITE, 0.95, 0.95),
    "nose": _Shape(3, 2, 0.35, FIRE, 0.6, 1.5),
}
STROKES = tuple(_SHAPES)
_ROUND = ("mote", "nose")
_WHITE_AT = 1.6


@lru_cache(maxsize=1024)
def _light(stroke: str, weight: int, angle: int) -> Field:
    shape, cos, sin = _SHAPES[stroke], math.cos(math.pi * angle / ANGLES), math.sin(math.pi * angle / ANGLES)
    link, width = shape.reach == PITCH, shape.width * WEIGHTS[weight]
    reach, edge = PITCH if link else shape.reach * WEIGHTS[weight], width * 3.6
    right, down = (
        math.ceil(edge if stroke in _ROUND else max(reach * 0.9 * abs(a) + edge * abs(b), 2))
        for a, b in ((cos, sin), (sin, cos))
    )
    x, y = np.arange(-right, right + 1, dtype="f")[:, None], np.arange(-down, down + 1, dtype="f")
    along, across = x * cos + y * sin, abs(y * cos - x * sin)
    if stroke in _ROUND:
        across, window = np.hypot(x, y), np.float32(1)
    else:
        window = abs(np.cos(np.minimum(abs(along) / reach, 1) * (math.pi / 2))) ** (
            2 if link else 0.5 if reach < 9 else 1
        )
    body = np.exp(-((across / width) ** 2)) + shape.halo * np.maximum(0, 1 - across / edge)
    return np.asarray(window * body * (shape.strength / _WHITE_AT), np.float16)


@lru_cache(maxsize=256)
def _palette(stroke: str, colour: Colour, level: int, hue: int) -> Field:
    shape = _SHAPES[stroke]
    own = mix(colour, ((90, 200, 255), colour, (255, 110, 170))[hue], 0.55)
    tone, bright = mix(shape.tone, own, shape.own), (level + 0.6) / (LEVELS - 0.4)
    peak = dim(tone, _WHITE_AT) if shape.reach == PITCH else WHITE
    return gradient((0, 1 / _WHITE_AT, 1), (BLACK, dim(tone, bright), dim(peak, bright)))


def stroke_sprite(stroke: str, colour: Colour, weight: int, level: int, angle: int) -> Surface:
    """A prism's hue goes with its angle, so that a sheaf of lances fans out as a spectrum."""
    light = _light(stroke, weight, 0 if stroke in _ROUND else angle)
    return shaded(light.astype("f"), _palette(stroke, colour, level, angle % 3 if stroke == "prism" else 1))
