"""The report, as the teacher's page may fetch it."""

from game.lessons.reports.exports import WRITERS
from game.lessons.reports.findings import findings_of
from game.lessons.reports.names import arranged
from game.lessons.reports.report import Report

_PAPERS = {
    f"report{'-no-names' * (not names)}{suffix}": (write, names)
    for suffix, write in WRITERS.items()
    for names in (True, False)
}


def paper_of(report: Report, name: str) -> bytes | None:
    if name not in _PAPERS:
        return None
    write, names = _PAPERS[name]
    return write(findings_of(arranged(report, names)))
