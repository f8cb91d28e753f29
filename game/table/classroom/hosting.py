"""A class that is open: its classroom, its server and its report's file. The window and `--headless` both use it."""

import secrets
from collections.abc import Callable, Mapping
from threading import Lock

from game import limits
from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.reports.keeping import new_report_path, write_report
from game.rules.dice import Dice
from game.table.classroom.classroom import Classroom
from game.table.classroom.session import Session
from game.table.door import Door
from game.table.listening import listen

CLASS_PAGE = "class.html"


class ClassHosting(Door):
    def __init__(
        self,
        lesson: Lesson,
        bind: str | None = None,
        port: int | None = None,
        warn: Callable[[str], object] = print,
        pictures: Mapping[str, bytes] | None = None,
        seed: int | None = None,
    ) -> None:
        """`warn` is told, on any thread, of whatever could not be kept. Raises `UserError` if it cannot listen."""
        listener = listen(bind, port)
        self.classroom = Classroom(Session(lesson, Dice(secrets.randbelow(limits.SEED + 1) if seed is None else seed)))
        self.path = new_report_path(self.classroom.report())
        self._warn, self._writing, self._kept_at, self._failed = warn, Lock(), 0, False
        self.classroom.keep = self.keep
        super().__init__(self.classroom, listener, pictures, port_chosen=port is not None, page=CLASS_PAGE)

    def keep(self) -> None:
        """Write whatever has changed. Many votes that come together share one write."""
        with self._writing:
            with self.classroom.lock:
                if self._kept_at == self.classroom.changes:
                    return
                self._kept_at, report = self.classroom.changes, self.classroom.report()
            try:
                write_report(self.path, report)
                self._failed = False
            except UserError as error:
                if not self._failed:
                    self._warn(f"The class's report could not be saved. {error}")
                self._failed = True

    def close(self, wait: bool = False) -> None:
        """With `wait`, the phones have been told."""
        self.classroom.close()
        self.server.stop(wait)
        self.keep()
