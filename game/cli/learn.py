"""`learn`."""

from typing import Annotated

import typer

from game.cli.options import Fullscreen, Rules

LessonName = Annotated[
    str | None, typer.Argument(metavar="[LESSON]", help="A stock lesson's name or number, or a file.")
]


def learn(lesson: LessonName = None, rules: Rules = None, fullscreen: Fullscreen = False) -> None:
    """Open the lessons, or one of them."""
    from game.content.loading import load_ruleset
    from game.lessons.loading import load_lesson

    ruleset = None if rules is None else load_ruleset(rules)
    if lesson is not None:
        load_lesson(lesson, ruleset)  # its faults are told before any window opens
    from game.ui import destinations as to
    from game.ui import launch

    opened = [] if lesson is None else [to.Lesson(lesson, ruleset)]
    launch.run_window(to.Learn(ruleset), *opened, fullscreen=fullscreen)
