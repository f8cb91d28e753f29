"""Typing one line: a name or a number."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game import limits
from game.errors import UserError
from game.text import printable
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK, CONFIRM, meant
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.navigator import Overlays
from game.ui.kit.screen import Overlay
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, EDGE, PLAYER, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import button, primary_button, titled_panel

WIDTH, HEIGHT, SIZE = 680, 236, 20


def draw_caret(ui: Frame, at: Point, entry: TextEntry, size: float, colour: Colour) -> None:
    """With whatever an input method is composing, whose list of choices opens beside it."""
    box = at[0], at[1] - size * 0.62, 1.6, size * 1.24
    pygame.key.set_text_input_rect(ui.area(box))
    if entry.composing:
        ui.fill((at[0], box[1], min(240, ui.text_width(entry.composing, size)), box[3]), EDGE)
        right = ui.text(entry.composing, at, size, TEXT, room=240)
        ui.fill((at[0], box[1] + box[3], right - at[0], 2), colour)
    elif ui.clock % 1 < 0.6:
        ui.fill(box, colour)


class Prompt(Overlay):
    """`accept` may raise a `UserError`, which is shown with the text still there to mend."""

    typing = True

    def __init__(
        self, window: Overlays, title: str, text: str, accept: Callable[[str], object], most: int = limits.NAME
    ) -> None:
        self.window, self.title, self.accept = window, title, accept
        self.entry, self.problem = TextEntry(text, most), ""

    def _done(self) -> None:
        try:
            self.accept(" ".join(unicodedata.normalize("NFC", self.entry.text).split())[: self.entry.most])
        except UserError as error:
            self.problem = printable(" ".join(str(error).split()))
        else:
            if self.window.overlay is self:
                self.window.close()

    def key(self, press: KeyPress) -> None:
        if meant(press, [CONFIRM]):
            self._done()
        else:
            self.entry.key(press)

    def text(self, event: pygame.Event) -> None:
        self.entry.take(event)

    def draw(self, ui: Frame) -> None:
        ui.modal()
        x, y, entry = (ui.width - WIDTH) / 2, (ui.height - HEIGHT) / 2, self.entry
        words, field = entry.text.replace("\n", " "), (x + 24, y + 62, WIDTH - 48, 46)
        titled_panel(ui, (x, y, WIDTH, HEIGHT))
        ui.text(self.title.upper(), (x + 24, y + 34), 21, TEXT, "heading", room=WIDTH - 48)
        left = x + 38 - max(0, ui.text_width(words[: entry.caret], SIZE) - (WIDTH - 90))

        def across(place: int) -> float:
            return left + ui.text_width(words[:place], SIZE)

        def point(pointer: Vector2, *_: object, selecting: bool = False) -> None:
            entry.move_to(min(range(len(words) + 1), key=lambda place: abs(across(place) - pointer.x)), selecting)

        ui.box(field, SPACE, PLAYER)
        ui.zone("text", field, click=point, drag=partial(point, selecting=True))
        with ui.clipped((x + 28, y + 64, WIDTH - 56, 42)):
            low, high = map(across, entry.selection)
            if high > low:
                ui.fill((low, y + 71, high - low, 28), mix(SPACE, PLAYER, 0.3))
            ui.text(words, (left, y + 85), SIZE)
            draw_caret(ui, (across(entry.caret), y + 85), entry, SIZE, PLAYER)
        problem = f"It holds {entry.most} characters; the rest was left out." if entry.overflowed else self.problem
        ui.paragraph(problem, (x + 24, y + 126), WIDTH - 48, 15, CASUALTY, most=2)
        button(ui, "cancel", (x + 24, y + HEIGHT - 70, 160, 50), "Cancel", self.window.close, size=17, hotkey=BACK)
        primary_button(ui, "done", (x + WIDTH - 224, y + HEIGHT - 70, 200, 50), "Done", self._done)
