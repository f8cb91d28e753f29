"""The action buttons, over the triangle of what counters what."""

from functools import partial

from pygame import Vector2

from game.rules.actions import ACTIONS
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.common.counter_triangle import draw_triangle
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, RAISED, SIDES, TEXT, mix
from game.ui.kit.widgets import keycap, titled_panel


def draw_actions(ui: Frame, box: Bounds, plotting: Plotting) -> None:
    (x, y, width, height), colour, chosen = box, SIDES[plotting.side], plotting.draft.cards[plotting.card].action
    titled_panel(ui, box, f"Action for order {plotting.card + 1}")
    wide = (width - 36) / 2
    for place, action in enumerate(ACTIONS):
        left, top = x + 14 + place % 2 * (wide + 8), y + 40 + place // 2 * 56
        press = partial(plotting.set_action, action, advance=False)
        lit = ui.zone(action, (left, top, wide, 48), press, partial(explain.action, plotting.board.rules, action))
        fill = mix(PANEL, colour, 0.16) if action == chosen else mix(RAISED, colour, 0.08 * lit)
        ui.panel((left, top, wide, 48), fill, colour if action == chosen else FAINT if lit else EDGE, 8)
        icon(ui, action, (left + 19, top + 24), colour, 9)
        ui.text(action.title(), (left + 35, top + 24), 15, TEXT, "heading")
        keycap(ui, keys.ORDERS[action], (left + wide - 7, top + 24))
    draw_triangle(ui, Vector2(x + width / 2, y + 266), colour, chosen)
    ui.text("Nothing counters a Speech.", (x + width / 2, y + height - 17), 14, MUTED, align="centre")
