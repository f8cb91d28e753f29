"""A presenter's spotlight: all is dimmed but a soft circle."""

import math
from functools import cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, ramp
from game.ui.kit.painter import OPAQUE, blank
from game.ui.kit.sprites import sprite

Circle = tuple[Vector2, float]
DIMMED = 70
"""Of 255: the light that is left outside it."""
AT_THE_POINTER, LEAST, MOST = 0.17, 0.12, 0.4
"""Its radius, as shares of the window's height."""
SOFT_EDGE, RADIUS_STEP, MASTER_RADIUS = 1.35, 1.1, 128
GLIDE = 9
"""How quickly it follows a subject, per second."""


class Spotlight:
    """It is on the subject until the pointer moves, and on the pointer from then until it is put out."""

    def __init__(self) -> None:
        self.on = False
        self.circle: Circle | None = None
        """Where it was last drawn."""
        self._resting: Vector2 | None = None
        self._clock = 0.0

    def toggle(self) -> None:
        self.on, self.circle = not self.on, None

    def draw(self, ui: Frame, subject: Circle | None) -> None:
        if not self.on:
            return
        pointer = ui.controls.pointer
        if self.circle is None:
            self._resting = pointer.copy()
        elif pointer != self._resting:
            self._resting = None
        if self._resting is None:
            self.circle = pointer.copy(), AT_THE_POINTER * ui.height
        else:
            centre, radius = subject or (Vector2(ui.whole.centre), MOST * ui.height)
            radius = clamp(radius, LEAST * ui.height, MOST * ui.height)
            was, share = self.circle or (centre, radius), clamp(1 - math.exp(GLIDE * (self._clock - ui.clock)))
            self.circle = was[0].lerp(centre, share), was[1] + (radius - was[1]) * share
        self._clock = ui.clock
        _dim_all_but(ui.surface, self.circle[0] * ui.scale, self.circle[1] * ui.scale)


def _dim_all_but(surface: Surface, centre: Vector2, radius: float) -> None:
    pool = _pool(round(RADIUS_STEP ** round(math.log(radius * SOFT_EDGE, RADIUS_STEP))))
    whole, place = surface.get_rect(), pool.get_rect(center=centre)
    surface.blit(pool, place, special_flags=pygame.BLEND_RGB_MULT)
    lit = place.clip(whole) or Rect(0, 0, 0, 0)
    for part in (
        Rect(0, 0, whole.width, lit.top),
        Rect(0, lit.bottom, whole.width, whole.height - lit.bottom),
        Rect(0, lit.top, lit.left, lit.height),
        Rect(lit.right, lit.top, whole.width - lit.right, lit.height),
    ):
        if part:
            surface.fill((DIMMED,) * 3, part, pygame.BLEND_RGB_MULT)


@sprite
def _pool(radius: int) -> Surface:
    return pygame.transform.smoothscale(_master(), (2 * radius, 2 * radius))


@cache
def _master() -> Surface:
    master, edge = blank((2 * MASTER_RADIUS,) * 2), MASTER_RADIUS * (1 - 1 / SOFT_EDGE)
    master.fill((DIMMED,) * 3)
    for inward in range(1, MASTER_RADIUS):
        share = ramp(inward, 1, edge)
        light = round(DIMMED + (OPAQUE - DIMMED) * share * share * (3 - 2 * share))
        pygame.draw.circle(master, (light,) * 3, (MASTER_RADIUS,) * 2, MASTER_RADIUS - inward)
    return master
