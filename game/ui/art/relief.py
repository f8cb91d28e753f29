"""From a plan's plates to a height map and a paint map, and from those to a lit picture. Slow: see `bake`."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.motion.handling import HANDLING
from game.ui.art.masters import Master, every_master, extent
from game.ui.art.paints import BRIGHTEST, CLEAR, COLOURS, DARKEST, PAINTS, palette, shades_of
from game.ui.art.plates import HullPlan, Profile
from game.ui.kit.canvas import Point
from game.ui.kit.pixels import Field, noise
from game.ui.kit.theme import PLAYER


def relief_of(master: Master) -> "Relief":
    bevel = master.plan.bevel or (20 / HANDLING[master.name].length ** 0.5 if master.name in HANDLING else 1)
    return Relief(master.plan, master.builder, master.length, bevel * (0.8 if master.plan.lopsided else 1), master.name)


def bake_hulls() -> None:
    for master in every_master():
        relief = relief_of(master)
        for light in master.lights:
            pygame.image.save(relief.lit(light), master.path(light))


class Relief:
    def __init__(self, plan: HullPlan, builder: str, length: int, bevel: float = 1, seed: str = "") -> None:
        self.plan, self.builder, self.unit = plan, builder, length / 100
        self.paints, self.extent = list(PAINTS[builder]), extent(plan, length)
        self.size = self.extent.size
        self.height, self.tone = np.zeros(self.size, np.float32), np.ones(self.size, np.float32)
        self.paint = np.full(self.size, -1)
        for plate in plan.plates:
            for outline in plan.outlines(plate):
                self._add_plate(outline, plate.paint, plate.level, bevel, plate.profile or plan.profile)
        rng = Random(seed)
        if plan.profile == "faceted":
            self.tone = 0.8 + np.floor(noise(self.size, 9, rng.randrange(99), 3) * 9) * 0.05
        else:
            self._add_panel_lines(rng)
        if builder == "guild":
            self._weather(rng)

    def lit(self, degrees: float) -> Surface:
        """Nose to the right and lit from this direction. Each pixel is an index into a `palette`."""
        towards = Vector2(1, 0).rotate(degrees)
        shade = self._crystal(towards) if self.plan.profile == "faceted" else self._metal(towards)
        picture = Surface(self.size, depth=8)
        picture.set_palette(palette(self.builder, COLOURS.get(self.builder, PLAYER)))
        pygame.surfarray.blit_array(picture, np.where(self.paint < 0, CLEAR, self._index(self.paint, shade)))
        self._add_lights(picture)
        picture.set_colorkey(CLEAR)
        return picture

    def _index(self, paint: Field | int, shade: Field | float) -> Field:
        shades = shades_of(self.builder)
        step = np.rint(np.clip((shade - DARKEST) / (BRIGHTEST - DARKEST), 0, 1) * (shades - 1))
        return np.asarray(paint * shades + step.astype(int))

    def _metal(self, towards: Vector2) -> Field:
        slope_x, slope_y = (np.clip(slope, -1.6, 1.6) for slope in np.gradient(self.height))
        facing = (0.7 - 0.72 * (slope_x * towards.x + slope_y * towards.y)) / np.sqrt(1 + slope_x**2 + slope_y**2)
        facing = np.clip(facing, 0, 1) * (1 - 0.6 * self._shadow(towards))
        return np.asarray(self.tone * (0.24 + facing * 0.98) + facing**14 * 0.5 + 0.02)

    def _crystal(self, towards: Vector2) -> Field:
        slope_x, slope_y = (np.clip(slope, -1, 1) for slope in np.gradient(self.height))
        facing = 0.88 - 0.56 * (slope_x * towards.x + slope_y * towards.y)
        ridges = np.clip(np.hypot(*np.gradient(slope_x)) + np.hypot(*np.gradient(slope_y)) - 0.12, 0, 0.5)
        return np.asarray(self.tone * facing * (1 - 0.45 * self._shadow(towards)) + ridges * 0.9)

    def _pixel(self, point: Point) -> Vector2:
        return Vector2(point) * self.unit - self.extent.topleft

    def _add_plate(self, outline: Sequence[Point], paint: str, level: float, bevel: float, profile: Profile) -> None:
        points, bevel = [self._pixel(point) for point in outline], bevel * self.unit
        stencil = Surface(self.size, depth=8)
        box = pygame.draw.polygon(stencil, 1, points)
        inside = pygame.surfarray.array2d(stencil.subsurface(box)) > 0
        inset = _distance_to_edge([point - box.topleft for point in points], box.size)
        rise = {
            "flat": np.minimum(inset, bevel) * 0.9 + inset * 0.12,
            "curved": bevel * 1.9 * (1 - np.exp(-inset / (bevel * 2))),
            "domed": np.sqrt(np.clip(inset * (2 * inset[inside].max() - inset), 0, None)) * 0.8,
            "faceted": inset * 0.95,
        }[profile]
        window = np.s_[box.left : box.right, box.top : box.bottom]
        self.height[window][inside] = (level * self.unit + rise)[inside]
        self.tone[window][inside] = np.clip(0.45 + inset * 0.4, 0, 1)[inside]
        self.paint[window][inside] = self.paints.index(paint)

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
        from_keel = down if self.plan.lopsided else abs(down + self.extent.top)
        sweep = (from_keel**2 / (self.unit * 34)).astype(int) * (self.plan.profile == "curved")
        self.tone *= pygame.surfarray.array_red(sheet)[(across + sweep) % self.size[0], from_keel] / 225

    def _weather(self, rng: Random) -> None:
        """Warning stripes, grime, and rust where the paint has gone."""
        stripes = np.indices(self.size).sum(0) // round(self.unit * 1.2 + 3) % 2 == 0
        self.paint[stripes & (self.paint == self.paints.index("hazard"))] = self.paints.index("frame")
        wear = noise(self.size, max(2, self.size[0] // 36), rng.randrange(99), 4)
        painted = np.isin(self.paint, [self.paints.index(each) for each in ("livery", "armour", "steel", "teal")])
        self.paint[painted & (wear > 0.66)] = self.paints.index("hull")
        self.tone *= np.clip(1.75 - wear * 1.5, 0.74, 1.08)

    def _shadow(self, towards: Vector2) -> Field:
        shadow = np.zeros(self.size, np.float32)
        for reach in (0.4, 0.8, 1.3, 2.0):
            offset = -towards * reach * self.unit
            blocker = np.roll(self.height, (round(offset.x), round(offset.y)), (0, 1))
            shadow += np.clip((blocker - self.height) / self.unit - reach * 0.7, 0, 0.4)
        return np.minimum(shadow, 1)

    def _add_lights(self, picture: Surface) -> None:
        glow, core, lamp = (int(self._index(self.paints.index("light"), shade)) for shade in (0.8, 1.25, BRIGHTEST))
        for side in (1,) if self.plan.lopsided else (1, -1):
            for row in self.plan.windows:
                start, end = (self._pixel((x, y * side)) for x, y in row)
                count = max(2, int(start.distance_to(end) / 9))
                for window in (window for window in range(count) if window % 5 != 3):
                    picture.fill(lamp, (start.lerp(end, window / count) - (2, 1), (5, 3)))
            for strip in self.plan.strips:
                start, end = (self._pixel((x, y * side)) for x, y in strip)
                pygame.draw.line(picture, glow, start, end, 6)
                pygame.draw.line(picture, core, start, end, 2)


def _distance_to_edge(points: list[Vector2], size: tuple[int, int]) -> Field:
    x, y = np.indices(size, np.float32)
    nearest = np.full(size, np.inf, np.float32)
    for start, end in pairwise([*points, points[0]]):
        edge, dx, dy = end - start, x - start.x, y - start.y
        along = np.clip((dx * edge.x + dy * edge.y) / max(edge.length_squared(), 1e-6), 0, 1)
        nearest = np.minimum(nearest, (dx - along * edge.x) ** 2 + (dy - along * edge.y) ** 2)
    return np.sqrt(nearest)
