"""The action buttons: over the triangle of what counters what or, with less room, in one column."""

from functools import partial
from math import ceil

from game.rules.actions import ACTION_RULES, ACTIONS, Action, countered_with
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.common.counter_triangle import draw_triangle_in
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, RAISED, TEXT, mix
from game.ui.kit.widgets import heading, keycap, titled_panel

WITH_TRIANGLE, AS_LIST, NARROW = 328, 168, 96
"""The panel's three widths."""
TALLEST_BUTTON, ICON, ICON_COLUMN, WITH_ICON = 48, 9, 28, 140


def draw_actions(ui: Frame, box: Box, plotting: Plotting) -> None:
    order = f"order {plotting.card + 1}"
    if box.width >= WITH_TRIANGLE:
        _draw_with_triangle(ui, titled_panel(ui, box, f"Action for {order}").inset(-Space.HAIR, 0), plotting)
        return
    titled_panel(ui, box)
    title, buttons = box.inset(Space.GAP, 0).trimmed(bottom=Space.GAP).rows(Height.PANEL_TITLE, FILL, gap=0)
    heading(ui, order, title.trimmed(left=Space.GAP).anchor("left"))
    for action, cell in zip(ACTIONS, buttons.equal_rows(len(ACTIONS), Space.GAP), strict=True):
        inside = _draw_button(ui, cell, plotting, action)
        upper, lower = inside.placed(height=TALLEST_BUTTON).equal_rows(2, gap=0)
        if box.width >= AS_LIST:
            _draw_name(ui, upper, plotting, action)
            ui.label(_counters(action), lower.trimmed(left=Space.TIGHT), Type.LABEL, MUTED)
        else:
            _draw_icon_and_key(ui, upper, plotting, action)
            ui.label(
                action.title(),
                lower.inset(-Space.TIGHT, 0).moved(down=Space.HAIR),
                Type.LABEL,
                TEXT,
                "heading",
                "centre",
            )


def _counters(action: Action) -> str:
    countered = [other.title() for other in countered_with(action)]
    return f"counters {', '.join(countered) or 'nothing'}"


def _draw_with_triangle(ui: Frame, box: Box, plotting: Plotting) -> None:
    rows = ceil(len(ACTIONS) / 2)
    height = 2 * TALLEST_BUTTON + Space.GAP
    buttons, counters = box.rows(height, FILL, gap=Space.GAP)
    for action, cell in zip(ACTIONS, buttons.grid(2, rows, Space.GAP), strict=False):
        _draw_name(ui, _draw_button(ui, cell, plotting, action), plotting, action)
    draw_counters(ui, counters, plotting)


def draw_counters(ui: Frame, box: Box, plotting: Plotting) -> None:
    triangle, note = box.trimmed(bottom=-Space.TIGHT).rows(FILL, Height.LINE, gap=Space.GAP)
    draw_triangle_in(ui, triangle, ui.sides[plotting.side], plotting.draft.cards[plotting.card].action)
    safe = " or a ".join(action.title() for action, rule in ACTION_RULES.items() if not rule.countered_by)
    ui.label(f"Nothing counters a {safe}.", note, Type.SMALL, MUTED, align="centre")


def draw_slim_button(ui: Frame, box: Box, plotting: Plotting, action: Action) -> None:
    """A narrow one leaves out the icon."""
    inside = _draw_button(ui, box, plotting, action)
    if box.width >= WITH_ICON:
        _draw_name(ui, inside, plotting, action)
    else:
        ui.label(action.title(), inside.trimmed(left=Space.TIGHT), Type.SMALL, TEXT, "heading")
        keycap(ui, keys.ORDERS[action], inside.trimmed(right=-Space.HAIR).anchor("right"))


def _draw_button(ui: Frame, box: Box, plotting: Plotting, action: Action) -> Box:
    """An empty button. Returns the room inside it."""
    colour, press = ui.sides[plotting.side], partial(plotting.set_action, action, advance=False)
    lit = ui.zone(action, box, press, partial(explain.action, plotting.board.rules, action))
    if action == plotting.draft.cards[plotting.card].action:
        ui.panel(box, mix(PANEL, colour, 0.16), colour, Space.GAP)
    else:
        ui.panel(box, mix(RAISED, colour, 0.08) if lit else RAISED, FAINT if lit else EDGE, Space.GAP)
    return box.trimmed(left=Space.TIGHT, right=Space.GAP)


def _draw_icon_and_key(ui: Frame, row: Box, plotting: Plotting, action: Action) -> None:
    icon(ui, action, row.placed(ICON_COLUMN, across="left").centre, ui.sides[plotting.side], ICON)
    keycap(ui, keys.ORDERS[action], row.anchor("right"))


def _draw_name(ui: Frame, row: Box, plotting: Plotting, action: Action) -> None:
    _draw_icon_and_key(ui, row, plotting, action)
    ui.label(action.title(), row.trimmed(left=ICON_COLUMN + Space.HAIR), Type.BODY, TEXT, "heading")
