"""A distribution as bars. Nothing at all always gets a bar of its own."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.odds.exact import Chances, binned, in_bars
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import FAINT, MUTED, RAISED, Colour

MOST_BARS = 15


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
    ui: Frame, box: Bounds, chances: Chances, colour: Colour, axes: Axes | None = None, size: float = 13
) -> None:
    (x, y, width, height), (count, step, tallest) = box, axes or shared_axes([chances])
    grid = next(each / 100 for each in (5, 10, 20, 50) if each * (0.035 if height < 180 else 0.055) >= tallest)
    ceiling, pitch = max(tallest * 1.04, grid), width / count
    for level in np.arange(grid, ceiling + 1e-9, grid):
        ui.fill((x, y + height * (1 - level / ceiling), width, 1), RAISED)
        ui.text(f"{level:.0%}", (x - 6, y + height * (1 - level / ceiling)), size, MUTED, align="right")
    every = math.ceil((ui.text_width(str(count * step), size) + 14) / pitch)
    for place, chance in enumerate(in_bars(chances, count, step)):
        tall = height * chance / ceiling
        ui.fill((x + place * pitch + 1, y + height - tall, pitch - 2, tall), colour if place else MUTED)
        if place % every == 0:
            ui.text(str(place * step), (x + (place + 0.5) * pitch, y + height + size - 2), size, MUTED, align="centre")
    ui.fill((x, y + height, width, 1), FAINT)
