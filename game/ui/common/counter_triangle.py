"""The triangle of what counters what."""

from pygame import Vector2

from game.rules.actions import ACTION_RULES, Action, countered_with
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import FAINT, MUTED, RAISED, TEXT, Colour
from game.ui.kit.widgets import arrow

HALF_WIDTH, HALF_HEIGHT, RAISED_BY = 101.6, 60, 2
"""Of the ellipse on which its corners lie."""
DISC, SYMBOL, ARROWHEAD, NAME_OFFSET = 21, 10, 11, 12
EXTENT, ABOVE_CENTRE = (250, 178), 106
"""The room that it takes at a zoom of 1, names and all, and how much of that is above its centre."""


def _corner(share: float) -> Vector2:
    way = Vector2(0, -1).rotate(360 * share)
    return Vector2(way.x * HALF_WIDTH, way.y * HALF_HEIGHT - RAISED_BY)


def draw_triangle_in(ui: Frame, box: Box, colour: Colour, chosen: Action | None = None) -> None:
    """As large as the box allows, within reason. It needs 180 by 125."""
    names = 2 * Type.BODY * Type.LINE_SPACING  # they keep their size
    zoom = clamp(min((box.width - names) / (EXTENT[0] - names), (box.height - names) / (EXTENT[1] - names)), 0.6, 1.25)
    draw_triangle(ui, Vector2(box.moved(down=(ABOVE_CENTRE - EXTENT[1] / 2) * zoom).centre), colour, chosen, zoom)


def draw_triangle(ui: Frame, centre: Vector2, colour: Colour, chosen: Action | None = None, zoom: float = 1) -> None:
    """An arrow leads from each action to each that it counters."""
    ring = [action for action, rule in ACTION_RULES.items() if rule.countered_by or countered_with(action)]
    corners = {action: centre + _corner(place / len(ring)) * zoom for place, action in enumerate(ring)}
    radius, clear = DISC * zoom, (DISC + Space.GAP) * zoom
    for action, start in corners.items():
        ink = TEXT if action == chosen else MUTED
        for end in (corners[other] for other in countered_with(action) if other != action):
            way = (end - start).normalize()
            ui.line(start + way * clear, end - way * (clear + Space.GAP * zoom), ink, 1.6)
            arrow(ui, end - way * clear, way.as_polar()[1], ink, ARROWHEAD * zoom)
        ui.circle(start, radius, RAISED)
        ui.circle(start, radius, colour if action == chosen else FAINT, 1.4)
        icon(ui, action, start, colour, SYMBOL * zoom)
        outward = Vector2(0, -1 if action == ring[0] else 1)
        ui.text(action.title(), start + outward * (radius + NAME_OFFSET), Type.BODY, TEXT, "heading", "centre")
    ui.text("counters", centre + Vector2(0, 2), Type.SMALL if zoom >= 1 else Type.LABEL, MUTED, align="centre")
