"""A ship held in a dock's gantry, under its work lights."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Mask, Surface, Vector2, mask

from game.ui.art.assembly import assembled
from game.ui.art.hulls import light_for
from game.ui.art.models import Model
from game.ui.art.scenery.brush import add_glow, add_ray, add_veil, in_pixels
from game.ui.art.scenery.lamps import Lamp, Painting
from game.ui.art.scenery.sky import sky
from game.ui.art.scenery.vessels import Damage, add_ship
from game.ui.art.scenery.worlds import add_planet
from game.ui.art.ship import Ship
from game.ui.kit.canvas import Bounds, Canvas, Point
from game.ui.kit.theme import CASUALTY, dim

_WORK_LIGHT, _HAZARD, _ARC = (255, 216, 156), (206, 164, 62), (170, 215, 255)
_SOCKETS = (-34, -20), (-6, -4), (36, -14), (-36, 12), (-10, 22), (34, 10)
_RAIL = 0.06
"""The depth of a girder, as a share of the berth's height."""


class Berthed(NamedTuple):
    model: Model
    wounds: int
    light: str
    seed: int


@lru_cache(maxsize=8)
def _solid(model: Model) -> list[tuple[int, int]]:
    """Points that are well within its outline, in hull units."""
    hull, pad = mask.from_surface(assembled(model, light_for(0), 100)), Mask((5, 5), fill=True)
    width, height = hull.get_size()
    points = ((x, y) for x in range(0, width, 2) for y in range(0, height, 2))
    return [(x - width // 2, y - height // 2) for x, y in points if hull.overlap_area(pad, (x - 2, y - 2)) > 22]


@lru_cache(maxsize=8)
def _half_beam(model: Model) -> float:
    return assembled(model, light_for(0), 100).get_bounding_rect(128).height / 2


def moored(model: Model, berth: Bounds) -> Ship:
    """As large as will lie between the rails."""
    x, y, width, height = berth
    return Ship(model, Vector2(x + width * 0.5, y + height / 2), 0, min(width * 0.7, height * 39 / _half_beam(model)))


def _on_the_hull(model: Model, near: Point) -> tuple[int, int]:
    return min(_solid(model), key=Vector2(near).distance_squared_to)


@lru_cache(maxsize=8)
def sockets_of(model: Model) -> list[tuple[int, int]]:
    """In hull units: three to port and three to starboard, from the stern."""
    return [_on_the_hull(model, each) for each in _SOCKETS]


def _girder(canvas: Canvas, start: Point, end: Point, depth: float, shade: float = 1) -> None:
    start, end = Vector2(start), Vector2(end)
    if start.distance_to(end) < 1:
        return
    side, bays = (end - start).normalize().rotate(90) * depth / 2, max(1, int(start.distance_to(end) / depth))
    canvas.polygon([start + side, end + side, end - side, start - side], (8, 12, 22), 170)
    braces = [start.lerp(end, bay / bays) + side * (-1) ** bay for bay in range(bays + 1)]
    canvas.path(braces, dim((62, 74, 98), shade), depth * 0.11)
    for edge in (side, -side):
        lit = Vector2(-0.04, -0.08) * depth
        canvas.line(start + edge, end + edge, dim((46, 58, 80), shade), depth * 0.24)
        canvas.line(start + edge + lit, end + edge + lit, dim((128, 144, 170), shade), depth * 0.06)


def _lamps(berth: FRect) -> list[tuple[Vector2, int]]:
    """Each work light, and whether it shines down or up."""
    rails = (berth.top + berth.height * _RAIL, 1), (berth.bottom - berth.height * _RAIL, -1)
    return [(Vector2(berth.x + berth.width * (0.07 + 0.175 * step), y), way) for y, way in rails for step in range(6)]


def _frame(size: tuple[int, int], berth: FRect, ship: Ship) -> Surface:
    canvas, depth = Canvas((berth.right + 20, size[1]), 1, (20, 26, 40), fineness=2), berth.height * _RAIL
    top, bottom = berth.top + depth, berth.bottom - depth
    for share in (0.28, 0.52, 0.76):
        x = berth.x + berth.width * share
        _girder(canvas, (x, top), (x, bottom), depth * 0.55, 0.5)
    _girder(canvas, (berth.x + depth * 0.6, top), (berth.x + depth * 0.6, bottom), depth * 1.3)
    for y, way in ((top, -1), (bottom, 1)):
        for along in (-20, 36):
            clamp = ship.point(*_on_the_hull(ship.model, (along, way * 44))) + Vector2(0, way * ship.length * 0.03)
            _girder(canvas, (clamp.x, y), clamp, depth * 0.7)
            canvas.rect((clamp.x - depth * 0.8, clamp.y - depth * 0.5, depth * 1.6, depth), _HAZARD, radius=depth / 8)
        _girder(canvas, (0, y), (berth.right - depth, y), depth)
    for at, way in _lamps(berth):
        canvas.rect((at.x - depth / 2, at.y - depth * 0.7, depth, depth * 1.4), (58, 70, 94), radius=depth / 8)
        canvas.rect((at.x - depth / 2, at.y - depth * 0.12, depth, depth * 0.24), dim(_HAZARD, 0.7))
        canvas.rect((at.x - depth / 3, at.y + way * depth * 0.64 - 2, depth / 1.5, 4), (255, 244, 214))
    return canvas.finished()


@lru_cache(maxsize=1)
def _yard(berthed: Berthed, area: Bounds, size: tuple[int, int]) -> Surface:
    """All but the ship, so that a repair is soon painted."""
    berth, light, seed = FRect(area), berthed.light, berthed.seed
    picture, tall = sky(size, light, seed, berth.center, 0.55), size[1]
    sun = berth.x, berth.y - tall * 0.3
    add_planet(
        picture, (berth.right - tall * 0.04, berth.bottom + tall * 0.14), tall * 0.44, light, sun, seed, "gas", 0.45
    )
    for at, way in _lamps(berth):
        end = at + Vector2(0, way * berth.height * 0.6)
        add_ray(picture, at, end, (berth.height / 60, berth.height / 6), dim(_WORK_LIGHT, 0.3), 1.8)
    picture.blit(_frame(size, berth, moored(berthed.model, area)))
    add_veil(picture, (berth.right - tall * 0.03, 0), (berth.right + tall * 0.14, 0), 0.72)
    add_veil(picture, (0, berth.top), (0, 0), 0.7)
    add_veil(picture, (0, berth.bottom - tall * 0.03), (0, berth.bottom + tall * 0.03), 0.85)
    return picture


def paint_gantry(berthed: Berthed, berth: Bounds, size: tuple[int, int]) -> Painting:
    """The berth is in shares of the picture."""
    area = in_pixels(berth, size)
    picture, ship, tall = _yard(berthed._replace(wounds=0), area, size).copy(), moored(berthed.model, area), area[3]
    add_ship(picture, ship._replace(throttle=0.01), "gold", (area[0], -tall), damage=Damage(berthed.wounds, heat=0.8))
    lights = _lamps(FRect(area))
    for at, way in lights:
        bulb = at + Vector2(0, way * tall * _RAIL * 0.64)
        add_glow(picture, bulb, tall * 0.3, _WORK_LIGHT, 0.2)
        add_glow(picture, bulb, tall * 0.055, _WORK_LIGHT)
    lamps = [Lamp("blink", (at + Vector2(tall * 0.05, 0)) / size[1], 0.02, CASUALTY) for at, _ in lights[5::6]]
    for along in (20, -28)[: berthed.wounds]:
        welder = ship.point(*_on_the_hull(ship.model, (along, along)))
        add_glow(picture, welder, tall * 0.06, _ARC, 0.9)
        lamps += [Lamp("embers", welder / size[1], 0.05, _WORK_LIGHT), Lamp("breathe", welder / size[1], 0.04, _ARC)]
    return Painting(picture, tuple(lamps))
