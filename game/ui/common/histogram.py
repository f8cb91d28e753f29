"""A distribution as bars. Nothing at all always gets a bar of its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.exact import Chances, bar_label, binned, in_bars
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import FAINT, MUTED, RAISED, Colour

MOST_BARS = 15
GRID_STEPS = (0.05, 0.1, 0.2, 0.5)
FEW_LINES, MOST_LINES, TALL = 3.5, 5.5, 180
"""How many grid steps the tallest bar may span, in a chart lower than `TALL` and in any other."""
LABEL_GAP, TICK = 6, 4


class Axes(NamedTuple):
    bars: int
    step: int
    tallest: float


def shared_axes(distributions: Sequence[Chances]) -> Axes:
    """Axes that hold them all, so that they can be compared."""
    bars, step = max(
        (binned(each, MOST_BARS, 0.004) for each in distributions), key=lambda each: len(each[0]) * each[1]
    )
    return Axes(len(bars), step, max(max(in_bars(each, len(bars), step)) for each in distributions))


def draw_histogram(
    ui: Frame, box: Bounds, chances: Chances, colour: Colour, axes: Axes | None = None, size: float = Type.LABEL
) -> None:
    """The labels of its axes lie outside `box`, to the left and beneath. A bar's names all that it holds."""
    box = Box(*box)
    count, step, tallest = axes or shared_axes([chances])
    ceiling = _draw_grid(ui, box, tallest, size)
    columns = box.equal_columns(count, 0)
    every = math.ceil((ui.text_width(bar_label(count - 1, step), size) + Space.GAP) / columns[0].width)
    for place, (chance, column) in enumerate(zip(in_bars(chances, count, step), columns, strict=True)):
        bar = column.inset(1, 0).trimmed(top=box.height * (1 - chance / ceiling))
        ui.fill(bar, colour if place else MUTED)
        label = bar_label(place, step)
        if place % every == 0 and column.centre_x + ui.text_width(label, size) / 2 <= box.right + Space.GAP:
            ui.fill((column.centre_x, box.bottom, 1, TICK if every > 1 else 1), FAINT)
            ui.text(label, (column.centre_x, box.bottom + size - 1), size, MUTED, align="centre")
    ui.fill((box.x, box.bottom, box.width, 1), FAINT)


def _draw_grid(ui: Frame, box: Box, tallest: float, size: float) -> float:
    """Returns the chance at the top of the box."""
    most_lines = min(FEW_LINES if box.height < TALL else MOST_LINES, box.height / (size + Space.HAIR))
    grid = next((step for step in GRID_STEPS if step * most_lines >= tallest), 1)
    ceiling = max(tallest * 1.04, grid)
    for level in np.arange(grid, ceiling + 1e-9, grid):
        y = box.bottom - box.height * level / ceiling
        ui.fill((box.x, y, box.width, 1), RAISED)
        ui.text(f"{level:.0%}", (box.x - LABEL_GAP, y), size, MUTED, align="right")
    return ceiling
