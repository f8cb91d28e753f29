"""A class that is open: its classroom, its server and its report's file. The window and `--headless` both use it."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from threading import Event, Lock, Thread

from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.reports.keeping import new_report_path, write_report
from game.lessons.reports.report import Report
from game.rules.dice import Dice
from game.storage.locks import claim
from game.table.classroom import unfinished
from game.table.classroom.classroom import Classroom
from game.table.classroom.keeping import KeptClass, KeptLesson, progress_of, read_class
from game.table.classroom.reporting import report_of
from game.table.classroom.session import Session
from game.table.door import Door
from game.table.hosting import KEPT_EVERY, secret_seed
from game.table.listening import listener_for

CLASS_PAGE = "class.html"
RETRIED_EVERY = 1
"""Seconds between tries at a file that could not be written."""


class ClassHosting(Door):
    def __init__(
        self,
        lesson: Lesson | None,
        bind: str | None = None,
        port: int | None = None,
        warn: Callable[[str], object] = print,
        pictures: Mapping[str, bytes] | None = None,
        seed: int | None = None,
        kept: Path | None = None,
        has_window: bool = True,
    ) -> None:
        """With `kept`, the class in that report's file goes on, with the lesson that it began with.

        `warn` is told, on any thread, of whatever could not be kept. Raises `UserError` if it cannot listen, or if the
        class cannot be taken up.
        """
        if kept and not unfinished.hold(kept):
            raise UserError(f"{kept}: another copy of Rangeband is hosting this class.")
        with ExitStack() as undo:
            if kept:
                undo.callback(unfinished.let_go, kept)
            before = read_class(kept) if kept else None
            listener = undo.enter_context(listener_for(before.kept if before else None, bind, port))
            if before:
                session, self._lesson = before.session(), before.kept.lesson
            else:
                assert lesson
                session, self._lesson = (
                    Session(lesson, Dice(secret_seed() if seed is None else seed)),
                    KeptLesson.of(lesson),
                )
            undo.callback(session.deck.stop)
            self.classroom = Classroom(session, has_window)
            self.path = kept or _new_path(self.classroom.report())
            undo.pop_all()
        self._warn, self._writing, self._closed, self._kept_at = warn, Lock(), Event(), -1
        self.classroom.keep, self._seed = self.keep, before.kept.seed if before else seed
        port_chosen = before.kept.port_chosen if before and port is None else port is not None
        with self._writing:  # a phone that was waiting may be heard before there is a `server`
            super().__init__(
                self.classroom, listener, pictures, port_chosen, before.kept.port if before else None, CLASS_PAGE
            )
        Thread(target=self._keep_until_closed, name="class keeper", daemon=True).start()

    @property
    def lesson(self) -> Lesson:
        return self.classroom.session.lesson

    def keep(self) -> None:
        """Write whatever has changed. Many votes that come together share one write."""
        with self._writing:
            changes = self.classroom.changes
            if self._kept_at == changes or self._closed.is_set():
                return
            self.server.gaps.wait()
            claim(self.path)  # again, as only the latest claims last
            with self.classroom.lock:
                changes, (report, kept) = self.classroom.changes, self._snapshot()
            if self._wrote(lambda: write_report(self.path, report, kept.model_dump(mode="json"))):
                self._kept_at = changes

    def _snapshot(self) -> tuple[Report, KeptClass]:
        where = {"bind": self.server.bind, "port": self.server.port, "port_chosen": self.port_chosen, "closed": False}
        with self.classroom.lock:
            progress = progress_of(self.classroom.session)
            return self.classroom.report(), KeptClass.model_validate(
                where | progress | {"lesson": self._lesson, "seed": self._seed}
            )

    def _wrote(self, write: Callable[[], None]) -> bool:
        """The lesson goes on even so, and the teacher is told once."""
        failed_before, failure = bool(self.classroom.unsaved), ""
        try:
            write()
        except UserError as error:
            failure = f"The class's report could not be saved. {error}"
        self.classroom.unsaved = failure
        if bool(failure) != failed_before:
            self._warn(failure or "The class's report is being saved again, and nothing was lost.")
        return not failure

    def _keep_until_closed(self) -> None:
        self.keep()
        unfinished.close_others_at(self.server.port)
        while not self._closed.wait(RETRIED_EVERY if self.classroom.unsaved else KEPT_EVERY):
            self.keep()

    def next_lesson(self, lesson: Lesson) -> None:
        """The same phones go on to its lobby, with a new report. Raises `UserError`, and changes nothing."""
        self.keep()
        with self._writing, self.classroom.lock:
            session = Session(lesson, self.classroom.session.dice)
            with ExitStack() as undo:
                undo.callback(session.deck.stop)
                path = _new_path(report_of(session))
                undo.callback(unfinished.let_go, path)
                unfinished.put_away(self.path, *self._snapshot())
                undo.pop_all()
            unfinished.let_go(self.path)
            self.path, self._lesson = path, KeptLesson.of(lesson)
            self.classroom.go_on_to(session)
        self.keep()

    def close(self, wait: bool = False) -> None:
        """Unless it was finished, it can be taken up again. With `wait`, the phones have been told."""
        self.classroom.close()
        with self._writing:
            if not self._closed.is_set():
                self._closed.set()
                self._wrote(lambda: unfinished.put_away(self.path, *self._snapshot()))
                unfinished.let_go(self.path)
        self.server.stop(wait)


def _new_path(report: Report) -> Path:
    path = new_report_path(report)
    unfinished.hold(path)
    return path
