"""People, dark against the light. They are seen from behind, unless a visor shows."""

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.scenery.easel import Easel
from game.ui.art.scenery.rocks import facing
from game.ui.kit.canvas import Canvas, rounded_off
from game.ui.kit.pixels import tinted, with_alpha
from game.ui.kit.theme import WHITE, Colour, dim, mix

TALL = 1.8
"""Metres."""
_TORSO = (2, 13), (3, 16), (11.5, 18), (12, 24), (9, 34), (8, 42), (10, 54), (9, 57)
_LEG = (
    (0.4, 52),
    (9.4, 50),
    (9.2, 64),
    (8, 74),
    (8.4, 82),
    (7, 95),
    (8.6, 100),
    (8.6, 100),
    (3, 100),
    (3, 100),
    (3, 86),
    (2.8, 73),
)
_ARMS = (((10, 21), (14, 36), (13.5, 50)), ((10, 21), (16, 36), (8, 44)))
_MARGIN = 16
"""Pixels round a shadow, so that some are left when it is shrunk."""
_SKIN, _HAIR = (170, 120, 96), (50, 40, 40)


def _drawn(height: float, coat: Colour, pose: int, helmet: bool, visor: bool) -> Surface:
    canvas = Canvas((44, 104), height / 100, fineness=2)

    def mirrored(points: tuple[tuple[float, float], ...], side: int) -> list[Vector2]:
        return [Vector2(22 + x * side, y + 2) for x, y in points]

    for side in (1, -1):
        canvas.polygon(rounded_off(mirrored(_LEG, side), 2), dim(coat, 0.55))
        if helmet:
            canvas.path(mirrored(((5, 54), (5.6, 74), (5.4, 94)), side), dim(coat, 0.7), 8.6)
            canvas.path(mirrored(((5.4, 88), (5.6, 99)), side), dim(coat, 0.35), 8.6)
        arm = mirrored(_ARMS[pose >> (side > 0) & 1], side)
        canvas.circle(arm[2] + (0, 2.5), 2.1, coat if helmet else _SKIN)
        canvas.capsule(arm[0], arm[1], dim(coat, 0.85), 6 + 2.4 * helmet)
        canvas.capsule(arm[1], arm[2], dim(coat, 0.85), 4.6 + 2.4 * helmet)
    canvas.capsule((22, 10), (22, 18), _SKIN, 5)
    canvas.polygon(rounded_off([*mirrored(_TORSO, 1), *mirrored(_TORSO, -1)[::-1]], 2), coat)
    canvas.rect((13.8, 43, 16.4, 2.4), dim(coat, 0.35))
    if helmet:
        canvas.circle((22, 10), 8, dim(coat, 1.2))
        canvas.rect((17, 25, 10, 8) if visor else (13, 19, 18, 23), dim(coat, 0.5), radius=3)
        canvas.rect((18, 27, 8, 2.6), WHITE)
        if visor:
            canvas.capsule((19.6, 10), (24.4, 10), (30, 24, 20), 6.4)
    else:
        canvas.capsule((22, 7.4), (22, 9.6), _HAIR, 11)
        if pose > 3:
            canvas.capsule((22, 12), (22.6, 17), _HAIR, 9 if pose % 2 else 5)
        for side in (1, -1):
            canvas.path(mirrored(((5.5, 17.2), (10.5, 18.6)), side), (240, 200, 110), 1.4)
    return canvas.finished()


def add_figure(
    easel: Easel, feet: Vector2, height: float, helmet: bool = False, visor: bool = False, lying: bool = False
) -> None:
    """`height` is in pixels. The edge towards the easel's sun is lit."""
    coat = mix(easel.lit.tint, easel.lit.gas, 0.3) if helmet else mix(dim(easel.own.colour, 0.5), (70, 80, 110), 0.6)
    image = _drawn(max(12, height), coat, 0 if lying else easel.rng.randrange(8), helmet, visor)
    if lying:
        image = pygame.transform.smoothscale_by(pygame.transform.rotate(image, 90), (0.9, 0.72))
    soft = pygame.surfarray.array_alpha(pygame.transform.gaussian_blur(image, max(1, round(height / 55))))
    towards = easel.sun - (feet - (0, height * 0.7))
    rim = facing(soft * np.float32(height / 255 / 15), complex(towards.x, min(towards.y, -height / 3)), 0)
    rgb = pygame.surfarray.array3d(image) * (0.3 + 0.08 * helmet + 0.25 * lying + rim[..., None] * 0.6) + tinted(
        rim**3 * 1.1, easel.lit.air
    )
    figure = with_alpha(rgb, pygame.surfarray.array_alpha(image) / 255)
    easel.picture.blit(figure, figure.get_rect(midbottom=feet + Vector2(0, height / (14 if lying else 50))))


def add_shadow(easel: Easel, feet: Vector2, height: float, way: Vector2) -> None:
    """That of someone who stands there. It reaches `way` from the feet."""
    layer = Surface((abs(way.x) * 2 + height / 2 + _MARGIN, abs(way.y) * 2 + _MARGIN), pygame.SRCALPHA)
    middle, wide = Vector2(layer.size) / 2, Vector2(height / 10, 0)
    outline = [
        middle - wide,
        middle + wide,
        middle + way * 0.8 + wide * 1.5,
        middle + way,
        middle + way * 0.8 - wide * 1.5,
    ]
    pygame.draw.polygon(layer, (0, 0, 0, 130), outline)
    soft = pygame.transform.smoothscale(pygame.transform.smoothscale_by(layer, 0.25), layer.size)
    easel.picture.blit(soft, soft.get_rect(center=feet))
