"""Fireballs, smoke, sparks, and the explosions made of them."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.effects.light import coarse, glow, rays, tint
from game.ui.kit.canvas import Point
from game.ui.kit.easing import clamp, ease_out, stepped
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import Field, faded, gradient, noise, shaded, tinted, to_surface, unit_grid, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, WHITE, Colour, dim
from game.ui.preferences import settings

_FLAME = gradient(
    (0, 0.14, 0.32, 0.55, 0.77, 1),
    ((0, 0, 0), (70, 10, 6), (190, 52, 12), (255, 140, 36), (255, 218, 130), (255, 255, 240)),
)
_MASTER, _SHAPES = 128, 3
SPARK = (255, 180, 80)


@lru_cache(maxsize=_SHAPES)
def _billows(shape: int) -> tuple[Field, Field]:
    """Noise, and the distance from the centre."""
    return noise((_MASTER, _MASTER), 6, shape + 5, 4), np.hypot(*unit_grid(_MASTER, _MASTER))


@sprite
def _resized(master: Surface, radius: int) -> Surface:
    return pygame.transform.smoothscale(master, (radius * 2, radius * 2))


@sprite
def _fireball(shape: int, cooling: float) -> Surface:
    billows, distance = _billows(shape)
    heat = (1.2 - distance * 1.55 + (billows - 0.5) * (1.7 + cooling)) * np.clip((1 - distance) * 4, 0, 1)
    return shaded(heat * (0.91 - cooling * 0.77), _FLAME)


@sprite
def _smoke(shape: int) -> Surface:
    billows, distance = _billows(shape)
    cover = np.clip(1 - distance, 0, 1) * np.clip(billows * 3.2 - 0.6, 0, 2)
    return with_alpha(tinted(0.25 + billows * 0.75, WHITE), cover * 0.85)


@sprite
def _shockwave(shape: int) -> Surface:
    billows, distance = _billows(shape)
    wisps = np.clip(billows * 4 - 1.2, 0, 1.3)
    return to_surface(tinted(np.exp(-(((distance - 0.76 - wisps * 0.05) / 0.06) ** 2)) * wisps, (150, 86, 46)))


def smoke_sprite(pixels: float, seed: int, shade: int, opacity: float = 1) -> Surface:
    puff = _resized(_smoke(seed % _SHAPES), coarse(round(pixels)))
    return faded(tint(puff, dim((shade, shade, shade + 5), 1.6)), stepped(opacity, 6))


def smoke(paint: Painter, centre: Point, radius: float, seed: int, shade: int, opacity: float = 1) -> None:
    if opacity > 0.08:
        paint.stamp(smoke_sprite(radius * paint.scale, seed, shade, opacity), centre)


def fireball_sprite(pixels: float, seed: int, cooling: float, steps: int = 6) -> Surface:
    return _resized(_fireball(seed % _SHAPES, stepped(clamp(cooling), steps)), coarse(round(pixels)))


def fireball(paint: Painter, centre: Point, radius: float, seed: int, cooling: float = 0, steps: int = 6) -> None:
    if settings.flashes:
        paint.add(fireball_sprite(radius * paint.scale, seed, cooling, steps), centre)


@lru_cache(maxsize=64)
def scatter(seed: int, count: int) -> list[Vector2]:
    """Directions, each with a speed of up to 1."""
    rng = Random(seed)
    return [Vector2(rng.uniform(0.3, 1), 0).rotate(rng.uniform(0, 360)) for _ in range(count)]


@lru_cache(maxsize=256)
def _spray(seed: int, count: int) -> list[tuple[float, int]]:
    return [(speed, round(degrees / 6) * 6) for speed, degrees in map(Vector2.as_polar, scatter(seed, count))]


def sparks(
    paint: Painter, centre: Vector2, reach: float, count: int, seed: int, age: float, colour: Colour = SPARK
) -> None:
    """`age` runs from 0 to 1 as they fly out and die."""
    if not settings.flashes:
        return
    head, shade = reach * ease_out(age), dim(colour, stepped(min(1, 2.2 * (1 - age)), 3))
    tail = max(0, head - min(26, reach * 0.3) * (1.1 - age))
    rays(paint, centre, _spray(seed % 16, count)[: round(count * min(1, 1.7 - age * 1.4))], tail, head, shade)


def draw_explosion(paint: Painter, centre: Vector2, radius: float, seed: int, age: float) -> None:
    """`age` runs from 0 to 1."""
    if not 0 <= age < 1:
        return
    if not settings.flashes:
        smoke(paint, centre, radius * (0.7 + age * 0.9), seed, 96, min(age * 4, 1 - age**2))
        return
    if radius > 13:
        smoke(paint, centre, radius * (0.9 + age * 0.7), seed, 44, 1 - age**2)
        sparks(paint, centre, radius * 2, min(26, int(radius * 0.4)), seed, age)
    glow(paint, centre, min(radius * 2.4, radius + 90), FIRE, 0.6 * (1 - age) ** 1.5)
    fireball(paint, centre, radius * (0.45 + 0.65 * ease_out(age * 2)), seed, (age - 0.3) / 0.7)


def draw_kill(paint: Painter, centre: Vector2, length: float, seed: int, age: float) -> None:
    """A ship's end: a chain of blasts along a big hull, one great fireball, and a ring."""
    if not 0 <= age < 1:
        return
    for index, way in enumerate(scatter(seed % 16, min(6, int(length / 40)))):
        draw_explosion(paint, centre + way * length * 0.42, length * 0.16, seed + index, age * 1.9 - index * 0.16)
    draw_explosion(paint, centre, max(9, length * 0.52), seed, age * 1.25)
    if age < 0.6 and settings.flashes:
        ring = _resized(
            _shockwave(seed % _SHAPES), coarse(round(clamp(length, 20, 240) * 1.3 * ease_out(age / 0.6) * paint.scale))
        )
        paint.add(tint(ring, dim(WHITE, stepped(1 - age / 0.6, 6))), centre)
