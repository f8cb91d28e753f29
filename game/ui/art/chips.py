"""Scraps of hull too small to be cut from its picture: single chips, and the clump that a distant wreck is."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.art.models import Model
from game.ui.art.scars import is_crystal
from game.ui.effects.sheet import Sheet
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, Colour, dim, mix

CLUMP_LENGTHS = (10, 14, 20, 28, 40, 56)
"""Pixels: the hulls whose wrecks are clumps."""
SHAPES, TURNS = 4, 8
_STAGES = ((0.3, 1), (0.5, 1), (0.7, 0.9), (0.85, 0.8), (1, 0.6), (1, 0.3), (1, 0))
"""How far a clump has spread, and how hot it is."""
SPREAD, COLD = 4, 6
_METALS: dict[str, Colour] = {"concord": (150, 166, 190), "reavers": (176, 138, 84), "guild": (168, 104, 70)}
_ASH, _FINE = (62, 62, 72), 3


def metal_of(model: Model) -> Colour:
    return mix(model.colour, _ASH, 0.2) if is_crystal(model) else _METALS.get(model.faction, _METALS["concord"])


def ember_of(model: Model) -> Colour:
    return model.colour if is_crystal(model) else FIRE


def _draw_chip(image: Surface, at: Vector2, radius: float, seed: int, turn: float, face: Colour, edge: Colour) -> None:
    rng = Random(seed)
    corners = [
        at + Vector2(radius * rng.uniform(0.6, 1), 0).rotate(way + turn) * (0.6 if way % 180 else 1)
        for way in (0, 70, 180, 235, 290)
    ]
    pygame.draw.polygon(image, dim(face, 0.55), corners)
    pygame.draw.polygon(image, face, corners[:3])
    pygame.draw.lines(image, edge, False, corners[2:4], _FINE)


def _canvas(side: int, colour: Colour) -> Surface:
    image = Surface((side * _FINE, side * _FINE), pygame.SRCALPHA)
    image.fill((*dim(colour, 0.5), 0))
    return image


@sprite
def chip_sprite(metal: Colour, edge: Colour, radius: int, shape: int, turn: int) -> Surface:
    """`turn` counts `TURNS` to a circle."""
    side = radius * 2 + 2
    image = _canvas(side, metal)
    _draw_chip(image, Vector2(image.size) / 2, radius * _FINE, shape, turn * 360 / TURNS, metal, edge)
    return pygame.transform.smoothscale(image, (side, side))


@lru_cache(maxsize=2)
def clumps(stuffs: tuple[tuple[Colour, Colour], ...]) -> Sheet:
    """By stuff, which is the colour of a metal and of its embers; then by length, shape and stage."""

    def clump(stuff: int, size: int, shape: int, stage: int) -> Surface:
        metal, ember = stuffs[stuff]
        length, (spread, heat), rng = CLUMP_LENGTHS[size], _STAGES[stage], Random(shape)
        face = mix(mix(_ASH, metal, 0.35), metal, heat * 0.7)
        image = _canvas(length, face)
        for piece in range(2 + (size + 1) // 2):
            way = Vector2(length * _FINE * spread * rng.uniform(0.1, 0.32), 0).rotate(piece * 137 + shape * 80)
            radius, turn = length * _FINE * (0.22 if piece == 0 else 0.14), rng.uniform(-200, 200) * spread
            edge = mix(dim(face, 0.55), ember, heat)
            _draw_chip(image, Vector2(image.size) / 2 + way, radius, shape * 7 + piece, turn, face, edge)
        return pygame.transform.smoothscale(image, (length, length))

    return Sheet(clump, len(stuffs), len(CLUMP_LENGTHS), SHAPES, len(_STAGES))
