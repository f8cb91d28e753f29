"""Hull sprites at any length and heading, made from the baked masters.

Lengths here are real pixels, and headings are degrees clockwise from east, as on the screen.
"""

import math
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.paths import ASSETS
from game.ui.art.models import Model, Shape, plan_of
from game.ui.art.plates import both_sides
from game.ui.kit.pixels import load_picture
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, mix

FRAME = 108
"""The side of a master, in hull units."""
MASTER_LENGTHS: dict[Shape, int] = {"tiny": 260, "small": 400, "medium": 540, "large": 700, "huge": 920}
MASTER_LENGTHS |= {"freighter": 600, "station": 640}
LIGHTS = (115, 60)
"""Each hull is baked lit from this many degrees to port. Mirrored, it is lit from as many to starboard."""
SUN = -115


def master_path(model: Model, light: int) -> Path:
    return (
        ASSETS / "hulls" / f"{('concord', 'reaver')[model.faction in ('reavers', 'choir')]}-{model.shape}-{light}.png"
    )


@cache
def half_width(model: Model) -> float:
    """At most this far from keel to wing tip, as a share of the length."""
    return max(abs(y) for plate in plan_of(model).plates for _, y in plate.outline) / 100


def _light_for(heading: float) -> int:
    wanted = (SUN - heading + 180) % 360 - 180
    return min((sign * light for light in LIGHTS for sign in (1, -1)), key=lambda light: abs(light - wanted))


@lru_cache(maxsize=4)
def _master(model: Model, light: int) -> Surface:
    return load_picture(master_path(model, light))


@sprite
def upright_sprite(model: Model, light: int, length: int) -> Surface:
    """Nose to the right, cropped to the hull's width."""
    if length * 3 < MASTER_LENGTHS[model.shape]:
        source = upright_sprite(model, light, MASTER_LENGTHS[model.shape] // 3 + 1)
        scale = length / (MASTER_LENGTHS[model.shape] // 3 + 1)
    else:
        master, scale = _master(model, abs(light)), length / MASTER_LENGTHS[model.shape]
        spare = max(0, int(master.height / 2 - (half_width(model) + 0.02) * MASTER_LENGTHS[model.shape]))
        source = pygame.transform.flip(master.subsurface(master.get_rect().inflate(0, -2 * spare)), False, light > 0)
    return smoothscale(source, (max(2, round(source.width * scale)), max(2, round(source.height * scale))))


def upright_length(length: int) -> int:
    """The next of a few upright lengths, from which a sprite is shrunk as it is turned."""
    return math.ceil(1.25 ** math.ceil(math.log(max(length, 4), 1.25)))


@sprite
def hull_sprite(model: Model, length: int, heading: float) -> Surface:
    light = _light_for(heading)
    if heading % 180 == 0:
        return pygame.transform.rotate(upright_sprite(model, light, length), heading)
    return rotozoom(upright_sprite(model, light, upright_length(length)), -heading, length / upright_length(length))


@sprite
def small_ship_sprite(model: Model, length: int, heading: float, burning: bool) -> Surface:
    """A distant hull with its engines' light painted on, so that it takes one blit."""
    fine = length * 2
    hull = upright_sprite(model, _light_for(heading), fine)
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
        image.fill(mix((0, 0, 0), model.colour, 0.3 if length < 18 else 0.16), special_flags=pygame.BLEND_RGB_ADD)
    turned = rotozoom(image, -heading, 1)
    shrunk = smoothscale(turned, (turned.width // 2, turned.height // 2))
    used = shrunk.get_bounding_rect(8)
    spare = min(used.left, shrunk.width - used.right), min(used.top, shrunk.height - used.bottom)
    return shrunk.subsurface(shrunk.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


@sprite
def ghost_sprite(model: Model, length: int, heading: float) -> Surface:
    """A see-through outline: where a ship would be."""
    hull = hull_sprite(model, length, heading)
    ghost = pygame.transform.grayscale(hull)
    ghost.fill((*model.colour, 120), special_flags=pygame.BLEND_RGBA_MULT)
    if len(outline := pygame.mask.from_surface(hull).outline()) > 2:
        pygame.draw.aalines(ghost, model.colour, True, outline)
    return ghost
