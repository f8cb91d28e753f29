"""Hull sprites at any length and heading, made from the baked masters.

Lengths here are real pixels, and headings are degrees clockwise from east, as on the screen.
"""

import math
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.paths import ASSETS
from game.ui.art.civil import CIVIL
from game.ui.art.concord import CONCORD
from game.ui.art.plates import both_sides
from game.ui.art.reaver import REAVER
from game.ui.kit.canvas import arc_points
from game.ui.kit.pixels import load_picture
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import SIDES, WHITE, mix

Shape = str
"""Which hull is drawn: a size of warship, or one of the civil looks."""
PLANS = (CONCORD | CIVIL, REAVER | CIVIL)
FRAME = 108
"""The side of a master, in hull units."""
MASTER_LENGTHS: dict[Shape, int] = {"tiny": 260, "small": 400, "medium": 540, "large": 700, "huge": 920}
MASTER_LENGTHS |= {"freighter": 600, "station": 640}
LIGHTS = (115, 60)
"""Each hull is baked lit from this many degrees to port. Mirrored, it is lit from as many to starboard."""
SUN = -115


def master_path(side: int, shape: Shape, light: int) -> Path:
    return ASSETS / "hulls" / f"{('concord', 'reaver')[side]}-{shape}-{light}.png"


@cache
def half_width(side: int, shape: Shape) -> float:
    """At most this far from keel to wing tip, as a share of the length."""
    return max(abs(y) for plate in PLANS[side][shape].plates for _, y in plate.outline) / 100


def _light_for(heading: float) -> int:
    wanted = (SUN - heading + 180) % 360 - 180
    return min((sign * light for light in LIGHTS for sign in (1, -1)), key=lambda light: abs(light - wanted))


@lru_cache(maxsize=4)
def _master(side: int, shape: Shape, light: int) -> Surface:
    return load_picture(master_path(side, shape, light))


@sprite
def _upright(side: int, shape: Shape, light: int, length: int) -> Surface:
    """Nose to the right, cropped to the hull's width."""
    if length * 3 < MASTER_LENGTHS[shape]:
        source = _upright(side, shape, light, MASTER_LENGTHS[shape] // 3 + 1)
        scale = length / (MASTER_LENGTHS[shape] // 3 + 1)
    else:
        master, scale = _master(side, shape, abs(light)), length / MASTER_LENGTHS[shape]
        spare = max(0, int(master.height / 2 - (half_width(side, shape) + 0.02) * MASTER_LENGTHS[shape]))
        source = pygame.transform.flip(master.subsurface(master.get_rect().inflate(0, -2 * spare)), False, light > 0)
    return smoothscale(source, (max(2, round(source.width * scale)), max(2, round(source.height * scale))))


def _sized(length: int) -> int:
    """The next of a few upright lengths, from which a sprite is shrunk as it is turned."""
    return math.ceil(1.25 ** math.ceil(math.log(max(length, 4), 1.25)))


@sprite
def hull_sprite(side: int, shape: Shape, length: int, heading: float) -> Surface:
    light = _light_for(heading)
    if heading % 180 == 0:
        return pygame.transform.rotate(_upright(side, shape, light, length), heading)
    return rotozoom(_upright(side, shape, light, _sized(length)), -heading, length / _sized(length))


@sprite
def small_ship_sprite(side: int, shape: Shape, length: int, heading: float, burning: bool) -> Surface:
    """A distant hull with its engines' light painted on, so that it takes one blit."""
    fine = length * 2
    hull = _upright(side, shape, _light_for(heading), fine)
    image = Surface((fine * 2, hull.height + 2), pygame.SRCALPHA)
    image.fill((*SIDES[side], 0))
    centre = Vector2(image.size) / 2
    for x, y, width in both_sides(PLANS[side][shape].engines):
        nozzle, half = centre + Vector2(x + 3, y) * fine / 100, max(1.2, width * fine / 170)
        for reach, alpha in ((1, 70), (0.6, 150), (0.3, 240)):
            tail = nozzle - (min(0.48 * fine, half * (12 if burning else 6)) * reach, 0)
            colour = (*mix(SIDES[side], WHITE, 0.7 - reach * 0.7), alpha)
            pygame.draw.polygon(image, colour, [nozzle - (0, half), nozzle + (0, half), tail])  # noqa: RUF005
    image.blit(hull, hull.get_rect(center=centre))
    if length < 30:  # so few pixels average out dark
        image.fill(mix((0, 0, 0), SIDES[side], 0.3 if length < 18 else 0.16), special_flags=pygame.BLEND_RGB_ADD)
    turned = rotozoom(image, -heading, 1)
    shrunk = smoothscale(turned, (turned.width // 2, turned.height // 2))
    used = shrunk.get_bounding_rect(8)
    spare = min(used.left, shrunk.width - used.right), min(used.top, shrunk.height - used.bottom)
    return shrunk.subsurface(shrunk.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


@sprite
def ghost_sprite(side: int, shape: Shape, length: int, heading: float) -> Surface:
    """A see-through outline: where a ship would be."""
    hull = hull_sprite(side, shape, length, heading)
    ghost = pygame.transform.grayscale(hull)
    ghost.fill((*SIDES[side], 120), special_flags=pygame.BLEND_RGBA_MULT)
    if len(outline := pygame.mask.from_surface(hull).outline()) > 2:
        pygame.draw.aalines(ghost, SIDES[side], True, outline)
    return ghost


@sprite
def _upright_shard(side: int, shape: Shape, length: int, piece: int, of: int, offset: float) -> Surface:
    hull = _upright(side, shape, -LIGHTS[0], length)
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
def shard_sprite(side: int, shape: Shape, length: int, heading: float, piece: int, of: int, offset: float) -> Surface:
    """One scorched wedge of a hull, centred `offset` of the length out from the hull's own centre."""
    return rotozoom(_upright_shard(side, shape, _sized(length), piece, of, offset), -heading, length / _sized(length))
