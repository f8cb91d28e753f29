"""The shipyard's berth: two gantries with their lamps, and the cross-beams that the hull lies on."""

from pygame import Surface, Vector2

from game.ui.effects.light import glow
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite

_GANTRY, _LAMP_PITCH = 24, 140
_SHADOW, _WEB, _CHORD, _LIT = (10, 14, 24), (52, 64, 86), (44, 56, 78), (104, 122, 150)


def _girder(canvas: Canvas, first: Point, last: Point, width: float) -> None:
    start, end = Vector2(first), Vector2(last)
    side, bays = (end - start).normalize().rotate(90) * width / 2, max(1, int(start.distance_to(end) / width))
    canvas.polygon([start + side, end + side, end - side, start - side], _SHADOW, 170)
    canvas.path([start.lerp(end, bay / bays) + side * (-1) ** bay for bay in range(bays + 1)], _WEB, width / 9)
    for edge in (side, -side):
        canvas.line(start + edge, end + edge, _CHORD, width / 4.4)
        canvas.line(start + edge - (1, 1.6), end + edge - (1, 1.6), _LIT, 1.4)


def _lamps(width: float) -> list[float]:
    count = max(2, round(width / _LAMP_PITCH))
    return [width * (lamp + 0.5) / count for lamp in range(count)]


@sprite
def _frame(width: int, height: int, scale: float) -> Surface:
    canvas = Canvas((width, height), scale, _SHADOW, fineness=2)
    top, bottom = _GANTRY * 0.8, height - _GANTRY * 0.8
    for aside in (-0.045, 0.045):
        x = width / 2 + aside * height * 2
        _girder(canvas, (x, top), (x, bottom), 15)
    _girder(canvas, (22, top), (22, bottom), 28)
    for y, inward in ((top, 1), (bottom, -1)):
        _girder(canvas, (0, y), (width, y), _GANTRY)
        for x in _lamps(width):
            canvas.rect((x - 12, y - 17, 24, 34), (66, 80, 106), radius=3)
            canvas.rect((x - 12, y - inward * 9 - 2, 24, 4), (196, 156, 60))
            canvas.rect((x - 8, y + inward * 15 - 2, 16, 4), (255, 240, 200))
    return canvas.finished()


def draw_berth(paint: Painter, box: Box) -> Box:
    """Returns the room between its gantries."""
    paint.stamp(_frame(round(box.width), round(box.height), paint.scale), box.centre)
    room = box.inset(0, _GANTRY * 1.45)
    for x in _lamps(box.width):
        for y in (room.y, room.bottom):
            glow(paint, (box.x + x, y), 110, (255, 214, 150), 0.26)
            glow(paint, (box.x + x, y), 20, (255, 226, 170))
    return room
