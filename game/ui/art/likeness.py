"""The hull, or the person, that stands for a squadron."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pygame import Vector2

from game.rules.design import Design
from game.rules.looks import side_factions
from game.rules.ruleset import Ruleset
from game.rules.scenario import Side
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.liveries import livery_of
from game.ui.art.models import COLOURS, Model, colours_of, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.easing import stepped
from game.ui.kit.painter import Painter

SMALLEST_HULL, LARGEST_HULL = 32, 78
"""Their lengths at a zoom of 1."""
SHORTEST = 14
SMALLEST_PERSON = 0.4
PERSON_SIZES = 8
"""So few sizes of sprite serve every zoom."""
_SHRUNK = {"station": 0.7}
"""It is as wide as it is long, and must fit where a warship would."""
_FACTION_OF = {colour: faction for faction, colour in COLOURS.items()}


def show_sides(paint: Painter, sides: Sequence[Side]) -> None:
    """For the rest of the frame, ships have these sides' factions and colours."""
    paint.sides, paint.factions = colours_of(sides), side_factions(sides)


@contextmanager
def showing(paint: Painter, sides: Sequence[Side]) -> Iterator[None]:
    """For one picture among others."""
    before = paint.sides, paint.factions
    show_sides(paint, sides)
    try:
        yield
    finally:
        paint.sides, paint.factions = before


def faction_shown(paint: Painter, side: int) -> str:
    return paint.factions[side] or _FACTION_OF[paint.sides[side]]


def model_shown(paint: Painter, rules: Ruleset, side: int, design: Design) -> Model:
    return model_of(rules, design, faction_shown(paint, side), paint.sides[side])


def ship_shown(paint: Painter, rules: Ruleset, side: int, design: Design, at: Vector2, length: float) -> Ship:
    """A design as a card or a sheet shows it, facing the other side."""
    model = model_shown(paint, rules, side, design)
    return Ship(model, at, 180 * side, length * _SHRUNK.get(model.shape, 1))


def draw_likeness(paint: Painter, rules: Ruleset, side: int, design: Design, at: Vector2, zoom: float) -> None:
    """It faces the other side."""
    if design.size:
        rank = list(rules.hulls).index(design.size) / max(1, len(rules.hulls) - 1)
        length = SMALLEST_HULL + (LARGEST_HULL - SMALLEST_HULL) * rank
        draw_ship(paint, ship_shown(paint, rules, side, design, at, max(SHORTEST, length * zoom)))
    else:
        scale = paint.scale * max(SMALLEST_PERSON, stepped(zoom, PERSON_SIZES))
        paint.stamp(afoot_sprite(livery_of(paint, side), 180 * side, looks_of(design.name), 0, scale), at)
