"""A hand laser: a thin beam, and the scorch or the flash where it ends."""

from pygame import Vector2

from game.ui.effects.beam import draw_beam
from game.ui.effects.explosion import smoke, sparks
from game.ui.effects.light import glow
from game.ui.kit.easing import clamp
from game.ui.kit.painter import Painter
from game.ui.kit.theme import WHITE, Colour, mix

SECONDS = 0.45


def draw_laser(
    paint: Painter, muzzle: Vector2, end: Vector2, colour: Colour, size: float, age: float, hit: bool
) -> None:
    """`age` is seconds from when it lands. A miss kicks up dust."""
    share, seed = age / SECONDS, int(end.x + end.y)
    if -0.07 < age < SECONDS:
        draw_beam(
            paint, muzzle, muzzle.lerp(end, clamp(1 + age / 0.07)), colour, 15 if hit else 8, min(1, 2 - 2 * share)
        )
    if 0 <= share < 1:
        glow(paint, end, (44 if hit else 20) * size, mix(colour, WHITE, 0.5), 1 - share)
        sparks(paint, end, (46 if hit else 20) * size, 14 if hit else 5, seed, share, colour)
    if 0 <= share < 2.4:
        smoke(paint, end, (9 + 7 * share) * size, seed, 120, min(share * 3, 1 - share / 2.4))
