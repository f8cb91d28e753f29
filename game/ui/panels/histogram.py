"""A distribution as bars. Nothing at all always gets a bar of its own."""

import math

import numpy as np

from game.odds.exact import Chances, binned
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.theme import FAINT, MUTED, RAISED, Colour

MOST_BARS = 15


def percent(chance: float) -> str:
    return (
        "0%" if chance < 1e-9 else "<1%" if chance < 0.005 else ">99%" if 0.995 < chance < 1 - 1e-9 else f"{chance:.0%}"
    )


def draw_histogram(ui: Frame, box: Box, chances: Chances, colour: Colour) -> None:
    x, y, width, height = box
    bars, step = binned(chances, MOST_BARS, 0.004)
    grid = next(each / 100 for each in (5, 10, 20, 50) if each * 0.035 >= max(bars))
    ceiling, pitch = max(max(bars) * 1.04, grid), width / len(bars)
    for level in np.arange(grid, ceiling + 1e-9, grid):
        ui.fill((x, y + height * (1 - level / ceiling), width, 1), RAISED)
        ui.text(f"{level:.0%}", (x - 6, y + height * (1 - level / ceiling)), 13, MUTED, align="right")
    every = math.ceil((ui.text_width(str(len(bars) * step), 13) + 14) / pitch)
    for place, chance in enumerate(bars):
        tall = height * chance / ceiling
        ui.fill((x + place * pitch + 1, y + height - tall, pitch - 2, tall), colour if place else MUTED)
        if place % every == 0:
            ui.text(str(place * step), (x + (place + 0.5) * pitch, y + height + 11), 13, MUTED, align="centre")
    ui.fill((x, y + height, width, 1), FAINT)
