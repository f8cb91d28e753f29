"""One module too many: the run cannot go on until one is sold."""

from functools import partial

from game import limits
from game.campaign.choices import SellModule
from game.campaign.trade import proceeds_of
from game.runs.live import LiveRun
from game.ui.campaign.parts.things import thing_card
from game.ui.common.badges import price
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_room
from game.ui.kit.theme import GOLD, MUTED, TEXT
from game.ui.kit.widgets import heading

WIDTH, HEIGHT, ACROSS, SHADE = 1320, 600, 4, 0.88


def _sell(window: GameWindow, live: LiveRun, key: str) -> None:
    live.choose(SellModule(key))
    window.controls.forget()


def draw_overflow(ui: Frame, window: GameWindow, live: LiveRun) -> None:
    run, book = live.run, live.run.book
    ui.modal(SHADE)
    title, note, cards = overlay_room(ui).placed(WIDTH, HEIGHT).rows(Height.BUTTON, Height.ROW, FILL, gap=Space.GAP)
    ui.label("NO ROOM ABOARD", title, Type.FIGURE, TEXT, "heading", "centre")
    newest = book.modules[run.modules[-1]].name
    words = f"You have won {newest}, and there are only {limits.SLOTS} slots. Choose a module to sell."
    ui.label(words, note, Type.LEAD, MUTED, align="centre")
    cells = cards.trimmed(top=Space.GAP).grid(ACROSS, -(-len(run.modules) // ACROSS))
    for number, (key, cell) in enumerate(zip(run.modules, cells, strict=False)):
        module, short = book.modules[key], -len(run.modules) % ACROSS
        if number >= len(cells) - ACROSS:
            cell = cell.moved(across=short * (cell.width + Space.GUTTER) / 2)
        lit = ui.zone(f"sell {key}", cell, partial(_sell, window, live, key))
        foot = thing_card(ui, book, module, cell, lit, Height.ROW)
        after = ui.label("Sell", foot, Type.LARGE, TEXT if lit else MUTED, "strong")
        if number >= limits.SLOTS:
            heading(ui, "Just won", (after + Space.GUTTER, foot.centre_y), GOLD)
        price(ui, foot.anchor("right"), proceeds_of(run, SellModule(key)))
