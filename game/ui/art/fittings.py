"""A design on the slip: its hull, with a mount for each shot and each defence where it can be seen."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.rules.crew import Member
from game.rules.gunnery import split
from game.rules.looks import DEFENCES, defence_look, hull_look, weapon_look
from game.rules.stats import SquadronStats
from game.rules.terms import Size, Weapon
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.hulls import hull_sprite
from game.ui.art.models import Shape, usual_model
from game.ui.art.ship import draw_ship, on_show
from game.ui.effects import shield
from game.ui.effects.light import glow
from game.ui.effects.mass_driver import HOT
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Type
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import FIRE, PLAYER, SHIELD, TEXT, WHITE, dim

LENGTHS: dict[Size, int] = {"tiny": 190, "small": 280, "medium": 340, "large": 400, "huge": 470}
"""At the usual zoom."""
MOST_ZOOM = 1.6
_METAL, _DARK = (170, 180, 196), (16, 20, 30)
_BARRELS: dict[Weapon, tuple[float, ...]] = {"beam": (0,), "mass_driver": (-0.34, 0.34)}
"""How far aside each lies, in radii of its mount."""
_ABREAST = 4
_STANDING_ROOM = Vector2(64, 46)
"""For one of a party, at a figure's own size."""
_LARGEST_FIGURE = 3.4


@cache
def _hardpoints(shape: Shape) -> list[tuple[int, int]]:
    """Places on the hull, in its own units and in mirrored pairs, each as far as can be from those before."""
    hull = hull_sprite(usual_model(0, shape), 200, 0)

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
    for aside in _BARRELS.get(weapon, ()):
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
def _plating(shape: Shape, length: int, thickness: int) -> Surface:
    """The hull's outline, grown."""
    hull = pygame.mask.from_surface(hull_sprite(usual_model(0, shape), length, 0), 128)
    plate = hull.to_surface(setcolor=(176, 150, 104), unsetcolor=(176, 150, 104, 0))
    grown = Surface((plate.width + 2 * thickness, plate.height + 2 * thickness), pygame.SRCALPHA)
    grown.fblits([(plate, polar((thickness, thickness), thickness, degrees)) for degrees in range(0, 360, 30)])
    return pygame.transform.box_blur(grown, 1)


def _zoom(slip: Box) -> float:
    """The same for every hull, so that their sizes compare: the largest one's shield just fits."""
    bubble = shield.RADII * 2 * max(LENGTHS.values())
    return min(MOST_ZOOM, math.floor(min(slip.width / bubble.x, slip.height / bubble.y) * 49) / 50)


def draw_party(ui: Frame, box: Box, crew: Sequence[Member]) -> None:
    columns, rows = min(_ABREAST, len(crew)), math.ceil(len(crew) / _ABREAST)
    room = box.placed(box.width / columns, box.height / rows - Height.LINE)
    size = round(min(_LARGEST_FIGURE, room.width / _STANDING_ROOM.x, room.height / _STANDING_ROOM.y), 1)
    ranks = box.placed(columns * _STANDING_ROOM.x * size, rows * (_STANDING_ROOM.y * size + Height.LINE))
    for member, cell in zip(crew, ranks.grid(columns, rows, gap=0), strict=False):
        ui.stamp(afoot_sprite(0, 0, looks_of(member.name), 0, ui.scale * size), cell.moved(down=-Height.LINE).centre)
        name = cell.placed(cell.width - 10, Height.LINE).moved(down=21 * size - Height.LINE)
        ui.label(member.name, name, Type.LARGE if size > 2.5 else Type.BODY, TEXT, "strong", "centre")


def draw_fitted(ui: Frame, slip: Box, stats: SquadronStats) -> None:
    design, rules = stats.design, stats.rules
    assert design.size is not None
    centre, zoom = Vector2(slip.centre), _zoom(slip)
    ship = on_show(rules, 0, design, centre, LENGTHS[hull_look(rules, design.size)] * zoom)
    hull_space = rules.hulls[design.size].space or 1
    shares = dict.fromkeys(DEFENCES, 0.0)
    for kind, rating in design.defences.items():
        look = defence_look(rules, kind)
        shares[look] = min(1, shares[look] + rating / hull_space * 2)
    if shares["armour"]:
        thickness = ui.px((1.5 + 6 * shares["armour"]) * zoom)
        ui.stamp(_plating(ship.model.shape, round(ship.length * ui.scale / 2) * 2, thickness), centre)
    draw_ship(ui, ship, ui.clock)
    factor = rules.size_factor(design.size)
    shots = [(weapon, rating) for weapon in rules.weapons for rating in split(design.weapons.get(weapon, 0), factor)]
    for (weapon, rating), spot in zip(shots, _hardpoints(ship.model.shape), strict=False):
        ui.stamp(
            _mount(weapon_look(rules, weapon), round(clamp(2.5 + rating**0.5, 4, 11)), ui.scale * zoom),
            ship.point(*spot),
        )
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
