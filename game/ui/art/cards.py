"""The back of an order's card."""

from pygame import Surface

from game.ui.kit.canvas import Canvas, arc_points, chamfered
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import PANEL, Colour, mix


@sprite
def back_sprite(width: int, height: int, colour: Colour, scale: float) -> Surface:
    canvas, pattern = Canvas((width, height), scale, PANEL, fineness=2), mix(PANEL, colour, 0.2)
    canvas.polygon(chamfered((0, 0, width, height), 8), mix(PANEL, colour, 0.36))
    canvas.polygon(chamfered((1, 1, width - 2.5, height - 2.5), 7.5), mix(PANEL, colour, 0.05))
    canvas.path(chamfered((5, 5, width - 10, height - 10), 6), pattern, closed=True)
    if width >= 50:
        canvas.circle(canvas.centre, 19, mix(PANEL, colour, 0.4), 1.2)
    for radius, sweep in ((27, 55), (35, 40), (43, 26)):
        if radius < width / 2 - 7:
            for side in (0, 180):
                canvas.path(arc_points(canvas.centre, radius, side - sweep, side + sweep, 12), pattern, 2)
    return canvas.finished()
