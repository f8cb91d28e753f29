"""What is no warship: the freighter, the station and the gate. Their trim is the livery of whoever owns them."""

from collections.abc import Iterable
from itertools import pairwise, product
from random import Random

from pygame import Vector2

from game.ui.art.plates import XY, HullPlan, Plate, block, keel
from game.ui.kit.canvas import arc_points, polar, rounded_off

_FREIGHT = ("teal", "red", "white", "hazard", "solar", "bone", "red", "teal")


def _xy(point: Vector2) -> XY:
    return point.x, point.y


def _part(paint: str, level: float, outline: Iterable[Vector2], domed: bool = False) -> Plate:
    """One whole outline, and its mirror image."""
    return Plate(paint, level, [_xy(point) for point in outline], paired=True, domed=domed)


def _box(paint: str, level: float, at: XY | Vector2, length: float, width: float, turn: float = 0) -> Plate:
    return _part(paint, level, (Vector2(corner).rotate(turn) + at for corner in block(0, 0, length, width)))


def _bar(level: float, start: Vector2, end: Vector2, width: float) -> Plate:
    side = (end - start).normalize().rotate(90) * width / 2
    return _part("steel", level, (start + side, end + side, end - side, start - side))


def _girder(start: Vector2, end: Vector2, width: float) -> list[Plate]:
    """An open truss: two rails and a zigzag."""
    side, bays = (end - start).normalize().rotate(90) * width / 2, round(start.distance_to(end) / width)
    zigzag = [start.lerp(end, bay / bays) + side * (-1) ** bay for bay in range(bays + 1)]
    struts = [*pairwise(zigzag), (start + side, end + side), (start - side, end - side)]
    return [_bar(0, first, second, width * 0.24) for first, second in struts]


def _arc(paint: str, level: float, radius: float, width: float, start: float, end: float) -> Plate:
    outer, inner = (
        arc_points((0, 0), radius + side * width / 2, start, end, int(end - start) // 4) for side in (1, -1)
    )
    return _part(paint, level, outer + inner[::-1])


def _disc(paint: str, level: float, radius: float, domed: bool = True) -> Plate:
    return _part(paint, level, arc_points((0, 0), radius, 0, 350, 35), domed)


def _out(reach: float, degrees: float) -> Vector2:
    return polar((0, 0), reach, degrees)


def _cargo() -> list[Plate]:
    rng, berths = Random(6), product(range(5), range(2))
    return [
        _box(rng.choice(_FREIGHT), 1 + rng.random(), (-22 + bay * 11.5, 6.4 + row * 6.6), 11, 6.2)
        for bay, row in berths
    ]


FREIGHTER = HullPlan(
    [
        *_girder(Vector2(-34, 0), Vector2(36, 0), 5),
        *_cargo(),
        _part("steel", 1, map(Vector2, ((-50, 1.5), (-45, 3.3), (-45, 8.7), (-50, 10.5)))),
        _part("white", 2, rounded_off(block(-39, 6, 15, 9), 2), domed=True),
        _box("frame", 5, (-42, 6), 1.2, 9),
        keel("steel", 5, (-29, 11), (-31, 13), (-35, 13), (-37, 11)),
        _box("livery", 6, (-33, 7), 5, 8),
        keel("white", 3, (50, 3), (43, 8), (31, 9.5)),
        keel("livery", 4, (37, 8.4), (33, 8.8)),
        keel("solar", 5, (46, 2.5), (44, 4.5), (40, 4.5)),
    ],
    engines=[(-50, 6, 5)],
    windows=[((39, 6.4), (45, 5.2))],
    strips=[((-33, 1.5), (-33, 0))],
    bevel=1.0,
)

_SPOKES, _PANELS = (0, 90, 180), (45, 135)
STATION = HullPlan(
    [
        *(part for turn in _SPOKES for part in _girder(_out(8, turn), _out(46, turn), 4)),
        *(_bar(0, _out(8, turn), _out(52, turn), 2) for turn in _PANELS),
        *(_box("solar", 1, _out(reach, turn), 5.4, 22, turn) for turn in _PANELS for reach in (39.5, 45.4, 51.3)),
        *(_arc("white", 2, 30, 8, turn + 0.6, turn + 29.4) for turn in range(0, 180, 30)),
        *(_box("livery", 4, _out(31, turn), 13, 9, turn) for turn in _SPOKES),
        *(_box("hazard", 2, _out(46, turn), 4, 9, turn) for turn in _SPOKES),
        _disc("steel", 3, 14, domed=False),
        _disc("white", 5, 10),
        _disc("livery", 11, 4.5),
    ],
    engines=[],
    turrets=[(31, 0, 2.2), (0, 31, 2.2), (-31, 0, 2.2)],
    windows=[
        (_xy(_out(30, turn + start)), _xy(_out(30, turn + start + 14))) for turn in (0, 90) for start in (14, 38, 62)
    ],
    strips=[(_xy(_out(48, turn)), _xy(_out(50, turn))) for turn in _SPOKES],
    bevel=1.0,
)

_PYLON = (27, -1), (27, 1), (38, 4.5), (52, 2), (52, -2), (38, -4.5)
PYLONS = range(30, 180, 60)
GATE = HullPlan(
    [
        _arc("frame", 0, 36, 7, 0, 180),
        *(_arc("steel", 1.5, 39, 7, turn + 1, turn + 19) for turn in range(0, 180, 20)),
        *(_arc("white", 3, 40, 10, turn - 14, turn + 14) for turn in PYLONS),
        *(_part("white", 5, (Vector2(corner).rotate(turn) for corner in _PYLON)) for turn in PYLONS),
        *(_box("teal", 7, _out(42, turn), 9, 3.4, turn) for turn in PYLONS),
    ],
    engines=[],
    bevel=1.0,
)

CIVIL = {"freighter": FREIGHTER, "station": STATION}
"""By a design's `look`."""
