"""A world from its own ground: a sky, mountains and a plain, to build on. Lengths are metres."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.scenery.brush import SMOOTH, add_ray, coat, grain, shine, spot
from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.easel import Easel, Party
from game.ui.art.scenery.figures import add_shadow
from game.ui.art.scenery.party import add_party
from game.ui.art.scenery.rocks import add_rock
from game.ui.art.scenery.solids import UPRIGHT, Solid, posed
from game.ui.art.scenery.vessels import add_ship
from game.ui.art.scenery.worlds import Kind
from game.ui.art.ship import Ship
from game.ui.art.skies.brushes import blended, ramp
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import Colour, dim, mix

EYE, _NEAREST, _FARTHEST, _STEPS = 2.4, 2.8, 420.0, 420


class Land(NamedTuple):
    soil: Colour = (150, 120, 96)
    relief: float = 1
    """The height of its mountains."""
    air: float = 1
    """With none, the sky is black down to the skyline."""
    boulders: int = 30
    world: tuple[Kind, float] | None = ("ringed", 0.2)
    """What hangs in its sky, and that thing's radius."""
    sun: float = -0.26
    """How far down the stage it is."""
    snow: float = 0
    """The light that it gives back even in shade."""


def _add_flagship(easel: Easel, at: Vector2) -> None:
    """High overhead, and so foreshortened."""
    length = easel.unit * 0.22
    layer = Surface((length * 1.5 + 8,) * 2, pygame.SRCALPHA)
    ship = Ship(easel.own, Vector2(layer.size) / 2, easel.heading(200), length)
    add_ship(layer, ship, easel.light, ship.at + easel.sun - at, haze=0.3)
    image = pygame.transform.smoothscale_by(layer, (1, 0.5))
    stern = at + (ship.point(-46, 0) - ship.at).elementwise() * Vector2(1, 0.5)
    add_ray(easel.picture, stern, stern + (stern - at) * 2, (length / 16, length / 30), easel.own.colour, 2)
    easel.picture.blit(image, image.get_rect(center=at))


class Plain:
    """Making one paints the sky and the land. Things are built on it from the farthest, with z for up."""

    def __init__(self, easel: Easel, land: Land) -> None:
        lit = easel.lit
        self.easel, self.land, self.camera = easel, land, Camera(easel.at(0, 0.24, 0.03), easel.unit)
        self.mist = dim(mix(mix(lit.gas, lit.air, 0.3), lit.pale, land.snow), 0.2 + 0.8 * min(1, land.air))
        easel.sun = easel.at(-0.6, land.sun, 0.05)
        easel.gas(0.5)
        if land.world:
            easel.planet(easel.at(0.5, -0.42, 0.1), land.world[1], land.world[0], 0.9 - 0.5 * min(1, land.air))
        self._add_dusk()
        easel.star(0.018)
        self._add_land()
        if easel.party != Party():
            _add_flagship(easel, easel.at(-0.74, -0.8 if land.sun > -0.6 else -0.5, 0.03))

    def _add_dusk(self) -> None:
        easel, middle, seed = self.easel, self.camera.centre, self.easel.seed()

        def dusk(points: Field) -> Field:
            height = np.maximum(middle.y - points.imag, 0) / easel.unit
            wisps = ramp(grain((points.real - middle.x) / easel.unit * 70 + 620j * height, seed), 0, 2)
            near = np.exp(-abs(points - spot(easel.sun)) / easel.unit * 2.4) * (0.22 + wisps * 0.36) * self.land.air
            low = np.exp(-height * 5.5 / max(0.3, self.land.air)) * 0.95
            return tinted(low, self.mist) + tinted(near, mix(easel.lit.air, easel.lit.sun, 0.5))

        shine(easel.picture, easel.picture.get_rect(), dusk, 3)

    def _heights(self, at: Field, seed: int) -> Field:
        """At points whose imaginary part is their depth. The plain in the middle is nearly level."""
        ridges = np.clip(1.7 - abs(grain(at * 0.8, seed, SMOOTH)), 0, 2) ** 2 * 12 + grain(at * 1.5, seed + 1) * 5 + 4
        hills = ramp(at.imag, 70, 300) * 1.15 + ramp(abs(at.real), 16, 90) * 0.42 * ramp(at.imag, 260, 100)
        return np.asarray(ridges * hills * self.land.relief + grain(at * 16, seed + 2) * 0.075, "f")

    def _add_land(self) -> None:
        easel, camera, land, lit, seed = self.easel, self.camera, self.land, self.easel.lit, self.easel.seed()
        area = easel.picture.get_rect()
        area = area.clip(area.move(0, max(0, camera.centre.y - easel.unit * 0.42 * land.relief)))

        def paint(points: Field) -> tuple[Field, Field]:
            rays = (points - spot(camera.centre)) / camera.focal
            bearings, dips, depths = rays[:, 0].real, rays[0].imag, np.geomspace(_NEAREST, _FARTHEST, _STEPS, dtype="f")
            ahead = self._heights((bearings[:, None] + 1j) * depths, seed)
            skylines = np.minimum.accumulate((EYE - ahead) / depths, 1)
            depth = np.array([np.interp(-dips, -skyline, depths) for skyline in skylines], "f")
            at, step = (rays.real + 1j) * depth, depth * 0.004
            sunward = complex((easel.sun.x - camera.centre.x) / camera.focal * 2.5, 0.5)
            lean = (self._heights(at, seed) - self._heights(at + sunward * step, seed)) / step
            day = np.clip(0.38 + land.snow * 0.6 + lean * 0.75, land.snow * 0.6, 1.1) * (0.5 + 0.5 * ramp(depth, 2, 18))
            rgb = tinted(day, mix(lit.pale, land.soil, 0.68)) + np.array(dim(lit.deep, 0.3 + land.snow), "f")
            cover = (dips - skylines[:, -1:]) / (dips[1] - dips[0]) + 0.5
            return blended(rgb, self.mist, 1 - np.exp(-depth / 300 * max(0.4, land.air))), cover

        coat(easel.picture, area, paint, max(1, area.width / 1300))

    def spot(self, x: float, depth: float, height: float = 0) -> Vector2:
        return self.camera.sees((x * self.easel.flip, EYE - height, depth))

    def build(
        self, layers: Sequence[Sequence[Solid]], x: float, depth: float, yaw: float = 0, shadow: float = 0
    ) -> list[Solid]:
        """`shadow` is the width of the one that it casts. Returns the last layer, as it stands."""
        easel, lit, side = self.easel, self.easel.lit, self.easel.flip
        mirrored = ([Solid(each.ends * (side, 1, 1), each.finish) for each in layer] for layer in layers)
        placed = [posed(posed(each, turns=(0, 0, yaw * side)), (x * side, EYE, depth), UPRIGHT) for each in mirrored]
        if wide := shadow * self.camera.focal / depth:
            add_shadow(easel, self.spot(x, depth * 1.04), wide * 5, Vector2(side * wide * 0.5, easel.unit / depth))
        bulbs = Bulb((-side * 200, -70, 10), lit.sun, 1.15), Bulb((side * 60, -20, -80), lit.air, 0.22)
        self.camera.shoot(easel.picture, placed, Air(bulbs, dim(mix(lit.gas, lit.pale, 0.4), 0.4), self.mist, 0, 220))
        return placed[-1]

    def finish(self) -> None:
        """With boulders, which leave a way clear down the middle, and then the party."""
        easel, rng = self.easel, self.easel.rng
        for depth in np.geomspace(18, 5.5, self.land.boulders).tolist():
            foot = self.spot(rng.choice((-1, 1)) * rng.uniform(0.3, 0.9) * depth, depth)
            radius = (0.08 + 0.5 * rng.random() ** 3) * self.camera.focal / depth
            add_shadow(easel, foot, radius * 7, Vector2(easel.flip * 2.6, 0.8) * radius)
            easel.picture.set_clip((0, 0, easel.picture.width, foot.y + 1))
            add_rock(easel.picture, foot - (0, radius * 0.4), radius, easel.light, easel.sun, easel.seed(), 0.35)
            easel.picture.set_clip(None)
        add_party(easel, self.camera, EYE, Vector2(easel.flip * 0.9, 0.3))
        easel.lamp("motes", easel.at(0, 0.4), 0.5, easel.lit.sun)
