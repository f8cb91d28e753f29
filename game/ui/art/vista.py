"""Painted skies for the screens between battles: lit clouds, a sun and a planet, made once for each window size."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.backdrop import draw_backdrop
from game.ui.effects.light import glow_sprite
from game.ui.kit.canvas import polar
from game.ui.kit.painter import Painter, blank
from game.ui.kit.pixels import Field, noise, tinted, to_surface, unit_grid, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import SPACE, Colour, dim

Share = tuple[float, float]
"""A point, as shares of the window's width and height."""
_CLOUD_GRID, _PLANET_RADIUS = (480, 270), 300


class Planet(NamedTuple):
    at: Share
    radius: float
    """As a share of the window's height."""
    deep: Colour
    pale: Colour
    air: Colour
    ringed: bool = False


class Vista(NamedTuple):
    clouds: tuple[tuple[Share, float, Colour], ...]
    """Each one's middle, its reach as a share of the width, and its light."""
    planet: Planet
    sun: Share | None
    seed: int


YARD = Vista(
    (((0.42, 0.42), 0.34, (16, 48, 82)), ((0.66, 0.04), 0.24, (78, 46, 30))),
    Planet((0.62, 0.86), 0.42, (16, 34, 66), (62, 86, 116), (90, 140, 210)),
    None,
    41,
)
REACH = Vista(
    (((0.7, 0.08), 0.27, (104, 48, 30)), ((0.42, 0.62), 0.24, (12, 54, 88)), ((0.24, 0.3), 0.22, (50, 26, 92))),
    Planet((0.66, 0.97), 0.19, (30, 48, 92), (150, 160, 180), (90, 140, 230), ringed=True),
    (0.68, 0.045),
    17,
)


def _billows(cells: int, seed: int) -> Field:
    return np.asarray((noise(_CLOUD_GRID, cells, seed) - 0.5) * 2.6 + 0.5)


@sprite
def _clouds(vista: Vista) -> Surface:
    x, y = (axis / 2 + 0.5 for axis in unit_grid(*_CLOUD_GRID))
    light = np.zeros((*_CLOUD_GRID, 3), np.float32)
    for number, ((across, down), reach, colour) in enumerate(vista.clouds):
        falloff = np.exp(-((x - across) ** 2 + ((y - down) * 0.56 + (x - across) * 0.3) ** 2 * 2.6) / reach**2)
        light += tinted(falloff * (0.2 + np.clip(_billows(6, vista.seed + number * 5), 0, 1.1) ** 2 * 1.7), colour)
    light *= 1 - 0.6 * np.clip(_billows(8, vista.seed + 40) * 3 - 1.5, 0, 1)[..., None]
    return pygame.transform.gaussian_blur(to_surface(light), 1)


@sprite
def _globe(planet: Planet, seed: int) -> Surface:
    """Lit from the upper left, with its air and any ring."""
    radius, span = (_PLANET_RADIUS // 2, 2.1) if planet.ringed else (_PLANET_RADIUS, 1.12)
    size = (round(radius * 2 * span), round(radius * 2.24))
    x, y = unit_grid(*size)
    x, y = x * span, y * 1.12
    r, towards = np.hypot(x, y), polar((0, 0), 1, -125)
    z, side = np.sqrt(np.clip(1 - r**2, 0, 1)), x * towards.x + y * towards.y
    u, v = x * 0.95 - y * 0.3, x * 0.3 + y * 0.95
    rng = np.random.default_rng(seed)
    latitude = v - z * 0.24 + (noise(size, 12, seed, 3) - 0.5) * 0.08
    bands = np.interp(latitude, np.linspace(-1.3, 1.3, 64), rng.random(64)) * 0.6 + 0.25
    day = np.clip(side * 0.95 + z * 0.3 + 0.04, 0, 1) ** 1.15
    rgb = (tinted(bands, planet.pale) + tinted(1 - bands, planet.deep)) * (0.05 + day[..., None]) + SPACE
    rgb += tinted((1 - z) ** 3 * np.clip(side + 0.35, 0.05, 1) * 0.7, planet.air)
    cover, air = np.clip((1 - r) * radius, 0, 1), np.exp(-abs(r - 1) * 46) * np.clip(side + 0.4, 0, 1) * 0.8
    image = with_alpha(tinted(np.ones(size, np.float32), planet.air), air)
    image.blit(with_alpha(rgb, cover))
    if planet.ringed:
        grooves = np.interp(np.hypot(u, v / 0.24), np.linspace(1.3, 2, 22), rng.random(22) * 0.5 + 0.2, 0, 0)
        shine = np.clip(0.62 + side * 0.32, 0.15, 1)
        image.blit(with_alpha(tinted(shine, planet.pale), grooves * np.where(v > 0, 1, 1 - cover)))
    return image


def _draw_sun(paint: Painter, at: Vector2, radius: float) -> None:
    warm = (255, 170, 100)
    for reach, strength in ((12, 0.35), (5.5, 0.7), (2.8, 1)):
        paint.add(glow_sprite(paint.px(radius * reach), dim(warm, strength)), at)
    for across, down in ((20, 0.8), (0.7, 8)):
        size = paint.px(radius * across), paint.px(radius * down)
        paint.add(pygame.transform.smoothscale(glow_sprite(48, warm), size), at)
    for _ in range(6):
        paint.add(glow_sprite(paint.px(radius * 1.6), (255, 240, 214)), at)


@sprite
def _painted(vista: Vista, size: tuple[int, int]) -> Surface:
    paint, planet = Painter(blank(size)), vista.planet
    draw_backdrop(paint)
    paint.surface.blit(pygame.transform.smoothscale(_clouds(vista), size), special_flags=pygame.BLEND_RGB_ADD)
    if vista.sun:
        _draw_sun(paint, Vector2(vista.sun[0] * paint.width, vista.sun[1] * paint.height), paint.height / 45)
    globe = _globe(planet, vista.seed)
    globe = pygame.transform.smoothscale_by(globe, planet.radius * size[1] * 2.24 / globe.height)
    paint.stamp(globe, (planet.at[0] * paint.width, planet.at[1] * paint.height))
    return paint.surface


def draw_vista(paint: Painter, vista: Vista) -> None:
    paint.paste(_painted(vista, paint.surface.size))
