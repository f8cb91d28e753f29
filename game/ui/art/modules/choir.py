"""The Choir's modules: lenses, needles and seeds, held in place by nothing."""

from functools import partial

from game.ui.art.choir import gem, rays, shard
from game.ui.art.plates import HullPlan, unpaired
from game.ui.art.scrap import arc

_module = partial(HullPlan, profile="faceted")
MODULES = {
    "beam": _module(
        [shard("hull", 0, (0, 0), (58, 0), 20, 0.6), shard("armour", 1, (42, 17), (104, 9), 13), gem("light", 66, 11)]
    ),
    "mass_driver": _module(
        [
            shard("frame", 0, (6, 10), (62, 9), 10),
            shard("armour", 2, (0, 0), (128, 0), 13, 0.25),
            *[shard("livery", 4, (x, 3), (x - 8, 16), 7) for x in (66, 84)],
        ]
    ),
    "missile": _module(
        [
            shard("frame", 0, (0, 0), (44, 0), 22, 0.7),
            *[shard("warhead", 2, (x, y), (x + 30, y * 1.15), 13, 0.4) for x, y in ((30, 23), (46, 12), (60, 0))],
        ]
    ),
    "beam_turret": _module([shard("frame", 0, (-36, 0), (56, 0), 52, 0.4), gem("light", 0, 19)]),
    "mass_driver_turret": _module([gem("frame", 0, 28), shard("livery", 12, (-20, 0), (78, 0), 22, 0.25)]),
    "missile_turret": _module([gem("frame", 0, 28), *rays("warhead", 12, 0, 0, 22, (0, 50), (120, 42))]),
    "point_defence": _module([*rays("livery", 0, 0, 0, 24, (0, 48), (90, 48), (180, 48)), gem("light", 0, 15)]),
    "armour": _module(
        unpaired(
            shard("frame", 0, (-4, 10), (-54, 0), 22, 0.4),
            shard("frame", 0, (4, 10), (54, 0), 22, 0.4),
            shard("frame", 3, (-30, 14), (30, 14), 26, 0.5),
        )
    ),
    "shields": _module(
        [
            arc("light", 0, (14, -14), 52, 7, 84, 176, step=12),
            arc("livery", 0, (14, -14), 65, 5, 102, 162, step=12),
            *unpaired(shard("armour", 3, (-12, 16), (-38, 48), 11)),
        ]
    ),
    "wing_1": _module(  # a pinion
        unpaired(
            shard("frame", 0, (-8, -6), (-58, 14), 13),
            shard("hull", 1, (0, -6), (-52, 30), 15),
            shard("armour", 2, (10, -6), (-32, 42), 16),
        )
    ),
    "wing_2": _module(
        unpaired(shard("hull", 0, (-52, 22), (56, 22), 18, 0.4), shard("armour", 5, (-24, 22), (26, 22), 8))
    ),
    "wing_3": _module(  # a lance and its splinters
        unpaired(
            shard("armour", 2, (-16, -6), (62, 36), 17),
            shard("hull", 0, (-20, 10), (8, 36), 11),
            shard("livery", 0, (-32, 16), (-24, 36), 8),
        )
    ),
}
