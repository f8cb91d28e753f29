"""Reading a file whose kind is not known beforehand."""

from functools import partial
from itertools import chain
from pathlib import Path

from game.catalogue.playlists import LoadScenario, build_playlist
from game.content.document import FaultyKeysError, Node, read_document
from game.content.faults import ContentError, Fault
from game.content.loading import find, fitted_design, kind_of, load_scenario, read_as, title_of
from game.content.rulesets import build_ruleset, stock_ruleset
from game.content.scenarios import NO_OVERRIDES, Overrides, build_scenario
from game.host.playlist import Playlist
from game.lessons.building import build_lesson
from game.lessons.courses import Course, build_course
from game.lessons.lesson import Lesson
from game.lessons.loading import load_lesson
from game.lessons.warnings import lesson_warnings
from game.missions.mission import Mission, build_mission
from game.rules.design import Design
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario

Content = Scenario | Design | Ruleset | Lesson | Mission | Playlist | Course


def check_file(path: Path, rules: Ruleset | None = None) -> tuple[str, Content]:
    """The file's kind and what it holds. `rules` take the place of its own or, for a design, of `standard`."""
    try:
        return _checked(read_document(path), path, rules)
    except FaultyKeysError as repeated:
        try:
            _checked(repeated.node, path, rules)
        except ContentError as more:
            raise ContentError([*repeated.faults, *more.faults]) from None
        raise


def _checked(node: Node, path: Path, rules: Ruleset | None) -> tuple[str, Content]:
    kind, overrides = kind_of(node), Overrides(rules)
    if kind == "scenario":
        return kind, build_scenario(node, title_of(path), overrides)
    if kind == "lesson":
        return kind, build_lesson(node, title_of(path), rules)
    if kind == "course":
        return kind, _sound_course(build_course(node, title_of(path)), rules)
    if kind == "mission":
        return kind, build_mission(node, title_of(path), overrides)
    if kind == "playlist":
        return kind, build_playlist(node, title_of(path), partial(load_battle, overrides=overrides))
    if kind == "ruleset":
        return kind, build_ruleset(node, title_of(path))
    return kind, fitted_design(node, rules or stock_ruleset("standard"), kind == "party", title_of(path))


def _sound_course(course: Course, rules: Ruleset | None) -> Course:
    """Its lessons' faults are its own."""
    faults = list(course.faults)
    for path in course.lessons:
        try:
            load_lesson(path, rules)
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return course


def warnings_of(path: Path, content: Content, rules: Ruleset | None = None) -> list[Fault]:
    """`content` is what `check_file` found there. A course has its lessons' warnings too."""
    if isinstance(content, Course):
        of_lessons = (warnings_of(each, load_lesson(each, rules)) for each in content.lessons)
        return [*content.warnings, *chain.from_iterable(of_lessons)]
    return lesson_warnings(content, read_document(path), trials=True) if isinstance(content, Lesson) else []


def load_battle(reference: str | Path, overrides: Overrides = NO_OVERRIDES) -> Scenario:
    """A scenario, or the scenario of a mission."""
    path = find("scenarios", reference)
    if kind_of(node := read_document(path)) == "mission":
        return build_mission(node, title_of(path), overrides).scenario
    return load_scenario(path, overrides)


def load_playlist(reference: str | Path, load: LoadScenario = load_battle) -> Playlist:
    """`load` reads each of its scenarios."""
    path = find("playlists", reference)
    return build_playlist(read_as(path, "playlist"), title_of(path), load)
