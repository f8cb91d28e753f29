"""The page for a run that has ended. Enter turns its leaves, and after the last sets out again."""

from game.campaign.folders import campaigns
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui import keys
from game.ui.campaign.ending.afterwards import Afterwards
from game.ui.campaign.ending.closing import Closing
from game.ui.campaign.ending.crew import Crew
from game.ui.campaign.ending.leaf import Leaf
from game.ui.campaign.ending.route import Route
from game.ui.campaign.page import Page
from game.ui.campaign.parts.sheets.battles import BattlesSheet
from game.ui.campaign.parts.tabs import draw_tabs, tab_actions
from game.ui.common.scenery import draw_scenery, paint_ahead
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.widgets import button, primary_button

PRIMARY, SECONDARY = 270, 136


class EndedPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        leaves = [each(window, live) for each in (Closing, Route, Crew, Afterwards)]
        self.leaves: list[Leaf] = [each for each in leaves if each.pages]
        self.leaf = 0

    def _turn_to(self, leaf: int) -> None:
        self.leaf, self.leaves[leaf].page = leaf, 0

    @property
    def _on_the_last(self) -> bool:
        last = self.leaves[-1]
        return self.leaves[self.leaf] is last and last.page == last.pages - 1

    def _go_on(self) -> None:
        leaf = self.leaves[self.leaf]
        if self._on_the_last:
            self._set_out()
        elif leaf.page < leaf.pages - 1:
            leaf.page += 1
        else:
            self._turn_to(self.leaf + 1)

    def _set_out(self) -> None:
        """Past the hall, if this run was opened from there."""
        screens = self.window.screens
        while screens[1:] and isinstance(screens[-2].reached_by, to.Hall | to.SetOut):
            self.window.back()
        name = self.run.campaign.name
        self.window.go_instead(to.SetOut(name if name in campaigns() else ""))

    def _to_the_hall(self) -> None:
        if any(isinstance(each.reached_by, to.Hall) for each in self.window.screens[-2:]):
            self.window.back()
        else:
            self.window.go_instead(to.Hall())

    def _open_battles(self) -> None:
        self.window.open(BattlesSheet(self.window, self.live))

    def actions(self) -> Actions:
        return {CONFIRM: self._go_on, keys.LOG: self._open_battles, **tab_actions(len(self.leaves), self._turn_to)}

    def draw(self, ui: Frame) -> None:
        body, foot = ui.whole.inset(Space.MARGIN).rows(FILL, Height.LARGE_BUTTON)
        leaf, *later = self.leaves[self.leaf :]
        draw_scenery(ui, ui.whole, *leaf.picture(ui, body))
        for each in later[:1]:
            paint_ahead(ui, ui.whole, *each.picture(ui, body))
        leaf.draw(ui, body)
        tabs, battles, hall, onward = foot.columns(FILL, SECONDARY, SECONDARY, PRIMARY, gap=Space.GAP)
        draw_tabs(ui, tabs, [each.name for each in self.leaves], self.leaf, self._turn_to, (leaf.page, leaf.pages))
        button(ui, "battles", battles, "Battles", self._open_battles, size=Type.LARGE, hotkey=keys.LOG)
        button(ui, "hall", hall, "The hall", self._to_the_hall, size=Type.LARGE)
        primary_button(ui, "continue", onward, "Set out again" if self._on_the_last else "Read on", self._go_on)
