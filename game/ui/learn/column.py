"""The left of a lesson: the question or the challenge, what it reveals, and the controls to try."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.dials.places import is_place
from game.dials.setting import Value, parts_of
from game.lessons.ballots import name_of
from game.lessons.cards import HEADINGS
from game.lessons.lesson import Control
from game.lessons.workings import setting
from game.ui.kit import sliders
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.sliders import slider
from game.ui.kit.theme import FAINT, MUTED, PLAYER, SIDES
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import titled_panel
from game.ui.learn.attempt import Attempt
from game.ui.learn.blocks import Block
from game.ui.learn.maps.handles import draw_place_buttons
from game.ui.learn.task import FRAME, Flow, arranged, draw_flow, fitted

Move = Callable[[str, Value], object]
SLIDER_PITCH, TIGHT_SLIDER_PITCH = 62, 50
ROOMY_TASK = 400
"""The sliders close up, rather than leave the task less height than this."""


class Column(NamedTuple):
    task: Box
    controls: Box
    flow: Flow
    strip: Flow
    """What does not fit."""


def draw_controls(ui: Frame, box: Box, attempt: Attempt, controls: Sequence[Control], move: Move) -> None:
    for control, row in zip(controls, box.equal_rows(len(controls), gap=0), strict=True):
        colour = SIDES[parts_of(control.dial)[0] or 0]
        if is_place(attempt.scenario.rules, control.dial):
            draw_place_buttons(ui, row, control, attempt.scenario, colour, move)
            continue
        place = attempt.place_of(control)
        value = control.values[place]
        shown = name_of(control, value) if isinstance(value, str) else str(setting(control.dial, value))
        largest = Type.LARGE if row.height >= sliders.HEIGHT else Type.BODY
        room = row.width - ui.text_width(shown, largest + 2, "heading") - Space.GAP
        slider(
            ui,
            control.dial,
            row.placed(height=sliders.HEIGHT, down="top"),
            control.label,
            control.values,
            place,
            partial(move, control.dial),
            shown=shown,
            colour=colour,
            size=size_that_fits(ui, [control.label], room, largest),
        )


def plan_column(ui: Frame, box: Box, attempt: Attempt, blocks: Sequence[Block], strip_width: float) -> Column:
    """Controls that are still locked give up their room to a question that needs it."""
    count = len(attempt.step.controls)
    pitch = SLIDER_PITCH if box.height - FRAME - SLIDER_PITCH * count >= ROOMY_TASK else TIGHT_SLIDER_PITCH
    rows = min(count, 1) if attempt.asking else count
    task, controls = box.rows(FILL, FRAME + pitch * rows if rows else 0, gap=Space.GAP)
    if attempt.asking and not fitted(ui, blocks, task, Type.SUBTITLE):
        task, controls = box.rows(FILL, 0)
    return Column(task, controls, *arranged(ui, blocks, task, strip_width))


def draw_column(ui: Frame, column: Column, attempt: Attempt, move: Move) -> None:
    step = attempt.step
    draw_flow(ui, "task", column.task, HEADINGS[step.kind], column.flow)
    if not column.controls.height:
        return
    inside = titled_panel(ui, column.controls, "Try it", FAINT if attempt.asking else PLAYER)
    if attempt.asking:
        words = "Answer first." if step.kind == "ask" else "Make your prediction first."
        ui.label(words, inside.trimmed(bottom=Space.GAP), Type.LARGE, MUTED, align="centre")
    else:
        draw_controls(ui, inside, attempt, step.controls, move)
