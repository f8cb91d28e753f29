"""Landing grounds where people live and work. Everything is built with z for up."""

from game.ui.art.scenery.artefacts import lifeboat
from game.ui.art.scenery.brush import add_ray
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.land import Land, Plain
from game.ui.art.scenery.solids import (
    LAMPLIGHT,
    UPRIGHT,
    Finish,
    Solid,
    glowing,
    hoop,
    lathed,
    loft,
    posed,
    radial,
    rod,
    slab,
)
from game.ui.kit.theme import CASUALTY, dim

PLATE, IRONWORK = Finish((190, 194, 200), 0.7), Finish((70, 76, 90), 0.5)
_BRICK, _SLATE, _RUST = Finish((160, 92, 68), 0.3, 0.1), Finish((78, 80, 96), 0.35, 0.6), Finish((150, 96, 58), 0.9)


def _dome() -> list[Solid]:
    dome = [*lathed(((0, 3.2), (1, 3)), 14, IRONWORK), *lathed(((1, 2.9), (1.4, 2.9)), 14, glowing(LAMPLIGHT, 0.36))]
    return dome + lathed(((1.4, 3.1), (2.4, 2.7), (3.2, 1.9), (3.7, 0.8), (3.8, 0)), 14, PLATE)


def outpost(easel: Easel) -> None:
    plain, lit = Plain(easel, Land()), glowing(LAMPLIGHT, 0.36)
    dome = _dome()
    mast = [*lathed(((12, 0.12), (12.3, 0.12)), 6, glowing(CASUALTY))]
    mast += lathed(((0, 1.5), (3, 0.8), (6, 0.7), (6.6, 1.7)), 6, PLATE) + lathed(((6.6, 1.6), (7.3, 1.7)), 6, lit)
    mast += lathed(((7.3, 1.9), (7.9, 0.9), (8.2, 0.14), (12, 0.04)), 6, IRONWORK)
    parts = [
        *posed(mast, (2.5, 2, 0)),
        *posed(dome, (-2.5, -1, 0), scale=easel.rng.uniform(1, 1.25)),
        *posed(dome, (7.5, 1, 0), scale=0.7),
        *posed(dome, (-9, 7, 0), scale=0.6),
        slab((-8, 3, 0), (8, 4, 1.2), IRONWORK),
    ]
    built = plain.build([parts], 3, 28, shadow=14)
    easel.glow(plain.spot(0.5, 25, 1.2), 0.2, LAMPLIGHT, 0.3)
    easel.lamp("blink", plain.camera.sees(built[0].centre), 0.05, CASUALTY)
    plain.finish()


def fossils(easel: Easel) -> None:
    """The ribs of something enormous, and a dome for its visitors."""
    plain, bone = Plain(easel, Land((190, 176, 150), 0.5, 0.25, 36, ("barren", 0.16))), Finish((236, 224, 196), 0, 0.2)
    rib, bones = hoop(0.93, 1, 0.07, bone, 12)[:15], []
    for number, size in enumerate((4.6, 7, 8.8, 9.6, 9.6, 8.8, 7.4, 5.6, 3.8, 2.4)):
        bones += posed(rib, (0, number * 3, 0), UPRIGHT, size)
        bones += posed(lathed(((-1.4, 0.7), (0, 0.45), (1.4, 0.7)), 7, bone), (0, number * 3, size), UPRIGHT)
        bones += posed(lathed(((0, 0.4), (size / 5, 0.05)), 5, bone), (0, number * 3, size + 0.4))
    plain.build([bones], -9, 30, -52, 8)
    plain.build([_dome()], 7, 20, shadow=6)
    _street_lamp(plain, 2.6, 17, 3)
    plain.finish()


def _house(wide: float, long: float, high: float, walls: Finish) -> list[list[Solid]]:
    """Its gable faces the camera, and `wide` and `long` are from its middle."""
    gable = (-wide, 0), (wide, 0), (wide, high), (0, high + wide * 0.7), (-wide, high)
    body = loft([(x, -long, z) for x, z in gable], [(x, long, z) for x, z in gable], walls)
    roof = []
    for eave in (-wide * 1.14, wide * 1.14):
        edge = (0, high + wide * 0.7), (0, high + wide * 0.7 + 0.2), (eave, high), (eave, high - 0.2)
        roof.append(loft([(x, -long - 0.3, z) for x, z in edge], [(x, long + 0.3, z) for x, z in edge], _SLATE))
    panes = [
        slab(
            (x - 0.36, -long - 0.05, z),
            (x + 0.36, -long, z + 0.95),
            glowing(dim(LAMPLIGHT, 0.5 + 0.1 * ((x + z * 3 + high * 7) % 5))),
        )
        for x in (-wide / 2, wide / 2)
        for z in range(1, round(high), 2)
    ]
    stack = slab((wide * 0.4, -0.4, high + wide * 0.4), (wide * 0.4 + 0.6, 0.3, high + wide * 0.7 + 0.9), walls)
    return [[body], roof, [stack, *panes]]


def _street_lamp(plain: Plain, x: float, depth: float, high: float = 4) -> None:
    plain.build(
        [[rod((0, 0, 0), (0, 0, high), 0.07, IRONWORK), rod((-0.3, 0, high), (0.3, 0, high), 0.1, PLATE)]], x, depth
    )
    lamp, foot, unit = plain.spot(x, depth, high - 0.1), plain.spot(x, depth, -1), plain.easel.unit
    add_ray(plain.easel.picture, lamp, foot, (unit / depth / 6, unit / depth * 1.8), dim(LAMPLIGHT, 0.4))
    plain.easel.spark(lamp, 1.1 / depth, LAMPLIGHT)


def town(easel: Easel) -> None:
    """A street, and at the end of it the tank that holds its air."""
    plain, rng = Plain(easel, Land((112, 100, 98), 0.5, 1.4, 0, None, -0.5)), easel.rng
    tank = lathed(((0, 8), (5, 8), (10, 8), (15, 8), (17, 6), (18, 0)), 20, PLATE._replace(panel=1.6))
    ribs = radial([rod((8.4, 0, 0), (8.4, 0, 17), 0.25, _RUST)], range(195, 360, 30))
    face = posed(lathed(((0, 3), (0.1, 3)), 24, glowing(dim(LAMPLIGHT, 0.85))), (0, -8.6, 10.5), (90, 0, 0))
    dial = [
        *posed(hoop(3, 3.5, 0.5, IRONWORK), (0, -8.8, 10.5), (90, 0, 0)),
        rod((0, -9, 10.5), (-2.3, -9, 9.4), 0.2, _BRICK),
    ]
    plain.build([tank, ribs, face, dial], 1, 56)
    easel.glow(plain.spot(1, 47, 10.5), 0.16, LAMPLIGHT, 0.3)
    for depth, x in ((44, 8), (36, 8.4), (29, 9), (23, 10.4), (19, 14)):
        for side in (-1, 1):
            walls = _BRICK._replace(colour=rng.choice((_BRICK.colour, (176, 160, 134), (116, 126, 136))))
            plain.build(_house(2.1, 2.6, rng.choice((3, 4.6)), walls), x * side, depth + rng.uniform(-1, 1), shadow=4)
    for kerb, depth in ((3.4, 34), (-3.6, 25), (4.2, 17)):
        _street_lamp(plain, kerb, depth)
    plain.finish()


def pithead(easel: Easel) -> None:
    plain = Plain(easel, Land((74, 66, 68), 0.7, 1.2, 36, None))
    for x, depth, heap in ((22, 70, 14), (-15, 62, 8)):
        plain.build([lathed(((0, heap * 1.5), (heap, 0.6)), 18, Finish((60, 54, 56), 0, 0))], x, depth)
    frame = [rod((x * 2, y * 1.6, 0), (x * 1.1, y, 9), 0.2, _RUST) for x in (-1, 1) for y in (-1, 1)]
    for y in (-1, 1):
        frame.append(rod((-7, y * 1.6, 0), (-1.1, y, 9), 0.22, _RUST))
        for z in (0, 3, 6):
            low, high = 2 - z / 10, 1.7 - z / 10
            frame += [rod((x * low, y * 1.3, z), (-x * high, y * 1.2, z + 3), 0.08, IRONWORK) for x in (-1, 1)]
            frame.append(rod((-high, y * 1.2, z + 3), (high, y * 1.2, z + 3), 0.14, _RUST))
    wheel = hoop(1.75, 2, 0.25, IRONWORK)
    wheel += radial([rod((-1.8, 0, 0), (1.8, 0, 0), 0.06, PLATE)], range(0, 180, 30))
    top = [slab((-2, -1.4, 8.9), (2, 1.4, 9.2), IRONWORK), rod((-1.5, 0, 11.9), (-9, 0, 3.5), 0.05, IRONWORK)]
    top += [part for y in (-0.6, 0.6) for part in posed(wheel, (0, y, 10.6), (90, 0, 0))]
    plain.build([frame, top], 4.5, 26, shadow=5)
    plain.build(_house(2.6, 3, 3.4, _BRICK), -5, 24, -22, 6)
    plain.finish()


def yard(easel: Easel) -> None:
    """Four lifeboats on a rack, behind a fence."""
    plain = Plain(easel, Land((124, 118, 112), 0.3, 0.8, 0, ("gas", 0.3), -0.2))
    for x, depth, high in ((-22, 52, 5), (20, 44, 7)):
        plain.build(_house(7, 8, high, PLATE._replace(stretch=0.2, panel=3)), x, depth, shadow=14)
    rack = [slab((-8, -1, z), (8, 1, z + 0.3), _RUST) for z in (1.2, 7.6)]
    rack += [slab((x - 0.15, 0.7, 0), (x + 0.15, 1, 7.6), _RUST) for x in (-8, -4, 0, 4, 8)]
    boats = [part for x in (-6, -2, 2, 6) for part in posed(lifeboat(), (x, -0.3, 4.2), (180, 0, 30), 2.7)]
    plain.build([rack, boats], 1, 23, -8, 16)
    fence = [
        rod((x, 0, 0), (x, 0, 2), 0.07 if x % 6 == 0 else 0.025, IRONWORK)
        for x in (step / 2 for step in range(-56, 57))
    ]
    fence += [rod((-28, 0, z), (28, 0, z), 0.035, PLATE) for z in (0.3, 1.8)]
    plain.build([fence], 0, 17)
    for x in (-9, 9):
        _street_lamp(plain, x, 18, 7)
    easel.glow(plain.spot(1, 22, 4), 0.45, LAMPLIGHT, 0.12)
    plain.finish()
