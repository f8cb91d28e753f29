"""A world from its own ground: mountains, an outpost on the plain, and a party walking towards it."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.scenery.brush import SMOOTH, add_ray, coat, grain, shine, spot
from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.figures import add_figure, add_shadow
from game.ui.art.scenery.rocks import add_rock
from game.ui.art.scenery.solids import LAMPLIGHT, Finish, Solid, lathed, posed, slab
from game.ui.art.scenery.vessels import add_ship
from game.ui.art.ship import Ship
from game.ui.art.skies.brushes import blended, ramp
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import BLACK, CASUALTY, Colour, dim, mix

_EYE, _NEAREST, _FARTHEST, _STEPS = 3.0, 3.5, 420.0, 420


def _heights(at: Field, seed: int) -> Field:
    """Of the land at points whose imaginary part is their depth. The plain in the middle is nearly level."""
    ridges = np.clip(1.7 - abs(grain(at * 0.8, seed, SMOOTH)), 0, 2) ** 2 * 12 + grain(at * 1.5, seed + 1) * 5 + 4
    hills = ramp(at.imag, 70, 300) * 1.15 + ramp(abs(at.real), 16, 90) * 0.42 * ramp(at.imag, 260, 100)
    return np.asarray(ridges * hills + grain(at * 16, seed + 2) * 0.085, "f")


def _add_land(easel: Easel, camera: Camera, mist: Colour) -> None:
    lit, seed = easel.lit, easel.seed()
    area = easel.picture.get_rect()
    area = area.clip(area.move(0, max(0, camera.centre.y - easel.unit * 0.42)))

    def paint(points: Field) -> tuple[Field, Field]:
        rays = (points - spot(camera.centre)) / camera.focal
        bearings, dips, depths = rays[:, 0].real, rays[0].imag, np.geomspace(_NEAREST, _FARTHEST, _STEPS, dtype="f")
        skylines = np.minimum.accumulate((_EYE - _heights((bearings[:, None] + 1j) * depths, seed)) / depths, 1)
        depth = np.array([np.interp(-dips, -skyline, depths) for skyline in skylines], "f")
        at, step = (rays.real + 1j) * depth, depth * 0.004
        sunward = complex((easel.sun.x - camera.centre.x) / camera.focal * 2.5, 0.5)
        lean = (_heights(at, seed) - _heights(at + sunward * step, seed)) / step
        day = np.clip(0.36 + lean * 0.75, 0, 1.2) * (0.45 + 0.55 * ramp(depth, 3, 22))
        rgb = tinted(day, mix(lit.pale, (150, 120, 96), 0.4)) + np.array(dim(lit.deep, 0.36), "f")
        cover = (dips - skylines[:, -1:]) / (dips[1] - dips[0]) + 0.5
        return blended(rgb, mist, 1 - np.exp(-depth / 250)), cover

    coat(easel.picture, area, paint, max(1, area.width / 1300))


def _outpost(easel: Easel) -> list[Solid]:
    """Upright on the origin, with z for up. Its mast's lamp comes first."""
    plate, dark, lit = Finish((190, 194, 200), 0.7), Finish((70, 76, 90), 0.5), Finish(BLACK, 0.36, 0, LAMPLIGHT)
    dome = [*lathed(((0, 3.2), (1, 3)), 14, dark), *lathed(((1, 2.9), (1.4, 2.9)), 14, lit)]
    dome += lathed(((1.4, 3.1), (2.4, 2.7), (3.2, 1.9), (3.7, 0.8), (3.8, 0)), 14, plate)
    tower = [*lathed(((12, 0.12), (12.3, 0.12)), 6, Finish(BLACK, glow=CASUALTY))]
    tower += lathed(((0, 1.5), (3, 0.8), (6, 0.7), (6.6, 1.7)), 6, plate) + lathed(((6.6, 1.6), (7.3, 1.7)), 6, lit)
    tower += lathed(((7.3, 1.9), (7.9, 0.9), (8.2, 0.14), (12, 0.04)), 6, dark)
    side = easel.flip
    return [
        *posed(tower, (side * 2.5, 2, 0)),
        *posed(dome, (side * -2.5, -1, 0), scale=easel.rng.uniform(1, 1.25)),
        *posed(dome, (side * 7.5, 1, 0), scale=0.7),
        *posed(dome, (side * -9, 7, 0), scale=0.6),
        slab((-8, 3, 0), (8, 4, 1.2), dark),
    ]


def _add_flagship(easel: Easel, at: Vector2) -> None:
    """High overhead, and so foreshortened."""
    length = easel.unit * 0.3
    layer = Surface((length * 1.5 + 8,) * 2, pygame.SRCALPHA)
    ship = Ship(easel.own, Vector2(layer.size) / 2, easel.heading(200), length)
    add_ship(layer, ship, easel.light, ship.at + easel.sun - at, haze=0.3)
    image = pygame.transform.smoothscale_by(layer, (1, 0.5))
    stern = at + (ship.point(-46, 0) - ship.at).elementwise() * Vector2(1, 0.5)
    add_ray(easel.picture, stern, stern + (stern - at) * 2, (length / 16, length / 30), easel.own.colour, 2)
    easel.picture.blit(image, image.get_rect(center=at))


def _add_boulders(easel: Easel, camera: Camera) -> None:
    """They leave a way clear down the middle."""
    rng = easel.rng
    for depth in np.geomspace(28, 6.5, 44).tolist():
        foot = camera.sees((rng.choice((-1, 1)) * rng.uniform(0.3, 0.75) * depth, _EYE, depth))
        radius = (0.1 + 0.7 * rng.random() ** 3) * camera.focal / depth
        add_shadow(easel, foot, radius * 7, Vector2(easel.flip * 2.6, 0.8) * radius)
        easel.picture.set_clip((0, 0, easel.picture.width, foot.y + 1))
        add_rock(easel.picture, foot - (0, radius * 0.4), radius, easel.light, easel.sun, easel.seed(), 0.35)
    easel.picture.set_clip(None)


def surface(easel: Easel) -> None:
    lit, seed, camera = easel.lit, easel.seed(), Camera(easel.at(0, 0.2, 0.03), easel.unit)
    easel.sun, mist = easel.at(-0.6, -0.26, 0.06), mix(lit.gas, lit.air, 0.3)
    easel.gas(0.5)
    easel.planet(easel.at(0.45, -0.5, 0.1), easel.rng.uniform(0.17, 0.25), easel.rng.choice(("gas", "ringed")), 0.4)

    def dusk(points: Field) -> Field:
        height = np.maximum(camera.centre.y - points.imag, 0) / easel.unit
        wisps = ramp(grain((points.real - camera.centre.x) / easel.unit * 70 + 620j * height, seed), 0, 2)
        near = np.exp(-abs(points - spot(easel.sun)) / easel.unit * 2.4)
        return tinted(np.exp(-height * 5.5) * 0.95, mist) + tinted(
            near * (0.22 + wisps * 0.36), mix(lit.air, lit.sun, 0.5)
        )

    shine(easel.picture, easel.picture.get_rect(), dusk, 3)
    easel.star(0.018)
    _add_land(easel, camera, mist)
    _add_flagship(easel, easel.at(-0.36, -0.7, 0.05))
    solids = posed(_outpost(easel), (easel.flip * 4, _EYE, 36), (90, 0, 0))
    air = Air([Bulb((-easel.flip * 200, -60, 40), lit.sun, 1.1)], dim(mix(lit.gas, lit.pale, 0.4), 0.45), mist, 0, 220)
    add_shadow(
        easel, camera.sees((easel.flip * 3, _EYE, 33)), easel.unit * 1.2, Vector2(easel.flip * 0.3, 0.06) * easel.unit
    )
    camera.shoot(easel.picture, [solids], air)
    easel.glow(camera.sees((easel.flip * 1.5, _EYE - 1.2, 33)), 0.2, LAMPLIGHT, 0.3)
    easel.lamp("blink", camera.sees(solids[0].centre), 0.05, CASUALTY)
    _add_boulders(easel, camera)
    for x, depth in ((-0.6, 16), (-2.6, 12.5), (-0.9, 10)):
        feet, height = camera.sees((x * easel.flip, _EYE, depth)), 1.8 * camera.focal / depth
        add_shadow(easel, feet, height, Vector2(easel.flip * 0.9, 0.3) * height)
        add_figure(easel, feet, height, helmet=True)
    easel.lamp("motes", easel.at(0, 0.4), 0.5, lit.sun)
