"""Paint schemes: the patches of a hull that take its marking, as outlines in hull units on the starboard side."""

from game.ui.art.plates import XY

_OUT = 60


def _band(x: float, length: float, sweep: float = 0) -> list[XY]:
    """Across the hull, falling `sweep` units aft for each unit outboard."""
    return [(x, 0), (x + length, 0), (x + length - sweep * _OUT, _OUT), (x - sweep * _OUT, _OUT)]


def _stripe(y: float, width: float) -> list[XY]:
    return [(-_OUT, y), (_OUT, y), (_OUT, y + width), (-_OUT, y + width)]


SCHEMES: dict[str, list[list[XY]]] = {
    "spine": [_stripe(0, 4.5)],
    "rails": [_stripe(5, 3.5), _stripe(11, 2)],
    "tips": [_stripe(18, _OUT)],
    "bow": [_band(22, 90, 0.6)],
    "stern": [_band(-100, 78, -0.3)],
    "chevron": [_band(4, 13, 0.9), _band(21, 4, 0.9)],
    "belts": [_band(-28, 7), _band(-17, 3), _band(14, 7)],
    "tiger": [_band(x, 5, -0.7) for x in range(-64, 44, 16)],
}
