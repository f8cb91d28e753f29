"""Landing grounds where nobody lives. Everything is built with z for up."""

from itertools import pairwise

from pygame import Vector2

from game.ui.art.scenery.artefacts import crystal_cluster, lifeboat, mine
from game.ui.art.scenery.brush import add_flame, add_glow, add_ray
from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.figures import TALL, add_figure
from game.ui.art.scenery.land import EYE, Land, Plain
from game.ui.art.scenery.settlements import IRONWORK, PLATE
from game.ui.art.scenery.solids import ALL_WELL, CRATES, LAMPLIGHT, Finish, Solid, hoop, lathed, loft, posed, rod, slab
from game.ui.art.scenery.trade import freighter_hull
from game.ui.kit.theme import FIRE, WHITE, dim, mix

_FLAKES = 260


def _sunk(solids: list[Solid]) -> list[Solid]:
    """Without whatever is under the ground."""
    kept = (each for each in solids if each.ends[..., 2].max() > 0.2)
    return [Solid(each.ends.clip((-1e3, -1e3, 0)), each.finish) for each in kept]


def moon(easel: Easel) -> None:
    """Nothing but a flag, under a high sun."""
    plain = Plain(easel, Land((176, 172, 168), 0.35, 0, 44, ("living", 0.3), -0.86))
    paint = Finish((240, 120, 60), 0, 0.1, (60, 20, 8))
    folds = [(fold * 0.5, 0.16 * (-1) ** fold, 4.2 - fold * 0.07, 0.62 - fold * 0.1) for fold in range(7)]
    edges = [[(x, y, z - half), (x, y, z + half), (x, y + 0.03, z)] for x, y, z, half in folds]
    cloth = [loft(first, second, paint) for first, second in pairwise(edges)]
    cairn = lathed(((0, 1.1), (0.35, 0.8), (0.7, 0.25)), 7, Finish((150, 146, 140), 0.3, 0))
    plain.build([cairn, [rod((0, 0, 0.6), (0, 0, 4.9), 0.05, PLATE), *cloth]], 2, 14, shadow=2)
    plain.finish()


def glacier(easel: Easel) -> None:
    """A lifeboat has come down among the ice."""
    plain, rng = Plain(easel, Land((236, 242, 255), 1.5, 1, 0, None, -0.44, 0.35)), easel.rng
    ice = Finish((176, 214, 244), 0, 0.9, (14, 34, 62), (10, 30, 50))

    def serac(x: float, depth: float, high: float) -> None:
        block = lathed(((-1, high * 0.42), (high * 0.7, high * 0.3), (high, high * 0.08)), 5, ice)
        leaning = posed(block, turns=(rng.uniform(-10, 10), rng.uniform(-18, 18), rng.uniform(0, 70)))
        plain.build([_sunk(leaning)], x, depth, shadow=high * 0.7)

    for depth in range(44, 15, -2):
        serac((-1) ** (depth // 2) * depth * rng.uniform(0.38, 0.9), depth, rng.uniform(1.5, 5))
    boat = plain.build([_sunk(posed(lifeboat(), (0, 0, 1.5), (0, 112, 24), 4.4))], 2.5, 19, shadow=8)
    lamp = plain.camera.sees(boat[0].centre)
    easel.spark(lamp, 0.05, ALL_WELL)
    easel.lamp("blink", lamp, 0.07, ALL_WELL)
    for x in (-0.5, 2, 3.6, 5.4, 6.6):
        serac(x, 15.5, rng.uniform(0.5, 1))
    plain.finish()
    for _ in range(_FLAKES):
        at = rng.random() * easel.picture.width, rng.random() * easel.picture.height
        add_glow(easel.picture, at, 2 + easel.unit / 110 * rng.random() ** 3, WHITE, 0.9)


def bell(easel: Easel) -> None:
    plain, colour = Plain(easel, Land((110, 104, 122), 0.55, 0.5, 30, None, -0.1)), easel.lit.air
    stone, bronze = Finish((150, 144, 150), 2, 0.1, veins=dim(colour, 0.06)), Finish((214, 160, 84), 0, 1.1)
    piers = [
        part for x in (-17, 17) for part in posed(lathed(((0, 4), (5, 2.8), (27, 2), (32, 0)), 4, stone), (x, 0, 0))
    ]
    yoke = [slab((-16, -1.4, 24.5), (16, 1.4, 27), IRONWORK._replace(panel=1.3))]
    waist = (8.2, 9.3), (10, 7.8), (13, 6.5), (17, 5.7), (20.5, 5.2), (22.4, 4.2), (23.4, 2.2), (24.6, 1.2)
    body = lathed(((6, 10.8), (6.8, 10.7), (7.6, 9.8)), 36, bronze) + lathed(waist, 36, bronze)
    body += lathed(((7.6, 9.8), (8.2, 9.3)), 36, Finish((60, 40, 30), 0.6, 0, colour, stretch=1))
    mouth = [*lathed(((5.9, 10.4), (6, 10.4)), 36, Finish((30, 22, 20), 0, 0)), rod((0, 0, 0), (0, 0, 4), 0.12, PLATE)]
    clapper = lathed(((3, 0.3), (3.7, 1.4), (4.8, 1.4), (5.8, 0.6)), 12, IRONWORK)
    easel.glow(plain.spot(2, 60, 14), 0.55, colour, 0.4)
    plain.build([piers, yoke, body, mouth, clapper], 2, 60, shadow=34)
    for x, depth in ((-3.4, 44), (-2, 45), (-0.8, 47)):
        add_figure(easel, plain.spot(x, depth), TALL * easel.unit / depth)
    plain.finish()


def spires(easel: Easel) -> None:
    """An avenue of crystal, and a camp at the end of it."""
    plain, rng, colour = Plain(easel, Land((70, 84, 88), 0.3, 0.7, 0, None, -0.7)), easel.rng, easel.lit.air
    easel.glow(plain.spot(0, 60, 6), 0.5, colour, 0.7)
    for depth in (70, 52, 39, 29, 21):
        for side in (-1, 1):
            cluster = posed(crystal_cluster(rng, 6, colour), turns=(-90, -side * 12, 0), scale=rng.uniform(5.4, 7))
            plain.build([_sunk(cluster)], side * (10 + depth / 12), depth)
            easel.glow(plain.spot(side * (10 + depth / 12), depth, 1), 5 / depth, colour, 0.4)
    canvas = Finish((190, 180, 150), 0.8, 0, dim(LAMPLIGHT, 0.12))
    tent = loft([(-1.5, -2, 0), (1.5, -2, 0), (0, -2, 2.1)], [(-1.5, 1, 0), (1.5, 1, 0), (0, 1, 2.1)], canvas)
    stores = [slab((x, -3, 0), (x + 0.8, -2.2, 0.7), Finish(rng.choice(CRATES), 0.4)) for x in (-1, 0, 1.2)]
    for x, depth in ((-5, 27), (5.4, 25)):
        plain.build([[tent], stores], x, depth, x * 5, 3)
    for turn in (90, 30, 150, -30, 210, 270):
        x, away = Vector2(2.2, 0).rotate(turn + 12)
        add_figure(easel, plain.spot(x + 0.6, 22 + away), TALL * easel.unit / (22 + away))
    easel.lamp("breathe", plain.spot(0, 60, 6), 0.3, colour)
    plain.finish()


def wreckage(easel: Easel) -> None:
    """A plain strewn with things that have fallen out of the sky."""
    plain, rng = Plain(easel, Land((150, 140, 132), 0.3, 0.6, 20, ("gas", 0.34), -0.14)), easel.rng
    ring = _sunk(posed(hoop(17, 20, 3, PLATE._replace(panel=1.5), 10)[3:27], (0, 0, 3), (80, 30, 20)))
    plain.build([ring], -16, 84)
    for x, depth, size, lean in ((50, 90, 9, -30), (-46, 56, 6, 40), (30, 40, 4, 50), (9, 34, 5.4, 28)):
        hull = posed(freighter_hull(rng, easel.other.colour), (0, 0, size * 0.9), (60, lean, 0), size)
        plain.build([_sunk(hull)], x, depth, shadow=size * 2)
    for x, depth in ((-18, 32), (-8, 24), (13, 19)):
        fallen = posed(mine(), (0, 0, 0.7), (rng.uniform(20, 50), rng.uniform(-60, 60), 0), 2.2)
        plain.build([_sunk(fallen)], x, depth, shadow=3)
    add_flame(easel.picture, plain.spot(6, 31), plain.spot(5, 31, 5), easel.seed())
    easel.lamp("embers", plain.spot(6, 31, 1), 0.14, FIRE)
    streak, colour = easel.at(0.1, -0.4), mix(FIRE, WHITE, 0.3)
    add_ray(easel.picture, streak, easel.at(0.4, -1), (easel.unit / 200, easel.unit / 70), colour, 1.5)
    easel.spark(streak, 0.03, FIRE)
    plain.finish()


def barge(easel: Easel) -> None:
    """It has put down on its legs, and lowered a ramp."""
    plain, hull = Plain(easel, Land((120, 112, 110), 0.8, 0.25, 40, ("ringed", 0.14))), PLATE._replace(panel=1)
    body = lathed(((-13, 0.6), (-12, 2), (-10, 3), *((z, 3.4) for z in range(-7, 10, 4)), (11, 2.4)), 12, hull)
    body += lathed(((11, 1.4), (13, 2.2)), 12, IRONWORK)
    legs = [rod((x, y * 2, 3), (x * 1.15, y * 3.6, 0), 0.3, IRONWORK) for x in (-8, 7) for y in (-1, 1)]
    house = [slab((-7, -1.6, 8), (-2, 1.6, 9.6), hull), slab((3, -0.7, 8), (4.4, 0.7, 11), Finish(CRATES[5], 0.5))]
    port = lathed(((0, 0.26), (0.1, 0.26)), 10, Finish(IRONWORK.colour, glow=LAMPLIGHT))
    ports = [part for x in range(-7, 10) for z in (4.7, 5.6) for part in posed(port, (x, -3.3, z), (90, 0, 0))]
    door = [slab((-0.9, -3.4, 2.2), (0.9, -3.3, 4.1), Finish(IRONWORK.colour, glow=LAMPLIGHT))]
    edges = [[(x, -3.4, 2.2), (x, -8, 0), (x, -7.4, 0)] for x in (-1, 1)]
    layers = [legs, house, posed(body, (0, 0, 5.1), (0, 90, 0)), [*ports, *door, loft(edges[0], edges[1], PLATE)]]
    plain.build(layers, 2, 30, 16, 22)
    easel.glow(plain.spot(3, 26.6, EYE), 0.2, LAMPLIGHT, 0.45)
    plain.finish()
