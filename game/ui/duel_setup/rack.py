"""One side's rack of every stock ship: a column for each hull, and a row for each weapon."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Vector2

from game.content.loading import stock_ships
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.text import spaced
from game.ui.art.likeness import ship_shown
from game.ui.art.ship import draw_ship
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import button, heading, titled_panel

SIDE_KEYS = "own", "enemy"
WEAPON_COLUMN = 66
NAME_ROW = 18
ICON_LENGTHS = {"tiny": 0.66, "small": 0.9, "medium": 1.05, "large": 1.2, "huge": 1.32}
"""As shares of the height that a cell has for its picture."""


def draw_rack(
    ui: Frame,
    box: Box,
    rules: Ruleset,
    side: int,
    chosen: Design,
    choose: Callable[[Design], object],
    pick_own: Callback,
) -> None:
    titled_panel(ui, box)
    inside = box.inset(Space.GUTTER, Space.GAP).trimmed(bottom=Space.HAIR)
    head, *rows = inside.rows(Height.ROW, *[FILL for _ in rules.weapons], gap=Space.TIGHT)
    widths: list[float | Fill] = [WEAPON_COLUMN, *[FILL for _ in rules.hulls]]
    corner, *titles = head.columns(*widths, gap=Space.TIGHT)
    button(ui, f"{SIDE_KEYS[side]} yours", corner, "Yours…", pick_own, size=Type.SMALL)
    for hull, title in zip(rules.hulls, titles, strict=True):
        heading(ui, hull, title.centre, align="centre")
    cells: dict[tuple[str | None, str | None], Box] = {}
    for weapon, row in zip(rules.weapons, rows, strict=True):
        label, *berths = row.columns(*widths, gap=Space.TIGHT)
        words, label = spaced(weapon), label.inset(Space.TIGHT, 0)
        ui.prose(words, label.placed(height=ui.prose_height(words, label.width)), colour=MUTED)
        cells |= {(hull, weapon): berth for hull, berth in zip(rules.hulls, berths, strict=True)}
    as_stock = replace(chosen, defence_rating=None)  # a stock duel may toughen its ships
    for name, design in stock_ships().items():
        cell = cells[design.size, design.main_weapon]
        button(ui, f"{SIDE_KEYS[side]} {name}", cell, "", partial(choose, design), colour=SIDES[side])
        _draw_berth(ui, cell, rules, side, design, design == as_stock)


def _draw_berth(ui: Frame, cell: Box, rules: Ruleset, side: int, design: Design, chosen: bool) -> None:
    assert design.size is not None
    if chosen:
        ui.box(cell, mix(PANEL, SIDES[side], 0.22), SIDES[side])
    picture, name = cell.inset(Space.HAIR).rows(FILL, NAME_ROW, gap=0)
    length = ICON_LENGTHS[design.size] * min(picture.height, picture.width / 2)
    with ui.clipped(cell):
        draw_ship(ui, ship_shown(ui, rules, side, design, Vector2(picture.centre), length))
    ui.label(design.name, name, Type.SMALL, TEXT if chosen else MUTED, "strong", "centre")
