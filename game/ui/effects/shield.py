"""A shield: a faint bubble, whose hexagon lattice lights up round an impact."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.effects.light import fire_blend, tint
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import Field, gradient, shaded, unit_grid
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, SHIELD, WHITE, dim

RADII = Vector2(0.68, 0.52)
"""Along and across the ship, as shares of its length."""
_PATCH, _BRIGHTEST = 0.3, 1.7
_OUTWARD = np.linspace(0, 2, 2048, dtype="f")
"""From the centre, through the bubble's surface at 1."""
_SKIN = np.where(_OUTWARD < 1, _OUTWARD**7, np.exp(-abs(_OUTWARD - 1) * 80))
_LIGHT = gradient((0, 1 / _BRIGHTEST, 1), (BLACK, SHIELD, WHITE))


def _skin(x: Field, y: Field, length: int, heading: int) -> tuple[Field, Field]:
    """How near each pixel is to the bubble's surface from inside, and to its rim."""
    along = Vector2(1, 0).rotate(heading)
    ahead, aside = along / (RADII.x * length), along / (RADII.y * length)
    radial = np.sqrt((x * ahead.x + y * ahead.y) ** 2 + (y * aside.x - x * aside.y) ** 2)
    step = (radial * (len(_OUTWARD) / 2)).astype(np.intp)
    rim = np.exp(-np.minimum(((_OUTWARD - 1) * min(70, length / 3)) ** 2, 30))
    return _SKIN.take(step, mode="clip"), rim.take(step, mode="clip")


def _lattice(x: Field, y: Field, cell: float) -> Field:
    """1 on the edges of a hexagon lattice, 0 inside its cells."""
    period, distances = cell * 3**0.5, []
    for shift in (0, 0.5):
        dx, dy = abs((x + shift * cell) % cell - cell / 2), abs((y + shift * period) % period - period / 2)
        distances.append(np.maximum(dx, dx * 0.5 + dy * 0.866))
    return np.asarray(np.clip((np.minimum(*distances) / cell - 0.4) * 12, 0, 1))


@sprite
def _bubble(length: int, heading: int) -> Surface:
    along = Vector2(1, 0).rotate(heading)
    half = (
        Vector2(np.hypot(along.x * RADII.x, along.y * RADII.y), np.hypot(along.y * RADII.x, along.x * RADII.y))
        * length
        * 1.06
    )
    x, y = unit_grid(max(4, int(half.x)), max(4, int(half.y)))
    skin, rim = _skin(x * half.x, y * half.y, length, heading)
    return pygame.transform.smoothscale(shaded((skin * 0.08 + rim * 0.12) / _BRIGHTEST, _LIGHT), half * 2)


def _on_bubble(length: float, heading: float, degrees: float) -> Vector2:
    return (Vector2(1, 0).rotate(degrees).elementwise() * RADII * length).rotate(heading)


@lru_cache(maxsize=8)
def _flare(reach: int) -> Field:
    return np.asarray(np.clip(1 - np.hypot(*unit_grid(reach * 2, reach * 2)), 0, 1) ** 1.8 / _BRIGHTEST)


@lru_cache(maxsize=8)
def _lit_lattice(reach: int, cell: float) -> Field:
    u, v = unit_grid(reach * 2, reach * 2)
    return np.asarray(_flare(reach) * (0.3 + _lattice(u * reach, v * reach, cell)))


@sprite
def _patch(length: int, heading: int, degrees: int) -> Surface:
    reach, at = max(4, round(length * _PATCH)), _on_bubble(length, heading, degrees)
    u, v = unit_grid(reach * 2, reach * 2)
    x, y = u * reach + np.float32(at.x), v * reach + np.float32(at.y)
    skin, rim = _skin(x, y, length, heading)
    return shaded(skin * _lit_lattice(reach, max(7, length / 20)) + _flare(reach) * rim * 0.9, _LIGHT)


def crossing(centre: Vector2, length: float, heading: float, start: Vector2, end: Vector2) -> Vector2:
    """Where the line from `start` to `end`, which is inside the bubble, enters it."""
    first, last = ((point - centre).rotate(-heading).elementwise() / (RADII * length) for point in (start, end))
    way = last - first
    a, b, c = way.dot(way), first.dot(way), first.dot(first) - 1
    if c <= 0 or b * b < a * c or not a:
        return end
    return start.lerp(end, min(1, max(0, (-b - (b * b - a * c) ** 0.5) / a)))


def draw_shield(
    paint: Painter,
    centre: Vector2,
    length: float,
    heading: float,
    impacts: list[tuple[Vector2, float]],
    whole: bool = True,
) -> None:
    """Each impact is a point on the bubble, and a strength. Unless it is drawn `whole`, only they show."""
    pixels, step = max(8, round(length * paint.scale / 4) * 4), 12 if whole else 20
    turned = round(heading / 10) * 10 if whole else round(heading / 30) * 30 % 180
    if whole:
        strength = stepped(min(1, 2 * max(power for _, power in impacts)), 3)
        paint.add(tint(_bubble(pixels, turned), dim(WHITE, strength)), centre)
    for point, power in impacts:
        local = (point - centre).rotate(-turned).elementwise() / RADII
        degrees = round(local.as_polar()[1] / step) * step
        at = centre + _on_bubble(pixels, turned, degrees) / paint.scale
        paint.stamp(tint(_patch(pixels, turned, degrees), dim(WHITE, stepped(min(1, power), 4))), at, fire_blend())
