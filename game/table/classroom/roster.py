"""Who is in the class."""

import re
from dataclasses import dataclass, field

from game import limits
from game.table.refusal import RefusalError
from game.table.room import checked_name, has_token, new_code, new_token

TEACHER = 0
_UNNAMED = re.compile(r"student \d+")


@dataclass(eq=False)
class Student:
    id: int
    number: int = 0
    """From 1, in the order in which they joined. It is 0 until they have."""
    name: str = ""
    token: str = field(default_factory=new_token)
    last_id: int = 0
    present: bool = False

    @property
    def called(self) -> str:
        return self.name or f"Student {self.number}"


@dataclass(eq=False)
class Roster:
    code: str = field(default_factory=new_code)
    people: dict[int, Student] = field(default_factory=lambda: {TEACHER: Student(TEACHER)})
    locked: bool = False
    last_person: int = TEACHER
    last_number: int = 0
    has_teacher: bool = False
    """Whether a teacher has ever had the class, in the window or on their page."""

    @property
    def teacher(self) -> Student:
        return self.people[TEACHER]

    @property
    def students(self) -> list[Student]:
        return sorted((each for each in self.people.values() if each.number), key=lambda each: each.number)

    @property
    def leader(self) -> Student | None:
        """With no teacher, the first to have joined of those who are here moves the lesson on."""
        return None if self.has_teacher else next((each for each in self.students if each.present), None)

    def admit(self, token: str) -> Student:
        """The person who has this token, or else a newcomer."""
        if known := next((each for each in self.people.values() if has_token(each.token, token)), None):
            return known
        self._check_open()
        self.last_person += 1
        newcomer = self.people[self.last_person] = Student(self.last_person)
        return newcomer

    def _check_open(self) -> None:
        if self.locked:
            raise RefusalError("shut_out", "The teacher has locked this class.")
        if len(self.students) >= limits.PEOPLE:
            raise RefusalError("shut_out", f"This class has had {limits.PEOPLE} students. The teacher can remove some.")

    def enrol(self, person: Student, typed: str) -> None:
        if person.id == TEACHER:
            raise RefusalError("wrong_seat", "The teacher does not join the class.")
        if not person.number:
            self._check_open()
        others = (each.name for each in self.people.values() if each is not person)
        name = checked_name(typed, others) if typed.strip() else ""
        person.name = "" if _UNNAMED.fullmatch(name.casefold()) else name
        if not person.number:
            person.number = self.last_number = self.last_number + 1

    def remove(self, number: int) -> None:
        if number == TEACHER or number not in self.people:
            raise RefusalError("stale", "There is no such student in the class.")
        del self.people[number]
