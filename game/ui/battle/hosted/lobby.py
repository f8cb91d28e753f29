"""The lobby: how to join, and the seats as they fill."""

from functools import partial

from game.table import messages as m
from game.text import counted, rules_called
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.likeness import show_sides
from game.ui.battle.hosted import lobby_gallery
from game.ui.battle.hosted.controls import draw_network_button
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.hosted.face_off import draw_face_off
from game.ui.battle.hosted.invitation import BENEATH_QR, draw_invitation
from game.ui.battle.hosted.lobby_seats import draw_side
from game.ui.battle.room.headline import darken
from game.ui.battle.room.view import SHADE_ABOVE, SHADE_BELOW
from game.ui.battle.watching import Options
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import GOLD, MUTED, TEXT
from game.ui.kit.widgets import button, link, primary_button

HELP_AFTER = 30
"""Seconds with nobody at the table, after which it says what to check."""
TITLE_TYPE, WIDEST_PAGE, INVITATION_SHARE, STAR_DRIFT = 44, 1560, 0.385, 40
SHIPS, SIDES = Fill(1, least=128), Fill(2, most=400)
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
        if len(self.venue.addresses) > 1:
            actions[keys.NEXT_NETWORK] = self.venue.next_address
        return actions | self.desk.approval()

    def draw(self, ui: Frame) -> None:
        scenario, desk = self.host.scenario, self.desk
        show_sides(ui, scenario.sides)
        draw_backdrop(ui, ui.clock * STAR_DRIFT, sky_of(scenario), dimmed=True)
        darken(ui, SHADE_ABOVE, SHADE_BELOW)
        title, body = ui.whole.placed(WIDEST_PAGE).inset(Space.GUTTER).rows(Height.SCREEN_TITLE, FILL, gap=Space.GAP)
        width = min(body.width * INVITATION_SHARE, body.height - BENEATH_QR + Space.LOOSE)
        joining, table = body.columns(width, FILL, gap=Space.GAP)
        ships, sides, gallery, foot = table.rows(
            SHIPS, SIDES, lobby_gallery.HEIGHT, Height.PRIMARY_BUTTON, gap=Space.GAP
        )
        self._draw_foot(ui, foot)
        if self._alone_for >= HELP_AFTER:
            ships, checks = ships.rows(FILL, SHIPS.least, gap=0)
            lobby_gallery.draw_checks(ui, checks, len(self.venue.addresses) > 1)
        if ships.height >= LOWEST_SHIPS:
            draw_face_off(ui, ships, scenario)
        for side, box in enumerate(sides.equal_columns(2, Space.GAP)):
            draw_side(ui, box, self.host.history.opening, side, scenario.sides[side].name, desk.company, desk.greetings)
        lobby_gallery.draw_gallery(ui, gallery, desk.company, desk.greetings, desk.approve)
        self._draw_joining(ui, joining)
        self._draw_title(ui, title)

    def _draw_title(self, ui: Frame, row: Box) -> None:
        locked = self.desk.company.overview.options.locked
        words = "THE TABLE IS LOCKED" if locked else "JOIN ON YOUR PHONE"
        after = ui.label(words, row.trimmed(left=Space.TIGHT), TITLE_TYPE, TEXT, "heading")
        before = link(ui, "Leave", BACK, row.anchor("right"), self.desk.ask_leave)
        note = row.between(after + Space.MARGIN, before - Space.MARGIN).moved(down=Space.TIGHT)
        if notice := self.venue.notice:
            ui.label(notice, note, Type.LEAD, GOLD)
        else:
            ui.label("Same Wi-Fi. Nothing to install.", note, Type.HEADING, MUTED)

    def _draw_joining(self, ui: Frame, box: Box) -> None:
        ui.panel(box)
        several = len(self.venue.addresses) > 1
        code, network = box.inset(Space.MARGIN, Space.GUTTER).rows(FILL, Height.SMALL_BUTTON * several, gap=Space.GAP)
        draw_invitation(ui, code, self.desk.invitation)
        if several:
            draw_network_button(ui, network, self.venue)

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
