"""The marks that damage leaves on a hull. They lie where its seed puts them, and deepen as more come."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.ui.art.civil import CIVIL
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import Model
from game.ui.effects.light import coarse
from game.ui.kit.pixels import Field, noise, tinted, unit_grid, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour, mix

SCORCH, BREACH, HOLE = 1, 2, 3
DEPTHS = (
    (),
    (SCORCH,),
    (SCORCH, SCORCH),
    (SCORCH, SCORCH, SCORCH),
    (SCORCH, SCORCH, SCORCH, SCORCH),
    (BREACH, BREACH, SCORCH, SCORCH),
    (BREACH, BREACH, BREACH, SCORCH, SCORCH),
    (HOLE, BREACH, BREACH, BREACH, BREACH, SCORCH),
    (HOLE, BREACH, BREACH, HOLE, BREACH, BREACH),
)
"""Of each mark, by the eighths of its hull that a ship has lost. Below a half it is breached, below a quarter dying."""
BREACHED, DYING, WORST = 5, 7, 8
BREACHED_BELOW = 1 - (BREACHED - 1) / WORST
PATTERNS = 12
_RADII = {"tiny": 9.0, "small": 7.5, "medium": 6.2, "large": 5.4, "huge": 4.6}
_MASTER, _SHAPES, _REACH = 96, 3, 2.1
"""A mark's picture reaches so many of its radii from its middle."""


class Harm(NamedTuple):
    level: int = 0
    pattern: int = 0

    @staticmethod
    def of(unit: int, share_left: float) -> "Harm":
        return Harm(math.ceil((1 - share_left) * WORST - 1e-9), unit % PATTERNS)


UNHARMED = Harm()


class Mark(NamedTuple):
    """In hull units."""

    x: float
    y: float
    radius: float


def is_crystal(model: Model) -> bool:
    return model.faction == "choir" and model.shape not in CIVIL


@lru_cache(maxsize=64)
def solid_points(model: Model) -> list[tuple[int, int]]:
    """The points of a hull, in hull units, that have the most of it round them."""
    solid = pygame.surfarray.array_alpha(hull_sprite(model, 100, 0)) > 200
    for _ in range(3):
        inner = solid & np.roll(solid, 1, 0) & np.roll(solid, -1, 0) & np.roll(solid, 1, 1) & np.roll(solid, -1, 1)
        solid = inner if inner.sum() > 250 else solid
    return [(x, y) for x, y in (np.argwhere(solid) - np.array(solid.shape) // 2).tolist()]


@lru_cache(maxsize=512)
def marks_of(model: Model, pattern: int) -> list[Mark]:
    """In the order in which they come, each well away from those before it."""
    rng, points = Random(pattern), solid_points(model.plain)
    marks: list[Mark] = []
    for _ in DEPTHS[WORST]:
        x, y = max(rng.choices(points, k=6), key=lambda at: min((math.dist(at, each[:2]) for each in marks), default=0))
        marks.append(Mark(x, y, _RADII.get(model.shape, 5) * rng.uniform(0.85, 1.15)))
    return marks


def rising(values: Field, start: float, end: float) -> Field:
    """0 at `start` and 1 at `end`."""
    return np.asarray(np.clip((values - start) / (end - start), 0, 1))


def hot_metal(heat: Field) -> Field:
    return np.dstack([rising(heat, 0, 0.7) * 255, rising(heat, 0.3, 1.05) * 235, rising(heat, 0.72, 1.1) * 190])


@lru_cache(maxsize=_SHAPES)
def _distances(shape: int) -> tuple[Field, Field, Field]:
    """From the middle in radii, raggedly and then panel by panel; and the noise that makes it ragged."""
    x, y = unit_grid(_MASTER, _MASTER)
    grain = noise((_MASTER, _MASTER), 7, shape, 3) - 0.5
    ragged = np.hypot(x * 0.85, y) * _REACH + grain * 1.5
    across, down = np.ogrid[:_MASTER, :_MASTER]
    return ragged, ragged[across // 8 * 8 + 4, down // 6 * 6 + 3] * 0.65 + ragged * 0.35, grain


def _ribs() -> Field:
    across, down = np.ogrid[:_MASTER, :_MASTER]
    return np.asarray((across % 10 < 3) | (down % 15 < 2))


@sprite
def _burn(shape: int, breached: bool) -> Surface:
    """Soot round an ember, or the plate stripped to ribs that glow."""
    ragged, panels, grain = _distances(shape)
    rim = rising(np.hypot(*unit_grid(_MASTER, _MASTER)), 1, 0.8)
    soot = np.zeros((_MASTER, _MASTER, 3), np.float32) + np.array((16, 11, 8), np.float32)
    if not breached:
        return with_alpha(soot + hot_metal(rising(ragged, 0.38, -0.15)), rising(ragged, 1.7, 0.6) * 0.92 * rim)
    stripped, ribs = panels < 0.95, _ribs()
    inside = tinted(stripped & ribs, (62, 60, 64)) + hot_metal(rising(ragged, 0.8, -0.25) * (stripped & ~ribs) * 0.85)
    lip = hot_metal(np.exp(-(((panels - 0.97) * 11) ** 2)) * rising(grain, -0.1, 0.2) * 0.75)
    return with_alpha(soot + inside + lip, np.maximum(rising(ragged, 2.1, 1.1) * 0.92 * rim, panels < 1.05))


@sprite
def _hole(shape: int, crystal: bool) -> Surface:
    panels = _distances(shape)[1]
    gone = panels < 0.85 if crystal else (panels < 0.72) & (~_ribs() | (panels < 0.45))
    return with_alpha(np.zeros((_MASTER, _MASTER, 3)), gone)


@sprite
def _crack(shape: int, breached: bool, colour: Colour) -> Surface:
    """A star of fractures in crystal that has gone dark."""
    cover = rising(np.hypot(*unit_grid(_MASTER, _MASTER)), 1, 0.45) * (0.92 if breached else 0.7)
    image, rng = with_alpha(np.zeros((_MASTER, _MASTER, 3)) + np.array((14, 8, 26)), cover), Random(shape)
    for spoke in range(8):
        at, way = Vector2(image.size) / 2, spoke * 135 + shape * 40
        for step in range(4 if breached else 3 if spoke < 5 else 0):
            bend = at + Vector2(rng.uniform(7, 12), 0).rotate(way + (spoke + step) % 2 * 50 - 25 + rng.uniform(-9, 9))
            pygame.draw.line(image, mix(WHITE, colour, step / 3), at, bend, 3 if breached and step < 2 else 2)
            at = bend
    return image


@sprite
def _placed(master: Surface, pixels: int, degrees: int) -> Surface:
    small = smoothscale(master, (pixels, pixels))
    return rotozoom(small, -degrees, 1) if degrees % 180 else pygame.transform.rotate(small, degrees)


def stencil_of(image: Surface) -> Surface:
    """White, with the image's opacity: its minimum with anything trims that to the image's outline."""
    stencil = image.copy()
    stencil.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return stencil


def scarred(hull: Surface, model: Model, length: int, heading: float, harm: Harm) -> Surface:
    """`hull` is the model's picture at this length and heading."""
    if not harm.level:
        return hull
    image, crystal, degrees = hull.copy(), is_crystal(model), round(heading / 10) * 10 % 360
    light = 1 - harm.level * 0.04 if crystal else 0.82 if harm.level >= DYING else 1
    if light < 1:
        image.fill([round(255 * light)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    for number, (mark, depth) in enumerate(zip(marks_of(model, harm.pattern), DEPTHS[harm.level], strict=False)):
        shape, pixels = (harm.pattern + number) % _SHAPES, coarse(round(mark.radius * _REACH * length / 50))
        centre = Vector2(image.size) / 2 + Vector2(mark.x, mark.y).rotate(heading) * length / 100
        master = _crack(shape, depth > SCORCH, model.colour) if crystal else _burn(shape, depth > SCORCH)
        decal = _placed(master, pixels, degrees)
        place = decal.get_rect(center=centre)
        area = place.clip(image.get_rect())
        outline = stencil_of(image.subsurface(area))
        image.blit(decal, place)
        image.blit(outline, area, special_flags=pygame.BLEND_RGBA_MIN)
        if depth == HOLE:
            image.blit(_placed(_hole(shape, crystal), pixels, degrees), place, special_flags=pygame.BLEND_RGBA_SUB)
    return image
