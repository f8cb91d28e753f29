"""Small rooms, seen from close by. Lengths are metres."""

from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.camera import Bulb, Camera
from game.ui.art.scenery.decks import FLOOR, FRAME, IRON, WALL, end_wall, indoor_air, shell, stand
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.solids import (
    ALL_WELL,
    CRATES,
    LAMPLIGHT,
    UPRIGHT,
    Finish,
    Solid,
    glowing,
    hoop,
    lathed,
    posed,
    radial,
    rod,
    slab,
)
from game.ui.kit.theme import CASUALTY, WHITE, dim, mix

_TABLE = 0.72
"""So far below the eye."""
_COPPER, _HAZARD = Finish((214, 136, 84), 0, 1.2), Finish((226, 180, 50), 0, 0.4)


def _cabin(easel: Easel, camera: Camera, wide: float, far: float, y: float, window: float) -> list[list[Solid]]:
    """Paints the view from the round window at its end."""
    easel.sun = camera.sees((-easel.flip * window * 0.45, y - window * 0.4, far))
    easel.gas(1.3)
    easel.star(0.008)
    world = camera.sees((easel.flip * window * 0.6, y + window * 0.5, far))
    easel.planet(world, window / far * easel.rng.uniform(0.5, 0.8), easel.rng.choice(("gas", "living", "barren")))
    section = (-wide, FLOOR), (-wide, -0.9), (-wide * 0.6, -2), (wide * 0.6, -2), (wide, -0.9), (wide, FLOOR)
    return [*end_wall(y, window, far), *shell(section, far, 4, dim(mix(easel.lit.air, WHITE, 0.4), 0.8))]


def _kettle() -> list[Solid]:
    body = lathed(((0, 0.15), (0.03, 0.18), (0.1, 0.18), (0.18, 0.15), (0.23, 0.09), (0.25, 0.02)), 20, _COPPER)
    handle = posed(hoop(0.125, 0.145, 0.03, IRON)[:12], (0, 0, 0.22), UPRIGHT)
    lamp = slab((-0.02, -0.19, 0.05), (0.02, -0.17, 0.08), glowing(CASUALTY))
    return [lamp, *body, *handle, rod((0.15, 0, 0.08), (0.29, 0, 0.22), 0.025, _COPPER, 8)]


def wardroom(easel: Easel) -> None:
    rng, side, far = easel.rng, easel.flip, 6.0
    camera = Camera(easel.at(0.08, -0.14, 0.1), easel.unit * rng.uniform(1, 1.15))
    lamp = Bulb((0, -0.4, 2.4), LAMPLIGHT, 2.2, 1.5)
    air = indoor_air(easel, lamp, Bulb((0, -0.4, far + 1), easel.lit.air, 1.5, 4), Bulb((side, 0, 1), WHITE, 1, 1.6))
    layers = _cabin(easel, camera, 2.8, far, -0.2, 0.95)
    frames = [(x * way, y) for way in (-1, 1) for x, y in ((1.75, -0.5), (2.2, 0.15))]
    layers.insert(
        3, [slab((x - 0.2, y, far - 0.1), (x + 0.2, y + 0.3, far), Finish(rng.choice(CRATES), 0.1)) for x, y in frames]
    )
    camera.shoot(easel.picture, layers, air)
    for x, depth in rng.sample(((-1.35, 5.2), (1.3, 5), (-1.7, 4.2), (0.6, 5.4)), rng.randint(2, 3)):
        stand(easel, camera, x, depth, 2.1)
    chairs = [slab((x * 1.0, 0.4, z), (x * 1.06, FLOOR, z + 0.45), IRON) for x in (-1, 1) for z in (3.3, 2.6, 1.9)]
    table = slab((-0.85, _TABLE, 1.1), (0.85, _TABLE + 0.07, 3.9), Finish((150, 98, 58), 3, 0.7, stretch=0.07))
    papers, things = [], posed(_kettle(), (side * rng.uniform(0.1, 0.25), _TABLE, 2.1), (90, 90 - 90 * side, 0), 1.35)
    for x, z in ((x * rng.uniform(0.5, 0.66), z + rng.uniform(-0.1, 0.1)) for x in (-1, 1) for z in (3.4, 2.7, 1.95)):
        sheet = slab((-0.1, -0.004, -0.14), (0.1, 0, 0.14), Finish((230, 224, 206), 0.03, 0, stretch=0.2))
        papers += posed([sheet], (x * 0.8, _TABLE, z - 0.25), (0, rng.uniform(-30, 30), 0))
        china = Finish(rng.choice(CRATES), 0, 0.9)
        mug = [
            *lathed(((0, 0.045), (0.11, 0.05)), 12, china),
            *posed(hoop(0.02, 0.034, 0.012, china, 45), (0.07, 0, 0.06), UPRIGHT),
        ]
        things += posed(mug, (x, _TABLE, z), UPRIGHT)
    shade = posed(
        lathed(((0, 0.3), (0.16, 0.08), (0.2, 0.012), (1.4, 0.012)), 16, Finish((60, 130, 96), 0, 0.8)),
        (0, -0.78, 2.7),
        UPRIGHT,
    )
    camera.shoot(easel.picture, [chairs, [table], papers, things, shade], air)
    bulb = camera.sees((0, -0.76, 2.7))
    add_ray(easel.picture, bulb, camera.sees((0, 1.2, 2.7)), (easel.unit / 12, easel.unit / 2.6), dim(LAMPLIGHT, 0.22))
    easel.spark(bulb, 0.13, LAMPLIGHT)
    easel.lamp("motes", easel.at(0, -0.1), 0.25, LAMPLIGHT)


def engines(easel: Easel) -> None:
    colour, rng, side, far = mix(easel.lit.air, WHITE, 0.15), easel.rng, easel.flip, 13.0
    camera = Camera(easel.at(0.06, 0.26, 0.08), easel.unit * rng.uniform(0.85, 1))
    section = (-5, FLOOR), (-5.6, -3), (-3, -6), (3, -6), (5.6, -3), (5, FLOOR)
    layers = [[slab((-6, -6, far), (6, FLOOR, far + 0.1), WALL)], *shell(section, far, 5, dim(colour, 0.6))]
    pipes = []
    for way in (-1, 1):
        for y, radius, finish in (
            (1.2, 0.3, FRAME),
            (0.4, 0.16, _COPPER),
            (-1.4, 0.24, _HAZARD),
            (-2.2, 0.14, _COPPER),
        ):
            pipes += [rod((way * 4.4, y, z), (way * 4.4, y, z + 1.9), radius, finish, 10) for z in range(1, 11, 2)]
        pipes += [rod((way * 1.2, y, 9), (way * 5, y * 1.5, 9), 0.32, FRAME, 10) for y in (-3, 1)]
    core = lathed(((0, 2.3), (0.5, 2.2), (1.1, 1.5)), 16, IRON) + lathed(((5.2, 1.4), (5.8, 2), (8, 2.2)), 16, IRON)
    for level in range(4):
        core += lathed(((1.1 + level, 1.05), (1.9 + level, 1.05)), 16, Finish(colour, 0, 0, dim(colour, 0.5), colour))
        core += lathed(((1.9 + level, 1.3), (2.1 + level, 1.3)), 16, FRAME)
    ladder = [rod((side * x, FLOOR, 6.2), (side * (x - 0.7), -3.2, 7), 0.045, _HAZARD) for x in (2.1, 2.6)]
    for share in (rung / 14 for rung in range(1, 14)):
        y, z = FLOOR - 5.1 * share, 6.2 + 0.8 * share
        ladder.append(rod((side * (2.1 - 0.7 * share), y, z), (side * (2.6 - 0.7 * share), y, z), 0.03, _HAZARD))
    rail = [rod((-4, y, 5.6), (4, y, 5.6), 0.03, FRAME) for y in (0.9, 1.4)]
    rail += [rod((x, 0.9, 5.6), (x, FLOOR, 5.6), 0.035, FRAME) for x in range(-4, 5)]
    bulbs = Bulb((0, -1, 6.6), colour, 2.4, 3), Bulb((side * 2, -2, 3), LAMPLIGHT, 0.9, 3)
    camera.shoot(
        easel.picture, [*layers, pipes, posed(core, (0, FLOOR, 9), UPRIGHT), ladder, rail], indoor_air(easel, *bulbs)
    )
    easel.sun = camera.sees((0, -1.2, 9))
    easel.glow(easel.sun, 0.5, colour, 0.55)
    easel.lamp("breathe", easel.sun, 0.3, colour)
    stand(easel, camera, -side * 1.1, 5.2)


def airlock(easel: Easel) -> None:
    """Someone stands at its outer door."""
    side, far, colour = easel.flip, 5.6, easel.lit.air
    camera = Camera(easel.at(0.06, -0.04, 0.08), easel.unit * easel.rng.uniform(1.05, 1.2))
    layers = _cabin(easel, camera, 2.5, far, 0, 0.62)
    stripes = [
        each._replace(finish=_HAZARD) if number % 2 else each
        for number, each in enumerate(hoop(1.62, 1.84, 0.2, IRON, 10))
    ]
    bolts = radial([slab((0.95, -0.09, -0.2), (1.7, 0.09, 0), FRAME)], range(30, 390, 60))
    keypad = [
        slab((side * 1.9, -0.1, far - 0.5), (side * 2.12, 0.25, far - 0.4), glowing(ALL_WELL, 0.07)._replace(stretch=1))
    ]
    door = hoop(0.88, 1.62, 0.1, Finish((170, 176, 186), 0.5, 0.6), 30)
    layers += [*(posed(each, (0, 0, far - 0.3)) for each in (door, stripes, bolts)), keypad]
    bulbs = Bulb((0, -1.5, 3.6), mix(colour, LAMPLIGHT, 0.5), 1.7, 2.2), Bulb((0, 0.6, far - 0.9), colour, 1, 1.5)
    camera.shoot(easel.picture, layers, indoor_air(easel, *bulbs))
    window, warning = camera.sees((0, 0, far)), camera.sees((0, -1.75, far - 0.6))
    add_ray(easel.picture, window, easel.at(0.1, 1.3), (easel.unit / 10, easel.unit / 3), dim(colour, 0.3))
    easel.spark(warning, 0.07, CASUALTY)
    easel.lamp("blink", warning, 0.1, CASUALTY)
    stand(easel, camera, side * 0.75, 4.9)


def cradles(easel: Easel) -> None:
    """Inside a lifeboat. One of its twelve cradles is open, and a child is up."""
    side, far, colour = easel.flip, 8.0, mix(easel.lit.air, WHITE, 0.2)
    camera = Camera(easel.at(0.04, -0.12, 0.06), easel.unit * 1.05)
    layers, lamps = _cabin(easel, camera, 2.6, far, 0.2, 0.8), []
    case, glass = (
        Finish((190, 198, 210), 0.4, 0.6),
        Finish(dim(colour, 0.3), 0, 1, dim(easel.lit.air, 0.16), dim(easel.lit.air, 0.55)),
    )
    for z in (6.7, 5.1, 3.5):
        for x, y in ((x, y) for y in (1.5, 0.4) for x in (-1.7, 1.7)):
            empty = (x * side, y, z) == (1.7, 1.5, 5.1)
            lid = lathed(((-0.66, 0.12), (-0.5, 0.34), (0, 0.4), (0.5, 0.34), (0.66, 0.12)), 12, glass)
            layers.append([slab((x - 0.46, y, z - 0.7), (x + 0.46, y + 0.3, z + 0.7), case)])
            upper = (Solid(each.ends.clip(None, (9, 0, 9)), glass) for each in lid)
            layers.append(posed(upper, (x, y - 0.5 * empty, z + 0.25 * empty), (50 * empty, 0, 0)))
            lamps.append(((x * 0.82, y + 0.2, z - 0.72), CASUALTY if empty else ALL_WELL))
    bulbs = Bulb((0, 0.2, far + 1), colour, 1.6, 4), Bulb((0, -0.6, 3), colour, 1, 2.4)
    camera.shoot(easel.picture, layers, indoor_air(easel, *bulbs))
    for at, glow in lamps:
        easel.spark(camera.sees(at), 0.13 / at[2], glow)
        easel.lamp("blink" if glow == CASUALTY else "breathe", camera.sees(at), 0.2 / at[2], glow)
    stand(easel, camera, side * 0.1, 5.6, 1.25)
