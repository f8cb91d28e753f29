"""A shield: a faint bubble, whose hexagon lattice lights up round an impact."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.pixels import Field, tinted, to_surface, unit_grid
from game.ui.easing import stepped
from game.ui.effects.light import tint
from game.ui.painter import Painter
from game.ui.sprites import sprite
from game.ui.theme import SHIELD, WHITE, dim

RADII = Vector2(0.68, 0.52)
"""Along and across the ship, as shares of its length."""
_PATCH = 0.3


def _skin(x: Field, y: Field, length: int, heading: int) -> tuple[Field, Field]:
    """How near each pixel is to the bubble's surface from inside, and to its rim."""
    along = Vector2(1, 0).rotate(heading)
    radial = np.hypot((x * along.x + y * along.y) / RADII.x, (y * along.x - x * along.y) / RADII.y) / length
    skin = np.where(radial < 1, np.minimum(radial, 1) ** 7, np.exp(-abs(radial - 1) * 80))
    return skin, np.exp(-np.minimum(((radial - 1) * min(70, length / 3)) ** 2, 30))


def _lattice(x: Field, y: Field, cell: float) -> Field:
    """1 on the edges of a hexagon lattice, 0 inside its cells."""
    period, nearest = cell * 3**0.5, np.full_like(x, np.inf)
    for shift in (0, 0.5):
        dx, dy = abs((x + shift * cell) % cell - cell / 2), abs((y + shift * period) % period - period / 2)
        nearest = np.minimum(nearest, np.maximum(dx, dx * 0.5 + dy * 0.866))
    return np.clip((nearest / cell - 0.4) * 12, 0, 1)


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
    return pygame.transform.smoothscale(to_surface(tinted(skin * 0.08 + rim * 0.12, SHIELD)), half * 2)


def _on_bubble(length: float, heading: float, degrees: float) -> Vector2:
    return (Vector2(1, 0).rotate(degrees).elementwise() * RADII * length).rotate(heading)


@sprite
def _patch(length: int, heading: int, degrees: int) -> Surface:
    reach, at = max(4, round(length * _PATCH)), _on_bubble(length, heading, degrees)
    u, v = unit_grid(reach * 2, reach * 2)
    x, y = u * reach + np.float32(at.x), v * reach + np.float32(at.y)
    skin, rim = _skin(x, y, length, heading)
    flare = np.clip(1 - np.hypot(u, v), 0, 1) ** 1.8
    return to_surface(tinted(flare * (skin * (0.3 + _lattice(x, y, max(7, length / 20))) + rim * 0.9), SHIELD))


def crossing(centre: Vector2, length: float, heading: float, start: Vector2, end: Vector2) -> Vector2:
    """Where the line from `start` to `end`, which is inside the bubble, enters it."""
    first, last = ((point - centre).rotate(-heading).elementwise() / (RADII * length) for point in (start, end))
    way = last - first
    a, b, c = way.dot(way), first.dot(way), first.dot(first) - 1
    if c <= 0 or b * b < a * c or not a:
        return end
    return start.lerp(end, min(1, max(0, (-b - (b * b - a * c) ** 0.5) / a)))


def draw_shield(
    paint: Painter, centre: Vector2, length: float, heading: float, impacts: list[tuple[Vector2, float]]
) -> None:
    """Each impact is a point on the bubble, and a strength."""
    pixels, turned = max(8, round(length * paint.scale / 4) * 4), round(heading / 10) * 10
    paint.add(
        tint(_bubble(pixels, turned), dim(WHITE, stepped(min(1, 2 * max(power for _, power in impacts)), 3))), centre
    )
    for point, power in impacts:
        local = (point - centre).rotate(-turned).elementwise() / RADII
        degrees = round(local.as_polar()[1] / 12) * 12
        at = centre + _on_bubble(pixels, turned, degrees) / paint.scale
        paint.add(tint(_patch(pixels, turned, degrees), dim(WHITE, stepped(min(1, power), 4))), at)
