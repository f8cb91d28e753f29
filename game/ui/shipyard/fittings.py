"""A design on the slip: its hull, with a mount for each shot and each defence where it can be seen."""

import math
from functools import cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.rules.gunnery import split
from game.rules.stats import SquadronStats
from game.rules.terms import DEFENCES, WEAPONS, Size, Weapon
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.hulls import hull_sprite
from game.ui.art.ship import Ship, draw_ship
from game.ui.effects import shield
from game.ui.effects.light import glow
from game.ui.effects.mass_driver import HOT
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, PLAYER, SHIELD, TEXT, WHITE, dim

LENGTHS: dict[Size, int] = {"tiny": 190, "small": 280, "medium": 340, "large": 400, "huge": 470}
_METAL, _DARK = (170, 180, 196), (16, 20, 30)


@cache
def _hardpoints(size: Size) -> list[tuple[int, int]]:
    """Places on the hull, in its own units and in mirrored pairs, each as far as can be from those before."""
    hull = hull_sprite(0, size, 200, 0)

    def solid(x: int, y: int) -> bool:
        at = hull.width // 2 + 2 * x, hull.height // 2 + 2 * y
        return hull.get_rect().collidepoint(at) and hull.get_at(at).a > 200

    free = [
        (x, y)
        for x in range(-36, 42, 2)
        for y in range(3, 40)
        if all(solid(x + a, y + b) for a in (-2, 2) for b in (-2, 2))
    ]
    chosen = [max(free, key=lambda at: at[0] + at[1])]
    while len(chosen) < 30:
        chosen.append(max(free, key=lambda at: min(math.dist(at, each) for each in chosen)))
    return [(x, y * side) for x, y in chosen for side in (1, -1)]


@sprite
def _mount(weapon: Weapon, radius: int, scale: float) -> Surface:
    canvas = Canvas((radius * 6, radius * 6), scale, _DARK)
    middle = canvas.centre
    for aside in (-0.34, 0.34) if weapon == "mass_driver" else (0,) * (weapon == "beam"):
        for colour, width in ((_DARK, 0.6), (_METAL if aside else PLAYER, 0.32)):
            canvas.capsule(
                middle + Vector2(0, aside * radius), middle + Vector2(2.2, aside) * radius, colour, radius * width
            )
    if weapon == "missile":
        canvas.rect((middle.x - radius * 1.1, middle.y - radius, radius * 2.2, radius * 2), _DARK, radius=2)
        canvas.rect(
            (middle.x - radius * 0.95, middle.y - radius * 0.85, radius * 1.9, radius * 1.7), dim(_METAL, 0.7), radius=2
        )
        for x, y in product((-0.42, 0.42), repeat=2):
            canvas.circle(middle + Vector2(x, y) * radius, radius * 0.3, FIRE)
    else:
        for share, colour in (
            (1.1, _DARK),
            (0.92, _METAL),
            (0.55, PLAYER if weapon == "beam" else _DARK),
            (0.25, WHITE if weapon == "beam" else HOT),
        ):
            canvas.circle(middle, radius * share, colour)
    return canvas.finished()


@sprite
def _plating(size: Size, length: int, thickness: int) -> Surface:
    """The hull's outline, grown."""
    hull = pygame.mask.from_surface(hull_sprite(0, size, length, 0), 128)
    shape = hull.to_surface(setcolor=(176, 150, 104), unsetcolor=(176, 150, 104, 0))
    grown = Surface((shape.width + 2 * thickness, shape.height + 2 * thickness), pygame.SRCALPHA)
    grown.fblits([(shape, polar((thickness, thickness), thickness, degrees)) for degrees in range(0, 360, 30)])
    return pygame.transform.box_blur(grown, 1)


def draw_fitted(ui: Frame, centre: Vector2, stats: SquadronStats) -> None:
    design, rules = stats.design, stats.rules
    if design.size is None:
        for place, member in enumerate(stats.crew):
            at = centre + Vector2(
                (place % 4 - (min(4, len(stats.crew)) - 1) / 2) * 140,
                (place // 4 - (len(stats.crew) - 1) // 4 / 2) * 116,
            )
            ui.stamp(afoot_sprite(0, 0, looks_of(member.name), 0, ui.scale * 2.2), at)
            ui.text(member.name, at + Vector2(0, 48), 15, TEXT, "strong", "centre", 130)
        return
    ship, factor = Ship(0, design.size, centre, 0, LENGTHS[design.size]), rules.size_factor(design.size)
    shares = {
        kind: min(1, design.defences.get(kind, 0) / (rules.hulls[design.size].space or 1) * 2) for kind in DEFENCES
    }
    if shares["armour"]:
        ui.stamp(
            _plating(design.size, round(ship.length * ui.scale / 2) * 2, ui.px(1.5 + 6 * shares["armour"])), centre
        )
    draw_ship(ui, ship, ui.clock)
    shots = [(weapon, rating) for weapon in WEAPONS for rating in split(design.weapons.get(weapon, 0), factor)]
    for (weapon, rating), spot in zip(shots, _hardpoints(design.size), strict=False):
        ui.stamp(_mount(weapon, round(clamp(2.5 + rating**0.5, 4, 11)), ui.scale), ship.point(*spot))
    drones = math.ceil(shares["point_defence"] * 14)
    for drone in range(drones):
        at = (
            centre
            + Vector2(0.6, 0).rotate(drone * 360 / drones + ui.clock * 9).elementwise() * Vector2(1, 0.7) * ship.length
        )
        glow(ui, at, 12, SHIELD)
        icon(ui, "diamond", at, TEXT, 4)
    if shares["shields"]:
        spots = [centre + Vector2(1, 0).rotate(degrees) * ship.length for degrees in (-14, 14)]
        shield.draw_shield(ui, centre, ship.length, 0, [(each, 0.2 + 0.7 * shares["shields"]) for each in spots])
