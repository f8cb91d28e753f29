"""The first battle: the real battle screen, with a coach who holds it still and points."""

import math
from dataclasses import replace

from game.content.loading import load_scenario
from game.host.host import Host
from game.host.match import choose_seed
from game.paths import DATA
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.screen import BattleScreen
from game.ui.battle.tutorial import cues
from game.ui.battle.tutorial.cues import Cue
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame, Zone
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, RIGHT
from game.ui.kit.widgets import arrow, keycap_width, link, primary_button
from game.ui.kit.window import FRAMES_A_SECOND

WIDTH, PADDING, BUTTON_WIDTH, BUTTON_HEIGHT = 470, 20, 170, 44
POINTER_ROW, POINTER, BOBS = 40, 28, 5
"""The room for the arrow between the coach's words and their subject, its size, and how quickly it bobs."""
UPWARD = -90


class FirstBattleScreen(BattleScreen):
    def __init__(self, window: GameWindow) -> None:
        scenario = load_scenario(DATA / "first-battle.yaml")
        super().__init__(window, Host(scenario, choose_seed(scenario)), 1)
        self.cues = cues.cues(self.session.host.history.opening)
        self.session.can_ask = False
        self.total = len(self.cues)

    @property
    def cue(self) -> Cue | None:
        session, cue = self.session, self.cues[0] if self.cues else None
        if cue is None or session.busy or session.playback.timeline.number != cue.turn:
            return None
        if cue.beat:
            return cue if session.playback.time >= cues.moment(cue, session.playback.timeline) else None
        return cue if session.plotting else None

    def update(self, seconds: float) -> None:
        session = self.session
        if self.cues and session.playback.timeline.number == self.cues[0].turn and self.cues[0].beat:
            seconds = min(
                seconds,
                max(0, cues.moment(self.cues[0], session.playback.timeline) - session.playback.time + 1e-6)
                / session.playback.speed,
            )
        if not (cue := self.cue):
            super().update(seconds)
            return
        self.view.camera.update(1 / FRAMES_A_SECOND, self.view.glide)
        if session.plotting and cue.card is not None:
            session.plotting.select_card(cue.card)

    def unsaved(self) -> str:
        return "" if self.cues else super().unsaved()

    def _obey(self) -> None:
        cue = self.cue
        if cue:
            if cue.key:
                super().actions()[cue.key]()
            del self.cues[0]
        if not self.cues:
            self.window.progress.steps[to.FIRST_BATTLE] = 1
            self.window.keep(self.window.progress)
            words = "From here the battle is yours to finish. The lessons take each of these ideas further."
            self.window.open(
                Dialog("You have the conn", words, [("Fight on", self.window.close), ("Leave", self.window.back)])
            )

    def actions(self) -> Actions:
        if not self.cues:
            return super().actions()
        usual = super().actions()
        shown = {key: usual[key] for key in (keys.SPOTLIGHT, keys.PAUSE, keys.NEXT_BATTLE) if key in usual}
        return {**shown, **dict.fromkeys((self.cue.key or CONFIRM, keys.FORWARD), self._obey)} if self.cue else shown

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        if not self.cues:
            return
        cue, zones = self.cue, ui.controls.zones
        spot = next(
            (Box(*zone.rect.inflate(Space.GUTTER, Space.GAP)) for zone in zones if cue and zone.key == cue.points_at),
            None,
        )
        ui.controls.zones = [Zone(zone.key, zone.rect, tip=zone.tip) for zone in zones if zone.tip and not cue]
        if cue and spot:
            self._draw_cue(ui, cue, spot)
        else:
            ui.controls.zones += [replace(zone, press=self.window.back) for zone in zones if zone.key == "menu"]

    def _draw_cue(self, ui: Frame, cue: Cue, spot: Box) -> None:
        _spotlight(ui, spot)
        words_height = ui.prose_height(cue.words, WIDTH - 2 * PADDING, Type.LEAD)
        panel = _beside(ui, spot, Height.SMALL_BUTTON + words_height + BUTTON_HEIGHT + 2 * (Space.GAP + Space.GUTTER))
        bob = 3 * math.sin(ui.clock * BOBS)
        if panel.y > spot.y:
            arrow(ui, (spot.centre_x, spot.bottom + Space.GAP + bob), UPWARD, RIGHT, POINTER)
        else:
            arrow(ui, (spot.centre_x, spot.y - Space.GAP + bob), -UPWARD, RIGHT, POINTER)
        ui.panel(panel, PANEL, RIGHT)
        inner = panel.inset(PADDING, Space.GUTTER)
        title, words, foot = inner.rows(Height.SMALL_BUTTON, FILL, BUTTON_HEIGHT, gap=Space.GAP)
        ui.label(cue.title.upper(), title, Type.HEADING, RIGHT, "heading")
        ui.label(f"{self.total - len(self.cues) + 1} of {self.total}", title, Type.SMALL, MUTED, align="right")
        ui.prose(cue.words, words, Type.LEAD)
        leave_width = ui.text_width("Leave", Type.BODY, "strong") + Space.GAP + keycap_width(ui, BACK)
        link(ui, "Leave", BACK, (foot.x + leave_width, foot.centre_y), self.window.back)
        if cue.key:
            ui.zone(cue.points_at, spot, self._obey)
            link(ui, "Click it, or press", cue.key, foot.anchor("right"), self._obey)
        else:
            primary_button(ui, "next", foot.placed(BUTTON_WIDTH, across="right"), "Next", self._obey)


def _spotlight(ui: Frame, spot: Box) -> None:
    """Darken all else, and draw a line round it."""
    area = ui.area(spot).clip(ui.surface.get_rect())
    bright = ui.surface.subsurface(area).copy()
    ui.shade(0.25)
    ui.surface.blit(bright, area)
    for grow in (0, 1, 2):
        ui.box(spot.inset(-grow), None, RIGHT, Space.GUTTER / 2 + grow)


def _beside(ui: Frame, spot: Box, height: float) -> Box:
    """Above or below the spot, whichever has more room, and within the window."""
    page = ui.whole.inset(Space.MARGIN)
    top = spot.bottom + POINTER_ROW if spot.centre_y < page.centre_y else spot.y - POINTER_ROW - height
    left = clamp(spot.centre_x - WIDTH / 2, page.x, page.right - WIDTH)
    return Box(left, clamp(top, page.y, page.bottom - height), WIDTH, height)
