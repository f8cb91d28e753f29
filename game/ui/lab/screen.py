"""The Lab: set up a sweep or a ladder, see its chart fill in, and watch any battle behind a figure."""

from collections.abc import Iterator
from functools import partial
from os import cpu_count

from game.host.host import Host
from game.host.match import Match, fresh_seed
from game.lab.study import ONE_ROW, Place, Study
from game.records import shelf
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.storage.files import replacing
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Screen
from game.ui.kit.theme import EDGE, MUTED, PLAYER, SIDES, TEXT
from game.ui.kit.widgets import button, link, primary_button, screen_title, section_bar, stepper, titled_panel
from game.ui.lab.chart_file import write_chart
from game.ui.lab.desk import LabDesk
from game.ui.lab.study_chart import draw_study

DESK, STRIP, A_PAGE, A_BATCH = 380, 128, 10, 10


def _endings(scenario: Scenario, seeds: range) -> Iterator[dict[int, Board] | None]:
    boards: dict[int, Board] = {}
    for seed in seeds:
        match = Match(scenario, seed)
        yield from (None for _ in match.play("nothing"))
        boards = boards | {seed: match.battle.board}
        yield boards


class LabScreen(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window, self.desk = window, LabDesk(window)
        self.study = Study("", "", ONE_ROW, ONE_ROW, {})
        self.work: BackgroundJob[float] | None = None
        self.chosen: Place | None = None
        self.page = 0
        self.listed: BackgroundJob[dict[int, Board]] | None = None

    @property
    def running(self) -> bool:
        return self.work is not None and self.work.running

    def _run(self) -> None:
        """Two workers at the least, as one would share the window's own process."""
        if self.running:
            self.leave()
            return
        self.study, self.chosen, first = self.desk.study(), None, fresh_seed()
        self.work = BackgroundJob(
            self.study.fight(range(first, first + self.desk.battles), max(2, (cpu_count() or 1) - 1), A_BATCH)
        )

    def leave(self) -> None:
        for work in [each for each in (self.work, self.listed) if each]:
            work.stop()

    def _seeds(self, place: Place) -> range:
        return self.study.seeds[: self.study.tallies[self.study.behind(place)[0]].battles]

    def _choose(self, place: Place, page: int = 0) -> None:
        self.chosen, self.page = place, page % -(-len(self._seeds(place)) // A_PAGE)
        if self.listed:
            self.listed.stop()
        seeds = self.study.seeds[self.page * A_PAGE :][:A_PAGE]
        self.listed = BackgroundJob(_endings(self.study.cells[self.study.behind(place)[0]], seeds))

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
        left = screen_title(ui, "The lab", "Turn a number, and see who wins", self.window.back)
        self.desk.draw(ui, (16, 80, DESK, ui.height - 166))
        primary_button(ui, "run", (16, ui.height - 76, DESK, 60), "Stop" if self.running else "Run", self._run)
        x, width = DESK + 28, ui.width - DESK - 44
        chart = x, 80, width, ui.height - STRIP - 108
        if self.work is None:
            titled_panel(ui, chart)
            ui.text(
                "Choose what to vary on the left, then Run.",
                (x + width / 2, 80 + chart[3] / 2),
                21,
                MUTED,
                align="centre",
            )
        else:
            draw_study(ui, chart, self.study, self.chosen, self._choose)
            link(ui, "Save chart and CSV", keys.EXPORT, (left - 24, 42), self._save)
            section_bar(ui, (x + 20, 132, width - 40, 3), 1, self.work.latest or 0, PLAYER if self.running else EDGE)
        self._draw_battles(ui, (x, ui.height - STRIP - 16, width, STRIP))

    def _draw_battles(self, ui: Frame, box: Bounds) -> None:
        (x, y, width, _), place = box, self.chosen
        if place is None or self.listed is None:
            titled_panel(ui, box, "The battles behind a figure")
            ui.text("Choose a figure on the chart, then any of its battles to watch it.", (x + 16, y + 70), 17, MUTED)
            return
        cell, side = self.study.behind(place)
        scenario, pitch, total = self.study.cells[cell], (width - 26) / A_PAGE, len(self._seeds(place))
        titled_panel(ui, (x, y, width, STRIP), f"{scenario.title} · for {scenario.sides[side].name}", PLAYER)
        stepper(
            ui,
            "page",
            (x + width - 226, y + 8, 210, 26),
            lambda step: self._choose(place, self.page + step),
            arrows=True,
        )
        words = f"{self.page * A_PAGE + 1:,}–{min(total, (self.page + 1) * A_PAGE):,} of {total:,}"
        ui.text(words, (x + width - 121, y + 21), 14, MUTED, align="centre")
        for slot, (seed, board) in enumerate((self.listed.latest or {}).items()):
            left, winner = x + 16 + slot * pitch, board.outcome.winner if board.outcome else None
            button(ui, f"battle {slot}", (left, y + 42, pitch - 6, 74), "", partial(self._watch, scenario, seed))
            result, ink = (
                ("Draw", TEXT) if winner is None else ("Won", SIDES[0]) if winner == side else ("Lost", SIDES[1])
            )
            for row, (line, size, colour) in enumerate(
                ((result, 18, ink), (counted(board.turn, "turn"), 14, TEXT), (f"seed {seed}", 13, MUTED))
            ):
                ui.text(
                    line,
                    (left + pitch / 2 - 3, y + 59 + row * 21),
                    size,
                    colour,
                    "body" if row else "heading",
                    "centre",
                    pitch - 10,
                )
