"""The Salvage Guild's modules: mining gear, pipe and other people's plating."""

from functools import partial

from game.ui.art.plates import HullPlan, keel, pair, paired
from game.ui.art.scrap import arc, bar, box, cargo, claw, disc, girder, sheet, tank

_module = partial(HullPlan, bevel=3)
_RING = paired(disc("frame", 0, (0, 0), 30, "flat"))
MODULES = {
    "beam": _module(  # a cutting torch
        paired(
            *girder("steel", 0, (0, 0), (60, 0), 14),
            *tank("teal", 2, (20, 0), 40, 25),
            disc("light", 2, (84, 0), 11),
            arc("armour", 4, (88, 0), 18, 9, 60, 180),
            *(box("hazard", 4, (x, 0), 7, 24) for x in (50, 60)),
        )
    ),
    "mass_driver": _module(  # a length of pipe
        [
            *paired(*tank("steel", 1, (66, 0), 108, 12)),
            keel("frame", 6, (124, 9), (112, 9), (108, 6)),
            keel("hazard", 6, (76, 8), (60, 8)),
            keel("oxide", 7, (44, 8), (36, 15), (-10, 15)),
            keel("livery", 10, (28, 9), (4, 9)),
        ]
    ),
    "missile": _module(  # rockets lashed to a pallet
        [
            keel("oxide", 0, (46, 25), (-8, 25)),
            *[pair("warhead", 2, (x + 20, y), (x, y + 7), (x, y - 7)) for x, y in ((58, 16), (68, 0))],
            *paired(*tank("armour", 3, (32, 16), 58, 14), *tank("armour", 3, (38, 0), 66, 14)),
            keel("livery", 12, (36, 26), (26, 26)),
        ]
    ),
    "beam_turret": _module(
        [
            *_RING,
            *paired(bar("steel", 2, (0, 0), (40, 0), 16), disc("light", 4, (46, 0), 13), disc("teal", 6, (0, 0), 23)),
        ]
    ),
    "mass_driver_turret": _module(
        [*_RING, *paired(box("steel", 4, (38, 9), 66, 11), disc("steel", 8, (0, 0), 23))],
    ),
    "missile_turret": _module(
        [
            *_RING,
            pair("warhead", 4, (52, 12), (28, 23), (28, 1)),
            *paired(*tank("armour", 5, (4, 12), 56, 22)),
        ]
    ),
    "point_defence": _module(
        [
            *paired(*(bar("steel", 2, (0, 0), end, 10) for end in ((46, 0), (-24, 40)))),
            *_RING,
            *paired(disc("armour", 4, (0, 0), 23), disc("light", 26, (0, 0), 10)),
        ]
    ),
    "armour": _module(
        [
            *girder("steel", 0, (-44, -4), (44, -4), 14),
            box("steel", 2, (-30, 8), 42, 22, 7),
            box("armour", 3, (32, 6), 40, 22, -9),
            box("livery", 6, (0, 10), 34, 24, 3),
        ]
    ),
    "shields": _module(  # a dish on a mast
        [
            *girder("steel", 0, (8, -12), (-18, 26), 11),
            arc("light", 1, (-6, 10), 33, 9, 76, 172),
            arc("armour", 3, (-6, 10), 25, 9, 64, 184),
            disc("livery", 5, (-18, 28), 8),
        ]
    ),
    "wing_1": _module(  # a drop tank
        [
            *(strut for x in (-18, 16) for strut in girder("steel", 0, (x, -16), (x, 22), 11)),
            *tank("livery", 2, (0, 25), 84, 25),
        ]
    ),
    "wing_2": _module(  # a raft of crates
        [*girder("steel", 0, (0, -16), (0, 20), 14), *cargo((-32, 13), 4, 2, (22, 15), 11)[1:]]
    ),
    "wing_3": _module(  # a derrick
        [
            *girder("hazard", 0, (-24, -16), (0, 28), 10),
            *girder("hazard", 1, (0, 28), (44, 24), 9),
            sheet("oxide", 0, (-6, 22), (-30, 22), (-34, 34), (-6, 34)),
            disc("steel", 4, (0, 28), 8),
            *claw(3, (44, 24), -10, 28),
        ]
    ),
}
