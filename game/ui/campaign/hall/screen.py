"""The hall, with a tab for each thing that it keeps."""

from functools import partial

from game.runs.hall import Hall
from game.runs.shelf import past_runs
from game.ui.campaign.hall.archive import Archive
from game.ui.campaign.hall.deeds import Deeds
from game.ui.campaign.hall.memorial import Fallen, Memorial
from game.ui.campaign.hall.runs import Runs, hall_areas
from game.ui.campaign.parts.tabs import draw_tabs, tab_actions
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.metrics import Space
from game.ui.kit.screen import Layer, Screen
from game.ui.kit.widgets import screen_title, title_end


class HallScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window, self.archive, shelved = window, Archive(window.report), past_runs()
        fallen = [
            Fallen(officer, partial(self.archive.ready, each.path))
            for each in shelved
            for officer in (each.summary.roster if each.summary else ())
            if officer.fate == "dead"
        ]
        runs = Runs(window, shelved, self.archive)
        self.tabs: dict[str, Layer] = {
            "Runs": runs,
            "Deeds": Deeds(Hall.opened(window.report), runs),
            "Memorial": Memorial(window, fallen),
        }
        self.tab = 0

    @property
    def showing(self) -> Layer:
        return list(self.tabs.values())[self.tab]

    def _turn_to(self, tab: int) -> None:
        self.tab = tab

    def actions(self) -> Actions:
        return {**tab_actions(len(self.tabs), self._turn_to), **self.showing.actions()}

    def draw(self, ui: Frame) -> None:
        self.showing.draw(ui)
        row = title_end(ui)
        screen_title(ui, "The hall", "", self.window.back)
        tabs = row.between(hall_areas(ui)[1].x, row.right).trimmed(bottom=Space.TIGHT)
        draw_tabs(ui, tabs, list(self.tabs), self.tab, self._turn_to)

    def leave(self) -> None:
        self.archive.close()
