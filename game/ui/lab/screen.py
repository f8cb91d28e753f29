"""The Lab: set up a sweep or a ladder, see its chart fill in, and watch any battle behind a figure."""

from os import cpu_count

from game.host.host import Host
from game.host.match import fresh_seed
from game.lab.study import ONE_ROW, Place, Study
from game.records import shelf
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, PLAYER
from game.ui.kit.widgets import link, primary_button, screen_areas, screen_title, section_bar
from game.ui.lab.battle_strip import STRIP_HEIGHT, BattleStrip, draw_empty_strip
from game.ui.lab.chart_file import write_chart
from game.ui.lab.desk import LabDesk
from game.ui.lab.preview import draw_preview
from game.ui.lab.study_chart import draw_study

DESK_COLUMN = Fill(1, least=360, most=440)
CHART_COLUMN = Fill(3.1)
A_BATCH = 10


class LabScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window, self.desk = window, LabDesk(window)
        self.study = Study("", "", ONE_ROW, ONE_ROW, {})
        self.work: BackgroundJob[float] | None = None
        self.strip: BattleStrip | None = None

    @property
    def running(self) -> bool:
        return self.work is not None and self.work.running

    def _run(self) -> None:
        """Two workers at the least, as one would share the window's own process."""
        if self.running:
            self.leave()
            return
        self.study = self.desk.study()
        self._choose(None)
        first, workers = fresh_seed(), max(2, (cpu_count() or 1) - 1)
        self.work = BackgroundJob(self.study.fight(range(first, first + self.desk.battles), workers, A_BATCH))

    def leave(self) -> None:
        if self.work:
            self.work.stop()
        if self.strip:
            self.strip.endings.stop()

    def _choose(self, place: Place | None) -> None:
        if self.strip:
            self.strip.endings.stop()
        self.strip = None if place is None else BattleStrip(self.study, place, self._watch)

    def _watch(self, scenario: Scenario, seed: int) -> None:
        self.window.go(to.Battle(Host(scenario, seed)))

    def _save(self) -> None:
        chart = shelf.export_path(self.study.title, self.study.seeds.start, ".png")
        table = shelf.export_path(self.study.title, self.study.seeds.start, ".csv")
        with replacing(chart) as picture, replacing(table) as figures:
            write_chart(self.study, picture)
            figures.write(self.study.as_csv())
        self.window.tell("Saved", f"{chart}\n{table}")

    def actions(self) -> Actions:
        return {CONFIRM: self._run} | ({keys.EXPORT: self._save} if self.work else {})

    def draw(self, ui: Frame) -> None:
        draw_backdrop(ui)
        title, body = screen_areas(ui)
        back = screen_title(ui, "The lab", "Turn a number, and see who wins", self.window.back)
        controls, results = body.columns(DESK_COLUMN, CHART_COLUMN)
        desk, run = controls.rows(FILL, Height.PRIMARY_BUTTON)
        self.desk.draw(ui, desk)
        primary_button(ui, "run", run, "Stop" if self.running else "Run", self._run)
        if self.work is None:
            ui.keep("preview", results, self.desk.settings, lambda: draw_preview(ui, results, self.desk.plan()))
        else:
            self._draw_results(ui, results, self.work.latest or 0)
            link(ui, "Save chart and CSV", keys.EXPORT, (back - Space.WIDE, title.centre_y), self._save)

    def _draw_results(self, ui: Frame, box: Box, done: float) -> None:
        chart, battles = box.rows(FILL, STRIP_HEIGHT)
        rule = draw_study(ui, chart, self.study, self.strip.place if self.strip else None, self._choose)
        section_bar(ui, rule.placed(height=3), 1, done, PLAYER if self.running else EDGE)
        if self.strip:
            self.strip.draw(ui, battles)
        else:
            draw_empty_strip(ui, battles)
