"""Whether `host` opens a class, and which: a new one, or one that was cut off."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.cli.tables.choosing import Wish, is_save
from game.content.document import read_document
from game.content.faults import advice, quoted
from game.content.loading import find, kind_of, load_ruleset
from game.content.stock import Kind, is_pathlike, names, own_files
from game.errors import UserError
from game.lessons.lesson import Lesson
from game.lessons.loading import find_lesson, find_lesson_or_course, load_lesson
from game.lessons.reports.keeping import is_report
from game.rules.ruleset import Ruleset
from game.table.classroom.keeping import Unfinished, read_class
from game.table.classroom.unfinished import is_hosted, unfinished_classes
from game.table.keeping import table_path, unfinished_tables
from game.table.listening import was_cut_off_at

_HOSTED: tuple[Kind, ...] = "scenarios", "lessons"


class ChosenClass(NamedTuple):
    """It has a `lesson`, or else it is `unfinished`."""

    lesson: Lesson | None = None
    rules: Ruleset | None = None
    unfinished: Unfinished | None = None

    @property
    def title(self) -> str:
        return self.unfinished.report.title if self.unfinished else self.lesson.scenario.title if self.lesson else ""


def choose_class(wish: Wish, new: bool, resume: bool) -> ChosenClass | None:
    """`None` if it is a battle that is wanted."""
    if wish.name is None:
        return _latest(wish) if resume else None
    if is_report(Path(wish.name)):
        return _reported(Path(wish.name), wish, new)
    if _is_battle(wish.name):
        return None
    rules = None if wish.rules is None else load_ruleset(wish.rules)
    may_go_on = (
        each
        for each in (() if new else unfinished_classes())
        if (resume or was_cut_off_at(each.kept, wish.port)) and wish.seed in (None, each.kept.seed)
    )
    file = os.path.realpath(wish.name)
    try:
        file = os.path.realpath(path := _find(wish.name))
        lesson = load_lesson(path, rules)
    except UserError:  # a class has its own copy of a lesson that has since been spoilt or deleted
        if unfinished := next((each for each in may_go_on if each.kept.lesson.file == file), None):
            return ChosenClass(unfinished=unfinished)
        raise
    for each in may_go_on:
        if (each.kept.lesson.file, each.report.rules) == (file, lesson.scenario.rules.name):
            return ChosenClass(unfinished=each)
    if resume:
        raise UserError(f"There is no unfinished class of {lesson.scenario.title} to take up.")
    return ChosenClass(lesson, rules)


def _is_battle(name: str) -> bool:
    """A name that is both a scenario's and a lesson's is the scenario's."""
    if is_save(name):
        return True
    with suppress(UserError):
        return kind_of(read_document(find("scenarios", name))) not in ("lesson", "course")
    return False


def _find(name: str) -> Path:
    try:
        find_lesson_or_course(name)
    except UserError:
        if is_pathlike(name) or name.strip().isdecimal():
            raise
        with suppress(UserError):
            return find("scenarios", name)  # one's own, which cannot be read or is a lesson in the wrong folder
        known = [each for kind in _HOSTED for each in (*names(kind), *own_files(kind))]
        problem = f"no stock scenario or file is called {quoted(name)}, nor any lesson"
        raise UserError(f"{problem}; {advice(name.lower(), dict.fromkeys(known))}") from None
    return find_lesson(name)


def _reported(path: Path, wish: Wish, new: bool) -> ChosenClass:
    if new or wish.rules is not None or wish.seed is not None:
        raise UserError(f"{path}: a class goes on as it was, so it takes no --new, --rules or --seed")
    if is_hosted(path):
        raise UserError(f"{path}: another copy of Rangeband is hosting this class.")
    return ChosenClass(unfinished=read_class(path.absolute()))


def _latest(wish: Wish) -> ChosenClass | None:
    """Unless a table was left unfinished since."""
    if wish.overrides or wish.seed is not None or not (unfinished := next(unfinished_classes(), None)):
        return None
    table = next(unfinished_tables(), None)
    later = table and table_path(table.save).stat().st_mtime > unfinished.path.stat().st_mtime
    return None if later else ChosenClass(unfinished=unfinished)
