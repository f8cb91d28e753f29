"""What lies behind everything: gas, far stars and a sun."""

from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.ui.art.scenery.brush import ROUGH, add_glow, around, grain, grid, shine, spot, swirled, turn
from game.ui.art.scenery.lights import LIGHTING
from game.ui.art.skies.brushes import ramp
from game.ui.kit.canvas import Point
from game.ui.kit.pixels import Field, tinted, to_surface
from game.ui.kit.theme import SPACE, WHITE, dim, mix

_GAS_ROWS, _STARS = 330, 700


def sky(size: tuple[int, int], light: str, seed: int, heart: Point | None = None, strength: float = 1) -> Surface:
    """A new picture of stars, and of gas that is thickest at `heart`."""
    lit, rng, height = LIGHTING[light], Random(seed), size[1]
    points = grid(pygame.Rect((0, 0), size), max(1, height / _GAS_ROWS)) / height
    middle = spot(heart or (size[0] * 0.35, height * 0.4)) / height
    slant = turn(rng.choice((-1, 1)) * rng.uniform(14, 40))
    at = swirled(points * 250, seed, 9)
    billows, near, far = grain(at, seed), (points - middle) / slant, (points - middle) / slant - 0.6 + 0.25j
    body = np.clip(0.62 + 0.26 * billows, 0.05, 2) ** 1.7 * (1 + 0.35 * np.exp(-abs(grain(at, seed + 1)) * 3.5))
    lanes = 1 - 0.66 * ramp(grain(at * 1.3, seed + 2), 0.1, 1.6)
    thick = np.tanh(np.exp(-((near.real / 0.72) ** 2) - (near.imag / 0.36) ** 2) * body * lanes * 1.3)
    thin = np.exp(-((far.real / 1.1) ** 2) - (far.imag / 0.6) ** 2) * np.clip(0.5 - 0.16 * billows, 0, 1) * lanes
    gas = tinted(thick, lit.gas) + tinted(thick**3 * 0.2, lit.sun) + tinted(thin, lit.far_gas)
    picture = pygame.transform.smoothscale(to_surface(gas * strength + np.array(SPACE, "f")), size)
    _add_stars(picture, rng, light)
    return picture


def _add_stars(picture: Surface, rng: Random, light: str) -> None:
    unit = picture.height / 900
    for _ in range(_STARS):
        at, power = (int(rng.random() * picture.width), int(rng.random() * picture.height)), rng.random() ** 5
        colour = dim(mix(WHITE, LIGHTING[light].sun, rng.random()), 0.14 + power * 0.7)
        picture.fill(colour, (at, (max(1, round(unit * (0.8 + power))),) * 2), pygame.BLEND_RGB_ADD)
        if power > 0.8:
            add_glow(picture, (at[0] + unit, at[1] + unit), 2 + 7 * unit, colour, 0.7)


def add_star(picture: Surface, at: Point, radius: float, light: str) -> None:
    """A sun too bright to have an edge. A radius of an eightieth of the picture's height suits most."""
    lit = LIGHTING[light]

    def glare(points: Field) -> Field:
        offset = (points - spot(at)) / radius
        distance = abs(offset) + 1e-3
        rays = 1 + 0.05 * grain(offset / distance * 40, 7, ROUGH)
        spikes = np.exp(-abs(offset.imag) * 7 - distance / 4.5) + np.exp(-abs(offset.real) * 8 - distance / 2)
        heart = np.exp(-distance / (1.3 * rays)) * 1.3 + np.exp(-(distance**4)) * 2 + spikes * 0.7
        halo = np.exp(-distance / (5 * rays)) * 0.5
        return np.asarray((tinted(halo, lit.air) + tinted(heart, lit.sun)) * ramp(distance, 22, 10)[..., None])

    shine(picture, around(picture, at, radius * 22), glare, max(1, radius / 9))
