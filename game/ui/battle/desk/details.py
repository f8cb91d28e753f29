"""What opens above a fleet's desk for the selected order: all its controls, its odds, and what counters what."""

from functools import partial

from game.drafts.order_odds import card_figures
from game.ui.battle.desk import actions
from game.ui.battle.desk.forecast import draw_forecast
from game.ui.battle.desk.order_card import OrderCard
from game.ui.battle.plotting.attack_odds import open_odds
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.controls import Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.widgets import titled_panel

CARD, FORECAST, TRIANGLE, HEIGHT = 284, 250, 290, 316


def details_box(room: Box) -> Box:
    return room.placed(CARD + FORECAST + TRIANGLE + 2 * Space.TIGHT, HEIGHT, "left", "bottom")


def draw_details(ui: Frame, box: Box, plotting: Plotting) -> None:
    place, prospect = plotting.card, plotting.draft.prospects[plotting.card]
    order, forecast, triangle = box.columns(CARD, FORECAST, TRIANGLE, gap=Space.TIGHT)
    ui.set_aside(box)
    figures = card_figures(plotting.draft, place, open_odds(plotting.draft, place))
    card = OrderCard(ui, order, plotting, place, prospect)
    ui.keep(card.key, order, (plotting, plotting.players, plotting.draft, figures), partial(card.draw, figures))
    draw_forecast(ui, forecast, plotting, prospect)
    actions.draw_counters(ui, titled_panel(ui, triangle, "What counters what"), plotting)
