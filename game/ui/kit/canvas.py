"""A supersampled surface on which a sprite is drawn once, in layout units, and then shrunk."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.ui.kit.theme import BLACK, Colour

Point = Sequence[float] | Vector2
Bounds = tuple[float, float, float, float]


def polar(centre: Point, radius: float, degrees: float) -> Vector2:
    return Vector2(centre) + Vector2(radius, 0).rotate(degrees)


def arc_points(centre: Point, radius: float, start: float, end: float, steps: int = 32) -> list[Vector2]:
    return [polar(centre, radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def chamfered(box: Bounds, cut: float) -> list[Point]:
    """A rectangle's outline with its top-left and bottom-right corners cut."""
    x, y, width, height = box
    right, bottom = x + width, y + height
    return [(x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut)]


def rounded_off(outline: Iterable[Point], passes: int = 3) -> list[Vector2]:
    """Chaikin corner cutting on a closed outline. A point given twice stays sharp."""
    points = [Vector2(point) for point in outline]
    for _ in range(passes):
        points = [start.lerp(end, share) for start, end in pairwise([*points, points[0]]) for share in (0.25, 0.75)]
    return points


class Canvas:
    """`scale` is real pixels to a layout unit. A clear canvas fringes what is drawn with its `ground` colour."""

    def __init__(
        self, size: Point, scale: float, ground: Colour = BLACK, clear: bool = True, fineness: int = 3
    ) -> None:
        self.pixel_size = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        self.scale = scale * fineness
        self.surface = Surface(Vector2(self.pixel_size) * fineness, pygame.SRCALPHA if clear else 0, 32)
        self.surface.fill((*ground, 0) if clear else ground)
        self.centre = Vector2(self.pixel_size) / scale / 2

    def finished(self) -> Surface:
        return pygame.transform.smoothscale(self.surface, self.pixel_size)

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def polygon(self, outline: Iterable[Point], colour: Colour, alpha: int = 255) -> None:
        points = [Vector2(point) * self.scale for point in outline]
        if alpha == 255:
            pygame.draw.polygon(self.surface, colour, points)
            return
        corner = Vector2(math.floor(min(p.x for p in points)), math.floor(min(p.y for p in points)))
        far = Vector2(max(p.x for p in points), max(p.y for p in points))
        layer = Surface(far - corner + (2, 2), pygame.SRCALPHA)
        pygame.draw.polygon(layer, (*colour, alpha), [point - corner for point in points])
        self.surface.blit(layer, corner)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        start, end = Vector2(start), Vector2(end)
        if start != end:
            side = (end - start).normalize().rotate(90) * max(0.01, width - 1 / self.scale) / 2
            self.polygon([start + side, end + side, end - side, start - side], colour)

    def capsule(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        self.line(start, end, colour, width)
        self.circle(start, width / 2, colour)
        self.circle(end, width / 2, colour)

    def path(self, points: Sequence[Point], colour: Colour, width: float = 1, closed: bool = False) -> None:
        for start, end in pairwise([*points, points[0]] if closed else points):
            self.capsule(start, end, colour, width)

    def arrowhead(self, tip: Point, degrees: float, colour: Colour, size: float = 8) -> None:
        self.polygon([tip, polar(tip, size, degrees + 152), polar(tip, size, degrees - 152)], colour)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        outline = self.pixels(width) if width else 0
        pygame.draw.circle(self.surface, colour, Vector2(centre) * self.scale, radius * self.scale, outline)

    def rect(self, box: Bounds, colour: Colour, width: float = 0, radius: float = 0) -> None:
        area = [round(value * self.scale) for value in box]
        pygame.draw.rect(self.surface, colour, area, self.pixels(width) if width else 0, round(radius * self.scale))

    def stamp(self, image: Surface, centre: Point, flags: int = 0) -> None:
        self.surface.blit(image, image.get_rect(center=Vector2(centre) * self.scale), special_flags=flags)
