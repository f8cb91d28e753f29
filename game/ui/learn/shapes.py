"""Each option of a question has a shape and a colour, the same on the big screen as on the phones."""

from pygame import Surface

from game.ui.kit.canvas import Canvas, Point, polar
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import ENEMY, PLAYER, TEXT, Colour

PINK = (255, 143, 199)
OPTION_COLOURS: tuple[Colour, ...] = (PLAYER, ENEMY, PINK, TEXT)
"""Of the triangle, the circle, the square and the star."""
_STAR = [polar((0, 0.08), 0.46 if point % 2 else 1.1, 36 * point - 90) for point in range(10)]
_OUTLINES: tuple[list[Point], ...] = (
    [(0, -0.95), (1.05, 0.85), (-1.05, 0.85)],
    [],
    [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    list(_STAR),
)


@sprite
def _shape(place: int, radius: int, colour: Colour, scale: float) -> Surface:
    canvas = Canvas((radius * 2.3 + 2,) * 2, scale, colour, fineness=4)
    if outline := _OUTLINES[place]:
        canvas.polygon([canvas.centre + (x * radius, y * radius) for x, y in outline], colour)  # noqa: RUF005
    else:
        canvas.circle(canvas.centre, radius * 0.95, colour)
    return canvas.finished()


def draw_shape(paint: Painter, place: int, centre: Point, radius: float, colour: Colour | None = None) -> None:
    """Of the option in this place, from 0. It is in its own colour, unless it is given another."""
    paint.stamp(_shape(place, round(radius), colour or OPTION_COLOURS[place], paint.scale), centre)
