"""The two sides of a battle that is yet to start, bow to bow."""

import math

from pygame import Vector2

from game.rules.scenario import Scenario
from game.ui.art.facing_sides import draw_facing_sides
from game.ui.art.firing_ships import draw_fire
from game.ui.art.likeness import ship_shown
from game.ui.art.ship import draw_ship
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box

LENGTH_TO_HEIGHT, LENGTH_TO_WIDTH, APART, FULL_FIRE = 1.25, 0.3, 0.27, 340


def draw_face_off(ui: Frame, stage: Box, scenario: Scenario) -> None:
    if not scenario.is_duel or scenario.on_surface:
        draw_facing_sides(ui, stage, scenario, 0)
        return
    length, ships = min(stage.height * LENGTH_TO_HEIGHT, stage.width * LENGTH_TO_WIDTH), []
    for side, each in enumerate(scenario.sides):
        drift = Vector2(stage.width * APART * (2 * side - 1), 3 * math.sin(ui.clock / 2 + 2 * side))
        ships.append(ship_shown(ui, scenario.rules, side, each.squadrons[0].design, stage.centre + drift, length))
        draw_ship(ui, ships[-1], ui.clock)
    draw_fire(ui, ships[0], ships[1], ui.clock, length / FULL_FIRE)
