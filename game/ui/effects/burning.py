"""What comes out of a breach: flame and smoke, a jet of air, or a crystal's light."""

import math
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.effects.explosion import fireball_sprite, smoke
from game.ui.effects.light import add_centred, coarse, glow, glow_sprite
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter, blank
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, WHITE, Colour, dim, mix
from game.ui.preferences import settings

_FRAMES, _A_SECOND = 6, 11
_AIR = (170, 205, 235)


def _frame(clock: float, seed: int) -> int:
    return int(clock * _A_SECOND + seed * 2.3) % _FRAMES if settings.flashes else 0


@sprite
def _flame(radius: int, degrees: int, frame: int) -> Surface:
    image = glow_sprite(radius * 3, dim(FIRE, 0.5)).copy()
    for tongue in range(3):
        out = (tongue + frame % 3 / 3) / 3
        at = Vector2(radius * out * 1.7, radius * 0.25 * math.sin(frame * 2.1 + tongue)).rotate(degrees)
        flame = fireball_sprite(radius * (1.05 - out * 0.5), frame + tongue, 0.1 + out * 0.5)
        add_centred(image, flame, Vector2(image.size) / 2 + at)
    return image


def draw_flame(paint: Painter, at: Vector2, radius: float, drift: float, seed: int, clock: float) -> None:
    """It leans towards `drift` degrees."""
    if settings.flashes:
        paint.add(_flame(coarse(round(radius * paint.scale)), round(drift / 45) % 8 * 45, _frame(clock, seed)), at)
    else:
        glow(paint, at, radius * 3, FIRE)


def draw_plume(paint: Painter, at: Vector2, radius: float, drift: float, seed: int, clock: float) -> None:
    way = Vector2(radius * 6, 0).rotate(drift)
    for puff in range(3):
        life = (clock * 0.4 + puff / 3 + seed * 0.37) % 1
        smoke(
            paint,
            at + way * life,
            radius * (1.1 + stepped(life, 5) * 1.4),
            seed + puff,
            84,
            min(life * 6, 1.5 * (1 - life), 1),
        )


@sprite
def _jet(reach: int, degrees: int, frame: int, colour: Colour) -> Surface:
    """Its middle is half its reach from the breach."""
    way = Vector2(reach, 0).rotate(degrees)
    image, rng = blank((round(abs(way.x) + reach * 0.6), round(abs(way.y) + reach * 0.6))), Random(degrees)
    root = Vector2(image.size) / 2 - way / 2
    for step in range(12):
        out = (step + frame / 3) / 12
        puff = glow_sprite(coarse(round(reach * (0.08 + out * 0.26))), dim(colour, round(0.62 - out * 0.55, 1)))
        add_centred(image, puff, root + way * out)
        for _ in range(2):
            mote = root + way.rotate(rng.uniform(-15, 15)) * ((rng.random() + frame / 3) % 1 * 0.9 + 0.25)
            image.fill(dim(colour, 0.7), (mote, (1, 1)), pygame.BLEND_RGB_ADD)
    return image


def draw_vent(
    paint: Painter, at: Vector2, reach: float, way: float, seed: int, clock: float, colour: Colour = _AIR
) -> None:
    pixels, degrees = coarse(round(reach * paint.scale)), round(way / 30) % 12 * 30
    jet = _jet(pixels, degrees, _frame(clock, seed) % 3, colour if settings.flashes else dim(colour, 0.5))
    paint.add(jet, at + Vector2(pixels / 2 / paint.scale, 0).rotate(degrees))


def draw_leak(paint: Painter, at: Vector2, radius: float, colour: Colour, seed: int, clock: float) -> None:
    """Crystal does not burn. Its light gutters in the crack."""
    glow(paint, at, radius * 2.2, mix(colour, WHITE, 0.3), 0.5 + 0.25 * math.sin(clock * 4 + seed * 1.7))
