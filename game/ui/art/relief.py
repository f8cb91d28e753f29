"""From a hull's plates to a height map and a paint map, and from those to a lit picture. Slow: see `bake`."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.motion.handling import HANDLING
from game.ui.art.hulls import FRAME, MASTER_LENGTHS
from game.ui.art.models import plan_of, usual_model
from game.ui.art.plates import HullPlan, Plate, block, both_sides
from game.ui.kit.canvas import Point, arc_points, rounded_off
from game.ui.kit.pixels import Field, tinted, with_alpha
from game.ui.kit.theme import SIDES, WHITE, Colour, mix

PAINTS = (
    {"frame": (40, 52, 72), "hull": (98, 120, 148), "armour": (170, 190, 210), "livery": (36, 164, 212)},
    {"frame": (50, 38, 40), "hull": (116, 88, 74), "armour": (218, 158, 84), "livery": (250, 138, 30)},
)
CIVIL_PAINTS = {
    "steel": (126, 134, 140),
    "white": (208, 212, 216),
    "bone": (200, 190, 160),
    "hazard": (226, 186, 52),
    "solar": (36, 66, 138),
    "teal": (52, 136, 140),
    "red": (176, 72, 62),
}


def relief_of(side: int, hull: str) -> "Relief":
    plan = plan_of(usual_model(side, hull))
    return Relief(plan, side, MASTER_LENGTHS[hull], plan.bevel or 20 / HANDLING[hull].length ** 0.5, hull)


class Relief:
    def __init__(self, plan: HullPlan, side: int, length: int, bevel: float = 1, seed: str = "") -> None:
        self.plan, self.paints, self.accent = plan, PAINTS[side] | CIVIL_PAINTS, SIDES[side]
        self.unit, self.curved = length / 100, bool(side) and not plan.bevel
        self.size = (2 * round(FRAME * self.unit / 2),) * 2
        self.height = np.zeros(self.size, np.float32)
        self.paint = np.zeros((*self.size, 3), np.float32)
        self.covered = np.zeros(self.size, bool)
        for plate in self.plan.plates:
            for outline in self._outlines(plate):
                self._add_plate(outline, self.paints[plate.paint], plate.level, bevel, plate.domed)
        self._add_panel_lines(Random(seed))
        for turret in both_sides(self.plan.turrets):
            self._add_turret(*turret)

    def lit(self, degrees: float) -> Surface:
        """The hull, nose to the right, lit from this direction."""
        slope_x, slope_y = (np.clip(slope, -1.6, 1.6) for slope in np.gradient(self.height))
        towards = Vector2(1, 0).rotate(degrees)
        facing = (0.7 - 0.72 * (slope_x * towards.x + slope_y * towards.y)) / np.sqrt(1 + slope_x**2 + slope_y**2)
        facing = np.clip(facing, 0, 1) * (1 - 0.6 * self._shadow(towards))
        rgb = self.paint * (0.24 + facing[..., None] * 0.98) + tinted(facing**14, (84, 84, 84))
        picture = with_alpha(rgb, self.covered.astype("f"))
        self._add_lights(picture)
        return picture

    def _pixel(self, point: Point) -> Vector2:
        return Vector2(point) * self.unit + Vector2(self.size) / 2

    def _outlines(self, plate: Plate) -> Sequence[Sequence[Point]]:
        mirrored = [(x, -y) for x, y in reversed(plate.outline)]
        outlines = [plate.outline, mirrored] if plate.paired else [[*plate.outline, *mirrored]]
        return [rounded_off(outline) for outline in outlines] if self.curved else outlines

    def _add_plate(
        self, outline: Sequence[Point], colour: Colour, level: float, bevel: float, domed: bool = False
    ) -> None:
        points, bevel = [self._pixel(point) for point in outline], bevel * self.unit
        stencil = Surface(self.size, depth=8)
        box = pygame.draw.polygon(stencil, 1, points)
        inside = pygame.surfarray.array2d(stencil.subsurface(box)) > 0
        inset = _distance_to_edge([point - box.topleft for point in points], box.size)
        dome = bevel * 1.9 * (1 - np.exp(-inset / (bevel * 2)))
        profile = dome if self.curved else np.minimum(inset, bevel) * 0.9 + inset * 0.12
        if domed:
            profile = np.sqrt(np.clip(inset * (2 * inset[inside].max() - inset), 0, None)) * 0.8
        window = np.s_[box.left : box.right, box.top : box.bottom]
        self.height[window][inside] = (level * self.unit + profile)[inside]
        self.paint[window][inside] = tinted(np.clip(0.45 + inset * 0.4, 0, 1), colour)[inside]
        self.covered[window] |= inside

    def _add_turret(self, x: float, y: float, radius: float) -> None:
        at = self._pixel((x, y))
        level, armour = self.height[int(at.x), int(at.y)] / self.unit, self.paints["armour"]
        self._add_plate(arc_points((x, y), radius * 1.2, 0, 360, 14), self.paints["frame"], level, radius / 5)
        for side in (-0.36, 0.36):
            barrel = block(x + radius * 1.3, y + side * radius, radius * 2.2, radius * 0.42)
            self._add_plate(barrel, armour, level + 1, radius / 5)
        housing = block(x, y, radius * 1.8, radius * 1.6)
        self._add_plate(rounded_off(housing, 1) if self.curved else housing, armour, level + 1.4, radius / 2.5)

    def _add_panel_lines(self, rng: Random) -> None:
        """Seams, vents and slightly mismatched panels, the same on both sides."""
        sheet, x = Surface(self.size, 0, 32), 0
        while x < self.size[0]:
            length = rng.randint(20, 48)
            for y in range(-rng.randint(0, 14), self.size[1], 23):
                sheet.fill([rng.randint(208, 238)] * 3, (x, y, length + 1, 24))
                pygame.draw.rect(sheet, (152, 152, 152), (x, y, length + 1, 24), 1)
                for slat in range(3 if rng.random() < 0.16 else 0):
                    sheet.fill((120, 120, 120), (x + 5 + slat * 5, y + 7, 2, 10))
            x += length
        across, down = np.indices(self.size)
        from_keel = abs(down - self.size[1] // 2)
        sweep = (from_keel**2 / (self.unit * 34)).astype(int) * self.curved
        self.paint *= pygame.surfarray.array_red(sheet)[(across + sweep) % self.size[0], from_keel][..., None] / 225

    def _shadow(self, towards: Vector2) -> Field:
        shadow = np.zeros(self.size, np.float32)
        for reach in (0.4, 0.8, 1.3, 2.0):
            offset = -towards * reach * self.unit
            blocker = np.roll(self.height, (round(offset.x), round(offset.y)), (0, 1))
            shadow += np.clip((blocker - self.height) / self.unit - reach * 0.7, 0, 0.4)
        return np.minimum(shadow, 1)

    def _add_lights(self, picture: Surface) -> None:
        for side in (1, -1):
            for row in self.plan.windows:
                start, end = (self._pixel((x, y * side)) for x, y in row)
                count = max(2, int(start.distance_to(end) / 9))
                for window in (window for window in range(count) if window % 5 != 3):
                    picture.fill((255, 244, 205), (start.lerp(end, window / count) - (2, 1), (5, 3)))
            for strip in self.plan.strips:
                start, end = (self._pixel((x, y * side)) for x, y in strip)
                pygame.draw.line(picture, self.accent, start, end, 6)
                pygame.draw.line(picture, mix(self.accent, WHITE, 0.7), start, end, 2)


def _distance_to_edge(points: list[Vector2], size: tuple[int, int]) -> Field:
    x, y = np.indices(size, np.float32)
    nearest = np.full(size, np.inf, np.float32)
    for start, end in pairwise([*points, points[0]]):
        edge, dx, dy = end - start, x - start.x, y - start.y
        along = np.clip((dx * edge.x + dy * edge.y) / max(edge.length_squared(), 1e-6), 0, 1)
        nearest = np.minimum(nearest, (dx - along * edge.x) ** 2 + (dy - along * edge.y) ** 2)
    return np.sqrt(nearest)
