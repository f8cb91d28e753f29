"""The campaign's symbols, each in a square from -1 to 1. Those of the actions are the kit's icons."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.ui.kit.canvas import Canvas, Point, arc_points, polar
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import Colour

Shape = Sequence[Point]


class Glyph(NamedTuple):
    """Solids are filled, holes are cut from them, and strokes go over both."""

    solids: Sequence[Shape] = ()
    holes: Sequence[Shape] = ()
    strokes: Sequence[Shape] = ()


def _at(points: str) -> Shape:
    return [tuple(map(float, point.split(","))) for point in points.split()]


def _disc(x: float, y: float, radius: float, corners: int = 24, turned: float = 0) -> Shape:
    return arc_points((x, y), radius, turned, turned + 360, corners)


def _star(centre: Point, outer: float, inner: float, rays: int) -> Shape:
    return [polar(centre, inner if step % 2 else outer, step * 180 / rays - 90) for step in range(rays * 2)]


def _bar(left: float, top: float, right: float, bottom: float) -> Shape:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _paired(*shapes: Shape) -> list[Shape]:
    return [[(point[0] * side, point[1]) for point in shape] for shape in shapes for side in (-1, 1)]


def _turned(degrees: float, *shapes: Shape) -> list[Shape]:
    return [[Vector2(point).rotate(degrees) for point in shape] for shape in shapes]


def _slug(x: float, y: float) -> Shape:
    return [Vector2(point) + Vector2(x, y) for point in _at("0,-.55 .2,-.25 .2,.5 -.2,.5 -.2,-.25")]


def _loop(y: float) -> Shape:
    return [*arc_points((0, y - 0.3), 0.36, 180, 360, 8), *arc_points((0, y + 0.3), 0.36, 0, 180, 8), (-0.36, y - 0.3)]


_SKULL = [_disc(0, -0.2, 0.82), _at("-.48,.3 .48,.3 .42,.95 -.42,.95")]
_TEETH = _paired(_bar(0.1, 0.6, 0.22, 1))
_NUT = Glyph([_disc(0, 0, 1.05, 6)], [_disc(0, 0, 0.44)])
GLYPHS = {
    "beam": Glyph([_star((-0.45, 0.45), 0.75, 0.26, 4)], strokes=[_at("-.5,.5 .95,-.95")]),
    "mass_driver": Glyph(_turned(45, _slug(0, -0.65), _slug(-0.56, 0.3), _slug(0.56, 0.3), _bar(-0.08, 0.05, 0.08, 1))),
    "missile": Glyph(
        _turned(45, *_paired(_at("0,-1.35 .28,-.8 .28,.15 .62,.6 .62,.85 .2,.62 0,.62"), _at("0,.75 .16,.75 0,1.35"))),
        _turned(45, _bar(-0.3, -0.68, 0.3, -0.56)),
    ),
    "shields": Glyph([_disc(0, 0.3, 0.32, 6, 30)], strokes=[arc_points((0, 0.3), r, 160, 380) for r in (0.66, 1.08)]),
    "armour": Glyph(_paired(*([(0, y + 0.3), (0.9, y), (0.9, y + 0.4), (0, y + 0.7)] for y in (-1, -0.35, 0.3)))),
    "point_defence": Glyph(
        [arc_points((-0.25, 0.9), 0.72, 180, 360), _star((0.62, -0.62), 0.55, 0.2, 6)],
        strokes=[_at("-.42,.4 -.05,-.25"), _at("-.1,.55 .27,-.08")],
    ),
    "save": Glyph(
        _paired(_at("0,-1.05 .88,-.68 .75,.35 0,1.05")), [_at("-.5,0 -.3,-.2 -.1,.04 .35,-.48 .55,-.28 -.1,.45")]
    ),
    "drive": Glyph(
        [_at("1,-.35 1,.35 .55,.35 .05,.75 .05,-.75 .55,-.35"), _at("-.12,-.28 -1.15,0 -.12,.28")],
        strokes=[_at("-.2,-.55 -.65,-.55"), _at("-.2,.55 -.65,.55")],
    ),
    "sensor": Glyph(
        [arc_points((-0.1, 0.05), 0.85, 45, 225), _at("-.5,.5 -.85,1.05 .05,1.05"), _disc(0.25, -0.3, 0.17)],
        strokes=[_at("-.1,.05 .25,-.3"), arc_points((0.25, -0.3), 0.65, -95, 5)],
    ),
    "reactor": Glyph(
        [
            _disc(0, 0, 0.22),
            *([*arc_points((0, 0), 1.05, a, a + 60), *arc_points((0, 0), 0.36, a + 60, a)] for a in (60, 180, 300)),
        ]
    ),
    "medical": Glyph([_bar(-0.32, -0.92, 0.32, 0.92), _bar(-0.92, -0.32, 0.92, 0.32)]),
    "tools": Glyph(
        _turned(45, _disc(0, -0.65, 0.56), _bar(-0.19, -0.4, 0.19, 1), _disc(0, 1, 0.24)),
        _turned(45, _bar(-0.21, -1.3, 0.21, -0.62)),
    ),
    "cargo": Glyph([_at("0,-1 .82,-.56 0,-.12 -.82,-.56"), *_paired(_at(".08,.02 .9,-.42 .9,.54 .08,1"))]),
    "flag": Glyph([_at("-.6,-.9 .95,-.9 .55,-.38 .95,.14 -.6,.14")], strokes=[_at("-.68,-.95 -.68,1")]),
    "link": Glyph(strokes=_turned(45, _loop(-0.48), _loop(0.48))),
    "star": Glyph([_star((0, 0.06), 1.12, 0.48, 5)]),
    "skull": Glyph(_SKULL, [*_paired(_disc(0.34, -0.08, 0.23)), _at("0,.15 .12,.42 -.12,.42"), *_TEETH]),
    "dice": Glyph(
        [
            _at("0,-1.05 .52,.26 0,.6 -.52,.26"),
            *_paired(_at(".17,-.98 .98,-.3 .98,.32 .66,.22"), _at(".07,.72 .6,.38 .88,.46 .07,1.05")),
        ]
    ),
    "eye": Glyph(
        [_disc(0, 0, 0.36)], strokes=[arc_points((0, 0.6), 1.22, 210, 330), arc_points((0, -0.6), 1.22, 30, 150)]
    ),
    "battle": Glyph(
        _paired(_at(".95,-.95 .85,-.55 -.35,.6 -.6,.35 .55,-.85")),
        strokes=_paired(_at("-.8,.15 -.15,.8"), _at("-.4,.4 -.88,.88")),
    ),
    "rival": Glyph(
        [*_SKULL, *_paired(_at(".4,-.8 1.05,-1.15 .78,-.3"))], [*_paired(_at(".1,.08 .6,-.32 .56,.22")), *_TEETH]
    ),
    "distress": Glyph([_disc(0, 0, 0.26)], strokes=_paired(*(arc_points((0, 0), r, -48, 48) for r in (0.62, 1.05)))),
    "dock": Glyph(
        strokes=[_disc(0, -0.76, 0.24), _at("0,-.5 0,.95"), _at("-.45,-.2 .45,-.2"), arc_points((0, 0.1), 0.85, 8, 172)]
    ),
    "landing": Glyph(_paired(_at("0,-1 .2,-1 .2,-.45 .6,-.45 0,.25")), strokes=[arc_points((0, 2), 1.45, 228, 312)]),
    "unknown": Glyph([_disc(0, 0.85, 0.17)], strokes=[[*arc_points((0, -0.42), 0.5, 185, 415), (0, 0.18), (0, 0.38)]]),
    "gate": Glyph([_disc(0, 0, 0.5, 4)], strokes=[_disc(0, 0, 0.92)]),
    "start": Glyph([_at("1,0 -.8,.85 -.35,0 -.8,-.85")]),
    "terrain": Glyph([_disc(-0.35, 0.25, 0.65, 5, 10), _disc(0.55, -0.5, 0.42, 5, 10), _disc(0.7, 0.6, 0.25, 5, 10)]),
    "objective": Glyph([_disc(0, 0, 0.2)], strokes=[_disc(0, 0, 0.55), _disc(0, 0, 0.98)]),
    "habit": Glyph([_at(".28,-.3 1.05,-.1 .98,-.95")], strokes=[arc_points((0, 0), 0.82, 20, 320)]),
    "pursuit": Glyph(
        [
            [Vector2(point) + Vector2(x, 0) for point in _at("0,-.8 .34,-.8 .8,0 .34,.8 0,.8 .46,0")]
            for x in (-1, -0.38, 0.24)
        ]
    ),
    "salvage": _NUT,
    "scar": Glyph([[(x + 0.4, -1), (x + 0.15, 0.1), (x - 0.4, 1), (x - 0.15, -0.1)] for x in (-0.55, 0, 0.55)]),
    "pencil": Glyph(_turned(45, _bar(-0.26, -1.2, 0.26, -0.85), _at("-.26,-.7 .26,-.7 .26,.7 0,1.3 -.26,.7"))),
    "officer": Glyph([_disc(0, -0.48, 0.46), arc_points((0, 0.98), 0.88, 180, 360)]),
    "lock": Glyph(
        [_bar(-0.75, -0.15, 0.75, 0.95)],
        [_disc(0, 0.3, 0.18), _bar(-0.07, 0.3, 0.07, 0.7)],
        [[(-0.45, -0.1), *arc_points((0, -0.5), 0.45, 180, 360), (0.45, -0.1)]],
    ),
}


@sprite
def glyph_sprite(name: str, size: float, colour: Colour, scale: float) -> Surface:
    canvas, glyph = Canvas((size * 2.5 + 2,) * 2, scale, colour, fineness=4), GLYPHS[name]

    def placed(shape: Shape) -> list[Vector2]:
        return [canvas.centre + Vector2(point) * size for point in shape]

    for solid in glyph.solids:
        canvas.polygon(placed(solid), colour)
    for hole in glyph.holes:
        pygame.draw.polygon(canvas.surface, (*colour, 0), [point * canvas.scale for point in placed(hole)])
    for stroke in glyph.strokes:
        canvas.path(placed(stroke), colour, max(1.4, size / 5))
    return canvas.finished()
