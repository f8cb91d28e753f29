"""The key's charts. Every bar has its figure written on it, so none is read by colour or against a grid."""

import math
from textwrap import shorten

from game.lessons.experiments import MOST_BARS
from game.lessons.printing import Content, Html, tag
from game.lessons.showing.plots import Plot
from game.lessons.worksheet.parts import LETTER, drawing, stroke, written
from game.lessons.worksheet.words import TRIAL_MARK

WIDTH, HEIGHT = 84, 20
LYING_SPAN, LONGEST_LABEL = 70, 48
"""Of bars on their sides: the percent of their cell that they may fill, and the characters of a label."""


def _columns(plot: Plot) -> Html:
    """Upright bars. Labels that would collide take two rows, or else only some are written."""
    labels, values, figures = plot.labels, plot.values, plot.figures
    low, slot = min(0, *values), WIDTH / len(values)
    top = plot.top if plot.top > low else 1
    unit = HEIGHT / (top - low)
    level, foot = 4 + top * unit, 4 + HEIGHT + 3.5 * (low < 0)
    label_slots, figure_slots = (math.ceil((max(map(len, each)) * LETTER + 0.6) / slot) for each in (labels, figures))
    rows = 2 if label_slots == 2 and len(values) <= MOST_BARS + 1 else 1
    parts: list[Content] = []
    for place, (label, value, figure) in enumerate(zip(labels, values, figures, strict=True)):
        middle, tip, width = slot * (place + 0.5), level - value * unit, min(13, slot * 0.8)
        corner = {"x": middle - width / 2, "y": min(level, tip)}
        parts.append(
            tag("rect.solid" if plot.solid[place] else "rect.hollow", width=width, height=abs(tip - level), **corner)
        )
        if place % figure_slots == 0:
            parts.append(written(figure, complex(middle, tip + (3 if value < 0 else -1)), "strong"))
        if rows > 1 or place % label_slots == 0:
            parts.append(written(label, complex(middle, foot + 3.4 + 3 * (place % rows))))
    spoken = ", ".join(f"{label}: {figure}" for label, figure in zip(labels, figures, strict=True))
    return drawing("chart", WIDTH, foot + 1.5 + 3 * rows, spoken, parts, stroke("axis", level * 1j, WIDTH + level * 1j))


def _rows(plot: Plot) -> Html:
    """Bars on their sides, for labels that are too long to stand under them."""
    values, rows = plot.values, []
    low, unit = min(0, *values), LYING_SPAN / (max(0, *values) - min(0, *values) or 1)
    for label, figure, value in zip(plot.labels, plot.figures, values, strict=True):
        extent = f"margin-left:{(min(0, value) - low) * unit:.0f}%;width:{abs(value) * unit:.0f}%"
        bar = tag("i.below" if value < 0 else "i", style=extent)
        rows.append(
            tag("tr", tag("th", shorten(label, LONGEST_LABEL, placeholder="…")), tag("td", bar, tag("b", figure)))
        )
    return tag("table.lying", rows)


def chart(plot: Plot) -> Html:
    count = len(plot.values)
    wordy = plot.is_named and max(map(len, plot.labels)) * LETTER > WIDTH / count and count <= MOST_BARS
    return tag(
        "figure",
        tag("figcaption", tag("b", plot.title, TRIAL_MARK * plot.estimated), " ", plot.note),
        _rows(plot) if wordy else _columns(plot),
        tag("p.axis", plot.axis) if plot.axis else None,
    )
