"""Saving a report's markbook or its page from the window."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.errors import UserError
from game.lessons.reports.exports import CSV, save_exports
from game.lessons.reports.report import Report
from game.ui.common.saved_files import tell_saved
from game.ui.kit.background import BackgroundJob
from game.ui.kit.dialog import Dialog
from game.ui.kit.navigator import Overlays

_MARKBOOK = "Save a markbook", "A CSV file for a spreadsheet, with a row for each student and a mark for each question."
_PAGE = "Save a page", "One file to open in a browser and print, with the ideas missed, the votes and the marks."


def _saved(report: Report, names: bool, suffix: str) -> Iterator[Path | UserError]:
    try:
        yield from save_exports(report, names, [suffix])
    except UserError as error:
        yield error


class Saving:
    def __init__(self, window: Overlays) -> None:
        self._window, self._jobs = window, list[BackgroundJob[Path | UserError]]()

    def ask(self, report: Report, suffix: str) -> None:
        save = partial(self._save, report, suffix)
        if report.alone:
            save(True)
            return
        options = [("With names", partial(save, True)), ("Without names", partial(save, False))]
        self._window.open(Dialog(*(_MARKBOOK if suffix == CSV else _PAGE), [*options, ("Cancel", self._window.close)]))

    def _save(self, report: Report, suffix: str, names: bool) -> None:
        self._window.close()
        self.finish()
        self._jobs.append(BackgroundJob(_saved(report, names, suffix)))

    def update(self) -> None:
        if self._jobs and not self._jobs[0].running:
            saved = self._jobs.pop(0).latest
            if isinstance(saved, Path):
                tell_saved(self._window, saved)
            else:
                self._window.report(str(saved))

    def finish(self) -> None:
        """So that closing the game loses no file, and two are never given one name."""
        for job in self._jobs:
            job.finish()
