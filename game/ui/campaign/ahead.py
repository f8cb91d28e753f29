"""Painting the next page's picture before the run gets there."""

from game.campaign import stages as at
from game.campaign.run import Run
from game.runs.live import LiveRun
from game.ui.campaign.pages import PAGES
from game.ui.common.scenery import paint_on_a_guess
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame

PICTURED = at.Passage, at.InEvent, at.Mustering, at.Briefing, at.InBattle, at.Debrief, at.AtDock
"""Their pages do nothing until they are shown."""


def paint_page_ahead(window: GameWindow, ui: Frame, run: Run) -> None:
    if isinstance(run.stage, PICTURED):
        page = PAGES[type(run.stage)](window, LiveRun(run, window.report))
        if backdrop := page.backdrop(ui):
            paint_on_a_guess(ui, backdrop)
