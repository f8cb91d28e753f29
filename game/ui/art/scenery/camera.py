"""Solids seen in perspective and lit, by a camera at the origin."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.art.scenery.brush import grain
from game.ui.art.scenery.solids import XYZ, Solid
from game.ui.art.skies.brushes import ramp
from game.ui.kit.pixels import Field
from game.ui.kit.theme import BLACK, Colour

_FINENESS, _BATCH = 1.5, 30_000


class Bulb(NamedTuple):
    at: XYZ
    colour: Colour
    strength: float = 1
    reach: float = 1e6
    """The distance at which its light has halved."""


class Air(NamedTuple):
    bulbs: Sequence[Bulb]
    ambient: Colour
    fog: Colour = BLACK
    clear: float = 0
    lost: float = 1e6
    """The fog begins at the depth `clear`, and hides everything from this one."""


def _dot(first: Field, second: Field) -> Field:
    return np.asarray(first[0] * second[0] + first[1] * second[1] + first[2] * second[2])


def _column(values: XYZ) -> Field:
    return np.array(values, "f")[:, None]


def _faces(solid: Solid) -> Iterator[tuple[Field, list[float]]]:
    """The corners of each face that the camera sees, and its row of the table that `_lit` reads."""
    (first, second), finish, centre = solid.ends, solid.finish, solid.centre
    plating = finish.panel, finish.gloss, finish.stretch
    sides = np.stack((first, second, np.roll(second, -1, 0), np.roll(first, -1, 0)), 1)
    for faces in (sides, solid.ends):
        half = faces.shape[1] // 2
        normals = np.cross(faces[:, half] - faces[:, 0], faces[:, -1] - faces[:, 1])
        normals *= np.sign(((faces.mean(1) - centre) * normals).sum(1))[:, None]
        normals /= np.linalg.norm(normals, axis=1)[:, None] + 1e-12
        along = faces[:, 1] - faces[:, 0]
        along /= np.linalg.norm(along, axis=1)[:, None] + 1e-12
        table = np.hstack((normals, along, np.cross(normals, along), faces[:, 0]))
        for seen in np.flatnonzero((normals * faces[:, 0]).sum(1) < 0):
            yield faces[seen], [*table[seen], *finish.colour, *finish.glow, *finish.veins, *plating]


def _lit(rows: Field, ray: Field, edge: Field, air: Air) -> Field:
    """Each column of `rows` is the face that a ray meets."""
    normal, along, across, origin, colour, glow, veins = (rows[first : first + 3] for first in range(0, 21, 3))
    panel, gloss, stretch = rows[21:]
    place = ray * np.clip(_dot(origin, normal) / np.minimum(_dot(ray, normal), -1e-4), 0, origin[2] + 60)
    u, v, size = _dot(place - origin, along), _dot(place - origin, across), np.where(panel > 0, panel, 1e3)
    course, row = u / (size * stretch), v / size
    lot = np.sin(np.floor(course) * 12.99 + np.floor(row) * 78.23 + origin[0] * 5) * 437.5 % 1
    along_it, across_it = abs(course % 1 - 0.5), abs(row % 1 - 0.5)
    vent = (lot > 0.9) & (along_it < 0.25) & (across_it < 0.22) & (course * 9 % 1 < 0.5) & (glow[0] + glow[1] == 0)
    seam = np.maximum(np.maximum(ramp(along_it, 0.475, 0.495), ramp(across_it, 0.46, 0.49)), vent) * (panel > 0)
    wear = grain((u + origin[0] + 1j * (v + origin[1])) * 110, 1)
    paint = colour / 255 * ((0.92 + 0.16 * lot * (panel > 0)) * (1 - 0.42 * seam) * (1 + 0.085 * wear) + edge * 0.45)
    eye = ray / -np.sqrt(_dot(ray, ray))
    light = paint * _column(air.ambient) * (1 - 0.35 * normal[1])
    for bulb in air.bulbs:
        way = _column(bulb.at) - place
        distance = np.sqrt(_dot(way, way))
        way /= distance
        half, square = way + eye, np.maximum(_dot(normal, way), 0)
        glint = (np.maximum(_dot(normal, half), 0) ** 2 / (_dot(half, half) + 1e-6)) ** 14 * np.minimum(square * 6, 1)
        shine = paint * square + glint * gloss * (1 - seam) * (1 + 0.2 * wear)
        light += shine * (bulb.strength / (1 + (distance / bulb.reach) ** 2)) * _column(bulb.colour)
    light += glow * np.where(panel > 0, (0.2 + lot**3) * (1 - seam), 1)
    light += veins * (np.exp(-abs(wear) * 5) * 0.45 + np.exp(-abs(u) * 1.1) * 0.7 + edge * 0.55)
    return np.asarray(
        light + (_column(air.fog) - light) * np.clip((place[2] - air.clear) / (air.lost - air.clear), 0, 1)
    )


class Camera(NamedTuple):
    centre: Vector2
    focal: float
    """The pixels that one unit takes at a depth of one."""

    def sees(self, point: XYZ | Field) -> Vector2:
        return self.centre + Vector2(float(point[0]), float(point[1])) * self.focal / float(point[2])

    def behind(self, pixel: Vector2, depth: float) -> tuple[float, float, float]:
        """The point at this depth that is seen there."""
        x, y = (pixel - self.centre) * depth / self.focal
        return x, y, depth

    def shoot(self, picture: Surface, layers: Sequence[Sequence[Solid]], air: Air) -> None:
        """Each layer is painted over those before it, from its farthest solid to its nearest."""
        solids = [each for layer in layers for each in sorted(layer, key=lambda it: -float((it.centre**2).sum()))]
        faces = [face for solid in solids for face in _faces(solid)]
        outlines = [corners[:, :2] / corners[:, 2:] * self.focal + np.array(self.centre) for corners, _ in faces]
        low, high = np.vstack(outlines).min(0), np.vstack(outlines).max(0)
        area = Rect(FRect(low.tolist(), (high - low).tolist())).inflate(4, 4).clip(picture.get_rect())
        if not area:
            return
        marks = Surface(Vector2(area.size) * _FINENESS, 0, 32)
        for number, outline in enumerate(outlines, 1):
            corners = ((outline - area.topleft) * _FINENESS).tolist()
            pygame.draw.polygon(marks, number * 2, corners)
            pygame.draw.lines(marks, number * 2 + 1, True, corners, max(1, round(picture.height / 600)))
        image = self._develop(pygame.surfarray.pixels2d(marks), np.array([row for _, row in faces], "f").T, area, air)
        image = pygame.transform.smoothscale(image, area.size)
        picture.blit(image, area, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _develop(self, marks: Field, table: Field, area: Rect, air: Air) -> Surface:
        """A mark is twice the number of the face that is there, and one more on its edge."""
        image = Surface(marks.shape, pygame.SRCALPHA)
        rgb, alpha = pygame.surfarray.pixels3d(image), pygame.surfarray.pixels_alpha(image)
        (left, top), band = area.topleft - self.centre, 1 + _BATCH // len(marks)
        for first in range(0, marks.shape[1], band):
            y, x = np.nonzero(marks.T[first : first + band])
            y += first
            alpha[x, y] = 255
            ray = np.array((x / _FINENESS + left, y / _FINENESS + top, np.full(len(x), self.focal)), "f") / self.focal
            mark = marks[x, y]
            rgb[x, y] = np.clip(_lit(table.take(mark // 2 - 1, 1), ray, (mark % 2).astype("f"), air), 0, 255).T
        return image
