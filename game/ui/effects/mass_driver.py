"""A mass driver: a dashed train of Concord slugs, Reaver barbs, the Choir's needles or the Guild's scrap."""

import math

from pygame import Surface, Vector2

from game.ui.effects.light import flare, streak
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour, dim, mix
from game.ui.preferences import settings

HOT = (255, 236, 170)
SLUGS = 4
_RUST = (196, 124, 78)
_OUTLINES: dict[str, list[list[tuple[float, float]]]] = {
    "reavers": [[(8, 0), (1, 5), (-8, 7), (-1, 0), (-8, -7), (1, -5)]],
    "choir": [[(15, 0), (-5, 2.4), (-15, 0), (-5, -2.4)]],
    "guild": [
        [(7, -1), (3, 5), (-6, 4), (-3, 0), (-5, -5)],
        [(6, 1.4), (-2, 1.4), (-2, 4), (-5, 3), (-5, -3), (-2, -4), (-2, -1.4), (6, -1.4)],
    ],
}
"""Of each faction's rounds, nose towards +x. The Guild's are a torn plate and a rivet."""
_SCATTER = {"reavers": 5, "choir": 3, "guild": 8}


@sprite
def _round(faction: str, shape: int, colour: Colour, degrees: int, scale: float) -> Surface:
    canvas, outline = Canvas((32, 32), scale, colour), _OUTLINES[faction][shape]
    core = dim(_RUST, 1 - shape * 0.2) if faction == "guild" else mix(colour, WHITE, 0.75)
    for share, shade in ((1, colour), (0.62, core)):
        canvas.polygon([Vector2(corner).rotate(degrees) * share + canvas.centre for corner in outline], shade)
    return canvas.finished()


def draw_slugs(
    paint: Painter,
    start: Vector2,
    end: Vector2,
    progress: float,
    size: float = 1,
    colour: Colour = HOT,
    faction: str = "concord",
) -> None:
    """The leading slug arrives when `progress` is 1, and the others follow it in."""
    length = start.distance_to(end) or 1
    heading, hot = (end - start) / length, dim(mix(HOT, colour, 0.45), 1 if settings.flashes else 0.45)
    bearing, scale = heading.as_polar()[1], stepped(size * paint.scale, 4) or 0.25
    for slug in range(SLUGS):
        gone = progress * length - slug * (36 if faction == "choir" else 26) * size
        if not 0 < gone <= length:
            continue
        tip = start + heading * gone
        if faction not in _OUTLINES:
            streak(paint, tip - heading * 19 * size, tip, 15 * size, hot, 0.7)
            flare(paint, tip - heading * 2, 10 * size, hot)
            continue
        tip += heading.rotate(90) * math.sin(slug * 2.4 + 1) * _SCATTER[faction] * size * min(1, gone / 80)
        tumbling = faction == "guild"
        degrees = round((gone * 1.3 + slug * 70) / 30) * 30 if tumbling else round(bearing / 3) * 3
        flare(paint, tip - heading * 4 * size, (11 if tumbling else 17) * size, colour, 0.8)
        paint.stamp(_round(faction, slug % len(_OUTLINES[faction]), colour, degrees % 360, scale), tip)
    flare(paint, start, 24 * size, hot, max(0, 1 - progress * 3))
