"""A report's learners in the order of a register, or with their names taken off."""

import re
import unicodedata
from typing import TypeVar

from game.lessons.reports.findings import findings_of
from game.lessons.reports.report import Learner, Report

T = TypeVar("T")
_DIGITS = 24


def _in_a_register(learner: Learner) -> str:
    """Accents and capitals make no difference, and Student 9 comes before Student 10."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", learner.name) if not unicodedata.combining(each))
    return re.sub(r"\d+", lambda number: number[0].zfill(_DIGITS), letters.casefold())


def by_name(report: Report) -> Report:
    return report.model_copy(update={"learners": tuple(sorted(report.learners, key=_in_a_register))})


def without_names(report: Report) -> Report:
    """The best score is first. Nothing is left of the order of the names, or of the order in which they joined."""
    found = findings_of(report)

    def work(learner: int) -> str:
        answers = [each.responses.get(learner) for each in report.questions]
        return repr((answers, [each.values.get(learner) for each in report.experiments]))

    ranked = sorted(found.scores, key=lambda each: (-each.right.value, -each.right.of, work(each.learner.id)))
    ids = [each.learner.id for each in ranked]

    def renumbered(by_learner: dict[int, T]) -> dict[int, T]:
        return {new: by_learner[old] for new, old in enumerate(ids, 1) if old in by_learner}

    learners = tuple(Learner(id=number, name=f"Anonymous {number}") for number, _ in enumerate(ids, 1))
    questions = tuple(each.model_copy(update={"responses": renumbered(each.responses)}) for each in report.questions)
    experiments = tuple(each.model_copy(update={"values": renumbered(each.values)}) for each in report.experiments)
    return report.model_copy(update={"learners": learners, "questions": questions, "experiments": experiments})


def arranged(report: Report, names: bool) -> Report:
    return by_name(report) if names else without_names(report)
