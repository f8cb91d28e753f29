"""Making a lesson's sheet and its key."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.lessons.cards import card_of
from game.lessons.lesson import Dials, Lesson
from game.lessons.printing import printable_page
from game.lessons.showing.plots import plots
from game.lessons.workings import Workings
from game.lessons.worksheet.key import Solved, key_body
from game.lessons.worksheet.sheet import sheet_body
from game.lessons.worksheet.ships import Artist, Gallery

Progress = Callable[[float], object]
"""It is told the share that is done."""


class Pages(NamedTuple):
    sheet: str
    key: str


def key_path(sheet: Path) -> Path:
    return sheet.with_stem(f"{sheet.stem}-key")


def _solved(workings: Workings, progress: Progress) -> Solved:
    card, solutions = card_of(workings), list[Dials]()
    if workings.step.goals:
        settings = math.prod(len(each.values) for each in workings.step.controls)
        for tried, found in enumerate(workings.search()):
            progress(min(1, tried / (2 * settings)))
            solutions = found or solutions
    else:
        progress(0.5)
        plots(workings)  # their figures are kept, so the slow part is done while there is progress to tell
    return Solved(workings, card, solutions)


def make_worksheet(lesson: Lesson, number: int, artist: Artist, progress: Progress = lambda _: None) -> Pages:
    """`number` is a stock lesson's, or 0. It takes seconds if the lesson's figures come from whole battles."""
    steps, count = list[Solved](), len(lesson.steps)
    for step in lesson.steps:
        progress(len(steps) / count)
        steps.append(_solved(Workings(lesson.scenario, step), lambda share: progress((len(steps) + share) / count)))
    title, lead = lesson.scenario.title, f"Lesson {number} · " * bool(number)
    sheet = sheet_body(f"{lead}Worksheet", title, [each[:2] for each in steps], Gallery(artist))
    key = key_body(f"{lead}Answer key", title, steps, Gallery(artist))
    return Pages(
        printable_page(f"{title} · worksheet", sheet, "worksheet", "drawings"),
        printable_page(f"{title} · answer key", key, "worksheet", "drawings", "key"),
    )
