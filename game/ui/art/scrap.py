"""Girders, tanks and tools: what the Salvage Guild and civil builders bolt together. None of it is mirrored."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

from pygame import Vector2

from game.ui.art.plates import Plate, Profile, block, lone
from game.ui.kit.canvas import Point, arc_points, polar, rounded_off

_JAW = (0, 0.08), (0.1, 0.42), (0.6, 0.56), (1, 0.2), (0.58, 0.33), (0.3, 0.24), (0.24, 0.04)
_SALVAGE = "hull", "livery", "armour", "oxide", "teal", "livery"


def sheet(paint: str, level: float, *outline: Point) -> Plate:
    return lone(paint, level, outline)


def box(paint: str, level: float, at: Point, length: float, width: float, turn: float = 0) -> Plate:
    return lone(paint, level, (Vector2(corner).rotate(turn) + at for corner in block(0, 0, length, width)))


def disc(paint: str, level: float, at: Point, radius: float, profile: Profile = "domed") -> Plate:
    return lone(paint, level, arc_points(at, radius, 0, 350, 35), profile)


def arc(paint: str, level: float, at: Point, radius: float, width: float, *span: float, step: int = 4) -> Plate:
    start, end = span
    outer, inner = (arc_points(at, radius + side * width / 2, start, end, int(end - start) // step) for side in (1, -1))
    return lone(paint, level, outer + inner[::-1])


def bar(paint: str, level: float, start: Point, end: Point, width: float) -> Plate:
    side = (Vector2(end) - start).normalize().rotate(90) * width / 2
    return sheet(paint, level, side + start, side + end, -side + end, -side + start)


def girder(paint: str, level: float, start: Point, end: Point, width: float) -> list[Plate]:
    """An open truss: two rails and a zigzag."""
    start, end = Vector2(start), Vector2(end)
    side, bays = (end - start).normalize().rotate(90) * width / 2, max(2, round(start.distance_to(end) / width))
    zigzag = [start.lerp(end, bay / bays) + side * (-1) ** bay for bay in range(bays + 1)]
    struts = [*pairwise(zigzag), (start + side, end + side), (start - side, end - side)]
    return [bar(paint, level, first, second, width * 0.27) for first, second in struts]


def tank(paint: str, level: float, at: Point, length: float, width: float) -> list[Plate]:
    straps = [box("frame", level + 3, (at[0] + length * share, at[1]), 1.2, width) for share in (-0.24, 0.24)]
    return [lone(paint, level, rounded_off(block(at[0], at[1], length, width), 2), "domed"), *straps]


def motor(paint: str, nozzle: Point, length: float, width: float) -> list[Plate]:
    x, y = nozzle
    bell = (x, y - width / 2), (x + 5, y - width * 0.3), (x + 5, y + width * 0.3), (x, y + width / 2)
    return [sheet("steel", 1, *bell), *tank(paint, 2, (x + 4 + length / 2, y), length, width)]


def claw(level: float, at: Point, turn: float, size: float) -> list[Plate]:
    jaws = [[(Vector2(x, y * side) * size).rotate(turn) + at for x, y in _JAW] for side in (1, -1)]
    return [*(lone("armour", level, jaw) for jaw in jaws), disc("livery", level + 1, at, size * 0.24)]


def saw(level: float, at: Point, radius: float) -> list[Plate]:
    teeth = [polar(at, radius * out, turn + lag) for turn in range(0, 360, 24) for out, lag in ((0.8, 0), (1, 3))]
    return [lone("steel", level, teeth), disc("oxide", level + 1.4, at, radius * 0.55, "flat")]


def cargo(first: Point, bays: int, rows: int, each: Point, seed: int, paints: Sequence[str] = _SALVAGE) -> list[Plate]:
    """Crates, of which `each` is the length and width."""
    rng, (length, width) = Random(seed), each
    spots = [(first[0] + bay * length, first[1] + row * width) for bay, row in product(range(bays), range(rows))]
    return [box(rng.choice(paints), 1 + rng.random(), at, length - 0.5, width - 0.4) for at in spots]
