"""Choosing a size of type for the room that there is."""

from collections.abc import Sequence

from game.ui.kit.fonts import Face
from game.ui.kit.painter import Painter


def largest_that_fits(paint: Painter, words: str, room: float, sizes: Sequence[float], face: Face = "body") -> float:
    """`sizes` run from the largest. If none fits, it is the last."""
    return next((size for size in sizes if paint.text_width(words, size, face) <= room), sizes[-1])
