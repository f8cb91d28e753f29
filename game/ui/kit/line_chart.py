"""Shares from 0% to 100%, as lines over labelled steps."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import FAINT, MUTED, RAISED, Colour


class LineChart:
    """Making one draws its axes. `inset` keeps the first and last steps clear of its ends."""

    def __init__(
        self, ui: Frame, box: Bounds, labels: Sequence[str], levels: int = 2, inset: float = 0, size: float = 13
    ) -> None:
        (x, y, width, height), self.ui, self.box = box, ui, box
        self.first, self.pitch = x + inset, (width - 2 * inset) / max(1, len(labels) - 1)
        for level in range(levels + 1):
            ui.fill((x, y + height * (1 - level / levels), width, 1), RAISED if level else FAINT)
            ui.text(f"{level / levels:.0%}", (x - 8, y + height * (1 - level / levels)), size, MUTED, align="right")
        widest = min(130, max(ui.text_width(label, size) for label in labels))
        for step in range(0, len(labels), int((widest + 16) / (self.pitch or width)) + 1):
            ui.text(
                labels[step],
                (self.point(step, 0)[0], y + height + size + 2),
                size,
                MUTED,
                align="centre",
                room=widest + 2,
            )

    def point(self, step: float, share: float) -> tuple[float, float]:
        return self.first + step * self.pitch, self.box[1] + self.box[3] * (1 - share)

    def line(self, shares: Mapping[int, float], colour: Colour, dashed: bool = False) -> None:
        points = [self.point(*each) for each in shares.items()]
        for start, end in pairwise(points):
            self.ui.dashed(start, end, colour, 2.4, 6) if dashed else self.ui.line(start, end, colour, 2.4)
        for point in points if len(points) <= 41 else ():
            self.ui.circle(point, 4, colour, 1.6 * dashed)
