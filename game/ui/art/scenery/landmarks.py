"""Scenes of things that stand by a lane: a lighthouse, a foundry, and the top of a tower."""

import numpy as np
from pygame import Vector2

from game.ui.art.scenery.brush import add_ray, grain, heat, shine, spot, swirled
from game.ui.art.scenery.camera import Bulb
from game.ui.art.scenery.easel import DEPTH, Easel
from game.ui.art.scenery.rocks import add_rock
from game.ui.art.scenery.solids import (
    CRATES,
    DARK,
    LAMPLIGHT,
    STEEL,
    WHITE_PLATE,
    Finish,
    glowing,
    lathed,
    posed,
    rod,
    slab,
)
from game.ui.art.skies.brushes import ramp
from game.ui.kit.pixels import Field
from game.ui.kit.theme import CASUALTY, FIRE, WHITE, dim, mix


def lighthouse(easel: Easel) -> None:
    easel.space()
    camera, colour, at = easel.camera, mix(easel.lit.air, WHITE, 0.35), easel.at(-0.14, 0.34, 0.04)
    easel.rocks(at, (0.5, 0.1), 110, 0.03)
    add_rock(easel.picture, at + Vector2(0, easel.unit * 0.13), easel.unit * 0.22, easel.light, easel.sun, easel.seed())
    stripe = Finish(easel.rng.choice((CRATES[5], CRATES[1], DARK.colour)), 0.12)
    parts = lathed(((1.72, 0.17), (2, 0.17)), 10, glowing(mix(colour, WHITE, 0.6)))
    for band in range(5):
        profile = [(step * 0.32, 0.36 - step * 0.03) for step in (band, band + 1)]
        parts += lathed(profile, 16, stripe if band % 2 else WHITE_PLATE)
    parts += lathed(((1.6, 0.22), (1.66, 0.34), (1.72, 0.34)), 16, DARK) + lathed(
        ((2, 0.25), (2.2, 0.03), (2.4, 0)), 10, stripe
    )
    windows = [
        slab((-0.035, z * 0.094 - 0.37, z), (0.035, -0.2, z + 0.12), glowing(LAMPLIGHT)) for z in (0.1, 0.74, 1.38)
    ]
    pose = camera.behind(at, DEPTH), (96, 0, easel.flip * easel.rng.uniform(4, 16))
    solids = posed(parts, *pose)
    lamp = camera.sees(solids[0].centre)
    easel.shoot([solids, posed(windows, *pose)], Bulb(camera.behind(lamp, DEPTH - 1.5), colour, 1, 1.6))
    for way in (8, 188):
        end = lamp + Vector2(easel.unit * 0.95, 0).rotate(easel.heading(way))
        add_ray(easel.picture, lamp, end, (easel.unit / 50, easel.unit / 9), dim(colour, 0.8), 1.5)
    easel.spark(lamp, 0.16, colour)
    easel.lamp("breathe", lamp, 0.2, colour)
    easel.flagship(at)


def tower(easel: Easel) -> None:
    """The control room at the top of one, torn off and tumbling, with its lights still on."""
    easel.space()
    camera, rng, at = easel.camera, easel.rng, easel.at(-0.08, -0.06, 0.04)
    easel.rocks(at, (0.4, 0.1), 90, 0.009, 30)
    parts = [
        *lathed(((-1.74, 0.03), (-1.68, 0.03)), 6, glowing(CASUALTY)),
        *lathed(((-1.7, 0.01), (-1.1, 0.03), (-1, 0.4), (-0.84, 1)), 10, STEEL),
        *lathed(((-0.84, 0.94), (-0.46, 0.76)), 10, Finish((30, 30, 36), 0.19, 1, LAMPLIGHT, stretch=0.8)),
        *lathed(((-0.46, 0.84), (-0.34, 0.84), (0, 0.32), (0.5, 0.3), (0.95, 0.33)), 10, WHITE_PLATE),
    ]
    for turn in range(0, 360, 30):
        girder = rod(
            (0.28, 0, 0.95), (rng.uniform(0.25, 0.5), rng.uniform(-0.2, 0.2), rng.uniform(1.1, 1.8)), 0.025, STEEL
        )
        parts += posed([girder], turns=(0, 0, turn))
    solids = posed(parts, camera.behind(at, DEPTH), (-84, 0, easel.flip * rng.uniform(30, 55)))
    easel.shoot([solids], Bulb((0, 0, 4), easel.lit.tint, 0.4))
    stump = camera.sees(solids[-1].centre)
    easel.glow(stump, 0.14, FIRE, 0.6)
    easel.lamp("embers", stump, 0.16, FIRE)
    easel.lamp("signal", camera.sees(solids[0].centre), 0.07, CASUALTY)
    easel.flagship(at, searching=True)


def foundry(easel: Easel) -> None:
    """It is pouring a river of slag across the stage."""
    easel.space(world=False)
    camera, rng, seed = easel.camera, easel.rng, easel.seed()
    at, lip, end = easel.at(0.5, -0.48), easel.at(0.36, -0.26), easel.at(-1, 0.75)

    def slag(points: Field) -> Field:
        place = (points - spot(lip)) / (spot(end) - spot(lip))
        along = np.maximum(place.real, 0)
        aside = (place.imag + easel.flip * 0.1 * np.sin(along * 4.5)) / (0.018 + along * 0.17)
        crust = grain(swirled(np.sqrt(along) * 260 + 46j * np.clip(aside, -4, 4), seed, 6), seed)
        body = np.exp(-(aside**2)) * ramp(place.real, -0.02, 0.01)
        return heat(body * np.clip(1.9 - along * 0.8 + crust * (0.2 + along * 0.5), 0, 3))

    parts = lathed(((-0.6, 1.1), (-0.3, 1.25), (0.3, 1.2)), 12, DARK) + lathed(
        ((0.3, 1.1), (0.45, 1.05)), 12, glowing(FIRE, 0.1)
    )
    parts += lathed(((0.45, 1.15), (1.1, 0.6), (1.4, 0.3)), 12, STEEL)
    for x in (-0.7, -0.2, 0.3, 0.75):
        parts += posed(lathed(((-rng.uniform(1.2, 1.9), 0.12), (-0.6, 0.17)), 8, Finish(CRATES[0], 0.15)), (x, 0, 0))
    parts += [
        slab((x, -0.3, -0.3), (x * 1.7, 0.3, 0.2), Finish(STEEL.colour, 0.1, 0.3, dim(LAMPLIGHT, 0.2)))
        for x in (-1.2, 1.2)
    ]
    solids = posed(parts, camera.behind(at, 18), (-86, 0, easel.flip * 30))
    easel.shoot([solids], Bulb(camera.behind(lip, 16), FIRE, 2.4, 2))
    shine(easel.picture, easel.picture.get_rect(), slag, 2)
    easel.rocks(lip.lerp(end, 0.65), (0.2, 0.06), 50, 0.016, -35)
    easel.spark(lip, 0.1, FIRE)
    easel.lamp("embers", lip.lerp(end, 0.4), 0.3, FIRE)
    easel.flagship(lip.lerp(end, 0.5))
