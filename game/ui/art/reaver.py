"""The Reavers' hulls: curves, blades and domed bronze."""

from functools import partial

from game.rules.terms import Size
from game.ui.art.plates import HullPlan, keel, pair, scute, scythe

_curved = partial(HullPlan, profile="curved")
REAVER: dict[Size, HullPlan] = {
    "tiny": _curved(  # a crescent
        [
            scythe("livery", 0, (-18, 0), 36, (-24, 56), (50, 30)),
            keel("armour", 5, (26, 0), (4, 17), (-30, 13), (-48, 2)),
            keel("frame", 11, (16, 0), (2, 8), (-16, 3)),
        ],
        engines=[(-42, 0, 12)],
        strips=[((6, 0), (-4, 0))],
    ),
    "small": _curved(  # a stinger
        [
            scythe("livery", 0, (-2, 4), 22, (2, 32), (-50, 30)),
            keel("frame", 1, (52, 0), (52, 0), (10, 6), (-44, 8), (-46, 0)),
            keel("hull", 2, (38, 0), (38, 0), (4, 17), (-30, 15), (-42, 2)),
            scute("armour", 5, -16, 18, 14),
            scute("armour", 7, 2, 22, 12),
        ],
        engines=[(-44, 0, 9)],
        windows=[((22, 3), (12, 7))],
        strips=[((6, 0), (-2, 0))],
    ),
    "medium": _curved(  # a manta
        [
            keel("frame", 0, (-10, 7), (-34, 4), (-52, 0), (-52, 0)),
            pair("frame", 0, (0, 8), (-34, 8), (-34, 18), (0, 20)),
            pair("hull", 1, (36, 4), (22, 28), (-24, 45), (-24, 45), (-8, 24), (-26, 4)),
            scythe("livery", 3, (28, 6), 9, (21, 29), (-24, 45)),
            scythe("armour", 2, (26, 5), 9, (32, 16), (51, 7)),
            keel("hull", 4, (42, 0), (26, 12), (-14, 12), (-34, 1)),
            *[scute("armour", 6 + i, x, 13, 8 + i * 1.5) for i, x in enumerate((-14, -2, 10))],
            keel("livery", 9, (36, 0), (26, 6), (14, 3)),
        ],
        engines=[(-31, 13, 6)],
        turrets=[(3, 20, 3)],
        windows=[((14, 14), (-12, 14))],
        strips=[((29, 0), (22, 0))],
    ),
    "large": _curved(  # a scarab with mandibles
        [
            scythe("hull", 0, (-22, 12), 13, (-20, 36), (-50, 32)),
            scythe("livery", 0.5, (-6, 14), 12, (-5, 36), (-28, 38)),
            *[pair("frame", 0, (-20, y - 5), (-51, y - 4), (-51, y + 4), (-20, y + 5)) for y in (4.5, 14)],
            keel("frame", 0.5, (34, 1), (20, 14), (-8, 26), (-38, 21), (-46, 2)),
            scythe("hull", 2, (4, 8), 24, (8, 37), (52, 11)),
            scythe("livery", 4, (6, 17), 9, (15, 31), (48, 13.5)),
            scythe("armour", 2, (22, 3), 7, (26, 13), (42, 4)),
            pair("hull", 3, (10, 5), (2, 24), (-28, 25), (-45, 10), (-45, 10), (-24, 3)),
            *[scute("armour", 5.5 + i * 0.8, x, 13, 9 + i * 2.6) for i, x in enumerate((-32, -22, -11, 0))],
            keel("hull", 8.5, (32, 0), (22, 9), (6, 10), (-2, 1)),
            keel("livery", 11, (26, 0), (18, 4.5), (7, 2.5)),
        ],
        engines=[(-49, 4.5, 5), (-49, 14, 5)],
        turrets=[(-19, 18.5, 2.4), (8, 14, 2.4)],
        windows=[((-25, 19.5), (-37, 14)), ((22, 6), (10, 7.4)), ((-4, 20), (-14, 22))],
        strips=[((20, 0), (12, 0)), ((-9, 0), (-12, 0)), ((-20, 0), (-23, 0)), ((-30, 0), (-33, 0))],
    ),
    "huge": _curved(  # a ribbed leviathan
        [
            *[
                scythe("hull", 0, (x, 6), 11, (x + 1, reach), (x - 24, reach + 2))
                for x, reach in ((-26, 21), (-14, 27), (-1, 32))
            ],
            *[
                scythe("livery", 1.8, (x + 2, 12), 4, (x, reach - 2), (x - 20, reach + 1))
                for x, reach in ((-26, 21), (-14, 27), (-1, 32))
            ],
            *[pair("frame", 0, (-20, y - 4), (-51, y - 3), (-51, y + 3), (-20, y + 4)) for y in (3.2, 10)],
            keel("frame", 1, (42, 2), (24, 18), (-14, 19), (-42, 11), (-48, 1)),
            scythe("armour", 1.5, (28, 6), 9, (36, 24), (52, 10)),
            *[scute("hull", 3 + i * 0.6, x, 13, 10.5 + i * 2) for i, x in enumerate((-35, -26, -17, -8, 1))],
            *[scute("armour", 5.5 + i * 0.6, x, 10, 5 + i * 1.3) for i, x in enumerate((-35, -26, -17, -8, 1))],
            keel("hull", 6, (46, 0), (36, 12), (22, 26), (0, 33), (0, 33), (13, 16), (5, 2)),
            scythe("livery", 8.4, (33, 6), 6, (22, 24), (2, 32)),
            keel("armour", 9, (44, 0), (32, 8), (16, 10), (6, 1)),
            keel("livery", 11.5, (36, 0), (28, 4), (16, 2.4)),
        ],
        engines=[(-49, 3.2, 4), (-49, 10, 4)],
        turrets=[(18, 15, 2.2), (-2, 12.6, 1.8), (-11.5, 11, 1.8), (-21, 9.4, 1.6)],
        windows=[((35, 4.4), (18, 7)), ((16, 20), (9, 27)), ((-28, 7.5), (-38, 7))],
        strips=[((30, 0), (21, 0)), *[((x + 2, 0), (x - 1, 0)) for x in (-35, -26, -17, -8, 1)]],
    ),
}
