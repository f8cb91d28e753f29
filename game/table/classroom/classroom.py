"""The classroom: the one thing that the server, the window and the command line talk to."""

import time
from collections.abc import Callable
from threading import RLock

from game.lessons.reports.report import Report
from game.table.classroom import messages as m
from game.table.classroom.controls import Hosted, lead_part, teacher_part
from game.table.classroom.papers import paper_of
from game.table.classroom.reporting import report_of
from game.table.classroom.roster import TEACHER, Student
from game.table.classroom.session import Session
from game.table.classroom.states import own_parts, public_parts
from game.table.messages import Hello, Json, Remove, check_is_new, check_protocol, members
from game.table.refusal import RefusalError


class Classroom:
    """Any thread may call it, and no call waits for slow work. A frame reads the immutable `overview`."""

    noun, head = "class", "teacher"

    def __init__(self, session: Session, has_window: bool = True) -> None:
        self.session, self.roster, self.lock = session, session.roster, RLock()
        self.has_window = has_window
        self.roster.has_teacher |= has_window
        self.clock: Callable[[], float] = time.monotonic
        self.changes = 0
        """Rises whenever there is something new to save."""
        self.url = ""
        self.keep: Callable[[], None] = lambda: None
        """Returns once all that has happened is on the disk. Call it with no lock."""
        self.unsaved = ""
        """Why the report is not on the disk, if it is not."""
        self.dismissed = False
        """By the teacher's page. Whoever hosts the class then closes it."""
        self._closed = False
        self._settle()

    @property
    def code(self) -> str:
        return self.roster.code

    @property
    def host_token(self) -> str:
        return self.roster.teacher.token

    def _stamp(self) -> object:
        return self.session.deck.changes, self.url, self.unsaved

    def _settle(self) -> None:
        self._settled_at = self._stamp()
        self.overview = self.session.overview()
        self._public = ""
        self._states: dict[int, str] = {}

    def tick(self) -> None:
        with self.lock:
            if self._settled_at != self._stamp():
                self._settle()

    def read(self, text: str) -> m.Message:
        return m.parse(text)

    def arrive(self, hello: Hello) -> Student:
        check_protocol(hello)
        if hello.desktop is not None:
            raise RefusalError("shut_out", "This is a class, and not a battle. Open its address in a browser.")
        with self.lock:
            person = self.roster.admit(hello.token)
            person.present = True
            if person.id == TEACHER and not self.roster.has_teacher:
                self.roster.has_teacher = True
                self.changes += 1
            self._settle()
            return person

    def depart(self, person: Student) -> None:
        with self.lock:
            person.present = False
            if not person.number and person.id != TEACHER:
                self.roster.people.pop(person.id, None)
            self._settle()

    def has(self, person: Student) -> bool:
        return self.roster.people.get(person.id) is person

    def go_on_to(self, session: Session) -> None:
        """With the same students."""
        with self.lock:
            self.session.deck.stop()
            session.roster, session.earlier_lessons = self.roster, self.session.earlier_lessons + 1
            self.session = session
            self.changes += 1
            self._settle()

    def close(self) -> None:
        with self.lock:
            self._closed = True
            self.session.deck.stop()

    def receive(self, person: Student, act: m.Act) -> bool:
        """From a client. Raises `RefusalError`, and changes nothing, unless the person may do this now."""
        with self.lock:
            if not self.has(person):
                raise RefusalError("shut_out", "The teacher has removed you from the class.")
            if self._closed:
                raise RefusalError("not_now", "The class has closed.")
            check_is_new(act, person.last_id)
            person.last_id = act.id
            self.act(act, person)
            return True

    def act(self, act: m.Act, person: Student | None = None) -> None:
        """With no person, it is the teacher's, from the window."""
        with self.lock:
            session, person = self.session, person or self.roster.teacher
            leads = isinstance(act, m.Teach) and person is self.roster.leader
            if isinstance(act, m.Teach | m.Lock | Remove | m.Dismiss) and person.id != TEACHER and not leads:
                raise RefusalError("wrong_seat", "Only the teacher may do that.")
            match act:
                case m.Enrol():
                    self.roster.enrol(person, act.name)
                case m.Vote():
                    session.vote(person, act)
                case m.Roll():
                    session.roll(person, act)
                case m.Teach():
                    session.teach(act)
                case m.Lock():
                    self.roster.locked = act.locked
                case Remove():
                    session.remove(act.person)
                case m.Dismiss():
                    if self.has_window or session.place < len(session.lesson.steps):
                        raise RefusalError("not_now", "The class cannot be closed from here now.")
                    self.dismissed = True
            self.changes += 1
            self._settle()

    def report(self) -> Report:
        with self.lock:
            return report_of(self.session)

    def paper(self, name: str) -> bytes | None:
        return paper_of(self.report(), name)

    def messages_for(self, person: Student) -> dict[str, str]:
        return {"state": self.state(person)}

    def _controls(self, person: Student) -> Json:
        hosted = Hosted(self.url, self.has_window, self.unsaved)
        return {
            "teacher": teacher_part(self.session, self.overview, hosted) if person.id == TEACHER else None,
            "lead": lead_part(self.overview) if person is self.roster.leader else None,
        }

    def state(self, person: Student) -> str:
        """The whole of what their phone shows, as JSON."""
        with self.lock:
            if person.id not in self._states:
                self._public = self._public or members(public_parts(self.session, self.overview))
                own = members(own_parts(self.session, self.overview, person) | self._controls(person))
                self._states[person.id] = f"{{{self._public},{own}}}"
            return self._states[person.id]
