"""A run between its battles. It shows the page for the run's stage."""

import pygame

from game.runs.live import LiveRun
from game.ui.campaign.page import Page
from game.ui.campaign.pages import PAGES
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.keyboard import KeyPress
from game.ui.kit.screen import Screen


class RunScreen(Screen):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        self.window, self.live = window, live
        self._showing: object = None
        self._page: Page | None = None

    @property
    def page(self) -> Page:
        run = self.live.run
        showing = type(run.stage), run.jumps, len(run.battles)
        if not self._page or showing != self._showing:
            self.leave()
            self._page, self._showing = PAGES[type(run.stage)](self.window, self.live), showing
            self.window.controls.forget()
        return self._page

    def update(self, seconds: float) -> None:
        self.page.update(seconds)

    def draw(self, ui: Frame) -> None:
        page = self.page
        page.draw(ui)
        page.hints.draw(ui)

    def actions(self) -> Actions:
        return {**self.page.hints.actions(), **self.page.actions()}

    @property
    def typing(self) -> bool:
        return self.page.typing

    def key(self, press: KeyPress) -> None:
        self.page.key(press)

    def text(self, event: pygame.Event) -> None:
        self.page.text(event)

    def leave(self) -> None:
        if self._page:
            self._page.hints.leave()
            self._page.leave()
