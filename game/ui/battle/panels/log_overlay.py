"""The whole log, in which any turn opens down to each roll."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate, takewhile

from game.report.narration import Line
from game.report.outline import Row, event_rows, squadron_rows
from game.ui import keys
from game.ui.battle.panels.log import INKS
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, DOWN, LEFT, PRESS, RIGHT, TO_END, TO_START, UP, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.scaling import DESIGN
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import MUTED, PLAYER, RAISED, mix
from game.ui.kit.widgets import link, scrollbar, titled_panel
from game.ui.stage.playback import Playback

WIDTH, MOST_SURROUND = 1180, 60
LINE, INDENT, ARROW = 24, 24, 5
A_PAGE, MOST_LINES_A_ROW, DUEL_TURNS_OPEN = 20, 4, 12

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
        for number in range(max(0, latest - (DUEL_TURNS_OPEN if playback.duel else 1)), latest):
            self._open[number,] = self._turn_rows(number + 1)
        self._flatten()
        self.cursor = max(0, len(self._rows) - 1) if playback.duel else max(0, latest - 1)

    def _turn_rows(self, number: int) -> list[Row]:
        playback, timeline = self.playback, self.playback.timeline
        events = timeline.events_by(playback.time) if number == timeline.number else playback.feed.events(number)
        if number == timeline.number and playback.time >= timeline.end:
            events = [*events, *playback.staged.changes]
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
        surround = clamp((ui.height - DESIGN[1]) / 4 + MOST_SURROUND, Space.MARGIN, MOST_SURROUND)
        panel = ui.whole.inset(Space.MARGIN, surround).placed(WIDTH)
        titled_panel(ui, panel, "Battle log", PLAYER)
        title, body = panel.rows(Height.PANEL_TITLE + Space.GAP, FILL, gap=0)
        left = link(ui, "Close", BACK, title.inset(Space.MARGIN, 0).anchor("right"), self.close)
        advice = f"{UP.cap} {DOWN.cap} choose a line, and {PRESS.cap} or a click opens it"
        ui.label(advice, title.between(title.x, left - Space.WIDE), Type.SMALL, MUTED, align="right")
        ui.zone("log", body, scroll=self.scroll)
        page, bar = body.inset(Space.GUTTER, Space.GAP).columns(FILL, Space.TIGHT, gap=Space.GAP)
        if self._rows:
            self._draw_rows(ui, page, bar)
        else:
            ui.prose("Nothing has happened yet.", page.inset(Space.TIGHT), Type.CONTROL, MUTED)

    def _lines(self, ui: Frame, page: Box, index: int) -> tuple[str, ...]:
        path, row = self._rows[index]
        return ui.wrap(row.line.full, page.width - INDENT * len(path) - Space.GAP, Type.BODY)[:MOST_LINES_A_ROW]

    def _first_showing(self, ui: Frame, page: Box, last: int) -> int:
        """The first row of the page that ends with this one."""
        used = accumulate(len(self._lines(ui, page, index)) for index in range(last, -1, -1))
        return last + 1 - sum(1 for _ in takewhile(lambda total: total <= page.holds(LINE), used))

    def _draw_rows(self, ui: Frame, page: Box, bar: Box) -> None:
        total = len(self._rows)
        if self._follow:
            self.first = int(clamp(self.first, self._first_showing(ui, page, self.cursor), self.cursor))
            self._follow = False
        last_page = self._first_showing(ui, page, total - 1)
        self.first = int(clamp(self.first, 0, last_page))
        room = page
        for index in range(self.first, total):
            lines = self._lines(ui, page, index)
            if len(lines) > room.holds(LINE):
                break
            row, room = room.rows(LINE * len(lines), FILL, gap=0)
            self._draw_row(ui, row, index, lines)
        scrollbar(ui, bar, self.first, total - last_page, total)

    def _draw_row(self, ui: Frame, box: Box, index: int, lines: tuple[str, ...]) -> None:
        path, row = self._rows[index]
        indented = box.trimmed(left=INDENT * len(path))
        ui.zone(f"log row {index}", box, click=lambda _: self.toggle(index))
        if index == self.cursor:
            ui.fill(box, mix(RAISED, PLAYER, 0.1))
        if row.open:
            symbol = "down" if path in self._open else "right"
            icon(ui, symbol, (indented.x - INDENT / 2, box.y + LINE / 2), PLAYER, ARROW)
        for line, words in zip(indented.stack(LINE), lines, strict=False):
            if len(path) == 1:
                ui.text(words, line.anchor("left"), Type.BODY, PLAYER, "heading")
            else:
                ui.text(words, line.anchor("left"), Type.BODY, INKS[row.line.tone])
