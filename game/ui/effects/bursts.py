"""Small fireballs and flashes by the hundred, each one sprite."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.motion.handling import Indices, Numbers, Points
from game.ui.effects.explosion import fireball_sprite, scatter
from game.ui.effects.light import add_centred, fire_blend, glow_sprite
from game.ui.effects.sheet import Sheet
from game.ui.kit.easing import ease_out
from game.ui.kit.theme import FIRE, WHITE, Colour, dim, mix
from game.ui.preferences import settings

RADII = (4, 6, 9, 13, 19, 27, 38)
"""Pixels."""
_SHAPES, _FRAMES = 3, 10
_STEPS = np.array(RADII[1:]) * 0.84


@lru_cache(maxsize=8)
def _sheet(colour: Colour, flashes: bool) -> Sheet:
    def burst(size: int, shape: int, frame: int) -> Surface:
        radius, age = RADII[size], (frame + 0.5) / _FRAMES
        if not flashes:
            return glow_sprite(radius * 2, dim(colour, 0.6 * min(age, 1 - age)))
        image = glow_sprite(round(radius * 2.2), dim(colour, 0.85 * (1 - age))).copy()
        centre = Vector2(image.size) / 2
        if colour == FIRE:
            heart = fireball_sprite(radius * (0.55 + 0.6 * ease_out(age * 2)), shape, (age - 0.3) / 0.7)
        else:
            heart = glow_sprite(radius, dim(WHITE, (1 - age) ** 2))
        add_centred(image, heart, centre)
        for way in scatter(shape, size * 2 if size > 1 else 0):
            head = way * radius * 2.1 * ease_out(age)
            ink = dim(mix(colour, WHITE, 0.4), 1 - age**2)
            pygame.draw.aaline(image, ink, centre + head * (0.7 + age * 0.25), centre + head)
        return image

    return Sheet(burst, len(RADII), _SHAPES, _FRAMES)


def draw_bursts(
    surface: Surface, centres: Points, radii: Numbers, seeds: Indices, ages: Numbers, colour: Colour = FIRE
) -> None:
    """In pixels. Ages run from 0 to 1. Only fire has a fireball; any other colour is a flash."""
    live = np.flatnonzero((ages >= 0) & (ages < 1))
    if not len(live):
        return
    looks = np.searchsorted(_STEPS, radii[live]), seeds[live] % _SHAPES, (ages[live] * _FRAMES).astype(np.intp)
    _sheet(colour, settings.flashes).draw(surface, centres[live], *looks, flags=fire_blend())
