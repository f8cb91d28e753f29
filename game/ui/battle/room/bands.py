"""The range bands, drawn as front lines: inside each, a ship is within that band of the nearest enemy."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

from game.motion.handling import Points
from game.rules.terms import Band
from game.text import spaced
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import SPACE, TEXT, Colour, dim, mix
from game.ui.kit.widgets import pill
from game.ui.stage.map.rings import HAZE_DEPTH, HAZE_LINK, haze_sprite, limits_of
from game.ui.stage.map.room import Room
from game.ui.stage.map.scene import Scene

LABEL_TYPE, LABEL_GAP = 17, 6
FADES_FROM, FADED_AT, LEVELS = 0.75, 1.15, 4
"""Radians from the way to the side whose line it is. Beyond the last, a line would only run round the enemy's rear."""
OVERLAP = 1.5
"""Layout units by which one arc may run on into the next, so that they meet."""
FEWEST_LINKS, HAZE_STEP = 12, 10
_GROUND = 24, 28, 48
MOST_LINKS, FINENESS = 2000, 3
"""The second is the points of a line to each link of its haze."""


class Front(NamedTuple):
    """Part of one ring, on the screen."""

    side: int
    ring: int
    points: list[complex]
    outward: list[complex]
    levels: list[int]


@lru_cache(maxsize=4)
def fronts(
    stations: tuple[tuple[complex, ...], ...], radii: tuple[float, ...], size: complex, fineness: int = FINENESS
) -> list[Front]:
    """`stations` are each side's. A side's line is the outline of the circles round its enemies, where it faces it."""
    found = []
    for side, (own, theirs) in enumerate((stations, stations[::-1]) if all(stations) else ()):
        centres = np.array(theirs)
        if side and radii and abs(centres[:, None] - own).min() > radii[-1]:
            break  # so far apart, the two sides' lines would cross, and read out of order
        heading = np.angle(np.mean(own) - centres.mean())
        for ring, radius in enumerate(radii):
            angles = np.linspace(
                -FADED_AT,
                FADED_AT,
                min(MOST_LINKS, max(FEWEST_LINKS, int(2 * FADED_AT * radius / HAZE_LINK * fineness))),
            )
            ways = np.exp(1j * (heading + angles))
            levels = np.ceil(np.clip((FADED_AT - abs(angles)) / (FADED_AT - FADES_FROM), 0.01, 1) * LEVELS).astype(int)
            for centre, run in _arcs(centres, ways, radius, size):
                points = (centre + ways[run] * radius).tolist()
                found.append(Front(side, ring, points, ways[run].tolist(), levels[run].tolist()))
    return found


def _arcs(centres: Points, ways: Points, radius: float, size: complex) -> Iterator[tuple[complex, slice]]:
    """The runs of `ways` in which each centre's circle is on the screen, and lies in no other."""
    along = (centres[:, None] * ways.conj()).real.astype(np.float32)
    needed = (abs(centres[:, None] - centres) ** 2 / (2 * radius)).astype(np.float32)
    outermost = (along[None] - needed[..., None]).max(axis=1) <= along + OVERLAP
    rows = np.flatnonzero(outermost.any(axis=1))
    off, shown = centres[rows, None] + ways * radius - size / 2, np.zeros((len(rows), len(ways) + 2), bool)
    shown[:, 1:-1] = outermost[rows] & (abs(off.real) < size.real * 0.53) & (abs(off.imag) < size.imag / 2)
    edges = np.argwhere(shown[:, 1:] != shown[:, :-1]).tolist()
    for (row, start), (_, stop) in zip(edges[::2], edges[1::2], strict=True):
        yield centres[rows[row]], slice(start, stop)


def fronts_of(scene: Scene, moving: bool) -> list[Front]:
    timeline, camera, share = scene.timeline, scene.camera, scene.timeline.beats["move"].share(scene.time)
    share = share * share * (3 - 2 * share)
    stations: tuple[list[complex], ...] = [], []
    for old, new in zip(timeline.before.squadrons, timeline.after.squadrons, strict=True):
        if timeline.ships_left(old.id, scene.time):
            at = complex(*old.station) + (complex(*new.station) - complex(*old.station)) * (share if old.units else 1)
            stations[old.side].append(complex(*camera.point(at)) - camera.shake)
    radii = tuple(limit * camera.view.zoom for limit in limits_of(timeline.before.rules))
    size = complex(scene.ui.width, scene.ui.height)
    return fronts(tuple(map(tuple, stations)), radii, size, 1 if moving else FINENESS)


@sprite
def _haze(colour: Colour, level: int, degrees: int, scale: float) -> pygame.Surface:
    level_link = haze_sprite(dim(colour, 0.17 * level / LEVELS), 0, scale)
    turned = pygame.transform.rotate(level_link, -degrees)
    return turned.subsurface(level_link.get_rect(center=turned.get_rect().center)).copy()


def draw_bands(scene: Scene, all_fronts: list[Front], moving: bool) -> None:
    """While they move they are plain lines, which are quicker."""
    ui, scale, lights = scene.ui, scene.ui.scale, []
    draw_lines = pygame.draw.lines if moving else pygame.draw.aalines
    for front in all_fronts:
        colour = ui.sides[front.side]
        for point, outward, level in (
            () if moving else list(zip(front.points, front.outward, front.levels, strict=True))[1::FINENESS]
        ):
            degrees = round(math.degrees(math.atan2(outward.imag, outward.real)) / HAZE_STEP) * HAZE_STEP
            image = _haze(colour, level, degrees, scale)
            at = (point - outward * HAZE_DEPTH / 2) * scale
            lights.append((image, (at.real - image.width / 2, at.imag - image.height / 2)))
        done = 0
        for level, run in groupby(front.levels):
            count = len(list(run))
            line = [(at.real * scale, at.imag * scale) for at in front.points[done : done + count + 1]]
            done += count
            if line[1:]:
                draw_lines(ui.surface, mix(_GROUND, colour, 0.75 * level / LEVELS), False, line)
    ui.surface.fblits(lights, pygame.BLEND_RGB_ADD)


def _spots(own: list[Front], outside: float, area: FRect) -> Iterator[tuple[float, float]]:
    """Beside the bright part of these lines, from the top down."""
    beside = [
        front.points[place] + front.outward[place] * outside
        for front in own
        for place in range(0, len(front.points), FINENESS)
        if front.levels[place] == LEVELS
    ]
    inner = area.inflate(-abs(outside), -LABEL_TYPE)
    spots = ((at.real, at.imag) for at in sorted(beside, key=lambda at: at.imag))
    return (spot for spot in spots if inner.collidepoint(spot))


def label_bands(room: Room, bands: list[Band], all_fronts: list[Front]) -> None:
    """Each name stands inside its band's line, or else outside the one before."""
    for side, (place, band) in product((0, 1), enumerate(bands)):
        colour = room.ui.sides[side]
        spans = [(spaced(band).upper(), mix(colour, TEXT, 0.15))]
        size = room.pill_size(spans, LABEL_TYPE)
        spots = (
            spot
            for ring, way in ((place, -1), (place - 1, 1))
            for spot in _spots(
                [front for front in all_fronts if (front.side, front.ring) == (side, ring)],
                way * (size.x / 2 + LABEL_GAP),
                room.area,
            )
        )
        if box := room.claim(size, spots):
            pill(room.ui, spans, box.center, mix(SPACE, colour, 0.25), LABEL_TYPE)
