"""What is no warship: the freighter, the station and the gate. Their trim is the livery of whoever owns them."""

from pygame import Vector2

from game.ui.art.plates import XY, HullPlan, keel, lone, paired
from game.ui.art.scrap import arc, bar, box, cargo, disc, girder, motor
from game.ui.kit.canvas import polar

_FREIGHT = ("livery", "warhead", "white", "livery", "solar", "hazard", "livery", "white")
_HUB = 0, 0


def _out(reach: float, degrees: float) -> XY:
    x, y = polar(_HUB, reach, degrees)
    return x, y


FREIGHTER = HullPlan(
    [
        *paired(*girder("steel", 0, (-34, 0), (36, 0), 5)),
        *paired(*cargo((-22, 6.4), 5, 2, (11.5, 6.6), 6, _FREIGHT)),
        *paired(*motor("white", (-50, 6), 15, 9)),
        keel("steel", 5, (-29, 11), (-31, 13), (-35, 13), (-37, 11)),
        *paired(box("livery", 6, (-33, 7), 5, 8)),
        keel("white", 3, (50, 3), (43, 8), (31, 9.5)),
        keel("livery", 4, (38, 8.3), (32.5, 8.8)),
        keel("solar", 5, (46, 2.5), (44, 4.5), (40, 4.5)),
    ],
    engines=[(-50, 6, 5)],
    windows=[((39, 6.4), (45, 5.2))],
    strips=[((-33, 1.5), (-33, 0))],
    bevel=1.0,
)

_SPOKES, _PANELS = (0, 90, 180), (45, 135)
STATION = HullPlan(
    paired(
        *(part for turn in _SPOKES for part in girder("steel", 0, _out(8, turn), _out(46, turn), 4)),
        *(bar("steel", 0, _out(8, turn), _out(52, turn), 2) for turn in _PANELS),
        *(box("solar", 1, _out(reach, turn), 5.4, 22, turn) for turn in _PANELS for reach in (39.5, 45.4, 51.3)),
        *(
            arc("livery" if turn % 90 == 30 else "white", 2, _HUB, 30, 8, turn + 0.6, turn + 29.4)
            for turn in range(0, 180, 30)
        ),
        *(box("livery", 4, _out(31, turn), 13, 9, turn) for turn in _SPOKES),
        *(box("hazard", 2, _out(46, turn), 4, 9, turn) for turn in _SPOKES),
        disc("steel", 3, _HUB, 14, "flat"),
        disc("white", 5, _HUB, 10),
        disc("livery", 11, _HUB, 4.5),
    ),
    turrets=[(31, 0, 2.2), (0, 31, 2.2), (-31, 0, 2.2)],
    windows=[(_out(30, turn + start), _out(30, turn + start + 14)) for turn in (0, 90) for start in (14, 38, 62)],
    strips=[(_out(48, turn), _out(50, turn)) for turn in _SPOKES],
    bevel=1.0,
)

_PYLON = (27, -1), (27, 1), (38, 4.5), (52, 2), (52, -2), (38, -4.5)
PYLONS = range(30, 180, 60)
GATE = HullPlan(
    paired(
        arc("frame", 0, _HUB, 36, 7, 0, 180),
        *(arc("steel", 1.5, _HUB, 39, 7, turn + 1, turn + 19) for turn in range(0, 180, 20)),
        *(arc("white", 3, _HUB, 40, 10, turn - 14, turn + 14) for turn in PYLONS),
        *(lone("white", 5, (Vector2(corner).rotate(turn) for corner in _PYLON)) for turn in PYLONS),
        *(box("teal", 7, _out(42, turn), 9, 3.4, turn) for turn in PYLONS),
    ),
    bevel=1.0,
)

CIVIL = {"freighter": FREIGHTER, "station": STATION}
"""By a design's `look`."""
