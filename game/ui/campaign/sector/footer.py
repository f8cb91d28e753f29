"""Beneath the map: repairs, when a ship needs them, and the ways to the fleet's sheets."""

from game.campaign.choices import Repair
from game.campaign.play import open_choices, repairs_offered
from game.ui import keys
from game.ui.campaign.menu import run_actions
from game.ui.campaign.page import Page
from game.ui.campaign.parts.ships import BADLY_HURT, hull_share
from game.ui.common.badges import glyph
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import BRASS, CASUALTY, EDGE, GOLD, MUTED, PANEL, TEXT, dim, mix
from game.ui.kit.widgets import keycap, link, link_width

REPAIR_BUTTON = 188
LINKS = {"Menu": BACK, "Battles": keys.LOG, "Officers": keys.OFFICERS, "Fleet": keys.FLEET}
"""From the right."""


def draw_footer(ui: Frame, page: Page, box: Box) -> Box:
    """Returns the room for a hint, which takes the place of every link but the first."""
    run, actions = page.run, run_actions(page.window, page.live)
    damaged = bool(repairs_offered(run))
    button, rest = box.columns(REPAIR_BUTTON if damaged else 0, FILL)
    if damaged:
        button = button.placed(height=Height.BUTTON, down="bottom")
        lit = ui.zone("repair", button, actions[keys.FLEET])
        _draw_repair(ui, page, button, lit)
    x, y = rest.placed(height=Height.BUTTON, down="bottom").anchor("right")
    for words, key in list(LINKS.items())[: 1 if page.hints.showing else None]:
        x = link(ui, words, key, (x, y), actions[key]) - Space.WIDE
    return rest.trimmed(right=link_width(ui, "Menu", BACK) + Space.MARGIN)


def _draw_repair(ui: Frame, page: Page, box: Box, lit: bool) -> None:
    run = page.run
    affordable = any(isinstance(each, Repair) for each in open_choices(run))
    colour = CASUALTY if any(hull_share(run, each) < BADLY_HURT for each in run.ships) else GOLD
    fill, edge = (BRASS, dim(colour, 0.8)) if affordable else (PANEL, EDGE)
    ui.panel(box, mix(fill, colour, 0.16 * lit), colour if lit else edge, Space.GAP)
    sign, words = box.inset(Space.GAP, 0).columns(Space.WIDE, FILL, gap=Space.GAP)
    glyph(ui, sign.centre, "tools", colour if affordable else MUTED)
    ui.label("Repair ships", words, Type.LARGE, TEXT if affordable else MUTED, "strong")
    keycap(ui, keys.FLEET, words.anchor("right"))
