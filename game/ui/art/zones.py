"""Terrain, gates and places to hold, at any size, made from the baked masters. Sizes are in layout units."""

import math
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.paths import ASSETS
from game.ui.effects.light import coarse, glow
from game.ui.kit.canvas import Canvas, Point, arc_points, polar
from game.ui.kit.painter import Painter
from game.ui.kit.pixels import Field, load_picture
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import RIGHT, SPACE, WHITE, Colour, mix

SPREAD = 1.2
"""A master reaches this many radii from its centre, for its haze."""
ZONE_COLOURS: dict[str, Colour] = {
    "dust": (232, 150, 150),
    "asteroids": (196, 188, 170),
    "gravity_well": (228, 146, 222),
    "ion_storm": (120, 160, 255),
    "moon": (190, 204, 222),
}
"""By look, for a zone's edge and its name."""
_MOON_TINTS = (WHITE, (255, 228, 200), (206, 232, 255))
_MISTS = {"dust": (150, 225), "ion_storm": (135, 215), "gravity_well": (200, 255)}
"""How opaque each is close to, where ships and words must read over it, and from farther off."""
_VARIANTS = 6
_LARGEST_KEPT = 900
"""Pixels across. Of a larger picture, only the part in view is made."""
_DASH, _MOST_DASHES = 7.5, 720
_EDGE_STRENGTH = 0.68


def master_path(look: str) -> Path:
    return ASSETS / "terrain" / f"{look}.png"


@cache
def _master(look: str, halvings: int) -> Surface:
    if not halvings:
        return load_picture(master_path(look))
    larger = _master(look, halvings - 1)
    return smoothscale(larger, (larger.width // 2, larger.height // 2))


@sprite
def _varied(look: str, variant: int, halvings: int) -> Surface:
    """Mirrored about the diagonal along which the light falls, so that it stays lit from the upper left."""
    picture = _master(look, halvings)
    if variant % 2:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if look == "moon":
        picture = picture.copy()
        picture.fill(_MOON_TINTS[variant // 2], special_flags=pygame.BLEND_RGB_MULT)
    elif look != "asteroids":
        picture = pygame.transform.rotate(picture, 90 * (variant // 2))
    if look in _MISTS:
        picture.fill((*WHITE, _MISTS[look][min(halvings, 1)]), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _source(look: str, variant: int, pixels: int) -> Surface:
    """The smallest that is at least so wide, if any is."""
    return _varied(look, variant, min(4, max(0, int(math.log2(_master(look, 0).width / pixels)))))


@sprite
def _sized(look: str, variant: int, pixels: int) -> Surface:
    return smoothscale(_source(look, variant, pixels), (pixels, pixels))


def _draw_master(paint: Painter, look: str, variant: int, centre: Point, radius: float, zooming: bool) -> bool:
    """Says whether it is in view."""
    pixels = max(2, 2 * round(radius * SPREAD * paint.scale))
    whole = FRect(centre[0] * paint.scale - pixels / 2, centre[1] * paint.scale - pixels / 2, pixels, pixels)
    if not (seen := whole.clip(paint.surface.get_clip())):
        return False
    if pixels <= _LARGEST_KEPT and not zooming:
        paint.stamp(_sized(look, variant, pixels), centre)
        return True
    source = _source(look, variant, pixels)
    step = pixels / source.width
    part = Rect((seen.x - whole.x) / step, (seen.y - whole.y) / step, seen.width / step + 2, seen.height / step + 2)
    if part := part.clip(source.get_rect()):
        stretch = pygame.transform.scale if zooming else smoothscale
        image = stretch(source.subsurface(part), (round(part.width * step), round(part.height * step)))
        paint.surface.blit(image, (round(whole.x + part.x * step), round(whole.y + part.y * step)))
    return True


def draw_edge(
    paint: Painter, centre: Point, radius: float, colour: Colour, dashed: bool = True, width: float = 1
) -> None:
    """A true circle of any size: dashed if ships may cross it."""
    steps = 2 * min(_MOST_DASHES, max(8, round(math.pi * radius / _DASH)))
    points = (complex(*centre) + radius * _spokes(steps)) * paint.scale
    view, x, y = paint.surface.get_clip().inflate(radius / 20 + 40, radius / 20 + 40), points.real, points.imag
    shown = np.flatnonzero(((x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom))[:-1])
    ends = np.column_stack([x, y]).tolist()
    for step in (shown[shown % 2 == 0] if dashed else shown).tolist():
        if width > 1:
            paint.line(Vector2(ends[step]) / paint.scale, Vector2(ends[step + 1]) / paint.scale, colour, width)
        else:
            pygame.draw.aaline(paint.surface, colour, ends[step], ends[step + 1])


@lru_cache(maxsize=64)
def _spokes(steps: int) -> Field:
    return np.asarray(np.exp(1j * np.linspace(0, math.tau, steps + 1)))


def draw_zone(
    paint: Painter, look: str, centre: Point, radius: float, seed: int = 0, solid: bool = False, zooming: bool = False
) -> None:
    """A zone and its edge. `seed` tells it from others of its look. While `zooming`, it is quick and is not kept."""
    if not _draw_master(paint, look, seed % _VARIANTS, centre, radius, zooming) or (solid and look == "moon"):
        return  # a moon's limb is its edge
    if zooming and radius < _LARGEST_KEPT:
        ink = mix(SPACE, ZONE_COLOURS[look], _EDGE_STRENGTH / 2)
        pygame.draw.circle(paint.surface, ink, Vector2(centre) * paint.scale, radius * paint.scale, 1)
    else:
        draw_edge(paint, centre, radius, mix(SPACE, ZONE_COLOURS[look], _EDGE_STRENGTH), dashed=not solid)


def draw_gate(paint: Painter, centre: Point, radius: float, zooming: bool = False) -> None:
    """`radius` is to the tips of its pylons."""
    _draw_master(paint, "gate", 0, centre, radius, zooming)


@sprite
def _beacon(pixels: int, colour: Colour) -> Surface:
    canvas = Canvas((pixels * 2 + 2,) * 2, 1, colour)
    middle, stroke = canvas.centre, max(1.2, pixels / 16)
    canvas.polygon(arc_points(middle, pixels * 0.62, 30, 330, 5), mix(SPACE, colour, 0.16))
    canvas.path(arc_points(middle, pixels * 0.62, 30, 390, 6), colour, stroke)
    for turn in range(0, 360, 90):
        canvas.path(arc_points(middle, pixels * 0.86, turn + 18, turn + 72, 8), mix(SPACE, colour, 0.6), stroke * 0.7)
        canvas.arrowhead(polar(middle, pixels * 0.72, turn), turn + 180, colour, pixels * 0.28)
    pole, flag = ((-0.18, 0.34), (-0.18, -0.34)), ((-0.18, -0.34), (0.32, -0.14), (-0.18, 0.06))
    canvas.polygon([middle + Vector2(corner) * pixels for corner in flag], colour)
    canvas.path([middle + Vector2(end) * pixels for end in pole], mix(colour, WHITE, 0.7), stroke)
    return canvas.finished()


def draw_beacon(paint: Painter, centre: Point, radius: float, colour: Colour = RIGHT) -> None:
    """The marker in the middle of a place to hold."""
    glow(paint, centre, radius * 2.2, colour, 0.3)
    paint.stamp(_beacon(coarse(paint.px(radius)), colour), centre)
