"""Glows and streaks: light on black, added to the frame."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.ui.kit.canvas import Point
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import GREYS, shaded, turned_grid, unit_grid
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour, dim
from game.ui.preferences import settings

LINK = 20
"""Pixels between the links of a long line of light. Their ends fade into each other, so it can be any length."""


class Light(Painter):
    """Stands in for a painter, and notes the lights that are added, so that they can all be added again at once."""

    def __init__(self, scale: float) -> None:
        self.scale, self._lights = scale, list[tuple[Surface, float, float]]()

    def add(self, light: Surface, centre: Point) -> None:
        self._lights.append(
            (light, centre[0] * self.scale - light.width / 2, centre[1] * self.scale - light.height / 2)
        )

    def shine(self, paint: Painter, at: Point) -> None:
        x, y = at[0] * self.scale + 0.5, at[1] * self.scale + 0.5
        paint.surface.fblits([(light, (x + left, y + top)) for light, left, top in self._lights], pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4096)
def coarse(pixels: int) -> int:
    """A size rounded to within about a twelfth, so that few sprites serve all sizes."""
    step = 1 << max(0, pixels.bit_length() - 4)
    return max(2, round(pixels / step) * step)


@sprite
def _white_glow(radius: int) -> Surface:
    if radius > 48:
        return pygame.transform.smoothscale(_white_glow(48), (radius * 2, radius * 2))
    return shaded(np.clip(1 - np.hypot(*unit_grid(radius * 2, radius * 2)), 0, 1) ** 2.6, GREYS)


@sprite
def tint(light: Surface, colour: Colour) -> Surface:
    copy = light.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copy


@sprite
def glow_sprite(radius: int, colour: Colour) -> Surface:
    return tint(_white_glow(radius), colour)


@sprite
def _glow_at(radius: int, colour: Colour, level: int) -> Surface:
    return glow_sprite(radius, dim(colour, level / 12))


def glow(paint: Painter, centre: Point, radius: float, colour: Colour, strength: float = 1) -> None:
    if level := round(strength * 12 if settings.flashes else min(strength, 0.35) * 12 * (colour != WHITE)):
        paint.add(_glow_at(coarse(round(radius * paint.scale)), colour, level), centre)


def fire_blend() -> int:
    """Fire adds up to white where it meets. With reduced flashing, only the brightest of it shows there."""
    return pygame.BLEND_RGB_ADD if settings.flashes else pygame.BLEND_RGB_MAX


def flare(paint: Painter, centre: Point, radius: float, colour: Colour, strength: float = 1) -> None:
    """The glow of a gun or a shot."""
    if settings.flashes:
        glow(paint, centre, radius, colour, strength)
    elif colour != WHITE and (level := round(min(strength, 0.5) * 12)):
        paint.stamp(_glow_at(coarse(round(radius * paint.scale)), colour, level), centre, fire_blend())


@sprite
def _white_haze(radius: int) -> Surface:
    soft = shaded(np.clip(1 - np.hypot(*unit_grid(64, 64)) ** 1.3, 0, 1) ** 2.2, GREYS)
    return pygame.transform.smoothscale(soft, (radius * 2, radius * 2))


def haze(paint: Painter, centre: Point, radius: float, colour: Colour, strength: float) -> None:
    """A broad, faint glow, which changes by fine steps."""
    if level := round(strength * (24 if settings.flashes else 12)):
        paint.add(tint(_white_haze(coarse(round(radius * paint.scale))), dim(colour, level / 24)), centre)


def add_centred(image: Surface, light: Surface, centre: Point) -> None:
    """In pixels."""
    image.blit(light, light.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@sprite
def _level_streak(length: int, width: int, colour: Colour, fade: float) -> Surface:
    along, across = unit_grid(length, width)
    progress = (along + 1) / 2
    envelope = progress**fade * np.clip((1 - progress) * length / 3, 0, 1)
    halo = np.clip(1 - abs(across), 0, 1) ** 3
    core = np.exp(-((across * min(8, width / 1.6)) ** 2)) * envelope**2
    image = shaded(halo * envelope, GREYS)
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(shaded(core * (max(colour) / 300), GREYS), special_flags=pygame.BLEND_RGB_ADD)
    return image


@sprite
def _streak(length: int, width: int, colour: Colour, fade: float, degrees: int) -> Surface:
    return pygame.transform.rotozoom(_level_streak(length, width, colour, fade), -degrees, 1)


def streak(paint: Painter, tail: Point, head: Point, width: float, colour: Colour, fade: float = 1) -> None:
    """A short line of light with a white core, brightest at its head."""
    across, down = head[0] - tail[0], head[1] - tail[1]
    span = math.hypot(across, down) or 1e-6
    length = coarse(int(span * paint.scale) + 1)
    step = 2 if length > 40 else 6
    degrees = round(math.degrees(math.atan2(down, across)) / step) * step
    back = length / paint.scale / span / 2
    image = _streak(length, coarse(round(width * paint.scale)) | 1, colour, fade, degrees)
    paint.add(image, (head[0] - across * back, head[1] - down * back))


def rays(
    paint: Painter, centre: Point, ways: Sequence[tuple[float, int]], tail: float, head: float, colour: Colour
) -> None:
    """Thin streaks flying out from `centre`. Each way is a share of `tail` and `head`, and a heading in degrees."""
    scale, lights = paint.scale, []
    x, y, width = centre[0] * scale, centre[1] * scale, coarse(round(5 * scale)) | 1
    for share, degrees in ways:
        length = int((head - tail) * share * scale) // 3 * 3 + 3
        image = _streak(length, width, colour, 1, degrees)
        at = cmath.rect(head * share * scale - length / 2, math.radians(degrees))
        lights.append((image, (x + at.real - image.width / 2, y + at.imag - image.height / 2)))
    paint.surface.fblits(lights, pygame.BLEND_RGB_ADD)


@sprite
def _white_link(width: int, degrees: int) -> Surface:
    along, across = turned_grid(LINK + width // 2, degrees)
    window = np.cos(np.clip(along / LINK, -1, 1) * np.pi / 2) ** 2
    image = shaded(window * np.clip(1 - abs(across) / width, 0, 1) ** 2.4, GREYS)
    spare = max(0, int(image.height / 2 - width - LINK * abs(math.sin(math.radians(degrees)))))
    return image.subsurface(image.get_rect().inflate(0, -2 * spare)).copy()


@sprite
def link_sprite(width: int, degrees: int, colour: Colour) -> Surface:
    """`width` is pixels from the line's middle to its edge."""
    return tint(_white_link(width, degrees), colour)
