"""Scenes of freighters and of a station."""

from random import Random

from pygame import Vector2

from game.ui.art.scenery.brush import add_flame, add_ray
from game.ui.art.scenery.easel import DEPTH, Easel
from game.ui.art.scenery.solids import (
    CRATES,
    DARK,
    LAMPLIGHT,
    SOLAR,
    STEEL,
    WHITE_PLATE,
    Finish,
    Solid,
    glowing,
    lathed,
    loft,
    posed,
    radial,
    slab,
    voussoir,
)
from game.ui.kit.theme import CASUALTY, FIRE, WHITE, Colour, dim, mix

_NOZZLES = (-0.25, 0.25)


def _livery(colour: Colour) -> Finish:
    return Finish(mix(dim(colour, 0.75), (110, 110, 120), 0.25), 0.14)


def _cabin(steps: tuple[tuple[float, float, float, float], ...], finish: Finish) -> Solid:
    """Each of its two ends is a z, a half width, a top and a bottom."""
    first, second = (
        [
            (-wide * 0.7, top, z),
            (wide * 0.7, top, z),
            (wide, top * 0.5, z),
            (wide, low, z),
            (-wide, low, z),
            (-wide, top * 0.5, z),
        ]
        for z, wide, top, low in steps
    )
    return loft(first, second, finish)


def freighter_hull(rng: Random, colour: Colour) -> list[Solid]:
    """Its bow is towards -z. Its mast's lamp comes first, and then its two nozzles."""
    parts = [slab((-0.015, -0.74, -1.42), (0.015, -0.7, -1.39), glowing(CASUALTY))]
    parts += [posed(lathed(((1.9, 0.11), (2.12, 0.2)), 12, DARK), (x, 0, 0))[0] for x in _NOZZLES]
    for x in _NOZZLES:
        parts += posed(lathed(((1.3, 0.17), (1.42, 0.24), (1.78, 0.24), (1.9, 0.14)), 12, STEEL), (x, 0, 0))
        parts.append(slab((x * 2, -0.01, 1.25), (x * 3.8, 0.01, 1.7), Finish((150, 84, 60), 0.05, stretch=12)))
    parts += [
        slab((-0.008, -0.7, -1.41), (0.008, -0.44, -1.4), STEEL),
        _cabin(((-2.1, 0.16, -0.04, 0.1), (-1.8, 0.33, -0.24, 0.2)), WHITE_PLATE),
        _cabin(((-1.8, 0.33, -0.24, 0.2), (-1.62, 0.37, -0.28, 0.24)), _livery(colour)),
        _cabin(((-1.62, 0.37, -0.28, 0.24), (-1.22, 0.37, -0.28, 0.24)), WHITE_PLATE),
        slab((-0.2, -0.38, -1.6), (0.2, -0.28, -1.3), glowing(LAMPLIGHT, 0.05)),
        slab((-0.23, -0.44, -1.64), (0.23, -0.38, -1.26), STEEL),
        _cabin(((1.04, 0.44, -0.34, 0.3), (1.3, 0.46, -0.36, 0.3)), _livery(colour)),
    ]
    for z in (bay * 0.45 - 1.2 for bay in range(5)):
        parts += posed(lathed(((0, 0.09), (0.45, 0.09)), 6, DARK), (0, 0, z))
        for x, y in ((x, y) for x in (-0.42, -0.21, 0.01, 0.22) for y in (-0.3, -0.1, 0.1)):
            if (y > -0.2 or rng.random() < 0.7) and (abs(x + 0.1) > 0.2 or y != -0.1):
                parts.append(
                    slab((x, y, z), (x + 0.2, y + 0.19, z + 0.42), Finish(rng.choice(CRATES), 0.2, stretch=0.18))
                )
    return parts


def add_freighter(easel: Easel, at: Vector2, depth: float, yaw: float, scale: float, burn: float) -> None:
    camera, colour = easel.camera, easel.other.colour
    level = posed(freighter_hull(easel.rng, colour), turns=(0, -yaw * easel.flip, 0))
    solids = posed(level, camera.behind(at, depth), (30, 0, 0), scale)
    wide, aft = easel.unit * scale / depth * 0.3, (solids[1].ends[1].mean(0) - solids[1].ends[0].mean(0)) * 9 * burn
    for nozzle in solids[1:3] if burn * easel.burn else ():
        start, end = camera.sees(nozzle.centre), camera.sees(nozzle.centre + aft)
        add_ray(easel.picture, start, end, (wide * 1.2, wide * 0.6), colour, 1.5)
        add_ray(easel.picture, start, start.lerp(end, 0.7), (wide * 0.7, wide * 0.2), WHITE, 1.5)
    easel.shoot([solids])
    easel.lamp("blink", camera.sees(solids[0].centre), scale / depth * 0.6, CASUALTY)


def freighter(easel: Easel) -> None:
    easel.space()
    easel.rocks(easel.at(0, 0.1), (0.5, 0.14), 40, 0.007)
    at, rng = easel.at(-0.04, -0.08, 0.03), easel.rng
    for _ in range(7):
        crate = slab((-0.1, -0.1, -0.21), (0.1, 0.1, 0.21), Finish(rng.choice(CRATES), 0.2, stretch=0.18))
        place = easel.camera.behind(easel.at(-0.5, 0.45, 0.34), rng.uniform(12, 30))
        easel.shoot([posed([crate], place, [rng.uniform(0, 180) for _ in "xyz"])])
    add_freighter(easel, at, DEPTH, rng.uniform(48, 62), 1.05, 0.5)
    easel.flagship(at, searching=True, at=easel.at(0.2, 0.7, 0.04))


def blaze(easel: Easel) -> None:
    """A freighter on fire, and two ships that stand off."""
    easel.space()
    at, rng = easel.at(-0.04, 0.02, 0.03), easel.rng
    for x, y in ((-0.72, 0.6), (0.66, -0.62)):
        place = easel.at(x, y, 0.05)
        easel.ship(easel.other.plain._replace(shape="small"), place, (at - place).as_polar()[1], 0.14, 0, 0.15)
    easel.glow(at, 0.8, FIRE, 0.45)
    add_freighter(easel, at, DEPTH, rng.uniform(54, 64), 1.05, 0)
    for along, height in ((-0.22, 0.26), (-0.1, 0.42), (0.04, 0.3)):
        foot = at + Vector2(along * easel.flip, along * 0.3 - 0.02) * easel.unit
        add_flame(easel.picture, foot, foot + Vector2(-0.4 * easel.flip, -1) * height * easel.unit, easel.seed())
        easel.glow(foot, 0.18, FIRE, 0.6)
        easel.lamp("embers", foot, 0.22, FIRE)
    easel.flagship(at)


def convoy(easel: Easel) -> None:
    easel.space()
    yaw = easel.rng.uniform(48, 60)
    for x, y, depth in (
        (-0.4, -0.76, 62),
        (-0.8, -0.42, 50),
        (-0.05, -0.6, 38),
        (0.52, -0.32, 24),
        (-0.62, 0.52, 26),
        (0, 0.1, 11),
    ):
        add_freighter(easel, easel.at(x, y, 0.03), depth, yaw, 0.85, 1)
    heading, escort = easel.heading(22), easel.other.plain._replace(shape="small")
    easel.ship(escort, easel.at(0.78, 0.08, 0.04), heading, 0.09, 0.9 * easel.burn)
    at = easel.at(0.1, 0.74)
    easel.flagship(at + Vector2(1, 0).rotate(heading), at=at)


def _wheel(radius: float, z: float, colour: Colour) -> list[Solid]:
    def section(*corners: tuple[float, float]) -> list[tuple[float, float]]:
        return [(z + along, radius + out) for along, out in corners]

    hull = section((-0.13, -0.13), (-0.17, 0.06), (-0.07, 0.17), (0.07, 0.17), (0.15, 0.05), (0.13, -0.13))
    windows = section((-0.05, 0.17), (-0.05, 0.19), (0.04, 0.19), (0.04, 0.17))
    dock = section((-0.24, -0.16), (-0.24, 0.2), (-0.1, 0.34), (0.2, 0.3), (0.2, -0.16))
    parts = []
    for turn in range(0, 360, 12):
        if turn % 72:
            parts.append(voussoir(hull, turn - 6, turn + 6, WHITE_PLATE._replace(panel=0.1)))
            parts.append(voussoir(windows, turn - 5, turn + 5, glowing(LAMPLIGHT, 0.045)))
        else:
            spoke = [
                slab((out, -0.045, z - 0.04), (out + 0.2, 0.045, z + 0.04), STEEL)
                for out in (0.3 + step * 0.2 for step in range(round((radius - 0.45) / 0.2)))
            ]
            parts += [voussoir(dock, turn - 6, turn + 6, _livery(colour)), *posed(spoke, turns=(0, 0, turn))]
    return parts


def station(easel: Easel) -> None:
    easel.space(world=False)
    easel.planet(easel.at(0.5, 1.3, 0.15), 0.7, easel.rng.choice(("gas", "living")), 0.5)
    for x, y, depth in ((0.7, -0.7, 56), (-0.7, 0.62, 40)):
        add_freighter(easel, easel.at(x, y, 0.05), depth, 55, 0.6, 1)
    at, colour, rng = easel.at(-0.04, -0.02, 0.03), easel.other.colour, easel.rng
    wing = [slab((x, -0.01, 0.85), (x + 0.3, 0.01, 1.35), SOLAR) for x in (0.3, 0.63, 0.96)]
    lower = [
        *lathed(((0.25, 0.3), (0.5, 0.2), (0.8, 0.2), (0.9, 0.28), (1.3, 0.28), (1.45, 0.08), (1.9, 0.01)), 10, STEEL),
        *radial(wing, (10, 190)),
    ]
    upper = [
        *lathed(((-1.84, 0.02), (-1.8, 0.02)), 6, glowing(CASUALTY)),
        *lathed(((-1.8, 0.008), (-1.3, 0.03), (-1.2, 0.2), (-1.08, 0.42)), 12, WHITE_PLATE),
        *lathed(((-1.08, 0.4), (-0.96, 0.38)), 12, glowing(LAMPLIGHT, 0.06)),
        *lathed(((-0.96, 0.42), (-0.8, 0.2)), 12, _livery(colour)),
        *lathed(((-0.8, 0.2), (-0.45, 0.2)), 12, Finish((90, 98, 116), 0.06, 0.4, dim(LAMPLIGHT, 0.4))),
        *lathed(((-0.45, 0.22), (-0.25, 0.36), (0.25, 0.36)), 12, WHITE_PLATE),
    ]
    wheel = posed(_wheel(1.65, 0, colour), turns=(0, 0, rng.uniform(0, 72)))
    pose = easel.camera.behind(at, DEPTH), (-rng.uniform(56, 66), 0, easel.flip * rng.uniform(-8, 22))
    layers = [posed(lower, *pose), posed([*upper, *wheel], *pose)]
    easel.shoot(layers)
    easel.lamp("signal", easel.camera.sees(layers[1][0].centre), 0.05, CASUALTY)
    easel.flagship(at)
