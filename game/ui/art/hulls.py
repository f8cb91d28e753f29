"""Hull sprites at any length and heading, made from the baked masters.

Lengths here are real pixels, and headings are degrees clockwise from east, as on the screen.
"""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.ui.art.assembly import assembled
from game.ui.art.masters import LIGHTS as LIGHTS
from game.ui.art.models import Model, plan_of
from game.ui.art.plates import both_sides
from game.ui.art.rigging import reach_of
from game.ui.kit.pixels import trimmed
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, dim, mix

SUN = -115
FITTED = 40
"""The length from which a distant ship shows its design's fit. Below it, all of one hull share their sprites."""
_THUMBNAIL = 128
"""Shorter sprites are shrunk from one of this length."""
_LIFTS = {"choir": 0.7, "guild": 1.5}
"""How much more than others a distant hull needs brightening."""


@lru_cache(maxsize=512)
def half_width(model: Model) -> float:
    """At most this far from keel to wing tip, as a share of the length."""
    return reach_of(model).y * model.fit.beam / 100


def light_for(heading: float) -> int:
    wanted = (SUN - heading + 180) % 360 - 180
    return min((sign * light for light in LIGHTS for sign in (1, -1)), key=lambda light: abs(light - wanted))


@sprite
def upright_sprite(model: Model, light: int, length: int) -> Surface:
    """Nose to the right, centred on the hull's centre and cropped to its width."""
    if length >= _THUMBNAIL:
        return assembled(model, light, length)
    source, scale = upright_sprite(model, light, _THUMBNAIL), length / _THUMBNAIL
    return smoothscale(source, (max(2, round(source.width * scale)), max(2, round(source.height * scale))))


def upright_length(length: int) -> int:
    """The next of a few upright lengths, from which a sprite is shrunk as it is turned."""
    return math.ceil(1.25 ** math.ceil(math.log(max(length, 4), 1.25)))


def turned_hull(model: Model, length: int, heading: float) -> Surface:
    light = light_for(heading)
    if heading % 180 == 0:
        return pygame.transform.rotate(upright_sprite(model, light, length), heading)
    return rotozoom(upright_sprite(model, light, upright_length(length)), -heading, length / upright_length(length))


hull_sprite = sprite(turned_hull)


def seen_from_afar(model: Model, length: int) -> Model:
    return model if length >= FITTED else model.plain


def small_ship(model: Model, length: int, heading: float, burning: bool) -> Surface:
    """A distant hull with its engines' light painted on, so that it takes one blit."""
    fine = length * 2
    hull = upright_sprite(model, light_for(heading), fine)
    image = Surface((fine * 2, hull.height + 2), pygame.SRCALPHA)
    image.fill((*model.colour, 0))
    centre = Vector2(image.size) / 2
    for x, y, width in both_sides(plan_of(model).engines):
        nozzle, half = centre + Vector2(x + 3, y) * fine / 100, max(1.2, width * fine / 170)
        for reach, alpha in ((1, 70), (0.6, 150), (0.3, 240)):
            tail = nozzle - (min(0.48 * fine, half * (12 if burning else 6)) * reach, 0)
            colour = (*mix(model.colour, WHITE, 0.7 - reach * 0.7), alpha)
            pygame.draw.polygon(image, colour, [nozzle - (0, half), nozzle + (0, half), tail])  # noqa: RUF005
    image.blit(hull, hull.get_rect(center=centre))
    if length < 30:  # so few pixels average out dark
        lift = (0.3 if length < 18 else 0.16) * _LIFTS.get(model.faction, 1)
        image.fill(dim(model.colour, lift), special_flags=pygame.BLEND_RGB_ADD)
    if length >= FITTED:  # a coarser way, which is quicker
        return trimmed(rotozoom(image, -heading, 0.5))
    turned = rotozoom(image, -heading, 1)
    return trimmed(smoothscale(turned, (turned.width // 2, turned.height // 2)))


small_ship_sprite = sprite(small_ship)


@sprite
def ghost_sprite(model: Model, length: int, heading: float) -> Surface:
    """A see-through outline: where a ship would be."""
    hull = hull_sprite(model, length, heading)
    ghost = pygame.transform.grayscale(hull)
    ghost.fill((*model.colour, 120), special_flags=pygame.BLEND_RGBA_MULT)
    if len(outline := pygame.mask.from_surface(hull).outline()) > 2:
        pygame.draw.aalines(ghost, model.colour, True, outline)
    return ghost
