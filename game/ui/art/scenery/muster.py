"""A class as a fleet: the sky that it musters under, and its ships in formation."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.ui.art.models import usual_model
from game.ui.art.scenery.brush import add_veil
from game.ui.art.scenery.easel import Easel, Sitting
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter

_LONGEST = 150
_PITCH = Vector2(1.22, 0.62)
"""From one ship to the next, in lengths."""
_SWEEP = 0.16
"""How far a ship hangs back for each place that it is from the middle of its rank, in lengths."""


def paint_muster(size: tuple[int, int]) -> Surface:
    """Words can be read along its top, down its left and in its lower half."""
    (width, height), model = size, usual_model(0, "small")
    easel = Easel(Sitting("muster", "teal", 3, model, model), size, FRect(0, 0, width, height * 0.6))
    easel.flip, easel.sun = 1, Vector2(width * 0.3, height * 0.13)
    easel.gas(0.55)
    easel.planet((width * 0.985, height * 0.2), 0.24, "gas", 0.5)
    easel.planet((width * 0.08, height * 1.38), 1.1, "living", 0.9)
    add_veil(easel.picture, (0, height * 0.36), (0, height * 0.62), 0.6)
    add_veil(easel.picture, (width * 0.42, 0), (0, 0), 0.5)
    add_veil(easel.picture, (0, height * 0.14), (0, 0), 0.7)
    return easel.picture


def _abreast(count: int, box: Box) -> tuple[float, int]:
    """The greatest length at which so many ships fit the box, and how many then fly in each rank."""

    def length(abreast: int) -> float:
        deep = math.ceil(count / abreast) * _PITCH.x + _SWEEP * (abreast - 1) / 2
        return min(_LONGEST, box.width / deep, box.height / (abreast * _PITCH.y))

    return max((length(abreast), abreast) for abreast in range(1, count + 1))


def draw_squadrons(paint: Painter, boxes: Sequence[Box], counts: Sequence[int], clock: float = 0) -> None:
    """So many ships in each box, all of one size. Those in the later boxes burn harder."""
    length, most = _abreast(max(1, *counts), boxes[0])
    model = usual_model(0, "small")
    for place, (box, count) in enumerate(zip(boxes, counts, strict=True)):
        ranks = math.ceil(count / most)
        sizes = [count // ranks + (rank >= ranks - count % ranks) for rank in range(ranks)]
        deep = (ranks - 1) * _PITCH.x + _SWEEP * (max(sizes, default=1) - 1) / 2
        for rank, abreast in enumerate(sizes):
            for wing in (each - (abreast - 1) / 2 for each in range(abreast)):
                offset = Vector2(deep / 2 + 0.1 - rank * _PITCH.x - abs(wing) * _SWEEP, wing * _PITCH.y)
                drift = Vector2(0, 1.5 * math.sin(clock * 0.8 + wing * 1.7 + rank + place * 2))
                ship = Ship(model, box.centre + offset * length + drift, 0, length, (place + 1) / len(boxes) * 0.5)
                draw_ship(paint, ship, clock)


def draw_lone_ship(paint: Painter, box: Box, throttle: float, clock: float = 0, opacity: float = 1) -> None:
    at = Vector2(box.centre) + (box.width * 0.08, 2 * math.sin(clock * 0.8))  # noqa: RUF005
    draw_ship(
        paint, Ship(usual_model(0, "medium"), at, -6, min(box.width * 0.5, box.height * 1.5), throttle), clock, opacity
    )
