"""Choosing one of many, from a list that opens over the screen."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.icons import icon
from game.ui.panels.overlay import Overlay
from game.ui.theme import MUTED, TEXT
from game.ui.widgets import button, link, stepper, titled_panel
from game.ui.window import Window

MOST_ROWS, MOST_COLUMNS, ROW = 21, 6, 36


class Picker(Overlay):
    def __init__(
        self, window: Window, title: str, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> None:
        """`options` are labels, by the name that `choose` is given."""
        self.window, self.title, self.options, self.chosen, self.choose = window, title, options, chosen, choose
        self.page = 0

    def _pick(self, name: str) -> None:
        self.window.close()
        self.choose(name)

    def key(self, event: pygame.Event) -> bool:
        return False

    def draw(self, ui: Frame) -> None:
        ui.modal()
        a_page, pages = MOST_ROWS * MOST_COLUMNS, -(-len(self.options) // (MOST_ROWS * MOST_COLUMNS))
        options = list(self.options.items())[self.page % pages * a_page :][:a_page]
        columns = -(-len(options) // MOST_ROWS)
        rows, pitch = -(-len(options) // columns), min(420, (ui.width - 80) / columns)
        width, height = columns * pitch + 34, rows * ROW + 72
        x, y = (ui.width - width) / 2, (ui.height - height) / 2
        titled_panel(ui, (x, y, width, height))
        ui.text(self.title.upper(), (x + 20, y + 28), 19, TEXT, "heading", room=width - 140)
        for place, (name, label) in enumerate(options):
            cell = x + 20 + place // rows * pitch, y + 56 + place % rows * ROW, pitch - 6, ROW - 4
            button(
                ui,
                f"pick {name}",
                cell,
                label,
                partial(self._pick, name),
                chosen=name == self.chosen,
                size=15 if pitch > 270 else 13,
            )
        if pages > 1:
            stepper(
                ui,
                "page",
                (x + width - 170, y + 14, 60, 28),
                lambda way: setattr(self, "page", self.page + way),
                arrows=True,
            )
        link(ui, "Back", "Esc", (x + width - 20, y + 28), self.window.close)


def picker_button(
    ui: Frame,
    window: Window,
    title: str,
    box: Box,
    options: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    x, y, width, height = box
    button(ui, title.lower(), box, "", lambda: window.open(Picker(window, title, options, chosen, choose)))
    ui.text(options.get(chosen, chosen), (x + 12, y + height / 2), 16, TEXT, "strong", room=width - 44)
    icon(ui, "down", (x + width - 18, y + height / 2), MUTED, 6)
