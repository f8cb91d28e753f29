"""A flagship leaving a burning anchorage."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from game.rules.looks import SIZES
from game.ui.art.models import Model, usual_model
from game.ui.art.scenery.brush import ROUGH, add_ray, add_veil, around, coat, grain, in_pixels, shine, spot, swirled
from game.ui.art.scenery.easel import Easel, Sitting
from game.ui.art.scenery.lamps import Painting
from game.ui.art.scenery.vessels import Damage
from game.ui.art.skies.brushes import ramp
from game.ui.kit.canvas import Bounds
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import FIRE, PLAYER, dim

_HEADING, _EMBER, _FLAME, _SOOT = -20, (200, 48, 16), (255, 214, 130), (22, 12, 16)
_STATIONS = (0.6, 0.62), (-0.2, -0.8), (0.82, 0.28), (-0.8, -0.1)
_LENGTHS, _ESCORT_LENGTHS = {"large": 0.66, "huge": 0.78}, {"tiny": 0.11, "small": 0.17}


class Departure(NamedTuple):
    flagship: Model
    escorts: Sequence[Model]
    locked: bool
    """It is shown as a shadow."""


def _burning_world(easel: Easel, at: Vector2, radius: float) -> None:
    easel.planet(at, radius, "living", 0.1)
    reach = radius * easel.unit

    def fires(points: Field) -> Field:
        face = (points - spot(at)) / reach
        depth = np.sqrt(np.clip(1 - abs(face) ** 2, 0, 1))
        ground = face / (0.55 + depth) * 900
        front, fine = grain(swirled(ground * 0.8, 5, 8), 11), grain(ground * 5, 4, ROUGH)
        line = np.exp(-(((front - 0.5) / 0.07) ** 2)) * np.clip(0.6 + fine * 0.5, 0, 1.5)
        glow = np.exp(-(((front - 0.7) / 0.5) ** 2)) * 0.3 + ramp(front, 0.5, 0.9) * ramp(fine, 1, 2.2)
        seen = ramp(depth, 0, 0.25)
        return np.asarray(tinted((glow + line * 0.6) * seen, _EMBER) + tinted(line**2 * 0.6 * seen, _FLAME))

    shine(easel.picture, around(easel.picture, at, reach), fires, 1.5)


def _blaze(easel: Easel, at: Vector2, radius: float) -> None:
    reach, seed = radius * easel.unit, easel.seed()

    def billow(points: Field, spread: float) -> Field:
        offset = (points - spot(at)) / reach
        return np.clip(1 - abs(offset) / spread + grain(offset * 46, seed) * 0.15 - 0.15, 0, 1) * ramp(
            abs(offset), 3, 2
        )

    def flames(points: Field) -> Field:
        heat = billow(points, 1.3)
        return tinted(ramp(heat, 0, 0.45), _EMBER) + tinted(ramp(heat, 0.2, 0.9), _FLAME)

    area = around(easel.picture, at, reach * 3)
    coat(easel.picture, area, lambda points: (np.array(_SOOT), billow(points, 2.8) * 1.2), 2)
    shine(easel.picture, area, flames)
    easel.glow(at, radius * 5, FIRE, 0.4)


def _lifeboats(easel: Easel, source: Vector2) -> None:
    for _ in range(70):
        way = Vector2(easel.unit, 0).rotate(easel.rng.uniform(-130, 8))
        at = source + way * easel.rng.uniform(0.16, 1.2)
        add_ray(easel.picture, at, at - way * 0.035, (easel.unit / 600,) * 2, dim(PLAYER, easel.rng.uniform(0.3, 0.8)))


@lru_cache(maxsize=1)
def _anchorage(stage: Bounds, size: tuple[int, int]) -> Easel:
    raider, own = usual_model(1, "huge"), usual_model(0, "large")
    area = FRect(in_pixels(stage, size))
    easel = Easel(Sitting("anchorage", "red", 2, raider, own), size, area)
    easel.flip = 1
    easel.sun, harbour = easel.at(0.78, -1.02), easel.at(-0.5, 0.68)
    easel.gas(0.8)
    easel.star(0.012)
    _burning_world(easel, easel.at(-0.5, 0.05) + Vector2(-0.3, 1.3) * easel.unit, 1.3)
    for place in range(12):
        at, shape = (
            easel.at(-0.9 + place % 4 * 0.15 + place // 4 * 0.06, -0.86 + place // 4 * 0.2, 0.04),
            easel.rng.choice(SIZES[2:]),
        )
        easel.ship(raider._replace(shape=shape), at, 24, easel.rng.uniform(0.03, 0.06), 0.7, 0.5)
    _lifeboats(easel, harbour)
    easel.rocks(harbour, (0.26, 0.07), 110, 0.008)
    easel.ship(own._replace(shape="station"), harbour, 30, 0.3, haze=0.25, damage=Damage(7, (-99, 26), 3))
    easel.ship(own, easel.at(0.16, 0.98), 200, 0.16, haze=0.35, damage=Damage(4, (-99, 12), 5))
    for x, y, radius in ((0.07, 0.03, 0.05), (-0.06, -0.05, 0.028), (0, 0.08, 0.02)):
        _blaze(easel, at := harbour + Vector2(x, y) * easel.unit, radius)
        easel.lamp("embers", at, radius * 4, FIRE)
    easel.lamp("breathe", harbour, 0.2, FIRE)
    return easel


def paint_departure(departure: Departure, stage: Bounds, size: tuple[int, int]) -> Painting:
    """The ships keep to the stage, which is in shares of the picture. Words can be read round it."""
    easel = copy(_anchorage(stage, size))
    easel.picture, easel.lamps, easel.light = easel.picture.copy(), list(easel.lamps), "ice"
    area, haze, throttle = easel.stage, 0.86 * departure.locked, 0.7 * (not departure.locked)
    add_veil(easel.picture, (area.right - area.width * 0.1, 0), (area.right + area.width * 0.14, 0), 0.86)
    add_veil(easel.picture, (0, area.top + area.height * 0.1), (0, area.top * 0.4), 0.6)
    add_veil(easel.picture, (0, area.bottom - area.height * 0.08), (0, area.bottom + area.height * 0.08), 0.74)
    for model, (x, y) in zip(departure.escorts, _STATIONS, strict=False):
        easel.ship(model, easel.at(x, y), _HEADING, _ESCORT_LENGTHS.get(model.shape, 0.22), throttle, haze)
    easel.ship(
        departure.flagship, easel.at(0.1, -0.14), _HEADING, _LENGTHS.get(departure.flagship.shape, 0.54), throttle, haze
    )
    return Painting(easel.picture, tuple(easel.lamps))
