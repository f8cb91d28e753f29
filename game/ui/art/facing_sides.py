"""A scenario in miniature: its two sides face to face, with the number of each between them."""

from collections.abc import Sequence

from pygame import Vector2

from game.rules.crew import Member
from game.rules.design import crew_of
from game.rules.looks import side_factions
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.ground import draw_soil
from game.ui.art.likeness import showing
from game.ui.art.liveries import livery_of
from game.ui.art.models import Model, colours_of, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.layout import Box
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Colour

LENGTHS = {"tiny": 30, "small": 52, "medium": 72, "large": 88, "huge": 108, "freighter": 72, "station": 62}
FORMATION = 130, 170
"""The room that a side takes at a zoom of 1, with its escorts above and below."""
LINE_ASTERN = 155, 80
"""The room that it takes on a low stage, with its escorts behind."""
COUNT_TYPE = 17


def draw_facing_sides(paint: Painter, stage: Box, scenario: Scenario, seed: int) -> None:
    """`seed` chooses the patch of ground, if there is any."""
    if scenario.on_surface:
        with paint.clipped(stage):
            draw_soil(paint, (stage.x + seed * 170, stage.y), 800)
    counts = [f"{_count(scenario, each):,}" for each in scenario.sides]
    middle = 12 + max(paint.text_width(count, COUNT_TYPE, "heading") for count in counts)
    flank = stage.width / 2 - middle - 6
    low = stage.height < 0.6 * FORMATION[1] and not scenario.on_surface
    width, height = LINE_ASTERN if low else FORMATION
    zoom = min(flank / width, stage.height / height)
    reach = middle + 54 * zoom + min(40, (flank - width * zoom) / 2)
    factions, colours = side_factions(scenario.sides), colours_of(scenario.sides)
    for side, each in enumerate(scenario.sides):
        outward = Vector2(-1, 0).rotate(180 * side)
        lead = stage.centre + outward * reach
        if scenario.on_surface:
            party = next((crew_of(scenario.rules, one.design) for one in each.squadrons if one.count), ())
            with showing(paint, scenario.sides):
                draw_party(paint, lead, party, side, zoom)
        elif each.sizes:
            ranked = _largest_first(scenario.rules, each, factions[side], colours[side])
            draw_fleet = _draw_line if low else _draw_formation
            draw_fleet(paint, lead, ranked, side, zoom)
        at = stage.centre + outward * 8
        paint.text(counts[side], at, COUNT_TYPE, colours[side], "heading", "left" if side else "right")


def _count(scenario: Scenario, side: Side) -> int:
    """Of its people on a surface, and of its ships in space."""
    if scenario.on_surface:
        return sum(each.count * len(crew_of(scenario.rules, each.design)) for each in side.squadrons)
    return len(side.sizes)


def _largest_first(rules: Ruleset, side: Side, faction: str, colour: Colour) -> list[Model]:
    sizes = [None, *rules.hulls]
    squadrons = sorted(side.squadrons, key=lambda each: sizes.index(each.design.size), reverse=True)
    return [model for each in squadrons for model in [model_of(rules, each.design, faction, colour)] * each.count]


def _escorts(ranked: Sequence[Model], most: int) -> Sequence[Model]:
    return ranked[1 :: max(1, len(ranked) // most)][:most]


def _draw_formation(paint: Painter, lead: Vector2, ranked: Sequence[Model], side: int, zoom: float) -> None:
    for place, escort in enumerate(_escorts(ranked, 4)):
        rank, flank = place // 2, place % 2 * 2 - 1
        at = lead + Vector2(26 - rank * 62, (56 + rank * 6) * flank).rotate(180 * side) * zoom
        draw_ship(paint, Ship(escort, at, 180 * side, min(48, LENGTHS[escort.shape] * 0.8) * zoom))
    draw_ship(paint, Ship(ranked[0], lead, 180 * side, LENGTHS[ranked[0].shape] * zoom))


def _draw_line(paint: Painter, lead: Vector2, ranked: Sequence[Model], side: int, zoom: float) -> None:
    for place, escort in enumerate(_escorts(ranked, 2)):
        at = lead + Vector2(-LENGTHS[ranked[0].shape] / 2 - 24, place * 44 - 22).rotate(180 * side) * zoom
        draw_ship(paint, Ship(escort, at, 180 * side, min(38, LENGTHS[escort.shape] * 0.8) * zoom))
    draw_ship(paint, Ship(ranked[0], lead, 180 * side, LENGTHS[ranked[0].shape] * zoom))


def draw_party(paint: Painter, lead: Vector2, crew: Sequence[Member], side: int, zoom: float) -> None:
    for place, member in enumerate(crew[:5]):
        rank, flank = (place + 1) // 2, place % 2 * 2 - 1
        at = lead + Vector2(26 - rank * 32, rank * 31 * flank).rotate(180 * side) * zoom
        paint.stamp(
            afoot_sprite(livery_of(paint, side), 180 * side, looks_of(member.name), 0, paint.scale * 1.25 * zoom), at
        )
