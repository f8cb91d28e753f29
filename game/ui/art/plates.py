"""The vocabulary in which hulls are drawn.

A hull is a stack of plates in hull units: 100 long, nose towards +x, one side only (the other is mirrored).
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

XY = tuple[float, float]


@dataclass(frozen=True)
class Plate:
    paint: str
    level: float
    outline: Sequence[XY]
    paired: bool
    """A separate copy on each side, rather than one piece across the keel."""
    domed: bool = False


@dataclass(frozen=True)
class HullPlan:
    plates: Sequence[Plate]
    engines: Sequence[tuple[float, float, float]]
    """Each is x, y and the nozzle's width."""
    turrets: Sequence[tuple[float, float, float]] = ()
    """Each is x, y and a radius."""
    windows: Sequence[tuple[XY, XY]] = ()
    strips: Sequence[tuple[XY, XY]] = ()
    bevel: float = 0
    """Of its plates, which are then straight-edged. With none, they are shaped as its side and size have them."""


def both_sides(fittings: Sequence[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    return [(x, side, size) for x, y, size in fittings for side in ((y, -y) if y else (0,))]


def keel(paint: str, level: float, *outline: XY) -> Plate:
    return Plate(paint, level, outline, paired=False)


def pair(paint: str, level: float, *outline: XY) -> Plate:
    return Plate(paint, level, outline, paired=True)


def block(x: float, y: float, length: float, width: float) -> list[XY]:
    """The outline of a box with clipped corners, centred on (x, y)."""
    half_x, half_y, cut = length / 2, width / 2, min(length, width) / 4
    side = [(half_x, half_y - cut), (half_x - cut, half_y), (cut - half_x, half_y), (-half_x, half_y - cut)]
    return [(x + dx, y + dy) for dx, dy in side] + [(x - dx, y - dy) for dx, dy in side]


def scute(paint: str, level: float, x: float, length: float, width: float) -> Plate:
    """One overlapping carapace segment across the keel, its tips swept aft."""
    tip, aft = (x - length * 0.8, width), (x - length * 0.35, width * 0.3)
    return keel(paint, level, (x + length * 0.6, 0), (x + length * 0.4, width * 0.75), tip, tip, aft)


def scythe(paint: str, level: float, root: XY, width: float, elbow: XY, tip: XY) -> Plate:
    """A curved blade on each side, from `root` round `elbow` to a sharp `tip`."""
    inner = elbow + (Vector2(root).lerp(tip, 0.5) - elbow).normalize() * width * 0.8
    half = width / 2 if tip[0] > elbow[0] else -width / 2
    return pair(paint, level, (root[0] - half, root[1]), elbow, tip, tip, (inner.x, inner.y), (root[0] + half, root[1]))
