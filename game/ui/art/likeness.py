"""The hull, or the person, that stands for a squadron."""

from pygame import Vector2

from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.liveries import livery_of
from game.ui.art.ship import draw_ship, on_show
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter

SMALLEST_HULL, LARGEST_HULL = 32, 78
"""Their lengths at a zoom of 1."""
SHORTEST = 14
SMALLEST_PERSON = 0.4
PERSON_SIZES = 8
"""So few sizes of sprite serve every zoom."""


def draw_likeness(paint: Painter, rules: Ruleset, side: int, design: Design, at: Vector2, zoom: float) -> None:
    """It faces the other side."""
    if design.size:
        rank = list(rules.hulls).index(design.size) / max(1, len(rules.hulls) - 1)
        length = SMALLEST_HULL + (LARGEST_HULL - SMALLEST_HULL) * rank
        draw_ship(paint, on_show(rules, side, design, at, max(SHORTEST, length * zoom)))
    else:
        scale = paint.scale * max(SMALLEST_PERSON, stepped(zoom, PERSON_SIZES))
        paint.stamp(afoot_sprite(livery_of(paint, side), 180 * side, looks_of(design.name), 0, scale), at)
