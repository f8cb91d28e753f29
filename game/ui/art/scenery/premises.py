"""Long rooms ashore. Lengths are metres."""

from pygame import Vector2

from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.camera import Bulb, Camera
from game.ui.art.scenery.decks import FLOOR, FRAME, IRON, WALL, end_wall, indoor_air, shell, stand
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.party import add_party
from game.ui.art.scenery.solids import CRATES, LAMPLIGHT, UPRIGHT, Finish, Solid, glowing, lathed, posed, rod, slab
from game.ui.kit.theme import WHITE, Colour, dim, mix

_FAR, _WIDE = 22.0, 5.4
_BAYS = (19, 16, 13, 10, 7, 4)
"""The depth at which each begins."""


def _hall(easel: Easel, fittings: list[list[Solid]], lamplight: Colour) -> Camera:
    """With a row of hanging lamps, and a round window at its end."""
    camera, lit = Camera(easel.at(0.06, 0.24, 0.05), easel.unit), easel.lit
    easel.sun = camera.sees((-easel.flip * 0.8, -2.8, _FAR))
    easel.gas(1.6)
    easel.star(0.01)
    section = (-_WIDE, FLOOR), (-_WIDE, -4.2), (-2, -6.4), (2, -6.4), (_WIDE, -4.2), (_WIDE, FLOOR)
    shade, hung = lathed(((0, 0.42), (0.25, 0.1), (0.3, 0.02), (3.4, 0.02)), 12, IRON), (17, 12.5, 8.5)
    layers = [*end_wall(-2.2, 2.2, _FAR), *shell(section, _FAR, 7, dim(lamplight, 0.5)), *fittings]
    layers += [posed(shade, (0, -3, z), UPRIGHT) for z in hung]
    bulbs = [Bulb((0, -2.2, z), lamplight, 1.5, 3.2) for z in (15, 9, 3.5)]
    camera.shoot(easel.picture, layers, indoor_air(easel, Bulb((0, -2, _FAR + 3), lit.air, 1.6, 9), *bulbs, lost=44))
    for z in hung:
        lamp, wide = camera.sees((0, -2.96, z)), easel.unit / z
        add_ray(easel.picture, lamp, camera.sees((0, 3, z)), (wide * 0.3, wide * 2.4), dim(lamplight, 0.2))
        easel.spark(lamp, 0.9 / z, lamplight)
    easel.lamp("motes", easel.at(0, 0), 0.4, lamplight)
    return camera


def shed(easel: Easel) -> None:
    """Racks of other people's things, and a counter."""
    rng, upright = easel.rng, Finish((206, 120, 50), 0, 0.4)
    counter = [slab((-2.2, 0.9, 14), (2.2, FLOOR, 14.8), Finish((150, 98, 58), 0.5))]
    layers = []
    for z in _BAYS:
        layers += [counter] * (z == 10)
        for side in (-1, 1):
            for y in (-2.9, -1.7, 1.8, 0.7, -0.5):
                goods = []
                for along in (0.1, 1.05, 2):
                    x, high, paint = rng.uniform(3.4, 3.8), rng.uniform(0.35, 0.95), Finish(rng.choice(CRATES), 0.5)
                    goods.append(slab((side * x, y - high, z + along), (side * 4.8, y, z + along + 0.75), paint))
                board = [slab((side * 3.3, y, z), (side * 5, y + 0.08, z + 3), FRAME)]
                layers += [goods, board] if y < 0 else [board, goods]
            layers.append([slab((side * 3.24, -4, z - 0.1), (side * 3.36, FLOOR, z), upright)])
    add_party(easel, _hall(easel, layers, LAMPLIGHT), FLOOR, Vector2(0, 0.3))


def archive(easel: Easel) -> None:
    """Filing cabinets to the roof, some of them ransacked."""
    rng, paper, layers = easel.rng, Finish((236, 232, 220), 0, 0, (30, 30, 30)), []
    steel, sheet = Finish((120, 142, 134), 0, 0.6), slab((-0.13, -0.005, -0.18), (0.13, 0, 0.18), paper)
    strewn = ((rng.uniform(-2.6, 2.6), FLOOR, rng.uniform(4.5, 15)) for _ in range(70))
    layers.append([posed([sheet], at, (0, rng.uniform(0, 180), 0))[0] for at in strewn])
    for z, side in ((z, side) for z in _BAYS[1:] for side in (-1, 1)):
        layers.append([slab((side * 3, -3.7, z), (side * _WIDE, FLOOR, z + 1.2), IRON)])
        drawers = []
        for x, y in ((3.06 + column * 0.78, -3.6 + row * 0.61) for column in range(3) for row in range(9)):
            front = z - (0.6 if rng.random() < 0.12 else 0.04)
            drawers.append([slab((side * x, y, front), (side * (x + 0.7), y + 0.54, z), steel)])
            drawers[-1].append(
                slab((side * (x + 0.22), y + 0.12, front - 0.02), (side * (x + 0.48), y + 0.24, front), paper)
            )
        layers += sorted(drawers, key=lambda each: -float(each[0].centre[2]))
    add_party(easel, _hall(easel, layers, mix(easel.lit.air, WHITE, 0.6)), FLOOR, Vector2(0, 0.3))


def market(easel: Easel) -> None:
    """A station's arcade of shops."""
    rng, layers, signs = easel.rng, [], []
    for z, side in ((z, side) for z in _BAYS for side in (-1, 1)):
        colour, neon = rng.choice(CRATES), mix(rng.choice((easel.lit.air, (255, 90, 150), (90, 220, 255))), WHITE, 0.1)
        layers.append([slab((side * 3.6, -2.6, z), (side * _WIDE, FLOOR, z + 2.8), WALL)])
        layers.append([slab((side * 3.55, -0.4, z + 0.3), (side * 3.6, 1.2, z + 2.5), glowing(LAMPLIGHT, 0.55))])
        layers.append([slab((side * 2.9, 1.1, z + 0.5), (side * 3.5, FLOOR, z + 2), Finish(colour, 0.3))])
        stripes = (Finish(colour if stripe % 2 else (220, 214, 200), 0, 0, dim(colour, 0.2)) for stripe in range(7))
        layers.append(
            [
                rod((side * 3.6, -1.1, z + n * 0.36 + 0.3), (side * 2.6, -0.6, z + n * 0.36 + 0.3), 0.2, paint)
                for n, paint in enumerate(stripes)
            ]
        )
        top = rng.uniform(-3.4, -2.4)
        sign = slab((side * 2.7, top, z), (side * 3.5, -1.5, z + 0.1), glowing(neon, 0.26)._replace(stretch=1))
        layers.append([sign])
        signs.append((sign.centre, neon))
    camera = _hall(easel, layers, LAMPLIGHT)
    for at, neon in signs:
        easel.glow(camera.sees(at), 1.5 / float(at[2]), neon, 0.5)
    for depth in (19, 17, 15, 13.5, 12, 10, 8.6, 6.6):
        stand(easel, camera, rng.uniform(-2.2, 2.2), depth, rng.uniform(1.6, 1.9))
