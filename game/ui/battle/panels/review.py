"""The end screen's second thoughts: the chance of winning turn by turn, and each side's luck."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.host.history import History
from game.lab.review import PLAYOUT_CAPTAIN, Prospects, SideLuck, luck_of, prospects
from game.text import percent
from game.ui.kit.background import BackgroundJob
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.line_chart import LineChart
from game.ui.kit.theme import FAINT, MUTED, PANEL, SIDES, TEXT, WHITE, mix
from game.ui.kit.widgets import heading, pill, says


class Review:
    def __init__(self, history: History, names: Sequence[str], side: int) -> None:
        """The chances shown are `side`'s."""
        self.names, self.side, self.turns = names, side, len(history.entries)
        self.luck: Sequence[SideLuck] = ()
        self.work: BackgroundJob[Prospects] = BackgroundJob(self._steps(history))

    def _steps(self, history: History) -> Iterator[Prospects | None]:
        self.luck = luck_of(history)
        yield from prospects(history)

    def draw_chances(self, ui: Frame, box: Bounds, watch: Callable[[int], object]) -> None:
        (x, y, width, height), known = box, self.work.latest
        heading(ui, f"{self.names[self.side]}'s chance of winning", (x - 42, y - 28), room=width - 130)
        note = (
            f"From the end of each turn the battle is played on with fresh dice, the {PLAYOUT_CAPTAIN} standing in for "
            "people and the stronger captains. A draw counts half."
        )
        ui.text(
            f"{known.playouts} playouts a point" if known else "playing on…",
            (x + width, y - 28),
            13,
            MUTED,
            align="right",
        )
        ui.zone("playouts", (x + width - 130, y - 40, 130, 24), tip=says("How this is worked out", note))
        chances = {turn: abs(self.side - chance) for turn, chance in known.chances.items()} if known else {}
        turning, pitch = known.turning_point if known else None, width / max(1, self.turns)
        if turning:
            ui.fill((x + turning[0] * pitch, y, (turning[1] - turning[0]) * pitch, height), mix(PANEL, WHITE, 0.09))
        chart = LineChart(ui, box, [str(turn) for turn in range(self.turns + 1)])
        chart.line(chances, SIDES[self.side])
        if turning:
            before, after = turning
            icon(ui, "diamond", chart.point(after, chances[after]), WHITE, 7)
            when = f"turn {after}" if after == before + 1 else f"turns {before + 1}–{after}"
            spans = [
                (f"Turning point: {when}  ", TEXT),
                (f"{percent(chances[before])} → {percent(chances[after])}", MUTED),
            ]
            label = pill(
                ui,
                spans,
                (min(max(x + (before + after) / 2 * pitch, x + 130), x + width - 130), y + height + 42),
                FAINT,
                14,
            )
            ui.zone("turning point", label, partial(watch, before + 1), says("Watch it again"))

    def draw_luck(self, ui: Frame, box: Bounds) -> None:
        x, y, width, _ = box
        heading(ui, "Luck: rolled against expected", (x, y - 28))
        rows = [
            (label, lucks)
            for label, lucks in zip(
                ("Successes on the dice", "Damage from the shots fired"), zip(*self.luck, strict=True), strict=False
            )
            if any(each.expected for each in lucks)
        ]
        for row, (label, lucks) in enumerate(rows):
            ui.text(label, (x, y + 4 + row * 74), 15, TEXT)
            for side, luck in enumerate(lucks):
                top, middle = y + 19 + row * 74 + side * 20, x + 250
                gain = luck.rolled / luck.expected - 1 if luck.expected else 0
                length = min(150, abs(gain) * 300)
                ui.text(self.names[side], (x, top + 7), 13, MUTED, room=84)
                ui.fill((middle - length * (gain < 0), top, length, 14), SIDES[side])
                ui.fill((middle, top - 3, 1, 20), TEXT)
                figures = f"{luck.rolled:,.0f} against {luck.expected:,.{int(luck.expected < 100)}f}  "
                spans = [(figures, MUTED), (f"{gain:+.0%}".replace("-", "−"), TEXT)]
                ui.spans(spans, (x + width, top + 7), 14, "strong", "right")
