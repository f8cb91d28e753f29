"""Clouds and stars, always darker than any hull."""

from random import Random

import pygame

from game.paths import ASSETS
from game.ui.effects.light import glow_sprite
from game.ui.kit.canvas import Bounds
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import load_picture
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import SPACE, Colour, dim

NEBULA = ASSETS / "nebula.png"
_TINTS = ((190, 210, 255), (255, 232, 205), (225, 232, 255))
_rng = Random(9)
_NEAR_STARS = [(_rng.random(), _rng.random(), _rng.uniform(0.03, 0.12), _rng.choice(_TINTS)) for _ in range(26)]


@sprite
def _sky(size: tuple[int, int], scale: float) -> pygame.Surface:
    sky, rng = pygame.Surface(size, 0, 32), Random(4)
    sky.blit(pygame.transform.smoothscale(load_picture(NEBULA), size))
    for _ in range(int(size[0] * size[1] / scale**2 / 1700)):
        at, brightness = (rng.randrange(size[0]), rng.randrange(size[1])), rng.random() ** 4
        colour = dim(rng.choice(_TINTS), 0.2 + round(brightness * 5) / 8)
        sky.fill(colour, (at, (max(1, round(scale * 0.9)),) * 2), pygame.BLEND_RGB_ADD)
        if brightness > 0.5:
            halo = glow_sprite(max(2, round(4 * scale)), dim(colour, 0.7))
            sky.blit(halo, halo.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)
    return sky


@sprite
def _star(radius: int, tint: Colour, depth: float) -> pygame.Surface:
    star, core = glow_sprite(radius, dim(tint, depth * 2)).copy(), glow_sprite(max(2, round(radius * 0.36)), tint)
    star.blit(core, core.get_rect(center=(radius, radius)), special_flags=pygame.BLEND_RGB_ADD)
    return star


def draw_backdrop(paint: Painter, drift: complex = 0) -> None:
    """The nearest stars slide against `drift`, so that a moving camera shows as one."""
    paint.paste(_sky(paint.surface.size, paint.scale))
    (width, height), drift, radius = paint.surface.size, drift * paint.scale, paint.px(9)
    stars = [
        (
            _star(radius, tint, depth),
            ((x * width - drift.real * depth) % width - radius, (y * height + drift.imag * depth) % height - radius),
        )
        for x, y, depth, tint in _NEAR_STARS
    ]
    paint.surface.fblits(stars, pygame.BLEND_RGB_ADD)


def draw_sky_in(paint: Painter, box: Bounds) -> None:
    """The part of the sky that lies behind a box."""
    area = paint.area(box)
    paint.surface.blit(_sky(paint.surface.size, paint.scale), area, area)


@sprite
def _scrim(width: int, height: int) -> pygame.Surface:
    scrim = pygame.Surface((width, height), pygame.SRCALPHA)
    for row in range(height):
        scrim.fill((*SPACE, round(215 * min(1, 3 * (1 - row / height)))), (0, row, width, 1))
    return scrim


def draw_scrim(paint: Painter, height: float) -> None:
    """Darken the top of the screen, so that a title reads over whatever flies beneath it."""
    paint.surface.blit(_scrim(paint.surface.width, paint.px(height)))
