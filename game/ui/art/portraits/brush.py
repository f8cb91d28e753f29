"""A bust is drawn front-on in a 100-unit square, with x measured from the nose, and bent into a three-quarter view."""

import pygame
from pygame import Surface, Vector2

from game.ui.art.portraits.features import Features
from game.ui.art.portraits.outlines import Outline, moved, spline
from game.ui.kit.painter import OPAQUE
from game.ui.kit.theme import WHITE, Colour, mix

INK, STEEL, SNOW = (22, 16, 26), (150, 168, 194), (252, 252, 255)


def shade(colour: Colour, depth: float = 1) -> Colour:
    """Shadows lean towards plum, never grey."""
    red, green, blue = colour
    return mix(colour, (round(red * 0.66 + 4), round(green * 0.54 + 2), round(blue * 0.62 + 10)), depth)


class Brush:
    def __init__(self, pixels: int, looks: Features, zoom: float) -> None:
        self.surface, self._layer, self._stencil = (Surface((pixels, pixels), pygame.SRCALPHA) for _ in range(3))
        self.looks, self._zoom = looks, zoom * pixels / 100
        self.on_head = True
        """Whether what is drawn turns and tilts with the head, or lies on the body."""

    def _place(self, point: Vector2) -> Vector2:
        (x, y), looks = point, self.looks
        if self.on_head:
            x = (x + 3.6 * max(0, 1 - (x / 18) ** 2)) * looks.width
            y = y if y < 44 else 44 + (y - 44) * looks.length
            at = Vector2(x, y - 62).rotate(looks.tilt) + Vector2(0, 21)
        else:
            at = Vector2((x + 3 * max(0, 1 - (x / 30) ** 2)) * (0.92 if looks.soft else 1.04) - 1.5, y - 42)
        return at * self._zoom + Vector2(self.surface.width * 0.5, self.surface.height * 0.44)

    def _paint(self, curve: list[Vector2], colour: Colour, alpha: int, inside: Outline | None) -> None:
        placed = [self._place(point) for point in curve]
        if alpha == OPAQUE and not inside:
            pygame.draw.polygon(self.surface, colour, placed)
            return
        box = pygame.draw.polygon(self._layer, (*colour, alpha), placed)
        if inside:
            self._stencil.fill(0, box)
            pygame.draw.polygon(self._stencil, WHITE, [self._place(point) for point in spline(inside)])
            self._layer.blit(self._stencil, box, box, pygame.BLEND_RGBA_MULT)
        self.surface.blit(self._layer, box, box)
        self._layer.fill(0, box)

    def fill(self, points: Outline, colour: Colour, alpha: int = OPAQUE, inside: Outline | None = None) -> None:
        self._paint(spline(points), colour, alpha, inside)

    def stroke(
        self,
        points: Outline,
        colour: Colour,
        width: float,
        alpha: int = OPAQUE,
        inside: Outline | None = None,
        taper: float = 0.85,
    ) -> None:
        line, left, right = spline(points, closed=False), [], []
        for index, point in enumerate(line):
            along = line[min(index + 1, len(line) - 1)] - line[max(index - 1, 0)]
            swell = 1 - taper * (2 * index / (len(line) - 1) - 1) ** 2
            side = along.normalize().rotate(90) * width * swell / 2 if along else Vector2()
            left.append(point + side)
            right.append(point - side)
        self._paint(left + right[::-1], colour, alpha, inside)

    def ring(self, points: Outline, colour: Colour, width: float) -> None:
        self.stroke([*points, *points[:2]], colour, width, taper=0)

    def solid(self, points: Outline, colour: Colour, offset: tuple[float, float] = (-3.5, -2)) -> None:
        """A shape with its shadow tone along the lower right."""
        self.fill(points, shade(colour))
        self.fill(moved(points, *offset), colour, inside=points)
