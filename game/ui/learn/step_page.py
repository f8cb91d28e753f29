"""A step on the screen: its task on the left and, on the right, the map and its charts or an experiment's pile."""

from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.learn import captions, tray
from game.ui.learn.column import Column, draw_column, plan_column
from game.ui.learn.pile import draw_pile
from game.ui.learn.step_work import StepWork
from game.ui.learn.task import draw_flow, strip_height

LOWEST_STAGE, LOWEST_PILE = 130, 260


class StepPage:
    def __init__(self) -> None:
        self._planned: tuple[object, Column] | None = None

    def draw(self, ui: Frame, left: Box, right: Box, work: StepWork) -> None:
        attempt, blocks = work.attempt, tuple(work.blocks())
        state = work, blocks, left, right.width, ui.scale, attempt.asking
        if not self._planned or self._planned[0] != state:
            self._planned = state, plan_column(ui, left, attempt, blocks, right.width)
        column = self._planned[1]
        strip, rest = right.rows(strip_height(column.strip), FILL, gap=Space.GAP)
        _draw_right(ui, rest, work)
        if column.strip.blocks:
            draw_flow(ui, "strip", strip, "", column.strip)
        draw_column(ui, column, attempt, work.move)


def _draw_right(ui: Frame, box: Box, work: StepWork) -> None:
    """Where long words leave too little room, the map gives way to the charts, and they and the tray to the pile."""
    attempt, bench, rolling = work.attempt, work.bench, None if work.attempt.asking else work.rolling
    page = bench.page_height(ui, box)
    if not rolling and box.height - page - captions.HEIGHT >= LOWEST_STAGE:
        bench.draw(ui, box, attempt.veiled)
        return
    draw_backdrop(ui, sky=sky_of(attempt.scenario), dimmed=True)
    if not rolling:
        if box.height >= page:
            bench.draw_page(ui, box, attempt.veiled)
        return
    charted = not attempt.veiled and bool(work.step.panels or work.step.note)
    spare = box.height - tray.HEIGHT - Space.GAP - LOWEST_PILE
    upper, beneath = box.rows(FILL, page if charted and page <= spare else 0, gap=0)
    top, pile = upper.rows(tray.HEIGHT if spare >= 0 or attempt.veiled else 0, FILL, gap=Space.GAP)
    if top.height:
        tray.draw_tray(ui, top, rolling, work.roll)
    draw_pile(ui, pile, rolling.apparatus, rolling.pile, not attempt.veiled, rolling.drops)
    if beneath.height:
        bench.draw_page(ui, beneath, False)
