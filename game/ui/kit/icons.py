"""Small drawn symbols, each in a square from -1 to 1."""

from pygame import Surface, Vector2

from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.painter import Painter
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import Colour

Shape = list[tuple[float, float]]
USUAL_SIZE = 10
SIZE_TO_STROKE, SIZE_TO_RING = 5.5, 6.5
_DIAMOND: Shape = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_SPEECH: Shape = [(-0.95, -0.75), (0.95, -0.75), (0.95, 0.45), (0, 0.45), (-0.55, 0.95), (-0.55, 0.45), (-0.95, 0.45)]
_FACE: Shape = [(0, -0.45), (0.42, 0.3), (-0.42, 0.3), (0, -0.45)]
_STROKES: dict[str, list[Shape]] = {
    "attack": [[(0.34, 0), (1.05, 0)], [(-0.34, 0), (-1.05, 0)], [(0, 0.34), (0, 1.05)], [(0, -0.34), (0, -1.05)]],
    "maneuver": [[(-0.85, -0.8), (-0.05, 0), (-0.85, 0.8)], [(0.05, -0.8), (0.85, 0), (0.05, 0.8)]],
    "evade": [[(0, -1), (0.82, -0.65), (0.7, 0.35), (0, 1), (-0.7, 0.35), (-0.82, -0.65), (0, -1)]],
    "speech": [[*_SPEECH, _SPEECH[0]]],
    "hollow diamond": [[*_DIAMOND, _DIAMOND[0]]],
    "tick": [[(-1, 0), (-0.3, 0.7), (1, -0.8)]],
    "cross": [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    "left": [[(0.4, -0.8), (-0.4, 0), (0.4, 0.8)]],
    "right": [[(-0.4, -0.8), (0.4, 0), (-0.4, 0.8)]],
    "down": [[(-0.8, -0.4), (0, 0.4), (0.8, -0.4)]],
    "closer": [[(-1, 0), (0.5, 0)], [(0, -0.5), (0.5, 0), (0, 0.5)], [(0.95, -0.8), (0.95, 0.8)]],
    "farther": [[(0.5, 0), (-1, 0)], [(-0.5, -0.5), (-1, 0), (-0.5, 0.5)], [(0.95, -0.8), (0.95, 0.8)]],
    "hold": [[(-0.85, -0.8), (-0.85, 0.8)], [(-0.35, 0), (0.35, 0)], [(0.85, -0.8), (0.85, 0.8)]],
    "die": [[(0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5), (0, -1)], _FACE],
    "minus": [[(-0.8, 0), (0.8, 0)]],
    "plus": [[(-0.8, 0), (0.8, 0)], [(0, -0.8), (0, 0.8)]],
}


def _bar(left: float, right: float) -> Shape:
    return [(left, -0.85), (right, -0.85), (right, 0.85), (left, 0.85)]


def _wedge(base: float, tip: float) -> Shape:
    return [(base, -0.85), (tip, 0), (base, 0.85)]


_SOLIDS: dict[str, list[Shape]] = {
    "diamond": [_DIAMOND],
    "play": [_wedge(-0.6, 0.9)],
    "pause": [_bar(-0.75, -0.2), _bar(0.2, 0.75)],
    "step": [_wedge(-0.8, 0.5), _bar(0.55, 0.85)],
    "back": [_wedge(0.8, -0.5), _bar(-0.85, -0.55)],
    "skip": [_wedge(-1.1, -0.1), _wedge(-0.15, 0.85), _bar(0.85, 1.1)],
}


@sprite
def _icon(name: str, size: float, colour: Colour, scale: float) -> Surface:
    canvas = Canvas((size * 2.4 + 2,) * 2, scale, colour, fineness=4)
    width = max(1.2 if name == "hollow diamond" else 1.7, size / SIZE_TO_STROKE)
    if name == "attack":
        canvas.circle(canvas.centre, size * 0.78, colour, size / SIZE_TO_RING)
    for stroke in _STROKES.get(name, ()):
        canvas.path([canvas.centre + Vector2(point) * size for point in stroke], colour, width)
    for solid in _SOLIDS.get(name, ()):
        canvas.polygon([canvas.centre + Vector2(point) * size for point in solid], colour)
    return canvas.finished()


def icon(paint: Painter, name: str, centre: Point, colour: Colour, size: float = USUAL_SIZE) -> None:
    paint.stamp(_icon(name, size, colour, paint.scale), centre)
