"""The picture of a mission's end: those who hold the field, and what became of the others."""

import math

from pygame import Vector2

from game.rules.battle import Board
from game.rules.looks import SIZES, hull_look
from game.rules.stats import SquadronStats
from game.rules.terms import other_side
from game.ui.art.facing_sides import draw_party
from game.ui.art.ground import draw_soil
from game.ui.art.models import Model, model_of
from game.ui.art.shards import CAPITAL, HEATS, Break, pieces_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.art.vista import Planet, Vista, draw_vista
from game.ui.art.zones import draw_beacon, draw_gate
from game.ui.effects.explosion import fireball, scatter, smoke
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.theme import FIRE

DAWN = Vista(
    (((0.3, 0.3), 0.26, (104, 62, 34)), ((0.08, 0.14), 0.2, (12, 36, 72)), ((0.84, 0.3), 0.24, (62, 28, 88))),
    Planet((0.08, 0.66), 0.36, (52, 44, 84), (186, 150, 140), (255, 190, 150)),
    (0.15, 0.2),
    23,
)
DUSK = Vista(
    (((0.3, 0.36), 0.3, (84, 22, 20)), ((0.8, 0.2), 0.24, (44, 20, 50))),
    Planet((0.95, 0.7), 0.36, (30, 18, 28), (96, 58, 52), (220, 90, 60)),
    None,
    29,
)
LEAD_SHARE, LONGEST, GROWTH = 0.95, 400, 0.09
"""The leading hull's length, as a share of the stage's height; and how much less for each size below the largest."""
ESCORTS = ((-0.75, 0.33), (0.62, -0.34), (0.55, 0.36), (-0.7, -0.36), (-1.2, 0.02), (1.0, 0.08))
"""From the lead, in heights of the stage."""
APART, EVEN = 0.85, 0.75
"""After a draw: how far each side is from the middle, in heights of the stage, and its share of a victor's size."""
FLEEING = ((0, 0), (0.25, -0.22), (0.3, 0.2))
SOIL_TILE = 900
ESCORT_SHARE, WRECK_HEADING, PERSON_ZOOM, SMOKE_SHADE = 0.3, 140, 3, 40


def draw_tableau(ui: Frame, stage: Box, board: Board) -> None:
    """It paints the whole window's sky. The ships keep to the stage."""
    winner = board.outcome.winner if board.outcome else None
    if board.on_surface:
        draw_soil(ui, (0, 0), SOIL_TILE)
    else:
        draw_vista(ui, DAWN if winner == 0 else DUSK)
    unit, side = min(stage.height, LONGEST, stage.width / 4), winner or 0
    forward = Vector2(-1 if side else 1, 0)
    if winner is None and all(fleets := [_ships(board, each, lost=False) for each in (0, 1)]):
        for each, ships in enumerate(fleets):
            _draw_fleet(ui, stage.centre + forward * unit * APART * (2 * each - 1), unit * EVEN, each, ships)
        return
    lead, beyond = stage.centre - forward * unit * 0.25, stage.centre + forward * unit * 1.35
    met = [task.objective.kind for task in board.tasks if task.side == winner and task.state == "met"]
    if "reach" in met:
        draw_gate(ui, beyond, unit * 0.42)
    elif "hold" in met:
        draw_beacon(ui, beyond, unit * 0.2, ui.sides[side])
    else:
        _draw_remains(ui, beyond, unit, board, other_side(side))
    if afloat := _ships(board, side, lost=False):
        _draw_fleet(ui, lead, unit, side, afloat)
    else:
        _draw_remains(ui, lead, unit, board, side)


def _rank(stats: SquadronStats) -> int:
    return SIZES.index(hull_look(stats.rules, stats.design.size))


def _ships(board: Board, side: int, lost: bool) -> list[SquadronStats]:
    """One entry a ship that was destroyed, or else that was not. Each squadron's first comes before any second."""
    ships = [
        (place, board.stats[each.id])
        for each in board.squadrons
        if each.side == side
        for place, _ in enumerate([unit for unit in each.lost if unit.fate == "destroyed"] if lost else each.survivors)
    ]
    return [stats for _, stats in sorted(ships, key=lambda ship: (ship[0], not ship[1].weapon, -_rank(ship[1])))]


def _length(stats: SquadronStats, largest: float) -> float:
    return largest * (1 - GROWTH * (len(SIZES) - 1 - _rank(stats)))


def _draw_one(ui: Frame, stats: SquadronStats, side: int, at: Vector2, heading: float, largest: float) -> None:
    if not stats.design.size:
        draw_party(ui, at, stats.crew, side, max(1, round(PERSON_ZOOM * largest / LONGEST)))
        return
    bob = Vector2(0, math.sin(ui.clock * 0.8 + at.x) * 3)
    draw_ship(
        ui,
        Ship(
            model_of(stats.rules, stats.design, stats.faction, ui.sides[side]),
            at + bob,
            heading,
            _length(stats, largest),
            0.5,
        ),
        ui.clock,
    )


def _draw_fleet(ui: Frame, lead: Vector2, unit: float, side: int, ships: list[SquadronStats]) -> None:
    for stats, offset in zip(ships[1:], ESCORTS, strict=False):
        _draw_one(ui, stats, side, lead + Vector2(offset).rotate(180 * side) * unit, 180 * side, unit * ESCORT_SHARE)
    _draw_one(ui, ships[0], side, lead, 180 * side, unit * LEAD_SHARE)


def _draw_remains(ui: Frame, at: Vector2, unit: float, board: Board, side: int) -> None:
    """Its greatest wreck or, with none, its ships making off."""
    wrecks = _ships(board, side, lost=True)
    if not wrecks:
        away = 0 if side else 180
        squadrons = [
            board.stats[each.id]
            for each in board.squadrons
            if each.side == side
            for _ in range(len(board.stats[each.id].units))
        ]
        for stats, offset in zip(squadrons, FLEEING, strict=False):
            _draw_one(ui, stats, side, at + Vector2(offset).rotate(away) * unit, away, unit * ESCORT_SHARE)
        return
    model = model_of(board.rules, wrecks[0].design, wrecks[0].faction, ui.sides[side])
    draw_wreck(ui, at, model, _length(wrecks[0], unit * 0.8), side)


def draw_wreck(ui: Frame, at: Vector2, model: Model, length: float, seed: int) -> None:
    """In pieces, and still burning."""
    glow(ui, at, length * 0.6, FIRE, 0.4)
    how = Break(model, model.shape in CAPITAL, seed, 180)
    for image, middle in pieces_of(how, ui.px(length), WRECK_HEADING, 1, HEATS):
        ui.stamp(image, at + Vector2(middle.real, middle.imag) / ui.scale)
    for number, spot in enumerate(scatter(seed, 4)):
        life = (ui.clock * 0.2 + number / 4) % 1
        smoke(ui, at + spot * length * life * 0.5, length * (0.06 + life * 0.1), number, SMOKE_SHADE, 1 - life)
    fireball(ui, at, length * 0.08, int(ui.clock * 4), 0.15)
