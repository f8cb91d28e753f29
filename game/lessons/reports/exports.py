"""A report in the forms that leave the game: a markbook, a page and JSON."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.lessons.reports.findings import Asked, Findings, Share, Trial, findings_of
from game.lessons.reports.keeping import report_stem
from game.lessons.reports.markbook import markbook
from game.lessons.reports.names import arranged
from game.lessons.reports.page import report_page
from game.lessons.reports.report import Report
from game.storage.files import replacing
from game.storage.folders import exports_folder, unused

CSV, PAGE = ".csv", ".html"
WRITERS: dict[str, Callable[[Findings], bytes]] = {CSV: markbook, PAGE: report_page}


def save_exports(report: Report, names: bool = True, suffixes: Sequence[str] = (CSV, PAGE)) -> list[Path]:
    """Among the user's documents, and over no other file. Raises `UserError`."""
    found, stem = findings_of(arranged(report, names)), report_stem(report) + "-no-names" * (not names)
    paths = [unused(exports_folder(), stem, suffix) for suffix in suffixes]
    for path in paths:
        with replacing(path) as file:
            file.write(WRITERS[path.suffix](found))
    return paths


def _marks(share: Share) -> dict[str, int]:
    return {"right": share.some, "answered": share.of}


def _question(asked: Asked) -> dict[str, Any]:
    fields = {name: getattr(asked, name) for name in ("step", "kind", "idea", "text", "answer", "counts")}
    later = asked.later.some if asked.later else None
    return {
        **fields,
        **_marks(asked.right),
        "right_later": later,
        "answers": [each._asdict() for each in asked.answers],
    }


def _experiment(trial: Trial) -> dict[str, Any]:
    fields = trial.rolls.model_dump(include={"step", "what", "looked_for", "chance"})
    return {**fields, "rolls": trial.hits.of, "hits": trial.hits.some, "usual": [each.some for each in trial.usual]}


def as_data(found: Findings) -> dict[str, Any]:
    def answers(learner: int) -> list[dict[str, Any]]:
        given = [(each.step, each.first[learner]) for each in found.questions if learner in each.first]
        return [{"step": step, "given": each.given, "right": each.right} for step, each in given]

    return {
        **found.report.model_dump(mode="json", include={"title", "rules", "began", "steps", "finished", "alone"}),
        **_marks(found.right),
        "ideas": [
            {
                "idea": each.name,
                "steps": sorted(asked.step for asked in each.questions),
                **_marks(each.right),
                "missed": each.missed,
            }
            for each in found.ideas
        ],
        "questions": [_question(each) for each in found.questions],
        "students": [
            {"name": each.learner.name, **_marks(each.right), "answers": answers(each.learner.id)}
            for each in found.scores
        ],
        "experiments": [_experiment(each) for each in found.trials],
    }
