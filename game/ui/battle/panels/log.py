"""The strip of log that follows a duel."""

from collections.abc import Iterator
from itertools import islice

from game.report.narration import Line, Tone
from game.rules import events as ev
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, TEXT, Colour
from game.ui.kit.widgets import heading, titled_panel
from game.ui.stage.playback import Playback
from game.ui.stage.timeline import Timeline

INKS: dict[Tone, Colour] = {"detail": MUTED, "plain": TEXT, "grave": CASUALTY}
LINE, TURN_COLUMN = 21, 32
WORTH_A_LINE = "details", "order", "wound", "death"
"""Of the answers that people give. The whole log has the rest."""


class LogStrip:
    """The last few lines of a duel. It stays on the newest unless it has been scrolled back."""

    def __init__(self, playback: Playback) -> None:
        self.playback, self.back = playback, 0
        self._shown: tuple[Timeline, list[tuple[float, Line]]] | None = None
        self._turns: dict[int, list[Line]] = {}
        """Those before the one that is showing."""
        self._undos = playback.feed.undos

    def _line(self, event: ev.Event) -> Line:
        line = self.playback.narrator.line(event)
        return line._replace(tone="plain") if isinstance(event, ev.Answered) and event.kind in WORTH_A_LINE else line

    def _lines_of(self, timeline: Timeline) -> list[tuple[float, Line]]:
        """A turn that a ruling has changed has a new timeline, and so new lines."""
        if self._shown is None or self._shown[0] is not timeline:
            events = [event for event in timeline.events_by(timeline.duration) if not isinstance(event, ev.ShotFired)]
            lines = sorted(((timeline.time_of(each), self._line(each)) for each in events), key=lambda pair: pair[0])
            lines += [(timeline.end, self._line(each)) for each in self.playback.staged.changes]
            self._shown = timeline, [(time, line) for time, line in lines if line.tone != "detail"]
            known, self._undos = timeline.number * (self._undos == self.playback.feed.undos), self.playback.feed.undos
            self._turns = {number: kept for number, kept in self._turns.items() if number < known}
        return self._shown[1]

    def _earlier(self, number: int) -> list[Line]:
        if number not in self._turns:
            lines = map(self._line, self.playback.feed.events(number, "totals"))
            self._turns[number] = [line for line in lines if line.tone != "detail"]
        return self._turns[number]

    def _newest_first(self, ui: Frame, room: float) -> Iterator[tuple[int, str, Tone]]:
        timeline = self.playback.timeline
        for number in range(timeline.number, 0, -1):
            seen = (
                [line for at, line in self._lines_of(timeline) if at <= self.playback.time]
                if number == timeline.number
                else self._earlier(number)
            )
            for line in reversed(seen):
                yield from ((number, words, line.tone) for words in reversed(ui.wrap(line.words, room, Type.BODY)))

    def scroll(self, lines: float) -> None:
        self.back = max(0, self.back + round(lines))

    def draw_panel(self, ui: Frame, box: Box, open_log: Callback | None) -> None:
        def draw() -> None:
            titled_panel(ui, box)
            self.draw(ui, box, open_log)

        timeline = self.playback.timeline
        told = sum(at <= self.playback.time for at, _ in self._lines_of(timeline))
        ui.keep("log", box, (timeline, told, self.back), draw)

    def draw(self, ui: Frame, box: Box, open_log: Callback | None) -> None:
        """Fits any box from 400 by 56."""
        inner = box.inset(Space.MARGIN, Space.TIGHT)
        rows = inner.holds(LINE)
        turns, page = inner.placed(height=rows * LINE).columns(TURN_COLUMN, FILL, gap=0)
        lines = list(islice(self._newest_first(ui, page.width), self.back + rows))
        self.back = max(0, min(self.back, len(lines) - rows))
        for row, (number, words, tone) in zip(page.stack(LINE), reversed(lines[self.back :]), strict=False):
            fresh = number == self.playback.timeline.number
            heading(ui, f"T{number}", (turns.x, row.centre_y + 1), FAINT)
            ui.text(words, row.anchor("left"), Type.BODY, INKS[tone] if fresh or tone == "grave" else MUTED)
        ui.zone("log strip", box, click=(lambda _: open_log()) if open_log else None, scroll=self.scroll)
