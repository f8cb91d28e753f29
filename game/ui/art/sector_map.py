"""The pictures on a sector's map: its sky, its gate, and the red that the pursuit spreads."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.scenery.brush import add_ray, add_veil
from game.ui.art.scenery.rocks import add_rocks
from game.ui.art.scenery.sky import add_star, sky
from game.ui.art.scenery.worlds import Kind, add_planet
from game.ui.kit.canvas import Canvas, arc_points, polar
from game.ui.kit.pixels import with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import PLAYER, SPACE, Colour, dim, mix

Share = tuple[float, float]
_WORLDS: tuple[Kind, ...] = "living", "ringed", "barren"
_RED, _WASH_STEP = (196, 34, 40), 2


class Heavens(NamedTuple):
    """All that decides a map's sky. Its points are shares of the picture."""

    light: str
    sector: int
    seed: int
    corner: Share
    """The map's bottom right."""
    routes: tuple[tuple[Colour, tuple[Share, ...]], ...]
    """Each glows along its length."""


def paint_heavens(heavens: Heavens, size: tuple[int, int]) -> Surface:
    light, seed, rng, height = heavens.light, heavens.seed, Random(heavens.seed), size[1]
    corner = Vector2(heavens.corner).elementwise() * Vector2(size)

    def at(x: float, y: float) -> Vector2:
        return corner.elementwise() * Vector2(x + rng.uniform(-0.02, 0.02), y + rng.uniform(-0.01, 0.01))

    sun, kind = at(0.93, 0.23), _WORLDS[heavens.sector % len(_WORLDS)]
    picture = sky(size, light, seed, at(0.66, 0.42), 0.78)
    add_star(picture, sun, height / 52, light)
    radius = corner.y * (0.13 if kind == "ringed" else 0.25)
    add_planet(picture, at(0.93, 0.9 if kind == "ringed" else 1.02), radius, light, sun, seed, kind)
    add_planet(picture, at(0.17, 0.2), height / 38, light, sun, seed + 1, "barren")
    belt = corner.y * 0.26, corner.x * 0.022
    add_rocks(picture, at(0.55, 0.55), belt, 130, height / 95, light, sun, seed, rng.choice((68, 112)))
    for colour, shares in heavens.routes:
        _add_route(picture, [Vector2(each).elementwise() * Vector2(size) for each in shares], colour)
    add_veil(picture, (0, corner.y * 0.92), (0, corner.y * 1.1), 0.85)
    return picture


def _add_route(picture: Surface, points: Sequence[Vector2], colour: Colour) -> None:
    for start, end in pairwise(points):
        for first, second in ((start, end), (end, start)):
            add_ray(picture, first, second, (picture.height / 70,) * 2, dim(colour, 0.17))


@sprite
def top_shade(width: int, height: int) -> Surface:
    """For words to stand on. Its size is in pixels."""
    depth = np.clip(np.linspace(2.2, 0, height), 0, 1)
    return pygame.transform.scale(with_alpha(np.array(SPACE), depth[None] ** 1.5 * 0.82), (width, height))


@sprite
def gate_sprite(radius: float, scale: float) -> Surface:
    canvas = Canvas((radius * 2 + 2,) * 2, scale, SPACE)
    at, unit = canvas.centre, radius / 46
    for ring in range(36, 0, -2):
        canvas.circle(at, ring * unit, mix((6, 40, 78), (190, 240, 255), (1 - ring / 36) ** 2.4))
    for angle in range(0, 360, 60):
        canvas.path([polar(at, step * unit, angle + step * 5.5) for step in range(4, 35)], PLAYER, 1.5 * unit)
    for angle in range(0, 360, 45):
        for outer, inner, colour in ((46, 33, (40, 52, 72)), (44, 38, (170, 190, 210))):
            rim = arc_points(at, outer * unit, angle + 3, angle + 42, 6)
            canvas.polygon(rim + arc_points(at, inner * unit, angle + 42, angle + 3, 6), colour)
        canvas.arrowhead(polar(at, 30 * unit, angle), angle + 180, PLAYER, 13 * unit)
    return canvas.finished()


@sprite
def pursuit_wash(edge: tuple[int, ...], height: int, scale: float) -> Surface:
    """Red from the left as far as `edge`, whose values are evenly spread down the height."""
    width = max(_WASH_STEP, *edge)
    x, y = np.ogrid[0:width:_WASH_STEP, 0:height:_WASH_STEP]
    behind = (np.interp(y, np.linspace(0, height, len(edge)), edge) - x).astype("f")
    depth = 0.2 + 0.4 * np.exp(-abs(behind) / 46) + 0.06 * ((x + y) % 22 < 8)
    wash = with_alpha(np.array(_RED), np.clip(behind / _WASH_STEP, 0, 1) * depth)
    return pygame.transform.smoothscale(wash, (round(width * scale), round(height * scale)))
