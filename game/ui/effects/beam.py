"""A beam: one straight unbroken line, with a white core and a halo in its side's colour.

Concord's is plain. A Reaver's carries surges, the Choir's splits like light in a prism, and the Guild's sputters.
"""

import math
from functools import lru_cache

import numpy as np
from pygame import Surface, Vector2

from game.ui.effects.light import fire_blend, flare, glow_sprite, tint
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import Field, gradient, shaded
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, WHITE, Colour, dim, mix
from game.ui.preferences import settings

_SLICE = 48
"""Pixels along a beam's longer axis in each of its sprites. They meet exactly, since each rises by whole pixels."""
_FRINGES = ((70, 170, 255), (255, 70, 150))
_EDGES: dict[str, Colour] = {"reavers": (255, 60, 30), "guild": (255, 210, 60)}
_SURGE, _MOST_BEADS = 170, 8


@lru_cache(maxsize=64)
def _palette(colour: Colour, edge: Colour) -> Field:
    return gradient((0, 0.2, 0.62, 1), (BLACK, dim(mix(colour, edge, 0.6), 0.3), colour, WHITE))


@sprite
def _slice(width: int, rise: int, steep: bool, colour: Colour, edge: Colour) -> Surface:
    """`width` is pixels from the line's middle to its edge."""
    slant = math.hypot(1, rise / _SLICE)
    margin = math.ceil(width * 1.2)
    x, y = np.arange(_SLICE, dtype="f")[:, None], np.arange(abs(rise) + 2 * margin + 1, dtype="f")
    across = abs(y - margin + min(rise, 0) - x * (rise / _SLICE)) / slant
    light = np.maximum(0, 1 - across / width) ** 2.2 * 0.62 + np.exp(-((across / (0.55 + width / 9)) ** 2)) * 0.62
    return shaded(light.T if steep else light, _palette(colour, edge))


def _draw_line(
    surface: Surface, start: Vector2, end: Vector2, width: int, colour: Colour, edge: Colour, strength: float
) -> None:
    """In pixels."""
    if not (seen := surface.get_rect().inflate(4 * width, 4 * width).clipline(start, end)):
        return
    steep = abs(end.y - start.y) > abs(end.x - start.x)
    (first, top), (last, bottom) = sorted(point[::-1] if steep else point for point in seen)
    slope, margin = (bottom - top) / max(1, last - first), math.ceil(width * 1.2)
    least = max(-_SLICE, min(_SLICE - 1, math.floor(slope * _SLICE)))
    images, y, slices = [_slice(width, least + more, steep, colour, edge) for more in (0, 1)], top, []
    if strength < 1:
        images = [tint(image, dim(mix(colour, WHITE, strength), strength)) for image in images]
    for x in range(first, last, _SLICE):
        more = top + (x + _SLICE - first) * slope - y - least > 0.5
        image, corner = images[more], (x, y - margin + min(least + more, 0))
        if last - x < _SLICE:
            image = image.subsurface((0, 0), (image.width, last - x) if steep else (last - x, image.height))
        slices.append((image, corner[::-1] if steep else corner))
        y += least + more
    surface.fblits(slices, fire_blend())


def draw_beam(
    paint: Painter,
    start: Vector2,
    end: Vector2,
    colour: Colour,
    width: float,
    strength: float,
    faction: str = "concord",
    age: float = 0,
) -> None:
    """`age` is in seconds, and moves whatever runs along it."""
    span, edge = end - start, _EDGES.get(faction, colour)
    if faction == "guild" and settings.flashes:
        strength *= 0.88 + 0.2 * math.sin(age * 47) * math.sin(age * 19 + 1)
    strength = stepped(min(1, strength) if settings.flashes else strength / 2, 6)
    if span.length() * paint.scale < 2 or not strength:
        return
    pixels, root, tip = max(3, round(width * paint.scale / 4) * 2), start * paint.scale, end * paint.scale
    way = span.normalize()
    if faction == "choir":
        for side, fringe in zip((-1, 1), _FRINGES, strict=True):
            shade, aside = dim(mix(colour, fringe, 0.8), 0.8), way.rotate(90) * side * pixels
            _draw_line(paint.surface, root, tip + aside, 3, shade, shade, min(strength, 0.5))
    _draw_line(paint.surface, root, tip, pixels, colour, edge, strength)
    if faction in _EDGES:
        _draw_beads(paint.surface, root, tip, pixels, dim(mix(colour, edge, 0.3), strength), age, faction == "guild")
    flare(paint, start, width * 1.1, mix(colour, WHITE, 0.5), strength)
    flare(paint, end, width * 0.8, mix(colour, WHITE, 0.5), strength)


def _draw_beads(
    surface: Surface, root: Vector2, tip: Vector2, pixels: int, colour: Colour, age: float, spitting: bool
) -> None:
    """Surges that run down the beam or, if it is `spitting`, sparks that fall away from it."""
    length = root.distance_to(tip)
    count, aside, beads = min(_MOST_BEADS, int(length / _SURGE) + 1), (tip - root).rotate(90) / length, []
    radius = pixels // 3 + 3 if spitting else pixels * 2
    image = glow_sprite(radius, mix(colour, WHITE, 0.3) if spitting and settings.flashes else colour)
    for bead in range(count * 2 if spitting else count):
        if spitting:
            births, life = divmod(age * 3 + bead * 0.37, 1)
            at = root.lerp(tip, (bead * 0.618 + births * 0.29) % 1) + aside * pixels * life * (bead % 2 * 5 - 2.5)
        else:
            at = root.lerp(tip, (bead + age * 5 % 1) / count)
        beads.append((image, (at.x - radius, at.y - radius)))
    surface.fblits(beads, fire_blend())
