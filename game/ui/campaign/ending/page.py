"""The page for a run that has ended. Enter turns its leaves, and after the last sets out again."""

from collections.abc import Callable

from game.campaign.folders import campaigns
from game.campaign.telling.ending import epilogues
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.campaign.ending import afterwards, closing, crew, route
from game.ui.campaign.page import Page
from game.ui.campaign.parts.tabs import draw_tabs, tab_actions
from game.ui.campaign.sheets.battles import BattlesSheet
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.widgets import button, primary_button

PRIMARY, SECONDARY = 270, 136


class EndedPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self.leaves: dict[str, Callable[[Frame, Box], None]] = {
            "The end": closing.Closing(self.run).draw,
            "The way": route.Route(window, live).draw,
            "The crew": crew.Crew(window, live).draw,
        }
        if epilogues(self.run) or live.new_deeds:
            self.leaves["Afterwards"] = afterwards.Afterwards(live).draw
        self.leaf = 0

    def _turn_to(self, leaf: int) -> None:
        self.leaf = leaf

    @property
    def _on_the_last(self) -> bool:
        return self.leaf == len(self.leaves) - 1

    def _go_on(self) -> None:
        if not self._on_the_last:
            self.leaf += 1
            return
        name = self.run.campaign.name
        self._leave_for(to.SetOut(name if name in campaigns() else ""))

    def _to_the_hall(self) -> None:
        if any(isinstance(each.reached_by, to.Hall) for each in self.window.screens[-2:]):
            self.window.back()
        else:
            self.window.go_instead(to.Hall())

    def _leave_for(self, destination: to.SetOut) -> None:
        """Past the hall, if this run was opened from there."""
        screens = self.window.screens
        while screens[1:] and isinstance(screens[-2].reached_by, to.Hall | to.SetOut):
            self.window.back()
        self.window.go_instead(destination)

    def _open_battles(self) -> None:
        self.window.open(BattlesSheet(self.window, self.live))

    def actions(self) -> Actions:
        return {CONFIRM: self._go_on, keys.LOG: self._open_battles, **tab_actions(len(self.leaves), self._turn_to)}

    def draw(self, ui: Frame) -> None:
        body, foot = ui.whole.inset(Space.MARGIN).rows(FILL, Height.LARGE_BUTTON)
        list(self.leaves.values())[self.leaf](ui, body)
        tabs, battles, hall, onward = foot.columns(FILL, SECONDARY, SECONDARY, PRIMARY, gap=Space.GAP)
        draw_tabs(ui, tabs, list(self.leaves), self.leaf, self._turn_to)
        button(ui, "battles", battles, "Battles", self._open_battles, size=Type.LARGE, hotkey=keys.LOG)
        button(ui, "hall", hall, "The hall", self._to_the_hall, size=Type.LARGE)
        primary_button(ui, "continue", onward, "Set out again" if self._on_the_last else "Read on", self._go_on)
