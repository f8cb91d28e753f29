"""What a side's colour makes of its bridges and uniforms. A livery is a place in these tables."""

from game.ui.art.paints import COLOURS
from game.ui.kit.painter import Painter

LIVERIES = tuple(COLOURS.values())
UNIFORMS = (44, 150, 204), (222, 134, 40), (166, 96, 214), (118, 168, 58)
FLOORS = (52, 66, 90), (78, 60, 54), (62, 48, 92), (66, 62, 48)
METALS = (112, 132, 162), (152, 118, 90), (150, 128, 188), (140, 116, 92)
CURVED = 1, 2
"""The liveries whose rooms are rounded."""


def livery_of(paint: Painter, side: int) -> int:
    return LIVERIES.index(paint.sides[side])
