"""A mass driver: a dashed train of white-hot slugs."""

from pygame import Vector2

from game.ui.effects.light import glow, streak
from game.ui.kit.painter import Painter

HOT = (255, 236, 170)
SLUGS = 4


def draw_slugs(paint: Painter, start: Vector2, end: Vector2, progress: float, size: float = 1) -> None:
    """The leading slug arrives when `progress` is 1, and the others follow it in."""
    length = start.distance_to(end) or 1
    heading = (end - start) / length
    for slug in range(SLUGS):
        gone = progress * length - slug * 26 * size
        if 0 < gone <= length:
            tip = start + heading * gone
            streak(paint, tip - heading * 19 * size, tip, 15 * size, HOT, 0.7)
            glow(paint, tip - heading * 2, 10 * size, HOT)
    glow(paint, start, 24 * size, HOT, max(0, 1 - progress * 3))
