"""The sky behind everything: the plain nebula, or one of the painted ones."""

from random import Random
from zlib import crc32

import pygame

from game.paths import ASSETS
from game.rules.looks import BACKDROPS
from game.rules.scenario import Scenario
from game.ui.art.skies.bodies import BODIES, SIZE, sky_path
from game.ui.effects.light import glow_sprite
from game.ui.kit.canvas import Bounds
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import load_picture
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import SPACE, Colour, dim

NEBULA = ASSETS / "nebula.png"
PLAIN = BACKDROPS[0]
_CUT_ABOVE = 0.6
"""How much of what a wide window cuts from a painting comes off its top."""
_DIMMED = (132, 138, 150)
_TINTS = ((190, 210, 255), (255, 232, 205), (225, 232, 255))
_rng = Random(9)
_NEAR_STARS = [(_rng.random(), _rng.random(), _rng.uniform(0.03, 0.12), _rng.choice(_TINTS)) for _ in range(26)]


def sky_of(scenario: Scenario) -> str:
    """One that names no backdrop has the one that its title picks, on any machine."""
    return scenario.backdrop or BACKDROPS[crc32(scenario.title.encode(errors="replace")) % len(BACKDROPS)]


def _part_shown(size: tuple[int, int]) -> pygame.Rect:
    """The most of a painting that has the window's shape."""
    shrink = min(SIZE[0] / size[0], SIZE[1] / size[1])
    width, height = (max(1, round(side * shrink)) for side in size)
    return pygame.Rect((SIZE[0] - width) // 2, round((SIZE[1] - height) * _CUT_ABOVE), width, height)


@sprite
def _painting(sky: str, size: tuple[int, int], dimmed: bool) -> pygame.Surface:
    part = pygame.image.load(sky_path(sky)).subsurface(_part_shown(size)).convert(pygame.Surface((1, 1), 0, 32))
    if dimmed:
        part.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return part if part.size == size else pygame.transform.smoothscale(part, size)


@sprite
def _nebula(size: tuple[int, int], scale: float) -> pygame.Surface:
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


def _picture(paint: Painter, sky: str, dimmed: bool) -> pygame.Surface:
    size = paint.surface.size
    return _nebula(size, paint.scale) if sky == PLAIN else _painting(sky, size, dimmed)


def draw_backdrop(paint: Painter, drift: complex = 0, sky: str = PLAIN, dimmed: bool = False) -> None:
    """The nearest stars slide against `drift`, so that a moving camera shows as one. They pass behind the planets.

    A painting is `dimmed` where small words and thin lines must read over it. The plain nebula is dark enough.
    """
    paint.paste(_picture(paint, sky, dimmed))
    (width, height), drift, radius = paint.surface.size, drift * paint.scale, paint.px(9)
    shown, bodies, stars = _part_shown((width, height)), BODIES.get(sky, ()), []
    for x, y, depth, tint in _NEAR_STARS:
        across, down = (x * width - drift.real * depth) % width, (y * height + drift.imag * depth) % height
        painted_at = complex(*shown.topleft) + complex(across, down) * shown.width / width
        if all(abs(painted_at - body.at) > body.radius for body in bodies):
            stars.append((_star(radius, tint, depth), (across - radius, down - radius)))
    paint.surface.fblits(stars, pygame.BLEND_RGB_ADD)


def draw_sky_in(paint: Painter, box: Bounds, sky: str = PLAIN) -> None:
    """The part of the dimmed sky that lies behind a box."""
    area = paint.area(box)
    paint.surface.blit(_picture(paint, sky, True), area, area)


@sprite
def _scrim(width: int, height: int) -> pygame.Surface:
    scrim = pygame.Surface((width, height), pygame.SRCALPHA)
    for row in range(height):
        scrim.fill((*SPACE, round(215 * min(1, 3 * (1 - row / height)))), (0, row, width, 1))
    return scrim


def draw_scrim(paint: Painter, height: float) -> None:
    """Darken the top of the screen, so that a title reads over whatever flies beneath it."""
    paint.surface.blit(_scrim(paint.surface.width, paint.px(height)))
