"""The terms of a duel: groups of buttons under headings, in one row or, in a narrow window, in two."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.widgets import Explain, button, heading, titled_panel

ONE_ROW, TWO_ROWS = 96, 136
"""The panel's height."""
BETWEEN_TERMS = 20


class Option(NamedTuple):
    key: str
    words: str
    choose: Callback
    chosen: bool
    tip: Explain = None


class Term(NamedTuple):
    title: str
    options: Sequence[Option]


def _option_widths(ui: Frame, term: Term) -> list[float]:
    return [ui.text_width(option.words, Type.BODY, "strong") + Space.MARGIN for option in term.options]


def _width(ui: Frame, term: Term) -> float:
    return sum(_option_widths(ui, term)) + Space.TIGHT * (len(term.options) - 1)


def terms_height(ui: Frame, width: float, terms: Sequence[Term]) -> float:
    needed = sum(_width(ui, term) for term in terms) + BETWEEN_TERMS * (len(terms) - 1) + 2 * Space.MARGIN
    return ONE_ROW if needed <= width else TWO_ROWS


def draw_terms(ui: Frame, box: Box, terms: Sequence[Term]) -> None:
    """`box` is as high as `terms_height` says."""
    inside = titled_panel(ui, box).trimmed(top=-Space.TIGHT)
    across = len(terms) if box.height < TWO_ROWS else (len(terms) + 1) // 2
    rows = [terms[first : first + across] for first in range(0, len(terms), across)]
    in_columns = [max(_width(ui, term) for term in terms[first::across]) for first in range(across)]
    lined_up = sum(in_columns) + BETWEEN_TERMS * (across - 1) <= inside.width
    for row, room in zip(rows, inside.equal_rows(len(rows), Space.TIGHT), strict=True):
        widths = in_columns if lined_up else [_width(ui, term) for term in row]
        for term, cell in zip(row, room.columns(*map(Fill, widths), gap=BETWEEN_TERMS), strict=False):
            _draw_term(ui, cell, term)


def _draw_term(ui: Frame, box: Box, term: Term) -> None:
    title, buttons = box.rows(Fill(1, least=Height.LINE), Fill(3, most=Height.BUTTON + Space.TIGHT), gap=0)
    heading(ui, term.title, title.anchor("left"))
    cells = buttons.columns(*[Fill(least=width) for width in _option_widths(ui, term)], gap=Space.TIGHT)
    for option, cell in zip(term.options, cells, strict=True):
        button(ui, option.key, cell, option.words, option.choose, chosen=option.chosen, tip=option.tip)
