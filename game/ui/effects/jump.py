"""A ship jumping into the battle or out of it, and an ion storm's lightning."""

import math
from itertools import pairwise
from random import Random

from pygame import Vector2

from game.ui.effects.light import glow, streak
from game.ui.kit.canvas import polar
from game.ui.kit.painter import Painter
from game.ui.kit.theme import SPACE, WHITE, Colour, mix
from game.ui.preferences import settings

_RUN, _LONGEST_WAKE = 7, 260
"""Hull lengths from where a jump is first or last seen; layout units."""


def jump_offset(length: float, heading: float, away: float) -> Vector2:
    """From its place. `away` runs from -1, far astern, through 0 to 1, far ahead."""
    return Vector2(max(160, length * _RUN) * away**3, 0).rotate(heading)


def draw_jump(paint: Painter, place: Vector2, length: float, heading: float, colour: Colour, away: float) -> None:
    """The wake, and the flash where it crosses over."""
    if not 0 < abs(away) < 1:
        return
    at = place + jump_offset(length, heading, away)
    wake = min(_LONGEST_WAKE, (length + 30) * 4 * abs(away))
    streak(paint, polar(at, -wake, heading), at, 5 + min(length, 120) / 4, mix(colour, WHITE, 0.3), 1.4)
    glow(paint, at, min(150, 14 + length * 0.9), mix(colour, WHITE, 0.5), math.sin(math.pi * abs(away)))


def draw_lightning(paint: Painter, at: Vector2, length: float, colour: Colour, seed: int, share: float) -> None:
    """Forks that strike a hull as `share` goes from 0 to 1. With reduced flashing they hold still."""
    if not 0 < share < 1:
        return
    strength, reach = math.sin(math.pi * share), 14 + length * 0.75
    rng = Random(seed * 31 + (int(share * 5) if settings.flashes else 0))
    glow(paint, at, min(160, reach * 1.3), colour, strength * (0.2 if length < 40 else 0.7))
    ink, joints = mix(mix(SPACE, colour, 0.6), WHITE, strength * 0.7), 6 if length < 40 else 14
    for _ in range(1 if length < 40 else 4):
        bearing, bolt = rng.uniform(0, 360), []
        for step in range(joints):
            bearing += rng.uniform(-1, 1) * 110 / joints * (0.6 + step / joints)
            bolt.append(polar(at, reach * (1 - 0.85 * step / joints), bearing))
        for start, end in pairwise(bolt):
            paint.line(start, end, ink, 1 if length < 40 else 1.6)
            if length >= 40 and rng.random() < 0.3:
                paint.line(start, start + (end - start).rotate(rng.choice((-55, 55))) * 1.3, mix(ink, colour, 0.7))
        if length >= 40:
            glow(paint, bolt[-1], 6 + min(length, 200) / 7, mix(colour, WHITE, 0.6), strength)
