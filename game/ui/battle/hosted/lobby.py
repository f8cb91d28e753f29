"""The lobby: how to join, and the seats as they fill."""

from functools import partial

from game.table import messages as m
from game.text import counted, rules_called
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.likeness import show_sides
from game.ui.battle.hosted import lobby_gallery
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.hosted.lobby_seats import draw_side
from game.ui.battle.room.headline import darken
from game.ui.battle.room.view import SHADE_ABOVE, SHADE_BELOW
from game.ui.battle.watching import Options
from game.ui.common import doorway
from game.ui.common.face_off import draw_face_off
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import button, primary_button

SHIPS, SIDES = Fill(1, least=doorway.CHECKS_HEIGHT), Fill(2, most=400)
START, CONTROLS, LOWEST_SHIPS = 200, 160, 90
NOBODY = "Nobody has taken a seat, so the computer will play both sides. People can still join as it plays."
NO_CAPTAIN = "Nobody has the captain's seat, so the computer will command for your run. Whatever it loses is lost."


class Lobby(Layer):
    def __init__(self, desk: HostDesk, ways: Options) -> None:
        """`ways` are added to the host's controls."""
        self.desk, self.window, self.venue, self.ways = desk, desk.window, desk.venue, ways
        self.host, self._alone_for = desk.venue.table.host, 0.0

    def update(self, seconds: float) -> None:
        self._alone_for = 0 if self.desk.has_guests else self._alone_for + seconds

    def _start(self) -> None:
        def start() -> None:
            self.window.close()
            self.venue.send(m.Start())

        warning = NO_CAPTAIN if self.venue.run_lacks_captain else NOBODY * (not self.desk.company.sides)
        if warning:
            self.window.open(Dialog("Start already?", warning, [("Wait", self.window.close), ("Start anyway", start)]))
        else:
            start()

    def actions(self) -> Actions:
        actions: dict[InputAction, Callback] = {
            CONFIRM: self._start,
            BACK: self.desk.ask_leave,
            keys.HOST_CONTROLS: partial(self.desk.open_controls, self.ways),
        }
        return {**actions, **doorway.network_key(self.venue.hosting), **self.desk.approval()}

    def draw(self, ui: Frame) -> None:
        scenario, desk = self.host.scenario, self.desk
        show_sides(ui, scenario.sides)
        draw_backdrop(ui, ui.clock * doorway.STAR_DRIFT, sky_of(scenario), dimmed=True)
        darken(ui, SHADE_ABOVE, SHADE_BELOW)
        title = "The table is locked" if desk.company.overview.options.locked else doorway.JOIN
        table = doorway.draw_doorway(ui, self.venue.hosting, title, desk.ask_leave)
        ships, sides, gallery, foot = table.rows(
            SHIPS, SIDES, lobby_gallery.HEIGHT, Height.PRIMARY_BUTTON, gap=Space.GAP
        )
        self._draw_foot(ui, foot)
        if self._alone_for >= doorway.HELP_AFTER:
            ships, checks = ships.rows(FILL, SHIPS.least, gap=0)
            doorway.draw_checks(ui, checks, len(self.venue.addresses) > 1)
        if ships.height >= LOWEST_SHIPS:
            draw_face_off(ui, ships, scenario)
        for side, box in enumerate(sides.equal_columns(2, Space.GAP)):
            draw_side(ui, box, self.host.history.opening, side, scenario.sides[side].name, desk.company, desk.greetings)
        lobby_gallery.draw_gallery(ui, gallery, desk.company, desk.greetings, desk.approve)

    def _draw_foot(self, ui: Frame, row: Box) -> None:
        scenario, turns = self.host.scenario, self.host.turns
        words, controls, start = row.columns(FILL, CONTROLS, START, gap=Space.GAP)
        name, note = words.inset(Space.TIGHT).equal_rows(2, 0)
        ui.label(scenario.title, name, Type.HEADING, TEXT, "strong")
        when = f"goes on after {counted(turns, 'turn')}" if turns else "latecomers can join at any time"
        ui.label(f"{rules_called(scenario.rules.name)} · {when}", note, Type.LARGE, MUTED)
        primary_button(ui, "start", start, "Start", self._start)
        press = partial(self.desk.open_controls, self.ways)
        button(ui, "controls", controls, "Host's controls", press, size=Type.CONTROL, hotkey=keys.HOST_CONTROLS)
