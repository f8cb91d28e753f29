"""Two rooms of the flagship, each lit by what lies outside it. Lengths are metres."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.camera import Air, Bulb, Camera
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.figures import add_figure, add_shadow
from game.ui.art.scenery.solids import CRATES, LAMPLIGHT, Finish, Solid, lathed, loft, posed, slab
from game.ui.kit.theme import BLACK, WHITE, Colour, dim, mix

_FLOOR, _TALL = 1.9, 1.8
"""The deck is so far below the eye, and a person is so tall."""
_DECK, _WALL = Finish((74, 84, 102), 0.7, 0.55), Finish((96, 106, 126), 0.8)
_FRAME, _DARK = Finish((128, 138, 156), 0.3, 0.4, stretch=4), Finish((50, 56, 70), 0.25)
Outline = Sequence[tuple[float, float]]


def _beam(
    start: tuple[float, float], end: tuple[float, float], width: float, near: float, far: float, finish: Finish
) -> Solid:
    """It stands on the right of the line from `start` to `end` or, with a negative width, on the left."""
    side = (Vector2(end) - start).normalize().rotate(90) * width
    corners = Vector2(start), Vector2(end), side + end, side + start
    return loft([(*each, near) for each in corners], [(*each, far) for each in corners], finish)


def _shell(section: Outline, far: float, bays: int, strip: Colour) -> list[list[Solid]]:
    """A tunnel that is open at its far end. `section` runs clockwise, from one edge of the deck to the other."""
    walls = [_beam(start, end, -0.1, 1, far, _WALL) for start, end in pairwise(section)]
    deck = slab((section[0][0], _FLOOR, 1), (section[-1][0], _FLOOR + 0.1, far), _DECK)
    layers = [[*walls, deck]]
    for depth in (far - bay * (far - 2) / bays for bay in range(bays)):
        ribs = [_beam(start, end, 0.3, depth - 0.3, depth, _FRAME) for start, end in pairwise(section)]
        lamps = []
        for start, end in (section[1:3], section[-3:-1]):
            first, last = (Vector2(start).lerp(end, share) * 0.965 for share in (0.25, 0.75))
            lamps.append(
                _beam((first.x, first.y), (last.x, last.y), 0.06, depth - 0.33, depth - 0.3, Finish(BLACK, glow=strip))
            )
        layers += [ribs, lamps]
    return layers


def _stand(easel: Easel, camera: Camera, x: float, depth: float) -> None:
    feet, height = camera.sees((x, _FLOOR, depth)), _TALL * camera.focal / depth
    add_shadow(easel, feet, height, camera.sees((x * 1.1, _FLOOR, depth * 0.7)) - feet)
    add_figure(easel, feet, height)


def _console(colour: Colour) -> list[list[Solid]]:
    """It stands on the origin, and faces the camera. Its screens are the second layer."""
    side = (0, 0), (-0.72, -0.25), (-0.8, -0.25), (-1.05, 0.3), (0, 0.3)
    desk = loft([(-0.7, y, z) for y, z in side], [(0.7, y, z) for y, z in side], _DARK)
    keys = (-0.83, -0.21), (-0.84, -0.22), (-1.04, 0.23), (-1.03, 0.24)
    board = loft(
        [(-0.62, y, z) for y, z in keys],
        [(0.62, y, z) for y, z in keys],
        Finish(BLACK, 0.09, 0, dim(colour, 0.6), stretch=1),
    )
    screens = [
        slab((x, -1.5, 0.28), (x + 0.58, -1.12, 0.3), Finish(BLACK, 0.035, 0, colour, stretch=4)) for x in (-0.61, 0.03)
    ]
    return [[desk, slab((-0.66, -1.55, 0.3), (0.66, -1, 0.34), _DARK)], [board, *screens]]


def bridge(easel: Easel) -> None:
    lit, colour, far = easel.lit, easel.own.colour, 8.0
    camera = Camera(easel.at(0, -0.04, 0.07), easel.unit * easel.rng.uniform(0.88, 1.02))
    easel.sun = easel.at(-0.42, -0.36, 0.08)
    easel.gas(1)
    easel.star()
    easel.planet(
        easel.at(0.46, -0.08, 0.08), easel.rng.uniform(0.13, 0.18), easel.rng.choice(("gas", "living", "ringed"))
    )
    section = (-4, _FLOOR), (-4.5, -0.9), (-3, -3), (3, -3), (4.5, -0.9), (4, _FLOOR)
    window = [
        slab((-4.4, 0.95, far - 0.1), (4.4, _FLOOR, far), _WALL),
        slab((-4.4, 0.85, far - 0.4), (4.4, 0.97, far), _FRAME),
    ]
    window += [_beam((x, 0.9), (x * 1.25, -3), 0.13, far - 0.2, far, _FRAME) for x in (-1.6, 1.5)]
    layers = _shell(section, far, 4, mix(colour, WHITE, 0.4))
    layers.insert(1, window)
    layers.append(
        [
            slab((x - 0.02, _FLOOR - 0.01, 1), (x + 0.02, _FLOOR, 7), Finish(BLACK, glow=dim(colour, 0.7)))
            for x in (-0.8, 0.8)
        ]
    )
    bulbs = [Bulb((-easel.flip * 1.6, -1.6, far + 1.5), mix(lit.sun, lit.air, 0.5), 1.9, 5)]
    desks = [(side * x, depth, side * turn) for x, depth, turn in ((1.7, 7, 12), (2.4, 4.9, 38)) for side in (-1, 1)]
    for x, depth, turn in desks:
        layers += [posed(each, (x, _FLOOR, depth), (0, turn, 0)) for each in _console(colour)]
    bulbs += [Bulb((side * 1.9, 0.3, 4.6), colour, 0.8, 1.3) for side in (-1, 1)]
    camera.shoot(easel.picture, layers, Air(bulbs, mix(dim(lit.gas, 0.4), (34, 38, 52), 0.6)))
    for x, depth, _ in desks:
        easel.glow(camera.sees((x, 0.7, depth)), 1 / depth, colour, 0.35)
        easel.lamp("breathe", camera.sees((x, 0.7, depth)), 0.6 / depth, colour)
    add_ray(easel.picture, easel.sun, easel.at(0.3, 1), (easel.unit / 40, easel.unit / 4), dim(lit.air, 0.25))
    for x, depth in ((-1.45, 6.3), (1.9, 6.2), (easel.rng.uniform(-0.3, 0.3), 4.4)):
        _stand(easel, camera, x * easel.flip, depth)


def _crate(x: float, level: int, depth: float, size: float, colour: Colour) -> list[list[Solid]]:
    top, bottom = _FLOOR - size * (level + 1), _FLOOR - size * level - 0.03
    left, right, near = x - size * 0.6, x + size * 0.6, depth - size * 0.6
    body = slab(
        (left, top, near),
        (right, bottom, depth + size * 0.6),
        Finish(mix(colour, _WALL.colour, 0.25), size * 0.9, 0.6, stretch=0.12),
    )
    straps = [
        slab((at - 0.04, top, near - 0.03), (at + 0.04, bottom, near), _DARK) for at in (left + 0.12, right - 0.12)
    ]
    tag = slab((x - 0.14, top + 0.2, near - 0.02), (x + 0.14, top + 0.3, near), Finish(BLACK, 0.05, 0, (150, 255, 190)))
    return [[body], [*straps, tag]]


def hold(easel: Easel) -> None:
    lit, rng, far, warm = easel.lit, easel.rng, 15.0, LAMPLIGHT
    camera = Camera(easel.at(0.05, 0.08, 0.12), easel.unit * 0.95)
    easel.sun = camera.sees((-easel.flip * 2.2, -1.2, far))
    easel.gas(1)
    easel.star(0.01)
    easel.planet(camera.sees((easel.flip * 2.4, 1, far)), 0.15, "gas")
    section = (-5.5, _FLOOR), (-5.5, -2.8), (-3.4, -5), (3.4, -5), (5.5, -2.8), (5.5, _FLOOR)
    layers = _shell(section, far, 6, warm)
    layers.insert(1, [slab((side * 3.4, -5, far - 0.2), (side * 5.5, _FLOOR, far), _WALL) for side in (-1, 1)])
    door = slab((-3.4, -5, far - 0.1), (3.4, rng.uniform(-4.6, -2.4), far), _DARK._replace(panel=0.4, stretch=17))
    layers.insert(1, [door])
    paint = Finish((220, 176, 50), 0.4, 0.5)
    layers.append([slab((x - 0.06, _FLOOR - 0.01, 1), (x + 0.06, _FLOOR, far), paint) for x in (-1.5, 1.5)])
    layers.append([slab((x - 0.12, -4.3, 1), (x + 0.12, -4, far), paint) for x in (-1, 1)])
    for depth in (12.6, 10.6, 8.6, 6.6):
        for x in (-4.2, 4.2, -2.7, 2.7):
            for level in range(rng.randint(2, 3) if abs(x) > 3 else rng.randint(0, 2)):
                layers += _crate(x + rng.uniform(-0.1, 0.1), level, depth, 1.15, rng.choice(CRATES))
    x = easel.flip * 0.2
    layers.append([slab((x + side - 0.015, -4, 9), (x + side + 0.015, -1.9, 9.03), _DARK) for side in (-0.5, 0.5)])
    layers += [posed(each, (x, -2.7, 9), (0, 24, 0)) for each in _crate(0, 0, 0, 1.1, rng.choice(CRATES))]
    drum = lathed(
        ((0, 0.3), (0.28, 0.3), (0.32, 0.32), (0.6, 0.3), (0.64, 0.32), (0.9, 0.3)), 14, Finish(CRATES[0], 0, 0.6)
    )
    for across, depth in ((2.3, 5.2), (1.75, 4.8)):
        layers.append(posed(drum, (across * easel.flip, _FLOOR, depth), (90, 0, 0)))
    layers += _crate(-2 * easel.flip, 0, 4.9, 0.9, rng.choice(CRATES))
    bulbs = [
        Bulb((-easel.flip, -2, far + 2), mix(lit.sun, lit.air, 0.6), 2, 8),
        Bulb((0, -2.6, 4.5), warm, 1.5, 3),
        Bulb((easel.flip * 2, 0, 1), lit.far_gas, 1, 5),
    ]
    camera.shoot(easel.picture, layers, Air(bulbs, mix(dim(lit.gas, 0.3), (28, 30, 42), 0.6), dim(lit.gas, 0.7), 5, 30))
    for aside in (-0.7, 0.1, 0.8):
        add_ray(easel.picture, easel.sun, easel.at(aside, 1.1), (easel.unit / 60, easel.unit / 9), dim(lit.air, 0.2))
    for across, depth in ((0.1, 12.5), (0.7, 8.4), (-0.5, 5.8))[rng.randrange(3) :]:
        _stand(easel, camera, across * easel.flip, depth)
    easel.lamp("motes", easel.at(0, 0), 0.45, warm)


def gallery(easel: Easel) -> None:
    """A long hall ashore, lined with lamps. The flagship lies outside its window."""
    lit, far, warm = easel.lit, 13.0, LAMPLIGHT
    camera = Camera(easel.at(0, 0.36), easel.unit * 1.1)
    easel.sun = camera.sees((-2.6, -5.2, far))
    easel.gas(1.5)
    easel.star(0.016)
    easel.planet(camera.sees((3.4, 2.4, far)), 0.36, "living", 0.9)
    easel.ship(easel.own, camera.sees((0.4, -3.3, far)), -12, 0.46, 0.25)
    section = (-5, _FLOOR), (-5, -4.6), (-2.6, -7.6), (2.6, -7.6), (5, -4.6), (5, _FLOOR)
    layers = _shell(section, far, 6, warm)
    layers.insert(1, [slab((-5, 1.1, far - 0.3), (5, _FLOOR, far), _WALL)])
    layers.append([slab((-1.1, _FLOOR - 0.01, 1), (1.1, _FLOOR, far - 1), Finish((120, 44, 44), 0.5, 0.3))])
    posts = [(side * 3.1, depth) for depth in (11.5, 9.6, 7.8, 6.1) for side in (-1, 1)]
    for x, depth in posts:
        layers.append([slab((x - 0.22, 0.8, depth - 0.22), (x + 0.22, _FLOOR, depth + 0.22), _FRAME)])
        layers.append([slab((x - 0.08, 0.55, depth - 0.08), (x + 0.08, 0.8, depth + 0.08), Finish(BLACK, glow=warm))])
    bulbs = [Bulb((-1, -3, far + 2), mix(lit.sun, lit.air, 0.6), 2, 8)]
    bulbs += [Bulb((x, 0.4, depth - 0.5), warm, 0.7, 1.6) for x, depth in posts[2:]]
    camera.shoot(easel.picture, layers, Air(bulbs, mix(dim(lit.gas, 0.3), (28, 30, 42), 0.6), lit.gas, 5, 40))
    for x, depth in posts:
        easel.spark(camera.sees((x, 0.66, depth)), 0.9 / depth, warm)
    for aside in (-0.5, 0.2, 0.9):
        add_ray(easel.picture, easel.sun, easel.at(aside, 1.1), (easel.unit / 60, easel.unit / 9), dim(lit.air, 0.16))
    for across, depth in ((0.5, 10.4), (-0.4, 10.7)):
        _stand(easel, camera, across, depth)
    easel.lamp("motes", easel.at(0, 0), 0.45, warm)
