"""Rooms with a great window, each lit by what lies outside it. Lengths are metres."""

from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.decks import FLOOR, FRAME, IRON, WALL, beam, crate, indoor_air, shell, stand
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.solids import CRATES, LAMPLIGHT, Finish, Solid, glowing, lathed, loft, posed, radial, rod, slab
from game.ui.art.scenery.worlds import Kind
from game.ui.kit.theme import BLACK, CASUALTY, SPACE, WHITE, Colour, dim, mix

_VIEWS: tuple[tuple[Kind, float, float, float], ...] = (
    ("gas", 0.46, -0.08, 0.17),
    ("ringed", 0.34, -0.24, 0.12),
    ("living", 0.3, 1.5, 0.72),
    ("barren", 0.6, -0.2, 0.3),
)
_MULLIONS = (-1.6, 1.5), (-2.4, -0.8, 0.7, 2.3), (-2.7, 2.6)
_WATCHES = ((-1.45, 6.3), (1.9, 6.2), (0, 4.4)), ((0.3, 7.2), (-1.1, 4.6)), ((-0.3, 7.1), (0.35, 7), (1.3, 4.2))
"""Where people stand: across, and in depth."""


def _console(colour: Colour) -> list[list[Solid]]:
    """It stands on the origin, and faces the camera. Its screens are the second layer."""
    side = (0, 0), (-0.72, -0.25), (-0.8, -0.25), (-1.05, 0.3), (0, 0.3)
    desk = loft([(-0.7, y, z) for y, z in side], [(0.7, y, z) for y, z in side], IRON)
    keys = (-0.83, -0.21), (-0.84, -0.22), (-1.04, 0.23), (-1.03, 0.24)
    board = loft(
        [(-0.62, y, z) for y, z in keys],
        [(0.62, y, z) for y, z in keys],
        Finish(BLACK, 0.09, 0, dim(colour, 0.6), stretch=1),
    )
    screens = [
        slab((x, -1.5, 0.28), (x + 0.58, -1.12, 0.3), Finish(BLACK, 0.035, 0, colour, stretch=4)) for x in (-0.61, 0.03)
    ]
    return [[desk, slab((-0.66, -1.55, 0.3), (0.66, -1, 0.34), IRON)], [board, *screens]]


def bridge(easel: Easel) -> None:
    lit, colour, far = easel.lit, easel.own.colour, 8.0
    camera = Camera(easel.at(0.14, -0.04, 0.12), easel.unit * easel.rng.uniform(0.8, 1.15))
    easel.sun = easel.at(-0.42, -0.36, 0.08)
    easel.gas(1)
    easel.star()
    kind, x, y, radius = easel.rng.choice(_VIEWS)
    easel.planet(easel.at(x, y, 0.08), radius, kind)
    section = (-4, FLOOR), (-4.5, -0.9), (-3, -3), (3, -3), (4.5, -0.9), (4, FLOOR)
    window = [
        slab((-4.4, 0.95, far - 0.1), (4.4, FLOOR, far), WALL),
        slab((-4.4, 0.85, far - 0.4), (4.4, 0.97, far), FRAME),
    ]
    window += [beam((x, 0.9), (x * 1.25, -3), 0.13, far - 0.2, far, FRAME) for x in easel.rng.choice(_MULLIONS)]
    layers = shell(section, far, 4, mix(colour, WHITE, 0.4))
    layers.insert(1, window)
    layers.append(
        [
            slab((x - 0.02, FLOOR - 0.01, 1), (x + 0.02, FLOOR, 7), Finish(BLACK, glow=dim(colour, 0.7)))
            for x in (-0.8, 0.8)
        ]
    )
    bulbs = [Bulb((-easel.flip * 1.6, -1.6, far + 1.5), mix(lit.sun, lit.air, 0.5), 1.9, 5)]
    desks = [(side * x, depth, side * turn) for x, depth, turn in ((1.7, 7, 12), (2.4, 4.9, 38)) for side in (-1, 1)]
    for x, depth, turn in desks:
        layers += [posed(each, (x, FLOOR, depth), (0, turn, 0)) for each in _console(colour)]
    bulbs += [Bulb((side * 1.9, 0.3, 4.6), colour, 0.8, 1.3) for side in (-1, 1)]
    camera.shoot(easel.picture, layers, Air(bulbs, mix(dim(lit.gas, 0.4), (34, 38, 52), 0.6)))
    for x, depth, _ in desks:
        easel.glow(camera.sees((x, 0.7, depth)), 1 / depth, colour, 0.35)
        easel.lamp("breathe", camera.sees((x, 0.7, depth)), 0.6 / depth, colour)
    add_ray(easel.picture, easel.sun, easel.at(0.3, 1), (easel.unit / 40, easel.unit / 4), dim(lit.air, 0.25))
    for x, depth in easel.rng.choice(_WATCHES):
        stand(easel, camera, x * easel.flip, depth)


def _bay(easel: Easel) -> Camera:
    lit, rng, far, warm = easel.lit, easel.rng, 15.0, LAMPLIGHT
    camera = Camera(easel.at(0.14, 0.08, 0.16), easel.unit * rng.uniform(0.8, 1.1))
    easel.sun = camera.sees((-easel.flip * 2.2, -1.2, far))
    easel.gas(1)
    easel.star(0.01)
    easel.planet(camera.sees((easel.flip * 2.4, 1, far)), 0.15, "gas")
    section = (-5.5, FLOOR), (-5.5, -2.8), (-3.4, -5), (3.4, -5), (5.5, -2.8), (5.5, FLOOR)
    layers = shell(section, far, 6, warm)
    layers.insert(1, [slab((side * 3.4, -5, far - 0.2), (side * 5.5, FLOOR, far), WALL) for side in (-1, 1)])
    door = slab((-3.4, -5, far - 0.1), (3.4, rng.choice((-4.4, -2.6, -0.4)), far), IRON._replace(panel=0.4, stretch=17))
    layers.insert(1, [door])
    paint = Finish((220, 176, 50), 0.4, 0.5)
    layers.append([slab((x - 0.06, FLOOR - 0.01, 1), (x + 0.06, FLOOR, far), paint) for x in (-1.5, 1.5)])
    layers.append([slab((x - 0.12, -4.3, 1), (x + 0.12, -4, far), paint) for x in (-1, 1)])
    for depth in (12.6, 10.6, 8.6, 6.6):
        for x in (-4.2, 4.2, -2.7, 2.7):
            for level in range(rng.randint(2, 3) if abs(x) > 3 else rng.randint(0, 2)):
                layers += crate(x + rng.uniform(-0.1, 0.1), level, depth, 1.15, rng.choice(CRATES))
    x = easel.flip * 0.2
    layers.append([slab((x + side - 0.015, -4, 9), (x + side + 0.015, -1.9, 9.03), IRON) for side in (-0.5, 0.5)])
    layers += [posed(each, (x, -2.7, 9), (0, 24, 0)) for each in crate(0, 0, 0, 1.1, rng.choice(CRATES))]
    drum = lathed(
        ((0, 0.3), (0.28, 0.3), (0.32, 0.32), (0.6, 0.3), (0.64, 0.32), (0.9, 0.3)), 14, Finish(CRATES[0], 0, 0.6)
    )
    for across, depth in ((2.3, 5.2), (1.75, 4.8)):
        layers.append(posed(drum, (across * easel.flip, FLOOR, depth), (90, 0, 0)))
    layers += crate(-2 * easel.flip, 0, 4.9, 0.9, rng.choice(CRATES))
    bulbs = [
        Bulb((-easel.flip, -2, far + 2), mix(lit.sun, lit.air, 0.6), 2, 8),
        Bulb((0, -2.6, 4.5), warm, 1.5, 3),
        Bulb((easel.flip * 2, 0, 1), lit.far_gas, 1, 5),
    ]
    camera.shoot(easel.picture, layers, indoor_air(easel, *bulbs))
    for aside in (-0.7, 0.1, 0.8):
        add_ray(easel.picture, easel.sun, easel.at(aside, 1.1), (easel.unit / 60, easel.unit / 9), dim(lit.air, 0.2))
    easel.lamp("motes", easel.at(0, 0), 0.45, warm)
    return camera


def hold(easel: Easel) -> None:
    """Two or three people, round an open crate."""
    camera, x = _bay(easel), easel.rng.uniform(-0.3, 0.3)
    stand(easel, camera, x + 0.7 * easel.flip, 7.6)
    lid = posed([slab((-0.54, -0.8, 0), (0.54, 0, 0.06), IRON)], (x, FLOOR - 0.9, 7.1), (-14, 0, 0))
    lamp = Bulb((x, 0.2, 5.6), LAMPLIGHT, 1.6, 1.2)
    camera.shoot(easel.picture, [lid, *crate(x, 0, 6.5, 0.9, easel.rng.choice(CRATES))], indoor_air(easel, lamp))
    easel.glow(camera.sees((x, 0.9, 6.5)), 0.16, LAMPLIGHT, 0.6)
    for across, depth in ((1.2, 5.6), (-0.9, 5.2))[easel.rng.randrange(2) :]:
        stand(easel, camera, x + across * easel.flip, depth)


def missile(easel: Easel) -> None:
    """It has come into the hold as far as its fins."""
    camera = _bay(easel)
    paint, band = Finish((196, 150, 70), 0.45, 0.7), Finish((170, 40, 32), 0, 0.7)
    edge = (0.4, 4.4), (1.3, 5.3), (1.3, 5.9), (0.4, 5.7)
    fin = loft([(x, -0.03, z) for x, z in edge], [(x, 0.03, z) for x, z in edge], band)
    parts = [
        *lathed(((-0.1, 0.03), (0, 0.09)), 12, glowing(CASUALTY)),
        *lathed(((0, 0.1), (0.25, 0.28), (0.6, 0.42), (1, 0.5)), 16, band),
        *lathed(((1, 0.5), (2, 0.52), (2.8, 0.52)), 16, paint),
        *lathed(((2.8, 0.55), (3.1, 0.55)), 16, IRON),
        *lathed(((3.1, 0.52), (4.2, 0.52), (5, 0.5), (6, 0.42)), 16, paint),
        *radial([fin], (45, 135, 225, 315)),
    ]
    pose = (0.7, 1.2, 5), (30, -46, 0)
    rips = [(turn, easel.rng.uniform(1.5, 2.2)) for turn in range(0, 360, 30)]
    petals = [posed([rod((0.9, 0, 5.7), (long, 0, 5), 0.22, FRAME, 3)], turns=(0, 0, turn))[0] for turn, long in rips]
    breach = posed(lathed(((5.8, 1.6), (5.9, 1.6)), 9, glowing(SPACE)), *pose)
    solids = posed(parts, *pose)
    nose, tail = (camera.sees(each.centre) for each in (solids[0], solids[-5]))
    easel.glow(tail, 0.4, easel.lit.air, 0.8)
    bulbs = Bulb((1, -2.6, 3.5), LAMPLIGHT, 1.8, 4), Bulb((-2, 1.6, 4), easel.lit.air, 0.6, 3)
    camera.shoot(easel.picture, [breach, posed(petals, *pose), solids], indoor_air(easel, *bulbs))
    easel.spark(nose, 0.07, CASUALTY)
    easel.lamp("blink", nose, 0.1, CASUALTY)
    stand(easel, camera, 1.4, 5)


def gallery(easel: Easel) -> None:
    """A long hall ashore, lined with lamps. The flagship lies outside its window."""
    lit, far, warm = easel.lit, 13.0, LAMPLIGHT
    camera = Camera(easel.at(0, 0.36), easel.unit * 1.1)
    easel.sun = camera.sees((-2.6, -5.2, far))
    easel.gas(1.5)
    easel.star(0.016)
    easel.planet(camera.sees((3.4, 2.4, far)), 0.36, "living", 0.9)
    easel.ship(easel.own, camera.sees((0.4, -3.3, far)), -12, 0.46, 0.25)
    section = (-5, FLOOR), (-5, -4.6), (-2.6, -7.6), (2.6, -7.6), (5, -4.6), (5, FLOOR)
    layers = shell(section, far, 6, warm)
    layers.insert(1, [slab((-5, 1.1, far - 0.3), (5, FLOOR, far), WALL)])
    layers.append([slab((-1.1, FLOOR - 0.01, 1), (1.1, FLOOR, far - 1), Finish((120, 44, 44), 0.5, 0.3))])
    posts = [(side * 3.1, depth) for depth in (11.5, 9.6, 7.8, 6.1) for side in (-1, 1)]
    for x, depth in posts:
        layers.append([slab((x - 0.22, 0.8, depth - 0.22), (x + 0.22, FLOOR, depth + 0.22), FRAME)])
        layers.append([slab((x - 0.08, 0.55, depth - 0.08), (x + 0.08, 0.8, depth + 0.08), Finish(BLACK, glow=warm))])
    bulbs = [Bulb((-1, -3, far + 2), mix(lit.sun, lit.air, 0.6), 2, 8)]
    bulbs += [Bulb((x, 0.4, depth - 0.5), warm, 0.7, 1.6) for x, depth in posts[2:]]
    camera.shoot(easel.picture, layers, Air(bulbs, mix(dim(lit.gas, 0.3), (28, 30, 42), 0.6), lit.gas, 5, 40))
    for x, depth in posts:
        easel.spark(camera.sees((x, 0.66, depth)), 0.9 / depth, warm)
    for aside in (-0.5, 0.2, 0.9):
        add_ray(easel.picture, easel.sun, easel.at(aside, 1.1), (easel.unit / 60, easel.unit / 9), dim(lit.air, 0.16))
    for across, depth in ((0.5, 10.4), (-0.4, 10.7)):
        stand(easel, camera, across, depth)
    easel.lamp("motes", easel.at(0, 0), 0.45, warm)
