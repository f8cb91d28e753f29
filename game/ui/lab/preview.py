"""The Lab before its first run: who will fight, what is being asked, and the empty chart that will answer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from game.lab.study import Study
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.text import counted
from game.ui.art.likeness import LARGEST_HULL, draw_likeness
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, SIDES, TEXT
from game.ui.kit.widgets import heading, titled_panel
from game.ui.lab.study_chart import draw_figures

SCENE_HEIGHT = Fill(0.55, least=130, most=380)
QUESTION_HEIGHT = 34
AGAINST_WIDTH = 90
MOST_PICTURED = 5
MOST_ZOOM = 3.2


class Plan(NamedTuple):
    """A study that is yet to be fought."""

    question: str
    outline: Study
    """Its axes, with no cells."""
    figures: int
    battles: int
    """For each figure."""
    rules: Ruleset
    sides: Sequence[Sequence[Design]]


def draw_preview(ui: Frame, box: Box, plan: Plan) -> None:
    inner = titled_panel(ui, box).inset(Space.TIGHT)
    scene, question, size, rule, chart = inner.rows(
        SCENE_HEIGHT, QUESTION_HEIGHT, Height.LINE, Space.WIDE, FILL, gap=Space.HAIR
    )
    first, against, second = scene.columns(FILL, AGAINST_WIDTH, FILL)
    with ui.clipped(box.inset(Space.GUTTER, 1)):
        for side, room in enumerate((first, second)):
            _draw_side(ui, room, plan.rules, side, plan.sides[side])
    heading(ui, "against", against.centre, FAINT, "centre")

    fits = ui.text_width(plan.question, Type.SUBTITLE, "strong") < question.width
    ui.label(plan.question, question, Type.SUBTITLE if fits else Type.LARGE, TEXT, "strong", "centre")
    battles = counted(plan.figures * plan.battles, "battle")
    words = f"Run it to fight {battles}, {plan.battles:,} for each figure. You can then watch any of them."
    ui.label(words, size, Type.CONTROL, MUTED, align="centre")
    ui.fill(rule.placed(height=1), EDGE)
    draw_figures(ui, chart, plan.outline)


def _draw_side(ui: Frame, box: Box, rules: Ruleset, side: int, designs: Sequence[Design]) -> None:
    """A wedge of designs from across the list, with the largest at its point."""
    sample = designs[:: math.ceil(len(designs) / MOST_PICTURED)]
    designs = sorted(sample, key=lambda design: rules.hulls[design.size].space if design.size else 0, reverse=True)
    ranks = 1 + len(designs) // 2
    zoom = min(MOST_ZOOM, box.width / ranks / LARGEST_HULL, box.height / LARGEST_HULL * (1 if ranks == 1 else 0.65))
    length, astern = LARGEST_HULL * zoom, 1 if side else -1
    glow(ui, box.centre, box.height / 2, SIDES[side], 0.2)
    for place, design in enumerate(designs):
        rank = (place + 1) // 2
        abeam = 0 if place == 0 else (-1) ** place * box.height * (0.2 + 0.06 * rank)
        at = Vector2(box.centre) + Vector2(astern * (rank - (ranks - 1) / 2) * length, abeam)
        draw_likeness(ui, rules, side, design, at, zoom)
