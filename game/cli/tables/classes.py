"""`host LESSON`, with a window or without."""

import signal
import time
from pathlib import Path

from game.cli.outputs import checked_outputs
from game.cli.tables.attending import Lookout, unwind_when_stopped
from game.cli.tables.choosing import Wish
from game.cli.tables.class_telling import ClassTeller
from game.cli.tables.lessons import ChosenClass
from game.table.classroom.classroom import Classroom
from game.table.classroom.hosting import ClassHosting
from game.table.listening import listener_for
from game.ui.table_pictures import lesson_pictures

GLANCE = 0.05
UNTAUGHT, TEACHER_GONE = 5, 120
"""Seconds for which a class stays open at its end: if it never had a teacher, and once their page has gone."""


def host_class(
    chosen: ChosenClass, wish: Wish, bind: str | None, headless: bool, fullscreen: bool, json: bool, record: Path | None
) -> None:
    with checked_outputs({"--record": record}):
        teller = ClassTeller(chosen, json, record)
        if headless:
            _host_headless(chosen, wish, bind, teller)
        else:
            _host_in_a_window(chosen, wish, bind, fullscreen, teller)


def _host_in_a_window(chosen: ChosenClass, wish: Wish, bind: str | None, fullscreen: bool, teller: ClassTeller) -> None:
    from game.ui import destinations as to
    from game.ui import launch

    path, _, kept = chosen.unfinished or (None, None, None)
    listener_for(kept, bind, wish.port).close()  # so that a port in use is the command's mistake, not the window's
    reference = chosen.lesson.written.file if chosen.lesson else chosen.title
    hosted = to.HostedLesson(reference, chosen.rules, bind, wish.port, wish.seed, path, teller.opened, teller.ended)
    launch.run_window(hosted, fullscreen=fullscreen)


def _host_headless(chosen: ChosenClass, wish: Wish, bind: str | None, teller: ClassTeller) -> None:
    kept = chosen.unfinished.path if chosen.unfinished else None
    hosting = ClassHosting(chosen.lesson, bind, wish.port, teller.warn, None, wish.seed, kept, has_window=False)
    hosting.server.pictures = lesson_pictures(hosting.lesson)
    usual = unwind_when_stopped()
    try:
        hosting.keep()
        teller.opened(hosting.url, hosting.code, hosting.host_url)
        if not hosting.classroom.roster.has_teacher:
            teller.advise("Open the teacher's page to run the lesson. Until you do, the first student to join runs it.")
        _attend(hosting.classroom, Lookout(hosting, teller))
    finally:
        signal.signal(signal.SIGTERM, usual)
        hosting.close(wait=True)
        teller.ended(hosting.path, hosting.classroom.report(), saved=not hosting.classroom.unsaved)


def _attend(classroom: Classroom, lookout: Lookout) -> None:
    """Until the teacher closes it, or it has been left at its end."""
    roster, wanted_at = classroom.roster, time.monotonic()
    while not classroom.dismissed:
        overview, now = classroom.overview, time.monotonic()
        lookout.look(bool(overview.pupils))
        if overview.place < overview.steps or roster.teacher.present:
            wanted_at = now
        elif now - wanted_at > (TEACHER_GONE if roster.has_teacher else UNTAUGHT):
            return
        time.sleep(GLANCE)
