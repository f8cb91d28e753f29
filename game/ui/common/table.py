"""A table from the rules: names down its left, and a column for each heading."""

from game.report.reference import Table
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.kit.painter import Painter
from game.ui.kit.theme import MUTED, RAISED, TEXT


def draw_table(paint: Painter, box: Box, table: Table, size: float) -> None:
    """Its rows share the box's height."""
    if not table:
        return
    longest_name = max(paint.text_width(cells[0], size) for cells in table)
    names = min(max(longest_name + Space.GUTTER, box.width / 4), box.width / 2)
    for place, (words, row) in enumerate(zip(table, box.equal_rows(len(table), 0), strict=True)):
        if place % 2:
            paint.fill(row, RAISED)
        name, *cells = row.trimmed(left=Space.GUTTER).columns(names, *[FILL] * (len(words) - 1), gap=0)
        paint.label(words[0], name, size, MUTED)
        for value, cell in zip(words[1:], cells, strict=True):
            paint.label(value, cell, size, TEXT if place else MUTED, "strong" if place else "body", "centre")
