"""A row of words, of which one is underlined. The number keys choose among them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui import keys
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import EDGE, FAINT, GOLD, MUTED, TEXT
from game.ui.kit.widgets import KEYCAP, keycap, section_bar

WIDEST = 168


def tab_actions(count: int, choose: Callable[[int], object]) -> Actions:
    return {key: partial(choose, number) for number, key in enumerate(keys.NUMBERS[:count])}


def draw_tabs(
    ui: Frame,
    row: Box,
    names: Sequence[str],
    chosen: int,
    choose: Callable[[int], object],
    page: tuple[int, int] = (0, 1),
) -> None:
    """`page` is which of the chosen tab's pages is showing, and how many it has."""
    for number, cell in enumerate(row.columns(*[Fill(most=WIDEST)] * len(names), gap=Space.GAP)):
        lit, here = ui.zone(f"tab {number + 1}", cell, partial(choose, number)), number == chosen
        keycap(ui, keys.NUMBERS[number], (cell.x + KEYCAP, cell.centre_y), GOLD if here else FAINT)
        ink = GOLD if here else TEXT if lit else MUTED
        ui.label(names[number].upper(), cell.trimmed(left=KEYCAP + Space.GAP), Type.BODY, ink, "heading")
        if here:
            section_bar(ui, cell.placed(height=3, down="bottom"), page[1], (page[0] + 1) / page[1], GOLD)
        else:
            ui.fill(cell.placed(height=1, down="bottom"), EDGE)
