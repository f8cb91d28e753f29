"""The pieces of a destroyed hull: two halves of a big one, or the shards of a smaller."""

import cmath
import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.transform import rotate, rotozoom, scale, smoothscale, smoothscale_by

from game.ui.art.hulls import half_width, light_for, upright_length, upright_sprite
from game.ui.art.models import Model
from game.ui.art.scars import WORST, Harm, hot_metal, is_crystal, rising, scarred, stencil_of
from game.ui.kit.pixels import noise, tinted, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour

CAPITAL = ("large", "huge")
"""The hulls that break in two."""
CUTS, HEATS = 2, 8
"""Ways in which a hull may come apart, and steps by which its pieces cool."""
_FRAME = 110
"""The side of a fracture, in hull units."""
_SHARDS = (30 + 2j, 4 - 16j, 2 + 15j, -27 - 11j, -29 + 12j)
_COLD, _SMOOTH = (116, 120, 138), 130
"""What a wreck's greys are multiplied by; and the longest half, in pixels, that is worth turning smoothly."""


class Break(NamedTuple):
    """How one hull comes apart."""

    model: Model
    in_two: bool
    pattern: int
    """Of its scars. It also picks the cut."""
    base: int
    """0 or 180: whichever it was heading nearer to, so that its pieces are lit as it was."""


class Fracture(NamedTuple):
    edges: Surface
    """The char and glow along every tear."""
    stencils: list[Surface]
    boxes: list[Rect]
    """Round each piece, in hull units from the hull's middle."""


@lru_cache(maxsize=16)
def fracture(in_two: bool, cut: int, light: Colour | None) -> Fracture:
    """Plate tears raggedly and glows hot. Crystal, which has a `light`, cleaves."""
    fine, rng = 3 if in_two else 2, Random(cut)
    side = _FRAME * fine
    across, down = np.ogrid[:side, :side]
    grain = noise((side, side), 9, cut + 3, 3) - 0.5
    torn = grain[across // 7 * 7, down // 6 * 6] * 30 if light is None else abs(down / fine % 22 - 11) * 0.8 - 4
    at = ((across + 1j * down) / fine - complex(_FRAME, _FRAME) / 2 + torn * (1 + 0.6j)).astype(np.complex64)
    lean = complex(25, (6, -5)[cut])
    seeds = [lean, -lean] if in_two else [each + complex(rng.uniform(-7, 7), rng.uniform(-6, 6)) for each in _SHARDS]
    distances = np.array([abs(at - seed) ** 2 for seed in seeds])
    nearest, second = np.sort(distances, axis=0)[:2]
    gap, owner = (second - nearest) / (100 if in_two else 36), distances.argmin(axis=0)
    heat = np.exp(-gap / (2.6 if in_two else 1.5)) * (0.95 + grain * 2)
    if light is None:
        ribs = (gap < 6 + grain * 14) & ((across % 8 < 2) | (down % 11 < 2)) & (gap > 1.2) & in_two
        colours = np.where(ribs[..., None], (66, 56, 54), hot_metal(heat) + 10)
    else:
        colours = tinted(heat * 1.3, light) + tinted(heat**4, WHITE) + 10
    edges = with_alpha(colours, rising(gap + grain * 8, 19 if in_two else 7, 5 if in_two else 1))
    stencils, boxes = [], []
    for piece in range(len(seeds)):
        whole = with_alpha(np.full((side, side, 1), 255), owner == piece)
        used = whole.get_bounding_rect()
        box = Rect([each // fine for each in used])
        stencils.append(whole.subsurface([each * fine for each in box]).copy())
        boxes.append(box.move(-_FRAME // 2, -_FRAME // 2))
    return Fracture(edges, stencils, boxes)


def fracture_of(model: Model, in_two: bool, pattern: int) -> Fracture:
    return fracture(in_two, pattern % CUTS, model.colour if is_crystal(model) else None)


@lru_cache(maxsize=256)
def _boxes(how: Break) -> list[Rect]:
    half = math.ceil(half_width(how.model) * 100) + 2
    return [box.clip(-53, -half, 106, half * 2) for box in fracture_of(*how[:3]).boxes]


@sprite
def _edges(master: Surface, length: int) -> Surface:
    side = round(length * _FRAME / 100)
    return (scale if side > master.width / 2 else smoothscale)(master, (side, side))


@sprite
def _hull(model: Model, length: int, base: int, harm: Harm) -> Surface:
    """Shrunk from the picture that the living ship was, which is quicker than making one of this length."""
    source = upright_sprite(model, light_for(base), upright_length(length))
    hull = pygame.transform.flip(smoothscale_by(source, length / upright_length(length)), base > 0, base > 0)
    return scarred(hull, model, length, base, harm)


@sprite
def _hot_piece(how: Break, length: int, piece: int) -> Surface:
    edges, stencils, boxes = fracture_of(*how[:3])
    harm = Harm(WORST if how.in_two and length > _SMOOTH / 2 else 0, how.pattern)
    hull = _hull(how.model, length, how.base, harm)
    box, whole = (Rect([round(each * length / 100) for each in rect]) for rect in (_boxes(how)[piece], boxes[piece]))
    box = box.clip(whole)
    image = Surface((max(1, box.width), max(1, box.height)), pygame.SRCALPHA)
    image.blit(hull, hull.get_rect(center=(-box.x, -box.y)), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(scale(stencils[piece], whole.size), whole.move(-box.x, -box.y), special_flags=pygame.BLEND_RGBA_MIN)
    outline, tears = stencil_of(image), _edges(edges, length)
    image.blit(tears, tears.get_rect(center=(-box.x, -box.y)))
    image.blit(outline, special_flags=pygame.BLEND_RGBA_MIN)
    return image


@sprite
def _piece(how: Break, length: int, piece: int, heat: int) -> Surface:
    """As it cools, its colours go to a dark grey."""
    hot = _hot_piece(how, length, piece)
    image, warmth = pygame.transform.grayscale(hot), hot.copy()
    share = 0.1 + 0.9 * heat / HEATS
    image.fill([round(each * (1 - share)) for each in _COLD], special_flags=pygame.BLEND_RGB_MULT)
    warmth.fill([round(255 * share * (0.5 + 0.5 * share))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    image.blit(warmth, special_flags=pygame.BLEND_RGB_ADD)
    return image


def _turned(image: Surface, degrees: float, smooth: bool) -> Surface:
    return rotozoom(image, -degrees, 1) if smooth else rotate(image, -degrees)


_kept, _passing = sprite(_turned), lru_cache(maxsize=8)(_turned)
"""A big half's every angle would crowd the other sprites out, so only the last few are held while it swings."""


def pieces_of(how: Break, length: int, heading: float, spread: float, heat: int) -> list[tuple[Surface, complex]]:
    """Each piece, with its middle in pixels from the hull's. `spread` runs from 0, as it breaks, to 1."""
    turn, pieces, large = heading - how.base, [], how.in_two and length > _SMOOTH
    along = cmath.rect(length / 100, math.radians(turn))
    for piece, box in enumerate(_boxes(how)):
        middle = complex(box.x + box.width / 2, box.y + box.height / 2)
        if how.in_two:
            way, hinge = math.copysign(1, middle.real), (1, -1)[how.pattern // CUTS % 2]
            swing, step = way * hinge * (13 + 6 * piece) * spread, 0.5 if large else 2
            middle = middle * cmath.rect(1, math.radians(swing)) + way * (15 - 3j * hinge) * spread
        else:
            swing, step = math.sin(piece * 2.4 + how.pattern + 1) * 80 * spread, 3 if length > _SMOOTH else 10
            middle += middle / (abs(middle) or 1) * (12 + piece * 7 % 5 * 4) * spread
        degrees = round((turn + swing) / step) * step % 360
        turned = _passing if length > _SMOOTH and how.in_two and spread < 1 else _kept
        image = turned(_piece(how, length, piece, heat), degrees, how.in_two and not large)
        pieces.append((image, middle * along))
    return pieces
