"""Scenes of things adrift: pods, mines, a beacon, a gate, a ruin and a crystal."""

from random import Random

import numpy as np
from pygame import Vector2

from game.ui.art.scenery.brush import add_ray, around, coat, grain, shine, spot
from game.ui.art.scenery.camera import Bulb
from game.ui.art.scenery.easel import DEPTH, Easel
from game.ui.art.scenery.solids import (
    ALL_WELL,
    DARK,
    LAMPLIGHT,
    SOLAR,
    STEEL,
    WHITE_PLATE,
    Finish,
    Solid,
    glowing,
    lathed,
    posed,
    radial,
    slab,
    voussoir,
)
from game.ui.art.scenery.vessels import Damage
from game.ui.art.skies.brushes import ramp
from game.ui.kit.pixels import Field, tinted
from game.ui.kit.theme import CASUALTY, FIRE, SPACE, WHITE, Colour, dim, mix

ORANGE = Finish((232, 112, 38), 0.2)


def lifeboat() -> list[Solid]:
    """Its lamp comes first."""
    legs = [slab((0.4, -0.04, 0.35), (0.66, 0.04, 0.95), ORANGE), slab((0.5, -0.08, -0.1), (0.56, 0.08, 0.2), DARK)]
    return [
        *lathed(((-1.12, 0.05), (-1, 0.08)), 8, glowing(ALL_WELL)),
        *lathed(((-1, 0.16), (-0.9, 0.27)), 12, DARK),
        *lathed(((-0.9, 0.29), (-0.7, 0.4)), 12, WHITE_PLATE),
        *lathed(((-0.7, 0.38), (-0.5, 0.46)), 12, Finish((30, 30, 36), 0.11, 1, LAMPLIGHT)),
        *lathed(((-0.5, 0.49), (-0.25, 0.53)), 12, ORANGE),
        *lathed(((-0.25, 0.53), (0.15, 0.53), (0.55, 0.47)), 12, WHITE_PLATE),
        *lathed(((0.55, 0.4), (0.7, 0.34), (0.78, 0.18), (1.02, 0.3)), 12, DARK),
        *radial(legs, (0, 90, 180, 270)),
    ]


def mine() -> list[Solid]:
    """Its eye comes first."""
    shell = [(-np.cos(angle) * 0.7, np.sin(angle) * 0.7) for angle in np.radians((22, 45, 66, 86))]
    horn = [*lathed(((0.66, 0.13), (0.8, 0.09)), 6, DARK), *lathed(((0.8, 0.04), (1.2, 0.025)), 6, STEEL)]
    horn += lathed(((1.2, 0.05), (1.28, 0.03)), 6, glowing(dim(CASUALTY, 0.9)))
    horns = [posed(horn, turns=(tilt, 0, turn + tilt)) for tilt in (55, 118) for turn in range(0, 360, 60)]
    return [
        *lathed(((-0.76, 0.08), (-0.7, 0.17)), 12, glowing(CASUALTY)),
        *lathed(((-0.7, 0.22), (-0.64, 0.28)), 12, DARK),
        *lathed(shell, 16, STEEL),
        *lathed(((-0.05, 0.73), (0.05, 0.73)), 16, Finish((226, 180, 50), 0.1)),
        *lathed([(-z, radius) for z, radius in reversed(shell)], 16, STEEL),
        *(part for each in horns for part in each),
    ]


def _strew(easel: Easel, thing: list[Solid], far: int, tilt: float, scale: float) -> Vector2:
    """One near, a few behind it and many far off, each with its lamp. Returns where the near one is."""
    rng, camera = easel.rng, easel.camera
    places = [(rng.uniform(-1, 1), rng.uniform(-0.9, 0.7), rng.uniform(48, 66), 0.45) for _ in range(far)]
    places += [(0.1, -0.62, 40, 0.9), (-0.7, 0.66, 30, 0.9), (0.62, -0.2, 22, 1), (-0.22, 0.02, DEPTH, 1)]
    for x, y, depth, size in places:
        at, turns = easel.at(x, y, 0.05), (tilt + rng.uniform(-10, 10), 0, easel.flip * rng.uniform(20, 80))
        solids = posed(thing, camera.behind(at, depth), turns, scale * size)
        easel.shoot([solids])
        lamp, reach = camera.sees(solids[0].centre), size / depth
        easel.spark(lamp, reach * 0.8, thing[0].finish.glow)
        easel.lamp("blink", lamp, reach * 1.2, thing[0].finish.glow)
    return at


def pods(easel: Easel) -> None:
    easel.space(world=False)
    far = easel.at(0.55, -0.66, 0.05)
    easel.ship(easel.other, far, easel.heading(160, 30), 0.24, haze=0.4, damage=Damage(4, (-99, 18), easel.seed()))
    easel.glow(far, 0.16, FIRE, 0.5)
    easel.rocks(easel.at(0.2, -0.3), (0.3, 0.08), 90, 0.008, -35)
    easel.flagship(_strew(easel, lifeboat(), 4, 62, 1.15), searching=True)


def mines(easel: Easel) -> None:
    easel.space()
    easel.flagship(_strew(easel, mine(), 14, 26, 1.05), searching=True)


def beacon(easel: Easel) -> None:
    easel.space()
    easel.rocks(easel.at(0, 0.2), (0.5, 0.1), 70, 0.014)
    colour, camera = mix(easel.lit.air, WHITE, 0.25), easel.camera
    wing = [slab((0.3, -0.02, 0.47), (0.7, 0.02, 0.53), STEEL)]
    wing += [slab((x, -0.01, 0.16), (x + 0.36, 0.01, 0.84), SOLAR) for x in (0.7, 1.1, 1.5)]
    cage = [slab((0.2, -0.015, -1.42), (0.24, 0.015, -1), DARK)]
    parts = [
        *lathed(((-1.36, 0.15), (-1.06, 0.15)), 10, glowing(mix(colour, WHITE, 0.6))),
        *lathed(((-1.95, 0.005), (-1.52, 0.025), (-1.42, 0.27), (-1.36, 0.27)), 10, STEEL),
        *lathed(((-1.06, 0.28), (-0.96, 0.28), (-0.86, 0.12), (-0.45, 0.12)), 10, STEEL),
        *lathed(((-0.45, 0.14), (-0.36, 0.58), (-0.3, 0.58), (-0.16, 0.3)), 14, WHITE_PLATE),
        *lathed(((-0.16, 0.3), (0.1, 0.36)), 8, ORANGE),
        *lathed(((0.1, 0.36), (0.4, 0.36), (0.75, 0.36)), 8, WHITE_PLATE),
        *lathed(((0.75, 0.33), (0.85, 0.33)), 8, glowing(LAMPLIGHT, 0.07)),
        *lathed(((0.85, 0.38), (1.1, 0.3), (1.25, 0.1), (1.8, 0.02)), 8, DARK),
        *radial(wing, (14, 194)),
        *radial(cage, range(0, 360, 60)),
    ]
    at, lean = easel.at(-0.08, 0, 0.04), easel.flip * easel.rng.uniform(12, 30)
    solids = posed(parts, camera.behind(at, DEPTH), (-66, 0, lean))
    lamp = camera.sees(solids[0].centre)
    easel.shoot([solids], Bulb(camera.behind(lamp, DEPTH - 1), colour, 0.9, 1))
    for way in (0, 180):
        end = lamp + Vector2(easel.unit * 0.7, 0).rotate(lean + way)
        add_ray(easel.picture, lamp, end, (easel.unit / 70, easel.unit / 12), dim(colour, 0.6), 2)
    easel.spark(lamp, 0.13, colour)
    easel.lamp("signal", lamp, 0.24, colour)
    easel.flagship(at)


def _add_pool(easel: Easel, rim: Field) -> None:
    """The whirl that fills a ring. `rim` holds its centre, and a point of it along each of two axes."""
    camera, lit, seed = easel.camera, easel.lit, easel.seed()
    centre, first, second = (camera.sees(each) for each in rim)
    first, second = first - centre, second - centre

    def paint(points: Field) -> tuple[Field, Field]:
        offset = points - spot(centre)
        flat = ((offset.conj() * spot(second)).imag - 1j * (offset.conj() * spot(first)).imag) / first.cross(second)
        out = abs(flat) + 1e-3
        arms = np.clip(0.55 + 0.3 * grain(flat / out * np.exp(2.6j * np.log(out + 0.1)) * (50 + out * 26), seed), 0, 2)
        light = tinted(arms**2 * (0.5 + out**4), lit.air) + tinted(np.exp(-out * 4.5) * 1.8, lit.sun)
        return light + np.array(lit.deep), ramp(out, 1.12, 1.05)

    coat(easel.picture, around(easel.picture, centre, easel.unit * 0.45), paint, 1.5)


def add_gate(easel: Easel, at: Vector2, depth: float) -> None:
    camera = easel.camera = easel.camera._replace(centre=at)
    colour = easel.lit.air
    hoop, collar = (
        ((-0.16, 1.42), (-0.2, 1.6), (-0.08, 1.72), (0.2, 1.72), (0.2, 1.42)),
        ((-0.3, 1.34), (-0.34, 1.7), (0, 2.06), (0.3, 1.8), (0.3, 1.34)),
    )
    strip, lens = (
        ((-0.1, 1.37), (-0.1, 1.42), (0.1, 1.42), (0.1, 1.37)),
        ((-0.35, 1.44), (-0.37, 1.64), (-0.33, 1.64), (-0.31, 1.44)),
    )
    ring = [voussoir(hoop, turn, turn + 9.4, STEEL) for turn in range(0, 360, 10)]
    ring += [voussoir(strip, turn + 1, turn + 8, glowing(mix(colour, WHITE, 0.6))) for turn in range(0, 360, 10)]
    pylons = [voussoir(collar, turn - 6, turn + 6, WHITE_PLATE) for turn in range(0, 360, 60)]
    lenses = [voussoir(lens, turn - 2, turn + 2, glowing(colour)) for turn in range(0, 360, 60)]
    pose = camera.behind(at, depth), (-14, -easel.flip * easel.rng.uniform(24, 38), easel.rng.uniform(-20, 20))
    axes = Solid(np.array([[(0, 0, 0), (1.4, 0, 0), (0, 1.4, 0)]], "f"), STEEL)
    easel.glow(at, 0.75, colour, 0.5)
    _add_pool(easel, posed([axes], *pose)[0].ends[0])
    layers = [posed(each, *pose) for each in (ring, pylons, lenses)]
    easel.shoot(layers, Bulb(camera.behind(at, depth - 0.9), colour, 1.6, 1.6))
    for each in layers[-1]:
        easel.glow(camera.sees(each.centre), 0.06, colour, 0.8)
    easel.lamp("breathe", at, 0.26, colour)


def gate(easel: Easel) -> None:
    easel.space()
    at = easel.at(-0.1, -0.08, 0.03)
    add_gate(easel, at, DEPTH)
    easel.flagship(at)


def _stones(rng: Random, radius: float, depth: float, step: int, finish: Finish) -> list[Solid]:
    """A ring of great blocks, of which some have drifted off."""
    gap, stones = rng.uniform(0, 360), []
    for turn in range(0, 360, step):
        loose, outer = max(0, 1 - (turn - gap) % 360 / 110), radius * rng.choice((1.2, 1.22, 1.22, 1.42))
        stone = voussoir(
            ((-depth, radius), (-depth, outer), (depth, outer), (depth, radius)), turn, turn + step - 1.5, finish
        )
        if not loose:
            stones.append(stone)
        elif rng.random() < 0.8:
            at, spin = (
                stone.centre * (1 + loose * rng.uniform(0.05, 0.4)),
                [rng.uniform(-70, 70) * loose for _ in "xyz"],
            )
            stones += posed([Solid(stone.ends - stone.centre, finish)], at.tolist(), spin, 1 - loose * 0.4)
    return stones


def ruin(easel: Easel) -> None:
    easel.space()
    camera, rng, colour, at = easel.camera, easel.rng, easel.lit.air, easel.at(-0.06, -0.04, 0.04)
    stone, carved = (
        Finish((160, 152, 144), 0.14, 0.1, veins=dim(colour, 0.14), stretch=3),
        Finish((50, 54, 66), 0.06, 0.5, dim(colour, 0.8)),
    )
    easel.rocks(at, (0.34, 0.12), 120, 0.014)
    easel.glow(at, 0.5, colour, 0.5)
    parts = [*_stones(rng, 1.5, 0.2, 12, stone), *_stones(rng, 0.95, 0.07, 15, carved)]
    parts += lathed(((-2, 0), (-1.7, 0.17), (-0.9, 0.24), (-0.3, 0.3), (-0.2, 0.1)), 4, stone)
    parts += lathed(((0.2, 0.1), (0.3, 0.3), (0.9, 0.22), (1.7, 0)), 4, stone)
    turns = -rng.uniform(50, 60), 0, easel.flip * rng.uniform(12, 30)
    easel.shoot([posed(parts, camera.behind(at, DEPTH), turns)], Bulb(camera.behind(at, DEPTH), colour, 2.2, 1))
    easel.spark(at, 0.14, colour)
    easel.lamp("breathe", at, 0.18, colour)
    easel.flagship(at, searching=True, length=0.17)


def crystal_cluster(rng: Random, count: int, colour: Colour) -> list[Solid]:
    spars = []
    for number in range(count):
        length = 0.75 + 1.25 * 0.88**number
        radius = length * rng.uniform(0.1, 0.15)
        finish = Finish(dim(colour, rng.uniform(0.35, 0.8)), 0, 0.8, mix(SPACE, colour, 0.07), dim(colour, 0.42))
        spar = lathed(((0.1, radius * 0.55), (length * 0.76, radius), (length, 0)), 6, finish)
        spars += posed(spar, turns=(90 + rng.uniform(-1, 1) * min(60, 10 + number * 4), 0, 20 + number * 137.5))
    return spars


def crystal(easel: Easel) -> None:
    easel.space(world=False)
    camera, rng, colour, at = easel.camera, easel.rng, easel.lit.air, easel.at(-0.08, -0.02, 0.04)

    def rays(points: Field) -> Field:
        offset = (points - spot(at)) / easel.unit + 1e-4
        spokes = np.clip(0.6 + 0.35 * grain(offset / abs(offset) * 60, 5), 0, 2)
        return tinted(spokes * ramp(abs(offset), 0.7, 0) ** 2 * 0.35, colour)

    shine(easel.picture, around(easel.picture, at, easel.unit * 0.7), rays, 3)
    for x, y, depth in ((0.7, -0.6, 44), (-0.75, 0.68, 36), (0.8, 0.1, 60), (-0.8, -0.3, 62), (0.2, -0.84, 66)):
        far = posed(
            crystal_cluster(rng, 7, colour), camera.behind(easel.at(x, y, 0.06), depth), (0, 0, rng.uniform(0, 360))
        )
        easel.shoot([far])
    solids = posed(crystal_cluster(rng, 26, colour), camera.behind(at, DEPTH), (0, 0, rng.uniform(-40, 10)))
    easel.shoot([solids], Bulb(camera.behind(at, DEPTH - 1.4), colour, 0.6, 1))
    easel.glow(at, 0.2, colour, 0.6)
    easel.lamp("breathe", at, 0.24, colour)
    easel.lamp("motes", at, 0.45, colour)
    easel.flagship(at, length=0.17)
