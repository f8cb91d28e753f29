"""`learn`."""

from typing import Annotated

import typer

from game.cli.options import Fullscreen, Rules

LessonName = Annotated[
    str | None, typer.Argument(metavar="[LESSON]", help="A lesson's or a course's name or file, or a number.")
]


def learn(lesson: LessonName = None, rules: Rules = None, fullscreen: Fullscreen = False) -> None:
    """Open the lessons, or one lesson or course."""
    from game.content.faults import ContentError
    from game.content.loading import load_ruleset
    from game.lessons.courses import is_course, read_course
    from game.lessons.loading import find_lesson_or_course, load_lesson

    ruleset = None if rules is None else load_ruleset(rules)
    course = ""
    if lesson is not None and is_course(path := find_lesson_or_course(lesson)):
        lesson, course = None, str(path.resolve())
        if faults := read_course(path).faults:
            raise ContentError(faults)
    if lesson is not None:
        load_lesson(lesson, ruleset)  # its faults are told before any window opens
    from game.ui import destinations as to
    from game.ui import launch

    opened = [] if lesson is None else [to.Lesson(lesson, ruleset)]
    launch.run_window(to.Learn(ruleset, course), *opened, fullscreen=fullscreen)
