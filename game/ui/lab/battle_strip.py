"""The battles behind one figure of a study, a page at a time."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.host.match import Match
from game.lab.study import Place, Study
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.text import counted
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER, SIDES, TEXT
from game.ui.kit.widgets import button, heading, says, stepper, titled_panel

STRIP_HEIGHT = 124
A_PAGE = 10
PAGER_WIDTH = 210


def _endings(scenario: Scenario, seeds: range) -> Iterator[dict[int, Board] | None]:
    boards: dict[int, Board] = {}
    for seed in seeds:
        match = Match(scenario, seed)
        yield from (None for _ in match.play("nothing"))
        boards = boards | {seed: match.battle.board}
        yield boards


def draw_empty_strip(ui: Frame, box: Box) -> None:
    inner = titled_panel(ui, box, "The battles behind a figure")
    ui.label("Choose a figure on the chart, then any of its battles to watch it.", inner, Type.LARGE, MUTED)


class BattleStrip:
    def __init__(self, study: Study, place: Place, watch: Callable[[Scenario, int], object]) -> None:
        self.study, self.place, self.watch = study, place, watch
        self.cell, self.side = study.behind(place)
        self.scenario = study.cells[self.cell]
        self.page = 0
        self.endings = self._refight()

    @property
    def fought(self) -> int:
        return self.study.tallies[self.cell].battles

    def _refight(self) -> BackgroundJob[dict[int, Board]]:
        return BackgroundJob(_endings(self.scenario, self.study.seeds[self.page * A_PAGE :][:A_PAGE]))

    def _turn_page(self, step: int) -> None:
        self.endings.stop()
        self.page = (self.page + step) % math.ceil(self.fought / A_PAGE)
        self.endings = self._refight()

    def draw(self, ui: Frame, box: Box) -> None:
        top, battles = titled_panel(ui, box).moved(down=-Space.TIGHT).rows(Height.ROW, FILL, gap=Space.GAP)
        title, pager = top.columns(FILL, PAGER_WIDTH)
        words = f"{self.scenario.title} · for {self.scenario.sides[self.side].name}"
        heading(ui, words, title.anchor("left"), PLAYER, room=title.width)
        stepper(ui, "page", pager, self._turn_page, arrows=True)
        first, last = self.page * A_PAGE + 1, min(self.fought, (self.page + 1) * A_PAGE)
        ui.label(f"{first:,}–{last:,} of {self.fought:,}", pager, Type.SMALL, MUTED, align="centre")
        cells = battles.trimmed(bottom=-Space.TIGHT).equal_columns(A_PAGE, Space.TIGHT)
        for slot, (seed, board) in enumerate((self.endings.latest or {}).items()):
            self._draw_battle(ui, f"battle {slot}", cells[slot], seed, board)

    def _draw_battle(self, ui: Frame, key: str, box: Box, seed: int, board: Board) -> None:
        tip = says(f"Seed {seed}", "Choose it to watch this battle.")
        button(ui, key, box, "", partial(self.watch, self.scenario, seed), tip=tip)
        if board.outcome is None or board.outcome.winner is None:
            result, ink = "Draw", TEXT
        elif board.outcome.winner == self.side:
            result, ink = "Won", SIDES[0]
        else:
            result, ink = "Lost", SIDES[1]
        result_row, turns_row, seed_row = box.inset(Space.HAIR, Space.TIGHT).equal_rows(3, gap=0)
        ui.label(result, result_row, Type.LARGE, ink, "heading", "centre")
        ui.label(counted(board.turn, "turn"), turns_row, Type.SMALL, align="centre")
        has_room = ui.text_width(f"seed {self.study.seeds.stop}", Type.LABEL) + Space.TIGHT < seed_row.width
        ui.label(f"seed {seed}" if has_room else f"#{seed}", seed_row, Type.LABEL, MUTED, align="centre")
