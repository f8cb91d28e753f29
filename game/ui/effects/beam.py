"""A beam: one straight unbroken line, with a white core and a halo in its side's colour."""

import pygame
from pygame import Vector2

from game.ui.effects.light import LINK, glow, link_sprite
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter
from game.ui.kit.theme import WHITE, Colour, dim, mix
from game.ui.preferences import settings


def draw_beam(paint: Painter, start: Vector2, end: Vector2, colour: Colour, width: float, strength: float) -> None:
    span, strength = (end - start) * paint.scale, stepped(strength if settings.flashes else strength / 2, 6)
    length, degrees = span.as_polar()
    if length < 2 or not strength:
        return
    link = link_sprite(max(3, round(width * paint.scale / 4) * 2), round(degrees / 3) * 3 % 180, dim(colour, strength))
    step = span * LINK / length
    (x, y), (across, down) = start * paint.scale - Vector2(link.size) / 2 + (0.5, 0.5) + step / 2, step
    links = [(link, (x + across * index, y + down * index)) for index in range(min(400, round(length / LINK)))]
    paint.surface.fblits(links, pygame.BLEND_RGB_ADD)
    if strength > 0.3:
        core = mix(dim(colour, strength), WHITE, strength**2)
        paint.line(start, end, core, 2 if width * strength > 17 else 1)
    glow(paint, start, width * 0.9, mix(colour, WHITE, 0.5), strength)
