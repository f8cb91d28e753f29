"""The `classroom` part of a report's file: all that is needed to take a class up again, its lesson included."""

import os
from pathlib import Path
from random import Random
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from game import limits
from game.errors import UserError
from game.lessons.as_data import lesson_data, lesson_from_data
from game.lessons.ballots import Ballot
from game.lessons.experiments import Throw
from game.lessons.lesson import Lesson, Step
from game.lessons.reports.keeping import read_report
from game.lessons.reports.report import Count, Data, Report
from game.rules.dice import Dice
from game.table.classroom.roster import TEACHER, Roster, Student
from game.table.classroom.session import LOBBY, Session
from game.table.classroom.sheet import Given, Phase, Sheet, phases_of
from game.table.keeping import Code, Port, Token


class KeptStudent(Data):
    id: Count
    number: Count
    name: Annotated[str, Field(max_length=limits.TYPED_NAME)]
    token: Token
    last_id: Count


class KeptRoster(Data):
    code: Code
    people: list[KeptStudent]
    locked: bool
    last_person: Count
    last_number: Count
    has_teacher: bool

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = [each.id for each in self.people]
        if TEACHER not in ids or max(ids) > self.last_person or len(set(ids)) < len(ids):
            raise ValueError("its people are not those of one class")
        return self

    @classmethod
    def of(cls, roster: Roster) -> Self:
        """Those who have yet to join have nothing to come back to."""
        people = [KeptStudent.model_validate(each, from_attributes=True) for each in (roster.teacher, *roster.students)]
        return cls.model_validate(vars(roster) | {"people": people})

    def restored(self) -> Roster:
        people = {each.id: Student(**dict(each)) for each in self.people}
        return Roster(self.code, people, self.locked, self.last_person, self.last_number, self.has_teacher)


class KeptSheet(Data):
    phase: Phase
    votes: Annotated[list[dict[int, Count | float | tuple[Count, ...]]], Field(min_length=1, max_length=limits.VOTES)]
    rolls: dict[int, list[Count]]
    last_throws: dict[int, Throw]
    solved: bool

    def fits(self, step: Step, students: set[int]) -> bool:
        named = set(self.rolls).union(self.last_throws, *self.votes)
        given = all(_answers(step, each) for votes in self.votes for each in votes.values())
        return given and self.phase in phases_of(step) and named <= students


def _answers(step: Step, given: Given) -> bool:
    if isinstance(given, tuple):
        return bool(step.goals) and Ballot.of(step.controls).allows(given)
    return bool(step.number) or (isinstance(given, int) and given < len(step.options))


class KeptLesson(Data):
    file: str
    """Where it was read from, by which `host LESSON` knows its class."""
    data: dict[str, Any]

    @classmethod
    def of(cls, lesson: Lesson) -> Self:
        return cls(file=os.path.realpath(lesson.written.file), data=lesson_data(lesson))


class KeptClass(Data):
    bind: str
    port: Port
    port_chosen: bool
    closed: bool
    """A class that is not closed, and that no copy of the game holds, was killed."""
    seed: int | None
    """If one was asked for."""
    lesson: KeptLesson
    roster: KeptRoster
    earlier_lessons: Count
    place: Annotated[int, Field(ge=LOBBY)]
    sheets: dict[Count, KeptSheet]
    dice: tuple[Annotated[int, Field(ge=0, lt=2**32)], ...]

    @property
    def code(self) -> str:
        return self.roster.code


def progress_of(session: Session) -> dict[str, Any]:
    """The fields of a `KeptClass` that change as a class goes on. They share nothing with the session."""
    return {
        "roster": KeptRoster.of(session.roster),
        "earlier_lessons": session.earlier_lessons,
        "place": session.place,
        "sheets": {place: KeptSheet(**vars(sheet)) for place, sheet in session.sheets.items()},
        "dice": session.dice.mark()[1],
    }


class Unfinished(NamedTuple):
    path: Path
    report: Report
    kept: KeptClass

    def session(self) -> Session:
        """As it was. Raises `UserError`."""
        kept, roster, dice = self.kept, self.kept.roster.restored(), Dice(0)
        try:
            lesson = lesson_from_data(kept.lesson.data, kept.lesson.file)
            dice.rewind((Random.VERSION, kept.dice, None))
        except (UserError, ValueError):
            raise _damaged(self.path) from None
        steps, students = lesson.steps, {each.id for each in roster.students}
        fit = all(place < len(steps) and sheet.fits(steps[place], students) for place, sheet in kept.sheets.items())
        if not fit or kept.place not in (LOBBY, len(steps), *kept.sheets):
            raise _damaged(self.path)
        session = Session(lesson, dice)
        session.roster, session.place, session.earlier_lessons = roster, kept.place, kept.earlier_lessons
        session.deck.wanted = kept.place
        session.began, session.finished, session.saved = self.report.began, self.report.finished, self.report
        session.sheets = {place: Sheet(**dict(sheet.model_copy(deep=True))) for place, sheet in kept.sheets.items()}
        return session


def _damaged(path: Path) -> UserError:
    return UserError(f"{path}: this class cannot be taken up, as its file is damaged. Its report can still be read.")


def read_class(path: Path) -> Unfinished:
    """Raises `UserError`."""
    report, classroom = read_report(path)
    if classroom is None:
        raise UserError(f"{path}: this lesson is over, so it cannot be taken up. `report` reads it.")
    try:
        return Unfinished(path, report, KeptClass.model_validate(classroom))
    except ValueError:
        raise _damaged(path) from None
