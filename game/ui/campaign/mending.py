"""The flagship's repair, one key away, beside a button that leads into a battle."""

from functools import partial

from game.campaign.choices import Repair
from game.campaign.play import repairs_offered
from game.campaign.trade import best_repair, obstacle, price_of
from game.text import percent
from game.ui import keys
from game.ui.campaign.page import Page
from game.ui.campaign.parts.ships import hull_colour, hull_share
from game.ui.common.badges import buy_button
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import KEYCAP, keycap

HULL_WIDTH = 50


def _offered(page: Page) -> Repair | None:
    repair = best_repair(page.run, page.run.flagship)
    return repair if repair in repairs_offered(page.run) else None


def _mend(page: Page) -> None:
    if repair := _offered(page):
        refused = obstacle(page.run, repair)
        page.window.speaker.play("failure" if refused else "armour")
        if not refused:
            page.choose(repair)


def mending_actions(page: Page) -> Actions:
    return {keys.MEND: partial(_mend, page)}


def draw_mending(ui: Frame, page: Page, box: Box) -> None:
    """Nothing, if the flagship is whole or cannot be repaired here."""
    if not (repair := _offered(page)):
        return
    run = page.run
    hull, button, key = box.columns(HULL_WIDTH, FILL, KEYCAP, gap=Space.GAP)
    figure, word = hull.rows(FILL, Type.BODY, gap=0)
    share, colour = percent(hull_share(run, run.flagship)), hull_colour(run, run.flagship)
    ui.label(share, figure, Type.LEAD, colour, "heading", "centre")
    ui.label("HULL", word, Type.LABEL, MUTED, "heading", "centre")
    short = obstacle(run, repair)
    words = short or f"Repair {repair.hull}"
    buy_button(ui, f"repair {repair.ship}", button, words, price_of(run, repair), partial(_mend, page), not short)
    keycap(ui, keys.MEND, key.anchor("right"))
