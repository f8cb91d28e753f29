"""What stands on a bridge: consoles, chairs, and people seated or fallen. Each sprite is centred on its seat."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.art.bridge_layout import Seat
from game.ui.art.bridge_room import INK
from game.ui.art.liveries import CURVED, LIVERIES, METALS, UNIFORMS
from game.ui.effects.explosion import smoke_sprite
from game.ui.kit.canvas import Canvas, arc_points, rounded_off
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BLACK, WHITE, Colour, dim, mix

_SKINS = ((176, 122, 88), (235, 190, 160), (226, 182, 140), (140, 94, 66), (214, 170, 130), (150, 104, 74))
_HAIRS = ((205, 205, 212), (150, 70, 36), (40, 36, 44), (66, 44, 32), (214, 176, 96), (110, 40, 34))


class Looks(NamedTuple):
    skin: Colour
    hair: Colour


@lru_cache(maxsize=1024)
def looks_of(name: str) -> Looks:
    rng = Random(name)
    return Looks(rng.choice(_SKINS), rng.choice(_HAIRS))


class _Figure:
    """A canvas in a seat's own units: x ahead of it, y to its right."""

    def __init__(self, facing: float, scale: float, reach: float = 39) -> None:
        self.canvas = Canvas((reach * 2, reach * 2), scale, INK, fineness=2)
        self.at, self.facing = Seat(self.canvas.centre.x, self.canvas.centre.y, facing, 1).point, facing

    def shadow(self, ahead: float, radius: float) -> None:
        self.canvas.stamp(smoke_sprite(radius * self.canvas.scale, 0, 0), self.at(ahead) + Vector2(2, 3))

    def limb(self, joints: Sequence[tuple[float, float]], colour: Colour, width: float) -> None:
        for paint, extra in ((INK, 1.5), (colour, 0)):
            self.canvas.path([self.at(*joint) for joint in joints], paint, width + extra)

    def disc(self, ahead: float, aside: float, radius: float, colour: Colour) -> None:
        self.canvas.circle(self.at(ahead, aside), radius + 0.8, INK)
        self.canvas.circle(self.at(ahead, aside), radius, colour)

    def arc(self, radius: float, start: float, end: float) -> list[Vector2]:
        return arc_points(self.canvas.centre, radius, self.facing + start, self.facing + end, 10)

    def desk(self, inner: float, outer: float, start: float, end: float) -> list[Vector2]:
        """A slice of the curved desk in front of the seat."""
        return self.arc(outer, start, end) + self.arc(inner, end, start)


@sprite
def console_sprite(livery: int, facing: float, wrecked: bool, scale: float) -> Surface:
    figure, metal, accent, rng = (
        _Figure(facing, scale),
        dim(METALS[livery], 0.6 if wrecked else 0.92),
        LIVERIES[livery],
        Random(facing),
    )
    canvas = figure.canvas
    canvas.polygon([point + Vector2(2, 3) for point in figure.desk(15, 35, -56, 56)], BLACK, 110)
    canvas.polygon(figure.desk(15, 35, -56, 56), INK)
    canvas.polygon(figure.desk(16, 34, -54, 54), metal)
    canvas.polygon(figure.desk(17, 32.5, -51, 51), dim(metal, 0.42))
    for start in (-48, -15, 18):
        canvas.polygon(figure.desk(22.5, 31.5, start, start + 30), INK if wrecked else dim(accent, 0.5))
        for radius in () if wrecked else (24.5, 27, 29.5):
            canvas.path(figure.arc(radius, start + 4, start + 4 + rng.uniform(8, 23)), mix(accent, WHITE, 0.5), 1)
    if wrecked:
        crater = [figure.at(25) + Vector2(rng.uniform(7, 14), 0).rotate(angle) for angle in range(0, 360, 30)]
        canvas.polygon(crater, INK)
        canvas.path(crater[3:9], (190, 76, 24), 0.9)
    return canvas.finished()


@sprite
def chair_sprite(livery: int, facing: float, scale: float) -> Surface:
    figure = _Figure(facing, scale, 26)
    figure.shadow(-2, 22)
    figure.limb([(-2, 0), (2, 0)], dim(METALS[livery], 0.4), 19)
    figure.limb([(-5, -12), (-11, -7), (-11, 7), (-5, 12)], dim(METALS[livery], 0.8), 4.5)
    return figure.canvas.finished()


@sprite
def seated_sprite(livery: int, facing: float, looks: Looks, reaching: int, scale: float) -> Surface:
    """`reaching` is -1 or 1, for the hand that is farther forward."""
    figure, uniform = _Figure(facing, scale, 26), UNIFORMS[livery]
    for hand in (-1, 1):
        reach = 19.5 if hand == reaching else 16
        figure.limb([(1, 4 * hand), (12, 4.5 * hand)], dim(uniform, 0.4), 6)
        figure.limb([(-1, 9.5 * hand), (8, 12.5 * hand), (reach - 2, 9 * hand)], dim(uniform, 0.86), 4.6)
        figure.disc(reach, 8.2 * hand, 2.3, looks.skin)
    figure.limb([(-2, -6.5), (-2, 6.5)], uniform, 10.5)
    for shoulder in (-9, 9):
        figure.canvas.capsule(figure.at(-4, shoulder), figure.at(0, shoulder), mix(uniform, WHITE, 0.7), 1.7)
    _head(figure, looks)
    return figure.canvas.finished()


@sprite
def fallen_sprite(livery: int, facing: float, looks: Looks, scale: float) -> Surface:
    """On their back, head towards `facing`."""
    figure, uniform = _Figure(facing, scale, 34), UNIFORMS[livery]
    figure.shadow(0, 30)
    for leg in ([(-4, -3.2), (-14, -8), (-24, -6)], [(-4, 3.2), (-15, 5), (-24, 11)]):
        figure.limb(leg, dim(uniform, 0.6), 5.6)
        figure.limb([leg[-1], (leg[-1][0] - 2, leg[-1][1] * 1.3)], (46, 44, 52), 4.6)
    for arm in ([(10, -6), (13, -15), (21, -18)], [(10, 6), (5, 14), (-3, 18)]):
        figure.limb(arm, dim(uniform, 0.9), 4.4)
        figure.disc(*arm[-1], 2.4, looks.skin)
    torso = rounded_off(
        [figure.at(*corner) for corner in ((13.5, -8.5), (13.5, 8.5), (3, 7), (-6, 6.5), (-6, -6.5), (3, -7))], 1
    )
    figure.canvas.path(torso, INK, 1.7, closed=True)
    figure.canvas.polygon(torso, uniform)
    figure.canvas.line(figure.at(-3, -6), figure.at(-3, 6), INK, 1.7)
    figure.canvas.line(figure.at(-2), figure.at(12), mix(uniform, WHITE, 0.6), 1)
    figure.disc(19.5, 1, 5.5, looks.hair)
    figure.canvas.circle(figure.at(18, 1.6), 4.4, looks.skin)
    for eye in (-0.4, 3.6):
        figure.canvas.line(figure.at(18.6, eye - 1), figure.at(18.6, eye + 1), INK, 0.9)
    return figure.canvas.finished()


@sprite
def afoot_sprite(livery: int, facing: float, looks: Looks, stride: int, scale: float) -> Surface:
    """Standing with a rifle. `stride` is -1 or 1 for the foot that leads, or 0 at rest."""
    figure, uniform = _Figure(facing, scale, 34), UNIFORMS[livery]
    figure.shadow(-1, 24)
    for foot in (-1, 1):
        reach = 12 * foot * stride or 4 - 5 * foot
        figure.limb([(0, 4 * foot), (reach, 5 * foot)], dim(uniform, 0.5), 5.8)
        figure.limb([(reach, 5 * foot), (reach + 3, 5 * foot)], (46, 44, 52), 4.8)
    if livery in CURVED:
        cloak = rounded_off([figure.at(*corner) for corner in ((0, -12), (-17, -11), (-12, 0), (-19, 10), (0, 12))], 1)
        figure.canvas.path(cloak, INK, 1.7, closed=True)
        figure.canvas.polygon(cloak, dim(uniform, 0.55))
    else:
        figure.limb([(-9, -4), (-9, 4)], dim(METALS[livery], 0.9), 8)
    figure.limb([(-1, -9.5), (9, -8), (17, 1.5)], dim(uniform, 0.86), 4.6)
    figure.limb([(-2, 9.5), (4, 12), (9, 5)], dim(uniform, 0.86), 4.6)
    figure.limb([(-1.5, -6.5), (-2.5, 6.5)], uniform, 10.5)
    figure.limb([(3, 4), (26, 3)], (120, 128, 142), 3)
    figure.canvas.capsule(figure.at(21, 3.2), figure.at(26, 3), LIVERIES[livery], 1.8)
    for ahead, aside in ((17, 2), (9.5, 4.6)):
        figure.disc(ahead, aside, 2.2, looks.skin)
    for shoulder in (-9, 9):
        figure.canvas.capsule(figure.at(-4, shoulder), figure.at(0, shoulder), mix(uniform, WHITE, 0.7), 1.7)
    _head(figure, looks)
    return figure.canvas.finished()


def _head(figure: _Figure, looks: Looks) -> None:
    figure.disc(1.6, 0, 5.3, looks.skin)
    figure.canvas.circle(figure.at(-0.3), 5.5, looks.hair)
    figure.canvas.circle(figure.at(-0.3) - Vector2(1.3, 1.3), 2.2, mix(looks.hair, WHITE, 0.16))
