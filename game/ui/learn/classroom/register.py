"""The teacher's controls: who is in the class, the lock and the names. The lesson goes on beneath them."""

import math
from collections.abc import Sequence
from functools import partial

from game.table.classroom.overview import Pupil
from game.table.messages import Remove
from game.text import counted
from game.ui import keys
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import PAGER, button, pager, switch
from game.ui.learn.classroom.frame import Way, keyed
from game.ui.learn.classroom.lectern import Lectern
from game.ui.learn.classroom.names import draw_names, most_plates

WIDTH, HEIGHT = 1200, 680


def ask_remove(lectern: Lectern, then: Callback, pupil: Pupil) -> None:
    def remove() -> None:
        lectern.send(Remove(person=pupil.id))
        then()

    who = "This student" if lectern.names_hidden else pupil.called
    words = f"{who} leaves the class, and their answers leave the report. Lock the class to keep them out."
    lectern.window.open(Dialog("Remove them?", words, [("Keep", then), ("Remove", remove)]))


class Register(Overlay):
    def __init__(self, lectern: Lectern, ways: Sequence[Way]) -> None:
        self.lectern, self.window, self.ways, self.page = lectern, lectern.window, ways, 0

    def actions(self) -> Actions:
        return {
            **dict.fromkeys((CONFIRM, keys.HOST_CONTROLS), self.window.close),
            **keyed(self.ways),
        }

    def _turn_page(self, step: int) -> None:
        self.page += step

    def draw(self, ui: Frame) -> None:
        ui.modal()
        lectern, pupils = self.lectern, self.lectern.overview.pupils
        panel = overlay_panel(ui, WIDTH, HEIGHT).inset(Space.WIDE, Space.MARGIN)
        title, ways, switches, names = panel.rows(Height.BUTTON, Height.BUTTON, Height.BUTTON, FILL)
        asleep = sum(not each.present for each in pupils)
        note = counted(len(pupils), "student") + f", {asleep} with the phone asleep (dimmed)" * bool(asleep)
        overlay_title(ui, title, "The class", note + ". Choose a name to remove it." * bool(pupils), self.window.close)
        for (words, hotkey, press), cell in zip(self.ways, ways.equal_columns(len(self.ways), Space.GAP), strict=True):
            button(ui, words.lower(), cell, words, press, size=Type.CONTROL, hotkey=hotkey)
        lock, hide, paging = switches.columns(FILL, FILL, PAGER)
        switch(ui, "lock", lock, "Lock it: nobody new can join", lectern.overview.locked, lectern.flip_lock)
        switch(ui, "hide names", hide, "Hide the names on this screen", lectern.names_hidden, lectern.flip_names)
        a_page = most_plates(names)
        pages = math.ceil(len(pupils) / a_page)
        self.page = max(0, min(self.page, pages - 1))
        if pages > 1:
            pager(ui, paging, self.page, pages, self._turn_page)
        if not pupils:
            ui.label("Nobody has joined yet.", names, Type.LEAD, MUTED, align="centre")
        remove = partial(ask_remove, lectern, partial(self.window.open, self))
        draw_names(ui, names, lectern, pupils[self.page * a_page :][:a_page], remove, focusable=True)
