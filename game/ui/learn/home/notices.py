"""What the Learn screen shows only at times: an unfinished class, how to begin, and a worksheet being made."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError
from game.lessons.own_folder import FIRST_LESSON
from game.rules.ruleset import Ruleset
from game.text import counted
from game.ui.common.saved_files import tell_saved
from game.ui.game_window import GameWindow
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import draw_dialog
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import GOLD, MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, titled_panel

CLASS_NOTICE, TAKE_UP, SAMPLE = 84, 104, 640
OFFERED_FOR = timedelta(days=15)
"""An older class is taken up from the reports."""
SAMPLE_NOTE = "Put lessons and courses in your folder, or drop one on this window."


class LeftOff(NamedTuple):
    path: Path
    title: str
    words: str


def latest_unfinished() -> Iterator[LeftOff]:
    """It reads the reports, so it is for a thread."""
    from game.table.classroom.unfinished import unfinished_classes

    found = next(unfinished_classes(), None)
    if found and datetime.now().astimezone() - found.report.began.astimezone() < OFFERED_FOR:
        report, step = found.report, min(found.report.steps, max(1, found.kept.place + 1))
        students = counted(len(report.learners), "student")
        words = f"Step {step} of {report.steps} · {students} · {report.began.astimezone():%d %b}"
        yield LeftOff(found.path, report.title, words)


def draw_left_off(ui: Frame, box: Box, left_off: LeftOff, take_up: Callback) -> None:
    ui.panel(box, mix(PANEL, GOLD, 0.06), GOLD)
    words, way = box.inset(Space.MARGIN, Space.GAP).columns(FILL, TAKE_UP, gap=Space.GAP)
    mark, title, facts = words.equal_rows(3, 0)
    heading(ui, "An unfinished class", mark.anchor("left"), GOLD)
    ui.label(
        left_off.title, title, size_that_fits(ui, [left_off.title], title.width, Type.LARGE, "strong"), TEXT, "strong"
    )
    ui.label(left_off.words, facts, Type.SMALL, MUTED)
    button(ui, "take it up", way.placed(height=Height.BUTTON), "Take it up", take_up, chosen=True, colour=GOLD)


@cache
def _first_question() -> list[str]:
    lines = FIRST_LESSON.read_text(encoding="utf-8").partition("\n\n")[0].splitlines()
    return [line for line in lines if not line.startswith(("#", "set:", "description:"))]


def draw_sample(ui: Frame, box: Box) -> None:
    """A whole lesson, for someone who has none."""
    lines = _first_question()
    box = box.placed(SAMPLE, Height.PANEL_TITLE + (len(lines) + 1) * Height.ROW + 2 * Space.GUTTER)
    page, foot = titled_panel(ui, box, "This is a whole lesson", PLAYER).rows(FILL, Height.ROW)
    for line, row in zip(lines, page.equal_rows(len(lines), 0), strict=True):
        key, colon, words = line.lstrip().partition(":")
        left = row.x + (len(line) - len(line.lstrip())) * Space.GAP
        ui.spans([(key + colon, PLAYER), (words, TEXT)], (left, row.centre_y), Type.LARGE)
    ui.label(SAMPLE_NOTE, foot, colour=MUTED)


class WorksheetDialog(Overlay):
    def __init__(self, window: GameWindow, reference: str, rules: Ruleset | None) -> None:
        self.window, self._share, self._cancelled = window, 0.0, False
        self._job = BackgroundJob(self._making(reference, rules))

    def _making(self, reference: str, rules: Ruleset | None) -> Iterator[tuple[Path, Path] | UserError]:
        from game.ui.learn.worksheets import export_worksheet

        try:
            yield export_worksheet(reference, rules, self._note)
        except UserError as error:
            yield error

    def _note(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self._share = share

    def leave(self) -> None:
        self._cancelled = True

    def update(self, seconds: float) -> None:
        if isinstance(made := self._job.latest, UserError):
            self.window.close()
            self.window.report(str(made))
        elif made:
            tell_saved(self.window, *made)

    def draw(self, ui: Frame) -> None:
        draw_dialog(
            ui, "Worksheet", "Working out the answers for its key", [("Cancel", self.window.close)], self._share
        )
