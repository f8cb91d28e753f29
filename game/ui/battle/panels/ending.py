"""The end screen: who won and why, each side's strength by turn, where the damage went, and the review."""

from collections.abc import Callable, Sequence

from game.host.history import History
from game.report import phrases
from game.report.summary import losses, strength
from game.text import counted, rules_called
from game.ui.battle.panels import side_bars
from game.ui.battle.panels.review import LUCK_MEASURES, Review, chart_areas
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.line_chart import LineChart
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, primary_button, titled_panel

WIDTH, HEIGHT = 1360, 790
VERDICT_HEIGHT = Fill(0.4, least=84, most=100)
VERDICT_TYPE = 42
MOST_BATTLE_NAME = 330
KEY_LINE, MOST_SIDE_NAME = 30, 200
BUTTON_HEIGHT, MOST_BUTTON, PRIMARY_BUTTON = 56, 176, 280
TOTAL_WIDTH = 90
MEASURES = {
    "dealt": "Damage dealt",
    "blocked": "Blocked by the enemy's defence",
    "wasted": "Wasted beyond a kill",
    "shakes": "Shakes dealt",
}


class Ending:
    def __init__(self, history: History, humans: Sequence[int], watch: Callable[[int], object]) -> None:
        """`watch` shows a turn again."""
        self.scenario, self.board, self.seed = history.scenario, history.board, history.seed
        boards = [history.opening, *(entry.after for entry in history.entries)]
        self.strengths = [[strength(board, side) for board in boards] for side in (0, 1)]
        self.measures = ("dealt", "blocked", "wasted") if self.board.rules.volleys else ("shakes",)
        self.sums = {
            name: [sum(getattr(entry.totals[side], name) for entry in history.entries) for side in (0, 1)]
            for name in (*self.measures, "knockouts")
        }
        self.names = [side.name for side in self.scenario.sides]
        if self.scenario.units == 2:
            self.names = [stats.name for stats in self.board.stats]
        self.title, self.why = self._verdict(humans)
        self.review, self.watch = Review(history, self.names, [*humans, 0][0]), watch

    def stop(self) -> None:
        self.review.work.stop()

    def _verdict(self, humans: Sequence[int]) -> tuple[str, str]:
        outcome, turns = self.board.outcome, counted(self.board.turn, "turn")
        if outcome is None:
            return "The record ends here", f"The battle was left after {turns}."
        why = f"{phrases.reason(self.scenario, self.board)} It took {turns}."
        if outcome.winner is None:
            return "A draw", why
        why = phrases.duel_ending(self.scenario, self.board) or why
        if len(humans) == 1:
            return "Victory" if outcome.winner in humans else "Defeat", why
        return f"Victory for {self.scenario.sides[outcome.winner].name}", why

    def draw(self, ui: Frame, options: Sequence[tuple[str, Callback]], note: str = "") -> None:
        """The first option is the primary one."""
        ui.modal(0.4)
        panel = ui.whole.inset(Space.MARGIN).placed(WIDTH, HEIGHT)
        titled_panel(ui, panel)
        luck_fills_its_column = len(self.measures) <= len(LUCK_MEASURES)
        verdict, charts, keys, bars, _, buttons = panel.inset(Space.LOOSE, Space.WIDE).rows(
            VERDICT_HEIGHT,
            FILL,
            2 * Height.LINE,
            side_bars.height_for(len(self.measures)),
            Space.MARGIN if note and luck_fills_its_column else 0,
            BUTTON_HEIGHT if options else 0,
            gap=Space.GAP,
        )
        (strength_chart, chances), (key, turning_point), (fire, luck) = (
            row.equal_columns(2, Space.LOOSE) for row in (charts, keys, bars)
        )
        self._draw_verdict(ui, verdict)
        self._draw_strength(ui, strength_chart)
        self._draw_key(ui, key)
        self.review.draw_chances(ui, chances, turning_point, self.watch)
        self._draw_fire(ui, fire)
        self.review.draw_luck(ui, luck, len(self.measures))
        if options:
            _draw_options(ui, buttons, options, note)

    def _draw_verdict(self, ui: Frame, box: Box) -> None:
        name, rules = self.scenario.title, f"{rules_called(self.scenario.rules.name)} · seed {self.seed}"
        widest = max(ui.text_width(name, Type.LARGE, "strong"), ui.text_width(rules, Type.BODY)) + Space.HAIR
        top, why = box.rows(Height.SCREEN_TITLE, FILL, gap=0)
        title, battle = top.columns(FILL, min(widest, MOST_BATTLE_NAME), gap=Space.WIDE)
        winner = self.board.outcome.winner if self.board.outcome else None
        size = size_that_fits(ui, [self.title.upper()], title.width, VERDICT_TYPE, "heading")
        ui.label(self.title.upper(), title, size, TEXT if winner is None else ui.sides[winner], "heading")
        ui.prose(
            self.why,
            why.trimmed(top=Space.HAIR, bottom=-Space.GAP),
            size_that_fits(ui, [self.why], why.width, Type.LEAD),
        )
        first, second = battle.trimmed(top=Space.TIGHT).rows(Height.ROW, Height.LINE, gap=0)
        ui.label(name, first, Type.LARGE, TEXT, "strong", "right")
        ui.label(rules, second, Type.BODY, MUTED, align="right")

    def _draw_strength(self, ui: Frame, box: Box) -> None:
        title, plot = chart_areas(box)
        what = "hull" if self.board.rules.volleys else "Disposition"
        heading(ui, f"Strength by turn: {what} still in the fight", title.anchor("left"))
        chart = LineChart(ui, plot, [str(turn) for turn in range(self.board.turn + 1)])
        for side, series in enumerate(self.strengths):
            chart.line(dict(enumerate(series)), ui.sides[side], dashed=bool(side))

    def _draw_key(self, ui: Frame, box: Box) -> None:
        """Which line is whose, and what each side lost."""
        for side, row in enumerate(box.equal_rows(2, gap=0)):
            sample, words = row.columns(KEY_LINE, FILL)
            draw_line = ui.dashed if side else ui.line
            draw_line(sample.anchor("left"), sample.anchor("right"), ui.sides[side], 2)
            toll = str(losses(self.board, side))
            if self.board.rules.crews:
                toll += f"; {counted(self.sums['knockouts'][side], 'knockout')}"
            spare = words.width - ui.text_width(toll, Type.CONTROL) - Space.MARGIN
            name = words.placed(min(spare, MOST_SIDE_NAME), across="left")
            after = ui.label(self.names[side], name, Type.CONTROL, ui.sides[side], "strong")
            ui.label(toll, words.between(after + Space.GUTTER, words.right), Type.CONTROL, MUTED)

    def _draw_fire(self, ui: Frame, box: Box) -> None:
        labels = [MEASURES[measure] for measure in self.measures]
        bars = side_bars.draw_measures(ui, box, "Where each side's fire went", labels, self.names, len(labels))
        most = max(1, *(max(self.sums[measure]) for measure in self.measures))
        for measure, rows in zip(self.measures, bars, strict=True):
            for side, (row, total) in enumerate(zip(rows, self.sums[measure], strict=True)):
                bar = row.placed(max(2, (row.width - TOTAL_WIDTH) * total / most), across="left")
                ui.fill(bar, ui.sides[side])
                ui.label(f"{total:,}", row.between(bar.right + Space.GAP, row.right), Type.SMALL, TEXT, "strong")


def _draw_options(ui: Frame, box: Box, options: Sequence[tuple[str, Callback]], note: str) -> None:
    (first, press_first), *others = options
    rest, primary = box.columns(FILL, PRIMARY_BUTTON, gap=Space.WIDE)
    primary_button(ui, first.lower(), primary, first, press_first)
    for cell, (words, press) in zip(rest.columns(*[Fill(most=MOST_BUTTON)] * len(others)), others, strict=True):
        button(ui, words.lower(), cell, words, press, size=Type.LARGE)
    ui.text(note, (box.right, box.y - Space.MARGIN), Type.SMALL, MUTED, align="right")
