"""A design on the slip: its hull as it is fitted, inside its shield."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.rules.crew import Member
from game.rules.looks import hull_look
from game.rules.stats import SquadronStats
from game.rules.terms import Size
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.fit import TOP_GRADE
from game.ui.art.likeness import ship_shown
from game.ui.art.ship import draw_ship
from game.ui.effects import shield
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Type
from game.ui.kit.theme import TEXT

LENGTHS: dict[Size, int] = {"tiny": 190, "small": 280, "medium": 340, "large": 400, "huge": 470}
"""At the usual zoom."""
MOST_ZOOM = 1.6
_ABREAST = 4
_STANDING_ROOM = Vector2(64, 46)
"""For one of a party, at a figure's own size."""
_LARGEST_FIGURE = 3.4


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
    centre = Vector2(slip.centre)
    ship = ship_shown(ui, rules, 0, design, centre, LENGTHS[hull_look(rules, design.size)] * _zoom(slip))
    draw_ship(ui, ship, ui.clock)
    if grade := dict(ship.model.fit.defences).get("shields"):
        spots = [centre + Vector2(1, 0).rotate(degrees) * ship.length for degrees in (-14, 14)]
        shield.draw_shield(ui, centre, ship.length, 0, [(each, 0.2 + 0.7 * grade / TOP_GRADE) for each in spots])
