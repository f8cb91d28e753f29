"""A lesson on the projector. It shows whichever page the class has come to, from its lobby to its end."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.loading import LessonPlace, load_lesson, place_of
from game.rules.ruleset import Ruleset
from game.table.classroom.hosting import ClassHosting
from game.table.classroom.session import LOBBY
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.face_off import draw_face_off
from game.ui.common.help import KEYS_TAB, Help
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Fill
from game.ui.kit.metrics import Type
from game.ui.kit.screen import Layer, Screen
from game.ui.kit.theme import MUTED, TEXT
from game.ui.learn.classroom.ending import Ending
from game.ui.learn.classroom.frame import Way, areas, draw_foot, draw_header, keyed
from game.ui.learn.classroom.lectern import Lectern
from game.ui.learn.classroom.lobby import Lobby
from game.ui.learn.classroom.register import Register
from game.ui.learn.classroom.step import StepPage
from game.ui.stage.spotlight import Spotlight
from game.ui.table_pictures import lesson_pictures

UNITS = 1280, 760
TOLD = "Every phone will be told that the class has closed."
KEPT = "Once anyone has answered, the report is kept: it is under Reports, on the Learn screen."
CAN_GO_ON = " The lesson can be taken up again from there."


class _WorkingOut(Layer):
    """In place of a step whose figures are not ready."""

    def __init__(self, lectern: Lectern) -> None:
        self.lectern = lectern

    def _ways(self) -> list[Way]:
        working, skip = self.lectern.overview.working, partial(self.lectern.go_on, "skip")
        if working and working.problem:
            return [Way("Skip it", CONFIRM, skip)]
        return [Way("Skip it", keys.SKIP_STEP, skip), Way("Wait", CONFIRM, lambda: None)]

    def actions(self) -> Actions:
        return keyed(self._ways())

    def draw(self, ui: Frame) -> None:
        _, body, foot = areas(ui)
        ships, words = body.rows(Fill(3), FILL)
        draw_backdrop(ui)
        draw_face_off(ui, ships, self.lectern.lesson.scenario)
        done, problem = self.lectern.overview.working or (0, "")
        said = problem or "Working this step out…" + f" {done:.0%}" * bool(done)
        ui.label(said, words, 2 * Type.SUBTITLE, TEXT, "strong", "centre")
        note = draw_foot(ui, foot, self._ways(), muted=not problem)
        ui.label("The rest of the lesson can go on." if problem else "It opens by itself.", note, Type.SUBTITLE, MUTED)


def _place_of(lesson: Lesson, course: str) -> LessonPlace | None:
    """A class that is taken up again may have outlived its lesson's file."""
    with suppress(UserError):
        return place_of(lesson.written.file, course)
    return None


class ClassScreen(Screen):
    magnified_to = UNITS
    never_stands_still = True

    def __init__(self, window: GameWindow, wanted: to.HostedLesson) -> None:
        """Raises `UserError` if the lesson cannot be read, or if it cannot listen."""
        self.window, self.wanted, self.spotlight = window, wanted, Spotlight()
        lesson = None if wanted.kept else load_lesson(wanted.reference, wanted.rules)
        bind, port = window.where_to_listen(wanted.bind, wanted.port)
        self.hosting = ClassHosting(lesson, bind, port, window.report, None, wanted.seed, wanted.kept)
        window.class_door, self.hosting.server.pictures = self.hosting, lesson_pictures(self.hosting.lesson)
        self.place = _place_of(self.hosting.lesson, wanted.course)
        self.lectern = Lectern(window, self.hosting)
        self.page, self._page_at = self._page(), self._where()
        if wanted.opened:
            wanted.opened(self.hosting.url, self.hosting.code, self.hosting.host_url)

    @property
    def ruleset(self) -> Ruleset:
        return self.lectern.lesson.scenario.rules

    @property
    def hides_pointer(self) -> bool:
        return True

    def _where(self) -> object:
        return self.lectern.session, self.lectern.overview.place, not self.lectern.overview.step

    def _numbered(self, words: str) -> str:
        number = self.place.number if self.place else 0
        return f"Lesson {number} · {words}" if number else words[:1].upper() + words[1:]

    def _page(self) -> Layer:
        lectern, overview = self.lectern, self.lectern.overview
        if overview.place == LOBBY:
            return Lobby(lectern, self._numbered(lectern.lesson.scenario.title), self._open_register, self._ask_leave)
        if overview.place == overview.steps:
            following = self.place and self.place.following
            return Ending(lectern, self._ask_leave, partial(self._next_lesson, following) if following else None)
        return StepPage(lectern, overview.step, self.spotlight) if overview.step else _WorkingOut(lectern)

    def _next_lesson(self, reference: str) -> None:
        """With the same phones, and under the same rules."""
        session = self.lectern.session

        def go_on() -> None:
            if self.hosting.classroom.session is session:
                lesson, finished = load_lesson(reference, self._house_rules()), self.hosting.path
                self.hosting.server.pictures = lesson_pictures(lesson)
                self.hosting.next_lesson(lesson)
                self._tell(finished)

        self.lectern.clerk.soon(go_on)

    def _house_rules(self) -> Ruleset | None:
        """Of a class that was taken up again, they are its rules if those are not its lesson's own."""
        if self.wanted.kept and self.place and load_lesson(self.place.path).scenario.rules != self.ruleset:
            return self.ruleset
        return self.wanted.rules

    def _tell(self, report: Path) -> None:
        if self.wanted.ended:
            self.wanted.ended(report)

    def update(self, seconds: float) -> None:
        self.lectern.update()
        if self._page_at != self._where():
            if self.lectern.overview.place == LOBBY:
                self.place = _place_of(self.lectern.lesson, self.wanted.course)
            self.page, self._page_at = self._page(), self._where()
            if self.window.screen is self and not self.window.overlay:
                self.window.controls.forget()
        self.page.update(seconds)

    def resume(self) -> None:
        self.window.class_door = self.hosting
        self.update(0)

    def _open_register(self) -> None:
        ways = [
            Way("The report so far", keys.REPORT, self.lectern.open_report),
            Way("Back a step", keys.BACKWARD, self._go_back),
            Way("Settings", None, partial(self.window.go, to.Settings())),
            Way("Close the class", None, self._ask_leave),
        ]
        self.window.open(Register(self.lectern, ways))

    def _go_back(self) -> None:
        self.window.close()
        self.lectern.teach("back")

    def _ask_leave(self) -> None:
        classroom, window = self.lectern.classroom, self.window
        if not self.lectern.overview.pupils:
            window.back()
            return
        words = f"{TOLD} {classroom.unsaved or KEPT + CAN_GO_ON * (not classroom.session.finished)}"
        window.open(Dialog("Close the class?", words, [("Stay", window.close), ("Close it", window.back)]))

    def unsaved(self) -> str:
        return self.lectern.classroom.unsaved

    def actions(self) -> Actions:
        return {
            keys.SPOTLIGHT: self.spotlight.toggle,
            **self.page.actions(),
            BACK: self._ask_leave,
            keys.BACKWARD: self._go_back,
            keys.HOST_CONTROLS: self._open_register,
            keys.SHOW_CODE: self.lectern.open_code,
            keys.REPORT: self.lectern.open_report,
            keys.HELP: lambda: self.window.open(Help(self.ruleset, self.window.close, KEYS_TAB)),
        }

    def draw(self, ui: Frame) -> None:
        overview = self.lectern.overview
        self.page.draw(ui)
        if not isinstance(self.page, Lobby):
            where = f"step {overview.place + 1} of {overview.steps}" if overview.place < overview.steps else "the end"
            draw_header(ui, self.lectern, self._numbered(where), self._open_register)
        if isinstance(self.page, StepPage):
            self.page.bench.draw_over(ui)
        else:
            self.spotlight.draw(ui, None)

    def leave(self) -> None:
        self.window.class_door = None
        self.lectern.clerk.close()
        self.hosting.close()
        self._tell(self.hosting.path)
