"""The triangle of what counters what."""

from pygame import Vector2

from game.rules.actions import ACTION_RULES, Action
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.theme import FAINT, MUTED, RAISED, TEXT, Colour
from game.ui.kit.widgets import arrow

HALF_WIDTH, HALF_HEIGHT, RAISED_BY = 101.6, 60, 2
"""Of the ellipse on which its corners lie."""


def _corner(share: float) -> Vector2:
    way = Vector2(0, -1).rotate(360 * share)
    return Vector2(way.x * HALF_WIDTH, way.y * HALF_HEIGHT - RAISED_BY)


def draw_triangle(ui: Frame, centre: Vector2, colour: Colour, chosen: Action | None = None) -> None:
    """An arrow leads from each action to the one that it counters."""
    counters = {rule.countered_by: action for action, rule in ACTION_RULES.items() if rule.countered_by}
    ring = [action for action in ACTION_RULES if action in counters]
    corners = {action: centre + _corner(place / len(ring)) for place, action in enumerate(ring)}
    for action, start in corners.items():
        end = corners[counters[action]]
        way = (end - start).normalize()
        ui.line(start + way * 29, end - way * 36, TEXT if action == chosen else MUTED, 1.6)
        arrow(ui, end - way * 28, way.as_polar()[1], TEXT if action == chosen else MUTED, 11)
        ui.circle(start, 21, RAISED)
        ui.circle(start, 21, colour if action == chosen else FAINT, 1.4)
        icon(ui, action, start, colour)
        ui.text(action.title(), start + Vector2(0, -34 if action == ring[0] else 33), 15, TEXT, "heading", "centre")
    ui.text("counters", centre + Vector2(0, 2), 14, MUTED, align="centre")
