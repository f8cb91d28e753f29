"""The end of a big hull: fire that boils out of the gap between its halves, a ring, and sparks.

It is made of many parts that each move smoothly, so that it holds up in slow motion.
"""

import math

import numpy as np
import pygame
from pygame import Vector2

from game.ui.effects.explosion import SPARK, fireball, smoke
from game.ui.effects.light import coarse, glow, glow_sprite, haze
from game.ui.effects.sheet import chance
from game.ui.effects.strokes import ANGLES, LEVELS, STROKES
from game.ui.effects.tracer import stroke_sheet
from game.ui.kit.easing import clamp, ease_out, stepped
from game.ui.kit.painter import Painter
from game.ui.kit.theme import FIRE, WHITE, Colour, dim, mix
from game.ui.preferences import settings

SECONDS = 1.9
_BALLS = (
    (0, 0.03, 0.21, 0, 1.9),
    (0.02, -0.2, 0.135, 0.03, 1.4),
    (-0.03, 0.24, 0.14, 0.08, 1.5),
    (0.07, -0.36, 0.08, 0.16, 0.9),
    (-0.06, 0.4, 0.08, 0.22, 0.9),
    (0.01, -0.07, 0.17, 0.55, 1.35),
    (-0.36, 0.08, 0.08, 0.4, 0.6),
    (0.34, -0.05, 0.07, 0.68, 0.6),
)
"""Where each fireball gets to along and across the hull, and its radius, in hull lengths; its start and its seconds."""


def draw_backlight(paint: Painter, centre: Vector2, length: float, age: float, colour: Colour) -> None:
    """It goes beneath the halves, which stand dark against it."""
    if 0 <= age < SECONDS and settings.flashes:
        strength = stepped(min(age / 0.08, 1 - age / SECONDS), 7)
        haze(paint, centre, min(length * 0.85, 250), colour, strength * 0.8)


def draw_breakup(
    paint: Painter, centre: Vector2, length: float, heading: float, seed: int, age: float, colour: Colour = FIRE
) -> None:
    """`age` is in seconds. Only fire has fireballs and smoke; any other colour is light let out of crystal."""
    if not 0 <= age < SECONDS:
        return
    left, near = 1 - age / SECONDS, length * paint.scale > 110
    if not settings.flashes:
        swell = min(age / 0.5, left)
        smoke(paint, centre, length * (0.16 + 0.1 * age), seed, 96, swell * (colour == FIRE))
        glow(paint, centre, length * 0.3, colour, swell * 0.35)
        return
    for number, (x, y, radius, start, seconds) in enumerate(_BALLS if near else _BALLS[:3]):
        life = (age - start) / seconds
        if not 0 < life < 1:
            continue
        out = ease_out(life * 1.2) if abs(x) < 0.2 else 1
        at = centre + Vector2(x, y * (1, -1)[seed % 2]).rotate(heading) * length * out
        size = length * radius * (0.3 + 0.7 * ease_out(life * 5))
        if colour == FIRE:
            fireball(paint, at, size, seed + number, (life - 0.38) / 0.62, 12)
        else:
            glow(paint, at, size * 1.5, mix(colour, WHITE, 0.3), 1 - life)
    glow(
        paint,
        centre,
        length * 0.24,
        (255, 236, 200) if colour == FIRE else WHITE,
        min(age / 0.05, 1 - age / 0.7, 1) * (age < 0.7),
    )
    _draw_ring(paint, centre * paint.scale, length * paint.scale, seed, age / 1.1, colour)
    _draw_sparks(paint, centre * paint.scale, length * paint.scale, heading, seed, age, colour)


def _draw_ring(paint: Painter, centre: Vector2, pixels: float, seed: int, age: float, colour: Colour) -> None:
    if age >= 1:
        return
    count, reach, radius = 110, pixels * 0.8 * ease_out(age), coarse(round(pixels * 0.1))
    puff = glow_sprite(radius, dim(colour, stepped(0.3 * min((1 - age) ** 2, age * 3), 40)))
    puffs = np.arange(count)
    turns = (puffs + chance(puffs, seed + 1)) * (2 * np.pi / count)
    wavering = 1 + 0.02 * np.sin(turns * 5 + seed) - 0.16 * chance(puffs, seed) ** 3
    corners = complex(*centre) - complex(radius, radius) + reach * wavering * np.exp(1j * turns)
    paint.surface.fblits([(puff, (at.real, at.imag)) for at in corners.tolist()], pygame.BLEND_RGB_ADD)


def _draw_sparks(
    paint: Painter, centre: Vector2, pixels: float, heading: float, seed: int, age: float, colour: Colour
) -> None:
    """Most of them fly out of the gap, to either side."""
    seeds = np.arange(int(clamp(pixels / 5, 12, 80))) + seed
    lives = (age - chance(seeds, 0) ** 3 * 0.8) / (0.6 + 0.5 * chance(seeds, 1))
    seeds, lives = seeds[(lives > 0) & (lives < 1)], lives[(lives > 0) & (lives < 1)]
    turns = math.radians(heading + 90) + np.pi * (
        seeds + (2 * chance(seeds, 2) - 1) ** 3 / 2 + chance(seeds, 4) / 4 - 1 / 8
    )
    reach = pixels * (0.25 + 0.6 * chance(seeds, 3)) * (1 - (1 - lives) ** 2)
    same, angles = np.zeros(len(seeds), np.intp), np.rint(turns * (ANGLES / 3 / np.pi)).astype(np.intp) * 3 % ANGLES
    strokes = np.where(lives < 0.6, STROKES.index("needle"), STROKES.index("slug"))
    look = same, strokes, same + (pixels > 260), ((1.3 - lives * 1.3) * LEVELS).astype(np.intp) | 1, angles
    stroke_sheet((SPARK if colour == FIRE else colour,)).draw(
        paint.surface, complex(*centre) + reach * np.exp(1j * turns), *look, flags=pygame.BLEND_RGB_ADD
    )
