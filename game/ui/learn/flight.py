"""A finished lesson as a flight: the student's ship, and behind it a beacon for each step."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import sin

from pygame import Vector2

from game.lessons.cards import HEADINGS
from game.lessons.lesson import Lesson
from game.lessons.reports.findings import Asked, Findings
from game.rules.looks import side_factions
from game.ui.art.models import colours_of, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ramp, stepped
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import ENEMY, FAINT, MUTED, PANEL, PLAYER, RIGHT, SPACE, TEXT, mix
from game.ui.kit.widgets import says

LONGEST_SHIP, SHIP_STEP, HEADING = 440, 20, -7.5
LARGEST_BEACON, NAMED_FROM, LIGHTING = 26, 86, 1.0
"""Beacons have their steps' names if they are this far apart, and take this many seconds to light."""


def draw_flight(
    ui: Frame, box: Box, lesson: Lesson, found: Findings, age: float, to_step: Callable[[int], object]
) -> None:
    length = stepped(min(LONGEST_SHIP, box.height * 1.1, box.width * 0.3) / SHIP_STEP, 1) * SHIP_STEP
    wake, berth, _ = box.columns(FILL, length * 1.1, box.width * 0.1)
    cells, asked = wake.equal_columns(len(lesson.steps), gap=0), {each.step - 1: each for each in found.questions}
    at = Vector2(berth.centre_x, box.y + box.height * 0.4 + 2 * sin(ui.clock))

    def on_the_way(x: float) -> Vector2:
        return Vector2(x, box.y + box.height * (0.4 + 0.33 * (1 - ((x - box.x) / (at.x - box.x)) ** 1.6)))

    points = [on_the_way(cell.centre_x) for cell in cells]
    for start, end in pairwise([*points, on_the_way(berth.x + Space.WIDE)]):
        ui.dashed(start, end, mix(SPACE, PLAYER, 0.6), 2)
    scenario = lesson.scenario
    design, sides = scenario.sides[0].squadrons[0].design, scenario.sides
    model = model_of(scenario.rules, design, side_factions(sides)[0], colours_of(sides)[0])
    draw_ship(ui, Ship(model, at, HEADING, length, 1), ui.clock)
    radius = round(min(LARGEST_BEACON, cells[0].width * 0.4))
    for place, (step, point) in enumerate(zip(lesson.steps, points, strict=True)):
        question, name = asked.get(place), HEADINGS[step.kind]
        tip = says(f"Step {place + 1}: {name.lower()}", question.text if question else "")
        lit = ui.zone(f"step {place + 1}", Box(point.x, point.y, 0, 0).inset(-radius), partial(to_step, place), tip)
        shown = question if ramp(age, 0, LIGHTING) >= place / len(points) else None
        _draw_beacon(ui, point, radius + 2 * lit, shown if shown and shown.counts else None)
        if cells[0].width >= NAMED_FROM:
            at = point + Vector2(0, radius + Space.MARGIN + Space.HAIR)
            ui.text(name, at, Type.CONTROL, TEXT if question else MUTED, "strong", "centre")


def _draw_beacon(ui: Frame, at: Vector2, radius: float, asked: Asked | None) -> None:
    """Solid for a right answer, hollow for a wrong one, and small for a step that had none."""
    if not asked:
        ui.circle(at, radius * 0.45, FAINT)
        ui.circle(at, radius * 0.2, TEXT)
    elif asked.right.some:
        glow(ui, at, radius * 3, RIGHT, 0.5)
        ui.circle(at, radius, RIGHT)
        icon(ui, "tick", at, SPACE, radius / 2)
    else:
        ui.circle(at, radius, PANEL)
        ui.circle(at, radius, ENEMY, 2)
        icon(ui, "cross", at, ENEMY, radius / 2.4)
