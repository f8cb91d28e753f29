"""The end screen: who won and why, each side's strength by turn, where the damage went, and the review."""

from collections.abc import Callable, Sequence

from game.host.history import History
from game.report import phrases
from game.report.summary import losses, strength
from game.text import counted
from game.ui.battle.panels.review import Review
from game.ui.common.medal import draw_medal
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.line_chart import LineChart
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import button, heading, primary_button, titled_panel

WIDTH, HEIGHT = 1360, 790


class Ending:
    def __init__(self, history: History, humans: Sequence[int], watch: Callable[[int], object]) -> None:
        """`watch` shows a turn again."""
        self.scenario, self.board, self.seed = history.scenario, history.board, history.seed
        boards = [history.opening, *(entry.after for entry in history.entries)]
        self.strengths = [[strength(board, side) for board in boards] for side in (0, 1)]
        names = ("dealt", "blocked", "wasted") if self.board.rules.volleys else ("shakes",)
        self.sums = {
            name: [sum(getattr(entry.totals[side], name) for entry in history.entries) for side in (0, 1)]
            for name in (*names, "knockouts")
        }
        self.names = [side.name for side in self.scenario.sides]
        if self.scenario.units == 2:
            self.names = [stats.name for stats in self.board.stats]
        self.medals: Sequence[str] = ()
        self.title, self.why = self._verdict(humans)
        self.review, self.watch = Review(history, self.names, [*humans, 0][0]), watch

    def stop(self) -> None:
        self.review.work.stop()

    def _verdict(self, humans: Sequence[int]) -> tuple[str, str]:
        outcome, turns = self.board.outcome, counted(self.board.turn, "turn")
        if outcome is None:
            return "The record ends here", f"The battle was left after {turns}."
        if outcome.winner is None:
            return "A draw", f"After {turns}, {phrases.DRAWS[outcome.ending]}."
        loser, lost = 1 - outcome.winner, losses(self.board, 1 - outcome.winner)
        why = f"After {turns}, nothing of {self.scenario.sides[loser].name} is left in the fight."
        if self.scenario.units == 2:
            fate = "was destroyed" if lost.destroyed else "lost its nerve and fled"
            why = f"{self.board.stats[loser].name} {fate} on turn {self.board.turn}."
        if len(humans) == 1:
            return "Victory" if outcome.winner in humans else "Defeat", why
        return f"Victory for {self.scenario.sides[outcome.winner].name}", why

    def draw(self, ui: Frame, options: Sequence[tuple[str, Callback]], note: str = "") -> None:
        """The first option is the primary one."""
        ui.modal(0.4)
        x, y, winner = (
            (ui.width - WIDTH) / 2,
            (ui.height - HEIGHT) / 2,
            self.board.outcome.winner if self.board.outcome else None,
        )
        titled_panel(ui, (x, y, WIDTH, HEIGHT))
        ui.text(
            self.title.upper(), (x + 32, y + 50), 42, TEXT if winner is None else SIDES[winner], "heading", room=700
        )
        ui.text(self.why, (x + 32, y + 92), 19, TEXT, room=700)
        ui.text(self.scenario.title, (x + WIDTH - 32, y + 42), 17, TEXT, "strong", "right", 330)
        ui.text(
            f"{self.scenario.rules.name} rules · seed {self.seed}",
            (x + WIDTH - 32, y + 66),
            15,
            MUTED,
            align="right",
            room=330,
        )
        for place, medal in enumerate(self.medals):
            draw_medal(ui, (x + 780 + place * 84, y + 48), medal, True)
        self._draw_strength(ui, (x + 74, y + 166, 570, 190))
        self.review.draw_chances(ui, (x + 752, y + 166, WIDTH - 790, 190), self.watch)
        self._draw_bars(ui, (x + 32, y + 474, 640, 220))
        self.review.draw_luck(ui, (x + 710, y + 474, WIDTH - 742, 220))
        for side in (0, 1):
            top, crews = (
                y + 396 + side * 22,
                f"; {counted(self.sums['knockouts'][side], 'knockout')}" * self.board.rules.crews,
            )
            (ui.dashed if side else ui.line)((x + 32, top), (x + 62, top), SIDES[side], 2)
            right = ui.text(self.names[side], (x + 74, top), 16, SIDES[side], "strong", room=200)
            ui.text(f"{losses(self.board, side)}{crews}", (right + 12, top), 16, MUTED)
        ui.text(note, (x + WIDTH - 32, y + HEIGHT - 106), 14, MUTED, align="right", room=400)
        for place, (label, press) in enumerate(options):
            if place:
                button(ui, label.lower(), (x + 32 + (place - 1) * 186, y + HEIGHT - 84, 176, 56), label, press, size=17)
            else:
                primary_button(ui, label.lower(), (x + WIDTH - 312, y + HEIGHT - 84, 280, 56), label, press)

    def _draw_strength(self, ui: Frame, box: Bounds) -> None:
        what = "hull" if self.board.rules.volleys else "Disposition"
        heading(ui, f"Strength by turn: {what} still in the fight", (box[0] - 42, box[1] - 28))
        chart = LineChart(ui, box, [str(turn) for turn in range(self.board.turn + 1)])
        for side, series in enumerate(self.strengths):
            chart.line(dict(enumerate(series)), SIDES[side], dashed=bool(side))

    def _draw_bars(self, ui: Frame, box: Bounds) -> None:
        x, y, width, _ = box
        labels = {
            "dealt": "Damage dealt",
            "blocked": "Blocked by the enemy's defence",
            "wasted": "Wasted beyond a kill",
            "shakes": "Shakes dealt",
        }
        shown = [name for name in labels if name in self.sums]
        most = max(1, *(max(self.sums[name]) for name in shown))
        heading(ui, "Where each side's fire went", (x, y - 28))
        for row, name in enumerate(shown):
            ui.text(labels[name], (x, y + 4 + row * 74), 15, TEXT)
            for side, total in enumerate(self.sums[name]):
                top, length = y + 19 + row * 74 + side * 20, max(2, (width - 190) * total / most)
                ui.text(self.names[side], (x, top + 7), 13, MUTED, room=84)
                ui.fill((x + 92, top, length, 14), SIDES[side])
                ui.text(f"{total:,}", (x + 100 + length, top + 7), 14, TEXT, "strong")
