"""A report as one table for a spreadsheet, with a row for each learner."""

from collections.abc import Iterator

from game.lessons.reports.findings import Asked, Findings, Trial
from game.storage.spreadsheet import as_csv

Column = tuple[str, dict[int, object]]
"""Its heading, and its cells by learner."""


def _question_columns(asked: Asked) -> Iterator[Column]:
    step, key = f"Step {asked.step}", f"right: {asked.answer}" if asked.counts else "it could not be done"
    yield f"{step} answer: {asked.text}", {learner: each.given for learner, each in asked.first.items()}
    yield f"{step} mark ({key})", {learner: int(each.right) for learner, each in asked.first.items() if asked.counts}
    if asked.later:
        yield f"{step} last answer", {learner: each.given for learner, each in asked.last.items()}
        yield f"{step} last mark", {learner: int(each.right) for learner, each in asked.last.items()}


def _trial_columns(trial: Trial) -> Iterator[Column]:
    step, shares = f"Step {trial.rolls.step}", trial.by_learner.items()
    yield f"{step} rolls of {trial.rolls.what}", {learner: each.of for learner, each in shares}
    yield f"{step} rolls with {trial.rolls.looked_for}", {learner: each.some for learner, each in shares}


def markbook(found: Findings) -> bytes:
    """Its numbers are whole, so that they read the same whatever marks decimals. No answer is an empty cell."""
    scores = {each.learner.id: each.right for each in found.scores}
    columns: list[Column] = [
        ("Name", {each.id: each.name for each in found.report.learners}),
        ("Right", {learner: each.some for learner, each in scores.items()}),
        ("Answered", {learner: each.of for learner, each in scores.items()}),
        ("Percent right", {learner: round(100 * each.value) for learner, each in scores.items() if each.of}),
        *(column for each in found.questions for column in _question_columns(each)),
        *(column for each in found.trials for column in _trial_columns(each)),
    ]
    rows = ([cells.get(learner) for _, cells in columns] for learner in scores)
    return as_csv([[heading for heading, _ in columns], *rows])
