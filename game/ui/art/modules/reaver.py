"""The Reavers' modules: tusks, stings and shell."""

from functools import partial

from game.ui.art.plates import HullPlan, keel, pair, paired, scute, scythe, unpaired
from game.ui.art.scrap import disc, sheet

_module = partial(HullPlan, bevel=4, profile="curved")
_RING = paired(disc("frame", 0, (0, 0), 30))
MODULES = {
    "beam": _module(  # pincers round an eye
        [
            keel("hull", 1, (62, 2), (50, 15), (0, 12), (-14, 2)),
            scythe("armour", 2, (44, 5), 22, (56, 32), (102, 8)),
            *paired(disc("light", 6, (62, 0), 11)),
            *[scute("armour", 5 + step, x, 20, 13) for step, x in enumerate((14, 34))],
        ]
    ),
    "mass_driver": _module(  # a tusk
        [
            keel("armour", 1, (128, 0), (128, 0), (100, 6), (20, 9), (0, 2)),
            *[scute("livery", 3, x, 12, 11) for x in (88, 70)],
            keel("hull", 6, (62, 0), (44, 15), (0, 14), (-14, 2)),
            scute("armour", 9, 24, 24, 12),
        ],
        bevel=3,
    ),
    "missile": _module(  # a pod of quills
        [
            *[
                pair("warhead", 1, (x, y), (x, y), (x - 22, y * 0.8 + 8), (20, y * 0.4), (x - 22, y * 0.8 - 8))
                for x, y in ((74, 29), (84, 15), (90, 0))
            ],
            keel("hull", 4, (58, 2), (50, 30), (10, 24), (-14, 2)),
            *[scute("armour", 7 + step, x, 18, width) for step, (x, width) in enumerate(((18, 14), (38, 21)))],
        ]
    ),
    "beam_turret": _module(
        [
            *_RING,
            scythe("armour", 3, (0, 8), 30, (14, 38), (62, 8)),
            *paired(disc("armour", 6, (-2, 0), 21), disc("light", 22, (8, 0), 13)),
        ]
    ),
    "mass_driver_turret": _module(
        [
            *_RING,
            pair("armour", 4, (76, 9), (76, 9), (50, 17), (0, 16), (0, 2), (50, 3)),
            *paired(disc("armour", 8, (0, 0), 23)),
        ]
    ),
    "missile_turret": _module(
        [
            *_RING,
            *[
                pair("warhead", 4, (x, y), (x, y), (16, y + 11), (0, y / 2), (16, y - 11))
                for x, y in ((46, 21), (56, 0))
            ],
            scute("armour", 9, 2, 40, 28),
        ]
    ),
    "point_defence": _module(
        [
            *[pair("armour", 1, (x, y), (x, y), (y / 3, -x / 3), (-y / 3, x / 3)) for x, y in ((38, 38), (-38, 38))],
            *_RING,
            *paired(disc("light", 20, (0, 0), 15)),
        ]
    ),
    "armour": _module(  # overlapping scales
        [
            sheet(paint, level, (x + 28, -16), (x + 20, 16), (x - 26, 23), (x - 26, 23), (x - 14, 2), (x - 18, -16))
            for paint, level, x in (("armour", 0, -28), ("hull", 3, 0), ("armour", 6, 28))
        ]
    ),
    "shields": _module(  # a membrane on spines
        [
            sheet("light", 0, (4, -6), (-2, 40), (-34, 52), (-34, 52), (-30, 32), (-54, 24), (-54, 24), (-22, -4)),
            *unpaired(
                scythe("hull", 3, (-6, -8), 10, (-14, 22), (-62, 26)),
                scythe("armour", 4, (4, -10), 14, (6, 44), (-42, 58)),
            ),
        ],
        bevel=3,
    ),
    "wing_1": _module(  # a sabre, swept back
        unpaired(
            scythe("hull", 0, (4, -16), 40, (14, 40), (-62, 38)), scythe("livery", 4, (12, -4), 12, (10, 36), (-52, 38))
        )
    ),
    "wing_2": _module(  # three barbs
        unpaired(
            *(
                scythe("armour", 0, (x, -16), 22, (x + 2, y), (x - 26, y + 10))
                for x, y in ((-24, 14), (0, 22), (24, 30))
            )
        )
    ),
    "wing_3": _module(  # a hook, swept forward
        unpaired(
            scythe("hull", 0, (-10, -16), 40, (-16, 46), (70, 30)),
            scythe("armour", 4, (-14, -2), 13, (-8, 41), (62, 31)),
        )
    ),
}
