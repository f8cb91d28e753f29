"""The Concord's modules: machined, squared off and lit in strips."""

from functools import partial

from game.ui.art.plates import HullPlan, block, keel, pair, paired
from game.ui.art.scrap import bar, box, disc, sheet

_module = partial(HullPlan, bevel=3.2)
_RING = paired(disc("frame", 0, (0, 0), 30, "flat"))
MODULES = {
    "beam": _module(
        [
            keel("frame", 0, (66, 6), (0, 8)),
            keel("light", 1, (84, 2), (78, 5), (40, 5)),
            pair("armour", 3, (100, 8), (88, 17), (52, 19), (40, 8), (58, 6), (66, 10)),
            keel("hull", 4, (50, 6), (42, 14), (-4, 14), (-12, 7)),
            keel("livery", 7, (38, 4), (32, 9), (14, 9)),
        ]
    ),
    "mass_driver": _module(
        [
            keel("frame", 0, (96, 3), (0, 4)),
            pair("armour", 2, *block(70, 6, 100, 6)),
            *[keel("hull", 5, (x + 3, 11), (x - 3, 11)) for x in (52, 68, 84)],
            pair("livery", 5, *block(113, 6, 12, 8.5)),
            keel("hull", 6, (38, 7), (30, 14), (-6, 14), (-12, 8)),
            keel("armour", 9, (24, 4), (20, 8), (2, 8)),
        ],
        bevel=2.2,
    ),
    "missile": _module(
        [
            *[pair("warhead", 1, (80, y), (68, y + 5), (56, y + 5), (56, y - 5), (68, y - 5)) for y in (5.6, 17)],
            *[pair("armour", 2, *block(52, y, 26, 10.4)) for y in (5.6, 17)],
            keel("hull", 5, (48, 24), (2, 25), (-10, 12)),
            keel("livery", 7, (42, 22), (32, 22)),
            pair("frame", 7, *block(15, 10, 20, 12)),
        ]
    ),
    "beam_turret": _module(
        [
            *_RING,
            keel("light", 2, (58, 3), (54, 6), (0, 6)),
            pair("armour", 4, (52, 7), (40, 14), (10, 16), (10, 7)),
            *paired(disc("armour", 6, (0, 0), 22), disc("light", 24, (2, 0), 10)),
        ]
    ),
    "mass_driver_turret": _module(
        [*_RING, pair("armour", 4, *block(38, 9, 66, 10.5)), keel("armour", 9, *block(0, 0, 45, 40)[:4])], bevel=7
    ),
    "missile_turret": _module(
        [
            *_RING,
            *[pair("warhead", 4, (46, y), (34, y + 7), (14, y + 7), (14, y - 7), (34, y - 7)) for y in (0, 16)],
            keel("armour", 8, (24, 27), (-20, 27), (-26, 20)),
            keel("livery", 12, (14, 25), (2, 25)),
        ]
    ),
    "point_defence": _module(
        [
            *paired(*(bar("armour", 2, (0, 0), end, 9) for end in ((34, 34), (-34, 34)))),
            *_RING,
            *paired(disc("armour", 4, (0, 0), 23), disc("light", 26, (0, 0), 10)),
        ]
    ),
    "armour": _module(
        [
            sheet("frame", 0, (44, -14), (44, 8), (-44, 8), (-44, -14)),
            sheet("armour", 3, (54, -2), (40, 15), (19, 17), (19, -6)),
            box("armour", 4, (0, 6), 35, 26),
            sheet("armour", 3, (-19, -6), (-19, 17), (-44, 15), (-52, -2)),
            box("livery", 7, (0, 11), 22, 7),
        ]
    ),
    "shields": _module(
        [
            sheet("light", 0, (0, 4), (-30, 50), (-46, 40), (-52, 22), (-14, -2)),
            *[bar("frame", 2, (0, -2), end, 4) for end in ((-48, 42), (-54, 22))],
            sheet("armour", 4, (14, -12), (8, 8), (-30, 60), (-36, 56), (-6, 4), (-6, -12)),
            disc("hull", 5, (0, 0), 11),
        ],
        bevel=2.2,
    ),
    "wing_1": _module(  # a swept fin
        [
            sheet("hull", 0, (34, -14), (24, 4), (-26, 38), (-48, 38), (-26, 2), (-26, -14)),
            sheet("livery", 2, (-8, 24), (-26, 37), (-46, 37), (-38, 24)),
        ]
    ),
    "wing_2": _module(  # a nacelle on a pylon
        [
            sheet("frame", 0, (14, -14), (4, 24), (-16, 24), (-16, -14)),
            sheet("armour", 3, (50, 24), (28, 34), (-40, 34), (-46, 29), (-46, 19), (-40, 15), (28, 15)),
            box("livery", 6, (-12, 24.5), 36, 10),
        ]
    ),
    "wing_3": _module(  # a blade, swept forward
        [
            sheet("hull", 0, (8, -14), (14, 8), (44, 30), (14, 32), (-28, 6), (-32, -14)),
            sheet("armour", 3, (72, 33), (40, 38), (4, 37), (0, 29), (40, 27)),
            sheet("livery", 2, (10, 8), (22, 17), (-6, 17), (-20, 8)),
        ]
    ),
}
