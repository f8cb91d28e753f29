"""Rocks, from dust to boulders."""

from random import Random

import numpy as np
from pygame import Surface, Vector2

from game.ui.art.scenery.brush import around, coat, grain, spot, turn
from game.ui.art.scenery.lights import LIGHTING
from game.ui.art.skies.brushes import blended, ramp
from game.ui.kit.canvas import Point
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import SPACE, dim, mix


def facing(height: Field, towards: complex, elevation: float = 0.45) -> Field:
    """How squarely each point of a height map, which is in pixels, meets light from that direction."""
    across, down = np.gradient(height)
    way = towards / abs(towards) * (1 - elevation**2) ** 0.5
    return np.asarray(
        np.clip((elevation - across * way.real - down * way.imag) / np.sqrt(1 + across**2 + down**2), 0, 1)
    )


def add_rock(picture: Surface, at: Point, radius: float, light: str, sun: Point, seed: int, haze: float = 0) -> None:
    """With `haze`, from 0 to 1, it fades into the gas as a far thing does."""
    lit, rng = LIGHTING[light], Random(seed)

    def paint(points: Field) -> tuple[Field, Field]:
        place, long = (points - spot(at)) / radius, turn(rng.uniform(0, 180))
        oval = (place / long).real + 1j * (place / long).imag * rng.uniform(1, 1.4)
        height = np.sqrt(np.clip(1 - abs(oval) ** 2, 0, 1)) * 0.9 - np.clip(abs(oval) - 1, 0, 1)
        for face in range(9):
            lean = rng.uniform(0.72, 1.1) - (oval / turn(face * 40 + rng.uniform(0, 30))).real
            height = np.minimum(height, lean * rng.uniform(1, 2.4))
        if radius > 8:
            height = height + grain(place * min(110, radius * 1.2), seed) * 0.045
        cover = height * radius * 0.7
        for _ in range(min(14, int(radius / 9))):
            size = 0.06 + 0.26 * rng.random() ** 3
            out = abs(place - turn(rng.uniform(0, 360)) * rng.uniform(0, 0.75)) / size
            height = height + size * (0.07 * np.exp(-(((out - 1) * 4) ** 2)) - 0.26 * ramp(out, 1, 0.4))
        towards = spot(sun) - spot(at) + 0.01
        day = facing(height * radius, towards, 0.3) ** 1.3
        rgb = tinted(day * rng.uniform(0.8, 1), mix(lit.tint, (150, 132, 116), 0.6)) + np.array(SPACE, "f")
        rgb += tinted(0.06 + facing(height * radius, -towards, 0.1) * 0.3, lit.far_gas) + tinted(day**4 * 0.2, lit.air)
        return blended(rgb, dim(lit.gas, 0.45), np.array(haze)), cover

    coat(picture, around(picture, at, radius * 1.05 + 1), paint)


def add_rocks(
    picture: Surface,
    at: Point,
    spread: Point,
    count: int,
    largest: float,
    light: str,
    sun: Point,
    seed: int = 0,
    degrees: float = 0,
) -> None:
    """A drift of them, most of them small, with this `spread` along and across a direction."""
    rng = Random(seed)
    for share in sorted(rng.random() ** 5 for _ in range(count)):
        place = Vector2(rng.gauss(0, spread[0]), rng.gauss(0, spread[1])).rotate(degrees) + at
        radius = picture.height / 450 + 0.6 + largest * share
        add_rock(picture, place, radius, light, sun, rng.randrange(9999), 0.5 * (1 - share) ** 3)
