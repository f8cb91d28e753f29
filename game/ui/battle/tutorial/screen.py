"""The first battle: the real battle screen, with a coach who holds it still and points."""

import math
from dataclasses import replace

from pygame import FRect

from game.content.loading import load_scenario
from game.host.host import Host
from game.host.match import choose_seed
from game.paths import DATA
from game.ui import destinations as to
from game.ui.battle.screen import BattleScreen
from game.ui.battle.tutorial import cues
from game.ui.battle.tutorial.cues import Cue
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame, Zone
from game.ui.kit.dialog import Dialog
from game.ui.kit.easing import clamp
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.theme import MUTED, PANEL, RIGHT
from game.ui.kit.widgets import arrow, link, primary_button

WIDTH = 470


class FirstBattleScreen(BattleScreen):
    def __init__(self, window: GameWindow) -> None:
        scenario = load_scenario(DATA / "first-battle.yaml")
        super().__init__(window, Host(scenario, choose_seed(scenario)), 1)
        self.cues = cues.cues(self.session.host.history.opening)
        self.total = len(self.cues)

    @property
    def cue(self) -> Cue | None:
        session, cue = self.session, self.cues[0] if self.cues else None
        if cue is None or session.busy or session.playback.timeline.number != cue.turn:
            return None
        return (
            cue
            if (session.playback.time >= cues.moment(cue, session.playback.timeline) if cue.beat else session.plotting)
            else None
        )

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
        self.view.camera.update(1 / 60, self.view.glide)
        if session.plotting and cue.card is not None:
            session.plotting.select_card(cue.card)

    def unsaved(self) -> str:
        return "" if self.cues else super().unsaved()

    def _obey(self) -> None:
        cue = self.cue
        if cue and cue.key:
            super().actions()[cue.key]()
        del self.cues[: cue is not None]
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
        return {self.cue.key or CONFIRM: self._obey} if self.cue else {}

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        if not self.cues:
            return
        cue, zones = self.cue, ui.controls.zones
        spot = next((zone.rect.inflate(12, 12) for zone in zones if cue and zone.key == cue.points_at), None)
        ui.controls.zones = [Zone(zone.key, zone.rect, tip=zone.tip) for zone in zones if zone.tip and not cue]
        if cue and spot:
            self._draw_cue(ui, cue, spot)
        else:
            ui.controls.zones += [replace(zone, press=self.window.back) for zone in zones if zone.key == "menu"]

    def _draw_cue(self, ui: Frame, cue: Cue, spot: FRect) -> None:
        lit = (spot.x, spot.y, spot.width, spot.height)
        area = ui.area(lit).clip(ui.surface.get_rect())
        bright = ui.surface.subsurface(area).copy()
        ui.shade(0.25)
        ui.surface.blit(bright, area)
        for grow in (0, 1, 2):
            ui.box((spot.x - grow, spot.y - grow, spot.width + 2 * grow, spot.height + 2 * grow), None, RIGHT, 6 + grow)
        height, below = 116 + 25.5 * len(ui.wrap(cue.words, WIDTH - 40, 19)), spot.centery < ui.height / 2
        x, y = (
            clamp(spot.centerx - WIDTH / 2, 16, ui.width - WIDTH - 16),
            spot.bottom + 40 if below else spot.top - 40 - height,
        )
        tip = spot.centerx, (spot.bottom + 8 if below else spot.top - 8) + 3 * math.sin(ui.clock * 5)
        arrow(ui, tip, -90 if below else 90, RIGHT, 28)
        ui.panel((x, y, WIDTH, height), PANEL, RIGHT)
        ui.text(cue.title.upper(), (x + 20, y + 28), 21, RIGHT, "heading")
        ui.text(
            f"{self.total - len(self.cues) + 1} of {self.total}", (x + WIDTH - 20, y + 28), 14, MUTED, align="right"
        )
        ui.paragraph(cue.words, (x + 20, y + 62), WIDTH - 40, 19)
        link(ui, "Leave", BACK, (x + 104, y + height - 32), self.window.back)
        if cue.key:
            ui.zone(cue.points_at, lit, self._obey)
            link(
                ui,
                "Click it, or press",
                cue.key,
                (x + WIDTH - 20, y + height - 32),
                self._obey,
            )
        else:
            primary_button(ui, "next", (x + WIDTH - 190, y + height - 56, 170, 44), "Next", self._obey)
