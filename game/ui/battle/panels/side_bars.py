"""The frame of the end screen's bar charts: a few measures, each with a row for either side."""

from collections.abc import Sequence

from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import heading

LEAST_MEASURE, MOST_MEASURE = 70, 74
SIDE_ROW, BAR = 20, 14
LEAST_NAME, MOST_NAME = 84, 160


def height_for(measures: int) -> Fill:
    return Fill(measures / 3, Height.ROW + measures * LEAST_MEASURE, Height.ROW + measures * MOST_MEASURE)


def draw_measures(
    ui: Frame, box: Box, title: str, measures: Sequence[str], names: Sequence[str], places: int
) -> list[list[Box]]:
    """`box` is shared among `places` measures. Returns the room for each side's bar, measure by measure."""
    top, body = box.rows(Height.ROW, FILL, gap=0)
    heading(ui, title, top.anchor("left"))
    widest = max(ui.text_width(name, Type.LABEL) for name in names) + Space.HAIR
    name_width = min(max(widest, LEAST_NAME), MOST_NAME)
    bars = []
    for measure, group in zip(measures, body.equal_rows(places, gap=0), strict=False):
        label, *sides = group.moved(down=Space.TIGHT).rows(Height.LINE, *[SIDE_ROW] * len(names), gap=0)
        ui.label(measure, label, Type.BODY, TEXT)
        rows = [side.columns(name_width, FILL, gap=Space.GAP) for side in sides]
        for name, (cell, _) in zip(names, rows, strict=True):
            ui.label(name, cell, Type.LABEL, MUTED)
        bars.append([bar.placed(height=BAR) for _, bar in rows])
    return bars
