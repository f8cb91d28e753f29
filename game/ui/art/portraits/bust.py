"""A whole portrait: the figure, the room behind it, and the console's light on both."""

from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
import pygame
from pygame import Surface

from game.ui.art.portraits.brush import Brush
from game.ui.art.portraits.features import Features, features_of
from game.ui.art.portraits.gear import draw_bandage, draw_gear
from game.ui.art.portraits.hair import draw_hair, draw_hair_behind
from game.ui.art.portraits.head import draw_head, draw_strain
from game.ui.art.portraits.marks import OVER_HAIR, UNDER_HAIR, bared, draw_marks
from game.ui.art.portraits.uniforms import LIVERIES, draw_uniform
from game.ui.kit.pixels import Field, tinted, to_surface, unit_grid
from game.ui.kit.theme import CASUALTY, MOURNING, WHITE, Colour, mix

State = Literal["well", "shaken", "out", "memoriam"]
TOP_RANK = 3


class Face(NamedTuple):
    seed: int
    marks: tuple[str, ...] = ()
    """Of `campaign.looks.MARKS`."""
    state: State = "well"
    faction: str = "concord"
    rank: int = 0
    """Pips on the uniform."""
    rival: bool = False
    """A rival scowls, and faces left."""


def _expression(face: Face) -> Features:
    looks = bared(features_of(face.seed), face.marks)
    if face.rival:
        looks = replace(looks, brow=2.4, eye=looks.eye * 0.78, slant=1.1, tilt=4, smile=-0.9 if face.seed % 3 else 1.1)
    if face.state == "memoriam":
        looks = replace(looks, smile=max(looks.smile, 0.9), brow=min(looks.brow, 0))
    return replace(looks, tilt={"out": 17, "shaken": -5}.get(face.state, looks.tilt))


def _figure(face: Face, pixels: int, close: bool) -> Surface:
    brush = Brush(pixels, _expression(face), 1.36 if close else 1.13)
    draw_hair_behind(brush)
    draw_uniform(brush, face.faction, min(face.rank, TOP_RANK), face.seed)
    head = draw_head(brush, face.state, face.faction)
    draw_marks(brush, UNDER_HAIR, face.marks, head)
    draw_strain(brush, face.state, head)
    draw_hair(brush, head)
    draw_marks(brush, OVER_HAIR, face.marks, head)
    if face.state == "out":
        draw_bandage(brush)
    else:
        draw_gear(brush, face.faction, head)
    return brush.surface


def _relit(figure: Surface, light: Colour, size: int) -> tuple[Field, Field]:
    """The figure's colours, already multiplied by its cover, with a hard rim on the console's side; and that cover."""
    small = pygame.transform.smoothscale(figure.premul_alpha(), (size, size))
    rgb, cover = pygame.surfarray.array3d(small).astype("f"), pygame.surfarray.array_alpha(small) / np.float32(255)
    for reach, strength in ((0.034, 0.16), (0.014, 0.72)):
        step = max(1, round(size * reach))
        beside = np.pad(cover, ((0, step), (0, 0)), "edge")[step:]
        rgb += (tinted(cover, mix(light, WHITE, 0.25)) - rgb) * ((1 - beside) * strength)[..., None]
    return rgb, cover


def _room(size: int, light: Colour, seed: int) -> Field:
    x, y = unit_grid(size, size)
    pool = np.exp(-((x - 0.35) ** 2 + (y + 0.05) ** 2) * 1.05)
    ribs = _edge(0.08 - abs((x + y * 0.35 + seed % 100 * 0.37) % 0.9 - 0.45), size) * 0.05
    halo = _edge(0.8 - np.hypot(x, y + 0.1), size) * 0.07
    rgb = tinted(pool * 0.36 + halo + ribs * pool * 2, mix(light, (120, 130, 190), 0.3))
    rgb += np.array((10, 14, 28), "f")
    return rgb


def _edge(depth: Field, size: int) -> Field:
    """1 inside a shape and 0 outside it, blended across one pixel."""
    return np.asarray(np.clip(depth * size / 2 + 0.5, 0, 1))


def _mourned(grey: Field, size: int) -> Field:
    x, y = unit_grid(size, size)
    rgb = tinted((grey / 255) ** 0.85 * 255, (1.08, 1.0, 0.88))
    for half, colour in ((0.15, MOURNING), (0.13, (10, 10, 14))):
        rgb += (np.array(colour, "f") - rgb) * _edge(half - abs(x + y - 1.42), size)[..., None]
    return rgb


def bust(face: Face, size: int, close: bool) -> Surface:
    """A square, `size` pixels across. It takes several frames' time."""
    light = CASUALTY if face.state in ("shaken", "out") else LIVERIES[face.faction].light
    rgb, cover = _relit(_figure(face, max(size * 2, 320), close), light, size)
    _, y = unit_grid(size, size)
    rgb *= np.clip(1.04 - np.clip(y - 0.45, 0, 1) * 0.5, 0, 1)[..., None]
    rgb += _room(size, light, face.seed) * (1 - cover)[..., None]
    if face.rival:
        rgb = rgb[::-1]
    grey = (rgb * np.array((0.3, 0.55, 0.15), "f")).sum(axis=2)
    if face.state == "out":
        rgb = (rgb * 0.65 + grey[..., None] * 0.35) * 0.8
    return to_surface(_mourned(grey, size) if face.state == "memoriam" else rgb)
