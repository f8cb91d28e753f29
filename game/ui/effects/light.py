"""Glows and streaks: light on black, added to the frame."""

import math

import numpy as np
import pygame
from pygame import Surface

from game.ui.art.canvas import Point
from game.ui.art.pixels import tinted, to_surface, unit_grid
from game.ui.easing import stepped
from game.ui.painter import Painter
from game.ui.sprites import sprite
from game.ui.theme import WHITE, Colour, dim


def coarse(pixels: float) -> int:
    """A size rounded to within about a twelfth, so that few sprites serve all sizes."""
    step = 1 << max(0, int(pixels).bit_length() - 4)
    return max(2, round(pixels / step) * step)


@sprite
def _white_glow(radius: int) -> Surface:
    if radius > 48:
        return pygame.transform.smoothscale(_white_glow(48), (radius * 2, radius * 2))
    return to_surface(tinted(np.clip(1 - np.hypot(*unit_grid(radius * 2, radius * 2)), 0, 1) ** 2.6, WHITE))


@sprite
def tint(light: Surface, colour: Colour) -> Surface:
    copy = light.copy()
    copy.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copy


@sprite
def glow_sprite(radius: int, colour: Colour) -> Surface:
    return tint(_white_glow(radius), colour)


def glow(paint: Painter, centre: Point, radius: float, colour: Colour, strength: float = 1) -> None:
    if strength := stepped(strength, 12):
        paint.add(glow_sprite(coarse(radius * paint.scale), dim(colour, strength)), centre)


@sprite
def _level_streak(length: int, width: int, colour: Colour, fade: float) -> Surface:
    along, across = unit_grid(length, width)
    progress = (along + 1) / 2
    envelope = progress**fade * np.clip((1 - progress) * length / 3, 0, 1)
    halo = np.clip(1 - abs(across), 0, 1) ** 3
    core = np.exp(-((across * min(8, width / 1.6)) ** 2)) * envelope**2
    return to_surface(tinted(halo * envelope, colour) + tinted(core, [max(colour) * 0.85] * 3))


@sprite
def _streak(length: int, width: int, colour: Colour, fade: float, degrees: int) -> Surface:
    return pygame.transform.rotozoom(_level_streak(length, width, colour, fade), -degrees, 1)


def streak(paint: Painter, tail: Point, head: Point, width: float, colour: Colour, fade: float = 1) -> None:
    """A short line of light with a white core, brightest at its head."""
    across, down = head[0] - tail[0], head[1] - tail[1]
    span = math.hypot(across, down) or 1e-6
    length = coarse(span * paint.scale + 1)
    step = 2 if length > 40 else 6
    degrees = round(math.degrees(math.atan2(down, across)) / step) * step
    back = length / paint.scale / span / 2
    image = _streak(length, coarse(width * paint.scale) | 1, colour, fade, degrees)
    paint.add(image, (head[0] - across * back, head[1] - down * back))
