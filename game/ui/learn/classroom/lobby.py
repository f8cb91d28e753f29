"""Before the lesson: how to join, and the names as they come aboard."""

from functools import partial

from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.likeness import show_sides
from game.ui.common import doorway
from game.ui.common.face_off import draw_face_off
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, primary_button
from game.ui.learn.classroom.frame import PRIMARY, draw_caption
from game.ui.learn.classroom.lectern import Lectern
from game.ui.learn.classroom.names import draw_names, most_plates
from game.ui.learn.classroom.register import ask_remove

SHIPS, ABOARD, CONTROLS, COUNT_TYPE = Fill(1, most=260), Fill(2.5), 130, 42


class Lobby(Layer):
    def __init__(self, lectern: Lectern, name: str, open_register: Callback, leave: Callback) -> None:
        """`name` is the lesson's, with its number if it has one."""
        self.lectern, self.name, self._open_register, self._leave = lectern, name, open_register, leave
        self._alone_for = 0.0

    def update(self, seconds: float) -> None:
        self._alone_for = 0 if self.lectern.overview.pupils else self._alone_for + seconds

    def actions(self) -> Actions:
        onward = dict.fromkeys((CONFIRM, keys.FORWARD), self.lectern.go_on)
        return {**onward, **doorway.network_key(self.lectern.hosting)}

    def draw(self, ui: Frame) -> None:
        lectern, scenario = self.lectern, self.lectern.lesson.scenario
        show_sides(ui, scenario.sides)
        draw_backdrop(ui, ui.clock * doorway.STAR_DRIFT)
        title = "The class is locked" if lectern.overview.locked else doorway.JOIN
        room = doorway.draw_doorway(ui, lectern.hosting, title, self._leave)
        ships, aboard, foot = room.rows(SHIPS, ABOARD, Height.PRIMARY_BUTTON, gap=Space.GAP)
        draw_face_off(ui, ships, scenario)
        if self._alone_for >= doorway.HELP_AFTER:
            aboard, checks = aboard.rows(FILL, doorway.CHECKS_HEIGHT, gap=Space.GAP)
            doorway.draw_checks(ui, checks, len(lectern.hosting.addresses) > 1)
        self._draw_aboard(ui, aboard)
        self._draw_foot(ui, foot)

    def _draw_aboard(self, ui: Frame, box: Box) -> None:
        lectern, pupils = self.lectern, self.lectern.overview.pupils
        ui.panel(box)
        inside = box.inset(Space.MARGIN)
        names = draw_caption(ui, inside, "Aboard").trimmed(top=Space.GAP)
        shown, row = pupils[-most_plates(names) :], inside.placed(height=Height.SMALL_BUTTON, down="top")
        words = " joined" + f", the latest {len(shown)} shown" * (len(shown) < len(pupils))
        ui.label(words, row.moved(down=Space.TIGHT + Space.HAIR), Type.HEADING, MUTED, align="right")
        count = row.right - ui.text_width(words, Type.HEADING), row.centre_y
        ui.text(str(len(pupils)), count, COUNT_TYPE, TEXT, "heading", "right")
        if not pupils:
            ui.label("Your name appears here when you join.", names, Type.TITLE, MUTED, align="centre")
        draw_names(ui, names, lectern, shown, partial(ask_remove, lectern, lectern.window.close), focusable=False)

    def _draw_foot(self, ui: Frame, row: Box) -> None:
        words, controls, start = row.columns(FILL, CONTROLS, PRIMARY, gap=Space.GAP)
        name, note = words.inset(Space.GUTTER, Space.HAIR).equal_rows(2, 0)
        ui.label(self.name, name, size_that_fits(ui, [self.name], name.width, Type.SUBTITLE, "strong"), TEXT, "strong")
        ui.label("Latecomers can join at any step.", note, Type.LEAD, MUTED)
        primary_button(ui, "next", start, "Start", self.lectern.go_on, size=Type.FIGURE)
        button(ui, "class", controls, "Class", self._open_register, size=Type.LEAD, hotkey=keys.HOST_CONTROLS)
