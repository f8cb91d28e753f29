"""Where each hull takes its modules."""

from typing import NamedTuple

from game.ui.art.plates import XY


class Socket(NamedTuple):
    """A module here is `size` hull units to its own 100, and is turned clockwise. To port, it is mirrored."""

    x: float
    y: float
    size: float
    turn: float = 0


class Sockets(NamedTuple):
    """On a symmetric hull each has a twin."""

    guns: tuple[Socket, Socket]
    armour: Socket
    shields: Socket
    wing: Socket
    studs: tuple[XY, XY, float]
    """The ends of the row of point defences, and the radius of one."""


def _at(*places: tuple[float, ...], studs: tuple[XY, XY, float]) -> Sockets:
    first, second, armour, shields, wing = (Socket(*place) for place in places)
    return Sockets((first, second), armour, shields, wing, studs)


# In the order: main gun, second gun, armour, shields, wing.
# fmt: off
SOCKETS: dict[str, dict[str, Sockets]] = {
    "concord": {
        "tiny": _at((-16, 21, 50), (-28, 33, 38), (18, 7, 44, -13), (-31, 11, 32, 14), (-26, 31, 34),
                    studs=((-12, 17), (-30, 22), 3.6)),
        "small": _at((0, 25.5, 40), (-14, 15, 28), (31, 8, 34, -24), (-32, 7, 26, 30), (-24, 29, 36),
                     studs=((-6, 27), (-42, 27), 2.4)),
        "medium": _at((-6, 20.5, 38), (-6, 29, 26), (28, 11, 32, -16), (-33, 16, 24, 25), (-26, 31, 32),
                      studs=((-12, 15), (-27, 22), 1.8)),
        "large": _at((-9, 19, 32), (41, 10, 16), (36, 24, 24, -6), (-36, 19, 22), (-20, 23, 36),
                     studs=((21, 10), (-2, 10), 1.6)),
        "huge": _at((6, 17, 32), (-16, 25, 28), (-4, 20, 30, -15), (-38, 24, 17, 10), (-30, 28, 22),
                    studs=((30, 7.5), (-34, 23), 1.2)),
    },
    "reavers": {
        "tiny": _at((-6, 17, 45), (-6, 41, 31), (-13, 35, 38, 24), (-28, 8, 38, 10), (-10, 34, 36),
                    studs=((-14, 20), (4, 36), 3.6)),
        "small": _at((2, 15, 40), (-8, 27, 32), (-20, 12, 34, 8), (-34, 6, 26, 25), (-14, 25, 40),
                     studs=((16, 7), (-26, 10), 2.2)),
        "medium": _at((12, 23, 33), (-6, 35, 30), (10, 29, 30, -34), (-16, 20, 28, 5), (-6, 31, 32),
                      studs=((20, 14), (-8, 32), 1.8)),
        "large": _at((10, 27, 32), (20, 11, 26), (-28, 22, 26, 22), (-42, 16, 20, 10), (-2, 30, 32),
                     studs=((0, 18), (-34, 16), 1.5)),
        "huge": _at((16, 22, 29), (28, 5, 24), (-14, 17, 36, 6), (-38, 11, 24), (10, 26, 22),
                    studs=((30, 10), (8, 26), 1.2)),
    },
    "choir": {
        "tiny": _at((-2, 19, 44), (0, 33, 30), (-31, 20, 34, 52), (-34, 2, 34, 22), (-12, 34, 36),
                    studs=((-12, 16), (-12, 36), 3.4)),
        "small": _at((-4, 26, 42), (16, 0, 32), (-17, 22, 26, -16), (-36, 4, 28, 16), (-24, 31, 32),
                     studs=((-26, 15), (-33, 28), 2.2)),
        "medium": _at((14, 13, 34), (8, 32, 26), (-1, 24, 24, -28), (-36, 9, 26, 10), (-24, 30, 28),
                      studs=((-14, 14), (-14, 31), 1.7)),
        "large": _at((22, 19, 27), (12, 35, 22), (-10, 31, 26), (-40, 14, 20, 12), (-10, 34, 26),
                     studs=((12, 17), (26, 28), 1.4)),
        "huge": _at((18, 24, 26), (-2, 27, 22), (-22, 28, 22), (-42, 20, 18), (-4, 26, 24),
                    studs=((10, 14), (26, 15), 1)),
    },
    "guild": {
        "tiny": _at((-8, -21, 47), (-14, -36, 40), (-8, 20, 46), (-24, -23, 40), (-16, 27, 50),
                    studs=((-38, -14), (-16, -22), 4)),
        "small": _at((-2, -13, 44), (2, -29, 36), (-6, 23, 44, -3), (-26, -30, 32), (-16, 27, 44),
                     studs=((-28, -27), (4, -27), 2.8)),
        "medium": _at((10, -5, 38), (12, 23, 32), (-10, -27, 38), (-32, -24, 28), (-12, 27, 38),
                      studs=((-26, 3), (20, 17), 2)),
        "large": _at((12, -8, 33), (0, 28, 30), (-20, -29, 32), (-30, 18, 28), (-8, 25, 32),
                     studs=((-28, 14), (12, 1), 1.7)),
        "huge": _at((18, -9, 31), (18, 17, 28), (-12, -25, 34), (-34, -21, 22), (-14, 23, 27),
                    studs=((-30, -1), (18, 14), 1.3)),
    },
}
# fmt: on
