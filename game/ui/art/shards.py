"""The pieces of a destroyed hull."""

import math
from itertools import pairwise

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom

from game.ui.art.hulls import LIGHTS, upright_length, upright_sprite
from game.ui.art.models import Model
from game.ui.kit.canvas import arc_points
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE


@sprite
def _upright_shard(model: Model, length: int, piece: int, of: int, offset: float) -> Surface:
    hull = upright_sprite(model, -LIGHTS[0], length)
    centre, sweep = Vector2(hull.size) / 2, 360 / of
    middle = -sweep * piece

    def tear(degrees: float) -> list[Vector2]:
        """A jagged line from the centre outwards, the same for the shards on either side of it."""
        bends = ((step, math.sin(step * 2.4 + round(degrees % 360)) * 60 / (step + 2)) for step in range(1, 10))
        return [centre + Vector2(length * step * 0.075, 0).rotate(degrees + bend) for step, bend in bends]

    first, last = middle - sweep / 2, middle + sweep / 2
    outline = [centre, *tear(first), *arc_points(centre, length, first, last, 4), *reversed(tear(last))]
    stencil = Surface(hull.size, pygame.SRCALPHA)
    pygame.draw.polygon(stencil, WHITE, outline)
    stencil.blit(hull, special_flags=pygame.BLEND_RGBA_MULT)
    scorch, embers = Surface(hull.size, 0, 32), Surface(hull.size, 0, 32)
    scorch.fill((176, 168, 166))
    pygame.draw.lines(scorch, (20, 14, 12), True, outline, max(2, length // 14))
    for number, (start, end) in enumerate(pairwise(outline)):
        if (number + piece) % 3:
            pygame.draw.line(
                embers, (255, 90 + number % 4 * 22, 24), start, start.lerp(end, 0.7), max(1, length // 110)
            )
    stencil.blit(pygame.transform.box_blur(scorch, max(1, length // 36)), special_flags=pygame.BLEND_RGB_MULT)
    stencil.blit(pygame.transform.box_blur(embers, max(1, length // 130)), special_flags=pygame.BLEND_RGB_ADD)
    pivot, used = centre + Vector2(length * offset, 0).rotate(middle), stencil.get_bounding_rect()
    half = Vector2(max(pivot.x - used.left, used.right - pivot.x), max(pivot.y - used.top, used.bottom - pivot.y))
    shard = Surface(half * 2 + (2, 2), pygame.SRCALPHA)
    shard.blit(stencil, half - pivot)
    return shard


@sprite
def shard_sprite(model: Model, length: int, heading: float, piece: int, of: int, offset: float) -> Surface:
    """One scorched wedge of a hull, centred `offset` of the length out from the hull's own centre."""
    return rotozoom(
        _upright_shard(model, upright_length(length), piece, of, offset), -heading, length / upright_length(length)
    )
