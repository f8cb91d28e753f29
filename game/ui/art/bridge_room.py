"""The empty bridge, seen from above: floor, walls, viewscreen and lamps, calm or under red alert."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.bridge_layout import SIZE, WALLS, seats
from game.ui.art.liveries import CURVED, FLOORS, LIVERIES, METALS
from game.ui.effects.light import glow_sprite
from game.ui.kit.canvas import Canvas, Point, arc_points, rounded_off
from game.ui.kit.pixels import tinted, to_surface
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, PANEL, SPACE, WHITE, dim, mix

INK = (8, 10, 16)
_LAMPS = ((42, 46), (322, 46), (16, 108), (348, 108), (112, 226), (252, 226))


@lru_cache(maxsize=8)  # too slow to make again whenever a great battle has pushed it out of the sprites
def room_sprite(livery: int, crew: int, alert: bool, scale: float) -> Surface:
    room = _deck(livery, crew, scale).copy()
    x, y = np.indices((SIZE[0] // 4, SIZE[1] // 4), np.float32) * 4
    light = np.zeros((*x.shape, 3), np.float32) + ((190, 108, 108) if alert else (140, 148, 168))
    for seat in seats(crew):
        light = light + tinted(
            np.exp(-((x - seat.x) ** 2 + (y - seat.y) ** 2) / (38 * seat.size) ** 2), (120, 128, 124)
        )
    room.blit(pygame.transform.smoothscale(to_surface(light), room.size), special_flags=pygame.BLEND_RGB_MULT)
    room.blit(_walls(livery, scale))
    colour = CASUALTY if alert else LIVERIES[livery]
    lights = [((182, 26), 70, dim(LIVERIES[livery], 0.2))]
    lights += [
        (lamp, radius, paint)
        for lamp in _LAMPS
        for radius, paint in ((34, dim(colour, 0.5)), (6, mix(colour, WHITE, 0.6)))
    ]
    for at, radius, paint in lights:
        lamp = glow_sprite(max(2, round(radius * scale)), paint)
        room.blit(lamp, lamp.get_rect(center=Vector2(at) * scale), special_flags=pygame.BLEND_RGB_ADD)
    return room


@sprite
def _deck(livery: int, crew: int, scale: float) -> Surface:
    floor, rng, leader = FLOORS[livery], Random(livery), seats(crew)[0]
    canvas, dais = Canvas(SIZE, scale, dim(floor, 0.66), clear=False, fineness=2), (leader.x, leader.y)
    if livery in CURVED:
        for radius in range(40, 260, 26):
            for angle in range(0, 360, 18):
                outer = arc_points(dais, radius + 25, angle + 0.3, angle + 17.7, 3)
                canvas.polygon(
                    outer + arc_points(dais, radius, angle + 17.7, angle + 0.3, 3), dim(floor, rng.uniform(0.9, 1.06))
                )
    else:
        for x in range(0, SIZE[0], 26):
            for y in range(0, SIZE[1], 26):
                canvas.rect((x + 0.5, y + 0.5, 25, 25), dim(floor, rng.uniform(0.9, 1.06)), radius=1.5)
    canvas.rect((164, 20, 36, 220), dim(floor, 0.7))
    for y in range(24, 236, 5):
        canvas.rect((168, y, 28, 1.5), dim(floor, 1.05))
    for ring, colour in (
        (39, dim(floor, 0.4)),
        (36.5, dim(METALS[livery], 0.8)),
        (34, dim(floor, 1.2)),
        (25, dim(floor, 0.95)),
    ):
        canvas.polygon(
            arc_points(dais, ring * min(1.2, leader.size), 22.5, 382.5, 40 if livery in CURVED else 8), colour
        )
    for x in (15, 331) if crew <= 3 else (331,) if crew == 4 else ():
        _lockers(canvas, x, livery)
    return canvas.finished()


def _lockers(canvas: Canvas, x: float, livery: int) -> None:
    for y in (92, 116, 140, 164):
        canvas.rect((x, y, 18, 21), INK, radius=2)
        canvas.rect((x + 1, y + 1, 16, 19), dim(METALS[livery], 0.66), radius=2)
        for lamp in range(3):
            canvas.rect((x + 4, y + 4 + lamp * 5, 4, 2), LIVERIES[livery] if (lamp + y // 24) % 3 else INK)


def _inset(outline: Sequence[Point], amount: float) -> list[Vector2]:
    centre = Vector2(SIZE) / 2
    shrink = Vector2(1 - amount / centre.x, 1 - amount / centre.y)
    return [centre + (Vector2(point) - centre).elementwise() * shrink for point in outline]


@sprite
def _walls(livery: int, scale: float) -> Surface:
    canvas, metal, accent, rng = Canvas(SIZE, scale, fineness=2), METALS[livery], LIVERIES[livery], Random(2)
    canvas.surface.fill(PANEL)
    layers = [(-2, INK), (0, metal), (1.5, dim(metal, 0.5)), (7, dim(metal, 0.85))]
    for amount, colour in (*layers, (8.5, (0, 0, 0, 150)), (11, (0, 0, 0, 70)), (15, (0, 0, 0, 0))):
        outline = _inset(rounded_off(WALLS) if livery in CURVED else WALLS, amount)
        pygame.draw.polygon(canvas.surface, colour, [point * canvas.scale for point in outline])
    canvas.rect((158, 223, 48, 12), INK, radius=2)
    for x in (160, 183):
        canvas.rect((x, 225, 21, 8), metal, radius=1)
    screen = [(112, 10), (252, 10), (242, 31), (122, 31)]
    canvas.polygon(screen, SPACE)
    for _ in range(26):
        canvas.circle((rng.uniform(124, 240), rng.uniform(13, 29)), 0.7, dim(WHITE, rng.uniform(0.4, 1)))
    canvas.path(screen, accent, 1.2, closed=True)
    canvas.circle((182, 20.5), 6, accent, 1)
    canvas.arrowhead((182, 24), 90, WHITE, 7)
    return canvas.finished()
