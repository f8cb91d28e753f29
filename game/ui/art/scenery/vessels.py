"""Large ships in a scene's light: whole, wounded or in pieces."""

from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.ui.art.assembly import assembled
from game.ui.art.hulls import light_for
from game.ui.art.models import plan_of
from game.ui.art.plates import both_sides
from game.ui.art.scars import hot_metal, is_crystal
from game.ui.art.scenery.brush import add_glow, add_ray, grain, grid, spot, turn
from game.ui.art.scenery.lights import LIGHTING
from game.ui.art.ship import Ship
from game.ui.art.skies.brushes import blended, ramp
from game.ui.kit.canvas import Point
from game.ui.kit.pixels import Field, tinted, trimmed, with_alpha
from game.ui.kit.theme import WHITE, dim, mix

WHOLE = (-99.0, 99.0)


class Damage(NamedTuple):
    wounds: int = 0
    part: Point = WHOLE
    """The stretch of the hull that is left, in hull units from -50 to 50."""
    seed: int = 0
    heat: float = 1
    """With none, its wounds are cold."""


SOUND = Damage()


def _wound(rgb: Field, cover: Field, place: Field, ship: Ship, damage: Damage) -> None:
    """`place` is each pixel's, in hull units."""
    wounds, part, seed, heat = damage
    rng, solid = Random(seed), cover > 0
    at, colours = place[solid], rgb[solid]
    ragged = grain(at * 7, seed)
    inside = np.minimum(at.real - part[0], part[1] - at.real) + grain(at * 5, 3) * 2.4
    depth = 0.3 + inside / 6
    spots = at[inside > 5]
    for _ in range(wounds if len(spots) else 0):
        offset = at - spots[rng.randrange(len(spots))]
        depth = np.minimum(depth, np.hypot(offset.real * 0.7, offset.imag) / rng.uniform(4, 7) + ragged * 0.16)
    colours *= np.clip((depth - 0.3) * 0.85, 0.07, 1)[..., None]
    lip = np.exp(-(((depth - 0.42) / 0.05) ** 2)) * np.clip(0.55 + grain(at * 16, seed + 1) * 0.35, 0, 1) * heat
    if is_crystal(ship.model):
        colours += tinted(lip * 1.4, mix(ship.model.colour, WHITE, 0.4))
    else:
        colours += tinted((depth < 0.42) & ((at.real % 1.5 < 0.3) | (at.imag % 2.2 < 0.25)), (44, 38, 40))
        colours += hot_metal(lip * 0.95 + ramp(depth, 0.3, -0.2) * 0.2 * heat * (inside > 2))[0]
    rgb[solid], cover[solid] = colours, cover[solid] * np.clip(inside * ship.length / 100, 0, 1)


def _add_engines(picture: Surface, ship: Ship, strength: float) -> None:
    colour, core = dim(ship.model.colour, strength), dim(WHITE, strength)
    for x, y, width in both_sides(plan_of(ship.model).engines):
        nozzle, wide = ship.point(x + 1, y), max(1, width * ship.length / 100)
        tail = ship.point(x - width * (3 + 8 * ship.throttle), y)
        add_ray(picture, nozzle, tail, (wide * 0.8, wide * 0.4), colour, 1.8)
        add_ray(picture, nozzle, nozzle.lerp(tail, 0.6), (wide * 0.4, wide * 0.1), core, 1.5)
        add_glow(picture, nozzle, wide * 3.5, colour, 0.5)


def add_ship(picture: Surface, ship: Ship, light: str, sun: Point, haze: float = 0, damage: Damage = SOUND) -> None:
    """Its engines burn if it has any throttle. With `haze`, from 0 to 1, it fades as a far thing does."""
    towards = Vector2(sun) - ship.at + (0, 0.01)
    baked = light_for(ship.heading - towards.as_polar()[1] - 115)
    fine = max(1, min(2, 500 / ship.length))
    upright = assembled(ship.model, baked, max(8, round(ship.length * fine)))
    hull = trimmed(pygame.transform.rotozoom(upright, -ship.heading, 1))
    hull = pygame.transform.smoothscale(hull, [max(2, round(side / fine)) for side in hull.size])
    if ship.throttle:
        _add_engines(picture, ship, 1 - haze)
    _add_hull(picture, hull, ship, light, towards, haze, damage)


def _add_hull(
    picture: Surface, hull: Surface, ship: Ship, light: str, towards: Vector2, haze: float, damage: Damage
) -> None:
    """It is brighter `towards` the light, and has a lit edge there."""
    lit, area = LIGHTING[light], hull.get_rect(center=ship.at)
    rgb = pygame.surfarray.array3d(hull) * (np.array(lit.tint, "f") / 255)
    cover = pygame.surfarray.array_alpha(hull) / np.float32(255)
    place = (grid(area) - spot(ship.at)) / (ship.length / 100)
    way = towards.normalize()
    rgb *= np.clip(0.95 + (place / spot(way)).real / 130, 0.5, 1.25)[..., None]
    step = way * max(1, ship.length / 300)
    rim = np.clip(cover - np.roll(cover, (-round(step.x), -round(step.y)), (0, 1)), 0, 1)
    rgb += tinted(rim * 0.55, lit.air)
    if damage.wounds or damage.part != WHOLE:
        _wound(rgb, cover, place / turn(ship.heading), ship, damage)
    picture.blit(with_alpha(blended(rgb, dim(lit.gas, 0.36), np.array(haze, "f")), cover), area)
