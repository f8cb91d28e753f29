"""Shares from 0% to 100%, as lines over labelled steps."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import FAINT, MUTED, RAISED, Colour

WIDEST_LABEL = 130
STROKE, DASH, DOT, RING = 2.4, 6, 4, 1.6
MOST_DOTS = 41


class LineChart:
    """Making one draws its axes, with their labels outside `box`. `inset` keeps the end steps clear of its sides."""

    def __init__(
        self, ui: Frame, box: Bounds, labels: Sequence[str], levels: int = 2, inset: float = 0, size: float = Type.LABEL
    ) -> None:
        self.ui, self.box = ui, Box(*box)
        self.first = self.box.x + inset
        self.pitch = (self.box.width - 2 * inset) / max(1, len(labels) - 1)
        self._draw_levels(levels, size)
        self._draw_labels(labels, size)

    def _draw_levels(self, levels: int, size: float) -> None:
        for level in range(levels + 1):
            _, y = self.point(0, level / levels)
            self.ui.fill((self.box.x, y, self.box.width, 1), RAISED if level else FAINT)
            self.ui.text(f"{level / levels:.0%}", (self.box.x - Space.GAP, y), size, MUTED, align="right")

    def _draw_labels(self, labels: Sequence[str], size: float) -> None:
        """As many as fit side by side."""
        widest = min(WIDEST_LABEL, max(self.ui.text_width(label, size) for label in labels))
        every = int((widest + Space.MARGIN) / (self.pitch or self.box.width)) + 1
        for step in range(0, len(labels), every):
            x, y = self.point(step, 0)
            self.ui.text(
                labels[step], (x, y + size + Space.HAIR), size, MUTED, align="centre", room=widest + Space.HAIR
            )

    def point(self, step: float, share: float) -> tuple[float, float]:
        return self.first + step * self.pitch, self.box.bottom - self.box.height * share

    def line(self, shares: Mapping[int, float], colour: Colour, dashed: bool = False) -> None:
        points = [self.point(*each) for each in shares.items()]
        for start, end in pairwise(points):
            if dashed:
                self.ui.dashed(start, end, colour, STROKE, DASH)
            else:
                self.ui.line(start, end, colour, STROKE)
        if len(points) <= MOST_DOTS:
            for point in points:
                self.ui.circle(point, DOT, colour, RING if dashed else 0)
