"""Choosing the type for words that must not be cut short."""

from collections.abc import Sequence

from game.ui.kit.fonts import Face
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter


def size_that_fits(paint: Painter, lines: Sequence[str], room: float, largest: int, face: Face = "body") -> int:
    """The largest at which none of these lines is wider than `room`, or else the smallest that is legible."""
    pixel = 1 / paint.scale
    for size in range(largest, Type.LABEL, -1):
        if all(paint.text_width(line, size, face) + pixel <= room for line in lines):
            return size
    return Type.LABEL
