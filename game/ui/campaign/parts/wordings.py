"""Saying as much as there is room for."""

from collections.abc import Sequence
from itertools import product

from game.ui.common.badges import rich_height, rich_prose
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter, Span

SIZES = Type.BODY, Type.SMALL, Type.LABEL


def draw_fullest(ui: Painter, wordings: Sequence[Sequence[Span]], box: Box, sizes: Sequence[int] = SIZES) -> None:
    """The first of the wordings that the box holds, in the first size at which it does."""
    options = list(product(wordings, sizes))
    fitting = ((spans, size) for spans, size in options if rich_height(ui, spans, box.width, size) <= box.height)
    spans, size = next(fitting, options[-1])
    rich_prose(ui, spans, box, size)
