"""A model's picture, put together from its baked pieces and painted."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.masters import Master
from game.ui.art.models import Model, plan_of
from game.ui.art.paints import CLEAR, deepened, palette
from game.ui.art.plates import both_sides
from game.ui.art.rigging import pieces_of, reach_of
from game.ui.art.schemes import SCHEMES
from game.ui.effects.light import coarse, glow_sprite
from game.ui.kit.pixels import unit_grid, with_alpha
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import WHITE, Colour

_FINENESS, _MOST_FINER = 2, 160
"""It is put together this many times as long as it is wanted, or this many pixels longer, and then shrunk."""
_SPARE = 2
"""Clear hull units round the picture."""
_AURA_SIDE = 96
_AURA = 0.4
"""The most opaque that the light round a Choir hull is. It is under a half, so that it is no part of the outline."""


def assembled(model: Model, light: int, length: int) -> Surface:
    """Nose to the right, with the hull's centre in the middle."""
    unit = min(length * _FINENESS, length + _MOST_FINER, model.master.length) / 100
    half = [math.ceil((reach + _SPARE) * unit) for reach in reach_of(model)]
    canvas = Surface(Vector2(half) * 2, pygame.SRCALPHA)
    for piece in pieces_of(model):
        master, _, size, turn, to_port = piece
        if master == model.master:
            _add_hull(canvas, model, light, unit)
        else:
            part = _module(master, light, round(size * unit), turn, to_port, model.colour, model.fit.tone)
            canvas.blit(part, round(piece.placed(master.middle) * unit + half - Vector2(part.size) / 2))
    scale = length / unit / 50
    picture = pygame.transform.smoothscale(canvas, (round(half[0] * scale), round(half[1] * scale * model.fit.beam)))
    return _with_lamps(picture, model, length)


def prepare(models: Iterable[Model]) -> None:
    """Load all that these are made of, so that no frame waits for a file."""
    for model in set(models):
        reach_of(model)
        for master in {piece.master for each in (model, model.plain) for piece in pieces_of(each)}:
            master.load()


def _add_hull(canvas: Surface, model: Model, light: int, unit: float) -> None:
    """Its marking goes on first, and shows through where the scheme is cut out of the top coat."""
    master, fit = model.master, model.fit
    picture = master.picture(light, 100 * unit)
    origin = Vector2(picture.size) / 2 - Vector2(master.middle) * unit
    corner = round(Vector2(canvas.size) / 2 - origin)
    if fit.scheme:
        picture.set_palette(palette(master.builder, model.colour, fit.tone, fit.marking))
        canvas.blit(picture, corner)
        for outline, side in product(SCHEMES[fit.scheme], (1, -1)):
            pygame.draw.polygon(picture, CLEAR, [origin + Vector2(x, y * side) * unit for x, y in outline])
    picture.set_palette(palette(master.builder, model.colour, fit.tone))
    canvas.blit(picture, corner)


@sprite
def _module(master: Master, light: int, length: int, turn: float, to_port: bool, colour: Colour, tone: str) -> Surface:
    picture = master.picture(-light if to_port else light, length)
    picture.set_palette(palette(master.builder, colour, tone))
    picture = pygame.transform.rotate(picture, -turn) if turn else picture
    return pygame.transform.flip(picture, False, True) if to_port else picture


def _with_lamps(picture: Surface, model: Model, length: int) -> Surface:
    plan, centre = plan_of(model), Vector2(picture.size) / 2
    lamps = [(centre + Vector2(x, y) * length / 100, radius * length / 100) for x, y, radius in both_sides(plan.lamps)]
    if plan.profile == "faceted":
        heart, core = lamps[0]
        under = Surface(picture.size, pygame.SRCALPHA)
        for radius, opacity in ((min(heart), _AURA), (core, 1)):
            aura = pygame.transform.scale(_aura(model.colour, opacity), (radius * 2, radius * 2))
            under.blit(aura, aura.get_rect(center=heart))
        under.blit(picture)
        picture = under
    for at, radius in lamps:
        for share, colour in ((1, model.colour), (0.5, WHITE)):
            glow = glow_sprite(coarse(round(radius * share)), colour)
            picture.blit(glow, glow.get_rect(center=at), special_flags=pygame.BLEND_RGB_ADD)
    return picture


@sprite
def _aura(colour: Colour, opacity: float) -> Surface:
    strength = np.clip(1.7 - 1.7 * np.hypot(*unit_grid(_AURA_SIDE, _AURA_SIDE)), 0, 1) ** 1.6
    return with_alpha(np.broadcast_to(deepened(colour), (*strength.shape, 3)), strength * opacity)
