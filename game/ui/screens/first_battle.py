"""The first battle: the real battle screen, with a coach who holds it still and points."""

import math
from dataclasses import replace

import pygame
from pygame import FRect

from game.chronicle import Chronicle
from game.content.loading import load_scenario
from game.match import choose_seed
from game.paths import DATA
from game.ui.controls import ENTER, Frame, Zone
from game.ui.easing import clamp
from game.ui.panels.dialog import Dialog
from game.ui.screens.battle import BattleScreen
from game.ui.teaching import tour
from game.ui.teaching.tour import Cue
from game.ui.theme import MUTED, PANEL, RIGHT
from game.ui.widgets import arrow, link, primary_button
from game.ui.window import Window

WIDTH, NAME = 470, "first-battle"


class FirstBattle(BattleScreen):
    def __init__(self, window: Window) -> None:
        scenario = load_scenario(DATA / "first-battle.yaml")
        super().__init__(window, Chronicle(scenario, choose_seed(scenario)), 1)
        self.cues = tour.cues(self.session.chronicle.opening)
        self.total = len(self.cues)

    @property
    def cue(self) -> Cue | None:
        session, cue = self.session, self.cues[0] if self.cues else None
        if cue is None or session.busy or session.timeline.number != cue.turn:
            return None
        return cue if (session.time >= tour.moment(cue, session.timeline) if cue.beat else session.plotting) else None

    def update(self, seconds: float) -> None:
        session = self.session
        if self.cues and session.timeline.number == self.cues[0].turn and self.cues[0].beat:
            seconds = min(
                seconds, max(0, tour.moment(self.cues[0], session.timeline) - session.time + 1e-6) / session.speed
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
            super().key(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(cue.key), mod=0))
        del self.cues[: cue is not None]
        if not self.cues:
            self.window.progress.steps[NAME] = 1
            self.window.keep(self.window.progress)
            words = "From here the battle is yours to finish. The lessons take each of these ideas further."
            self.window.open(
                Dialog("You have the conn", words, [("Fight on", self.window.close), ("Leave", self.window.back)])
            )

    def key(self, event: pygame.Event) -> bool:
        if not self.cues:
            return super().key(event)
        if (cue := self.cue) and (event.key in ENTER if cue.key in ("", "return") else event.key == ord(cue.key)):
            self._obey()
        return bool(event.key != pygame.K_ESCAPE)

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
        link(ui, "Leave", "Esc", (x + 104, y + height - 32), self.window.back)
        if cue.key:
            ui.zone(cue.points_at, lit, self._obey)
            link(
                ui,
                "Click it, or press",
                "Enter" if cue.key == "return" else cue.key.upper(),
                (x + WIDTH - 20, y + height - 32),
                self._obey,
            )
        else:
            primary_button(ui, "next", (x + WIDTH - 190, y + height - 56, 170, 44), "Next", self._obey)
