"""A die, landed or tumbling. A success is solid and a failure hollow."""

from collections.abc import Sequence

from pygame import Surface, Vector2

from game.ui.effects.light import glow
from game.ui.kit.canvas import Canvas, Point, arc_points, polar
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, PANEL, RAISED, SPACE, WHITE, Colour, mix

_Shape = Sequence[Point]


def _regular(corners: int, radius: float, turned: float = 0) -> _Shape:
    return [polar((0, 0), radius, turned - 90 + corner * 360 / corners) for corner in range(corners)]


def _square(half: float, cut: float) -> _Shape:
    return [Vector2(x, -half).rotate(turn) for turn in range(0, 360, 90) for x in (cut - half, half - cut)]


_SHAPES: dict[int, tuple[_Shape, _Shape]] = {
    2: (_regular(24, 0.92), _regular(24, 0.74)),
    4: (((0, -1.12), (1.02, 0.72), (-1.02, 0.72)), ((0, -0.84), (0.78, 0.58), (-0.78, 0.58))),
    6: (_square(0.82, 0.16), _square(0.64, 0.14)),
    8: (((0, -1.04), (0.96, 0), (0, 1.04), (-0.96, 0)), ((0, -1.04), (0.6, 0.38), (-0.6, 0.38))),
    10: (
        ((0, -1), (0.92, -0.3), (0.92, 0.34), (0, 1), (-0.92, 0.34), (-0.92, -0.3)),
        ((0, -1), (0.66, 0.3), (0, 0.7), (-0.66, 0.3)),
    ),
    12: (_regular(10, 0.98), _regular(5, 0.78)),
    20: (_regular(6, 1.02), _regular(3, 0.98)),
}
"""By sides: its outline, and the face that is uppermost. Any other die is drawn as the next larger."""


@sprite
def _die(sides: int, size: float, colour: Colour, solid: bool, degrees: int, scale: float) -> Surface:
    canvas = Canvas((size * 2.3 + 4,) * 2, scale, colour if solid else PANEL)
    outline, face = (
        [canvas.centre + Vector2(point).rotate(degrees) * size for point in shape]
        for shape in _SHAPES[min((each for each in _SHAPES if each >= sides), default=max(_SHAPES))]
    )
    canvas.polygon(outline, mix(colour, SPACE, 0.2) if solid else PANEL)
    canvas.polygon(face, mix(colour, WHITE, 0.4) if solid else RAISED)
    canvas.path(outline, colour if solid else mix(colour, PANEL, 0.55), 1.2, closed=True)
    return canvas.finished()


@sprite
def _hop(pitch: float, scale: float) -> Surface:
    canvas = Canvas((pitch + 10, 14), scale, WHITE)
    arc = arc_points((canvas.centre.x, 3 + pitch * 0.55), pitch * 0.55, 222, 312, 10)
    canvas.path(arc, WHITE, 1.4)
    canvas.arrowhead(arc[-1] + Vector2(3, 3), 45, WHITE, 6)
    return canvas.finished()


def draw_blank_die(
    paint: Painter, sides: int, centre: Vector2, size: float, colour: Colour, success: bool, dimmed: bool
) -> None:
    if success and not dimmed:
        glow(paint, centre, size * 2, colour, 0.5)
    paint.stamp(_die(sides, size, mix(colour, PANEL, 0.62) if dimmed else colour, success, 0, paint.scale), centre)


def draw_tumbling_die(
    paint: Painter, sides: int, start: Vector2, end: Vector2, size: float, colour: Colour, flown: float
) -> None:
    paint.stamp(_die(sides, size, colour, False, round((1 - flown) * 4) * 45, paint.scale), start.lerp(end, flown))


def strike_out(paint: Painter, centre: Vector2, size: float) -> None:
    reach = Vector2(0.8, -0.7) * size
    paint.line(centre - reach, centre + reach, CASUALTY, 2)


def draw_hop(paint: Painter, centre: Vector2, size: float, pitch: float) -> None:
    """The arrow to a die from the one before it, which added it."""
    paint.stamp(_hop(round(pitch), paint.scale), centre - Vector2(pitch / 2, size + 4))
