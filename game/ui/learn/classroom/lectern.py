"""What the teacher has at hand on every page of a class: how it stands, and the ways to move it on."""

from contextlib import suppress
from typing import Literal

from game.lessons.lesson import Lesson
from game.table.classroom import messages as m
from game.table.classroom.hosting import ClassHosting
from game.table.classroom.overview import Pupil
from game.table.refusal import RefusalError
from game.ui import destinations as to
from game.ui.common.clerk import Clerk
from game.ui.common.doorway import LONG_AGO, CodeOverlay, greeting_light
from game.ui.game_window import GameWindow
from game.ui.kit.dialog import Dialog

Teaching = Literal["next", "back", "again", "solve", "skip"]
SEEN_AFTER = 0.8
"""Seconds for which the room has each new thing before a press can move it on, so that a double press skips nothing."""
GIVES_AWAY = "This step is still open, and the report may show the room its votes and its answer."


class Lectern:
    """Frames read `overview`. Whatever waits for the classroom's lock, or for the disk, is the clerk's."""

    def __init__(self, window: GameWindow, hosting: ClassHosting) -> None:
        self.window, self.hosting, self.classroom = window, hosting, hosting.classroom
        self.session, self.clerk = self.classroom.session, Clerk(window.report)
        self.overview, self.names_hidden = self.classroom.overview, False
        self._since = window.clock - SEEN_AFTER
        self._joined = {each.id: LONG_AGO for each in self.overview.pupils}
        self._deck_changes, self._wants_report = -1, False

    @property
    def lesson(self) -> Lesson:
        return self.session.lesson

    @property
    def age(self) -> float:
        """Seconds since the class came to this moment."""
        return self.window.clock - self._since

    def update(self) -> None:
        self.clerk.update()
        if self._deck_changes != (changes := self.classroom.session.deck.changes):
            self._deck_changes = changes
            self.clerk.soon(self.classroom.tick)
        last, self.overview, clock = self.overview, self.classroom.overview, self.window.clock
        if self.session is not self.classroom.session:
            with self.classroom.lock:  # the next lesson is in place a moment before its overview is
                self.session, self.overview = self.classroom.session, self.classroom.overview
        if (last.moment, not last.step) != (self.overview.moment, not self.overview.step):
            self._since = clock
        if last.pupils != self.overview.pupils:
            if any(each.id not in self._joined for each in self.overview.pupils):
                self.window.speaker.play("contact")
            self._joined = {each.id: self._joined.get(each.id, clock) for each in self.overview.pupils}
        if self._wants_report and not self.clerk.busy:
            self._wants_report = False
            self._show_report()

    def _show_report(self) -> None:
        if self.classroom.unsaved:
            self.window.report(self.classroom.unsaved)
        else:
            self.window.go(to.Reports(self.hosting.path))

    def light(self, pupil: Pupil) -> float:
        return greeting_light(self.window.clock - self._joined[pupil.id])

    def send(self, act: m.Act) -> None:
        """One that comes too late is dropped: the teacher's phone has got there first, or the student has gone."""

        def perform() -> None:
            with suppress(RefusalError):
                self.classroom.act(act)

        self.clerk.soon(perform)
        self.clerk.later(self.hosting.keep)

    def teach(self, do: Teaching) -> None:
        if do == "solve":
            self._since = self.window.clock
        self.send(m.Teach(do=do, moment=self.overview.moment))

    def go_on(self, do: Teaching = "next") -> None:
        if self.age >= SEEN_AFTER:
            self.teach(do)

    def flip_lock(self) -> None:
        self.send(m.Lock(locked=not self.overview.locked))

    def flip_names(self) -> None:
        self.names_hidden = not self.names_hidden

    def open_code(self) -> None:
        self.window.open(CodeOverlay(self.hosting, self.window.close))

    def open_report(self) -> None:
        """It asks first if that would show the room an answer too soon."""
        view = self.overview.step
        if view and view.is_open:
            options = [("Not now", self.window.close), ("Show it", self._keep_report)]
            self.window.open(Dialog("Show the report now?", GIVES_AWAY, options))
        else:
            self._keep_report()

    def _keep_report(self) -> None:
        """It is shown once all that has happened is in its file."""
        self.window.close()
        self.clerk.later(self.hosting.keep)
        self._wants_report = True
