"""A planet's surface at dusk: dunes, grit and rocks, lit from the upper left as hulls are."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.kit.canvas import Point
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import Field, tinted, to_surface, unit_grid, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour, mix

TILE, _ROCK, _SHAPES = 768, 192, 7
_SAND, _SHADE, _STONE = (74, 54, 48), (20, 20, 34), (98, 82, 82)


def _rolling(size: int, seed: int, cycles: float, falloff: float) -> Field:
    """Noise of unit spread whose edges join, with features about `cycles` to a side."""
    frequency = np.hypot(np.fft.fftfreq(size, 1 / size)[:, None], np.fft.rfftfreq(size, 1 / size))
    spectrum = np.fft.rfft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.irfft2(spectrum / (1 + (frequency / cycles) ** falloff) * (frequency > 0))
    return np.asarray(field / field.std())


def _slope(height: Field) -> Field:
    """Positive where it faces the light."""
    return np.asarray(np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1)))


@sprite
def soil(sand: Colour) -> Surface:
    """A tile whose edges join."""
    hills, grit = _rolling(TILE, 3, 3, 2.6), _rolling(TILE, 5, 150, 3)
    x, y = np.indices((TILE, TILE)) * 2 * np.pi / TILE
    ripples = np.sin(44 * x + 17 * y + 5 * _rolling(TILE, 4, 4, 4)) * np.clip(_rolling(TILE, 6, 3, 4), 0, 1)
    pebbles = np.clip(_rolling(TILE, 7, 70, 5) + 0.5 * _rolling(TILE, 8, 5, 4) - 2.7, 0, 0.8)
    light = 0.47 + hills * 0.07 + _slope(hills * 0.9 + ripples * 0.055 + pebbles * 0.55) + grit * 0.025
    return to_surface(np.array(_SHADE) + tinted(np.clip(light, 0, 1.3), np.subtract(sand, _SHADE).tolist()))


@sprite
def _rock(shape: int, stone: Colour) -> Surface:
    """A boulder of flat faces, with its shadow. Its radius is a quarter of the sprite's width."""
    (x, y), rng = (axis * 2 for axis in unit_grid(_ROCK, _ROCK)), np.random.default_rng(shape)
    ways, tilts = np.linspace(0, 2 * np.pi, 9)[:-1] + rng.uniform(-0.3, 0.3, 8), rng.uniform(1.3, 2.6, 8)
    sides = [
        (rng.uniform(0.86, 1) - x * np.cos(way) - y * np.sin(way)) * tilt for way, tilt in zip(ways, tilts, strict=True)
    ]
    tops = [0.72 + x * across + y * down for across, down in rng.uniform(-0.45, 0.45, (4, 2))]
    height = np.min(sides + tops, axis=0) + _rolling(_ROCK, shape, 7, 2.3) * 0.03
    cover, lit = np.clip(height * 30, 0, 1), np.clip(0.5 + _slope(height) * 4.2 + height * 0.12, 0.16, 1.2)
    shadow = np.max(
        [np.roll(np.clip(height * 4 - step / 11, 0, 1), (step, step), (0, 1)) for step in range(2, 30, 3)], axis=0
    )
    return with_alpha(tinted(lit * cover, stone) + np.array((4, 4, 12)), np.maximum(cover, shadow * 0.55))


@sprite
def _sized_rock(shape: int, pixels: int, stone: Colour) -> Surface:
    return pygame.transform.smoothscale(_rock(shape, stone), (pixels, pixels))


def draw_rock(paint: Painter, centre: Point, radius: float, seed: int) -> None:
    stone = mix(paint.soil, WHITE, 0.14) if paint.soil else _STONE
    paint.stamp(_sized_rock(seed % _SHAPES, max(4, round(radius * paint.scale) * 4), stone), centre)


@lru_cache(maxsize=3)
def _sized_soil(pixels: int, sand: Colour) -> Surface:
    return pygame.transform.smoothscale(soil(sand), (pixels, pixels))


def draw_soil(paint: Painter, origin: Point, size: float) -> None:
    """Tiles this big, with a corner at `origin`, over all of the painter's clip."""
    tile, area = _sized_soil(paint.px(size), paint.soil or _SAND), paint.surface.get_clip()
    left, top = (
        edge - (edge - round(at * paint.scale)) % tile.width for at, edge in zip(origin, area.topleft, strict=True)
    )
    paint.surface.fblits(
        [(tile, (x, y)) for x in range(left, area.right, tile.width) for y in range(top, area.bottom, tile.width)]
    )
