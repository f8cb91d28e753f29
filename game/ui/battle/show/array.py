"""One side drawn up for a card: its greatest ship in front, its escorts about it, and the rest far off."""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from pygame import Vector2

from game.rules.battle import Board
from game.rules.design import Design, crew_of
from game.rules.looks import SIZES, hull_look, side_factions
from game.rules.scenario import Scenario
from game.ui.art.bridge_figures import afoot_sprite, looks_of
from game.ui.art.models import Model, colours_of, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.battle.debrief.tableau import draw_wreck
from game.ui.effects.light import coarse
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out
from game.ui.kit.layout import Box

LENGTHS = {"tiny": 0.34, "small": 0.5, "medium": 0.68, "large": 0.9, "huge": 1.0}
"""Of a leading ship, in spans. A span is about a third of the window's width."""
SPAN_ACROSS, SPAN_DOWN = 0.31, 1.0
"""The most that a span may be, as shares of the stage's width and height."""
LEAD_AT, TILT = (0.23, 0.04), -6
ESCORTS = (
    (0.32, -0.34, 0.38),
    (0.15, 0.4, 0.36),
    (0.39, 0.37, 0.36),
    (0.13, -0.33, 0.3),
    (0.44, -0.17, 0.24),
    (0.24, -0.47, 0.2),
    (0.06, 0.26, 0.2),
    (0.275, 0.5, 0.2),
)
"""From the middle of the stage, as shares of its width and height; and how near each is, from 0 to 1."""
MOST_FAR_OFF, FAR_OFF, FLIGHTS = 45, 0.065, ((0.04, -0.2), (0.45, 0.18), (0.44, -0.34), (0.08, -0.52), (0.06, 0.42))
SHORTEST, ENTRANCE_SECONDS, ENTRANCE, BOB = 18, 3.0, 0.16, 4
DISTANCE = 0.24
PEOPLE = ((0.13, 0.04), (0.23, -0.24), (0.25, 0.3), (0.34, 0.02), (0.41, -0.3), (0.43, 0.32))
PERSON_SPAN = 110
"""The span at which a person is drawn at the map's size."""


class Hull(NamedTuple):
    model: Model
    length: float


class Array(NamedTuple):
    hulls: Sequence[Hull] = ()
    """The greatest first, and then one of each design before a second of any."""
    people: Sequence[str] = ()
    state: Literal["facing", "fleeing", "wrecked"] = "facing"


def opening_array(scenario: Scenario, side: int) -> Array:
    return _array(scenario, side, [(each.design, each.count) for each in scenario.sides[side].squadrons])


def remaining_array(scenario: Scenario, board: Board, side: int, beaten: bool) -> Array:
    """Those who are left or, of a side that is beaten or gone, its wrecks, or else those who ran."""
    own = [(board.stats[each.id].design, each) for each in board.squadrons if each.side == side]
    left = [(design, len(each.survivors)) for design, each in own]
    if not beaten and any(count for _, count in left):
        return _array(scenario, side, left)
    wrecks = [(design, sum(unit.fate == "destroyed" for unit in each.lost)) for design, each in own]
    if any(count for _, count in wrecks) and not any(count for _, count in left) and not board.on_surface:
        return _array(scenario, side, wrecks)._replace(state="wrecked")
    running = left if any(count for _, count in left) else [(design, len(each.lost)) for design, each in own]
    return _array(scenario, side, running)._replace(state="fleeing")


def _array(scenario: Scenario, side: int, squadrons: Sequence[tuple[Design, int]]) -> Array:
    rules, faction, colour = scenario.rules, side_factions(scenario.sides)[side], colours_of(scenario.sides)[side]
    if scenario.on_surface:
        return Array(people=[each.name for design, count in squadrons if count for each in crew_of(rules, design)])
    ranked: list[tuple[int, int, Hull]] = []
    for design, count in squadrons:
        size = hull_look(rules, design.size)
        hull = Hull(model_of(rules, design, faction, colour), LENGTHS[size])
        ranked += [(copy, -SIZES.index(size), hull) for copy in range(min(count, MOST_FAR_OFF))]
    ranked.sort(key=lambda each: each[:2])
    near = sorted((hull for *_, hull in ranked[: 1 + len(ESCORTS)]), key=lambda hull: -hull.length)
    return Array([*near, *(hull for *_, hull in ranked[len(near) :][:MOST_FAR_OFF])])


def draw_arrays(ui: Frame, stage: Box, arrays: Sequence[Array], age: float) -> None:
    """The second side is the first turned half round. All that is behind the two leaders is a little darker."""
    for in_front in (False, True):
        for side, array in enumerate(arrays):
            _draw_array(ui, stage, array, side, age, in_front)
        if not in_front:
            ui.shade(DISTANCE)


def _draw_array(ui: Frame, stage: Box, array: Array, side: int, age: float, in_front: bool) -> None:
    """Those who are `in_front`, or all the rest. They glide in as the card appears."""
    span, outward = min(stage.width * SPAN_ACROSS, stage.height * SPAN_DOWN), 1 if side else -1
    fleeing = array.state == "fleeing"
    heading, late = 180 * (side != fleeing) + TILT, (1 - ease_out(age / ENTRANCE_SECONDS)) * (-1 if fleeing else 1)

    def spot(across: float, down: float, nearness: float) -> Vector2:
        at = Vector2(across * stage.width, -down * stage.height) + Vector2(late * nearness * ENTRANCE * span, 0).rotate(
            TILT
        )
        return stage.centre + at * outward + Vector2(0, math.sin(ui.clock + across * span) * BOB * nearness)

    def draw(hull: Hull, at: Vector2, nearness: float) -> None:
        length = coarse(round(max(SHORTEST, hull.length * span * nearness * (0.6 if fleeing else 1))))
        if array.state == "wrecked":
            draw_wreck(ui, at, hull.model, length * 0.8, round(length))
        else:
            draw_ship(ui, Ship(hull.model, at, heading, length, 0.5), ui.clock, 1 if nearness > FAR_OFF else 0.6)

    for name, (across, down) in zip(array.people if in_front else (), PEOPLE, strict=False):
        figure = afoot_sprite(side, heading, looks_of(name), 0, ui.scale * round(span / PERSON_SPAN))
        ui.stamp(figure, spot(across, down, 0))
    if not array.hulls:
        return
    lead, *others = array.hulls[: 3 if array.state == "wrecked" else None]
    if in_front:
        draw(lead, spot(*LEAD_AT, 1), 1)
        return
    rng = Random(side)
    for place, hull in enumerate(others[len(ESCORTS) :]):
        across, down = FLIGHTS[place % len(FLIGHTS)]
        draw(hull, spot(across + rng.uniform(-0.04, 0.04), down + rng.uniform(-0.08, 0.08), FAR_OFF), FAR_OFF)
    for hull, (across, down, nearness) in reversed(list(zip(others, ESCORTS, strict=False))):
        draw(hull, spot(across, down, nearness), nearness * (2 - hull.length) * 0.75)
