"""Loading a lesson by stock name, number or path, and where it stands among the others."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.faults import ContentError
from game.content.loading import find, read_as, title_of
from game.content.stock import NotFoundError, names
from game.errors import UserError
from game.lessons.building import build_lesson
from game.lessons.courses import is_course, locate_lesson, read_course, stock_courses
from game.lessons.lesson import Lesson
from game.rules.ruleset import Ruleset
from game.text import listed


class LessonPlace(NamedTuple):
    path: Path
    key: str
    """Its name in the player's progress, which is also a reference to it."""
    number: int
    """0 if it is not a stock lesson."""
    order: tuple[str, ...]
    """The keys of its course's lessons. Without a course, those of the stock courses, one after another."""

    @property
    def following(self) -> str | None:
        later = self.order[self.order.index(self.key) + 1 :] if self.key in self.order else ()
        return later[0] if later else None


def find_lesson_or_course(reference: str | Path) -> Path:
    try:
        return locate_lesson(str(reference))
    except NotFoundError as error:
        raise UserError(str(error)) from None


def find_lesson(reference: str | Path) -> Path:
    """A stock lesson also goes by its number."""
    if is_course(path := find_lesson_or_course(reference)):
        if not (course := read_course(path)).lessons:
            raise ContentError(course.faults)
        lessons = listed(map(key_of, course.lessons), "or")
        raise UserError(f"{reference} is a course, and one lesson is needed here; name one of its lessons: {lessons}")
    return path


def load_lesson(reference: str | Path, rules: Ruleset | None = None) -> Lesson:
    path = find_lesson(reference)
    return build_lesson(read_as(path, "lesson"), title_of(path), rules)


@cache
def _stock_names() -> dict[Path, str]:
    return {find("lessons", name).resolve(): name for name in names("lessons")}


def key_of(path: Path) -> str:
    """A stock lesson's name, or any other's whole path."""
    return _stock_names().get(path.resolve(), str(path.resolve()))


def number_of(key: str) -> int:
    return next((number for number, name in enumerate(names("lessons"), 1) if name == key), 0)


def place_of(reference: str | Path, course: str = "") -> LessonPlace:
    """`course` is the path of the one that it was opened from, if that is not a stock course."""
    path = find_lesson(reference)
    lessons = tuple(lesson for each in stock_courses().values() for lesson in each.lessons)
    with suppress(UserError):  # a course that has gone, or been spoilt, does not stop its lesson
        lessons = read_course(Path(course)).lessons if course else lessons
    return LessonPlace(path, key_of(path), number_of(key_of(path)), tuple(map(key_of, lessons)))
