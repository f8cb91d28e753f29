"""Reading reports on a thread, and again whenever their files change."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.errors import UserError
from game.lessons.reports.findings import Findings, findings_of
from game.lessons.reports.keeping import NewerReportError, read_report
from game.lessons.reports.names import by_name, without_names
from game.lessons.reports.report import Report
from game.table.classroom.unfinished import is_hosted
from game.ui.kit.background import BackgroundJob

T = TypeVar("T")
LOOKS_EVERY = 1.0
"""Seconds."""


class Read(NamedTuple):
    stamp: object
    report: Report | None = None
    named: Findings | None = None
    nameless: Findings | None = None
    """The class may be watching, so while it is open these leave out what it has not been shown."""
    problem: str = ""
    """Why the file cannot be read. If it once could, the findings are of that time."""
    unfinished: bool = False
    """Whether the file holds a class to take up again."""
    open: bool = False
    """Whether its class is being hosted now."""
    newer: bool = False
    """Whether a later version of the game wrote it."""

    @property
    def may_be_taken_up(self) -> bool:
        return self.unfinished and not self.open and not self.problem


def read_again(path: Path, last: Read | None) -> Read:
    stamp = None
    with suppress(OSError):
        status = path.stat()
        stamp = status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
    if last and last.stamp == stamp and not (last.open and not is_hosted(path)):
        return last
    try:
        report, classroom = read_report(path)
    except UserError as error:
        newer = isinstance(error, NewerReportError)
        return (last or Read(stamp))._replace(stamp=stamp, problem=str(error), newer=newer, open=False)
    is_open = classroom is not None and is_hosted(path)
    shown = report.as_revealed() if is_open else report
    named, nameless = findings_of(by_name(shown)), findings_of(without_names(shown))
    return Read(stamp, report, named, nameless, "", classroom is not None, is_open)


class Following(Generic[T]):
    """The latest answer of some work that is begun again each second, and is given its last answer."""

    def __init__(self, work: Callable[[T], Iterator[T]], first: T) -> None:
        self._work, self.latest, self._waited = work, first, 0.0
        self._job = BackgroundJob(work(first))

    def update(self, seconds: float) -> None:
        self._waited, running = self._waited + seconds, self._job.running
        self.latest = self.latest if (latest := self._job.latest) is None else latest
        if not running and self._waited >= LOOKS_EVERY:
            self.again()

    def again(self) -> None:
        self._job.stop()
        self._job, self._waited = BackgroundJob(self._work(self.latest)), 0

    def stop(self) -> None:
        self._job.stop()
