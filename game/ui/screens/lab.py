"""The Lab: set up a sweep or a ladder, see its chart fill in, and watch any battle behind a figure."""

from collections.abc import Iterator
from functools import partial
from os import cpu_count

import pygame

from game.chronicle import Chronicle
from game.files import replacing
from game.lab.study import ONE_ROW, Place, Study
from game.match import Match, fresh_seed
from game.records import shelf
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.text import counted
from game.ui.art.backdrop import draw_backdrop
from game.ui.art.canvas import Box
from game.ui.background import Unfolding
from game.ui.controls import ENTER, Frame
from game.ui.export.charts import write_chart
from game.ui.panels.lab_desk import LabDesk
from game.ui.panels.study_chart import draw_study
from game.ui.screens.battle import BattleScreen
from game.ui.screens.screen import Screen
from game.ui.theme import EDGE, MUTED, PLAYER, SIDES, TEXT
from game.ui.widgets import button, link, primary_button, screen_title, section_bar, stepper, titled_panel
from game.ui.window import Window

DESK, STRIP, A_PAGE, A_BATCH = 380, 128, 10, 10


def _endings(scenario: Scenario, seeds: range) -> Iterator[dict[int, Board] | None]:
    boards: dict[int, Board] = {}
    for seed in seeds:
        match = Match(scenario, seed)
        yield from (None for _ in match.play("nothing"))
        boards = boards | {seed: match.battle.board}
        yield boards


class LabScreen(Screen):
    def __init__(self, window: Window) -> None:
        self.window, self.desk = window, LabDesk(window)
        self.study = Study("", "", ONE_ROW, ONE_ROW, {})
        self.work: Unfolding[float] | None = None
        self.chosen: Place | None = None
        self.page = 0
        self.listed: Unfolding[dict[int, Board]] | None = None

    @property
    def running(self) -> bool:
        return self.work is not None and self.work.running

    def _run(self) -> None:
        """Two workers at the least, as one would share the window's own process."""
        if self.running:
            self.leave()
            return
        self.study, self.chosen, first = self.desk.study(), None, fresh_seed()
        self.work = Unfolding(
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
        self.listed = Unfolding(_endings(self.study.cells[self.study.behind(place)[0]], seeds))

    def _watch(self, scenario: Scenario, seed: int) -> None:
        self.window.push(BattleScreen(self.window, Chronicle(scenario, seed)))

    def _save(self) -> None:
        chart = shelf.export_path(self.study.title, self.study.seeds.start, ".png")
        table = shelf.export_path(self.study.title, self.study.seeds.start, ".csv")
        with replacing(chart) as picture, replacing(table) as figures:
            write_chart(self.study, picture)
            figures.write(self.study.as_csv())
        self.window.tell("Saved", f"{chart}\n{table}")

    def key(self, event: pygame.Event) -> bool:
        if event.key in ENTER:
            self._run()
        elif event.key == pygame.K_x and self.work:
            self._save()
        else:
            return False
        return True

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
            link(ui, "Save chart and CSV", "X", (left - 24, 42), self._save)
            section_bar(ui, (x + 20, 132, width - 40, 3), 1, self.work.latest or 0, PLAYER if self.running else EDGE)
        self._draw_battles(ui, (x, ui.height - STRIP - 16, width, STRIP))

    def _draw_battles(self, ui: Frame, box: Box) -> None:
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
