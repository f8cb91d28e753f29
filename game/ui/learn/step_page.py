"""A step on the screen: its task on the left and, on the right, the map and its charts or an experiment's pile."""

from game.ui import keys
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.widgets import button
from game.ui.learn import captions, tray
from game.ui.learn.column import Column, draw_column, plan_column
from game.ui.learn.pile import draw_pile
from game.ui.learn.rolling import Rolling
from game.ui.learn.step_work import StepWork
from game.ui.learn.task import draw_flow, strip_height
from game.ui.learn.workbench import LOWEST_STAGE

LOWEST_PILE, SWITCH = 260, 220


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
    """Where long words leave too little room, the map gives way to the charts."""
    attempt, bench = work.attempt, work.bench
    if work.rolling and not attempt.asking:
        _draw_experiment(ui, box, work, work.rolling)
        return
    page = 0 if attempt.veiled else bench.page_height(ui, box)
    if box.height - page - captions.HEIGHT >= LOWEST_STAGE:
        bench.draw(ui, box, attempt.veiled)
        return
    draw_backdrop(ui, sky=sky_of(attempt.scenario), dimmed=True)
    if 0 < page <= box.height:
        bench.draw_page(ui, box)


def _draw_experiment(ui: Frame, box: Box, work: StepWork, rolling: Rolling) -> None:
    """Charts that would leave the pile too low take turns with it. The tray gives way to a low pile too."""
    attempt, bench = work.attempt, work.bench
    draw_backdrop(ui, sky=sky_of(attempt.scenario), dimmed=True)
    page = bench.page_height(ui, box) if not attempt.veiled and (work.step.panels or work.step.note) else 0
    if page and page > box.height - tray.HEIGHT - Space.GAP - LOWEST_PILE:
        box, switch = box.rows(FILL, Height.SMALL_BUTTON, gap=Space.GAP)
        words = "Back to the rolls" if work.charting else "Show the charts"
        button(ui, "charts", switch.placed(SWITCH), words, work.flip_charts, hotkey=keys.TRY_IT)
        if work.charting:
            bench.draw_page(ui, box)
            return
        page = 0
    upper, beneath = box.rows(FILL, page, gap=0)
    with_tray = attempt.veiled or upper.height - tray.HEIGHT - Space.GAP >= LOWEST_PILE
    top, pile = upper.rows(tray.HEIGHT * with_tray, FILL, gap=Space.GAP)
    if with_tray:
        tray.draw_tray(ui, top, rolling, work.roll)
    draw_pile(ui, pile, rolling.apparatus, rolling.pile, not attempt.veiled, rolling.drops)
    if page:
        bench.draw_page(ui, beneath)
