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
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_panel
from game.ui.kit.screen import Overlay
from game.ui.kit.text_entry import TextEntry
from game.ui.kit.theme import CASUALTY, EDGE, PLAYER, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import button, primary_button

WIDTH, HEIGHT, SIZE = 680, 236, 20
TITLE_ROW, FIELD = 36, 46
CANCEL_BUTTON, DONE_BUTTON = 160, 200
WIDEST_COMPOSITION = 240


def draw_caret(ui: Frame, at: Point, entry: TextEntry, size: float, colour: Colour) -> None:
    """With whatever an input method is composing, whose list of choices opens beside it."""
    box = Box(at[0], at[1] - size * 0.62, 1.6, size * 1.24)
    pygame.key.set_text_input_rect(ui.area(box))
    if entry.composing:
        composed = box._replace(width=min(WIDEST_COMPOSITION, ui.text_width(entry.composing, size)))
        ui.fill(composed, EDGE)
        ui.text(entry.composing, at, size, TEXT, room=WIDEST_COMPOSITION)
        ui.fill((composed.x, composed.bottom, composed.width, Space.HAIR), colour)
    elif ui.clock % 1 < 0.6:
        ui.fill(box, colour)


def draw_field(ui: Frame, field: Box, entry: TextEntry, size: float = SIZE) -> None:
    line = field.inset(Space.MARGIN, Space.GAP)
    words = entry.text.replace("\n", " ")
    scrolled = max(0, ui.text_width(words[: entry.caret], size) - line.width + Space.GAP)

    def across(place: int) -> float:
        return line.x - scrolled + ui.text_width(words[:place], size)

    def point(pointer: Vector2, *_: object, selecting: bool = False) -> None:
        entry.move_to(min(range(len(words) + 1), key=lambda place: abs(across(place) - pointer.x)), selecting)

    ui.box(field, SPACE, PLAYER)
    ui.zone("text", field, click=point, drag=partial(point, selecting=True))
    with ui.clipped(field.inset(Space.TIGHT, Space.HAIR)):
        low, high = map(across, entry.selection)
        if high > low:
            ui.fill(line.between(low, high), mix(SPACE, PLAYER, 0.3))
        ui.text(words, (across(0), line.centre_y), size)
        draw_caret(ui, (across(entry.caret), line.centre_y), entry, size, PLAYER)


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
        inside = overlay_panel(ui, WIDTH, HEIGHT).inset(Space.WIDE, Space.MARGIN)
        title, field, remark, buttons = inside.rows(TITLE_ROW, FIELD, FILL, Height.LARGE_BUTTON, gap=Space.GAP)
        ui.label(self.title.upper(), title, Type.HEADING, TEXT, "heading")
        draw_field(ui, field, self.entry)
        problem = self.problem
        if self.entry.overflowed:
            problem = f"It holds {self.entry.most} characters; the rest was left out."
        ui.prose(problem, remark, colour=CASUALTY)
        cancel, _, done = buttons.columns(CANCEL_BUTTON, FILL, DONE_BUTTON)
        button(ui, "cancel", cancel, "Cancel", self.window.close, size=Type.LARGE, hotkey=BACK)
        primary_button(ui, "done", done, "Done", self._done)
