"""The log: a strip that follows the battle, and an overlay in which any turn opens down to each roll."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice, takewhile

from game.report.narration import Line, Tone
from game.report.outline import Row, event_rows, squadron_rows
from game.rules import events as ev
from game.ui import keys
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, DOWN, LEFT, PRESS, RIGHT, TO_END, TO_START, UP, Actions
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PLAYER, RAISED, TEXT, Colour, mix
from game.ui.kit.widgets import heading, link, scrollbar, titled_panel
from game.ui.stage.playback import Playback
from game.ui.stage.timeline import Timeline

_INKS: dict[Tone, Colour] = {"detail": MUTED, "plain": TEXT, "grave": CASUALTY}
LINE, A_PAGE = 21, 20


class LogStrip:
    """The last few lines of a duel. It stays on the newest unless it has been scrolled back."""

    def __init__(self, playback: Playback) -> None:
        self.playback, self.back = playback, 0
        self._turns: dict[int, list[tuple[float, Line]]] = {}

    def _lines_of(self, timeline: Timeline) -> list[tuple[float, Line]]:
        if timeline.number not in self._turns:
            events = [event for event in timeline.events_by(timeline.duration) if not isinstance(event, ev.ShotFired)]
            lines = sorted(
                ((timeline.time_of(each), self.playback.narrator.line(each)) for each in events),
                key=lambda pair: pair[0],
            )
            self._turns[timeline.number] = [(time, line) for time, line in lines if line.tone != "detail"]
        return self._turns[timeline.number]

    def _earlier(self, number: int) -> list[Line]:
        if number not in self._turns:
            lines = map(self.playback.narrator.line, self.playback.feed.turn(number, "totals").events)
            self._turns[number] = [(0, line) for line in lines if line.tone != "detail"]
        return [line for _, line in self._turns[number]]

    def _newest_first(self, ui: Frame, room: float) -> Iterator[tuple[int, str, Tone]]:
        timeline = self.playback.timeline
        for number in range(timeline.number, 0, -1):
            seen = (
                [line for at, line in self._lines_of(timeline) if at <= self.playback.time]
                if number == timeline.number
                else self._earlier(number)
            )
            for line in reversed(seen):
                yield from ((number, words, line.tone) for words in reversed(ui.wrap(line.words, room, 15)))

    def scroll(self, lines: float) -> None:
        self.back = max(0, self.back + round(lines))

    def draw_panel(self, ui: Frame, box: Bounds, open_log: Callback | None) -> None:
        def draw() -> None:
            titled_panel(ui, box)
            self.draw(ui, box, open_log)

        timeline = self.playback.timeline
        told = sum(at <= self.playback.time for at, _ in self._lines_of(timeline))
        ui.keep("log", box, (timeline.number, told, self.back), draw)

    def draw(self, ui: Frame, box: Bounds, open_log: Callback | None, top: float = 17) -> None:
        x, y, width, height = box
        rows = int((height - top + 5) // LINE)
        lines = list(islice(self._newest_first(ui, width - 64), self.back + rows))
        self.back = max(0, min(self.back, len(lines) - rows))
        shown = lines[self.back :][::-1]
        for row, (number, words, tone) in enumerate(shown):
            fresh = number == self.playback.timeline.number
            heading(ui, f"T{number}", (x + 16, y + top + 1 + row * LINE), FAINT)
            ui.text(words, (x + 48, y + top + row * LINE), 15, _INKS[tone] if fresh or tone == "grave" else MUTED)
        ui.zone("log strip", box, click=(lambda _: open_log()) if open_log else None, scroll=self.scroll)


Path = tuple[int, ...]


class LogOverlay(Overlay):
    def __init__(self, playback: Playback, close: Callback) -> None:
        self.playback, self.close = playback, close
        self.first, self.cursor = 0, 0
        latest = playback.timeline.number
        self._turns = [Row(Line(f"Turn {number}"), partial(self._turn_rows, number)) for number in range(1, latest + 1)]
        self._open: dict[Path, list[Row]] = {}
        self._rows: list[tuple[Path, Row]] = []
        self._follow = True
        for number in range(max(0, latest - (12 if playback.duel else 1)), latest):
            self._open[number,] = self._turn_rows(number + 1)
        self._flatten()
        self.cursor = max(0, len(self._rows) - 1) if playback.duel else max(0, latest - 1)

    def _turn_rows(self, number: int) -> list[Row]:
        playback, timeline = self.playback, self.playback.timeline
        events = timeline.events_by(playback.time) if number == timeline.number else playback.feed.turn(number).events
        return (event_rows if playback.duel else squadron_rows)(playback.narrator, events)

    def _flatten(self) -> None:
        def walk(rows: list[Row], above: Path) -> Iterator[tuple[Path, Row]]:
            for place, row in enumerate(rows):
                yield (*above, place), row
                yield from walk(self._open.get((*above, place), []), (*above, place))

        self._rows = list(walk(self._turns, ()))

    def toggle(self, index: int | None = None) -> None:
        self.cursor = self.cursor if index is None else index
        for path, row in self._rows[self.cursor : self.cursor + 1]:
            if self._open.pop(path, None) is None and row.open:
                self._open[path] = row.open()
            self._flatten()

    def actions(self) -> Actions:
        steps = {UP: -1, DOWN: 1, keys.PREVIOUS_PAGE: -A_PAGE, keys.NEXT_PAGE: A_PAGE}
        steps |= {TO_START: -len(self._rows), TO_END: len(self._rows)}
        return {
            keys.LOG: self.close,
            **dict.fromkeys((PRESS, LEFT, RIGHT), self.toggle),
            **{key: partial(self.move, rows) for key, rows in steps.items()},
        }

    def move(self, rows: int) -> None:
        self.cursor, self._follow = int(clamp(self.cursor + rows, 0, max(0, len(self._rows) - 1))), True

    def scroll(self, rows: float) -> None:
        self.first -= round(rows * 3)

    def draw(self, ui: Frame) -> None:
        ui.modal()
        width, height = 1180, ui.height - 120
        x, y, fits = (ui.width - width) / 2, 60, int((height - 70) // 24)
        titled_panel(ui, (x, y, width, height), "Battle log", PLAYER)
        left = link(ui, "Close", BACK, (x + width - 16, y + 24), self.close)
        ui.text("↑ ↓ choose a line, and Enter or a click opens it", (left - 28, y + 24), 14, MUTED, align="right")
        ui.zone("log", (x, y + 44, width, height - 44), scroll=self.scroll)
        if not self._rows:
            ui.text("Nothing has happened yet.", (x + 24, y + 66), 16, MUTED)

        def lines(index: int) -> tuple[str, ...]:
            path, row = self._rows[index]
            return ui.wrap(row.line.full, width - 50 - 24 * len(path), 15)[:4]

        def top_for(last: int) -> int:
            used = accumulate(len(lines(index)) for index in range(last, -1, -1))
            return last + 1 - sum(1 for _ in takewhile(lambda total: total <= fits, used))

        if self._follow and self._rows:
            self.first, self._follow = int(clamp(self.first, top_for(self.cursor), self.cursor)), False
        self.first, used = int(clamp(self.first, 0, top_for(len(self._rows) - 1))), 0
        for index in range(self.first, len(self._rows)):
            if used + len(lines(index)) > fits:
                break
            self._draw_row(ui, (x + 10, y + 52 + used * 24, width - 34, 24 * len(lines(index))), index, lines(index))
            used += len(lines(index))
        scrollbar(
            ui,
            (x + width - 14, y + 52, 4, height - 70),
            self.first,
            min(len(self._rows), len(self._rows) - top_for(len(self._rows) - 1)),
            len(self._rows),
        )

    def _draw_row(self, ui: Frame, box: Bounds, index: int, lines: tuple[str, ...]) -> None:
        path, row = self._rows[index]
        x, y = box[0] + 24 * len(path), box[1] + 12
        ui.zone(f"log row {index}", box, click=lambda _: self.toggle(index))
        if index == self.cursor:
            ui.fill(box, mix(RAISED, PLAYER, 0.1))
        if row.open:
            icon(ui, "down" if path in self._open else "right", (x - 12, y), PLAYER, 5)
        for number, words in enumerate(lines):
            ui.text(
                words,
                (x, y + 24 * number),
                15,
                PLAYER if len(path) == 1 else _INKS[row.line.tone],
                "heading" if len(path) == 1 else "body",
            )
