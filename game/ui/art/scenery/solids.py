"""Convex solids, from which things are built in three dimensions: x to the right, y down and z away."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from pygame import Vector3

from game.ui.kit.pixels import Field
from game.ui.kit.theme import BLACK, Colour

XYZ = Sequence[float]
UPRIGHT = (90, 0, 0)
"""The turns that stand up a thing which was built with z for up, and y for away."""


class Finish(NamedTuple):
    colour: Colour
    panel: float = 0
    """The size of its plates, if it has any."""
    gloss: float = 0.3
    glow: Colour = BLACK
    """Its own light. With plates, each has a different share of it."""
    veins: Colour = BLACK
    """The light in its cracks."""
    stretch: float = 1.7
    """How many times as long as it is wide a plate is."""


WHITE_PLATE, STEEL = Finish((206, 212, 220), 0.17), Finish((112, 124, 142), 0.13, 0.5)
DARK, SOLAR = Finish((52, 58, 72), 0.1, 0.5), Finish((56, 92, 170), 0.085, 0.9, (10, 20, 48), stretch=1)
CRATES = (188, 96, 48), (60, 128, 150), (176, 180, 176), (196, 160, 60), (86, 110, 78), (150, 60, 52)
LAMPLIGHT, ALL_WELL = (255, 206, 130), (110, 255, 160)


def glowing(colour: Colour, panel: float = 0) -> Finish:
    return Finish(BLACK, panel, 0, colour)


class Solid(NamedTuple):
    """All that lies between two outlines, which have as many corners as each other."""

    ends: Field
    finish: Finish

    @property
    def centre(self) -> Field:
        return np.asarray(self.ends.mean((0, 1)))


def loft(first: Sequence[XYZ], second: Sequence[XYZ], finish: Finish) -> Solid:
    return Solid(np.array((first, second), "f"), finish)


def slab(low: XYZ, high: XYZ, finish: Finish) -> Solid:
    """A box between two opposite corners."""
    corners = (low[0], low[1]), (high[0], low[1]), (high[0], high[1]), (low[0], high[1])
    return loft([(x, y, low[2]) for x, y in corners], [(x, y, high[2]) for x, y in corners], finish)


def rod(start: XYZ, end: XYZ, radius: float, finish: Finish, sides: int = 4) -> Solid:
    way = (Vector3(*end) - Vector3(*start)).normalize()
    out = way.cross((1, 0, 0) if abs(way.x) < 0.9 else (0, 1, 0)).normalize() * radius
    rim = [out.rotate((side + 0.5) * 360 / sides, way) for side in range(sides)]
    first, second = ([tuple(each + Vector3(*middle)) for each in rim] for middle in (start, end))
    return loft(first, second, finish)


def _rim(radius: float, z: float, angles: Iterable[float]) -> list[XYZ]:
    return [(radius * np.cos(np.radians(each)), radius * np.sin(np.radians(each)), z) for each in angles]


def lathed(profile: Sequence[tuple[float, float]], sides: int, finish: Finish) -> list[Solid]:
    """Round the z axis. Each step of the profile is a z and a radius."""
    angles = [(side + 0.5) * 360 / sides for side in range(sides)]
    rims = [_rim(max(radius, 1e-3), z, angles) for z, radius in profile]
    return [loft(first, second, finish) for first, second in pairwise(rims)]


def voussoir(section: Sequence[tuple[float, float]], start: float, end: float, finish: Finish) -> Solid:
    """One block of a ring round the z axis, between two angles. Each corner of its section is a z and a radius."""
    first, second = ([_rim(radius, z, [angle])[0] for z, radius in section] for angle in (start, end))
    return loft(first, second, finish)


def hoop(inner: float, outer: float, thickness: float, finish: Finish, step: int = 15) -> list[Solid]:
    """A ring round the z axis, in blocks of so many degrees."""
    section = (-thickness / 2, inner), (-thickness / 2, outer), (thickness / 2, outer), (thickness / 2, inner)
    return [voussoir(section, turn, turn + step, finish) for turn in range(0, 360, step)]


def posed(solids: Iterable[Solid], at: XYZ = (0, 0, 0), turns: XYZ = (0, 0, 0), scale: float = 1) -> list[Solid]:
    """Turned by these degrees about x, then y, then z; then scaled and moved."""
    axes = [Vector3(*axis).rotate_x(turns[0]).rotate_y(turns[1]).rotate_z(turns[2]) for axis in np.eye(3)]
    matrix, offset = np.array(axes, "f") * scale, np.array(at, "f")
    return [Solid(solid.ends @ matrix + offset, solid.finish) for solid in solids]


def radial(solids: Sequence[Solid], angles: Iterable[float]) -> list[Solid]:
    """A copy at each of these angles round the z axis."""
    return [part for angle in angles for part in posed(solids, turns=(0, 0, angle))]
