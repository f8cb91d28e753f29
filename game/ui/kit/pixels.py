"""Between numpy arrays and surfaces. Arrays are indexed [x, y]."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, WHITE, Colour

Field = NDArray[Any]
NEARLY_CLEAR, NEARLY_SOLID = 8, 240


def load_picture(path: Path) -> pygame.Surface:
    """In the screen's order of channels, which blits many times faster than a PNG's. It needs no display."""
    return pygame.image.load(path).convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def to_surface(rgb: Field) -> pygame.Surface:
    surface = pygame.Surface(rgb.shape[:2], 0, 32)
    pygame.surfarray.blit_array(surface, np.clip(rgb, 0, 255).astype(np.uint8))
    return surface


def shaded(strength: Field, palette: Field) -> pygame.Surface:
    """Each strength, from 0 to 1, picks its colour from a `gradient`. It is several times faster than `tinted`."""
    surface = pygame.Surface(strength.shape, 0, 32)
    pygame.surfarray.blit_array(surface, palette.take((strength * (len(palette) - 1)).astype(np.intp), mode="clip"))
    return surface


def gradient(stops: Sequence[float], colours: Sequence[Colour]) -> Field:
    """The colours, blended between their stops from 0 to 1, as a surface's pixels."""
    steps = np.linspace(0, 1, 512)
    ramp = np.dstack([np.interp(steps, stops, channel) for channel in zip(*colours, strict=True)])
    return np.asarray(pygame.surfarray.array2d(to_surface(ramp))[0])


GREYS = gradient((0, 1), (BLACK, WHITE))


def with_alpha(rgb: Field, opacity: Field) -> pygame.Surface:
    surface = pygame.Surface(opacity.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = np.clip(rgb, 0, 255)
    pygame.surfarray.pixels_alpha(surface)[:] = np.clip(opacity, 0, 1) * 255
    return surface


def trimmed(image: pygame.Surface) -> pygame.Surface:
    """A copy without its clear margins, and with the same centre."""
    used = image.get_bounding_rect(NEARLY_CLEAR)
    spare = min(used.left, image.width - used.right), min(used.top, image.height - used.bottom)
    return image.subsurface(image.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


def packed(image: pygame.Surface) -> pygame.Surface:
    """A copy that blits several times faster, and should only be blitted.

    It is run-length encoded, which skips what is clear and copies what is solid. Scaling leaves no pixel quite either.
    """
    image = trimmed(image)
    alpha = pygame.surfarray.pixels_alpha(image)
    alpha[alpha < NEARLY_CLEAR], alpha[alpha > NEARLY_SOLID] = 0, 255
    del alpha
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@sprite
def faded(image: pygame.Surface, opacity: float) -> pygame.Surface:
    copy = image.copy()
    copy.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def tinted(strength: Field, colour: Sequence[float]) -> Field:
    return np.asarray(strength[..., None] * np.array(colour, np.float32))


def unit_grid(width: int, height: int) -> tuple[Field, Field]:
    """Coordinates running from -1 to 1 across a sprite: a column and a row, which broadcast to fill it."""
    across, down = (np.arange(count, dtype="f") * (2 / max(1, count - 1)) - 1 for count in (width, height))
    return across[:, None], down[None, :]


def turned_grid(reach: int, degrees: float) -> tuple[Field, Field]:
    """Pixels along and across a direction, over a square that reaches this far from its centre."""
    x, y = (axis * (reach - 0.5) for axis in unit_grid(reach * 2, reach * 2))
    cos, sin = np.float32(np.cos(np.radians(degrees))), np.float32(np.sin(np.radians(degrees)))
    return x * cos + y * sin, y * cos - x * sin


def noise(size: tuple[int, int], cells: int, seed: int, octaves: int = 5) -> Field:
    """Cloudy fractal noise, roughly 0 to 1."""
    rng = np.random.default_rng(seed)
    total, weights = np.zeros(size, np.float32), [0.58**octave for octave in range(octaves)]
    for octave, weight in enumerate(weights):
        across = cells * 2**octave
        coarse = rng.random((across + 1, max(2, across * size[1] // size[0]) + 1))
        smooth = pygame.transform.smoothscale(to_surface(tinted(coarse, WHITE)), size)
        total += pygame.surfarray.array_red(smooth) * np.float32(weight)
    return total / (255 * sum(weights))
