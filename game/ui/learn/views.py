"""How a step's stage is seen: as a map of the bands, as a fight, or close up where distance is beside the point."""

import math
from collections.abc import Sequence
from typing import Literal

from pygame import Vector2

from game.lessons.lesson import Step
from game.lessons.showing.asked import PLACING, Asked, key_of, terms_in
from game.rules.scenario import Scenario
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.likeness import ship_shown
from game.ui.art.ship import Ship, draw_ship
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.stage.map import marks, rings
from game.ui.stage.map.scene import Scene

View = Literal["map", "ranged", "fight", "close"]
"""All three bands; the ships, among their rings; the ships alone; and their portraits."""
LENGTH_TO_WIDTH, LENGTH_TO_HEIGHT, LENGTH_STEP, APART, BOB = 0.37, 0.95, 8, 0.25, 3
WORDS_TO_RING, LOWEST_WORDS = 1.5, 420
"""From the bands' names down to the ruler: in radii of the first ring, and at the least."""


def _is_about_range(step: Step) -> bool:
    """By what it asks, the dials that it sets or offers, or the figures in its words."""
    names = [dial for dial, _ in step.dials] + [each.name for each in terms_in((*step.text, *step.note))]
    names += [each.dial for each in (*step.controls, *(panel.across for panel in step.panels)) if each]
    return Asked.of(step).is_of_range or any(key_of(each) in PLACING for each in names)


def view_of(step: Step, scenario: Scenario, veiled: bool) -> View:
    """A stage that will be played is seen close up only while its question is open."""
    ranged = step.stage != "volley" and _is_about_range(step)
    two_ships = scenario.units == 2 and not scenario.on_surface and not scenario.zones
    if two_ships and not ranged and (veiled or step.stage == "map"):
        return "close"
    return "map" if step.stage == "map" else "ranged" if ranged else "fight"


def draw_ranges(scene: Scene, noted: bool) -> None:
    """The rings, their names and the ruler. In a tall arena the words keep near enough to lie in their own bands."""
    arena, nearest = Box(*scene.arena), rings.limits_of(scene.board.rules)[0] * scene.camera.view.zoom
    with scene.ui.clipped(arena.trimmed(left=-Space.GAP, top=-Space.GAP, right=-Space.MARGIN)):
        rings.draw_rings(scene, 0, hazy=True)
    words = arena.placed(height=max(LOWEST_WORDS, nearest * WORDS_TO_RING))
    rings.draw_band_labels(scene, 0, scene.board.band(0, 1), words.y + Space.GUTTER, noted)
    marks.draw_ruler(scene, words.bottom - Space.GUTTER)


def draw_close_up(ui: Frame, arena: Box, scenario: Scenario, lengths: Sequence[float]) -> list[Ship]:
    """The smaller ship is drawn smaller, though by less than its `lengths` would have it."""
    draw_backdrop(ui, sky=sky_of(scenario), dimmed=True)
    longest, ships = min(arena.width * LENGTH_TO_WIDTH, arena.height * LENGTH_TO_HEIGHT), []
    for side, each in enumerate(scenario.sides):
        length = max(1, longest * math.sqrt(lengths[side] / max(lengths)) // LENGTH_STEP) * LENGTH_STEP
        at = Vector2(arena.centre_x + arena.width * APART * (2 * side - 1), arena.centre_y)
        ships.append(ship := ship_shown(ui, scenario.rules, side, each.squadrons[0].design, at, length))
        draw_ship(ui, ship._replace(at=at + Vector2(0, BOB * math.sin(ui.clock / 2 + 2 * side))), ui.clock)
    return ships
