"""Laying light and shade on a picture. Fields hold a point as a complex number."""

import cmath
from collections.abc import Callable

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.ui.art.skies.brushes import TILE, fractal, graded, ramp
from game.ui.kit.canvas import Bounds, Point
from game.ui.kit.pixels import Field, tinted, to_surface, with_alpha
from game.ui.kit.theme import BLACK, SPACE, WHITE, Colour

ROUGH, CLOUDY, SMOOTH = 1.3, 1.7, 2.5
_GOLDEN = 0.6180339887


def spot(point: Point) -> complex:
    return complex(point[0], point[1])


def turn(degrees: float) -> complex:
    return cmath.rect(1, np.radians(degrees))


def grain(at: Field, seed: int, slope: float = CLOUDY) -> Field:
    """Noise about 0 with a spread of 1, whose widest swells are some 300 across."""
    seed %= 9973
    return fractal(at + complex(seed * _GOLDEN % 1, seed * seed * _GOLDEN % 1) * TILE, 0, slope)


def swirled(at: Field, seed: int, swirl: float) -> Field:
    return np.asarray(at + swirl * (grain(at, seed + 50, SMOOTH) + 1j * grain(at, seed + 90, SMOOTH)))


def grid(area: Rect, step: float = 1) -> Field:
    """The middle of every `step` pixels of an area."""
    across, down = (
        (np.arange(count, dtype="f") + 0.5) * (length / count) + start
        for start, length in ((area.x, area.width), (area.y, area.height))
        for count in [max(2, round(length / step))]
    )
    return np.asarray(across[:, None] + 1j * down[None, :], np.complex64)


def in_pixels(shares: Bounds, size: tuple[int, int]) -> Bounds:
    """An area that is given in shares of a picture."""
    return shares[0] * size[0], shares[1] * size[1], shares[2] * size[0], shares[3] * size[1]


def around(picture: Surface, at: Point, reach: float) -> Rect:
    """The part of a picture that is within reach of a point."""
    return Rect(FRect(at[0] - reach, at[1] - reach, reach * 2, reach * 2)).clip(picture.get_rect())


def shine(picture: Surface, area: Rect, light: Callable[[Field], Field], step: float = 1) -> None:
    """Add the light that a function gives to each point."""
    if area:
        image = smoothscale(to_surface(light(grid(area, step))), area.size)
        picture.blit(image, area, special_flags=pygame.BLEND_RGB_ADD)


def coat(picture: Surface, area: Rect, paint: Callable[[Field], tuple[Field, Field]], step: float = 1) -> None:
    """Lay on the colour and the opacity that a function gives to each point."""
    if area:
        picture.blit(smoothscale(with_alpha(*paint(grid(area, step))), area.size), area)


def add_glow(picture: Surface, at: Point, radius: float, colour: Colour, strength: float = 1) -> None:
    def light(points: Field) -> Field:
        return tinted(np.clip(1 - abs(points - spot(at)) / radius, 0, 1) ** 2.6 * strength, colour)

    shine(picture, around(picture, at, radius), light, max(1, radius / 60))


def add_ray(picture: Surface, start: Point, end: Point, widths: Point, colour: Colour, fade: float = 1) -> None:
    """A shaft of light that dies away towards its end. `widths` are those of its start and its end."""
    way, spare = spot(end) - spot(start), max(widths[0], widths[1]) * 2

    def light(points: Field) -> Field:
        place = (points - spot(start)) / way
        along = np.clip(place.real, 0, 1)
        aside = (
            np.hypot(place.imag, np.minimum(place.real, 0)) * abs(way) / (widths[0] + (widths[1] - widths[0]) * along)
        )
        return tinted(np.exp(-(aside**2) * 2) * (1 - along) ** fade, colour)

    area = FRect(start, Vector2(end) - start)
    area.normalize()
    shine(picture, Rect(area.inflate(spare, spare)).clip(picture.get_rect()), light, max(1, spare / 30))


def heat(strength: Field) -> Field:
    """The light of something that burns, from dull red through orange at 1 to white."""
    return graded(strength, (0, 0.35, 0.9, 1.5, 2.2), (BLACK, (130, 24, 8), (250, 116, 24), (255, 214, 110), WHITE))


def add_flame(picture: Surface, foot: Point, tip: Point, seed: int) -> None:
    def light(points: Field) -> Field:
        place = (points - spot(foot)) / (spot(tip) - spot(foot))
        tongues = grain(swirled(place.real * 70 + 170j * place.imag, seed, 7), seed)
        body = np.exp(-((place.imag / 0.2) ** 2)) * ramp(place.real, -0.14, 0.04) * ramp(place.real, 1, -0.2)
        return heat(body * np.clip(1.7 + tongues * (0.3 + place.real), 0, 3))

    shine(picture, around(picture, foot, abs(spot(tip) - spot(foot))), light, 2)


def add_veil(picture: Surface, clear: Point, dark: Point, strength: float = 0.86) -> None:
    """Darken a picture under words: not at all as far as one point, and fully beyond another."""

    def paint(points: Field) -> tuple[Field, Field]:
        along = ((points - spot(clear)) / (spot(dark) - spot(clear))).real
        return np.array(SPACE), ramp(along, 0, 1) * strength

    coat(picture, picture.get_rect(), paint, 6)


def add_bloom(picture: Surface, light: Surface, colour: Colour, times: int) -> None:
    """Add a layer of light on black, and a halo of this colour round it, so many times over."""
    picture.blit(light, special_flags=pygame.BLEND_RGB_ADD)
    for rows in (270, 70):
        small = smoothscale(light, (max(1, light.width * rows // light.height), rows))
        rgb = pygame.surfarray.array3d(pygame.transform.gaussian_blur(small, 4)) * (np.array(colour, "f") / 255 * times)
        picture.blit(smoothscale(to_surface(rgb), light.size), special_flags=pygame.BLEND_RGB_ADD)
