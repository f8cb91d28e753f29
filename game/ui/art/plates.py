"""The vocabulary in which hulls are drawn.

A hull is a stack of plates in hull units: 100 long, nose towards +x. Most are given on one side only, and mirrored.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.canvas import Point, rounded_off

XY = tuple[float, float]
Profile = Literal["flat", "curved", "domed", "faceted"]


@dataclass(frozen=True)
class Plate:
    paint: str
    level: float
    outline: Sequence[XY]
    copies: Literal["keel", "pair", "lone"]
    """One piece across the keel, a separate copy on each side, or just what the outline gives."""
    profile: Profile | None = None
    """With none, it has its plan's."""


class Lone(NamedTuple):
    """An engine or a turret that has no twin on the other side."""

    x: float
    y: float
    size: float


@dataclass(frozen=True)
class HullPlan:
    plates: Sequence[Plate]
    engines: Sequence[tuple[float, float, float]] = ()
    """Each is x, y and the nozzle's width."""
    turrets: Sequence[tuple[float, float, float]] = ()
    """Each is x, y and a radius."""
    windows: Sequence[tuple[XY, XY]] = ()
    strips: Sequence[tuple[XY, XY]] = ()
    lamps: Sequence[tuple[float, float, float]] = ()
    """Each is x, y and the radius of its glow."""
    bevel: float = 0
    """Of its plates. With none, it is as its size has it."""
    profile: Profile = "flat"

    @cached_property
    def lopsided(self) -> bool:
        """Then nothing of it is mirrored, and nor can its picture be."""
        return any(plate.copies == "lone" for plate in self.plates)

    @cached_property
    def bounds(self) -> FRect:
        points = [point for plate in self.plates for outline in self.outlines(plate, 2) for point in outline]
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def widened(self, share: float) -> "HullPlan":
        def moved(fittings: Sequence[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
            return [Lone(x, y * share, size) for x, y, size in both_sides(fittings)]

        plates = [replace(plate, outline=[(x, y * share) for x, y in plate.outline]) for plate in self.plates]
        engines, turrets, lamps = moved(self.engines), moved(self.turrets), moved(self.lamps)
        return replace(self, plates=plates, engines=engines, turrets=turrets, lamps=lamps)

    def outlines(self, plate: Plate, smoothness: int = 3) -> Sequence[Sequence[Point]]:
        given, mirrored = list(plate.outline), [(x, -y) for x, y in reversed(plate.outline)]
        outlines = {"keel": [given + mirrored], "pair": [given, mirrored], "lone": [given]}[plate.copies]
        curved = (plate.profile or self.profile) == "curved"
        return [rounded_off(outline, smoothness) for outline in outlines] if curved else outlines


def both_sides(fittings: Sequence[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    """Each, and its twin unless it is `Lone` or on the keel."""
    return [
        (each[0], y, each[2])
        for each in fittings
        for y in ((each[1], -each[1]) if each[1] and not isinstance(each, Lone) else (each[1],))
    ]


def keel(paint: str, level: float, *outline: XY) -> Plate:
    return Plate(paint, level, outline, "keel")


def pair(paint: str, level: float, *outline: XY) -> Plate:
    return Plate(paint, level, outline, "pair")


def lone(paint: str, level: float, outline: Iterable[Point], profile: Profile | None = None) -> Plate:
    return Plate(paint, level, [(point[0], point[1]) for point in outline], "lone", profile)


def paired(*plates: Plate) -> list[Plate]:
    return [replace(plate, copies="pair") for plate in plates]


def unpaired(*plates: Plate) -> list[Plate]:
    return [replace(plate, copies="lone") for plate in plates]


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
