"""The lessons and courses that a person has, read again as their files change."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import limits
from game.content.document import read_bytes, read_document
from game.content.faults import ContentError, Fault
from game.content.loading import find, kind_of, title_of
from game.errors import UserError
from game.lessons.courses import Course, is_course, read_course
from game.lessons.lesson import StepKind
from game.lessons.loading import key_of, load_lesson, number_of
from game.lessons.own_folder import added_files, files_in_folder
from game.lessons.schema import STEP_KINDS
from game.lessons.warnings import lesson_warnings
from game.lessons.watching import Watched
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario

READ_AT_A_TIME = 12
_DIGITS = re.compile(r"([0-9]+)")
_NAMED_BY_LESSONS = ("ship", "party", "ruleset")


class Remark(NamedTuple):
    """A fault or a warning, with the words of its line."""

    fault: Fault
    line: str


class Listing(NamedTuple):
    """What is shown of a lesson before it is opened."""

    key: str
    title: str
    description: str = ""
    steps: tuple[StepKind, ...] = ()
    scenario: Scenario | None = None
    """If it is a person's own, and has its own sides."""
    faults: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()


class Shelf(NamedTuple):
    course: Listing
    lessons: tuple[Listing, ...]


class Holdings(NamedTuple):
    courses: tuple[Shelf, ...] = ()
    loose: tuple[Listing, ...] = ()
    """The lessons that are in none of them."""
    added: frozenset[str] = frozenset()
    visiting: frozenset[str] = frozenset()
    """Both are files from outside the folder: those that are listed for good, and those that were only opened."""


@cache
def stock_listing(name: str) -> Listing:
    """Without the work of loading it."""
    data = read_document(find("lessons", name)).plain()
    steps = tuple(next(kind for kind in STEP_KINDS if kind in step) for step in data["steps"])
    return Listing(name, data["title"], data["description"], steps)


def _remarks(faults: Iterable[Fault]) -> tuple[Remark, ...]:
    @cache
    def lines(file: str) -> list[bytes]:
        with suppress(UserError):
            return read_bytes(Path(file), limits.FILE_BYTES).splitlines()
        return []

    def words(fault: Fault) -> str:
        found = lines(fault.file)[fault.line - 1 : fault.line] if fault.line else []
        return b"".join(found)[: limits.DESCRIPTION].decode("utf-8-sig", "replace").strip()

    return tuple(Remark(each, words(each)) for each in faults)


def _faulty(path: Path, error: UserError) -> Listing:
    faults = error.faults if isinstance(error, ContentError) else [Fault(str(path), None, (), str(error))]
    return Listing(str(path), title_of(path), faults=_remarks(faults))


class Library:
    """One thread at a time may `look`."""

    def __init__(self, rules: Ruleset | None, opened: Sequence[Path]) -> None:
        """`opened` are files from anywhere, and may grow."""
        self._rules, self._opened = rules, opened
        self._files: dict[Path, Watched[Listing | Course | None]] = {}
        self._unread: set[Path] = set()
        """Lessons that wait for their turn."""
        self._held: Holdings | None = None
        self._turns = 0
        """How many more new lessons this look may read."""

    def look(self) -> Holdings | None:
        """`None` if nothing has changed. Only a few new lessons are read, and the rest go by their files' names."""
        in_folder, added, opened = files_in_folder(), added_files(), list(self._opened)
        listed = list(dict.fromkeys([*reversed(opened), *in_folder, *added]))
        before, self._files, self._turns = self._files, {}, READ_AT_A_TIME
        found = {path: self._current(path, before) for path in listed}
        courses = {path: each for path, each in found.items() if isinstance(each, Course)}
        in_courses = {lesson for each in courses.values() for lesson in each.lessons}
        found |= {path: self._current(path, before) for path in sorted(in_courses - set(found))}
        shelves = [self._shelf(path, course, found) for path, course in courses.items()]
        loose = [each for path, each in found.items() if isinstance(each, Listing) and path not in in_courses]
        held = Holdings(
            tuple(sorted(shelves, key=lambda each: _in_order(each.course))),
            tuple(sorted(loose, key=_in_order)),
            frozenset(map(str, set(added) - set(in_folder))),
            frozenset(map(str, set(opened) - {*in_folder, *added})),
        )
        changed, self._held = held != self._held or not self._turns, held
        return held if changed else None

    def _current(self, path: Path, before: dict[Path, Watched[Listing | Course | None]]) -> Listing | Course | None:
        watched = before.get(path)
        if not watched and number_of(key := key_of(path)):
            return stock_listing(key)
        if watched and not (isinstance(watched.latest, Course) and watched.latest.faults):
            watched.news()
        elif not self._turns and not watched and (path in self._unread or not is_course(path)):
            self._unread.add(path)
            return Listing(str(path), title_of(path))
        else:  # a course that lacks a lesson is read each time, as that may turn up anywhere
            self._turns = max(0, self._turns - (watched is None))
            watched = Watched(path, self._read)
        self._files[path] = watched
        return _faulty(path, watched.latest) if isinstance(watched.latest, UserError) else watched.latest

    def _read(self, path: Path) -> Listing | Course | None:
        """`None` for a file that is there for lessons to name."""
        root = read_document(path)
        if (kind := kind_of(root)) in _NAMED_BY_LESSONS:
            return None
        if kind == "course":
            return read_course(path)
        lesson = load_lesson(path, self._rules)
        scenario, steps = lesson.scenario, tuple(step.kind for step in lesson.steps)
        shown, warnings = scenario if root.child("sides") else None, _remarks(lesson_warnings(lesson, root))
        return Listing(str(path), scenario.title, scenario.description, steps, shown, warnings=warnings)

    def _shelf(self, path: Path, course: Course, found: dict[Path, Listing | Course | None]) -> Shelf:
        def listing(lesson: Path) -> Listing:
            each = found[lesson]
            return each if isinstance(each, Listing) else _faulty(lesson, UserError("this is not a lesson"))

        faults, warnings = _remarks(course.faults), _remarks(course.warnings)
        own = Listing(str(path), course.title, course.description, faults=faults, warnings=warnings)
        return Shelf(own, tuple(map(listing, course.lessons)))


def _in_order(listing: Listing) -> list[str]:
    """By its file's name, in which 2 comes before 10."""
    parts = _DIGITS.split(Path(listing.key).stem.casefold())
    return [part.zfill(limits.WORD) if part.isdigit() else part for part in parts]
