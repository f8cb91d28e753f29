"""A run between its battles. It shows the page for the run's stage."""

import pygame

from game.campaign.choices import Choice
from game.campaign.play import choose, must_sell
from game.campaign.pursuit import lead
from game.campaign.run import Run
from game.campaign.stages import Briefing, Ended, InBattle, OnMap
from game.rules.ruleset import Ruleset
from game.runs.live import LiveRun
from game.ui.campaign.ahead import paint_page_ahead
from game.ui.campaign.fade import Fade
from game.ui.campaign.menu import run_actions
from game.ui.campaign.page import Page
from game.ui.campaign.pages import PAGES
from game.ui.campaign.parts.overflow import draw_overflow
from game.ui.campaign.parts.strip import prepare_strip
from game.ui.campaign.sector.layout import prepare_map
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.screen import Screen
from game.ui.sound.catalogue import CALM, Mood

DANGER = Mood(approach=1)


def _mood(run: Run) -> Mood:
    """The music gathers before a battle, and while the pursuit is close."""
    hunted = isinstance(run.stage, OnMap) and lead(run) <= 1
    return DANGER if hunted or isinstance(run.stage, InBattle | Briefing) else CALM


class RunScreen(Screen):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live, self.fade = window, live, Fade()
        self._showing: object = None
        self._page: Page | None = None
        self._prepared: Run | None = None
        self._foreseen: Choice | None = None

    @property
    def ruleset(self) -> Ruleset:
        return self.live.run.campaign.rules

    @property
    def page(self) -> Page:
        run = self.live.run
        showing = type(run.stage), run.jumps, len(run.battles)
        if not self._page or showing != self._showing:
            self._leave_page()
            self._page, self._showing = PAGES[type(run.stage)](self.window, self.live), showing
            self.window.controls.forget()
            self.fade.start()
        return self._page

    @property
    def _overflowing(self) -> bool:
        return must_sell(self.live.run) and self.page.makes_room

    def update(self, seconds: float) -> None:
        if not self._overflowing:
            self.page.update(seconds)

    def draw(self, ui: Frame) -> None:
        page, run = self.page, self.live.run
        self.window.speaker.follow(_mood(run))
        page.unseen = self.fade.before(ui)
        page.draw(ui)
        if self._overflowing:
            draw_overflow(ui, self.window, self.live)
        page.hints.draw(ui, hidden=self._overflowing or self.window.overlay is not None)
        self.fade.after(ui)
        if run is not self._prepared:
            self._prepared, self._foreseen = run, None
            prepare_strip(ui, run)
            if not isinstance(run.stage, InBattle | Briefing | Ended):
                prepare_map(ui, run)
        elif not must_sell(run) and (choice := page.likely_choice()) and choice != self._foreseen:
            self._foreseen = choice
            prepare_map(ui, run)  # so that it is not the picture that makes way
            paint_page_ahead(self.window, ui, choose(run, choice).run)

    def actions(self) -> Actions:
        run, page = self.live.run, self.page
        anywhere = {} if isinstance(run.stage, Ended) else run_actions(self.window, self.live)
        return anywhere if self._overflowing else {**anywhere, **page.hints.actions(), **page.actions()}

    @property
    def typing(self) -> bool:
        return self.page.typing

    def key(self, press: KeyPress) -> None:
        self.page.key(press)

    def text(self, event: pygame.Event) -> None:
        self.page.text(event)

    def unsaved(self) -> str:
        if self.live.failure:
            self.live.save()
        return self.live.failure

    def leave(self) -> None:
        self._leave_page()
        if self.window.venue and self.window.venue.live is self.live:
            self.window.close_venue()
        self.live.close()

    def _leave_page(self) -> None:
        if self._page:
            self._page.hints.leave()
            self._page.leave()
