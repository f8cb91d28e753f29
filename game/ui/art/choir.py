"""The Choir's hulls: loose crystal round a light. Its `frame` is obsidian, `hull` amethyst and `armour` quartz."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.rules.terms import Size
from game.ui.art.plates import XY, HullPlan, Plate, keel, pair, paired
from game.ui.art.scrap import arc
from game.ui.kit.canvas import Point, polar


def shard(paint: str, level: float, root: Point, tip: Point, width: float, shoulder: float = 0.3) -> Plate:
    """A cut crystal on each side. It is widest at `shoulder` of the way to its tip."""
    root, tip = Vector2(root), Vector2(tip)
    side, widest = (tip - root).normalize().rotate(90) * width / 2, root.lerp(tip, shoulder)
    taper = widest.lerp(tip, 0.55)
    outline = root, widest + side, taper + side * 0.62, tip, taper - side * 0.62, widest - side
    return pair(paint, level, *((x, y) for x, y in outline))


def rays(paint: str, level: float, x: float, inner: float, width: float, *spokes: XY) -> list[Plate]:
    """Shards that point away from (x, 0), one for each angle and reach."""
    return [shard(paint, level, polar((x, 0), inner, turn), polar((x, 0), out, turn), width) for turn, out in spokes]


def gem(paint: str, x: float, radius: float) -> Plate:
    return keel(paint, 8, *((at.x, at.y) for at in (polar((x, 0), radius, turn) for turn in (0, 60, 120, 180))))


def _halo(x: float, radius: float, width: float, start: float = 14, end: float = 166) -> list[Plate]:
    return paired(arc("armour", 0, (x, 0), radius, width, start, end, step=15))


def _round_a_light(x: float, radius: float, plan: HullPlan, lesser: Sequence[XY] = ()) -> HullPlan:
    lamps = [(x, 0, radius * 3.4), *((*at, radius) for at in lesser)]
    return replace(plan, plates=[*plan.plates, gem("armour", x, radius)], lamps=lamps, profile="faceted")


_SPARK = HullPlan(
    [*rays("hull", 1, -12, 9, 22, (90, 46), (180, 38)), *rays("armour", 2, -12, 5, 26, (0, 62))],
    engines=[(-46, 0, 10)],
)
_FORK = HullPlan(
    [
        *rays("hull", 1, -18, 9, 13, (118, 38), (180, 32)),
        shard("armour", 2, (-16, 14), (50, 9), 15, 0.22),
        *rays("hull", 1, -18, 9, 9, (0, 40)),
    ],
    engines=[(-48, 0, 7)],
    turrets=[(2, 12.5, 3.6)],
)
_STAR = HullPlan(
    [
        *_halo(-14, 23, 3.6),
        *rays("frame", 1, -14, 9, 8, (64, 31), (116, 31)),
        *rays("hull", 2, -14, 8, 10, (36, 46), (142, 42), (180, 36)),
        *rays("armour", 3, -14, 7, 10, (90, 38)),
        *rays("armour", 4, -14, 6, 15, (0, 64)),
    ],
    engines=[(-48, 0, 5)],
    turrets=[(12, 0, 3), (3, 12.4, 2.6)],
)
_SERAPH = HullPlan(
    [
        *_halo(-10, 19, 3),
        *rays("frame", 1, -10, 18, 6.5, (52, 38), (88, 31), (122, 36)),
        *rays("hull", 2, -10, 8, 8, (70, 35), (105, 33), (160, 40)),
        *rays("armour", 3, -10, 7, 9.5, (138, 50), (38, 52)),
        shard("hull", 3, (0, 5), (42, 12), 8),
        *rays("hull", 3, -10, 6, 7, (180, 34)),
        *rays("armour", 5, -10, 5, 10, (0, 60)),
    ],
    engines=[(-46, 13, 4)],
    turrets=[(24, 0, 2.2), (7, 13.4, 2.4), (-26, 14.4, 2.4)],
)
_CATHEDRAL = HullPlan(  # a rose window and organ pipes
    [
        *_halo(-22, 23.5, 2.2, 30, 172),
        *_halo(-22, 14, 2),
        *rays("frame", 1, -22, 14, 4.6, (67, 27), (90, 26), (112, 28), (135, 28), (157, 28)),
        *rays("hull", 2, -22, 6, 5.4, (56, 32), (101, 29), (146, 33)),
        *rays("armour", 3, -22, 5, 5.4, (78, 29), (124, 34), (168, 29)),
        shard("frame", 1, (-4, 19), (20, 21), 5.5),
        shard("armour", 2, (-10, 13), (30, 15), 6.4),
        shard("hull", 3, (-16, 5.5), (41, 8), 8),
        shard("armour", 4, (-17, 0), (51, 0), 9.5, 0.4),
        shard("hull", 7, (-4, 0), (26, 0), 4),
        shard("hull", 2, (27, 19), (38, 16), 2.6),
        shard("armour", 2, (39, 11.5), (48, 7), 2.2),
    ],
    engines=[(-49, 6, 3.4), (-48, 18, 3)],
    turrets=[(30, 0, 1.7), (14, 6.8, 1.8), (4, 13.7, 1.8), (-19, 14, 1.7)],
)
CHOIR: dict[Size, HullPlan] = {
    "tiny": _round_a_light(-12, 10, _SPARK),
    "small": _round_a_light(-18, 8, _FORK),
    "medium": _round_a_light(-14, 6, _STAR),
    "large": _round_a_light(-10, 5.5, _SERAPH, [(14, 0)]),
    "huge": _round_a_light(-22, 4.6, _CATHEDRAL, [(6, 0), (1, 6.2)]),
}
