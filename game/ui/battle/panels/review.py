"""The end screen's second thoughts: the chance of winning turn by turn, and each side's luck."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.host.history import History
from game.lab.review import Prospects, SideLuck, luck_of, playout_captain, prospects
from game.text import percent, possessive
from game.ui.battle.panels.side_bars import draw_measures
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.line_chart import LineChart
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, MUTED, PANEL, TEXT, WHITE, mix
from game.ui.kit.widgets import heading, pill, says

AXIS_LEFT, AXIS_BELOW = 42, 24
"""The room that a line chart's labels take outside it."""
TURNING_MARK = 7
LUCK_MEASURES = "Successes on the dice", "Damage from the shots fired"
LUCK_FIGURES = 190
GREATEST_LUCK = 0.5
"""A bar is at its longest when the roll is this far from what was expected."""
FEW = 100
"""An expectation below this is given to a tenth."""


def chart_areas(box: Box) -> tuple[Box, Box]:
    """The row for a line chart's heading, and the box for its lines."""
    title, chart = box.rows(Height.ROW, FILL, gap=Space.GUTTER)
    return title, chart.trimmed(left=AXIS_LEFT, bottom=AXIS_BELOW)


class Review:
    def __init__(self, history: History, names: Sequence[str], side: int) -> None:
        """The chances shown are `side`'s."""
        self.names, self.side, self.turns = names, side, len(history.entries)
        self.stand_in = playout_captain(history.scenario)
        self.luck: Sequence[SideLuck] = ()
        self.work: BackgroundJob[Prospects] = BackgroundJob(self._steps(history))

    def _steps(self, history: History) -> Iterator[Prospects | None]:
        self.luck = luck_of(history)
        yield from prospects(history)

    def draw_chances(self, ui: Frame, box: Box, footer: Box, watch: Callable[[int], object]) -> None:
        """The turning point is named in `footer`."""
        title, plot = chart_areas(box)
        self._draw_chances_title(ui, title)
        known = self.work.latest
        chances = {turn: abs(self.side - chance) for turn, chance in known.chances.items()} if known else {}
        turning = known.turning_point if known else None
        if turning:
            ui.fill(self._stretch(plot, *turning), mix(PANEL, WHITE, 0.09))
        chart = LineChart(ui, plot, [str(turn) for turn in range(self.turns + 1)])
        chart.line(chances, ui.sides[self.side])
        if not turning:
            return
        before, after = turning
        icon(ui, "diamond", chart.point(after, chances[after]), WHITE, TURNING_MARK)
        when = f"turn {after}" if after == before + 1 else f"turns {before + 1}–{after}"
        spans = [(f"Turning point: {when}  ", TEXT), (f"{percent(chances[before])} → {percent(chances[after])}", MUTED)]
        half = ui.spans_width(spans, Type.SMALL, "strong") / 2 + Space.GUTTER
        middle = clamp(self._stretch(plot, before, after).centre_x, plot.x + half, plot.right - half)
        label = pill(ui, spans, (middle, footer.centre_y), FAINT, Type.SMALL)
        ui.zone("turning point", label, partial(watch, before + 1), says("Watch it again"))

    def _stretch(self, plot: Box, first: int, last: int) -> Box:
        """The part of the chart between two turns."""
        pitch = plot.width / max(1, self.turns)
        return plot.between(plot.x + first * pitch, plot.x + last * pitch)

    def _draw_chances_title(self, ui: Frame, box: Box) -> None:
        known = self.work.latest
        progress = f"{known.playouts} playouts a point" if known else "playing on…"
        title, note = box.columns(FILL, ui.text_width(progress, Type.LABEL) + Space.TIGHT)
        heading(ui, f"{possessive(self.names[self.side])} chance of winning", title.anchor("left"), room=title.width)
        ui.label(progress, note, Type.LABEL, MUTED, align="right")
        method = (
            f"From the end of each turn the battle is played on with fresh dice, the {self.stand_in} standing in for "
            "people and the stronger captains. A draw counts half."
        )
        ui.zone("playouts", note, tip=says("How this is worked out", method))

    def draw_luck(self, ui: Frame, box: Box, places: int) -> None:
        """Its rows line up with those of a chart that has `places` measures."""
        measures = {
            label: lucks
            for label, lucks in zip(LUCK_MEASURES, zip(*self.luck, strict=True), strict=False)
            if any(each.expected for each in lucks)
        }
        bars = draw_measures(ui, box, "Luck: rolled against expected", list(measures), self.names, places)
        for rows, lucks in zip(bars, measures.values(), strict=True):
            for side, (row, luck) in enumerate(zip(rows, lucks, strict=True)):
                _draw_luck_bar(ui, row, luck.rolled, luck.expected, side)


def _draw_luck_bar(ui: Frame, box: Box, rolled: float, expected: float, side: int) -> None:
    bar, figures = box.columns(FILL, LUCK_FIGURES)
    gain = rolled / expected - 1 if expected else 0
    end = bar.centre_x + clamp(gain / GREATEST_LUCK, -1, 1) * bar.width / 2
    ui.fill(bar.between(min(bar.centre_x, end), max(bar.centre_x, end)), ui.sides[side])
    ui.fill(bar.placed(1).inset(0, -3), TEXT)
    decimals = 1 if expected < FEW else 0
    spans = [(f"{rolled:,.0f} against {expected:,.{decimals}f}  ", MUTED), (f"{gain:+.0%}".replace("-", "−"), TEXT)]
    ui.spans(spans, figures.anchor("right"), Type.SMALL, "strong", "right")
