"""Neck, shoulders and each faction's dress."""

from typing import NamedTuple

from game.ui.art.portraits.brush import Brush, shade
from game.ui.art.portraits.outlines import SHARP, both, flipped, moved, oval, shape, sharp
from game.ui.kit.theme import ENEMY, GOLD, PLAYER, WHITE, Colour, dim, mix


class Livery(NamedTuple):
    cloth: Colour
    trim: Colour
    light: Colour


LIVERIES = {
    "concord": Livery((36, 62, 104), (40, 168, 216), PLAYER),
    "reavers": Livery((70, 44, 38), (218, 150, 70), ENEMY),
    "choir": Livery((212, 204, 226), (132, 76, 212), (226, 120, 255)),
    "guild": Livery((40, 52, 44), (150, 168, 70), (164, 236, 72)),
}
_CONCORD_TRIMS = (40, 168, 216), (222, 230, 240), (46, 190, 176), (84, 132, 232)
_TORSO = both(shape("0,70 11,72 24,77 38,81 46,91 49,108!"))


def draw_emblem(brush: Brush, x: float, y: float, radius: float) -> None:
    """A ring crossed by a band."""
    brush.ring(oval(x, y, radius), GOLD, radius * 0.4)
    brush.stroke([(x - radius * 2, y + radius * 0.8), (x + radius * 2, y - radius * 0.8)], GOLD, radius * 0.5)


def _tunic(brush: Brush, cloth: Colour, trim: Colour, rank: int) -> None:
    brush.fill(_TORSO, cloth)
    for side in (-1, 1):
        brush.fill(flipped(shape("10,70! 50,76! 50,93! 27,88! 13,82!"), side), trim, inside=_TORSO)
        brush.stroke(flipped(shape("31,89 30,96 30.5,106"), side), dim(cloth, 0.55), 1)
        brush.fill(flipped(shape("16,74.2! 34,80.2! 32.2,85! 14.4,79!"), side), dim(cloth, 0.55))
        for pip in range(rank):
            stripe = moved(shape("20.4,76.2 18.9,80"), pip * 4, pip * 1.35)
            brush.stroke(flipped(stripe, side), GOLD, 2.2, taper=0)
    brush.fill(shape("6,72! 50,72! 50,108! 22,108! 18,90!"), (8, 8, 30), 84, _TORSO)
    brush.stroke(shape("0,80! -9,89! -9,106"), mix(cloth, WHITE, 0.3), 0.8, taper=0)
    for place, colour in enumerate((PLAYER, (226, 90, 80), GOLD)[:rank]):
        x = -26 + place * 4.6
        brush.fill(sharp((x, 89.5), (x + 4, 89.5), (x + 4, 92), (x, 92)), colour)


def _horned_plates(brush: Brush, side: int, trim: Colour) -> None:
    for at in ((24, 80), (33, 84)):
        brush.solid(flipped(moved(shape("-4,0! 1,-8 1,-19! 7,-8 6,3!"), *at), side), (240, 214, 164), (-1.5, 0))
    for drop in (13, 6.5, 0):
        plate = moved([(17 + drop / 2, 79, SHARP), *shape("30,76 43,83 48,94! 31,86")], 0, drop)
        brush.solid(flipped(plate, side), dim(trim, 1 - drop / 40), (-1, -2))


def _fur(brush: Brush, side: int) -> None:
    for index in range(6):
        tuft = moved(shape("-5,-2! 1,-8 8,-8! 6,0 8,5! -2,9!"), 36 - index * 4.4, 83 - index * 1.6 + (index == 5) * 3)
        brush.solid(flipped(tuft, side), dim((186, 176, 150), 0.7 + index * 0.06), (-1, -2))


def draw_uniform(brush: Brush, faction: str, rank: int, seed: int) -> None:
    cloth, trim, _ = LIVERIES[faction]
    trim = _CONCORD_TRIMS[seed % 4] if faction == "concord" else trim
    brush.on_head, skin, neck = False, brush.looks.skin, 8.2 if brush.looks.soft else 10.4
    if faction == "choir":
        brush.solid(both(shape("0,60 16,58 29,46! 27,66 18,84")), trim)
    brush.fill(both([(0, 66), *sharp((neck + 2, 68), (neck + 3, 78))]), dim(cloth, 0.4))
    _tunic(brush, cloth, trim, rank)
    if faction == "concord":
        draw_emblem(brush, 15, 88, 1.8)
    throat = both([(0, 52), (neck, 52, SHARP), (neck, 66), (neck + 1, 76), (0, 80)])
    brush.fill(throat, shade(skin))
    brush.fill(shape("-12,62 -6,68 0,74 1,82 -12,82"), shade(skin, 0.25), inside=throat)
    for side in (-1, 1):
        if faction == "reavers":
            _horned_plates(brush, side, trim)
        if faction == "guild":
            _fur(brush, side)
        collar = [*sharp((neck + 2, 67.5), (neck + 4.4, 76)), *shape("7,81 0.4,83! 1.4,76! 6,73")]
        brush.fill(flipped(collar, side), dim(cloth, 0.95 - side * 0.3))
        brush.stroke(flipped([(neck + 2, 67.8), (6, 73.2), (1.4, 76)], side), mix(trim, WHITE, 0.4), 0.9, taper=0)
        for pip in range(rank):
            brush.fill(oval(side * (neck + 1.2 - pip * 2.9), 74 + pip * 2.3, 1.25), GOLD)
    brush.on_head = True
