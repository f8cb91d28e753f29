"""Damaged lessons, courses and reports. `python -m tests.soak.lessons FILES SEED` tries as many as you like.

A lesson that `check` accepts must be worked out, printed and taught to its end, and its report must be read.
"""

import re
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

from game.catalogue.files import check_file, warnings_of
from game.errors import UserError
from game.lessons.as_data import lesson_data, lesson_from_data
from game.lessons.lesson import Lesson
from game.lessons.reports.exports import WRITERS
from game.lessons.reports.findings import findings_of
from game.lessons.reports.keeping import read_report, write_report
from game.lessons.worksheet.making import make_worksheet
from game.paths import DATA
from game.rules.dice import Dice
from game.table.classroom.classroom import Classroom
from game.table.classroom.keeping import read_class
from game.table.classroom.session import Session
from game.ui.learn.worksheets import ship_picture
from tests.classroom.pupils import EVERY_KIND, Pupil, settled, teach
from tests.soak.fuzz import mutated

TESTS = Path(__file__).parents[1]
LESSONS = [EVERY_KIND, DATA / "first-lesson.yaml", *sorted(DATA.glob("lessons/*.yaml"))]
COURSES = sorted(DATA.glob("courses/*.yaml"))
REPORTS = [TESTS / "classroom" / "samples" / "v1-class.json", TESTS / "reports" / "samples" / "v1-report.json"]
NUMBERS = b"0", b"1", b"-1", b"2", b"20", b"100", b"101", b"999", b"100000", b"0.5"


def renumbered(data, rng):
    """Few of the usual changes leave a lesson sound, and most of these do."""
    pieces = re.split(rb"(-?\b\d+\b)", data)
    for _ in range(rng.randint(1, 3) * (len(pieces) > 1)):
        pieces[rng.randrange(len(pieces) // 2) * 2 + 1] = rng.choice(NUMBERS)
    return b"".join(pieces)


def take_part(pupil, step, rng):
    if step["phase"] == "rolling" and not pupil.state["yours"]["rolls"]:
        pupil.roll(2)
    elif step["phase"] == "asking" and step["ballot"]:
        pupil.vote(picks=[rng.randrange(len(line["values"])) for line in step["ballot"]])
    elif step["phase"] == "asking":
        pupil.vote(**({"number": "12"} if step["number"] else {"option": rng.randrange(len(step["options"]))}))


def taught(session, rng):
    classroom = settled(Classroom(session))
    try:
        classroom.roster.locked = False
        pupil = Pupil(classroom)
        while "next" in classroom.overview.may:
            classroom.state(classroom.roster.teacher)
            if step := pupil.state["step"]:
                take_part(pupil, step, rng)
            teach(classroom)
        assert pupil.state["results"] is not None
        return classroom.report()
    finally:
        classroom.close()


def exported(path):
    for write in WRITERS.values():
        write(findings_of(read_report(path).report))


def accepted(path):
    """What is left to do with it, none of which may be refused."""
    if path.suffix == ".json":
        exported(path)
        with suppress(UserError):
            return read_class(path).session()
        return None
    content = check_file(path)[1]
    warnings_of(path, content)
    return content if isinstance(content, Lesson) else None


def fuzz_lessons(folder, files, seed):
    """Returns how many opened and how many were refused. Anything else is raised."""
    rng, results = Random(seed), Counter()
    for _ in range(files):
        original = rng.choice(rng.choice((LESSONS, LESSONS, COURSES + REPORTS)))
        path = folder / f"damaged-{original.name}"
        path.write_bytes(rng.choice((mutated, renumbered))(original.read_bytes(), rng))
        try:
            found = accepted(path)
        except UserError:
            results["refused"] += 1
            continue
        if isinstance(found, Lesson):
            make_worksheet(found, 0, ship_picture)
            found = Session(lesson_from_data(lesson_data(found), str(path)), Dice(seed))
        if found:
            write_report(folder / "report.json", taught(found, rng))
            exported(folder / "report.json")
        results["opened"] += 1
    return results


if __name__ == "__main__":
    few_trials = patch.multiple("game.lessons.measures", MOST_TRIALS=1, FEWEST_TRIALS=1)
    with tempfile.TemporaryDirectory() as scratch, few_trials:
        print(fuzz_lessons(Path(scratch), int(sys.argv[1]), int(sys.argv[2])))
