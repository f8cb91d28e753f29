"""The lower half of the screen while a person plots: actions, order cards, the forecast and Commit."""

from game.text import counted
from game.ui import keys
from game.ui.battle.desk.actions import draw_actions
from game.ui.battle.desk.forecast import draw_forecast
from game.ui.battle.desk.order_card import OrderCard
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.view import Links
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import Box
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, SIDES, TEXT
from game.ui.kit.widgets import button, heading, link, pill, primary_button, says, stepper, titled_panel

HEIGHT, LEFT, RIGHT, MOST_CARDS = 368, 328, 296, 4


def draw_plot_desk(ui: Frame, box: Box, plotting: Plotting, confirm: Callback, title: str, links: Links) -> None:
    y, draft, prospects = box.y, plotting.draft, plotting.draft.prospects
    x, width, right = LEFT + 28, ui.width - LEFT - RIGHT - 56, ui.width - RIGHT - 16
    draw_actions(ui, (16, y, LEFT, HEIGHT), plotting)
    titled_panel(ui, (x, y, width, HEIGHT))
    band, cards = draft.board.band(draft.squadron, draft.target), len(draft.cards)
    heading(
        ui,
        f"{title} · {counted(cards, 'order')} at {band.title()} · secret and binding",
        (x + 16, y + 20),
        SIDES[plotting.side],
        room=width - 480,
    )
    left = link(ui, "Undo", keys.UNDO, (x + width - 16, y + 20), plotting.undo) - 24
    assigned = f"{sum(order.leadership for order in draft.orders)} of {draft.leadership} assigned"
    spans = [
        ("Leadership ", MUTED),
        (assigned, LEADERSHIP) if draft.unit.led else ("none: the leader is out", CASUALTY),
    ]
    ui.spans(spans, (left, y + 20), 15, "strong", "right")
    shown = min(cards, MOST_CARDS)
    first, pitch = max(0, min(plotting.card - 2, cards - shown)), (width - 18) / shown
    if cards > shown:
        stepper(
            ui,
            "card",
            (left - 290, y + 8, 58, 24),
            lambda step: plotting.select_card(plotting.card + step),
            arrows=True,
        )
    for slot in range(shown):
        OrderCard(
            ui,
            (x + 14 + slot * pitch, y + 40, pitch - 10, HEIGHT - 54),
            plotting,
            first + slot,
            prospects[first + slot],
        ).draw()
    draw_forecast(ui, (right, y, RIGHT, HEIGHT - 118), plotting, prospects[plotting.card])
    draw_hint_button(ui, (right, y + HEIGHT - 110, 124, 40), links)
    tip = says("Rehearse", "Play this script many times against one that you guess.")
    button(
        ui,
        "rehearse",
        (right + 132, y + HEIGHT - 110, RIGHT - 132, 40),
        "Rehearse",
        links.rehearse,
        size=16,
        hotkey=keys.REHEARSE,
        tip=tip,
    )
    draw_commit(ui, (right, y + HEIGHT - 62, RIGHT, 62), plotting, confirm)


def draw_hint_button(ui: Frame, box: Bounds, links: Links) -> None:
    button(
        ui, "hint", box, "Hint", links.hint, size=16, hotkey=keys.HINT, tip=says("Hint", "A suggested script, and why.")
    )


def draw_commit(ui: Frame, box: Bounds, plotting: Plotting, confirm: Callback) -> None:
    primary_button(ui, "commit", box, "Next squadron" if plotting.others_waiting else "Commit", confirm)


def draw_notice(ui: Frame, plotting: Plotting, x: float, y: float) -> None:
    if plotting.notice:
        pill(ui, [(plotting.notice, TEXT)], (x, y), CASUALTY if plotting.refused else SIDES[plotting.side], 17)
